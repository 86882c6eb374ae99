package execute

import (
	"cmp"
	"net"
	"net/http"
	"net/http/cookiejar"
	"net/url"
	"path"
	"slices"
	"strings"
	"time"

	"golang.org/x/net/publicsuffix"

	"sayso/internal/browser"
)

// cookieJar holds the cookies of API steps, in a form that can pass to and from the browser.
type cookieJar struct {
	matcher  *cookiejar.Jar
	received []browser.Cookie // from replies since the last load, in order; one that has expired is a removal
}

// load replaces the jar's cookies.
func (j *cookieJar) load(cookies []browser.Cookie) {
	j.matcher, _ = cookiejar.New(&cookiejar.Options{PublicSuffixList: publicsuffix.List}) // it never fails
	j.received = nil
	for _, c := range cookies {
		cookie := &http.Cookie{Name: c.Name, Value: c.Value, Path: c.Path, Secure: c.Secure}
		host, shared := strings.CutPrefix(c.Domain, ".")
		if shared {
			cookie.Domain = host
		}
		if c.Expires > 0 {
			cookie.Expires = time.Unix(int64(c.Expires), 0)
		}
		j.matcher.SetCookies(&url.URL{Scheme: "https", Host: host}, []*http.Cookie{cookie})
	}
}

func (j *cookieJar) Cookies(address *url.URL) []*http.Cookie {
	if j.matcher == nil {
		return nil
	}
	return j.matcher.Cookies(address)
}

func (j *cookieJar) SetCookies(address *url.URL, cookies []*http.Cookie) {
	if j.matcher == nil {
		j.load(nil)
	}
	for _, cookie := range cookies {
		c := asBrowserCookie(address, cookie)
		// What the matcher refuses, such as a cookie for another site, must not reach the browser either.
		held := func() bool {
			return slices.ContainsFunc(j.matcher.Cookies(&url.URL{Scheme: "https", Host: address.Host, Path: c.Path}),
				func(other *http.Cookie) bool {
					return other.Name == c.Name && (expired(c) || other.Value == cookie.Value)
				})
		}
		before := held()
		j.matcher.SetCookies(address, []*http.Cookie{cookie})
		if ownDomain := strings.HasSuffix("."+address.Hostname(), "."+strings.TrimPrefix(c.Domain, ".")); ownDomain && (before || held()) {
			j.received = append(j.received, c)
		}
	}
}

func asBrowserCookie(from *url.URL, cookie *http.Cookie) browser.Cookie {
	c := browser.Cookie{
		Name: cookie.Name, Value: cookie.Value, Domain: from.Hostname(), Path: cookie.Path, HTTPOnly: cookie.HttpOnly, Secure: cookie.Secure,
		SameSite: map[http.SameSite]string{http.SameSiteLaxMode: "Lax", http.SameSiteStrictMode: "Strict", http.SameSiteNoneMode: "None"}[cookie.SameSite],
	}
	if cookie.Quoted {
		c.Value = `"` + c.Value + `"`
	}
	if domain := strings.ToLower(strings.TrimPrefix(cookie.Domain, ".")); strings.Contains(domain, ".") && net.ParseIP(domain) == nil {
		c.Domain = "." + domain
	}
	if !strings.HasPrefix(c.Path, "/") {
		c.Path = path.Dir(cmp.Or(from.Path, "/"))
	}
	switch {
	case cookie.MaxAge != 0:
		c.Expires = float64(time.Now().Unix() + int64(cookie.MaxAge))
	case !cookie.Expires.IsZero():
		c.Expires = float64(max(1, cookie.Expires.Unix()))
	}
	return c
}

func expired(c browser.Cookie) bool { return c.Expires > 0 && c.Expires <= float64(time.Now().Unix()) }

// stateWithoutPage is the login state before any page has opened: the saved one, with what API steps did to its cookies.
func (s *Session) stateWithoutPage() *browser.State {
	if len(s.jar.received) == 0 {
		return s.Options.State
	}
	state := *cmp.Or(s.Options.State, &browser.State{})
	state.Cookies = slices.Clone(state.Cookies)
	for _, c := range s.jar.received {
		state.Cookies = append(slices.DeleteFunc(state.Cookies, func(old browser.Cookie) bool {
			return old.Name == c.Name && old.Domain == c.Domain && old.Path == c.Path
		}), c)
	}
	state.Cookies = slices.DeleteFunc(state.Cookies, expired)
	return &state
}
