package locate

import (
	"slices"

	"sayso/internal/element"
	"sayso/internal/words"
)

// A field's notes are the words that a form puts by it besides its label: its error and its help.

// fieldPart returns the part of a form that holds one field, with its label and its notes.
func fieldPart(field *element.Node) Match {
	line := lineOfFields(field)
	part := Match{Node: line, Grade: Whole, fit: suitable}
	for outer := range line.Ancestors() {
		isMore := outer.Parent == nil || hasRole(outer, "form", "dialog", "main") || outer.Box.Height > line.Box.Height+2*labelAbove
		if isMore || holdsAnother(outer, line) {
			break
		}
		part.Node = outer
	}
	label := part.Node.Previous()
	if label == nil || !isLabelTag(label) || labelsAnother(label, field) || label.Find(takesInput) != nil {
		return part
	}
	// A form with no element for each field: its notes run up to the next label.
	beginsMore := func(n *element.Node) bool { return isLabelTag(n) || isTitle(n) || takesInput(n) || isButton(n) }
	part.end = part.Node.End
	for next := part.Node.Next(); next != nil && next.Find(beginsMore) == nil && next.Box.Y < line.Box.Bottom()+40; next = next.Next() {
		part.end = next.End
	}
	part.Node = label
	return part
}

// lineOfFields returns a field together with the dropdown that is joined to it, such as a prefix, or else the field.
func lineOfFields(field *element.Node) *element.Node {
	if joined := field.Previous(); joined != nil && joined.Tag == "select" && joined.Label == "" && field.Parent.Text() == joined.Text() {
		return field.Parent
	}
	return field
}

// fieldBy returns the field whose part of the form an element lies in, or nil.
func fieldBy(n *element.Node) *element.Node {
	if IsField(n) {
		return n
	}
	nodes := n.Tree.Nodes
	for reach := 1; reach < labelReach; reach++ {
		for _, at := range []int{n.Index - reach, n.Index + reach} {
			if 0 <= at && at < len(nodes) && isWorkableField(nodes[at]) && fieldPart(nodes[at]).holds(n) {
				return nodes[at]
			}
		}
	}
	return nil
}

func isWorkableField(n *element.Node) bool {
	isDrawn := n.Role == "" && n.Is(element.Pointer) && isDropdown(n)
	return (IsField(n) || isDrawn) && usable(n) && !(n.Is(element.AriaHidden) && n.Is(element.Transparent))
}

// fieldLabelled returns the field that some words are the label of, or nil.
func fieldLabelled(text *element.Node) *element.Node {
	label := text.Closest(isLabelTag)
	if label == nil && !orAbove(text, 1, isCalledLabel) && !isApart(elementOf(text)) {
		return nil
	}
	if field := fieldBy(text); field != nil && (label != nil || isNameOf(text, field)) {
		return field
	}
	return nil
}

func isNameOf(text, field *element.Node) bool {
	return text.Closest(isTitle) == nil && (phrase{spell(Name(field))}).is(text.Text())
}

// notesOf returns the lines of text that follow a field in its part of the form.
func notesOf(field *element.Node) (notes []Match) {
	frame, part := widgetAround(field), fieldPart(field)
	for _, n := range part.Nodes() {
		isNote := isText(n) && n.Index > field.Index && n.Box.Y >= field.Box.Bottom()-4 && !frame.Contains(n) && n.Closest(isPressable) == nil
		if isNote && (len(notes) == 0 || !notes[len(notes)-1].holds(n)) {
			line := lineOf(n)
			if line.Contains(field) {
				line = n
			}
			notes = append(notes, Match{Node: line, Grade: Whole, fit: suitable})
		}
	}
	return notes
}

// hintsIn finds the help that is written under the field that a container is, or is the part of.
func hintsIn(scope Match) []Match {
	field := fieldBy(scope.Node)
	if scope.Target == nil || field == nil || ErrorOf(field) != "" {
		return nil
	}
	if field.Error != "" { // it may also stand over the field
		return innermost(fieldPart(field), func(n *element.Node) bool { return n.Text() == field.Error })
	}
	return notesOf(field)
}

// ErrorOf returns the message that the page shows about a field's value, or else the browser's own.
func ErrorOf(field *element.Node) string {
	if message := errorBy(field); message != nil {
		return message.Text()
	}
	switch invalid := saysInvalid(field); {
	case invalid && field.Error == "":
		if notes := notesOf(field); len(notes) > 0 {
			return notes[0].Text()
		}
	case invalid || anyIn(words.Split(field.Error), badWords):
		return field.Error
	}
	return "" // what describes a valid field is help
}

// errorBy returns the message that stands in a field's part of the form, or nil.
func errorBy(field *element.Node) *element.Node {
	for _, n := range fieldPart(field).Nodes() {
		if n.Visible() && !n.Contains(field) && isMessage(n) && !isHelp(n, field) && toneOf(n) != good {
			return n
		}
	}
	return nil
}

// isHelp reports whether a valid field's note only stands where its errors would, as some kits have one place for both.
func isHelp(note, field *element.Node) bool {
	isPlace := note.Find(func(n *element.Node) bool { return marked(n, "messages", "hint", "help", "helper") }) != nil
	return isPlace && styledTone(note) == neutral && !saysInvalid(field) && !anyIn(words.Split(note.Text()), badWords)
}

// isInvalid reports whether a field is marked as wrong, or has a note that is styled as an error.
func isInvalid(field *element.Node) bool {
	if saysInvalid(field) || !isWorkableField(field) {
		return saysInvalid(field)
	}
	return slices.ContainsFunc(notesOf(field), func(note Match) bool { return isMessage(note.Node) && styledTone(note.Node) == bad })
}

func saysInvalid(field *element.Node) bool {
	label := field.Previous()
	hasErringLabel := label != nil && label.Control == field && classed(label, "error", "invalid")
	return field.Is(element.Invalid) || isGroupClassed(field, "invalid", "error", "errors") || hasErringLabel
}

// byField keeps, of the matches near a field or its label, those that are not notes of another field.
// The field's own notes are by it on whichever side they lie.
func byField(matches []Match, neighbour *element.Node) (own, rest []Match) {
	const mostNotes = 50
	field := neighbour
	if !isWorkableField(field) {
		field = fieldLabelled(neighbour)
	}
	if field == nil || len(matches) > mostNotes {
		return nil, matches
	}
	for _, m := range matches {
		switch other := noteTaker(m.Node); other {
		case field:
			own = append(own, m)
			fallthrough
		case nil:
			rest = append(rest, m)
		}
	}
	return own, rest
}

// noteTaker returns the field that some words are a note of, or nil.
func noteTaker(n *element.Node) *element.Node {
	field := fieldBy(n)
	if field == nil || IsControl(n) || n.Contains(field) {
		return nil
	}
	if isMessage(n) || slices.ContainsFunc(notesOf(field), func(note Match) bool { return note.holds(n) }) {
		return field
	}
	return nil
}

// isWrappedNote reports whether some words are a field's note, inside a label that wraps the whole of it.
func isWrappedNote(n, label *element.Node) bool {
	return IsField(label.Control) && label.Contains(label.Control) && noteTaker(n) != nil
}
