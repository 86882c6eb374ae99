package locate

import (
	"slices"
	"strings"

	"sayso/internal/element"
	"sayso/internal/step"
	"sayso/internal/words"
)

// opposites pairs each state with the one that is its absence.
var opposites = map[step.State]step.State{
	step.Enabled: step.Disabled, step.Unchecked: step.Checked, step.Collapsed: step.Expanded,
}

// InState reports whether an element is in a state.
func InState(n *element.Node, state step.State) bool {
	if opposite, ok := opposites[state]; ok {
		return CanBe(n, state) && !InState(n, opposite)
	}
	switch state {
	case step.Disabled:
		return n.Is(element.Disabled) || n.Tag != "input" && classed(n, "disabled") || n.Parent != nil && n.Parent.Tag == "li" && classed(n.Parent, "disabled")
	case step.Checked:
		if toggle := n.Find(isToggle); toggle != nil {
			return toggle.Is(element.Checked)
		}
		return n.Is(element.Checked|element.Selected) || classed(n, "checked", "on", "active", "selected", "completed", "done")
	case step.Selected:
		return isSelected(n)
	case step.Focused:
		return n.Is(element.Focused) || IsField(n) && holdsFocus(n)
	case step.Empty:
		if isTable(n) {
			return len(dataRows(n)) == 0
		}
		return words.Tidy(Content(Match{Node: n})) == ""
	case step.Expanded:
		holder := n.Find(func(inner *element.Node) bool { return inner.Is(element.Expanded | element.Collapsed) })
		return holder != nil && holder.Is(element.Expanded) || holder == nil && (isDialog(n) || hasRole(n, "menu", "listbox") || classed(n, "open", "expanded", "show"))
	case step.Editable:
		return IsField(n) && !n.Is(element.ReadOnly|element.Disabled)
	case step.ReadOnly:
		return n.Is(element.ReadOnly) || !IsField(n) && !isToggle(n)
	case step.Required:
		return n.Is(element.Required) || isStarred(n)
	case step.Invalid:
		return n.Is(element.Invalid) || classed(n, "invalid", "error")
	case step.InView:
		view := n.Tree.Viewport
		return n.Box.Bottom() > 0 && n.Box.Y < view.Height && n.Box.Right() > 0 && n.Box.X < view.Width && n.Closest(func(outer *element.Node) bool {
			return outer.Is(element.Scrolls) && !overlaps(outer.Box, n.Box)
		}) == nil
	case step.Struck:
		return n.Find(func(inner *element.Node) bool { return isText(inner) && inner.Is(element.Struck) }) != nil
	}
	return false
}

// CanBe reports whether a state, or its absence, says anything about an element. Text is neither ticked nor unticked.
func CanBe(n *element.Node, state step.State) bool {
	switch state {
	case step.Checked, step.Unchecked:
		return n.Find(isToggle) != nil || isDrawnToggle(n) || hasRole(n, "button", "option")
	case step.Enabled, step.Disabled:
		return IsControl(n) || n.Is(element.Disabled) || n.Tag == "a" || n.Tag == "fieldset" || classed(n, "disabled") || n.Parent != nil && classed(n.Parent, "disabled")
	case step.Expanded, step.Collapsed:
		return isDialog(n) || hasRole(n, "menu", "listbox") || isDropdown(n) || n.Find(func(inner *element.Node) bool { return inner.Is(element.Expanded | element.Collapsed) }) != nil
	}
	return true
}

func isSelected(n *element.Node) bool {
	if isToggle(n) {
		return n.Is(element.Checked)
	}
	for outer := n; outer != nil && outer.Text() == n.Text(); outer = outer.Parent {
		if outer.Is(element.Selected|element.Checked) || classed(outer, "active", "selected", "current") {
			return true
		}
	}
	toggle := n.Find(isToggle)
	return toggle != nil && toggle.Is(element.Checked)
}

// classed reports whether a class names one of the states, as "active", "is-active" and "tab--active" do.
func classed(n *element.Node, states ...string) bool {
	for class := range strings.FieldsSeq(n.Class) {
		parts := splitIdentifier(class)
		if len(parts) > 0 && !strings.Contains(class, ":") && slices.Contains(states, parts[len(parts)-1]) && !slices.Contains(parts, "not") {
			return true
		}
	}
	return false
}

// isStarred reports whether a field's label has the star that forms put on what must be filled in.
func isStarred(n *element.Node) bool {
	list := names(n)
	return takesValue(n) && len(list) > 0 && (strings.HasPrefix(list[0].text, "*") || strings.HasSuffix(strings.TrimRight(list[0].text, ": "), "*"))
}
