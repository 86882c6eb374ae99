// Package picture finds where a small picture lies in a screenshot.
package picture

import (
	"cmp"
	"errors"
	"image"
	"math"
	"slices"
)

// Threshold is the least likeness, out of 1, at which a place counts as the picture.
const Threshold = 0.9

// Match is a place that looks like the picture.
type Match struct {
	Box      image.Rectangle
	Likeness float64
}

// ErrFlat is returned for a picture of one colour, which every blank area would match.
var ErrFlat = errors.New("the picture is all one colour")

// Find returns the places that look like the picture, best first, at the first of six sizes that has any.
// With none, it returns the likeness of the nearest.
func Find(screenshot, picture image.Image) (matches []Match, nearest float64, err error) {
	screen, original := planeOf(screenshot), planeOf(picture)
	if original.grey().centred().energy < 1 {
		return nil, 0, ErrFlat
	}
	shrunk := map[int]plane{}
	for _, scale := range []float64{1, 0.5, 0.8, 2 / 3.0, 1.25, 2} { // the usual ratios between two displays
		wanted := original.resized(scale)
		if min(wanted.width, wanted.height) < 4 || wanted.width > screen.width || wanted.height > screen.height {
			continue
		}
		// A search of small grey copies gives the few places that are worth a look in full.
		factor := max(1, min(wanted.width, wanted.height)/8)
		if _, ok := shrunk[factor]; !ok {
			shrunk[factor] = screen.grey().resized(1 / float64(factor))
		}
		full := wanted.centred()
		for _, rough := range peaks(shrunk[factor], wanted.grey().resized(1/float64(factor)).centred()) {
			match := screen.bestNear(full, rough.Box.Min.Mul(factor), factor)
			nearest = max(nearest, match.Likeness)
			if match.Likeness >= Threshold {
				matches = append(matches, match)
			}
		}
		if len(matches) > 0 {
			break
		}
	}
	return distinct(matches), nearest, nil
}

// peaks returns the likeliest places of a pattern in a plane.
func peaks(in plane, wanted pattern) []Match {
	var likely []Match
	for y := 0; y+wanted.height <= in.height; y++ {
		for x := 0; x+wanted.width <= in.width; x++ {
			if match := in.compare(wanted, image.Pt(x, y)); match.Likeness > 0.4 {
				likely = append(likely, match)
			}
		}
	}
	return distinct(likely)
}

// distinct keeps the best of the matches that share a place, and only so many.
func distinct(matches []Match) []Match {
	const most = 40
	slices.SortStableFunc(matches, func(a, b Match) int { return cmp.Compare(b.Likeness, a.Likeness) })
	var kept []Match
	for _, match := range matches {
		centre := match.Box.Min.Add(match.Box.Size().Div(2))
		if len(kept) < most && !slices.ContainsFunc(kept, func(other Match) bool { return centre.In(other.Box) }) {
			kept = append(kept, match)
		}
	}
	return kept
}

func (p plane) bestNear(wanted pattern, at image.Point, reach int) (best Match) {
	for y := max(0, at.Y-reach); y <= min(p.height-wanted.height, at.Y+reach); y++ {
		for x := max(0, at.X-reach); x <= min(p.width-wanted.width, at.X+reach); x++ {
			if match := p.compare(wanted, image.Pt(x, y)); match.Likeness > best.Likeness {
				best = match
			}
		}
	}
	return best
}

// compare is the normalised cross-correlation of a pattern with the plane at a place.
func (p plane) compare(wanted pattern, at image.Point) Match {
	var sum, squares, products float64
	run := wanted.width * p.channels
	for y := range wanted.height {
		start := ((at.Y+y)*p.width + at.X) * p.channels
		expected := wanted.values[y*run : (y+1)*run]
		for i, value := range p.values[start : start+run] {
			sum, squares, products = sum+value, squares+value*value, products+value*expected[i]
		}
	}
	match := Match{Box: image.Rectangle{at, at.Add(image.Pt(wanted.width, wanted.height))}}
	if energy := squares - sum*sum/float64(len(wanted.values)); energy > 1 && wanted.energy > 1 {
		match.Likeness = products / math.Sqrt(energy*wanted.energy)
	}
	return match
}
