package english

import (
	"slices"
	"strings"

	"sayso/internal/step"
	"sayso/internal/words"
)

// head reads a name, a noun, or both in either order.
func (p *parser) head(s span, traits trait) []candidate {
	if size := p.word(s, 0); (size == "little" || size == "small" || size == "tiny") && (p.as("glyph", s.after(1)) != nil || p.noun(s.last()).isA(step.Icon)) && s.len() > 1 {
		s = s.after(1) // all icons are
	}
	if glyph := p.as("glyph", s); glyph != nil && !p.isLabel(s) && traits != 0 || glyph != nil && glyph[0].value == "more" {
		return []candidate{
			{value: &element{step.Target{Name: step.Text(glyph[0].value.(string)), Role: step.Icon, Noun: "icon"}, traits}},
			{&element{step.Target{Name: p.value(s), Span: p.inner(s)}, traits | plainName}, doubtful},
		}
	}
	if signed := p.signed(s, traits); signed != nil {
		return signed
	}
	if p.phrase(s) == "table of contents" {
		return []candidate{{value: &element{step.Target{Name: p.value(s), Span: p.inner(s)}, traits}, cost: -lessLikely}}
	}
	found := p.selectors(s, traits)
	whole := p.noun(s)
	if placed := p.placedPart(s, traits); whole == nil && placed != nil {
		return placed
	}
	if whole != nil && (traits != 0 || !p.capitalised(s.from) || s.to < len(p.tokens) && endsNoLabel(strings.ReplaceAll(p.phrase(s), " ", ""))) {
		found = append(found, kinds(&element{traits: traits}, whole, p.capitalCost(s.from))...)
	}
	for size := min(3, s.len()-1); size > 0; size-- {
		if len(found) == 0 || p.mayEndName(s.to-size-1) && p.phrase(s.without(size)) != "text" {
			found = append(found, p.nameThenNoun(s, size, traits, unlikely*min(1, len(found)))...) // the longest noun is best
		}
	}
	for size := min(3, s.len()-1); size > 0; size-- {
		found = append(found, p.nounThenName(s, size, traits)...)
	}
	for size := min(2, s.len()-2); size > 0 && found == nil && p.tokens[s.to-1].quoted(); size-- {
		quoted := s.last()
		if n := p.noun(span{quoted.from - size, quoted.from}); n != nil {
			found = p.qualified(quoted, s.without(size+1), n, traits)
		}
	}
	if found == nil {
		return append(p.unknownNoun(s, traits), p.wholeName(s, traits, 0)...)
	}
	last := s.to - 1
	switch {
	case whole == nil && !p.isLabel(s) && p.isLabel(span{last, s.to}) && p.noun(s.first()) != nil && p.noun(span{last, s.to}) == nil:
		return append(found, p.wholeName(s, traits, doubtful)...) // "the link Help"
	case whole != nil && isHeadingTag(whole.singular):
		return found
	case whole == nil && endsNoLabel(p.tokens[last].word) && p.capitalised(last):
		return append(found, p.wholeName(s, traits, doubtful)...) // "Login Button"
	case whole == nil && p.leadsWithNoun(s, traits):
		return append(found, p.wholeName(s, traits, doubtful)...) // "button login"
	case p.capitalised(last) || whole == nil && p.noun(span{last, s.to}) == nil:
		return append(found, p.wholeName(s, traits, 0)...)
	case whole != nil && whole.plural && p.tokens[last].marked && p.following(s).word == "is":
		return p.wholeName(s, traits, 0) // "Rows is 1"
	case whole != nil && p.mayBeName(last):
		return append(found, p.wholeName(s, traits|nounAsName, doubtful)...)
	case whole == nil && p.isCommandLabel(s, traits):
		return append(found, p.wholeName(s, traits, lessLikely)...) // "Add column"
	case whole == nil && (p.mayBeName(last) || found[0].value.is(articleless)):
		return append(found, p.wholeName(s, traits, doubtful)...) // "the job title"
	}
	return found
}

// signed reads "the close (X) button" as going by its name or by its sign.
func (p *parser) signed(s span, traits trait) []candidate {
	if s.len() != 5 || p.word(s, 1) != "(" || p.word(s, 3) != ")" {
		return nil
	}
	name, _ := p.namedElement(s.first(), traits)
	sign, _ := p.namedElement(s.after(2).first(), traits)
	n := p.noun(s.last())
	if name == nil || sign == nil || n == nil || p.isLabel(s) && !name.Quoted {
		return nil
	}
	return append(kinds(name, n, 0), kinds(sign, n, lessLikely)...)
}

// leadsWithNoun is true of "button login" and "the text hello".
func (p *parser) leadsWithNoun(s span, traits trait) bool {
	first := p.word(s, 0)
	isNoun := endsNoLabel(first) || first == "text" && traits&definite != 0
	return isNoun && !p.capitalised(s.from) && p.noun(s.last()) == nil
}

