package execute

import (
	"context"
	"errors"
	"fmt"
	"time"

	"sayso/internal/result"
	"sayso/internal/step"
)

const mostRepeats = 50

// repeat does an action until a check holds on the settled page.
func (s *Session) repeat(ctx context.Context, c step.Repeat, limit time.Duration) error {
	s.done(c)
	for round := 0; ; round++ {
		var last verdict
		err := s.watch(ctx, wait{within: limit, settled: true, focus: s.focusOf(c.Until...)}, func(v view) error {
			if last = s.judgeClause(ctx, v, step.Clause{Options: c.Until}); v.LacksRows {
				return errThinned
			} else if last.holds {
				return s.pass(ctx, v, []verdict{last})
			}
			return last.err
		})
		if err != nil || last.holds {
			return err
		}
		if round == mostRepeats {
			return gaveUp(last, fmt.Sprintf("after %d times", round))
		}
		options := make([]option, len(c.Action))
		for i, command := range c.Action {
			options[i].command = command
		}
		_, err = s.act(ctx, options, limit)
		if failure, ok := errors.AsType[*result.Failure](err); ok && round > 0 && failure.Kind != result.Environment {
			return gaveUp(last, "and the action cannot be done again: "+failure.Message)
		} else if err != nil {
			return err
		}
	}
}

func gaveUp(last verdict, why string) *result.Failure {
	failure := last.failure()
	failure.Kind, failure.Message = result.Mismatch, failure.Message+", "+why
	return failure
}
