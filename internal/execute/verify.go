package execute

import (
	"context"
	"slices"
	"time"

	"sayso/internal/browser"
	"sayso/internal/element"
	"sayso/internal/locate"
	"sayso/internal/result"
	"sayso/internal/step"
)

// verdict is what one look at the page says of a check.
type verdict struct {
	check   step.Check
	holds   bool
	failure func() *result.Failure
	err     error // the page could not be asked

	subject *choice // what the check is about or looks in, if it names that
	absent  bool    // the subject is not there, so the check says nothing either way
	unsure  bool    // it holds, but only a settled page can confirm that
	final   bool    // it fails, and waiting will not change that
	actual  string
	nodes   []*element.Node
}

func plainVerdict(holds bool, failure func() *result.Failure) verdict {
	return verdict{holds: holds, failure: failure}
}

// grade is how well the page bears out the check's subject.
func (j *verdict) grade() locate.Grade {
	if j.subject == nil {
		return locate.None
	}
	return j.subject.strength()[1]
}

// verify waits until one reading of some checks holds, and returns which.
func (s *Session) verify(ctx context.Context, runs [][]step.Clause) (chosen int, err error) {
	if alone, err := s.judgeWithoutPage(runs[0]); alone {
		return 0, err
	}
	how := wait{focus: s.focusOfRuns(runs), settled: slices.ContainsFunc(runs[0], alwaysUnsure)}
	for _, clause := range runs[0] {
		how.within = max(how.within, clause.Within)
	}
	err = s.watch(ctx, how, func(v view) error {
		var verdicts []verdict
		if chosen, verdicts = s.judgeRuns(ctx, v, runs); v.LacksRows {
			return errThinned
		}
		if last := verdicts[len(verdicts)-1]; !last.holds {
			s.noteUndenied(ctx, v, last)
			if err := s.commit(ctx, v, last); err != nil {
				return err
			}
			healed, err := s.healCheck(ctx, v, runs, last)
			if healed == nil {
				return err
			}
			verdicts = healed
		}
		return s.pass(ctx, v, verdicts)
	})
	return chosen, err
}

// failed turns a verdict that does not hold into the reason to wait, or to stop.
func failed(v view, judged verdict) error {
	switch {
	case judged.err != nil:
		return judged.err
	case judged.final && v.settled:
		return judged.failure()
	}
	return notYet(judged.failure)
}

// pass records checks that hold, unless only a settled page can confirm them.
func (s *Session) pass(ctx context.Context, v view, verdicts []verdict) error {
	wasTrue := make([]bool, len(verdicts))
	for i, judged := range verdicts {
		wasTrue[i] = s.heldBefore(ctx, judged.check)
		if judged.check.Negated() {
			if err := s.vetDenial(v, judged.check); err != nil {
				return err
			}
		} else if !v.settled && (judged.unsure || wasTrue[i] || s.echoesInput(judged)) {
			return errUnsettled
		} else if err := s.vetSight(ctx, v, judged); err != nil {
			return err
		}
	}
	for i, judged := range verdicts {
		done := s.done(judged.check, judged.nodes...)
		done.Actual, done.WasTrue = judged.actual, wasTrue[i]
		if showsThePage(judged.check) {
			s.acknowledge(s.page.Document().Serial)
			s.borneOut = s.borneOut || !wasTrue[i]
		}
		if see, ok := judged.check.(step.See); ok {
			s.sighted = append(s.sighted, s.text(see.Text))
		}
		s.noteEarly(v, judged)
		s.refer(judged)
		s.noteChecked(ctx, v, judged)
	}
	return nil
}

// showsThePage reports whether a check that holds has seen something of the page itself.
func showsThePage(check step.Check) bool {
	compare, compares := check.(step.Compare)
	return !check.Negated() && (!compares || compare.Source.Kind != step.URL)
}

// refer makes what a check was about the meaning of "it".
func (s *Session) refer(judged verdict) {
	if len(judged.nodes) == 1 && judged.nodes[0].Handle.ID != 0 {
		s.last = judged.nodes[0].Handle
	}
}

// heldBefore reports whether a check was already true before the last action, or may have been.
func (s *Session) heldBefore(ctx context.Context, check step.Check) bool {
	return s.before == nil || s.before.Thinned || s.heldOn(ctx, s.before, check)
}

// heldOn judges a check on an earlier look. What a look does not record may have held.
func (s *Session) heldOn(ctx context.Context, tree *element.Tree, check step.Check) bool {
	switch c := check.(type) {
	case step.Requested, step.Downloaded:
		return check.Negated()
	case step.Audit, step.Looks:
		return true
	case step.Compare:
		if !slices.Contains([]step.SourceKind{step.Content, step.URL, step.Title, step.Number, step.ErrorText}, c.Source.Kind) {
			return true
		}
	}
	earlier := *tree
	earlier.Flashed = nil
	return s.judge(ctx, view{Page: s.reading(&earlier), settled: true, past: true}, check).holds
}

// decide judges a condition once the page has settled. With a time limit, it waits that long for it to hold.
func (s *Session) decide(ctx context.Context, runs [][]step.Clause, limit time.Duration) (holds bool, err error) {
	if alone, mismatch := s.judgeWithoutPage(runs[0]); alone {
		return mismatch == nil, nil
	}
	limit = max(limit, runs[0][0].Within)
	until := time.Now().Add(limit)
	err = s.watch(ctx, wait{within: max(limit, s.Settings.Timeout) + time.Second, focus: s.focusOfRuns(runs), settled: true}, func(v view) error {
		v.Flashed = nil // the branch will act on what is there now
		_, verdicts := s.judgeRuns(ctx, v, runs)
		last := verdicts[len(verdicts)-1]
		switch holds = last.holds; {
		case v.LacksRows:
			return errThinned
		case holds:
			s.done(last.check, last.nodes...)
			s.refer(last)
		case last.err != nil || last.final && last.failure().Kind == result.Ambiguous:
			return failed(v, last)
		case time.Now().Before(until):
			return notYet(last.failure)
		}
		return nil
	})
	return holds, err
}

func alwaysUnsure(clause step.Clause) bool {
	switch check := clause.Options[0].(type) {
	case step.Count, step.Each, step.Audit, step.Looks, step.Sorted:
		return true
	case step.Check:
		return check.Negated()
	}
	return false
}

func (s *Session) focusOfRuns(runs [][]step.Clause) browser.Focus {
	var commands []step.Command
	for _, clause := range slices.Concat(runs...) {
		commands = append(commands, clause.Options...)
	}
	return s.focusOf(commands...)
}

// judgeWithoutPage judges comparisons of values that the test already has.
func (s *Session) judgeWithoutPage(run []step.Clause) (alone bool, err error) {
	for _, clause := range run {
		if c, ok := clause.Options[0].(step.Compare); !ok || c.Source.Kind != step.Given {
			return false, nil
		}
	}
	for _, clause := range run {
		c := clause.Options[0].(step.Compare)
		outcome := s.compare(c, []reading{{text: s.text(c.Source.Key)}})
		if outcome.err != nil {
			return true, outcome.err
		}
		if !outcome.holds {
			return true, outcome.failure()
		}
		s.done(c).Actual = outcome.actual
	}
	return true, nil
}
