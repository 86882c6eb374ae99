package prove

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"sayso/internal/run"
	"sayso/internal/step"
	"sayso/internal/words"
)

// mutation is a fault, and how to bring it about.
type mutation struct {
	Fault
	index int       // of its step, counting those of the set-up
	step  step.Step // what runs in that step's place
}

// mutationsOf lists a test's faults in the order of its steps. Set-up and clean-up are left as they are.
func mutationsOf(job run.Job, unchanged *trial) []mutation {
	var mutations, lastResorts []mutation
	steps := slices.Concat(job.Setup, job.Steps)
	for index := len(job.Setup); index < len(steps); index++ {
		each := steps[index]
		add := func(list *[]mutation, kind FaultKind, what string, instead step.Step) {
			*list = append(*list, mutation{Fault{Position: each.Pos, Kind: kind, What: what}, index, instead})
		}
		if write := unchanged.writes[index]; write != nil {
			add(&mutations, WriteFailed, fmt.Sprintf("%s %s was answered with 500", write.Method, pathOf(write.URL)), each)
		}
		for at, command := range commandsOf(each) {
			if changed, what := withOtherValue(command, steps[index:]); changed != nil {
				add(&mutations, ValueChanged, what, replaced(each, at, changed))
			}
			what := "left out: " + command.String()
			switch {
			case arrives(command) && !slices.ContainsFunc(steps[:index], acts), reads(command):
				add(&lastResorts, ActionLeftOut, what, replaced(each, at, step.Pause{}))
			case changesSomething(command):
				add(&mutations, ActionLeftOut, what, replaced(each, at, step.Pause{}))
			}
		}
	}
	// Any check notices that no page was opened, so that counts only for a test that does nothing else.
	if len(mutations) == 0 {
		return lastResorts
	}
	return mutations
}

// commandsOf is the likeliest command of each clause. A sentence that only a recorded plan can read counts as a goal.
func commandsOf(each step.Step) []step.Command {
	if len(each.Readings) == 0 {
		return []step.Command{step.Goal{Text: step.Text(each.Text)}}
	}
	var commands []step.Command
	for _, clause := range each.Readings[0] {
		commands = append(commands, clause.Options[0])
	}
	return commands
}

func acts(each step.Step) bool { return slices.ContainsFunc(commandsOf(each), changesSomething) }

func arrives(command step.Command) bool {
	_, opens := command.(step.Open)
	return opens
}

func reads(command step.Command) bool {
	send, sends := command.(step.Send)
	return sends && step.SafeMethod(send.Method)
}

func changesSomething(command step.Command) bool {
	switch command := command.(type) {
	case step.Travel:
		return command.By != 0 // a reload is there to change nothing
	case step.Open, step.Click, step.Hover, step.Fill, step.Select, step.Tick, step.Expand, step.Dismiss, step.Accept, step.Press,
		step.Upload, step.Drag, step.LogIn, step.LogOut, step.Search, step.Submit, step.Goal, step.Send, step.PointAtPicture:
		return true
	}
	return false
}

// replaced is the step with other commands for one clause. Readings that cut the sentence elsewhere are dropped.
func replaced(each step.Step, at int, commands ...step.Command) step.Step {
	if len(each.Readings) == 0 {
		each.Readings, each.Unread = step.Only(commands[0]), nil
		return each
	}
	all, span := each.Readings, each.Readings[0][at].Span
	each.Readings = nil
	for _, reading := range all {
		if at < len(reading) && reading[at].Span == span {
			reading = slices.Clone(reading)
			reading[at].Options = commands
			each.Readings = append(each.Readings, reading)
		}
	}
	return each
}

// withOtherValue changes what a command types, if a later check is about that value: as if the app had garbled it.
func withOtherValue(command step.Command, later []step.Step) (changed step.Command, what string) {
	fill, fills := command.(step.Fill)
	if !fills || slices.ContainsFunc(fill.Value, func(part step.Part) bool { return part.Kind == step.Secret }) {
		return nil, ""
	}
	typed, other := fill.Value, garbled(fill.Value)
	expects := func(command step.Command) bool {
		check, ok := command.(step.Check)
		return ok && !check.Negated() && words.Contains(check.String(), typed.String())
	}
	if other.String() == typed.String() || !slices.ContainsFunc(later, func(each step.Step) bool { return slices.ContainsFunc(commandsOf(each), expects) }) {
		return nil, ""
	}
	fill.Value = other
	return fill, fmt.Sprintf("%s was entered for %s", other.Quoted(), typed.Quoted())
}

// garbled changes the first letter or digit that is written out, which keeps the value's length and form.
func garbled(value step.Value) step.Value {
	value = slices.Clone(value)
	for i, part := range value {
		at := strings.IndexFunc(part.Text, func(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) })
		if part.Kind != step.Literal || at < 0 {
			continue
		}
		rest, choices := []rune(part.Text[at:]), "xz"
		if unicode.IsDigit(rest[0]) {
			choices = "12"
		}
		rest[0] = rune(strings.TrimPrefix(choices, string(unicode.ToLower(rest[0])))[0])
		value[i].Text = part.Text[:at] + string(rest)
		break
	}
	return value
}
