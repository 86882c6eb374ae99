package locate

import (
	"cmp"
	"slices"
	"strings"

	"sayso/internal/element"
	"sayso/internal/step"
	"sayso/internal/words"
)

// rows finds rows, list items and cards: those that hold some text, or all of a set.
func (p *Page) rows(scope Match, target *step.Target, use Use) (matches []Match, doubt string) {
	held := target.Holding
	if len(held) == 0 {
		held = target.Name
	}
	if len(held) == 0 {
		if list := p.floatingResults(scope, target); list != nil {
			if scope = (Match{Node: list, Grade: Whole, fit: stated, Target: target}); use == Contain && target.Ordinal == 0 {
				return []Match{scope}, ""
			}
		}
		members, doubt := p.members(scope, target)
		for _, n := range members {
			matches = append(matches, Match{Node: n, Grade: Whole, fit: stated})
		}
		return matches, doubt
	}
	wanted := p.phrase(held)
	for _, anchor := range anchors(scope, wanted) {
		row := RowOf(anchor.Node)
		if row == nil || !scope.holds(row) || isHeaderRow(row) {
			continue
		}
		m := Match{Node: row, Grade: anchor.Grade, fit: tolerable}
		switch {
		case isMessage(row) || row.Parent != nil && isMessage(row.Parent):
			continue // a message that names the thing is not its row
		case row.Role == "row":
			m.fit = stated
		case repeatedRowOf(anchor.Node) != nil:
			m.fit = suitable
		case anchor.Grade < Whole || anchor.Node.Closest(isTitle) != nil && target.Role == step.Row:
			continue
		}
		if len(target.Column) == 0 || hasInColumn(row, p.phrase(target.Column), wanted) {
			matches = append(matches, m)
		}
	}
	return matches, ""
}

func hasInColumn(row *element.Node, column, wanted phrase) bool {
	return slices.ContainsFunc(cellIn(row, column), func(cell Match) bool { return wanted.grade(Content(cell)) == Whole })
}

// floatingResults returns the list that has dropped from a search box, if that is what "the results" are.
func (p *Page) floatingResults(scope Match, target *step.Target) *element.Node {
	field := p.Node(p.Filled)
	if target.Noun != "result" || scope.Target != nil || field == nil || !field.Is(element.Focused) {
		return nil
	}
	return p.Root().Find(func(n *element.Node) bool {
		hangs := n.Is(element.Floating) && sameColumn(n.Box, field.Box) && n.Box.Y >= field.Box.Y && n.Box.Y < field.Box.Bottom()+40
		return hangs && n.Visible() && !n.Contains(field) && n.Text() != "" && n.Find(IsControl) != nil
	})
}

// anchors finds where some text stands: as a text of its own, and within longer ones.
func anchors(scope Match, wanted phrase) []Match {
	matches := wholeAnchors(scope, wanted)
	nodes := scope.Nodes()
	for i := 0; i < len(nodes); i++ {
		n := nodes[i]
		switch {
		case len(n.Text()) < 4*longestName && !wanted.in(n.Text()):
			i += n.End - n.Index - 1
		case !slices.ContainsFunc(n.Children, func(child *element.Node) bool { return wanted.in(child.Text()) }) && wanted.in(n.Text()):
			matches = append(matches, Match{Node: elementOf(n), Grade: Part})
		}
	}
	return distinct(matches)
}

func wholeAnchors(scope Match, wanted phrase) (matches []Match) {
	for _, n := range scope.Nodes() {
		text := n.Text()
		if IsField(n) && n.Is(element.Editable) {
			text = n.Value
		}
		if n.Visible() && n.Parent != nil && wanted.grade(text) == Whole && (IsField(n) || standsAlone(n) && wanted.in(lineOf(n).Text())) {
			if last := len(matches) - 1; last >= 0 && matches[last].Node.Contains(n) {
				matches = matches[:last]
			}
			matches = append(matches, Match{Node: n, Grade: Whole})
		}
	}
	for i, m := range matches {
		if m.Node.Tag == "" && m.Node.Parent.Text() == m.Node.Text() {
			matches[i].Node = m.Node.Parent
		}
	}
	return matches
}

func lineOf(n *element.Node) *element.Node {
	return cmp.Or(n.Closest(func(outer *element.Node) bool { return outer.Is(element.Block | element.Spaced) }), n)
}

func elementOf(n *element.Node) *element.Node {
	if n.Tag == "" {
		return n.Parent
	}
	return n
}

