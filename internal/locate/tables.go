package locate

import (
	"cmp"
	"iter"
	"slices"

	"sayso/internal/element"
)

func isTable(n *element.Node) bool { return hasRole(n, "table", "grid", "treegrid") }

func isCell(n *element.Node) bool { return hasRole(n, "cell", "gridcell", "columnheader", "rowheader") }

func cellsOf(row *element.Node) []*element.Node { return slices.Collect(eachCell(row)) }

func eachCell(row *element.Node) iter.Seq[*element.Node] {
	return func(yield func(*element.Node) bool) {
		for nodes := row.Subtree()[1:]; len(nodes) > 0; {
			switch n := nodes[0]; {
			case !isCell(n):
				nodes = nodes[1:]
			case yield(n):
				nodes = nodes[size(n):]
			default:
				return
			}
		}
	}
}

func cellCount(row *element.Node) (cells int) {
	for range eachCell(row) {
		cells++
	}
	return cells
}

func isRow(n *element.Node) bool { return n.Role == "row" }

// isHeaderRow reports whether a row names the columns: by its tags, or as the first row, by its looks.
func isHeaderRow(row *element.Node) bool {
	if !isRow(row) {
		return false
	}
	if row.Parent.Tag == "thead" {
		return true
	}
	if row.Parent.Tag == "tfoot" && slices.ContainsFunc(cellsOf(row), func(cell *element.Node) bool { return isFigure(cell.Text()) }) {
		return false // it has the sums
	}
	headers, plain := 0, 0
	for cell := range eachCell(row) {
		if cell.Role == "columnheader" {
			headers++
		} else if cell.Text() != "" || cell.Find(IsField) != nil {
			plain++
		}
	}
	if headers > 0 {
		return plain == 0 && !labelsEmptyValue(row, headers)
	}
	return plain > 1 && row.Parent.First() == row && row.Parent.Previous() == nil && looksLikeHeader(row)
}

// labelsEmptyValue reports whether a row is one of several that each have a label and a value, and its value is blank.
func labelsEmptyValue(row *element.Node, headers int) bool {
	isPair := func(other *element.Node) bool {
		if other == nil {
			return false
		}
		cells := cellsOf(other)
		return len(cells) > 1 && cells[0].Role == "columnheader" && cells[1].Role == "cell"
	}
	return headers == 1 && isPair(row) && (isPair(row.Next()) || isPair(row.Previous()))
}

// looksLikeHeader reports whether a row is styled as a header, and the one under it is not.
func looksLikeHeader(row *element.Node) bool {
	hasStyle := func(n *element.Node) bool {
		return marked(n, "head", "header", "heading", "headers") || n.Find(func(text *element.Node) bool { return isText(text) && !text.Is(element.Bold) }) == nil
	}
	next := row.Next()
	return hasStyle(row) && row.Find(IsField) == nil && next != nil && !hasStyle(next)
}

// isLayoutTable reports whether a table only arranges other things: tables, the fields of a form, a single line.
func isLayoutTable(table *element.Node) bool {
	first := table.Find(isRow)
	if first == nil || table.Tag != "table" {
		return false
	}
	if header := headerRowOf(first); header != nil && (holdsSeveral(header, isText) || holdsSeveral(table, isRow) || header != first) {
		return false
	}
	holdsTable := table.Find(func(n *element.Node) bool { return n != table && isTable(n) }) != nil
	saysData := orAbove(table, 2, func(outer *element.Node) bool { return marked(outer, "data", "datatable") })
	return holdsTable || !saysData && (table.Find(IsField) != nil || !holdsSeveral(table, isRow))
}

// dataRows leaves out a table's header and footer, its row of filters, and the one wide row that says it is empty.
func dataRows(table *element.Node) (rows []*element.Node) {
	columns := 0
	for nodes := table.Subtree()[1:]; len(nodes) > 0; {
		row := nodes[0]
		if !isRow(row) {
			nodes = nodes[1:]
			continue
		}
		nodes = nodes[size(row):]
		switch {
		case isHeaderRow(row):
			columns = cellCount(row)
		case !Shown(row), row.Parent.Tag == "tfoot", isFilterRow(row), isSkeleton(row):
		case isPlacedRow(row):
			if piecesOf(row)[0] == row {
				rows = append(rows, row)
			}
		case columns <= 1 || cellCount(row) != 1:
			rows = append(rows, row)
		}
	}
	return rows
}