// mayBeName reports whether a noun often ends a label too.
func (p *parser) mayBeName(at int) bool {
	return p.tokens[at].marked && !p.startsSentence(at) || classes()[words.Singular(p.tokens[at].word)]&labelNoun != 0
}

// mayEndName reports whether the first word of a compound noun may belong to the name: the "Product search" box.
func (p *parser) mayEndName(at int) bool {
	return p.capitalised(at) || p.tokens[at].among("confirmation search date time text code file main top status filter")
}

// isCommandLabel is true of "Copy link" and "Add row", where the noun is most likely part of the label.
func (p *parser) isCommandLabel(s span, traits trait) bool {
	first := p.tokens[s.from]
	startsCommand := (first.is(verb) || first.word == "new") && (first.marked || p.caseless)
	if traits != 0 || p.hasQuotation(s) || !startsCommand {
		return false
	}
	switch last := p.tokens[s.to-1]; {
	case last.word == "link" && !last.marked && s.len() > 2:
		return !p.tokens[s.to-2].marked && !p.tokens[s.to-2].is(grammatical) && p.tokens[s.to-2].word != "out" && p.tokens[s.to-2].word != "up" // "Copy invite link", but "Log out link"
	case p.startsSentence(s.from):
		n := p.noun(s.last())
		return n == nil || n.roles[0] != step.Dialog && n.roles[0] != step.Message && n.roles[0] != step.Form // "Download dialog appears"
	}
	return true
}

// endsNoLabel is true of the nouns that only testers use.
func endsNoLabel(word string) bool {
	return slices.Contains([]string{"button", "btn", "checkbox", "dropdown", "textbox", "icon", "hyperlink", "modal", "popup"}, word)
}

// isList is true of "Name and Email fields" and "checkboxes for Ada and Grace".
func (p *parser) isList(s span) bool {
	isPlural := func(at int) bool {
		n := p.noun(span{at, at + 1})
		return n != nil && n.plural && (!p.tokens[at].marked || at > s.from && isKindOnly(n)) && isControl(n.roles[0])
	}
	return p.has(s, conjunction) && (isPlural(s.from) || isPlural(s.to-1))
}

