package browser

import (
	"context"
	"errors"
	"math"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/cdproto/runtime"

	"sayso/internal/cdp"
	"sayso/internal/element"
)

type point struct{ x, y float64 }

// aim brings an element into view and returns a point of the top viewport at which it is hit.
func (s *Session) aim(ctx context.Context, n *element.Node, guarded bool) (world, point, error) {
	s.mark(s.tab())
	w, at, err := s.callOn(ctx, n, "aim", guarded)
	for inner := w; err == nil && inner.frame != w.tab.id; {
		f := locked(s, func() frame { return *w.tab.frame(inner.frame, "") })
		if inner = f.owner; inner.id == 0 {
			return w, point{}, Stale
		}
		at, err = inner.ask(ctx, "through", f.handle, at.X, at.Y)
	}
	return w, point{at.X, at.Y}, err
}

// Hover moves the pointer onto an element.
func (s *Session) Hover(ctx context.Context, n *element.Node) error {
	w, at, err := s.aim(ctx, n, false)
	if err != nil {
		return err
	}
	return w.deliver(ctx, w.tab.mouse("mouseMoved", at, input.DispatchMouseEventParams{}))
}

// Click clicks an element count times, with a button ("left", "right" or "middle") and modifier keys.
func (s *Session) Click(ctx context.Context, n *element.Node, button string, count int, modifiers []string) error {
	w, at, err := s.aim(ctx, n, true)
	if err != nil {
		return err
	}
	t := w.tab
	held := t.hold(modifiers)
	t.mouse("mouseMoved", at, input.DispatchMouseEventParams{Modifiers: held})
	last := t.clicks(at, button, count, held)
	if len(modifiers) > 0 {
		_ = t.wait(ctx, last) // deliver reports what went wrong
		last = t.release(modifiers)
	}
	return w.deliver(ctx, last)
}

func (t *tab) clicks(at point, button string, count int, held int64) (last *cdp.Pending) {
	for i := range int64(count) {
		event := input.DispatchMouseEventParams{Button: input.MouseButton(button), ClickCount: i + 1, Modifiers: held}
		pressed := event
		pressed.Buttons = map[string]int64{"left": 1, "right": 2, "middle": 4}[button]
		t.mouse("mousePressed", at, pressed)
		last = t.mouse("mouseReleased", at, event)
	}
	return last
}

func (t *tab) mouse(kind input.DispatchMouseEventType, at point, event input.DispatchMouseEventParams) *cdp.Pending {
	event.Type, event.X, event.Y = kind, at.x, at.y
	return cdp.Send(t.link, input.DispatchMouseEvent, event)
}

// deliver waits until the page has taken some input and run the tasks that it queued. It returns an Obstacle
// only if the guard saw that the input did not arrive. A page that opens a dialog, leaves or closes has had it.
func (w world) deliver(ctx context.Context, last *cdp.Pending) error {
	s, t := w.tab.session, w.tab
	err := t.wait(ctx, last)
	var missed Obstacle
	switch {
	case err != nil:
	case locked(s, t.pending): // the answer would wait for the next document
		cdp.Send(w.link, runtime.Evaluate, w.params(invocation("disarm")))
	default:
		err = w.run(ctx, &missed, invocation("disarm"))
	}
	if _, frozen := errors.AsType[*Dialog](err); frozen {
		cdp.Send(w.link, runtime.Evaluate, w.params(invocation("disarm")))
		return nil
	}
	if err == nil && missed != "" {
		return missed
	}
	return exceptStale(staleIfRefused(err))
}

// Drop is where a drag ends: on an element, at a fraction of its width and height from its middle,
// or some pixels from where it began.
type Drop struct {
	On   *element.Node
	X, Y float64
}

const dragMoves = 6

// Drag drags an element with the mouse, or by the browser's own drag and drop if the page uses that.
func (s *Session) Drag(ctx context.Context, n *element.Node, drop Drop) error {
	w, from, err := s.aim(ctx, n, false)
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
