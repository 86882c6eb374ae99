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
func (s *Session) judgeRuns(ctx context.Context, v view, runs [][]step.Clause) (chosen int, best judgement) {
	for i, run := range runs {
		passed := best != nil && best.last().holds
		if len(run) == 0 || passed && (!onlyDenies(runs[chosen]) || !onlyDenies(run)) {
			continue
		}
		mine := s.judgeRun(ctx, v, run)
		switch last := mine.last(); {
		case last.err != nil, passed && last.isFalse():
			return i, mine
		case passed:
		case best == nil, best.last().absent && last.hasSubject():
			chosen, best = i, mine
		case last.holds && onlyDenies(run): // an earlier reading failed, and denying less must not mend that
		case last.holds, len(mine) > len(best):
			chosen, best = i, mine
		}
	}
	return chosen, best
}

func onlyDenies(run []step.Clause) bool {
	return !slices.ContainsFunc(run, func(c step.Clause) bool { return !c.Options[0].(step.Check).Negated() })
}

// judgement is the verdicts on one reading's clauses, in order.
type judgement []verdict

func (all judgement) last() *verdict { return &all[len(all)-1] }

// isFalse reports whether the page contradicts the check, as opposed to lacking its subject.
func (j *verdict) isFalse() bool { return !j.holds && !j.absent }

func (j *verdict) hasSubject() bool { return j.subject != nil && !j.absent }

// onlyLooksFor reports whether the check is met by finding something, so that finding nothing rules out no other option.
func (j *verdict) onlyLooksFor() bool {
	switch j.check.(type) {
	case step.See, step.Visible:
		return true
	}
	return false
}

func (s *Session) judgeRun(ctx context.Context, v view, run []step.Clause) (judged judgement) {
	for _, clause := range run {
		if judged = append(judged, s.judgeClause(ctx, v, clause)); !judged.last().holds {
			break
		}
	}
	return judged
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

// affirmed takes the options in order. One that finds what it looks for settles it. So does one whose subject
// the page bears out best, whether or not it holds: a later option must not rescue a value that is wrong.
func affirmed(options []verdict) verdict {
	best := locate.None
	for _, judged := range options {
		best = max(best, judged.grade())
	}
	foundElsewhere := slices.ContainsFunc(options, func(j verdict) bool { return j.holds && j.subject != nil })
	for _, judged := range options {
		decides := best > locate.None && judged.grade() == best && (!judged.onlyLooksFor() || !foundElsewhere)
		switch {
		case judged.holds && (decides || judged.subject == nil || judged.onlyLooksFor()):
			return judged
		case decides && slices.ContainsFunc(options, judged.cutOtherwise):
		case decides && options[0].subject != nil:
			return judged
		case decides:
			return options[0] // the user most likely meant the words as they stand
		}
	}
	return options[0]
}

// denied holds if no option is false, and what the words say to look in is there.
func denied(verdicts []verdict) verdict {
	var lost, anchored *verdict
	for i := range verdicts {
		switch judged := &verdicts[i]; {
		case i > 0 && judged.subject == nil && judged.final && judged.failure().Kind == result.Ambiguous: // a reading that means nothing here
		case judged.isFalse() && judged.check.Negated():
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

// cutOtherwise reports whether another option holds that ends the expected value elsewhere, and has as good a subject:
// in "Status is Away for Ivy", the value may be "Away".
func (j *verdict) cutOtherwise(other verdict) bool {
	mine, ok := j.check.(step.Compare)
	theirs, alsoOK := other.check.(step.Compare)
	return ok && alsoOK && other.holds && other.grade() == j.grade() && mine.Want.String() != theirs.Want.String()
}
