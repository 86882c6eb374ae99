package execute

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"sayso/internal/browser"
	"sayso/internal/evidence"
	"sayso/internal/files"
	"sayso/internal/result"
	"sayso/internal/step"
)

// steadyTries bounds the wait for two equal pictures in a row, before one is offered for approval.
const steadyTries = 5

func (s *Session) judgeLooks(ctx context.Context, v view, c step.Looks) verdict {
	judged, part, complete := s.settledPart(v, c, c.Target)
	if complete {
		return judged
	}
	shot := browser.Shot{Secrets: s.Secrets.Forms(), Still: true}
	if part != nil {
		shot.Clip = &part.Box
	}
	name := s.Secrets.String(s.text(c.Name))
	path := s.approvedPath(name)
	approved, err := os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		judged.err = s.unapproved(ctx, shot, name, path)
		return judged
	}
	var actual []byte
	if err == nil {
		actual, err = s.page.Screenshot(ctx, shot)
	}
	if judged.err = waitIfStale(err); err != nil {
		return judged
	}
	comparison, err := evidence.Compare(approved, actual)
	if err != nil {
		failure := result.Fail(result.Environment, "the approved picture %s cannot be read: %v", files.Shown(path), err)
		failure.Next, judged.err = "Restore it, or delete it and approve a new one.", failure
		return judged
	}
	judged.holds = (comparison.Changed == 0) != c.Not
	judged.failure = func() *result.Failure {
		if c.Not {
			return result.Fail(result.Mismatch, "it looks the same as the approved picture %q", name)
		}
		s.keepPicture("Approved", approved, "")
		return s.looksDifferent(comparison, actual, name, path)
	}
	return judged
}

func (s *Session) approvedPath(name string) string {
	row := ""
	if s.Test.Row > 0 {
		row = fmt.Sprint("row ", s.Test.Row)
	}
	if name == "" {
		name = s.Test.Title
	}
	return evidence.ApprovedPath(filepath.FromSlash(s.Test.File), name, s.Test.Target, row)
}

// unapproved fails a comparison that has nothing to compare with, whichever way it is put.
func (s *Session) unapproved(ctx context.Context, shot browser.Shot, name, path string) error {
	var actual []byte
	for range steadyTries {
		next, err := s.page.Screenshot(ctx, shot)
		if err != nil {
			return waitIfStale(err)
		}
		if bytes.Equal(next, actual) {
			break
		}
		actual = next
	}
	failure := result.Fail(result.Mismatch, "there is no approved picture %q to compare with", name)
	failure.Sought, failure.Words = files.Shown(path), name
	failure.Next = fmt.Sprintf("Look at %s\nIf it is right, run `sayso approve` and commit the new file.", s.keepPicture("Actual", actual, path))
	return failure
}

func (s *Session) looksDifferent(c *evidence.Comparison, actual []byte, name, path string) *result.Failure {
	failure := result.Fail(result.Mismatch, "it does not look like the approved picture %q", name)
	failure.Sought, failure.Words = files.Shown(path), name
	failure.Found = fmt.Sprintf("%d changed pixels, within %d×%d at (%d, %d)", c.Changed, c.Area.Dx(), c.Area.Dy(), c.Area.Min.X, c.Area.Min.Y)
	if c.Actual != c.Approved {
		failure.Found = fmt.Sprintf("a picture of %d×%d, not %d×%d", c.Actual.X, c.Actual.Y, c.Approved.X, c.Approved.Y)
	}
	s.keepPicture("Actual", actual, path)
	failure.Next = "If the change is meant, run `sayso approve`. Otherwise fix the app."
	if difference, err := c.Picture(); err == nil {
		failure.Next += "\nDifference: " + s.keepPicture("Difference", difference, "")
	}
	return failure
}

// keepPicture keeps one picture of a comparison. If approveAs is set, `sayso approve` may put it there.
func (s *Session) keepPicture(name string, picture []byte, approveAs string) string {
	artifact := result.Artifact{Kind: result.Comparison, Name: name}
	if approveAs != "" {
		root, _ := filepath.Abs(s.Settings.Root)
		absolute, _ := filepath.Abs(approveAs)
		relative, _ := filepath.Rel(root, absolute)
		artifact.ApproveAs = filepath.ToSlash(relative)
	}
	return s.keep(artifact, fmt.Sprintf("step-%d-%s.png", len(s.attempt.Steps)+1, strings.ToLower(name)), picture)
}
