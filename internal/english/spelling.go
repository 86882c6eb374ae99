package english

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"sync"

	"github.com/hbollon/go-edlib"

	"sayso/internal/step"
	"sayso/internal/words"
)

// vocabulary is the fixed words of the forms.
var vocabulary = sync.OnceValue(func() []string {
	// Short words come first, so that "click" wins a tie with "clicks".
	return slices.SortedFunc(maps.Keys(compiled().ids), func(a, b string) int {
		if len(a) != len(b) {
			return len(a) - len(b)
		}
		return strings.Compare(a, b)
	})
})

// misspelling finds one word whose correction makes the sentence readable.
func (p *parser) misspelling(s span) *step.Unread {
	const mostTries = 12
	for _, t := range p.in(s)[:min(s.len(), mostTries)] {
		isKnown := t.class != 0 || t.id != 0 || p.nouns[words.Singular(t.word)] != nil
		if len(t.word) < 3 || isKnown || strings.Contains(t.word, "'") || t.marked && t.bytes != p.tokens[s.from].bytes {
			continue
		}
		similar := slices.DeleteFunc(slices.Clone(vocabulary()), func(word string) bool {
			return word[0] != t.word[0] || len(word) > len(t.word)+1 || len(word) < len(t.word)-1
		})
		word := words.Nearest(t.word, similar)
		if word == "" || !isSlipFor(t.word, word) {
			continue
		}
		if t.marked {
			word = strings.ToUpper(word[:1]) + word[1:]
		}
		if corrected := p.reworded(t.bytes, word); corrected != "" {
			return &step.Unread{Span: t.bytes, Message: fmt.Sprintf("unknown word “%s”: did you mean “%s”?", p.raw(t.bytes), word), Hint: "write: " + corrected}
		}
	}
	return nil
}

// isSlipFor reports whether a word is one slip away from a word that carries a sentence. Any further from one, or near
// to a rarer one, it is too often a word of its own: "pinned" is no slip for "picked".
func isSlipFor(typed, meant string) bool {
	carries := classes()[meant]&(command|auxiliary) != 0 || compiled().nouns[meant] != nil ||
		slices.Contains(strings.Fields("check uncheck open close upload search submit reload refresh visible displayed shown contains contain appears enabled disabled checked redirected"), meant)
	isInflected := strings.HasSuffix(typed, "ed") || strings.HasSuffix(typed, "ing")
	changesLetter := len(typed) == len(meant) && !slices.Equal(slices.Sorted(slices.Values([]byte(typed))), slices.Sorted(slices.Values([]byte(meant))))
	return carries && edlib.OSADamerauLevenshteinDistance(typed, meant) == 1 && !(changesLetter && (isInflected || len(typed) < 5))
}
