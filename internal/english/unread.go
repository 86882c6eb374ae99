package english

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"
	"sync"

	"sayso/internal/step"
	"sayso/internal/words"
)

// explain says which words of a sentence with no reading were not understood, and what might be meant.
// A hint is the user's own sentence, reworded so that it reads, or there is none.
func (p *parser) explain() *step.Unread {
	s := p.unreadClause()
	for _, cause := range []func(span) *step.Unread{
		p.openQuotation, p.misspelling, p.twofoldState, p.bareValue, p.vagueWord, p.deniedKind, p.unreadTail, p.unknownVerb, p.unreadPredicate,
	} {
		if unread := cause(s); unread != nil {
			return unread
		}
	}
	return &step.Unread{Span: p.bytes(s), Message: fmt.Sprintf("cannot read %s as an action or a check", p.cite(s)), Hint: p.withQuotes(s)}
}

func (p *parser) cite(s span) string { return "“" + words.Clip(p.raw(p.bytes(s)), 60) + "”" }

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

// hint puts some words before a rewording, if there is one.
func hint(lead, sentence string) string {
	if sentence == "" {
		return ""
	}
	return lead + sentence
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

func (p *parser) vagueWord(s span) *step.Unread {
	for at := s.from; at < s.to; at++ {
		if t := p.tokens[at]; t.plain(vague|appearance) && !t.among("every each there visible available") {
			unread := &step.Unread{Span: t.bytes, Message: p.cite(span{at, at + 1}) + " is not exact enough to act on or check: give the words that the page shows, in quotes"}
			if at > 0 && strings.HasSuffix(t.word, "ly") {
				unread.Hint = hint("if it adds nothing, write: ", p.reworded(step.Span{Start: p.tokens[at-1].bytes.End, End: t.bytes.End}, ""))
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
		if shorter := p.reworded(step.Span{Start: p.tokens[to-1].bytes.End, End: p.bytes(rest).End}, ""); shorter != "" {
			return &step.Unread{Span: p.bytes(rest), Message: "cannot read " + p.cite(rest), Hint: cmp.Or(p.withQuotes(s), "if those words add nothing, write: "+shorter)}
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
			if sentence := p.reworded(p.bytes(quoted), `"`+p.written(quoted)+`"`); sentence != "" {
				return "if those are the page's words, write: " + sentence
			}
		}
	}
	return ""
}

// bareValue explains "Title: Dune", which may ask to type or to check.
func (p *parser) bareValue(s span) *step.Unread {
	at := s.from + slices.IndexFunc(p.in(s), func(t token) bool { return t.word == ":" })
	if at <= s.from || at > s.from+3 || at == s.to-1 || p.has(s, command) {
		return nil
	}
	name, value := p.raw(p.bytes(span{s.from, at})), p.raw(p.bytes(span{at + 1, s.to}))
	return &step.Unread{
		Span: p.bytes(s), Message: "this can mean two things: say whether to type the value or to check it",
		Hint: fmt.Sprintf("write: Set %s to %s, or: %[1]s should be %[2]s", name, value),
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

// vocabulary is the fixed words of the forms.
var vocabulary = sync.OnceValue(func() []string {
	// Short words come first, so that "click" wins a tie with "clicks".
	return slices.SortedFunc(maps.Keys(compiled().ids), func(a, b string) int {
		if len(a) != len(b) {
			return len(a) - len(b)
		}
		return strings.Compare(a, b)
	})
})

// misspelling finds one word whose correction makes the sentence readable.
func (p *parser) misspelling(s span) *step.Unread {
	const mostTries = 12
	for _, t := range p.in(s)[:min(s.len(), mostTries)] {
		isKnown := t.class != 0 || t.id != 0 || p.nouns[words.Singular(t.word)] != nil
		if len(t.word) < 3 || isKnown || strings.Contains(t.word, "'") || t.marked && t.bytes != p.tokens[s.from].bytes {
			continue
		}
		similar := slices.DeleteFunc(slices.Clone(vocabulary()), func(word string) bool {
			return word[0] != t.word[0] || len(word) > len(t.word)+1 || len(word) < len(t.word)-1
		})
		word := words.Nearest(t.word, similar)
		if word == "" {
			continue
		}
		if t.marked {
			word = strings.ToUpper(word[:1]) + word[1:]
		}
		if corrected := p.reworded(t.bytes, word); corrected != "" {
			return &step.Unread{Span: t.bytes, Message: fmt.Sprintf("unknown word “%s”: did you mean “%s”?", p.raw(t.bytes), word), Hint: "write: " + corrected}
		}
	}
	return nil
}
