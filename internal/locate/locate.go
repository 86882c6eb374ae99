// Package locate decides which elements of a page a target's words mean. It needs no browser.
package locate

import (
	"slices"

	"sayso/internal/element"
	"sayso/internal/step"
	"sayso/internal/words"
)

// Use is what a step wants of its target, which decides the kinds of element that can be meant.
type Use int

// The uses.
const (
	Read Use = iota // look at it, point at it or drag it
	Click
	Fill
	Choose // pick an option from it
	Pick   // pick it, as an option
	Tick
	Upload
	Expand
	Contain // look for something in it
)

// Grade is how well an element answers to the words.
type Grade int

// The grades, weakest first.
const (
	None    Grade = iota
	Implied       // the only one of its kind, on a page that is about those words
	Hinted        // it has no words of its own, and its markup or icon says so
	Part          // the words are a whole-word part of its name
	Piece         // the words are one of its lines, such as a card's title
	Whole
)

// Page is one look at a page, with what the test's earlier steps add to the meaning of words.
type Page struct {
	*element.Tree
	Lookup  step.Lookup         // fills in variables; nil leaves them as written
	Aliases map[string][]string // other words for a name
	Last    element.Handle      // the element last used, which "it" means
	Filled  element.Handle      // the field last filled
	Before  *element.Tree       // the page before the last action

	dialog   **element.Node
	wasShown map[element.Handle]bool
}

// Match is an element that a target may mean.
type Match struct {
	Target *step.Target
	Node   *element.Node
	Grade  Grade
	Via    []Match // the containers and neighbours through which it was found

	end    int     // as a container it runs from Node to this index, which may be past Node's own end
	value  *string // when only a part of its text is the value that a label names
	fit    fit
	source source
}

// Nodes is all that lies in the match. What a heading heads runs on past the heading.
func (m Match) Nodes() []*element.Node {
	return m.Node.Tree.Nodes[m.Node.Index:max(m.end, m.Node.End)]
}

// Text is the visible text in the match.
func (m Match) Text() string {
	nodes := m.Nodes()
	return m.Node.Tree.Text(m.Node, nodes[len(nodes)-1])
}

// Weakest is the lowest grade of the match and of all that it was found through.
func (m Match) Weakest() Grade {
	grade := m.Grade
	for _, via := range m.Via {
		grade = min(grade, via.Weakest())
	}
	return grade
}

func (m Match) holds(n *element.Node) bool {
	return m.Node.Index <= n.Index && n.Index < max(m.end, m.Node.End)
}

// Found is the outcome of a search.
type Found struct {
	Best    []Match      // more than one is a tie
	All     []Match      // every match, in document order
	Missing *step.Target // when there is no match: the target, container or neighbour that is not there
	Doubt   string       // why the page does not say which elements are meant
}

// Find searches the page for a target.
func (p *Page) Find(target *step.Target, use Use) Found {
	scopes, found := p.Scopes(target)
	if len(scopes) == 0 {
		return found
	}
	found = p.FindIn(scopes, target, use)
	if len(found.Best) == 0 && use != Read && use != Contain && target.In != nil && target.In.Role == step.Column {
		return p.FindIn(columnHeaders(scopes), target, use) // its controls to sort and filter
	}
	return found
}

// Scopes returns the parts of the page that a target's container may mean, or else why there are none.
func (p *Page) Scopes(target *step.Target) ([]Match, Found) {
	if target.In == nil {
		return []Match{{Node: p.Root(), Grade: Whole}}, Found{}
	}
	found := p.Find(target.In, Contain)
	return found.Best, Found{Missing: found.Missing, Doubt: found.Doubt}
}

// FindIn searches parts of the page for a target, in place of its own container.
func (p *Page) FindIn(scopes []Match, target *step.Target, use Use) Found {
	var found Found
	for _, scope := range scopes {
		matches, doubt := p.candidates(scope, target, use)
		found.Doubt += doubt
		for _, m := range inZone(matches, scope, target.Zone) {
			if m.Target = target; scope.Target != nil {
				m.Via = append(m.Via, scope)
			}
			found.All = append(found.All, m)
		}
	}
	found.All = p.narrow(distinct(found.All), target)
	if target.Near != nil && len(found.All) > 0 {
		var anchored bool
		if found.All, anchored = p.near(scopes, found.All, target); !anchored {
			return Found{Missing: target.Near}
		}
	}
	if found.Best = p.best(found.All, target, use); target.Ordinal != 0 {
		found.Best = nth(found.Best, target.Ordinal)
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
		return p.same(target, use), ""
	case target.Query != nil:
		selector := p.text(target.Query.Text)
		return collect(scope, func(n *element.Node) bool { return slices.Contains(n.Matches, selector) && (usable(n) || Shown(n)) }), ""
	case role == step.Row || role == step.Item:
		return p.rows(scope, target, use)
	case role == step.Cell:
		return p.cells(scope, target), ""
	case containerTests[role] != nil || role == step.Section || role == step.Column || (role == step.AnyRole && use == Contain):
		return p.containers(scope, target, use), ""
	}
	return p.named(scope, target, use), ""
}

// narrow keeps the matches that are in the state, and hold the text, that the target names.
func (p *Page) narrow(matches []Match, target *step.Target) []Match {
	if target.State != "" {
		matches = slices.DeleteFunc(matches, func(m Match) bool { return !InState(m.Node, target.State) })
	}
	if len(target.Holding) == 0 || target.Role == step.Row || target.Role == step.Item {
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
	case n == nil:
	case use == Tick && !CanBe(n, step.Checked):
		if n = p.Node(p.Filled); n != nil && !CanBe(n, step.Checked) {
			return nil
		}
	case target.Role == step.Row || target.Role == step.Item:
		n = RowOf(n)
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

func collect(scope Match, test func(*element.Node) bool) (matches []Match) {
	for _, n := range scope.Nodes() {
		if n.Tag != "" && test(n) {
			matches = append(matches, Match{Node: n, Grade: Whole, fit: stated})
		}
	}
	return matches
}

func nth[T any](matches []T, ordinal int) []T {
	if ordinal < 0 {
		ordinal += len(matches) + 1
	}
	if ordinal < 1 || ordinal > len(matches) {
		return nil
	}
	return matches[ordinal-1 : ordinal]
}

// distinct puts matches in document order and keeps the best for each element.
func distinct(matches []Match) []Match {
	slices.SortStableFunc(matches, func(a, b Match) int {
		return slices.Compare([]int{a.Node.Index, int(b.Grade), int(b.source)}, []int{b.Node.Index, int(a.Grade), int(a.source)})
	})
	return slices.CompactFunc(matches, func(a, b Match) bool { return a.Node == b.Node })
}
