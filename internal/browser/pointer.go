package browser

import (
	"cmp"
	"context"
	"errors"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/cdproto/runtime"

	"sayso/internal/cdp"
	"sayso/internal/element"
)

type point struct{ x, y float64 }

// aim brings an element into view and returns a point of the top viewport at which it is hit.
func (s *Session) aim(ctx context.Context, n *element.Node, guarded bool) (world, point, error) {
	s.mark(s.tab())
	return s.pointBy(ctx, n, "aim", guarded, witnessesOf(n))
}

// witness is some words by which an element was found, and the handle of the element that had them.
type witness struct {
	Holder int    `json:"holder"`
	Text   string `json:"text"`
}

// witnessesOf returns the first words of an element and of its row. Frameworks reuse both for other items of a list.
func witnessesOf(n *element.Node) []witness {
	witnesses := []witness{}
	row := n.Closest(func(outer *element.Node) bool { return outer.Role == "row" || outer.Role == "listitem" })
	for _, part := range []*element.Node{n, cmp.Or(row, n)} {
		text := part.Find(func(inner *element.Node) bool { return inner.Tag == "" && inner.Text() != "" })
		if text != nil && text.Handle.Document == n.Handle.Document && text.Handle.Frame == n.Handle.Frame {
			witnesses = append(witnesses, witness{text.Parent.Handle.ID, text.Text()})
		}
	}
	return witnesses
}

// pointBy asks an element's document for a point, and carries that through any frames to the top viewport.
func (s *Session) pointBy(ctx context.Context, n *element.Node, function string, args ...any) (world, point, error) {
	w, at, err := s.callOn(ctx, n, function, args...)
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

// How many pixels from an element a blank spot must be. What reacts to a resting pointer often has wide edges.
const (
	clickClearance = 6
	restClearance  = 80
)

// ClickOutside clicks a blank spot near an element. With onlyAround, the spot must be on one of its own containers.
func (s *Session) ClickOutside(ctx context.Context, n *element.Node, onlyAround bool) error {
	_, at, err := s.pointBy(ctx, n, "outside", onlyAround, clickClearance)
	if err != nil {
		return err
	}
	return s.ClickAt(ctx, at.x, at.y, "left", 1)
}

// ClickAcross clicks an element at a fraction of its width.
func (s *Session) ClickAcross(ctx context.Context, n *element.Node, fraction float64) error {
	_, at, err := s.pointBy(ctx, n, "spot", fraction-0.5, 0)
	if err != nil {
		return err
	}
	return s.ClickAt(ctx, at.x, at.y, "left", 1)
}

// Retreat moves the pointer to a blank spot near an element. It is no action: what the last one set off still counts.
func (s *Session) Retreat(ctx context.Context, n *element.Node) error {
	w, at, err := s.pointBy(ctx, n, "outside", false, restClearance)
	if err != nil {
		return err
	}
	return w.deliver(ctx, w.tab.mouse("mouseMoved", at, input.DispatchMouseEventParams{}))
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
	var receipt struct {
		Problem  Obstacle `json:"problem"`
		Deferred bool     `json:"deferred"`
	}
	switch {
	case err != nil:
	case locked(s, t.pending): // the answer would wait for the next document
		cdp.Send(w.link, runtime.Evaluate, w.params(invocation("disarm")))
	default:
		err = w.run(ctx, &receipt, invocation("disarm"))
	}
	if _, frozen := errors.AsType[*Dialog](err); frozen {
		cdp.Send(w.link, runtime.Evaluate, w.params(invocation("disarm")))
		return nil
	}
	if s.deferred = receipt.Deferred; err == nil && receipt.Problem != "" {
		return receipt.Problem
	}
	return exceptStale(staleIfRefused(err))
}
