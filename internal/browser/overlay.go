package browser

import (
	"context"
	_ "embed"
	"encoding/json"
	"fmt"
)

//go:generate go tool esbuild page/overlay.ts --bundle --minify --format=iife --global-name=overlay --target=es2022 --outdir=bundle --log-level=warning

//go:embed bundle/overlay.js
var overlayScript string

// Overlay is the expression that shows text over the page, out of reach of steps.
func Overlay(text string) string {
	quoted, _ := json.Marshal(text)
	return fmt.Sprintf("%s overlay.show(%s)", overlayScript, quoted)
}

// hideOverlay keeps the overlay out of a picture, and returns what brings it back.
func (s *Session) hideOverlay(ctx context.Context) (restore func()) {
	set := func(hidden bool) {
		if s.settings.Browser.Headed {
			_ = s.Evaluate(ctx, nil, fmt.Sprintf("%s overlay.hide(%t)", overlayScript, hidden)) // the picture reports a page that is stuck
		}
	}
	set(true)
	return func() { set(false) }
}
