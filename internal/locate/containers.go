package locate

import (
	"slices"
	"strings"

	"sayso/internal/element"
	"sayso/internal/step"
)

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
		if sections := p.sections(scope, target); len(sections) > 0 || use != Contain || len(target.Name) == 0 {
			return sections
		}
		return panelsBeginning(scope, p.phrase(target.Name), target.Noun) // too little to say that such a panel is shown
	}
	matches := ofKind(scope, target, use)
	if len(matches) == 0 && target.Ordinal != 0 && IsPost(target) {
		matches, _ = p.everyRow(scope, &step.Target{Role: step.Item}, use)
		return matches
	}
	if len(target.Name) == 0 {
		if target.Role == step.List && use == Choose || len(matches) == 0 && slices.Contains([]string{"popup", "pop-up", "popover"}, target.Noun) {
			if popups := p.justDropped(scope); len(popups) > 0 {
				return popups
			}
		}
		if target.Role == step.List {
			matches = orTheirCards(scope, matches)
		}
		return asOneList(outermost(matches, target.Role), target.Role)
	}
	named := p.gradeContainers(matches, target)
	if all(named, func(m Match) bool { return m.Grade <= Hinted }) {
		titled := p.underTitle(scope, target, use)
		isTheTable := target.Role == step.Table && len(titled) == 1 && titled[0].Grade == Piece // before one with a column of that name
		if len(named) == 0 || isTheTable {
			return titled
		}
	}
	return asOneList(outermost(named, target.Role), target.Role)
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
		headsSection := func(m Match) bool {
			return target.Role == step.Section && m.Grade == Whole && inRole(m.Node, "heading")
		}
		return preferring(matches, headsSection)
	}
	if target.Role != step.Menu && target.Noun != "menu" && target.Noun != "main menu" {
		return nil
	}
	if scope.Target == nil { // the site's, which a hamburger opens
		if bars := withoutWrappers(collect(scope, isHamburger)); len(bars) == 1 && target.Noun == "main menu" {
			return graded(Hinted, bars)
		}
		matches, _ := p.named(scope, &step.Target{Name: step.Text("menu"), Role: step.Icon}, use)
		return matches
	}
	return withoutWrappers(collect(scope, func(n *element.Node) bool { // the menu of a row or a card
		return n != scope.Node && usable(n) && opensMenu(n)
	}))
}

func isHamburger(n *element.Node) bool {
	if !isPressable(n) || !n.Visible() || !showsOnlyIcon(n) {
		return false
	}
	hasBars := func(icon *element.Node) bool { return strings.Contains(icon.Class, "bars") }
	return n.Find(hasBars) != nil || anyIn(hints(n), []string{"hamburger", "burger", "☰"})
}

func opensMenu(n *element.Node) bool {
	if !IsControl(n) || IsField(n) {
		return false
	}
	return n.Is(element.HasPopup) || showsOnlyIcon(n) && covers(hints(n), "more")
}

// ofKind finds the containers of a target's role, whatever their names.
func ofKind(scope Match, target *step.Target, use Use) []Match {
	role := target.Role
	passing := func(test func(*element.Node) bool) []Match {
		return collect(scope, func(n *element.Node) bool {
			isItsOwnScope := n == scope.Node && scope.Target != nil && role != step.List
			return !isItsOwnScope && present(n, use) && test(n)
		})
	}
	matches := slices.DeleteFunc(passing(containerTests[role]), func(m Match) bool {
		return role == step.List && len(target.Name) == 0 && scope.Target == nil && target.Zone == "" && isLinkBar(m.Node)
	})
	if role == step.Navigation && strings.HasPrefix(target.Noun, "tab") {
		if bars := passing(isTabBar); len(bars) > 0 {
			return bars
		}
	}
	if len(matches) == 0 && shapeTests[role] != nil && len(target.Name) == 0 {
		matches = passing(shapeTests[role])
	}
	if len(matches) == 0 && target.Noun == "hint" {
		matches = hintsIn(scope)
	}
	if role == step.Message {
		matches = inTone(matches, target.Noun)
	}
	if len(matches) == 0 && role == step.Message && toneAsked(target.Noun) == bad {
		matches = innermost(scope, isUnmarkedError)
	}
	if target.Noun == "tree" {
		matches = preferring(matches, func(m Match) bool { return hasRole(m.Node, "tree", "treegrid") })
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
		case step.Table, step.List:
			return isTable(m.Node) && isDetachedHeader(m.Node)
		case step.Menu, step.Navigation:
			return anyIn(strings.Fields(target.Noun), popupWords) && !popsUp(m.Node)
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
