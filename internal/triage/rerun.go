package triage

import (
	"context"
	"fmt"
	"slices"

	"sayso/internal/words"
)

const (
	patience   = 3
	mostReruns = 50 // tests; past that, a run is broken and not flaky

	passedOnRerun   = "it passed when it was run again"
	passedPatiently = "it failed again as it was, and passed with longer waits"
)

// rerun runs the failures that chance or timing could explain: first as they were, then with longer waits.
func (s *session) rerun(ctx context.Context) {
	if s.Reruns == 0 {
		return
	}
	doubtful := slices.DeleteFunc(slices.Clone(s.Failures), func(f *Failure) bool {
		isSettled := f.Confidence >= likely && (f.Category == BrokenLocator || f.Category == Flaky) || f.Category == EnvIssue && f.Confidence >= strong
		return isSettled || f.symptom == miswritten || f.Title == outsideAnyTest
	})
	if len(doubtful) > mostReruns {
		s.Notes = append(s.Notes, fmt.Sprintf("Only the first %d of %d failures were run again.", mostReruns, len(doubtful)))
		doubtful = doubtful[:mostReruns]
	}
	failing := slices.Clone(doubtful)
	for round := 0; round <= s.Reruns && len(failing) > 0; round++ {
		how := runOptions{}
		if round == s.Reruns {
			how.patience = patience
		}
		s.Note("Running " + words.Counted(len(failing), "test") + map[bool]string{false: " again", true: " with longer waits"}[how.patience > 0])
		again, err := s.results.suite.run(ctx, s.results.files, failing, how)
		if err != nil {
			s.Notes = append(s.Notes, "The tests could not be run again: "+err.Error())
			break
		}
		failing = slices.DeleteFunc(failing, func(f *Failure) bool { return !f.learnFrom(again, how) })
	}
	s.judge(doubtful)
}

// learnFrom takes in how the test fared in another run, and reports whether it failed in the same way.
func (f *Failure) learnFrom(again *Results, how runOptions) bool {
	repeat := again.failureOf(f.TestID)
	switch {
	case repeat == nil && again.passed[f.TestID] && how.patience > 0:
		f.passedLate = passedPatiently
	case repeat == nil && again.passed[f.TestID]:
		f.passedLate = passedOnRerun
	case repeat != nil && repeat.symptom == f.symptom && steady(repeat.subject) == steady(f.subject):
		f.fails++
		f.outwaited = how.patience > 0
		if first, fuller := f.look(), repeat.look(); len(first.requests) == 0 || f.outwaited && !f.server {
			fuller.screenshot = first.screenshot
			f.look = func() scene { return fuller }
		}
		return true
	case repeat != nil: // it got further or less far, which longer waits may yet settle
		return true
	}
	return false
}
