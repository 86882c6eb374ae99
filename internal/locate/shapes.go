package locate

import (
	"image"
	"math"
	"slices"
	"strings"
)

// shapes are the icons that can be told from their outline alone, whoever drew them.
var shapes = []struct {
	name string
	fits func(ink) bool
}{
	{"dots", ink.isDots}, {"hamburger", ink.isBars}, {"plus", ink.isPlus}, {"cross", ink.isCross},
	{"pencil", ink.isPencil}, {"trash", ink.isBin}, {"magnifier", ink.isMagnifier},
}

// ShapeOf names the icon in a silhouette, whose lines have a # where there is ink. It is "" for any other icon.
func ShapeOf(silhouette string) string {
	var drawn ink
	for y, line := range strings.Split(silhouette, "\n") {
		for x, mark := range line {
			if mark == '#' {
				drawn = drawn.with(image.Pt(x, y))
			}
		}
	}
	for _, shape := range shapes {
		if len(drawn.points) > 0 && shape.fits(drawn) {
			return shape.name
		}
	}
	return ""
}

// MayBeShape reports whether a name is one for an icon that ShapeOf knows.
func MayBeShape(name string) bool {
	var names []string
	for _, shape := range shapes {
		names = append(names, shape.name)
	}
	return phrase{spell(strings.ReplaceAll(name, "-", " "))}.coveredBy(names)
}

// ink is some points of an icon, and the box around them.
type ink struct {
	points []image.Point
	box    image.Rectangle
}

func (k ink) with(point image.Point) ink {
	return ink{append(k.points, point), k.box.Union(image.Rectangle{point, point.Add(image.Pt(1, 1))})}
}

// aspect is the width over the height.
func (k ink) aspect() float64 { return float64(k.box.Dx()) / float64(k.box.Dy()) }

func (k ink) isSquare() bool { return math.Abs(k.aspect()-1) < 0.15 }

// has reports whether some point passes a test of its place, which runs from 0 to 1 across and down the box.
func (k ink) has(test func(x, y float64) bool) bool {
	return slices.ContainsFunc(k.points, func(point image.Point) bool {
		point = point.Sub(k.box.Min)
		return test((float64(point.X)+0.5)/float64(k.box.Dx()), (float64(point.Y)+0.5)/float64(k.box.Dy()))
	})
}

func (k ink) hasNear(x, y, reach float64) bool {
	return k.has(func(u, v float64) bool { return math.Hypot(u-x, v-y) < reach })
}

// widthAt is how far the ink reaches to both sides at some height, as a share of the box. It is 0 where that is lopsided.
func (k ink) widthAt(from, to float64) float64 {
	left, right := 1.0, 0.0
	k.has(func(x, y float64) bool {
		if from <= y && y <= to {
			left, right = min(left, x), max(right, x)
		}
		return false
	})
	if math.Abs(left+right-1) > 0.08 {
		return 0
	}
	return right - left + 1/float64(k.box.Dx())
}

// blots parts the ink into the pieces that do not touch.
func (k ink) blots() (blots []ink) {
	left := map[image.Point]bool{}
	for _, point := range k.points {
		left[point] = true
	}
	for _, start := range k.points {
		var blot ink
		for next := []image.Point{start}; len(next) > 0; next = next[1:] {
			if point := next[0]; left[point] {
				left[point], blot = false, blot.with(point)
				for i := range 9 {
					next = append(next, point.Add(image.Pt(i%3-1, i/3-1)))
				}
			}
		}
		if len(blot.points) > 0 {
			blots = append(blots, blot)
		}
	}
	return blots
}

func (k ink) isDots() bool {
	blots := k.blots()
	isRound := func(blot ink) bool {
		return math.Abs(blot.aspect()-1) < 0.4 && blot.hasNear(0.5, 0.5, 0.3) && !blot.hasNear(0, 1, 0.1)
	}
	return len(blots) == 3 && all(blots, isRound) && (k.aspect() > 2.8 || k.aspect() < 1/2.8)
}

func (k ink) isBars() bool {
	blots := k.blots()
	isBar := func(blot ink) bool {
		return blot.aspect() > 4 && blot.box.Dx() >= k.box.Dx()-1 && len(blot.points) > blot.box.Dx()*blot.box.Dy()*8/10
	}
	return len(blots) == 3 && all(blots, isBar)
}

func (k ink) isPlus() bool {
	strays := k.has(func(x, y float64) bool { return min(math.Abs(x-0.5), math.Abs(y-0.5)) > 0.13 })
	return k.isSquare() && !strays && len(k.blots()) == 1
}

func (k ink) isCross() bool {
	strays := k.has(func(x, y float64) bool { return min(math.Abs(x-y), math.Abs(x+y-1)) > 0.24 })
	fillsCorners := k.hasNear(0, 0, 0.2) && k.hasNear(1, 0, 0.2) && k.hasNear(0, 1, 0.2) && k.hasNear(1, 1, 0.2)
	isPlain := !k.hasNear(0.2, 0, 0.04) && !k.hasNear(0.8, 1, 0.04) || len(k.points) > k.box.Dx()*k.box.Dy()*4/10
	return k.isSquare() && !strays && fillsCorners && isPlain && len(k.blots()) == 1
}

// isPencil knows a straight shaft that rises to the right, with its point in the corner and its other end blunt.
func (k ink) isPencil() bool {
	strays := k.has(func(x, y float64) bool { return math.Abs(x+y-1) > 0.36 })
	isShaftAt := func(along float64) bool {
		reaches := func(side float64) bool {
			return k.has(func(x, y float64) bool { return math.Abs(x-y-along) < 0.06 && side*(x+y-1) > 0.11 })
		}
		return reaches(1) && reaches(-1)
	}
	isPointed := k.hasNear(0, 1, 0.07) && !k.hasNear(1, 0, 0.07)
	return k.isSquare() && !strays && isPointed && isShaftAt(-0.45) && isShaftAt(-0.2) && isShaftAt(0.1) && isShaftAt(0.6)
}

// isBin knows a narrow handle on a lid that overhangs a body with straight sides.
func (k ink) isBin() bool {
	handle, lid, upper, lower, foot := k.widthAt(0, 0.03), k.widthAt(0.08, 0.27), k.widthAt(0.4, 0.5), k.widthAt(0.75, 0.85), k.widthAt(0.96, 1)
	hasLid := handle > 0.2 && handle < 0.65 && lid > 0.97
	hasBody := upper > 0.65 && upper < 0.95 && lower <= upper+0.01 && lower > upper-0.16 && foot > 0.45
	return k.aspect() > 0.68 && k.aspect() < 1.08 && hasLid && hasBody
}

// isMagnifier knows an empty ring with a handle that points down to the right.
func (k ink) isMagnifier() bool {
	strays := k.has(func(x, y float64) bool {
		fromMiddle := math.Hypot(x-0.41, y-0.41)
		return fromMiddle < 0.17 || fromMiddle > 0.51 && (math.Abs(x-y) > 0.2 || x < 0.5)
	})
	isRing := k.hasNear(0.41, 0.03, 0.07) && k.hasNear(0.03, 0.41, 0.07) && k.hasNear(0.78, 0.41, 0.08) && k.hasNear(0.41, 0.78, 0.08)
	return k.isSquare() && !strays && isRing && k.hasNear(1, 1, 0.15)
}
