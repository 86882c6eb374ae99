// Package typescript finds the parts of TypeScript and JavaScript files with a real parser, run by the
// user's Node, and edits them by splicing, so that every other byte stays as it was.
package typescript

import (
	"bytes"
	"context"
	_ "embed"
	"encoding/json"
	"fmt"
	"io"
	"os/exec"
	"strings"
	"unicode/utf8"
)

//go:generate go tool esbuild outline.ts --bundle --minify --platform=node --format=iife --global-name=outline --log-level=warning --outfile=outline.bundle.js
//go:embed outline.bundle.js
var outline string

// Source is a file's name, which picks the dialect, and its text.
type Source struct {
	Path string `json:"path"`
	Text string `json:"text"`
}

// File is a parsed Source. Its lists are in source order, outer before inner.
type File struct {
	Source
	Imports    []Import
	Strings    []Literal
	Calls      []Call
	Statements []Span // of expression statements, without their await and semicolon
	Classes    []Class
}

// Span is a range of bytes in a File's text.
type Span struct{ Start, End int }

// Holds reports whether inner lies within s.
func (s Span) Holds(inner Span) bool { return s.Start <= inner.Start && inner.End <= s.End }

// Import is an import, a re-export or a require.
type Import struct {
	Span
	From  string
	Names []string // the local names of an import
}

// Literal is a string with nothing filled in. Its Span takes in the quotes.
type Literal struct {
	Span
	Value string
}

// Call is a call of a function or method. Its Span takes in the receiver.
type Call struct {
	Span
	Name      string
	NameSpan  Span
	Arguments []Argument
}

// Argument is one argument of a Call.
type Argument struct {
	Span
	Text    *Literal           // set when it is a plain string
	Options map[string]Literal // an object's properties that are plain strings
}

// Class is a class and its members.
type Class struct {
	Span
	Name    string
	Body    Span // from the opening brace to the closing one
	Members []Member
}

// Member is a part of a Class.
type Member struct {
	Span
	Name string
	Kind string // "constructor", "method", "get", "set" or "property"
}

// Parse reads sources in one run of Node. Without Node the error is exec.ErrNotFound.
func Parse(ctx context.Context, sources ...Source) ([]*File, error) {
	for _, source := range sources {
		if !utf8.ValidString(source.Text) {
			return nil, fmt.Errorf("%s: is not UTF-8, as source code must be", source.Path)
		}
	}
	output, err := runOutline(ctx, sources)
	if err != nil {
		return nil, err
	}
	var outlines []struct {
		File
		Fault *struct {
			Line    int
			Message string
		}
	}
	if err := json.Unmarshal(output, &outlines); err != nil {
		return nil, fmt.Errorf("read the TypeScript parser's answer: %w", err)
	}
	files := make([]*File, len(outlines))
	for i := range outlines {
		if fault := outlines[i].Fault; fault != nil {
			return nil, fmt.Errorf("%s:%d: %s", sources[i].Path, fault.Line, fault.Message)
		}
		files[i] = &outlines[i].File
		files[i].Source = sources[i]
	}
	return files, nil
}

func runOutline(ctx context.Context, sources []Source) ([]byte, error) {
	input, err := json.Marshal(append([]Source{}, sources...))
	if err != nil {
		return nil, err
	}
	var complaint bytes.Buffer
	node := exec.CommandContext(ctx, "node", "-")
	node.Stdin = io.MultiReader(strings.NewReader(outline), strings.NewReader(";outline.print("+string(input)+")"))
	node.Stderr = &complaint
	output, err := node.Output()
	if err != nil {
		return nil, fmt.Errorf("reading TypeScript needs Node.js 18 or later: %w %.200s", err, complaint.Bytes())
	}
	return output, nil
}

// Slice returns the text of a span.
func (f *File) Slice(span Span) string { return f.Text[span.Start:span.End] }

// Line returns the line, from 1, on which an offset lies.
func (f *File) Line(offset int) int { return 1 + strings.Count(f.Text[:offset], "\n") }
