package english

import (
	"slices"
	"strings"

	"sayso/internal/step"
	"sayso/internal/words"
)

// Lower-case words after "is" or "shows" may be a value, or only say how something is.

// describesContent is true of "the summary shows order details" and "the tab shows unread dot", which give no text.
func (a args) describesContent(e *element, op step.Op) bool {
	p, wanted := a.p, a.span("wanted")
	if a.negated() && p.namesKind(wanted) {
		return true
	}
	if p.isLabel(wanted) || p.describedValue(wanted) != nil || isField(e.Role) {
		return false
	}
	if a.negated() && e.Role != step.Cell && words.Singular(p.phrase(wanted)) != p.phrase(wanted) {
		return true
	}
	vagueSubject := op != step.Equals && e.Noun == "" && (e.is(plainName) || p.startsSentence(a.span("source").from))
	isColour := wanted.len() == 1 && p.has(wanted, colour) && op == step.Contains
	return p.has(wanted, appearance|depiction) && !isColour || wanted.len() > 1 && (!p.caseless || vagueSubject)
}

// isValue reads "X is Y". A lower-case Y is a value unless it says how X is: "the order is processed" is a claim.
func isValue(a args) []step.Command {
	p, source, wanted := a.p, arg[subject](a, "source"), a.span("wanted")
	label := p.isLabel(wanted) && (!p.titleCase() || !p.describesState(wanted))
	switch {
	case source.of != nil && source.of.is(indefinite), a.overrunsAddress():
		return nil
	case source.of != nil && source.of.isA(step.Form) && source.Kind == step.Content:
		return nil // a form holds many values
	case label && source.isOneRow() && !a.negated() && !p.isQuotation(wanted):
		return comparison(source, step.Contains, a.value("wanted"), a.polarity()) // "the first row is Ada", and a row holds more than its name
	case !startsWithLetter(p.word(wanted, 0)) && !p.isLabel(wanted.last()) && p.describesState(wanted.last()):
		return nil // "100px tall"
	case label || p.describedValue(wanted) != nil || p.number(wanted) != nil:
	case p.has(wanted, opinion|shape), source.isDrawn() && p.has(wanted, appearance):
		return nil
	case a.givesOneWord(source.of):
	case a.negated() && (strings.HasSuffix(p.phrase(wanted), "ed") || p.namesKind(wanted)) && !source.isStatus():
		return nil // "is not garbled" would hold of any value
	case p.isStanding(wanted), source.isStatus() && wanted.len() == 1 && !p.tokens[wanted.from].is(aboutValue|predicate|reported):
	case wanted.len() == 1 && p.tokens[wanted.from].qualifies() && strings.HasSuffix(p.phrase(wanted), "ed") && source.of != nil && source.of.is(nounAsName):
		return nil // "the message is delivered"
	case !a.negated() && p.isPlainValue(source, wanted):
	case p.describesState(wanted), !p.holdsValue(source, a.span("source")):
		return nil
	case wanted.len() > 1 && strings.HasSuffix(p.word(wanted, 0), "ed"), p.has(wanted, grammatical|appearance) && source.Kind != step.Style && !p.caseless:
		return nil // "extended by an hour"
	}
	return comparison(source, step.Equals, a.value("wanted"), a.polarity())
}

func (p *parser) holdsValue(source subject, s span) bool {
	e := source.of
	if e == nil || source.Kind != step.Content {
		return true
	}
	return e.isA(step.Field, step.SearchBox, step.Dropdown, step.Cell, step.Heading) || e.Ordinal != 0 && p.caseless ||
		source.isStatus() || e.bare() && !e.Quoted && p.isKnownField(p.withoutArticle(s))
}

