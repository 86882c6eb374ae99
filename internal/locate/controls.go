package locate

import (
	"slices"
	"strings"

	"sayso/internal/element"
	"sayso/internal/step"
	"sayso/internal/words"
)

// named finds the controls and the pieces of content that answer to a target's name and role.
func (p *Page) named(scope Match, target *step.Target, use Use) (matches []Match, doubt string) {
	if len(target.Name) == 0 {
		matches = p.unnamed(scope, target, use)
		if target.Role == step.Image {
			matches = sought{use: use}.partsToUse(matches)
		}
		return matches, ""
	}
	inRow := target.In != nil && isRowRole(target.In.Role)
	s := sought{name: p.phrase(target.Name), role: target.Role, noun: target.Noun, use: use, placed: inRow || target.Near != nil}
	for _, n := range scope.Nodes() {
		if m := s.answer(n); m.Grade != None {
			matches = append(matches, m)
		}
	}
	matches = inZone(withoutWrappers(distinct(matches)), scope, target.Zone)
	if len(matches) == 0 && s.role == step.Heading && !target.Quoted && slices.Contains(dataKindNouns, s.name.String()) { // "the post title"
		return graded(Implied, p.FindIn([]Match{scope}, &step.Target{Role: step.Heading}, use).Best), ""
	}
	if s.role == step.Icon {
		matches = preferring(matches, func(m Match) bool { return !isWorded(m) || m.Node.Find(isPicture) != nil })
	}
	if matches, doubt = p.orLikelier(matches, scope, s); len(matches) == 0 && doubt == "" && use == Fill {
		return p.onlyCandidate(scope, target), ""
	}
	return s.partsToUse(matches), doubt
}

// orLikelier looks past the matches that have the words, when there are none or they are all unlikely to be meant.
func (p *Page) orLikelier(matches []Match, scope Match, s sought) (likeliest []Match, doubt string) {
	switch {
	case len(matches) == 0 && s.use == Pick && s.role == step.AnyRole:
		if likeliest = s.unworded(scope); len(likeliest) == 0 { // a heading is no option, but its card may be
			likeliest = choosers(wholeAnchors(scope, s.name))
		}
		return likeliest, ""
	case len(matches) == 0:
		return s.unworded(scope), ""
	case s.use == Pick && all(matches, isMereText):
		likeliest = choosers(matches)
	case s.use != Click && all(matches, func(m Match) bool { return m.fit == lastResort }):
		likeliest, matches = s.unworded(scope), graded(Implied, matches)
	case s.use == Click && all(matches, isFieldInPassing), s.role == step.Icon && all(matches, isWorded):
		// "Click Search" means the magnifier, and not the box that says "Search users".
		likeliest = withoutWrappers(slices.DeleteFunc(s.hinted(scope), func(m Match) bool { return IsField(m.Node) || m.fit < suitable }))
	case all(matches, s.isObjectOf): // "the cart" is its icon, and not "Add to cart"
		likeliest = withoutWrappers(slices.DeleteFunc(s.hinted(scope), func(m Match) bool { return p.layer(m.Node) < p.layer(matches[0].Node) }))
	case all(matches, func(m Match) bool { return m.loose && IsField(m.Node) }):
		return p.unlessNameless(scope, s, matches)
	}
	if len(likeliest) == 0 {
		return matches, ""
	}
	return likeliest, ""
}

// partsToUse picks, of a control that is made of several, the part that takes the step's input.
func (s sought) partsToUse(matches []Match) []Match {
	switch {
	case s.use == Fill && s.role != step.Dropdown:
		return withoutQualifiers(matches, s.role)
	case s.use == Choose, s.use == Click, s.use == Expand:
		for i, m := range matches {
			matches[i].Node = partToPress(m.Node)
		}
	}
	return matches
}

// isObjectOf reports whether a control's name only says what it does with the thing that is sought.
func (s sought) isObjectOf(m Match) bool {
	if m.Grade != Part || IsField(m.Node) {
		return false
	}
	name := words.Fold(Name(m.Node))
	return slices.ContainsFunc([]string{" to ", " from "}, func(link string) bool { return strings.HasSuffix(name, link+s.name.String()) })
}

func isWorded(m Match) bool { return !showsOnlyIcon(m.Node) && !isPicture(m.Node) }

// isFieldInPassing reports whether a field is an unlikely thing to click: it is filled in, or only mentions the words.
func isFieldInPassing(m Match) bool {
	isTextBox := m.Node.Is(element.Editable) && !isDropdown(m.Node)
	return isTextBox && m.fit == tolerable && (m.Grade == Part || m.Node.Value != "")
}

// withoutQualifiers drops a dropdown that shares its label with the field after it, as an operator or a prefix does.
func withoutQualifiers(matches []Match, role step.Role) (kept []Match) {
	for i, m := range matches {
		if i+1 == len(matches) || !qualifies(m, matches[i+1], role) {
			kept = append(kept, m)
		}
	}
	return kept
}

func qualifies(list, field Match, role step.Role) bool {
	if !sharesLabel(list, field) || list.Node.Is(element.Editable) || !isDropdown(list.Node) {
		return false
	}
	return offersOperators(list.Node) || field.Node.Is(element.Editable) && (role == step.Field || !namesItself(field.Node))
}

// sharesLabel reports whether a field goes by the label of the control just before it, on its line or over it.
func sharesLabel(first, second Match) bool {
	_, down := gaps(first.Node.Box, second.Node.Box)
	isNext := sameLine(first.Node.Box, second.Node.Box) || second.source == shared && down < 30
	return second.source <= nearby && second.Grade == first.Grade && isNext
}

func offersOperators(list *element.Node) bool {
	isOperator := func(text string) bool {
		return slices.Contains([]string{"contains", "equals", "exact", "like", "is", "=", "starts with", "greater than"}, words.Fold(text))
	}
	return isOperator(list.Text()) || slices.ContainsFunc(list.Options, func(o element.Option) bool { return isOperator(o.Text) })
}

// unnamed finds all of a kind: "the checkbox", "the third link".
func (p *Page) unnamed(scope Match, target *step.Target, use Use) (matches []Match) {
	if slices.Contains(badgeNouns, target.Noun) {
		return counters(scope, target.Noun)
	}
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
	case target.Role == step.SearchBox && len(matches) == 0:
		return graded(Hinted, collect(scope, looksLikeSearchBox))
	case target.Role == step.Dropdown && len(matches) == 0 && (use == Read || use == Contain):
		return p.justDropped(scope)
	}
	return withoutWrappers(matches)
}

// justDropped finds what the last action has laid over the page with some controls in it, whatever its markup.
func (p *Page) justDropped(scope Match) []Match {
	return outermost(collect(scope, func(n *element.Node) bool {
		return n.Is(element.Floating) && n.Visible() && p.Fresh(n) && holdsSeveral(n, IsControl)
	}), step.Dropdown)
}
