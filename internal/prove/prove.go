package prove

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"time"

	"golang.org/x/sync/errgroup"

	"sayso/internal/result"
	"sayso/internal/run"
	"sayso/internal/step"
)

// Reruns spend much of their time waiting for what will not come, so more fit on a core than in a run.
const usualWorkers = 4

const resetHint = "Set a `reset` command in sayso.yaml, or use {{unique}} in the test's data"

// Prover proves tests.
type Prover struct {
	Runner *run.Runner
	// Quick stops at the first fault that a check notices.
	Quick bool
}

// All proves the jobs, and tells done of each proof as it ends, on any goroutine.
func (p Prover) All(ctx context.Context, jobs []run.Job, done func(*Proof)) ([]Proof, error) {
	proofs := make([]Proof, len(jobs))
	for _, alone := range []bool{false, true} {
		workers, ctx := errgroup.WithContext(ctx)
		workers.SetLimit(cmp.Or(p.Runner.Config.Parallel, usualWorkers))
		if alone {
			workers.SetLimit(1)
		}
		for i, job := range jobs {
			if alone != (job.Serial != "" || p.Runner.Config.Reset != "") {
				continue
			}
			workers.Go(func() (err error) {
				if proofs[i], err = p.Test(ctx, job); err == nil {
					done(&proofs[i])
				}
				return err
			})
		}
		if err := workers.Wait(); err != nil {
			return nil, err
		}
	}
	return proofs, nil
}

// Test proves one job, and returns the proof redacted. It fails only if tests cannot be run at all.
func (p Prover) Test(ctx context.Context, job run.Job) (Proof, error) {
	proof := Proof{TestID: job.TestID, Line: job.Line}
	err := p.decide(ctx, job, &proof)
	p.Runner.Config.Secrets.Deep(&proof)
	return proof, err
}

func (p Prover) decide(ctx context.Context, job run.Job, proof *Proof) error {
	if reason := cmp.Or(job.Skip, job.KnownFailing); reason != "" {
		proof.Verdict, proof.Reason = Skipped, reason
		return nil
	}
	if unread := p.Runner.Unread(job); len(unread) > 0 {
		proof.Verdict, proof.Reason = Failing, describe(unread[0])
		return nil
	}
	first, err := p.rerun(ctx, job, nil)
	if err != nil || first.failure != nil {
		proof.Verdict, proof.Reason = Failing, describe(first.failure)
		return err
	}
	proof.AlreadyTrue = first.alreadyTrue()
	if !slices.ContainsFunc(first.steps, checks) {
		proof.Verdict, proof.Reason = Vacuous, "it checks nothing"
		return nil
	}
	second, err := p.repeat(ctx, job, first, proof)
	if second == nil {
		return err
	}
	if err := p.tryFaults(ctx, job, first, second, proof); err != nil {
		return err
	}
	switch {
	case proof.Count(Noticed) > 0:
		proof.Verdict = Proved
	case proof.Count(Withheld) > 0 && proof.Count(Missed) == 0:
		proof.Verdict, proof.Reason = CannotProve, "its faults lead on to a destructive action. Set a `reset` command in sayso.yaml"
	case len(proof.Faults) == 0:
		proof.Verdict, proof.Reason = CannotProve, "it has no action to leave out"
	default:
		proof.Verdict, proof.Reason = Vacuous, "no check noticed any fault"
	}
	// The faults may have left data on which the test fails whatever is done to it.
	if proof.Verdict == Proved && len(first.writes) > 0 && p.Runner.Config.Reset == "" && !p.Quick {
		_, err = p.repeat(ctx, job, first, proof)
	}
	return err
}

// repeat runs the test again unchanged. If that does not go as the first run did, it says so in proof and returns nil.
func (p Prover) repeat(ctx context.Context, job run.Job, first *trial, proof *Proof) (*trial, error) {
	again, err := p.rerun(ctx, job, nil)
	if err != nil {
		return nil, err
	}
	if again.failure != nil {
		proof.Verdict, proof.Reason = CannotProve, fmt.Sprintf("an unchanged rerun failed at %s. %s", describe(again.failure), resetHint)
		return nil, nil
	}
	for _, check := range again.alreadyTrue() {
		if len(first.writes) > 0 && !slices.Contains(proof.AlreadyTrue, check) {
			proof.Verdict, proof.Reason = CannotProve, fmt.Sprintf("line %d passes on what an earlier run left behind. %s", check.Line, resetHint)
			return nil, nil
		}
	}
	return again, nil
}

func (p Prover) tryFaults(ctx context.Context, job run.Job, first, second *trial, proof *Proof) error {
	// A rerun that notices its fault waits out the timeout, so that is cut to what the steps were seen to need.
	job.Settings.Timeout = min(job.Settings.Timeout, time.Second+2*max(first.slowest(), second.slowest()))
	for _, mutation := range slices.Backward(mutationsOf(job, first)) {
		faulty, err := p.rerun(ctx, job, &mutation)
		if err != nil {
			return err
		}
		fault := mutation.Fault
		if fault.Kind == WriteFailed && !faulty.refused.Load() {
			continue // the request was not sent this time
		}
		switch fault.Outcome = faulty.outcome(); fault.Outcome {
		case Missed:
			fault.Add = checkToAdd(mutation, faulty, first, second)
		case Noticed, Stopped:
			fault.NoticedAt = faulty.failure.Line
		}
		proof.Faults = slices.Insert(proof.Faults, 0, fault)
		if p.Quick && fault.Outcome == Noticed {
			break
		}
	}
	return nil
}

func describe(failure *result.Failure) string {
	if failure == nil {
		return ""
	}
	return fmt.Sprintf("line %d: %s", failure.Line, failure.Message)
}

// checks reports whether a step judged something.
func checks(outcome result.Step) bool {
	return slices.ContainsFunc(outcome.Done, func(done result.Done) bool { return isCheck(done.Command) })
}

func isCheck(command step.Command) bool {
	switch command.(type) {
	case step.Check, step.Poll:
		return true
	}
	return false
}