// RowOf returns the row, item or card that an element belongs to, or else its line of the page.
func RowOf(n *element.Node) *element.Node {
	if row := repeatedRowOf(n); row != nil {
		return row
	}
	var line *element.Node
	for outer := elementOf(n); outer.Parent != nil; outer = outer.Parent {
		if outer.Box.Height > 3*n.Box.Height+40 || hasRole(outer, "main", "form", "dialog", "region") {
			break
		}
		if line != nil && !sameLine(line.Box, outer.Box) || line != nil && outer.Box.Height > line.Box.Height*1.8 && isCompound(line) {
			break
		}
		line = outer
	}
	return line
}

// repeatedRowOf returns the member of a table, list or other repeated set that an element belongs to.
func repeatedRowOf(n *element.Node) *element.Node {
	var lone *element.Node // an item with nothing else in it, which may be a tag inside a larger row
	tableRow := n.Closest(func(outer *element.Node) bool { return outer.Role == "row" })
	for outer := n; outer != nil && outer.Parent != nil; outer = outer.Parent {
		stated := hasRole(outer, "listitem", "article", "treeitem", "option")
		switch {
		case outer == tableRow:
			return outer
		case tableRow != nil && tableRow.Box.Height < 200 || outer.Tag == "":
		case hasRole(outer, "main", "dialog", "navigation", "form") && !isRepeated(outer):
			return lone
		case stated && !isCompound(outer):
			lone = cmp.Or(lone, outer)
			if outer.Box.Width > 150 {
				return outer
			}
		case stated, isCompound(outer) && !isPartOfRow(outer) && (isRepeated(outer) || isCalledItem(outer)):
			return outer
		}
	}
	return lone
}

// isCompound reports whether the element has at least two things in it: texts, controls or pictures.
func isCompound(n *element.Node) bool {
	things := 0
	for _, inner := range n.Subtree() {
		if isText(inner) && inner.Closest(isPressable) == nil || inner.Tag != "" && (isPressable(inner) || isToggle(inner) || IsField(inner) || inner.Role == "img") {
			if things++; things > 1 {
				return true
			}
		}
	}
	return false
}

// isRepeated reports whether the element has a sibling built like it.
func isRepeated(n *element.Node) bool {
	if n.Tag == "" || !n.Is(element.Block|element.Spaced) {
		return false
	}
	for _, step := range []func(*element.Node) *element.Node{(*element.Node).Next, (*element.Node).Previous} {
		for other, tries := step(n), 0; other != nil && tries < 2; other, tries = step(other), tries+1 {
			if alike(n, other) {
				return true
			}
		}
	}
	return false
}

func alike(a, b *element.Node) bool {
	sameKind := func(a, b *element.Node) bool { return a.Tag == b.Tag && firstClass(a) == firstClass(b) }
	if !sameKind(a, b) || !b.Visible() {
		return false
	}
	first, other := a.First(), b.First()
	if first == nil || other == nil {
		return first == other
	}
	return sameKind(first, other) || firstClass(a) != "" && len(a.Children) == len(b.Children)
}

func firstClass(n *element.Node) string {
	class, _, _ := strings.Cut(strings.TrimSpace(n.Class), " ")
	return class
}

// isCalledItem reports whether the markup calls the element an item, which it is even when it is the only one.
func isCalledItem(n *element.Node) bool {
	called := splitIdentifier(firstClass(n))
	return len(called) > 0 && slices.Contains([]string{"item", "card", "tile", "entry"}, called[len(called)-1])
}

// isPartOfRow reports whether the element is a cell or a line of something that is itself repeated.
func isPartOfRow(n *element.Node) bool {
	if n.Box.Height > 100 {
		return false
	}
	beside := slices.ContainsFunc([]*element.Node{n.Next(), n.Previous()}, func(other *element.Node) bool { return other != nil && sameLine(n.Box, other.Box) })
	return beside && n.Parent.Box.Height < 2*n.Box.Height+30 && (isRepeated(n.Parent) || hasRole(n.Parent, "listitem", "row"))
}

// RowName is the words that tell a row from its neighbours: its first text that is not a button's.
func RowName(row *element.Node) string {
	for _, n := range row.Subtree() {
		if isText(n) && n.Closest(func(outer *element.Node) bool { return outer.Role == "button" && row.Contains(outer) }) == nil {
			return words.Tidy(lineWithin(n, row).Text())
		}
	}
	return ""
}

func lineWithin(text, row *element.Node) *element.Node {
	if line := lineOf(text); line != row && row.Contains(line) && line.Find(func(n *element.Node) bool { return n.Role == "button" }) == nil {
		return line
	}
	return text
}
