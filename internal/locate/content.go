package locate

import (
	"slices"
	"strings"

	"sayso/internal/element"
	"sayso/internal/step"
	"sayso/internal/words"
)

// Content is what a match holds for a check: a control's value, or else its visible text.
func Content(m Match) string {
	n := m.Node
	switch {
	case m.value != nil:
		return *m.value
	case n.Role == "listbox" && m.Target != nil && !slices.Contains([]step.Role{step.Dropdown, step.Field, step.AnyRole}, m.Target.Role):
		return m.Text() // a list contains its options, chosen or not
	case IsField(n):
		return valueOf(n)
	case n.Type == "file", n.Role == "progressbar" && n.Value != "":
		return n.Value
	case n.Role == "radiogroup":
		return chosenIn(m)
	case isCell(n) && n.Text() == "":
		if field := n.Find(isShownField); field != nil {
			return valueOf(field)
		}
	}
	return m.Text()
}

func isShownField(n *element.Node) bool { return IsField(n) && n.Visible() }

// chosenIn names the radio buttons or checkboxes of a group that are set.
func chosenIn(group Match) string {
	var chosen []string
	for _, m := range collect(group, func(n *element.Node) bool { return isToggle(n) && n.Is(element.Checked) }) {
		chosen = append(chosen, Name(m.Node))
	}
	return strings.Join(chosen, ", ")
}

// titleOfChosen is the first words of the one choice that is set, where its label goes on with a price or a note.
func titleOfChosen(group Match) []string {
	for _, m := range collect(group, isLabelTag) {
		if box := m.Node.Control; box != nil && box.Role == "radio" && box.Is(element.Checked) {
			if first := m.Node.Find(isText); first != nil && (first.Is(element.Bold) || lineOf(first) != lineOf(m.Node) && lineOf(first) != m.Node) {
				return []string{first.Text()}
			}
		}
	}
	return nil
}

// OtherContents returns the other fair ways to give a match's content: a heading without its badge, a dropdown's
// choice without its arrow, a row or item without its buttons, and any one line of a row or a cell.
func OtherContents(m Match, role step.Role) []string {
	n := m.Node
	switch {
	case m.value != nil, n.Tag == "select", n.Is(element.Editable) && n.Role != "combobox":
		return m.others
	case n.Role == "radiogroup":
		return titleOfChosen(m)
	case n.Role == "progressbar":
		return []string{strings.TrimSuffix(n.Value, "%"), n.Text()}
	case isRowRole(role), speaks(role):
		return append(linesOf(m), textWithout(m, isButton), RowName(n))
	case IsField(n), isDropdown(n):
		others := []string{bare(words.Fold(Content(m))), wordsIn(n)}
		if label, chosen, _ := strings.Cut(Content(m), ": "); m.Target != nil && words.Equal(label, m.Target.Name.String()) { // "State: Active"
			others = append(others, chosen)
		}
		return others
	case role == step.Breadcrumb:
		return trails(m)
	}
	others := slices.Clone(m.others)
	if text := textWithout(m, isButton); hasWords(text) {
		others = append(others, text, withoutNumber(text), wordsIn(n), ownWords(n))
		if role == step.Tab {
			others = append(others, strings.TrimSpace(withoutBadge(text)))
		}
	}
	switch {
	case isCell(n), role == step.AnyRole && m.Grade <= Hinted && n.Box.Height > 200: // a pane has its own bars around what it reads
		others = append(others, linesOf(m)...)
	case role == step.Heading:
		others = append(others, firstLine(m.Text()))
	}
	return others
}

func isButton(n *element.Node) bool { return n.Role == "button" }

// linesOf is the lines of a match's text, less what is struck out beside other words.
func linesOf(m Match) []string {
	lines := strings.Split(m.Text(), "\n")
	if standing := textWithout(m, func(n *element.Node) bool { return n.Is(element.Struck) }); isCell(m.Node) && hasWords(standing) {
		return slices.DeleteFunc(lines, func(line string) bool { return !words.Contains(standing, line) })
	}
	return lines
}

// textWithout is a match's text, less that of the elements in it that pass a test.
func textWithout(m Match, leftOut func(*element.Node) bool) string {
	var text strings.Builder
	for nodes := m.Nodes(); len(nodes) > 0; {
		n, skipped := nodes[0], 1
		switch {
		case n.Tag != "" && n != m.Node && leftOut(n):
			skipped = size(n)
			text.WriteByte(' ')
		case n.Tag == "" && n.Visible():
			if before := n.Previous(); before != nil && isApart(before) {
				text.WriteByte(' ')
			}
			text.WriteString(n.Value)
		case isApart(n):
			text.WriteByte(' ')
		}
		nodes = nodes[skipped:]
	}
	return strings.TrimSpace(text.String())
}

// trails writes a breadcrumb with each of the usual separators, as a style sheet often draws them.
func trails(breadcrumb Match) (written []string) {
	var crumbs []string
	for _, n := range breadcrumb.Nodes() {
		if isText(n) {
			crumbs = append(crumbs, bare(words.Fold(n.Value)))
		}
	}
	for _, separator := range []string{" / ", " > ", " » ", " › ", " "} {
		written = append(written, strings.Join(crumbs, separator))
	}
	return written
}

// HoldsLines reports whether the element is a field with several lines in it, which shows each of them.
func HoldsLines(n *element.Node) bool {
	return n != nil && n.Is(element.Editable) && strings.Contains(strings.TrimSpace(n.Value), "\n")
}
