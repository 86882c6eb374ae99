package english

import (
	"slices"
	"strings"

	"sayso/internal/step"
	"sayso/internal/words"
)

// element is a target, with what its wording tells about where it may be used.
type element struct {
	step.Target
	traits trait
}

type trait uint16

const (
	definite   trait = 1 << iota // "the"
	indefinite                   // "a", "any"
	every                        // "each", "all the"
	plural
	plainName   // its name is unquoted and in lower case, so it may be a description
	nounAsName  // its name could as well be a kind of element: "the message"
	guessed     // its noun is not one that we know: "product"
	unsplit     // its noun more likely ends a label: "Delete row"
	spansPlace  // its name holds "in the" or the like, so a place after it is more likely part of that
	onlyRead    // a value to read, and nothing to act on: "the Price of Teapot"
	generic     // its words name a kind of thing, so that their absence proves nothing: "private posts"
	belongs     // something of another, which may be read or set but is not a text to see: "the quantity of Teapot"
	articleless // a label and then a noun, with no "the" to show that the noun is not part of the label: "Drop table"
)

func (e *element) is(t trait) bool { return e.traits&t != 0 }

// bare reports whether the element is only a name.
func (e *element) bare() bool {
	return e.named() && e.In == nil && e.Near == nil && e.Zone == ""
}

// named reports whether the element is a name, perhaps in some place, and of no stated kind.
func (e *element) named() bool {
	return len(e.Name) > 0 && e.Role == step.AnyRole && e.Noun == "" && !e.narrowed()
}

// narrowed reports whether more than its name and its kind tells which element is meant.
func (e *element) narrowed() bool {
	return e.Ordinal != 0 || e.State != "" || e.Holding != nil || e.Query != nil
}

// picked reports whether its words or its position tell one element from others of its kind.
func (e *element) picked() bool { return e.Name != nil || e.Holding != nil || e.Ordinal != 0 }

func (e *element) isA(kinds ...step.Role) bool { return slices.Contains(kinds, e.Role) }

// isMember reports whether the element is one of a repeated set.
func (e *element) isMember() bool { return e.isA(step.Row, step.Item) }

func (e *element) with(change func(*element)) *element {
	changed := *e
	change(&changed)
	return &changed
}

// as gives a named element its kind. Rows and items go by what they hold, and columns by their header.
func (e *element) as(role step.Role, noun string) *element {
	return e.with(func(e *element) {
		e.Role, e.Noun = role, noun
		if role == step.Heading && isHeadingTag(noun) && noun != "h1" {
			e.Query = headingOfLevel(noun[1:])
		}
		switch {
		case e.Name == nil:
		case role == step.Row || role == step.Item:
			e.Holding, e.Name, e.Span = e.Name, nil, step.Span{}
		case role == step.Breadcrumb && e.In == nil: // "the Home breadcrumb"
			e.Role, e.Noun, e.In = step.AnyRole, "", &step.Target{Role: role, Noun: noun}
		case role == step.Column:
			e.Column, e.Name, e.Span, e.Quoted = e.Name, nil, step.Span{}, false
		}
	})
}

type candidate = ranked[*element]

func offer(candidates []candidate) []choice {
	offered := make([]choice, len(candidates))
	for i, c := range candidates {
		offered[i] = choice{c.value, c.cost}
	}
	return offered
}

// core reads an element that has no words after its name and noun: [the] [second] [selected] Size option.
func (p *parser) core(s span) []candidate {
	if same := p.sameElement(s); same != nil {
		return same
	}
	if p.tokens[s.from].among("her his") && s.len() == 2 && p.noun(s.last()).isA(step.Row, step.Item) {
		return kinds(&element{Target: step.Target{Same: true}}, p.noun(s.last()), 0)[:1]
	}
	if p.word(s, 0) == "its" && s.len() > 1 && !p.capitalised(s.from) && !p.ownsField(s) {
		return p.inSameRow(s.after(1))
	}
	rest, traits := p.afterDeterminer(s)
	if owned := p.owned(s); owned != nil {
		return owned
	}
	if traits == 0 {
		return p.modified(s, 0)
	}
	rest = p.afterIdleAdjective(rest, traits)
	if traits == every && words.Singular(p.phrase(rest)) == "value" {
		return []candidate{{value: &element{step.Target{Role: step.Cell, Noun: "cell"}, every}}}
	}
	found := p.modified(rest, traits)
	if p.capitalised(s.from) || traits&every != 0 && p.noun(rest) == nil { // "The Hobbit", "all products"
		for i := range found {
			found[i].cost += unlikely
		}
		found = append(found, p.head(s, 0)...)
	}
	return found
}

