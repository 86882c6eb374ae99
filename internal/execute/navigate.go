package execute

import (
	"cmp"
	"context"
	"errors"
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
	if written == "" || isWholeAddress(written) {
		return written, nil
	}
	if first, _, _ := strings.Cut(written, "/"); isHost(first) {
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

func isWholeAddress(written string) bool {
	parsed, err := url.Parse(written)
	if err != nil || parsed.Scheme == "" {
		return false
	}
	return parsed.Host != "" || slices.Contains([]string{"about", "file", "data"}, parsed.Scheme)
}

// isHost tells "example.com" and "localhost:3000" from "index.html" and "./docs".
func isHost(segment string) bool {
	if !strings.ContainsAny(segment, ".:") {
		return segment == "localhost"
	}
	isPage := slices.ContainsFunc([]string{".htm", ".php", ".asp"}, func(ending string) bool { return strings.Contains(segment, ending) })
	return !isPage && !strings.ContainsAny(segment[:1], ".#?")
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
