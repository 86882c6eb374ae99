package locate

import (
	"math"
	"slices"

	"sayso/internal/element"
	"sayso/internal/step"
)

// near keeps the matches that lie by the target's neighbour. It reports whether that neighbour is there.
func (p *Page) near(scopes, matches []Match, target *step.Target) (kept []Match, anchored bool) {
	neighbours := p.neighbours(scopes, target.Near)
	for _, neighbour := range neighbours {
		notes, rest := byField(matches, neighbour.Node)
		if len(notes) == 0 || !isBeside(target.Side) {
			notes = nearestOutside(rest, neighbour.Node, target)
		}
		for _, m := range notes {
			m.Via = append(slices.Clip(m.Via), neighbour)
			kept = append(kept, m)
		}
	}
	// "The checkbox for Remember me" may be named so, with no text to be seen.
	if len(kept) == 0 && isBeside(target.Side) && len(target.Near.Name) > 0 && target.Near.Role == step.AnyRole {
		wanted := p.phrase(target.Near.Name)
		kept = slices.DeleteFunc(slices.Clone(matches), func(m Match) bool { return !wanted.is(m.Node.AriaLabel) && !wanted.is(m.Node.Label) })
	}
	return distinct(kept), len(neighbours)+len(kept) > 0
}

func isBeside(side step.Side) bool { return side == step.Beside || side == "" }

// nearestOutside returns the matches closest to a neighbour. "The arrow next to Save" is not the Save button,
// nor a picture on it, unless there is no other and that button only opens something.
func nearestOutside(matches []Match, neighbour *element.Node, target *step.Target) []Match {
	every, own := target.Ordinal != 0, neighbour.Closest(isPressable)
	if own == nil || len(target.Name) > 0 || target.Role != step.Icon && target.Role != step.Button {
		return nearest(matches, neighbour, target.Side, every)
	}
	others := slices.DeleteFunc(slices.Clone(matches), func(m Match) bool {
		return own.Contains(m.Node) && (m.Node == own || isButton(own) || !IsControl(m.Node))
	})
	closest := nearest(others, neighbour, target.Side, every)
	if opens := statesFold(own) || isDropdown(own) || own.Role != "button"; len(closest) == 0 && opens {
		return nearest(matches, neighbour, target.Side, every)
	}
	return closest
}

// neighbours finds what a target stands next to. Mere text need not be the whole of what its element says.
func (p *Page) neighbours(scopes []Match, near *step.Target) (found []Match) {
	isText := len(near.Name) > 0 && (near.Role == step.AnyRole || near.Role == step.Label)
	if isPlaced := near.In != nil || near.Near != nil || near.Ordinal != 0; isPlaced || !isText {
		return p.Find(near, Read).Best
	}
	for _, scope := range scopes {
		found = append(found, anchors(scope, p.phrase(near.Name))...)
	}
	if len(found) == 0 {
		if found = p.FindIn(scopes, near, Read).Best; len(found) == 0 {
			return p.pageHeadingFor(near)
		}
		return found
	}
	best := slices.MaxFunc(found, func(a, b Match) int { return int(a.Grade - b.Grade) }).Grade
	found = slices.DeleteFunc(found, func(m Match) bool { return m.Grade < best })
	for i := range found {
		found[i].Target = near
	}
	return found
}

// nearest returns the matches closest to a neighbour, on one side of it. With every, it returns every one on that side.
func nearest(matches []Match, neighbour *element.Node, side step.Side, every bool) (closest []Match) {
	least, row := math.Inf(1), repeatedRowOf(neighbour)
	var distances []float64
	for _, m := range matches {
		distance := distanceFrom(neighbour, row, m.Node, side)
		distances = append(distances, distance)
		least = min(least, distance)
	}
	for i, m := range matches {
		// What is not clearly further off than the nearest is a tie.
		if !math.IsInf(distances[i], 1) && (every || distances[i] <= least+4) {
			closest = append(closest, m)
		}
	}
	return closest
}

// offLine is added to the distance of whatever does not lie in line with the neighbour.
const offLine = 10_000

