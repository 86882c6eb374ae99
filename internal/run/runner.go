package run

import (
	"cmp"
	"context"
	"runtime"
	"slices"
	"time"

	"golang.org/x/sync/errgroup"

	"sayso/internal/api"
	"sayso/internal/config"
	"sayso/internal/execute"
	"sayso/internal/result"
	"sayso/internal/step"
)

// Past this many tests at once, the app under test is usually what limits a run.
const maxDefaultWorkers = 8

// Runner runs jobs. Its methods are safe for concurrent use.
type Runner struct {
	Config  *config.Config
	Browser *Browser
	// Dir names the folder for an attempt's files. Attempts count from 1.
	Dir       func(test step.TestID, attempt int) string
	Hooks     []Hook
	Progress  Progress  // optional
	Durations Durations // to start the longest tests first

	logins   logins
	requests api.Client
}

// Hook lets a command take part in a run. Any function may be nil, and all are called concurrently.
type Hook struct {
	// Reads reports whether the hook can carry out a step that the grammar could not read.
	Reads func(Job, step.Step) bool
	// Before adjusts the session of an attempt, or of a login. An error fails the attempt.
	Before func(Job, *execute.Options) error
	// After sees a test's outcome before it is redacted, and may change it.
	After func(Job, *result.Test)
}

// Progress hears of each test as it starts and ends. What it is given has been redacted.
type Progress interface {
	Started(step.TestID)
	Finished(*result.Test)
}

// All runs the jobs side by side, and returns their outcomes in the jobs' order. When ctx ends, or
// with an error when no browser can be started, the jobs that were not finished are skipped.
func (r *Runner) All(ctx context.Context, jobs []Job) ([]result.Test, error) {
	outcomes := make([]result.Test, len(jobs))
	runLane := func(lane *lane) error {
		for _, i := range lane.jobs {
			outcomes[i] = r.Test(ctx, jobs[i])
		}
		return nil
	}
	var workers errgroup.Group
	workers.SetLimit(r.workers())
	var last *lane
	lanes := lanesOf(jobs, r.Durations)
	if r.workers() == 1 { // no order is quicker, so take the one that a reader expects
		slices.SortFunc(lanes, func(a, b *lane) int { return cmp.Compare(a.jobs[0], b.jobs[0]) })
	}
	for _, lane := range lanes {
		if lane.alone {
			last = lane
		} else {
			workers.Go(func() error { return runLane(lane) })
		}
	}
	_ = workers.Wait()
	if last != nil {
		_ = runLane(last)
	}
	return outcomes, r.Browser.Unusable()
}

func (r *Runner) workers() int {
	usual := min(max(runtime.GOMAXPROCS(0), 2), maxDefaultWorkers)
	if r.Config.Browser.Headed {
		usual = 1 // someone is watching
	}
	return cmp.Or(r.Config.Parallel, usual)
}

// Test runs one job, with its retries, and returns the outcome redacted.
func (r *Runner) Test(ctx context.Context, job Job) result.Test {
	outcome := job.Outcome(result.Skipped)
	if ctx.Err() != nil || r.Browser.Unusable() != nil {
		outcome.Note = "not run"
		r.Config.Secrets.Deep(&outcome)
		return outcome
	}
	if r.Progress != nil {
		id := job.TestID
		r.Config.Secrets.Deep(&id)
		r.Progress.Started(id)
	}
	began := time.Now()
	r.decide(ctx, job, &outcome)
	outcome.Duration, outcome.ModelCalls = result.Since(began), result.UsageOf(outcome).Calls
	for _, hook := range r.Hooks {
		if hook.After != nil {
			hook.After(job, &outcome)
		}
	}
	r.Config.Secrets.Deep(&outcome)
	if r.Progress != nil {
		r.Progress.Finished(&outcome)
	}
	return outcome
}

// decide attempts the job until it has a verdict.
func (r *Runner) decide(ctx context.Context, job Job, outcome *result.Test) {
	if job.Skip != "" {
		outcome.Note = job.Skip
		return
	}
	if unread := r.Unread(job); len(unread) > 0 {
		outcome.Status, outcome.Failure = result.Failed, unread[0]
		return
	}
	for number := 1; ; number++ {
		attempt := r.attempt(ctx, job, number)
		if attempt.Status == result.Skipped && number > 1 {
			return // an interrupted retry does not undo the failure
		}
		outcome.Attempts = append(outcome.Attempts, attempt)
		outcome.Status, outcome.Failure = attempt.Status, attempt.Failure
		switch {
		case attempt.Status == result.Skipped:
			outcome.Note = "interrupted"
		case job.KnownFailing != "":
			expectFailure(job, outcome)
		case attempt.Status != result.Failed && number > 1:
			outcome.Status = result.Flaky
		case attempt.Status == result.Failed && number <= job.Settings.Retries && attempt.Failure.Kind != result.Unread:
			continue
		}
		return
	}
}

// expectFailure turns the verdict of a known-failing test around. A test that could not be carried out
// has not shown its known failure, and stays failed.
func expectFailure(job Job, outcome *result.Test) {
	outcome.Note = "known to fail: " + job.KnownFailing
	if outcome.Failure == nil {
		outcome.Status = result.Failed
		outcome.Failure = result.Fail(result.Mismatch, "the test passed, but it is marked as known to fail")
		outcome.Failure.Position = step.Position{File: job.File, Line: job.Line}
		outcome.Failure.Next = "If the bug is fixed, remove the mark."
		return
	}
	switch outcome.Failure.Kind {
	case result.NotFound, result.Blocked, result.Mismatch:
		outcome.Status, outcome.Failure = result.Skipped, nil
	}
}
