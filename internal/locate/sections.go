package locate

import (
	"cmp"
	"slices"

	"sayso/internal/element"
	"sayso/internal/step"
)

// sections finds the parts of the page that have a name, or stand under a title.
func (p *Page) sections(scope Match, target *step.Target) (matches []Match) {
	if len(target.Name) == 0 {
		if hasFieldCalled(scope, target.Noun) { // "Region" and "Group" are also labels
			return nil
		}
		return outermost(collect(scope, func(n *element.Node) bool {
			return n != scope.Node && n.Visible() && (hasRole(n, "region", "group", "tabpanel", "article") || marked(n, "panel", "card", "section", "widget"))
		}), step.Section)
	}
	wanted := p.phrase(target.Name)
	for _, n := range scope.Nodes() {
		if n.Tag == "" || !Shown(n) {
			continue
		}
		if grade := max(wanted.grade(n.AriaLabel), wanted.grade(n.Label)); grade != None && (n.End-n.Index > 2 || n.Tag == "select") && !isPressable(n) {
			matches = append(matches, Match{Node: n, Grade: grade, fit: stated})
		}
		if isTitle(n) {
			if grade := max(wanted.grade(n.Text()), wanted.grade(wordsIn(n))); grade != None {
				matches = append(matches, under(n, grade, stated))
			}
		}
	}
	if !slices.ContainsFunc(matches, func(m Match) bool { return m.Grade == Whole }) {
		matches = append(matches, underText(scope, wanted, target.Role)...)
	}
	if len(matches) == 0 {
		matches = collect(scope, func(n *element.Node) bool {
			return n.Parent != nil && n.Visible() && n.Is(element.Block) && !isPressable(n) && n.ID+n.Class+n.TestID != "" && wanted.coveredBy(marks(n)) &&
				n.AriaLabel == "" && n.Find(func(inner *element.Node) bool { return isTitle(inner) && inner.Contains(cmp.Or(n.Find(isText), n)) }) == nil // a title outranks an id
		})
		for i := range matches {
			matches[i].Grade = Hinted
		}
	}
	return outermost(distinct(matches), step.Section)
}

func hasFieldCalled(scope Match, noun string) bool {
	wanted := phrase{spell(noun)}
	return slices.ContainsFunc(scope.Nodes(), func(n *element.Node) bool { return IsField(n) && wanted.grade(Name(n)) == Whole })
}

func isTitle(n *element.Node) bool {
	return n.Role == "heading" || n.Tag == "legend" || n.Tag == "caption" || n.Tag == "summary"
}

// underText finds the sections whose title is mere text, and the rows that such text names.
func underText(scope Match, wanted phrase, role step.Role) (matches []Match) {
	for _, anchor := range wholeAnchors(scope, wanted) {
		n := anchor.Node
		switch row := repeatedRowOf(n); {
		case n.Role == "columnheader" && role == step.Column:
		case n.Closest(isPressable) != nil && (row == nil || isLinkBar(row.Parent)) && !n.Closest(isPressable).Is(element.Expanded):
		case row != nil:
			matches = append(matches, Match{Node: row, Grade: Whole, fit: suitable})
		default:
			matches = append(matches, under(n, Whole, suitable))
		}
	}
	return matches
}

// under returns what a title heads: from its bar up to the next title of its rank.
func under(title *element.Node, grade Grade, suits fit) Match {
	ends := func(n *element.Node) bool {
		switch {
		case title.Contains(n) || n.Contains(title) || !n.Visible():
			return false
		case title.Role == "heading":
			return n.Role == "heading" && headingLevel(n) <= headingLevel(title)
		}
		return n.Tag == title.Tag && n.Class == title.Class && n.Is(element.Bold) == title.Is(element.Bold) && (n.Class != "" || n.Is(element.Bold) || isTitle(n)) || n.Role == "heading"
	}
	bar := title
	for outer := range title.Ancestors() {
		if isOwnSection(outer) && firstTextIn(outer, title) {
			if title.Role != "heading" || outer.Find(ends) == nil {
				return Match{Node: outer, Grade: grade, fit: suits}
			}
		}
		if outer.Parent == nil || outer.Box.Height > max(2*title.Box.Height, title.Box.Height+50) && outer.Text() != title.Text() || outer.Find(ends) != nil {
			break
		}
		bar = outer
	}
	end := bar.End
	for next := bar.Next(); next != nil && next.Find(ends) == nil && !isPageEdge(next, "footer"); next = next.Next() {
		end = next.End
	}
	if bar.Parent != nil && bar.Parent.Parent != nil && end >= bar.Parent.End-1 && firstTextIn(bar.Parent, title) {
		return Match{Node: bar.Parent, Grade: grade, fit: suits}
	}
	return Match{Node: bar, end: end, Grade: grade, fit: suits}
}

// isOwnSection reports whether the element says that it is one whole part of the page.
func isOwnSection(n *element.Node) bool {
	return hasRole(n, "region", "group", "article", "dialog", "table", "complementary", "listitem") || n.Tag == "details" || isRepeated(n) && isCompound(n) && n.Box.Height > 60
}

func firstTextIn(outer, title *element.Node) bool {
	first := outer.Find(isText)
	return first != nil && (title.Contains(first) || outer.Role == "article" || outer.Role == "listitem" || isRepeated(outer))
}
