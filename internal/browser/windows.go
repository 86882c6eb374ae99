package browser

import (
	"context"
	"slices"

	proto "github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/cdproto/target"

	"sayso/internal/cdp"
)

// Window is an open tab or popup.
type Window struct {
	ID, URL, Title string
	Current        bool
}

// Windows lists the session's tabs, oldest first.
func (s *Session) Windows(ctx context.Context) (windows []Window) {
	for _, t := range locked(s, func() []*tab { return slices.Clone(s.tabs) }) {
		info, err := cdp.Call(ctx, s.root, target.GetTargetInfo, target.GetTargetInfoParams{TargetID: target.ID(t.id)})
		// A popup has no address until its first page comes.
		if err == nil && (info.TargetInfo.URL != "" || t.opener == "") {
			windows = append(windows, Window{string(t.id), info.TargetInfo.URL, info.TargetInfo.Title, t == s.tab()})
		}
	}
	return windows
}

// NewTab opens a blank tab and switches to it.
func (s *Session) NewTab(ctx context.Context) error {
	created, err := cdp.Call(ctx, s.root, target.CreateTarget, target.CreateTargetParams{URL: "about:blank", BrowserContextID: s.id})
	if err != nil {
		return err
	}
	if err := s.until(ctx, func() bool { return s.switchTo(proto.FrameID(created.TargetID)) }); err != nil {
		return err
	}
	s.fitWindow(ctx, s.tab())
	// A navigation would overtake the set-up, and its page would start without our scripts.
	return s.tab().prepared.Wait(ctx)
}

// Switch makes a window the current one.
func (s *Session) Switch(ctx context.Context, id string) error {
	if !locked(s, func() bool { return s.switchTo(proto.FrameID(id)) }) {
		return Stale
	}
	cdp.Send(s.tab().link, page.BringToFront, proto.Empty{})
	return exceptDialog(s.Ready(ctx))
}

// CloseWindow closes a window. If it is the current one, its opener or the first one takes over.
func (s *Session) CloseWindow(ctx context.Context, id string) error {
	if _, err := cdp.Call(ctx, s.root, target.CloseTarget, target.CloseTargetParams{TargetID: target.ID(id)}); err != nil {
		return staleIfRefused(err)
	}
	return s.until(ctx, func() bool {
		return !slices.ContainsFunc(s.tabs, func(t *tab) bool { return string(t.id) == id })
	})
}

func (s *Session) switchTo(id proto.FrameID) bool {
	at := slices.IndexFunc(s.tabs, func(t *tab) bool { return t.id == id })
	if at >= 0 {
		s.current = s.tabs[at]
	}
	return at >= 0
}
