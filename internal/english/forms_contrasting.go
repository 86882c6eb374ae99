package english

import (
	"slices"

	"sayso/internal/step"
)

func contrast(a args) []meaning {
	first := newClause(span{a.span("shown").from, a.span("be").to + 1}, seen(a)...)
	second := newClause(span{a.span("other").from, a.span("not").to}, sighting(a.element("other"), arg[step.Polarity](a, "not"))...)
	return pair(first, second)
}

// butNot reads "Kettle and Mug are listed, but not Toaster". What is denied is sought in the same place.
func butNot(a args) []meaning {
	seen, e := arg[meaning](a, "statement"), a.element("shown")
	last, isText := seen[len(seen)-1].options[0].value.(step.See)
	if !isText || last.Not || last.Times != nil || e.In != nil {
		return nil
	}
	denial := newClause(a.span("shown"), sighting(e.with(func(e *element) { e.In = last.In }), step.Polarity{Not: true})...)
	if denial.options == nil {
		return nil
	}
	return []meaning{append(slices.Clone(seen), denial)}
}

// butNotWord takes any one word for a text, where it is set against a text.
func butNotWord(a args) []meaning {
	first, other := arg[meaning](a, "statement"), a.span("other")
	seen, isText := first[len(first)-1].options[0].value.(step.See)
	if !isText || seen.Not || other.len() > 1 || a.p.tokens[other.from].plain(grammatical|vague|predicate|judgement) || a.p.noun(other) != nil || a.p.isLabel(other) {
		return nil
	}
	return []meaning{append(slices.Clone(first), newClause(other, step.See{Polarity: step.Polarity{Not: true}, Text: a.p.value(other), In: seen.In}))}
}

func replaced(a args) []meaning {
	before, after := a.element("shown"), a.element("other")
	areTexts := before.Quoted && before.bare() && after.Quoted
	if a.negated() || !isControl(before.Role) && !areTexts || before.Name == nil || after.Name == nil || after.Role != before.Role {
		return nil
	}
	return pair(newClause(a.span("shown"), sighting(before, vanished(a.polarity()))...), newClause(a.span("other"), sighting(after, a.polarity())...))
}
