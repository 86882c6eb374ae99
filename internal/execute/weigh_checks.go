package execute

import (
	"context"
	"slices"

	"sayso/internal/locate"
	"sayso/internal/result"
	"sayso/internal/step"
)

// judgeRuns returns the first reading in which every check holds, or else the one that came closest.
// Its verdicts end at the first that does not hold. What is denied must not hold under any reading.
func (s *Session) judgeRuns(ctx context.Context, v view, runs [][]step.Clause) (chosen int, verdicts []verdict) {
	denies := func(run []step.Clause) bool {
		return !slices.ContainsFunc(run, func(c step.Clause) bool { return !c.Options[0].(step.Check).Negated() })
	}
	passed := false
	for i, run := range runs {
		if len(run) == 0 || passed && !(denies(runs[chosen]) && denies(run)) {
			continue
		}
		mine := s.judgeRun(ctx, v, run)
		last := mine[len(mine)-1]
		switch {
		case passed && !last.holds && !last.absent, last.err != nil:
			return i, mine
		case passed:
		case last.holds && denies(run) && i > 0 && (last.subject == nil || !verdicts[len(verdicts)-1].absent):
			// An earlier reading was false, or named something that is not there: saying less must not mend that.
		case last.holds, verdicts == nil, len(mine) > len(verdicts), verdicts[len(verdicts)-1].absent && last.subject != nil && !last.absent:
			chosen, verdicts, passed = i, mine, last.holds
		}
	}
	return chosen, verdicts
}

func (s *Session) judgeRun(ctx context.Context, v view, run []step.Clause) (verdicts []verdict) {
	for _, clause := range run {
		if verdicts = append(verdicts, s.judgeClause(ctx, v, clause)); !verdicts[len(verdicts)-1].holds {
			break
		}
	}
	return verdicts
}

// judgeClause lets the page choose among a clause's options.
func (s *Session) judgeClause(ctx context.Context, v view, clause step.Clause) verdict {
	var verdicts []verdict
	for i, command := range clause.Options {
		judged := s.judge(ctx, v, command.(step.Check))
		judged.unsure = judged.unsure || i > 0 && judged.subject != nil
		sure := judged.subject == nil || judged.grade() == locate.Whole
		if judged.err != nil || i == 0 && judged.holds && sure && !judged.check.Negated() {
			return judged
		}
		verdicts = append(verdicts, judged)
	}
	if verdicts[0].check.Negated() {
		return denied(verdicts)
	}
	return affirmed(verdicts)
}

// affirmed picks the verdict of the option whose subject the page bears out best. An option with no subject
// counts if it holds and comes earlier, or if no subject is there at all.
func affirmed(verdicts []verdict) verdict {
	best := locate.None
	for _, judged := range verdicts {
		best = max(best, judged.grade())
	}
	for _, judged := range verdicts {
		_, onlyShows := judged.check.(step.Visible)
		_, onlySays := judged.check.(step.See)
		if judged.holds && (judged.subject == nil || onlyShows || onlySays) || best > locate.None && judged.grade() == best && (!onlyShows && !onlySays || !anyHolds(verdicts)) {
			if judged.holds || verdicts[0].subject != nil {
				return judged
			}
			break
		}
	}
	return verdicts[0]
}

func anyHolds(verdicts []verdict) bool {
	return slices.ContainsFunc(verdicts, func(judged verdict) bool { return judged.holds && judged.subject != nil })
}

// denied holds if no option is false, and what the words say to look in is there.
func denied(verdicts []verdict) verdict {
	var lost, anchored *verdict
	for i := range verdicts {
		switch judged := &verdicts[i]; {
		case i > 0 && judged.subject == nil && judged.final && judged.failure().Kind == result.Ambiguous: // a reading that means nothing here
		case !judged.holds && !judged.absent && judged.check.Negated():
			return *judged
		case judged.absent && lost == nil && (i == 0 || judged.lostItsPlace()):
			lost = judged
		case judged.holds && judged.subject != nil && anchored == nil:
			anchored = judged
		}
	}
	switch {
	case anchored != nil:
		return *anchored
	case lost != nil:
		return *lost
	}
	return verdicts[0]
}

// lostItsPlace reports whether the check lacks a container that the words name beyond doubt, such as "the sidebar".
func (j *verdict) lostItsPlace() bool {
	lost := j.subject.found.Missing
	return j.subject.use == locate.Contain && lost != nil && lost.Role != step.AnyRole && lost.Role != step.Row && lost.Role != step.Item
}
