package locate

import (
	"slices"

	"sayso/internal/element"
	"sayso/internal/step"
)

func isTable(n *element.Node) bool { return hasRole(n, "table", "grid", "treegrid") }

func isCell(n *element.Node) bool { return hasRole(n, "cell", "gridcell", "columnheader", "rowheader") }

func cellsOf(row *element.Node) (cells []*element.Node) {
	for _, child := range row.Children {
		switch {
		case isCell(child):
			cells = append(cells, child)
		case child.Tag != "":
			cells = append(cells, cellsOf(child)...)
		}
	}
	return cells
}

func isHeaderRow(row *element.Node) bool {
	if row.Role != "row" {
		return false
	}
	cells := cellsOf(row)
	plain := slices.ContainsFunc(cells, func(cell *element.Node) bool {
		return cell.Role != "columnheader" && (cell.Text() != "" || cell.Find(IsField) != nil)
	})
	return row.Parent.Tag == "thead" || !plain && slices.ContainsFunc(cells, func(cell *element.Node) bool { return cell.Role == "columnheader" })
}

// dataRows leaves out a table's header and footer, and the one wide row that says it is empty.
func dataRows(table *element.Node) (rows []*element.Node) {
	columns := 0
	nodes := table.Subtree()
	for i := 1; i < len(nodes); i++ {
		row := nodes[i]
		if row.Role != "row" {
			continue
		}
		i += row.End - row.Index - 1
		cells := len(cellsOf(row))
		if isHeaderRow(row) {
			columns = cells
		} else if Shown(row) && row.Parent.Tag != "tfoot" && (cells != 1 || columns <= 1) {
			rows = append(rows, row)
		}
	}
	return rows
}

// headerRowOf returns the row of column headers above a row. Some grids keep it in a table of its own.
func headerRowOf(row *element.Node) *element.Node {
	table := row.Closest(isTable)
	if table == nil {
		return nil
	}
	isRow := func(n *element.Node) bool { return n.Role == "row" }
	if first := table.Find(isRow); isHeaderRow(first) {
		if second := first.Next(); second != nil && refinesHeader(second, first) {
			return second
		}
		return first
	}
	for i := table.Index - 1; i >= max(0, table.Index-400); i-- {
		if before := row.Tree.Nodes[i]; isRow(before) && !before.Contains(row) {
			if isHeaderRow(before) {
				return before
			}
			break
		}
	}
	return nil
}

// refinesHeader reports whether a second row names the columns that the first only groups. A row of filters does not.
func refinesHeader(second, first *element.Node) bool {
	return isHeaderRow(second) && second.Text() != "" && second.Find(IsField) == nil && len(cellsOf(second)) >= len(cellsOf(first))
}

// columnHeaders finds the header cells of the columns that were found as containers.
func columnHeaders(cells []Match) (headers []Match) {
	for _, cell := range cells {
		if header := headerOver(cell.Node); header != nil && isCell(cell.Node) {
			cell.Node = header
			headers = append(headers, cell)
		}
	}
	return distinct(headers)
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
			return next.Find(isHeaderRow) == nil && sameColumn(table.Box, next.Box)
		}
	}
	return false
}

// headerOver returns the header of a cell's column.
func headerOver(cell *element.Node) *element.Node {
	row := cell.Closest(func(n *element.Node) bool { return n.Role == "row" })
	if row == nil {
		return nil
	}
	if headers := headerRowOf(row); headers != nil && headers != row {
		return inColumn(cellsOf(headers), cell)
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

// cells finds the cells of a column, in one row or in all.
func (p *Page) cells(scope Match, target *step.Target) (matches []Match) {
	inRow := scope.Target != nil && (scope.Target.Role == step.Row || scope.Target.Role == step.Item || scope.Node.Role == "row")
	if len(target.Column) == 0 {
		matches = collect(scope, func(n *element.Node) bool { return isCell(n) && n.Visible() && (inRow || !isHeaderRow(n.Parent)) })
		if len(target.Name) == 0 {
			return matches
		}
		wanted := p.phrase(target.Name)
		return slices.DeleteFunc(matches, func(m Match) bool { return wanted.grade(m.Node.Text()) != Whole })
	}
	rows := []*element.Node{scope.Node}
	if !inRow {
		rows = nil
		for _, table := range collect(scope, isTable) {
			rows = append(rows, dataRows(table.Node)...)
		}
		if len(rows) == 0 {
			rows, _ = p.members(scope, &step.Target{Role: step.Item})
		}
	}
	wanted := p.phrase(target.Column)
	for _, row := range rows {
		matches = append(matches, cellIn(row, wanted)...)
	}
	return matches
}

// cellIn finds a row's value for a column: under that header, or in a card, by its label or markup.
func cellIn(row *element.Node, wanted phrase) (matches []Match) {
	headers, cells := headersAbove(row)
	best := Part
	for _, header := range headers {
		grade := max(wanted.grade(header.Text()), wanted.grade(wordsIn(header)), wanted.grade(header.AriaLabel))
		if cell := inColumn(cells, header); grade >= best && cell != nil {
			if grade > best {
				best, matches = grade, nil
			}
			matches = append(matches, Match{Node: cell, Grade: grade, fit: stated})
		}
	}
	if len(matches) > 0 || row.Role == "row" && len(headers) > 0 {
		return matches
	}
	return valuesIn(Match{Node: row}, wanted)
}

func headersAbove(row *element.Node) (headers, cells []*element.Node) {
	isElement := func(n *element.Node) bool { return n.Tag == "" }
	if row.Role == "row" {
		if above := headerRowOf(row); above != nil {
			headers = cellsOf(above)
		}
		return headers, cellsOf(row)
	}
	// In a table of plain elements, the header is the first row, or stands just before the rows' holder.
	for _, above := range []*element.Node{row.Parent.First(), row.Parent.Previous()} {
		if above != nil && above != row && above.Box.Bottom() <= row.Box.Y+1 && above.Find(IsField) == nil {
			headers = append(headers, slices.DeleteFunc(slices.Clone(above.Children), isElement)...)
		}
	}
	return headers, slices.DeleteFunc(slices.Clone(row.Children), isElement)
}
