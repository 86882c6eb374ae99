package execute

import (
	"context"
	"errors"
	"slices"
	"strings"

	"sayso/internal/browser"
	"sayso/internal/element"
	"sayso/internal/locate"
	"sayso/internal/result"
	"sayso/internal/step"
)

// obstructed is for input that did not reach its element. It clears away what the test's own steps left over it.
func (s *Session) obstructed(ctx context.Context, v view, n *element.Node, obstacle browser.Obstacle) error {
	switch {
	case n == nil:
		return notYet(func() *result.Failure { return result.Fail(result.Blocked, "%s", obstacle) })
	case obstacle == browser.Stale:
		return blocked(n, "keeps being replaced")
	}
	if err := s.uncover(ctx, v, n, strings.HasPrefix(string(obstacle), "covered")); exceptObstacle(err) != nil {
		return err
	}
	return blocked(n, "is "+string(obstacle))
}

func (s *Session) uncover(ctx context.Context, v view, n *element.Node, covered bool) error {
	switch field := s.fieldWithPopup(v, n); {
	case s.listLeftOpen(v):
		return s.closeList(ctx, v)
	case !covered:
	case field != nil:
		s.typing, s.settled = typing{}, false
		if err := s.page.ClickOutside(ctx, field, true); err != nil {
			return err
		}
		s.done(step.ClickOutside{}, field)
	case v.settled && !s.retreated: // a toast or a tooltip stays for as long as the pointer does
		s.retreated, s.settled = true, false
		return s.page.Retreat(ctx, n)
	}
	return nil
}

// fieldWithPopup returns the field last typed in, if its calendar or suggestions are what lies over an element.
func (s *Session) fieldWithPopup(v view, covered *element.Node) *element.Node {
	if s.typing.field == nil || s.last != s.typing.field.Handle {
		return nil
	}
	field, since := v.Node(s.last), s.since(v, s.typing.before)
	hangsOver := func(n *element.Node) bool {
		return n.Is(element.Floating) && since.Fresh(n) && !n.Contains(covered) && touches(n.Box, field.Box) && touches(n.Box, covered.Box)
	}
	if field == nil || !slices.ContainsFunc(v.Nodes, hangsOver) {
		return nil
	}
	return field
}

// since is a look in which all that an earlier one lacks is fresh.
func (s *Session) since(v view, earlier *element.Tree) *locate.Page {
	page := s.reading(v.Tree)
	page.Before = earlier
	return page
}

// touches reports whether two boxes overlap or nearly do.
func touches(a, b element.Box) bool {
	const gap = 24
	return a.X < b.Right()+gap && b.X < a.Right()+gap && a.Y < b.Bottom()+gap && b.Y < a.Bottom()+gap
}

// letGo moves the pointer off a toast that a check waits to go, as it stays while the pointer rests on it.
// It never does so for a mere denial, which would then hold of any menu that the pointer keeps open.
func (s *Session) letGo(ctx context.Context, v view, judged verdict) {
	if !v.settled || s.pointing || s.retreated || v.dialog != nil || len(judged.nodes) == 0 {
		return
	}
	if n := judged.nodes[0]; floats(n) && (awaitsGoing(judged.check) || inMessage(v.Page, n)) {
		s.retreated = s.page.Retreat(ctx, n.Closest(isFloating)) == nil
	}
}

func awaitsGoing(check step.Check) bool {
	switch c := check.(type) {
	case step.See:
		return c.Gone
	case step.Visible:
		return c.Gone
	}
	return false
}

func inMessage(page *locate.Page, n *element.Node) bool {
	return slices.ContainsFunc(page.Find(&step.Target{Role: step.Message}, locate.Read).All, func(m locate.Match) bool { return m.Node.Contains(n) })
}

func exceptObstacle(err error) error {
	if _, ok := errors.AsType[browser.Obstacle](err); ok {
		return nil
	}
	return err
}
