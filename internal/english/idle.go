package english

import (
	"slices"

	"sayso/internal/step"
)

// withoutIdleEnd drops last words that add nothing, as only what the page shows is ever found:
// "the dialog that opens", "the total shown", "the heading on the page", "the footer of the site".
func (p *parser) withoutIdleEnd(s span) span {
	for size := 2; size < min(s.len(), 4); size++ {
		if p.saysItAppears(span{s.to - size, s.to}) && p.noun(s.without(size).last()) != nil {
			return s.without(size)
		}
	}
	if s.len() > 3 && p.saysOfPage(s) {
		return s.without(3)
	}
	if s.len() > 2 && p.word(s, 0) == "the" && p.endsInShown(s) {
		return s.without(1)
	}
	return p.beforeLocator(s)
}

// beforeLocator drops the end of "the Save button located", which only leads to its place, and of "the first link you see".
func (p *parser) beforeLocator(s span) span {
	leadsToPlace := p.following(s).plain(preposition | adjacent)
	for size := 1; size < min(s.len(), 4); size++ {
		end, named := span{s.to - size, s.to}, s.without(size)
		if p.tokens[end.from].marked || p.noun(named.last()) == nil && !p.isQuotation(named.last()) {
			continue
		}
		for _, idle := range p.as("locator", end) {
			if needsPlace := idle.value.(bool); leadsToPlace || !needsPlace {
				return named
			}
		}
	}
	return s
}

// locatorWords tell whether a place must follow them.
var locatorWords = synonyms[bool]{
	{true, "located, situated, positioned, placed, found, present, available, which is, that is, which is located, that is located, which is present, that is present, displayed, shown, appearing, that appears, which appears, that is displayed, that is shown, which is displayed, which is shown, given"},
	{false, "you see, you can see, that you see, provided"},
}

func (p *parser) saysOfPage(s span) bool {
	switch tie := p.phrase(span{s.to - 3, s.to - 1}); {
	case tie == "on the":
		return p.word(s.last(), 0) == "page" && p.following(s).is(copula|modal|predicate)
	case tie != "of the" || !p.tokens[s.to-1].among("page site website app application screen"):
		return false
	}
	n := p.noun(s.without(3).last())
	return n != nil && (isLandmark(n.roles[0]) || n.isA(step.Heading, step.Menu))
}

// endsInShown is true of the subject of "the total shown is 5", and false of "the total is shown".
func (p *parser) endsInShown(s span) bool {
	last, before, next := p.tokens[s.to-1], p.tokens[s.to-2], p.following(s)
	if last.marked || !last.among("shown displayed visible listed") || before.is(auxiliary) {
		return false
	}
	isClicked := p.before(s).startsWith("click") || p.before(s).word == "on"
	return isClicked || next.is(copula|modal) || next.word == "for" && before.is(attribute)
}

// saysItAppears is true of the end of "the dialog that opens", which adds nothing: only what is on show is found.
func (p *parser) saysItAppears(s span) bool {
	first := p.word(s, 0)
	return (first == "that" || first == "which") &&
		slices.Contains([]string{"appears", "appeared", "opens", "opened", "pops up", "shows up", "slides out", "slides in", "drops down", "follows", "comes up", "is shown", "is displayed"}, p.phrase(s.after(1)))
}

// afterIdleAdjective skips a word that no page can show. Only what is on show is ever found, and a name tells which is the new one.
func (p *parser) afterIdleAdjective(s span, traits trait) span {
	first := p.tokens[s.from]
	switch {
	case first.marked || s.len() < 2:
	case first.among("displayed shown visible") && traits == definite:
		return s.after(1)
	case first.word == "only" && traits == definite && p.noun(s.after(1)) != nil && !p.before(s.after(-1)).is(copula):
		return s.after(1) // there must be just one in any case
	case first.word == "currently" && p.as("state", s.after(1).first()) != nil:
		return s.after(1)
	case first.word == "new" && traits == indefinite && (p.isToldApart(s.after(1)) || p.hasQuotation(s) && p.noun(s.after(1).first()).isA(step.Row, step.Item)):
		return s.after(1)
	case first.word == "newly" && p.tokens[s.from+1].among("created added") && p.hasQuotation(s):
		return s.after(2)
	}
	return s
}

// isToldApart is true of a noun whose name or content follows: "row for Ada", "tab named Drafts".
func (p *parser) isToldApart(s span) bool {
	return p.phrase(s) == "row" || p.noun(s) != nil && p.following(s).among("named called titled labelled labeled")
}
