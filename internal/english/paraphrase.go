package english

import (
	"slices"
	"strings"

	"sayso/internal/step"
)

// Many wordings only say in other words what a form reads already. A paraphrase puts the plainer words in their place,
// wherever they stand in a sentence, so that every form takes the wording without knowing of it.

// paraphrase is one such wording.
type paraphrase struct {
	// pattern is as a form's, but may match anywhere. The part in {braces} is replaced, and the rest is its context.
	pattern string
	// plain is the words that replace it. <name> stands for a slot's words, "<name>" for those words in quotes,
	// and <name>' for a word less its 's.
	plain   string
	when    func(args) bool // nil for always
	example string
}

const (
	// maxParaphrases limits the sentences tried in place of one.
	maxParaphrases = 24
	// maxLeading limits the wordings that are replaced before a sentence is read as it stands.
	maxLeading = 4
)

// leadingParaphrases are the wordings that the forms would take for part of a name or a value.
func leadingParaphrases() []paraphrase {
	return slices.Concat(leadingFrames(), leadingReports(), leadingQuotations(), leadingActions(), leadingChecks(), leadingPlaces(), leadingOrders(), leadingElisions())
}

// fallbackParaphrases are tried on a sentence that is unread as it stands.
func fallbackParaphrases() []paraphrase {
	return slices.Concat(fallbackFrames(), linkingParaphrases(), pointerParaphrases(), typingParaphrases(), choosingParaphrases(), movingParaphrases(),
		noteParaphrases(), messageParaphrases(), sightParaphrases(), valueParaphrases(), placingParaphrases(), quotingParaphrases(),
		arrivingParaphrases(), elidingParaphrases())
}

func paraphraseForms(rules []paraphrase) []form[*parser] {
	marks := strings.NewReplacer("{", " <replaced:mark> ", "}", " <kept:mark> ")
	forms := make([]form[*parser], len(rules))
	for i, rule := range rules {
		forms[i] = form[*parser]{pattern: "[<before:words>] " + marks.Replace(rule.pattern) + " [<after:words>]", build: rule.apply}
	}
	return forms
}

func (r paraphrase) apply(a args) []*parser {
	if r.when != nil && !r.when(a) {
		return nil
	}
	p, replaced := a.p, span{a.span("replaced").from, a.span("kept").from}
	tokens := slices.Clone(p.tokens[:replaced.from])
	for word := range strings.FieldsSeq(r.plain) {
		name := strings.Trim(word, `"<>'`)
		switch s := a.span(name); {
		case name == word:
			tokens = append(tokens, p.addedWord(word, replaced.from))
		case s.len() == 0:
		case strings.HasSuffix(word, "'"):
			tokens = append(tokens, p.withoutClitic(p.tokens[s.from]))
		case word[0] == '"' && !p.isQuotation(s):
			tokens = append(tokens, p.quotationOf(s))
		default:
			tokens = appendMoved(tokens, p.in(s))
		}
	}
	tokens = appendMoved(tokens, p.tokens[replaced.to:])
	if len(tokens) == 0 {
		return nil
	}
	other := p.of(tokens)
	other.paraphrased = true
	return []*parser{other}
}

// addedWord is a word that the sentence does not hold. It has no bytes, and stands where the token at a place starts.
func (p *parser) addedWord(word string, at int) token {
	start := p.tokens[len(p.tokens)-1].bytes.End
	if at < len(p.tokens) {
		start = p.tokens[at].bytes.Start
	}
	bytes := step.Span{Start: start, End: start}
	return token{bytes: bytes, inner: bytes, word: word, class: classes()[word], added: true}
}

func (p *parser) withoutClitic(t token) token {
	stem := newWord(p.text, t.bytes.Start, t.bytes.Start+strings.LastIndexAny(p.raw(t.bytes), "'’"))
	stem.marked, stem.moved = t.marked && !stem.is(pronoun), t.moved
	return stem
}

func appendMoved(tokens, moved []token) []token {
	at := len(tokens)
	if tokens = append(tokens, moved...); len(moved) > 0 {
		tokens[at].moved = true
	}
	return tokens
}

