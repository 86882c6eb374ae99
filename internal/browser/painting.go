package browser

import (
	"context"

	"github.com/chromedp/cdproto/page"

	"sayso/internal/cdp"
)

// Turning a page into pixels costs a tenth of a run, and as a rule nobody sees them. So until somebody may, the
// browser draws a speck of the plane far off to the page's side. Layout, frames and input go on as ever.
var speck = page.Viewport{X: 1e6, Width: 16, Height: 16, Scale: 1}

// drawn is the part of a tab that the browser should draw, or nil for all of it.
func (s *Session) drawn() *page.Viewport {
	if s.painted {
		return nil
	}
	return &speck
}

// startPainting draws all tabs from now on. It runs under the lock, and returns the last command that it sent.
func (s *Session) startPainting() (last *cdp.Pending) {
	if s.painted {
		return nil
	}
	s.painted = true
	for _, t := range s.tabs {
		if sent := s.emulateViewport(t); t == s.current {
			last = sent
		}
	}
	return last
}

// paint makes sure that the current tab is being drawn.
func (s *Session) paint(ctx context.Context) error {
	if sent := locked(s, s.startPainting); sent != nil {
		return staleIfRefused(s.tab().wait(ctx, sent))
	}
	return nil
}
