package english

import (
	"slices"
	"strings"

	"sayso/internal/step"
)

// steps reads s as one or more clauses. Its only choice is all their meanings.
func (p *parser) steps(s span) []choice {
	all := meanings(p.as("clause", s))
	for at := s.from + 1; at < s.to-1; at++ {
		next := p.afterJoint(at, s.to)
		if next == at || p.goesOnWithSubject(span{s.from, at}, next) {
			continue
		}
		if rest := p.as("steps", span{next, s.to}); rest != nil {
			for _, first := range meanings(p.as("clause", span{s.from, at})) {
				for _, others := range rest[0].value.([]meaning) {
					all = append(all, slices.Concat(first, others.plus(unlikely)))
				}
			}
		}
		at = next - 1
	}
	if all = settle(all); len(all) == 0 {
		return nil
	}
	return only(all, all[0].cost())
}

// goesOnWithSubject is true of the second verb of "the links are enabled and navigate to Help", which is no command.
func (p *parser) goesOnWithSubject(first span, next int) bool {
	isStatement := !p.tokens[first.from].is(verb|pronoun) && p.says(first, "are")
	return isStatement && next == first.to+1 && p.tokens[first.to].word == "and" && p.tokens[next].among("navigate open go")
}

// afterJoint skips the words that join two clauses or two items, as in ", and then".
func (p *parser) afterJoint(at, end int) int {
	for at < end-1 {
		switch p.tokens[at].word {
		case ",", ";", ".", "and", "then", "but", "&":
			at++
		default:
			if p.dashesOn(at) {
				return at + 1
			}
			return at
		}
	}
	return at
}

// dashesOn reports whether a dash or an arrow leads to another clause.
func (p *parser) dashesOn(at int) bool {
	mark, next := p.tokens[at].word, p.tokens[at+1]
	return isDash(mark) && next.plain(article|pronoun|command) || isPathMark(mark) && mark != "/" && next.plain(command)
}

func meanings(choices []choice) []meaning {
	all := make([]meaning, len(choices))
	for i, c := range choices {
		all[i] = c.value.(meaning)
	}
	return all
}

// choices offers meanings to a slot. They carry their own costs. A negative cost only beats other meanings
// of the same words: it must not make one cut of the sentence outrank another.
func choices(all []meaning) []choice {
	all = settle(all)
	offered := make([]choice, len(all))
	for i, m := range all {
		offered[i].value = m.plus(max(0, -all[0].cost()))
	}
	return offered
}

func (p *parser) clause(s span) []choice {
	var all []meaning
	if !p.danglingGerund(s) {
		all = p.commands(p.actions, s)
	}
	if cost, possible := p.bareStatementCost(s); possible {
		for _, m := range meanings(p.as("statement", s)) {
			all = append(all, m.plus(cost))
		}
	}
	return choices(slices.Concat(all, p.compound(p.compounds, s), p.question(s)))
}

func (p *parser) statement(s span) []choice {
	return choices(slices.Concat(p.commands(p.statements, s), p.compound(p.pairs, s), p.sharedSubject(s)))
}

// compound reads s by forms that build whole clauses. A lone clause takes in all the form's words.
func (p *parser) compound(t *table[meaning], s span) (all []meaning) {
	for _, m := range t.read(p, s) {
		if len(m.value) == 1 {
			m.value = meaning{{s, m.value[0].options, m.value[0].within}}
		}
		all = append(all, m.value.plus(m.cost))
	}
	return all
}

func clausesWhere(keep func(meaning) bool) func(*parser, span) []choice {
	return func(p *parser, s span) []choice {
		return choices(slices.DeleteFunc(meanings(p.as("clause", s)), func(m meaning) bool { return !keep(m) }))
	}
}

// danglingGerund is true of a lone "Clicking Save", and false of "After clicking Save" and "Clicking Save shows".
func (p *parser) danglingGerund(s span) bool {
	first := p.tokens[s.from]
	led := s.from > 0 && p.tokens[s.from-1].among("after upon on by try and keep keeps")
	isSubject := s.to < len(p.tokens) && (p.tokens[s.to].is(modal) || p.tokens[s.to].among("shows displays reveals opens leads redirects navigates will"))
	isAction := first.is(command) || first.startsWith("reload refresh") && p.before(s).word == ","
	return isAction && strings.HasSuffix(first.word, "ing") && !led && !isSubject
}

