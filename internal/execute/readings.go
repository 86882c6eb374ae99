package execute

import (
	"context"
	"slices"
	"time"

	"sayso/internal/step"
)

// runReadings carries out a sentence clause by clause. At each turn the page picks among the readings
// that are left, and only those that agree on where that clause ends go on.
func (s *Session) runReadings(ctx context.Context, readings []step.Reading) error {
	for {
		chosen, used, err := s.runHead(ctx, readings)
		if err != nil || used == len(readings[chosen]) {
			return err
		}
		readings = remainders(readings, chosen, used)
	}
}

// runHead carries out the next action, or the next run of checks. It returns the reading that the page picked
// and how many of its clauses that took.
func (s *Session) runHead(ctx context.Context, readings []step.Reading) (chosen, used int, err error) {
	head := readings[0][0]
	if handled, err := s.runRequest(ctx, head); handled {
		return 0, 1, err
	}
	if err := s.checkVariables(head.Options[0]); err != nil {
		return 0, 0, err
	}
	if handled, err := s.runPlanned(ctx, head); handled {
		return 0, 1, err
	}
	// An action that cannot be done must not pass as a check of the same words, nor the other way round.
	if isCheck(head.Options[0]) {
		runs := make([][]step.Clause, len(readings))
		for i, reading := range readings {
			runs[i] = leadingChecks(reading)
		}
		chosen, err = s.verify(ctx, runs)
		return chosen, len(runs[chosen]), err
	}
	var options []option
	for i, reading := range readings {
		for _, command := range reading[0].Options {
			if !isCheck(command) {
				options = append(options, option{command: command, reading: i})
			}
		}
	}
	picked, err := s.act(ctx, options, head.Within)
	return picked.reading, 1, err
}

func isCheck(command step.Command) bool {
	_, ok := command.(step.Check)
	return ok
}

// leadingChecks returns the checks with which a reading begins, which must all hold at one moment.
func leadingChecks(reading step.Reading) (checks []step.Clause) {
	for _, clause := range reading {
		_, isClaim := clause.Options[0].(step.Claim)
		_, isRequest := clause.Options[0].(step.API)
		if !isCheck(clause.Options[0]) || isClaim || isRequest {
			break
		}
		clause.Options = slices.DeleteFunc(slices.Clone(clause.Options), func(c step.Command) bool { return !isCheck(c) })
		checks = append(checks, clause)
	}
	return checks
}

func remainders(readings []step.Reading, chosen, used int) []step.Reading {
	rest := []step.Reading{readings[chosen][used:]}
	end := readings[chosen][used-1].Span.End
	for i, reading := range readings {
		at := slices.IndexFunc(reading, func(c step.Clause) bool { return c.Span.End == end })
		if i != chosen && end > 0 && at >= 0 && at+1 < len(reading) {
			rest = append(rest, reading[at+1:])
		}
	}
	return rest
}

// runIf runs one branch. The condition is judged once, on a settled page.
func (s *Session) runIf(ctx context.Context, branch step.If, within time.Duration) error {
	runs := make([][]step.Clause, len(branch.Condition))
	for i, reading := range branch.Condition {
		runs[i] = reading
	}
	holds, handled, err := s.decideOnReply(ctx, branch.Condition[0])
	if !handled {
		holds, err = s.decide(ctx, runs, within)
	}
	if err != nil {
		return err
	}
	steps := branch.Else
	if holds {
		steps = branch.Then
	}
	outer := s.step
	for _, inner := range steps {
		if s.step = outer; inner.Pos.Line != 0 {
			s.step = inner
		}
		if err := s.carryOut(ctx, inner); err != nil {
			return err
		}
	}
	s.step = outer
	return nil
}
