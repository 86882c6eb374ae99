package execute

import (
	"context"
	"time"

	"sayso/internal/browser"
	"sayso/internal/result"
	"sayso/internal/step"
	"sayso/internal/words"
)

const (
	iPhone  = "Mozilla/5.0 (iPhone; CPU iPhone OS 17_0 like Mac OS X) AppleWebKit/605.1.15 (KHTML, like Gecko) Version/17.0 Mobile/15E148 Safari/604.1"
	iPad    = "Mozilla/5.0 (iPad; CPU OS 17_0 like Mac OS X) AppleWebKit/605.1.15 (KHTML, like Gecko) Version/17.0 Mobile/15E148 Safari/604.1"
	android = "Mozilla/5.0 (Linux; Android 14; K) AppleWebKit/537.36 (KHTML, like Gecko) Chrome/130.0.0.0 Mobile Safari/537.36"
)

// devices are matched in order, by the words of their names. Sizes are the screen's, in CSS pixels.
var devices = []struct {
	name string
	browser.Viewport
}{
	{"iphone se", browser.Viewport{Width: 375, Height: 667, Mobile: true, UserAgent: iPhone}},
	{"pro max", browser.Viewport{Width: 430, Height: 932, Mobile: true, UserAgent: iPhone}},
	{"iphone", browser.Viewport{Width: 393, Height: 852, Mobile: true, UserAgent: iPhone}},
	{"ipad", browser.Viewport{Width: 820, Height: 1180, Mobile: true, UserAgent: iPad}},
	{"tablet", browser.Viewport{Width: 820, Height: 1180, Mobile: true, UserAgent: iPad}},
	{"pixel", browser.Viewport{Width: 412, Height: 915, Mobile: true, UserAgent: android}},
	{"galaxy", browser.Viewport{Width: 360, Height: 780, Mobile: true, UserAgent: android}},
	{"android", browser.Viewport{Width: 412, Height: 915, Mobile: true, UserAgent: android}},
	{"phone", browser.Viewport{Width: 390, Height: 844, Mobile: true, UserAgent: android}},
	{"smartphone", browser.Viewport{Width: 390, Height: 844, Mobile: true, UserAgent: android}},
	{"mobile", browser.Viewport{Width: 390, Height: 844, Mobile: true, UserAgent: android}},
	{"laptop", browser.Viewport{Width: 1366, Height: 768}},
	{"desktop", browser.Viewport{Width: 1920, Height: 1080}},
}

// ViewportOf returns the viewport that a Resize asks for, unless it names a device that is not known.
func ViewportOf(c step.Resize) (browser.Viewport, bool) {
	for _, device := range devices {
		if words.Contains(c.Device, device.name) {
			return device.Viewport, true
		}
	}
	return browser.Viewport{Width: c.Width, Height: c.Height}, c.Device == ""
}

func (s *Session) resize(ctx context.Context, c step.Resize) error {
	viewport, known := ViewportOf(c)
	if !known {
		return result.Fail(result.Unread, "the device %q is not known; say phone, tablet, laptop or desktop, or give a size such as 390x844", c.Device)
	}
	s.acted(s.seen, time.Now(), s.page.Document().Serial)
	s.done(c)
	return s.page.Resize(ctx, viewport)
}
