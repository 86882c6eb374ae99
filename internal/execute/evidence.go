package execute

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"syscall"
	"time"

	"sayso/internal/browser"
	"sayso/internal/config"
	"sayso/internal/files"
	"sayso/internal/locate"
	"sayso/internal/result"
	"sayso/internal/step"
)

// evidenceWait bounds the taking of evidence from a page that may be stuck.
const evidenceWait = 3 * time.Second

// keepEvidence saves the page as it was when the attempt failed.
func (s *Session) keepEvidence(ctx context.Context, failure *result.Failure) {
	if s.page == nil || s.Dir == "" {
		return
	}
	if s.seen != nil {
		s.keep(result.Artifact{Kind: result.Structure}, "structure.txt", []byte(s.Secrets.String(locate.Outline(s.seen))))
	}
	if s.Settings.Evidence.Screenshots == config.Off {
		return
	}
	ctx, cancel := context.WithTimeout(ctx, evidenceWait)
	defer cancel()
	if picture, err := s.Screenshot(ctx); err == nil {
		failure.Screenshot = s.keep(result.Artifact{Kind: result.Screenshot}, "failure.png", picture)
	}
}

// Screenshot returns a PNG of the page, with its secrets painted over.
func (s *Session) Screenshot(ctx context.Context) (picture []byte, err error) {
	for range steadyTries {
		if err = s.open(ctx); err == nil {
			err = s.page.Ready(ctx)
		}
		if err == nil {
			picture, err = s.page.Screenshot(ctx, browser.Shot{Secrets: s.Secrets.Forms()})
		}
		if !errors.Is(err, browser.Stale) {
			break
		}
	}
	return picture, err
}

func (s *Session) saveScreenshot(ctx context.Context, c step.Screenshot) error {
	if err := s.settle(ctx); err != nil {
		return err
	}
	picture, err := s.Screenshot(ctx)
	if err == nil {
		s.out.Screenshot = s.keep(result.Artifact{Kind: result.Screenshot}, fmt.Sprintf("step-%d.png", len(s.attempt.Steps)+1), picture)
		s.done(c)
	}
	return err
}

// keep writes an artifact to the attempt's folder and returns its path, or "" if it could not.
func (s *Session) keep(artifact result.Artifact, name string, data []byte) string {
	if s.Dir == "" {
		return ""
	}
	path := filepath.Join(s.Dir, name)
	return s.list(artifact, path, files.Write(path, data, 0o644))
}

// list adds an artifact to the attempt, unless writing it ended in an error.
func (s *Session) list(artifact result.Artifact, path string, err error) string {
	if err != nil {
		s.warn("no "+string(artifact.Kind), err)
		return ""
	}
	if artifact.Path = files.Shown(path); !slices.Contains(s.attempt.Artifacts, artifact) {
		s.attempt.Artifacts = append(s.attempt.Artifacts, artifact)
	}
	return artifact.Path
}

// warn notes evidence that could not be kept. A full disk gives the same words for every test.
func (s *Session) warn(what string, cause error) {
	if errno, ok := errors.AsType[syscall.Errno](cause); ok {
		cause = errno
	}
	s.attempt.Warnings = append(s.attempt.Warnings, fmt.Sprintf("%s: %v", what, cause))
}

// collectLog merges what the page logged and requested into the attempt's events.
func (s *Session) collectLog() {
	for _, entry := range s.page.Log() {
		event := result.Event{At: s.clock(entry.At), Console: entry.Console, Request: entry.Request}
		after, _ := slices.BinarySearchFunc(s.attempt.Steps, event.At, func(st result.Step, at result.Millis) int { return cmp.Compare(st.At, at) })
		event.Step = max(0, after-1)
		if entry.Request != nil {
			s.Secrets.AddFromURL(entry.Request.URL)
		}
		s.attempt.Events = append(s.attempt.Events, event)
	}
	slices.SortStableFunc(s.attempt.Events, func(a, b result.Event) int { return cmp.Compare(a.At, b.At) })
}

// log adds an event of the current step.
func (s *Session) log(event result.Event) {
	event.At, event.Step = s.clock(time.Now()), len(s.attempt.Steps)
	s.attempt.Events = append(s.attempt.Events, event)
}
