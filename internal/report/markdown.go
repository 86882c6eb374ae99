package report

import (
	"fmt"
	"strings"

	"sayso/internal/result"
)

// Prose is text as one line of Markdown that shows exactly that text, in a table's cell too.
func Prose(text string) string {
	var line strings.Builder
	for _, r := range Harmless(text) {
		if strings.ContainsRune("\\`*_[]<>|&#!~$", r) {
			line.WriteByte('\\')
		}
		line.WriteRune(r)
	}
	return line.String()
}

// Fenced is text as a code block that it cannot end.
func Fenced(text string) string {
	fence := "```"
	for strings.Contains(text, fence) {
		fence += "`"
	}
	return fence + "text\n" + strings.TrimRight(text, "\n") + "\n" + fence + "\n"
}

// table is a Markdown table under a heading, or nothing if it has no rows.
func table(heading string, columns []string, rows [][]string) string {
	if len(rows) == 0 {
		return ""
	}
	var text strings.Builder
	fmt.Fprintf(&text, "\n%s\n\n| %s |\n|%s\n", heading, strings.Join(columns, " | "), strings.Repeat("---|", len(columns)))
	for _, row := range rows {
		for _, cell := range row {
			text.WriteString("| " + Prose(cell) + " ")
		}
		text.WriteString("|\n")
	}
	return text.String()
}

func analysisMarkdown(analysis *result.Analysis) string {
	if analysis == nil {
		return ""
	}
	var text strings.Builder
	fmt.Fprintf(&text, "\n## Analysis by a model\n\n> Written by %s. It may be wrong, and it changed no verdict.\n\n**Summary.** %s\n",
		Prose(analysis.Model), Prose(analysis.Summary))
	for _, finding := range analysis.Findings {
		fmt.Fprintf(&text, "\n### %s\n\n%s\n", Prose(finding.Title), Prose(finding.Text))
	}
	return text.String()
}
