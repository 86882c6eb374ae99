package locate

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"sayso/internal/element"
	"sayso/internal/words"
)

// valueBeside returns what a label stands for: the next thing in its row or box, or in a table, what is under it.
func valueBeside(text *element.Node) []Match {
	label := wholeLabel(text)
	if isCell(label) && isHeaderRow(label.Parent) {
		return cellsUnder(label)
	}
	m := Match{Node: valueNode(label), Grade: Whole, fit: stated}
	if choices, ok := choicesFrom(m); ok {
		return []Match{choices}
	}
	if m.Node == nil || isTitle(label) && len(m.Node.Text()) > 40 {
		return nil
	}
	switch n := m.Node; {
	case isTitle(label):
		m.fit, m.Around = tolerable, wholeCard(under(label, Whole, stated)).Text()
		m.others, _ = recordOf(label, n)
	case isCell(n):
		m.others = statusesAfter(n)
	default:
		m.others, m.Around = recordOf(label, n)
	}
	m.Node = cmp.Or(largeFigureIn(m.Node), m.Node)
	if price := pricePastNote(label, m.Node); price != nil {
		m.Node, m.others = price, []string{m.Node.Text()}
	}
	switch field := m.Node.Find(isShownField); {
	case holdsOnlyToggles(m.Node):
		m.value, m.others = new(chosenIn(m)), titleOfChosen(m)
	case field != nil && !holdsAnother(m.Node, field) && !isCell(m.Node):
		m.Node = field
	case m.Node.Tag == "dd":
		for next := m.Node.Next(); next != nil && next.Tag == "dd"; next = next.Next() {
			m.end = next.End
		}
	case !isApart(m.Node): // the value runs on to the end of its line
		for next := m.Node.Next(); next != nil && !next.Is(element.Block) && !IsControl(next); next = next.Next() {
			m.end = next.End
		}
		m.value = new(strings.TrimLeft(m.Text(), ": "))
		if m.Node.Is(element.Bold) {
			m.others = []string{m.Node.Text()}
		}
	default:
		m.others = append(m.others, beforePill(m.Node)...)
	}
	return []Match{m}
}

// choicesFrom reads a run of radio buttons that have no holder of their own as the one that is chosen.
func choicesFrom(first Match) (choices Match, ok bool) {
	isChoice := func(n *element.Node) bool {
		return n != nil && (n.Control != nil && n.Control.Role == "radio" || n.Find(func(inner *element.Node) bool { return inner.Role == "radio" }) != nil)
	}
	if !isChoice(first.Node) || isCell(first.Node) || !isChoice(first.Node.Next()) {
		return first, false
	}
	for next := first.Node.Next(); isChoice(next); next = next.Next() {
		first.end = next.End
	}
	first.value, first.others = new(chosenIn(first)), titleOfChosen(first)
	return first, true
}

// beforePill returns a value without the word that is set in a pill after it, such as "Verified".
func beforePill(value *element.Node) []string {
	first := value.First()
	if first == nil || first.Tag != "" {
		return nil
	}
	if pill := first.Next(); pill != nil && pill.Is(element.Spaced) && pill.Next() == nil && !hasDigit(pill.Text()) {
		return []string{first.Text()}
	}
	return nil
}

// pricePastNote returns the amount at the end of a label's line, if what follows the label is only a note under it.
func pricePastNote(label, note *element.Node) *element.Node {
	price := label.Parent.Next()
	isNote := label.Previous() == nil && note.Next() == nil && note.Box.Y > label.Box.Y && !isFigure(note.Text())
	if price == nil || !isNote || !isPrice(price) || price.Box.X < note.Box.Right() {
		return nil
	}
	return price
}

// wholeLabel widens a label's words to the element that holds nothing else, and so stands beside the value.
func wholeLabel(label *element.Node) *element.Node {
	name := bare(words.Fold(label.Text()))
	for outer := range label.Ancestors() {
		holdsMore := bare(words.Fold(outer.Text())) != name || outer.Find(takesInput) != nil
		if holdsMore || outer.Parent == nil || isCell(label) || blankValue(label) != nil {
			break
		}
		label = outer
	}
	return label
}

