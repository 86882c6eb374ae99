package execute

import (
	"bytes"
	"context"
	"fmt"
	"image"
	"image/png"
	"os"
	"time"

	"sayso/internal/browser"
	"sayso/internal/element"
	"sayso/internal/picture"
	"sayso/internal/result"
	"sayso/internal/script"
	"sayso/internal/secret"
	"sayso/internal/step"
)

// exec runs a script once the last action has had its effect, since the script may look for that.
func (s *Session) exec(ctx context.Context, c step.Exec) error {
	if s.page != nil {
		if err := s.beforeLeaving(ctx); err != nil {
			return err
		}
	}
	if err := s.announce(ctx, c, nil); err != nil {
		return exceptSkip(err)
	}
	s.approved = Action{}
	output, err := script.Run(ctx, c, s.lookup, s.Settings.Root, s.Variables.Dotenv())
	if err != nil {
		return result.Fail(result.Environment, "%v", err)
	}
	if c.Output != "" {
		s.Set(c.Output, output)
	}
	if secret.IsName(c.Output) {
		s.Secrets.Add(output)
	}
	s.done(c)
	return nil
}

// sighting is where a picture is on the screen, in CSS pixels.
type sighting struct {
	path    string
	places  []element.Box
	nearest float64
}

// longestSide is the most pixels that a picture to look for may have each way.
const longestSide = 4096

func (s *Session) sight(ctx context.Context, path string) (sighting, error) {
	seen := sighting{path: path}
	wanted, err := readPicture(path)
	if err != nil {
		return seen, result.Fail(result.Environment, "%s: %v", path, err)
	}
	shot, err := s.page.Screenshot(ctx, browser.Shot{Still: true})
	if err != nil {
		return seen, err
	}
	var density float64
	if err := s.page.Evaluate(ctx, &density, "devicePixelRatio"); err != nil {
		return seen, err
	}
	screen, err := png.Decode(bytes.NewReader(shot))
	if err != nil {
		return seen, err
	}
	matches, nearest, err := picture.Find(screen, wanted)
	if err != nil {
		return seen, result.Fail(result.Environment, "%s: %v", path, err)
	}
	for _, match := range matches {
		css := func(pixels int) float64 { return float64(pixels) / density }
		seen.places = append(seen.places, element.Box{X: css(match.Box.Min.X), Y: css(match.Box.Min.Y), Width: css(match.Box.Dx()), Height: css(match.Box.Dy())})
	}
	seen.nearest = nearest
	return seen, nil
}

func readPicture(path string) (image.Image, error) {
	data, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	if size, err := png.DecodeConfig(bytes.NewReader(data)); err == nil && max(size.Width, size.Height) > longestSide {
		return nil, fmt.Errorf("larger than the limit of %d pixels each way", longestSide)
	}
	return png.Decode(bytes.NewReader(data))
}

func (seen sighting) missing() *result.Failure {
	failure := result.Fail(result.NotFound, "no part of the screen looks like %s", seen.path)
	failure.Found = fmt.Sprintf("a likeness of %.2f at best, where %.2f is needed", seen.nearest, picture.Threshold)
	return failure
}

func (seen sighting) present(kind result.Kind) *result.Failure {
	failure := result.Fail(kind, "the screen looks like %s in %d places", seen.path, len(seen.places))
	if len(seen.places) == 1 {
		failure.Message = "the screen shows " + seen.path
	}
	failure.Boxes = seen.places
	return failure
}

func (s *Session) judgePicture(ctx context.Context, v view, c step.SeePicture) verdict {
	if v.past { // an earlier screen was not kept, so the check may have held
		return verdict{holds: true}
	}
	seen, err := s.sight(ctx, c.Path)
	switch {
	case err != nil:
		return verdict{err: err}
	case c.Not:
		return plainVerdict(len(seen.places) == 0, func() *result.Failure { return seen.present(result.Mismatch) })
	}
	return plainVerdict(len(seen.places) > 0, seen.missing)
}

func (s *Session) pointAtPicture(ctx context.Context, c step.PointAtPicture, limit time.Duration) error {
	button, count := "left", map[string]int{"click": 1, "right-click": 1, "double-click": 2}[c.Action]
	if c.Action == "right-click" {
		button = "right"
	}
	return s.watch(ctx, wait{within: limit, settled: true}, func(v view) error {
		if !v.settled || v.dialog != nil {
			return errUnsettled
		}
		seen, err := s.sight(ctx, c.Path)
		switch {
		case err != nil:
			return err
		case len(seen.places) == 0:
			return notYet(seen.missing)
		case len(seen.places) > 1:
			return seen.present(result.Ambiguous)
		}
		place := seen.places[0]
		return s.input(ctx, v, c, nil, func(ctx context.Context, _ *element.Node) error {
			return s.page.ClickAt(ctx, place.X+place.Width/2, place.Y+place.Height/2, button, count)
		})
	})
}
