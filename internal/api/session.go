package api

import (
	"cmp"
	"context"
	"errors"
	"net/http"
	"strings"
	"time"

	"sayso/internal/config"
	"sayso/internal/result"
	"sayso/internal/secret"
	"sayso/internal/step"
)

// Scope is what a Session borrows from its test.
type Scope struct {
	Settings *config.Settings
	Lookup   step.Lookup
	Set      func(name, value string)
	Secrets  *secret.Redactor
	Jar      http.CookieJar
	Log      func(*result.Exchange)
	Find     func(name string) (path string, err error) // a file that a step names
}

// Session is the API side of one attempt at a test.
type Session struct {
	Scope
	client    *Client
	always    []standing
	last      *reply
	extracted map[string]any // the JSON values behind the variables that came from a body
}

// standing is a detail for every request to one origin.
type standing struct {
	step.Detail
	origin string // empty until the next request, when there is no base URL
}

// Session starts an attempt.
func (c *Client) Session(scope Scope) *Session {
	return &Session{Scope: scope, client: c, extracted: map[string]any{}}
}

// Replied reports whether there is a reply to check.
func (s *Session) Replied() bool { return s.last != nil }

// Do carries out a command and gives the value that it read, if any. within overrides the step timeout.
// The error is a *result.Failure, unless ctx ended.
func (s *Session) Do(ctx context.Context, command step.API, within time.Duration) (string, error) {
	actual, err := s.do(ctx, command, cmp.Or(within, s.Settings.Timeout))
	if err == nil {
		return actual, nil
	}
	if ctx.Err() != nil {
		return "", ctx.Err()
	}
	failure := asFailure(err)
	if s.last != nil && failure.Kind != result.Environment {
		if s.last.status >= 400 && !strings.Contains(failure.Message, s.last.statusText()) {
			failure.Message += "; the response was " + s.last.statusText()
		}
		failure.Detail += s.show(s.last.request, s.last)
	}
	return "", failure
}

func asFailure(err error) *result.Failure {
	if failure, ok := errors.AsType[*result.Failure](err); ok {
		return failure
	}
	return result.Fail(result.Environment, "%v", err)
}

func (s *Session) do(ctx context.Context, command step.API, limit time.Duration) (string, error) {
	switch command := command.(type) {
	case step.Send:
		return s.send(ctx, command, limit)
	case step.Always:
		for _, detail := range command.Details {
			s.always = append(s.always, standing{detail, originOf(s.base())})
		}
		return "", nil
	case step.Survey: // it is left only when its description could not be read
		_, err := s.description(ctx, command.Source)
		return "", cmp.Or(err, errors.New("the tests of a fetched description run only under sayso run"))
	case step.With:
		return "", withNext(result.Fail(result.Unread, "there is no request for this line to add to"),
			"Put it on the line of its request: Send POST request to /path with body {…}")
	}
	if s.last == nil {
		return "", result.Fail(result.NotFound, "there is no response yet: no request has been sent")
	}
	switch command := command.(type) {
	case step.Extract:
		return s.extract(command)
	case step.Poll:
		return s.poll(ctx, command, limit)
	}
	return s.check(ctx, command)
}

func (s *Session) check(ctx context.Context, command step.API) (string, error) {
	switch command := command.(type) {
	case step.Expect:
		return s.expect(command)
	case step.MatchSchema:
		return "", s.matchSchema(ctx, command)
	case step.MatchDescription:
		return "", s.matchDescription(ctx, command)
	}
	return "", result.Fail(result.Unread, "%q is not a check", command)
}

func (s *Session) base() string { return cmp.Or(s.Settings.APIBaseURL, s.Settings.BaseURL) }

func (s *Session) send(ctx context.Context, command step.Send, limit time.Duration) (string, error) {
	s.last = nil
	request, err := s.build(command)
	if err != nil {
		return "", err
	}
	if s.last, err = s.exchange(ctx, request, limit); err != nil {
		return "", err
	}
	if request.graphQL != nil && !command.ErrorsChecked && s.last.status < 400 {
		err = s.unassertedErrors()
	}
	return s.last.statusText(), cmp.Or(err, s.unasserted(command.StatusChecked))
}

// unassertedErrors fails a GraphQL reply that lists errors.
func (s *Session) unassertedErrors() error {
	body, _ := s.last.json() // a reply that is not JSON fails the checks of its fields
	fields, _ := body.(map[string]any)
	listed, _ := fields["errors"].([]any)
	if len(listed) == 0 {
		return nil
	}
	failure := result.Fail(result.Mismatch, "%s answered with GraphQL errors, and no line expects that", s.last.request)
	failure.Expected, failure.Actual = "no errors", s.brief(listed)
	return withNext(failure, "If that is right, add: Assert body.errors is not empty")
}

// unasserted fails a reply of 400 or above that no line judges.
func (s *Session) unasserted(checked bool) error {
	if checked || s.last.status < 400 {
		return nil
	}
	failure := result.Fail(result.Mismatch, "%s answered %s, and no line expects that", s.last.request, s.last.statusText())
	failure.Expected, failure.Actual = "a status below 400", s.last.statusText()
	return withNext(failure, "If that is right, add: Assert status is %d", s.last.status)
}

// Bounds on the pause between the requests of a Poll, which doubles each time.
const (
	firstPause   = 50 * time.Millisecond
	longestPause = time.Second
)

func (s *Session) poll(ctx context.Context, command step.Poll, limit time.Duration) (string, error) {
	deadline := time.Now().Add(limit)
	for tries, pause := 1, firstPause; ; tries, pause = tries+1, min(2*pause, longestPause) {
		actual, err := s.holds(ctx, command)
		if err == nil || asFailure(err).Kind == result.Environment {
			return actual, err
		}
		failure, request := asFailure(err), s.last.first
		if command.SafeOnly && !step.SafeMethod(request.method) {
			return "", withNext(failure, "A %s is sent again only when the step says so: Repeat the request until …", request.method)
		}
		left := time.Until(deadline)
		if left <= 0 {
			return "", withNext(failure, `Sent %d times in %s. For a longer wait, end the step with "within 60 seconds".`, tries, limit)
		}
		select {
		case <-ctx.Done():
			return "", ctx.Err()
		case <-time.After(min(max(cmp.Or(command.Every, pause), s.last.retryAfter()), left)):
		}
		next, err := s.exchange(ctx, request, max(time.Until(deadline), s.Settings.Timeout))
		if err != nil {
			return "", err
		}
		s.last = next
	}
}

func (s *Session) holds(ctx context.Context, command step.Poll) (actual string, err error) {
	if err := s.unasserted(command.StatusChecked); err != nil {
		return "", err
	}
	for _, check := range command.Until {
		if actual, err = s.check(ctx, check); err != nil {
			return "", err
		}
	}
	return actual, nil
}

func (s *Session) extract(command step.Extract) (string, error) {
	found, err := s.read(command.Field)
	if err != nil {
		return "", err
	}
	value, err := found.one()
	if err != nil {
		return "", err
	}
	if value == nil {
		return "", result.Fail(result.Mismatch, "%s is null, so there is nothing to put into %s", found.name, command.Name)
	}
	s.extracted[command.Name] = value
	s.Set(command.Name, text(value))
	if found.secret || secret.IsName(command.Name) {
		s.Secrets.Add(text(value))
	}
	return s.brief(value), nil
}