// valueNode returns the neighbour of a label that holds its value, or nil.
func valueNode(label *element.Node) *element.Node {
	isValue := func(n *element.Node) bool {
		button := n.Find(isButton)
		isOnlyButton := button != nil && button.Text() == n.Text() && !isDropdown(button) && !endsInArrow(button)
		return Shown(n) && (hasWords(n.Text()) && !isOnlyButton || n.Find(takesInput) != nil)
	}
	if blank := blankValue(label); blank != nil {
		return blank
	}
	next := label.Next()
	for next != nil && !isValue(next) {
		next = next.Next()
	}
	if figure := label.Previous(); figure != nil && isValue(figure) && isCaptionOf(label, figure, next) {
		return figure
	}
	if next == nil && isCell(label) {
		return label.Next()
	}
	if next != nil && !isFigure(next.Text()) {
		return cmp.Or(figureOfCard(label), next)
	}
	return next
}

// figureOfCard returns the one large number on a small card that a label begins, whatever small print comes between them.
func figureOfCard(label *element.Node) *element.Node {
	for card := range label.Ancestors() {
		if card.Box.Height > 200 || !firstTextIn(card, label) || strings.HasSuffix(label.Text(), ":") {
			break
		}
		figures := collect(Match{Node: card}, func(n *element.Node) bool { return n.Is(element.Large) && n.Visible() && isFigure(n.Text()) })
		if len(figures) == 1 && figures[0].Node.Box.Y > label.Box.Y {
			return figures[0].Node
		}
	}
	return nil
}

// blankValue returns the place for a label's value where the page has left it without words.
func blankValue(label *element.Node) *element.Node {
	next := label.Next()
	switch {
	case next == nil || next.Tag == "" || hasWords(next.Text()) || next.Find(takesInput) != nil:
		return nil
	case next.Tag == "dd", classed(next, "value"), isCell(next) && next.Box.Width > 30:
		return next
	}
	isTrimming := next.Find(isPicture) != nil || IsControl(next) || next.Tag == "br"
	endsPair := next.Next() == nil && (isPairedLike(label.Parent) || isStressed(label) && next.Tag == "span" && next.Class == "")
	if !isTrimming && (endsPair || continuesPairs(label, next)) {
		return next
	}
	return nil
}

// continuesPairs reports whether a label and what follows it are like a pair before or after them, in one flat run.
func continuesPairs(label, value *element.Node) bool {
	isPair := func(first, second *element.Node) bool {
		return first != nil && second != nil && first.Class == label.Class && second.Class == value.Class && sameMarkup(first, label) &&
			sameMarkup(second, value) && hasWords(second.Text()) && first.Box.X == label.Box.X && second.Box.X == value.Box.X
	}
	before, after := label.Previous(), value.Next()
	return value.Box.X > label.Box.X && (before != nil && isPair(before.Previous(), before) || after != nil && isPair(after, after.Next()))
}

// isStressed reports whether the element sets its words in bold.
func isStressed(n *element.Node) bool { return n.Tag != "" && n.Is(element.Bold) }

// isPairedLike reports whether a label's holder is one of several that each have a label and a value.
func isPairedLike(pair *element.Node) bool {
	return slices.ContainsFunc([]*element.Node{pair.Next(), pair.Previous()}, func(other *element.Node) bool {
		return other != nil && alike(pair, other) && isCompound(other)
	})
}

// isCaptionOf reports whether a label stands under or after its value, as a dashboard's "150 / New orders" does.
func isCaptionOf(label, figure, next *element.Node) bool {
	if next == nil && isFigure(figure.Text()) && figure.Is(element.Block) && label.Parent.Box.Height < 200 {
		return true
	}
	for before := figure.Previous(); before != nil; before = before.Previous() {
		if hasWords(before.Text()) {
			return false
		}
	}
	if next == nil {
		return true
	}
	standsOut := figure.Find(func(n *element.Node) bool { return n.Is(element.Large) || n.Role == "heading" }) != nil
	return standsOut && isFigure(figure.Text()) && !strings.HasSuffix(label.Text(), ":")
}

