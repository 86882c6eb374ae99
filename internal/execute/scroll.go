package execute

import (
	"cmp"
	"context"
	"time"

	"sayso/internal/element"
	"sayso/internal/locate"
	"sayso/internal/result"
	"sayso/internal/step"
)

const (
	farthest    = 1 << 30 // pixels
	mostScreens = 2000    // that one step scrolls through
)

func (s *Session) scroll(ctx context.Context, v view, c step.Scroll, m locate.Match, limit time.Duration) error {
	if c.To != nil {
		return s.input(ctx, v, c, m.Node, s.page.Reveal)
	}
	scroller, direction := scrollerIn(m), cmp.Or(c.Direction, "down")
	if len(c.Until) > 0 {
		return s.scrollUntil(ctx, c, scroller, direction, limit)
	}
	if !v.settled {
		return errUnsettled // how far a page goes is not known until then
	}
	pixels := c.Pixels
	if c.ToEnd {
		pixels = farthest
	}
	return s.input(ctx, v, c, scroller, func(ctx context.Context, n *element.Node) error {
		_, err := s.page.Scroll(ctx, n, direction, pixels)
		return err
	})
}

func scrollerIn(m locate.Match) *element.Node {
	if m.Node == nil {
		return nil
	}
	for _, n := range m.Nodes() {
		if n.Is(element.Scrolls) {
			return n
		}
	}
	return m.Node
}

// scrollUntil scrolls a screen at a time, letting the page load more, until a check holds.
func (s *Session) scrollUntil(ctx context.Context, c step.Scroll, scroller *element.Node, direction string, limit time.Duration) error {
	until := step.Clause{Options: c.Until}
	var last verdict
	for screens, stuck := 0, false; screens < mostScreens; screens++ {
		err := s.watch(ctx, wait{within: limit, settled: true, focus: s.focusOf(c.Until...)}, func(v view) error {
			if last = s.judgeClause(ctx, v, until); v.LacksRows {
				return errThinned
			} else if last.err != nil || last.holds {
				return last.err
			}
			var in *element.Node
			if scroller != nil {
				in = cmp.Or(v.Node(scroller.Handle), scroller)
			}
			moved, err := s.page.Scroll(ctx, in, direction, 0)
			if s.acted(v.Tree, time.Now(), s.page.Document().Serial); !moved && stuck {
				return last.failure()
			}
			stuck = !moved
			return err
		})
		if err != nil {
			return err
		}
		if last.holds {
			s.done(c, scroller)
			if len(last.nodes) > 0 {
				_ = s.page.Reveal(ctx, last.nodes[0]) // a list that has just redrawn it has it in view
			}
			return nil
		}
	}
	return result.Fail(result.NotFound, "%s, after %d screens", last.failure().Message, mostScreens)
}
