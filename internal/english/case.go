package english

import (
	"slices"
	"strings"
	"unicode"
)

// Capitals show where an unquoted label starts, unless the sentence gives them for another reason.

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
		t := &p.tokens[i]
		isGrammar := t.is(grammatical|predicate|judgement) || endsNoLabel(t.word) || t.among("field page link see")
		if titled && i > 0 && isGrammar {
			t.marked = false
		}
		// Neither shouting nor the capital that starts a sentence makes a label of grammar.
		opens := p.startsSentence(i) && t.is(grammatical|vague) && !p.isSubject(i)
		if !t.quoted() && (!lower || p.stressesNot(i) || opens) {
			t.marked = newWord(t.word, 0, len(t.word)).marked
		}
	}
}

// markSlugs takes "nightly-build" for a label, as a capital would show it to be. English compounds are left alone.
func (p *parser) markSlugs() {
	var likeEnglish []int
	found := false
	for i, t := range p.tokens {
		first, _, isCompound := strings.Cut(t.word, "-")
		start, end := token{word: first}, token{word: t.word[strings.LastIndexByte(t.word, '-')+1:]}
		if !isCompound || t.marked || t.id != 0 || t.class != 0 || p.noun(span{i, i + 1}) != nil || end.word == "" {
			continue
		}
		isEnglish := len(first) < 3 || p.nouns[end.word] != nil && !p.following(span{i, i + 1}).is(entity) || start.among("not non pre sub well auto multi self top bottom left right three two one follow") ||
			end.qualifies() || strings.HasSuffix(end.word, "ing") || end.among("in on off up ups out down only free friendly wide specific like")
		if p.tokens[i].marked = !isEnglish && !p.following(span{i, i + 1}).among("icon arrow menu"); p.tokens[i].marked {
			found = true
		} else if p.before(span{i, i + 1}).among("and or ,") || p.following(span{i, i + 1}).among("and or ,") {
			likeEnglish = append(likeEnglish, i)
		}
	}
	for _, i := range likeEnglish { // in a list with a name, "well-tuned" is one too
		p.tokens[i].marked = found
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
	if at+2 >= len(p.tokens) || !p.tokens[at].among("when where who until before after") {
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
