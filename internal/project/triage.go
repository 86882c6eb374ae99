package project

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"sayso/internal/config"
	"sayso/internal/github"
	"sayso/internal/model"
	"sayso/internal/report"
	"sayso/internal/triage"
)

// playwrightResults is where a Playwright project usually has its JSON report.
const playwrightResults = "test-results/results.json"

// TriageOptions say which results to triage. Asked holds what the command line switches on or sets.
type TriageOptions struct {
	Results string
	JSON    string
	Asked   config.Triage
	Reruns  int
	DryRun  bool
}

// Triage says why a run's tests failed, and acts on it as far as it is asked to. What it finds is no error.
func (p *Project) Triage(ctx context.Context, options TriageOptions) error {
	settings, err := p.Config.Triage.Resolve(options.Asked, p.Config.Getenv)
	if err != nil {
		return err
	}
	isAsked := p.Config.Getenv("AGENT_ENABLE_BUG_ISSUE") == "true" || p.Config.Getenv("AGENT_ENABLE_HEAL_PR") == "true"
	if isAsked && !settings.Issues && !settings.PullRequests {
		p.say("Nothing is filed: in CI that also needs AGENT_ENABLE_IN_CI=true.")
	}
	workspace, err := p.openWorkspace(ctx)
	if err != nil {
		return err
	}
	defer workspace.Close()
	results, err := p.resultsToTriage(workspace, cmp.Or(options.Results, p.Config.Getenv("AGENT_RESULTS_JSON_PATH")))
	if err != nil {
		return err
	}
	opts := triage.Options{
		Triage: settings, Reruns: options.Reruns, DryRun: options.DryRun,
		Secrets: p.Config.Secrets, Getenv: p.Config.Getenv, Note: func(text string) { p.say("%s…", text) },
	}
	if opts.History, err = triage.LoadHistory(filepath.Join(p.output, "triage"), p.Store.History()); err != nil {
		return err
	}
	if opts.Model, err = model.Open(p.Config); err != nil {
		return err
	}
	outcome, err := triage.Run(ctx, results, opts)
	if outcome == nil {
		return err
	}
	outcome.Print(p.Out)
	if err != nil {
		err = &MissingError{err}
	}
	if options.JSON != "" {
		err = errors.Join(err, report.WriteAsJSON(options.JSON, outcome))
	}
	return err
}

// openWorkspace opens the git repository, or for want of one the project's folder.
func (p *Project) openWorkspace(ctx context.Context) (*triage.Workspace, error) {
	root := p.Config.Root
	if repo, err := github.OpenRepo(ctx, "."); err == nil {
		root = repo.Root
	}
	root, err := filepath.Abs(root)
	if err != nil {
		return nil, err
	}
	program, err := os.Executable()
	if err != nil {
		return nil, err
	}
	var flags []string
	for name, values := range map[string][]string{"base-url": {p.flags.BaseURL}, "env": {p.flags.Environment}, "target": p.flags.Targets, "var": p.flags.Vars} {
		for _, value := range values {
			if value != "" {
				flags = append(flags, "--"+name+"="+value)
			}
		}
	}
	return triage.OpenWorkspace(root, program, flags)
}

// resultsToTriage reads the named file, or else the later of Sayso's last run and Playwright's usual report.
func (p *Project) resultsToTriage(workspace *triage.Workspace, name string) (*triage.Results, error) {
	if name != "" {
		return workspace.Read(name)
	}
	last, err := p.Store.Load("")
	if info, statErr := os.Stat(playwrightResults); statErr == nil && (err != nil || info.ModTime().After(last.Started)) {
		return workspace.Read(playwrightResults)
	}
	if errors.Is(err, report.ErrNoRuns) {
		return nil, fmt.Errorf("there is no Sayso run here and no %s; name the results: sayso triage RESULTS.json", playwrightResults)
	}
	if err != nil {
		return nil, err
	}
	return workspace.Of(last), nil
}