// isFigure reports whether a text is an amount, with at most a sign and a short unit.
func isFigure(text string) bool {
	letters := 0
	for _, r := range text {
		letters += count(unicode.IsLetter(r))
	}
	return hasDigit(text) && letters <= 3
}

// holdsOnlyToggles reports whether an element is a group of choices, whose value is those that are set.
func holdsOnlyToggles(n *element.Node) bool {
	isOther := func(part *element.Node) bool { return IsField(part) || isRow(part) || isButton(part) }
	return n.Box.Height < 200 && holdsSeveral(n, isToggle) && n.Find(isOther) == nil
}

// statusesAfter returns the later worded cells of a table's row, any of which may be what the row "is": Bob is Active.
func statusesAfter(cell *element.Node) (statuses []string) {
	if isCell(cell) && headerOver(cell) == nil {
		return nil
	}
	for next := cell.Next(); next != nil; next = next.Next() {
		if text := next.Text(); !hasDigit(text) && next.Find(isPressable) == nil {
			statuses = append(statuses, text)
		}
	}
	return statuses
}

// cellsUnder returns a header's cells, down to the next row of headers: a table of details has one over each row of values.
func cellsUnder(header *element.Node) (cells []Match) {
	table := header.Closest(isTable)
	if table == nil {
		return nil
	}
	end := table.End
	if next := header.Parent.Next(); next != nil && next.Next() != nil && !isHeaderRow(next) && isHeaderRow(next.Next()) {
		end = next.End
	}
	for _, row := range dataRows(table) {
		if cell := inColumn(cellsAcross(row), header); cell != nil && header.Index < row.Index && row.Index < end {
			cells = append(cells, Match{Node: cell, Grade: Whole, fit: tolerable})
		}
	}
	return cells
}

// recordOf returns what else may be said of a row or a card that a label begins: Bo "is" the badge that ends his line,
// and a plan "shows" all that is on its card.
func recordOf(label, value *element.Node) (statuses []string, card string) {
	record := repeatedRowOf(label)
	if record == nil || !record.Contains(value) || !isNamedFirst(record, label) {
		return nil, ""
	}
	if record.Parent.First() != record && isDrawnTable(record.Parent) {
		return statusesAfter(value), ""
	}
	if record.Box.Height > 120 && hasNeighbourOnLine(record) && label.Parent.Box.Height < 80 && !sameLine(label.Box, value.Box) || isPill(value) || value.Find(isPill) != nil {
		card = record.Text()
	}
	rest := record.Tree.Nodes[value.End:record.End]
	if at := slices.IndexFunc(rest, isText); at >= 0 && orAbove(rest[at], 2, isPill) && record.Box.Height < 100 {
		statuses = []string{rest[at].Text()}
	}
	return statuses, card
}

// isNamedFirst reports whether a record begins with some words, past the initials in its avatar.
func isNamedFirst(record, name *element.Node) bool {
	first := record.Find(func(n *element.Node) bool { return isText(n) && len(n.Text()) > 2 })
	return first != nil && name.Contains(first)
}

// largeFigureIn returns the figure that a value comes down to, where a small trend stands after it, or nil.
func largeFigureIn(value *element.Node) *element.Node {
	first := value.First()
	if first == nil || first.Next() == nil || !first.Is(element.Large) || !isApart(first) || !isFigure(first.Text()) {
		return nil
	}
	if trend := first.Next(); trend.Next() == nil && !trend.Is(element.Large) && strings.ContainsAny(trend.Text(), "%+-↑↓▲▼") && hasDigit(trend.Text()) {
		return first
	}
	return nil
}
