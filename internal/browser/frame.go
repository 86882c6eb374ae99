package browser

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"strings"
	"time"

	proto "github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/cdp/jsonv2"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/cdproto/runtime"

	"sayso/internal/cdp"
	"sayso/internal/element"
)

// Obstacle says why an action could not be done just now. Nothing was delivered, so it may be tried again.
type Obstacle string

func (o Obstacle) Error() string { return string(o) }

// Stale is the Obstacle of an element or document that was replaced since the look that found it.
const Stale Obstacle = "stale"

var errCrashed = errors.New("the tab crashed")

// frame is a place for documents. The session's lock guards its fields.
type frame struct {
	parent    proto.FrameID
	pageWorld runtime.ExecutionContextID
	world     world // zero between documents
	owner     world // the parent's world that knows which iframe holds this frame
	shown     bool  // the last look saw its iframe
	handle    int   // of its iframe
}

// world is the isolated world of one document, where the in-page script runs.
type world struct {
	tab   *tab
	link  cdp.Session
	frame proto.FrameID
	id    runtime.ExecutionContextID
}

// frame returns the frame of that id, noting it if it is new.
func (t *tab) frame(id, parent proto.FrameID) *frame {
	if t.frames[id] == nil {
		t.frames[id] = &frame{}
	}
	if parent != "" {
		t.frames[id].parent = parent
	}
	return t.frames[id]
}

func (t *tab) onContextEvent(link cdp.Session, method string, params jsonv2.Value) {
	switch method {
	case runtime.ExecutionContextCreated.Method:
		created := decode[runtime.EventExecutionContextCreated](params).Context
		switch id := decode[frameEvent](created.AuxData).FrameID; created.Name {
		case worldName:
			t.frame(id, "").world = world{t, link, id, created.ID}
		case "":
			t.frame(id, "").pageWorld = created.ID
		}
	case runtime.ExecutionContextDestroyed.Method:
		gone := decode[struct {
			ID runtime.ExecutionContextID `json:"executionContextId"`
		}](params).ID
		for _, f := range t.frames {
			if f.world.link == link && f.world.id == gone {
				f.world = world{}
			}
		}
	case runtime.ExecutionContextsCleared.Method:
		t.forgetContexts(link)
	}
}

// frameEvent is any event about a frame.
type frameEvent struct {
	FrameID proto.FrameID `json:"frameId"`
}

func (t *tab) forgetContexts(link cdp.Session) {
	for _, f := range t.frames {
		if f.world.link == link {
			f.world = world{}
		}
		if f.owner.link == link {
			f.owner = world{}
		}
	}
}

// top returns the world of the current tab's document, once any navigation has ended.
func (s *Session) top(ctx context.Context) (world, error) {
	if err := s.Ready(ctx); err != nil {
		return world{}, err
	}
	w := locked(s, func() world { return s.current.frame(s.current.id, "").world })
	if w.id != 0 {
		return w, nil
	}
	// A tab's first, blank document is older than the script.
	t := s.tab()
	created, err := call(ctx, t, t.link, page.CreateIsolatedWorld, page.CreateIsolatedWorldParams{FrameID: t.id, WorldName: worldName})
	if err != nil {
		return w, staleIfRefused(err)
	}
	w = world{t, t.link, t.id, created.ExecutionContextID}
	return w, w.run(ctx, nil, "if (!globalThis.sayso) "+mainScript)
}

func (s *Session) tab() *tab { return locked(s, func() *tab { return s.current }) }

// worldOf returns the world that a handle came from, unless its document has gone.
func (s *Session) worldOf(h element.Handle) (world, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	f := s.current.frames[proto.FrameID(h.Frame)]
	if f == nil || int64(f.world.id) != h.Document || s.current.pending() {
		return world{}, Stale
	}
	return f.world, nil
}