// isRewritten reports whether the words of s are not a stretch of the sentence as written, as a name or a value must be.
func (p *parser) isRewritten(s span) bool {
	if !p.paraphrased || s.len() <= 0 {
		return false
	}
	return p.tokens[s.from].added || slices.ContainsFunc(p.in(s.after(1)), func(t token) bool { return t.added || t.moved })
}

// readPlainly reads a sentence without the wordings that would be taken for part of a name. If they are that
// after all, the readings of the sentence as it stands follow.
func (p *parser) readPlainly() []step.Reading {
	plain := p
	for range maxLeading {
		others := p.leading.read(plain, plain.all())
		at := slices.IndexFunc(others, func(other ranked[*parser]) bool { return plain.keepsLabelsIn(other.value) })
		if at < 0 {
			break
		}
		plain = others[at].value
	}
	if plain == p {
		return nil
	}
	readings, _ := plain.readLoosely()
	if readings == nil || slices.Contains(moodsOf(readings[0]), denies) {
		return readings // a denial must hold under every reading, and that of fewer words says the most
	}
	literal, _ := p.readAsItStands()
	for _, reading := range literal {
		if len(readings) < maxReadings && len(reading) <= len(readings[0]) && slices.Equal(moodsOf(reading), moodsOf(readings[0])) {
			readings = append(readings, reading)
		}
	}
	return readings
}

// keepsLabelsIn reports whether a paraphrase has every word whose capital shows it to be of a label: "Fill Check In with".
func (p *parser) keepsLabelsIn(other *parser) bool {
	for at, t := range p.tokens {
		isKept := func(kept token) bool {
			return kept.word == t.word && kept.added || !kept.added && kept.bytes.Start <= t.bytes.Start && t.bytes.Start < kept.bytes.End
		}
		if !p.mayStartClause(at) && p.capitalised(at) && startsWithLetter(t.word) && !t.among("url ui x") && !slices.ContainsFunc(other.tokens, isKept) {
			return false
		}
	}
	return true
}

// readParaphrased reads the nearest paraphrase of a sentence that has no reading as it stands.
func (p *parser) readParaphrased() []step.Reading {
	queue := []*parser{p}
	for at := 0; at < len(queue); at++ {
		for _, found := range p.fallback.read(queue[at], queue[at].all()) {
			other := found.value
			if slices.ContainsFunc(queue, func(tried *parser) bool { return tried.folded == other.folded }) {
				continue
			}
			if other.work = p.work; len(queue) > maxParaphrases || p.work > maxWork/2 {
				return nil
			}
			if readings, _ := other.readAsItStands(); readings != nil {
				return readings
			}
			queue, p.work = append(queue, other), min(other.work, maxWork-1)
		}
	}
	return nil
}

func moodsOf(reading step.Reading) (moods []mood) {
	for _, clause := range reading {
		moods = append(moods, moodOf(clause.Options[0]))
	}
	return slices.Compact(moods)
}

// position is a slot of no words, at a place that fits.
func position(fits func(p *parser, at int) bool) *slot {
	return &slot{most: 1, optional: true, joins: true, class: noWord, read: func(p *parser, s span) []choice {
		if !fits(p, s.from) {
			return nil
		}
		return anyWords(p, s)
	}}
}

var matched = only(true, 0)

func anyWords(*parser, span) []choice { return matched }

// mayStartClause reports whether only a joint, a person or a word such as "verify" stands before a place.
func (p *parser) mayStartClause(at int) bool {
	lead := p.before(span{at, at})
	if at == 0 || lead.is(conjunction|separator) {
		return true
	}
	return lead.among("i we you he she they user admin please now also first next finally that sure if when until") || lead.verifies()
}

func (p *parser) mayEndClause(at int) bool {
	return at == len(p.tokens) || p.tokens[at].plain(conjunction|separator) && p.tokens[at].word != ":"
}

// clauseBefore is the words from the start of the clause up to a place.
func (p *parser) clauseBefore(at int) span {
	from := at
	for from > 0 && !p.tokens[from-1].among(", ; . then but") {
		from--
	}
	return span{from, at}
}
