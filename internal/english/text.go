package english

import (
	"slices"
	"strings"
)

// Unquoted words as a text on the page, or as a value to type.

// textCost weighs s as text on a page. It may be a whole sentence, so long as it starts like one.
func (p *parser) textCost(s span) (cost int, possible bool) {
	if p.isQuotation(s) {
		return 0, true
	}
	first := p.tokens[s.from]
	if first.quoted() || p.tokens[s.to-1].quoted() || !p.standsAlone(s) || p.isRewritten(s) || p.endsClause(s) {
		return 0, false
	}
	if p.saysShown(s) || p.joinsElements(span{s.from, min(s.to, s.from+3)}) || p.describesCount(s) {
		return 0, false
	}
	isProse := p.caseless && !first.is(grammatical) && !p.has(s, vague|subordinator|appearance|copula) && !p.hasQuotation(s)
	if !p.isLabel(s) && !p.opensMessage(s) && !isProse {
		return p.nameCost(s)
	}
	for at := s.from + 1; at < s.to; at++ {
		t, previous := p.tokens[at], p.tokens[at-1]
		switch {
		case p.startsClause(at, s.to), t.plain(modal) && t.word != "must", t.quoted() && previous.plain(conjunction|separator|preposition|article):
			return 0, false
		case t.plain(vague|appearance) && previous.plain(determiner|preposition), t.plain(subordinator) && t.word == "if":
			return 0, false
		case !t.marked && t.among("where which any whose"), previous.plain(copula) && t.among("visible displayed shown"):
			return 0, false
		case t.quoted() && previous.word == ":", p.endsClause(span{s.from, at}):
			return 0, false
		case p.trails(at, s), t.word == "=" && p.has(span{s.from, at}, conjunction|separator), t.word == "within" && p.duration(span{at + 1, s.to}) != nil, t.word == "times" && at == s.to-1:
			cost += lastResort
		case at == s.from+1 && t.plain(preposition) && p.figure(s.first()) != nil && p.endsInPlace(span{at, s.to}):
			cost += margin // "0 in the footer"
		case t.plain(copula | separator):
			cost += doubtful
		case t.plain(article) && previous.plain(preposition):
			cost += unlikely
		}
	}
	return cost, true
}

// endsClause reports whether the words before a joint are a clause of their own, as in "We land on /cart and Total is shown".
func (p *parser) endsClause(s span) bool {
	joint := p.following(s)
	if p.before(s).plain(article) {
		s = s.after(-1)
	}
	if s.len() < 3 || joint.marked || !joint.among("and but ; ,") || !p.mayStartClause(s.from) {
		return false
	}
	return p.has(s, copula|modal|predicate|pronoun) && p.as("statement", s) != nil
}

func (p *parser) textValue(s span) []choice {
	if cost, possible := p.textCost(s); possible {
		return only(p.value(s), cost)
	}
	return nil
}

// typedCost weighs unquoted words as a value to type.
func (p *parser) typedCost(s span) (cost int, possible bool) {
	first, last := p.tokens[s.from], p.tokens[s.to-1]
	endsSentence := last.word == "." && s.len() > 3 && p.following(s).plain(preposition)
	isCutShort := first.is(separator) || last.is(separator) && !endsSentence || s.len() > 1 && last.plain(article|conjunction)
	if p.hasQuotation(s) || isCutShort || p.isRewritten(s) || strings.HasPrefix(p.raw(first.bytes), `"`) {
		return 0, false
	}
	endsVerb := first.word == "down" && p.word(s, 1) == "the" || first.word == "be" && !first.marked && p.before(s).word == "to"
	startsClause := first.plain(command) && p.before(s).is(conjunction|separator) && p.before(s).word != ":" && s.from > 2
	if endsVerb || startsClause || !p.isLabel(s) && p.describesValue(s) {
		return 0, false
	}
	located := false
	for at := s.from + 1; at < s.to; at++ {
		t := p.tokens[at]
		switch {
		case p.startsClause(at, s.to), t.plain(modal) && !p.isLabel(s), t.word == "e.g", located && strings.Contains(t.word, "->"):
			return 0, false
		case at == len(p.tokens)-1 && !t.marked && p.tokens[at-1].is(conjunction) && t.among("save saves submit submits confirm"):
			cost += lastResort
		case p.startsPair(at, s):
			cost += lastResort
		case p.trails(at, s), t.word == "into", located && t.is(conjunction|separator), t.word == "if", t.plain(preposition) && p.endsInPlace(span{at, s.to}):
			cost += lastResort
		case t.plain(preposition):
			cost, located = cost+lessLikely, located || t.among("in to with as for") && at > s.from
		}
	}
	return cost, true
}

