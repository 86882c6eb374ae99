package triage

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"

	"sayso/internal/playwright"
)

const mostEdits = 8 // in one pull request: a test may meet one broken locator after another

type playwrightSuite struct {
	config string // in the repository
}

func (s playwrightSuite) run(ctx context.Context, in *playwright.Files, tests []*Failure, how runOptions) (*Results, error) {
	if s.config == "" {
		return nil, errors.New("the Playwright config that the report names is not in this repository")
	}
	opts := playwright.RunOptions{Config: filepath.Join(in.Root.Name(), s.config), Patience: how.patience, Env: childEnvironment()}
	for _, test := range tests {
		if !exists(in, test.source) {
			return nil, fmt.Errorf("%s is not among this repository's files", test.File)
		}
		place := playwright.Frame{File: "/" + test.source}
		if !how.wholeFiles {
			place.Line = test.Line
		}
		if !slices.Contains(opts.Tests, place) {
			opts.Tests = append(opts.Tests, place)
		}
		if test.Target != "" && !slices.Contains(opts.Projects, test.Target) {
			opts.Projects = append(opts.Projects, test.Target)
		}
	}
	return withOutput(func(output *os.Root) (*Results, error) {
		opts.Output = output.Name()
		report, err := playwright.Run(ctx, opts)
		if err != nil {
			return nil, err
		}
		results := fromPlaywright(report, in, &playwright.Files{Root: output, Folders: []string{"."}})
		if len(report.Errors) > 0 && len(results.passed) == 0 && len(results.failures) == len(report.Errors) {
			return nil, errors.New(results.failures[0].headline)
		}
		return results, nil
	})
}

// mend runs the tests with a trace, changes the locators that it is sure of, and goes on while that uncovers more.
func (s playwrightSuite) mend(ctx context.Context, in *playwright.Files, tests []*Failure, threshold float64) (mending, error) {
	var done mending
	for range mostEdits {
		results, err := s.run(ctx, in, tests, runOptions{patience: 1})
		if err != nil {
			return done, err
		}
		at := slices.IndexFunc(tests, func(test *Failure) bool { return results.failureOf(test.TestID) != nil })
		if at < 0 {
			break
		}
		broken := results.failureOf(tests[at].TestID)
		broken.Verdict = (&inquiry{Failure: broken, names: names{}}).decide()
		if tests[at].Model != "" && broken.trait == tests[at].trait {
			broken.Verdict, broken.change = tests[at].Verdict, tests[at].change
		}
		if broken.Category != BrokenLocator || broken.Confidence < threshold || broken.change == nil || broken.change.after.Method == "" {
			return done, fmt.Errorf("%q fails in a way that no locator is sure to mend: %s", broken.name(), broken.Summary)
		}
		file, err := rewrite(ctx, in, broken)
		if err != nil {
			return done, err
		}
		done.files, done.verdict = append(done.files, file), cmp.Or(done.verdict, &broken.Verdict)
	}
	return done, nil
}

func rewrite(ctx context.Context, in *playwright.Files, broken *Failure) (string, error) {
	sources, err := in.Sources(ctx, broken.sourceFiles()...)
	if err != nil {
		return "", err
	}
	file, err := playwright.Rewrite(ctx, sources, broken.stack, broken.change.before, broken.change.after)
	if err != nil {
		return "", err
	}
	return file.Path, in.Root.WriteFile(file.Path, []byte(file.Text), 0o644)
}

// sourceFiles are the test's file and those on its stack.
func (f *Failure) sourceFiles() []string {
	places := []string{f.source}
	for _, frame := range f.stack {
		places = append(places, frame.File)
	}
	return places
}
