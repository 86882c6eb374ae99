package locate

import (
	"slices"
	"strings"

	"sayso/internal/element"
	"sayso/internal/words"
)

func isSelected(n *element.Node) bool {
	if isToggle(n) {
		return n.Is(element.Checked)
	}
	for outer := n; outer != nil && isNamedBy(outer, n); outer = outer.Parent {
		if outer.Is(element.Selected|element.Checked) || isClassedCurrent(outer) || isTintedApart(outer) {
			return true
		}
	}
	if card := repeatedRowOf(n); card != nil && n.Role == "heading" && firstTextIn(card, n) && classed(card, "selected") {
		return true
	}
	toggle := n.Find(isToggle)
	return toggle != nil && toggle.Is(element.Checked)
}

// isNamedBy reports whether some words are all that an element says, or the title of one tab or step among several.
func isNamedBy(item, text *element.Node) bool {
	if item.Text() == text.Text() {
		return true
	}
	first := item.Find(func(n *element.Node) bool { return isText(n) && !isCount(n.Value) })
	holdsItems := item.Find(func(n *element.Node) bool {
		return n != item && n.Contains(text) && n.Text() != text.Text() && isRepeated(n)
	}) != nil
	isOneItem := item.Box.Height < 120 && !holdsItems && !holdsSeveral(item, IsControl) && !hasListRole(item)
	return isOneItem && first != nil && text.Contains(first)
}

// isClassedCurrent reports whether a class marks the element out from its fellows. One that the selected fellow
// has too, such as a kit's class for how a button looks when it is pressed, does not.
func isClassedCurrent(n *element.Node) bool {
	if !classed(n, "active", "selected", "current") && !(classed(n, "process") && inStepper(n)) {
		return false
	}
	return n.Parent == nil || !slices.ContainsFunc(n.Parent.Children, func(other *element.Node) bool {
		return other.Is(element.Selected) && other.Class == n.Class
	})
}

// isTintedApart reports whether a tab, page or link differs in colour from all its fellows, which are alike.
// That is all that utility classes say of the current one.
func isTintedApart(n *element.Node) bool {
	if !isPressable(n) || n.Parent == nil || len(n.Parent.Children) > 60 || n.Is(element.Disabled) || tintsOf(n) == "" {
		return false
	}
	fellows := slices.DeleteFunc(childElements(n.Parent), func(other *element.Node) bool {
		return other == n || other.Tag != n.Tag || !hasWords(other.Text()) || isCount(other.Text()) != isCount(n.Text())
	})
	isPlain := func(other *element.Node) bool {
		return tintsOf(other) == tintsOf(fellows[0]) && tintsOf(other) != tintsOf(n) && !other.Is(element.Selected|element.Checked)
	}
	return len(fellows) > 1 && all(fellows, isPlain) && !marked(n, redMarks...) && !isDimmer(n, fellows[0]) && !isBarOfActions(n.Parent)
}

// isBarOfActions reports whether some buttons do things, so that the one in colour is only the main one.
func isBarOfActions(bar *element.Node) bool {
	return anyIn(words.Split(bar.Text()), []string{"save", "cancel", "continue", "submit", "apply", "add", "create", "edit", "delete", "export"})
}

// tintsOf is an element's utility classes for its colours.
func tintsOf(n *element.Node) (tints string) {
	for class := range strings.FieldsSeq(n.Class) {
		if kind, _, _ := strings.Cut(class, "-"); kind == "bg" || (kind == "text" || kind == "border") && strings.Count(class, "-") == 2 {
			tints += class + " "
		}
	}
	return tints
}

// isDimmer reports whether an element is only greyer than another, as what cannot be used is.
func isDimmer(n, other *element.Node) bool {
	return !marked(n, "bg") && marked(n, "gray", "muted", "slate", "zinc") && marked(n, "text") && !marked(other, "gray", "muted", "slate", "zinc") ||
		marked(n, "opacity", "disabled")
}

func inStepper(n *element.Node) bool {
	return orAbove(n, 4, func(outer *element.Node) bool {
		return outer.Box.Height < 200 && marked(outer, "step", "steps", "stepper")
	})
}

// currentSteps finds the title of the step that a wizard is at.
func currentSteps(scope Match) (steps []Match) {
	for _, n := range scope.Nodes() {
		if !isText(n) || isCount(n.Text()) || isLigature(n.Parent) {
			continue
		}
		isListedStep := orAbove(n, 2, func(outer *element.Node) bool {
			return outer.Is(element.Selected) && !IsControl(outer) && !isRow(outer)
		})
		if (inStepper(n) || isListedStep && !inFurniture(n) && n.Closest(isPager) == nil) && isSelected(n.Parent) {
			steps = append(steps, Match{Node: n.Parent})
		}
	}
	return steps
}
