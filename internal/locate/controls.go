package locate

import (
	"cmp"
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

// named finds the controls and the pieces of content that answer to a target's name and role.
func (p *Page) named(scope Match, target *step.Target, use Use) (matches []Match, doubt string) {
	if len(target.Name) == 0 {
		return p.unnamed(scope, target, use), ""
	}
	s := sought{p.phrase(target.Name), target.Role, target.Noun, use, target.Near != nil || target.In != nil && isRowRole(target.In.Role)}
	for _, n := range scope.Nodes() {
		if m := s.answer(n); m.Grade != None {
			matches = append(matches, m)
		}
	}
	matches = inZone(withoutWrappers(distinct(matches)), scope, target.Zone)
	switch {
	case len(matches) == 0 && s.role == step.Heading && !target.Quoted && slices.Contains(dataKindNouns, p.text(target.Name)):
		matches = p.best(p.unnamed(scope, &step.Target{Role: step.Heading}, use), &step.Target{Role: step.Heading}, use) // "the post title"
		matches = graded(Implied, matches)
	case len(matches) == 0:
		matches = s.unworded(scope)
	case use != Click && all(matches, func(m Match) bool { return m.fit == lastResort }):
		if likelier := s.unworded(scope); len(likelier) > 0 {
			matches = likelier
		} else {
			matches = graded(Implied, matches)
		}
	case use == Click && all(matches, isFieldInPassing), s.role == step.Icon && all(matches, isWorded):
		// "Click Search" means the magnifier, and not the box that says "Search users".
		if icons := slices.DeleteFunc(s.hinted(scope), func(m Match) bool { return IsField(m.Node) || m.fit < suitable }); len(icons) > 0 {
			matches = withoutWrappers(icons)
		}
	case all(matches, func(m Match) bool { return m.loose && IsField(m.Node) }):
		matches, doubt = p.unlessNameless(scope, s, matches)
	}
	if use == Fill && target.Role != step.Dropdown {
		matches = withoutQualifiers(matches, target.Role)
	}
	if use == Choose || use == Click || use == Expand {
		for i, m := range matches {
			matches[i].Node = partToPress(m.Node)
		}
	}
	return matches, doubt
}

func all[T any](things []T, test func(T) bool) bool {
	return !slices.ContainsFunc(things, func(thing T) bool { return !test(thing) })
}

func isWorded(m Match) bool { return !showsOnlyIcon(m.Node) && !isPicture(m.Node) }

// isFieldInPassing reports whether a field is an unlikely thing to click: it is filled in, or only mentions the words.
func isFieldInPassing(m Match) bool {
	return m.Node.Is(element.Editable) && !isDropdown(m.Node) && m.fit == tolerable && (m.Grade == Part || m.Node.Value != "")
}

// withoutQualifiers drops a dropdown that shares its label and line with the field after it, as an operator or a prefix does.
func withoutQualifiers(matches []Match, role step.Role) (kept []Match) {
	for i, m := range matches {
		if i+1 == len(matches) || !qualifies(m, matches[i+1], role) {
			kept = append(kept, m)
		}
	}
	return kept
}

func qualifies(list, field Match, role step.Role) bool {
	sharesLabel := field.source <= nearby && field.Grade == list.Grade && sameLine(list.Node.Box, field.Node.Box)
	if !sharesLabel || list.Node.Is(element.Editable) || !isDropdown(list.Node) || !field.Node.Is(element.Editable) {
		return false
	}
	isOperator := func(o element.Option) bool {
		return slices.Contains([]string{"contains", "equals", "exact", "like", "is", "="}, words.Fold(o.Text))
	}
	return role == step.Field || !namesItself(field.Node) || slices.ContainsFunc(list.Node.Options, isOperator)
}

// unnamed finds all of a kind: "the checkbox", "the third link".
func (p *Page) unnamed(scope Match, target *step.Target, use Use) (matches []Match) {
	least := suitable
	if use == Read && target.Role != step.AnyRole && target.Role != step.Tab { // a link is not counted as a button
		least = stated
	}
	for _, n := range scope.Nodes() {
		if n.Tag == "" || !usable(n) || !answersToNoun(n, target) {
			continue
		}
		if suits := fitOf(n, target.Role, use); suits >= least {
			matches = append(matches, Match{Node: n, Grade: Whole, fit: suits})
		}
	}
	switch {
	case target.Role == step.Heading && target.Ordinal == 0:
		matches = withDrawnHeading(scope, matches)
	case target.Role == step.Dropdown && len(matches) == 0 && (use == Read || use == Contain): // a bare list that has just dropped down
		matches = collect(scope, func(n *element.Node) bool {
			return n.Is(element.Floating) && n.Visible() && p.Fresh(n) && holdsSeveral(n, IsControl)
		})
		return outermost(matches, step.Dropdown)
	}
	return withoutWrappers(matches)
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
	case n.Control != nil && usable(n.Control):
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
	if grade == Part && s.noun != "" && words.Equal(bare(candidate.text), s.name.String()+" "+s.noun) { // "Time picker"
		return Piece
	}
	if grade == None && isToggle(n) { // "and" adds no action to "I have read and accept the terms"
		grade = min(Part, s.name.grade(strings.ReplaceAll(candidate.text, " and ", ", ")))
	}
	switch {
	case grade == None:
	case grade == Part && candidate.source == shared && !s.name.isGistOf(candidate.text):
		return None
	case grade == Part && !s.takesPart(n, candidate):
		return None
	case candidate.source == nearby && s.role == step.AnyRole && (s.use == Click || s.use == Read) && isToggle(n) && repeatedRowOf(n) != nil:
		return None // an item's title is a thing of its own, not just its checkbox's label
	}
	return grade
}

// takesPart reports whether a part of this name may stand for the element.
func (s sought) takesPart(n *element.Node, candidate name) bool {
	switch length := len(strings.Fields(candidate.text)); {
	case s.use == Pick: // "Medium" is not the option "Medium Tall"
		return setApart(candidate.text, s.name)
	case isArea(n), length > 21:
		return false
	case candidate.source == nearby && !isToggle(n) && length > 6: // it is prose that happens to stand there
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

// withoutWrappers keeps one of each nest of matches that are one thing to the eye: the one most like a control.
func withoutWrappers(matches []Match) (kept []Match) {
	for _, m := range matches {
		last := len(kept) - 1
		switch {
		case last < 0 || !isWrapperOf(kept[last].Node, m.Node):
			kept = append(kept, m)
		case compareAsControls(m, kept[last]) >= 0:
			m.fit, m.source = max(m.fit, kept[last].fit), max(m.source, kept[last].source)
			kept[last] = m
		default:
			kept[last].fit = max(m.fit, kept[last].fit)
		}
	}
	return kept
}

// isWrapperOf reports whether one element only wraps another. The item of a submenu is a thing of its own.
func isWrapperOf(outer, inner *element.Node) bool {
	isNested := isPressable(inner) && inner.Role == outer.Role && inner.Text() != outer.Text()
	return outer.Contains(inner) && !isNested
}

func compareAsControls(a, b Match) int {
	hasControlRole := func(n *element.Node) int { return count(isPressable(n) || takesInput(n)) }
	return cmp.Or(int(a.Grade-b.Grade), count(a.Node.Is(element.Editable))-count(b.Node.Is(element.Editable)),
		hasControlRole(a.Node)-hasControlRole(b.Node), count(a.Node.Role == "combobox")-count(b.Node.Role == "combobox"), int(a.fit-b.fit))
}
