package execute

import (
	"cmp"
	"context"
	"slices"
	"time"

	"sayso/internal/browser"
	"sayso/internal/element"
	"sayso/internal/locate"
	"sayso/internal/result"
	"sayso/internal/step"
)

func (s *Session) click(ctx context.Context, v view, c step.Click, n *element.Node) error {
	if v.dialog != nil && n.Role == "button" {
		return s.answer(ctx, v, n.Type == "submit")
	}
	count := 1
	if c.Double {
		count = 2
	}
	return s.input(ctx, v, c, n, func(ctx context.Context, n *element.Node) error {
		return s.page.Click(ctx, n, cmp.Or(c.Button, "left"), count, c.Modifiers)
	})
}

// clickOn clicks an element that the step implies but does not name.
func (s *Session) clickOn(ctx context.Context, v view, n *element.Node) error {
	return s.click(ctx, v, step.Click{Target: plainTarget(n)}, n)
}

// tick sets a checkbox, and sees that it took.
func (s *Session) tick(ctx context.Context, v view, c step.Tick, n *element.Node, limit time.Duration) error {
	if locate.InState(n, step.Checked) != c.Off {
		if !v.settled {
			return errUnsettled
		}
		s.last = n.Handle
		s.done(c, n)
		return nil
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
		if now := v.Node(n.Handle); now != nil && locate.InState(now, step.Checked) == c.Off && locate.Name(now) == locate.Name(n) && v.Dialog() == dialogAround(v, now) {
			return blocked(now, "did not change when it was clicked")
		}
		return nil
	})
}

// dialogAround returns the open dialog if the element is in it. A dialog that is not may be asking about the click.
func dialogAround(v view, n *element.Node) *element.Node {
	if dialog := v.Dialog(); dialog != nil && (dialog.Contains(n) || !v.Fresh(dialog)) {
		return dialog
	}
	return nil
}

func (s *Session) expand(ctx context.Context, v view, c step.Expand, n *element.Node) error {
	// A section's title is often inside the control that folds it, or around it.
	holder := n.Closest(func(outer *element.Node) bool {
		return outer.Is(element.Expanded|element.Collapsed) && (outer.Text() == n.Text() || outer.Role == "treeitem" && locate.RowName(outer) == n.Text())
	})
	if holder = cmp.Or(holder, n); holder.Is(element.Expanded|element.Collapsed) && holder.Is(element.Expanded) != c.Collapse {
		if !v.settled {
			return errUnsettled
		}
		s.last = n.Handle
		s.done(step.Visible{Target: c.Target}, n)
		return nil
	}
	return s.click(ctx, v, step.Click{Target: c.Target}, locate.Unfolder(n))
}

func (s *Session) drag(ctx context.Context, v view, c step.Drag, n *element.Node) error {
	drop := browser.Drop{X: float64(c.DX), Y: float64(c.DY)}
	if c.To != nil {
		goal, err := s.dropZone(v, c)
		if err != nil {
			return err
		}
		offsets := map[step.Side][2]float64{step.Above: {0, -0.35}, step.Below: {0, 0.35}, step.LeftOf: {-0.35, 0}, step.RightOf: {0.35, 0}}
		drop = browser.Drop{On: goal, X: offsets[c.Side][0], Y: offsets[c.Side][1]}
	}
	err := s.input(ctx, v, c, n, func(ctx context.Context, n *element.Node) error { return s.page.Drag(ctx, n, drop) })
	if last := len(s.out.Done) - 1; err == nil && s.KeepNodes && drop.On != nil && last >= 0 {
		s.out.Done[last].Nodes = append(s.out.Done[last].Nodes, drop.On)
	}
	return err
}

// dropZone finds where a drag ends. What is dropped on a column's title is meant for the list under it.
func (s *Session) dropZone(v view, c step.Drag) (*element.Node, error) {
	found := v.Find(c.To, locate.Read)
	if zone := v.Find(c.To, locate.Contain); c.Side == "" && len(zone.Best) == 1 && (len(found.Best) != 1 || found.Best[0].Node.Role == "heading") {
		found = zone
	}
	m, err := s.only(v, c.To, locate.Read, found)
	if err != nil {
		return nil, err
	}
	nodes := m.Nodes()
	if at := slices.IndexFunc(nodes, func(n *element.Node) bool { return n.Role == "list" && n.Visible() }); at >= 0 && c.Side == "" {
		return nodes[at], nil
	}
	return m.Node, nil
}

// only returns the one match of a target that is looked for in the course of a step.
func (s *Session) only(v view, target *step.Target, use locate.Use, found locate.Found) (locate.Match, error) {
	c := &choice{target: target, use: use, found: found}
	switch {
	case len(found.Best) == 0 && found.Doubt == "":
		return locate.Match{}, s.notFound(v, []*choice{c})
	case !v.settled && !c.certain():
		return locate.Match{}, errUnsettled
	case len(found.Best) != 1:
		return locate.Match{}, ambiguous(target, found)
	}
	return found.Best[0], nil
}
