package execute

import (
	"errors"
	"reflect"
	"slices"
	"unicode/utf8"

	"sayso/internal/browser"
	"sayso/internal/step"
	"sayso/internal/words"
)

// errThinned asks for another look, at every row of the page's long lists.
var errThinned = errors.New("the look left rows out")

// focusOf says what commands need of a look: their selectors, and whether long lists may be thinned.
func (s *Session) focusOf(commands ...step.Command) (focus browser.Focus) {
	thins := !s.KeepNodes && len(s.Settings.Aliases) == 0
	for _, command := range commands {
		for _, query := range within[step.Selector](command) {
			focus.Selectors = append(focus.Selectors, browser.Selector{Kind: string(query.Kind), Text: s.text(query.Text)})
		}
		names, reach := countedBy(command)
		if reach == 0 {
			names = []step.Value{mentioned(command)}
		}
		for _, name := range names {
			phrase := slices.DeleteFunc(words.Split(s.text(name)), func(word string) bool {
				return word == "and" || len(word) != utf8.RuneCountInString(word)
			})
			focus.Mentioning, thins = append(focus.Mentioning, phrase), thins && len(phrase) > 0
		}
		_, tallies := countedTarget(command)
		focus.Tallies = focus.Tallies || tallies
		if thins = thins && reach*focus.Reach >= 0; reach*reach > focus.Reach*focus.Reach {
			focus.Reach = reach
		}
	}
	if !thins {
		focus.Mentioning, focus.Reach = nil, 0
	}
	return focus
}

// countedBy returns how far a command counts along a list, or 0 if it does not, and the names by which it picks what to count.
func countedBy(command step.Command) (names []step.Value, reach int) {
	target, tallies := countedTarget(command)
	for outer := target; outer != nil; outer = outer.In {
		isPlain := outer.State == "" && outer.Zone == "" && outer.Near == nil && outer.Query == nil && !outer.Same
		picksOne := outer == target && outer.Role != step.Cell && outer.Role != step.Column || outer.Role == step.Row || outer.Role == step.Item
		switch {
		case !isPlain, outer.Ordinal != 0 && (reach != 0 || !picksOne), len(outer.Column) > 0 && len(outer.Holding) > 0:
			return nil, 0
		case outer.Ordinal != 0:
			names, reach = nil, outer.Ordinal // what lies in the row that is picked has no say in which that is
		}
		names = append(names, outer.Name, outer.Holding)
	}
	if tallies && target != nil && reach == 0 {
		reach = 1
	}
	return slices.DeleteFunc(names, func(name step.Value) bool { return len(name) == 0 }), reach
}

// countedTarget returns the target of a command that needs only one element, or only their number.
func countedTarget(command step.Command) (target *step.Target, tallies bool) {
	switch c := command.(type) {
	case step.Click, step.Hover, step.Fill, step.Tick:
		target, _ = targetOf(c)
	case step.Count:
		return c.Target, true
	case step.Compare:
		return either(c.All, nil, c.Source.Target), c.Source.Kind == step.Number && !c.All
	case step.See:
		target = c.In
	case step.Visible:
		target = c.Target
	case step.Is:
		target = either(c.All, nil, c.Target)
	}
	return target, false
}

// mentioned returns words that any row which matters to a command must have, if there are such.
func mentioned(command step.Command) step.Value {
	switch c := command.(type) {
	case step.See:
		if c.Times == nil && c.In == nil {
			return c.Text
		}
	case step.Visible:
		if c.Not && onlyNamed(c.Target) {
			return c.Target.Name
		}
	case step.Click, step.Hover, step.Fill, step.Tick:
		switch target, _ := targetOf(c); {
		case target == nil || countsOn(target) || target.Query != nil || target.Same:
		case target.In == nil && target.Near != nil && target.Side == step.Beside:
			return target.Near.Name
		case target.In == nil && target.Near == nil:
			return target.Name
		case target.In != nil && target.In.In == nil && (target.In.Role == step.Row || target.In.Role == step.Item):
			return target.In.Holding
		}
	}
	return nil
}

// onlyNamed reports whether a target is a name and a kind, and nothing else that rows might bear on.
func onlyNamed(t *step.Target) bool {
	return reflect.DeepEqual(*t, step.Target{Name: t.Name, Span: t.Span, Quoted: t.Quoted, Role: t.Role, Noun: t.Noun})
}
