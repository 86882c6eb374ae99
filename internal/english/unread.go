package english

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"sync"

	"sayso/internal/step"
	"sayso/internal/words"
)

// explain says which words of a sentence with no reading were not understood, and what might be meant.
func (p *parser) explain() *step.Unread {
	s := p.unreadClause()
	for _, t := range p.in(s) {
		if text := p.raw(t.bytes); !t.quoted() && (strings.HasPrefix(text, `"`) || strings.HasPrefix(text, "“")) {
			return &step.Unread{Span: t.bytes, Message: "this quotation has no closing quote", Hint: p.nearestExample(s)}
		}
	}
	if unread := p.misspelling(s); unread != nil {
		return unread
	}
	if last := p.tokens[s.to-1]; (last.word == "enabled" || last.word == "disabled") && (strings.Contains(p.phrase(s), "toggle") || strings.Contains(p.phrase(s), "switch")) {
		return &step.Unread{Span: last.bytes, Message: "of a switch this can mean two things: say on, off, clickable or greyed out", Hint: "for example: The Dark mode switch is on"}
	}
	if unread := p.bareValue(s); unread != nil {
		return unread
	}
	unread := &step.Unread{Span: p.bytes(s), Hint: p.nearestExample(s)}
	quote := func(s span) string { return "“" + words.Clip(p.raw(p.bytes(s)), 60) + "”" }
	if at := slices.IndexFunc(p.in(s), func(t token) bool { return t.plain(vague|appearance) && t.word != "every" && t.word != "each" }); at >= 0 {
		word := span{s.from + at, s.from + at + 1}
		unread.Span = p.bytes(word)
		unread.Message = fmt.Sprintf("%s is not exact enough to act on or check: give the words that the page shows, in quotes", quote(word))
		return unread
	}
	if !p.hasQuotation(s) && p.deniesKind(s) {
		unread.Message = "a description is absent from any page, so this would prove nothing: give the words that the page would show, in quotes"
		unread.Hint = `for example: I should not see "Draft budget"`
		return unread
	}
	for to := s.to - 1; to > s.from+1; to-- {
		if rest := (span{to, s.to}); p.tokens[to].is(preposition|subordinator|conjunction|separator|bracket) && p.as("clause", span{s.from, to}) != nil {
			unread.Span, unread.Message = p.bytes(rest), "cannot read "+quote(rest)
			return unread
		}
	}
	unread.Message = fmt.Sprintf("cannot read %s as an action or a check", quote(s))
	return unread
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
		if len(t.word) < 3 || isKnown || t.marked && t.bytes != p.tokens[s.from].bytes {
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
		corrected := newParser(p.text[:t.bytes.Start] + word + p.text[t.bytes.End:])
		if corrected.as("steps", corrected.all()) != nil {
			return &step.Unread{Span: t.bytes, Message: fmt.Sprintf("unknown word “%s”: did you mean “%s”?", p.raw(t.bytes), word), Hint: "write: " + corrected.text}
		}
	}
	return nil
}

type example struct {
	text  string
	words []string
}

var allExamples = sync.OnceValue(func() (all []example) {
	for _, f := range Forms() {
		if f.Topic == "API" {
			continue // the API reader has its own hints
		}
		for _, text := range f.Examples {
			all = append(all, example{text, words.Split(text)})
		}
	}
	return all
})

// nearestExample is the example that shares most with s, its verb above all.
func (p *parser) nearestExample(s span) string {
	const fewest = 2 // more than one stray word must be shared
	nearest, most := `Click the "Save" button, or: Verify that "Saved" is shown`, fewest
	if p.has(s, copula|modal) || strings.Contains(macros["verify"], p.word(s, 0)+"~") {
		nearest = `Verify that "Saved" is shown`
	}
	for _, e := range allExamples() {
		score := 0
		for i, t := range p.in(s) {
			switch {
			case t.is(grammatical) || !slices.Contains(e.words, t.word):
			case i == 0 && e.words[0] == t.word:
				score += 3
			case !t.marked:
				score += 2
			}
		}
		if score > most {
			nearest, most = e.text, score
		}
	}
	return "for example: " + nearest
}
