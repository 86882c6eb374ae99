package execute

import (
	"context"
	"net/http"
	"slices"
	"strings"
	"sync/atomic"

	"sayso/internal/browser"
	"sayso/internal/element"
	"sayso/internal/plan"
	"sayso/internal/policy"
	"sayso/internal/result"
	"sayso/internal/step"
)

// reach replays a goal's accepted plan, or has a model work one out from where the page stands.
func (s *Session) reach(ctx context.Context, goal step.Goal) error {
	data := s.dataOf(goal.Text, goal.Data...)
	var kept []string
	if stored := s.storedPlan(); stored != nil {
		done, err := s.runPlan(ctx, stored.Steps)
		if !s.outgrown(err) {
			return err
		}
		kept = slices.Clone(stored.Steps[:done])
		s.markHealed()
	}
	if s.Model == nil {
		return s.needsModel("this goal")
	}
	for _, name := range goal.Data {
		if err := s.checkVariables(step.Fill{Value: step.Var(name)}); err != nil {
			return err
		}
	}
	if s.page == nil || s.page.URL() == "about:blank" {
		kept = append(kept, step.Open{URL: step.Text("/")}.String())
		if _, err := s.runPlan(ctx, kept[len(kept)-1:]); err != nil {
			return err
		}
	}
	pursuit := &plan.Pursuit{Planner: s.planner(data), Goal: goal.Text.String(), Origins: s.origins(), Plan: result.Plan{Steps: kept}}
	err := s.fenced(ctx, policy.Allowlist{Origins: s.origins()}, func(breach func() error) error { return s.pursue(ctx, pursuit, breach) })
	if err == nil {
		// The user's checks bear out a goal, but only a reviewer can tell that an unread sentence was one.
		s.propose(plan.Proposal{Plan: pursuit.Plan, Proven: s.step.Unread == nil})
	}
	return err
}

// pursue observes, asks and acts until the model says that it is done. The budget bounds the loop.
func (s *Session) pursue(ctx context.Context, pursuit *plan.Pursuit, breach func() error) error {
	var start *element.Tree
	for moves := 0; ; moves++ {
		page, err := s.lookForModel(ctx)
		if err != nil || breach() != nil {
			return err
		}
		if start == nil {
			start = page.Tree
		}
		move, err := pursuit.Next(ctx, page)
		switch {
		case err != nil:
			return err
		case move == nil && moves == 0:
			return result.Fail(result.Model, "the model says that the goal is reached, but it has done nothing")
		case move == nil:
			s.noteDeed(start)
			return nil
		}
		if _, err := s.runPlan(ctx, []string{move.Command.String()}); err != nil {
			return err
		}
	}
}

func (s *Session) noteDeed(before *element.Tree) {
	s.deeds = append(s.deeds, deed{step: s.step, index: len(s.attempt.Steps), before: before})
}

func (s *Session) origins() []string {
	return append([]string{s.Settings.BaseURL, s.Settings.APIBaseURL}, s.Bounds.Origins...)
}

// fenced does work under the policy. Each input is checked on the element that it is about to reach, and what
// the page then does by itself is checked on the network: a redirect or a script can lead anywhere.
func (s *Session) fenced(ctx context.Context, allowed policy.Allowlist, work func(breach func() error) error) error {
	var lifted atomic.Bool
	var stopped atomic.Pointer[result.Failure]
	stop := func(method, address, why string) bool {
		address, _, _ = strings.Cut(address, "?")
		stopped.CompareAndSwap(nil, result.Fail(result.Model, "stopped %s %s, which the model's action set off: it is %s", method, address, why))
		return true
	}
	breach := func() error {
		if failure := stopped.Load(); failure != nil {
			return failure
		}
		return nil
	}
	if err := s.open(ctx); err != nil {
		return err
	}
	for _, route := range []browser.Route{
		{Block: true, Pages: true, Matches: func(method, address string) bool {
			return !lifted.Load() && allowed.Address(address, "") != nil && stop(method, address, "outside the configured origins")
		}},
		{Block: true, Matches: func(method, address string) bool {
			return !lifted.Load() && method == http.MethodDelete && allowed.Harm < policy.Destroys && stop(method, address, "destructive")
		}},
	} {
		if err := s.page.Route(ctx, route); err != nil {
			return err
		}
	}
	asked := s.BeforeAction
	s.BeforeAction = func(ctx context.Context, action Action) error {
		if err := s.guard(ctx, allowed, action); err != nil {
			return result.Fail(result.Model, "refused: %v", err)
		}
		if asked == nil {
			return nil
		}
		return asked(ctx, action)
	}
	err := work(breach)
	if err == nil {
		err = s.settle(ctx)
	}
	s.BeforeAction = asked
	lifted.Store(true)
	if breach() != nil {
		return breach()
	}
	return err
}

// guard holds an action to the policy. One with no element of its own goes to the open dialog, or to the focus.
func (s *Session) guard(ctx context.Context, allowed policy.Allowlist, action Action) error {
	_, accepts := action.Command.(step.Accept)
	if _, presses := action.Command.(step.Press); action.Node == nil && (accepts || presses) {
		v, err := s.view(ctx, browser.Focus{})
		if err != nil {
			return err
		}
		if v.dialog != nil {
			v.URL = s.page.URL()
		}
		action.Node = v.Root().Find(func(n *element.Node) bool { return accepts && n.Type == "submit" || presses && n.Is(element.Focused) })
	}
	return plan.Guard(allowed, action.Command, action.Node)
}
