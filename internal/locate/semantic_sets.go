package locate

import (
	"cmp"
	"slices"

	"sayso/internal/element"
	"sayso/internal/step"
	"sayso/internal/words"
)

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
	case step.InView:
		return nil
	default:
		narrowed = Locator{{By: ByState, Text: string(target.State)}}
	}
	if inPageZone(target) {
		narrowed = narrowed.then(Query{By: ByZone, Text: string(target.Zone)})
	}
	held := e.text(target.Holding)
	if held == "" && isRowLike(target) && words.Contains(first.Text(), a.said) { // or else the name is their kind's: "2 customers"
		held = a.said
	}
	if held != "" {
		narrowed = narrowed.then(mentioning(held))
	}
	ways := slices.Concat(e.namings(first, a), inColumnOf(first, a), kinds(first, a))
	switch {
	case target.Query != nil:
		ways = []Locator{{e.selector(target), {By: ByVisible}}}
	case isCell(first) && (len(target.Column) > 0 || target.Role == step.Column):
		ways = slices.Concat(columns(first, e.text(slices.Concat(target.Column, target.Name))), ways)
	case held != "":
		ways = kinds(first, a)
	case first.Tag == "tr" && first.Parent.Tag == "tbody" && a.said == "":
		ways = slices.Insert(ways, 0, Locator{tagQuery(first.Parent, BySelector), {By: ByRole, Role: "row"}})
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

// columns lists the way to find a cell by its header, which keeps a number only if the user said one.
func columns(cell *element.Node, said string) []Locator {
	header := headerOver(cell)
	if header == nil || !isCell(cell) {
		return nil
	}
	name := trimName(header.Text())
	if withoutNumbers(said) == said {
		name = cmp.Or(withoutNumbers(name), name)
	}
	if name == "" {
		return nil
	}
	return []Locator{{{By: ByColumn, Text: name}}}
}

// inColumnOf lists the ways to find a control that the user called by its column's header.
func inColumnOf(n *element.Node, a aim) (ways []Locator) {
	cell := n.Closest(isCell)
	if cell == nil || cell == n {
		return nil
	}
	for _, column := range columns(cell, a.said) {
		if words.Contains(column[0].Text, a.said) {
			for _, kind := range kinds(n, aim{set: true}) {
				ways = append(ways, column.then(kind...))
			}
		}
	}
	return ways
}

// SemanticInEach returns a locator that finds a target inside every one of some rows, or nil if there is none.
func (p *Page) SemanticInEach(rows []*element.Node, target *step.Target) Locator {
	e := p.engine()
	found := p.FindIn([]Match{{Node: rows[0]}}, target, Read).Best
	if len(found) == 0 {
		return nil
	}
	n, a := elementOf(found[0].Node), aim{said: e.said(target), blind: true, set: true}
	ways := e.namings(n, a)
	if a.said == "" {
		ways = kinds(n, a)
	}
	for _, way := range ways {
		if !slices.ContainsFunc(rows, func(row *element.Node) bool { return len(e.from(row, way)) == 0 }) {
			return way
		}
	}
	return nil
}

// inPageZone reports whether a target is in a part of the page, and not in a part of some container.
func inPageZone(target *step.Target) bool { return target.Zone != "" && target.In == nil }
