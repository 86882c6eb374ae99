package report

import (
	"fmt"
	"io"
	"strings"

	"sayso/internal/result"
)

// PrintVerdicts prints the lines that Progress printed while the tests ran.
func PrintVerdicts(out io.Writer, run *result.Run) {
	colours := paletteFor(out)
	for i := range run.Tests {
		fmt.Fprint(out, colours.verdictLine(&run.Tests[i]))
	}
}

// PrintSummary ends a run's output: each heal, each failure in full, then the totals.
func PrintSummary(out io.Writer, run *result.Run) {
	colours := paletteFor(out)
	var text strings.Builder
	for _, status := range []result.Status{result.Healed, result.Flaky, result.Failed} {
		for i := range run.Tests {
			if test := &run.Tests[i]; test.Status == status {
				text.WriteString(colours.explain(test))
			}
		}
	}
	fmt.Fprintf(out, "%s\n%s in %s\n", &text, verdicts(run.Tally(), colours.status), run.Duration)
	for _, remark := range remarks(run) {
		fmt.Fprintln(out, remark)
	}
}

// explain says why a test did not simply pass.
func (p palette) explain(test *result.Test) string {
	var body strings.Builder
	if cause := test.Cause(); cause != nil {
		body.WriteString(p.failure(cause))
	}
	for _, heal := range healsOf(test) {
		fmt.Fprintf(&body, "%s %s %s\n", p.bold(Harmless(heal.step.Position.String())+":"),
			p.status(result.Healed, "healed:"), Harmless(heal.String()))
	}
	if body.Len() == 0 {
		return ""
	}
	heading := Harmless(test.Name())
	if test.Status == result.Flaky {
		heading += fmt.Sprintf(" (flaky: passed on attempt %d)", len(test.Attempts))
	}
	return "\n" + p.status(test.Status, "── "+heading) + "\n" + body.String()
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
	if test.Status != result.Healed || len(test.Attempts) == 0 {
		return nil
	}
	var heals []healedStep
	steps := test.Attempts[len(test.Attempts)-1].Steps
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
		lines = append(lines, "Left out: "+count(run.LeftOut, "file")+" with no test.")
	}
	if usage := result.UsageOf(run.Tests...); usage.Calls > 0 {
		lines = append(lines, "Used "+spending(usage)+".")
	}
	for _, warning := range run.Warnings {
		lines = append(lines, "Warning: "+Harmless(warning))
	}
	return lines
}