func (p *parser) wholeName(s span, traits trait, extra int) []candidate {
	e, cost := p.namedElement(s, traits)
	if e == nil || (traits&definite != 0 && p.tokens[s.to-1].word == "again") || p.isList(s) {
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
	if p.namesKind(s) {
		traits |= generic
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
	if n.roles[0] == step.Button && name.len() > 1 && p.isLabel(name) && p.written(name.last()) == "submit" && !p.before(name.last()).plain(conjunction) {
		name = name.without(1) // the Sign up submit button
	}
	if found := p.partOf(name, n, traits); found != nil {
		return found
	}
	if found := p.qualified(name.first(), name.after(1), n, traits); found != nil {
		return append(found, p.twoNouns(name, n, traits)...)
	}
	if region := p.noun(name.without(1)); region != nil && isLandmark(region.roles[0]) {
		if found := p.qualified(name.last(), name.without(1), n, traits); found != nil {
			return found
		}
	}
	e, nameCost := p.namedElement(name, traits)
	if n.plural && p.has(name, conjunction|separator) {
		return nil // a list
	}
	if e == nil || !p.mayPrecede(name, n) {
		return nil
	}
	isAmount := p.number(name.first()) != nil || name.len() <= 5 && p.amount(name) != nil
	if isAmount && (n.plural || !e.Quoted && traits == 0) {
		return nil // a count
	}
	if !isControl(n.roles[0]) && slices.ContainsFunc(p.in(name.after(1)), func(t token) bool { return !t.marked && (t.word == "in" || t.word == "on") }) {
		cost += doubtful // "No in confirmation modal"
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
	if (!isControl(n.roles[0]) || p.word(s, 0) == "broken") && p.namesKind(s) {
		e.traits |= generic
	}
	mayEndLabel := size == 1 && !isControl(n.roles[0]) && !endsNoLabel(n.singular)
	if traits == 0 && !e.Quoted && !e.is(plainName) && mayEndLabel {
		e.traits |= articleless
	}
	if p.isCommandLabel(s, traits) {
		if p.mayBeName(s.to-1) || !isControl(n.roles[0]) {
			cost += unlikely
		}
		if !isControl(n.roles[0]) && n.roles[0] != step.Menu {
			e.traits |= unsplit
		}
	}
	return slices.Concat(kinds(e, n, cost+nameCost+p.capitalCost(s.to-1)), p.twoNouns(name, n, traits), p.compounded(name, n, traits), p.sortOfControl(name, n, traits))
}

// mayPrecede reports whether words can be a name before a noun. "Sign in" can, and "release date for my" cannot.
func (p *parser) mayPrecede(name span, n *noun) bool {
	last, label := p.tokens[name.to-1], p.isLabel(name)
	switch {
	case last.plain(determiner) && last.word != "all" && last.word != "another":
		return false
	case name.len() == 1 && last.word == "no" && !isControl(n.roles[0]), name.len() == 1 && last.among("new unread") && n.roles[0] == step.Message:
		return false // "No messages"
	case last.word == "new" && name.len() > 1 && p.tokens[name.to-2].plain(article), strings.HasSuffix(last.word, "'s") && (!isControl(n.roles[0]) || n.roles[0] == step.Checkbox):
		return false
	case last.plain(preposition):
		if name.len() == 1 {
			return n.roles[0] == step.Field // "the to field"
		}
		if last.word == "by" && name.len() == 2 {
			return true // the Sort by menu
		}
		return p.tokens[name.to-2].is(verb) || (isControl(n.roles[0]) || n.roles[0] == step.Calendar) && (label || name.len() == 2)
	case n.singular == "page title", !label && (isAbility(p.word(name, 0)) || p.phrase(name) == "hidden"):
		return false
	case !label && n.roles[0] == step.Message && name.len() > 1 && !p.caseless:
		return p.word(name, 0) == "cookie" // lower-case words before "message" give its topic, and not its text
	case n.roles[0] == step.Label && !p.capitalised(name.to-1) && p.noun(name.last()) != nil:
		return false // "the button text"
	case n.singular == "line" || n.singular == "record" || n.roles[0] == step.Item && strings.HasSuffix(n.singular, "result"):
		return label || last.is(thing)
	}
	return label || isControl(n.roles[0]) || !p.has(name, grammatical) || p.tokens[name.from].is(verb) || p.tokens[name.from].is(determiner)
}

// partOf reads "the dialog title" as the heading in the dialog.
func (p *parser) partOf(owner span, n *noun, traits trait) []candidate {
	whole := p.noun(owner.last())
	if n.roles[0] != step.Heading || whole == nil || p.capitalised(owner.to-1) || isControl(whole.roles[0]) || isWording(whole.roles[0]) {
		return nil
	}
	var found []candidate
	for _, c := range p.head(owner, traits) {
		if c.value.Noun != "" {
			found = append(found, candidate{&element{step.Target{Role: step.Heading, Noun: n.singular, In: &c.value.Target}, traits}, c.cost})
		}
	}
	return found
}

// qualified reads a quoted name with a word or two besides its noun. In the "Card" payment option they only say
// what sort of option it is. In the "Ada" delete button they name the button.
func (p *parser) qualified(quoted, extra span, n *noun, traits trait) []candidate {
	if !p.isQuotation(quoted) || extra.len() == 0 || extra.len() > 3 || p.matters(extra) {
		return nil
	}
	plain := true
	for at := extra.from; at < extra.to; at++ {
		t := p.tokens[at]
		endsVerb := at > extra.from && t.among("in on") && p.tokens[at-1].among("log sign") // the log in prompt
		plain = plain && (endsVerb || !t.is(grammatical|vague|appearance|linking|bracket) && !t.quoted())
	}
	if !plain || p.as("ordinal", extra.first()) != nil {
		return nil
	}
	e, _ := p.namedElement(quoted, traits)
	first, region := p.tokens[extra.from], p.noun(extra)
	switch {
	case e != nil && n.isA(step.Label) && region.isA(step.Button, step.Link, step.Tab, step.Option, step.MenuItem, step.Heading, step.Tooltip, step.ColumnHeader): // the button text "Save"
		return kinds(e, region, 0)
	case e != nil && region != nil && isControl(n.roles[0]) && isLandmark(region.roles[0]): // the sidebar link "Help"
		e.In = &step.Target{Role: region.roles[0], Noun: region.singular}
		return kinds(e, n, 0)
	case e == nil || p.as("state", extra.first()) != nil || first.is(predicate):
		return nil
	case (!first.is(verb) || first.word == "submit" || !isControl(n.roles[0])) && n.roles[0] != step.Icon:
		return kinds(e, &noun{p.phrase(extra) + " " + n.singular, n.roles, n.plural}, unlikely)
	}
	control, _ := p.namedElement(extra, traits)
	if control == nil || !isControl(n.roles[0]) || quoted.from > extra.from {
		return nil
	}
	return belonging(control.as(n.roles[0], n.singular), e, "for")
}

// isAbility is true of "sortable" and "collapsible", which say what an element does and not what it is called.
func isAbility(word string) bool {
	isOther := slices.Contains([]string{"table", "timetable", "variable", "enable", "disable", "cable"}, word)
	return !isOther && (strings.HasSuffix(word, "able") || strings.HasSuffix(word, "ible"))
}
