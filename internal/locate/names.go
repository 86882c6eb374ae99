package locate

import (
	"strings"
	"unicode"

	"sayso/internal/element"
	"sayso/internal/words"
)

// source is where a name comes from. An element's own words outweigh those that merely stand near it.
type source int

const (
	nearby source = iota
	tooltip
	own
)

type name struct {
	text   string
	source source
}

// Name is what a person would call the element.
func Name(n *element.Node) string {
	for _, candidate := range names(n) {
		if text := words.Tidy(candidate.text); bare(words.Fold(text)) != "" {
			return strings.TrimRight(text, ":* ")
		}
	}
	return words.Tidy(n.Text() + n.Glyph)
}

// names lists all that a control answers to, the most natural first.
func names(n *element.Node) (all []name) {
	add := func(text string, from source) {
		if text != "" {
			all = append(all, name{text, from})
		}
	}
	takesValue := IsField(n) || isToggle(n) || n.Type == "file"
	add(n.Label, own)
	if !takesValue || isToggle(n) {
		add(wordsIn(n), own)
	}
	add(n.AriaLabel, own)
	if takesValue && n.Label == "" || isDrawnToggle(n) || isDropdown(n) && n.Label == "" {
		for _, label := range nearbyLabels(n) {
			add(label, nearby)
		}
	}
	if n.Label != "" && (n.Type == "date" || n.Type == "time") { // "the Added date"
		add(n.Label+" "+n.Type, nearby)
	}
	add(n.Placeholder, own)
	add(n.Alt, own)
	if !strings.Contains(n.Title, "://") && n.Title != n.Href { // an address is not a name
		add(n.Title, tooltip)
	}
	if takesValue && !n.Is(element.Editable) && !isToggle(n) {
		add(n.Text(), tooltip) // a dropdown often shows its name, or "Choose one", in place of a label
	}
	if !takesValue {
		add(n.Text(), own)
		for _, inner := range n.Subtree()[1:min(16, n.End-n.Index)] {
			if !inner.Is(element.Hidden) && !isPressable(inner) {
				add(inner.AriaLabel, tooltip)
				add(inner.Alt, tooltip)
				add(inner.Title, tooltip)
			}
		}
	}
	return all
}

// wordsIn is a control's text without its icons and count badges, or else the text that it keeps for screen readers.
func wordsIn(n *element.Node) string {
	if n.End-n.Index <= 2 && n.Text() != "" || n.End-n.Index > 40 {
		return n.Text()
	}
	var shown, spoken strings.Builder
	nodes := n.Subtree()
	for i := 1; i < len(nodes); i++ {
		switch inner := nodes[i]; {
		case isLigature(inner), isBadge(inner, n), inner.Is(element.Floating) && hasRole(inner, "menu", "listbox", "tooltip"):
			i += inner.End - inner.Index - 1
			shown.WriteByte(' ')
		case inner.Tag != "" && inner.Is(element.Block|element.Spaced):
			shown.WriteByte(' ')
		case inner.Tag == "" && inner.Visible():
			if before := inner.Previous(); before != nil && before.Is(element.Block|element.Spaced) {
				shown.WriteByte(' ')
			}
			shown.WriteString(inner.Value)
		case inner.Tag == "" && !inner.Is(element.Hidden):
			spoken.WriteString(inner.Value)
		}
	}
	if bare(words.Fold(shown.String())) == "" && spoken.Len() > 0 {
		return spoken.String()
	}
	return strings.TrimSpace(shown.String())
}

// isLigature reports whether the element's text is the name of an icon, which a font draws as a picture.
func isLigature(n *element.Node) bool {
	return n.Class != "" && (strings.Contains(n.Class, "material-icons") || strings.Contains(n.Class, "material-symbols"))
}

// isBadge reports whether the element is a count that is set apart at the end of a control.
func isBadge(n, control *element.Node) bool {
	text := n.Text()
	return n.Tag != "" && n.Is(element.Block|element.Spaced) && text != "" && len(text) < 7 && text != control.Text() &&
		strings.HasSuffix(control.Text(), text) && strings.TrimLeft(text, "0123456789+,.k()") == ""
}

func hasWords(text string) bool {
	return strings.ContainsFunc(text, func(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) })
}
