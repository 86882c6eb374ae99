package execute

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"time"

	"sayso/internal/element"
	"sayso/internal/locate"
	"sayso/internal/result"
	"sayso/internal/step"
	"sayso/internal/words"
)

// listing is the list that a step last opened to choose from.
type listing struct {
	control     element.Handle
	closed      *element.Tree  // the page before it was opened
	picked      element.Handle // while this option is on show, the list is still open
	alternative bool           // the sentence has another reading to try if this option is not offered
}

var errNotOffered = errors.New("the option is not offered")

// choose picks an option from whatever offers it.
func (s *Session) choose(ctx context.Context, v view, c step.Select, from locate.Match, limit time.Duration) error {
	n := from.Node
	switch {
	case n.Tag == "select":
		return s.chooseNative(ctx, v, c, n)
	case c.From == nil:
		return s.pick(ctx, v, c, n, limit)
	case n.Is(element.Editable) && (nativeLayouts[n.Type] != "" || n.Type == "range"):
		return s.enter(ctx, v, step.Fill{Target: c.From, Value: c.Option.Name}, n, s.text(c.Option.Name))
	}
	if offered := v.Offered(from, c.Option); len(offered.Best) > 0 {
		m, err := s.only(v, c.Option, locate.Pick, offered)
		if err != nil {
			return err
		}
		return s.pick(ctx, v, c, m.Node, limit)
	}
	if day, ok := dayIn(s.text(c.Option.Name)); ok && !locate.IsControl(n) && len(v.Months(from)) > 0 {
		return s.pickDay(ctx, day, n, limit)
	}
	if !locate.IsControl(n) || n.Role == "listbox" && !n.Is(element.Collapsed|element.Pointer) { // a group, with its control inside
		inner := v.FindIn([]locate.Match{from}, &step.Target{Role: step.Dropdown}, locate.Choose)
		if len(inner.Best) != 1 || inner.Best[0].Node == n {
			return s.noOption(v, c, nil)
		}
		return s.choose(ctx, v, c, inner.Best[0], limit)
	}
	picked := v.Node(s.listed.picked)
	stillOpen := s.listed.control == n.Handle && !n.Is(element.Collapsed) && (picked != nil && picked.Visible() || s.listed.picked.ID == 0)
	if !stillOpen {
		s.listed = listing{closed: v.Tree, alternative: s.listed.alternative}
	}
	if !n.Is(element.Expanded) && !stillOpen {
		if err := s.click(ctx, v, step.Click{Target: c.From}, n); err != nil {
			return err
		}
	}
	s.listed.control = n.Handle
	return s.pickFromOpen(ctx, c, n, limit)
}

// pickFromOpen picks from a list that has just been opened, typing the option's name if it is not among those shown.
func (s *Session) pickFromOpen(ctx context.Context, c step.Select, control *element.Node, limit time.Duration) error {
	typed, scrolls := len(c.Option.Name) == 0, 0
	return s.watch(ctx, wait{within: limit}, func(v view) error {
		v.Before = s.listed.closed
		found := v.Opened(control, c.Option)
		field := focused(v)
		switch {
		case len(found.Best) > 0 && (typed || found.Best[0].Grade >= locate.Piece || field == nil || !field.Is(element.Editable)):
			m, err := s.only(v, c.Option, locate.Pick, found)
			if err != nil {
				return err
			}
			return s.pick(ctx, v, c, m.Node, limit)
		case !v.settled:
		case isDay(s.text(c.Option.Name)) && len(v.PoppedUpMonths()) > 0:
			day, _ := dayIn(s.text(c.Option.Name))
			return s.pickDay(ctx, day, control, limit)
		case !typed && field != nil && field.Is(element.Editable) && !field.Is(element.ReadOnly):
			typed = true
			if err := s.enter(ctx, v, step.Fill{Value: c.Option.Name}, field, s.text(c.Option.Name)); err != nil {
				return err
			}
			return errUnsettled
		case scrolls < mostScreens: // a long list may draw only the options in sight
			list := v.Root().Find(func(n *element.Node) bool { return n.Is(element.Scrolls) && v.Fresh(n) })
			if scrolls++; list != nil && s.nudge(ctx, list, step.Scroll{Direction: "down"}) {
				return errUnsettled
			}
		}
		return s.noOption(v, c, v.OptionNames())
	})
}

func (s *Session) pick(ctx context.Context, v view, c step.Select, n *element.Node, limit time.Duration) error {
	if n.Tag == "input" || n.Role == "radio" || n.Role == "checkbox" {
		return s.tick(ctx, v, step.Tick{Target: c.Option, Off: c.Remove}, n, limit)
	}
	list := n.Closest(func(outer *element.Node) bool { return outer.Is(element.Multiple) })
	if list != nil && list.Tag == "select" {
		return s.chooseNative(ctx, v, c, list)
	}
	// In a list of several choices, a click on one that is chosen would take it back.
	if chosen := n.Is(element.Selected | element.Checked); list != nil && chosen != c.Remove && !n.Is(element.Focused) && n.Is(element.Checked) || c.Remove && !chosen && list != nil {
		s.done(step.Visible{Target: c.Option}, n)
		return nil
	}
	err := s.click(ctx, v, step.Click{Target: c.Option}, n)
	if err == nil && c.From != nil {
		s.listed.picked = n.Handle
	}
	return err
}

func (s *Session) chooseNative(ctx context.Context, v view, c step.Select, n *element.Node) error {
	matches := v.Options(n, c.Option)
	switch {
	case len(matches) == 0:
		names := make([]string, len(n.Options))
		for i, option := range n.Options {
			names[i] = option.Text
		}
		return s.noOption(v, c, names)
	case len(matches) > 1:
		return result.Fail(result.Ambiguous, "%s has %d options that fit %s", locate.Describe(n), len(matches), c.Option)
	case n.Options[matches[0]].Disabled:
		return blocked(n, fmt.Sprintf("has the option %q disabled", n.Options[matches[0]].Text))
	}
	exact := step.Select{Option: &step.Target{Name: step.Text(n.Options[matches[0]].Text), Quoted: true}, From: c.From, Remove: c.Remove}
	if exact.From == nil {
		exact.From = plainTarget(n)
	}
	err := s.input(ctx, v, exact, n, func(ctx context.Context, n *element.Node) error { return s.page.Choose(ctx, n, matches[0], !c.Remove) })
	if err == nil {
		s.filled = n.Handle
	}
	return err
}

func (s *Session) noOption(v view, c step.Select, offered []string) error {
	if s.listed.alternative && v.settled {
		return errNotOffered
	}
	return notYet(func() *result.Failure {
		wanted := s.text(c.Option.Name)
		failure := result.Fail(result.NotFound, "no option %s", c.Option)
		if failure.Words, failure.Sought = s.wordsOf(c.Option), "the option "+c.Option.String(); c.From != nil {
			failure.Message += " in " + c.From.String()
		}
		failure.Found = describeOptions(offered)
		if near := words.Nearest(wanted, offered); near != "" {
			failure.Nearest = []string{fmt.Sprintf("option %q", near)}
		}
		failure.URL, failure.Next = v.URL, "An option is an expected value, and is never healed."
		return failure
	})
}

func describeOptions(names []string) string {
	if len(names) == 0 {
		return ""
	}
	return words.Clip(words.Counted(len(names), "option")+": "+strings.Join(names, ", "), 240)
}
