package locate

import (
	"iter"
	"slices"
	"strings"

	"sayso/internal/element"
	"sayso/internal/words"
)

// widgetAround returns what looks like one field: a script often draws a frame around an input, with the choices in it.
func widgetAround(n *element.Node) *element.Node {
	if n.Tag != "input" || isToggle(n) {
		return n
	}
	widget, isPartOfOne := n, n.Role == "combobox" || n.Box.Width <= 60
	isOnlyCursor := n.Role == "combobox" && n.Box.Width <= 20
	for outer := range n.Ancestors() {
		if outer.Box.Height > n.Box.Height+60 || size(outer) > 60 || isCell(outer) || holdsAnother(outer, n) {
			break
		}
		switch {
		case hasRole(outer, "combobox", "listbox"):
			widget = outer
		case outer.Find(isLabelTag) != nil: // it has the label too, and only its role could make it the field
		case showsChoices(outer):
			widget = outer
		case isPartOfOne && outer.Box.Height <= n.Box.Height+30 && (isCalledFrame(outer) || isOnlyCursor && widget.Text() == ""):
			widget = outer
		}
	}
	return widget
}

func isCalledFrame(n *element.Node) bool {
	return n.Is(element.Pointer) || marked(n, "control", "container", "select", "selection", "selector", "dropdown", "wrapper", "root")
}

// partToPress returns the dropdown around an input that only keeps its value, and takes no clicks.
func partToPress(n *element.Node) *element.Node {
	if widget := widgetAround(n); widget.Role == "combobox" && (n.Is(element.Transparent) || widget.Is(element.Pointer)) {
		return widget
	}
	if n.Tag == "img" && n.Is(element.Transparent) && n.Parent.Visible() && linesUp(n.Box, n.Parent.Box) { // initials stand in for it
		return n.Parent
	}
	return n
}

// frameAround returns a field with what is drawn in and on its box: its icons, its choices, its button to clear it.
func frameAround(field *element.Node) *element.Node {
	frame := widgetAround(field)
	for outer := range frame.Ancestors() {
		if outer.Box.Height > frame.Box.Height+16 || outer.Box.Width > field.Box.Width+200 || holdsAnother(outer, frame) {
			break
		}
		frame = outer
	}
	return frame
}

// valueOf is what a field holds, or else the choices that are drawn in its frame.
func valueOf(field *element.Node) string {
	if field.Tag == "select" || field.Value != "" {
		return field.Value
	}
	widget := widgetAround(field)
	if field.Is(element.Editable) && field.Role != "combobox" && !showsChoices(widget) {
		return ""
	}
	return textWithout(Match{Node: widget}, func(n *element.Node) bool {
		isList := n.Is(element.Floating) && (hasRole(n, "menu", "listbox", "tooltip") || marked(n, "menu"))
		return isList || isLabelTag(n) || n.Tag == "legend" || isLigature(n)
	})
}

// showsChoices reports whether a frame draws what has been chosen, as one value or as tags.
func showsChoices(frame *element.Node) bool {
	isTag := func(n *element.Node) bool {
		return marked(n, "chip", "tag", "token", "badge") && hasWords(n.Text()) && n.Find(isCloser) != nil
	}
	return isDropdown(frame) || marked(frame, "chips", "tags", "tokens", "multiselect") || slices.ContainsFunc(frame.Children, isTag)
}

// showsPlaceholder reports whether a dropdown has nothing chosen, and shows "Choose one" or the like.
func showsPlaceholder(n *element.Node) bool {
	if n.Tag == "select" {
		return slices.ContainsFunc(n.Options, func(o element.Option) bool { return o.Selected && o.Value == "" })
	}
	text := widgetAround(n).Find(func(inner *element.Node) bool { return isText(inner) && inner.Closest(isLabelTag) == nil })
	if text == nil || n.Value != "" || !IsField(n) && !isDropdown(n) {
		return false
	}
	said := slices.DeleteFunc(words.Split(text.Value), func(word string) bool { return word == "please" })
	if len(said) > 0 && (said[0] == "select" || said[0] == "choose") && (len(said) == 1 || slices.Contains([]string{"a", "an", "one"}, said[1])) {
		return true
	}
	return orAbove(text.Parent, 1, func(outer *element.Node) bool {
		return classed(outer, "placeholder") && !marked(outer, "selected") || slices.Contains(strings.Fields(outer.Class), "default") && marked(outer, "text")
	})
}

// fieldGroup yields a field and the few elements around it that hold no other, as those often carry its state.
func fieldGroup(field *element.Node) iter.Seq[*element.Node] {
	return func(yield func(*element.Node) bool) {
		for outer, levels := field, 0; outer != nil && levels < 7; outer, levels = outer.Parent, levels+1 {
			if outer.Role == "form" || outer.Box.Height > field.Box.Height+labelAbove || holdsAnother(outer, field) || !yield(outer) {
				return
			}
		}
	}
}

// isGroupClassed reports whether a field, or the part of the form that holds it, has a class for one of the states.
func isGroupClassed(field *element.Node, states ...string) bool {
	if !takesValue(field) && !isDropdown(field) {
		return classed(field, states...)
	}
	for outer := range fieldGroup(field) {
		if classed(outer, states...) {
			return true
		}
	}
	return false
}