// distanceFrom is how far an element lies from a neighbour, which may be in a row, on one side of it.
func distanceFrom(neighbour, row, n *element.Node, side step.Side) float64 {
	if isBeside(side) {
		return distanceBeside(neighbour, row, n)
	}
	from, to := boxOf(neighbour), boxOf(n)
	across, down := gaps(from, to)
	switch {
	case n == neighbour, (side == step.Below || side == step.Above) && areInTwinColumns(neighbour, n):
	case side == step.Below && to.Y >= from.Bottom()-2, side == step.Above && to.Bottom() <= from.Y+2:
		return down + across*4
	case !sameLine(from, to):
	case side == step.RightOf && to.X >= from.X, side == step.LeftOf && to.Right() <= from.Right():
		return across
	}
	return math.Inf(1)
}

// distanceBeside is finite for what shares a row, a line or a small part of the page with the neighbour.
func distanceBeside(neighbour, row, n *element.Node) float64 {
	from, to := boxOf(neighbour), boxOf(n)
	across, down := gaps(from, to)
	isRecord := func(row *element.Node) bool { return row != nil && !isPartOfForm(row) }
	switch {
	case n == neighbour && IsField(n):
		return math.Inf(1)
	case row != nil && row.Contains(n):
		return float64(offLine*count(!sameLine(from, to))) + rowDistance(neighbour, n, across+down)
	case row != nil && isPlacedRow(row) && sameLine(from, to) && n.Closest(isTable) == row.Closest(isTable):
		return across
	case row != nil && isLinkBar(row.Parent) && sameLine(from, to) && across < 40 && repeatedRowOf(n) == nil:
		return across
	case (row == nil || row.Box.Height < 60) && neighbour.Closest(isButton) != nil && isButton(n) && sameLine(from, to) && across < 40:
		return across // each button of a bar has a wrapper like the next one's
	case isRecord(row), isRecord(repeatedRowOf(n)):
		return math.Inf(1)
	}
	switch shared := commonAncestor(neighbour, n); {
	case sameLine(from, to) && (shared.Box.Height < 400 || across < 80):
		return across
	case down < 60 && shared.Box.Height < 160 && !hasOwnNeighbour(n, neighbour), areInOneBand(neighbour, n, shared):
		return offLine + across + down
	}
	return math.Inf(1)
}

// areInOneBand reports whether two elements lie in different columns of one low part of the page.
func areInOneBand(a, b, band *element.Node) bool {
	left, _ := sideBySide(a, b, band)
	return left != nil && band.Box.Height < 260 && !holdsSeveral(left, isTitle)
}

// areInTwinColumns reports whether two elements lie in different columns of a board.
func areInTwinColumns(a, b *element.Node) bool {
	left, right := sideBySide(a, b, commonAncestor(a, b))
	return left != nil && left.Class != "" && sameMarkup(left, right) && !sameColumn(left.Box, right.Box) && left.Box.Height > 100
}

// sideBySide returns the children of a holder that two elements lie in, if those are on one line.
func sideBySide(a, b, holder *element.Node) (left, right *element.Node) {
	columnOf := func(n *element.Node) *element.Node {
		return n.Closest(func(outer *element.Node) bool { return outer.Parent == holder })
	}
	if left, right = columnOf(a), columnOf(b); left == nil || right == nil || !sameLine(left.Box, right.Box) {
		return nil, nil
	}
	return left, right
}

// rowDistance makes all of a row's controls equally near, unless one shares a cell with the neighbour.
func rowDistance(neighbour, n *element.Node, pixels float64) float64 {
	if pixels < 40 && commonAncestor(neighbour, n) != repeatedRowOf(neighbour) {
		return pixels
	}
	return 100
}

// isPartOfForm reports whether a row is only a label's or a field's wrapper, which repeats down a form.
func isPartOfForm(row *element.Node) bool {
	return row.Role == "" && row.Find(isLabelTag) != nil && row.Find(isPressable) == nil
}

// hasOwnNeighbour reports whether other text stands before the element on its own line.
func hasOwnNeighbour(n, neighbour *element.Node) bool {
	return commonAncestor(neighbour, n).Find(func(text *element.Node) bool {
		leadsUp := isText(text) && text.Index < n.Index && sameLine(text.Box, boxOf(n))
		return leadsUp && !neighbour.Contains(text) && text.Closest(isPressable) == nil
	}) != nil
}

// FindText searches for where a target's name stands as text, whether or not it is all that its element says.
func (p *Page) FindText(target *step.Target) Found {
	scopes, found := p.Scopes(target)
	if len(scopes) > 0 {
		found.All = p.neighbours(scopes, target)
		found.Best, found.Missing = p.best(found.All, target, Read), target
	}
	return found
}
