package browser

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	proto "github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/cdp/jsonv2"
	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/cdproto/runtime"
	"github.com/chromedp/cdproto/storage"
	"github.com/chromedp/cdproto/target"

	"sayso/internal/cdp"
	"sayso/internal/config"
)

// A new browser context costs a new renderer, which must compile every script again. So a session takes
// over the context of an earlier one where it could not tell. It gets a new tab, which settles all that a tab
// holds (history, session storage, window.name, emulation, input), and the context's cookies, storage and cache are wiped.
// A context that has seen anything that cannot be wiped for certain is thrown away.

const (
	mostReuses  = 50 // after which a renderer's garbage is not worth keeping
	wipeTimeout = 5 * time.Second
)

// footprint is what a context's sessions have left in it.
type footprint struct {
	uses    int
	tainted bool
	origins map[string]bool
	workers []target.ID // shared ones, which may outlive their tabs
}

// fit is the settings that a context is made with, and that all its sessions must share.
func fit(settings config.Settings) string {
	return fmt.Sprint(settings.Network.Proxy, settings.Browser.Permissions, settings.Browser.Locale, settings.Browser.TimeZone)
}

// retire keeps the session's context for a later one, and reports whether it could.
func (s *Session) retire() bool {
	s.mu.Lock()
	reusable := !s.tainted && s.dialog == nil && len(s.downloads) == 0 && len(s.tabs) > 0 && s.uses < mostReuses &&
		!slices.ContainsFunc(s.tabs, func(t *tab) bool { return t.crashed || t.stuck })
	for _, t := range s.tabs {
		if reusable { // so that nothing more is stored or sent, not even as the page unloads
			for _, f := range t.frames {
				if f.world.id != 0 {
					cdp.Send(f.world.link, runtime.Evaluate, f.world.params(invocation("retire")))
				}
			}
			t.prepared = cdp.Send(t.link, emulation.SetScriptExecutionDisabled, emulation.SetScriptExecutionDisabledParams{Value: true})
		}
	}
	s.mu.Unlock()
	if reusable {
		s.browser.mu.Lock()
		defer s.browser.mu.Unlock()
		s.browser.retired = append(s.browser.retired, s)
	}
	return reusable
}

// takeRetired returns a retired session whose context fits the settings, or nil.
func (b *Browser) takeRetired(settings config.Settings) *Session {
	b.mu.Lock()
	defer b.mu.Unlock()
	at := slices.IndexFunc(b.retired, func(old *Session) bool { return fit(old.settings) == fit(settings) })
	if at < 0 {
		return nil
	}
	old := b.retired[at]
	b.retired = slices.Delete(b.retired, at, at+1)
	return old
}

// inherit opens the session's tab in an old session's context, and wipes that.
func (s *Session) inherit(ctx context.Context, old *Session) error {
	ctx, cancel := context.WithTimeout(ctx, wipeTimeout)
	defer cancel()
	// The new tab comes first, so that the renderer is never left without one.
	if err := errors.Join(s.NewTab(ctx), old.closeTargets(ctx)); err != nil {
		return err
	}
	left := locked(old, func() footprint { return old.footprint })
	if left.tainted {
		return errors.New("the context cannot be wiped")
	}
	link := s.tab().link
	wipes := []*cdp.Pending{cdp.Send(s.root, storage.ClearCookies, storage.ClearCookiesParams{BrowserContextID: s.id})}
	for origin := range left.origins {
		wipes = append(wipes, cdp.Send(link, storage.ClearDataForOrigin, storage.ClearDataForOriginParams{Origin: origin, StorageTypes: "all"}))
	}
	// There are two caches. Turning the one in memory off empties it.
	cdp.Send(link, network.SetCacheDisabled, network.SetCacheDisabledParams{CacheDisabled: true})
	wipes = append(wipes, cdp.Send(link, network.SetCacheDisabled, network.SetCacheDisabledParams{}), cdp.Send(link, network.ClearBrowserCache, proto.Empty{}))
	s.update(func() { s.uses, s.heirOf = left.uses+1, nil })
	for _, wipe := range wipes {
		if err := wipe.Wait(ctx); err != nil {
			return err
		}
	}
	return nil
}

// closeTargets closes a retired session's tabs and shared workers, and waits until they have gone.
func (s *Session) closeTargets(ctx context.Context) error {
	// A beacon, or a fetch that is kept alive, outlives its tab, and its answer could set a cookie after the wipe.
	answered, cancel := context.WithTimeout(ctx, bodyPatience)
	defer cancel()
	if err := s.until(answered, func() bool { return !s.mayOutliveTab() }); err != nil {
		return err
	}
	for _, t := range locked(s, func() []*tab { return slices.Clone(s.tabs) }) {
		// A tab that closes gets its scripts back and runs on for a moment, so its page must have gone before.
		shown := locked(s, func() int { return t.commits })
		err := t.prepared.Wait(ctx)
		if err == nil {
			cdp.Send(t.link, page.Navigate, page.NavigateParams{URL: "about:blank"})
			err = s.until(ctx, func() bool { return t.commits > shown && t.url == "about:blank" || t.closed })
		}
		if err != nil {
			return err
		}
		cdp.Send(s.root, target.CloseTarget, target.CloseTargetParams{TargetID: target.ID(t.id)})
	}
	if err := s.until(ctx, func() bool { return len(s.tabs) == 0 }); err != nil {
		return err
	}
	for _, id := range locked(s, func() []target.ID { return slices.Clone(s.workers) }) {
		cdp.Send(s.root, target.CloseTarget, target.CloseTargetParams{TargetID: id})
	}
	return s.until(ctx, func() bool { return len(s.workers) == 0 })
}

func (s *Session) mayOutliveTab() bool {
	for _, r := range s.inFlight {
		if r.Status == 0 && (r.Type == "Ping" || r.Type == "Fetch") {
			return true
		}
	}
	return false
}

// noteOrigin notes where a new document may store things. A frame of another site has storage under a key of its own.
func (s *Session) noteOrigin(t *tab, arrived *proto.Frame) {
	origin := arrived.SecurityOrigin
	switch {
	case strings.HasPrefix(origin, "http"):
		s.origins[origin] = true
		s.tainted = s.tainted || arrived.ID != t.id && origin != originOf(t.url)
	case strings.HasPrefix(origin, "file"):
		s.tainted = true
	}
}

// noteResponse notes the answers that a context remembers apart from its cookies.
func (s *Session) noteResponse(r *response) {
	for _, header := range []string{"WWW-Authenticate", "Strict-Transport-Security", "Accept-CH", "Alt-Svc", "NEL"} {
		s.tainted = s.tainted || r.header(header) != ""
	}
}

// watchWorker follows what a worker fetches. A service worker could go on writing after any wipe.
func (s *Session) watchWorker(link cdp.Session, info *target.Info) {
	switch info.Type {
	case "service_worker":
		s.tainted = true
	case "shared_worker":
		s.workers = append(s.workers, info.TargetID)
	}
	link.Listen(func(method string, params jsonv2.Value) {
		if method == network.ResponseReceived.Method {
			s.update(func() { s.noteResponse(decode[networkEvent](params).Response) })
		}
	})
	cdp.Send(link, network.Enable, networkParams)
	cdp.Send(link, runtime.RunIfWaitingForDebugger, proto.Empty{})
}
