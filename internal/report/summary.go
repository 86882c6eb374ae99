package report

import (
	"fmt"
	"io"
	"slices"
	"strings"

	"sayso/internal/result"
	"sayso/internal/words"
)

// PrintVerdicts prints the lines that Progress printed while the tests ran.
func PrintVerdicts(out io.Writer, run *result.Run) {
	colours := paletteFor(out)
	for i := range run.Tests {
		fmt.Fprint(out, colours.verdictLine(&run.Tests[i]))
	}
}

// PrintSteps prints each test's verdict over the steps of its last attempt, and how they were read.
func PrintSteps(out io.Writer, run *result.Run) {
	colours := paletteFor(out)
	for i := range run.Tests {
		test := &run.Tests[i]
		fmt.Fprint(out, colours.verdictLine(test))
		for _, step := range test.LastAttempt().Steps {
			fmt.Fprintf(out, "  %s %s %s\n", colours.status(step.Status, fmt.Sprintf("%-7s", step.Status)),
				Harmless(step.Text), colours.faint("("+step.Duration.String()+")"))
			for _, done := range step.Done {
				fmt.Fprintln(out, colours.faint("            "+Harmless(strings.TrimSuffix(done.Reading+" → "+done.Element, " → "))))
			}
		}
	}
}

// PrintSummary ends a run's output: each heal, each failure in full, any analysis, then the totals.
func PrintSummary(out io.Writer, run *result.Run) { fmt.Fprint(out, paletteFor(out).summary(run)) }

func (p palette) summary(run *result.Run) string {
	var text strings.Builder
	for _, status := range []result.Status{result.Healed, result.Flaky, result.Failed} {
		for i := range run.Tests {
			if test := &run.Tests[i]; test.Status == status {
				text.WriteString(p.explain(test))
			}
		}
	}
	if a := run.Analysis; a != nil {
		fmt.Fprintf(&text, "\n%s\n  Summary: %s\n", p.bold("── Analysis by "+Harmless(a.Model)+" (a model: it may be wrong)"), Harmless(a.Summary))
		for _, finding := range a.Findings {
			fmt.Fprintf(&text, "  - %s: %s\n", p.bold(Harmless(finding.Title)), Harmless(finding.Text))
		}
	}
	fmt.Fprintf(&text, "\n%s in %s\n", verdicts(run.Tally(), p.status), run.Duration)
	for _, remark := range remarks(run) {
		text.WriteString(remark + "\n")
	}
	return text.String()
}

// explain is a test's reasons under its name.
func (p palette) explain(test *result.Test) string {
	heading := Harmless(test.Name())
	if test.Status == result.Flaky {
		heading += fmt.Sprintf(" (flaky: passed on attempt %d)", len(test.Attempts))
	}
	return "\n" + p.status(test.Status, "── "+heading) + "\n" + p.reasons(test)
}

// reasons says why a test did not simply pass.
func (p palette) reasons(test *result.Test) string {
	var text strings.Builder
	if cause := test.Cause(); cause != nil {
		text.WriteString(p.failure(cause))
	}
	for _, heal := range healsOf(test) {
		fmt.Fprintf(&text, "%s %s %s\n", p.bold(Harmless(fmt.Sprint(heal.step.Position))+":"),
			p.status(result.Healed, "healed:"), Harmless(heal.String()))
	}
	return text.String()
}

type healedStep struct {
	step *result.Step
	*result.Heal
}

func (h healedStep) String() string {
	return fmt.Sprintf("%s is now %s (confidence %.2f)", h.Before, h.After, h.Confidence)
}

// healsOf lists the heals that a healed test's pass rests on.
func healsOf(test *result.Test) []healedStep {
	if test.Status != result.Healed {
		return nil
	}
	var heals []healedStep
	steps := test.LastAttempt().Steps
	for i := range steps {
		for _, done := range steps[i].Done {
			if done.Heal != nil {
				heals = append(heals, healedStep{&steps[i], done.Heal})
			}
		}
	}
	return heals
}

// remarks are the sentences that follow the totals.
func remarks(run *result.Run) []string {
	var lines []string
	if run.Interrupted {
		lines = append(lines, "The run was interrupted: these are the results so far.")
	}
	if run.LeftOut > 0 {
		lines = append(lines, "Left out: "+words.Counted(run.LeftOut, "file")+" with no test.")
	}
	if usage := result.UsageOf(run.Tests...); usage.Calls > 0 {
		lines = append(lines, "Used "+usage.String()+".")
	}
	for _, warning := range warningsOf(run) {
		lines = append(lines, "Warning: "+Harmless(warning))
	}
	return lines
}

// warningsOf lists each warning of a run and its attempts once.
func warningsOf(run *result.Run) []string {
	warnings := slices.Clone(run.Warnings)
	for i := range run.Tests {
		for _, attempt := range run.Tests[i].Attempts {
			warnings = append(warnings, attempt.Warnings...)
		}
	}
	slices.Sort(warnings)
	return slices.Compact(warnings)
}
