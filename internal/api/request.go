package api

import (
	"encoding/base64"
	"fmt"
	"net/http"
	"net/url"
	"slices"
	"strings"

	"golang.org/x/net/http/httpguts"

	"sayso/internal/secret"
	"sayso/internal/step"
)

// request is a Send with its variables filled in.
type request struct {
	method string
	url    *url.URL
	header http.Header // those that the steps set, which stay with the URL's origin
	sent   http.Header // all that went out
	body   []byte
	fields []field // of a form
	file   string  // that the body came from

	graphQL                    map[string]any
	noRedirects, noCredentials bool
}

func (r *request) String() string { return r.method + " " + r.url.EscapedPath() }

func (s *Session) build(command step.Send) (*request, error) {
	target, err := s.address(command.URL)
	if err != nil {
		return nil, err
	}
	r := &request{method: command.Method, url: target, header: http.Header{}}
	if user := target.User; user != nil {
		password, _ := user.Password()
		s.guard(password)
		r.header.Set("Authorization", basic(user.Username()+":"+password))
		target.User = nil
	}
	details := slices.Concat(s.standingFor(target, command.Details), command.Details)
	for _, body := range []bool{false, true} { // a body's escaping depends on the headers
		for _, detail := range details {
			if isBody(detail.Kind) != body {
				continue
			}
			if err := s.apply(r, detail); err != nil {
				failure := asFailure(err)
				failure.Position, failure.Step = detail.Pos, detail.Line
				return nil, failure
			}
		}
	}
	if target.RawQuery != "" {
		s.Secrets.AddFromURL(target.String())
	}
	return r, r.finishBody()
}

// standingFor gives the details for every request that belong to this origin, unless the request's own replace them.
func (s *Session) standingFor(target *url.URL, own []step.Detail) []step.Detail {
	var details []step.Detail
	for i := range s.always {
		entry := &s.always[i]
		if entry.origin == "" {
			entry.origin = origin(target)
		}
		replaces := func(other step.Detail) bool {
			return slot(other) == slot(entry.Detail) || other.Kind == step.NoCredentials
		}
		details = slices.DeleteFunc(details, func(earlier step.Detail) bool {
			return entry.origin == origin(target) && slot(earlier) == slot(entry.Detail)
		})
		if entry.origin == origin(target) && !slices.ContainsFunc(own, replaces) {
			details = append(details, entry.Detail)
		}
	}
	return details
}

// slot is the same for two details of which a request holds only one.
func slot(detail step.Detail) string {
	if detail.Kind == step.BearerToken || detail.Kind == step.BasicAuth {
		return string(step.RequestHeader) + "authorization"
	}
	return string(detail.Kind) + strings.ToLower(detail.Name.String())
}

func (s *Session) apply(r *request, detail step.Detail) error {
	name, err := s.fill(detail.Name, nil)
	if err != nil {
		return err
	}
	if isBody(detail.Kind) {
		return s.applyBody(r, detail, name)
	}
	value, err := s.fill(detail.Value, nil)
	if err != nil {
		return err
	}
	if secret.IsName(name) {
		s.guard(value)
	}
	switch detail.Kind {
	case step.NoRedirects:
		r.noRedirects = true
	case step.NoCredentials:
		r.noCredentials = true
	case step.QueryParameter:
		r.url.RawQuery = strings.TrimPrefix(r.url.RawQuery+"&"+url.QueryEscape(name)+"="+url.QueryEscape(value), "&")
	case step.RequestCookie:
		cookie := http.Cookie{Name: name, Value: value}
		if cookie.Valid() != nil {
			return fmt.Errorf("the cookie %q has a character that no cookie may hold, such as a semicolon, a quote or a line break", name)
		}
		s.guardCookie(value)
		r.header.Set("Cookie", strings.TrimPrefix(r.header.Get("Cookie")+"; "+cookie.String(), "; "))
	case step.BearerToken:
		return s.setHeader(r, "Authorization", "Bearer "+value)
	case step.BasicAuth:
		return s.setBasic(r, name, value, len(detail.Name) > 0)
	default:
		return s.setHeader(r, name, value)
	}
	return nil
}

func (s *Session) setHeader(r *request, name, value string) error {
	value = strings.TrimSpace(value)
	if !httpguts.ValidHeaderFieldName(name) {
		return fmt.Errorf("%q cannot be the name of a header", name)
	}
	if !httpguts.ValidHeaderFieldValue(value) {
		return fmt.Errorf("the value for the %s header has a line break or a control character, which no header may hold", name)
	}
	if secret.IsName(name) {
		s.guard(value[strings.LastIndexByte(value, ' ')+1:])
	}
	r.header.Set(name, value)
	return nil
}

func (s *Session) setBasic(r *request, user, password string, hasUser bool) error {
	pair := password
	if hasUser {
		pair = user + ":" + password
	} else if decoded, err := base64.StdEncoding.DecodeString(password); err == nil {
		pair = string(decoded)
	}
	_, password, found := strings.Cut(pair, ":")
	if !found {
		return fmt.Errorf("%s needs a user and a password, as user:password or its base64", step.BasicAuth)
	}
	s.guard(password)
	return s.setHeader(r, "Authorization", basic(pair))
}

func basic(pair string) string { return "Basic " + base64.StdEncoding.EncodeToString([]byte(pair)) }

// Shorter values are masked where they are known to stand, but not looked for in other text, where they would hit plain words.
const (
	shortestSecret = 4
	shortestCookie = 8
)

func (s *Session) guard(value string) {
	if len(value) >= shortestSecret {
		s.Secrets.Add(value)
	}
}

func (s *Session) guardCookie(value string) {
	if len(value) >= shortestCookie {
		s.Secrets.Add(value)
	}
}
