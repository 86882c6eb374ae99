package browser

import (
	"context"

	"sayso/internal/element"
)

// Work is what a page is known to be in the middle of. It is told without asking the page.
type Work struct {
	Deferred bool // the last input was typing, and the page set a timer to deal with it later
	Asking   bool // a script's request that input set off has yet to be answered
	Starting bool // a page that has just loaded is still fetching scripts or data
}

// Work tells what the current tab is in the middle of.
func (s *Session) Work() Work {
	s.mu.Lock()
	defer s.mu.Unlock()
	work := Work{Deferred: s.deferred}
	for _, r := range s.inFlight {
		if r.tab != s.current || r.patience() <= 0 || r.sent.Before(s.marked) {
			continue
		}
		asks := r.Type == "XHR" || r.Type == "Fetch"
		work.Asking = work.Asking || asks && !r.byLoad
		work.Starting = work.Starting || r.byLoad && (asks || r.Type == "Script")
	}
	return work
}

// Flaw says why an element that is laid out in plain sight cannot be seen, or returns "".
func (s *Session) Flaw(ctx context.Context, n *element.Node) (string, error) {
	_, answer, err := s.callOn(ctx, n, "flaw")
	if answer.Value == nil {
		return "", err
	}
	return *answer.Value, err
}
