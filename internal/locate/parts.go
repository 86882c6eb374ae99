package locate

import (
	"math"
	"slices"
	"strings"

	"sayso/internal/element"
	"sayso/internal/step"
	"sayso/internal/words"
)

// People call some parts of a page by what they are, and no words on the page say so: "the dashboard", "the canvas".

// describedParts finds such a part.
func (p *Page) describedParts(scope Match, target *step.Target) []Match {
	switch name := p.text(target.Name); {
	case target.Quoted:
	case p.isThePage(scope, name):
		content := outermost(collect(scope, isMain), step.Section)
		if len(content) != 1 {
			content = []Match{scope}
		}
		return graded(Piece, content)
	case slices.Contains([]string{"canvas", "diagram", "drawing"}, name):
		return graded(Implied, outermost(collect(scope, isDrawingArea), step.Section))
	}
	return nil
}

// isThePage reports whether a name that can only be a whole page's is this one's. "The cart" may be a part of its page.
func (p *Page) isThePage(scope Match, name string) bool {
	if scope.Target != nil || !words.Equal(name, "dashboard") {
		return false
	}
	title, _, _ := strings.Cut(strings.NewReplacer(" - ", "|", "::", "|").Replace(p.Title), "|")
	said := words.Split(title)
	return len(said) <= 2 && slices.Contains(said, "dashboard") || strings.HasSuffix(strings.TrimSuffix(PlaceOf(p.URL), "/"), "/dashboard")
}

// isDrawingArea is true of a large vector drawing, and of its frame, which may hold boxes laid over it.
// What is painted on a canvas element cannot be read, so that would bear out any denial.
func isDrawingArea(n *element.Node) bool {
	window := n.Tree.Viewport
	if n.Parent == nil || !Shown(n) || n.Box.Width < window.Width/3 || n.Box.Height < window.Height/3 {
		return false
	}
	return n.Find(func(svg *element.Node) bool {
		return svg.Tag == "svg" && svg.Box.Width > window.Width/3 && math.Abs(svg.Box.Height-n.Box.Height) < 10
	}) != nil
}

// panelsBeginning finds "the edit panel" by its first words, "Edit order".
func panelsBeginning(scope Match, wanted phrase, noun string) []Match {
	if !slices.Contains([]string{"panel", "pane"}, noun) {
		return nil
	}
	return graded(Part, outermost(collect(scope, func(n *element.Node) bool {
		if n.Box.Height < 200 || n.Box.Width < 200 || n.Box.Width > n.Tree.Viewport.Width*0.8 || !n.Visible() {
			return false
		}
		first := n.Find(isText)
		isOnTop := first != nil && first.Box.Y < n.Box.Y+50 && first.Closest(isPressable) == nil
		return isOnTop && len(first.Text()) < longestName && strings.HasPrefix(words.Fold(first.Text())+" ", wanted.String()+" ")
	}), step.Section))
}

// pageHeadingFor finds "the project name" and "the queue title", which head the page of that thing.
func (p *Page) pageHeadingFor(target *step.Target) []Match {
	kind, last, _ := strings.Cut(p.text(target.Name), " ")
	if target.Quoted || last != "name" && last != "title" || !covers(p.topic(), kind) {
		return nil
	}
	return graded(Implied, p.Find(&step.Target{Role: step.Heading}, Read).Best)
}
