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
	plainName  // its name is unquoted and in lower case, so it may be a description
	nounAsName // its name could as well be a kind of element: "the message"
	guessed    // its noun is not one that we know: "product"
	unsplit    // its noun more likely ends a label: "Delete row"
	spansPlace // its name holds "in the" or the like, so a place after it is more likely part of that
	onlyRead   // a value to read, and nothing to act on: "the Price of Teapot"
	onlyActed  // its words pick one of several, and would not be checked: "at the top"
)

func (e *element) is(t trait) bool { return e.traits&t != 0 }

// bare reports whether the element is only a name.
func (e *element) bare() bool {
	return e.named() && e.In == nil && e.Near == nil
}

// named reports whether the element is a name, perhaps in some place, and of no stated kind.
func (e *element) named() bool {
	return len(e.Name) > 0 && e.Role == step.AnyRole && e.Noun == "" && e.Ordinal == 0 && e.State == "" && e.Holding == nil && e.Query == nil
}

func (e *element) with(change func(*element)) *element {
	changed := *e
	change(&changed)
	return &changed
}

// as gives a named element its kind. Rows and items go by what they hold, and columns by their header.
func (e *element) as(role step.Role, noun string) *element {
	return e.with(func(e *element) {
		e.Role, e.Noun = role, noun
		switch {
		case e.Name == nil:
		case role == step.Row || role == step.Item:
			e.Holding, e.Name, e.Span, e.Quoted = e.Name, nil, step.Span{}, false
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
	rest, traits := p.afterDeterminer(s)
	if traits == 0 {
		return p.modified(s, 0)
	}
	found := p.modified(rest, traits)
	if p.capitalised(s.from) || traits&every != 0 { // "The Hobbit", "all products"
		for i := range found {
			found[i].cost += unlikely
		}
		found = append(found, p.head(s, 0)...)
	}
	return found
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
	if n := p.noun(rest); n != nil && !n.plural && !p.capitalised(s.from) {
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
	case "a", "an", "any":
		traits = indefinite
	case "every", "each", "all":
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
	if name := p.word(s, 1); name == "name" || p.capitalised(s.from) && startsWithLetter(p.word(s, 0)) {
		return found // "first name", "Last seen"
	}
	for size := min(3, s.len()-1); size > 0; size-- {
		for _, ordinal := range p.ordinal(span{s.from, s.from + size}) {
			if rest := s.after(size); p.noun(rest) != nil || p.isLabel(rest) || rest.len() == 1 && p.tokens[rest.from].is(thing) {
				found = nil
			}
			for i := range found {
				found[i].cost += doubtful
			}
			for _, c := range p.stated(s.after(size), traits|definite) {
				if c.value.Ordinal == 0 && !c.value.is(nounAsName) {
					c.value.Ordinal = ordinal.value.(int)
					found = append(found, c)
				}
			}
			return found
		}
	}
	return found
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
		for _, c := range p.as("state", span{s.from, s.from + 1}) {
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
		if c.value.Noun != "" || c.value.Quoted {
			c.value.State = state
			found = append(found, c)
		}
	}
	return found
}

// head reads a name, a noun, or both in either order.
func (p *parser) head(s span, traits trait) []candidate {
	found := p.selectors(s, traits)
	whole := p.noun(s)
	if whole != nil && (traits != 0 || !p.capitalised(s.from)) {
		found = append(found, kinds(&element{traits: traits}, whole, p.capitalCost(s.from))...)
	}
	for size := min(3, s.len()-1); size > 0; size-- {
		if len(found) == 0 || p.mayEndName(s.to-size-1) {
			found = append(found, p.nameThenNoun(s, size, traits, unlikely*min(1, len(found)))...) // the longest noun is best
		}
	}
	for size := min(3, s.len()-1); size > 0; size-- {
		found = append(found, p.nounThenName(s, size, traits)...)
	}
	if found == nil {
		return append(p.wholeName(s, traits, 0), p.unknownNoun(s, traits)...)
	}
	last := s.to - 1
	switch {
	case p.capitalised(last) || p.noun(span{last, s.to}) == nil:
		return append(found, p.wholeName(s, traits, 0)...)
	case whole != nil && p.mayBeName(last):
		return append(found, p.wholeName(s, traits|nounAsName, doubtful)...)
	case whole == nil && traits == 0 && p.isLabel(s):
		return append(found, p.wholeName(s, traits, lessLikely)...) // "Add column"
	case whole == nil && p.mayBeName(last):
		return append(found, p.wholeName(s, traits, doubtful)...) // "the job title"
	}
	return found
}

// mayBeName reports whether a noun often ends a label too.
func (p *parser) mayBeName(at int) bool {
	const common = " link title subtitle headline heading header footer caption message text label list listing filter menu image picture photo logo avatar item card " +
		"option choice group area region record line entry result editor note notice notification alert warning error confirmation calendar feed hint " +
		"phrase word prompt block container symbol switch toggle counter badge component handle search autocomplete navigation frame "
	return p.tokens[at].marked && !p.startsSentence(at) || strings.Contains(common, " "+words.Singular(p.tokens[at].word)+" ")
}

// mayEndName reports whether the first word of a compound noun may belong to the name: the "Product search" box.
func (p *parser) mayEndName(at int) bool {
	return p.capitalised(at) || slices.Contains([]string{"search", "date", "time", "text", "code", "file", "main", "top", "status", "filter"}, p.tokens[at].word)
}

func (p *parser) wholeName(s span, traits trait, extra int) []candidate {
	e, cost := p.namedElement(s, traits)
	if e == nil || (traits&definite != 0 && p.tokens[s.to-1].word == "again") {
		return nil
	}
	return []candidate{{e, cost + extra}}
}

func (p *parser) capitalCost(at int) int {
	if p.capitalised(at) {
		return lessLikely
	}
	return 0
}

func (p *parser) namedElement(s span, traits trait) (*element, int) {
	cost, possible := p.nameCost(s)
	if !possible {
		return nil, 0
	}
	if !p.isLabel(s) {
		traits |= plainName
	}
	if p.holdsPlace(s) {
		traits |= spansPlace
	}
	return &element{step.Target{Name: p.value(s), Span: p.inner(s), Quoted: p.isQuotation(s)}, traits}, cost
}

// kinds gives an element each role that its noun may mean.
func kinds(e *element, n *noun, cost int) []candidate {
	found := make([]candidate, len(n.roles))
	for rank, role := range n.roles {
		found[rank] = candidate{e.as(role, n.singular), cost + rank}
		if n.plural {
			found[rank].value.traits |= plural
		}
	}
	return found
}

func (p *parser) nameThenNoun(s span, size int, traits trait, cost int) []candidate {
	n := p.noun(span{s.to - size, s.to})
	if n == nil {
		return nil
	}
	name := s.without(size)
	e, nameCost := p.namedElement(name, traits)
	if e == nil || (p.tokens[name.to-1].plain(preposition) && !p.isLabel(name) && name.len() == 1) {
		return nil
	}
	if !e.Quoted && p.number(span{name.from, name.from + 1}) != nil && (n.plural || traits == 0) {
		return nil // a count
	}
	if p.holdsPlace(name) {
		if !isControl(n.roles[0]) {
			return nil
		}
		cost += doubtful
	}
	if n.roles[0] == step.Item && name.len() == 1 && p.tokens[name.from].plain(thing) { // "product card"
		return kinds(&element{traits: traits}, &noun{p.word(name, 0) + " " + n.singular, n.roles[:1], n.plural}, cost)
	}
	if traits == 0 && !e.Quoted && p.isLabel(name) {
		if p.mayBeName(s.to-1) || !isControl(n.roles[0]) {
			cost += unlikely
		}
		if !isControl(n.roles[0]) && n.roles[0] != step.Menu {
			e.traits |= unsplit
		}
	}
	return kinds(e, n, cost+nameCost+p.capitalCost(s.to-1))
}

func (p *parser) nounThenName(s span, size int, traits trait) []candidate {
	n, name := p.noun(span{s.from, s.from + size}), s.after(size)
	if p.word(name, 0) == ":" {
		name = name.after(1)
	}
	if n == nil || n.plural || name.len() == 0 || (p.capitalised(s.from) && !p.isQuotation(name)) {
		return nil
	}
	if p.word(name, 0) == "number" && name.len() == 2 {
		name = name.after(1)
	}
	var found []candidate
	if position, isNumber := wholeNumber(strings.TrimPrefix(p.phrase(name), "#")); isNumber && position > 0 && position < 1000 {
		found = kinds(&element{step.Target{Ordinal: position}, traits}, n, 0)
		if slices.Contains(roles{step.Row, step.Column, step.Item, step.Cell}, n.roles[0]) {
			return found
		}
	}
	lowerCase := p.caseless && traits != 0 && slices.Contains(roles{step.Heading, step.Label, step.Message}, n.roles[0]) && !p.has(name, grammatical)
	if e, cost := p.namedElement(name, traits); e != nil && (p.isLabel(name) || lowerCase) {
		if len(found) > 0 {
			return kinds(e, n, cost) // "button 3" is more safely the one that says 3
		}
		found = kinds(e, n, cost+lessLikely)
	}
	return found
}

// unknownNoun reads the app's own words for things: "product", the "Buy milk" task, the file "a.txt".
func (p *parser) unknownNoun(s span, traits trait) []candidate {
	common := func(at int) bool {
		t := p.tokens[at]
		return (!t.marked || p.startsSentence(at) && t.is(thing)) && !t.is(grammatical|vague|appearance|bracket) &&
			(t.is(thing) || !t.is(verb) && p.statements.holding[t.word] == nil) && !strings.HasSuffix(t.word, "ed") && !strings.HasSuffix(t.word, "ly") && !slices.Contains(notNouns, t.word)
	}
	kind := func(at int, roles ...step.Role) *noun {
		word := p.tokens[at].word
		return &noun{words.Singular(word), roles, words.Singular(word) != word}
	}
	last := s.to - 1
	if s.len() == 1 && common(last) {
		return kinds(&element{traits: traits | guessed}, kind(last, step.Item), lessLikely)
	}
	at, name := last, s.without(1)
	if !common(at) {
		at, name = s.from, s.after(1)
	}
	if s.len() < 2 || !common(at) || !(p.isQuotation(name) || traits != 0 && p.isLabel(name) && p.tokens[at].is(thing)) {
		return nil
	}
	if e, cost := p.namedElement(name, traits|guessed); e != nil {
		return kinds(e, kind(at, step.AnyRole, step.Item), cost+unlikely)
	}
	return nil
}

// notNouns follow a name or a number without saying what it is.
var notNouns = strings.Fields(`page screen window remaining open more less total visible present shown hidden gone there here twice times
	anymore first last next back away down up out off too today key keys attribute cookie value exists exist appear appears disappear disappears`)

func isControl(role step.Role) bool {
	return slices.Contains(roles{
		step.Button, step.Link, step.Icon, step.Field, step.SearchBox, step.Checkbox, step.Radio,
		step.Dropdown, step.Option, step.Slider, step.Tab, step.MenuItem,
	}, role)
}
