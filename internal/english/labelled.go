package english

import (
	"strings"

	"sayso/internal/step"
)

// withLabels notes the word for a value's kind, as in "shows the city Leeds", which the forms leave out of the text to see.
func (p *parser) withLabels(options []step.Command) []step.Command {
	for i, option := range options {
		switch c := option.(type) {
		case step.See:
			c.Label = p.labelBefore(c.Text)
			options[i] = c
		case step.Compare:
			if c.Source.Kind == step.Content && (c.Op == step.Shows || c.Op == step.Contains) {
				c.Label = p.labelBefore(c.Want)
				options[i] = c
			}
		}
	}
	return options
}

func (p *parser) labelBefore(value step.Value) string {
	before, _, found := strings.Cut(p.text, value.String())
	lead := strings.Fields(strings.TrimRight(before, "\"'“‘` "))
	if !found || len(lead) < 2 || lead[len(lead)-2] != "the" {
		return ""
	}
	if kind := (token{word: lead[len(lead)-1]}); kind.among("name username email city country status role price total phone owner author category quantity") {
		return kind.word
	}
	return ""
}
