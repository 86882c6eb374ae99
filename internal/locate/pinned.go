package locate

import (
	"cmp"
	"math"
	"slices"

	"sayso/internal/element"
)

// Scripted grids place their rows by coordinates. Such rows may be in any order in the markup,
// and where columns are pinned, each is drawn in several pieces.

func isPlacedRow(n *element.Node) bool { return isRow(n) && n.Is(element.Floating) }

// piecesOf returns all the pieces of a row, from the left.
func piecesOf(row *element.Node) []*element.Node {
	if !isPlacedRow(row) {
		return []*element.Node{row}
	}
	var pieces []*element.Node
	for _, n := range cmp.Or(row.Closest(isTable), row).Subtree() {
		if isRow(n) && n.Box.Y == row.Box.Y && (n == row || Shown(n)) {
			pieces = append(pieces, n)
		}
	}
	return pieces
}

// cellsAcross returns the cells in all the pieces of a row.
func cellsAcross(row *element.Node) (cells []*element.Node) {
	for _, piece := range piecesOf(row) {
		cells = append(cells, cellsOf(piece)...)
	}
	return cells
}

// inVisualOrder sorts matches from the top down, if they lie in rows that are placed by coordinates.
func inVisualOrder(matches []Match) []Match {
	if len(matches) > 1 && all(matches, func(m Match) bool { return m.Node.Closest(isPlacedRow) != nil }) {
		slices.SortStableFunc(matches, func(a, b Match) int { return cmp.Compare(a.Node.Closest(isRow).Box.Y, b.Node.Closest(isRow).Box.Y) })
	}
	return matches
}

// cellsInLine returns what goes on with a row in a grid that is built column by column.
func cellsInLine(row *element.Node) (cells []*element.Node) {
	column := row.Closest(hasNeighbourOnLine)
	if column == nil || column == row || row.Box.Height > 80 {
		return nil
	}
	for other := column.Next(); other != nil && sameMarkup(other, column); other = other.Next() {
		cell := other.Find(func(n *element.Node) bool {
			return math.Abs(n.Box.Y-row.Box.Y) <= 2 && math.Abs(n.Box.Height-row.Box.Height) <= 2
		})
		if cell != nil && !sameMarkup(cell, row) { // a card in the next column of a board is a thing of its own
			cells = append(cells, cell)
		}
	}
	return cells
}
