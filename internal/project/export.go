package project

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"sayso/internal/config"
	"sayso/internal/execute"
	"sayso/internal/export"
	"sayso/internal/files"
	"sayso/internal/result"
	"sayso/internal/run"
)

// ExportOptions say whether and how a run's passing tests become Playwright code.
type ExportOptions struct {
	All          bool // every test, and not only those whose specs ask for it
	Dir          string
	Architecture export.Architecture
	Verify       bool // run the code too
}

// exporter joins a run to the export of its tests.
type exporter struct {
	project  *Project
	options  ExportOptions
	whole    bool
	jobs     []export.Job
	recorder *export.Recorder
}

// newExporter has the run watched if any of its tests is to be exported.
func (p *Project) newExporter(suite *Suite, options *RunOptions) *exporter {
	e := &exporter{project: p, options: options.Export}
	for _, job := range suite.Jobs {
		if !options.Replay && (e.options.All || e.options.Architecture != "" || job.Export) {
			e.jobs = append(e.jobs, export.Job(job))
		}
	}
	if len(e.jobs) == 0 {
		return e
	}
	e.recorder = &export.Recorder{Project: e.settings()}
	byLine := slices.ContainsFunc(options.Paths, func(path string) bool { return strings.HasSuffix(strings.TrimRight(path, "0123456789"), ":") })
	e.whole = !byLine && len(e.jobs) == suite.Selected && len(options.Tags)+len(options.Grep)+len(p.flags.Targets) == 0 && !options.LastFailed
	p.Config.Login.ReuseFor = 0 // a login has to be seen to be exported
	options.Hooks = append(options.Hooks, run.Hook{
		Before: func(job run.Job, session *execute.Options) error {
			e.recorder.Watch(export.Job(job), session)
			return nil
		},
		After: func(job run.Job, outcome *result.Test) { e.recorder.Finish(export.Job(job), outcome) },
	})
	return e
}

// write exports the tests that passed. A test that cannot be exported fails the command, after the others are written.
func (e *exporter) write(ctx context.Context) error {
	p := e.project
	var tests []*export.Test
	var refused error
	exported := 0
	for _, job := range e.jobs {
		test := e.recorder.Test(job)
		if tests = append(tests, test); test.Problem == nil {
			exported++
		} else if !errors.Is(test.Problem, export.ErrNotPassed) {
			p.say("Not exported: %q: %v", test.Title, test.Problem)
			refused = ErrFailed
		}
	}
	if exported == 0 || ctx.Err() != nil {
		if len(tests) > 0 {
			p.say("Nothing was exported: only tests that pass are.")
		}
		return refused
	}
	changes, err := export.Plan(ctx, tests, export.Options{
		Dir:          cmp.Or(e.options.Dir, files.Shown(filepath.Join(p.Config.Root, "playwright"))),
		Architecture: e.options.Architecture, Settings: e.settings(), Redact: p.Config.Secrets.String, WholeFiles: e.whole,
	})
	if err != nil {
		return err
	}
	return cmp.Or(e.apply(ctx, changes, exported, len(tests)), refused)
}

// settings are the project's, with the first test's base URLs if it has none of its own.
func (e *exporter) settings() config.Settings {
	settings := e.project.Config.Settings
	if settings.BaseURL+settings.APIBaseURL == "" {
		settings.BaseURL, settings.APIBaseURL = e.jobs[0].Settings.BaseURL, e.jobs[0].Settings.APIBaseURL
	}
	return settings
}

func (e *exporter) apply(ctx context.Context, changes *export.Changes, exported, selected int) error {
	p := e.project
	var missing, unchecked error
	if e.options.Verify {
		missing = changes.Install(ctx, p.Out)
	}
	if len(changes.Files) > 0 {
		if unchecked = changes.TypeCheck(ctx); unchecked != nil && !errors.Is(unchecked, export.ErrUnchecked) {
			return unchecked
		}
	}
	if err := changes.Apply(); err != nil {
		return err
	}
	p.say("Exported %d of %d tests to %s as %s code. Files changed: %d.", exported, selected, changes.Dir, changes.Architecture, len(changes.Files))
	for _, note := range changes.Notes {
		p.say("%s", note)
	}
	if unchecked != nil {
		p.say("Note: %v.", unchecked)
	}
	var secrets []string
	for name, value := range changes.Secrets {
		secrets = append(secrets, name+"="+value)
	}
	if len(secrets) > 0 {
		p.say("The code reads its secrets from the environment: see %s.", filepath.Join(changes.Dir, ".env.example"))
	}
	switch {
	case !e.options.Verify:
		return nil
	case missing != nil:
		return &MissingError{fmt.Errorf("--verify: %w", missing)}
	}
	return p.runExported(ctx, changes.Dir, changes.Tests, secrets, RunOptions{})
}
