package execute

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"slices"
	"strings"
	"time"

	"sayso/internal/browser"
	"sayso/internal/config"
	"sayso/internal/result"
	"sayso/internal/step"
)

func (s *Session) visit(ctx context.Context, c step.Open) error {
	address, err := s.address(s.text(c.URL))
	if err != nil {
		return err
	}
	s.Secrets.AddFromURL(address)
	return s.leave(ctx, c, func() error {
		if c.NewTab {
			if err := s.page.NewTab(ctx); err != nil || len(c.URL) == 0 {
				return err
			}
		}
		return s.page.Open(ctx, address)
	})
}

// address resolves what the user wrote. A path goes under the base URL, whose own path is kept.
func (s *Session) address(written string) (string, error) {
	if address, ok := s.localPage(written); ok {
		return address, nil
	}
	if parsed, err := url.Parse(written); written == "" || err == nil && (parsed.Host != "" && parsed.Scheme != "" || parsed.Scheme == "about" || parsed.Scheme == "file" || parsed.Scheme == "data") {
		return written, nil
	}
	host, _, _ := strings.Cut(written, "/")
	isPage := strings.Contains(host, ".htm") || strings.Contains(host, ".php") || strings.Contains(host, ".asp")
	if strings.ContainsAny(host, ".:") && !strings.ContainsAny(host[:1], ".#?") && !isPage || host == "localhost" {
		return config.WithScheme(written), nil
	}
	base := s.Settings.BaseURL
	if base == "" {
		base = s.page.URL()
	}
	parsed, err := url.Parse(base)
	if err != nil || parsed.Host == "" {
		failure := result.Fail(result.Environment, "%q is a path, and there is no base URL", written)
		failure.Next = "Give one with --base-url, or as baseUrl in sayso.yaml."
		return "", failure
	}
	prefix := strings.TrimSuffix(parsed.EscapedPath(), "/")
	switch {
	case s.Settings.BaseURL == "", prefix != "" && strings.HasPrefix(written+"/", prefix+"/"):
		prefix = ""
	case written == "/" && prefix != "":
		return base, nil
	}
	origin := url.URL{Scheme: parsed.Scheme, User: parsed.User, Host: parsed.Host}
	return origin.String() + prefix + "/" + strings.TrimPrefix(written, "/"), nil
}

// leave carries out a command that leaves the page.
func (s *Session) leave(ctx context.Context, command step.Command, move func() error) error {
	if _, travels := command.(step.Travel); travels {
		s.acknowledge(s.page.Document().Serial)
	}
	if err := s.beforeLeaving(ctx); err != nil {
		return err
	}
	if err := s.announce(ctx, command, nil); err != nil {
		return exceptSkip(err)
	}
	before, began, document := s.seen, time.Now(), s.page.Document().Serial
	if document == 0 {
		before = s.before
	}
	err := move()
	if obstacle, ok := errors.AsType[browser.Obstacle](err); ok {
		return result.Fail(result.Blocked, "%s", obstacle)
	}
	s.acted(before, began, document)
	s.done(command)
	s.hasty = haste{}
	s.opened = s.page.Document().Serial
	return err
}

func exceptSkip(err error) error {
	if errors.Is(err, ErrSkip) {
		return nil
	}
	return err
}

// beforeLeaving lets the last action finish what it began, which leaving would cut off.
// What a step that did not pass has left is not waited for: it must not stand in the way of clean-up.
func (s *Session) beforeLeaving(ctx context.Context) error {
	if steps := s.attempt.Steps; len(steps) > 0 && slices.Contains([]result.Status{result.Failed, result.Skipped}, steps[len(steps)-1].Status) {
		return nil
	}
	for {
		err := s.page.Ready(ctx)
		if dialog, open := errors.AsType[*browser.Dialog](err); open {
			if err = s.getPast(ctx, dialog, nil); err == nil {
				continue
			}
		}
		if err != nil {
			return err
		}
		// An action that led to another page, or whose outcome a check has seen, has only its writes left to finish.
		hadEffect := s.page.Document().Serial != s.actedOn || s.borneOut
		if s.settled || hadEffect && !s.page.Writing() {
			return cmp.Or(s.noteDocument(), s.unanswered(), s.confirmEarly(ctx))
		}
		if err := s.settle(ctx); err != nil {
			return err
		}
	}
}

// errorPages keeps a test from passing on a page that the server marked as an error, unless the test expects it.
type errorPages struct {
	opened       int // the document that the last Open came to
	acknowledged int // the last document on which something was done or seen
}

// noteDocument fails a step that finds itself on the browser's own error page.
func (s *Session) noteDocument() error {
	if document := s.page.Document(); document.Error != "" && document.Status == 0 {
		return result.Fail(result.Environment, "cannot load %s: %s", document.URL, document.Error)
	}
	return nil
}

func (s *Session) acknowledge(document int) { s.acknowledged = document }

// unanswered fails if the page is an error that no step has expected. A form may well answer 422, so a status
// below 500 counts only for a page that a step opened by its address.
func (s *Session) unanswered() error {
	document := s.page.Document()
	if document.Serial == s.acknowledged || document.Status < 400 || document.Status < 500 && document.Serial != s.opened {
		return nil
	}
	failure := result.Fail(result.Environment, "%s", describeStatus(document))
	failure.Next = `If that is expected, check for what the error page says, as in: I should see "Not found"`
	return failure
}

func describeStatus(document browser.Document) string {
	return fmt.Sprintf("the server answered %d %s for %s", document.Status, http.StatusText(document.Status), document.URL)
}
