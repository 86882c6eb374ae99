package locate

import (
	"strings"

	"sayso/internal/element"
)

func hasListRole(n *element.Node) bool {
	return hasRole(n, "list", "listbox", "tree", "feed", "menu", "tablist")
}

// isList reports whether the element is a list, by its role or because its markup says so.
func isList(n *element.Node) bool {
	if hasRole(n, "list", "listbox", "tree", "feed") {
		return true
	}
	if n.Parent == nil || n.Role != "" || IsControl(n) || !isCalledList(n) {
		return false
	}
	return (len(repeatedChildren(n, true)) > 0 || n.Text() == "") && n.Find(isStatedSet) == nil
}

// isRunOfRows reports whether a person would call the element a list, though it is a table or has no such markup.
func isRunOfRows(n *element.Node) bool {
	if isTable(n) {
		return !isLayoutTable(n)
	}
	rows := repeatedChildren(n, false)
	return len(rows) > 0 && rows[0].Tag != "p" && n.Parent != nil && !inRole(n, "table", "grid", "form") && !isLinkBar(n) && all(rows, isRecord)
}

func isStatedSet(n *element.Node) bool { return isTable(n) || hasListRole(n) }

func isCalledList(n *element.Node) bool {
	return marked(n, "list") && !marked(n, "item") || classed(n, "items")
}

// isLinkBar reports whether a list is for getting about: menus, tabs, filters, pages.
func isLinkBar(n *element.Node) bool {
	if n.Closest(func(outer *element.Node) bool {
		return isChrome(outer) && outer.Role != "complementary" || isSidebar(outer) && !listsRecords(n) || outer.Tag == "footer" || hasRole(outer, "tablist", "toolbar") ||
			outer.Box.Height < 100 && isPager(outer)
	}) != nil {
		return true
	}
	first := n.First()
	if first != nil && first.Next() == nil && n.Role == "listbox" { // its options have a holder of their own
		first = first.First()
	}
	if n.Role == "menu" && first != nil && first.Href != "" {
		return true
	}
	if first == nil || first.Next() == nil || isTable(n) {
		return false
	}
	isOneChoice := first.Find(isPressable) != nil && !isCompound(first) || first.Control != nil && first.Control.Role == "radio"
	return first.Box.Height < 60 && sameLine(first.Box, first.Next().Box) && isOneChoice
}

// listsRecords reports whether a list begins with one thing of several lines, as an inbox beside its messages does.
func listsRecords(list *element.Node) bool {
	first := list.First()
	isLink := func(n *element.Node) bool { return isPressable(n) && hasWords(n.Text()) }
	return first != nil && strings.Count(first.Text(), "\n") > 1 && holdsSeveral(first, isText) && !holdsSeveral(first, isLink) && first.Find(hasListRole) == nil
}

func listItems(list *element.Node) (items []*element.Node) {
	nodes := list.Subtree()
	for i := 1; i < len(nodes); i++ {
		n := nodes[i]
		if n.Tag == "li" || hasRole(n, "listitem", "option", "treeitem", "article", "menuitem", "tab") {
			if Shown(n) && n.Role != "separator" && !isSkeleton(n) {
				items = append(items, n)
			}
			i += n.End - n.Index - 1
		}
	}
	if len(items) == 0 {
		return repeatedChildren(list, true)
	}
	return items
}

// repeatedChildren returns an element's largest group of children that are built alike.
// In what is known to be a list, one child is a group, and so are children of one text each.
func repeatedChildren(n *element.Node, known bool) (largest []*element.Node) {
	var groups map[[2]string][]*element.Node
	for _, child := range n.Children {
		if !isMemberOfSet(child, known) {
			continue
		}
		if groups == nil {
			groups = map[[2]string][]*element.Node{}
		}
		kind := [2]string{child.Tag, firstClass(child)}
		if groups[kind] = append(groups[kind], child); len(groups[kind]) > len(largest) {
			largest = groups[kind]
		}
	}
	switch {
	case len(largest) == 1 && known && isWrapperOfSet(largest[0]):
		return nil
	case len(largest) > 1 && largest[0].Box.Bottom() <= largest[1].Box.Y+1 && isCompound(largest[0]) && headsColumns(largest[0]):
		return largest[1:]
	}
	return largest
}

func isMemberOfSet(n *element.Node, known bool) bool {
	switch {
	case !isApart(n), !Shown(n), isTitle(n), n.Text() == "", saysEmpty(n.Text()) && !isRepeated(n), marked(n, "empty", "header", "placeholder"):
		return false
	case known && n.Tag != "p", n.Role == "article", isCalledItem(n), isClickableCard(n):
		return true
	}
	return isRepeated(n) && (known || isCompound(n) && !isFieldWithLabel(n))
}

// isFieldWithLabel reports whether an element is a part of a form, as opposed to a record that has a field in it.
func isFieldWithLabel(n *element.Node) bool {
	field := n.Find(IsField)
	if field == nil {
		return false
	}
	leadsUp := func(text *element.Node) bool {
		return isText(text) && text.Index < field.Index && text.Box.Right() <= field.Box.X
	}
	return n.Find(isLabelTag) != nil || n.Box.Height > 150 || !holdsSeveral(n, leadsUp)
}

func isWrapperOfSet(n *element.Node) bool {
	return !isCalledItem(n) && n.Find(func(inner *element.Node) bool {
		return isStatedSet(inner) || inner != n && isRepeated(inner) && isCompound(inner)
	}) != nil
}
