package locate

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"sayso/internal/element"
)

func hasRole(n *element.Node, roles ...string) bool { return slices.Contains(roles, n.Role) }

// inRole reports whether the element has one of the roles, or lies in one that has.
func inRole(n *element.Node, roles ...string) bool {
	return n.Closest(func(outer *element.Node) bool { return hasRole(outer, roles...) }) != nil
}

// orAbove reports whether the element or one of its nearest ancestors passes a test.
func orAbove(n *element.Node, levels int, test func(*element.Node) bool) bool {
	for ; n != nil && levels >= 0; n, levels = n.Parent, levels-1 {
		if test(n) {
			return true
		}
	}
	return false
}

// size is the number of nodes in the element, itself included.
func size(n *element.Node) int { return n.End - n.Index }

// IsField reports whether the element holds a typed or chosen value.
func IsField(n *element.Node) bool {
	return n.Is(element.Editable) || n.Tag == "select" || hasRole(n, "textbox", "searchbox", "spinbutton", "combobox", "slider")
}

func isToggle(n *element.Node) bool {
	return hasRole(n, "checkbox", "radio", "switch", "menuitemcheckbox", "menuitemradio")
}

// isDrawnToggle reports whether the element is a checkbox or switch made of plain elements. What toggles a menu is not.
func isDrawnToggle(n *element.Node) bool {
	isSmall := n.Box.Width <= 40 && n.Box.Height <= 40 && size(n) > 1
	if !n.Is(element.Pointer) && !isSmall || isLabelTag(n) || !marked(n, "checkbox", "switch", "toggle") {
		return false
	}
	if !n.Is(element.Pointer) && (!marked(n, "checkbox") || n.Find(IsControl) == nil || n.Parent.Find(isToggle) != nil) {
		return false
	}
	if orAbove(n, 2, func(outer *element.Node) bool {
		return outer.Previous() != nil && isToggle(outer.Previous()) && !outer.Previous().Visible()
	}) {
		return false // it only draws the real one
	}
	opensSomething := n.Is(element.HasPopup|element.Expanded|element.Collapsed) || marked(n, "dropdown", "menu", "collapse", "sidebar")
	return !opensSomething && n.Find(isToggle) == nil
}

func isPressable(n *element.Node) bool {
	return hasRole(n, "button", "link", "tab", "menuitem", "option", "treeitem")
}

// IsControl reports whether the element is something to click or to fill in.
func IsControl(n *element.Node) bool {
	switch {
	case n.Tag == "":
		return false
	case n.Is(element.Pointer | element.Editable), n.Tag == "select":
		return true
	case n.Role == "":
		return n.Tag == "a" && n.Class != "" && n.FieldName == "" // a link that only a script follows
	}
	return isPressable(n) || takesInput(n)
}

// isDropdown reports whether the element offers a list to choose from.
func isDropdown(n *element.Node) bool {
	switch {
	case n.Tag == "select", hasRole(n, "combobox", "listbox"), n.Is(element.HasPopup), isFaceOfSelect(n):
		return true
	case n.Is(element.Pointer) || n.Role == "button" || n.Is(element.Editable):
		return marked(n, "dropdown", "select", "combobox", "picker", "autocomplete", "multiselect") && !hasRole(n, "option", "menuitem", "link")
	}
	return false
}

// isFaceOfSelect reports whether a button only shows the value of the dropdown that it is the front of.
func isFaceOfSelect(n *element.Node) bool {
	return n.Role == "button" && statesFold(n) && n.Parent != nil && marked(n.Parent, "select")
}

func isSearchBox(n *element.Node) bool {
	switch {
	case !n.Is(element.Editable), n.Role == "combobox" && n.Placeholder == "" && marked(n, "selection"):
		return false
	case n.Role == "searchbox", n.FieldName == "q", inRole(n, "search"):
		return true
	}
	return strings.Contains(strings.ToLower(n.Placeholder+n.AriaLabel+n.Label+n.Title+n.ID+n.Class+n.FieldName), "search")
}

