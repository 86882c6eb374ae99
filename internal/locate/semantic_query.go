package locate

import (
	"slices"
	"strings"
	"unicode"

	"sayso/internal/element"
	"sayso/internal/step"
	"sayso/internal/words"
)

// Locator finds elements in the way that Playwright does: each query works on what those before it found.
type Locator []Query

// Query is one link of a Locator.
type Query struct {
	By    By
	Role  string // for ByRole
	Text  string // a name, or a selector
	Part  bool   // Text may be any whole words of the name
	Spelt string // how the page writes a whole name, if one plain string finds all that the query does
	N     int    // for ByPlace: from 0, or from -1 at the end; for a heading, its level
	Inner Locator

	test func(*element.Node) bool // what a selector matches
}

// By is a kind of Query.
type By int

// The queries that look inside what was found.
const (
	ByRole By = iota
	ByLabel
	ByPlaceholder
	ByText
	ByOwnText // for an element that also holds text that is not rendered
	ByAlt
	ByTooltip
	ByTestID
	ByAnyName // text, label, placeholder, alt or title
	BySelector
	ByColumn // the cells under a header
)

// The queries that move from what was found, or narrow it.
const (
	ByChild By = iota + ByColumn + 1 // a selector for direct children
	ByParent
	ByNext
	ByFrame
	ByHolding
	ByVisible
	ByState
	ByZone
	ByPlace
)

func (l Locator) then(more ...Query) Locator { return slices.Concat(l, more) }

// isPlaced reports whether a locator ends by picking from several.
func (l Locator) isPlaced() bool { return l[len(l)-1].By == ByPlace }

// engine answers queries on one look by Playwright's rules, which differ from a person's.
type engine struct {
	*Page
	written string // all the text, seen or not
	starts  []int  // of each node in written
}

func (p *Page) engine() *engine {
	e := &engine{Page: p}
	var text strings.Builder
	for _, n := range p.Nodes {
		if e.starts = append(e.starts, text.Len()); n.Tag == "" || n.Tag == "input" && n.Role == "button" && n.Type != "file" {
			text.WriteString(n.Value)
		}
		if n.Unseen != "" {
			text.WriteString(" " + n.Unseen + " ")
		}
	}
	e.written, e.starts = text.String(), append(e.starts, text.Len())
	return e
}

// Resolve returns the elements that a locator finds in this look.
func (p *Page) Resolve(l Locator) []*element.Node { return p.engine().from(p.Root(), l) }

func (e *engine) textOf(n *element.Node) string { return e.written[e.starts[n.Index]:e.starts[n.End]] }

func (e *engine) from(root *element.Node, l Locator) []*element.Node {
	found := []*element.Node{root}
	for _, q := range l {
		found = e.follow(found, q)
	}
	return found
}

func (e *engine) follow(found []*element.Node, q Query) (next []*element.Node) {
	if q.By == ByPlace {
		return nth(found, q.N+truthRank(q.N >= 0))
	}
	for _, n := range found {
		next = append(next, e.step(n, q)...)
	}
	slices.SortFunc(next, func(a, b *element.Node) int { return a.Index - b.Index })
	return slices.Compact(next)
}

func (e *engine) step(n *element.Node, q Query) (found []*element.Node) {
	only := func(other *element.Node, keep bool) []*element.Node {
		if other == nil || !keep {
			return nil
		}
		return []*element.Node{other}
	}
	switch q.By {
	case ByChild:
		return slices.DeleteFunc(slices.Clone(n.Children), func(child *element.Node) bool { return child.Tag == "" || !q.test(child) })
	case ByParent:
		return only(n.Parent, true)
	case ByNext:
		for n = n.Next(); n != nil && n.Tag == ""; {
			n = n.Next()
		}
		return only(n, true)
	case ByFrame:
		return only(n.First(), true)
	case ByHolding:
		return only(n, len(e.from(n, q.Inner)) > 0 || holdsUnseen(n, q.Inner))
	case ByZone:
		return only(n, len(inZone([]Match{{Node: n}}, Match{Node: e.Root()}, step.Zone(q.Text))) > 0)
	case ByState:
		return only(n, InState(n, step.State(q.Text)))
	case ByVisible:
		return only(n, !n.Is(element.Hidden))
	}
	nodes := n.Subtree()
	for i := 0; i < len(nodes); i++ {
		if inner := nodes[i]; inner.Tag != "" && (i > 0 || q.By == ByText || q.By == ByOwnText) && e.answers(inner, q) {
			found = append(found, inner)
		}
		if isFrameElement(nodes[i]) {
			i += nodes[i].End - nodes[i].Index - 1
		}
	}
	return found
}

// holdsUnseen reports whether a search for text would also find it in what an element does not render.
func holdsUnseen(n *element.Node, inner Locator) bool {
	if len(inner) != 1 || inner[0].By != ByText {
		return false
	}
	return n.Find(func(part *element.Node) bool { return part.Unseen != "" && words.Contains(part.Unseen, inner[0].Text) }) != nil
}

