package locate

import (
	"cmp"
	"slices"

	"sayso/internal/element"
	"sayso/internal/step"
	"sayso/internal/words"
)

// place is a part of the page, and a locator that finds it alone.
type place struct {
	path Locator
	root *element.Node
}

// Semantic returns a locator that finds an element and no other. It keeps the containers, neighbours and
// ordinal that the target names, so that it fails where the words would. With blind, the element's content
// is about to be checked, and is not used to find it.
func (p *Page) Semantic(n *element.Node, target *step.Target, blind bool) Locator {
	return p.engine().one(elementOf(n), cmp.Or(target, &step.Target{}), blind)
}

// SemanticSet returns a locator that finds these elements and any more of their kind, or nil if there is none.
func (p *Page) SemanticSet(members []*element.Node, target *step.Target) Locator {
	e := p.engine()
	return e.all(e.scope(members, target), members, target)
}

func (e *engine) one(n *element.Node, target *step.Target, blind bool) Locator {
	want, a := []*element.Node{n}, aim{said: e.said(target), blind: blind}
	at := e.scope(want, target)
	switch {
	case at.root == n && n.Parent != nil && len(at.path) > 0:
		return at.path
	case target.Query != nil && target.Ordinal == 0:
		return e.placed(at, Locator{e.selector(target)}, n)
	case target.Ordinal != 0:
		if path := e.byOrdinal(at, n, target); path != nil {
			return path
		}
	case len(target.Column) > 0:
		if path := e.search(at, want, e.columns(n), a); path != nil {
			return path
		}
	}
	if held := e.text(target.Holding); held != "" {
		if holder, ok := e.holder(at, n, held); ok && holder.root == n {
			return holder.path
		}
	}
	named := e.namings(n, a)
	if a.said != "" && (len(named) == 0 || !words.Contains(named[0][0].Text, a.said) || isRowLike(target)) {
		// Its name is only written in it or beside it: a row's text, a section's heading, a label that is not tied to it.
		if path := e.beside(at, n, a); path != nil {
			return path
		}
	}
	if a.said == "" && target.Role != step.AnyRole && target.Near != nil { // "the checkbox next to X" needs no name of its own
		named = nil
	}
	return e.within(at, n, named, a)
}

func isRowLike(target *step.Target) bool { return target.Role == step.Row || target.Role == step.Item }

func (e *engine) said(target *step.Target) string { return trimName(e.text(target.Name)) }

// within finds an element in a place by a name, or else by its kind, or at worst by its position.
func (e *engine) within(at place, n *element.Node, named []Locator, a aim) Locator {
	want, unnamed := []*element.Node{n}, kinds(n, a)
	for _, ways := range [][]Locator{named, unnamed} {
		if path := e.search(at, want, ways, a); path != nil {
			return path
		}
	}
	for _, way := range slices.Concat(named, unnamed) {
		if slices.ContainsFunc(e.from(at.root, way), func(found *element.Node) bool { return standsFor(found, n) }) {
			return e.placed(at, way, n)
		}
	}
	return at.path.then(tagQuery(n, BySelector))
}

// placed adds the element's position to a way that finds others too.
func (e *engine) placed(at place, way Locator, n *element.Node) Locator {
	found := e.from(at.root, way)
	if index := slices.IndexFunc(found, func(other *element.Node) bool { return standsFor(other, n) }); len(found) > 1 && index >= 0 {
		way = way.then(Query{By: ByPlace, N: index})
	}
	return at.path.then(way...)
}

// standsFor reports whether found is the element, or the part of it that holds all its words.
func standsFor(found, n *element.Node) bool {
	return found == n || n.Contains(found) && !n.Is(element.Editable) && n.Text() != "" && (Query{Text: trimName(found.Text())}).fits(n.Text())
}

