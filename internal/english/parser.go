package english

import (
	"slices"
	"strings"
	"unicode"

	"sayso/internal/step"
)

const (
	// maxWords and maxBytes limit a sentence. A quotation counts as one word.
	maxWords = 150
	maxBytes = 1 << 16
	// maxWork limits the combinations tried for one sentence. An ordinary one needs under a hundred.
	maxWork = 100_000
)

// span is a range of tokens.
type span struct{ from, to int }

func (s span) len() int           { return s.to - s.from }
func (s span) after(n int) span   { return span{s.from + n, s.to} }
func (s span) first() span        { return span{s.from, s.from + 1} }
func (s span) last() span         { return span{s.to - 1, s.to} }
func (s span) without(n int) span { return span{s.from, s.to - n} }

// parser reads one sentence. It reads each kind of slot at most once for each span.
type parser struct {
	*grammar
	text   string
	tokens []token
	// folded is the tokens' words with a space after each, and offsets where each starts.
	folded  string
	offsets []int
	// caseless sentences are all in one case, so that capitals cannot show where a label starts.
	caseless  bool
	lowerCase bool // not even "I" has a capital
	tooLong   bool
	given     bool  // the sentence sets the scene
	seams     []int // where pieces of the sentence were joined
	memo      map[memoKey][]choice
	work      int
}

type memoKey struct{ slot, from, to uint16 }

func newParser(text string) *parser {
	p := &parser{grammar: compiled(), text: text, tokens: tokenize(text), memo: make(map[memoKey][]choice, 24)}
	p.tooLong = len(p.tokens) > maxWords
	p.dropListMarker()
	p.dropStutter()
	p.unquoteKinds()
	p.index()
	p.weighCase()
	return p
}

// index numbers the tokens' words and lays them end to end.
func (p *parser) index() {
	var folded strings.Builder
	folded.Grow(len(p.text) + len(p.tokens))
	p.offsets = make([]int, 1, len(p.tokens)+1)
	for i, t := range p.tokens {
		p.tokens[i].id = p.ids[t.word]
		folded.WriteString(t.word)
		folded.WriteByte(' ')
		p.offsets = append(p.offsets, folded.Len())
	}
	p.folded = folded.String()
}

// dropListMarker drops "3.", "Step 3:", "-" and Gherkin's keywords, in case the caller has not.
func (p *parser) dropListMarker() {
	word := func(i int) string {
		if i+1 >= len(p.tokens) {
			return ""
		}
		return p.tokens[i].word
	}
	at := 0
	if word(0) == "step" {
		at = 1
	}
	_, numbered := wholeNumber(word(at))
	switch {
	case numbered && slices.Contains([]string{".", ")", ":", "-"}, word(at+1)):
		p.tokens = p.tokens[at+2:]
	case slices.Contains([]string{"-", "*", "•", "+"}, word(0)):
		p.tokens = p.tokens[1:]
	}
	if len(p.tokens) > 2 && word(0) == "when" && (word(1) == "is" || word(1) == "should" && word(2) == "be") {
		p.tokens[0].class = 0 // a field named When
		return
	}
	if len(p.tokens) == 0 || p.isSubject(0) {
		return
	}
	switch word(0) {
	case "given", "when":
		p.given, p.tokens = true, p.tokens[1:]
	case "then", "and", "but":
		p.tokens = p.tokens[1:]
	}
}

func (p *parser) weighCase() {
	var upper, lower bool
	for _, t := range p.tokens {
		if text := p.raw(t.bytes); !t.quoted() && t.word != "i" && !strings.ContainsAny(text, "/{@") {
			upper = upper || strings.ContainsFunc(text, unicode.IsUpper)
			lower = lower || strings.ContainsFunc(text, unicode.IsLower)
		}
	}
	p.caseless = !upper || !lower
	p.lowerCase = !upper && !slices.ContainsFunc(p.tokens, func(t token) bool { return p.raw(t.bytes) == "I" })
	titled := lower && p.capitalisesEveryWord()
	for i := range p.tokens {
		if t := &p.tokens[i]; titled && i > 0 && (t.is(grammatical|predicate|judgement) || endsNoLabel(t.word) || t.word == "field" || t.word == "page" || t.word == "link" || t.word == "see") {
			t.marked = false
		}
		// Neither shouting nor the capital that starts a sentence makes a label of grammar.
		if t := &p.tokens[i]; !t.quoted() && (!lower || p.stressesNot(i) || (p.startsSentence(i) && t.is(grammatical|vague) && !p.isSubject(i))) {
			t.marked = newWord(t.word, 0, len(t.word)).marked
		}
	}
}

// capitalisesEveryWord is true of "Click On The Save Button", where capitals show nothing.
func (p *parser) capitalisesEveryWord() bool {
	const fewest = 4
	hasGrammar := slices.ContainsFunc(p.tokens[min(2, len(p.tokens)):], func(t token) bool { return t.word == "the" || t.is(modal) })
	return hasGrammar && len(p.tokens) >= fewest && !slices.ContainsFunc(p.tokens, func(t token) bool { return !t.marked && !t.is(separator) && t.word != "i" })
}