// owned reads what follows "my" or "their". That word may belong to the label, as in "My orders".
func (p *parser) owned(s span) []candidate {
	rest := s.after(1)
	switch {
	case rest.len() == 0 || p.capitalised(s.from):
		return nil
	case p.tokens[s.from].among("their his her") && rest.len() == 2 && p.isQuotation(rest.last()):
		return p.modified(rest, definite) // their name "Ada"
	case p.ownsElement(s):
	case p.ownsField(s):
		return append(p.modified(rest, definite), p.modified(s, 0)...) // "my first name"
	case p.word(s, 0) != "my" || rest.len() > 2 || !p.tokens[rest.from].plain(titleNoun) && p.before(s).word != "as":
		return nil
	}
	return append(p.modified(s, 0), p.modified(rest, definite)...) // "my avatar", "my cart"
}

// inSameRow reads what follows "its": a control or a cell in the row that was last used, or a member of the last list.
func (p *parser) inSameRow(s span) (found []candidate) {
	row := &element{Target: step.Target{Same: true, Role: step.Row, Noun: "row"}}
	for _, c := range p.modified(s, definite) {
		switch e := c.value; {
		case isControl(e.Role):
			e.In = &row.Target
			found = append(found, c)
		case e.isMember() && e.Ordinal != 0 && e.In == nil:
			e.In = &step.Target{Same: true} // "its first row"
			found = append(found, c)
		case e.bare() && (!e.is(plainName) || p.tokens[s.to-1].is(attribute)):
			found = append(found, candidate{cell(e, row), c.cost})
		}
	}
	return found
}

// ownsElement is true of "my avatar" and `my comment "Nice"`.
func (p *parser) ownsElement(s span) bool {
	isKind := p.noun(s.after(1)) != nil || s.len() == 3 && p.isQuotation(s.last())
	return isKind && p.tokens[s.from].among("my your") && !p.capitalised(s.from)
}

// ownsField is true of "my first name" and "its code", where they are to be filled in.
func (p *parser) ownsField(s span) bool {
	first, before := p.tokens[s.from], p.before(s)
	owns := first.word == "my" || first.word == "its" && !before.is(preposition)
	isLookedAt := s.from == 0 || before.startsWith("click see") || p.following(s).word == "is"
	return owns && !p.capitalised(s.from) && !isLookedAt && p.isKnownField(s.after(1))
}

func (p *parser) sameElement(s span) []candidate {
	rest := s.after(1)
	switch first := p.word(s, 0); {
	case p.phrase(s) == "it" && !p.capitalised(s.from):
		return []candidate{{value: &element{Target: step.Target{Same: true}}}}
	case first == "the" && p.word(s, 1) == "same":
		rest = s.after(2)
	case first != "that" && first != "this":
		return nil
	}
	n := p.noun(rest)
	if n == nil && rest.len() == 1 && p.tokens[rest.from].plain(thing|entity) && p.word(s, 0) == "that" {
		n = p.nouns["item"]
	}
	if n != nil && !n.plural && !p.capitalised(s.from) {
		return []candidate{{value: &element{Target: step.Target{Same: true, Role: n.roles[0], Noun: n.singular}}}}
	}
	return nil
}

func (p *parser) afterDeterminer(s span) (span, trait) {
	var traits trait
	rest := s.after(1)
	switch p.word(s, 0) {
	case "the":
		traits = definite
	case "a", "an", "any", "some":
		traits = indefinite
	case "every", "each", "all", "both":
		traits = every
		for _, word := range []string{"of", "the"} {
			if p.word(rest, 0) == word {
				rest = rest.after(1)
			}
		}
	}
	if traits == 0 || rest.len() == 0 {
		return s, 0
	}
	return rest, traits
}

// modified reads a head with an ordinal or a state before it. Either word may be part of the name instead.
func (p *parser) modified(s span, traits trait) []candidate {
	found := p.stated(s, traits)
	ordinal, rest := p.leadingOrdinal(s)
	switch {
	case ordinal == 0:
		return found
	case p.number(rest.first()) != nil && rest.len() > 1 && strings.HasSuffix(p.word(rest, 1), "s"):
		return nil // "the first 2 rows"
	case p.tokens[s.from].among("top bottom") && p.noun(rest) != nil && p.noun(rest).plural:
		return nil // "the top results" does not say how many
	case p.phrase(rest) == "value" && (p.before(s).startsWith("select choos pick") || p.before(s).word == "the"):
		return []candidate{{&element{step.Target{Role: step.Option, Noun: "option", Ordinal: ordinal}, traits}, -unlikely}}
	case p.countsInCapitals(s) && p.capitalised(s.from) && p.noun(rest) != nil:
		return append(kinds(&element{step.Target{Ordinal: ordinal}, traits}, p.noun(rest), lessLikely), p.wholeName(s, traits, 0)...)
	case p.phrase(rest) == "step":
		return nil // of a wizard, which shows only one
	case p.noun(rest) != nil || p.isLabel(rest) || rest.len() == 1 && p.tokens[rest.from].is(thing):
		found = nil
	}
	for i := range found {
		found[i].cost += doubtful
	}
	for _, c := range p.stated(rest, traits|definite) {
		nameless := c.value.is(nounAsName) || c.value.is(plainName) && p.tokens[s.to-1].is(notNoun)
		if c.value.Ordinal == 0 && !nameless {
			c.value.Ordinal = ordinal
			found = append(found, c)
		}
	}
	return found
}

