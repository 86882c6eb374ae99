package spec

import (
	"fmt"
	"slices"
	"strings"

	"sayso/internal/english"
	"sayso/internal/secret"
	"sayso/internal/step"
)

// frame is the setting in which lines become steps: a test, or one call of a snippet or a phrase.
type frame struct {
	reader  *reader
	phrases []*phrase         // nearest first
	words   map[string]string // for {name} and <name>: an example's values or a call's arguments
	bound   bool              // the words fill {{name}} too; an example leaves that to its variables
	used    map[string]bool   // the words that a line asked for
	data    []string          // the variables that a goal may type
	texts   []string          // what earlier steps typed or quoted, and so is known to be the page's own words
	via     []step.Position
	chain   []string // the snippets and phrases that led here
	budget  *int     // how many more steps the test may include
}

// frame returns the frame of a file's tests. It is usable even with an error.
func (r *reader) frame(doc *document) (*frame, error) {
	library, err := r.library(doc.path)
	budget := maxIncluded
	return &frame{reader: r, phrases: slices.Concat(doc.phrases, library), used: map[string]bool{}, budget: &budget}, err
}

// compileAll compiles a list of steps. The first, if it has no keyword, is read as though it had this one.
func (f *frame) compileAll(lines []line, first keyword) []step.Step {
	var steps []step.Step
	previous := first
	for i, l := range lines {
		if l.keyword == andOrBut || l.keyword == noKeyword && i == 0 {
			l.keyword = previous
		}
		previous = l.keyword
		steps = append(steps, f.compileLine(l)...)
	}
	return steps
}

func (f *frame) compileLine(l line) []step.Step {
	if len(f.via) > 0 {
		if *f.budget--; *f.budget < 0 {
			return nil // call reports it
		}
	}
	if l.compile != nil {
		return l.compile(f)
	}
	l = l.reworded(f.fillWords(l.text))
	switch {
	case l.kind == goal:
		return f.command(l, step.Goal{Text: step.ParseValue(l.text), Data: f.data})
	case l.table != nil:
		return f.compileTable(l)
	}
	if steps, ok := f.reuse(l); ok {
		return steps
	}
	if l.kind == expectation {
		if readings, unread := english.ReadCheck(l.text); unread == nil {
			return f.step(l, readings, nil)
		}
	}
	read := english.Read
	if l.keyword == givenOrWhen && l.kind != expectation {
		read = english.ReadGiven
	}
	readings, unread := read(l.text)
	if unread != nil {
		if readings = english.ReadKnowing(l.text, f.texts); readings != nil {
			unread = nil
		}
	}
	return f.step(l, readings, unread)
}

func readable(text string) bool {
	_, unread := english.Read(text)
	return unread == nil
}

// step makes the step for a line, with this frame's arguments in place of their variables.
func (f *frame) step(l line, readings []step.Reading, unread *step.Unread) []step.Step {
	if f.bound && len(f.words) > 0 {
		readings = mapValues(readings, f.bind)
	}
	if len(readings) > 0 {
		f.texts = append(f.texts, english.GivenTexts(l.text, readings[0])...)
	}
	s := step.Step{Text: l.text, Pos: l.pos, Via: f.via, Readings: readings, Unread: unread}
	if f.reader != nil {
		f.reader.protectStep(s)
	}
	return []step.Step{s}
}

// command makes a step that can only mean these commands.
func (f *frame) command(l line, commands ...step.Command) []step.Step {
	return f.step(l, step.Only(commands...), nil)
}

// refuse makes a step that fails its test before a page opens.
func (f *frame) refuse(l line, format string, args ...any) []step.Step {
	return f.step(l, nil, &step.Unread{Span: step.Span{End: len(l.text)}, Message: fmt.Sprintf(format, args...)})
}

// word finds an argument by its name, whatever the case.
func (f *frame) word(name string) (text string, ok bool) {
	if text, ok := f.words[name]; ok {
		f.used[name] = true
		return text, true
	}
	for other, text := range f.words {
		if squeeze(other) == squeeze(name) {
			f.used[other] = true
			return text, true
		}
	}
	return "", false
}

var placeholder = pattern(`\{\{[^{}]*\}\}|\$\{[^{}]*\}|\{[^{}"]+\}|<[^<>]+>`)

// fillWords puts arguments in place of {name} and <name>. A secret, or a value whose quotes would
// change how the sentence reads, goes in as a variable instead.
func (f *frame) fillWords(text string) string {
	if len(f.words) == 0 || !strings.ContainsAny(text, "{<") {
		return text
	}
	return placeholder().ReplaceAllStringFunc(text, func(match string) string {
		if _, size := step.LeadingVariable(match); size > 0 {
			return match
		}
		name := match[1 : len(match)-1]
		switch value, ok := f.word(name); {
		case !ok:
			return match
		case secret.IsName(name) || strings.ContainsAny(value, "\"“”\n") || strings.Contains(value, "'") && strings.Contains(text, "'"+match):
			return "{{" + name + "}}"
		default:
			return value
		}
	})
}

// bind puts arguments in place of the variables of their names.
func (f *frame) bind(value step.Value) step.Value {
	bound := step.Value{}
	for _, part := range value {
		if part.Kind == step.Variable {
			if text, ok := f.word(part.Text); ok {
				bound = append(bound, asNamed(part.Text, step.ParseValue(text))...)
				continue
			}
		}
		bound = append(bound, part)
	}
	return bound
}

// firstCommand is the likeliest meaning of a step's first clause, or nil.
func firstCommand(s step.Step) step.Command {
	if len(s.Readings) == 0 {
		return nil
	}
	return s.Readings[0][0].Options[0]
}

// requireChecks refuses a goal that nothing follows, as only checks decide a test.
func requireChecks(steps []step.Step) {
	if len(steps) == 0 {
		return
	}
	last := &steps[len(steps)-1]
	if _, isGoal := firstCommand(*last).(step.Goal); isGoal {
		last.Readings, last.Unread = nil, &step.Unread{
			Span: step.Span{End: len(last.Text)}, Message: "a goal needs checks after it, since they alone decide the test",
			Hint: `Expected: Check that "Thank you" is shown`,
		}
	}
}
