package english

import (
	"slices"
	"strings"

	"sayso/internal/step"
)

// Words before a noun may be one name, or hold a structure of their own. Both are offered, and the page picks.

// compounded reads "the search overlay close button" as the close button in the search overlay.
func (p *parser) compounded(name span, n *noun, traits trait) (found []candidate) {
	if !isControl(n.roles[0]) || n.plural || p.hasQuotation(name) || p.has(name, grammatical&^particle) {
		return nil
	}
	for to := name.to; to > name.from; to-- {
		owner, own := span{name.from, to}, span{to, name.to}
		kind := p.noun(owner.last())
		if kind == nil || p.tokens[to-1].marked || !holdsControls(kind) || own.len() == 0 && n.roles[0] != step.SearchBox {
			continue
		}
		control, cost := &element{traits: traits}, lessLikely
		if own.len() > 0 {
			if control, _ = p.namedElement(own, traits); control == nil {
				continue
			}
			if first := p.tokens[own.from]; first.marked || first.is(verb|reason) && first.word != "view" {
				cost = -lessLikely
			} else if !isLandmark(kind.roles[0]) {
				continue // "the form view button"
			}
		}
		for _, container := range p.head(owner, definite) {
			if container.value.Noun != "" {
				return append(found, candidate{control.as(n.roles[0], n.singular).with(func(e *element) { e.In = &container.value.Target }), cost})
			}
		}
	}
	return nil
}

func holdsControls(n *noun) bool {
	return isContainer(n.roles[0]) && n.roles[0] != step.Dropdown || n.singular == "banner" || n.singular == "row" || n.singular == "card"
}

// sortOfControl reads "the Active filter button", where the word before the noun only says what sort of button it is.
func (p *parser) sortOfControl(name span, n *noun, traits trait) []candidate {
	label := name.without(1)
	isSort := !p.tokens[name.to-1].marked && p.tokens[name.to-1].among("filter navigation nav category action sorting toggle status tab menu")
	if !isSort || !isControl(n.roles[0]) || label.len() == 0 || !p.isProperName(label) || p.tokens[label.from].is(verb|reason) {
		return nil
	}
	e, cost := p.namedElement(label, traits)
	if e == nil {
		return nil
	}
	return kinds(e, n, cost+doubtful)
}

// isProperName reports whether each word of s has a capital, a digit or a symbol for a reason of its own.
func (p *parser) isProperName(s span) bool {
	return s.len() > 0 && p.capitalised(s.from) && !slices.ContainsFunc(p.in(s), func(t token) bool { return !t.marked })
}

// namesOne is true of "user John Smith", and false of "order ID" and "ticket 12", which may well be labels.
func (p *parser) namesOne(kind, name span) bool {
	t := p.tokens[kind.from]
	return t.plain(thing) && !t.is(verb) && p.isProperName(name) && startsWithLetter(p.word(name, 0)) && !p.tokens[name.to-1].names(attribute|abstraction)
}

// apposed parts a kind of thing from its name where no article does: "user John Smith", "Off Topic channel".
func (p *parser) apposed(s span) (name, kind span) {
	if p.namesOne(s.first(), s.after(1)) {
		return s.after(1), s.first()
	}
	name, kind = s.without(1), s.last()
	isActedOn := p.before(s).is(command|preposition) || p.before(s).startsWith("open")
	if first := p.tokens[s.from]; !isActedOn || !p.isProperName(name) || !p.tokens[kind.from].plain(thing) || first.is(verb|reason|quality) {
		return span{}, kind
	}
	if name.len() == 1 && (p.tokens[s.from].is(entity) || !p.tokens[kind.from].among("folder directory channel category repo repository tag")) {
		return span{}, kind // "Sales report" is more likely one name
	}
	return name, kind
}

// actedOnRow reads "edit Bruce in the grid" as the edit control in the row of Bruce.
func actedOnRow(a args) []step.Command {
	control, row := a.p.tokens[a.span("control").from], a.span("row")
	isControl := control.among("edit view delete remove clone") || a.quoted("row") && !control.quoted() && !control.is(thing) && a.p.noun(a.span("control")) == nil
	if !isControl || !a.element("container").isA(step.Table, step.List) || !a.p.isLabel(row) {
		return nil
	}
	in := &step.Target{Role: step.Row, Noun: "row", Holding: a.value("row"), In: a.target("container")}
	return commands(step.Click{Target: &step.Target{Name: a.value("control"), In: in}})
}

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
			if first.Noun == "" && second.Noun != "" {
				first = first.as(second.Role, second.Noun)
			}
			isApart := one.value.(*element).Noun != "" || first.Quoted && second.Quoted || second.Noun != "" && p.isProperName(p.withoutArticle(left))
			isPlaced := second.In != nil || second.Near != nil || second.Zone != ""
			if isApart && !isPlaced && first.isNamedControl() && second.isNamedControl() {
				return []choice{{first, one.cost + lessLikely}, {second, max(one.cost, other.cost) + unlikely}}
			}
		}
	}
	return nil
}

func (e *element) isNamedControl() bool {
	return e.Quoted || e.Role == step.SearchBox || e.Name != nil && isControl(e.Role)
}

// eitherNoun reads "button/icon" and "button or link" as a noun with the roles of both.
func (p *parser) eitherNoun(phrase string) *noun {
	one, other, found := strings.Cut(phrase, "/")
	if !found {
		one, other, _ = strings.Cut(phrase, " or ")
	}
	first, second := p.nouns[one], p.nouns[other]
	if first == nil || second == nil || !isControl(first.roles[0]) || !isControl(second.roles[0]) {
		return nil
	}
	return &noun{singular: "control", roles: roles{step.AnyRole}}
}
