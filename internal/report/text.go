// Package report turns a result.Run into what people and CI read: terminal output, JSON, JUnit, Markdown
// and the HTML report. It also keeps past runs. The run that it is given must already be redacted.
package report

import (
	"fmt"
	"strconv"
	"strings"
	"unicode"

	"sayso/internal/result"
)

// Harmless makes one line of text that came from a page, a spec or a model. Characters that would move the
// cursor, start a terminal command or reorder the line are shown as escapes.
func Harmless(text string) string {
	var line strings.Builder
	for _, r := range text {
		switch {
		case r == '\t':
			line.WriteByte(' ')
		case unicode.IsControl(r) || unicode.In(r, unicode.Bidi_Control, unicode.Zl, unicode.Zp, unicode.Noncharacter_Code_Point):
			line.WriteString(strings.Trim(strconv.QuoteRuneToASCII(r), "'"))
		default:
			line.WriteRune(r)
		}
	}
	// A GitHub Actions runner obeys this marker anywhere in a line of the log.
	return strings.ReplaceAll(line.String(), "##[", "##\\[")
}

// harmlessLines is Harmless for text whose line breaks are meant.
func harmlessLines(text string) []string {
	var lines []string
	for line := range strings.Lines(text) {
		line = Harmless(strings.TrimRight(line, "\r\n"))
		if strings.HasPrefix(strings.TrimSpace(line), "::") { // the runner's other marker
			line = strings.Replace(line, "::", "\\::", 1)
		}
		lines = append(lines, line)
	}
	return lines
}

// verdicts is "1 failed, 12 passed", each part passed through paint.
func verdicts(tally result.Tally, paint func(result.Status, string) string) string {
	var parts []string
	for _, status := range result.Statuses() {
		if n := tally[status]; n > 0 {
			parts = append(parts, paint(status, fmt.Sprintf("%d %s", n, status)))
		}
	}
	if parts == nil {
		return "No tests"
	}
	return strings.Join(parts, ", ")
}
