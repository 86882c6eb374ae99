package locate

import (
	"cmp"
	"slices"

	"sayso/internal/element"
	"sayso/internal/step"
	"sayso/internal/words"
)

// Find searches the page for a target.
func (p *Page) Find(target *step.Target, use Use) Found {
	scopes, found := p.Scopes(target)
	if len(scopes) == 0 {
		return found
	}
	find := func(target *step.Target) Found { return p.FindIn(scopes, target, use) }
	if found = find(target); target.Role == step.Tab && use == Contain {
		found = p.withPanel(found)
	}
	if found.answered() {
		return found
	}
	if wider := p.widerScopes(target, scopes, use); len(wider) > 0 {
		if further := p.FindIn(wider, target, use); further.answered() {
			return further
		}
	}
	return p.orQualified(found, target, use, find)
}

// answered reports whether the page has something to say to the words: a match, or a reason to doubt them.
func (f Found) answered() bool { return len(f.Best) > 0 || f.Doubt != "" }

// widerScopes returns where else to look for a control that is not in the likeliest of its containers.
func (p *Page) widerScopes(target *step.Target, tried []Match, use Use) []Match {
	namesControl := use != Read && (len(target.Name) > 0 || target.Role == step.SearchBox)
	switch in := target.In; {
	case in == nil || use == Contain:
		return nil
	case len(tried) == 1 && isPlacedRow(tried[0].Node):
		return withNodes(tried[0], piecesOf(tried[0].Node))
	case len(tried) == 1 && isRowRole(in.Role) && use != Read:
		return withNodes(tried[0], cellsInLine(tried[0].Node))
	case len(tried) == 1 && IsField(tried[0].Node): // the icons in a field lie beside its input
		return withNodes(tried[0], []*element.Node{frameAround(tried[0].Node)})
	case len(tried) == 1 && (isTable(tried[0].Node) || in.Role == step.Form) && namesControl:
		return withNodes(tried[0], []*element.Node{withItsBars(tried[0].Node)})
	case in.Role == step.Column && use != Read: // its controls to sort and filter
		return columnHeaders(tried)
	case len(in.Name) == 0 && in.Ordinal == 0 && len(target.Name) > 0 && (slices.Contains(furnitureRoles, in.Role) || in.Role == step.List && use != Read):
		// A page has many bars and menus, and the one that is meant is the one with that control.
		return p.Find(in, Contain).All
	}
	return nil
}

// Scopes returns the parts of the page that a target's container may mean, or else why there are none.
func (p *Page) Scopes(target *step.Target) ([]Match, Found) {
	if target.In == nil {
		return []Match{{Node: p.Root(), Grade: Whole}}, Found{}
	}
	found := p.Find(target.In, Contain)
	if doubt := closedTab(target, found.Best); doubt != "" {
		return nil, Found{Missing: target.In, Doubt: doubt}
	}
	return found.Best, Found{Missing: found.Missing, Doubt: found.Doubt}
}

// FindIn searches parts of the page for a target, in place of its own container.
func (p *Page) FindIn(scopes []Match, target *step.Target, use Use) Found {
	var found Found
	for _, scope := range scopes {
		matches, doubt := p.candidates(scope, target, use)
		found.Doubt, found.All = cmp.Or(found.Doubt, doubt), slices.Grow(found.All, len(matches))
		for _, m := range inZone(matches, scope, target.Zone) {
			if m.Target = target; scope.Target != nil {
				m.Via = append(m.Via, scope)
			}
			found.All = append(found.All, m)
		}
	}
	found.All = p.narrow(inVisualOrder(distinct(found.All)), target)
	if target.Near != nil && len(found.All) > 0 {
		var anchored bool
		if found.All, anchored = p.near(scopes, found.All, target); !anchored {
			return Found{Missing: target.Near}
		}
	}
	if found.Best = p.best(found.All, target, use); target.Ordinal != 0 {
		found.Best = p.nth(found.Best, target.Ordinal)
		found.All = found.Best
	}
	if len(found.Best) == 0 {
		found.Missing = target
	}
	return found
}

func (p *Page) candidates(scope Match, target *step.Target, use Use) (matches []Match, doubt string) {
	switch role := target.Role; {
	case target.Same:
		return slices.DeleteFunc(p.same(target, use), func(m Match) bool { return !scope.holds(m.Node) }), ""
	case target.Query != nil:
		return p.selected(scope, target), ""
	case isRowRole(role):
		return p.rows(scope, target, use)
	case role == step.Cell:
		return p.cells(scope, target), ""
	case isContainerRole(role), role == step.AnyRole && use == Contain:
		return p.containers(scope, target, use), ""
	}
	return p.named(scope, target, use)
}

// selected finds what a target's selector matches, and has its name if it gives one.
func (p *Page) selected(scope Match, target *step.Target) []Match {
	selector, wanted := p.text(target.Query.Text), p.phrase(target.Name)
	hasName := func(n *element.Node) bool {
		return wanted.is(ownWords(n)) || slices.ContainsFunc(names(n), func(candidate name) bool { return wanted.is(candidate.text) })
	}
	return collect(scope, func(n *element.Node) bool {
		return slices.Contains(n.Matches, selector) && reachable(n) && (len(target.Name) == 0 || hasName(n))
	})
}

func isRowRole(role step.Role) bool { return role == step.Row || role == step.Item }

func isContainerRole(role step.Role) bool {
	return containerTests[role] != nil || role == step.Section || role == step.Column
}

// narrow keeps the matches that are in the state, and hold the text, that the target names.
func (p *Page) narrow(matches []Match, target *step.Target) []Match {
	if target.State != "" {
		matches = slices.DeleteFunc(matches, func(m Match) bool { return !InState(m.Node, target.State) })
	}
	if len(target.Holding) == 0 || isRowRole(target.Role) {
		return matches
	}
	wanted := p.text(target.Holding)
	for i, m := range matches {
		switch held := Content(m); {
		case words.Equal(held, wanted):
		case words.Contains(held, wanted):
			matches[i].Grade = min(m.Grade, Part)
		default:
			matches[i].Grade = None
		}
	}
	return slices.DeleteFunc(matches, func(m Match) bool { return m.Grade == None })
}

// same finds the element last used again, or its container of the target's kind.
// Text that was checked in between cannot be ticked, so "untick it" means the box last used.
func (p *Page) same(target *step.Target, use Use) []Match {
	n := p.Node(p.Last)
	switch {
	case n == nil && p.LastAs != nil && !isRowRole(target.Role) && !isContainerRole(target.Role): // the page has been drawn anew
		return p.Find(p.LastAs, use).Best
	case n == nil:
	case use == Tick && !CanBe(n, step.Checked):
		if n = p.Node(p.Filled); n != nil && !CanBe(n, step.Checked) {
			return nil
		}
	case isRowRole(target.Role):
		n = RowOf(n)
	case target.Role == step.Section:
		return sectionAround(n)
	case containerTests[target.Role] != nil:
		n = n.Closest(containerTests[target.Role])
	}
	if n == nil || !usable(n) {
		return nil
	}
	return []Match{{Node: n, Grade: Whole}}
}

func (p *Page) text(value step.Value) string {
	if p.Lookup == nil {
		return value.String()
	}
	text, _ := value.Expand(p.Lookup) // whoever gave the Lookup has heard of its errors
	return text
}