// Evaluate runs an expression in the isolated world of the current tab's document, and decodes its value.
func (s *Session) Evaluate(ctx context.Context, into any, expression string) error {
	w, err := s.top(ctx)
	if err != nil {
		return err
	}
	return w.run(ctx, into, expression)
}

// callTop calls a function of the in-page script in the current tab's document.
func (s *Session) callTop(ctx context.Context, into any, function string, args ...any) error {
	return s.Evaluate(ctx, into, invocation(function, args...))
}

// reply is what the in-page script says of an element.
type reply struct {
	Problem Obstacle `json:"problem"`
	X       float64  `json:"x"`
	Y       float64  `json:"y"`
	Entry   string   `json:"entry"`
	Value   *string  `json:"value"`
}

// callOn calls a function of the in-page script on an element.
func (s *Session) callOn(ctx context.Context, n *element.Node, function string, args ...any) (world, reply, error) {
	w, err := s.worldOf(n.Handle)
	if err != nil {
		return w, reply{}, err
	}
	answer, err := w.ask(ctx, function, append([]any{n.Handle.ID}, args...)...)
	return w, answer, err
}

func (w world) ask(ctx context.Context, function string, args ...any) (answer reply, err error) {
	if err = w.run(ctx, &answer, invocation(function, args...)); err == nil && answer.Problem != "" {
		err = answer.Problem
	}
	return answer, err
}

func invocation(function string, args ...any) string {
	list, _ := json.Marshal(append([]any{}, args...))
	return fmt.Sprintf("sayso.%s(...%s)", function, list)
}

func (w world) params(expression string) runtime.EvaluateParams {
	return runtime.EvaluateParams{Expression: expression, ContextID: w.id, ReturnByValue: new(true), AwaitPromise: new(true)}
}

func (w world) run(ctx context.Context, into any, expression string) error {
	outcome, err := call(ctx, w.tab, w.link, runtime.Evaluate, w.params(expression))
	switch {
	case err != nil:
		return staleIfRefused(err)
	case outcome.ExceptionDetails != nil:
		message, _, _ := strings.Cut(exceptionText(outcome.ExceptionDetails), "\n")
		return errors.New(message)
	case into == nil || len(outcome.Result.Value) == 0:
		return nil
	}
	return cdp.Decode(outcome.Result.Value, into)
}

// staleIfRefused reads the browser's refusal to run a script as its document having gone.
func staleIfRefused(err error) error {
	if _, refused := errors.AsType[*cdp.Error](err); refused || errors.Is(err, cdp.ErrDetached) {
		return Stale
	}
	return err
}

// call makes a call that a page must answer.
func call[P, R any](ctx context.Context, t *tab, link cdp.Session, command proto.Command[P, R], params P) (result R, err error) {
	pending := cdp.Send(link, command, params)
	if err = t.wait(ctx, pending); err == nil {
		err = pending.Decode(&result)
	}
	return result, err
}

// wait waits for the page's answer. A dialog freezes the page, and so does an endless loop.
func (t *tab) wait(ctx context.Context, pending *cdp.Pending) error {
	s := t.session
	patience := max(2*s.settings.Timeout, 10*time.Second)
	timer := time.NewTimer(patience)
	defer timer.Stop()
	for waited := time.Duration(0); ; {
		s.mu.Lock()
		changed, dialog, crashed, navigating := s.changed, s.dialog, t.crashed, t.pending()
		s.mu.Unlock()
		switch {
		case crashed:
			return errCrashed
		case dialog != nil && dialog.tab == t:
			return dialog
		}
		select {
		case <-changed:
		case <-pending.Done():
			return pending.Wait(ctx)
		case <-ctx.Done():
			return context.Cause(ctx)
		case <-timer.C:
			if waited += patience; !navigating || waited >= longWait {
				s.update(func() { t.stuck = true })
				return fmt.Errorf("the page has not responded for %s: a script may be stuck in a loop", waited)
			}
			timer.Reset(patience)
		}
	}
}
