package locate

import (
	"cmp"
	"math"
	"slices"

	"sayso/internal/element"
	"sayso/internal/step"
)

// columns finds a column of a table, as its cells, or of a board, as a section. With no name it finds every header.
func (p *Page) columns(scope Match, target *step.Target, use Use) []Match {
	name := slices.Concat(target.Column, target.Name)
	if len(name) == 0 && target.Ordinal == 0 {
		if heads := columnHeads(scope); len(heads) > 0 {
			return heads
		}
	}
	byHeader := *target
	byHeader.Column, byHeader.Name = name, nil
	cells := slices.DeleteFunc(p.cells(scope, &byHeader), func(m Match) bool { return !isCell(m.Node) || headerOver(m.Node) == nil })
	switch {
	case len(cells) > 0 && use == Click:
		return sortControls(columnHeaders(cells))
	case len(cells) > 0:
		return cells
	case isTable(scope.Node): // a table with no rows still has its columns
		return slices.DeleteFunc(columnHeads(scope), func(m Match) bool {
			return len(name) == 0 || !isWordedHeader(m.Node) || p.phrase(name).grade(wordsIn(m.Node)) < Whole
		})
	}
	return slices.DeleteFunc(p.sections(scope, &step.Target{Name: name, Role: step.Column}), func(m Match) bool {
		return !orAbove(m.Node, 3, hasNeighbourOnLine) || m.title != nil && m.title.Closest(isLabelTag) != nil
	})
}

// sortControls narrows each header to the link or button that has its words.
func sortControls(headers []Match) []Match {
	for i, m := range headers {
		headers[i].Node = cmp.Or(m.Node.Find(func(n *element.Node) bool { return IsControl(n) && hasWords(n.Text()) }), m.Node)
	}
	return headers
}

