package browser

import (
	"context"
	"errors"
	"math"

	"github.com/chromedp/cdproto/input"

	"sayso/internal/cdp"
	"sayso/internal/element"
)

// Drop is where a drag ends: on an element, at a fraction of its width and height from its middle,
// or some pixels from where it began.
type Drop struct {
	On   *element.Node
	X, Y float64
}

const dragMoves = 6

// Drag drags an element with the mouse, or by the browser's own drag and drop if the page uses that.
func (s *Session) Drag(ctx context.Context, n *element.Node, drop Drop) error {
	s.mark(s.tab())
	w, from, err := s.pointBy(ctx, n, "grab")
	if err != nil {
		return err
	}
	t := w.tab
	s.update(func() { t.drag = nil })
	cdp.Send(t.link, input.SetInterceptDrags, input.SetInterceptDragsParams{Enabled: true})
	defer cdp.Send(t.link, input.SetInterceptDrags, input.SetInterceptDragsParams{})
	t.mouse("mouseMoved", from, input.DispatchMouseEventParams{})
	t.mouse("mousePressed", from, input.DispatchMouseEventParams{Button: input.MouseButtonLeft, Buttons: 1, ClickCount: 1})
	to := point{from.x + drop.X, from.y + drop.Y}
	if drop.On != nil {
		_, at, err := s.callOn(ctx, drop.On, "spot", drop.X, drop.Y)
		if err != nil {
			t.mouse("mouseReleased", from, input.DispatchMouseEventParams{Button: input.MouseButtonLeft, ClickCount: 1})
			return err
		}
		frame := drop.On.Closest(func(outer *element.Node) bool { return outer.Handle.Frame != drop.On.Handle.Frame })
		if to = (point{at.X, at.Y}); frame != nil {
			to = point{frame.Box.X + at.X, frame.Box.Y + at.Y}
		}
	}
	return w.dragTo(ctx, from, to)
}

func (w world) dragTo(ctx context.Context, from, to point) error {
	s, t := w.tab.session, w.tab
	var data *input.DragData
	dragEvent := func(kind input.DispatchDragEventType, at point) *cdp.Pending {
		return cdp.Send(t.link, input.DispatchDragEvent, input.DispatchDragEventParams{Type: kind, X: at.x, Y: at.y, Data: data})
	}
	// A short first move starts the drag while still on the element, and the goal is passed over twice.
	first := min(1, 8/math.Max(1, math.Hypot(to.x-from.x, to.y-from.y)))
	for i := range dragMoves + 2 {
		share := max(first, min(1, float64(i)/dragMoves))
		at := point{from.x + (to.x-from.x)*share, from.y + (to.y-from.y)*share}
		var moved *cdp.Pending
		if data != nil {
			moved = dragEvent("dragOver", at)
		} else {
			moved = t.mouse("mouseMoved", at, input.DispatchMouseEventParams{Button: input.MouseButtonLeft, Buttons: 1})
		}
		if err := errors.Join(t.wait(ctx, moved), w.run(ctx, nil, invocation("nextFrame"))); err != nil {
			return errors.New("the drag was cut short: " + err.Error())
		}
		if begun := locked(s, func() *input.DragData { return t.drag }); data == nil && begun != nil {
			data = begun
			dragEvent("dragEnter", at)
		}
	}
	if data != nil {
		return w.deliver(ctx, dragEvent("drop", to))
	}
	return w.deliver(ctx, t.mouse("mouseReleased", to, input.DispatchMouseEventParams{Button: input.MouseButtonLeft, ClickCount: 1}))
}
