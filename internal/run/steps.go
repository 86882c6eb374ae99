package run

import (
	"crypto/sha256"
	"fmt"
	"iter"
	"slices"

	"sayso/internal/result"
	"sayso/internal/spec"
	"sayso/internal/step"
)

// everyStep yields the job's steps and those in their branches.
func (j *Job) everyStep() iter.Seq[step.Step] {
	return func(yield func(step.Step) bool) { walk(j.AllSteps(), yield) }
}

func walk(steps []step.Step, yield func(step.Step) bool) bool {
	for _, each := range steps {
		if !yield(each) {
			return false
		}
		for _, command := range likeliest(each) {
			if branch, ok := command.(step.If); ok && (!walk(branch.Then, yield) || !walk(branch.Else, yield)) {
				return false
			}
		}
	}
	return true
}

// likeliest is the best command for each clause of a step's best reading.
func likeliest(each step.Step) []step.Command {
	if len(each.Readings) == 0 {
		return nil
	}
	commands := make([]step.Command, len(each.Readings[0]))
	for i, clause := range each.Readings[0] {
		commands[i] = clause.Options[0]
	}
	return commands
}

// Unread returns a failure for each of the job's steps that neither the grammar nor a hook can read.
func (r *Runner) Unread(job Job) []*result.Failure {
	var failures []*result.Failure
	for each := range job.everyStep() {
		reads := func(hook Hook) bool { return hook.Reads != nil && hook.Reads(job, each) }
		if each.Unread == nil || slices.ContainsFunc(r.Hooks, reads) {
			continue
		}
		failures = append(failures, &result.Failure{
			Position: each.Pos, Via: each.Via, Kind: result.Unread, Message: each.Unread.Message,
			Step: each.Text, Words: each.Text[each.Unread.Span.Start:each.Unread.Span.End], Next: each.Unread.Hint,
		})
	}
	return failures
}

// Digest stands for what a job does. Moving its lines does not change it.
type Digest [sha256.Size]byte

// Digest sums up the job's steps, data and marks.
func (j *Job) Digest() Digest {
	sum := sha256.New()
	fmt.Fprintln(sum, j.Scope, j.Skip, j.KnownFailing, len(j.Setup), len(j.Cleanup))
	for each := range j.everyStep() {
		fmt.Fprintln(sum, each.Text, likeliest(each))
	}
	return Digest(sum.Sum(nil))
}

// NeedsBrowser reports whether the test will open a page, as far as can be told before it runs.
func NeedsBrowser(test *spec.Test) bool {
	steps := test.AllSteps()
	if test.Skip != "" || !walk(steps, func(each step.Step) bool { return each.Unread == nil }) {
		return false
	}
	return !walk(steps, func(each step.Step) bool { return !slices.ContainsFunc(likeliest(each), usesPage) })
}

func usesPage(command step.Command) bool {
	switch command := command.(type) {
	case step.API, step.Pause, step.If:
		return false
	case step.Compare:
		return command.Source.Kind != step.Given
	case step.Remember:
		return command.Source.Kind != step.Given
	}
	return true
}
