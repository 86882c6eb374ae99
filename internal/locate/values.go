package locate

import (
	"cmp"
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
	if slices.Contains(badgeNouns, target.Noun) {
		if badges := p.badges(scopes, target, target.Name); badges.answered() {
			return badges
		}
	}
	find := func(target *step.Target) Found { return p.valueIn(scopes, target) }
	found := find(target)
	if found.answered() {
		return found
	}
	if name := strings.Fields(p.text(target.Name)); len(name) > 1 && slices.Contains(badgeNouns, strings.ToLower(name[len(name)-1])) {
		if badges := p.badges(scopes, target, step.Text(strings.Join(name[:len(name)-1], " "))); badges.answered() {
			return badges
		}
	}
	return p.orQualified(found, target, Read, find)
}

// valueIn tries the things that a name may give the value of, the surest first.
func (p *Page) valueIn(scopes []Match, target *step.Target) Found {
	fields := p.FindIn(scopes, target, Fill)
	fieldGrade := None
	if len(fields.Best) > 0 && !onlySelectsRow(fields.Best[0]) {
		if fieldGrade = fields.Best[0].Grade; fieldGrade == Whole && (IsField(fields.Best[0].Node) || target.Role == step.Field) {
			return fields
		}
	} else if cells := p.cellsBeside(scopes, target); len(cells) > 0 {
		return Found{Best: cells, All: cells}
	}
	if name := p.text(target.Name); fieldGrade == None && !target.Quoted && (endsInPane(name) || slices.Contains(articleNames, name)) {
		if pane := p.FindIn(scopes, target, Contain); len(pane.Best) > 0 {
			return pane
		}
	}
	if parts := p.describedParts(scopes[0], target); fieldGrade == None && len(parts) > 0 {
		return Found{Best: parts, All: parts}
	}
	values := p.labelledValues(scopes, target)
	if len(values.Best) > 1 && fieldGrade > None && p.layer(fields.Best[0].Node) > p.layer(values.Best[0].Node) {
		return fields // the dialog's, and not a column behind it
	}
	if len(values.Best) > 1 && values.Best[0].Grade == Hinted { // every piece of a palette is marked with its name
		whole := p.FindIn(scopes, target, Contain)
		if len(whole.Best) == 1 && all(values.Best, func(m Match) bool { return whole.Best[0].holds(m.Node) }) && !isFigure(values.Best[0].Text()) {
			return whole
		}
	}
	if frames := framedContent(scopes[0], p.phrase(target.Name)); len(values.Best) > 1 && len(frames) > 0 {
		return Found{Best: frames, All: frames}
	}
	if fieldGrade == Whole && isToggle(fields.Best[0].Node) && fields.Best[0].source != own {
		fieldGrade = Part // a checkbox has no words to read
	}
	if len(values.Best) > 0 && values.Best[0].Grade > fieldGrade {
		return values
	}
	if fields.answered() || target.Role == step.Field {
		return fields
	}
	if target.Role == step.AnyRole {
		if section := p.FindIn(scopes, target, Contain); len(section.Best) > 0 {
			return section
		}
	}
	return p.FindIn(scopes, target, Read)
}

// onlySelectsRow reports whether a match is the checkbox that begins a row, and so borrows the row's name.
func onlySelectsRow(m Match) bool {
	row := m.Node.Closest(isRow)
	return isToggle(m.Node) && row != nil && m.Node.Index < cmp.Or(row.Find(isText), row).Index
}

// isRowSelector tells that checkbox from one beside it that pins or stars the row.
func isRowSelector(m Match) bool {
	own := words.Fold(m.Node.AriaLabel + m.Node.Label)
	return onlySelectsRow(m) && (own == "" || strings.Contains(own, "select"))
}

func (p *Page) labelledValues(scopes []Match, target *step.Target) (found Found) {
	if target.Near != nil {
		return found
	}
	for _, scope := range scopes {
		for _, m := range inZone(valuesIn(scope, p.phrase(target.Name)), scope, target.Zone) {
			if m.Target = target; scope.Target != nil {
				m.Via = []Match{scope}
			}
			found.All = append(found.All, m)
		}
	}
	if found.Best = p.best(found.All, target, Read); target.Ordinal != 0 {
		found.Best = p.nth(found.Best, target.Ordinal)
	}
	return found
}

// ValuesLabelled finds the values that stand beside a label with just those words, outside any table's body or form.
func (p *Page) ValuesLabelled(scopes []Match, label string) []Match {
	return slices.DeleteFunc(p.labelledValues(scopes, &step.Target{Name: step.Text(label)}).All, func(m Match) bool {
		return m.Grade < Whole || IsField(m.Node) || len(wordsOver(m.Node)) > 0 || m.Node.Closest(isForm) != nil
	})
}

var badgeNouns = []string{"badge", "counter", "count"}

// badges finds the count on the control of that name: "the cart badge".
func (p *Page) badges(scopes []Match, target *step.Target, name step.Value) (found Found) {
	for _, m := range p.FindIn(scopes, &step.Target{Name: name, Role: step.Button}, Click).All {
		if badge := countOn(m.Node); badge != "" {
			m.Target, m.value = target, &badge
			found.All = append(found.All, m)
		}
	}
	found.Best = p.best(found.All, target, Read)
	return found
}

