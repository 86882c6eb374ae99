package english

import (
	"slices"
	"strings"

	"sayso/internal/step"
)

// Brackets may belong to a label: Price (low to high). Where the sentence cannot be read so, they hold either more
// of the sentence, or an aside that only helps a person to find what is named already.

// readAround reads a sentence without the marks of its last brackets, or else without all that they hold.
func (p *parser) readAround() []step.Reading {
	inside, found := p.lastBrackets()
	if !found {
		return nil
	}
	opening, closing := span{inside.from - 1, inside.from}, span{inside.to, inside.to + 1}
	if first := p.tokens[inside.from]; first.plain(preposition|adjacent|conjunction) || first.word == "if" {
		if readings, _ := p.without(opening, closing).understand(); readings != nil {
			return readings
		}
	}
	kind := p.asideKind(inside)
	if kind == noAside {
		return nil
	}
	readings, _ := p.without(span{opening.from, closing.to}).understand()
	if readings == nil || kind == remark && moodOf(readings[0][len(readings[0])-1].Options[0]) != acts {
		return nil // in a check, a remark may be part of what must hold
	}
	return readings
}

func (p *parser) lastBrackets() (inside span, found bool) {
	for at, t := range slices.Backward(p.tokens) {
		switch t.word {
		case ")":
			inside.to = at
		case "(":
			return span{at + 1, inside.to}, at > 1 && inside.to > at+1
		}
	}
	return inside, false
}

// without is a parser of the same sentence, less some of its words.
func (p *parser) without(gaps ...span) *parser {
	var kept []span
	from := 0
	for _, gap := range gaps {
		kept, from = append(kept, span{from, gap.from}), gap.to
	}
	return p.joined(append(kept, span{from, len(p.tokens)}))
}

type aside int

const (
	noAside aside = iota
	pointer       // says where an element is, how it is drawn or what it may hold
	remark        // another name for what a control does: (delete)
)

func (p *parser) asideKind(s span) aside {
	named := span{s.from - 2, s.from - 1}
	followsName := p.isQuotation(named) || p.noun(named) != nil || p.url(named) != nil || p.tokens[named.from].marked
	picks := slices.ContainsFunc(p.in(s), func(t token) bool { return slices.Contains(ordinalNames, t.word) || t.among("last row twice times") })
	isIcon := p.tokens[s.to-1].word == "icon"
	if p.phrase(s) == "without quotes" || p.phrase(s) == "without the quotes" {
		return pointer
	}
	if !followsName && !isIcon || picks || p.has(s, modal|negation|subordinator|command) {
		return noAside
	}
	first, last := p.tokens[s.from], p.tokens[s.to-1]
	switch {
	case first.among("currently now initially usually typically normally located"), last.among("etc ... icon"), p.as("zone", s.first()) != nil, p.as("glyph", s) != nil, p.drawsAndPlaces(s),
		p.before(span{s.from - 1, s.to}).word == "icon" && s.len() < 4 && !p.isLabel(s) && !p.has(s, grammatical): // how it is drawn
		return pointer
	case p.onlyComments(s), s.len() <= 2 && first.plain(verb|reason) && !first.qualifies() && !strings.HasSuffix(last.word, "s"):
		return remark
	}
	return noAside
}

// drawsAndPlaces is true of "(three lines, top right)".
func (p *parser) drawsAndPlaces(s span) bool {
	comma := s.from + slices.IndexFunc(p.in(s), func(t token) bool { return t.word == "," })
	return comma > s.from && comma < s.to-1 && p.asideKind(span{s.from, comma}) == pointer && p.as("zone", span{comma + 1, s.to}) != nil
}

// onlyComments is true of lower-case words that ask for nothing and name nothing: "(dark button on the right)", `(default "All")`.
func (p *parser) onlyComments(s span) bool {
	if p.tokens[s.from].among("default defaults") {
		return true
	}
	asksOrNames := func(t token) bool {
		return t.marked || t.is(verb|conjunction|degree|vague) || t.among("optional optionally") || strings.HasSuffix(t.word, "s")
	}
	return !slices.ContainsFunc(p.in(s), asksOrNames) && !p.tokens[s.from].is(preposition|adjacent)
}

// readWithoutPraise reads a check of some given words without its "correctly": those words say what is correct.
func (p *parser) readWithoutPraise() []step.Reading {
	at := slices.IndexFunc(p.tokens, func(t token) bool { return !t.marked && t.among("correctly properly clearly") })
	if at < 0 || !p.hasQuotation(p.all()) {
		return nil
	}
	readings, _ := p.without(span{at, at + 1}).understand()
	if readings == nil || slices.ContainsFunc(readings[0], func(c step.Clause) bool { return !checksWords(c.Options[0]) }) {
		return nil
	}
	return readings
}

func checksWords(command step.Command) bool {
	switch command.(type) {
	case step.See, step.Compare:
		return moodOf(command) == affirms
	}
	return false
}

// readWithoutReferent reads `Click "Edit" for the issue` without its end, which only points back at the story so far.
// The element must have a name, and the page must then have just one of that name.
func (p *parser) readWithoutReferent() []step.Reading {
	for at := len(p.tokens) - 3; at > 1; at-- {
		gap, found := p.referentAt(at)
		if !found {
			continue
		}
		readings, _ := p.without(gap).understand()
		if readings != nil && len(readings[0]) == 1 && needsNoReferent(readings[0][0].Options[0]) {
			return readings
		}
	}
	return nil
}

// referentAt finds "for the issue", "on this post" and "of the newly created user".
func (p *parser) referentAt(at int) (gap span, found bool) {
	if !p.tokens[at].plain(preposition) || !p.tokens[at].among("for of on in") || !p.tokens[at+1].among("the this") {
		return gap, false
	}
	gap = span{at, at + 2}
	for p.following(gap).among("new newly created added current") {
		gap.to++
	}
	thing := p.following(gap)
	gap.to++
	endsPhrase := gap.to == len(p.tokens) || p.following(gap).among("to with as")
	return gap, thing.plain(entity) && p.nouns[thing.word] == nil && !thing.among("email mail") && endsPhrase
}

func needsNoReferent(command step.Command) bool {
	switch c := command.(type) {
	case step.At:
		return !c.Not
	case step.Fill:
		return c.Target != nil && c.Target.Name != nil
	case step.Click, step.Hover:
		target := targetOf(c)
		return target.Name != nil && (target.Quoted || target.Noun != "")
	}
	return false
}
