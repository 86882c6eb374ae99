package english

import (
	"slices"
	"strings"

	"sayso/internal/step"
	"sayso/internal/words"
)

// Apps have their own words for things, which are taken as nouns where the sentence shows them to be.

// unknownNoun reads the app's own words for things: "product", the "Buy milk" task, the file "a.txt".
func (p *parser) unknownNoun(s span, traits trait) []candidate {
	traits |= guessed
	last := p.tokens[s.to-1]
	switch {
	case s.len() == 1 && last.is(thing) && p.mayBeNoun(s, s.from):
		return kinds(&element{traits: traits}, p.coin(s, step.Item), 0)
	case s.len() == 1 && p.mayBeNoun(s, s.from),
		p.isKindInTwoWords(s):
		return kinds(&element{traits: traits}, p.coin(s, step.Item), lessLikely)
	case s.len() == 1:
		return nil
	}
	if sorted := p.sortNoun(s, traits); sorted != nil {
		return sorted
	}
	name, noun := p.aroundNoun(s, traits != guessed)
	if name.len() == 0 {
		name, noun = p.apposed(s)
	}
	if e, cost := p.namedElement(name, traits); e != nil && !p.matters(noun) {
		n := p.coin(noun, step.AnyRole, step.Item)
		n.plural = n.plural && !p.tokens[noun.to-1].marked // the "Failed" Jobs
		if noun.from < name.from && !e.Quoted && p.namesOne(noun, name) {
			cost -= unlikely + lessLikely // no label is written "user John Smith"
		}
		return kinds(e, n, cost+unlikely)
	}
	return nil
}

// sortNoun reads "the Sales module" and "the Basic plan", whose last word is seldom on the control. Only an action may leave it out.
func (p *parser) sortNoun(s span, traits trait) []candidate {
	name, last := s.without(1), p.tokens[s.to-1]
	isTesters := last.among("module action feature functionality submodule")
	isSort := isTesters || last.among("plan tier package setting settings view theme method") && !p.tokens[s.from].commands()
	if last.marked || !isSort || !p.isProperName(name) || p.hasQuotation(name) || !p.isActedOn(s.from) {
		return nil
	}
	e, cost := p.namedElement(name, traits)
	if e == nil {
		return nil
	}
	if cost += unlikely; isTesters {
		cost -= doubtful
	}
	return kinds(e, &noun{singular: last.word, roles: roles{step.AnyRole}}, cost)
}

// isKindInTwoWords is true of "event instances".
func (p *parser) isKindInTwoWords(s span) bool {
	last := p.tokens[s.to-1]
	isKind := p.mayBeNoun(s, s.to-1) && !last.is(depiction) && !last.names(abstraction)
	return s.len() == 2 && p.tokens[s.from].plain(thing) && isKind && p.coin(s).plural
}

// aroundNoun splits s into a name and an unknown noun, or gives no name. An unquoted name needs an article and a common noun.
func (p *parser) aroundNoun(s span, hasArticle bool) (name, noun span) {
	if p.tokens[s.to-1].quoted() && p.isKindBeforeName(s) {
		return s.last(), s.without(1) // order id "1045"
	}
	if _, isNumber := wholeNumber(strings.TrimPrefix(p.word(s, 1), "#")); isNumber && s.len() == 2 && p.tokens[s.from].plain(thing) {
		return s.last(), s.first() // order 1042
	}
	if tail := s.after(1); p.tokens[s.from].quoted() && p.isKindAfterName(tail, hasArticle) {
		return s.first(), tail // the "Export" entity permission
	}
	name, noun = s.without(1), s.last()
	if !p.mayBeNoun(s, noun.from) || s.len() == 2 && p.tokens[s.from].plain(thing) && !p.tokens[noun.from].is(thing) {
		name, noun = s.after(1), s.first()
	}
	isCommonNoun := p.tokens[noun.from].is(thing) || noun.from == s.from && p.phrase(noun) == "name" || p.isAppsOwnNoun(name, noun)
	endsSight := !hasArticle && noun.to == len(p.tokens) && p.before(s).startsWith("see")
	if endsSight && !p.tokens[noun.from].quoted() && !p.tokens[noun.from].names(entity|attribute|thing) {
		return span{}, noun // in `I see "Ada" elsewhere`, only an article would show a noun
	}
	if p.mayBeNoun(s, noun.from) && (p.isQuotation(name) || hasArticle && p.isLabel(name) && isCommonNoun) {
		return name, noun
	}
	word, kind := p.tokens[name.from], p.tokens[noun.from]
	isFree := word.class&^openClass == 0 || word.is(colour) && kind.word == "tag"
	lowerCase := name.len() == 1 && isFree && !isRelative(word.word) && !strings.HasSuffix(word.word, "ed")
	counted := s.from > 0 && p.number(span{s.from - 1, s.from}) != nil && noun.from == name.from+1
	if counted && p.isLabel(name) && kind.names(thing) && !kind.marked {
		return name, noun // "2 Pending orders"
	}
	if hasArticle && lowerCase && slices.Contains([]string{"folder", "directory", "tag", "channel", "branch", "repository", "repo", "collection", "database", "bucket", "namespace", "package", "dataset", "workspace", "schema", "queue"}, p.phrase(noun)) {
		return name, noun // apps keep the names of these in lower case
	}
	return span{}, noun
}

