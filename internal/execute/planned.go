package execute

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"sayso/internal/config"
	"sayso/internal/element"
	"sayso/internal/english"
	"sayso/internal/model"
	"sayso/internal/plan"
	"sayso/internal/result"
	"sayso/internal/step"
)

// Planning is what an attempt needs for the steps that a model works out.
type Planning struct {
	Model  *model.Client // nil when there is none, or none may be asked
	Broken error         // why a model that is configured cannot be used
	Bounds config.Model
}

// planning is what a model has put forward in this attempt, and nothing has confirmed yet.
type planning struct {
	inPlan     bool
	renamings  map[*step.Target]renaming
	deeds      []deed
	unreviewed *result.Failure // of the first step that stands on the model's word alone
}

// deed is a step whose actions a model chose. A later check must bear it out.
type deed struct {
	step   step.Step
	index  int
	before *element.Tree
}

// runPlanned carries out a clause if it is a goal, a claim or an action on a described element.
func (s *Session) runPlanned(ctx context.Context, clause step.Clause) (handled bool, err error) {
	// A recording holds one plan for a step.
	alone := !s.inPlan && len(s.step.Readings) > 0 && len(s.step.Readings[0]) == 1 && &s.step.Readings[0][0].Options[0] == &clause.Options[0]
	goal, isGoal := clause.Options[0].(step.Goal)
	_, isClaim := clause.Options[0].(step.Claim)
	switch {
	case !alone && (isGoal || isClaim):
		return true, result.Fail(result.Unread, "a goal or a claim needs a line of its own")
	case !alone:
		return false, nil
	case isGoal:
		goal.Text = s.unbound(goal.Text)
		return true, s.reach(ctx, goal)
	case describes(clause):
		return s.actOnDescribed(ctx, clause)
	}
	// An expectation in prose may be a text to look for and, failing that, a claim.
	claim, mayBeClaim := s.step.Readings[len(s.step.Readings)-1][0].Options[0].(step.Claim)
	if mayBeClaim && !isClaim && s.storedPlan() == nil {
		if _, err := s.verify(ctx, [][]step.Clause{{clause}}); asFailure(err) == nil || s.Model == nil {
			return true, err
		}
	}
	if mayBeClaim {
		claim.Text = s.unbound(claim.Text)
		return true, s.establish(ctx, claim)
	}
	return false, nil
}

// unbound makes variables again of the arguments that a snippet or an example row has put into a sentence,
// as all rows share the step's one plan.
func (s *Session) unbound(sentence step.Value) step.Value {
	written := step.ParseValue(s.step.Text).String()
	if !strings.Contains(written, "{{") {
		return sentence
	}
	sentence = slices.Clone(sentence)
	for i, part := range sentence {
		if part.Kind == step.Variable || strings.Contains(written, "}}"+part.Text) || strings.Contains(written, part.Text+"{{") {
			continue
		}
		name := fmt.Sprint(map[step.PartKind]string{step.Literal: "argument", step.Secret: "password_"}[part.Kind], i+1)
		s.Set(name, part.Text)
		sentence[i] = step.Var(name)[0]
	}
	return sentence
}

// unread deals with a step that the grammar could not read.
func (s *Session) unread(ctx context.Context, st step.Step) error {
	failure := result.Fail(result.Unread, "%s", st.Unread.Message)
	failure.Words, failure.Next = st.Text[st.Unread.Span.Start:st.Unread.Span.End], st.Unread.Hint
	if !plan.Rewritable(st) || st.Text != s.step.Text {
		return failure
	}
	if command, ok := plan.DescribedAction(st.Text); ok {
		if handled, err := s.actOnDescribed(ctx, step.Only(command)[0][0]); handled {
			return err
		}
	}
	data := s.dataOf(step.ParseValue(st.Text))
	if stored := s.storedPlan(); stored != nil {
		_, err := s.runPlan(ctx, stored.Steps)
		return err
	}
	if s.Broken != nil {
		failure.Found = s.Broken.Error()
	}
	if s.Model == nil {
		return failure
	}
	return s.rewrite(ctx, st.Text, data)
}

// storedPlan is the step's accepted plan, if the model was sure enough of it.
func (s *Session) storedPlan() *result.Plan {
	if stored := s.take().Plan(); stored != nil && stored.Confidence >= s.Bounds.LeastConfidence() && len(stored.Steps) > 0 {
		return stored
	}
	return nil
}

func (s *Session) needsModel(what string) *result.Failure {
	if s.Broken != nil {
		return result.Fail(result.Model, "%v", s.Broken)
	}
	failure := result.Fail(result.Model, "%s needs a model or an accepted plan, and has neither", what)
	failure.Next = "Run it once with a model (set AI_PROVIDER and AI_MODEL), then `sayso review`. Or write it out as plain steps."
	if stored := s.take().Plan(); stored != nil {
		failure.Found = fmt.Sprintf("a plan with a confidence of %g, below the threshold of %g", stored.Confidence, s.Bounds.LeastConfidence())
	}
	return failure
}

