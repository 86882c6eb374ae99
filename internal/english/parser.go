package english

import (
	"slices"
	"strings"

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
	caseless    bool
	lowerCase   bool // not even "I" has a capital
	tooLong     bool
	given       bool  // the sentence sets the scene
	paraphrased bool  // some of its tokens are added or moved
	seams       []int // where pieces of the sentence were joined
	memo        memo
	work        int
}

func newParser(text string) *parser {
	p := &parser{grammar: compiled(), text: text, tokens: tokenize(text)}
	p.tooLong = len(p.tokens) > maxWords
	p.dropListMarker()
	p.dropStutter()
	p.frontAll()
	p.quoteSquareBrackets()
	p.unquoteKinds()
	p.unquoteSwitches()
	p.unquoteSight()
	p.quoteWholeSentence()
	p.quotePhrasalPages()
	p.index()
	p.weighCase()
	p.markSlugs()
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
	p.folded, p.memo = folded.String(), memo{tokens: len(p.tokens)}
}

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

// before is the token before s, and following the one after it. Past either end of the sentence, they are empty.
func (p *parser) before(s span) token {
	if s.from == 0 {
		return token{}
	}
	return p.tokens[s.from-1]
}

func (p *parser) following(s span) token {
	if s.to >= len(p.tokens) {
		return token{}
	}
	return p.tokens[s.to]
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
	if !kind.joins && p.straddles(s) || kind.written && p.isRewritten(s) {
		return nil
	}
	if kind.most > 0 {
		return kind.read(p, s)
	}
	if s.len() <= 0 || s.to > len(p.tokens) {
		return nil
	}
	choices, known := p.memo.get(kind, s)
	if !known && p.spend() {
		choices = best(kind.read(p, s), maxOptions+2)
		p.memo.put(kind, s, choices)
	}
	return choices
}

// as is read, for the slot of that name.
func (p *parser) as(kind string, s span) []choice { return p.read(p.slots[kind], s) }

func (p *parser) readings(meanings []meaning) []step.Reading {
	readings := make([]step.Reading, len(meanings))
	for i, m := range meanings {
		for _, c := range m {
			readings[i] = append(readings[i], step.Clause{Span: p.bytes(c.span), Options: p.withLabels(c.commands()), Within: c.within})
		}
	}
	return readings
}

func (p *parser) withoutArticle(s span) span {
	if s.len() > 1 && p.tokens[s.from].is(article) {
		return s.after(1)
	}
	return s
}
