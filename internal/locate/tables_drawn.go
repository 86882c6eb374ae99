package locate

import (
	"slices"
	"strings"

	"sayso/internal/element"
)

// isDrawnTable reports whether plain elements make a table: a line of headers, and under it rows with cells in line.
func isDrawnTable(n *element.Node) bool {
	header := n.First()
	if header == nil || n.Role != "" || header.Next() == nil || !isDrawnHeader(header) {
		return false
	}
	row := header.Next()
	return saysEmpty(row.Text()) || hasCellsUnder(row, header) || row.First() != nil && hasCellsUnder(row.First(), header)
}

// headsColumns reports whether the first of some like rows is their header.
func headsColumns(row *element.Node) bool { return looksLikeHeader(row) || isDrawnHeader(row) }

// isDrawnHeader reports whether the element is a line of labels that is set in other type than what follows it.
func isDrawnHeader(n *element.Node) bool {
	cells, next := childElements(n), n.Next()
	if len(cells) < 2 || next == nil || n.Previous() != nil || n.Box.Height > 80 || hasDigit(n.Text()) || n.Find(IsField) != nil {
		return false
	}
	isSetApart := slices.ContainsFunc([]string{"uppercase", "medium", "semibold", "bold", "sticky"}, func(style string) bool {
		return marked(n, style) && !marked(next, style)
	})
	isLabel := func(cell *element.Node) bool {
		return sameLine(cell.Box, cells[0].Box) && !strings.Contains(cell.Text(), "\n")
	}
	return (isSetApart || looksLikeHeader(n)) && all(cells, isLabel) && holdsSeveral(n, isText) && n.Find(isWordedButton) == nil
}

func hasCellsUnder(row, header *element.Node) bool {
	cells, headers := childElements(row), childElements(header)
	return len(cells) == len(headers) && row.Box.Y >= header.Box.Bottom()-1 &&
		slices.EqualFunc(cells, headers, func(cell, header *element.Node) bool { return linesUp(cell.Box, header.Box) })
}

// drawnRows returns the rows of such a table, which may have a holder of their own.
func drawnRows(table *element.Node) []*element.Node {
	header, rows := table.First(), childElements(table)[1:]
	if len(rows) > 0 && !hasCellsUnder(rows[0], header) {
		rows = childElements(rows[0])
	}
	return slices.DeleteFunc(rows, func(row *element.Node) bool { return !Shown(row) || !hasCellsUnder(row, header) })
}

// isCalledTable reports whether plain elements are a table by their classes, which also name its cells.
func isCalledTable(n *element.Node) bool {
	return n.Role == "" && classed(n, "table", "datagrid") && holdsSeveral(n, func(inner *element.Node) bool { return classed(inner, "cell", "td", "th") })
}
