// Package locate decides which elements of a page a target's words mean. It needs no browser.
//
// A search (find.go) finds the target's container, then its candidates by kind: controls and text (controls.go),
// rows and cards (rows.go, sets.go), cells (columns.go) or containers (containers.go, sections.go). Each gets a Grade
// for its name and a fit for its kind. Neighbours narrow them (near.go), and rank.go keeps the best. Only when the words
// are nowhere does it go by markup and custom (unworded.go) or drop a word that the page bears out (qualified.go).
package locate

import (
	"strings"

	"sayso/internal/element"
	"sayso/internal/step"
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
	LastAs  *step.Target        // the words that found it, if an action's did
	Filled  element.Handle      // the field last filled
	Before  *element.Tree       // the page before the last action

	LacksRows bool // a search needed rows that this look left out

	dialog   **element.Node
	wasShown map[element.Handle]bool
}

// Match is an element that a target may mean.
type Match struct {
	Target *step.Target
	Node   *element.Node
	Grade  Grade
	Via    []Match // the containers and neighbours through which it was found
	Around string  // of a value that stands under a title: all that the title heads
	Drawn  bool    // it is a script's drawing of a native select, which is hidden

	end    int           // as a container it runs from Node to this index, which may be past Node's own end
	nested *element.Node // of a row: the list of rows under it, at which it ends
	title  *element.Node // of a section: the words that head it
	value  *string       // when only a part of its text is the value that a label names
	others []string      // further fair ways to give that value
	fit    fit
	source source
	loose  bool // the words are a Part of its name, and not the gist of it
}

// Nodes is all that lies in the match. What a heading heads runs on past the heading.
func (m Match) Nodes() []*element.Node {
	return m.Node.Tree.Nodes[m.Node.Index:m.limit()]
}

func (m Match) limit() int {
	if m.nested != nil && m.Node.Contains(m.nested) {
		return m.nested.Index
	}
	return max(m.end, m.Node.End)
}

// Text is the visible text in the match.
func (m Match) Text() string {
	if isPlacedRow(m.Node) {
		var text strings.Builder
		for _, piece := range piecesOf(m.Node) {
			text.WriteString(piece.Text() + "\n")
		}
		return strings.TrimSpace(text.String())
	}
	nodes := m.Nodes()
	if m.limit() < m.Node.End {
		return m.Node.Tree.Text(nodes[1], nodes[len(nodes)-1])
	}
	return m.Node.Tree.Text(m.Node, nodes[len(nodes)-1])
}

// Title is the words that head a section, or nil.
func (m Match) Title() *element.Node { return m.title }

// Weakest is the lowest grade of the match and of all that it was found through.
func (m Match) Weakest() Grade {
	grade := m.Grade
	for _, via := range m.Via {
		grade = min(grade, via.Weakest())
	}
	return grade
}

func (m Match) holds(n *element.Node) bool {
	return m.Node.Index <= n.Index && n.Index < m.limit()
}

// Found is the outcome of a search.
type Found struct {
	Best    []Match      // more than one is a tie
	All     []Match      // every match, in document order
	Missing *step.Target // when there is no match: the target, container or neighbour that is not there
	Doubt   string       // why the page does not say which elements are meant
}
