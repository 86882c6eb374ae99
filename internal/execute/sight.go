package execute

import (
	"context"
	"iter"
	"slices"

	"sayso/internal/browser"
	"sayso/internal/element"
	"sayso/internal/locate"
	"sayso/internal/result"
	"sayso/internal/step"
)

// vetSight is asked of a check that holds. It says why what was found is not to be seen after all: it is a picture
// that did not load, cannot be read, or lies behind a screen that fills the window.
func (s *Session) vetSight(ctx context.Context, v view, judged verdict) error {
	text, looks := s.textSighted(judged.check)
	if !looks || len(judged.nodes) == 0 || v.dialog != nil {
		return nil
	}
	var doubt error
	for n := range showingsOf(v, judged, text) {
		sighting := browser.Sighting{Text: text, MayBeCurtained: mayBeCurtained(n)}
		if isMereText := !locate.IsControl(n) || text != "" && !locate.IsField(n); !isMereText && !sighting.MayBeCurtained && n.Tag != "img" {
			return nil
		}
		flaw, _ := s.page.Flaw(ctx, n, sighting) // what has gone since the look was there at the time
		if flaw == "" {
			return nil
		}
		doubt = notYet(func() *result.Failure {
			failure := blocked(n, flaw)()
			failure.Kind, failure.Sought = result.Mismatch, sought(judged.check)
			return failure
		})
	}
	return doubt
}

// textSighted reports whether a check says that something is to be seen, and returns the words that it expects.
func (s *Session) textSighted(check step.Check) (text string, looks bool) {
	switch c := check.(type) {
	case step.See:
		return s.text(c.Text), true
	case step.Compare:
		expectsWords := slices.Contains([]step.Op{step.Equals, step.Shows, step.Contains, step.StartsWith, step.EndsWith}, c.Op)
		return s.text(c.Want), expectsWords && c.Source.Kind == step.Content
	}
	return "", looksAtContent(check)
}

// showingsOf yields the elements of which one must be in sight. For a text, any showing will do.
func showingsOf(v view, judged verdict, text string) iter.Seq[*element.Node] {
	if _, seesText := judged.check.(step.See); !seesText {
		return slices.Values(judged.nodes)
	}
	return func(yield func(*element.Node) bool) {
		if yield(judged.nodes[0]) { // which spares nearly every check the search for the others
			holdersOf(scopesOf(v, judged), text)(yield)
		}
	}
}

func mayBeCurtained(n *element.Node) bool {
	window := n.Tree.Viewport
	return slices.ContainsFunc(n.Tree.Nodes, func(other *element.Node) bool {
		fills := other.Box.Width > 0.95*window.Width && other.Box.Height > 0.95*window.Height
		return other.Is(element.Fixed) && fills && other.Visible() && !other.Contains(n)
	})
}
