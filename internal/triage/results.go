package triage

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"sayso/internal/playwright"
	"sayso/internal/result"
	"sayso/internal/step"
)

const largestReport = 1 << 30

// Results are a run of either runner, as triage needs it.
type Results struct {
	source      string
	id          string // sorts by time
	environment string
	counts      result.Tally
	failures    []*Failure
	passed      map[step.TestID]bool
	noise       map[string]bool // requests and exceptions that fail in passing tests too
	suite       suite
	files       *playwright.Files
}

// suite runs and mends the tests that results came from, in the repository or in a copy of it.
type suite interface {
	run(ctx context.Context, in *playwright.Files, tests []*Failure, how runOptions) (*Results, error)
	mend(ctx context.Context, in *playwright.Files, tests []*Failure, threshold float64) (mending, error)
}

// mending is a change to some tests' broken locators.
type mending struct {
	files   []string // that may have changed
	verdict *Verdict // on which it rests, if the run gave better evidence than the results had
}

type runOptions struct {
	wholeFiles bool
	patience   int // how many times longer the waits are
}

// Workspace is where the tests are, and how to run them. No path in a report leads outside its root.
type Workspace struct {
	files   *playwright.Files
	program string
	flags   []string
}

// OpenWorkspace opens the repository at root, which holds the working directory.
// program and flags run Sayso's own tests again.
func OpenWorkspace(root, program string, flags []string) (*Workspace, error) {
	opened, err := os.OpenRoot(root)
	if err != nil {
		return nil, err
	}
	w := &Workspace{files: &playwright.Files{Root: opened}, program: program, flags: flags}
	w.files.Folders = []string{w.inside("."), "."}
	return w, nil
}

// Close lets go of the repository.
func (w *Workspace) Close() { _ = w.files.Root.Close() }

// inside returns a folder's place in the repository, or the root if it lies outside.
func (w *Workspace) inside(folder string) string {
	resolve := func(path string) string {
		absolute, _ := filepath.Abs(path)
		resolved, _ := filepath.EvalSymlinks(absolute)
		return resolved
	}
	if relative, err := filepath.Rel(resolve(w.files.Root.Name()), resolve(folder)); err == nil && filepath.IsLocal(relative) {
		return filepath.ToSlash(relative)
	}
	return "."
}

// Read reads Playwright's JSON report or Sayso's.
func (w *Workspace) Read(name string) (*Results, error) {
	data, err := readReport(name)
	if err != nil {
		return nil, err
	}
	var either struct {
		playwright.Report
		result.Run
	}
	if err := json.Unmarshal(data, &either); err != nil {
		return nil, badReport(name, data, err)
	}
	switch {
	case either.Suites != nil:
		w.files.Folders = slices.Compact(append(w.files.Folders, w.inside(filepath.Dir(name))))
		return fromPlaywright(&either.Report, w.files, w.files), nil
	case either.Version > result.Version:
		return nil, fmt.Errorf("%s: has format version %d and this Sayso reads version %d: upgrade Sayso", name, either.Version, result.Version)
	case either.Version > 0 && either.Tests != nil:
		return w.Of(&either.Run), nil
	}
	return nil, fmt.Errorf("%s: %s", name, notAReport)
}

const notAReport = "not the results of a run; give the file of `sayso run --json` or of Playwright's JSON reporter"

func readReport(name string) ([]byte, error) {
	file, err := os.Open(name)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	var data bytes.Buffer
	if info, err := file.Stat(); err == nil && info.Size() <= largestReport {
		data.Grow(int(info.Size()) + bytes.MinRead)
		_, err = data.ReadFrom(io.LimitReader(transform.NewReader(file, unicode.BOMOverride(transform.Nop)), largestReport))
		return data.Bytes(), err
	}
	return nil, fmt.Errorf("%s: larger than the limit of %d MiB", name, largestReport>>20)
}

func badReport(name string, data []byte, err error) error {
	line := func(offset int64) int { return 1 + bytes.Count(data[:offset], []byte("\n")) }
	if fault, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		return fmt.Errorf("%s:%d: %s (%s cannot be a JSON %s)", name, line(fault.Offset), notAReport, path.Base(strings.ReplaceAll("it."+fault.Field, ".", "/")), fault.Value)
	}
	fault, ok := errors.AsType[*json.SyntaxError](err)
	switch {
	case !ok:
		return fmt.Errorf("%s: %w", name, err)
	case len(bytes.TrimSpace(data)) == 0:
		return fmt.Errorf("%s: is empty; the run may have been stopped before it wrote its results", name)
	case strings.HasPrefix(fault.Error(), "unexpected end"):
		return fmt.Errorf("%s:%d: is cut short; the run may have been stopped while it wrote its results", name, line(fault.Offset))
	}
	return fmt.Errorf("%s:%d: not JSON (%w); if other output got into it, have the reporter write the file itself", name, line(fault.Offset), err)
}

// childEnvironment is the environment of a test run, without what is for triage alone.
func childEnvironment() []string {
	return slices.DeleteFunc(os.Environ(), func(variable string) bool {
		name, _, _ := strings.Cut(variable, "=")
		return slices.Contains([]string{"GITHUB_TOKEN", "SLACK_WEBHOOK_URL", "GITHUB_STEP_SUMMARY"}, name)
	})
}

// withOutput gives work a temporary folder, and deletes it afterwards, as its traces may hold secrets.
// So that they outlive it, the scenes of the results are looked at first.
func withOutput(work func(output *os.Root) (*Results, error)) (*Results, error) {
	folder, err := os.MkdirTemp("", "sayso-triage-")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(folder)
	output, err := os.OpenRoot(folder)
	if err != nil {
		return nil, err
	}
	defer output.Close()
	results, err := work(output)
	if err != nil {
		return nil, err
	}
	for _, failure := range results.failures {
		seen := failure.look()
		seen.screenshot = ""
		failure.look = func() scene { return seen }
	}
	return results, nil
}

// failureOf returns how a test failed in these results, or nil.
func (r *Results) failureOf(id step.TestID) *Failure {
	if at := slices.IndexFunc(r.failures, func(f *Failure) bool { return f.TestID == id }); at >= 0 {
		return r.failures[at]
	}
	return nil
}
