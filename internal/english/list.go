package english

import (
	"slices"

	"sayso/internal/step"
)

// shared is what an item takes from the list that it stands in.
type shared struct {
	denied bool  // it follows "neither" or "but not"
	noun   *noun // the "A" and "B" buttons
	beside bool  // the checkboxes next to "A" and "B"
	place  span  // "A" and "B" in the dialog
}

// apply gives the list's noun to the bare names among an item's choices.
func (sh shared) apply(p *parser, item span, choices []choice) []choice {
	if sh.noun == nil {
		return choices
	}
	if ordinal := p.ordinal(item); ordinal != nil && !p.capitalised(item.from) {
		return offer(kinds(&element{Target: step.Target{Ordinal: ordinal[0].value.(int)}}, sh.noun.one(), 0))
	}
	var named []candidate
	for _, c := range choices {
		switch e, ok := c.value.(*element); {
		case !ok || !e.bare():
		case sh.beside:
			for _, control := range belonging(kinds(&element{}, sh.noun.one(), 0)[0].value, e, "for") {
				named = append(named, candidate{control.value, control.cost + c.cost})
			}
		default:
			named = append(named, kinds(e, sh.noun.one(), c.cost)...)
		}
	}
	return offer(named)
}

// commands reads s by a table of actions or statements.
func (p *parser) commands(t *table[step.Command], s span) []meaning {
	var all []meaning
	var options []option
	t.each(p, s, func(f *form[step.Command], l layout) {
		at := slices.IndexFunc(l.captures, func(c capture) bool { return c.item != nil })
		if at < 0 {
			options = append(options, p.options(f, l)...)
			return
		}
		captured := l.captures[at]
		l.captures = slices.Delete(l.captures, at, at+1)
		if slices.ContainsFunc(l.captures, func(c capture) bool { return p.read(c.slot, c.span) == nil }) {
			return
		}
		items := list{p, f, l, captured.item}
		options = append(options, items.options(captured.span)...)
		all = append(all, items.meanings(captured.span)...)
	})
	if len(options) == 0 {
		return all
	}
	whole := meaning{{span: s, options: bestOptions(options)}}
	if !slices.ContainsFunc(all, func(m meaning) bool { return m.fillsApart() && m.cost() <= whole.cost() }) {
		all = append(all, whole)
	}
	return all
}

// fillsApart reports whether a meaning gives several fields a value each. Read as one value, those words would be typed as they stand.
func (m meaning) fillsApart() bool {
	first, fills := m[0].options[0].value.(step.Fill)
	last, stillFills := m[len(m)-1].options[0].value.(step.Fill)
	return fills && stillFills && first.Value.String() != last.Value.String()
}

// options builds a layout's commands, each in the place that the words or their list give.
func (p *parser) options(f *form[step.Command], l layout) []option {
	where := l.place
	if at := slices.IndexFunc(l.captures, func(c capture) bool { return c.name == "place" }); at >= 0 {
		if where.len() > 0 {
			return nil
		}
		where = l.captures[at].span
		l.captures = slices.Delete(slices.Clone(l.captures), at, at+1)
	}
	if where.len() == 0 {
		return f.results(p, l)
	}
	l.where = where
	places := p.as("place", where)
	if places == nil {
		return nil
	}
	return placeAll(f.results(p, l), places)
}

// list reads the part of a form that may repeat.
type list struct {
	p     *parser
	form  *form[step.Command]
	outer layout
	item  *node
}

// options reads s as one item.
func (l list) options(s span) (options []option) {
	l.outer.item = s
	for _, inner := range l.p.layouts(l.item, s, l.outer) {
		for i := len(l.outer.captures); i < len(inner.captures); i++ {
			inner.captures[i].listed = true
		}
		options = append(options, l.p.options(l.form, inner)...)
	}
	return options
}

