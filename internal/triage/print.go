package triage

import (
	"bufio"
	"fmt"
	"io"
	"strings"

	"sayso/internal/report"
	"sayso/internal/result"
	"sayso/internal/words"
)

const (
	mostPrintedGroups = 40
	mostPrintedTests  = 3
)

// Print tells what was found and done, a cause at a time.
func (o *Outcome) Print(out io.Writer) {
	w := bufio.NewWriter(out)
	defer w.Flush()
	printed := 0
	for _, group := range o.Groups {
		if printed < mostPrintedGroups || group.Issue != nil && group.Issue.Status != Withheld {
			printed++
			group.print(w)
		}
	}
	if printed < len(o.Groups) {
		fmt.Fprintf(w, "… and %s, which --json lists.\n\n", words.Counted(len(o.Groups)-printed, "more cause"))
	}
	for _, issue := range o.Closed {
		fmt.Fprintf(w, "Closed issue #%d, as its tests pass again: %s\n", issue.Number, report.Harmless(issue.URL))
	}
	if o.Told != nil {
		fmt.Fprintf(w, "%s Slack: %s\n", map[bool]string{false: "Told", true: "Would tell"}[o.DryRun], report.Harmless(o.Told.Headline))
	}
	for _, note := range o.Notes {
		fmt.Fprintln(w, report.Harmless(note))
	}
	fmt.Fprintln(w, o.totals())
}

func (g *Group) print(w io.Writer) {
	row := func(label, text string) { fmt.Fprintf(w, "  %-9s %s\n", label, report.Harmless(text)) }
	rows := func(label string, texts []string) {
		for _, text := range texts {
			row(label, "· "+text)
			label = ""
		}
	}
	heading := fmt.Sprintf("%s %.0f%%", g.Category, 100*g.Confidence)
	if g.Category == Unknown {
		heading = "CANNOT TELL"
	}
	fmt.Fprintf(w, "%s  %s\n", heading, report.Harmless(g.Summary))
	var tests []string
	for _, failure := range g.Failures[:min(mostPrintedTests, g.Tests)] {
		tests = append(tests, strings.TrimSpace(failure.Place+"  "+failure.name()))
	}
	if g.Tests > mostPrintedTests {
		tests = append(tests, fmt.Sprintf("and %d more", g.Tests-mostPrintedTests))
	}
	rows(words.Counted(g.Tests, "test"), tests)
	rows("evidence", g.Evidence)
	if g.Model != "" {
		row("judge", "the model "+g.Model)
	}
	row("next", g.Next)
	g.Issue.print(w, "issue", row)
	g.PullRequest.print(w, "heal", row)
	fmt.Fprintln(w)
}

func (f *Filing) print(w io.Writer, label string, row func(label, text string)) {
	switch {
	case f == nil:
	case f.Status == Withheld:
		row(label, "not opened: "+f.Reason)
	case f.Status == Drafted:
		row(label, "would open: "+f.Title)
		for line := range strings.SplitSeq(strings.TrimSpace(f.Body), "\n") {
			fmt.Fprintln(w, strings.TrimRight("          │ "+report.Harmless(line), " "))
		}
	default:
		said := map[Status]string{Opened: "opened", Reopened: "reopened", Existing: "already open:", Declined: "left closed:"}[f.Status]
		row(label, fmt.Sprintf("%s #%d %s", said, f.Number, f.URL))
	}
}

func (o *Outcome) totals() string {
	var tests, causes []string
	for _, status := range result.Statuses() {
		if n := o.Counts[status]; n > 0 {
			tests = append(tests, fmt.Sprintf("%d %s", n, status))
		}
	}
	if tests == nil {
		tests = []string{"No test ran"}
	}
	byCategory := map[Category]int{}
	for _, group := range o.Groups {
		byCategory[group.Category]++
	}
	nouns := map[Category]string{RealBug: "real bug", BrokenLocator: "broken locator", EnvIssue: "environment issue", Flaky: "flake", Unknown: "unknown cause"}
	for _, category := range categories {
		if n := byCategory[category]; n > 0 {
			causes = append(causes, words.Counted(n, nouns[category]))
		}
	}
	if causes == nil {
		causes = []string{"nothing to triage"}
	}
	totals := strings.Join(tests, ", ") + ": " + strings.Join(causes, ", ") + "."
	if o.Usage.Calls > 0 {
		totals += fmt.Sprintf(" %s, %d tokens.", words.Counted(o.Usage.Calls, "model call"), o.Usage.InputTokens+o.Usage.OutputTokens)
	}
	return totals
}
