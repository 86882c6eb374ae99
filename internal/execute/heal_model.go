package execute

import (
	"context"
	"fmt"
	"slices"

	"sayso/internal/element"
	"sayso/internal/locate"
	"sayso/internal/plan"
	"sayso/internal/step"
)

// renaming is a model's answer about a lost target. It is asked once, however often the page is looked at.
type renaming struct {
	handle element.Handle // zero if it chose none
	plan.Picked
}

// askAboutRename lets a model decide a heal that the score cannot, among the candidates that passed every guard.
func (s *Session) askAboutRename(ctx context.Context, v view, lost *step.Target, found locate.Relocation) locate.Relocation {
	if s.Model == nil {
		return found
	}
	answer, asked := s.renamings[lost]
	if !asked {
		nodes := make([]*element.Node, len(found.Undecided))
		for i, candidate := range found.Undecided {
			nodes[i] = candidate.Node
		}
		wanted := fmt.Sprintf("%s\nThe page no longer has %s. Is one of the elements that same one, renamed?", s.step.Text, lost)
		if picked, err := s.planner(s.dataOf(step.ParseValue(s.step.Text))).Pick(ctx, wanted, nodes, plan.Page{Tree: v.Tree}); err == nil {
			answer = renaming{picked.Node.Handle, picked}
		}
		if s.renamings == nil {
			s.renamings = map[*step.Target]renaming{}
		}
		s.renamings[lost] = answer
	}
	if at := slices.IndexFunc(found.Undecided, func(r locate.Renaming) bool { return r.Node.Handle == answer.handle }); at >= 0 {
		found.Renaming, found.Doubt, found.Confidence, found.Evidence = found.Undecided[at], "", answer.Confidence, []string{answer.Evidence}
	}
	return found
}