// isSubject is true of a field that is named like a keyword: "When should be 2031-04-30".
func (p *parser) isSubject(at int) bool {
	if word := p.tokens[at].word; (word == "is" || word == "has" || word == "can") && p.has(span{at + 1, min(len(p.tokens), at+4)}, modal) {
		return true // "Is admin should be ticked"
	}
	if t := p.tokens[at]; t.is(vague) && strings.HasSuffix(t.word, "ed") && at+1 < len(p.tokens) && p.tokens[at+1].is(copula|modal) {
		return true // "Created is 2031-04-30"
	}
	if at+2 >= len(p.tokens) || !slices.Contains([]string{"when", "where", "who", "until", "before", "after"}, p.tokens[at].word) {
		return false
	}
	next := p.tokens[at+1]
	return next.word == "field" || next.word == "is" || next.is(modal) && p.tokens[at+2].word != "see"
}

// stressesNot is true of the NOT in "should NOT see" and "is NOT shown", and false in "is NOT STARTED".
func (p *parser) stressesNot(at int) bool {
	if at == 0 || at+1 == len(p.tokens) || p.raw(p.tokens[at].bytes) != "NOT" {
		return false
	}
	next := p.tokens[at+1]
	return !next.marked || next.quoted() || p.tokens[at-1].is(modal)
}

// titleCase reports whether Even The Grammar Has Capitals.
func (p *parser) titleCase() bool {
	return !slices.ContainsFunc(p.tokens, func(t token) bool { return t.plain(auxiliary) })
}

func (p *parser) startsSentence(at int) bool { return at == 0 || p.tokens[at-1].word == "." }

// capitalised reports whether a word is marked for some reason other than starting the sentence.
func (p *parser) capitalised(at int) bool { return p.tokens[at].marked && !p.startsSentence(at) }

func (p *parser) all() span                  { return span{0, len(p.tokens)} }
func (p *parser) in(s span) []token          { return p.tokens[s.from:s.to] }
func (p *parser) raw(bytes step.Span) string { return p.text[bytes.Start:bytes.End] }

// word is the folded word at a place, or "" past the end of s.
func (p *parser) word(s span, i int) string {
	if i >= s.len() {
		return ""
	}
	return p.tokens[s.from+i].word
}

// phrase is the folded words of s.
func (p *parser) phrase(s span) string {
	if s.len() <= 0 {
		return ""
	}
	return p.folded[p.offsets[s.from] : p.offsets[s.to]-1]
}

func (p *parser) isQuotation(s span) bool { return s.len() == 1 && p.tokens[s.from].quoted() }

func (p *parser) hasQuotation(s span) bool { return slices.ContainsFunc(p.in(s), token.quoted) }

func (p *parser) has(s span, class wordClass) bool {
	return slices.ContainsFunc(p.in(s), func(t token) bool { return t.plain(class) })
}

func (p *parser) bytes(s span) step.Span {
	start := p.tokens[s.from].bytes.Start
	return step.Span{Start: start, End: max(start, p.tokens[s.to-1].bytes.End)}
}

// inner is where the text of s stands, inside any quotes.
func (p *parser) inner(s span) step.Span {
	if s.len() == 1 {
		return p.tokens[s.from].inner
	}
	return p.bytes(s)
}

// written is the text of s as the user wrote it, without the quotes around it.
func (p *parser) written(s span) string {
	text := strings.ReplaceAll(p.raw(p.inner(s)), "\u00a0", " ")
	if p.isQuotation(s) && p.text[p.tokens[s.from].bytes.Start] == '"' {
		return strings.ReplaceAll(text, `\"`, `"`)
	}
	return text
}

func (p *parser) value(s span) step.Value {
	text := p.written(s)
	if !strings.Contains(text, "{") {
		return step.Text(text)
	}
	return step.ParseValue(text)
}

// spend counts one unit of work, and reports whether the sentence may have more.
func (p *parser) spend() bool {
	p.work++
	return p.work < maxWork
}

// read returns what s can mean in a slot, best first. Callers must not change the result.
func (p *parser) read(kind *slot, s span) []choice {
	if !kind.joins && p.straddles(s) {
		return nil
	}
	if kind.most > 0 {
		return kind.read(p, s)
	}
	key := memoKey{kind.id, uint16(s.from), uint16(s.to)} //nolint:gosec // within maxWords
	choices, known := p.memo[key]
	if !known && s.len() > 0 && p.spend() {
		choices = best(kind.read(p, s), maxOptions+2)
		p.memo[key] = choices
	}
	return choices
}

// as is read, for the slot of that name.
func (p *parser) as(kind string, s span) []choice { return p.read(p.slots[kind], s) }

func (p *parser) readings(meanings []meaning) []step.Reading {
	readings := make([]step.Reading, len(meanings))
	for i, m := range meanings {
		for _, c := range m {
			readings[i] = append(readings[i], step.Clause{Span: p.bytes(c.span), Options: c.commands(), Within: c.within})
		}
	}
	return readings
}
