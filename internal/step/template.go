package step

import (
	"strings"
	"unicode"
)

// ParseValue finds the variables in text: {{name}}, ${name} and ${OUTPUT.name}.
// A backslash before one keeps it as text.
func ParseValue(text string) Value {
	var value Value
	var literal strings.Builder
	flush := func() {
		if literal.Len() > 0 {
			value = append(value, Part{Text: literal.String()})
			literal.Reset()
		}
	}
	for text != "" {
		escaped := strings.TrimPrefix(text, `\`)
		name, size := LeadingVariable(escaped)
		switch {
		case size == 0:
			literal.WriteByte(text[0])
			text = text[1:]
		case len(escaped) < len(text):
			literal.WriteString(escaped[:size])
			text = escaped[size:]
		default:
			flush()
			value = append(value, Part{Kind: Variable, Text: name})
			text = text[size:]
		}
	}
	flush()
	return value
}

// maxVariable is the length in bytes of the longest reference to a variable.
const maxVariable = 256

// LeadingVariable returns the name and the length in bytes of the variable that text starts with, or a zero length.
func LeadingVariable(text string) (name string, size int) {
	var closer string
	switch {
	case strings.HasPrefix(text, "{{"):
		closer = "}}"
	case strings.HasPrefix(text, "${"):
		closer = "}"
	default:
		return "", 0
	}
	inner, _, closed := strings.Cut(text[2:min(len(text), maxVariable)], closer)
	name = strings.TrimPrefix(strings.TrimSpace(inner), "OUTPUT.")
	startsName := func(r rune) bool { return unicode.IsLetter(r) || r == '_' }
	if !closed || strings.IndexFunc(name, startsName) != 0 || strings.ContainsAny(name, "{}\"\n") {
		return "", 0
	}
	return name, 2 + len(inner) + len(closer)
}
