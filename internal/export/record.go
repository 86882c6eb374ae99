package export

import (
	"context"
	"errors"
	"sync"

	"sayso/internal/browser"
	"sayso/internal/config"
	"sayso/internal/element"
	"sayso/internal/execute"
	"sayso/internal/result"
	"sayso/internal/step"
)

// Recorder watches the attempts of a run and translates those that pass. It is safe for concurrent use.
type Recorder struct {
	Project config.Settings

	mutex   sync.Mutex
	scenes  map[step.TestID]*[]execute.Scene // of each test's latest attempt
	tests   map[step.TestID]*Test
	sources sources
}

// ErrNotPassed is the Problem of a test that did not pass cleanly, of which the run has already told.
var ErrNotPassed = errors.New("it did not pass")

// Watch has an attempt at a job, or at a role's login, report to the recorder.
func (r *Recorder) Watch(job Job, options *execute.Options) {
	scenes := new([]execute.Scene)
	options.KeepNodes, options.Witness = true, func(scene execute.Scene) { *scenes = append(*scenes, scene) }
	open := options.Browser
	options.Browser = func(ctx context.Context, options browser.Options) (execute.Browser, error) {
		page, err := open(ctx, options)
		if err != nil {
			return nil, err
		}
		return verbatim{page}, nil
	}
	r.mutex.Lock()
	defer r.mutex.Unlock()
	if r.scenes == nil {
		r.scenes = map[step.TestID]*[]execute.Scene{}
	}
	r.scenes[job.TestID] = scenes
}

// verbatim is a browser whose looks also report what locators go by.
type verbatim struct{ execute.Browser }

func (v verbatim) Look(ctx context.Context, focus browser.Focus) (*element.Tree, error) {
	focus.Verbatim = true
	return v.Browser.Look(ctx, focus)
}

// Finish translates a job that has ended, and lets go of its looks at the page.
func (r *Recorder) Finish(job Job, outcome *result.Test) {
	r.mutex.Lock()
	scenes, login := r.scenes[job.TestID], r.scenes[loginOf(job)]
	delete(r.scenes, job.TestID)
	r.mutex.Unlock()

	test := &Test{TestID: job.TestID, Line: job.Line, Problem: ErrNotPassed}
	switch outcome.Status {
	case result.Healed:
		test.Problem = errors.New("it passed only by healing; accept the new words with `sayso review` first")
	case result.Flaky:
		test.Problem = errors.New("it is flaky")
	case result.Passed:
		test.Problem = newTranslator(job, test, r).translate(login, *scenes)
	}
	r.mutex.Lock()
	defer r.mutex.Unlock()
	if r.tests == nil {
		r.tests = map[step.TestID]*Test{}
	}
	r.tests[job.TestID] = test
}

// loginOf is the identity under which the runner logs a job's role in.
func loginOf(job Job) step.TestID {
	if len(job.Login) == 0 {
		return step.TestID{}
	}
	return step.TestID{File: job.Login[0].Pos.File, Title: "Log in as " + job.Role, Target: job.Target}
}

// Test returns what became of a job.
func (r *Recorder) Test(job Job) *Test {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	if test := r.tests[job.TestID]; test != nil {
		return test
	}
	return &Test{TestID: job.TestID, Line: job.Line, Problem: ErrNotPassed}
}