// search tries each way as it is, then inside each container, until one finds what is wanted and nothing else.
func (e *engine) search(at place, want []*element.Node, ways []Locator, a aim) Locator {
	finds := func(root *element.Node, way Locator) bool {
		found := e.from(root, way)
		return slices.Equal(found, want) || way[0].By == ByText && slices.EqualFunc(found, want, standsFor)
	}
	// A set is tied to its container, as others of its kind may come and go elsewhere.
	loose := a.set && len(at.path) == 0 && a.said == ""
	for _, way := range ways {
		if !loose && finds(at.root, way) {
			return at.path.then(way...)
		}
		for _, scopings := range []func(*element.Node, aim) []Locator{e.scopings, markupScopings} {
			for _, outer := range containersOf(want[0], at.root) {
				if !outer.Contains(want[len(want)-1]) {
					continue
				}
				if !finds(outer, way) {
					break
				}
				for _, scoping := range scopings(outer, a) {
					if path := scoping.then(way...); finds(at.root, path) {
						return at.path.then(path...)
					}
				}
			}
		}
		if loose && finds(at.root, way) {
			return way
		}
	}
	return nil
}

// scope is the innermost place that the target's words put some elements in: their frame, container and neighbour.
func (e *engine) scope(nodes []*element.Node, target *step.Target) place {
	n := nodes[0]
	at := place{root: e.Root()}
	if n.Parent != nil {
		if frame := n.Parent.Closest(isFrameElement); frame != nil {
			outer := e.scope([]*element.Node{frame}, &step.Target{})
			at = place{e.within(outer, frame, e.namings(frame, aim{}), aim{}).then(Query{By: ByFrame}), frame.First()}
		}
	}
	if target.In != nil {
		for _, m := range e.Find(target.In, Contain).Best {
			switch {
			case !m.holds(n) || !at.root.Contains(m.Node) || m.Node == at.root:
			case m.Node.Contains(n) && m.Node.Contains(nodes[len(nodes)-1]):
				at = place{e.one(m.Node, target.In, true), m.Node}
			default: // what a heading heads has no element of its own
				at, _ = e.holder(at, n, e.said(target.In))
			}
		}
	}
	if near := target.Near; near != nil && len(nodes) == 1 {
		at, _ = e.holder(at, n, cmp.Or(e.text(near.Holding), e.said(near)))
	}
	return at
}

// anchorsFor lists the queries that find some words in a place, as a text of their own or within a longer one.
func anchorsFor(text string) []Query {
	return []Query{{By: ByText, Text: text}, {By: ByText, Text: text, Part: true}}
}

// holder finds the smallest container of an element, or the element itself, by some words that stand in it.
func (e *engine) holder(at place, n *element.Node, text string) (place, bool) {
	if text == "" {
		return at, false
	}
	for _, outer := range append([]*element.Node{n}, containersOf(n, at.root)...) {
		if outer != n && outer.Role == "" && outer.Parent != at.root && hasRole(outer.Parent, "listitem", "row") {
			continue // the row says what it is, and its wrapper does not
		}
		for _, anchor := range anchorsFor(text) {
			found := e.from(outer, Locator{anchor})
			if len(found) == 0 {
				continue
			}
			var ways []Locator
			for _, kind := range kinds(outer, aim{set: true}) {
				ways = append(ways, kind.then(holding(anchor)))
			}
			path := e.search(at, []*element.Node{outer}, ways, aim{blind: true})
			if path == nil {
				path = e.within(at, found[0], []Locator{{anchor, {By: ByVisible}}}, aim{blind: true})
				for inner := found[0]; inner != outer; inner = inner.Parent {
					path = path.then(Query{By: ByParent})
				}
			}
			return place{path, outer}, true
		}
	}
	return at, false
}

// beside finds an element by words that stand in it or near it.
func (e *engine) beside(at place, n *element.Node, a aim) Locator {
	follows := Locator{anchorsFor(a.said)[0], {By: ByVisible}, {By: ByNext}}
	if !IsControl(n) && slices.Equal(e.from(at.root, follows), []*element.Node{n}) {
		return at.path.then(follows...)
	}
	holder, ok := e.holder(at, n, a.said)
	switch {
	case !ok:
		return nil
	case holder.root == n:
		return holder.path
	case holder.root.End-holder.root.Index > n.End-n.Index+200: // the words are elsewhere, and say nothing of it
		return nil
	}
	return e.within(holder, n, nil, aim{blind: true, set: !IsControl(n)})
}

