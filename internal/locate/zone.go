package locate

import (
	"slices"
	"strings"

	"sayso/internal/element"
	"sayso/internal/step"
)

// inZone keeps the matches whose middle lies in that half or corner of the scope.
func inZone(matches []Match, scope Match, zone step.Zone) []Match {
	if zone == "" {
		return matches
	}
	return slices.DeleteFunc(matches, func(m Match) bool {
		box, frame := boxOf(m.Node), frameOf(m.Node, scope)
		x, y := box.X+box.Width/2, box.Y+box.Height/2
		// The top of a long page is its first half screen, not its first half.
		across, down := frame.Width/2, min(frame.Height, m.Node.Tree.Viewport.Height)/2
		lies := map[string]bool{"left": x < frame.X+across, "right": x > frame.Right()-across, "top": y < frame.Y+down, "bottom": y > frame.Bottom()-down}
		return slices.ContainsFunc(strings.Fields(string(zone)), func(side string) bool { return !lies[side] })
	})
}

// frameOf is the box against which a person would place an element: the window, for one that does not scroll with the page.
func frameOf(n *element.Node, scope Match) element.Box {
	isPinned := scope.Node.Box.Height == 0 || n.Closest(func(outer *element.Node) bool { return outer.Is(element.Fixed) }) != nil
	if scope.Target == nil && isPinned {
		return element.Box{Width: n.Tree.Viewport.Width, Height: n.Tree.Viewport.Height}
	}
	return scope.Node.Box
}
