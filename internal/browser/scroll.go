package browser

import (
	"context"

	"sayso/internal/element"
)

// Reveal scrolls an element into view.
func (s *Session) Reveal(ctx context.Context, n *element.Node) error {
	s.mark(s.tab())
	_, _, err := s.callOn(ctx, n, "reveal")
	return err
}

// Scroll scrolls an element, or the page if that is nil, by pixels or else by most of a screen.
// It reports whether anything moved.
func (s *Session) Scroll(ctx context.Context, n *element.Node, direction string, pixels int) (moved bool, err error) {
	w, err := s.top(ctx)
	id := 0
	if n != nil && err == nil {
		w, err = s.worldOf(n.Handle)
		id = n.Handle.ID
	}
	if err != nil {
		return false, err
	}
	s.mark(w.tab)
	err = w.run(ctx, &moved, invocation("scroll", id, direction, pixels))
	return moved, err
}
