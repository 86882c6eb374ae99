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
	n = elementOf(n)
	path := p.engine().one(n, cmp.Or(target, &step.Target{}), blind)
	// A look leaves out what an editor draws inside itself, where there may be more of its tag.
	if isEditor := n.Is(element.Editable) && n.Tag != "input" && n.Tag != "textarea"; isEditor && len(path) > 1 && path[len(path)-2].Text == n.Tag && !path.isPlaced() {
		return path.then(Query{By: ByPlace})
	}
	return path
}

// SemanticSet returns a locator that finds these elements and any more of their kind, or nil if there is none.
func (p *Page) SemanticSet(members []*element.Node, target *step.Target) Locator {
	e := p.engine()
	return e.all(e.scope(members, target), members, target)
}

func (e *engine) one(n *element.Node, target *step.Target, blind bool) Locator {
	want, a := []*element.Node{n}, aim{said: e.said(target), row: e.RowWords(target), blind: blind}
	at := e.scope(want, target)
	if at.root == n && n.Parent != nil && len(at.path) > 0 {
		if at.path[len(at.path)-1].By == ByFrame { // a frame is no element, as its body is
			return at.path.then(tagQuery(n, BySelector))
		}
		return at.path
	}
	if path := e.byQualifier(at, n, target, a); path != nil {
		return path
	}
	if holder, ok := e.holder(at, n, e.text(target.Holding)); ok && holder.root == n {
		return holder.path
	}
	named := e.namings(n, a)
	if a.said == "" && a.row != "" && target.Role != step.AnyRole { // "the checkbox next to X" needs no name of its own
		if way := (Locator{{By: ByRole, Role: ariaRole(n)}}); way[0].Role != "" && slices.Equal(e.from(at.root, way), want) {
			return at.path.then(way...)
		}
	}
	var beside Locator
	if a.said != "" && (isRowLike(target) || !e.goesBy(at, n, named, a)) {
		beside = e.beside(at, n, a)
	}
	if beside != nil && !isFrail(beside, n) {
		return beside
	}
	if own := e.within(at, n, named, a); beside == nil || !own.isPlaced() {
		return own
	}
	return beside
}

// isFrail reports whether a locator depends on the layout more than an element of this kind calls for.
func isFrail(path Locator, n *element.Node) bool {
	return path.isPlaced() || isTable(n) && slices.ContainsFunc(path, func(q Query) bool { return q.By == ByParent })
}

// byQualifier finds an element by the selector, place, column or state that the user gave.
func (e *engine) byQualifier(at place, n *element.Node, target *step.Target, a aim) Locator {
	want := []*element.Node{n}
	switch {
	case target.Ordinal != 0:
		return e.byOrdinal(at, n, target)
	case target.Query != nil:
		return e.placed(at, e.bySelector(target), n)
	case len(target.Column) > 0 && isCell(n):
		return e.search(at, want, columns(n, e.text(target.Column)), a)
	case target.State == step.Focused && n.Is(element.Focused):
		return at.path.then(Query{By: BySelector, Text: ":focus", test: func(other *element.Node) bool { return other.Is(element.Focused) }})
	case target.State != "" || inPageZone(target):
		return e.all(at, want, target)
	}
	return nil
}

// goesBy reports whether the user's words are an element's own name. They may only be written in it or beside it:
// a row's text, a section's heading, a label that is not tied to it.
func (e *engine) goesBy(at place, n *element.Node, named []Locator, a aim) bool {
	return slices.ContainsFunc(named, func(way Locator) bool {
		return words.Contains(way[0].Text, a.said) && e.placeIn(at, way, n) >= 0
	})
}

// RowWords is the text by which a target names its row or its neighbour.
func (p *Page) RowWords(target *step.Target) string {
	for ; target != nil; target = target.In {
		row := target.Near
		if row == nil && isRowLike(target) {
			row = target
		}
		if row != nil {
			return cmp.Or(p.text(row.Holding), trimName(p.text(row.Name)))
		}
	}
	return ""
}

func isRowLike(target *step.Target) bool { return target.Role == step.Row || target.Role == step.Item }

func (e *engine) said(target *step.Target) string {
	if target.Role == step.Column && len(target.Name) == 0 {
		return trimName(e.text(target.Column))
	}
	return trimName(e.text(target.Name))
}

