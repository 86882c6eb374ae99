package locate

import (
	"math"
	"slices"
	"strings"

	"sayso/internal/element"
)

// How far a label that is not tied to its field may stand from it.
const (
	labelReach = 120 // nodes, which leaves room for an editor's toolbar
	labelAbove = 110 // pixels
)

// nearbyLabels returns the text that a person would read as the label of a control that has none tied to it,
// the likeliest first. A label with help text under it also goes by its first line.
func nearbyLabels(n *element.Node) (labels []string) {
	add := func(nodes ...*element.Node) {
		for _, label := range nodes {
			if label != nil {
				labels = append(labels, firstLine(label.Text()), label.Text())
			}
		}
	}
	if cell := n.Closest(isCell); cell != nil && cell.Parent != nil {
		add(headerOver(cell))
		if label := labelCellBefore(n, cell); label != nil {
			add(label)
			return labels
		}
	}
	title, after := groupTitle(n), labelAfter(n)
	if after != nil && (isToggle(n) || isDrawnToggle(n)) {
		labels = append(labels, firstLine(restOfLine(after).Text()))
		add(after, title)
		return labels
	}
	inside, before := labelBefore(n)
	add(title, before, inside)
	switch {
	case title != nil || before != nil || inside != nil || isToggle(n):
	case after != nil && overlaps(after.Box, n.Box): // a floating label
		add(after)
	default:
		add(labelOver(n))
	}
	return labels
}

// groupTitle returns the words that begin the part of a form that holds this control and no other.
// Help text, a prefix such as "https://" and chosen tags may all come between them.
func groupTitle(n *element.Node) (title *element.Node) {
	widget := widgetAround(n)
	for group := range widget.Ancestors() {
		isWholePart := group.Parent == nil || hasRole(group, "form", "dialog", "main", "row", "list", "toolbar")
		if isWholePart || size(group) > labelReach || group.Box.Height > widget.Box.Height+2*labelAbove || holdsAnother(group, widget) {
			break
		}
		first := group.Find(isText)
		if first == nil || first.Index > widget.Index || first.Closest(isPressable) != nil || inToolbar(first) {
			continue
		}
		label := labelAround(first, n)
		isClose := group.Box.Height < widget.Box.Height+labelAbove && linesBetween(first, widget) <= 2
		switch {
		case labelsAnother(label, n):
			return title
		case isCalledLabel(label):
			return label
		case title == nil && !namesItself(n) && mayLabel(label, n) && isClose:
			title = label
		}
	}
	return title
}

// holdsAnother reports whether a part of the page has a field or toggle on show, outside the given one.
func holdsAnother(group, field *element.Node) bool {
	return group.Find(func(n *element.Node) bool {
		return takesInput(n) && Shown(n) && !field.Contains(n) && !n.Contains(field)
	}) != nil
}

func isCalledLabel(n *element.Node) bool {
	return isLabelTag(n) || n.Tag == "dt" || n.Tag != "" && classed(n, "label")
}

// mayLabel rules out long prose, and the heading over a field that says for itself what it is.
func mayLabel(label, control *element.Node) bool {
	onlyHeads := label.Role == "heading" && control.Tag == "input" && namesItself(control)
	return !onlyHeads && len(firstLine(label.Text())) <= 120 && !spansControls(label)
}

func namesItself(n *element.Node) bool {
	return n.Is(element.Editable) && n.Placeholder+n.AriaLabel != ""
}

// linesBetween counts the lines of text from a node up to a later one.
func linesBetween(first, control *element.Node) int {
	last := control.Index - 1
	for last > first.Index && first.Tree.Nodes[last].Contains(control) {
		last--
	}
	lines := strings.FieldsFunc(first.Tree.Text(first, first.Tree.Nodes[last]), func(r rune) bool { return r == '\n' })
	return len(slices.DeleteFunc(lines, func(line string) bool { return !hasWords(line) }))
}

