package locate

import (
	"net/url"
	"slices"

	"sayso/internal/element"
	"sayso/internal/step"
	"sayso/internal/words"
)

// Words that describe a container without telling it from any other.
var genericWords = []string{"main", "result", "search", "data", "confirmation", "confirm", "open", "top", "left", "right", "side", "page", "site", "item", "popup", "modal", "dropdown", "context"}

// containers finds the parts of the page that a target may mean.
func (p *Page) containers(scope Match, target *step.Target, use Use) []Match {
	if use != Contain && use != Read {
		if openers := p.openers(scope, target, use); len(openers) > 0 {
			return openers
		}
	}
	switch role := target.Role; {
	case role == step.Column:
		return p.columns(scope, target, use)
	case containerTests[role] == nil:
		return p.sections(scope, target)
	}
	matches := ofKind(scope, target, use)
	if len(target.Name) == 0 {
		return asOneList(outermost(matches, target.Role), target.Role)
	}
	if graded := p.gradeContainers(matches, target); len(graded) > 0 {
		return asOneList(outermost(graded, target.Role), target.Role)
	}
	return p.underTitle(scope, target, use)
}

// asOneList replaces lists that are each only one record by what holds them all.
func asOneList(lists []Match, role step.Role) []Match {
	if role != step.List || len(lists) < 2 || !all(lists, func(m Match) bool { return isRecordList(m.Node) }) {
		return lists
	}
	lists[0].Node = commonAncestor(lists[0].Node, lists[len(lists)-1].Node)
	return lists[:1]
}

// openers finds the control that stands for a container in an action: "the Sort menu" is opened by its button.
func (p *Page) openers(scope Match, target *step.Target, use Use) []Match {
	opener := step.Target{Name: target.Name, Noun: target.Noun}
	if len(opener.Name) > 0 {
		matches, _ := p.named(scope, &opener, use)
		return matches
	}
	if target.Role != step.Menu || scope.Target == nil {
		return nil
	}
	return withoutWrappers(collect(scope, func(n *element.Node) bool { // the menu of a row or a card
		return n != scope.Node && IsControl(n) && !IsField(n) && usable(n) && (n.Is(element.HasPopup) || showsOnlyIcon(n) && covers(hints(n), "more"))
	}))
}

// ofKind finds the containers of a target's role, whatever their names.
func ofKind(scope Match, target *step.Target, use Use) []Match {
	role := target.Role
	passing := func(test func(*element.Node) bool) []Match {
		return collect(scope, func(n *element.Node) bool {
			return present(n, use) && test(n) && (n != scope.Node || scope.Target == nil || role == step.List)
		})
	}
	matches := passing(containerTests[role])
	if len(matches) == 0 && shapeTests[role] != nil && len(target.Name) == 0 {
		matches = passing(shapeTests[role])
	}
	for i, m := range matches {
		if !statesKind(m.Node, role) {
			matches[i].fit = suitable
		}
		if (role == step.Sidebar || role == step.Header) && scope.Target == nil && len(target.Name) == 0 {
			matches[i].Node = wholeShape(m.Node, shapeTests[role])
		}
	}
	return slices.DeleteFunc(distinct(matches), func(m Match) bool {
		switch role {
		case step.Table:
			return isDetachedHeader(m.Node)
		case step.Message:
			return !hasTone(m.Node, target.Noun)
		case step.List:
			return len(target.Name) == 0 && scope.Target == nil && isLinkBar(m.Node)
		}
		return false
	})
}

// wholeShape widens a piece of a sidebar or a top bar to all of it, as markup often names only the pieces.
func wholeShape(piece *element.Node, hasShape func(*element.Node) bool) *element.Node {
	for outer := range piece.Ancestors() {
		if hasShape(outer) {
			piece = outer
		}
	}
	return piece
}

// underTitle finds a container that has no name of its own by the title over it.
func (p *Page) underTitle(scope Match, target *step.Target, use Use) (matches []Match) {
	if !slices.Contains([]step.Role{step.List, step.Table, step.Form, step.Menu, step.Sidebar, step.Navigation}, target.Role) {
		return nil
	}
	sections := p.sections(scope, target)
	switch target.Role {
	case step.List: // under its very title, a list may also be empty
		return slices.DeleteFunc(sections, func(m Match) bool { return m.Grade < Whole && !holdsItems(m) })
	case step.Table:
	default:
		return sections
	}
	for _, section := range sections {
		section.Target = target
		tables := outermost(ofKind(section, target, use), step.Table)
		if len(tables) == 0 && holdsItems(section) { // a table of plain elements
			tables = []Match{section}
		}
		for _, table := range tables {
			table.Grade = min(section.Grade, Piece)
			matches = append(matches, table)
		}
	}
	return matches
}

// statesKind reports whether a container's role says what it is, and not just its markup or its shape.
func statesKind(n *element.Node, role step.Role) bool {
	switch role {
	case step.Table:
		return !isLayoutTable(n)
	case step.Navigation:
		return hasRole(n, "navigation", "menubar")
	case step.Suggestions:
		return n.Role == "listbox" || marked(n, "suggestions", "autocomplete", "typeahead")
	case step.Header, step.Footer:
		return n.Tag == "header" || n.Tag == "footer" || isChrome(n)
	case step.Menu:
		if n.Role == "navigation" {
			return false
		}
	}
	return !hasRole(n, "", "region", "group", "presentation", "none")
}

