package report

import (
	"fmt"
	"io"
	"os"
	"slices"
	"sync"
	"time"

	"charm.land/lipgloss/v2"
	"golang.org/x/term"

	"sayso/internal/result"
	"sayso/internal/step"
)

const eraseLine = "\r\x1b[2K"

// Progress prints a line for each test as it ends. On a terminal it also redraws a last line that says
// what is running. It is safe for concurrent use.
type Progress struct {
	out      io.Writer
	colours  palette
	terminal *os.File // nil when out is not one
	total    int
	began    time.Time

	mu      sync.Mutex
	running []step.TestID
	ended   int
	failed  int
	clock   *time.Timer
	stopped bool
}

// NewProgress starts to report on a run of total tests. Call Stop when the run ends.
func NewProgress(out io.Writer, total int) *Progress {
	return &Progress{out: out, colours: paletteFor(out), terminal: terminalOf(out), total: total, began: time.Now()}
}

// Started notes that a test began.
func (p *Progress) Started(id step.TestID) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.running = append(p.running, id)
	p.print("")
}

// Finished prints a test's verdict.
func (p *Progress) Finished(test *result.Test) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if i := slices.Index(p.running, test.TestID); i >= 0 {
		p.running = slices.Delete(p.running, i, i+1)
	}
	p.ended++
	if test.Status == result.Failed {
		p.failed++
	}
	p.print(p.colours.verdictLine(test))
}

// Note prints a line of text above the live line.
func (p *Progress) Note(text string) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.print(Harmless(text) + "\n")
}

// Stop removes the live line.
func (p *Progress) Stop() {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.stopped = true
	p.print("")
}

func (p *Progress) print(lines string) {
	if p.terminal != nil {
		lines = eraseLine + lines
		if p.clock != nil {
			p.clock.Stop()
		}
		if !p.stopped {
			lines += p.liveLine()
			p.clock = time.AfterFunc(time.Second, p.tick)
		}
	}
	if lines != "" {
		fmt.Fprint(p.out, lines)
	}
}

func (p *Progress) tick() {
	p.mu.Lock()
	defer p.mu.Unlock()
	if !p.stopped {
		p.print("")
	}
}

func (p *Progress) liveLine() string {
	line := fmt.Sprintf("[%d/%d] %s", p.ended, p.total, time.Since(p.began).Truncate(time.Second))
	if p.failed > 0 {
		line += fmt.Sprintf(", %d failed", p.failed)
	}
	for _, id := range p.running {
		line += " · " + Harmless(id.Title)
	}
	width, _, err := term.GetSize(int(p.terminal.Fd()))
	if err != nil || width < 2 {
		width = 80
	}
	// A line that wraps cannot be erased.
	return p.colours.faint(lipgloss.NewStyle().MaxWidth(width - 1).Render(line))
}

func (p palette) verdictLine(test *result.Test) string {
	word := string(test.Status)
	if test.Status == result.Failed {
		word = "FAILED"
	}
	aside := test.Duration.String()
	switch {
	case test.Status == result.Skipped && test.Note != "":
		aside = Harmless(test.Note)
	case test.Note != "":
		aside += ", " + Harmless(test.Note)
	}
	return fmt.Sprintf("%s %s %s %s\n", p.status(test.Status, fmt.Sprintf("%-7s", word)),
		p.faint(Harmless(test.File)+":"), Harmless(test.Name()), p.faint("("+aside+")"))
}
