// Package step holds the typed commands that English compiles to, and where their words came from.
package step

import (
	"fmt"
	"time"
)

// TestID identifies a test across runs and machines.
type TestID struct {
	File   string `json:"file" secret:"-"` // relative to the working directory, with forward slashes
	Title  string `json:"title"`
	Target string `json:"target,omitempty" secret:"-"`
	Row    int    `json:"row,omitempty"` // of the example table, from 1
}

// Position is a place in a file.
type Position struct {
	File   string `json:"file" secret:"-"`
	Line   int    `json:"line"`
	Offset int    `json:"-"` // in bytes of the decoded text; -1 when the words do not stand there as they are
}

func (p Position) String() string {
	if p.Line == 0 {
		return p.File
	}
	return fmt.Sprintf("%s:%d", p.File, p.Line)
}

// Errorf reports bad input at this place.
func (p Position) Errorf(format string, args ...any) error {
	return fmt.Errorf("%s: %w", p, fmt.Errorf(format, args...))
}

// Span is a range of bytes in a step's text.
type Span struct {
	Start int `json:"start"`
	End   int `json:"end"`
}

// Step is one sentence of a test.
type Step struct {
	Text     string     // without its list marker or Given/When/Then
	Pos      Position   // of Text's first byte
	Via      []Position // the lines that included it, outermost first
	Readings []Reading  // best first; none when Unread is set
	Unread   *Unread
}

// Reading is one way to cut a whole sentence into clauses. It accounts for every word.
type Reading []Clause

// Clause is one action or check of a sentence.
type Clause struct {
	Span    Span
	Options []Command     // what these words may mean, best first; the page picks one
	Within  time.Duration // "within 20 seconds"; zero means the run's timeout
}

// Unread says why a sentence has no reading.
type Unread struct {
	Span    Span   // the words that were not understood
	Message string // one line
	Hint    string // a rewording that reads, if there is one
}

// Only is the readings of a step that can only mean these commands, in order.
func Only(commands ...Command) []Reading {
	reading := make(Reading, len(commands))
	for i, command := range commands {
		reading[i] = Clause{Options: []Command{command}}
	}
	return []Reading{reading}
}

// Command is an action or a check.
type Command interface {
	// String is the command as plain English that reads back as the same command.
	String() string
}
