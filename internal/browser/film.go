package browser

import (
	"context"
	"encoding/base64"
	"slices"
	"strings"
	"time"

	proto "github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/cdp/jsonv2"
	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/cdproto/page"

	"sayso/internal/cdp"
)

// Film passes on JPEG pictures of the current tab as it is painted, with a pause between them. The receiver
// must not wait.
func (s *Session) Film(pause time.Duration, maxSide int, receive func(painted time.Time, jpeg []byte)) {
	screencast := page.StartScreencastParams{
		Format: "jpeg", Quality: new(jpegQuality), MaxWidth: int64(maxSide), MaxHeight: int64(maxSide), MaxFramesInFlight: 1, SendLastFrame: new(true),
	}
	s.update(func() {
		s.screencast = &screencast
		s.startPainting()
	})
	s.Watch(func(tab cdp.Session) cdp.Listener {
		cdp.Send(tab, page.StartScreencast, screencast)
		return func(method string, params jsonv2.Value) {
			if method != page.ScreencastFrame.Method {
				return
			}
			frame := decode[page.EventScreencastFrame](params)
			s.pauseFilm(tab, pause, frame.SessionID)
			if s.current != nil && s.current.link == tab && frame.Metadata != nil {
				receive(time.UnixMicro(int64(frame.Metadata.Timestamp*1e6)), frame.Data)
			}
		}
	})
}

// longPause is the shortest pause for which stopping a screencast is cheaper than letting it run.
const longPause = 200 * time.Millisecond

// pauseFilm holds back the next frame. A screencast that awaits its answer still copies every paint.
func (s *Session) pauseFilm(tab cdp.Session, pause time.Duration, frame int64) {
	answer := func() { cdp.Send(tab, page.ScreencastFrameAck, page.ScreencastFrameAckParams{SessionID: frame}) }
	if pause < longPause {
		time.AfterFunc(pause, answer)
		return
	}
	cdp.Send(tab, page.StopScreencast, proto.Empty{})
	time.AfterFunc(pause, func() {
		s.mu.Lock()
		defer s.mu.Unlock()
		if s.screencast != nil {
			cdp.Send(tab, page.StartScreencast, *s.screencast)
		}
	})
}

// refilm drops the frames that are on their way, so that any later one shows the page as it is by now.
func (s *Session) refilm(ctx context.Context) error {
	t, screencast := s.tab(), locked(s, func() *page.StartScreencastParams { return s.screencast })
	if screencast == nil {
		return nil
	}
	s.update(func() { s.screencast = nil })
	cdp.Send(t.link, page.StopScreencast, proto.Empty{})
	defer s.update(func() {
		s.screencast = screencast
		for _, open := range s.tabs {
			cdp.Send(open.link, page.StartScreencast, *screencast)
		}
	})
	// A screenshot is answered only once a new frame has been drawn.
	_, err := s.Screenshot(ctx, Shot{JPEG: true})
	return err
}

// The browser holds this much of the replies to a tab, and of one reply.
const (
	keptBytes      int64 = 32 << 20
	keptReplyBytes int64 = 4 << 20
)

// Asset is a style sheet, image or font that a page loaded.
type Asset struct {
	URL, MIMEType string
	Body          []byte

	reading *cdp.Pending
}

// KeepAssets begins to keep what pages need to be drawn again, and returns a function that lists it.
func (s *Session) KeepAssets(ctx context.Context) (func(context.Context) []Asset, error) {
	err := s.prepare(ctx, func(link cdp.Session) *cdp.Pending {
		return cdp.Send(link, network.Enable, network.EnableParams{MaxTotalBufferSize: new(keptBytes), MaxResourceBufferSize: new(keptReplyBytes), MaxPostDataSize: new(int64(1))})
	})
	var assets []Asset
	loading, kept := map[network.RequestID]Asset{}, map[string]bool{}
	s.Watch(func(tab cdp.Session) cdp.Listener {
		return func(method string, params jsonv2.Value) {
			if method != network.ResponseReceived.Method && method != network.LoadingFinished.Method {
				return
			}
			event := decode[assetEvent](params)
			if asset, ok := loading[event.ID]; ok {
				delete(loading, event.ID)
				asset.reading = cdp.Send(tab, network.GetResponseBody, network.GetResponseBodyParams{RequestID: event.ID})
				assets, kept[asset.URL] = append(assets, asset), true
			} else if event.isAsset() && !kept[event.Response.URL] {
				loading[event.ID] = Asset{URL: event.Response.URL, MIMEType: event.Response.MIMEType}
			}
		}
	})
	return func(ctx context.Context) []Asset {
		list := locked(s, func() []Asset { return slices.Clone(assets) })
		for i := range list {
			list[i].read(ctx)
		}
		return slices.DeleteFunc(list, func(asset Asset) bool { return asset.Body == nil })
	}, err
}

type assetEvent struct {
	ID       network.RequestID `json:"requestId"`
	Type     string            `json:"type"`
	Response struct {
		URL      string `json:"url"`
		MIMEType string `json:"mimeType"`
		Status   int    `json:"status"`
	} `json:"response"`
}

func (e assetEvent) isAsset() bool {
	return slices.Contains([]string{"Stylesheet", "Image", "Font"}, e.Type) && e.Response.Status < 400 && strings.HasPrefix(e.Response.URL, "http")
}

// read leaves the body nil if the browser no longer had it.
func (a *Asset) read(ctx context.Context) {
	var reply struct {
		Body    string `json:"body"`
		Encoded bool   `json:"base64Encoded"`
	}
	if a.reading.Wait(ctx) != nil || a.reading.Decode(&reply) != nil {
		return
	}
	if a.Body = []byte(reply.Body); reply.Encoded {
		a.Body, _ = base64.StdEncoding.DecodeString(reply.Body)
	}
}
