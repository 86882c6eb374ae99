package locate

import (
	"cmp"
	"slices"
	"strings"

	"sayso/internal/element"
)

func isTitle(n *element.Node) bool {
	return n.Role == "heading" || n.Tag == "legend" || n.Tag == "caption" || n.Tag == "summary"
}

// under returns what a title heads: from its bar up to the next title of its rank.
func under(title *element.Node, grade Grade, suits fit) Match {
	m := Match{Node: title, Grade: grade, fit: suits, title: title}
	if line := lineOf(title); strings.HasSuffix(title.Text(), ":") && line.Text() != title.Text() && firstTextIn(line, title) && line.Box.Height < 80 {
		m.Node = line // "Tags: a, b" is all on its line
		return m
	}
	for outer := range title.Ancestors() {
		if isHeadedBy(outer, title) {
			m.Node = outer
			return m
		}
		if outer.Parent == nil || !isTitleBar(outer, title) || nextTitleIn(outer, title) != nil {
			break
		}
		m.Node = outer
	}
	m.end = endAfter(m.Node, title)
	if holder := m.Node.Parent; holder != nil && holder.Parent != nil && m.end >= holder.End-1 && firstTextIn(holder, title) {
		m.Node, m.end = holder, 0
	}
	return m
}

// isHeadedBy reports whether an element is a section of its own, all of which stands under the title.
func isHeadedBy(n, title *element.Node) bool {
	if !isOwnSection(n) || !firstTextIn(n, title) || isTitleTable(n, title) {
		return false
	}
	return title.Role != "heading" || nextTitleIn(n, title) == nil
}

// endAfter returns the index at which what follows a title's bar stops being about it.
func endAfter(bar, title *element.Node) int {
	end := bar.End
	for next := bar.Next(); next != nil && !isPageEdge(next, "footer"); next = next.Next() {
		following := nextTitleIn(next, title)
		switch {
		case following == nil && bar != title && isPeerSection(next, bar, title):
			return end
		case following == nil:
			end = next.End
		case bar != title && next == bar.Next() && firstTextIn(bar.Parent, title) && !firstTextIn(next, following): // a panel's body
			return following.Index
		default:
			return end
		}
	}
	return end
}

func nextTitleIn(part, title *element.Node) *element.Node {
	return part.Find(func(n *element.Node) bool { return endsSection(n, title) })
}

// endsSection reports whether the element is another title, of the same rank or a higher one.
func endsSection(n, title *element.Node) bool {
	switch {
	case n.Role != "heading" && n.Tag != title.Tag, !n.Visible(), title.Contains(n), n.Contains(title):
		return false
	case n.Role == "heading":
		return title.Role != "heading" || headingLevel(n) <= headingLevel(title)
	case title.Role == "heading", inRole(n, "row") && !inRole(title, "row"):
		return false
	}
	isSetApart := n.Class != "" || n.Is(element.Bold) || isTitle(n)
	return isSetApart && withoutState(n.Class) == withoutState(title.Class) && n.Is(element.Bold) == title.Is(element.Bold) && !isHeaderRow(cmp.Or(n.Closest(isRow), n))
}

// isTitleBar reports whether the element holds a title and at most the controls on its line.
func isTitleBar(n, title *element.Node) bool {
	return n.Box.Height <= max(2*title.Box.Height, title.Box.Height+50) || n.Text() == title.Text()
}

// isTitleTable reports whether a table is only there to draw a title.
func isTitleTable(n, title *element.Node) bool { return isTable(n) && n.Text() == title.Text() }

// isOwnSection reports whether the element says that it is one whole part of the page.
func isOwnSection(n *element.Node) bool {
	if hasRole(n, "region", "group", "article", "dialog", "table", "complementary", "listitem") || n.Tag == "details" {
		return true
	}
	return n.Box.Height > 60 && isRepeated(n) && isCompound(n)
}

// firstTextIn reports whether a title begins an element. In a card, a few words such as a date may come before it.
func firstTextIn(outer, title *element.Node) bool {
	first := outer.Find(isText)
	switch {
	case first == nil || title.Contains(first):
		return first != nil
	case first.Index > title.Index || !hasRole(outer, "article", "listitem") && !isRepeated(outer) && !isCalledItem(outer):
		return false
	}
	return first.Closest(isTitle) == nil && len(outer.Tree.Text(first, title))-len(title.Text()) < 80
}

func beginsWithTitle(n *element.Node) bool {
	first := cmp.Or(n.Find(isText), n)
	title := first.Closest(isTitle)
	return title != nil && n.Contains(title)
}

// titleOf returns a container's caption or first heading, or else the title that stands just before it.
func titleOf(n *element.Node) string {
	for _, inner := range n.Subtree()[1:min(60, size(n))] {
		if isTitle(inner) && inner.Tag != "summary" && inner.Text() != "" && !isList(n) {
			return inner.Text()
		}
		if isText(inner) && inner.Closest(IsControl) == nil {
			break
		}
	}
	if isDialog(n) || isMessage(n) {
		return ""
	}
	for _, before := range slices.Backward(n.Tree.Nodes[max(0, n.Index-80):n.Index]) {
		switch {
		case before.Contains(n) && isOneOfCards(before) && cmp.Or(before.Find(isText), n).Index < n.Index:
			return ""
		case before.Contains(n) || !before.Visible():
		case isTitle(before) && before.Tag != "caption" && !isTitleOfCard(before, n):
			return before.Text()
		case isLabelTag(before) && (before.Control == nil || before.Control == n):
			return before.Text()
		case isTable(before), before.Role == "listbox", before.Role == "list" && !isLinkBar(before), isChrome(before):
			return ""
		}
	}
	return ""
}

// isOneOfCards reports whether the element stands side by side with others that are built like it.
func isOneOfCards(n *element.Node) bool {
	return n.Box.Height > 60 && hasNeighbourOnLine(n) && isRepeated(n)
}

// isTitleOfCard reports whether a title belongs to a card or an item that a later element lies outside of.
func isTitleOfCard(title, later *element.Node) bool {
	card := repeatedRowOf(title)
	return card != nil && !card.Contains(later) && isCompound(card) && card.Box.Height > 60
}

// titleOver returns the nearest title that an element stands under, or nil.
func titleOver(n *element.Node) *element.Node {
	for _, title := range slices.Backward(n.Tree.Nodes[max(0, n.Index-2000):n.Index]) {
		if isTitle(title) && title.Text() != "" && !title.Contains(n) && under(title, Whole, stated).holds(n) {
			return title
		}
	}
	return nil
}

// isPeerSection reports whether an element is a section like the short one before it, whatever the rank of its title.
// A row of the layout that holds only a title is no such section.
func isPeerSection(n, short, title *element.Node) bool {
	isWhole := sameLine(n.Box, short.Box) || textWithout(Match{Node: short}, IsControl) != title.Text()
	return isWhole && n.Class != "" && n.Class == short.Class && beginsWithTitle(n)
}

// withoutState is some classes, less those that say that the element is open or current.
func withoutState(classes string) string {
	states := []string{"active", "open", "expanded", "collapsed"}
	if !hasWord(classes, states) {
		return strings.TrimSpace(classes)
	}
	return strings.Join(slices.DeleteFunc(strings.Fields(classes), func(class string) bool { return hasWord(lastWord(class), states) }), " ")
}
