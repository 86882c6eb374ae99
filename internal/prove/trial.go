package prove

import (
	"cmp"
	"context"
	"errors"
	"net/http"
	"net/url"
	"slices"
	"sync/atomic"
	"time"

	"sayso/internal/browser"
	"sayso/internal/config"
	"sayso/internal/element"
	"sayso/internal/execute"
	"sayso/internal/policy"
	"sayso/internal/result"
	"sayso/internal/run"
	"sayso/internal/step"
)

var errWithheld = errors.New("a destructive action was withheld")

// trial is one run of a test, with a fault or without.
type trial struct {
	session *execute.Session
	steps   []result.Step // without those of the clean-up
	failure *result.Failure
	pages   map[int]*element.Tree   // by the step after which each was seen
	writes  map[int]*result.Request // the first write request that each step set off

	failedCheck bool
	withheld    bool
	logged      int // how much of the page's log has been read

	refusing, refused atomic.Bool
}

// rerun runs a test from a clean start. It fails only if tests cannot be run at all.
func (p Prover) rerun(ctx context.Context, job run.Job, fault *mutation) (*trial, error) {
	t := &trial{pages: map[int]*element.Tree{}, writes: map[int]*result.Request{}}
	if err := cmp.Or(ctx.Err(), p.Runner.Reset(ctx)); err != nil {
		return t, err
	}
	job.Settings.Heal.Enabled = false
	job.Settings.Evidence = config.Evidence{Screenshots: config.Off, Video: config.Off, Trace: config.Off}
	session, err := p.Runner.Open(ctx, job)
	if errors.As(err, &t.failure) {
		return t, p.Runner.Browser.Unusable()
	} else if err != nil {
		return t, err
	}
	t.session = session
	if err = t.run(ctx, slices.Concat(job.Setup, job.Steps), fault, p.Runner.Config.Reset == ""); err == nil {
		session.Conclude(ctx)
	}
	t.failure, session.BeforeAction = session.Failure(), nil
	t.refusing.Store(false)
	lasting := context.WithoutCancel(ctx)
	if len(job.Cleanup) > 0 {
		session.RunAll(lasting, job.Cleanup)
	}
	session.Finish(lasting)
	return t, cmp.Or(ctx.Err(), p.Runner.Browser.Unusable(), err)
}

// run carries out the steps, and looks at the page before each action and at the end.
func (t *trial) run(ctx context.Context, steps []step.Step, fault *mutation, cautious bool) error {
	acting := 0
	for index, each := range steps {
		if acts(each) {
			acting = index
		}
		if fault != nil && fault.index == index {
			each = fault.step
			if err := t.refuseWrites(ctx, fault); err != nil {
				return err
			}
		}
		if fault != nil && index > fault.index && cautious {
			t.session.BeforeAction = t.withhold
		}
		outcome := t.session.Run(ctx, each)
		if t.steps = append(t.steps, outcome); outcome.Status == result.Failed || outcome.Status == result.Skipped {
			t.failedCheck = failedInCheck(each, outcome)
			return nil
		}
		if index == len(steps)-1 || acts(steps[index+1]) {
			t.observe(ctx, acting, index)
			t.refusing.Store(false)
		}
	}
	return nil
}

// failedInCheck reports whether it was a check of the step that failed, and not one of its actions.
func failedInCheck(each step.Step, outcome result.Step) bool {
	commands := commandsOf(each)
	first := slices.IndexFunc(commands, isCheck)
	if outcome.Failure == nil || first < 0 || outcome.Failure.Kind == result.Environment && !isAboutReply(commands[first]) {
		return false
	}
	return outcome.Failure.Kind == result.Mismatch || len(outcome.Done) >= first
}

func isAboutReply(command step.Command) bool {
	_, about := command.(step.API)
	return about
}

// observe keeps the page as it is after a step, and the first write that the last acting step set off.
func (t *trial) observe(ctx context.Context, acting, index int) {
	if !t.session.HasPage() {
		return
	}
	if page, err := t.session.Look(ctx); err == nil { // a page that never settles only gets no suggestion
		t.pages[index] = page
	}
	log := t.session.Log()
	for _, entry := range log[min(t.logged, len(log)):] {
		if r := entry.Request; r != nil && r.Type != "Ping" && r.Status < http.StatusBadRequest && t.writes[acting] == nil && t.isWrite(r.Method, r.URL) {
			t.writes[acting] = r
		}
	}
	t.logged = len(log)
}

// isWrite leaves out what goes to other sites, such as analytics.
func (t *trial) isWrite(method, address string) bool {
	to, err := url.Parse(address)
	if err != nil || step.SafeMethod(method) {
		return false
	}
	own := t.session.Origins()
	return t.session.Settings.BaseURL == "" || slices.ContainsFunc(own, func(origin string) bool {
		parsed, err := url.Parse(origin)
		return err == nil && parsed.Hostname() == to.Hostname()
	})
}

func (t *trial) refuseWrites(ctx context.Context, fault *mutation) error {
	if fault.Kind != WriteFailed {
		return nil
	}
	t.refusing.Store(true)
	return t.session.Route(ctx, browser.Route{Status: http.StatusInternalServerError, Body: "Internal Server Error", Matches: func(method, address string) bool {
		refuses := t.refusing.Load() && t.isWrite(method, address)
		if refuses {
			t.refused.Store(true)
		}
		return refuses
	}})
}

// withhold stops a test that a fault has thrown off before it destroys anything: with its search left out,
// "Delete the first row" would hit another row.
func (t *trial) withhold(_ context.Context, action execute.Action) error {
	switch command := action.Command.(type) {
	case step.Send:
		t.withheld = command.Method == http.MethodDelete
	case step.Select:
		t.withheld = policy.OfWords(command.Option.Name.String()) > policy.Harmless
	case step.Click:
		t.withheld = action.Node != nil && policy.OfElement(action.Node).Harm > policy.Harmless
	}
	if t.withheld {
		return errWithheld
	}
	return nil
}

func (t *trial) outcome() Outcome {
	switch {
	case t.withheld:
		return Withheld
	case t.failure == nil:
		return Missed
	case t.failedCheck:
		return Noticed
	}
	return Stopped
}

func (t *trial) slowest() (longest time.Duration) {
	for _, each := range t.steps {
		longest = max(longest, time.Duration(each.Duration)*time.Millisecond)
	}
	return longest
}

// alreadyTrue lists the checks that held before the action that they follow.
func (t *trial) alreadyTrue() (held []Check) {
	for _, each := range t.steps {
		for _, done := range each.Done {
			if done.WasTrue && isOnPage(done.Command) {
				held = append(held, Check{step.Position{File: each.File, Line: each.Line}, done.Reading})
			}
		}
	}
	return held
}

// isOnPage reports whether an earlier look can settle a check. Of any other, WasTrue says only that it may have held.
func isOnPage(command step.Command) bool {
	switch check := command.(type) {
	case step.See, step.Visible, step.At, step.Is, step.Count, step.Order, step.Sorted:
		return true
	case step.Compare:
		return slices.Contains([]step.SourceKind{step.Content, step.URL, step.Title, step.Number}, check.Source.Kind)
	}
	return false
}

func pathOf(address string) string {
	parsed, err := url.Parse(address)
	if err != nil {
		return address
	}
	return parsed.Path
}