// takesInput reports whether the element is a field or a toggle.
func takesInput(n *element.Node) bool { return IsField(n) || isToggle(n) }

// isSpinner reports whether the element is a sign that something is loading.
func isSpinner(n *element.Node) bool {
	switch text := n.Text(); {
	case n.Role == "progressbar":
		return true
	case len(text) >= 40 || n.Parent == nil || n.Tag == "img":
		return false
	case len(n.Children) == 1 && len(text) >= len("loading") && strings.EqualFold(text[:len("loading")], "loading"):
		return true
	}
	return marked(n, "spinner", "loader", "loading", "skeleton", "throbber")
}

func isPicture(n *element.Node) bool { return n.Role == "img" || n.Tag == "svg" || n.Tag == "i" }

// isPaintedPicture reports whether the element is a picture that a style sheet paints as its background.
func isPaintedPicture(n *element.Node) bool {
	isCalledSo := func(n *element.Node) bool {
		return n != nil && n.Box.Height >= 32 && classed(n, "image", "img", "picture", "photo", "thumbnail") && n.Text() == ""
	}
	return isCalledSo(n) && !isCalledSo(n.Parent) && n.Find(isPicture) == nil
}

// isGlyph reports whether all that an element shows is one sign, such as an arrow.
func isGlyph(n *element.Node) bool {
	sign, width := utf8.DecodeRuneInString(n.Text())
	return size(n) == 2 && width == len(n.Text()) && unicode.IsSymbol(sign)
}

// usable reports whether a person could work the element, through its label or its styling if not directly.
func usable(n *element.Node) bool {
	switch {
	case n.Type == "file", !n.Is(element.Hidden | element.Clipped):
		return true
	case !isStyledAway(n):
		return false
	case n.Type == "range", n.Role == "combobox":
		return true
	}
	next := n.Next()
	return n.Label != "" || (next != nil && next.Visible() && n.Parent.Box.Height < 60)
}

// Shown reports whether a check should call the element visible. A styled checkbox shows through its stand-in,
// and a box with no area through what spills out of it.
func Shown(n *element.Node) bool {
	switch {
	case n.Visible():
		return true
	case isStyledAway(n):
		return usable(n)
	}
	return !n.Is(element.Transparent|element.Clipped) && n.Text() != ""
}

// isStyledAway reports whether a control is of a kind that pages hide inside a drawing of their own.
func isStyledAway(n *element.Node) bool {
	isOfSuchKind := n.Tag == "input" && (isToggle(n) || n.Type == "file" || n.Type == "range") || n.Tag == "button" && isToggle(n)
	onlyTakesFocus := n.Tag == "input" && n.Role == "combobox" && n.Box.Width <= 2 && !n.Is(element.Hidden)
	isDrawn := n.Parent != nil && n.Parent.Visible() || isToggle(n) && orAbove(n, 2, func(label *element.Node) bool { return label.Control == n && label.Visible() })
	return (isOfSuchKind || onlyTakesFocus) && isDrawn
}

// isDrawnSlider reports whether the element is the handle of a slider made of plain elements.
func isDrawnSlider(n *element.Node) bool {
	return n.Role == "" && marked(n, "handle", "thumb") && orAbove(n, 2, func(outer *element.Node) bool { return marked(outer, "slider", "range") })
}

func reachable(n *element.Node) bool { return usable(n) || Shown(n) }

// takesValue reports whether the element goes by a label, as what it shows is its value.
func takesValue(n *element.Node) bool { return takesInput(n) || n.Type == "file" }

// holdsSeveral reports whether at least two things in the element pass a test.
func holdsSeveral(n *element.Node, test func(*element.Node) bool) bool {
	found := 0
	return n.Find(func(inner *element.Node) bool {
		found += count(test(inner))
		return found > 1
	}) != nil
}