// runPlan carries out a plan's steps as a part of the current one, and returns how many it got through.
func (s *Session) runPlan(ctx context.Context, texts []string) (int, error) {
	outer, tape, inPlan := s.step, s.Tape, s.inPlan
	s.inPlan, s.Tape = true, nil // a plan's elements are planned again, never healed, and so need no fingerprints
	defer func() { s.step, s.inPlan, s.Tape = outer, inPlan, tape }()
	for i, text := range texts {
		readings, unread := english.Read(text)
		if unread != nil {
			return i, result.Fail(result.Unread, "the planned step `%s` cannot be read: %s", text, unread.Message)
		}
		s.step = step.Step{Text: text, Pos: step.Position{File: outer.Pos.File, Line: outer.Pos.Line, Offset: -1}, Via: outer.Via, Readings: readings}
		s.showProgress(ctx)
		err := s.runReadings(ctx, readings)
		if failure := asFailure(err); failure != nil {
			failure.Message, failure.Words = fmt.Sprintf("%s, in the planned step `%s`", failure.Message, text), ""
			return i, failure
		} else if err != nil {
			return i, err
		}
	}
	return len(texts), nil
}

func asFailure(err error) *result.Failure {
	if pending, waiting := errors.AsType[notYet](err); waiting {
		return pending()
	}
	failure, _ := errors.AsType[*result.Failure](err)
	return failure
}

// outgrown reports whether a plan failed because an element is no longer as it was, and may be planned again.
func (s *Session) outgrown(err error) bool {
	failure := asFailure(err)
	if failure == nil || failure.Kind != result.NotFound && failure.Kind != result.Ambiguous {
		return false
	}
	failure.Next = "If the page has changed, run with --heal and a model to plan again. If not, the app has a bug."
	return s.Model != nil && s.Settings.Heal.Enabled
}

func (s *Session) markHealed() {
	if s.out.Status = result.Healed; s.attempt.Status == result.Passed {
		s.attempt.Status = result.Healed
	}
}

// dataOf gathers the variables that a sentence uses or may use, and makes variables of its passwords.
func (s *Session) dataOf(sentence step.Value, names ...string) plan.Data {
	data := plan.Concealed(sentence.String())
	for _, hidden := range data {
		s.Set(hidden.Name, hidden.Text)
	}
	for _, part := range sentence {
		if part.Kind == step.Variable {
			names = append(slices.Clip(names), part.Text)
		}
	}
	for _, name := range slices.Compact(slices.Sorted(slices.Values(names))) {
		if text, err := s.lookup(name); err == nil {
			data = append(data, plan.Datum{Name: name, Text: text})
		}
	}
	return data
}

func (s *Session) planner(data plan.Data) plan.Planner {
	logging := s.Model.Logging(func(call result.ModelCall) { s.log(result.Event{Model: &call}) })
	return plan.Planner{Model: logging, Least: s.Bounds.LeastConfidence(), Settings: s.Settings, Data: data}
}

// lookForModel waits for the page to settle, and takes its picture if the model sees.
func (s *Session) lookForModel(ctx context.Context) (page plan.Page, err error) {
	if page.Tree, err = s.Look(ctx); err != nil {
		return page, err
	}
	s.showProgress(ctx)
	if page.Tree != s.seen { // the browser's own dialog
		page.URL = s.page.URL()
	} else if s.Model.Sees() {
		page.Picture, err = s.Screenshot(ctx)
	}
	return page, err
}

// propose offers a plan for review. Unless it is proven or its model trusted, the attempt cannot pass on it.
func (s *Session) propose(proposal plan.Proposal) {
	s.take().Propose(proposal.Plan)
	if proposal.Proven || s.Model.Profile.Trusted || s.unreviewed != nil {
		return
	}
	s.unreviewed = s.failureAt(s.step, "review needed: only the model says that its steps mean this")
	for _, text := range proposal.Steps {
		s.unreviewed.Detail += text + "\n"
	}
	s.unreviewed.Next = "These steps, and the rest of the test, passed. If they say what you mean, accept them with `sayso review`."
}

// confirmPlans fails an attempt that has passed so far, if it did so only by a model's word.
func (s *Session) confirmPlans(ctx context.Context) error {
	for _, d := range s.deeds {
		if !s.turnedTrue(ctx, d) {
			failure := s.failureAt(d.step, "no check shows that the model's actions did this: each was true before them, or there is none")
			failure.Next = "After this step, check something that it brings about."
			return failure
		}
	}
	if s.deeds = nil; s.unreviewed == nil {
		return nil
	}
	s.Tape.Hold()
	return s.unreviewed
}

func (s *Session) turnedTrue(ctx context.Context, d deed) bool {
	for _, later := range s.attempt.Steps[d.index+1:] {
		for _, done := range later.Done {
			if check, ok := done.Command.(step.Check); ok && !s.heldOn(ctx, d.before, check) {
				return true
			}
		}
	}
	return false
}

func (s *Session) failureAt(st step.Step, message string) *result.Failure {
	return &result.Failure{Kind: result.Model, Message: message, Position: st.Pos, Via: slices.Clone(st.Via), Step: st.Text}
}

// Instead is for BeforeAction: it carries out a sentence in place of the action at hand, and returns ErrSkip if that went well.
func (s *Session) Instead(ctx context.Context, sentence string) error {
	asked := s.BeforeAction
	s.BeforeAction = nil
	defer func() { s.BeforeAction = asked }()
	_, err := s.runPlan(ctx, []string{sentence})
	return cmp.Or(err, ErrSkip)
}
