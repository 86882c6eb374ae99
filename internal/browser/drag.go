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

const (
	dragMoves = 6
	dragStart = 8 // pixels that begin a drag while the pointer is still on its element
)

// dragging is a drag under way.
type dragging struct {
	world
	at   point
	data *input.DragData // once the browser's own drag and drop has taken over
}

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
	d := &dragging{world: w, at: from}
	way := point{drop.X, drop.Y}
	if drop.On != nil {
		way = point{middle(drop.On.Box).x - middle(n.Box).x, middle(drop.On.Box).y - middle(n.Box).y}
	}
	// The drag begins before its goal is scrolled to, which may take the element out of sight.
	err = d.begin(ctx, way)
	to := point{from.x + drop.X, from.y + drop.Y}
	if err == nil && drop.On != nil {
		to, err = s.dropPoint(ctx, drop)
	}
	if err == nil {
		err = d.carry(ctx, to)
	}
	if err != nil {
		d.release()
		return errors.New("the drag was cut short: " + err.Error())
	}
	return w.deliver(ctx, d.release())
}

func middle(box element.Box) point { return point{box.X + box.Width/2, box.Y + box.Height/2} }

func (s *Session) dropPoint(ctx context.Context, drop Drop) (point, error) {
	_, at, err := s.callOn(ctx, drop.On, "spot", drop.X, drop.Y)
	if frame := drop.On.Closest(func(outer *element.Node) bool { return outer.Handle.Frame != drop.On.Handle.Frame }); frame != nil {
		return point{frame.Box.X + at.X, frame.Box.Y + at.Y}, err
	}
	return point{at.X, at.Y}, err
}

// begin presses, holds and makes a short first move.
func (d *dragging) begin(ctx context.Context, way point) error {
	d.tab.mouse("mouseMoved", d.at, input.DispatchMouseEventParams{})
	pressed := d.tab.mouse("mousePressed", d.at, input.DispatchMouseEventParams{Button: input.MouseButtonLeft, Buttons: 1, ClickCount: 1})
	if err := errors.Join(d.tab.wait(ctx, pressed), d.run(ctx, nil, invocation("holdStill"))); err != nil {
		return err
	}
	share := min(1, dragStart/math.Max(1, math.Hypot(way.x, way.y)))
	return d.move(ctx, point{d.at.x + way.x*share, d.at.y + way.y*share})
}

// carry moves to the goal in a few steps, and passes over it twice.
func (d *dragging) carry(ctx context.Context, to point) error {
	from := d.at
	for i := 1; i <= dragMoves+1; i++ {
		share := min(1, float64(i)/dragMoves)
		if err := d.move(ctx, point{from.x + (to.x-from.x)*share, from.y + (to.y-from.y)*share}); err != nil {
			return err
		}
	}
	return nil
}

func (d *dragging) move(ctx context.Context, to point) error {
	var moved *cdp.Pending
	if d.at = to; d.data != nil {
		moved = d.send("dragOver")
	} else {
		moved = d.tab.mouse("mouseMoved", to, input.DispatchMouseEventParams{Button: input.MouseButtonLeft, Buttons: 1})
	}
	err := errors.Join(d.tab.wait(ctx, moved), d.run(ctx, nil, invocation("nextFrame")))
	if begun := locked(d.tab.session, func() *input.DragData { return d.tab.drag }); d.data == nil && begun != nil {
		d.data = begun
		d.send("dragEnter")
	}
	return err
}

func (d *dragging) release() *cdp.Pending {
	if d.data != nil {
		return d.send("drop")
	}
	return d.tab.mouse("mouseReleased", d.at, input.DispatchMouseEventParams{Button: input.MouseButtonLeft, ClickCount: 1})
}

func (d *dragging) send(kind input.DispatchDragEventType) *cdp.Pending {
	return cdp.Send(d.tab.link, input.DispatchDragEvent, input.DispatchDragEventParams{Type: kind, X: d.at.x, Y: d.at.y, Data: d.data})
}
