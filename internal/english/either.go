package english

import (
	"regexp"
	"slices"
	"strings"

	"sayso/internal/step"
)

// "Or" may belong to a label. Between two names that stand apart it offers both, and one must be there.

// eitherElement reads "the search bar or the search icon" and `the "Next" or "Continue" button` as two ways to one end.
func (p *parser) eitherElement(s span, slot string) (found []choice) {
	at := s.from + slices.IndexFunc(p.in(s), func(t token) bool { return t.word == "or" && !t.marked })
	if at <= s.from || at == s.to-1 {
		return nil
	}
	left, right := span{s.from, at}, span{at + 1, s.to}
	for _, one := range p.as(slot, left) {
		for _, other := range p.as(slot, right) {
			first, second := one.value.(*element), other.value.(*element)
			areWords := p.withoutArticle(left).len() == 1 && second.Name != nil && !strings.Contains(second.Name.String(), " ")
			isApart := first.Noun != "" || first.Quoted && second.Quoted || areWords
			if first.Noun == "" && second.Noun != "" {
				first, isApart = first.as(second.Role, second.Noun), isApart || p.isProperName(p.withoutArticle(left))
			}
			isPlaced := second.In != nil || second.Near != nil || second.Zone != ""
			areLabels := areWords && second.bare() && p.isProperName(left) && p.isProperName(right)
			if isApart && !isPlaced && (areLabels || first.isNamedControl() && second.isNamedControl()) {
				return []choice{{first, one.cost + unlikely}, {second, max(one.cost, other.cost) + unlikely + lessLikely}}
			}
		}
	}
	return nil
}

func (e *element) isNamedControl() bool {
	return e.Quoted || e.Role == step.SearchBox || e.Name != nil && isControl(e.Role)
}

func (p *parser) offersTwo(s span) bool {
	return s.len() == 1 && strings.Contains(p.phrase(s), "/") || s.len() > 2 && p.tokens[s.to-2].word == "or"
}

// eitherNoun reads "button/icon" and "popup or dialog" as a noun with the roles of both.
func (p *parser) eitherNoun(phrase string) *noun {
	one, other, found := strings.Cut(phrase, "/")
	if !found {
		one, other, _ = strings.Cut(phrase, " or ")
	}
	first, second := p.nouns[one], p.nouns[other]
	switch {
	case first == nil || second == nil:
		return nil
	case first.roles[0] == second.roles[0]:
		return first
	case isControl(first.roles[0]) && isControl(second.roles[0]):
		return &noun{singular: "control", roles: roles{step.AnyRole}}
	case first.roles[0] == step.Message && second.roles[0] == step.Dialog, first.roles[0] == step.Dialog && second.roles[0] == step.Message:
		return &noun{singular: "alert", roles: roles{step.Message, step.Dialog}}
	case isContainer(first.roles[0]) && isContainer(second.roles[0]):
		return &noun{singular: first.singular, roles: roles{first.roles[0], second.roles[0]}}
	}
	return nil
}

// eitherSeen offers both sights, of which one must hold. The words must show that "or" is no part of one text.
func eitherSeen(a args) []step.Command {
	one, other := a.element("shown"), a.element("other")
	if one.Quoted && one.bare() && other.Quoted && other.Noun != "" && !other.is(guessed) {
		one = one.as(other.Role, other.Noun) // the "Saved" or "Updated" message
	}
	apart := func(e *element) bool { return e.Quoted || e.Noun != "" }
	said := a.span("shown").from > 0 && a.p.before(a.span("shown")).word == "either"
	alike := apart(one) && apart(other) && (!a.p.hasQuotation(a.whole) || one.Quoted == other.Quoted)
	sharesPlace := one.In == nil && other.In != nil || other.Near != nil || other.Zone != ""
	sharesNoun := one.Noun == "" && other.Noun != ""
	sharesName := one.picked() && !other.picked() && !a.p.tokens[a.span("other").from].is(article) && a.span("other").len() == 1
	if a.negated() || !said && !alike || sharesPlace || sharesNoun || sharesName {
		return nil
	}
	return append(sighting(one, a.polarity()), sighting(other, a.polarity())...)
}

// isEither reads "is Open or Pending" as a pattern, which also takes those very words.
func isEither(a args) []step.Command {
	source, first, second := arg[subject](a, "source"), a.span("wanted"), a.span("other")
	if source.Kind != step.Content && source.Kind != step.Title || isValue(a) == nil || a.p.isLabel(first) != a.p.isLabel(second) {
		return nil
	}
	var choices []string
	for _, value := range []step.Value{a.value("wanted"), a.value("other"), a.p.value(span{first.from, second.to})} {
		if len(value) != 1 || value[0].Kind != step.Literal {
			return nil
		}
		choices = append(choices, regexp.QuoteMeta(value.String()))
	}
	if a.p.hasQuotation(span{first.from, second.to}) {
		choices = choices[:2]
	} else if a.p.has(first, separator) {
		choices = append(choices, strings.Split(choices[0], ", ")...)
	}
	return comparison(source, step.Matches, step.Text("(?i)^("+strings.Join(choices, "|")+")$"), a.polarity())
}

// holdsEither offers both values, of which one must be there. Unquoted, they must be a word each.
func holdsEither(op step.Op) func(args) []step.Command {
	return func(a args) []step.Command {
		first, second := a.span("wanted"), a.span("other")
		isWord := func(s span) bool { return s.len() == 1 && a.p.isLabel(s) }
		if a.negated() || !isWord(first) || !isWord(second) {
			return nil
		}
		return append(compare(op)(a), comparison(arg[subject](a, "source"), op, a.value("other"), a.polarity())...)
	}
}

// eitherAction reads `Press Enter or click "Send"` as two ways to do one thing, of which the page takes one.
func eitherAction(a args) []meaning {
	one, other := arg[meaning](a, "action"), arg[meaning](a, "other")
	if len(one) > 1 || len(other) > 1 || !a.p.tokens[a.span("other").from].plain(command) {
		return nil
	}
	return []meaning{{newClause(a.whole, slices.Concat(one[0].commands(), other[0].commands())...)}}
}
