package execute

import (
	"context"
	"encoding/json"
	"fmt"
	"path/filepath"
	"strings"
	"time"

	"sayso/internal/config"
	"sayso/internal/element"
	"sayso/internal/evidence"
	"sayso/internal/files"
	"sayso/internal/result"
	"sayso/internal/secret"
)

const (
	encodeWait = 5 * time.Minute
	// A cookie this long may be a credential. Masking shorter ones, such as "en", would ruin a trace.
	shortestToken = 12
)

// keepRecorded writes what the recorder gathered and the settings say to keep. An interrupted run keeps it too.
func (s *Session) keepRecorded(ctx context.Context) {
	r := s.recorder
	if r == nil {
		return
	}
	kept := func(keep config.Keep) bool {
		return keep == config.On || keep == config.OnFailure && s.attempt.Status == result.Failed
	}
	if r.Screenshots != config.On && !kept(r.Video) && !kept(r.Trace) {
		return
	}
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), encodeWait)
	defer cancel()
	if s.attempt.Status != result.Failed && s.seen == nil {
		s.observe(ctx, nil) // the outcome of the last action
	}
	exposed := r.exposure(s.Secrets.Forms())
	if r.Screenshots == config.On {
		s.keepStepPictures(exposed)
	}
	frames, size := r.film.Frames(exposed), s.Settings.Browser
	if kept(r.Video) {
		path := filepath.Join(s.Dir, "video.webm")
		s.list(result.Artifact{Kind: result.Video}, path, evidence.WriteVideo(ctx, path, frames, s.attempt.Steps, size.Width, size.Height))
	}
	if kept(r.Trace) {
		path := filepath.Join(s.Dir, "trace.zip")
		trace, err := s.trace(ctx, frames, exposed)
		if err == nil {
			err = trace.Write(path)
		}
		s.list(result.Artifact{Kind: result.Trace}, path, err)
	}
}

func (s *Session) keepStepPictures(exposed func(result.Millis) bool) {
	for i := range s.attempt.Steps {
		out := &s.attempt.Steps[i]
		picture, taken := s.recorder.pictures[i]
		if !taken || exposed(picture.At) || out.Screenshot != "" || out.Failure != nil && out.Failure.Screenshot != "" {
			continue
		}
		path := filepath.Join(s.Dir, fmt.Sprintf("step-%d.jpg", i+1))
		if err := files.Write(path, picture.JPEG, 0o644); err != nil {
			s.warn("no step screenshots", err)
			return
		}
		if out.Screenshot = files.Shown(path); picture.box != nil {
			out.Boxes = []element.Box{*picture.box}
		}
	}
}

// trace is the attempt with its snapshots, without its secrets and cookies.
func (s *Session) trace(ctx context.Context, frames []evidence.Frame, exposed func(result.Millis) bool) (*evidence.Trace, error) {
	ctx, cancel := context.WithTimeout(ctx, evidenceWait)
	defer cancel()
	var tokens secret.Redactor
	cookies, _ := s.page.Cookies(ctx) // a browser that has died leaves a trace worth having
	for _, cookie := range cookies {
		if len(cookie.Value) >= shortestToken {
			tokens.Add(cookie.Value)
		}
	}
	mask := func(text string) string { return tokens.String(s.Secrets.String(text)) }
	trace := &evidence.Trace{Title: mask(s.Test.Title), Width: s.Settings.Browser.Width, Height: s.Settings.Browser.Height, Frames: frames}

	copied, err := json.Marshal(s.attempt)
	if err == nil {
		err = json.Unmarshal(copied, &trace.Attempt)
	}
	if err != nil {
		return nil, err
	}
	s.Secrets.Deep(trace.Attempt)
	tokens.Deep(trace.Attempt)
	for _, asset := range s.recorder.assets(ctx) {
		if strings.HasPrefix(asset.MIMEType, "text/") || strings.HasSuffix(asset.MIMEType, "xml") {
			asset.Body = []byte(mask(string(asset.Body)))
		}
		trace.Assets = append(trace.Assets, evidence.Asset{URL: mask(asset.URL), MIMEType: asset.MIMEType, Body: asset.Body})
	}
	for _, raw := range s.recorder.snapshots {
		if exposed(raw.At) {
			continue
		}
		for i, text := range raw.documents {
			document := evidence.Document{FrameID: raw.frames[i]}
			if err := json.Unmarshal([]byte(text), &document); err != nil {
				return nil, err
			}
			document.Redact(mask)
			raw.Documents = append(raw.Documents, document)
		}
		trace.Snapshots = append(trace.Snapshots, raw.Snapshot)
	}
	return trace, nil
}
