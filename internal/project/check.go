package project

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"sayso/internal/report"
	"sayso/internal/result"
	"sayso/internal/run"
	"sayso/internal/step"
)

// CheckOptions says what to check and what to show.
type CheckOptions struct {
	Selection
	Explain bool // show how each step is read
	List    bool // only name the tests
	JSON    string
}

// Check reads the selected specs with no browser, and reports every step that it cannot read.
func (p *Project) Check(options CheckOptions) error {
	outcome := p.newRun(options.Shard)
	suite, badFiles := p.Select(options.Selection)
	if badFiles != nil && len(suite.Jobs) == 0 {
		return badFiles
	}
	outcome.LeftOut = suite.LeftOut
	var text strings.Builder
	var unread []*result.Failure
	for _, job := range suite.Jobs {
		test, failures := p.check(job, options.Explain)
		outcome.Tests, unread = append(outcome.Tests, test), append(unread, failures...)
		if options.List || options.Explain {
			describe(&text, &test)
		}
	}
	outcome.Duration = result.Since(outcome.Started)
	p.Config.Secrets.Deep(outcome)
	fmt.Fprint(p.Out, text.String())
	if options.List {
		return cmp.Or(badFiles, writeResults(outcome, options.JSON, ""))
	}
	p.printUnread(unread, outcome)
	return cmp.Or(badFiles, writeResults(outcome, options.JSON, ""), p.verdict(outcome, false))
}

// check gives a job's verdict as far as reading goes, and its unread steps, all redacted.
func (p *Project) check(job run.Job, explain bool) (result.Test, []*result.Failure) {
	test := job.Outcome(result.Passed)
	unread := p.runner("", nil).Unread(job)
	switch {
	case job.Skip != "":
		test.Status, test.Note, unread = result.Skipped, job.Skip, nil
	case len(unread) > 0:
		first := *unread[0]
		test.Status, test.Failure = result.Failed, &first
	}
	if explain {
		test.Attempts = []result.Attempt{{Status: test.Status, Steps: explained(job.AllSteps())}}
	}
	p.Config.Secrets.Deep(&test)
	p.Config.Secrets.Deep(&unread)
	return test, unread
}

// explained lists each step with its readings, best first.
func explained(steps []step.Step) []result.Step {
	listed := make([]result.Step, len(steps))
	for i, each := range steps {
		listed[i] = result.Step{Text: each.Text, Position: each.Pos, Via: each.Via, Status: result.Passed}
		if each.Unread != nil {
			listed[i].Status = result.Failed
		}
		for _, reading := range each.Readings {
			listed[i].Done = append(listed[i].Done, result.Done{Reading: spell(reading)})
		}
	}
	return listed
}

func spell(reading step.Reading) string {
	clauses := make([]string, len(reading))
	for i, clause := range reading {
		var options []string
		for _, option := range clause.Options {
			if wording := option.String(); !slices.Contains(options, wording) { // a noun's roles are all worded alike
				options = append(options, wording)
			}
		}
		if clauses[i] = strings.Join(options, " | "); clause.Within > 0 {
			clauses[i] += " within " + clause.Within.String()
		}
	}
	return strings.Join(clauses, "; then ")
}

func describe(text *strings.Builder, test *result.Test) {
	fmt.Fprintf(text, "%s:%d  %s\n", report.Harmless(test.File), test.Line, report.Harmless(test.Name()))
	for _, attempt := range test.Attempts {
		for _, each := range attempt.Steps {
			fmt.Fprintf(text, "%4d | %s", each.Line, report.Harmless(each.Text))
			if each.File != test.File {
				fmt.Fprintf(text, "  (in %s)", report.Harmless(each.File))
			}
			lead := "→"
			for _, done := range each.Done {
				fmt.Fprintf(text, "\n%8s %s", lead, report.Harmless(done.Reading))
				lead = "or"
			}
			if each.Status == result.Failed {
				fmt.Fprintf(text, "\n%8s (not read)", lead)
			}
			text.WriteString("\n")
		}
		text.WriteString("\n")
	}
}

// printUnread shows each unread line once, however many tests include it, and then the totals.
func (p *Project) printUnread(unread []*result.Failure, outcome *result.Run) {
	shown := map[string]bool{}
	for _, failure := range unread {
		if key := fmt.Sprint(failure.Position, failure.Message); !shown[key] {
			shown[key] = true
			report.PrintFailure(p.Out, failure)
			fmt.Fprintln(p.Out)
		}
	}
	tally := outcome.Tally()
	fmt.Fprintf(p.Out, "Tests: %d read in full", tally[result.Passed])
	for _, extra := range []struct {
		format string
		count  int
	}{{", %d with unread steps", tally[result.Failed]}, {", %d skipped", tally[result.Skipped]}, {". Files left out: %d", outcome.LeftOut}} {
		if extra.count > 0 {
			fmt.Fprintf(p.Out, extra.format, extra.count)
		}
	}
	fmt.Fprintln(p.Out, ".")
}
