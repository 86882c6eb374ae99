package picture

import (
	"errors"
	"image"
	"image/color"
	"image/draw"
	"math/rand/v2"
	"testing"
)

// icon draws the same 8×8 blocks for the same seed, each so many pixels wide.
func icon(seed uint64, block int, ink color.Color) image.Image {
	random := rand.New(rand.NewPCG(seed, 0))
	picture := blank(8*block, 8*block)
	for i := range 64 {
		if at := image.Pt(i%8, i/8).Mul(block); random.IntN(2) == 0 {
			draw.Draw(picture, image.Rectangle{at, at.Add(image.Pt(block, block))}, image.NewUniform(ink), image.Point{}, draw.Src)
		}
	}
	return picture
}

func blank(width, height int) *image.RGBA {
	picture := image.NewRGBA(image.Rect(0, 0, width, height))
	draw.Draw(picture, picture.Bounds(), image.White, image.Point{}, draw.Src)
	return picture
}

func TestFind(t *testing.T) {
	red, green := color.RGBA{200, 0, 0, 255}, color.RGBA{0, 200, 0, 255}
	screen := blank(400, 300)
	for at, picture := range map[image.Point]image.Image{
		{33, 21}: icon(1, 4, red), {133, 21}: icon(1, 4, green), {201, 150}: icon(2, 4, red), {301, 251}: icon(2, 4, red),
	} {
		draw.Draw(screen, picture.Bounds().Add(at), picture, image.Point{}, draw.Src)
	}
	for name, c := range map[string]struct {
		picture image.Image
		count   int
		first   image.Point
	}{
		"exact, beside its twin in another colour": {icon(1, 4, red), 1, image.Pt(33, 21)},
		"taken on a display twice as dense":        {icon(1, 8, green), 1, image.Pt(133, 21)},
		"taken at 125%":                            {icon(1, 5, green), 1, image.Pt(133, 21)},
		"shown twice":                              {icon(2, 4, red), 2, image.Point{}},
		"absent":                                   {icon(3, 4, red), 0, image.Point{}},
	} {
		matches, _, err := Find(screen, c.picture)
		if err != nil || len(matches) != c.count || c.count == 1 && matches[0].Box.Min != c.first {
			t.Errorf("%s: %v, %v", name, matches, err)
		}
	}
	if _, _, err := Find(screen, blank(20, 20)); !errors.Is(err, ErrFlat) {
		t.Errorf("a blank picture: %v", err)
	}
}
