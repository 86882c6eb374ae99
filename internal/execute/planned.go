package execute

import (
	"context"

	"sayso/internal/result"
	"sayso/internal/step"
)

type planning struct{}

// runPlanned carries out a clause if it is a goal or a claim.
func (s *Session) runPlanned(_ context.Context, clause step.Clause) (handled bool, err error) {
	switch clause.Options[0].(type) {
	case step.Goal, step.Claim:
		return true, result.Fail(result.Model, "this step needs a model, and none is configured")
	}
	return false, nil
}

// unread deals with a step that the grammar could not read.
func (s *Session) unread(_ context.Context, st step.Step) error {
	return result.Fail(result.Unread, "%s", st.Unread.Message)
}
