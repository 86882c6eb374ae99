package locate

import (
	"cmp"
	"slices"
	"strings"

	"sayso/internal/element"
)

// answerAsText matches mere text, which must be the whole of the name. Inside a control it stands for the control.
func (s sought) answerAsText(n *element.Node) Match {
	if !n.Visible() || n.Parent == nil {
		return Match{}
	}
	from, presses := own, s.use == Click || s.use == Pick
	switch {
	case s.name.is(n.Text()):
		if !standsAlone(n) || presses && spansControls(n) {
			return Match{}
		}
	case s.name.is(n.AriaLabel), s.name.is(n.Title):
		from = tooltip
	default:
		return Match{}
	}
	n = elementOf(n)
	if label := n.Closest(isLabelTag); label != nil && label.Control != nil && usable(label.Control) && !isWrappedNote(n, label) {
		return s.pieceOf(label.Control, label.Text())
	}
	control := n.Closest(IsControl)
	switch {
	case control == nil:
	case isPressable(control), isToggle(control), isDropdown(control) && !presses:
		return s.pieceOf(control, control.Text())
	default: // a large area with a hand cursor is best clicked on the words themselves
		if suits := fitOf(control, s.role, s.use); presses || suits > plain && !IsField(control) {
			return Match{Node: n, Grade: Whole, fit: min(max(suits, plain), suitable), source: from}
		}
	}
	if suits := fitOf(n, s.role, s.use); suits != unfit {
		return Match{Node: n, Grade: Whole, fit: suits, source: from}
	}
	return Match{}
}

// pieceOf matches a control by one of its lines, unless the few words beside that line change its meaning.
func (s sought) pieceOf(control *element.Node, whole string) Match {
	suits := fitOf(control, s.role, s.use)
	if suits == unfit || len(whole) < 40 && s.name.grade(whole) == None {
		return Match{}
	}
	return Match{Node: control, Grade: Piece, fit: suits, source: own}
}

// spansControls reports whether an element's words are those of several controls, any of which a click might hit.
func spansControls(n *element.Node) bool {
	if n.Closest(isPressable) != nil || n.Closest(isLabelTag) != nil {
		return false
	}
	return holdsSeveral(n, func(inner *element.Node) bool { return isPressable(inner) && hasWords(inner.Text()) })
}

// standsAlone reports whether some text is a thing of its own, and not a stressed word in a longer phrase.
func standsAlone(n *element.Node) bool {
	runsOn := func(other *element.Node) bool {
		return other != nil && !isApart(other) && hasWords(other.Text()) && !IsControl(other) && other.Control == nil && other.Tag != "small"
	}
	for text := n.Text(); n.Parent != nil && !isApart(n); n = n.Parent {
		if n.Parent.Text() != text {
			isStyledPart := n.Tag == "span" && n.Class != "" && n.Closest(isPressable) == nil
			before := n.Previous()
			isNumbered := before != nil && before.Tag != "" && before.Previous() == nil && isCount(strings.TrimPrefix(before.Text(), "#"))
			return isStyledPart || (isNumbered || !runsOn(before)) && !runsOn(n.Next())
		}
	}
	return true
}

// isApart reports whether an element's text is kept apart from its neighbours'.
func isApart(n *element.Node) bool { return n.Is(element.Block | element.Spaced) }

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

// wholeAnchors finds where a name stands as a text of its own, or as all that a field holds.
func wholeAnchors(scope Match, wanted phrase) []Match {
	return innermost(scope, func(n *element.Node) bool {
		if n.Is(element.Editable) {
			return wanted.is(n.Value)
		}
		return wanted.is(n.Text()) && (IsField(n) || standsAlone(n) && wanted.in(lineOf(n).Text()))
	})
}

// innermost finds the visible nodes that pass a test and hold no other that does. An element stands for its only text.
func innermost(scope Match, test func(*element.Node) bool) (matches []Match) {
	for _, n := range scope.Nodes() {
		if !n.Visible() || n.Parent == nil || !test(n) {
			continue
		}
		if last := len(matches) - 1; last >= 0 && matches[last].Node.Contains(n) {
			matches = matches[:last]
		}
		if n.Tag == "" && n.Parent.Text() == n.Text() {
			n = n.Parent
		}
		matches = append(matches, Match{Node: n, Grade: Whole})
	}
	return matches
}

func lineOf(n *element.Node) *element.Node { return cmp.Or(n.Closest(isApart), n) }

func firstLine(text string) string {
	line, _, _ := strings.Cut(text, "\n")
	return line
}

func elementOf(n *element.Node) *element.Node {
	if n.Tag == "" {
		return n.Parent
	}
	return n
}