// counters finds "the counter" or "the badge": what the markup calls so, or else a count such as "1 of 12".
func counters(scope Match, noun string) []Match {
	if called := innermost(scope, func(n *element.Node) bool { return marked(n, noun) && n.Text() != "" }); len(called) > 0 {
		return called
	}
	return innermost(scope, func(n *element.Node) bool {
		done, total, cut := strings.Cut(strings.Replace(n.Text(), " of ", "/", 1), "/")
		return cut && noun != "badge" && isCount(strings.TrimSpace(done)) && isCount(strings.TrimSpace(total))
	})
}

// countOn returns the number that is drawn on a control, or pinned to it.
func countOn(control *element.Node) string {
	holder := control
	if outer := control.Parent; outer != nil && marked(outer, "badge", "indicator") {
		holder = outer
	}
	parts := strings.Fields(holder.Text())
	if counts := slices.DeleteFunc(parts, func(part string) bool { return !isCount(part) }); len(counts) == 1 {
		return strings.Trim(counts[0], "()")
	}
	return ""
}

// cellsBeside finds a column's value in the table row of the target's neighbour: the Status of John.
func (p *Page) cellsBeside(scopes []Match, target *step.Target) (cells []Match) {
	if target.Near == nil || target.Ordinal != 0 || !isBeside(target.Side) {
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
	isOnlyLabel := func(n *element.Node) bool {
		return wanted.labels(n.Text()) && mayBeLabel(n) && !strings.Contains(n.Text(), ": (") // that is a debit, and no badge
	}
	for _, label := range innermost(scope, isOnlyLabel) {
		matches = append(matches, valueBeside(label.Node)...)
	}
	for _, n := range scope.Nodes() {
		switch {
		case n.Tag == "" || !n.Visible() || IsControl(n) || n.Role == "img":
		case wanted.is(n.Label), wanted.is(n.AriaLabel) && n.Role != "columnheader" && !wanted.is(n.Text()):
			matches = append(matches, Match{Node: n, Grade: Whole, fit: stated})
		case len(n.Text()) < longestName && isApart(n) && wanted.mayBeIn(n.Text()):
			if value, ok := labelledPart(n, wanted); ok {
				matches = withValueInLine(matches, Match{Node: n, Grade: Whole, fit: suitable, value: &value})
			}
		}
	}
	if len(matches) > 0 {
		return distinct(matches)
	}
	matches = innermost(scope, func(n *element.Node) bool {
		isContent := !IsField(n) && !isPressable(n) && !isPicture(n)
		return isContent && n != scope.Node && len(n.Text()) < longestName && wanted.isMarkOf(n)
	})
	switch {
	case slices.ContainsFunc(matches, func(m Match) bool { return m.Text() != "" }):
	case wanted.is("price"):
		matches = append(matches, onlyPrice(scope)...)
	case wanted.is("status"), wanted.is("state"), wanted.is("status badge"):
		matches = append(matches, onlyStatus(scope)...)
	case wanted.is("current step"), wanted.is("active step"):
		matches = currentSteps(scope)
	}
	return graded(Hinted, preferring(matches, func(m Match) bool { return m.Text() != "" }))
}

// onlyPrice finds the one amount of money in a card or on a page, which needs no label.
func onlyPrice(scope Match) []Match {
	if prices := innermost(scope, isPrice); len(prices) == 1 {
		return prices
	}
	return nil
}

func isPrice(n *element.Node) bool {
	return !n.Is(element.Struck) && len(n.Text()) < 20 && isFigure(n.Text()) && strings.ContainsAny(n.Text(), "$€£¥")
}

// withValueInLine adds a value that was cut from a line of text, in place of other finds in that line.
func withValueInLine(matches []Match, value Match) (kept []Match) {
	for _, m := range matches {
		if m.Node.Contains(value.Node) || value.Node.Contains(m.Node) {
			value.others = append(value.others, m.others...)
		} else {
			kept = append(kept, m)
		}
	}
	return append(kept, value)
}

// mayBeLabel reports whether some words are a thing of their own, or lead up to a stressed value: Balance <b>$5</b>.
func mayBeLabel(n *element.Node) bool {
	namesRow := inRole(n, "cell", "rowheader", "gridcell") && n.Closest(isButton) == nil // often as a link
	link := cmp.Or(n.Closest(isPressable), n.Find(isPressable))
	isOnlyLink := link != nil && (link.Contains(n) || link.Text() == n.Text() && inTabs(link))
	if IsField(n) || isOnlyLink && !namesRow {
		return false
	}
	next := n.Next()
	if next == nil || standsAlone(n) {
		return standsAlone(n)
	}
	beginsLine := n.Previous() == nil || n.Previous().Is(element.Block)
	isPair := isStressed(n) && next.Tag != "" && next.Next() == nil // <b>Owner</b> <span>Ann</span>
	return beginsLine && (n.Tag == "" && next.Is(element.Bold) || isPair || strings.HasPrefix(next.Text(), ":"))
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
	if at < 1 || !strings.ContainsRune(":= ", rune(text[at])) || !wanted.labels(text[:at]) {
		return "", false
	}
	value := strings.TrimSpace(text[at+1:])
	return value, value != ""
}