// leadingOrdinal splits off "second" or "second to last", but not the start of "first name" or "Last seen".
func (p *parser) leadingOrdinal(s span) (ordinal int, rest span) {
	startsLabel := p.capitalised(s.from) && startsWithLetter(p.word(s, 0)) && !p.countsInCapitals(s)
	if startsLabel || p.word(s, 1) == "name" || s.len() > 1 && p.tokens[s.from+1].is(month) {
		return 0, s
	}
	if n := p.noun(s.after(1)); n.isA(step.Row, step.Item) || s.len() == 2 && p.tokens[s.to-1].plain(thing|entity) || s.len() > 1 && p.tokens[s.from+1].quoted() {
		if end := map[string]int{"top": 1, "upper": 1, "bottom": -1, "lower": -1}[p.word(s, 0)]; end != 0 {
			return end, s.after(1)
		}
	}
	for size := min(3, s.len()-1); size > 0; size-- {
		if found := p.ordinal(span{s.from, s.from + size}); found != nil {
			return found[0].value.(int), s.after(size)
		}
	}
	return 0, s
}

// countsInCapitals is true of "the First Option", which is more often a position than a name.
func (p *parser) countsInCapitals(s span) bool {
	return s.len() == 2 && p.before(s).word == "the" && startsWithLetter(p.word(s, 0)) && p.tokens[s.to-1].among("option row item result product link button checkbox record suggestion")
}

func (p *parser) stated(s span, traits trait) []candidate {
	found := p.head(s, traits)
	if s.len() < 2 || p.capitalised(s.from) || p.tokens[s.from].is(grammatical) {
		return found
	}
	var state step.State
	switch word := p.word(s, 0); word {
	case "completed":
		state = step.Checked
	case "active", "current", "chosen": // "current password" and "active users" are names
		if n := p.noun(s.after(1)); n != nil && slices.Contains(roles{step.Tab, step.Option, step.Link, step.MenuItem}, n.roles[0]) {
			state = step.Selected
		}
	default:
		for _, c := range p.as("state", s.first()) {
			state = c.value.(step.State)
		}
	}
	if state == "" {
		return found
	}
	found = slices.DeleteFunc(found, func(c candidate) bool { return c.value.Noun != "" && p.noun(s.after(1)) != nil })
	for i := range found {
		found[i].cost += doubtful
	}
	for _, c := range p.head(s.after(1), traits|definite) {
		e := c.value
		fits := !isWording(e.Role) && e.Role != step.Column && e.Noun != "state" && (state != step.Invalid || e.Role == step.Field)
		if (e.Noun != "" || e.Quoted) && fits && p.word(s, 0) != "cleared" {
			c.value.State = state
			found = append(found, c)
		}
	}
	return found
}

func isControl(role step.Role) bool {
	return slices.Contains(roles{
		step.Button, step.Link, step.Icon, step.Field, step.SearchBox, step.Checkbox, step.Radio,
		step.Dropdown, step.Option, step.Slider, step.Tab, step.MenuItem,
	}, role)
}

func isField(role step.Role) bool {
	return role == step.Field || role == step.SearchBox || role == step.Dropdown
}

func isLandmark(role step.Role) bool {
	return slices.Contains(roles{step.Navigation, step.Pagination, step.Breadcrumb, step.Toolbar, step.Header, step.Footer, step.Sidebar, step.Dialog}, role)
}

func isContainer(role step.Role) bool {
	return isLandmark(role) || slices.Contains(roles{step.Section, step.Form, step.Table, step.List, step.Menu, step.Dropdown}, role)
}

// described reports whether the element is "the" and lower-case words of no known kind, which may be no name at all.
func (e *element) described() bool { return e.named() && e.is(plainName) && e.is(definite) }

// lastWord is the last word of the element's name, as written.
func (e *element) lastWord() string {
	name := e.Name.String()
	return name[strings.LastIndexByte(name, ' ')+1:]
}
