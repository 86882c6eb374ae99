package browser

import (
	"context"
	_ "embed"
	"fmt"
	"math"
	"slices"
	"strings"

	proto "github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/page"

	"sayso/internal/element"
)

//go:generate go tool esbuild camera=camera/main.ts quality/audit.ts quality/vitals.ts --bundle --minify --format=iife --target=es2022 --entry-names=[name] --outdir=bundle --log-level=warning

//go:embed bundle/camera.js
var cameraSource string

func camera() lazyScript { return lazyScript{"saysoCamera", cameraSource} }

const jpegQuality int64 = 80

// Shot says what picture to take.
type Shot struct {
	Secrets []string     // to paint over, unless the session has a veil
	JPEG    bool         // and not PNG
	Clip    *element.Box // in place of the viewport
	Still   bool         // without a caret, endless animations or images that are yet to load
}

// Screenshot takes a picture of the current tab.
func (s *Session) Screenshot(ctx context.Context, shot Shot) ([]byte, error) {
	t := s.tab()
	if err := s.paint(ctx); err != nil {
		return nil, err
	}
	defer s.hideOverlay(ctx)()
	if len(shot.Secrets) > 0 && !locked(s, func() bool { return s.veiled }) {
		defer t.tell(ctx, "veil", []string{}) //nolint:errcheck // a veil that stays hides nothing from a step
		if err := t.tell(ctx, "veil", shot.Secrets); err != nil {
			return nil, err
		}
	}
	if shot.Still {
		defer t.tell(ctx, "letGo") //nolint:errcheck // a page that cannot answer fails the next step
		if err := t.tell(ctx, "holdStill"); err != nil {
			return nil, err
		}
	}
	params := page.CaptureScreenshotParams{Format: "png", OptimizeForSpeed: new(!shot.Still)}
	if shot.JPEG {
		params.Format, params.Quality = "jpeg", new(jpegQuality)
	}
	if err := t.clip(ctx, &params, shot.Clip); err != nil {
		return nil, err
	}
	picture, err := call(ctx, t, t.link, page.CaptureScreenshot, params)
	if err == nil && len(shot.Secrets) > 0 {
		err = t.stillVeiled(ctx)
	}
	if err != nil {
		return nil, staleIfRefused(err)
	}
	return picture.Data, nil
}

// stillVeiled fails if a document came between the veil and the picture.
func (t *tab) stillVeiled(ctx context.Context) error {
	worlds := t.worlds()
	if len(worlds) == 0 || worlds[0].frame != t.id {
		return Stale
	}
	for _, w := range worlds {
		var veiled bool
		if err := w.run(ctx, &veiled, `globalThis.saysoCamera?.isVeiled() ?? !document.body?.hasChildNodes()`); err != nil {
			return err
		}
		if !veiled {
			return Stale
		}
	}
	return nil
}

func (t *tab) clip(ctx context.Context, params *page.CaptureScreenshotParams, box *element.Box) error {
	if box == nil {
		return nil
	}
	metrics, err := call(ctx, t, t.link, page.GetLayoutMetrics, proto.Empty{})
	if err != nil {
		return err
	}
	view := metrics.CSSVisualViewport
	params.CaptureBeyondViewport = new(box.X < 0 || box.Y < 0 || box.Right() > view.ClientWidth || box.Bottom() > view.ClientHeight)
	params.Clip = &page.Viewport{
		X: math.Round(view.PageX + box.X), Y: math.Round(view.PageY + box.Y),
		Width: max(1, math.Round(box.Width)), Height: max(1, math.Round(box.Height)), Scale: 1,
	}
	return nil
}

// tell calls the camera in each of the tab's documents that is still there.
func (t *tab) tell(ctx context.Context, function string, args ...any) error {
	for _, w := range t.worlds() {
		if err := camera().call(ctx, w, nil, function, args...); exceptStale(err) != nil {
			return err
		}
	}
	return nil
}

// Veil paints over these secrets, in place of any before, in every document from now on.
func (s *Session) Veil(ctx context.Context, secrets []string) error {
	secrets = append([]string{}, secrets...) // never null
	script := camera().invocation("veil", secrets)
	if !locked(s, func() bool { return s.veiled }) {
		script = cameraSource + script
	}
	if err := s.preload(ctx, script); err != nil {
		return err
	}
	s.update(func() { s.veiled = true })
	for _, t := range locked(s, func() []*tab { return slices.Clone(s.tabs) }) {
		if err := t.tell(ctx, "veil", secrets); err != nil {
			return err
		}
	}
	return s.refilm(ctx)
}

// ShownText is all the text that the current tab's documents might draw. The session must have a veil.
func (s *Session) ShownText(ctx context.Context) (string, error) {
	var all strings.Builder
	for _, w := range s.tab().worlds() {
		var text string
		if err := w.run(ctx, &text, "globalThis."+camera().global+"?.shownText()"); exceptStale(err) != nil {
			return "", err
		}
		all.WriteString(text + "\n")
	}
	return all.String(), nil
}

// Snapshot gives the DOM of each of the current tab's documents as JSON, by frame and with the top one first.
// The target, which may be nil, carries the mark. The session must have a veil.
func (s *Session) Snapshot(ctx context.Context, target *element.Node, mark string) (frames []string, documents []string, err error) {
	for _, w := range s.tab().worlds() {
		marked := code("undefined")
		if target != nil && target.Handle.Frame == string(w.frame) && target.Handle.Document == int64(w.id) {
			marked = code(fmt.Sprintf("sayso.elementOf(%d)", target.Handle.ID))
		}
		var document string
		if err := w.run(ctx, &document, camera().invocation("snapshot", marked, mark, frameIDOf)); err != nil {
			if frames == nil || exceptStale(err) != nil {
				return nil, nil, err
			}
			continue
		}
		frames, documents = append(frames, string(w.frame)), append(documents, document)
	}
	return frames, documents, nil
}
