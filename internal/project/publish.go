package project

import (
	"fmt"

	"sayso/internal/report"
	"sayso/internal/result"
)

// publish stores a run that has ended, writes its report and prints its summary. Trouble with any of that
// is a warning, and never changes a verdict.
func (p *Project) publish(outcome *result.Run, showPath bool) {
	warn := func(what string, err error) {
		if err != nil {
			outcome.Warnings = append(outcome.Warnings, fmt.Sprintf("%s: %v", what, err))
		}
	}
	warn("the run could not be stored", p.Store.Save(outcome))
	// The report is written after a pass too, or it would go on showing the failure before.
	path, err := p.Store.WriteHTML(outcome)
	warn("the HTML report is incomplete", err)
	warn("the job summary could not be written", report.TellActions(p.Out, outcome))
	report.PrintSummary(p.Out, outcome)
	if path != "" && (showPath || outcome.Interrupted || needsAttention(outcome)) {
		fmt.Fprintln(p.Out, "Report:", report.Harmless(path))
	}
}

func needsAttention(outcome *result.Run) bool {
	tally := outcome.Tally()
	return tally[result.Failed]+tally[result.Flaky]+tally[result.Healed] > 0
}
