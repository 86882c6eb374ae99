package triage

import (
	"fmt"
	"slices"
	"strings"

	"sayso/internal/playwright"
	"sayso/internal/words"
)

// identifier is a test id, an id, a class or another attribute that names an element in code.
type identifier struct {
	playwright.Attr
	phrase string // its words
}

func identifiersOf(part playwright.Part) []identifier {
	var identifiers []identifier
	for _, attr := range part.Attrs {
		if phrase := phraseOf(attr.Value); phrase != "" && !slices.Contains([]string{"type", "role", "href", "value"}, attr.Name) {
			identifiers = append(identifiers, identifier{attr, phrase})
		}
	}
	return identifiers
}

// reidentifying weighs an element for a part that names it by an identifier. Only an action may go by its name instead.
func (q *inquiry) reidentifying(part playwright.Part, identifiers []identifier, e *playwright.Element, acts bool) *change {
	for _, old := range identifiers {
		for _, value := range e.Values(old.Name) {
			if value == old.Value || phraseOf(value) != old.phrase || !fitsRoleIn(old.Value, e) {
				continue
			}
			if after := part.WithAttr(old.Attr, value); after.FitsMarkup(e) {
				return &change{after: after, confidence: sure, why: fmt.Sprintf("%s has the %s %q", describe(e), old.Name, value)}
			}
		}
		if !acts || !isControl(e) || e.Name == "" {
			continue
		}
		if confidence := q.spells(old.phrase, e); confidence > 0 && fitsRoleIn(old.Value+" "+part.Tag, e) {
			why := fmt.Sprintf("%s is what %q spells", describe(e), old.Value)
			return &change{after: byRole(e), was: old.phrase, now: e.Name, confidence: confidence, why: why}
		}
	}
	return nil
}

// spells says how sure it is that an identifier's words name a control. A field's name may be more or less of them.
func (q *inquiry) spells(phrase string, e *playwright.Element) float64 {
	switch likeness := q.names.likeness(phrase, e.Name); {
	case likeness == 1, e.IsField() && (strings.Contains(squashed(phrase), squashed(e.Name)) || words.Contains(e.Name, phrase)):
		return likely
	case likeness > nearly:
		return plausible
	}
	return 0
}

// roleWords are the words by which identifiers say what kind of control they are on.
var roleWords = map[string]bool{"button": false, "btn": false, "link": false, "cta": false, "input": true, "field": true, "textarea": true, "txt": true}

func fitsRoleIn(identifier string, e *playwright.Element) bool {
	return !slices.ContainsFunc(words.SplitName(identifier), func(word string) bool {
		isField, known := roleWords[word]
		return known && isControl(e) && isField != e.IsField()
	})
}

// phraseOf returns the words of an identifier that say what it is for, and
// not its version, its kind of control or a generated ending. Plain numbers stay, as they tell rows apart.
func phraseOf(identifier string) string {
	return strings.Join(slices.DeleteFunc(words.SplitName(identifier), func(word string) bool {
		_, isRole := roleWords[word]
		digits := strings.ContainsAny(word, "0123456789")
		isVersion := digits && strings.TrimRight(word, "0123456789") == "v"
		isGenerated := strings.ContainsAny(strings.TrimRight(word, "0123456789"), "0123456789") && len(word) < 8
		return isRole || isVersion || isGenerated
	}), " ")
}
