package browser

import (
	"context"
	"encoding/json"
	"fmt"
	"maps"
	"net/url"
	"slices"
	"strings"

	"github.com/chromedp/cdproto/cdp/jsonv2"
	"github.com/chromedp/cdproto/fetch"
	protonetwork "github.com/chromedp/cdproto/network"

	"sayso/internal/cdp"
)

// Route answers or blocks the requests that it matches.
type Route struct {
	Matches func(method, url string) bool
	Pages   bool // only the requests for a tab's own document
	Block   bool
	Status  int
	Body    string
}

// Route adds a route, which comes before the earlier ones.
func (s *Session) Route(ctx context.Context, route Route) error {
	var last *cdp.Pending
	s.update(func() {
		s.routes = append(s.routes, route)
		for _, t := range s.tabs {
			for _, link := range t.links {
				last = s.intercept(link)
			}
		}
	})
	if last == nil {
		return cdp.ErrDetached
	}
	return last.Wait(ctx)
}

// intercept pauses each request for a decision, but only in a session that has something to decide.
func (s *Session) intercept(link cdp.Session) *cdp.Pending {
	network := s.settings.Network
	if len(s.routes) == 0 && len(network.Headers) == 0 && network.Username == "" {
		return nil
	}
	if len(s.routes) > 0 { // what comes from the cache would pass them by
		cdp.Send(link, protonetwork.SetCacheDisabled, protonetwork.SetCacheDisabledParams{CacheDisabled: true})
	}
	return cdp.Send(link, fetch.Enable, fetch.EnableParams{HandleAuthRequests: new(network.Username != "")})
}

func (s *Session) onFetchEvent(link cdp.Session, method string, params jsonv2.Value) {
	paused := decode[struct {
		ID      fetch.RequestID `json:"requestId"`
		Frame   string          `json:"frameId"`
		Type    string          `json:"resourceType"`
		Request struct {
			URL     string            `json:"url"`
			Method  string            `json:"method"`
			Headers map[string]string `json:"headers"`
		} `json:"request"`
	}](params)
	request, network := paused.Request, s.settings.Network
	if method == fetch.AuthRequired.Method {
		answer := &fetch.AuthChallengeResponse{Response: "CancelAuth"}
		// A second challenge to one request means that the credentials were refused.
		if s.asked[string(paused.ID)]++; s.asked[string(paused.ID)] == 1 && s.isOwn(request.URL) {
			answer = &fetch.AuthChallengeResponse{Response: "ProvideCredentials", Username: network.Username, Password: network.Password}
		}
		cdp.Send(link, fetch.ContinueWithAuth, fetch.ContinueWithAuthParams{RequestID: paused.ID, AuthChallengeResponse: answer})
		return
	}
	isPage := paused.Type == "Document" && slices.ContainsFunc(s.tabs, func(t *tab) bool { return string(t.id) == paused.Frame })
	for _, route := range slices.Backward(s.routes) {
		if (isPage || !route.Pages) && route.Matches(request.Method, request.URL) {
			route.answer(link, paused.ID, request.Headers["Origin"])
			return
		}
	}
	onward := fetch.ContinueRequestParams{RequestID: paused.ID}
	if len(network.Headers) > 0 && s.isOwn(request.URL) {
		maps.Copy(request.Headers, network.Headers)
		onward.Headers = headerEntries(request.Headers)
	}
	cdp.Send(link, fetch.ContinueRequest, onward)
}

func (r Route) answer(link cdp.Session, id fetch.RequestID, origin string) {
	if r.Block {
		cdp.Send(link, fetch.FailRequest, fetch.FailRequestParams{RequestID: id, ErrorReason: "BlockedByClient"})
		return
	}
	headers := map[string]string{"Content-Type": "text/plain; charset=utf-8", "Cache-Control": "no-store"}
	if json.Valid([]byte(r.Body)) {
		headers["Content-Type"] = "application/json"
	}
	if origin != "" {
		headers["Access-Control-Allow-Origin"], headers["Access-Control-Allow-Credentials"] = origin, "true"
	}
	cdp.Send(link, fetch.FulfillRequest, fetch.FulfillRequestParams{
		RequestID: id, ResponseCode: int64(r.Status), ResponseHeaders: headerEntries(headers), Body: []byte(r.Body),
	})
}

func headerEntries(headers map[string]string) (entries []*fetch.HeaderEntry) {
	for name, value := range headers {
		entries = append(entries, &fetch.HeaderEntry{Name: name, Value: value})
	}
	return entries
}

// isOwn reports whether an address belongs to the app, and so may be sent its headers and credentials.
func (s *Session) isOwn(address string) bool {
	origin := originOf(address)
	return origin != "" && (origin == originOf(s.settings.BaseURL) || origin == originOf(s.settings.APIBaseURL))
}

func originOf(address string) string {
	parsed, err := url.Parse(address)
	if err != nil || parsed.Host == "" {
		return ""
	}
	host := strings.TrimSuffix(parsed.Host, map[string]string{"http": ":80", "https": ":443"}[parsed.Scheme])
	return strings.ToLower(fmt.Sprintf("%s://%s", parsed.Scheme, host))
}
