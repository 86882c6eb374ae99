package browser

import (
	"context"
	"encoding/json"
	"fmt"
	"slices"

	proto "github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/cdproto/storage"

	"sayso/internal/cdp"
)

// State is what keeps a user logged in.
type State struct {
	Cookies []Cookie      `json:"cookies"`
	Origins []OriginState `json:"origins,omitempty"`
	// Variables are what a login by API took from its responses, such as a token. The browser makes no use of them.
	Variables map[string]string `json:"variables,omitempty"`
}

// Cookie is a cookie. One that is to be set needs a Domain or a URL.
type Cookie struct {
	Name     string  `json:"name"`
	Value    string  `json:"value"`
	URL      string  `json:"url,omitempty"`
	Domain   string  `json:"domain,omitempty"` // with a leading dot if subdomains share it
	Path     string  `json:"path,omitempty"`
	Expires  float64 `json:"expires,omitempty"` // in seconds since 1970; zero lasts for the session
	HTTPOnly bool    `json:"httpOnly,omitempty"`
	Secure   bool    `json:"secure,omitempty"`
	SameSite string  `json:"sameSite,omitempty"`
}

// OriginState is the web storage of one origin.
type OriginState struct {
	Origin         string            `json:"origin"`
	LocalStorage   map[string]string `json:"localStorage,omitempty"`
	SessionStorage map[string]string `json:"sessionStorage,omitempty"`
}

// State returns the session's cookies, and the storage of the page that it is on.
func (s *Session) State(ctx context.Context) (*State, error) {
	cookies, err := s.Cookies(ctx)
	origin := OriginState{Origin: originOf(s.URL())}
	if err != nil || origin.Origin == "" {
		return &State{Cookies: cookies}, err
	}
	if origin.LocalStorage, err = s.Storage(ctx, "localStorage"); err == nil {
		origin.SessionStorage, err = s.Storage(ctx, "sessionStorage")
	}
	return &State{Cookies: cookies, Origins: []OriginState{origin}}, err
}

// Cookies lists all of the session's cookies.
func (s *Session) Cookies(ctx context.Context) (cookies []Cookie, err error) {
	stored, err := cdp.Call(ctx, s.root, storage.GetCookies, storage.GetCookiesParams{BrowserContextID: s.id})
	for _, c := range stored.Cookies {
		cookies = append(cookies, Cookie{c.Name, c.Value, "", c.Domain, c.Path, max(0, c.Expires), c.HTTPOnly, c.Secure, string(c.SameSite)})
	}
	return cookies, err
}

// SetCookies sets cookies. One whose time has passed is removed.
func (s *Session) SetCookies(ctx context.Context, cookies []Cookie) error {
	if len(cookies) == 0 {
		return nil
	}
	params := storage.SetCookiesParams{BrowserContextID: s.id}
	for _, c := range cookies {
		params.Cookies = append(params.Cookies, &network.CookieParam{
			Name: c.Name, Value: c.Value, URL: c.URL, Domain: c.Domain, Path: c.Path, Expires: proto.TimeSinceEpoch(c.Expires),
			HTTPOnly: c.HTTPOnly, Secure: c.Secure, SameSite: network.CookieSameSite(c.SameSite),
		})
	}
	return cdp.Send(s.root, storage.SetCookies, params).Wait(ctx)
}

// Storage lists the page's "localStorage" or "sessionStorage".
func (s *Session) Storage(ctx context.Context, area string) (entries map[string]string, err error) {
	err = s.callTop(ctx, &entries, "storage", area)
	return entries, err
}

// Store sets an entry of the page's storage. No value removes it, and no key removes them all.
func (s *Session) Store(ctx context.Context, area, key string, value *string) error {
	return s.callTop(ctx, nil, "store", area, key, value)
}

func (s *Session) restore(ctx context.Context, state *State) error {
	if state == nil {
		return nil
	}
	s.unstored = slices.DeleteFunc(slices.Clone(state.Origins), func(o OriginState) bool {
		return len(o.LocalStorage)+len(o.SessionStorage) == 0
	})
	return s.SetCookies(ctx, state.Cookies)
}

const restoreScript = `for (const saved of %s) if (saved.origin === location.origin && window === top)
  for (const area of ["localStorage", "sessionStorage"]) Object.assign(window[area], saved[area])`

// prepareRestore has saved storage written as the first page of its origin starts, before that page's scripts.
func (s *Session) prepareRestore(ctx context.Context, t *tab) error {
	waiting := locked(s, func() []OriginState {
		if t.restorer != "" {
			return nil
		}
		return s.unstored
	})
	if len(waiting) == 0 {
		return nil
	}
	saved, _ := json.Marshal(waiting)
	added, err := call(ctx, t, t.link, page.AddScriptToEvaluateOnNewDocument,
		page.AddScriptToEvaluateOnNewDocumentParams{Source: fmt.Sprintf(restoreScript, saved), WorldName: worldName})
	s.update(func() { t.restorer = added.Identifier })
	return err
}

// noteRestored keeps a later page from getting again what the app may since have removed.
func (s *Session) noteRestored(t *tab, origin string) {
	at := slices.IndexFunc(s.unstored, func(o OriginState) bool { return o.Origin == origin })
	if at < 0 || t.restorer == "" {
		return
	}
	cdp.Send(t.link, page.RemoveScriptToEvaluateOnNewDocument, page.RemoveScriptToEvaluateOnNewDocumentParams{Identifier: t.restorer})
	s.unstored, t.restorer = slices.Delete(s.unstored, at, at+1), ""
}