// meanings reads s as two or more items.
func (l list) meanings(s span) []meaning {
	if !slices.ContainsFunc(l.p.in(s), func(t token) bool { return t.is(conjunction | separator) }) && (l.item.next == nil || !l.p.hasQuotation(s.without(1))) {
		return nil
	}
	switch l.p.word(s, 0) {
	case "both", "either":
		s = s.after(1)
	case "neither":
		s, l.outer.denied = s.after(1), true
	}
	if l.item.next == nil && l.item.slot != nil {
		s, l.outer.place = l.p.sharedPlace(s)
		s, l.outer.noun = l.p.sharedNoun(s)
		switch word, side, rest := l.p.relationAt(s); {
		case l.outer.noun == nil:
		case l.p.word(s, 0) == "to" && l.outer.noun.roles[0] == step.Link, word == "for" && l.outer.noun.roles[0] == step.Field:
			s = s.after(1) // links to Home and About
		case word == "for" || side == step.Beside:
			s, l.outer.beside = rest, true
		}
	}
	var all []meaning
	for _, m := range l.items(s, s.from, map[listKey][]meaning{}) {
		if len(m) > 1 && l.wellFormed(m) {
			all = append(all, m.plus(l.splitCost(s)))
		}
	}
	return all
}

// splitCost puts one name before a list of two: "Salt and Pepper".
func (l list) splitCost(s span) int {
	if l.item.next != nil || l.p.has(s, separator) || l.p.hasQuotation(s) {
		return 0
	}
	if l.item.name == "field" && l.p.isKnownField(l.p.withoutArticle(s).first()) {
		return -unlikely // "password and confirmation"
	}
	return unlikely
}

type listKey struct {
	from   int
	denied bool
}

// items cuts s, from one place on, in every way that leaves only items.
func (l list) items(s span, from int, memo map[listKey][]meaning) []meaning {
	key := listKey{from, l.outer.denied}
	all, known := memo[key]
	if known {
		return all
	}
	for at := from + 1; at <= s.to && l.p.spend(); at++ {
		rest := l
		next := rest.afterJoint(at, s.to)
		if next == at && at < s.to && !l.endsUnmarked(at) {
			continue
		}
		if options := l.options(span{from, at}); len(options) > 0 {
			first := meaning{{span: span{from, at}, options: bestOptions(options)}}
			if at == s.to {
				all = append(all, first)
			}
			for _, others := range rest.items(s, next, memo) {
				all = append(all, slices.Concat(first, others.plus(lessLikely)))
			}
		}
		at = max(at, next-1)
	}
	slices.SortStableFunc(all, func(a, b meaning) int { return a.cost() - b.cost() })
	memo[key] = all[:min(len(all), maxReadings)]
	return memo[key]
}

// endsUnmarked is true between pairs that only their quotes keep apart: name "Ada" email "ada@example.com".
func (l list) endsUnmarked(at int) bool {
	before, after := l.p.tokens[at-1], l.p.tokens[at]
	startsField := after.is(placeholder|attribute) || isRelative(after.word) || l.p.isKnownField(span{at, at + 1})
	return l.item.next != nil && before.quoted() && startsField
}

// afterJoint skips the words between two items, and notes whether they deny what follows.
func (l *list) afterJoint(at, end int) int {
	next := l.p.afterJoint(at, end)
	if next+1 >= end {
		return next
	}
	switch word := l.p.tokens[next].word; {
	case word == "or" || word == "nor":
		return next + 1
	case word == "not" && next > at && !l.outer.denied:
		l.outer.denied = true
		return next + 1
	}
	return next
}

