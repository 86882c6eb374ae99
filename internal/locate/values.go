package locate

import (
	"slices"
	"strings"

	"sayso/internal/element"
	"sayso/internal/step"
	"sayso/internal/words"
)

// FindValue searches for what a check reads a value from: a field, or the value that is shown beside a label.
// Any other target is found as it is.
func (p *Page) FindValue(target *step.Target) Found {
	labelled := target.Role == step.AnyRole || target.Role == step.Field || target.Role == step.Label
	if !labelled || len(target.Name) == 0 || target.Query != nil {
		return p.Find(target, Read)
	}
	scopes, failed := p.Scopes(target)
	if len(scopes) == 0 {
		return failed
	}
	fields := p.FindIn(scopes, target, Fill)
	if len(fields.Best) > 0 && fields.Best[0].Grade == Whole && (IsField(fields.Best[0].Node) || target.Role == step.Field) {
		return fields
	}
	if cells := p.cellsBeside(scopes, target); len(cells) > 0 && len(fields.Best) == 0 {
		return Found{Best: cells, All: cells}
	}
	var values []Match
	for _, scope := range scopes {
		for _, m := range inZone(valuesIn(scope, p.phrase(target.Name)), scope, target.Zone) {
			if m.Target = target; scope.Target != nil {
				m.Via = []Match{scope}
			}
			values = append(values, m)
		}
	}
	best := p.best(values, target, Read)
	if target.Ordinal != 0 {
		best = nth(best, target.Ordinal)
	}
	switch {
	case len(best) > 0 && target.Near == nil && (len(fields.Best) == 0 || best[0].Grade > fields.Best[0].Grade):
		return Found{Best: best, All: values}
	case len(fields.Best) > 0 || target.Role == step.Field:
		return fields
	}
	if section := p.FindIn(scopes, target, Contain); len(section.Best) > 0 && target.Role == step.AnyRole {
		return section
	}
	return p.FindIn(scopes, target, Read)
}

// cellsBeside finds a column's value in the table row of the target's neighbour: the Status of John.
func (p *Page) cellsBeside(scopes []Match, target *step.Target) (cells []Match) {
	if target.Near == nil || target.Ordinal != 0 || target.Side != step.Beside && target.Side != "" {
		return nil
	}
	for _, neighbour := range p.neighbours(scopes, target.Near) {
		row := repeatedRowOf(neighbour.Node)
		if row == nil || row.Role != "row" || isHeaderRow(row) {
			continue
		}
		for _, cell := range cellIn(row, p.phrase(target.Name)) {
			cell.Target, cell.Via = target, []Match{neighbour}
			cells = append(cells, cell)
		}
	}
	return distinct(cells)
}

// valuesIn finds the values that a label names: after it in its own text, beside it, or marked with its words.
func valuesIn(scope Match, wanted phrase) (matches []Match) {
	for _, label := range wholeAnchors(scope, wanted) {
		if label.Node.Closest(isPressable) == nil && !IsField(label.Node) {
			matches = append(matches, valueBeside(label.Node)...)
		}
	}
	for _, n := range scope.Nodes() {
		switch {
		case n.Tag == "" || !n.Visible() || IsControl(n):
		case wanted.grade(n.Label) == Whole || wanted.grade(n.AriaLabel) == Whole && n.Role != "columnheader" && wanted.grade(n.Text()) != Whole:
			matches = append(matches, Match{Node: n, Grade: Whole, fit: stated})
		case len(n.Text()) < longestName && n.Is(element.Block|element.Spaced):
			if value, ok := labelledPart(n, wanted); ok {
				matches = slices.DeleteFunc(matches, func(m Match) bool { return m.Node.Contains(n) || n.Contains(m.Node) })
				matches = append(matches, Match{Node: n, Grade: Whole, fit: suitable, value: &value})
			}
		}
	}
	if len(matches) > 0 {
		return distinct(matches)
	}
	for _, m := range collect(scope, func(n *element.Node) bool {
		return n.Visible() && n != scope.Node && n.ID+n.Class+n.TestID != "" && len(n.Text()) < longestName && !IsField(n) && !isPressable(n) && wanted.coveredBy(marks(n))
	}) {
		if last := len(matches) - 1; last >= 0 && matches[last].Node.Contains(m.Node) {
			matches = matches[:last]
		}
		m.Grade = Hinted
		matches = append(matches, m)
	}
	return matches
}

// labelledPart returns the value in the one part of a text such as "Status: Active · Owner: Kim" that has the label.
// Line breaks part it too.
func labelledPart(n *element.Node, wanted phrase) (value string, ok bool) {
	parts := []string{n.Text()}
	if slices.ContainsFunc(n.Children, func(child *element.Node) bool { return child.Tag == "br" }) {
		parts = strings.Split(n.Text(), "\n")
	} else if !strings.Contains(n.Text(), "\n") && strings.Count(n.Text(), ":") > 1 {
		parts = strings.FieldsFunc(n.Text(), func(r rune) bool { return strings.ContainsRune("·|•", r) })
	}
	found := 0
	for _, part := range parts {
		if rest, labelled := afterLabel(strings.TrimSpace(part), wanted); labelled {
			value, found = rest, found+1
		}
	}
	return value, found == 1
}

