package execute

import (
	"context"
	"fmt"
	"slices"
	"time"

	"sayso/internal/element"
	"sayso/internal/locate"
	"sayso/internal/result"
	"sayso/internal/step"
	"sayso/internal/words"
)

// typing is the text that a step last put into a field.
type typing struct {
	field    *element.Node
	value    step.Value
	before   *element.Tree
	unpicked bool // no step has yet pressed a key, picked a suggestion or moved on
	narrows  bool // the field only filters a dropdown's options
}

// leaveTyped is asked before each input. Many autocompletes forget what was typed and not picked, so before the
// test moves on from one, its text is made to count. The input must then find its element again.
func (s *Session) leaveTyped(ctx context.Context, v view, command step.Command, next *element.Node) error {
	switch command.(type) {
	case step.Hover, step.Scroll:
		return nil
	case step.Press, step.ClickOutside:
		s.typing.unpicked = false
	}
	if !s.typing.unpicked {
		return nil
	}
	field := v.Node(s.typing.field.Handle)
	if field == nil || next == nil || !s.movesOnFromSuggestions(v, field, next) {
		s.typing.unpicked = false
		return nil
	}
	if s.typing.narrows {
		return s.forgotten(field, s.typing, v.OptionNames())
	}
	if err := s.keepTyped(ctx, 0); err != nil {
		return err
	}
	return errUnsettled
}

func (s *Session) movesOnFromSuggestions(v view, field, next *element.Node) bool {
	if !locate.Suggests(field) && !s.typing.narrows {
		return false
	}
	sameWidget := touches(field.Box, next.Box) && !locate.IsField(next) && len(words.Split(next.Text())) == 0
	inList := next.Role == "option" || s.since(v, s.typing.before).Fresh(next)
	givesUp := slices.Contains(locate.RefusalNames, words.Fold(locate.Name(next)))
	return next != field && !sameWidget && !inList && !givesUp
}

// keepTyped picks the suggestion that is the typed text. If there is none, the field must keep the text without.
func (s *Session) keepTyped(ctx context.Context, limit time.Duration) error {
	typed, left := s.typing, false
	s.typing.unpicked = false
	option := &step.Target{Name: typed.value, Quoted: true}
	var offered []string
	return s.watch(ctx, wait{within: limit, settled: true}, func(v view) error {
		field := v.Node(typed.field.Handle)
		switch {
		case field == nil, left && s.keeps(field, typed):
			return nil
		case left:
			return s.forgotten(field, typed, offered)
		}
		if found := s.since(v, typed.before).Opened(field, option).Best; len(found) > 1 {
			return ambiguous(option, locate.Found{Best: found})
		} else if len(found) == 1 {
			return s.click(ctx, v, step.Click{Target: option}, found[0].Node)
		}
		if confirm := okButtonOf(s.since(v, typed.before), field); confirm != nil {
			return s.clickOn(ctx, v, confirm)
		}
		offered, left, s.settled = v.OptionNames(), true, false
		if err := s.page.Blur(ctx, field); err != nil {
			return err
		}
		return errUnsettled
	})
}

// okButtonOf returns the button with which a picker that has opened under a field wants its value confirmed.
func okButtonOf(page *locate.Page, field *element.Node) *element.Node {
	for _, n := range page.Nodes {
		if n.Is(element.Floating) && page.Fresh(n) && !n.Contains(field) && touches(n.Box, field.Box) {
			if buttons := page.Called(locate.Match{Node: n}, "ok", "apply", "done"); len(buttons) == 1 {
				return buttons[0].Node
			}
		}
	}
	return nil
}

// keeps reports whether a field holds the typed text, its own spelling of it, or a tag made of it.
func (s *Session) keeps(field *element.Node, typed typing) bool {
	if field.Value != "" && field.Value != typed.field.Value {
		return true
	}
	text := s.text(typed.value)
	around := field.Closest(func(outer *element.Node) bool { return outer.Text() != "" })
	return words.Contains(field.Value, text) || around != nil && words.Contains(around.Text(), text)
}

func (s *Session) forgotten(field *element.Node, typed typing, offered []string) *result.Failure {
	failure := result.Fail(result.NotFound, "%s does not offer %s, and drops text that is not one of its suggestions", locate.Describe(field), typed.value.Quoted())
	failure.Found, failure.Boxes = describeOptions(offered), []element.Box{field.Box}
	failure.Next = fmt.Sprintf("Name a suggestion in full. To test that the text is dropped, write: Type %s into the field and press Tab", typed.value.Quoted())
	return failure
}
