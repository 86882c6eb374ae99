package report

import (
	"fmt"
	"strings"

	"sayso/internal/result"
)

const errorsBriefed = 3 // for each test

// Briefing tells a model of a run: its summary, the latest errors in the pages of failed tests, and the history.
func Briefing(run *result.Run, history History) string {
	var text strings.Builder
	text.WriteString(palette(false).summary(run))
	for i := range run.Tests {
		test := &run.Tests[i]
		if test.Status != result.Failed {
			continue
		}
		errors := pageErrors(test.LastAttempt())
		for _, line := range errors[max(0, len(errors)-errorsBriefed):] {
			fmt.Fprintf(&text, "During %q: %.300s\n", test.Name(), line)
		}
	}
	return text.String() + "\n" + history.Markdown(nil)
}

func pageErrors(attempt result.Attempt) []string {
	var lines []string
	for _, event := range attempt.Events {
		if c := event.Console; c != nil && (c.Level == "error" || c.Level == "exception") {
			lines = append(lines, "console "+c.Level+": "+Harmless(c.Text))
		}
		if r := event.Request; r != nil && r.Status >= 400 {
			lines = append(lines, fmt.Sprintf("status %d for %s %s", r.Status, r.Method, Harmless(r.URL)))
		}
	}
	return lines
}
