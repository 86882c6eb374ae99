package execute

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"time"

	"sayso/internal/browser"
	"sayso/internal/result"
	"sayso/internal/step"
	"sayso/internal/words"
)

// window switches to a tab or closes it, once it is there.
func (s *Session) window(ctx context.Context, c step.Window, limit time.Duration) error {
	return s.watch(ctx, wait{within: limit}, func(v view) error {
		// A window that is about to close itself, or to send its opener a result, must be let to.
		if !v.settled && c.Ordinal != -1 {
			return errUnsettled
		}
		open := s.page.Windows(ctx)
		matches := s.windowsMeant(open, c)
		switch {
		case v.dialog != nil:
			return errUnsettled
		case len(matches) == 0:
			return notYet(func() *result.Failure { return noSuchWindow(open) })
		case len(matches) > 1:
			return result.Fail(result.Ambiguous, "%d tabs fit %s", len(matches), c.Name.Quoted())
		}
		s.done(c)
		s.acted(nil, s.actedAt, s.actedOn)
		if c.Close {
			return s.page.CloseWindow(ctx, matches[0].ID)
		}
		return s.page.Switch(ctx, matches[0].ID)
	})
}

func (s *Session) windowsMeant(open []browser.Window, c step.Window) []browser.Window {
	switch at := c.Ordinal - 1; {
	case len(c.Name) > 0:
		name := s.text(c.Name)
		return slices.DeleteFunc(slices.Clone(open), func(w browser.Window) bool { return !words.Contains(w.Title, name) && !strings.Contains(w.URL, name) })
	case c.Ordinal == 0:
		return slices.DeleteFunc(slices.Clone(open), func(w browser.Window) bool { return !w.Current })
	case c.Ordinal < 0:
		// The newest tab is one that has been opened, so never the first.
		if at = len(open) + c.Ordinal; at > 0 || at == 0 && c.Ordinal < -1 {
			return open[at : at+1]
		}
	case at < len(open):
		return open[at : at+1]
	}
	return nil
}

func noSuchWindow(open []browser.Window) *result.Failure {
	failure := result.Fail(result.NotFound, "no such tab or window")
	for _, w := range open {
		failure.Nearest = append(failure.Nearest, fmt.Sprintf("tab %q at %s", w.Title, w.URL))
	}
	return failure
}
