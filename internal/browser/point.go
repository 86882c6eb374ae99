package browser

import (
	"context"

	"github.com/chromedp/cdproto/input"
)

// ClickAt moves the pointer to a point of the viewport, and clicks there count times.
// There is no element to guard, so whatever is at that point gets the click.
func (s *Session) ClickAt(ctx context.Context, x, y float64, button string, count int) error {
	w, err := s.top(ctx)
	if err != nil {
		return err
	}
	s.mark(w.tab)
	moved := w.tab.mouse("mouseMoved", point{x, y}, input.DispatchMouseEventParams{})
	if count == 0 {
		return w.deliver(ctx, moved)
	}
	return w.deliver(ctx, w.tab.clicks(point{x, y}, button, count, 0))
}
