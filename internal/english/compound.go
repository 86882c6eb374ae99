package english

import (
	"slices"
	"strings"

	"sayso/internal/step"
)

// Words before a noun may be one name, or hold a structure of their own. Both are offered, and the page picks.

// compounded reads "the search overlay close button" as the close button in the search overlay.
func (p *parser) compounded(name span, n *noun, traits trait) []candidate {
	if !isControl(n.roles[0]) || n.plural || p.hasQuotation(name) || p.has(name, grammatical&^particle) {
		return nil
	}
	for to := name.to; to > name.from; to-- {
		owner := span{name.from, to}
		kind := p.noun(owner.last())
		if !holdsControls(kind) || p.tokens[to-1].marked {
			continue
		}
		control, cost := p.controlOf(kind, span{to, name.to}, n, traits)
		if control == nil {
			continue
		}
		for _, container := range p.head(owner, definite) {
			if container.value.Noun != "" {
				control.In = &container.value.Target
				return []candidate{{control, cost}}
			}
		}
	}
	return nil
}

// controlOf reads the words between a container's noun and a control's. A label or a verb there makes the whole unlikely as one name.
func (p *parser) controlOf(container *noun, own span, n *noun, traits trait) (*element, int) {
	if own.len() == 0 {
		if !n.isA(step.SearchBox) {
			return nil, 0
		}
		return (&element{traits: traits}).as(n.roles[0], n.singular), lessLikely
	}
	control, _ := p.namedElement(own, traits)
	switch first := p.tokens[own.from]; {
	case control == nil:
	case first.marked, first.is(verb|reason) && first.word != "view":
		return control.as(n.roles[0], n.singular), -lessLikely
	case isLandmark(container.roles[0]):
		return control.as(n.roles[0], n.singular), lessLikely
	}
	return nil, 0
}

func holdsControls(n *noun) bool {
	if n == nil || n.isA(step.Dropdown) {
		return false
	}
	return isContainer(n.roles[0]) || slices.Contains([]string{"banner", "row", "card"}, n.singular)
}

// placedPart reads "the left-hand navigation menu" and "the bottom toolbar", whose first words say where they lie.
func (p *parser) placedPart(s span, traits trait) []candidate {
	for size := min(2, s.len()-1); size > 0 && p.tokens[s.from].plain(appearance); size-- {
		zone, n := p.as("zone", span{s.from, s.from + size}), p.noun(s.after(size))
		if zone == nil || n == nil || n.plural {
			continue
		}
		if !isLandmark(n.roles[0]) && !n.isA(step.SearchBox, step.Menu, step.Section) {
			continue
		}
		where := zone[0].value.(step.Zone)
		found := kinds(&element{step.Target{Zone: where}, traits}, n, 0)
		if where == "left" && !n.isA(step.Dialog, step.SearchBox) {
			found = append(found, candidate{&element{step.Target{Role: step.Sidebar, Noun: "sidebar"}, traits}, unlikely})
		}
		return found
	}
	return nil
}

// sortOfControl reads "the Active filter button", where the word before the noun only says what sort of button it is.
func (p *parser) sortOfControl(name span, n *noun, traits trait) []candidate {
	label := name.without(1)
	isSort := !p.tokens[name.to-1].marked && p.tokens[name.to-1].among("filter navigation nav category action sorting toggle status tab menu")
	if !isSort || !isControl(n.roles[0]) || !p.isProperName(label) || p.tokens[label.from].commands() {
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

// properName reads a quotation, or words that all have capitals, as an element of that name.
func (p *parser) properName(s span) []choice {
	opensSentence := s.len() == 1 && (p.isQuotation(s) || p.tokens[s.from].marked && p.isOwnWord(s))
	if !p.isProperName(s) && !opensSentence {
		return nil
	}
	return offer(p.wholeName(s, 0, 0))
}

// twoNouns reads "the Role dropdown button" and "the Save button icon", where the last noun names the control again, or a part of it.
func (p *parser) twoNouns(name span, part *noun, traits trait) (found []candidate) {
	isPart := part.isA(step.Button, step.Icon, step.Link, step.Field) || part.singular == "element" || part.singular == "control"
	for size := min(2, name.len()); size > 0 && isPart && !part.plural && found == nil; size-- {
		kind := span{name.to - size, name.to}
		n := p.noun(kind)
		if n == nil || n.plural || !endsNoLabel(strings.NewReplacer(" ", "", "-", "").Replace(n.singular)) || !isControl(n.roles[0]) {
			continue
		}
		if kind == name {
			return kinds(&element{traits: traits}, n, lessLikely) // "the dropdown arrow" may go by that name
		}
		found = p.nameThenNoun(name, size, traits, -unlikely)
	}
	return found
}
