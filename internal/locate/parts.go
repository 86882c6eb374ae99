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

func isTabBar(n *element.Node) bool {
	return n.Role == "tablist" || n.Parent != nil && n.Box.Height < 80 && marked(n, "tabs") && holdsSeveral(n, IsControl) && !n.Parent.Is(element.Hidden)
}

// pageHeadingFor finds "the project name" and "the queue title", which head the page of that thing.
func (p *Page) pageHeadingFor(target *step.Target) []Match {
	kind, last, _ := strings.Cut(p.text(target.Name), " ")
	if target.Quoted || last != "name" && last != "title" || !covers(p.topic(), kind) {
		return nil
	}
	return graded(Implied, p.Find(&step.Target{Role: step.Heading}, Read).Best)
}

// orTheirCards gives the run of cards in place of the lists that each card has: it is the cards that are "the list".
func orTheirCards(scope Match, lists []Match) []Match {
	if len(lists) < 2 {
		return lists
	}
	holder := commonAncestor(lists[0].Node, lists[len(lists)-1].Node)
	cards := repeatedChildren(holder, false)
	hasList := func(card *element.Node) bool {
		return card.Find(isList) != nil && !isList(card) && card.Box.Height < 600
	}
	if len(cards) < 2 || !all(cards, hasList) || !scope.holds(holder) || len(cards) < len(childElements(holder))-1 {
		return lists
	}
	return append([]Match{{Node: holder, Grade: Whole, fit: stated}}, lists...)
}

// Question returns the part of a page that asks "Are you sure…?" in place of a dialog, with its buttons, or nil.
func (p *Page) Question() *element.Node {
	asks := p.Root().Find(func(n *element.Node) bool { return isText(n) && strings.HasPrefix(words.Fold(n.Value), "are you sure") })
	if asks == nil {
		return nil
	}
	return asks.Closest(func(outer *element.Node) bool { return len(Answers(outer)) > 0 })
}

// Answers returns the controls that say yes to a dialog's question, or repeat the verb that it asks about.
func Answers(dialog *element.Node) []Match {
	_, asked, _ := strings.Cut(words.Fold(dialog.Text()), "want to ")
	verb, _, _ := strings.Cut(asked, " ")
	return withoutWrappers(collect(Match{Node: dialog}, func(n *element.Node) bool {
		said := words.Split(Name(n))
		return isPressable(n) && n.Visible() && len(said) > 0 && (said[0] == "yes" || said[0] == "confirm" || said[0] == strings.TrimRight(verb, "?"))
	}))
}
