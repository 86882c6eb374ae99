package execute

import (
	"cmp"
	"context"
	"fmt"
	"path/filepath"
	"slices"
	"time"

	"sayso/internal/config"
	"sayso/internal/element"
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
		s.keep(result.Structure, "structure.txt", []byte(s.Secrets.String(locate.Outline(s.seen))))
	}
	ctx, cancel := context.WithTimeout(ctx, evidenceWait)
	defer cancel()
	if picture, err := s.Screenshot(ctx); err == nil && s.Settings.Evidence.Screenshots != config.Off {
		failure.Screenshot = s.keep(result.Screenshot, "failure.png", picture)
	}
}

// Screenshot returns a PNG of the page, with its secrets painted over.
func (s *Session) Screenshot(ctx context.Context) ([]byte, error) {
	v, err := s.view(ctx, s.focusOf())
	if err != nil {
		return nil, err
	}
	var masked []element.Box
	for _, n := range v.Nodes {
		if s.Secrets.String(n.Value) != n.Value {
			masked = append(masked, n.Box)
		}
	}
	return s.page.Screenshot(ctx, masked)
}

func (s *Session) saveScreenshot(ctx context.Context, c step.Screenshot) error {
	if err := s.settle(ctx); err != nil {
		return err
	}
	picture, err := s.Screenshot(ctx)
	if err == nil {
		s.out.Screenshot = s.keep(result.Screenshot, fmt.Sprintf("step-%d.png", len(s.attempt.Steps)+1), picture)
		s.done(c)
	}
	return err
}

func (s *Session) keep(kind result.ArtifactKind, name string, data []byte) string {
	path := filepath.Join(s.Dir, name)
	if err := files.Write(path, data, 0o644); err != nil {
		s.attempt.Warnings = append(s.attempt.Warnings, err.Error())
		return ""
	}
	s.attempt.Artifacts = append(s.attempt.Artifacts, result.Artifact{Kind: kind, Path: files.Shown(path)})
	return files.Shown(path)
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
