package execute

import (
	"context"
	"slices"

	"sayso/internal/element"
	"sayso/internal/result"
	"sayso/internal/step"
	"sayso/internal/words"
)

// vetSight is asked of a check that holds. It says why what was found is not to be seen after all: it is a picture
// that did not load, or lies behind a screen that fills the window. The page is asked only if either may be so.
func (s *Session) vetSight(ctx context.Context, v view, judged verdict) error {
	if !looksAtContent(judged.check) || len(judged.nodes) == 0 || v.dialog != nil {
		return nil
	}
	suspects := judged.nodes
	if see, ok := judged.check.(step.See); ok {
		suspects = showingsOf(v, see, s.text(see.Text), judged.nodes[0])
	}
	var doubt error
	for _, n := range suspects {
		if n.Tag != "img" && !mayBeCurtained(n) {
			return nil
		}
		flaw, _ := s.page.Flaw(ctx, n) // what has gone since the look was there at the time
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

// showingsOf lists the elements that show a text: the first, and if that may be hidden, the others too.
func showingsOf(v view, see step.See, text string, first *element.Node) []*element.Node {
	showings := []*element.Node{first}
	if see.In == nil && mayBeCurtained(first) {
		for _, n := range v.Nodes[first.End:] {
			if n.Tag == "" && n.Visible() && words.Contains(n.Value, text) {
				showings = append(showings, n.Parent)
			}
		}
	}
	return showings
}

func mayBeCurtained(n *element.Node) bool {
	window := n.Tree.Viewport
	return slices.ContainsFunc(n.Tree.Nodes, func(other *element.Node) bool {
		fills := other.Box.Width > 0.95*window.Width && other.Box.Height > 0.95*window.Height
		return other.Is(element.Fixed) && fills && other.Visible() && !other.Contains(n)
	})
}
