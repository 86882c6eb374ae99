package project

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"sayso/internal/report"
	"sayso/internal/result"
	"sayso/internal/run"
)

// RunOptions says what to run and what to do with the results.
type RunOptions struct {
	Selection
	Strict bool // healed and flaky tests count as failed
	Write  bool // accept proposals, and write recordings even in CI
	Replay bool // no model, no healing and no writes
	Report bool // say where the HTML report is even if all pass
	JSON   string
	JUnit  string
	Hooks  []run.Hook
	Export ExportOptions
}

// Run runs the selected tests and reports on them. If any failed, the outcome comes with ErrFailed.
func (p *Project) Run(ctx context.Context, options RunOptions) (*result.Run, error) {
	outcome := p.newRun(options.Shard)
	suite, err := p.selectSeeing(options.Selection, p.warmer(ctx, options.Selection))
	if err != nil {
		return nil, err
	}
	return outcome, p.runSuite(ctx, suite, options, outcome)
}

// runSuite is the stages of a run, in order.
func (p *Project) runSuite(ctx context.Context, suite *Suite, options RunOptions, outcome *result.Run) error {
	recorded, err := p.openRecordings(suite, options)
	if err != nil {
		return err
	}
	options.Hooks = append([]run.Hook{recorded.hook()}, options.Hooks...)
	if err := p.meetNeeds(ctx, suite.Jobs); err != nil {
		return err
	}
	if err := p.survey(ctx, suite); err != nil {
		return err
	}
	exported := p.newExporter(suite, &options)
	noBrowser := p.execute(ctx, suite, options, outcome)
	written := p.writeCommands(outcome, options)
	p.Config.Secrets.Deep(outcome) // again, for secrets that a later test brought to light
	p.publish(outcome, options.Report || slices.ContainsFunc(suite.Jobs, func(job run.Job) bool { return job.Report }))
	return cmp.Or(noBrowser, written, recorded.save(options), writeResults(outcome, options.JSON, options.JUnit), exported.write(ctx), ctx.Err(), p.verdict(outcome, options.Strict))
}

func (p *Project) newRun(shard run.Shard) *result.Run {
	now := time.Now()
	return &result.Run{
		Version: result.Version, ID: report.NewRunID(now), Started: now, Shard: shard.String(),
		Environment: p.Config.Environment, BaseURL: p.Config.BaseURL, Timeout: result.Millis(p.Config.Timeout.Milliseconds()),
	}
}

// execute runs the suite into outcome, showing progress. It fails only if no browser would start.
func (p *Project) execute(ctx context.Context, suite *Suite, options RunOptions, outcome *result.Run) error {
	progress := report.NewProgress(p.Out, len(suite.Jobs))
	defer progress.Stop()
	if !options.Replay {
		p.UseModel()
	}
	defer p.recallClocks()()
	runner := p.runner(outcome.ID, options.Hooks)
	runner.Progress, runner.Durations = progress, p.knownDurations(p.Store.Recent(len(suite.Jobs)).Last())
	tests, err := runner.All(ctx, suite.Jobs)
	outcome.Tests, outcome.LeftOut, outcome.Interrupted = tests, suite.LeftOut, ctx.Err() != nil
	outcome.Selected = suite.Selected
	outcome.Duration, outcome.Browser = result.Since(outcome.Started), p.Browser.Version()
	if err != nil {
		return &MissingError{err}
	}
	return nil
}

func writeResults(outcome *result.Run, jsonPath, junitPath string) error {
	var faults []error
	if jsonPath != "" {
		faults = append(faults, report.WriteJSON(jsonPath, outcome))
	}
	if junitPath != "" {
		faults = append(faults, report.WriteJUnit(junitPath, outcome))
	}
	return errors.Join(faults...)
}

func (p *Project) verdict(outcome *result.Run, strict bool) error {
	tally := outcome.Tally()
	switch {
	case tally[result.Failed] > 0:
		return ErrFailed
	case strict && tally[result.Healed]+tally[result.Flaky] > 0:
		fmt.Fprintln(p.Out, "Under --strict, a healed or flaky test fails the run.")
		return ErrFailed
	}
	return nil
}
