package execute

import (
	"cmp"
	"context"
	"errors"

	"sayso/internal/api"
	"sayso/internal/browser"
	"sayso/internal/result"
	"sayso/internal/secret"
	"sayso/internal/step"
)

// requesting is the attempt's API side, which the first API step starts.
type requesting struct {
	requests  *api.Session
	jar       cookieJar
	extracted map[string]string
}

// runRequest carries out a clause if it is an API command.
func (s *Session) runRequest(ctx context.Context, clause step.Clause) (handled bool, err error) {
	command, isAPI := clause.Options[0].(step.API)
	if !isAPI {
		return false, nil
	}
	if with, adds := command.(step.With); adds && with.Folded {
		return true, nil // its request has done it
	}
	s.startRequests()
	var actual string
	switch command.(type) {
	case step.Send, step.Poll:
		actual, err = s.exchange(ctx, command, clause)
	default:
		actual, err = s.requests.Do(ctx, command, clause.Within)
	}
	if err == nil {
		s.done(command).Actual = actual
	} else if errors.Is(err, ErrSkip) {
		err = nil
	}
	return true, err
}

func isRequest(st step.Step) bool {
	if len(st.Readings) == 0 {
		return false
	}
	_, isAPI := st.Readings[0][0].Options[0].(step.API)
	return isAPI
}

func (s *Session) startRequests() {
	if s.requests != nil {
		return
	}
	if s.API == nil {
		s.API = new(api.Client)
	}
	if s.Options.State != nil {
		s.jar.load(s.Options.State.Cookies)
	}
	s.extracted = map[string]string{}
	s.requests = s.API.Session(api.Scope{
		Settings: &s.Settings, Lookup: s.lookup, Set: s.setExtracted, Secrets: s.Secrets, Jar: &s.jar, Find: s.findFile,
		Log: func(exchange *result.Exchange) { s.log(result.Event{Exchange: exchange}) },
	})
}

// exchange sends requests with the page's cookies, once the page's own have ended, and gives it the ones that they set.
func (s *Session) exchange(ctx context.Context, command step.API, clause step.Clause) (actual string, err error) {
	if s.BeforeAction != nil {
		if err := s.BeforeAction(ctx, Action{Step: s.step, Command: command}); err != nil {
			return "", err
		}
	}
	if s.page == nil {
		return s.requests.Do(ctx, command, clause.Within)
	}
	if err := s.settle(ctx); err != nil {
		return "", err
	}
	cookies, err := s.page.Cookies(ctx)
	if err != nil {
		return "", err
	}
	s.jar.load(cookies)
	actual, err = s.requests.Do(ctx, command, clause.Within)
	if unset := s.page.SetCookies(ctx, s.jar.received); err == nil {
		err = unset
	}
	return actual, err
}

// decideOnReply judges a condition if it is about the last response.
func (s *Session) decideOnReply(ctx context.Context, condition step.Reading) (holds, handled bool, err error) {
	if _, isAPI := condition[0].Options[0].(step.API); !isAPI || s.requests == nil || !s.requests.Replied() {
		return false, false, nil
	}
	for _, clause := range condition {
		_, err := s.runRequest(ctx, clause)
		if failure, failed := errors.AsType[*result.Failure](err); failed && failure.Kind != result.Environment {
			return false, true, nil
		} else if err != nil {
			return false, true, err
		}
	}
	return true, true, nil
}

func (s *Session) setExtracted(name, value string) {
	s.extracted[name] = value
	s.Set(name, value)
}

// withExtracted adds to a login state the variables that API steps set.
func (s *Session) withExtracted(state *browser.State) *browser.State {
	if len(s.extracted) == 0 && state != nil {
		return state
	}
	with := *cmp.Or(state, &browser.State{})
	with.Variables = s.extracted
	return &with
}

// tokenLength is the length from which a login's value is taken for a secret, whatever its name.
const tokenLength = 16

func (s *Session) restoreExtracted() {
	for name, value := range cmp.Or(s.Options.State, &browser.State{}).Variables {
		if s.Set(name, value); secret.IsName(name) || len(value) >= tokenLength {
			s.Secrets.Add(value)
		}
	}
}
