package english

import (
	"slices"
	"strings"
)

// dropStutter drops an article or a verb that was typed twice.
func (p *parser) dropStutter() {
	p.tokens = slices.CompactFunc(p.tokens, func(a, b token) bool {
		return a.word == b.word && (a.word == "the" || a.word == "should" || a.word == "is") && !a.marked && !b.marked
	})
}

// unquoteKinds takes the second of two quotations as a noun, where it is one: "Save" "button", "Ada" "table_row".
func (p *parser) unquoteKinds() {
	for i := 1; i < len(p.tokens); i++ {
		if t := &p.tokens[i]; t.quoted() && p.tokens[i-1].quoted() {
			kind := p.raw(t.inner)
			if kind = kind[strings.LastIndexByte(kind, '_')+1:]; p.nouns[kind] != nil {
				t.word, t.class, t.marked = kind, classes()[kind], false
			}
		}
	}
}

// quoteKnown makes a quotation of each run of words that spells one of these texts, and reports whether there was any.
func (p *parser) quoteKnown(texts []string) (found bool) {
	for _, text := range slices.Backward(texts) {
		s, ok := p.unquotedSpan(text)
		if !ok || s.from == 0 && s.to == len(p.tokens) || p.hasQuotation(s) || s.len() == 1 && p.tokens[s.from].is(grammatical|command) {
			continue
		}
		bytes := p.bytes(s)
		p.tokens = slices.Replace(p.tokens, s.from, s.to, token{bytes: bytes, inner: bytes, word: quotation, marked: true})
		found = true
	}
	p.index()
	return found
}
