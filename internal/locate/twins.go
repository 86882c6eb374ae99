package locate

import (
	"net/url"
	"strings"

	"sayso/internal/element"
)

// withoutTwins leaves one of several matches between which there is no choice, as they do the same thing.
func withoutTwins(matches []Match) []Match {
	switch {
	case len(matches) < 2:
		return matches
	case all(matches, func(m Match) bool { return sameDestination(m.Node, matches[0].Node) }):
		return matches[:1]
	case len(matches) == 2 && flankContent(matches[0].Node, matches[1].Node):
		return matches[:1]
	}
	return matches
}

// sameDestination reports whether two elements are one, or links to one place.
func sameDestination(a, b *element.Node) bool {
	if a == b {
		return true
	}
	areLinks := leadsSomewhere(a) && leadsSomewhere(b) && a.Handle.Frame == b.Handle.Frame
	return areLinks && (a.Href == b.Href || destination(a) == destination(b))
}

// leadsSomewhere reports whether the element is a link to an address, and not a button in a link's clothes.
func leadsSomewhere(n *element.Node) bool {
	isStub := n.Href == "" || n.Href == "#!" || strings.HasSuffix(n.Href, "#") || strings.HasPrefix(n.Href, "javascript:")
	return n.Tag == "a" && !isStub
}

func destination(link *element.Node) string {
	if base, err := url.Parse(link.Tree.URL); err == nil && link.Closest(isFrame) == nil {
		if address, err := base.Parse(link.Href); err == nil {
			return strings.TrimSuffix(address.String(), "/")
		}
	}
	return link.Href
}

// flankContent reports whether a control is repeated above and below all that it acts on:
// Save around a long form, and a pager or the bulk actions around a table.
func flankContent(top, bottom *element.Node) bool {
	if !IsControl(top) || !looksTheSame(top, bottom) || leadsSomewhere(top) || top.Box.Bottom() > bottom.Box.Y {
		return false
	}
	holder := commonAncestor(top, bottom)
	flank := func(isContent func(*element.Node) bool) bool {
		content := collect(Match{Node: holder}, func(n *element.Node) bool { return n.Visible() && isContent(n) })
		return len(content) > 0 && all(content, func(m Match) bool { return top.End <= m.Node.Index && m.Node.Index < bottom.Index })
	}
	switch form := top.Closest(isFormTag); {
	case form != bottom.Closest(isFormTag):
		return false
	case isTable(holder):
		return isSelectAll(top) && inTableFoot(bottom)
	case top.Closest(isPager) != nil && bottom.Closest(isPager) != nil:
		return flank(func(n *element.Node) bool { return isStatedSet(n) && n.Closest(isPager) == nil && !n.Contains(top) })
	case top.Type == "submit" && flank(takesInput):
		return true
	}
	return barOf(top).Text() == barOf(bottom).Text() && isCompound(barOf(top)) && flank(isTable)
}

// barOf is the few controls that one stands among.
func barOf(n *element.Node) *element.Node {
	for outer := range n.Ancestors() {
		if outer.Box.Height > n.Box.Height+40 || isCompound(n) && !IsControl(n) {
			break
		}
		n = outer
	}
	return n
}

func looksTheSame(a, b *element.Node) bool {
	looks := func(n *element.Node) [5]string {
		return [5]string{n.Tag, n.Type, n.Href, n.Text(), n.AriaLabel + n.Title}
	}
	return looks(a) == looks(b) && a.Is(element.Disabled) == b.Is(element.Disabled)
}

func isFormTag(n *element.Node) bool { return n.Tag == "form" }
