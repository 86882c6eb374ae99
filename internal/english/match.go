package english

import (
	"slices"
)

// form is one way to say something: a pattern, and what its matches mean, best first.
type form[T any] struct {
	pattern  string
	help     string // empty for a variant of the form before it
	examples []string
	cost     int
	last     bool // it reaches to the end of the sentence
	build    func(args) []T

	start *node
}

// table finds the few forms that could match some words.
type table[T any] struct {
	forms    []form[T]
	starting map[string][]int
	holding  map[string][]int
	always   []int
}

func newTable[T any](c *compiler, forms []form[T]) *table[T] {
	t := &table[T]{forms: forms, starting: map[string][]int{}, holding: map[string][]int{}}
	for i := range forms {
		terms := []term{c.parse(forms[i].pattern)}
		forms[i].start = link(terms, nil)
		index, keys := t.starting, keywords(terms, true)
		if keys == nil {
			index, keys = t.holding, keywords(terms, false)
		}
		if keys == nil {
			t.always = append(t.always, i)
		}
		for _, key := range keys {
			if known := index[key]; len(known) == 0 || known[len(known)-1] != i {
				index[key] = append(known, i)
			}
		}
	}
	return t
}

// each calls found for every way that a form's words and slots can lie over s.
func (t *table[T]) each(p *parser, s span, found func(*form[T], layout)) {
	var buffer [64]int
	candidates := append(append(buffer[:0], t.always...), t.starting[p.tokens[s.from].word]...)
	for _, token := range p.in(s) {
		candidates = append(candidates, t.holding[token.word]...)
	}
	slices.Sort(candidates)
	for _, i := range slices.Compact(candidates) {
		if f := &t.forms[i]; !f.last || s.to == len(p.tokens) {
			for _, l := range p.layouts(f.start, s, layout{cost: f.cost, whole: s}) {
				found(f, l)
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
	stack [8]capture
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
			m.walk(fork, at, depth, cost)
		}
	case n.words != nil:
		if at < m.end && slices.Contains(n.words, m.p.tokens[at].word) {
			m.walk(n.next, at+1, depth, cost+m.p.keywordCost(at))
		}
	default:
		m.stretch(n, at, depth, cost)
	}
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
	var buffer [8][]choice
	choices := buffer[:len(l.captures)]
	for _, small := range []bool{true, false} { // small slots are quick to refuse
		for i, c := range l.captures {
			if (c.slot.most > 0) != small {
				continue
			}
			if choices[i] = p.read(c.slot, c.span); c.listed {
				choices[i] = l.shared.apply(choices[i])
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
