// Package policy says what counts as destructive, and what an action that the user did not write may do.
package policy

import (
	"slices"
	"strings"
	"sync"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"sayso/internal/words"
)

// Harm is how much an action takes away. Greater is worse.
type Harm int

// The degrees of Harm.
const (
	Harmless  Harm = iota
	Withdraws      // archives, deactivates, refunds, cancels a subscription
	Destroys       // deletes
)

// Risk is a Harm and the sign that showed it.
type Risk struct {
	Harm Harm
	Sign string // `says "Delete"`; empty when harmless
}

func worst(risks ...Risk) Risk {
	var found Risk
	for _, risk := range risks {
		if risk.Harm > found.Harm {
			found = risk
		}
	}
	return found
}

// OfWords rates a label, in any of the languages of the vocabulary.
func OfWords(label string) Harm {
	text, known := normalise(label), vocabulary()
	for _, phrase := range known.innocent {
		text = strings.ReplaceAll(text, phrase, " ")
	}
	switch {
	case known.destroys.in(text), known.empties.in(text) && known.stores.in(text):
		return Destroys
	case known.withdraws.in(text), known.ends.in(text) && known.commitments.in(text):
		return Withdraws
	}
	return Harmless
}

// terms are normalised pieces of text. A space at either end of one marks a word's edge.
type terms []string

func (t terms) in(text string) bool {
	return slices.ContainsFunc(t, func(term string) bool { return strings.Contains(text, term) })
}

func (t terms) begin(text string) bool {
	return slices.ContainsFunc(t, func(term string) bool { return strings.HasPrefix(text, term) || strings.HasPrefix(text, " "+term) })
}

// parseTerms reads a comma-separated list, in which * stands for the rest of a word.
func parseTerms(list string) terms {
	var parsed terms
	for entry := range strings.SplitSeq(list, ",") {
		entry = strings.TrimSpace(entry)
		term := normalise(entry)
		unspaced := strings.ContainsFunc(entry, func(r rune) bool {
			return unicode.In(r, unicode.Han, unicode.Hiragana, unicode.Katakana, unicode.Hangul, unicode.Thai)
		})
		if unspaced || strings.HasPrefix(entry, "*") {
			term = term[1:]
		}
		if unspaced || strings.HasSuffix(entry, "*") {
			term = term[:len(term)-1]
		}
		parsed = append(parsed, term)
	}
	return parsed
}

// normalise returns text's words without case or accents, each between spaces.
func normalise(text string) string {
	plain := strings.Map(func(r rune) rune {
		switch {
		case r >= 0x300 && r <= 0x36f:
			return -1
		case r == 'ı':
			return 'i'
		}
		return r
	}, norm.NFD.String(strings.ReplaceAll(text, "🗑", " trash ")))
	return " " + strings.Join(words.Split(plain), " ") + " "
}

type lexicon struct {
	destroys, withdraws, empties, stores, ends, commitments, innocent, agrees, declines terms
}

var vocabulary = sync.OnceValue(func() lexicon {
	return lexicon{
		destroys: parseTerms(destroys), withdraws: parseTerms(withdraws),
		empties: parseTerms(empties), stores: parseTerms(stores),
		ends: parseTerms(ends), commitments: parseTerms(commitments),
		innocent: parseTerms(innocent), agrees: parseTerms(agrees), declines: parseTerms(declines),
	}
})
