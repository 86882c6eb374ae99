package report

import (
	"io"
	"os"

	"charm.land/lipgloss/v2"
	"golang.org/x/term"

	"sayso/internal/result"
)

// palette colours text when it is true.
type palette bool

// paletteFor follows no-color.org and force-color.org.
func paletteFor(out io.Writer) palette {
	if os.Getenv("NO_COLOR") != "" {
		return false
	}
	force := os.Getenv("FORCE_COLOR")
	return force != "" && force != "0" || terminalOf(out) != nil
}

// terminalOf is out, if it is a terminal that can redraw a line.
func terminalOf(out io.Writer) *os.File {
	file, ok := out.(*os.File)
	if !ok || os.Getenv("TERM") == "dumb" || !term.IsTerminal(int(file.Fd())) {
		return nil
	}
	lipgloss.EnableLegacyWindowsANSI(file)
	return file
}

func (p palette) paint(style lipgloss.Style, text string) string {
	if !p {
		return text
	}
	return style.Render(text)
}

func (p palette) bold(text string) string  { return p.paint(lipgloss.NewStyle().Bold(true), text) }
func (p palette) faint(text string) string { return p.paint(lipgloss.NewStyle().Faint(true), text) }

func (p palette) status(status result.Status, text string) string {
	style := lipgloss.NewStyle()
	switch status {
	case result.Passed:
		style = style.Foreground(lipgloss.Green)
	case result.Failed:
		style = style.Foreground(lipgloss.Red).Bold(true)
	case result.Flaky:
		style = style.Foreground(lipgloss.Yellow)
	case result.Healed:
		style = style.Foreground(lipgloss.Cyan)
	case result.Skipped:
		style = style.Faint(true)
	}
	return p.paint(style, text)
}