// startsPair is true of the colon in "Ada, Email: ada@example.com", which gives the next field its value.
func (p *parser) startsPair(at int, value span) bool {
	mark := p.tokens[at].word
	isMark := mark == ":" || mark == "=" && at > value.from+2 || mark == "-" && p.isKnownField(span{at - 1, at})
	return isMark && p.has(span{value.from, at}, separator|conjunction)
}

// describesValue is true of "a long name", "valid data" and "group name", which say what to type without giving it.
func (p *parser) describesValue(s span) bool {
	first, last := p.tokens[s.from], p.tokens[s.to-1]
	if s.len() == 1 && first.among("wrong invalid incorrect bad") {
		return !p.following(s).among("in into") // "Enter wrong password" gives none
	}
	if s.len() == 1 {
		return first.is(placeholder|vague|preposition|article) && !first.is(article) || first.word == "the" || first.word == "it" || first.word == "nothing"
	}
	switch {
	case p.isStanding(s), first.among("test hello good well just"):
		return false
	case s.len() > 2 && p.word(s, 1) == "than":
		return true
	case first.among("my our no all every"):
		return last.plain(placeholder) || first.word == "all" && p.noun(s.last()) != nil
	case first.is(determiner|vague|preposition|conjunction) && first.word != "this", first.is(placeholder):
		return true
	}
	return last.plain(placeholder) && !last.among("comment message description title text content words")
}

// opensMessage is true of a sentence that starts with a page's own words: "Your cart is empty is shown".
func (p *parser) opensMessage(s span) bool {
	openers := []string{"Your", "No", "Please", "You", "We", "Nothing", "Something", "Invalid", "Incorrect"}
	return s.len() > 1 && p.startsSentence(s.from) && slices.Contains(openers, p.raw(p.tokens[s.from].bytes)) && !p.hasQuotation(s)
}

// prose reads lower-case words that are to be taken as they stand: "says looks good to me".
func (p *parser) prose(s span) []choice {
	if p.isLabel(s) || p.word(s, 0) == "up" || p.hasQuotation(s) || p.has(s, modal) || p.tokens[s.from].is(separator|conjunction|preposition|subordinator) || p.describesValue(s) {
		return nil
	}
	for at := s.from + 1; at < s.to; at++ {
		if t := p.tokens[at]; p.endsText(at, s) || t.plain(vague) && !t.among("good there") {
			return nil
		}
	}
	return only(p.value(s), 0)
}

// verbatim reads words that the sentence gives as the page's own, whatever grammar they hold.
func (p *parser) verbatim(s span) []choice {
	first := p.tokens[s.from]
	isGrammar := first.plain(separator|subordinator|conjunction|article) || first.word == "that"
	isVague := first.plain(vague) && !first.among("invalid incorrect wrong")
	if isGrammar || isVague || p.hasQuotation(s) || strings.Contains(p.written(s), `"`) {
		return nil
	}
	for at := s.from + 1; at < s.to; at++ {
		if t := p.tokens[at]; p.endsText(at, s) || t.plain(modal) && t.word != "must" || p.phrase(span{at - 1, at + 1}) == "but not" {
			return nil
		}
	}
	return only(p.value(s), 0)
}

// endsText reports whether another clause, or the place of a text, starts at this word.
func (p *parser) endsText(at int, s span) bool {
	return p.startsClause(at, s.to) || p.tokens[at].is(preposition) && p.endsInPlace(span{at, s.to})
}

// describesCount is true of "20 events in descending order" and "3 seconds for the page", and false of "3 items left".
func (p *parser) describesCount(s span) bool {
	if s.len() < 4 || p.number(s.first()) == nil || p.tokens[s.from+1].marked || p.has(s, copula) {
		return false
	}
	isDuration := p.duration(span{s.from, s.from + 2}) != nil
	return p.hasQuotation(s) || s.len() > 6 || p.has(s, article) && (isDuration || !p.namesPlace(s))
}
