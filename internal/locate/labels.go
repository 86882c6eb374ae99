package locate

import (
	"strings"

	"sayso/internal/element"
)

// How far a label that is not tied to its field may stand from it.
const (
	labelReach = 120 // nodes, which leaves room for an editor's toolbar
	labelAbove = 110 // pixels
)

// nearbyLabels returns the text that a person would read as the label of a control that has none tied to it.
func nearbyLabels(n *element.Node) (labels []string) {
	add := func(label *element.Node) {
		if label != nil {
			labels = append(labels, label.Text())
		}
	}
	if cell := n.Closest(isCell); cell != nil && cell.Parent != nil {
		add(headerOver(cell))
		if label := labelCellBefore(n, cell); label != nil {
			title, _, _ := strings.Cut(label.Text(), "\n")
			return append(labels, title, label.Text())
		}
	}
	if isToggle(n) || isDrawnToggle(n) {
		if after := labelAfter(n); after != nil {
			add(after)
			return labels
		}
	}
	inside, before := labelBefore(n)
	add(before)
	add(inside)
	if before == nil && inside == nil && !isToggle(n) {
		if after := labelAfter(n); after != nil && overlaps(after.Box, n.Box) { // a floating label
			add(after)
		}
	}
	return labels
}

// labelCellBefore returns the cell that labels a field in a form laid out as a table: the first of its row,
// if no other text comes between them and the row has no second field to type into.
func labelCellBefore(field, cell *element.Node) *element.Node {
	cells := cellsOf(cell.Parent)
	if len(cells) < 2 || cells[0] == cell || !hasWords(cells[0].Text()) || isToggle(field) {
		return nil
	}
	if len(cells) > 2 && (!hasRole(cells[0], "columnheader", "rowheader") || headerOver(cell) != nil) {
		return nil
	}
	for _, n := range cell.Parent.Subtree() {
		between := cells[0].End <= n.Index && n.Index < field.Index
		if between && isText(n) || n != field && n.Is(element.Editable) && n.Visible() {
			return nil
		}
	}
	return cells[0]
}

// labelAfter returns the text that follows a control on its line.
func labelAfter(n *element.Node) *element.Node {
	box := boxOf(n)
	for _, next := range n.Tree.Nodes[n.End:min(n.End+12, len(n.Tree.Nodes))] {
		switch {
		case next.Tag != "" && (IsField(next) || isToggle(next) || next.Role == "button") && usable(next):
			return nil
		case isText(next):
			if label := labelAround(next, n); sameLine(box, next.Box) && !labelsAnother(label, n) {
				return label
			}
			return nil
		}
	}
	return nil
}

// labelBefore returns the text that precedes a control, left of it or above, and any that is drawn inside its frame.
func labelBefore(n *element.Node) (inside, before *element.Node) {
	box, widget := boxOf(n), widgetAround(n)
	for i := n.Index - 1; i >= max(0, n.Index-labelReach); i-- {
		previous := n.Tree.Nodes[i]
		switch {
		case previous.Contains(n):
		case widget.Contains(previous):
			if isText(previous) {
				inside = labelAround(previous, n)
			}
		case previous.Tag != "" && (IsField(previous) || isToggle(previous)) && previous.Visible() && !inToolbar(previous):
			return inside, nil
		case !isText(previous) || inToolbar(previous):
		case previous.Closest(func(outer *element.Node) bool { return isPressable(outer) && !outer.Contains(n) }) != nil:
		default:
			label := labelAround(previous, n)
			above := previous.Box.Bottom() <= box.Y+8 && box.Y-previous.Box.Bottom() < labelAbove && previous.Box.X < widget.Box.Right()
			if labelsAnother(label, n) || !(sameLine(box, previous.Box) || above && !isToggle(n)) || len(label.Text()) > 120 {
				return inside, nil
			}
			if label.Role == "heading" && (n.Placeholder != "" || n.AriaLabel != "") && n.Is(element.Editable) && n.Tag == "input" {
				return inside, nil
			}
			return inside, label
		}
	}
	return inside, nil
}

// widgetAround returns what looks like one field: a scripted dropdown draws a frame around a tiny input.
func widgetAround(n *element.Node) *element.Node {
	widget := n
	if n.Role != "combobox" && n.Box.Width > 60 || isToggle(n) {
		return widget
	}
	for outer := range n.Ancestors() {
		if outer.Box.Height > n.Box.Height+30 || outer.End-outer.Index > 40 || outer.Find(isLabelTag) != nil || isCell(outer) {
			break
		}
		if n.Tag == "input" && (outer.Is(element.Pointer) || marked(outer, "control", "container", "select", "selection", "selector", "dropdown", "wrapper", "root")) {
			widget = outer
		}
	}
	return widget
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
	return label.Control != nil && label.Control != control && (label.Control.Visible() || isToggle(label.Control))
}

func isLabelTag(n *element.Node) bool { return n.Tag == "label" }

func isText(n *element.Node) bool { return n.Tag == "" && n.Visible() && hasWords(n.Value) }

func inToolbar(n *element.Node) bool {
	for range 6 {
		if n == nil {
			break
		}
		if n.Role == "toolbar" || marked(n, "toolbar") {
			return true
		}
		n = n.Parent
	}
	return false
}

// boxOf is where an element shows. A control that is styled away shows where its parent does.
func boxOf(n *element.Node) element.Box {
	if n.Is(element.Hidden|element.Clipped) && n.Parent != nil {
		return n.Parent.Box
	}
	return n.Box
}

func sameLine(a, b element.Box) bool {
	return min(a.Bottom(), b.Bottom())-max(a.Y, b.Y) >= min(a.Height, b.Height)/2
}

func sameColumn(a, b element.Box) bool { return min(a.Right(), b.Right()) > max(a.X, b.X) }

func overlaps(a, b element.Box) bool { return sameLine(a, b) && sameColumn(a, b) }
