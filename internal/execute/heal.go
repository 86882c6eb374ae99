package execute

import (
	"context"

	"sayso/internal/step"
)

type healing struct{}

// vetChoice sees each target that was looked for, of actions and checks alike, and may empty its found.
func (s *Session) vetChoice(view, *choice) {}

// noteResolved sees the choice that an action was carried out on.
func (s *Session) noteResolved(view, *choice) {}

// noteChecked sees each check that passed.
func (s *Session) noteChecked(context.Context, view, verdict) {}

// healChoice is asked at each look of a settled page that has no option's target.
func (s *Session) healChoice(_ context.Context, v view, choices []*choice) (*choice, error) {
	return nil, s.notFound(v, choices)
}

// healCheck is asked at each look on which no reading of some checks holds.
func (s *Session) healCheck(_ context.Context, v view, _ [][]step.Clause, judged verdict) ([]verdict, error) {
	return nil, failed(v, judged)
}

// confirmHeals is asked at the end of an attempt that has passed so far.
func (s *Session) confirmHeals(context.Context) error { return nil }
