package english

import (
	"slices"
	"strings"

	"sayso/internal/step"
)

// A hint is the user's own sentence, reworded so that it reads.

// reworded is the sentence with other words for some of its bytes, if that reads. If not, it is empty.
func (p *parser) reworded(bytes step.Span, text string) string {
	sentence := strings.TrimSpace(p.text[:bytes.Start] + text + p.text[bytes.End:])
	other := newParser(sentence)
	if other.given = other.given || p.given; other.tooLong || len(other.tokens) == 0 {
		return ""
	}
	if readings, _ := other.understand(); readings == nil {
		return ""
	}
	return sentence
}

// rewordedWithout is the sentence less some of its words, if that reads.
func (p *parser) rewordedWithout(s span) string {
	bytes := p.bytes(s)
	if s.from > 0 {
		bytes.Start = p.tokens[s.from-1].bytes.End
	}
	return p.reworded(bytes, "")
}

// hint puts some words before a rewording, if there is one.
func hint(lead, sentence string) string {
	if sentence == "" {
		return ""
	}
	return lead + sentence
}

// withQuotes offers s with quotes around the words where a name or a text would stand.
func (p *parser) withQuotes(s span) string {
	opens := slices.IndexFunc(p.in(s), func(t token) bool { return t.is(command) || t.startsWith("see") })
	if opens < 0 || p.hasQuotation(s) || opens+1 == s.len() || p.tokens[s.from+opens].startsWith("verif assert ensur expect observ wait") {
		return ""
	}
	name := s.after(opens + 1)
	if name.len() > 1 && p.word(name, 0) == "on" {
		name = name.after(1)
	}
	if p.tokens[name.from].plain(determiner) && p.word(name, 0) != "the" {
		return "" // "a product" is no label
	}
	name = p.withoutArticle(name)
	for to := name.from + 1; to <= name.to; to++ {
		if quoted := (span{name.from, to}); to == name.to || p.noun(span{to, to + 1}) != nil || p.tokens[to].among("in into") {
			if !p.isLabel(quoted) && p.has(quoted, grammatical) && (to == name.to || p.tokens[to-1].is(article|preposition)) {
				continue // "the last of the buttons" is no label
			}
			if sentence := p.reworded(p.bytes(quoted), `"`+p.written(quoted)+`"`); sentence != "" {
				return "if those are the page's words, write: " + sentence
			}
		}
	}
	return ""
}

// namesSomething reports whether s has a quotation, or a capital that is not the sentence's own.
func (p *parser) namesSomething(s span) bool {
	for at := s.from; at < s.to; at++ {
		if p.capitalised(at) || p.tokens[at].quoted() {
			return true
		}
	}
	return false
}
