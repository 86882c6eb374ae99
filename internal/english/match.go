package english

import (
	"slices"
	"sync"
)

// form is one way to say something: a pattern, and what its matches mean, best first.
type form[T any] struct {
	pattern  string
	help     string // empty for a variant of the form before it
	examples []string
	cost     int
	last     bool // it reaches to the end of the sentence
	build    func(args) []T
}

// table finds the few forms that could match some words: those whose first word and keywords are all there.
type table[T any] struct {
	branches []branch[T]
	// opens and holds list, for each word, the needs that it meets as the first word and as any word.
	opens, holds needIndex
}

// branch is one of the alternatives of a form's pattern.
type branch[T any] struct {
	form  *form[T]
	start func() *node // linked when first needed
	needs uint8        // one bit for each
}

type need struct {
	branch uint16
	bit    uint8
}

// needIndex lists needs by word.
type needIndex [][]need

func (x *needIndex) add(word wordID, n need) {
	if short := int(word) + 1 - len(*x); short > 0 {
		*x = append(*x, make(needIndex, short)...)
	}
	(*x)[word] = append((*x)[word], n)
}

func (x *needIndex) of(word wordID) []need {
	if int(word) >= len(*x) {
		return nil
	}
	return (*x)[word]
}

const (
	maxBranches = 448
	maxSlots    = 12 // in one match of a pattern
)

func newTable[T any](c *compiler, forms []form[T]) *table[T] {
	t := &table[T]{}
	for i := range forms {
		whole := c.parse(forms[i].pattern)
		if whole.choices == nil {
			whole.choices = [][]term{{whole}}
		}
		for _, terms := range whole.choices {
			t.add(branch[T]{form: &forms[i], start: sync.OnceValue(func() *node { return link(terms, nil) })}, terms)
		}
	}
	return t
}

func (t *table[T]) add(b branch[T], terms []term) {
	require := func(index *needIndex, words []wordID) {
		if bit := b.needs + 1; bit != 0 && len(words) > 0 {
			b.needs |= bit
			for _, word := range words {
				index.add(word, need{uint16(len(t.branches)), bit}) //nolint:gosec // within maxBranches
			}
		}
	}
	first, sets := openers(terms), keywords(terms)
	if require(&t.opens, first); first != nil && len(sets) > 0 {
		sets = sets[1:]
	}
	for _, set := range sets {
		require(&t.holds, set)
	}
	t.branches = append(t.branches, b)
}

// each calls found for every way that a form's words and slots can lie over s.
func (t *table[T]) each(p *parser, s span, found func(*form[T], layout)) {
	var met [maxBranches]uint8
	for _, n := range t.opens.of(p.tokens[s.from].id) {
		met[n.branch] |= n.bit
	}
	for i := s.from; i < s.to; i++ {
		for _, n := range t.holds.of(p.tokens[i].id) {
			met[n.branch] |= n.bit
		}
	}
	for i := range t.branches {
		if b := &t.branches[i]; met[i] == b.needs && (!b.form.last || s.to == len(p.tokens)) {
			for _, l := range p.layouts(b.start(), s, layout{cost: b.form.cost, whole: s}) {
				found(b.form, l)
			}
		}
	}
}

// read returns all that s can mean by the table's forms, none of which may hold a list.
func (t *table[T]) read(p *parser, s span) (results []ranked[T]) {
	t.each(p, s, func(f *form[T], l layout) { results = append(results, f.results(p, l)...) })
	return results
}

// capture is the words that fill one slot or list.
type capture struct {
	*node
	span
	listed bool // it is part of a list item
}

// layout is one way to lay a pattern over some words, before its slots are read.
type layout struct {
	captures []capture
	cost     int
	whole    span
	item     span // of the list, if the form has one
	where    span // its place, once that is taken out of the captures
	shared        // what an item takes from its list
}

// layouts matches only the fixed words, which is cheap and rules out nearly every form.
func (p *parser) layouts(start *node, s span, outer layout) []layout {
	m := matcher{p: p, end: s.to, outer: outer}
	m.walk(start, s.from, 0, outer.cost)
	return m.found
}

type matcher struct {
	p     *parser
	end   int
	outer layout
	stack [maxSlots]capture
	found []layout
}

func (m *matcher) walk(n *node, at, depth, cost int) {
	switch {
	case n == nil:
		if at == m.end && m.p.spend() {
			captures := slices.Concat(m.outer.captures, m.stack[:depth])
			m.found = append(m.found, layout{captures: captures, cost: cost, whole: m.outer.whole, item: m.outer.item, shared: m.outer.shared})
		}
	case n.forks != nil:
		for _, fork := range n.forks {
			if m.mayGoOn(fork, at) {
				m.walk(fork, at, depth, cost)
			}
		}
	case n.words != nil:
		if at < m.end && slices.Contains(n.words, m.p.tokens[at].id) {
			m.walk(n.next, at+1, depth, cost+m.p.keywordCost(at))
		}
	default:
		m.stretch(n, at, depth, cost)
	}
}

func (m *matcher) mayGoOn(n *node, at int) bool {
	switch {
	case n == nil:
		return at == m.end
	case at == m.end:
		return n.ahead.end
	}
	return n.ahead.admits(&m.p.tokens[at])
}

// stretch tries each length of a slot or list.
func (m *matcher) stretch(n *node, at, depth, cost int) {
	first, last := at+1, m.end
	if n.slot != nil {
		first, last = n.slot.ends(m.p, at, m.end)
	}
	if n.next == nil {
		first = max(first, m.end)
	}
	for to := first; to <= last && m.p.work < maxWork; to++ {
		if !m.mayGoOn(n.next, to) {
			continue
		}
		if n.slot != nil && to > at && !n.slot.mayHold(m.p, span{at, to}) {
			continue
		}
		m.stack[depth] = capture{node: n, span: span{at, to}}
		m.walk(n.next, to, depth+1, cost)
	}
}

// keywordCost doubts that a capitalised word in mid-sentence is grammar, as in "Click On Hold".
func (p *parser) keywordCost(at int) int {
	switch t := p.tokens[at]; {
	case !p.capitalised(at) || !t.is(grammatical):
		return 0
	case t.is(negation):
		return 3 * lastResort
	}
	return unlikely
}

// results reads the slots, and builds each combination of what they can mean.
func (f *form[T]) results(p *parser, l layout) (results []ranked[T]) {
	var buffer [maxSlots][]choice
	choices := buffer[:len(l.captures)]
	for _, small := range []bool{true, false} { // small slots are quick to refuse
		for i, c := range l.captures {
			if (c.slot.most > 0) != small {
				continue
			}
			if choices[i] = p.read(c.slot, c.span); c.listed {
				choices[i] = l.apply(p, c.span, choices[i])
			}
			if len(choices[i]) == 0 {
				return nil
			}
		}
	}
	a := args{p, l, make([]any, len(choices))}
	var combine func(i, cost int)
	combine = func(i, cost int) {
		if i < len(choices) {
			for _, c := range choices[i] {
				a.values[i] = c.value
				combine(i+1, cost+c.cost)
			}
		} else if p.spend() {
			for rank, result := range f.build(a) {
				results = append(results, ranked[T]{result, cost + rank})
			}
		}
	}
	combine(0, l.cost)
	return results
}
