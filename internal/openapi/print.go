package openapi

import (
	"encoding/json"
	"fmt"
	"strings"

	"sayso/internal/step"
	"sayso/internal/words"
)

// Whatever a description says is written so that it cannot read as a variable, a new line or the end of a value.

// carried is a variable that stands for a whole JSON value, and so keeps its type.
type carried string

// lineWidth is the length past which JSON is spread over several lines.
const lineWidth = 90

// printJSON writes a sample as JSON with variables, on one line if indent is empty or it fits.
func printJSON(value any, indent string) string {
	var opening, closing string
	var entries []string
	inner := indent + strings.Repeat("  ", min(1, len(indent)))
	switch value := value.(type) {
	case carried:
		return step.Var(string(value)).String()
	case step.Value:
		return `"` + value.String() + `"`
	case map[string]any:
		opening, closing = "{", "}"
		for _, key := range object(value).keys() {
			entries = append(entries, printJSON(key, "")+": "+printJSON(value[key], inner))
		}
	case []any:
		opening, closing = "[", "]"
		for _, item := range value {
			entries = append(entries, printJSON(item, inner))
		}
	default:
		var text strings.Builder
		encoder := json.NewEncoder(&text)
		encoder.SetEscapeHTML(false)
		_ = encoder.Encode(value) // a scalar from JSON always encodes
		return breakVariables(strings.TrimSpace(text.String()), `\u007b`)
	}
	if line := strings.Join(entries, ", "); indent == "" || len(line) <= lineWidth && !strings.Contains(line, "\n") {
		return opening + line + closing
	}
	return opening + inner + strings.Join(entries, ","+inner) + indent + closing
}

// breakVariables spells another way the brace that would open a variable.
func breakVariables(text, brace string) string {
	for strings.Contains(text, "{{") {
		text = strings.ReplaceAll(text, "{{", "{"+brace)
	}
	return strings.ReplaceAll(text, "${", "$"+brace)
}

// plain makes text safe to stand on a line or between quotes.
func plain(text string) string {
	return strings.TrimRight(words.Tidy(breakVariables(text, " {")), `\`)
}

// asText is a sample as the text of a parameter or a field.
func asText(value any) step.Value {
	switch value := value.(type) {
	case step.Value:
		return value
	case carried:
		return step.Var(string(value))
	case map[string]any, []any:
		return step.Text(words.Tidy(printJSON(value, "")))
	case nil:
		return step.Text("")
	}
	return step.Text(plain(fmt.Sprint(value)))
}

// camel joins words as a variable's name.
func camel(phrase string) string {
	var name strings.Builder
	for i, word := range strings.FieldsFunc(phrase, func(r rune) bool { return r > 127 || squash(string(r)) == "" }) {
		switch {
		case i > 0:
			name.WriteString(strings.ToUpper(word[:1]) + word[1:])
		case word == strings.ToUpper(word):
			name.WriteString(strings.ToLower(word))
		default:
			name.WriteString(strings.ToLower(word[:1]) + word[1:])
		}
	}
	if name.Len() == 0 || name.String()[0] <= '9' {
		return "value" + name.String()
	}
	return name.String()
}
