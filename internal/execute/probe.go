package execute

import (
	"context"

	"sayso/internal/browser"
	"sayso/internal/policy"
)

// Route answers or blocks the later requests of the attempt's page, which it opens if no step has yet.
func (s *Session) Route(ctx context.Context, route browser.Route) error {
	if err := s.open(ctx); err != nil {
		return err
	}
	return s.page.Route(ctx, route)
}

// Fenced does work under the policy for actions that the user did not write.
func (s *Session) Fenced(ctx context.Context, allowed policy.Allowlist, work func() error) error {
	return s.fenced(ctx, allowed, func(func() error) error { return work() })
}

// Origins are the addresses whose origins the project is configured to visit.
func (s *Session) Origins() []string { return s.origins() }

// Log is what the attempt's page has logged and requested so far.
func (s *Session) Log() []browser.Entry {
	if s.page == nil {
		return nil
	}
	return s.page.Log()
}

// HasPage reports whether a step has opened the attempt's page.
func (s *Session) HasPage() bool { return s.page != nil }
