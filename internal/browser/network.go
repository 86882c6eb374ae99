package browser

import (
	"maps"
	"regexp"
	"strings"
	"sync"
	"time"

	proto "github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/cdp/jsonv2"
	"github.com/chromedp/cdproto/network"

	"sayso/internal/result"
)

const (
	// A reply that has begun and then says nothing for this long is a stream, or a body that nobody reads.
	bodyPatience = 200 * time.Millisecond
	// An address that is asked for this often without a new action is being polled.
	pollRepeats = 3
	// A request to the usual address of a push channel is waited for no longer than this.
	channelPatience = 500 * time.Millisecond
)

var pushChannel = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`(?i)(^|[/._-])(long-?)?poll(ing)?([/._-]|$)|comet|socket\.io|sockjs|signalr|message-bus`)
})

// traffic is the requests of a session.
type traffic struct {
	inFlight  map[network.RequestID]*request
	answered  map[proto.LoaderID]*request // documents that have yet to commit
	asked     map[string]int              // since the last action, by method and path
	polled    map[string]bool
	lastBusy  time.Time
	marked    time.Time // the start of the last action
	markedAt  int       // the value of documents then
	documents int
}

type request struct {
	result.Request
	tab        *tab
	frame      proto.FrameID
	loader     proto.LoaderID
	sent       time.Time
	heard      time.Time // when the last of its reply came
	sized      bool      // its reply has a stated length, so it will end
	background bool      // nothing waits for it
	byLoad     bool      // a page sent it on loading, not in answer to input
}

// networkEvent is the few fields that matter of the Network domain's large events.
type networkEvent struct {
	ID      network.RequestID `json:"requestId"`
	Loader  proto.LoaderID    `json:"loaderId"`
	Frame   proto.FrameID     `json:"frameId"`
	Type    string            `json:"type"`
	Error   string            `json:"errorText"`
	Aborted bool              `json:"canceled"`
	Request struct {
		URL    string `json:"url"`
		Method string `json:"method"`
	} `json:"request"`
	Redirect *response `json:"redirectResponse"`
	Response *response `json:"response"`
}

type response struct {
	Status  int               `json:"status"`
	Headers map[string]string `json:"headers"`
}

func (r *response) header(name string) string {
	for key, value := range r.Headers {
		if strings.EqualFold(key, name) {
			return value
		}
	}
	return ""
}

// isNetworkDetail reports whether an event is of the third or so that nothing needs, and no waiting step should wake for.
func isNetworkDetail(method string) bool {
	return strings.HasSuffix(method, "ExtraInfo") || method == network.RequestServedFromCache.Method
}

func (s *Session) onNetworkEvent(t *tab, method string, params jsonv2.Value) {
	event := decode[networkEvent](params)
	r := s.inFlight[event.ID]
	if method == network.RequestWillBeSent.Method {
		if r != nil && event.Redirect != nil {
			r.Status = event.Redirect.Status
			s.noteResponse(event.Redirect)
			s.endRequest(event.ID)
		}
		s.beginRequest(t, event)
	}
	if r == nil {
		if event.Response != nil { // to a page that has since gone
			s.noteResponse(event.Response)
		}
		return
	}
	switch method {
	case network.ResponseReceived.Method:
		s.noteResponse(event.Response)
		r.Status, r.heard, r.sized = event.Response.Status, time.Now(), event.Response.header("Content-Length") != ""
	case network.DataReceived.Method:
		if r.sized {
			r.heard = time.Now()
		}
	case network.LoadingFinished.Method:
		s.endRequest(event.ID)
	case network.LoadingFailed.Method:
		if !event.Aborted {
			r.Error = event.Error
		} else if r.Type == "Document" && r.frame == t.id && r.loader != t.loader {
			defer func() { t.started = t.started && s.fetchesDocument(t) }()
			t.requested = time.Time{}
		}
		s.endRequest(event.ID)
	}
}

func (s *Session) beginRequest(t *tab, event networkEvent) {
	if !strings.HasPrefix(event.Request.URL, "http") {
		return
	}
	// The browser answers a challenge with the credentials in an address, unseen, and then remembers them.
	host, _, _ := strings.Cut(event.Request.URL[min(len(event.Request.URL), len("https://")):], "/")
	s.tainted = s.tainted || strings.Contains(host, "@")
	r := &request{
		Request: result.Request{Method: event.Request.Method, URL: event.Request.URL, Type: event.Type},
		tab:     t, frame: event.Frame, loader: event.Loader, sent: time.Now(), byLoad: s.documents != s.markedAt,
	}
	switch r.Type {
	case "Document":
		s.answered[r.loader] = r
	case "Script", "Stylesheet":
		r.background = r.loader == "" // a worker's script never reports its end
	case "XHR", "Fetch":
		s.asked[r.URL]++
		r.background = s.polled[r.key()] || s.asked[r.URL] > pollRepeats
	default:
		r.background = true
	}
	s.inFlight[event.ID] = r
	s.logRequest(r)
}

func (s *Session) endRequest(id network.RequestID) {
	r := s.inFlight[id]
	delete(s.inFlight, id)
	r.Duration = result.Since(r.sent)
	if !r.background {
		s.lastBusy = time.Now()
	}
}

func (r *request) key() string {
	path, _, _ := strings.Cut(r.URL, "?")
	return r.Method + " " + path
}

// patience is how much longer the request keeps the page from being settled.
func (r *request) patience() time.Duration {
	switch {
	case r.background:
		return 0
	case r.Type != "XHR" && r.Type != "Fetch":
		return forever
	case !r.heard.IsZero():
		return bodyPatience - time.Since(r.heard)
	case pushChannel().MatchString(r.key()):
		return channelPatience - time.Since(r.sent)
	}
	return forever
}

func (s *Session) dropRequests(gone func(*request) bool) {
	maps.DeleteFunc(s.inFlight, func(_ network.RequestID, r *request) bool {
		s.tainted = s.tainted || gone(r) && r.Status == 0 && r.Type == "Ping" // nobody will hear of its answer
		return gone(r)
	})
}

// fetchesDocument reports whether the tab's next document is on its way.
func (s *Session) fetchesDocument(t *tab) bool {
	for _, r := range s.inFlight {
		if r.Type == "Document" && r.frame == t.id && r.loader != t.loader {
			return true
		}
	}
	return false
}

func (s *Session) documentRequest(loader proto.LoaderID) *request {
	defer delete(s.answered, loader)
	return s.answered[loader]
}

func newTraffic() traffic {
	return traffic{
		inFlight: map[network.RequestID]*request{}, answered: map[proto.LoaderID]*request{},
		asked: map[string]int{}, polled: map[string]bool{},
	}
}
