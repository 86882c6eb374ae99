// Package execute carries out steps: it lets the page choose among a sentence's readings, acts, and judges checks.
package execute

import (
	"context"
	"errors"
	"slices"
	"time"

	"sayso/internal/api"
	"sayso/internal/browser"
	"sayso/internal/config"
	"sayso/internal/element"
	"sayso/internal/recording"
	"sayso/internal/result"
	"sayso/internal/secret"
	"sayso/internal/step"
)

// Options are what one attempt at a test runs with.
type Options struct {
	Test      step.TestID
	Settings  config.Settings
	Variables config.Variables
	Secrets   *secret.Redactor
	// Browser opens the attempt's tab. It is called by the first step that needs a page.
	Browser func(context.Context, browser.Options) (Browser, error)
	State   *browser.State  // a saved login
	Tape    *recording.Tape // the test's recording, or nil
	Dir     string          // for the attempt's files
	API     *api.Client     // the run's connections, if it shares them
	// KeepNodes keeps in each result.Done the elements that it used, and with them every look at the page.
	KeepNodes bool
	// Witness is told of each command as it is done. It may be nil.
	Witness Witness
	// BeforeAction is asked before each input and navigation. Its error fails the step, unless it is ErrSkip.
	BeforeAction func(context.Context, Action) error
	Planning
}

// Action is an input or a navigation that is about to be carried out.
type Action struct {
	Step    step.Step
	Command step.Command
	Node    *element.Node // the element that it goes to, if any
}

// ErrSkip is how BeforeAction has one action left out.
var ErrSkip = errors.New("skip this action")

// Session is one attempt at a test. It is not safe for concurrent use.
type Session struct {
	Options
	attempt result.Attempt
	page    Browser
	step    step.Step
	out     *result.Step

	recorder      *recorder // nil unless more than a failure's evidence is wanted
	watchesVitals bool

	variables
	history
	requesting
	healing
	planning
}

// history is what earlier steps did, which later ones are read against.
type history struct {
	seen     *element.Tree // the latest look, or nil if there has been an action since
	before   *element.Tree // the page before the last action, or nil if that is not known
	settled  bool          // since the last action
	actedAt  time.Time
	actedOn  int // the serial of the document that the last action began on
	last     element.Handle
	named    naming
	filled   element.Handle
	deferred bool // the page has put off dealing with typed text, and has not settled since
	asked    asking
	listed   listing
	typing   typing
	past     past
	sinceAction
	errorPages
}

// sinceAction is what each action starts afresh.
type sinceAction struct {
	pointing     bool     // the action was to put the pointer where it is
	calledMenu   bool     // the action asked for a menu, which the next one most likely picks from
	retreated    bool     // the pointer has been moved out of the way
	borneOut     bool     // a check has seen something that the action brought about
	sawWork      bool     // a check has seen a sign of work going on
	contradicted []string // the unquoted words that a denial has found
	altered      bool     // the page at once made something else of the value that the action put in
	uncommitted  bool     // the action set a field, which still has the focus
	typedEarly   bool     // the action was typing into a new page, whose own content was still coming
	approved     Action
	sighted      []string // the texts that checks have seen
	early        []earlyCheck
}

// New starts an attempt.
func New(options Options) *Session {
	if options.Secrets == nil {
		options.Secrets = &secret.Redactor{}
	}
	s := &Session{Options: options, attempt: result.Attempt{Status: result.Passed, Started: time.Now()}}
	s.Variables = s.Variables.WithBuiltins(s.builtin)
	s.restoreExtracted()
	s.before, s.settled = element.NewTree(&element.Node{Tag: "body"}), true
	return s
}

// Run carries out one step. The attempt's first failure is its verdict, whatever runs after it.
func (s *Session) Run(ctx context.Context, st step.Step) result.Step {
	began := time.Now()
	s.step, s.out = st, &result.Step{
		Text: st.Text, Position: st.Pos, Via: slices.Clone(st.Via), Status: result.Passed, At: s.clock(began),
	}
	s.showProgress(ctx)
	err := s.carryOut(ctx, st)
	if s.page != nil {
		s.out.URL = s.page.URL()
	}
	s.out.Duration = result.Since(began)
	switch {
	case err != nil && ctx.Err() != nil:
		s.out.Status = result.Skipped
		if s.attempt.Failure == nil {
			s.attempt.Status = result.Skipped
		}
	case err != nil:
		s.fail(ctx, s.out, err)
	}
	s.observeStep(ctx)
	s.attempt.Steps = append(s.attempt.Steps, *s.out)
	return *s.out
}

// RunAll carries out steps until one does not pass, concludes, and reports whether all went well.
func (s *Session) RunAll(ctx context.Context, steps []step.Step) bool {
	s.expectVitals(ctx, steps)
	for _, st := range steps {
		if status := s.Run(ctx, st).Status; status == result.Failed || status == result.Skipped {
			return false
		}
	}
	return s.Conclude(ctx)
}

// Conclude lets the last action finish, and fails the last step for what no step has answered: an error page,
// an open dialog, a heal that no check bore out. It reports whether the attempt still stands.
func (s *Session) Conclude(ctx context.Context) bool {
	var err error
	if s.page != nil {
		err = s.beforeLeaving(ctx) // after a failure too, for the last action of clean-up
	}
	if s.attempt.Failure != nil || len(s.attempt.Steps) == 0 {
		return s.attempt.Failure == nil
	}
	if err == nil {
		err = s.confirmHeals(ctx)
	}
	if err == nil {
		err = s.confirmPlans(ctx)
	}
	if err != nil && ctx.Err() == nil {
		s.fail(ctx, &s.attempt.Steps[len(s.attempt.Steps)-1], err)
	}
	return err == nil
}

// Finish closes the attempt's tabs and returns its outcome.
func (s *Session) Finish(ctx context.Context) result.Attempt {
	if s.page != nil {
		s.collectLog()
		s.keepRecorded(ctx)
		s.page.Close()
		s.page = nil
	}
	s.attempt.Duration = result.Since(s.attempt.Started)
	return s.attempt
}

// State returns what keeps the attempt's user logged in.
func (s *Session) State(ctx context.Context) (*browser.State, error) {
	if s.page == nil {
		return s.withExtracted(s.stateWithoutPage()), nil
	}
	if err := s.settle(ctx); err != nil {
		return nil, err
	}
	state, err := s.page.State(ctx)
	return s.withExtracted(state), err
}

func (s *Session) carryOut(ctx context.Context, st step.Step) error {
	if len(st.Readings) == 0 {
		return s.unread(ctx, st)
	}
	return s.runReadings(ctx, st.Readings)
}

// open returns the attempt's page, opening it if no step has yet.
func (s *Session) open(ctx context.Context) error {
	if s.page != nil {
		return nil
	}
	page, err := s.Browser(ctx, browser.Options{Settings: s.Settings, State: s.stateWithoutPage(), Cold: s.watchesVitals})
	if err != nil {
		return err
	}
	s.page = page
	s.startRecorder(ctx)
	if s.watchesVitals {
		return page.WatchVitals(ctx)
	}
	return nil
}

func (s *Session) clock(at time.Time) result.Millis {
	return result.Millis(at.Sub(s.attempt.Started).Microseconds()) / 1000
}

// Failure is the attempt's first failure so far, or nil.
func (s *Session) Failure() *result.Failure { return s.attempt.Failure }