// labelOver returns the text that stands right over a field, where a form has a row of labels and then a row of fields.
func labelOver(n *element.Node) *element.Node {
	for _, text := range slices.Backward(n.Tree.Nodes[max(0, n.Index-labelReach):n.Index]) {
		if takesInput(text) && text.Visible() && sameColumn(text.Box, n.Box) {
			break
		}
		gap, indent := n.Box.Y-text.Box.Bottom(), math.Abs(n.Box.X-text.Box.X)
		isRightOver := -4 < gap && gap < 24 && indent < 16
		if isRightOver && isText(text) && text.Closest(IsControl) == nil {
			if label := labelAround(text, n); !labelsAnother(label, n) && mayLabel(label, n) {
				return label
			}
		}
	}
	return nil
}

// labelBefore returns the text that precedes a control, left of it or above, and any that is drawn inside its frame.
func labelBefore(n *element.Node) (inside, before *element.Node) {
	widget := widgetAround(n)
	inOtherControl := func(outer *element.Node) bool {
		isScriptedLink := outer.Tag == "a" && IsControl(outer)
		return (isPressable(outer) || isScriptedLink || IsField(outer)) && !outer.Contains(n)
	}
	for _, previous := range slices.Backward(n.Tree.Nodes[max(0, n.Index-labelReach):n.Index]) {
		switch {
		case previous.Contains(n):
		case widget.Contains(previous):
			if isText(previous) {
				inside = labelAround(previous, n)
			}
		case takesInput(previous) && previous.Visible() && !inToolbar(previous):
			return inside, nil
		case !isText(previous), isLineNumber(previous), inToolbar(previous), previous.Closest(inOtherControl) != nil:
		default:
			if label := labelAround(previous, n); leadsUpTo(previous, n, widget) && mayLabel(label, n) && !labelsAnother(label, n) {
				before = label
			}
			return inside, before
		}
	}
	return inside, nil
}

// isLineNumber reports whether some text is a number in the margin of an editor.
func isLineNumber(text *element.Node) bool { return text.Is(element.AriaHidden) && isCount(text.Value) }

// leadsUpTo reports whether text stands where a control's label would: on its line, or for a field, over it.
func leadsUpTo(text, control, widget *element.Node) bool {
	box := boxOf(control)
	gap := box.Y - text.Box.Bottom()
	isOver := -8 <= gap && gap < labelAbove && text.Box.X < widget.Box.Right()
	return sameLine(box, text.Box) || isOver && !isToggle(control)
}

// labelAround widens a piece of text to the whole label that it is part of.
func labelAround(text, control *element.Node) *element.Node {
	label := text
	for outer := range text.Ancestors() {
		if outer.Contains(control) || label.Is(element.Block) || isLabelTag(label) {
			break
		}
		label = outer
	}
	if tag := label.Closest(isLabelTag); tag != nil && !tag.Contains(control) {
		return tag
	}
	return label
}

// labelsAnother reports whether a label is tied to some other control that is on show.
func labelsAnother(label, control *element.Node) bool {
	tied := label.Control
	return tied != nil && tied != control && (tied.Visible() || isToggle(tied))
}

func isLabelTag(n *element.Node) bool { return n.Tag == "label" }

func isText(n *element.Node) bool { return n.Tag == "" && n.Visible() && hasWords(n.Value) }

func inToolbar(n *element.Node) bool { return orAbove(n, 5, isToolbar) }

// labelsToggle reports whether some words are the label of a checkbox or a radio button outside any row.
func labelsToggle(n *element.Node) bool {
	label := n.Closest(isLabelTag)
	return label != nil && label.Control != nil && isToggle(label.Control) && !inRole(n, "row", "listitem")
}

// hasOwnLabel reports whether a field has a label tied to it that names it, and is not a sentence of advice.
func hasOwnLabel(n *element.Node) bool {
	return n.Label != "" && (!IsField(n) || !isProseOrNothing(n.Label))
}

// isProseOrNothing reports whether a would-be label is blank, or is a sentence of advice.
func isProseOrNothing(label string) bool {
	return !hasWords(label) || strings.HasSuffix(label, ".") && strings.Count(label, " ") >= 4 || strings.Count(label, " ") >= 7
}

// drawsToggle reports whether an element is a part of the label of a checkbox or a radio button, with all its words.
func drawsToggle(n *element.Node) bool {
	label := n.Closest(isLabelTag)
	return label != nil && label.Control != nil && isToggle(label.Control) && usable(label.Control) && label.Text() == n.Text() && n.Text() != ""
}