func (e *engine) byOrdinal(at place, n *element.Node, target *step.Target) Locator {
	kind := *target
	kind.Ordinal = 0
	for _, use := range []Use{UseOf(n), Read, Click, Fill, Choose, Tick, Contain} {
		members := nodesOf(e.Find(&kind, use).Best)
		if !slices.Equal(nth(members, target.Ordinal), []*element.Node{n}) {
			continue
		}
		if set := e.all(at, members, &kind); set != nil {
			return set.then(Query{By: ByPlace, N: target.Ordinal - truthRank(target.Ordinal > 0)})
		}
	}
	return nil
}

func nodesOf(matches []Match) (nodes []*element.Node) {
	for _, m := range matches {
		nodes = append(nodes, elementOf(m.Node))
	}
	return nodes
}

func (e *engine) all(at place, members []*element.Node, target *step.Target) Locator {
	first, a := members[0], aim{said: e.said(target), blind: true, set: true}
	var narrowed Locator
	switch target.State {
	case "":
	case step.Checked, step.Unchecked:
		narrowed = Locator{tickedQuery(target.State)}
		if !isToggle(first) {
			narrowed = Locator{holding(narrowed...)}
		} else {
			return e.search(at, members, []Locator{narrowed}, a)
		}
	default:
		return nil
	}
	held := cmp.Or(e.text(target.Holding), map[bool]string{true: a.said}[isRowLike(target)])
	if held != "" {
		narrowed = narrowed.then(holding(anchorsFor(held)[1]))
	}
	ways := slices.Concat(e.namings(first, a), kinds(first, a))
	switch {
	case target.Query != nil:
		ways = []Locator{{e.selector(target), {By: ByVisible}}}
	case isCell(first) && (len(target.Column) > 0 || target.Role == step.Column):
		ways = slices.Concat(e.columns(first), ways)
	case held != "":
		ways = kinds(first, a)
	}
	for i := range ways {
		ways[i] = ways[i].then(narrowed...)
	}
	if path := e.search(at, members, ways, a); path != nil {
		return path
	}
	return e.asChildren(at, members, narrowed)
}

// asChildren finds a set as the children of its parent, for when its members hold others like them.
func (e *engine) asChildren(at place, members []*element.Node, narrowed Locator) Locator {
	parent := members[0].Parent
	for _, q := range selectorsOf(members[0], aim{set: true}) {
		q.By = ByChild
		if way := (Locator{q, {By: ByVisible}}).then(narrowed...); slices.Equal(e.from(parent, way), members) {
			if parent == at.root {
				return at.path.then(way...)
			}
			return e.within(at, parent, nil, aim{blind: true}).then(way...)
		}
	}
	return nil
}

func tickedQuery(state step.State) Query {
	text := map[step.State]string{step.Checked: ":checked", step.Unchecked: ":not(:checked)"}[state]
	return Query{By: BySelector, Text: `[type="checkbox"]` + text, test: func(n *element.Node) bool { return n.Type == "checkbox" && InState(n, state) }}
}

func (e *engine) columns(cell *element.Node) []Locator {
	if header := headerOver(cell); header != nil && isCell(cell) && trimName(header.Text()) != "" {
		name := trimName(header.Text())
		return []Locator{{{By: ByColumn, Text: name}}}
	}
	return nil
}

// selector is the query for a selector that the user wrote.
func (e *engine) selector(target *step.Target) Query {
	text := e.text(target.Query.Text)
	if target.Query.Kind == step.ByTestID {
		return Query{By: ByTestID, Text: text}
	}
	prefix := map[step.SelectorKind]string{step.ByXPath: "xpath="}[target.Query.Kind]
	return Query{By: BySelector, Text: prefix + text, test: func(n *element.Node) bool { return slices.Contains(n.Matches, text) }}
}
