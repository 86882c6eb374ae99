package english

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"sayso/internal/step"
	"sayso/internal/words"
)

// explain says which words of a sentence with no reading were not understood, and what might be meant.
// A hint is the user's own sentence, reworded so that it reads, or there is none.
func (p *parser) explain() *step.Unread {
	s := p.unreadClause()
	for _, cause := range []func(span) *step.Unread{
		p.openQuotation, p.misspelling, p.twofoldState, p.pastValue, p.missingPassword, p.bareValue, p.vagueWord, p.deniedKind, p.unreadTail, p.unknownVerb, p.unreadPredicate,
	} {
		if unread := cause(s); unread != nil {
			return unread
		}
	}
	return &step.Unread{Span: p.bytes(s), Message: fmt.Sprintf("cannot read %s as an action or a check", p.cite(s)), Hint: p.withQuotes(s)}
}

func (p *parser) cite(s span) string { return "“" + words.Clip(p.raw(p.bytes(s)), 60) + "”" }

// isExact is true of a word that is often vague, where it is not: "the top bar", "just one", "as well".
func (p *parser) isExact(at int) bool {
	word := span{at, at + 1}
	startsNoun := at+2 <= len(p.tokens) && p.noun(span{at, at + 2}) != nil
	isZone := p.as("zone", word) != nil && (p.before(word).among("the ( top bottom") || p.following(word).among("left right"))
	counts := p.tokens[at].among("just only") && at+1 < len(p.tokens) && p.tokens[at+1].marked
	return startsNoun || isZone || counts || p.phrase(span{max(0, at-1), at + 1}) == "as well"
}

func (p *parser) openQuotation(s span) *step.Unread {
	for _, t := range p.in(s) {
		if text := p.raw(t.bytes); !t.quoted() && (strings.HasPrefix(text, `"`) || strings.HasPrefix(text, "“")) {
			closed := cmp.Or(p.reworded(t.bytes, text+`"`), p.reworded(p.bytes(s), p.raw(p.bytes(s))+`"`))
			return &step.Unread{Span: t.bytes, Message: "this quotation has no closing quote", Hint: hint("write: ", closed)}
		}
	}
	return nil
}

func (p *parser) twofoldState(s span) *step.Unread {
	last := p.tokens[s.to-1]
	position, isTwofold := map[string]string{"enabled": "on", "disabled": "off"}[last.word]
	if !isTwofold || !strings.Contains(p.phrase(s), "toggle") && !strings.Contains(p.phrase(s), "switch") {
		return nil
	}
	return &step.Unread{
		Span: last.bytes, Message: "of a switch this can mean two things: say on, off, clickable or greyed out",
		Hint: hint("if you mean its position, write: ", p.reworded(last.bytes, position)),
	}
}

// pastValue explains "The Total changes from 5 to 6", whose first value is gone by the time of the check.
func (p *parser) pastValue(s span) *step.Unread {
	from := s.from + slices.IndexFunc(p.in(s), func(t token) bool { return t.word == "from" })
	for to := from + 2; from > s.from && to < s.to-1; to++ {
		was := span{from, to}
		if p.tokens[to].word != "to" || !p.before(was).startsWith("chang updat go switch increas decreas drop ris fall") {
			continue
		}
		if sentence := p.rewordedWithout(was); sentence != "" {
			return &step.Unread{Span: p.bytes(was), Message: "cannot check what a value was: check it before the step that changes it", Hint: "then write: " + sentence}
		}
	}
	return nil
}

// missingPassword explains "Log in as admin".
func (p *parser) missingPassword(s span) *step.Unread {
	user := s.last()
	if s.len() < 3 || p.before(user).word != "as" || !slices.ContainsFunc(p.in(s), func(t token) bool { return t.startsWith("log sign") }) {
		return nil
	}
	sentence := p.reworded(p.bytes(user), p.raw(p.bytes(user))+" with password {{password}}")
	if sentence == "" {
		return nil
	}
	return &step.Unread{Span: p.bytes(s), Message: "this does not say how to log in: give the password too", Hint: "write: " + sentence}
}

func (p *parser) vagueWord(s span) *step.Unread {
	for at := s.from; at < s.to; at++ {
		if t := p.tokens[at]; (t.plain(vague|appearance) || at == 0 && t.is(colour)) && !t.among("every each there visible available") && !p.isExact(at) {
			unread := &step.Unread{Span: t.bytes, Message: p.cite(span{at, at + 1}) + " is not exact enough to act on or check: give the words that the page shows, in quotes"}
			if strings.HasSuffix(t.word, "ly") && at > 0 || t.is(appearance) && p.hasQuotation(s) {
				unread.Hint = hint("if it adds nothing, write: ", p.rewordedWithout(span{at, at + 1}))
			}
			return unread
		}
	}
	return nil
}

