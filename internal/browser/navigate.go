package browser

import (
	"context"
	"errors"
	"fmt"
	"net/url"
	"strings"
	"time"

	proto "github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/cdp/jsonv2"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/cdproto/runtime"

	"sayso/internal/cdp"
)

const (
	// A page may ask for a navigation that never starts, to a mailto: link for one.
	startPatience = time.Second
	// Once a document is parsed and its scripts have run, a slow picture holds it up no longer than this.
	loadPatience = time.Second
)

// navigation is how far a tab's main frame has come.
type navigation struct {
	url       string
	requested time.Time // the page asked to navigate
	started   bool      // the browser is fetching the next document
	loading   bool      // the document has come, but not its load event
	parsed    time.Time
	commits   int // documents, and moves within one
	loader    proto.LoaderID
	document  Document
}

// Document is what the server answered for a tab's page.
type Document struct {
	URL    string
	Status int
	Error  string // why nothing was answered
	Serial int    // changes with each new document
}

func (n *navigation) pending() bool { return n.started || time.Since(n.requested) < startPatience }

func (n *navigation) stopPending() { n.requested, n.started = time.Time{}, false }

func (t *tab) onNavigationEvent(link cdp.Session, method string, params jsonv2.Value) {
	if method == page.FrameNavigated.Method {
		if arrived := decode[page.EventFrameNavigated](params).Frame; arrived != nil {
			t.onCommit(link, arrived)
		}
		return
	}
	if id := decode[frameEvent](params).FrameID; link != t.link || (id != "" && id != t.id) {
		return
	}
	switch method {
	case page.FrameRequestedNavigation.Method:
		asked := decode[page.EventFrameRequestedNavigation](params)
		if asked.Disposition == "currentTab" && strings.HasPrefix(asked.URL, "http") {
			t.requested = time.Now()
		}
	case page.FrameStartedNavigating.Method:
		t.started = true
	case page.NavigatedWithinDocument.Method:
		moved := decode[page.EventNavigatedWithinDocument](params)
		t.url = moved.URL
		t.commits++
		if !t.session.fetchesDocument(t) {
			t.started = false
		}
	case page.DomContentEventFired.Method:
		t.parsed = time.Now()
	case page.LoadEventFired.Method:
		t.loading = false
	case page.FrameStoppedLoading.Method:
		t.loading = false
		if t.started {
			t.stopPending()
		}
	}
}

func (t *tab) onCommit(link cdp.Session, arrived *proto.Frame) {
	s := t.session
	s.dropRequests(func(r *request) bool {
		return r.tab == t && r.loader != arrived.LoaderID && (r.frame == arrived.ID || arrived.ID == t.id)
	})
	s.noteOrigin(t, arrived)
	if f := t.frame(arrived.ID, arrived.ParentID); f.world.id != 0 && f.world.link == link {
		// The first page of a popup or frame takes over the blank one's window, where our listeners are now dead.
		cdp.Send(link, runtime.Evaluate, f.world.params(mainScript))
		cdp.Send(link, runtime.Evaluate, runtime.EvaluateParams{Expression: shimScript, ContextID: f.pageWorld})
	}
	if arrived.ID != t.id {
		return
	}
	s.documents++
	t.stopPending()
	t.url, t.loader, t.loading, t.parsed = arrived.URL+arrived.URLFragment, arrived.LoaderID, true, time.Time{}
	t.commits++
	t.document = Document{URL: t.url, Serial: s.documents}
	if r := s.documentRequest(arrived.LoaderID); r != nil {
		t.document.Status = r.Status
		if arrived.UnreachableURL != "" {
			t.document.URL, t.document.Error = arrived.UnreachableURL, r.Error
		}
	}
	s.noteRestored(t, arrived.SecurityOrigin)
}

// Document describes the current tab's page.
func (s *Session) Document() Document {
	return locked(s, func() Document { return s.current.document })
}

// URL is the current tab's address.
func (s *Session) URL() string { return locked(s, func() string { return s.current.url }) }