// present reports whether a container is there. A list with nothing in it has no height, but can still be counted in.
func present(n *element.Node, use Use) bool {
	if Shown(n) {
		return true
	}
	isFlat := !n.Is(element.Transparent|element.Clipped) && n.Box.Width > 0 && n.Tag != "select"
	return use == Contain && isFlat && n.Parent != nil && !n.Parent.Is(element.Hidden)
}

// gradeContainers keeps the containers that answer to a target's name.
func (p *Page) gradeContainers(matches []Match, target *step.Target) []Match {
	wanted := p.phrase(target.Name)
	rivals := slices.DeleteFunc(outermost(matches, target.Role), func(m Match) bool { return isLinkBar(m.Node) })
	for i, m := range matches {
		grade := gradeByWords(m.Node, wanted, target.Role)
		if grade == None {
			grade = p.gradeByMarkup(m.Node, wanted, target.Role, len(rivals) == 1)
		}
		matches[i].Grade = grade
	}
	return slices.DeleteFunc(matches, func(m Match) bool { return m.Grade == None })
}

// speaks reports whether a kind of container is known by what it says, and is about something of its own.
func speaks(role step.Role) bool {
	return role == step.Dialog || role == step.Message || role == step.Tooltip
}

func gradeByWords(n *element.Node, wanted phrase, role step.Role) (grade Grade) {
	for _, text := range []string{n.AriaLabel, n.Label, n.Title, titleOf(n)} {
		grade = max(grade, wanted.grade(text))
	}
	switch {
	case !speaks(role):
	case wanted.is(n.Text()):
		return Whole
	case wanted.in(n.Text()):
		return max(grade, Part)
	}
	return grade
}

// Words for a kind of message, which some call its name: "the flash message".
var messageWords = []string{"flash", "toast", "alert", "status", "notification", "error", "success", "confirmation", "warning"}

// gradeByMarkup grades a container that does not have the name in so many words.
// The only one of its kind is named by all that the page is about.
func (p *Page) gradeByMarkup(n *element.Node, wanted phrase, role step.Role, alone bool) Grade {
	said := append(marks(n), splitIdentifier(n.FieldName+" "+n.AriaLabel+" "+titleOf(n))...)
	if n.Parent != nil && n.Parent.Parent != nil {
		said = append(said, marks(n.Parent)...)
	}
	implied := false
	switch {
	case role == step.Table && isLinkBar(n):
	case wanted.coveredBy(append(said, insideWords(n, role)...)):
		return Hinted
	case role == step.Message:
		implied = wanted.coveredBy(messageWords) && hasTone(n, wanted.String())
	case !alone || isLinkBar(n):
		implied = wanted.coveredBy(genericWords)
	case speaks(role):
		implied = wanted.coveredBy(slices.Concat(said, genericWords))
	default:
		for outer := range n.Ancestors() {
			said = append(said, marks(outer)...)
		}
		implied = wanted.coveredBy(slices.Concat(said, genericWords, p.topic()))
	}
	if implied {
		return Implied
	}
	return None
}

// insideWords is the words in a container that say what it is for.
func insideWords(n *element.Node, role step.Role) (said []string) {
	if role == step.Dialog || role == step.Message {
		said = words.Split(n.Text())
	}
	for _, inner := range n.Subtree()[:min(200, n.End-n.Index)] {
		switch {
		case role == step.Form && inner.Role == "button":
			said = append(append(said, words.Split(inner.Text())...), squash(words.Fold(inner.Text())))
		case role == step.Table && inner.Role == "columnheader" && isHeaderRow(inner.Parent):
			said = append(said, words.Split(inner.Text())...)
		case role == step.Message, role == step.List && inner.Parent == n:
			said = append(said, marks(inner)...)
		}
	}
	return said
}

// topic is the words that say what the whole page is about.
func (p *Page) topic() (said []string) {
	if address, err := url.Parse(p.URL); err == nil {
		said = splitIdentifier(address.Path + " " + address.Fragment)
	}
	for _, heading := range p.Find(&step.Target{Role: step.Heading}, Read).Best {
		said = append(said, words.Split(heading.Text())...)
	}
	for _, heading := range collect(Match{Node: p.Root()}, func(n *element.Node) bool { return n.Tag == "h1" }) {
		said = append(said, words.Split(heading.Text())...)
	}
	return append(said, words.Split(p.Title)...)
}

// The kinds of container of which a part may have the role, while a person means all of it.
var takenWhole = []step.Role{step.Calendar, step.Header, step.Sidebar}

// outermost drops the matches that lie inside another that is no worse.
func outermost(matches []Match, role step.Role) (kept []Match) {
	for _, m := range matches {
		last := len(kept) - 1
		switch {
		case last < 0 || !kept[last].holds(m.Node):
			kept = append(kept, m)
		case m.Grade > kept[last].Grade, m.Grade == kept[last].Grade && m.fit > kept[last].fit && !slices.Contains(takenWhole, role):
			kept[last] = m
		}
	}
	return kept
}
