package locate

import (
	"cmp"
	"slices"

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
		return p.everyRow(scope, target, use)
	}
	wanted := p.phrase(held)
	for _, anchor := range anchors(scope, wanted) {
		m := rowHolding(anchor, target)
		if m.Node == nil || !scope.holds(m.Node) || lacksNoun(m.Node, wanted, target.Noun) || target.Noun == "card" && isMenuEntry(m.Node) {
			continue
		}
		if len(target.Column) == 0 || hasInColumn(m.Node, p.phrase(target.Column), wanted) {
			matches = append(matches, m)
		}
	}
	isColumn := func(m Match) bool {
		return !IsControl(m.Node) && m.Node.Find(func(n *element.Node) bool { return n.Tag == "h1" }) != nil
	}
	if use == Click && target.Role == step.Item && all(matches, isColumn) { // results that are only a run of links and texts
		links, _ := p.named(scope, &step.Target{Name: held, Role: step.Link}, use)
		return graded(Implied, slices.DeleteFunc(links, func(m Match) bool { return m.Grade < Whole || inFurniture(m.Node) })), ""
	}
	// An article that is the whole page is a row only where there is no other.
	return preferring(matches, func(m Match) bool { return m.Node.Role != "article" || isRepeated(m.Node) || m.Node.Box.Height < 400 }), ""
}

func isMenuEntry(n *element.Node) bool { return n.Box.Height < 50 && inFurniture(n) }

func (p *Page) everyRow(scope Match, target *step.Target, use Use) (matches []Match, doubt string) {
	if list := p.floatingResults(scope, target); list != nil {
		if scope = (Match{Node: list, Grade: Whole, fit: stated, Target: target}); use == Contain && target.Ordinal == 0 {
			return []Match{scope}, ""
		}
	}
	members, doubt := p.members(scope, target)
	matches = asMatches(members)
	if len(members) > 0 && slices.Contains(gridRowStarts(members[0].Parent), members[0]) {
		for i, m := range matches {
			if line := gridLine(m.Node); line != nil {
				matches[i].end = line[len(line)-1].End
			}
		}
	}
	return matches, doubt
}

// rowHolding returns the row that some text names. A header, a message and a title are not the rows of what they mention.
func rowHolding(anchor Match, target *step.Target) Match {
	if target.Noun == "card" && !inRole(anchor.Node, "row") {
		if card := anchor.Node.Closest(func(n *element.Node) bool { return classed(n, "card") }); card != nil {
			m := Match{Node: card, Grade: anchor.Grade, fit: suitable}
			if first := card.Find(isText); first != nil && anchor.Node.Contains(first) && anchor.Grade == Whole {
				m.title = anchor.Node
			}
			return m
		}
	}
	if row := repeatedRowOf(anchor.Node); row != nil {
		switch {
		case isHeaderRow(row), orAbove(row, 1, isMessage):
			return Match{}
		case isRow(row):
			return Match{Node: row, Grade: anchor.Grade, fit: stated}
		}
		m := Match{Node: row, Grade: anchor.Grade, fit: suitable}
		if target.Role == step.Row {
			m.nested = rowsNestedIn(row)
		} else if row.Box.Height > 120 && anchor.Grade == Whole && isNamedFirst(row, anchor.Node) {
			m.title = anchor.Node
		}
		return m
	}
	if line, ok := gridRowOf(anchor.Node); ok {
		line.Grade, line.fit = anchor.Grade, suitable
		return line
	}
	line := RowOf(anchor.Node)
	isOnlyTitle := target.Role == step.Row && anchor.Node.Closest(isTitle) != nil
	if line == nil || anchor.Grade < Whole || orAbove(line, 1, isMessage) || isOnlyTitle {
		return Match{}
	}
	return Match{Node: line, Grade: Whole, fit: tolerable}
}

// lacksNoun reports whether a noun is a part of other rows' names and not of this one's, which merely has the words:
// "the Blue teapot" is not any row that says Blue.
func lacksNoun(row *element.Node, wanted phrase, noun string) bool {
	if slices.Contains(genericNouns, noun) || row.Parent == nil || words.Contains(row.Text(), noun) || goesBy(row, wanted) {
		return false
	}
	return slices.ContainsFunc(row.Parent.Children, func(other *element.Node) bool { return !isHeaderRow(other) && words.Contains(RowName(other), noun) })
}

func hasInColumn(row *element.Node, column, wanted phrase) bool {
	return slices.ContainsFunc(cellIn(row, column), func(cell Match) bool { return wanted.is(Content(cell)) })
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
		if line != nil && outgrows(outer, line) {
			break
		}
		line = outer
	}
	return line
}

// outgrows reports whether an element is more than the line of the page that it holds.
func outgrows(outer, line *element.Node) bool {
	return !sameLine(line.Box, outer.Box) || outer.Box.Height > line.Box.Height*1.8 && isCompound(line)
}

// repeatedRowOf returns the member of a table, list or other repeated set that an element belongs to.
func repeatedRowOf(n *element.Node) *element.Node {
	tableRow := n.Closest(isRow)
	if tableRow != nil && tableRow.Box.Height < 200 { // a taller one may only lay out the page
		return tableRow
	}
	var lone *element.Node // an item with nothing else in it, which may be a tag inside a larger row
	for outer := elementOf(n); outer != nil && outer.Parent != nil; outer = outer.Parent {
		isListed := hasRole(outer, "listitem", "article", "treeitem", "option")
		switch {
		case outer == tableRow:
			return outer
		case hasRole(outer, "main", "dialog", "navigation", "form") && !isRepeated(outer):
			return lone
		case isListed && isRecordList(outer.Parent):
			return outer.Parent
		case isListed && (isCompound(outer) || outer.Box.Width > 150):
			return outer
		case isListed:
			lone = cmp.Or(lone, outer)
		case isPlainRow(outer):
			return outer
		}
	}
	return lone
}

// isPlainRow reports whether an element with no such role is one of a set all the same.
func isPlainRow(n *element.Node) bool {
	isOneOfSet := isRepeated(n) || isCalledItem(n) || isClickableCard(n)
	return isOneOfSet && !isTitle(n) && isCompound(n) && !isPartOfRow(n)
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

// BoxOf returns the checkbox that selects a row: its only one, or the one before its words. Anything else is its own.
func BoxOf(row *element.Node) *element.Node {
	isBox := func(n *element.Node) bool { return (isToggle(n) || isDrawnToggle(n)) && usable(n) }
	box := row.Find(isBox)
	if box == nil || holdsSeveral(row, isToggle) && box.Index > cmp.Or(row.Find(isText), row).Index {
		return row
	}
	return box
}

// rowsNestedIn returns the list that ends a row, if its items are rows like that one, and so no part of it.
func rowsNestedIn(row *element.Node) *element.Node {
	parts := childElements(row)
	if len(parts) == 0 || !hasRole(parts[len(parts)-1], "list", "group") {
		return nil
	}
	list := parts[len(parts)-1]
	inner := list.First()
	if inner == nil || !sameMarkup(inner, row) || len(parts) < 2 || len(childElements(inner)) < len(parts)-1 {
		return nil
	}
	if !slices.EqualFunc(parts[:len(parts)-1], childElements(inner)[:len(parts)-1], sameMarkup) {
		return nil
	}
	return list
}
