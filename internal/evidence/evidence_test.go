package evidence

import (
	"bytes"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"slices"
	"testing"

	"sayso/internal/result"
)

// pictureOf is a white PNG with one grey patch.
func pictureOf(t *testing.T, width, height int, patch image.Rectangle, grey uint8) []byte {
	picture := image.NewRGBA(image.Rect(0, 0, width, height))
	draw.Draw(picture, picture.Rect, image.White, image.Point{}, draw.Src)
	draw.Draw(picture, patch, image.NewUniform(color.Gray{Y: grey}), image.Point{}, draw.Src)
	var encoded bytes.Buffer
	if err := png.Encode(&encoded, picture); err != nil {
		t.Fatal(err)
	}
	return encoded.Bytes()
}

func TestCompareIgnoresNoiseButNotOnePixel(t *testing.T) {
	dot := image.Rect(3, 4, 4, 5)
	approved := pictureOf(t, 20, 10, dot, 255)
	for name, want := range map[string]struct {
		actual  []byte
		changed int
		area    image.Rectangle
	}{
		"noise":     {pictureOf(t, 20, 10, dot, 245), 0, image.Rectangle{}},
		"one pixel": {pictureOf(t, 20, 10, dot, 200), 1, dot},
		"taller":    {pictureOf(t, 20, 12, dot, 255), 40, image.Rect(0, 10, 20, 12)},
	} {
		got, err := Compare(approved, want.actual)
		if err != nil || got.Changed != want.changed || got.Area != want.area {
			t.Errorf("%s: got %d pixels in %v, %v", name, got.Changed, got.Area, err)
		}
	}
	if _, err := Compare([]byte("version https://git-lfs.github.com/spec/v1"), approved); err == nil {
		t.Error("a file that is no picture was compared")
	}
}

func TestALongFilmThinsOutAndKeepsItsEnd(t *testing.T) {
	var film Film
	frame := make([]byte, maxFilmBytes/8)
	for i := range 100 {
		film.Add(Frame{At: result.Millis(i), JPEG: frame})
	}
	if frames := film.Frames(func(result.Millis) bool { return false }); len(frames) > 8 || frames[len(frames)-1].At != 99 {
		t.Errorf("kept %d frames, up to %v", len(frames), frames[len(frames)-1].At)
	}
}

func TestAVideoLingersOnQuickStepsOnly(t *testing.T) {
	frames := []Frame{{At: 10}, {At: 20}, {At: 900}}
	steps := []result.Step{{At: 0, Duration: 15}, {At: 15, Duration: 900}, {Status: result.Skipped}}
	if got, want := screenTimes(frames, steps), []result.Millis{10 + 485, 880, lastFrame}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}
