package project

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"sayso/internal/cdp"
	"sayso/internal/export"
	"sayso/internal/files"
	"sayso/internal/playwright"

	"sayso/internal/result"
	"sayso/internal/run"
	"sayso/internal/step"
)

// IsExported reports whether a path names exported code rather than a spec.
func IsExported(path string) bool { return strings.HasSuffix(path, ".spec.ts") }

// ReplayExported runs exported tests with their project's own Playwright.
func (p *Project) ReplayExported(ctx context.Context, options RunOptions) error {
	var dir string
	var tests []string
	for _, path := range options.Paths {
		if !IsExported(path) {
			return fmt.Errorf("%s: replay takes either specs or .spec.ts files, not both at once", path)
		}
		own, err := export.ProjectOf(path)
		if err != nil {
			return err
		}
		if dir = cmp.Or(dir, own); own != dir {
			return fmt.Errorf("%s: it belongs to another Playwright project than %s", path, options.Paths[0])
		}
		whole, _ := filepath.Abs(path)
		inside, _ := filepath.Rel(dir, whole)
		tests = append(tests, inside)
	}
	if err := p.startApp(ctx); err != nil {
		return err
	}
	return p.runExported(ctx, dir, tests, nil, options)
}

func (p *Project) runExported(ctx context.Context, dir string, tests, secrets []string, options RunOptions) error {
	dir, _ = filepath.Abs(dir)
	env := append(p.exportedEnvironment(), secrets...)
	tests, err := export.Prepare(ctx, dir, tests, env)
	if err != nil {
		return &MissingError{fmt.Errorf("cannot run the exported code: %w", err)}
	}
	outcome, frames := p.newRun(run.Shard{}), make([]playwright.Frame, len(tests))
	for i, test := range tests {
		frames[i].File = test
	}
	output, _ := filepath.Abs(filepath.Join(p.output, "playwright"))
	defer os.RemoveAll(output) // Playwright's traces and reports are not redacted
	reported, err := playwright.Run(ctx, playwright.RunOptions{Config: filepath.Join(dir, export.ConfigName), Tests: frames, Output: output, Env: env})
	if err != nil {
		return err
	}
	if len(reported.Errors) > 0 {
		return errors.New("Playwright: " + playwright.WithoutColour(reported.Errors[0].Message))
	}
	for test := range reported.All() {
		outcome.Tests = append(outcome.Tests, p.exportedOutcome(test, reported.Config.RootDir))
	}
	outcome.Duration = result.Since(outcome.Started)
	p.Config.Secrets.Deep(outcome)
	p.say("Under Playwright: %d passed, %d failed.", outcome.Tally()[result.Passed], outcome.Tally()[result.Failed])
	return cmp.Or(writeResults(outcome, options.JSON, options.JUnit), p.verdict(outcome, false))
}

func (p *Project) exportedOutcome(test *playwright.Test, root string) result.Test {
	outcome := result.Test{TestID: step.TestID{File: files.Shown(filepath.Join(root, test.File)), Title: test.Title}, Line: test.Line, Status: result.Skipped}
	switch test.Status {
	case playwright.Expected:
		outcome.Status = result.Passed
		p.say("passed  %s", test.Title)
	case playwright.Unexpected:
		message := "it was expected to fail"
		if cause := test.Results[len(test.Results)-1].Error; cause != nil {
			message = playwright.WithoutColour(cause.Message + cause.Value)
		}
		outcome.Status, outcome.Failure = result.Failed, result.Fail(result.Mismatch, "%s", message)
		outcome.Failure.Position = step.Position{File: outcome.File, Line: test.Line}
		p.say("FAILED  %s (%s)", test.Title, outcome.Failure.Position)
		for line := range strings.Lines(message) {
			p.say("        %s", strings.TrimRight(line, "\n"))
		}
	}
	return outcome
}

// exportedEnvironment aims exported code where this project's settings do, with the same browser.
func (p *Project) exportedEnvironment() []string {
	var env []string
	for name, value := range p.Config.Dotenv() {
		env = append(env, name+"="+value)
	}
	env = append(env, os.Environ()...)
	browser, _ := cdp.Find(p.Config.Browser.Path, false)
	settings := []string{"BASE_URL=" + p.Config.BaseURL, "API_BASE_URL=" + p.Config.APIBaseURL, "ENV=" + p.Config.Environment, "SAYSO_BROWSER=" + browser}
	return append(env, slices.DeleteFunc(settings, func(setting string) bool { return strings.HasSuffix(setting, "=") })...)
}
