package english

import (
	"strings"

	"sayso/internal/step"
)

// A noun may come before its name: button "Save", row 3, a link to Help.

func (p *parser) nounThenName(s span, size int, traits trait) []candidate {
	n := p.noun(span{s.from, s.from + size})
	if n == nil || n.plural {
		return nil
	}
	name, isDestination := p.introduced(n, s.after(size))
	if name.len() == 0 || p.capitalised(s.from) && !p.isQuotation(name) {
		return nil
	}
	isNumbered := name.len() == 2 && p.tokens[name.from].among("number no. nr. #")
	if isNumbered {
		name = name.after(1)
	}
	var found []candidate
	if position, isNumber := wholeNumber(strings.TrimPrefix(p.phrase(name), "#")); isNumber && position > 0 && position < 1000 {
		found = kinds(&element{step.Target{Ordinal: position}, traits}, n, 0)
		if isNumbered || n.isA(step.Row, step.Column, step.Item, step.Cell) {
			return found
		}
	}
	e, cost := p.namedElement(name, traits)
	if position, isNumber := wholeNumber(p.unquoted(name)); e != nil && e.Quoted && isNumber && 0 < position && position < 100 && n.isA(step.Row, step.Column) {
		return append(kinds(&element{step.Target{Ordinal: position}, traits}, n, 0), kinds(e, n, doubtful)...) // row "2"
	}
	if e == nil || e.is(spansPlace) || n.isA(step.Row) && p.word(name, 1) == "column" {
		return found
	}
	if p.tokens[name.from].marked || isDestination || p.isPlainNameAfter(s.first(), name) {
		return kinds(e, n, cost+lessLikely) // "button 3" is more safely the one that says 3
	}
	return found
}

// isPlainNameAfter is true of the end of "Click button update", and of any such words from a writer who uses no capitals.
func (p *parser) isPlainNameAfter(kind, name span) bool {
	noun, lead := p.tokens[kind.from], p.before(kind)
	isClicked := (lead.startsWith("click press tap") || lead.word == "on") && !noun.among("heading text")
	if !noun.among("heading text button btn link field checkbox tab") || !p.caseless && !isClicked {
		return false
	}
	isPhrase := strings.HasSuffix(p.word(name, 0), "ing") || p.has(name, grammatical|placeholder|depiction) && p.number(name) == nil
	return !isPhrase && p.noun(name.last()) == nil
}

// introduced skips a word that only ties a name to its noun: message: "Hi", link to Help.
func (p *parser) introduced(n *noun, s span) (name span, isDestination bool) {
	switch word, rest := p.word(s, 0), s.after(1); {
	case word == ":", (word == "as" || word == "of") && isWording(n.roles[0]) && p.isQuotation(rest):
		return rest, false
	case word == "to" && n.isA(step.Link) && rest.len() > 0:
		if destination, found := p.destination(rest); found {
			return destination, true
		}
	}
	return s, false
}

// destination is the name of the link in "a link to Help", "a link to past events" and "a link to the about page".
func (p *parser) destination(s span) (name span, found bool) {
	switch {
	case p.url(s) != nil:
		return s, false
	case p.hasQuotation(s):
		return s, s.len() == 1
	case p.isLabel(s):
		return s, true
	case p.word(s, 0) != "the":
		isPhrase := p.has(s, grammatical|verb|reason|vague) || p.noun(s.last()) != nil || p.word(s, 1) == "page"
		return s, s.len() == 1 && p.tokens[s.from].isFree() || s.len() == 2 && !isPhrase
	}
	if name = s.after(1); name.len() > 1 && p.word(name.last(), 0) == "page" {
		return name.without(1), name.len() < 4
	}
	isWord := name.len() == 1 && p.tokens[name.from].isFree() && !p.tokens[name.from].is(entity)
	return name, isWord || name.len() > 0 && p.isLabel(name)
}
