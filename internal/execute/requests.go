package execute

import (
	"context"

	"sayso/internal/browser"
	"sayso/internal/step"
)

type requesting struct{}

// runRequest carries out a clause if it is an API command.
func (s *Session) runRequest(context.Context, step.Clause) (handled bool, err error) {
	return false, nil
}

// stateWithoutPage is the login state before any page has opened.
func (s *Session) stateWithoutPage() *browser.State { return s.Options.State }
