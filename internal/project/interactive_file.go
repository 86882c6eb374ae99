package project

import (
	"context"
	"errors"
	"io"
	"slices"
	"strings"

	"sayso/internal/english"
	"sayso/internal/execute"
	"sayso/internal/locate"
	"sayso/internal/report"
	"sayso/internal/result"
	"sayso/internal/run"
	"sayso/internal/step"
)

var errQuit = errors.New("stopped before this action")

// walkthrough runs a test, and asks before each of its actions.
type walkthrough struct {
	*Project
	console *console
	session *execute.Session
	asking  bool
	changed int // actions that were skipped or overridden
	quit    bool
}

// StepThrough runs a file's tests, and lets the user approve, skip or override each action. It records nothing.
func (p *Project) StepThrough(ctx context.Context, path string, in io.Reader) error {
	suite, err := p.Select(Selection{Paths: []string{path}})
	if err != nil {
		return err
	}
	runner, err := p.interactiveRunner(ctx, suite.Jobs)
	if err != nil {
		return err
	}
	var verdict error
	w := &walkthrough{Project: p, console: newConsole(in, p.Out)}
	p.say("Enter or y takes an action, n skips it, a takes the rest, q quits. Type a step to do that instead.")
	for _, job := range suite.Jobs {
		if job.Skip != "" || w.quit || ctx.Err() != nil {
			continue
		}
		p.say("Test: %s", job.Title)
		if failure := w.walk(ctx, runner, job); failure != nil {
			p.showFailure(failure)
			verdict = ErrFailed
		}
	}
	return errors.Join(ctx.Err(), verdict)
}

func (w *walkthrough) walk(ctx context.Context, runner *run.Runner, job run.Job) *result.Failure {
	if unread := runner.Unread(job); len(unread) > 0 {
		return unread[0]
	}
	session, err := runner.Open(ctx, job)
	if err != nil {
		return result.Fail(result.Environment, "%v", err)
	}
	w.session, w.asking, w.changed, session.BeforeAction = session, true, 0, w.approve
	for _, part := range [][]step.Step{slices.Concat(job.Setup, job.Steps), job.Cleanup} {
		for _, each := range part {
			if w.quit || ctx.Err() != nil {
				break
			}
			outcome := session.Run(ctx, each)
			if w.say("%-7s %s", outcome.Status, each.Text); outcome.Failure != nil {
				break
			}
		}
		session.Conclude(ctx)
	}
	attempt := session.Finish(ctx)
	switch {
	case attempt.Failure != nil || ctx.Err() != nil:
	case w.changed > 0:
		w.say("The checks passed, but not for the test as written (actions skipped or overridden: %d).", w.changed)
	default:
		w.say("The test passed.")
	}
	return attempt.Failure
}

func (w *walkthrough) approve(ctx context.Context, action execute.Action) error {
	if !w.asking {
		return nil
	}
	if w.say("  next  %s", action.Command); action.Node != nil {
		w.say("    on  %s", locate.Describe(action.Node))
	}
	for {
		answer, err := w.console.read(ctx, "  [Y/n/a/q or a step] ")
		if err != nil {
			answer = "q" // silence approves nothing
		}
		switch strings.ToLower(answer) {
		case "a", "all":
			w.asking = false
			return nil
		case "", "y", "yes":
			return nil
		case "n", "no", "s", "skip":
			w.changed++
			return execute.ErrSkip
		case "q", "quit", "/exit":
			w.quit = true
			return errQuit
		}
		if _, unread := english.Read(answer); unread != nil {
			w.say("  That is no answer, and no step: %s", unread.Message)
			continue
		}
		w.changed++
		return w.session.Instead(ctx, answer)
	}
}

func (p *Project) interactiveRunner(ctx context.Context, jobs []run.Job) (*run.Runner, error) {
	if err := p.meetNeeds(ctx, jobs); err != nil {
		return nil, err
	}
	p.UseModel()
	return p.Runner(ctx)
}

func (p *Project) showFailure(failure *result.Failure) {
	p.Config.Secrets.Deep(failure)
	report.PrintFailure(p.Out, failure)
}
