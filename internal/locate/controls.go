package locate

import (
	"slices"
	"strings"

	"sayso/internal/element"
	"sayso/internal/step"
	"sayso/internal/words"
)

// fit is how well an element's kind suits a target's role and a step's use for it.
type fit int

const (
	unfit      fit = iota
	lastResort     // a heading, as something to click
	plain          // text that gives no sign of being a control
	tolerable
	suitable
	stated
)

// named finds the controls and the pieces of content that answer to a target's name and role.
func (p *Page) named(scope Match, target *step.Target, use Use) (matches []Match) {
	if len(target.Name) == 0 {
		return p.unnamed(scope, target, use)
	}
	wanted := p.phrase(target.Name)
	for _, n := range scope.Nodes() {
		if m := answer(n, wanted, target.Role, use); m.Grade != None {
			matches = append(matches, m)
		}
	}
	if len(matches) == 0 {
		matches = hinted(scope, wanted, target.Role, use)
	}
	matches = withoutWrappers(distinct(matches))
	if use == Fill && target.Role != step.Dropdown {
		return withoutQualifiers(matches)
	}
	return matches
}

// withoutQualifiers drops a select that shares its label and line with the field after it, as an operator or a unit does.
func withoutQualifiers(matches []Match) (kept []Match) {
	for i, m := range matches {
		if i+1 == len(matches) || !qualifies(m, matches[i+1]) {
			kept = append(kept, m)
		}
	}
	return kept
}

func qualifies(list, field Match) bool {
	sharesLabel := field.source == nearby && field.Grade == list.Grade && sameLine(list.Node.Box, field.Node.Box)
	return list.Node.Tag == "select" && field.Node.Is(element.Editable) && sharesLabel
}

// unnamed finds all of a kind: "the checkbox", "the third link".
func (p *Page) unnamed(scope Match, target *step.Target, use Use) (matches []Match) {
	for _, n := range scope.Nodes() {
		if n.Tag == "" || !usable(n) || !answersToNoun(n, target) {
			continue
		}
		if suits := fitOf(n, target.Role, use); suits == stated || suits == suitable && (target.Role == step.AnyRole || use != Read) {
			matches = append(matches, Match{Node: n, Grade: Whole, fit: suits})
		}
	}
	return withoutWrappers(matches)
}

// answer holds one node against a name.
func answer(n *element.Node, wanted phrase, role step.Role, use Use) Match {
	switch {
	case n.Tag == "select" && !n.Visible() && !n.Is(element.Inert):
		return standIn(n, wanted, role, use)
	case !usable(n) && !Shown(n):
		return Match{}
	case n.Tag == "" || !IsControl(n) && !isContent(n, role):
		return answerAsText(n, wanted, role, use)
	case n.Control != nil && usable(n.Control):
		return Match{} // the label's control answers for it
	}
	m := Match{Node: n, fit: fitOf(n, role, use)}
	if m.fit == unfit {
		return Match{}
	}
	for _, candidate := range names(n) {
		grade := wanted.grade(candidate.text)
		// "Medium" is not the option "Medium Tall", nor is a word somewhere in a clickable area that area's name.
		if grade == Part && (use == Pick && !setApart(candidate.text, wanted) || isArea(n) || strings.Count(words.Tidy(candidate.text), " ") > 20) {
			continue
		}
		if candidate.source == nearby && role == step.AnyRole && (use == Click || use == Read) && isToggle(n) && repeatedRowOf(n) != nil {
			continue // an item's title is a thing of its own, not just its checkbox's label
		}
		if grade > m.Grade || grade == m.Grade && candidate.source > m.source {
			m.Grade, m.source = grade, candidate.source
		}
	}
	return m
}

// isArea reports whether the element is a clickable part of the page that holds controls of its own.
func isArea(n *element.Node) bool {
	return !isPressable(n) && !IsField(n) && !isDropdown(n) && n.Find(isPressable) != nil
}

// isContent reports whether the element is content with names of its own, as a picture or a stated heading is.
func isContent(n *element.Node, role step.Role) bool {
	return n.Role == "img" || n.Tag == "svg" || n.Tag == "i" || n.Role == "radiogroup" || n.Role == "listbox" ||
		role == step.Heading && n.Role == "heading" || role == step.ColumnHeader && n.Role == "columnheader" ||
		role == step.Spinner && isSpinner(n)
}

// answerAsText matches mere text, which must be the whole of the name. Inside a control it stands for the control.
func answerAsText(n *element.Node, wanted phrase, role step.Role, use Use) Match {
	if !n.Visible() || n.Parent == nil {
		return Match{}
	}
	text, from := n.Text(), own
	if n.Tag != "" && wanted.grade(text) != Whole {
		text, from = n.AriaLabel+n.Title, tooltip
	}
	if wanted.grade(text) != Whole || from == own && !standsAlone(n) {
		return Match{}
	}
	if (use == Click || use == Pick) && from == own && spansControls(n) {
		return Match{}
	}
	if n.Tag == "" {
		n = n.Parent
	}
	if label := n.Closest(isLabelTag); label != nil && label.Control != nil && usable(label.Control) {
		return pieceOf(label.Control, label.Text(), wanted, role, use)
	}
	control := n.Closest(IsControl)
	switch {
	case control != nil && (isPressable(control) || isToggle(control) || isDropdown(control) && use != Pick && use != Click):
		return pieceOf(control, control.Text(), wanted, role, use)
	case control != nil: // a large area with a hand cursor is best clicked on the words themselves
		if suits := fitOf(control, role, use); suits > plain && !IsField(control) || use == Pick || use == Click {
			return Match{Node: n, Grade: Whole, fit: min(max(suits, plain), suitable), source: from}
		}
	}
	if suits := fitOf(n, role, use); suits != unfit {
		return Match{Node: n, Grade: Whole, fit: suits, source: from}
	}
	return Match{}
}

