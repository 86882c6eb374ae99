package execute

import (
	"context"
	"net/url"
	"slices"
	"strings"

	"sayso/internal/browser"
	"sayso/internal/result"
	"sayso/internal/step"
)

func (s *Session) store(ctx context.Context, c step.Store) error {
	if err := s.settle(ctx); err != nil {
		return err
	}
	s.done(c)
	key, value := s.text(c.Key), s.text(c.Value)
	if c.Area == step.Cookie {
		return s.storeCookie(ctx, key, value, c.Clear)
	}
	if !strings.HasPrefix(s.page.URL(), "http") {
		if c.Clear {
			return nil // a new attempt has nothing stored
		}
		return result.Fail(result.Blocked, "storage belongs to a site, so open one of its pages first")
	}
	if c.Clear {
		return s.page.Store(ctx, storageAreas[c.Area], key, nil)
	}
	return s.page.Store(ctx, storageAreas[c.Area], key, &value)
}

var storageAreas = map[step.SourceKind]string{step.LocalStorage: "localStorage", step.SessionStorage: "sessionStorage"}

func (s *Session) storeCookie(ctx context.Context, name, value string, remove bool) error {
	if !remove {
		site, err := url.Parse(s.page.URL())
		if err != nil || site.Host == "" {
			if site, err = url.Parse(s.Settings.BaseURL); err != nil || site.Host == "" {
				return result.Fail(result.Blocked, "a cookie belongs to a site, so open one of its pages first")
			}
		}
		return s.page.SetCookies(ctx, []browser.Cookie{{Name: name, Value: value, URL: site.Scheme + "://" + site.Host, Path: "/"}})
	}
	cookies, err := s.page.Cookies(ctx)
	if err != nil {
		return err
	}
	cookies = slices.DeleteFunc(cookies, func(c browser.Cookie) bool { return name != "" && c.Name != name })
	for i := range cookies {
		cookies[i].Expires = 1
	}
	return s.page.SetCookies(ctx, cookies)
}
