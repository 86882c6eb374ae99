package execute

import (
	"context"
	"fmt"
	"time"

	"sayso/internal/element"
	"sayso/internal/locate"
	"sayso/internal/step"
	"sayso/internal/words"
)

// set makes a control hold a value, which takes more than typing it where the control offers choices.
func (s *Session) set(ctx context.Context, v view, c step.Fill, m locate.Match, limit time.Duration) error {
	n, text := m.Node, s.text(c.Value)
	days := daysIn(text)
	spelled, hinted := asHinted(text, n.Placeholder)
	if hinted {
		c.Value = step.Text(spelled)
	} else if n.Role == "combobox" && text != "" && (!isMoment(text) || !n.Is(element.Editable)) || len(days) == 2 && locate.IsField(n) {
		return s.choose(ctx, v, step.Select{Option: &step.Target{Name: c.Value, Quoted: true}, From: c.Target}, m, limit)
	}
	inEditedCell := n.Closest(func(outer *element.Node) bool { return outer.Role == "gridcell" }) != nil && n.Is(element.Focused) && v.Fresh(n)
	if err := s.fill(ctx, v, c, n, limit); err != nil {
		return err
	}
	if len(days) == 1 && !hinted && n.Type == "text" && !n.Is(element.ReadOnly) && s.before == v.Tree {
		if picked, err := s.confirmTypedDay(ctx, c, n, days[0], limit); picked || err != nil {
			return err
		}
	}
	switch {
	case inEditedCell:
		return s.pressKey(ctx, "Enter")
	case s.typing.unpicked && s.typing.field.Handle == n.Handle && locate.Suggests(s.typing.field):
		return s.keepTyped(ctx, limit)
	case s.altered && !words.Equal(n.Value, text) && !sameAmount(n.Value, text):
		return s.confirmTaken(ctx, v, n)
	}
	s.uncommitted = n.Tag == "input" && n.Is(element.Editable)
	return nil
}

// confirmTaken fails a step whose field went back to its old value while nothing else happened.
func (s *Session) confirmTaken(ctx context.Context, before view, field *element.Node) error {
	return s.watch(ctx, wait{settled: true}, func(v view) error {
		now := v.Node(field.Handle)
		if now == nil || now.Value != field.Value || v.Root().Text() != before.Root().Text() || len(s.page.Downloads()) > 0 {
			return nil
		}
		return blocked(now, fmt.Sprintf("went back to %q", now.Value))
	})
}

// commit is for a check that does not hold. If the last step set a field, it leaves that field as a person would:
// many pages act on a value only then.
func (s *Session) commit(ctx context.Context, v view, judged verdict) error {
	state, _ := judged.check.(step.Is)
	if !s.uncommitted || !v.settled || judged.check.Negated() || state.State == step.Focused {
		return nil
	}
	field := v.Node(s.filled)
	if field == nil || !field.Is(element.Focused) {
		return nil
	}
	s.uncommitted = false
	if err := s.press(ctx, v, step.Press{Keys: []string{"Tab"}}, nil); err != nil {
		return err
	}
	return errUnsettled
}

// stillTyping reports whether the last action typed into a field that has kept the focus.
func (s *Session) stillTyping() bool {
	if !s.typing.unpicked || s.seen == nil {
		return false
	}
	field := s.seen.Node(s.typing.field.Handle)
	return field != nil && field.Is(element.Focused)
}