// spansControls reports whether an element's words are those of several controls, any of which a click might hit.
func spansControls(n *element.Node) bool {
	if n.Closest(isPressable) != nil || n.Closest(isLabelTag) != nil {
		return false
	}
	worded := 0
	for _, inner := range n.Subtree() {
		worded += count(isPressable(inner) && hasWords(inner.Text()))
	}
	return worded > 1
}

func pieceOf(control *element.Node, whole string, wanted phrase, role step.Role, use Use) Match {
	suits := fitOf(control, role, use)
	if suits == unfit || len(whole) < 40 && wanted.grade(whole) == None {
		return Match{}
	}
	return Match{Node: control, Grade: Piece, fit: suits, source: own}
}

// standsAlone reports whether some text is a thing of its own, and not a stressed word in a longer phrase.
func standsAlone(n *element.Node) bool {
	text := n.Text()
	for ; n.Parent != nil && !n.Is(element.Block|element.Spaced); n = n.Parent {
		if n.Parent.Text() == text {
			continue
		}
		inLine := func(other *element.Node) bool {
			return other != nil && !other.Is(element.Block|element.Spaced) && hasWords(other.Text()) && !IsControl(other)
		}
		return n.Tag == "span" && n.Class != "" && n.Closest(isPressable) == nil || !inLine(n.Previous()) && !inLine(n.Next())
	}
	return true
}

// setApart reports whether an option begins with the name and punctuation sets off the rest: "Norway (NO)".
func setApart(text string, wanted phrase) bool {
	head := text
	for _, mark := range []string{"(", " - ", " – ", " — ", ":", "\n", " · ", ", ", " | "} {
		head, _, _ = strings.Cut(head, mark)
	}
	return wanted.grade(head) == Whole
}

// standIn matches the widget that a script has drawn in place of a native select.
func standIn(hidden *element.Node, wanted phrase, role step.Role, use Use) Match {
	grade := max(wanted.grade(hidden.Label), wanted.grade(hidden.AriaLabel))
	if grade == None || fitOf(hidden, role, use) == unfit {
		return Match{}
	}
	if hidden.Is(element.Transparent) && usable(hidden) { // laid over its styling, and still the thing to use
		return Match{Node: hidden, Grade: grade, fit: fitOf(hidden, role, use), source: own}
	}
	for _, widget := range []*element.Node{hidden.Next(), hidden.Parent, hidden.Previous()} {
		if widget == nil || !widget.Visible() || isLabelTag(widget) || widget == hidden.Parent && !isDropdown(widget) {
			continue
		}
		if inner := widget.Find(func(n *element.Node) bool { return IsControl(n) && n.Visible() }); inner != nil {
			return Match{Node: inner, Grade: grade, fit: fitOf(hidden, role, use), source: own}
		}
	}
	return Match{}
}

// hinted finds controls by their markup or icon. Only those with no words on them are found so.
func hinted(scope Match, wanted phrase, role step.Role, use Use) (matches []Match) {
	for _, n := range scope.Nodes() {
		if n.Tag == "" || !usable(n) || !IsControl(n) && !isContent(n, role) {
			continue
		}
		suits := fitOf(n, role, use)
		if suits <= plain && use != Read || suits == unfit {
			continue
		}
		if hintsAt(n, wanted) {
			matches = append(matches, Match{Node: n, Grade: Hinted, fit: suits})
		}
	}
	return matches
}

func hintsAt(n *element.Node, wanted phrase) bool {
	switch {
	case n.Label != "":
		return false
	case n.Type == "password" && wanted.coveredBy([]string{"password"}):
		return true
	case IsField(n):
		return wanted.coveredBy(hints(n))
	case wanted.isShape() && !isToggle(n):
		return len(n.Text()) < 4 && wanted.coveredBy(append(hints(n), words.Split(n.AriaLabel+" "+n.Title)...)) ||
			!hasWords(wordsIn(n)) && wanted.coveredBy(hints(n))
	}
	isNamed := hasWords(n.AriaLabel) || hasWords(wordsIn(n)) || isToggle(n) && hasWords(Name(n))
	return !isNamed && wanted.coveredBy(hints(n))
}

// withoutWrappers keeps one of each nest of matches that are one thing to the eye: the one most like a control.
func withoutWrappers(matches []Match) (kept []Match) {
	worth := func(m Match) []int {
		return []int{int(m.Grade), count(m.Node.Is(element.Editable)), count(isPressable(m.Node) || isToggle(m.Node) || IsField(m.Node)), int(m.fit)}
	}
	for _, m := range matches {
		last := len(kept) - 1
		switch {
		case last < 0 || !kept[last].Node.Contains(m.Node) || isPressable(m.Node) && m.Node.Role == kept[last].Node.Role && m.Node.Text() != kept[last].Node.Text():
			kept = append(kept, m)
		case slices.Compare(worth(m), worth(kept[last])) >= 0:
			m.fit, m.source = max(m.fit, kept[last].fit), max(m.source, kept[last].source)
			kept[last] = m
		default:
			kept[last].fit = max(m.fit, kept[last].fit)
		}
	}
	return kept
}