// within finds an element in a place by a name, or else by its kind, or at worst by its position.
func (e *engine) within(at place, n *element.Node, named []Locator, a aim) Locator {
	want, unnamed := []*element.Node{n}, kinds(n, a)
	for _, ways := range [][]Locator{named, unnamed, byIcon(n)} {
		if path := e.search(at, want, ways, a); path != nil {
			return path
		}
	}
	for _, way := range slices.Concat(named, unnamed) {
		if e.placeIn(at, way, n) >= 0 {
			return e.placed(at, way, n)
		}
	}
	return at.path.then(tagQuery(n, BySelector))
}

// placeIn is where an element stands among those that a way finds, or -1.
func (e *engine) placeIn(at place, way Locator, n *element.Node) int {
	return slices.IndexFunc(e.from(at.root, way), func(found *element.Node) bool { return standsFor(found, n) })
}

// placed adds the element's position to a way that finds others too.
func (e *engine) placed(at place, way Locator, n *element.Node) Locator {
	if index := e.placeIn(at, way, n); index >= 0 && len(e.from(at.root, way)) > 1 {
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
		return slices.Equal(found, want) || (way[0].By == ByText || way[0].By == ByOwnText) && slices.EqualFunc(found, want, standsFor)
	}
	// A set is tied to its container, as others of its kind may come and go elsewhere.
	loose := a.set && len(at.path) == 0 && a.said == "" && !isDialog(want[0])
	for _, way := range ways {
		if !loose && finds(at.root, way) {
			return at.path.then(way...)
		}
		for _, scopings := range []func(*element.Node, aim) []Locator{e.scopings, markupScopings} {
			for _, outer := range containersOf(want[0], at.root) {
				if !outer.Contains(want[len(want)-1]) {
					continue
				}
				if len(e.from(outer, way)) == 0 { // the way itself starts from this container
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

// anchorsFor lists the ways to find some words in a place, as a text of their own or within a longer one.
func anchorsFor(text string) []Locator {
	whole, part, shown := Query{By: ByText, Text: text}, Query{By: ByText, Text: text, Part: true}, Query{By: ByVisible}
	return []Locator{{whole}, {whole, shown}, {{By: ByOwnText, Text: text}, shown}, {part}, {part, shown}}
}

// mentioning narrows to the elements that hold some words.
func mentioning(text string) Query { return holding(Query{By: ByText, Text: text, Part: true}) }

// holder finds the smallest container of an element, or the element itself, by some words that stand in it.
func (e *engine) holder(at place, n *element.Node, text string) (place, bool) {
	if text == "" {
		return at, false
	}
	for _, outer := range append([]*element.Node{n}, containersOf(n, at.root)...) {
		if outer != n && outer.Role == "" && outer.Parent != at.root && hasRole(outer.Parent, "listitem", "row") {
			continue // the row says what it is, and its wrapper does not
		}
		anchors := slices.DeleteFunc(anchorsFor(text), func(anchor Locator) bool { return len(e.from(outer, anchor)) == 0 })
		if len(anchors) > 0 {
			return place{e.byAnchor(at, outer, anchors), outer}, true
		}
	}
	return at, false
}

// byAnchor finds a container by its name or by words in it, or at worst by going up from those words.
func (e *engine) byAnchor(at place, outer *element.Node, anchors []Locator) Locator {
	var ways []Locator
	if byName := (Query{By: ByRole, Role: ariaRole(outer), Text: anchors[0][0].Text}); byName.Role != "" && !namedByContent(outer) {
		ways = append(ways, Locator{byName})
	}
	for _, kind := range kinds(outer, aim{set: true}) {
		for _, anchor := range anchors {
			ways = append(ways, kind.then(holding(anchor...)))
		}
	}
	if path := e.search(at, []*element.Node{outer}, ways, aim{blind: true}); path != nil {
		return path
	}
	found := e.from(outer, anchors[0])[0]
	path := e.within(at, found, []Locator{{anchors[0][0], {By: ByVisible}}}, aim{blind: true})
	for ; found != outer; found = found.Parent {
		path = path.then(Query{By: ByParent})
	}
	return path
}

// beside finds an element by words that stand in it or near it.
func (e *engine) beside(at place, n *element.Node, a aim) Locator {
	if path := e.search(at, []*element.Node{n}, inColumnOf(n, a), a); path != nil {
		return path
	}
	follows := Locator{{By: ByText, Text: a.said}, {By: ByVisible}, {By: ByNext}}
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

// bySelector keeps the words that the user wants in what a selector finds.
func (e *engine) bySelector(target *step.Target) Locator {
	if held := e.text(target.Holding); held != "" {
		return Locator{e.selector(target), mentioning(held)}
	}
	return Locator{e.selector(target)}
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
