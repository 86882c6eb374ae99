package execute

import (
	"context"
	"slices"
	"strings"

	"sayso/internal/element"
	"sayso/internal/locate"
	"sayso/internal/plan"
	"sayso/internal/policy"
	"sayso/internal/result"
	"sayso/internal/step"
)

// establish runs a claim's accepted checks, or has a model cite evidence for it and checks that.
// Checks that fail are never worked out again: they are the expected outcome.
func (s *Session) establish(ctx context.Context, claim step.Claim) error {
	data := s.dataOf(claim.Text)
	if stored := s.storedPlan(); stored != nil {
		_, err := s.runPlan(ctx, stored.Steps)
		return err
	}
	if s.Model == nil {
		return s.needsModel("this claim")
	}
	page, err := s.lookForModel(ctx)
	if err != nil {
		return err
	}
	proposal, err := s.planner(data).Judge(ctx, claim, s.before, page)
	switch {
	case err != nil:
		return err
	case len(proposal.Steps) > 0:
		if _, err = s.runPlan(ctx, proposal.Steps); err == nil {
			s.propose(proposal)
		}
		return err
	case s.Model.Profile.Trusted:
		s.done(claim).Actual = strings.Join(proposal.Evidence, "; ")
		return nil
	}
	failure := result.Fail(result.Model, "the model finds this so, but its evidence makes no check that can be run again")
	failure.Found = strings.Join(proposal.Evidence, "; ")
	failure.Next = "Write a check that names what to look for. To take this model's word, mark its profile as trusted."
	return failure
}

// rewrite has a model put an unread sentence into plain steps, and runs them.
func (s *Session) rewrite(ctx context.Context, sentence string, data plan.Data) (err error) {
	var page plan.Page
	if s.page != nil {
		if page, err = s.lookForModel(ctx); err != nil {
			return err
		}
	}
	proposal, err := s.planner(data).Rewrite(ctx, sentence, page)
	switch {
	case err != nil:
		return err
	case proposal.Kind == plan.Goal:
		return s.reach(ctx, step.Goal{Text: step.ParseValue(sentence)})
	case proposal.Kind == plan.Claim:
		return s.establish(ctx, step.Claim{Text: step.ParseValue(sentence)})
	}
	work := func(func() error) error {
		_, err := s.runPlan(ctx, proposal.Steps)
		return err
	}
	if proposal.Kind == plan.Requests {
		err = work(nil)
	} else {
		err = s.fenced(ctx, s.allowedBy(sentence), work)
	}
	if err == nil {
		s.propose(proposal.Proposal)
	}
	return err
}

// allowedBy lets an action do as much harm, and go as far, as the user's own sentence says.
func (s *Session) allowedBy(sentence string) policy.Allowlist {
	addresses := strings.FieldsFunc(sentence, func(r rune) bool { return strings.ContainsRune(` "'«»“”`, r) })
	return policy.Allowlist{Origins: append(s.origins(), addresses...), Harm: policy.OfWords(sentence)}
}

// describes reports whether a clause points at an element that it describes rather than names.
func describes(clause step.Clause) bool {
	return slices.ContainsFunc(clause.Options, func(command step.Command) bool {
		target, _ := targetOf(command)
		return retargeted(command, target) != nil && plan.Describes(target)
	})
}

func retargeted(command step.Command, target *step.Target) step.Command {
	if target == nil {
		return nil
	}
	switch c := command.(type) {
	case step.Click:
		c.Target = target
		return c
	case step.Hover:
		c.Target = target
		return c
	case step.Tick:
		c.Target = target
		return c
	case step.Fill:
		c.Target = target
		if !slices.ContainsFunc(c.Value, func(part step.Part) bool { return part.Kind == step.Secret }) { // no plan may hold a password
			return c
		}
	}
	return nil
}

// actOnDescribed has a model pick the element, once the page has shown that the words do not find it.
func (s *Session) actOnDescribed(ctx context.Context, clause step.Clause) (handled bool, err error) {
	if stored := s.storedPlan(); stored != nil {
		if _, err := s.runPlan(ctx, stored.Steps); !s.outgrown(err) {
			return true, err
		}
		s.markHealed()
	}
	if s.Model == nil || s.take().Recorded() { // a recorded element was once found by these words
		return false, nil
	}
	data := s.dataOf(step.ParseValue(s.step.Text))
	page, err := s.lookForModel(ctx)
	if err != nil || s.findsAny(page.Tree) {
		return err != nil, err
	}
	target, _ := targetOf(clause.Options[0])
	if retargeted(clause.Options[0], target) == nil {
		return false, nil
	}
	picked, err := s.planner(data).Pick(ctx, s.step.Text, s.depictable(page.Tree, target), page)
	if err != nil {
		return true, err
	}
	steps := []string{retargeted(clause.Options[0], picked.Target).String()}
	err = s.fenced(ctx, s.allowedBy(s.step.Text), func(func() error) error {
		_, err := s.runPlan(ctx, steps)
		return err
	})
	if err == nil {
		s.noteDeed(page.Tree)
		s.take().Propose(result.Plan{Steps: steps, Confidence: picked.Confidence, Evidence: []string{picked.Evidence}})
	}
	return true, err
}

// findsAny reports whether any reading of the current step finds its first target.
func (s *Session) findsAny(tree *element.Tree) bool {
	for _, reading := range s.step.Readings {
		for _, command := range reading[0].Options {
			if target, use := targetOf(command); target != nil && len(s.reading(tree).Find(target, use).Best) > 0 {
				return true
			}
		}
	}
	return false
}

// depictable lists the controls and pictures that a description may mean, within the container that it names.
func (s *Session) depictable(tree *element.Tree, target *step.Target) []*element.Node {
	scopes, _ := s.reading(tree).Scopes(target)
	var nodes []*element.Node
	for _, scope := range scopes {
		for _, n := range scope.Nodes() {
			if (locate.IsControl(n) || n.Role == "img" || n.Tag == "canvas") && locate.Shown(n) && !n.Is(element.Inert) {
				nodes = append(nodes, n)
			}
		}
	}
	return nodes
}