// Ready waits for the end of any navigation in the current tab. An open dialog is returned as the error.
func (s *Session) Ready(ctx context.Context) error {
	deadline := time.Now().Add(longWait)
	var problem error
	err := s.await(ctx, func() time.Duration {
		t := s.current
		wait := time.Until(deadline)
		switch {
		case t.crashed:
			problem = errCrashed
		case t.closed:
			problem = errors.New("the last tab has closed")
		case s.dialog != nil:
			problem = s.dialog
		case wait <= 0:
			problem = fmt.Errorf("the page did not load within %s", longWait)
		case t.started, t.loading && t.parsed.IsZero():
			return wait
		case t.pending():
			return startPatience - time.Since(t.requested)
		case t.loading:
			return loadPatience - time.Since(t.parsed)
		}
		return 0
	})
	if err != nil {
		return err
	}
	return problem
}

// Open goes to an address in the current tab.
func (s *Session) Open(ctx context.Context, address string) error {
	t := s.tab()
	if parsed, err := url.Parse(address); err == nil && parsed.User != nil {
		s.update(func() { s.tainted = true }) // the context remembers credentials
	}
	if err := s.prepareRestore(ctx, t); err != nil {
		return err
	}
	return s.navigate(ctx, t, func(ctx context.Context) (bool, error) {
		outcome, err := cdp.Call(ctx, t.link, page.Navigate, page.NavigateParams{URL: address})
		// An error status with no body still has a document, the browser's own.
		if err == nil && outcome.ErrorText != "" && !outcome.IsDownload && !strings.Contains(outcome.ErrorText, "RESPONSE_CODE") {
			err = errors.New(explainNetworkError(outcome.ErrorText))
		}
		if err != nil {
			err = fmt.Errorf("cannot open %s: %w", address, err)
		}
		return !outcome.IsDownload, err
	})
}

// Travel goes back or forward in the current tab's history, or reloads it when by is zero.
func (s *Session) Travel(ctx context.Context, by int) error {
	t := s.tab()
	return s.navigate(ctx, t, func(ctx context.Context) (bool, error) {
		if by == 0 {
			return true, cdp.Send(t.link, page.Reload, page.ReloadParams{}).Wait(ctx)
		}
		history, err := cdp.Call(ctx, t.link, page.GetNavigationHistory, proto.Empty{})
		if err != nil {
			return false, err
		}
		at := int(history.CurrentIndex) + by
		if at < 0 || at >= len(history.Entries) || history.Entries[at].URL == "about:blank" {
			return false, Obstacle("the tab's history has no such page")
		}
		entry := page.NavigateToHistoryEntryParams{EntryID: history.Entries[at].ID}
		return true, cdp.Send(t.link, page.NavigateToHistoryEntry, entry).Wait(ctx)
	})
}

// navigate starts a navigation and waits for it, unless begin says that no page will come of it.
func (s *Session) navigate(ctx context.Context, t *tab, begin func(context.Context) (commits bool, err error)) error {
	limited, cancel := context.WithTimeoutCause(ctx, longWait, fmt.Errorf("the server did not answer within %s", longWait))
	defer cancel()
	s.mark(t)
	before := locked(s, func() int { return t.commits })
	commits, err := begin(limited)
	if err == nil && commits {
		err = s.until(limited, func() bool { return t.commits > before || t.crashed || t.closed })
	}
	if err != nil {
		return err
	}
	return exceptDialog(s.Ready(ctx))
}

func explainNetworkError(code string) string {
	for part, cause := range map[string]string{
		"CONNECTION_REFUSED": "nothing listens there; is the app running?",
		"NAME_NOT_RESOLVED":  "no such host",
		"ERR_CERT_":          "its certificate is not trusted",
		"EMPTY_RESPONSE":     "the server hung up without answering",
		"TOO_MANY_REDIRECTS": "it redirects without end",
		"AUTH_CREDENTIALS":   "it asks for a name and password",
	} {
		if strings.Contains(code, part) {
			return fmt.Sprintf("%s (%s)", cause, code)
		}
	}
	return code
}
