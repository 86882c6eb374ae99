package browser

import (
	"context"

	protobrowser "github.com/chromedp/cdproto/browser"
	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/target"

	"sayso/internal/cdp"
)

// Viewport is the size of a page, and the kind of device that it seems to be on.
type Viewport struct {
	Width, Height int
	Mobile        bool
	UserAgent     string
}

// Resize gives all tabs, open now or later, a new viewport.
func (s *Session) Resize(ctx context.Context, viewport Viewport) error {
	t := s.tab()
	s.mark(t)
	var resized *cdp.Pending
	s.update(func() {
		s.viewport = viewport
		for _, open := range s.tabs {
			cdp.Send(open.link, emulation.SetTouchEmulationEnabled, emulation.SetTouchEmulationEnabledParams{Enabled: viewport.Mobile})
			s.emulateAgent(open.link)
			resized = s.emulateViewport(open)
		}
	})
	if resized == nil {
		return cdp.ErrDetached
	}
	if err := t.wait(ctx, resized); err != nil {
		return err
	}
	s.fitWindow(ctx, t)
	return exceptStale(s.callTop(ctx, nil, "nextFrame"))
}

// fitWindow lets someone who watches see the whole viewport. No step needs that, so a browser may refuse.
func (s *Session) fitWindow(ctx context.Context, t *tab) {
	if !s.settings.Browser.Headed {
		return
	}
	if window, err := cdp.Call(ctx, s.root, protobrowser.GetWindowForTarget, protobrowser.GetWindowForTargetParams{TargetID: target.ID(t.id)}); err == nil {
		size := locked(s, func() Viewport { return s.viewport })
		cdp.Send(s.root, protobrowser.SetContentsSize, protobrowser.SetContentsSizeParams{WindowID: window.WindowID, Width: int64(size.Width), Height: int64(size.Height)})
	}
}

func (s *Session) emulateViewport(t *tab) *cdp.Pending {
	width, height := int64(s.viewport.Width), int64(s.viewport.Height)
	return cdp.Send(t.link, emulation.SetDeviceMetricsOverride, emulation.SetDeviceMetricsOverrideParams{
		Width: width, Height: height, ScreenWidth: width, ScreenHeight: height, DeviceScaleFactor: 1, Mobile: s.viewport.Mobile,
		Viewport: s.drawn(),
	})
}

func (s *Session) emulateLocale(link cdp.Session) {
	cdp.Send(link, emulation.SetFocusEmulationEnabled, emulation.SetFocusEmulationEnabledParams{Enabled: true})
	wanted := s.settings.Browser
	if wanted.Locale != "" {
		cdp.Send(link, emulation.SetLocaleOverride, emulation.SetLocaleOverrideParams{Locale: wanted.Locale})
	}
	if wanted.Locale != "" || s.viewport.UserAgent != "" {
		s.emulateAgent(link)
	}
	if wanted.TimeZone != "" {
		cdp.Send(link, emulation.SetTimezoneOverride, emulation.SetTimezoneOverrideParams{TimezoneID: wanted.TimeZone})
	}
}

func (s *Session) emulateAgent(link cdp.Session) {
	agent := s.viewport.UserAgent
	if agent == "" {
		agent = s.browser.userAgent
	}
	cdp.Send(link, emulation.SetUserAgentOverride, emulation.SetUserAgentOverrideParams{UserAgent: agent, AcceptLanguage: s.settings.Browser.Locale})
}