// isPlainValue reports whether lower-case words can be the value of something that has a name: "Colour is red".
func (p *parser) isPlainValue(source subject, s span) bool {
	e := source.of
	if e == nil || source.Kind != step.Content {
		return false
	}
	isJudgement := p.describesState(s) && p.phrase(s) != "high" || p.has(s, opinion|shape) || p.has(s, grammatical|reported)
	if isJudgement || e.refersBack() || e.depicted() && strings.Contains(e.Name.String(), " ") {
		return false
	}
	if e.Noun != "" {
		holdsWords := isField(e.Role) || e.Role == step.AnyRole && !e.is(guessed)
		return e.isA(step.Cell, step.Dropdown) || holdsWords && !p.has(s, appearance)
	}
	if slices.ContainsFunc(words.Split(e.Name.String()), func(word string) bool { return classes()[word]&predicate != 0 && strings.HasSuffix(word, "s") }) {
		return false // "the form shows Email is taken"
	}
	participle := strings.HasSuffix(p.word(s, 0), "ed") && len(p.word(s, 0)) > 3 || strings.HasSuffix(p.word(s, 0), "ing") || isAbility(p.word(s, 0))
	isShort := e.Name != nil && strings.Count(e.Name.String(), " ") < 4
	isLook := isShort && p.nouns[e.lastWord()] != nil && p.has(s, appearance)
	return isShort && !isLook && (!participle || source.isStatus())
}

// isDrawn is true of "the status indicator", whose colour is no text.
func (s subject) isDrawn() bool {
	return s.of != nil && classes()[s.of.lastWord()]&depiction != 0 && !strings.HasPrefix(s.of.lastWord(), "colo") && s.of.lastWord() != "theme"
}

func (s subject) isStatus() bool {
	if s.of == nil {
		return false
	}
	name := strings.ToLower(slices.Concat(s.of.Name, s.of.Column).String())
	return strings.HasSuffix(name, "status") || slices.Contains([]string{"state", "stage", "resolution", "priority", "severity", "visibility", "result"}, name) && !s.of.is(plainName) || name == "state" || name == "stage"
}

// saysProse takes the words as they stand. That can only fail if they were a description, so long as nothing is denied.
func saysProse(a args) []step.Command {
	source, wanted := arg[subject](a, "source"), a.span("wanted")
	verb := a.p.tokens[wanted.from-1]
	quotes := !verb.is(predicate) || strings.HasPrefix(verb.word, "sa") || strings.HasPrefix(verb.word, "read")
	last := a.p.tokens[wanted.to-1]
	endsInKind := last.is(depiction|placeholder) || last.names(abstraction) && wanted.len() > 1 || a.p.noun(wanted.last()) != nil
	describes := endsInKind || a.p.namesKind(wanted) || a.p.has(wanted, appearance) || a.p.number(wanted.first()) != nil
	if a.negated() || source.Kind != step.Content || !quotes && (source.of.refersBack() || describes) {
		return nil
	}
	if strings.HasPrefix(verb.word, "read") {
		return comparison(source, step.Equals, a.value("wanted"), a.polarity())
	}
	return comparison(source, step.Contains, a.value("wanted"), a.polarity())
}

// describesState reports whether s holds a word that says how something is, and so is no value.
func (p *parser) describesState(s span) bool {
	for i, t := range p.in(s) {
		if t.is(judgement) || strings.HasSuffix(t.word, "ly") || isAbility(t.word) && !t.marked || p.as("state", span{s.from + i, s.from + i + 1}) != nil {
			return true
		}
	}
	return false
}

// givesOneWord is true of "Colour should be red", where a label or an item is expected to hold one plain word.
func (a args) givesOneWord(e *element) bool {
	wanted := a.span("wanted")
	participle := strings.HasSuffix(a.p.phrase(wanted), "ed") && !a.p.has(wanted, appearance)
	if e == nil || wanted.len() > 1 || a.negated() || a.p.describesState(wanted) || participle {
		return false
	}
	return e.named() && !e.is(plainName) || e.Ordinal != 0 && (e.Role == step.Item || e.Role == step.Option)
}
