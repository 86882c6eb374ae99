package execute

import (
	"context"
	"errors"

	"sayso/internal/step"
)

var errNotBuilt = errors.New("this build cannot make this check")

func (s *Session) judgeAudit(_ context.Context, _ view, c step.Audit) verdict {
	if c.Kind != step.Accessibility {
		return s.judgeLog(c)
	}
	return verdict{err: errNotBuilt}
}

func (s *Session) judgeLooks(context.Context, view, step.Looks) verdict {
	return verdict{err: errNotBuilt}
}

func (s *Session) readVital(context.Context, string) (reading, error) { return reading{}, errNotBuilt }
