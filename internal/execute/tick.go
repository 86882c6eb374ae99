package execute

import (
	"context"
	"slices"
	"time"

	"sayso/internal/element"
	"sayso/internal/locate"
	"sayso/internal/result"
	"sayso/internal/step"
)

// tick sets a checkbox, and sees that it took.
func (s *Session) tick(ctx context.Context, v view, c step.Tick, n *element.Node, limit time.Duration) error {
	if n = locate.BoxOf(n); isSet(n, !c.Off) {
		return s.leaveAsItIs(v, c, n)
	}
	if c.Off && n.Role == "radio" {
		return result.Fail(result.Blocked, "%s cannot be unticked; choose another one", locate.Describe(n))
	}
	err := s.input(ctx, v, c, n, func(ctx context.Context, n *element.Node) error { return s.page.Click(ctx, n, "left", 1, nil) })
	if err != nil || s.before != v.Tree {
		return err
	}
	s.filled = n.Handle
	return s.watch(ctx, wait{within: limit}, func(v view) error {
		// A box that has gone, or was reused for another row, has had its effect.
		now := v.Node(n.Handle)
		if now == nil || locate.Name(now) != locate.Name(n) || askedAbout(v, now) || isSet(now, !c.Off) {
			return nil
		}
		if isMixed(n) && !isMixed(now) { // the first click on a half-ticked box may go either way
			return s.tick(ctx, v, c, now, limit)
		}
		return blocked(now, "did not change when it was clicked")
	})
}

func isSet(box *element.Node, ticked bool) bool {
	return locate.InState(box, step.Checked) == ticked && !isMixed(box)
}

// isMixed reports whether a box is half ticked, as "select all" is over some ticked rows.
func isMixed(box *element.Node) bool { return box.Value == "mixed" && !locate.IsField(box) }

// leaveAsItIs passes a step whose element is already as the step wants it, once the page has settled.
func (s *Session) leaveAsItIs(v view, command step.Command, n *element.Node) error {
	if !v.settled {
		return errUnsettled
	}
	s.last = n.Handle
	s.done(command, n)
	return nil
}

// askedAbout reports whether a click on an element has opened a dialog, which may be asking about that click.
func askedAbout(v view, n *element.Node) bool {
	dialog := v.Dialog()
	return dialog != nil && !dialog.Contains(n) && v.Fresh(dialog)
}

// tickAll sets one box after another, looking again after each: one box may set others, or take its row away.
func (s *Session) tickAll(ctx context.Context, c step.TickAll, limit time.Duration) error {
	begun := false
	for ticked, most, finished := 0, 0, false; !finished; ticked++ {
		err := s.watch(ctx, wait{within: limit, settled: true, focus: s.focusOf(c)}, func(v view) error {
			found := v.Find(c.Target, locate.Tick)
			if len(found.All) == 0 && !begun {
				return s.notFound(v, []*choice{{target: c.Target, use: locate.Tick, found: found}})
			}
			if !begun {
				begun = true
				s.done(c, nodesOf(found.All)...)
			}
			next := slices.IndexFunc(found.All, func(m locate.Match) bool { return !isSet(m.Node, !c.Off) })
			if finished = next < 0; finished {
				return nil
			}
			box := found.All[next].Node
			if most = max(most, len(found.All)); ticked > 2*most {
				return result.Fail(result.Blocked, "%s does not stay %s with the others", locate.Describe(box), either(c.Off, "unticked", "ticked"))
			}
			return s.tick(ctx, v, step.Tick{Target: plainTarget(box), Off: c.Off}, box, limit)
		})
		if err != nil {
			return err
		}
	}
	return nil
}
