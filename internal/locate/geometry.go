package locate

import (
	"math"

	"sayso/internal/element"
)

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

func commonAncestor(a, b *element.Node) *element.Node {
	return a.Closest(func(outer *element.Node) bool { return outer.Contains(b) })
}

// hasNeighbourOnLine reports whether the element stands side by side with a sibling.
func hasNeighbourOnLine(n *element.Node) bool {
	isBeside := func(other *element.Node) bool { return other != nil && sameLine(n.Box, other.Box) }
	return isBeside(n.Next()) || isBeside(n.Previous())
}

// isAtTop reports whether the element lies at the top of the page, or stays at the top of the window.
func isAtTop(n *element.Node) bool {
	const slack = 40
	return n.Box.Y-n.Tree.Root().Box.Y < slack || -slack < n.Box.Y && n.Box.Y < slack
}

// linesUp reports whether two boxes have about the same left and right edges.
func linesUp(a, b element.Box) bool {
	const slack = 24
	return math.Abs(a.X-b.X) < slack && math.Abs(a.Right()-b.Right()) < slack
}

// gaps is the empty space between two boxes, each way.
func gaps(a, b element.Box) (across, down float64) {
	return max(0, a.X-b.Right(), b.X-a.Right()), max(0, a.Y-b.Bottom(), b.Y-a.Bottom())
}
