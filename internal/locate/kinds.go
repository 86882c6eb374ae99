package locate

import (
	"slices"
	"strings"

	"sayso/internal/element"
)

func hasRole(n *element.Node, roles ...string) bool { return slices.Contains(roles, n.Role) }

// IsField reports whether the element holds a typed or chosen value.
func IsField(n *element.Node) bool {
	return n.Is(element.Editable) || n.Tag == "select" || hasRole(n, "textbox", "searchbox", "spinbutton", "combobox", "slider")
}

func isToggle(n *element.Node) bool {
	return hasRole(n, "checkbox", "radio", "switch", "menuitemcheckbox", "menuitemradio")
}

// isDrawnToggle reports whether the element is a checkbox or switch made of plain elements.
func isDrawnToggle(n *element.Node) bool {
	return n.Is(element.Pointer) && n.Tag != "label" && marked(n, "checkbox", "switch", "toggle") && n.Find(isToggle) == nil
}

func isPressable(n *element.Node) bool {
	return hasRole(n, "button", "link", "tab", "menuitem", "option", "treeitem")
}

// IsControl reports whether the element is something to click or to fill in.
func IsControl(n *element.Node) bool {
	return n.Tag != "" && (isPressable(n) || isToggle(n) || IsField(n) || n.Is(element.Pointer))
}

// isDropdown reports whether the element offers a list to choose from.
func isDropdown(n *element.Node) bool {
	switch {
	case n.Tag == "select", hasRole(n, "combobox", "listbox"), n.Is(element.HasPopup):
		return true
	case n.Is(element.Pointer) || n.Role == "button" || n.Is(element.Editable):
		return marked(n, "dropdown", "select", "combobox", "picker", "autocomplete", "multiselect") && !hasRole(n, "option", "menuitem", "link")
	}
	return false
}

func isSearchBox(n *element.Node) bool {
	if !n.Is(element.Editable) {
		return false
	}
	said := strings.ToLower(n.Placeholder + n.AriaLabel + n.Label + n.Title + n.ID + n.Class + n.FieldName)
	return n.Role == "searchbox" || n.FieldName == "q" || strings.Contains(said, "search") ||
		n.Closest(func(outer *element.Node) bool { return outer.Role == "search" }) != nil
}

func isDialog(n *element.Node) bool {
	if n.Is(element.Transparent|element.Clipped) || n.Parent == nil {
		return false
	}
	switch floats := n.Is(element.Floating) || n.Parent.Is(element.Fixed); {
	case hasRole(n, "dialog", "alertdialog"):
		return n.Text() != ""
	case !floats || n.Text() == "":
		return false
	case marked(n, "modal", "dialog", "popup", "drawer", "lightbox", "offcanvas", "overlay"):
		return n.Find(IsControl) != nil
	}
	return marked(n, "popover", "popconfirm", "popper") && n.Find(isWordedButton) != nil && n.Find(isChoiceList) == nil
}

func isWordedButton(n *element.Node) bool { return n.Role == "button" && hasWords(n.Text()) }

func isChoiceList(n *element.Node) bool { return hasRole(n, "menu", "listbox", "grid", "table") }

func isMessage(n *element.Node) bool {
	if hasRole(n, "alert", "status", "alertdialog") {
		return n.Text() != ""
	}
	// The label of a field in error is styled as the message is.
	return n.Parent != nil && marked(n, messageMarks...) && !IsControl(n) && hasWords(n.Text()) && n.Find(takesInput) == nil && !isLabelOfField(n)
}

// takesInput reports whether the element is a field or a toggle, around which "success" is a style and not a message.
func takesInput(n *element.Node) bool { return IsField(n) || isToggle(n) }

// isLabelOfField reports whether the element is the words that name a field.
func isLabelOfField(n *element.Node) bool {
	label := n.Closest(isLabelTag)
	return label != nil && label.Text() == n.Text() && (label.Control == nil || label.Index < label.Control.Index)
}

var messageMarks = []string{
	"alert", "toast", "snackbar", "notification", "notice", "message", "messages", "msg", "flash", "banner", "callout",
	"error", "errors", "errorlist", "errornote", "messagelist", "warning", "success", "feedback", "consent",
}

func isSpinner(n *element.Node) bool {
	return n.Role == "progressbar" || marked(n, "spinner", "loader", "loading", "skeleton", "throbber") && n.Parent != nil && n.Tag != "img" && len(n.Text()) < 40 ||
		len(n.Children) == 1 && strings.HasPrefix(strings.ToLower(n.Text()), "loading") && len(n.Text()) < 40
}

// isChrome reports whether the element is the site's furniture, as opposed to the page's content.
func isChrome(n *element.Node) bool {
	return hasRole(n, "navigation", "banner", "contentinfo", "complementary", "menubar") || isPageEdge(n, "header") || isPageEdge(n, "footer")
}

// isPageEdge reports whether the element is the page's own header or footer, not that of an article or dialog.
func isPageEdge(n *element.Node, edge string) bool {
	if n.Tag != edge && n.ID != edge {
		return false
	}
	return n.Parent == nil || n.Parent.Closest(func(outer *element.Node) bool {
		return hasRole(outer, "main", "article", "region", "dialog", "listitem", "form")
	}) == nil
}

func headingLevel(n *element.Node) int {
	if len(n.Tag) == 2 && n.Tag[0] == 'h' && n.Role == "heading" {
		return int(n.Tag[1] - '0')
	}
	return 2
}

// usable reports whether a person could work the element, through its label or its styling if not directly.
func usable(n *element.Node) bool {
	switch {
	case n.Type == "file":
		return true
	case !n.Is(element.Hidden | element.Clipped):
		return true
	case n.Tag != "input" || !isToggle(n) || n.Parent == nil || !n.Parent.Visible():
		return false
	}
	next := n.Next()
	return n.Label != "" || (next != nil && next.Visible() && n.Parent.Box.Height < 60)
}

// Shown reports whether a check should call the element visible. A styled checkbox shows through its stand-in.
func Shown(n *element.Node) bool {
	if n.Visible() {
		return true
	}
	return n.Tag == "input" && (isToggle(n) || n.Type == "file") && usable(n) && n.Parent.Visible() ||
		n.Is(element.Hidden) && !n.Is(element.Transparent|element.Clipped) && n.Text() != ""
}