// afterLabel returns the rest of a line such as "Total: $5" or "Total $5".
func afterLabel(text string, wanted phrase) (string, bool) {
	if strings.Contains(text, "\n") {
		return "", false
	}
	at := strings.IndexAny(text, ":=")
	if at < 0 {
		at = strings.IndexAny(text, "0123456789$€£¥") - 1
	}
	if at < 1 || !strings.ContainsRune(":= ", rune(text[at])) || wanted.grade(text[:at]) != Whole {
		return "", false
	}
	value := strings.TrimSpace(text[at+1:])
	return value, value != ""
}

// valueBeside returns what a label stands for: the next thing in its row or box, or in a table, what is under it.
func valueBeside(label *element.Node) []Match {
	for label.Parent != nil && label.Parent.Parent != nil && bare(words.Fold(label.Parent.Text())) == bare(words.Fold(label.Text())) && label.Parent.Find(IsField) == nil && !isCell(label) {
		label = label.Parent
	}
	if isCell(label) && isHeaderRow(label.Parent) {
		var cells []Match
		for _, row := range dataRows(label.Closest(isTable)) {
			if cell := inColumn(cellsOf(row), label); cell != nil {
				cells = append(cells, Match{Node: cell, Grade: Whole, fit: tolerable})
			}
		}
		return cells
	}
	isValue := func(n *element.Node) bool {
		return Shown(n) && (hasWords(n.Text()) || n.Find(IsField) != nil) && !(n.Role == "button" && n.Tag != "")
	}
	m := Match{Grade: Whole, fit: stated}
	if isTitle(label) {
		m.fit = tolerable
	}
	for next := label.Next(); next != nil && m.Node == nil; next = next.Next() {
		if isValue(next) || next.Tag == "dd" {
			m.Node = next
		}
	}
	if before := label.Previous(); m.Node == nil && before != nil && before.Previous() == nil && isValue(before) { // a figure over its caption
		m.Node = before
	}
	switch {
	case m.Node == nil && isCell(label) && label.Next() != nil:
		m.Node = label.Next()
	case m.Node == nil, isTitle(label) && len(m.Node.Text()) > 40:
		return nil
	case !m.Node.Is(element.Block | element.Spaced): // the value runs on to the end of its line
		for next := m.Node.Next(); next != nil && !next.Is(element.Block) && !IsControl(next); next = next.Next() {
			m.end = next.End
		}
		m.value = new(strings.TrimLeft(m.Text(), ": "))
	}
	return []Match{m}
}

// Content is what a match holds for a check: a control's value, or else its visible text.
func Content(m Match) string {
	if m.value != nil {
		return *m.value
	}
	n := m.Node
	if n.Role == "listbox" && m.Target != nil && m.Target.Role != step.Dropdown && m.Target.Role != step.Field && m.Target.Role != step.AnyRole {
		return m.Text() // a list contains its options, chosen or not
	}
	if field := n.Find(func(inner *element.Node) bool { return IsField(inner) && (inner == n || inner.Visible()) }); field != nil && (field == n || isCell(n) && n.Text() == "") {
		return valueOf(field)
	}
	if n.Type == "file" || n.Role == "progressbar" && n.Value != "" {
		return n.Value
	}
	if chosen := n.Find(func(inner *element.Node) bool { return inner.Role == "radio" && inner.Is(element.Checked) }); chosen != nil && n.Role == "radiogroup" {
		return Name(chosen)
	}
	return m.Text()
}

func valueOf(field *element.Node) string {
	switch {
	case field.Tag == "select" || field.Value != "":
		return field.Value
	case !field.Is(element.Editable):
		return wordsIn(field)
	case field.Role == "combobox": // its choice is drawn beside an empty input
		return widgetAround(field).Text()
	}
	return ""
}

// OtherContents returns the other fair ways to give a match's content: a heading without its badge, a dropdown's
// choice without its arrow, a row or item without its buttons or as any one of its lines.
func OtherContents(m Match, role step.Role) []string {
	var plain strings.Builder
	for _, n := range m.Nodes() {
		switch {
		case n.Is(element.Block | element.Spaced):
			plain.WriteByte(' ')
		case n.Tag == "" && n.Visible() && n.Closest(func(outer *element.Node) bool { return outer.Role == "button" && outer != m.Node && m.holds(outer) }) == nil:
			plain.WriteString(n.Value)
		}
	}
	switch {
	case m.value != nil || m.Node.Is(element.Editable) && m.Node.Role != "combobox" || m.Node.Tag == "select":
		return nil
	case role == step.Row || role == step.Item || role == step.Dialog || role == step.Message:
		return append(strings.Split(m.Text(), "\n"), plain.String(), RowName(m.Node))
	case IsField(m.Node) || isDropdown(m.Node):
		return []string{bare(words.Fold(Content(m)))}
	case hasWords(plain.String()):
		return []string{plain.String(), wordsIn(m.Node)}
	}
	return nil
}

// ErrorOf returns the message that the page shows about a field's value, or else the browser's own.
func ErrorOf(field *element.Node) string {
	for outer := range field.Ancestors() {
		if outer.Find(func(n *element.Node) bool { return n != field && n.Visible() && IsField(n) }) != nil || outer.Role == "form" {
			break
		}
		if message := outer.Find(func(n *element.Node) bool { return n.Visible() && isMessage(n) }); message != nil {
			return message.Text()
		}
	}
	return field.Error
}
