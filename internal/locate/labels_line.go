package locate

import (
	"cmp"
	"slices"

	"sayso/internal/element"
)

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
		isSecondField := n != field && n.Is(element.Editable) && n.Visible()
		if between && isText(n) || isSecondField {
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
		case (takesInput(next) || next.Role == "button") && usable(next):
			return nil
		case isCell(next) && isSelectAll(n):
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

// restOfLine is some words together with those that run on after them, links included.
func restOfLine(first *element.Node) Match {
	line := Match{Node: first}
	for next := first.Next(); !isApart(first) && next != nil; next = next.Next() {
		if next.Is(element.Block) || next.Find(takesInput) != nil || next.Role == "button" {
			break
		}
		line.end = next.End
	}
	return line
}

// lineLabel returns the words that lead up to a field past the other controls on its line, or that stand over that line:
// "Subject [contains] [____]", "( ) reassign to [____]".
func lineLabel(field *element.Node) string {
	box, first := boxOf(field), field
	var start, end *element.Node
	for _, n := range slices.Backward(field.Tree.Nodes[max(0, field.Index-labelReach):field.Index]) {
		isWords := isText(n) && n.Closest(func(outer *element.Node) bool { return IsField(outer) || isPressable(outer) }) == nil
		isInput := takesInput(n) && n.Visible() && !n.Contains(field)
		if !isWords && !isInput {
			continue
		}
		if !sameLine(n.Box, box) || isInput && end != nil {
			break
		}
		if isInput {
			first = n
		} else if start, end = n, cmp.Or(end, n); n.Closest(isLabelTag) != nil {
			break
		}
	}
	if end != nil {
		return field.Tree.Text(start, end)
	}
	if _, over := labelBefore(first); first != field && over != nil && isCalledLabel(over) {
		return firstLine(over.Text())
	}
	return ""
}

// rowLabel returns the first cell of the row that a field to type into stands in.
// In a table that only lays out a form, that cell may be the label of another field.
func rowLabel(field *element.Node) string {
	row := field.Closest(isRow)
	if row == nil || !field.Is(element.Editable) || row.Box.Height > 200 {
		return ""
	}
	first := row.Find(func(n *element.Node) bool { return isCell(n) && hasWords(n.Text()) })
	if first == nil || first.End > field.Index {
		return ""
	}
	isOther := func(n *element.Node) bool {
		isOtherLabel := isText(n) && first.End <= n.Index && n.Index < field.Index && n.Closest(IsControl) == nil
		return isOtherLabel || n != field && n.Is(element.Editable) && n.Visible()
	}
	if headerRowOf(row) == nil && row.Find(isOther) != nil {
		return ""
	}
	return first.Text()
}

// wordsAround returns the sentence that a field stands in the middle of: "Show [10] entries".
func wordsAround(field *element.Node) string {
	before, after := field.Previous(), field.Next()
	if before == nil || after == nil || !isText(before) || !isText(after) {
		return ""
	}
	return before.Text() + " " + after.Text()
}

// stackLabel returns the one label over a few fields that are stacked under it, such as an operator and its value.
func stackLabel(field *element.Node) string {
	const mostStacked = 3
	for group := range field.Ancestors() {
		if size(group) > labelReach || hasRole(group, "form", "dialog", "main", "row") {
			break
		}
		isWords := func(n *element.Node) bool { return isText(n) && n.Closest(IsControl) == nil }
		first := group.Find(isWords)
		if first == nil {
			continue
		}
		label, fields := labelAround(first, field), collect(Match{Node: group}, isShownField)
		isOtherWords := func(n *element.Node) bool { return isWords(n) && !label.Contains(n) && n.Index < field.Index }
		if first.Index > field.Index || !isCalledLabel(label) || label.Control != nil || len(fields) > mostStacked || group.Find(isOtherWords) != nil {
			break
		}
		return firstLine(label.Text())
	}
	return ""
}