// isKindBeforeName reports whether the words before the quotation that ends s only say what it is.
func (p *parser) isKindBeforeName(s span) bool {
	kind := s.without(1)
	last := p.tokens[kind.to-1]
	switch {
	case kind.len() > 3, p.has(kind, grammatical), p.hasQuotation(kind), last.is(verb):
		return false
	case p.tokens[s.from].is(thing), kind.len() == 2 && p.before(s).word == "the" && last.plain(entity) && p.tokens[s.from].isFree():
		return true
	}
	return kind.len() > 1 && p.mayBeNoun(s, s.from) && (p.mayBeNoun(s, kind.to-1) || last.plain(attribute))
}

// isAppsOwnNoun is true of the last word of "Open the Vegetables forum". In a check or a place it would leave too little to seek.
func (p *parser) isAppsOwnNoun(name, noun span) bool {
	if name.from < 2 || noun.from < name.from || !p.isProperName(name) {
		return false
	}
	lead := span{name.from - 2, name.from - 1}
	if p.tokens[lead.from].among("on to") && lead.from > 0 {
		lead = span{lead.from - 1, lead.from}
	}
	isAdjective := p.tokens[name.from].qualifies() || p.tokens[name.from].is(verb|reason|appearance|shape) // "the Blue teapot"
	return p.tokens[lead.from].startsWith("open click go navigat") && !isAdjective && !p.tokens[noun.from].names(attribute|abstraction|titleNoun)
}

// isKindAfterName reports whether the words after a quoted name only say what it is. After "the", they may have capitals.
func (p *parser) isKindAfterName(s span, hasArticle bool) bool {
	for at := s.from; at < s.to; at++ {
		t := p.tokens[at]
		isProper := hasArticle && t.marked && startsWithLetter(t.word) && !t.is(grammatical|verb|notNoun) && p.noun(span{at, at + 1}) == nil
		if !isProper && !t.plain(attribute) && !p.mayBeNoun(s, at) {
			return false
		}
	}
	return s.len() > 0 && s.len() <= 2 && (s.len() == 2 || p.tokens[s.from].marked) && !p.tokens[s.to-1].is(abstraction)
}

func (p *parser) mayBeNoun(s span, at int) bool {
	t := p.tokens[at]
	counted := at > 0 && s.len() == 1 && p.number(span{at - 1, at}) != nil && startsWithLetter(t.word) && p.coin(s).plural // "3 Comments"
	beforeTie := s.len() == 1 && at > 0 && p.tokens[at-1].plain(article) && t.is(entity) && slices.Contains([]string{"with", "named", "called", "titled"}, p.word(span{at + 1, len(p.tokens)}, 0))
	if t.marked && !counted && !beforeTie && (!p.startsSentence(at) || !t.is(thing)) {
		return false
	}
	if isHyphenatedName(t.word) && !t.startsWith("sub-") {
		return false
	}
	inflected := strings.HasSuffix(t.word, "ed") || strings.HasSuffix(t.word, "ly") && !t.among("reply family supply assembly") || t.among("like playing running blinking loading")
	return !inflected && classes()[words.Singular(t.word)]&flaw == 0 && !t.is(grammatical|vague|appearance|bracket|notNoun) && (t.is(thing) || !t.is(verb|predicate))
}

// coin makes a noun of the words of s.
func (p *parser) coin(s span, roles ...step.Role) *noun {
	singular := words.Singular(p.phrase(s))
	return &noun{singular, roles, singular != p.phrase(s)}
}

// namesOne is true of "user John Smith", and false of "order ID" and "ticket 12", which may well be labels.
func (p *parser) namesOne(kind, name span) bool {
	t := p.tokens[kind.from]
	if !t.plain(thing) || t.is(verb) || !p.isProperName(name) {
		return false
	}
	return startsWithLetter(p.word(name, 0)) && !p.tokens[name.to-1].names(attribute|abstraction)
}

// apposed parts a kind of thing from its name where no article does: "user John Smith", "Off Topic channel".
func (p *parser) apposed(s span) (name, kind span) {
	if p.namesOne(s.first(), s.after(1)) {
		return s.after(1), s.first()
	}
	name, kind = s.without(1), s.last()
	isActedOn := p.before(s).is(command|preposition) || p.before(s).startsWith("open")
	isKind := p.tokens[kind.from].plain(thing) || name.len() > 1 && p.tokens[kind.from].isFree() && p.mayBeNoun(s, kind.from)
	if first := p.tokens[s.from]; !isActedOn || !p.isProperName(name) || !isKind || first.is(verb|reason|quality|appearance) {
		return span{}, kind
	}
	if name.len() == 1 && (p.tokens[s.from].is(entity) || !p.tokens[kind.from].among("folder directory channel category repo repository tag")) {
		return span{}, kind // "Sales report" is more likely one name
	}
	return name, kind
}

// matters reports whether a word of s says something that could be false of an element: its position, number, state or degree.
// Such a word is never dropped as only telling what sort of thing a name belongs to.
func (p *parser) matters(s span) bool {
	for at := s.from; at < s.to; at++ {
		t, word := p.tokens[at], span{at, at + 1}
		if t.is(degree|negation|appearance) || t.among("hidden invisible missing absent") || p.number(word) != nil || p.ordinal(word) != nil {
			return true
		}
		if p.as("state", word) != nil && !t.among("invalid required current on") {
			return true
		}
	}
	return false
}