func isWordedHeader(n *element.Node) bool {
	return isCell(n) && n.Visible() && hasWords(n.Text()) && isHeaderRow(cmp.Or(n.Closest(isRow), n))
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

// cells finds the cells of a column, in one row or in all.
func (p *Page) cells(scope Match, target *step.Target) (matches []Match) {
	inRow := scope.Target != nil && (isRowRole(scope.Target.Role) || isRow(scope.Node))
	if len(target.Column) == 0 {
		matches = collect(scope, func(n *element.Node) bool { return isCell(n) && n.Visible() && (inRow || !isHeaderRow(n.Parent)) })
		if len(target.Name) == 0 {
			return matches
		}
		wanted := p.phrase(target.Name)
		return slices.DeleteFunc(matches, func(m Match) bool { return !wanted.is(m.Node.Text()) })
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
	if matches = valuesIn(Match{Node: row}, wanted); len(matches) > 0 || isRow(row) {
		return matches
	}
	return alignedCell(row, wanted)
}

// alignedCell finds a column's cell where nothing but the layout makes a table: under the nearest such header, in line with it.
func alignedCell(row *element.Node, wanted phrase) []Match {
	if row.Box.Height > 100 {
		return nil
	}
	for row.Parent != nil && row.Parent.Box.Height <= row.Box.Height+10 {
		row = row.Parent
	}
	for _, text := range slices.Backward(row.Tree.Nodes[:row.Index]) {
		if !isText(text) || text.Box.Bottom() > row.Box.Y+1 || !wanted.is(text.Value) {
			continue
		}
		header := text.Closest(hasWordedNeighbour)
		if header == nil || header.Contains(row) || header.Box.Height > 100 {
			continue
		}
		if cell := row.Find(func(n *element.Node) bool {
			return n != row && n.Tag != "" && n.Visible() && linesUp(n.Box, header.Box)
		}); cell != nil {
			return []Match{{Node: cell, Grade: Whole, fit: suitable}}
		}
	}
	return nil
}

func hasWordedNeighbour(n *element.Node) bool {
	isBeside := func(other *element.Node) bool {
		return other != nil && hasWords(other.Text()) && sameLine(n.Box, other.Box)
	}
	return n.Tag != "" && (isBeside(n.Next()) || isBeside(n.Previous()))
}

// headersAbove returns the headers of a row's columns, and its own cells.
func headersAbove(row *element.Node) (headers, cells []*element.Node) {
	if isRow(row) {
		if above := headerRowOf(row); above != nil {
			headers = cellsAcross(above)
		}
		return headers, cellsAcross(row)
	}
	if line := gridLine(row); line != nil {
		return gridLine(row.Parent.First()), line
	}
	// In a table of plain elements, the header is the first row, or stands just before the rows' holder.
	for _, above := range []*element.Node{row.Parent.First(), row.Parent.Previous()} {
		if above != nil && above != row && above.Box.Bottom() <= row.Box.Y+1 && above.Find(IsField) == nil {
			headers = append(headers, childElements(above)...)
		}
	}
	return headers, childElements(row)
}

func childElements(n *element.Node) []*element.Node {
	return slices.DeleteFunc(slices.Clone(n.Children), func(child *element.Node) bool { return child.Tag == "" })
}

// gridLine returns the cells on one line of a grid that has no elements for its rows, or nil if this is no such cell.
func gridLine(cell *element.Node) []*element.Node {
	if cell == nil || cell.Parent == nil || len(cell.Parent.Children) < 4 {
		return nil
	}
	if isOneValue := cell.Is(element.Block) && cell.Box.Height <= 80 && !isCompound(cell); !isOneValue {
		return nil
	}
	cells := childElements(cell.Parent)
	columns := slices.IndexFunc(cells, func(other *element.Node) bool { return other != cells[0] && other.Box.X <= cells[0].Box.X })
	if columns < 2 || len(cells)%columns != 0 {
		return nil
	}
	start := slices.Index(cells, cell) / columns * columns
	other := (start + columns) % len(cells)
	for i := range columns {
		if math.Abs(cells[start+i].Box.X-cells[other+i].Box.X) > 1 {
			return nil
		}
	}
	return cells[start : start+columns]
}

// gridRowOf returns the line of such a grid that an element lies on.
func gridRowOf(n *element.Node) (row Match, ok bool) {
	ok = orAbove(elementOf(n), 2, func(cell *element.Node) bool {
		line := gridLine(cell)
		if line != nil {
			row = Match{Node: line[0], end: line[len(line)-1].End}
		}
		return line != nil
	})
	return row, ok
}

// columnHeads returns one cell for each column of the tables in a scope: its header, or where there are none, its top cell.
func columnHeads(scope Match) (heads []Match) {
	tables := preferring(collect(scope, isTable), func(m Match) bool { return !isLayoutTable(m.Node) })
	for _, table := range outermost(tables, step.Table) {
		rows := dataRows(table.Node)
		row := table.Node.Find(isRow)
		if len(rows) > 0 {
			row = rows[0]
		} else if row == nil || isDetachedHeader(table.Node) {
			continue
		}
		if header := headerRowOf(row); header != nil {
			heads = append(heads, asMatches(wordedHeaders(header))...)
		} else {
			heads = append(heads, asMatches(cellsAcross(row))...)
		}
	}
	if len(tables) == 0 {
		return outermost(collect(scope, isLane), step.Column)
	}
	return heads
}

// isLane reports whether the element is one of the like columns of a board.
func isLane(n *element.Node) bool {
	return n.Visible() && n.Box.Height > 100 && n.Class != "" && hasNeighbourOnLine(n) && isRepeated(n)
}

// wordedHeaders returns a header row's cells that have words, and those that reach down into it from the row above.
func wordedHeaders(row *element.Node) []*element.Node {
	cells := cellsAcross(row)
	if above := row.Previous(); above != nil && isRow(above) {
		cells = append(slices.DeleteFunc(cellsOf(above), func(n *element.Node) bool { return n.Box.Bottom() < row.Box.Bottom()-4 }), cells...)
	}
	return slices.DeleteFunc(cells, func(n *element.Node) bool { return !n.Visible() || n.Text() == "" })
}

// gridRowStarts returns the first cell of each line under the headers of such a grid, or nil if this is none.
func gridRowStarts(grid *element.Node) (starts []*element.Node) {
	first := grid.First()
	if first == nil || !first.Is(element.Bold) {
		return nil
	}
	headers, cells := gridLine(first), childElements(grid)
	if len(headers) < 2 || len(cells) == len(headers) || !headers[1].Is(element.Bold) {
		return nil
	}
	for line := range slices.Chunk(cells[len(headers):], len(headers)) {
		starts = append(starts, line[0])
	}
	return starts
}