// wellFormed refuses cuts that are more likely inside one text, and joints that the clauses would misstate.
func (l list) wellFormed(m meaning) bool {
	p, joined, marked := l.p, false, 0
	for i, c := range m {
		if first := p.tokens[c.from]; first.marked || first.is(article) {
			marked++
		}
		if c.mood() == acts && (l.outer.denied || (i > 0 && p.tokens[c.from-1].word == "not")) {
			return false
		}
		if click, clicks := c.options[0].value.(step.Click); clicks && isAnonymous(click.Target) && !p.tokens[c.from].is(article) {
			return false // "Click popup and alerts link"
		}
		if i == 0 {
			continue
		}
		if c.mood() == acts && p.tokens[c.from].is(article) && p.tokens[c.to-1].plain(predicate) {
			return false // "Click Save, then the dialog closes"
		}
		for _, t := range p.tokens[m[i-1].to:c.from] {
			either := t.word == "or" || t.word == "nor"
			if (either && c.mood() != denies) || t.word == "." || (t.word == "but" && c.mood() == m[i-1].mood()) {
				return false
			}
			joined = joined || t.is(conjunction)
		}
	}
	whole := span{m[0].from, m[len(m)-1].to}
	if l.item.next != nil || l.item.slot == nil || (p.hasQuotation(whole) && (marked == len(m) || m[0].mood() != acts)) {
		return true
	}
	if l.item.name == "field" && p.tokens[m[0].from].is(article) && marked == 1 {
		marked = 0 // the password and confirmation
	}
	if marked == 1 && p.tokens[m[0].from].marked && p.startsSentence(m[0].from) && l.outer.noun != nil {
		marked = 0 // Username and password fields
	}
	plainItems := marked == 0 && (m[0].mood() != acts || whole.len() <= 2*len(m))
	return joined && (marked == len(m) || plainItems || m[0].readsRow())
}

// readsRow reports whether a clause checks what a row shows. Its cells hold values of every kind.
func (c clause) readsRow() bool {
	check, compares := c.options[0].value.(step.Compare)
	return compares && check.Source.Target != nil && check.Source.Target.Role == step.Row
}

// sharedPlace splits off a container that only the last item names, as it holds for them all.
func (p *parser) sharedPlace(s span) (items, place span) {
	for at := s.from + 1; at < s.to-1; at++ {
		tail := span{at, s.to}
		if !p.tokens[at].is(preposition | adjacent) {
			continue
		}
		if places := p.as("place", tail); places != nil && places[0].value.(*element).definitePlace() {
			if p.has(tail, conjunction|separator) || p.namesPlace(span{s.from, at}) || slices.ContainsFunc(p.in(s), func(t token) bool { return t.word == "then" }) {
				break
			}
			return span{s.from, at}, tail
		}
	}
	return s, span{}
}

// sharedNoun splits off a plural that stands before or after a list of names.
func (p *parser) sharedNoun(s span) (span, *noun) {
	start := s
	if p.word(s, 0) == "the" {
		start = s.after(1)
	}
	first := p.tokens[start.from]
	isKinds := !first.marked && first.names(entity) && !first.is(entity) && p.noun(start.first()) == nil
	if start != s && start.len() > 3 && isKinds && p.isLabel(start.after(1)) {
		return start.after(1), nil // the categories Food and Bills
	}
	for size := min(2, start.len()-3); size > 0; size-- {
		if n := p.noun(span{s.to - size, s.to}); n != nil && n.plural && (!p.tokens[s.to-1].marked || isKindOnly(n)) {
			return start.without(size), n
		}
		if n := p.noun(span{start.from, start.from + size}); n != nil && n.plural && !p.capitalised(start.from) {
			if start = start.after(size); p.word(start, 0) == ":" {
				start = start.after(1)
			}
			return start, n
		}
	}
	return s, nil
}

// isKindOnly reports whether a noun names a kind of control even when it has a capital: "Orders and Refunds Tabs".
func isKindOnly(n *noun) bool {
	return slices.Contains(roles{step.Tab, step.Button, step.Checkbox}, n.roles[0])
}

// namesPlace reports whether s has a preposition with an article or a quotation after it.
func (p *parser) namesPlace(s span) bool {
	for at := s.from + 1; at < s.to-1; at++ {
		if p.tokens[at].plain(preposition) && p.tokens[at+1].quoted() {
			return true
		}
	}
	return p.holdsPlace(s)
}
