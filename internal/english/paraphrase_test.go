package english

import (
	"slices"
	"testing"
)

// The examples' readings are pinned with the other sentences. Each must come of its own paraphrase.
func TestEachParaphraseRewordsItsExample(t *testing.T) {
	sentences, _ := pinned(t)
	for _, rule := range slices.Concat(leadingParaphrases(), fallbackParaphrases()) {
		p := newParser(rule.example)
		alone := newTable(&compiler{slots: p.slots, macros: map[string]term{}, ids: p.ids, signs: map[string][]wordID{}, words: map[string][]wordID{}}, paraphraseForms([]paraphrase{rule}))
		if alone.read(p, p.all()) == nil {
			t.Errorf("%s does not match %s", rule.example, rule.pattern)
		}
		if !slices.Contains(sentences, rule.example) || bestReading(rule.example) == noReading {
			t.Errorf("%s has no pinned reading", rule.example)
		}
	}
}
