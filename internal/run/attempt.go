package run

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"time"

	"sayso/internal/browser"
	"sayso/internal/execute"
	"sayso/internal/result"
	"sayso/internal/step"
)

// cleanupGrace is how long clean-up may go on after the run is interrupted.
const cleanupGrace = 10 * time.Second

// Open starts a session for a job, logged in if the job has a role, and runs none of its steps.
// The caller must finish the session. If the login fails, the error is a *result.Failure.
func (r *Runner) Open(ctx context.Context, job Job) (*execute.Session, error) {
	state, failed := r.loginState(ctx, job, 1)
	if failed != nil {
		return nil, cmp.Or[error](ctx.Err(), failed.Failure)
	}
	return r.session(job, 1, state)
}

func (r *Runner) session(job Job, number int, state *browser.State) (*execute.Session, error) {
	options := execute.Options{
		Test: job.TestID, Settings: job.Settings, Variables: job.Variables, Secrets: r.Config.Secrets,
		Dir: r.Dir(job.TestID, number), State: state, Browser: r.Browser.open, API: &r.requests,
	}
	for _, hook := range r.Hooks {
		if hook.Before != nil {
			if err := hook.Before(job, &options); err != nil {
				return nil, err
			}
		}
	}
	return execute.New(options), nil
}

// attempt tries a job once, from a clean start. An attempt that is interrupted is skipped.
func (r *Runner) attempt(ctx context.Context, job Job, number int) result.Attempt {
	state, failed := r.loginState(ctx, job, number)
	if failed != nil {
		return *failed
	}
	attempt := r.perform(ctx, job, number, state, func(context.Context, *execute.Session) error { return nil })
	if attempt.Status == result.Failed {
		r.distrust(job, state)
	}
	return attempt
}

// perform runs a job's set-up and steps, then harvest if they passed, then its clean-up whatever happened.
func (r *Runner) perform(ctx context.Context, job Job, number int, state *browser.State, harvest func(context.Context, *execute.Session) error) result.Attempt {
	session, err := r.session(job, number, state)
	if err != nil {
		return job.unable(err)
	}
	passed := session.RunAll(ctx, slices.Concat(job.Setup, job.Steps))
	if passed {
		err = harvest(ctx, session)
	}
	interrupted := (!passed || err != nil) && ctx.Err() != nil

	lasting, cancel := outlast(ctx, cleanupGrace)
	defer cancel()
	if len(job.Cleanup) > 0 {
		session.RunAll(lasting, job.Cleanup)
	}
	attempt := session.Finish(lasting)
	switch {
	case interrupted:
		attempt.Status, attempt.Failure = result.Skipped, nil
	case err != nil:
		return job.unable(err)
	}
	return attempt
}

// outlast returns a context that ends only some time after ctx does.
func outlast(ctx context.Context, grace time.Duration) (context.Context, context.CancelFunc) {
	lasting, cancel := context.WithCancel(context.WithoutCancel(ctx))
	forget := context.AfterFunc(ctx, func() { time.AfterFunc(grace, cancel) })
	return lasting, func() { forget(); cancel() }
}

// unable is an attempt that failed for a cause outside its steps.
func (j *Job) unable(cause error) result.Attempt {
	failure, ok := errors.AsType[*result.Failure](cause)
	if !ok {
		failure = result.Fail(result.Environment, "%v", cause)
		failure.Position = step.Position{File: j.File, Line: j.Line}
	}
	return result.Attempt{Status: result.Failed, Started: time.Now(), Failure: failure}
}
