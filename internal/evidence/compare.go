package evidence

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"image/png"
)

const (
	// channelTolerance lets through the noise of smoothing and shadows, out of 255.
	channelTolerance = 16
	maxPixels        = 100 << 20
)

// Comparison is how a picture differs from the approved one.
type Comparison struct {
	Approved, Actual image.Point     // their sizes
	Changed          int             // pixels
	Area             image.Rectangle // around the changed pixels

	approved, actual *image.RGBA
}

// Compare compares two PNG pictures. A pixel that only one of them has counts as changed.
func Compare(approved, actual []byte) (*Comparison, error) {
	c := &Comparison{}
	var err error
	if c.approved, err = decode(approved); err != nil {
		return nil, err
	}
	if c.actual, err = decode(actual); err != nil {
		return nil, err
	}
	c.Approved, c.Actual = c.approved.Rect.Size(), c.actual.Rect.Size()
	c.eachPixel(func(x, y int, changed bool) {
		if changed {
			c.Changed++
			c.Area = c.Area.Union(image.Rect(x, y, x+1, y+1))
		}
	})
	return c, nil
}

// Picture is a PNG of the actual picture, faded, with the changed pixels in red.
func (c *Comparison) Picture() ([]byte, error) {
	picture := image.NewRGBA(c.approved.Rect.Union(c.actual.Rect))
	c.eachPixel(func(x, y int, changed bool) {
		pixel := color.RGBA{R: 229, G: 20, B: 70, A: 255}
		if !changed {
			was := c.actual.RGBAAt(x, y)
			grey := uint8(191 + (int(was.R)+int(was.G)+int(was.B))/12)
			pixel = color.RGBA{R: grey, G: grey, B: grey, A: 255}
		}
		picture.SetRGBA(x, y, pixel)
	})
	var encoded bytes.Buffer
	err := (&png.Encoder{CompressionLevel: png.BestSpeed}).Encode(&encoded, picture)
	return encoded.Bytes(), err
}

func (c *Comparison) eachPixel(visit func(x, y int, changed bool)) {
	far := func(a, b uint8) bool { return max(a, b)-min(a, b) > channelTolerance }
	both, either := c.approved.Rect.Intersect(c.actual.Rect), c.approved.Rect.Union(c.actual.Rect)
	for y := range either.Dy() {
		for x := range either.Dx() {
			a, b := c.approved.RGBAAt(x, y), c.actual.RGBAAt(x, y)
			visit(x, y, !image.Pt(x, y).In(both) || far(a.R, b.R) || far(a.G, b.G) || far(a.B, b.B) || far(a.A, b.A))
		}
	}
}

func decode(data []byte) (*image.RGBA, error) {
	if header, err := png.DecodeConfig(bytes.NewReader(data)); err == nil && header.Width*header.Height > maxPixels {
		return nil, fmt.Errorf("%d×%d pixels is more than can be compared", header.Width, header.Height)
	}
	decoded, err := png.Decode(bytes.NewReader(data))
	if err != nil {
		return nil, err
	}
	picture := image.NewRGBA(decoded.Bounds())
	draw.Draw(picture, picture.Rect, decoded, image.Point{}, draw.Src)
	return picture, nil
}
