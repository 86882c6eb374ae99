package locate

import (
	"slices"
	"strings"

	"sayso/internal/element"
	"sayso/internal/step"
	"sayso/internal/words"
)

// sought is what a target asks of a single element.
type sought struct {
	name phrase
	role step.Role
	noun string
	use  Use
	// placed says that the words give a row or a neighbour, which leaves few elements that could be meant.
	placed bool
}

// answer holds one node against the name.
func (s sought) answer(n *element.Node) Match {
	switch {
	case n.Tag == "select" && !n.Visible() && !n.Is(element.Inert):
		return s.standIn(n)
	case !reachable(n):
		return Match{}
	case n.Tag == "" || !IsControl(n) && !isContent(n, s.role):
		return s.answerAsText(n)
	case n.Control != nil && usable(n.Control), n.Role == "" && drawsToggle(n):
		return Match{} // the label's control answers for it
	case n.Label == "" && !s.name.mayBeWithin(n) && !goesByNearbyLabel(n):
		return Match{}
	}
	m := Match{Node: n, fit: fitOf(n, s.role, s.use)}
	if m.fit == unfit || n.Tag == "select" && slices.Contains(textBoxNouns, s.noun) {
		return Match{}
	}
	for _, candidate := range names(n) {
		grade := s.gradeName(n, candidate)
		if grade > m.Grade || grade == m.Grade && candidate.source > m.source {
			m.Grade, m.source = grade, candidate.source
			m.loose = grade == Part && !s.name.isGistOf(candidate.text)
		}
	}
	return m
}

// gradeName says how well one of an element's names answers.
func (s sought) gradeName(n *element.Node, candidate name) Grade {
	grade := s.name.grade(candidate.text)
	if grade == None && isToggle(n) { // "and" adds no action to "I have read and accept the terms"
		grade = min(Part, max(s.name.grade(strings.ReplaceAll(candidate.text, " and ", ", ")), s.name.grade(beforeLastAnd(candidate.text))))
	}
	if grade == None && IsField(n) && s.name.isCompoundIn(candidate.text) {
		return Hinted
	}
	switch {
	case grade == None, candidate.source == nearby && s.meansItemTitle(n):
		return None
	case grade != Part:
		return grade
	case words.Equal(bare(candidate.text), s.name.String()+" "+s.noun): // "Time picker"
		return Piece
	case s.takesPart(n, candidate):
		return Part
	}
	return None
}

func beforeLastAnd(text string) string { return text[:max(0, strings.LastIndex(text, " and "))] }

// meansItemTitle reports whether the words by an item's checkbox or menu are a thing of their own, and not just its label.
func (s sought) meansItemTitle(n *element.Node) bool {
	asksForNoKind := s.role == step.AnyRole && (s.use == Click || s.use == Read)
	isAccessory := isToggle(n) && n.Role != "switch" || !takesValue(n) && showsOnlyIcon(n)
	return asksForNoKind && isAccessory && repeatedRowOf(n) != nil
}

// takesPart reports whether a part of this name may stand for the element.
func (s sought) takesPart(n *element.Node, candidate name) bool {
	switch length := len(strings.Fields(candidate.text)); {
	case s.use == Pick: // "Medium" is not the option "Medium Tall"
		return setApart(candidate.text, s.name)
	case isArea(n), length > 21, n.Role == "tab" && s.role == step.Link && s.use == Read:
		return false
	case candidate.source == shared, candidate.source == nearby && !isToggle(n) && length > 6: // words that just happen to stand there
		return s.name.isGistOf(candidate.text)
	case isSearchBox(n) && s.role != step.SearchBox && s.noun != "filter": // "Search by name or email" is not the Email field
		subject, _, _ := strings.Cut(words.Fold(candidate.text), " by ")
		return s.name.in(subject)
	}
	return true
}

// isArea reports whether the element is a clickable part of the page that holds controls of its own.
func isArea(n *element.Node) bool {
	return !isPressable(n) && !IsField(n) && !isDropdown(n) && n.Find(isPressable) != nil
}

// isContent reports whether the element is content with names of its own, as a picture or a stated heading is.
func isContent(n *element.Node, role step.Role) bool {
	switch {
	case isPicture(n), hasRole(n, "radiogroup", "listbox"):
		return true
	case role == step.Icon:
		return isGlyph(n)
	case role == step.Slider:
		return isDrawnSlider(n)
	case role == step.Heading:
		return n.Role == "heading"
	case role == step.ColumnHeader:
		return n.Role == "columnheader"
	}
	return role == step.Spinner && isSpinner(n)
}

// setApart reports whether an option begins with the name and punctuation sets off the rest: "Norway (NO)".
func setApart(text string, wanted phrase) bool {
	head := text
	for _, mark := range []string{"(", " - ", " – ", " — ", ":", "\n", " · ", ", ", " | "} {
		head, _, _ = strings.Cut(head, mark)
	}
	return wanted.grade(head) == Whole
}
