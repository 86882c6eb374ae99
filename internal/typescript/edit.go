package typescript

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"
	"unicode"
)

// Edit puts Text in the place of a Span, which is empty for an insertion.
type Edit struct {
	Span
	Text string
}

// Splice returns the file with the edits made. It fails if they overlap or the outcome does not parse.
func (f *File) Splice(ctx context.Context, edits ...Edit) (*File, error) {
	var text strings.Builder
	at := 0
	for _, edit := range slices.SortedStableFunc(slices.Values(edits), func(a, b Edit) int { return cmp.Compare(a.Start, b.Start) }) {
		if edit.Start < at {
			return nil, fmt.Errorf("%s:%d: two edits overlap", f.Path, f.Line(edit.Start))
		}
		text.WriteString(f.Text[at:edit.Start])
		text.WriteString(edit.Text)
		at = edit.End
	}
	text.WriteString(f.Text[at:])
	files, err := Parse(ctx, Source{Path: f.Path, Text: text.String()})
	if err != nil {
		return nil, fmt.Errorf("the edit would break the file: %w", err)
	}
	return files[0], nil
}

// Reword is the edit that gives a string another value, in the quotes that it has.
func (f *File) Reword(literal Literal, value string) Edit {
	return Edit{Span: literal.Span, Text: Quote(value, rune(f.Text[literal.Start]))}
}

// Quote writes text as a string between two of mark, which is a quote or a backtick.
func Quote(text string, mark rune) string {
	var quoted strings.Builder
	quoted.WriteRune(mark)
	for _, r := range text {
		switch {
		case r == mark, r == '\\', r == '$' && mark == '`':
			quoted.WriteString(`\` + string(r))
		case r == '\n':
			quoted.WriteString(`\n`)
		case unicode.In(r, unicode.Cc, unicode.Zl, unicode.Zp, unicode.Bidi_Control):
			fmt.Fprintf(&quoted, `\u%04x`, r)
		default:
			quoted.WriteRune(r)
		}
	}
	quoted.WriteRune(mark)
	return quoted.String()
}
