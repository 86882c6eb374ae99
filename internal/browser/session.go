package browser

import (
	"context"
	"errors"
	"fmt"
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
	State    *State // a saved login, or nil
}

// Session is one attempt's share of the browser: its own tabs, cookies, storage and cache.
type Session struct {
	browser  *Browser
	root     cdp.Session
	id       proto.BrowserContextID
	settings config.Settings

	mu        sync.Mutex
	changed   chan struct{} // closed and replaced whenever an event has changed what follows
	tabs      []*tab        // the open ones, oldest first
	current   *tab
	viewport  Viewport
	dialog    *Dialog
	routes    []Route
	downloads []*Download
	unstored  []OriginState // saved storage that no page has taken yet
	watchers  []Watcher
	preparations
	traffic
	log
}

// Watcher hears of each tab of a session, and returns a listener for its events.
type Watcher func(tab cdp.Session) cdp.Listener

// NewSession opens a blank tab in a new browser context.
func (b *Browser) NewSession(ctx context.Context, options Options) (*Session, error) {
	ctx, cancel := context.WithTimeoutCause(ctx, longWait, fmt.Errorf("the browser opened no tab within %s", longWait))
	defer cancel()
	settings := options.Settings
	created, err := cdp.Call(ctx, b.conn.Root(), target.CreateBrowserContext,
		target.CreateBrowserContextParams{DisposeOnDetach: new(true), ProxyServer: settings.Network.Proxy})
	if err != nil {
		return nil, err
	}
	s := &Session{
		browser: b, root: b.conn.Root(), id: created.BrowserContextID, settings: settings, changed: make(chan struct{}),
		viewport: Viewport{Width: settings.Browser.Width, Height: settings.Browser.Height},
		traffic:  newTraffic(),
	}
	b.mu.Lock()
	b.sessions[s.id] = s
	b.mu.Unlock()
	s.allowDownloads()
	if err = errors.Join(s.grantPermissions(ctx), s.restore(ctx, options.State)); err == nil {
		err = s.NewTab(ctx)
	}
	if err != nil {
		s.Close()
		return nil, err
	}
	return s, nil
}

// Close discards the session's tabs and all that they stored.
func (s *Session) Close() {
	s.browser.mu.Lock()
	delete(s.browser.sessions, s.id)
	s.browser.mu.Unlock()
	cdp.Send(s.root, target.DisposeBrowserContext, target.DisposeBrowserContextParams{BrowserContextID: s.id})
	s.update(func() {
		for len(s.tabs) > 0 {
			s.removeTab(s.tabs[0])
		}
		s.removeDownloads()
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
		id := string(decode[target.EventDetachedFromTarget](params).SessionID)
		for _, t := range s.tabs {
			if t.link.ID == id {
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