// isFilterRow reports whether a row has no words, and is grouped with the header.
func isFilterRow(row *element.Node) bool {
	return row.Parent.Role == "rowgroup" && row.Text() == "" && isHeaderRow(row.Parent.First())
}

// headerRowOf returns the row of column headers above a row. Some grids keep it in a table of its own.
func headerRowOf(row *element.Node) *element.Node {
	table := row.Closest(isTable)
	if table == nil {
		return nil
	}
	first := cmp.Or(table.Find(func(n *element.Node) bool { return isRow(n) && !isMeasuringRow(n) }), row)
	if next := first.Next(); next != nil && cellCount(first) == 1 && cellCount(next) > 1 { // a title across the table
		first = next
	}
	if isHeaderRow(first) {
		if second := first.Next(); second != nil && refinesHeader(second, first) {
			return second
		}
		return first
	}
	for i := table.Index - 1; i >= max(0, table.Index-400); i-- {
		if before := row.Tree.Nodes[i]; isRow(before) && !before.Contains(row) {
			if isHeaderRow(before) && linesUp(before.Box, row.Box) && endsHeader(before) {
				return before
			}
			break
		}
	}
	return nil
}

// endsHeader reports whether only headers come before a row in its table.
func endsHeader(row *element.Node) bool {
	for before := row.Previous(); before != nil; before = before.Previous() {
		if isRow(before) && !isHeaderRow(before) {
			return false
		}
	}
	return row.Parent.Tag != "tfoot"
}

// refinesHeader reports whether a second row names the columns that the first only groups. A row of filters does not.
func refinesHeader(second, first *element.Node) bool {
	return isHeaderRow(second) && second.Text() != "" && second.Find(IsField) == nil && cellCount(second) >= cellCount(first)
}

// isDetachedHeader reports whether a table only holds the headers of the one under it, which scrolls by itself.
func isDetachedHeader(table *element.Node) bool {
	if len(dataRows(table)) > 0 {
		return false
	}
	after := table.Tree.Nodes[table.End:]
	for _, next := range after[:min(20, len(after))] {
		if isText(next) {
			break
		}
		if isTable(next) {
			return next.Find(func(n *element.Node) bool { return isHeaderRow(n) && n.Visible() }) == nil && sameColumn(table.Box, next.Box)
		}
	}
	return false
}

// headerOver returns the header of a cell's column.
func headerOver(cell *element.Node) *element.Node {
	row := cell.Closest(isRow)
	if row == nil {
		return nil
	}
	if headers := headerRowOf(row); headers != nil && headers != row {
		return inColumn(cellsAcross(headers), cell)
	}
	return nil
}

// inColumn picks the cell that lies in line with another, which holds for merged cells too.
func inColumn(cells []*element.Node, other *element.Node) *element.Node {
	middle := other.Box.X + other.Box.Width/2
	for _, cell := range cells {
		if cell.Box.X <= middle && middle < cell.Box.Right() {
			return cell
		}
	}
	return nil
}

func inTableFoot(n *element.Node) bool {
	return n.Closest(func(outer *element.Node) bool { return outer.Tag == "tfoot" }) != nil
}

// withItsBars returns a table or a form together with the search box, buttons and pager that are wrapped up with it.
func withItsBars(part *element.Node) *element.Node {
	isOfItsKind := func(n *element.Node) bool { return isTable(part) && isTable(n) || !isTable(part) && isForm(n) }
	whole := part
	for outer := range part.Ancestors() {
		if outer.Parent == nil || isMain(outer) || outer.Box.Height > part.Box.Height+200 || holdsSeveral(outer, isOfItsKind) || outer.Find(isChrome) != nil && !isTable(part) {
			break
		}
		whole = outer
	}
	return whole
}

// isMeasuringRow reports whether a row is a flat copy of the headers, by which a kit sizes the columns.
func isMeasuringRow(row *element.Node) bool {
	return row.Is(element.Hidden) && row.Is(element.AriaHidden)
}

// isSkeleton reports whether a row only stands in for one that is still loading.
func isSkeleton(row *element.Node) bool {
	return row.Text() == "" && row.Find(func(n *element.Node) bool { return marked(n, "skeleton", "placeholder", "shimmer", "pulse", "loading") }) != nil &&
		row.Find(IsField) == nil
}