// bareStatementCost weighs a statement that has no "verify" before it. One that starts with a verb
// may be about a label ("Close button is visible"), but is more often an action.
func (p *parser) bareStatementCost(s span) (cost int, possible bool) {
	first := p.tokens[s.from]
	if !first.is(verb) || s.len() < 2 || strings.HasSuffix(first.word, "ed") {
		return 0, true
	}
	second := p.tokens[s.from+1]
	if first.among("verify assert ensure expect") && !second.plain(copula|modal) && p.noun(span{s.from + 1, s.from + 2}) == nil {
		return 0, false
	}
	if second.is(auxiliary) && !second.among("all to no not both") {
		return 0, true
	}
	if second.quoted() || second.plain(determiner|pronoun) || (first.is(command) && second.is(preposition)) {
		return 0, strings.HasPrefix(first.word, "see") || strings.HasPrefix(first.word, "observe")
	}
	for at := s.from + 2; at < min(s.to, s.from+5); at++ {
		if _, isNoun := p.nouns[p.tokens[at-1].word]; isNoun && p.tokens[at].is(copula|modal) {
			return 0, true
		}
	}
	return doubtful, !first.is(command)
}

// be reads "is", "should not be", "is no longer" and the like as a polarity.
func (p *parser) be(s span) []choice {
	if !slices.ContainsFunc(p.in(s), func(t token) bool { return t.is(copula) }) || p.word(s, 0) == "be" || p.word(s, 0) == "been" {
		return nil
	}
	return p.polarity(s)
}

// does reads what stands before a verb: nothing, "should", "does not", "no longer".
func (p *parser) does(s span) []choice {
	if s.len() > 0 && s.to < len(p.tokens) && p.has(s, copula) && p.tokens[s.to].is(reported) {
		return nil
	}
	return p.polarity(s)
}

func (p *parser) polarity(s span) []choice {
	if !p.leadsToVerb(s) {
		return nil
	}
	var polarity step.Polarity
	for i, t := range p.in(s) {
		longer := t.word == "longer"
		switch {
		case longer != (i > 0 && p.word(s, i-1) == "no"), t.word == "no" && i == s.len()-1:
			return nil
		case t.is(negation) && polarity.Not, t.among("all both") && polarity.Not:
			return nil // "not all" and double negatives say less than they seem to
		case t.among("all both") && !p.has(span{0, s.from}, conjunction|separator):
			return nil // it counts what one check would not
		case p.capitalised(s.from+i) && !t.is(modal) && !p.titleCase():
			return nil // "Status is Not started"
		case t.is(negation):
			polarity.Not = true
		}
		polarity.Gone = polarity.Gone || longer
	}
	if polarity.Not && s.to < len(p.tokens) {
		rest := p.phrase(span{s.to, len(p.tokens)})
		polarity.Gone = polarity.Gone || slices.ContainsFunc([]string{" anymore", " any more", " any longer"}, func(ending string) bool {
			return strings.HasSuffix(rest, ending)
		})
	}
	return polarities[polarity]
}

var polarities = map[step.Polarity][]choice{
	{}:                      only(step.Polarity{}, 0),
	{Not: true}:             only(step.Polarity{Not: true}, 0),
	{Not: true, Gone: true}: only(step.Polarity{Not: true, Gone: true}, 0),
}

// leadsToVerb refuses words that only look like the start of a verb: a "to" that nothing expects,
// and nothing at all before a word that is as often a noun.
func (p *parser) leadsToVerb(s span) bool {
	if s.len() == 0 {
		if s.from > 0 && s.from < len(p.tokens) && p.tokens[s.from].is(predicate) && strings.HasSuffix(p.tokens[s.from].word, "ing") {
			return false // "the row containing Bob" states nothing
		}
		if s.from == 0 || s.from == len(p.tokens) || !p.tokens[s.from].is(nounLike) {
			return true
		}
		subject := p.tokens[s.from-1]
		return subject.quoted() || subject.is(pronoun) || strings.HasSuffix(subject.word, "s") && !subject.is(verb)
	}
	first := p.tokens[s.from]
	if first.word == "successfully" && s.len() > 1 {
		return false // "Saved successfully is shown"
	}
	if first.word == "to" || (first.word == "not" && p.word(s, 1) == "to") {
		return slices.ContainsFunc(p.tokens[:s.from], func(t token) bool {
			return strings.HasPrefix(t.word, "expect") || strings.HasPrefix(t.word, "wait") || t.word == "assert" || t.word == "verify"
		})
	}
	return true
}

// isActedOn reports whether the clause has a verb of an action before a place, and none of a check.
func (p *parser) isActedOn(at int) bool {
	lead := p.in(p.clauseBefore(at))
	acts := func(t token) bool {
		return t.is(command) && !t.startsWith("wait") || t.among("go goes open switch switches enable disable")
	}
	checks := func(t token) bool { return t.verifies() || t.plain(copula|modal) || t.startsWith("see") }
	return slices.ContainsFunc(lead, acts) && !slices.ContainsFunc(lead, checks)
}

// isClicking reports whether the clause that holds a place clicks something.
func (p *parser) isClicking(at int) bool {
	return slices.ContainsFunc(p.in(p.clauseBefore(at)), func(t token) bool { return t.startsWith("click tap press hover") })
}
