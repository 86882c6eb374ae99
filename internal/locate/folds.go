package locate

import "sayso/internal/element"

// Unfolder returns what to click to fold or unfold an element. A tree's item often has an arrow for that,
// as a click on its words only selects it, and a card has a button in its title bar.
func Unfolder(n *element.Node) *element.Node {
	item := n.Closest(func(outer *element.Node) bool { return hasRole(outer, "treeitem", "row") })
	switch {
	case n.Is(element.Expanded|element.Collapsed) && n != item:
		return n
	case item != nil:
		return arrowOf(item, n)
	case !IsControl(n) && n.Find(isText) != nil:
		return titleBarControl(n)
	}
	return n
}

func arrowOf(item, otherwise *element.Node) *element.Node {
	for _, inner := range item.Subtree()[1:] {
		if hasRole(inner, "group", "treeitem") {
			break
		}
		if isFoldArrow(inner) {
			return inner
		}
	}
	return otherwise
}

// titleBarControl returns the control that folds a panel, or else its title: its middle may be any control.
func titleBarControl(panel *element.Node) *element.Node {
	title := panel.Find(isText)
	control := panel.Find(func(n *element.Node) bool {
		inTitleBar := n.Tag != "" && n.Visible() && sameLine(n.Box, title.Box)
		if !inTitleBar || IsField(n) || n.Is(element.HasPopup) {
			return false
		}
		return n.Is(element.Expanded|element.Collapsed) || isFoldArrow(n) || IsControl(n) && saysFold(n)
	})
	if control != nil {
		return control
	}
	return title.Parent
}

func saysFold(n *element.Node) bool {
	said := splitIdentifier(Name(n) + " " + n.Class)
	return covers(said, "collapse") || covers(said, "expand")
}

func isFoldArrow(n *element.Node) bool {
	isIcon, hasOtherUse := n.Tag != "" && n.Visible() && !hasWords(n.Text()), isToggle(n) || n.Is(element.HasPopup)
	return isIcon && !hasOtherUse && marked(n, "switcher", "expand", "expander", "toggler", "twisty", "twistie", "caret", "chevron", "arrow")
}
