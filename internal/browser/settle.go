package browser

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"time"

	"github.com/chromedp/cdproto/runtime"

	"sayso/internal/cdp"
)

// recheck is how long a wait goes on before it lets its caller look at the page and the time.
const recheck = 100 * time.Millisecond

// mark notes that an action begins: what follows is what it set off.
// Input would overtake the note, so a round trip must come between them.
func (s *Session) mark(t *tab) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.marked, s.markedAt = time.Now(), s.documents
	s.lastBusy = s.marked
	clear(s.asked)
	s.alerts = nil
	for _, f := range t.frames {
		if f.world.id != 0 {
			cdp.Send(f.world.link, runtime.Evaluate, f.world.params(invocation("mark")))
		}
	}
}

// Settled waits a short while for the end of the requests, timers and changes that the last action set off,
// and reports whether they have ended. With untilChange it also returns as soon as the page changes.
func (s *Session) Settled(ctx context.Context, untilChange bool) (bool, error) {
	top, err := s.top(ctx)
	if err != nil {
		return false, exceptStale(err)
	}
	patience := recheck
	if untilChange {
		patience /= 4
	}
	until := time.Now().Add(patience)
	err = s.await(ctx, func() time.Duration { return min(s.networkPatience(), time.Until(until)) })
	s.mu.Lock()
	busy, since, worlds := s.networkPatience() > 0, s.lastBusy, top.tab.shownWorlds(top)
	s.mu.Unlock()
	if busy || err != nil {
		return false, err
	}
	for _, w := range worlds {
		var page struct {
			Quiet  bool     `json:"quiet"`
			Clocks []string `json:"clocks"`
		}
		err := w.run(ctx, &page, invocation("quiet", time.Since(since).Milliseconds(), untilChange, s.clocks.known()))
		if s.clocks.Learn(page.Clocks); !page.Quiet {
			return false, exceptStale(err)
		}
	}
	return locked(s, func() bool {
		return s.lastBusy.Equal(since) && s.networkPatience() <= 0 && !top.tab.pending() && top.tab.frame(top.frame, "").world == top
	}), nil
}

// shownWorlds is the top world and those of the frames that a look has shown.
func (t *tab) shownWorlds(top world) []world {
	worlds := []world{top}
	for _, f := range t.frames {
		if f.owner.id != 0 && f.world.id != 0 && f.shown {
			worlds = append(worlds, f.world)
		}
	}
	return worlds
}

func (s *Session) networkPatience() (longest time.Duration) {
	for _, r := range s.inFlight {
		if r.tab == s.current {
			longest = max(longest, r.patience())
		}
	}
	return longest
}

// Unsettled is for a step whose time is up. It names the request that the page still waits for, unless that is
// a long poll: a read that the page itself began and that the server has held open for the whole wait.
func (s *Session) Unsettled() string {
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, r := range s.inFlight {
		if r.tab != s.current || r.patience() <= 0 {
			continue
		}
		if !r.byLoad || (r.Method != http.MethodGet && r.Type != "Script") || r.Type == "Document" && r.frame == s.current.id {
			return fmt.Sprintf("%s has not been answered", r.key())
		}
		r.background, s.polled[r.key()] = true, true
	}
	return ""
}

// Writing reports whether a request that may change the app's data still awaits its answer.
func (s *Session) Writing() bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, r := range s.inFlight {
		if r.Method != http.MethodGet && r.patience() > 0 {
			return true
		}
	}
	return false
}

// Changed waits until the page has changed since the last look, or for a short while.
func (s *Session) Changed(ctx context.Context) error {
	return exceptStale(s.callTop(ctx, nil, "changed"))
}

func exceptStale(err error) error {
	if errors.Is(err, Stale) {
		return nil
	}
	return err
}
