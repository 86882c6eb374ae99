package browser

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"sync"
	"time"

	protobrowser "github.com/chromedp/cdproto/browser"
	proto "github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/cdp/jsonv2"
	"github.com/chromedp/cdproto/target"

	"sayso/internal/cdp"
	"sayso/internal/config"
)

// Options say how a session starts.
type Options struct {
	Settings config.Settings
	State    *State  // a saved login, or nil
	Cold     bool    // start with nothing cached or compiled, as a test that measures loading must
	Clocks   *Clocks // shared with other sessions, or nil
}

// Session is one attempt's share of the browser: its own tabs, cookies, storage and cache.
type Session struct {
	browser  *Browser
	root     cdp.Session
	id       proto.BrowserContextID
	settings config.Settings
	clocks   *Clocks
	lastLook look
	deferred bool // the page set a timer on the last typing

	mu        sync.Mutex
	changed   chan struct{} // closed and replaced whenever an event has changed what follows
	tabs      []*tab        // the open ones, oldest first
	current   *tab
	viewport  Viewport
	painted   bool // its tabs are turned into pixels
	dialog    *Dialog
	routes    []Route
	downloads []*Download
	unstored  []OriginState // saved storage that no page has taken yet
	watchers  []Watcher
	preparations
	heirOf *Session // while it takes over that one's context
	footprint
	traffic
	log
}

// Watcher hears of each tab of a session, and returns a listener for its events.
type Watcher func(tab cdp.Session) cdp.Listener

// NewSession opens a blank tab that no earlier session has left a trace in.
func (b *Browser) NewSession(ctx context.Context, options Options) (*Session, error) {
	ctx, cancel := context.WithTimeoutCause(ctx, longWait, fmt.Errorf("the browser opened no tab within %s", longWait))
	defer cancel()
	s, err := b.openSession(ctx, options)
	if err == nil {
		err = s.restore(ctx, options.State)
	}
	if err != nil && s != nil {
		s.discard()
		return nil, err
	}
	return s, err
}

func (b *Browser) openSession(ctx context.Context, options Options) (*Session, error) {
	if old := b.takeRetired(options.Settings); old != nil && options.Cold {
		old.discard()
	} else if old != nil {
		s := b.register(old.id, options)
		if s.inherit(ctx, old) == nil {
			return s, nil
		}
		old.forgetTabs()
		s.discard()
	}
	created, err := cdp.Call(ctx, b.conn.Root(), target.CreateBrowserContext,
		target.CreateBrowserContextParams{DisposeOnDetach: new(true), ProxyServer: options.Settings.Network.Proxy})
	if err != nil {
		return nil, err
	}
	s := b.register(created.BrowserContextID, options)
	s.allowDownloads()
	return s, errors.Join(s.grantPermissions(ctx), s.NewTab(ctx))
}

// register makes the session that hears of a context's tabs from now on.
func (b *Browser) register(id proto.BrowserContextID, options Options) *Session {
	settings := options.Settings
	s := &Session{
		browser: b, root: b.conn.Root(), id: id, settings: settings, changed: make(chan struct{}), traffic: newTraffic(),
		clocks:   cmp.Or(options.Clocks, &Clocks{}),
		viewport: Viewport{Width: settings.Browser.Width, Height: settings.Browser.Height},
		painted:  options.Cold || settings.Browser.Headed || settings.Browser.URL != "",
		footprint: footprint{
			origins: map[string]bool{},
			tainted: settings.Browser.Headed || settings.Network.Username != "",
		},
	}
	b.mu.Lock()
	defer b.mu.Unlock()
	s.heirOf, b.sessions[id] = b.sessions[id], s
	return s
}

// Close ends the session. No later one will see anything of it.
func (s *Session) Close() {
	if !s.retire() {
		s.discard()
	}
}

func (s *Session) discard() {
	s.browser.mu.Lock()
	delete(s.browser.sessions, s.id)
	s.browser.mu.Unlock()
	cdp.Send(s.root, target.DisposeBrowserContext, target.DisposeBrowserContextParams{BrowserContextID: s.id})
	s.forgetTabs()
	s.update(s.removeDownloads)
}

func (s *Session) forgetTabs() {
	s.update(func() {
		for len(s.tabs) > 0 {
			s.removeTab(s.tabs[0])
		}
	})
}

// Watch tells the watcher of every tab, open now or later. It and its listeners may Send, but not wait.
func (s *Session) Watch(watcher Watcher) {
	s.update(func() {
		s.watchers = append(s.watchers, watcher)
		for _, t := range s.tabs {
			t.listeners = append(t.listeners, watcher(t.link))
		}
	})
}

func (s *Session) grantPermissions(ctx context.Context) error {
	for _, name := range s.settings.Browser.Permissions {
		_, err := cdp.Call(ctx, s.root, protobrowser.SetPermission, protobrowser.SetPermissionParams{
			Permission: &protobrowser.PermissionDescriptor{Name: name}, Setting: "granted", BrowserContextID: s.id,
		})
		if err != nil {
			return fmt.Errorf("permission %q: %w", name, err)
		}
	}
	return nil
}

func (s *Session) onBrowserEvent(method string, params jsonv2.Value) {
	switch method {
	case target.DetachedFromTarget.Method:
		gone := decode[struct {
			Session string    `json:"sessionId"`
			Target  target.ID `json:"targetId"`
		}](params)
		s.workers = slices.DeleteFunc(s.workers, func(id target.ID) bool { return id == gone.Target })
		if old := s.heirOf; old != nil {
			old.update(func() { old.onBrowserEvent(method, params) })
		}
		for _, t := range s.tabs {
			if t.link.ID == gone.Session {
				s.removeTab(t)
				return
			}
		}
	case protobrowser.DownloadWillBegin.Method:
		s.onDownloadBegin(decode[protobrowser.EventDownloadWillBegin](params))
	case protobrowser.DownloadProgress.Method:
		s.onDownloadProgress(decode[protobrowser.EventDownloadProgress](params))
	}
}

// update changes the session's state and wakes whoever waits on it.
func (s *Session) update(change func()) {
	s.mu.Lock()
	defer s.mu.Unlock()
	change()
	close(s.changed)
	s.changed = make(chan struct{})
}

// locked reads the session's state.
func locked[T any](s *Session, read func() T) T {
	s.mu.Lock()
	defer s.mu.Unlock()
	return read()
}

// forever is the patience of a wait that only an event can end.
const forever = time.Hour

// await waits until remaining, which runs under the lock, gives zero or less.
// It asks again at each event, and once the time that it gave has passed.
func (s *Session) await(ctx context.Context, remaining func() time.Duration) error {
	for {
		s.mu.Lock()
		wait, changed := remaining(), s.changed
		s.mu.Unlock()
		if wait <= 0 {
			return nil
		}
		select {
		case <-changed:
		case <-time.After(wait):
		case <-s.root.Conn.Done():
			return s.root.Conn.Err()
		case <-ctx.Done():
			return context.Cause(ctx)
		}
	}
}

// until waits for a condition on the session's state.
func (s *Session) until(ctx context.Context, holds func() bool) error {
	return s.await(ctx, func() time.Duration {
		if holds() {
			return 0
		}
		return forever
	})
}
