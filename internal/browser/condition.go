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

// TimersPending reports whether a timer or socket message that the last action set off has yet to end.
func (s *Session) TimersPending(ctx context.Context) (pending bool) {
	err := s.callTop(ctx, &pending, "timersPending")
	return pending || err != nil // a page that cannot say is being replaced
}

// Sighting is what a check believes it has seen of an element.
type Sighting struct {
	Text           string `json:"text"`           // the words that matter, or "" for all
	MayBeCurtained bool   `json:"mayBeCurtained"` // the page has a layer that fills the window
}

// Flaw says why an element that is laid out in plain sight cannot be seen, or returns "".
func (s *Session) Flaw(ctx context.Context, n *element.Node, sighting Sighting) (string, error) {
	_, answer, err := s.callOn(ctx, n, "flaw", sighting)
	if answer.Value == nil {
		return "", err
	}
	return *answer.Value, err
}

// Silhouette draws a vector icon as lines of text, with a # where it has ink. It is "" for one that has gone.
func (s *Session) Silhouette(ctx context.Context, svg *element.Node) string {
	if _, answer, _ := s.callOn(ctx, svg, "silhouette"); answer.Value != nil {
		return *answer.Value
	}
	return ""
}
