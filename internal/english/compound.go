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

// placedPart reads "the left-hand navigation menu" and "the bottom toolbar", whose first words say where they lie.
func (p *parser) placedPart(s span, traits trait) []candidate {
	for size := min(2, s.len()-1); size > 0 && p.tokens[s.from].plain(appearance); size-- {
		where := strings.NewReplacer("-hand", "", " hand", "", "-side", "", " side", "", "upper", "top", "lower", "bottom", "-", " ").Replace(p.phrase(span{s.from, s.from + size}))
		zone, isZone := zoneWords.index()[where]
		if n := p.noun(s.after(size)); isZone && n != nil && !n.plural && (isLandmark(n.roles[0]) || n.roles[0] == step.SearchBox || n.roles[0] == step.Menu || n.roles[0] == step.Section) {
			found := kinds(&element{step.Target{Zone: zone}, traits}, n, 0)
			if zone == "left" && n.roles[0] != step.Dialog && n.roles[0] != step.SearchBox {
				found = append(found, candidate{&element{step.Target{Role: step.Sidebar, Noun: "sidebar"}, traits}, unlikely})
			}
			return found
		}
	}
	return nil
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

// holder reads a container. The "Mug" product link stands for its item, and "the header tabs" for their strip.
func (p *parser) holder(s span) []choice {
	found := elementsWhere(containing)(p, s)
	if found != nil {
		return found
	}
	for _, c := range p.as("element", s) {
		switch e := c.value.(*element); {
		case e.Role == step.Link && e.Quoted && e.In == nil && e.Near == nil && classes()[strings.TrimSuffix(e.Noun, " link")]&thing != 0:
			return only(e.as(step.Item, "item"), c.cost)
		case e.Role == step.Tab && e.is(plural) && e.is(definite) && e.In == nil && slices.Contains([]string{"", "header", "navigation", "main"}, e.Name.String()):
			return only(&element{step.Target{Role: step.Navigation, Noun: "tab bar"}, definite}, c.cost+doubtful)
		}
	}
	if of := p.withoutArticle(s); of.len() > 2 && of.len() < 6 && p.phrase(span{of.from, of.from + 2}) == "list of" && !p.has(of.after(2), grammatical) && !p.hasQuotation(of) {
		list := &element{step.Target{Role: step.List, Noun: "list"}, definite}
		if p.noun(of.after(2)) == nil {
			list.Name, list.Span = p.value(of.after(2)), p.inner(of.after(2))
		}
		return only(list, doubtful)
	}
	return nil
}

// isProperName reports whether each word of s has a capital, a digit or a symbol for a reason of its own.
func (p *parser) isProperName(s span) bool {
	return s.len() > 0 && p.capitalised(s.from) && !slices.ContainsFunc(p.in(s), func(t token) bool { return !t.marked })
}

// properName reads a quotation, or words that all have capitals, as an element of that name.
func (p *parser) properName(s span) []choice {
	if !p.isProperName(s) {
		return nil
	}
	return offer(p.wholeName(s, 0, 0))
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
	}
	return nil
}
