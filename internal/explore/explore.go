// Package explore writes tests from a running app: it finds flows, tries them, and checks what they changed.
package explore

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync"
	"time"

	"golang.org/x/sync/errgroup"

	"sayso/internal/run"
	"sayso/internal/spec"
)

const usualWorkers = 4

// Options say what to write, and where it goes.
type Options struct {
	Runner   *run.Runner
	Count    int
	Budget   time.Duration
	Briefs   []string  // goals for the runner's model
	Path     string    // of a spec such as those that will be written
	Existing []run.Job // whose flows are not written again
	// Doubts says why a test is not worth keeping, or returns "". Its error ends the exploring.
	Doubts func(context.Context, run.Job) (string, error)
	Keep   func(spec.Composed) error
	Say    func(format string, args ...any)
}

// Outcome is what exploring came to.
type Outcome struct {
	Kept, Covered, Dropped int
	OutOfTime              bool
	Findings               []string // errors of the app that were met on the way
}

type explorer struct {
	Options
	guest   run.Job
	covered coverage

	mu       sync.Mutex // guards findings, which trials add to side by side
	findings map[string]bool

	outcome  Outcome
	ambient  map[string]bool // the findings of merely opening pages
	known    map[string]bool // the addresses that have been seen or queued
	proposed map[string]bool
	waiting  []*flow
	spent    map[kind]int
}

// dropped says why a flow does not become a test.
type dropped struct{ error }

func drop(format string, args ...any) error { return dropped{fmt.Errorf(format, args...)} }

// Explore writes tests until it has enough, or runs out of flows or time.
func Explore(ctx context.Context, options Options) (Outcome, error) {
	e := &explorer{
		Options: options, covered: coverageOf(options.Existing),
		findings: map[string]bool{}, known: map[string]bool{}, proposed: map[string]bool{}, spent: map[kind]int{},
	}
	var err error
	if e.guest, err = e.job(spec.Composed{Steps: []string{"Open /"}}); err != nil {
		return Outcome{}, err
	}
	budgeted, cancel := context.WithTimeout(ctx, e.Budget)
	defer cancel()
	err = e.survey(budgeted)
	for err == nil && e.outcome.Kept < e.Count && len(e.waiting) > 0 {
		err = e.round(budgeted)
	}
	if err != nil && budgeted.Err() != nil {
		e.outcome.OutOfTime, err = ctx.Err() == nil, ctx.Err()
	}
	return e.outcome, err
}

func (e *explorer) job(test spec.Composed) (run.Job, error) {
	test.Title = cmp.Or(test.Title, "Explore")
	read, err := test.Read(e.Runner.Config, e.Path)
	if err != nil {
		return run.Job{}, err
	}
	jobs, err := run.Jobs(e.Runner.Config, []spec.Test{read})
	if err != nil {
		return run.Job{}, err
	}
	return jobs[0], nil
}

// propose queues the flows that are new, and that no spec covers.
func (e *explorer) propose(flows ...*flow) {
	for _, f := range flows {
		switch {
		case e.proposed[f.title], e.holdsSecret(f):
		case e.covered.has(f):
			e.outcome.Covered++
		default:
			e.waiting = append(e.waiting, f)
		}
		e.proposed[f.title] = true
	}
}

func (e *explorer) holdsSecret(f *flow) bool {
	text := strings.Join(slices.Concat([]string{f.subject, f.title}, f.arrival, f.sentences(), f.checks), "\n")
	return e.Runner.Config.Secrets.String(text) != text
}

// next takes the flow whose kind has had the least so far, which keeps the tests varied.
func (e *explorer) next() *flow {
	price := func(f *flow) int { return f.kind.first + e.spent[f.kind] }
	f := slices.MinFunc(e.waiting, func(a, b *flow) int { return cmp.Compare(price(a), price(b)) })
	e.waiting = slices.DeleteFunc(e.waiting, func(other *flow) bool { return other == f })
	e.spent[f.kind] += f.kind.each
	return f
}

// round works out some flows side by side, and keeps the tests in the order in which they were picked.
func (e *explorer) round(ctx context.Context) error {
	workers := cmp.Or(e.Runner.Config.Parallel, usualWorkers)
	if e.Runner.Config.Reset != "" {
		workers = 1
	}
	// One to spare saves a round when another is dropped.
	flows := make([]*flow, min(workers, e.Count-e.outcome.Kept+1, len(e.waiting)))
	trials, faults := make([]*trial, len(flows)), make([]error, len(flows))
	var group errgroup.Group
	for i := range flows {
		flows[i] = e.next()
		group.Go(func() error {
			trials[i], faults[i] = e.workOut(ctx, flows[i])
			return nil
		})
	}
	_ = group.Wait()
	var stop error
	for i, f := range flows {
		why, isDropped := errors.AsType[dropped](faults[i])
		switch {
		case e.outcome.Kept == e.Count:
		case faults[i] == nil:
			if err := e.Keep(e.compose(f)); err != nil {
				return err
			}
			e.outcome.Kept++
			e.propose(e.followUps(f, trials[i])...)
		case isDropped && ctx.Err() == nil:
			e.outcome.Dropped++
			e.spent[f.kind] -= f.kind.each - 1
			e.Say("dropped  %s: %v", f.title, why)
		default:
			stop = faults[i]
		}
	}
	return stop
}

// workOut gives a flow its checks, and sees that the test passes and can fail.
func (e *explorer) workOut(ctx context.Context, f *flow) (*trial, error) {
	if f.kind == briefing {
		if err := e.plan(ctx, f); err != nil {
			return nil, err
		}
	}
	first, err := e.try(ctx, f)
	if err != nil {
		return nil, err
	}
	if f.checks == nil {
		if f.checks, err = e.steadyChecks(ctx, f, first); err != nil {
			return nil, err
		}
	}
	job, err := e.job(e.compose(f))
	if err != nil {
		return nil, dropped{err}
	}
	doubt, err := e.Doubts(ctx, job)
	if doubt != "" && err == nil {
		err = drop("%s", doubt)
	}
	return first, err
}

// steadyChecks are those that a second try bears out.
func (e *explorer) steadyChecks(ctx context.Context, f *flow, first *trial) ([]string, error) {
	checks, err := first.checks(f)
	if err != nil {
		return nil, err
	}
	second, err := e.try(ctx, f)
	if err != nil {
		return nil, err
	}
	again, err := second.checks(f)
	if err != nil {
		return nil, err
	}
	if checks = slices.DeleteFunc(checks, func(check string) bool { return !slices.Contains(again, check) }); len(checks) == 0 {
		return nil, drop("it shows something else each time")
	}
	return checks[:min(len(checks), mostChecks)], nil
}

func (e *explorer) compose(f *flow) spec.Composed {
	test := spec.Composed{Title: f.title, Tags: []string{"generated"}, Role: f.role, Steps: slices.Concat(f.arrival, f.sentences(), f.checks)}
	if e.guest.Target != "" { // its texts are that target's
		test.Targets = []string{e.guest.Target}
	}
	return test
}
