package browser

import (
	"bytes"
	"context"
	"image"
	"image/color"
	"image/draw"
	"image/png"

	"github.com/chromedp/cdproto/page"

	"sayso/internal/element"
)

// Screenshot returns a PNG of the viewport, with the boxes painted over.
func (s *Session) Screenshot(ctx context.Context, masked []element.Box) ([]byte, error) {
	t := s.tab()
	shot, err := call(ctx, t, t.link, page.CaptureScreenshot, page.CaptureScreenshotParams{Format: "png", OptimizeForSpeed: new(true)})
	if err != nil || len(masked) == 0 {
		return shot.Data, err
	}
	picture, err := png.Decode(bytes.NewReader(shot.Data))
	if err != nil {
		return nil, err
	}
	var out bytes.Buffer
	err = (&png.Encoder{CompressionLevel: png.BestSpeed}).Encode(&out, Mask(picture, masked))
	return out.Bytes(), err
}

// Mask returns a copy of a picture with the boxes painted over.
func Mask(picture image.Image, boxes []element.Box) *image.RGBA {
	canvas := image.NewRGBA(picture.Bounds())
	draw.Draw(canvas, canvas.Bounds(), picture, picture.Bounds().Min, draw.Src)
	for _, box := range boxes {
		area := image.Rect(int(box.X)-2, int(box.Y)-2, int(box.Right())+2, int(box.Bottom())+2)
		draw.Draw(canvas, area, image.NewUniform(color.Gray{Y: 0x55}), image.Point{}, draw.Src)
	}
	return canvas
}
