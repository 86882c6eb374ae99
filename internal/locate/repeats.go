package locate

import (
	"cmp"
	"slices"
	"strings"

	"sayso/internal/element"
)

// isCompound reports whether the element has at least two things in it: texts, controls or pictures.
// A control that is as wide as a row counts for what it holds.
func isCompound(n *element.Node) bool {
	isOneThing := func(part *element.Node) bool {
		return isPressable(part) && !(part.Is(element.Block) && part.Box.Width > 300)
	}
	return holdsSeveral(n, func(inner *element.Node) bool {
		if inner.Tag == "" {
			return isText(inner) && inner.Closest(isOneThing) == nil
		}
		isLoneIcon := inner.Is(element.Pointer) && inner.Text() == "" && inner.Closest(isOneThing) == nil
		return isOneThing(inner) || takesInput(inner) || inner.Role == "img" || isLoneIcon
	})
}

// isRepeated reports whether the element has a sibling built like it.
func isRepeated(n *element.Node) bool {
	if n.Tag == "" || !n.Is(element.Block|element.Spaced) {
		return false
	}
	for _, step := range []func(*element.Node) *element.Node{(*element.Node).Next, (*element.Node).Previous} {
		for other, tries := step(n), 0; other != nil && tries < 2; other, tries = step(other), tries+1 {
			if alike(n, other) {
				return true
			}
		}
	}
	return false
}

// alike reports whether two elements are built the same way.
func alike(a, b *element.Node) bool {
	low, high := min(a.Box.Height, b.Box.Height), max(a.Box.Height, b.Box.Height)
	areLayout := a.Class != b.Class && high > 300 && high > 4*low // a bar, and the page under it
	if !sameMarkup(a, b) || !b.Visible() || areLayout {
		return false
	}
	first, other := firstPart(a), firstPart(b)
	switch {
	case first == nil || other == nil:
		return first == other
	case sameLine(a.Box, b.Box) && !beginsAsPartOf(a, b) && !beginsAsPartOf(b, a): // columns of a layout
		return false
	}
	return sameMarkup(first, other) || (first.Tag == "") == (other.Tag == "") && len(a.Children) == len(b.Children) && sharesClasses(a, b)
}

// firstPart is an element's first child, past the rule that parts it from the one before.
func firstPart(n *element.Node) *element.Node {
	first := n.First()
	if first != nil && first.Tag == "hr" {
		return first.Next()
	}
	return first
}

func sameMarkup(a, b *element.Node) bool { return a.Tag == b.Tag && firstClass(a) == firstClass(b) }

// beginsAsPartOf reports whether an element's first line is marked up as some line of another is.
func beginsAsPartOf(n, other *element.Node) bool {
	text := n.Find(isText)
	if text == nil {
		return other.Find(isText) == nil
	}
	line := lineOf(text)
	return other.Find(func(part *element.Node) bool { return sameMarkup(part, line) && part.Text() != "" }) != nil
}

// sharesClasses reports whether two elements have classes, and half of the shorter list is in the other.
func sharesClasses(a, b *element.Node) bool {
	mine, theirs := strings.Fields(a.Class), strings.Fields(b.Class)
	shared := 0
	for _, class := range mine {
		shared += count(slices.Contains(theirs, class))
	}
	return shared > 0 && 2*shared >= min(len(mine), len(theirs))
}

func firstClass(n *element.Node) string {
	class, _, _ := strings.Cut(strings.TrimSpace(n.Class), " ")
	return class
}

// isCalledItem reports whether the markup calls the element an item, which it is even when it is the only one.
// The bar at the top of a card is none, though some kits call it so.
func isCalledItem(n *element.Node) bool {
	if !hasWord(lastWord(firstClass(n)), []string{"item", "card", "tile", "entry"}) {
		return false
	}
	isPartOfCard := n.Parent != nil && hasWord(lastWord(firstClass(n.Parent)), []string{"card"}) && strings.HasPrefix(firstClass(n), firstClass(n.Parent)+"-")
	return !isPartOfCard || isRepeated(n)
}

// isClickableCard reports whether the element is a box with several things in it that is clicked or dragged as one.
func isClickableCard(n *element.Node) bool {
	isBox := n.Is(element.Block) && n.Role == "" && n.Box.Height > 40
	return isBox && n.Is(element.Pointer) && isCompound(n) && n.Find(IsField) == nil
}

// isPartOfRow reports whether the element is a cell or a line of something that is itself repeated.
func isPartOfRow(n *element.Node) bool {
	if n.Box.Height > 100 {
		return false
	}
	return hasNeighbourOnLine(n) && n.Parent.Box.Height < 2*n.Box.Height+30 && (isRepeated(n.Parent) || hasRole(n.Parent, "listitem", "row"))
}

// isRecordList reports whether a list only lays out the lines of one record: it is one of several, and its few items are all unlike.
func isRecordList(list *element.Node) bool {
	if list.Role != "list" || list.Box.Height > 250 || len(list.Children) < 2 || len(list.Children) > 12 {
		return false
	}
	var starts []string
	for _, item := range childElements(list) {
		start := cmp.Or(item.First(), item)
		if slices.Contains(starts, start.Tag) {
			return false
		}
		starts = append(starts, start.Tag)
	}
	return len(starts) > 2 && orAbove(list, 2, func(outer *element.Node) bool { return outer.Text() == list.Text() && isRepeated(outer) })
}
