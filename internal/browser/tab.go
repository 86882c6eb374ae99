package browser

import (
	_ "embed"
	"slices"
	"strings"

	proto "github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/cdp/jsonv2"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/cdproto/inspector"
	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/cdproto/runtime"
	"github.com/chromedp/cdproto/target"

	"sayso/internal/cdp"
)

//go:generate go tool esbuild page/main.ts page/shim.ts --bundle --minify --format=iife --target=es2022 --outdir=bundle --log-level=warning

var (
	//go:embed bundle/main.js
	mainScript string
	//go:embed bundle/shim.js
	shimScript string
)

const worldName = "sayso"

// No body is ever read back, so none need be kept.
var networkParams = network.EnableParams{MaxTotalBufferSize: new(int64(1)), MaxResourceBufferSize: new(int64(1)), MaxPostDataSize: new(int64(1))}

// tab is a top-level page. The session's lock guards its fields.
type tab struct {
	session   *Session
	id        proto.FrameID // of its target and of its main frame alike
	opener    proto.FrameID
	link      cdp.Session
	links     []cdp.Session // its own, and those of its frames in other processes
	frames    map[proto.FrameID]*frame
	listeners []cdp.Listener
	prepared  *cdp.Pending // the last command of its set-up
	closed    bool
	crashed   bool
	stuck     bool
	chooser   *fileChooser
	drag      *input.DragData
	restorer  page.ScriptIdentifier
	navigation
}

func (s *Session) addTab(link cdp.Session, info *target.Info) {
	t := &tab{session: s, id: proto.FrameID(info.TargetID), opener: proto.FrameID(info.OpenerID), link: link, frames: map[proto.FrameID]*frame{}}
	t.url = info.URL
	s.tabs = append(s.tabs, t)
	for _, watcher := range s.watchers {
		t.listeners = append(t.listeners, watcher(link))
	}
	s.emulateViewport(t)
	t.prepared = t.setUp(link)
}

func (s *Session) removeTab(t *tab) {
	t.closed = true
	for _, link := range t.links {
		link.Abandon()
	}
	s.tabs = slices.DeleteFunc(s.tabs, func(open *tab) bool { return open == t })
	s.dropRequests(func(r *request) bool { return r.tab == t })
	if s.dialog != nil && s.dialog.tab == t {
		s.dialog = nil
	}
	if s.current == t && len(s.tabs) > 0 {
		s.current = s.tabs[max(0, slices.IndexFunc(s.tabs, func(open *tab) bool { return open.id == t.opener }))]
	}
}

// setUp prepares a new tab, or a frame in a process of its own, and lets it start.
func (t *tab) setUp(link cdp.Session) *cdp.Pending {
	s := t.session
	t.links = append(t.links, link)
	link.Listen(func(method string, params jsonv2.Value) {
		if !isNetworkDetail(method) {
			s.update(func() { t.onEvent(link, method, params) })
		}
	})
	cdp.Send(link, page.Enable, page.EnableParams{})
	cdp.Send(link, runtime.Enable, proto.Empty{})
	cdp.Send(link, network.Enable, networkParams)
	cdp.Send(link, page.AddScriptToEvaluateOnNewDocument, page.AddScriptToEvaluateOnNewDocumentParams{Source: shimScript})
	cdp.Send(link, page.AddScriptToEvaluateOnNewDocument, page.AddScriptToEvaluateOnNewDocumentParams{Source: mainScript, WorldName: worldName})
	s.emulateLocale(link)
	s.intercept(link)
	for _, preparer := range s.preparers {
		preparer(link)
	}
	autoAttach(link)
	return cdp.Send(link, runtime.RunIfWaitingForDebugger, proto.Empty{})
}

func (t *tab) onEvent(link cdp.Session, method string, params jsonv2.Value) {
	s := t.session
	switch domain, _, _ := strings.Cut(method, "."); domain {
	case "Network":
		s.onNetworkEvent(t, method, params)
	case "Runtime":
		t.onContextEvent(link, method, params)
		s.onConsoleEvent(method, params)
	case "Fetch":
		s.onFetchEvent(link, method, params)
	case "Page":
		t.onPageEvent(link, method, params)
	}
	switch method {
	case target.AttachedToTarget.Method:
		attached := decode[target.EventAttachedToTarget](params)
		inner := cdp.Session{Conn: link.Conn, ID: string(attached.SessionID)}
		if attached.TargetInfo.Type != "iframe" {
			s.watchWorker(inner, attached.TargetInfo)
			break
		}
		t.frame(proto.FrameID(attached.TargetInfo.TargetID), attached.TargetInfo.ParentFrameID)
		s.startPainting() // input finds its way to another process by what was drawn
		t.setUp(inner)
	case target.DetachedFromTarget.Method:
		gone := cdp.Session{Conn: link.Conn, ID: string(decode[target.EventDetachedFromTarget](params).SessionID)}
		t.links = slices.DeleteFunc(t.links, func(other cdp.Session) bool { return other == gone })
		t.forgetContexts(gone)
		gone.Abandon()
	case inspector.TargetCrashed.Method:
		t.crashed = t.crashed || link == t.link
		link.Abandon()
	case input.DragIntercepted.Method:
		t.drag = decode[input.EventDragIntercepted](params).Data
	}
	if link == t.link {
		for _, listener := range t.listeners {
			listener(method, params)
		}
	}
}

func (t *tab) onPageEvent(link cdp.Session, method string, params jsonv2.Value) {
	switch method {
	case page.FrameAttached.Method:
		attached := decode[page.EventFrameAttached](params)
		t.frame(attached.FrameID, attached.ParentFrameID)
	case page.FrameDetached.Method:
		if detached := decode[page.EventFrameDetached](params); detached.Reason != "swap" {
			delete(t.frames, detached.FrameID)
			t.session.dropRequests(func(r *request) bool { return r.frame == detached.FrameID })
		}
	case page.JavascriptDialogOpening.Method:
		t.session.onDialog(t, link, decode[page.EventJavascriptDialogOpening](params))
	case page.JavascriptDialogClosed.Method:
		if dialog := t.session.dialog; dialog != nil && dialog.tab == t {
			t.session.dialog = nil
		}
	case page.FileChooserOpened.Method:
		t.chooser = &fileChooser{link, decode[page.EventFileChooserOpened](params)}
	default:
		t.onNavigationEvent(link, method, params)
	}
}
