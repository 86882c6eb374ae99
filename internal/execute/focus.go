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
		phrase := slices.DeleteFunc(words.Split(s.text(mentioned(command))), func(word string) bool {
			return word == "and" || len(word) != utf8.RuneCountInString(word)
		})
		focus.Mentioning, thins = append(focus.Mentioning, phrase), thins && len(phrase) > 0
	}
	if !thins {
		focus.Mentioning = nil
	}
	return focus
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
