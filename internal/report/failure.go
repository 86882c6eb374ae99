package report

import (
	"fmt"
	"io"
	"net/url"
	"slices"
	"strings"

	"charm.land/lipgloss/v2"

	"sayso/internal/result"
)

// PrintFailure explains a failure: where, the step, what was sought and found, the nearest things, what to do.
func PrintFailure(out io.Writer, failure *result.Failure) {
	fmt.Fprint(out, paletteFor(out).failure(failure))
}

// FailureText is what PrintFailure prints, with no colour.
func FailureText(failure *result.Failure) string { return palette(false).failure(failure) }

func (p palette) failure(f *result.Failure) string {
	var text strings.Builder
	if place := Harmless(fmt.Sprint(f.Position)); place != "" {
		text.WriteString(p.bold(place+":") + " ")
	}
	fmt.Fprintf(&text, "%s %s\n", p.status(result.Failed, string(f.Kind)+":"), p.bold(Harmless(f.Message)))
	text.WriteString(p.quoteStep(f))
	for _, row := range factsOf(f) {
		label := row.label
		for _, line := range row.lines {
			fmt.Fprintf(&text, "  %s %s\n", p.faint(fmt.Sprintf("%-8s", label)), line)
			label = ""
		}
	}
	return text.String()
}

// quoteStep is the step under its line number, with carets under the words at fault.
func (p palette) quoteStep(f *result.Failure) string {
	if f.Step == "" {
		return ""
	}
	number := fmt.Sprintf("%4d", f.Line)
	quote := fmt.Sprintf("%s %s\n", p.faint(number+" |"), Harmless(f.Step))
	before, _, found := strings.Cut(f.Step, f.Words)
	if f.Words == "" || !found {
		return quote
	}
	indent := strings.Repeat(" ", lipgloss.Width(Harmless(before)))
	carets := strings.Repeat("^", lipgloss.Width(Harmless(f.Words)))
	return fmt.Sprintf("%s%s %s%s\n", quote, p.faint(strings.Repeat(" ", len(number))+" |"), indent, p.status(result.Failed, carets))
}

type fact struct {
	label string
	lines []string
}

func factsOf(f *result.Failure) []fact {
	var via, nearest []string
	for _, place := range slices.Backward(f.Via) {
		via = append(via, Harmless(place.String()))
	}
	for _, candidate := range f.Nearest {
		nearest = append(nearest, Harmless(candidate))
	}
	sought, found := f.Sought, f.Found
	if sought == "" && found == "" {
		sought, found = f.Expected, f.Actual
	}
	page := pathOf(f.URL)
	if sought != "" && page != "" {
		sought, page = sought+", on "+page, ""
	}
	next := harmlessLines(f.Next)
	if f.Screenshot != "" {
		next = append(next, "Screenshot: "+Harmless(f.Screenshot))
	}
	return []fact{
		{"via", via},
		{"page", harmlessLines(page)},
		{"sought", harmlessLines(sought)},
		{"found", harmlessLines(found)},
		{"nearest", nearest},
		{"detail", harmlessLines(f.Detail)},
		{"next", next},
	}
}

// pathOf drops a web address's origin, which differs from run to run.
func pathOf(address string) string {
	parsed, err := url.Parse(address)
	if err != nil || parsed.Host == "" {
		return address
	}
	_, rest, _ := strings.Cut(address, parsed.Host)
	return "/" + strings.TrimPrefix(rest, "/")
}
