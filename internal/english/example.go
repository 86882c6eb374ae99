package english

import (
	"slices"

	"sayso/internal/step"
)

// readExample takes the one example that a sentence gives as its value: Enter a name (e.g., "Ada") in Name.
func (p *parser) readExample() []step.Reading {
	gap, value, found := p.example()
	if !found {
		return nil
	}
	described := span{gap.from, gap.from}
	for described.from > 0 && !p.before(described).takesValue() {
		described.from--
	}
	if described.from == 0 || described.len() == 0 {
		return nil
	}
	if p.tokens[described.from].word == "for" {
		described.from++
	}
	if at := slices.IndexFunc(p.in(described), func(t token) bool { return !t.marked && t.among("in into from as") }); at >= 0 {
		described.to = described.from + at
	}
	orders := [][]span{{{0, described.from}, value, {described.to, gap.from}, {gap.to, len(p.tokens)}}}
	if list := (span{described.to, described.to + 2}); p.hasQuotation(described) { // Select a "Size" from the dropdown
		if !p.isQuotation(described.last()) || list.to >= gap.from || p.phrase(list) != "from the" {
			return nil
		}
		orders = [][]span{{{0, described.from}, value, list, described.last(), {list.to, gap.from}, {gap.to, len(p.tokens)}}}
	}
	if p.before(described).startsWith("type enter input") && described.to == gap.from { // the description may name the field
		named := span{0, gap.from}
		if p.tokens[named.to-1].among("format value") && described.len() > 1 { // "an invalid email format"
			named.to--
		}
		orders = slices.Insert(orders, 0, []span{named, value, {gap.to, len(p.tokens)}})
	}
	for i, pieces := range orders {
		other := p.joined(pieces)
		other.quoteAt(p.bytes(value))
		readings, _ := other.understand()
		if readings != nil && (i < len(orders)-1 || !typesAnywhere(readings[0])) && moodOf(readings[0][0].Options[0]) == acts {
			return readings
		}
	}
	return nil
}

func (t token) takesValue() bool {
	return t.word == "with" || t.startsWith("type enter select choos pick input search")
}

func typesAnywhere(reading step.Reading) bool {
	return slices.ContainsFunc(reading, func(c step.Clause) bool {
		fill, fills := c.Options[0].(step.Fill)
		return fills && fill.Target == nil
	})
}

// example finds `(e.g., "Ada")`, `such as "Ada"` and the like, and the one value in it.
func (p *parser) example() (gap, value span, found bool) {
	for at := 2; at < len(p.tokens)-1; at++ {
		lead := span{at, at + 1}
		if phrase := p.phrase(span{at, at + 2}); phrase == "for example" || phrase == "such as" || phrase == "for instance" {
			lead.to++
		} else if !p.tokens[at].among("e.g e.g. eg ex like") {
			continue
		}
		for p.following(lead).is(separator) {
			lead.to++
		}
		gap, value = span{at, lead.to + 1}, span{lead.to, lead.to + 1}
		switch opener, closer := p.before(gap).word, p.following(gap); {
		case lead.to >= len(p.tokens) || !p.tokens[lead.to].marked:
			return gap, value, false
		case opener == "(":
			return span{gap.from - 1, gap.to + 1}, value, closer.word == ")"
		case opener == ",":
			gap.from--
		}
		return gap, value, p.isQuotation(value) && (gap.to == len(p.tokens) || p.following(gap).is(preposition))
	}
	return gap, value, false
}

// quoteAt makes a quotation of the token at these bytes.
func (p *parser) quoteAt(bytes step.Span) {
	at := slices.IndexFunc(p.tokens, func(t token) bool { return t.bytes == bytes })
	p.tokens[at].word, p.tokens[at].class = quotation, quote
	p.index()
}