func (p *parser) deniedKind(s span) *step.Unread {
	if p.hasQuotation(s) || !p.deniesKind(s) {
		return nil
	}
	return &step.Unread{
		Span: p.bytes(s), Hint: p.withQuotes(s),
		Message: "a description is absent from any page, so this would prove nothing: give the words that the page would show, in quotes",
	}
}

// unreadTail finds the longest start of s that reads.
func (p *parser) unreadTail(s span) *step.Unread {
	for to := s.to - 1; to > s.from+1; to-- {
		rest := span{to, s.to}
		if !p.tokens[to].is(preposition|subordinator|conjunction|separator|bracket) || p.as("clause", span{s.from, to}) == nil {
			continue
		}
		if shorter := p.rewordedWithout(rest); shorter != "" {
			unread := &step.Unread{Span: p.bytes(rest), Message: "cannot read " + p.cite(rest), Hint: p.withQuotes(s)}
			if unread.Hint == "" && !p.namesSomething(rest) && p.namesSomething(span{s.from, to}) {
				unread.Hint = "if those words add nothing, write: " + shorter
			}
			return unread
		}
	}
	return nil
}

// unknownVerb is for a first word that starts no step, before words that plainly name an element.
func (p *parser) unknownVerb(s span) *step.Unread {
	if s.from > 0 || s.len() < 2 {
		return nil
	}
	first := p.tokens[s.from]
	n := p.noun(s.last())
	namesElement := p.isQuotation(s.after(1).first()) || n != nil && isControl(n.roles[0])
	if first.quoted() || first.is(grammatical|command|verb) || !namesElement || p.has(s, copula|modal) {
		return nil
	}
	for _, known := range []string{"Type", "Click"} {
		if known == "Type" && !p.has(s, preposition) {
			continue
		}
		if sentence := p.reworded(first.bytes, known); sentence != "" {
			lead := "if you mean to " + strings.ToLower(known) + ", write: "
			return &step.Unread{Span: first.bytes, Message: p.cite(s.first()) + " is not an action that can be done without a model", Hint: lead + sentence}
		}
	}
	return nil
}

// unreadPredicate is for a check whose subject reads.
func (p *parser) unreadPredicate(s span) *step.Unread {
	verb := s.from + slices.IndexFunc(p.in(s), func(t token) bool { return t.plain(copula) })
	said := span{verb + 1, s.to}
	if verb <= s.from || said.len() == 0 || p.reworded(p.bytes(said), "visible") == "" {
		return nil
	}
	unread := &step.Unread{Span: p.bytes(said), Message: fmt.Sprintf("cannot check %s: give a state, such as visible, enabled or checked, or a value in quotes", p.cite(said))}
	if said.len() <= 2 && !p.hasQuotation(said) && !p.has(said, grammatical) {
		unread.Hint = hint("if that is the value shown, write: ", p.reworded(p.bytes(said), `"`+p.written(said)+`"`))
	}
	return unread
}

// bareValue explains "Title: Dune", which may ask to type or to check.
func (p *parser) bareValue(s span) *step.Unread {
	at := s.from + slices.IndexFunc(p.in(s), func(t token) bool { return t.word == ":" })
	if at <= s.from || at > s.from+3 || at == s.to-1 || p.has(s, command) || p.tokens[s.from].is(colour) || p.tokens[s.from].among("test note scenario actual todo") {
		return nil
	}
	name, value := p.raw(p.bytes(span{s.from, at})), p.raw(p.bytes(span{at + 1, s.to}))
	typing, checking := p.reworded(p.bytes(s), "Set "+name+" to "+value), p.reworded(p.bytes(s), name+" should be "+value)
	if typing == "" || checking == "" {
		return nil
	}
	return &step.Unread{
		Span: p.bytes(s), Message: "this can mean two things: say whether to type the value or to check it",
		Hint: "write: " + typing + ", or: " + checking,
	}
}

// deniesKind reports whether s says that some kind of thing is not there.
func (p *parser) deniesKind(s span) bool {
	if !p.has(s, negation) && !p.tokens[s.to-1].among("hidden gone absent") {
		return false
	}
	for at := s.from; at < s.to-1; at++ {
		if p.namesKind(span{at, at + 2}) {
			return true
		}
	}
	return false
}

// unreadClause is the sentence without the clauses at each end that can be read.
func (p *parser) unreadClause() span {
	s := p.all()
	for at := s.to - 2; at > 0; at-- {
		if next := p.afterJoint(at, s.to); next > at && p.as("steps", span{0, at}) != nil {
			s.from = next
			break
		}
	}
	for at := s.from + 1; at < s.to-1; at++ {
		if next := p.afterJoint(at, s.to); next > at && p.as("steps", span{next, s.to}) != nil {
			s.to = at
		}
	}
	return s
}