func isFrameElement(n *element.Node) bool { return n.Tag == "iframe" || n.Tag == "frame" }

func (e *engine) answers(n *element.Node, q Query) bool {
	switch q.By {
	case ByRole:
		if q.Role == "option" && n.Tag == "select" && n.Role == "combobox" { // its options are found too, however it is hidden
			return !n.Is(element.AriaHidden) && slices.ContainsFunc(n.Options, func(o element.Option) bool { return q.Text == "" || q.fits(o.Text) })
		}
		return ariaRole(n) == q.Role && (q.N == 0 || headingLevel(n) == q.N) && (q.Text == "" || q.fits(n.Spoken))
	case ByLabel:
		return q.fits(n.AriaLabel) || q.fits(n.Label)
	case ByPlaceholder:
		return q.fits(n.Placeholder)
	case ByAlt:
		return q.fits(n.Alt)
	case ByTooltip:
		return n.Title == q.Text
	case ByTestID:
		return n.TestID == q.Text
	case ByText:
		fits := func(inner *element.Node) bool { return inner.Tag != "" && q.fits(e.textOf(inner)) }
		return fits(n) && !q.fits(n.Unseen) && !slices.ContainsFunc(n.Children, fits)
	case ByOwnText:
		return slices.ContainsFunc(n.Children, func(child *element.Node) bool { return child.Tag == "" && words.Tidy(child.Value) == q.Text })
	case ByAnyName:
		text := Query{By: ByText, Text: q.Text, Part: q.Part}
		return e.answers(n, text) || slices.ContainsFunc([]string{n.AriaLabel, n.Label, n.Placeholder, n.Alt, n.Title}, q.fits)
	case ByColumn:
		if !isCell(n) || isHeaderRow(n.Parent) || spansItsRow(n) {
			return false
		}
		header := headerOver(n)
		return header != nil && (q.fits(header.Text()) || q.fits(withoutNumbers(header.Text())))
	}
	return q.test != nil && q.test(n)
}

// spansItsRow reports whether a cell is a note across the table, such as "1 to 6 of 6", and so is in no column.
func spansItsRow(cell *element.Node) bool {
	header := headerOver(cell)
	return header != nil && cell.Box.Width > 2*header.Box.Width && len(cellsOf(cell.Parent)) == 1
}

// withoutNumbers drops the numbers that stand apart in a header, such as a count or its rank among those sorted.
func withoutNumbers(header string) string {
	return strings.Join(slices.DeleteFunc(strings.Fields(header), func(word string) bool { return strings.Trim(word, "()0123456789") == "" }), " ")
}

// fits mirrors the exported named() and phrase().
func (q Query) fits(name string) bool {
	if q.Part {
		return words.Contains(name, q.Text)
	}
	if len(name) > 4*len(q.Text)+200 {
		return false
	}
	before, after, found := strings.Cut(unspaced(name), unspaced(q.Text))
	return found && q.Text != "" && !strings.ContainsFunc(before+after, isAlphanumeric)
}

func unspaced(text string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case unicode.IsSpace(r):
			return -1
		case r == '’':
			return '\''
		case r == '“' || r == '”':
			return '"'
		}
		return unicode.ToLower(r)
	}, text)
}

// trimName drops the marks around a name, unless they are all that it has.
func trimName(name string) string {
	name = words.Tidy(name)
	if !strings.ContainsFunc(name, isAlphanumeric) {
		return name
	}
	return strings.TrimFunc(name, func(r rune) bool {
		return unicode.IsSpace(r) || r == ':' || r == '*' || unicode.In(r, unicode.So, unicode.Co, unicode.Cf, unicode.Variation_Selector)
	})
}

// ariaRole is the role under which Playwright lists an element, or "" if it does not, or may not.
func ariaRole(n *element.Node) string {
	switch {
	case n.Is(element.AriaHidden), n.Is(element.Hidden) && (n.Tag == "select" || n.Text() == ""), n.Tag == "summary", hasRole(n, "none", "presentation"):
		return ""
	case n.Role == "textbox" && n.Tag != "input" && n.Tag != "textarea", n.Tag == "img" && n.Alt+n.AriaLabel == "":
		return ""
	case (n.Tag == "section" || n.Tag == "form") && hasRole(n, "region", "form") && n.AriaLabel == "":
		return ""
	case n.Tag == "td" && n.Role == "cell" && n.Closest(isTable) != nil && n.Closest(isTable).Role != "table":
		return "gridcell"
	case n.Tag == "th" && n.Role == "columnheader" && !isHeaderRow(n.Parent):
		return "rowheader"
	}
	return n.Role
}

func namedByContent(n *element.Node) bool {
	return n.Tag != "select" && hasRole(n, "button", "link", "heading", "tab", "option", "menuitem", "menuitemcheckbox", "menuitemradio",
		"checkbox", "radio", "switch", "treeitem", "cell", "gridcell", "columnheader", "rowheader", "tooltip")
}
