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
		for _, m := range nearest(matches, neighbour.Node, target.Side, target.Ordinal != 0) {
			m.Via = append(slices.Clip(m.Via), neighbour)
			kept = append(kept, m)
		}
	}
	// "The checkbox for Remember me" may be named so, with no text to be seen.
	if len(kept) == 0 && (target.Side == step.Beside || target.Side == "") && len(target.Near.Name) > 0 && target.Near.Role == step.AnyRole {
		wanted := p.phrase(target.Near.Name)
		kept = slices.DeleteFunc(slices.Clone(matches), func(m Match) bool { return max(wanted.grade(m.Node.AriaLabel), wanted.grade(m.Node.Label)) != Whole })
	}
	return distinct(kept), len(neighbours)+len(kept) > 0
}

// neighbours finds what a target stands next to. Mere text need not be the whole of what its element says.
func (p *Page) neighbours(scopes []Match, near *step.Target) (found []Match) {
	if near.Role != step.AnyRole && near.Role != step.Label || len(near.Name) == 0 || near.In != nil || near.Near != nil || near.Ordinal != 0 {
		return p.Find(near, Read).Best
	}
	for _, scope := range scopes {
		found = append(found, anchors(scope, p.phrase(near.Name))...)
	}
	if len(found) == 0 {
		return p.FindIn(scopes, near, Read).Best
	}
	best := slices.MaxFunc(found, func(a, b Match) int { return int(a.Grade - b.Grade) }).Grade
	found = slices.DeleteFunc(found, func(m Match) bool { return m.Grade < best })
	for i := range found {
		found[i].Target = near
	}
	return found
}

// nearest returns the matches closest to a neighbour, on one side of it. With all, it returns every one on that side.
func nearest(matches []Match, neighbour *element.Node, side step.Side, all bool) (closest []Match) {
	least, row := math.Inf(1), repeatedRowOf(neighbour)
	var distances []float64
	for _, m := range matches {
		distance := distanceFrom(neighbour, row, m.Node, side)
		distances = append(distances, distance)
		least = min(least, distance)
	}
	for i, m := range matches {
		// What is not clearly further off than the nearest is a tie.
		if !math.IsInf(distances[i], 1) && (all || distances[i] <= least+4) {
			closest = append(closest, m)
		}
	}
	return closest
}

// offLine is added to the distance of whatever does not lie in line with the neighbour.
const offLine = 10_000

func distanceFrom(neighbour, row, n *element.Node, side step.Side) float64 {
	from, to := boxOf(neighbour), boxOf(n)
	across := max(0, from.X-to.Right(), to.X-from.Right())
	down := max(0, from.Y-to.Bottom(), to.Y-from.Bottom())
	switch {
	case n == neighbour && side != step.Beside:
	case side == step.Below && to.Y >= from.Bottom()-2, side == step.Above && to.Bottom() <= from.Y+2:
		return down + across*4
	case side == step.RightOf && to.X >= from.X && sameLine(from, to), side == step.LeftOf && to.Right() <= from.Right() && sameLine(from, to):
		return across
	case side != step.Beside && side != "":
	case row != nil && row.Contains(n):
		return float64(offLine*count(!sameLine(from, to))) + rowDistance(neighbour, n, across+down)
	case row != nil && !isPartOfForm(row), repeatedRowOf(n) != nil && !isPartOfForm(repeatedRowOf(n)):
	case sameLine(from, to) && commonAncestor(neighbour, n).Box.Height < 400 || sameLine(from, to) && across < 80:
		return across
	case down < 60 && commonAncestor(neighbour, n).Box.Height < 160 && !hasOwnNeighbour(n, neighbour):
		return offLine + across + down
	}
	return math.Inf(1)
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
		return isText(text) && text.Index < n.Index && !neighbour.Contains(text) && sameLine(text.Box, boxOf(n)) && text.Closest(isPressable) == nil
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
