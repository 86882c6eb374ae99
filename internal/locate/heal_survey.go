package locate

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"sayso/internal/element"
	"sayso/internal/policy"
	"sayso/internal/words"
)

const (
	neighboursASide = 4
	maxAlike        = 8
	maxHolds        = 8
)

// family is a set of roles among which an element may change and still be the same control.
type family int

const (
	content family = iota
	pressable
	tickable
	typeable
	choosable
)

func familyOfRole(role string) family {
	switch role {
	case "button", "link", "tab", "menuitem", "treeitem":
		return pressable
	case "checkbox", "radio", "switch", "menuitemcheckbox", "menuitemradio":
		return tickable
	case "textbox", "searchbox", "spinbutton", "slider":
		return typeable
	case "combobox", "listbox":
		return choosable
	}
	return content
}

// roleForHealing gives a role to the controls that have none.
func roleForHealing(n *element.Node) string {
	switch {
	case familyOfRole(n.Role) != content:
		return n.Role
	case IsField(n):
		return "textbox"
	case n.Is(element.Pointer) && n.Tag != "label" && n.Role != "option":
		return "button"
	}
	return n.Role
}

func isShownControl(n *element.Node) bool {
	return familyOfRole(roleForHealing(n)) != content && !n.Is(element.Inert) && usable(n)
}

// survey takes the fingerprints of elements on one page, working out each name and rank once.
type survey struct {
	tree   *element.Tree
	titles []*element.Node
	names  map[*element.Node]string
	levels map[*element.Node]string
	areas  map[*element.Node]string
}

func newSurvey(tree *element.Tree) *survey {
	return &survey{tree, titlesOver(tree), map[*element.Node]string{}, map[*element.Node]string{}, map[*element.Node]string{}}
}

// Fingerprint describes a match for a recording, if it is a thing that could be renamed: a control, or a container
// with a title. The names of rows, and mere text, are data.
func (p *Page) Fingerprint(m Match) (element.Fingerprint, bool) {
	s, n := newSurvey(p.Tree), m.Node
	if control := n.Closest(isShownControl); control != nil && (control == n || !isContainer(m.Target)) {
		f := s.fingerprint(control)
		addCostly(&f, control)
		f.Alike = s.alike(control, f)
		return f, true
	}
	if !isContainer(m.Target) || m.Grade < Part {
		return element.Fingerprint{}, false
	}
	for _, titled := range titledParts(Match{Node: p.Root()}) {
		if m.holds(titled.title) && p.phrase(m.Target.Name).grade(titled.name) != None {
			return s.containerFingerprint(titled), true
		}
	}
	return element.Fingerprint{}, false
}

// addCostly adds what takes too long to work out for every element on a page.
func addCostly(f *element.Fingerprint, n *element.Node) {
	if familyOfRole(f.Role) == content {
		return
	}
	f.Risk = harmNames[policy.OfElement(n).Harm]
	if row := repeatedRowOf(n); row != nil && row.Parent != nil && !isLinkBar(row.Parent) && !IsField(n) {
		f.Row = RowName(row)
	}
}

func (s *survey) fingerprint(n *element.Node) element.Fingerprint {
	f := s.markup(n)
	f.Name, f.Role, f.Type = s.name(n), roleForHealing(n), typeOf(n)
	f.Hint, f.Area, f.Holds = hintOf(n, f.Name), s.area(n.Parent), optionsOf(n)
	f.Before, f.After = s.neighbours(n, n.Index-1, -1), s.neighbours(n, n.End, 1)
	f.Path, f.Within = s.path(n), s.within(n)
	if around := n.Parent.Closest(func(outer *element.Node) bool { return StableName(outer.ID) != "" }); around != nil {
		f.Under = StableName(around.ID)
	}
	return f
}

// within is the title that an element stands under, in its own part of the page.
func (s *survey) within(n *element.Node) string {
	if title := s.titles[n.Index]; title != nil && s.area(title) == s.area(n.Parent) {
		return words.Tidy(title.Text())
	}
	return ""
}

func (s *survey) markup(n *element.Node) element.Fingerprint {
	attrs := n.Attrs
	if n.Tag != "a" {
		attrs.Href = ""
	}
	if attrs.FieldName != "" && attrs.Choice != "" && attrs.Choice != "on" {
		attrs.FieldName += "=" + attrs.Choice
	}
	return MarkupOf(attrs, s.tree.URL)
}

func (s *survey) name(n *element.Node) string {
	name, known := s.names[n]
	if !known {
		name = Name(n)
		s.names[n] = name
	}
	return name
}

func typeOf(n *element.Node) string {
	switch {
	case n.Tag == "textarea":
		return n.Tag
	case n.Type == "submit" || n.Tag == "button" && n.Type == "":
		if n.Closest(func(at *element.Node) bool { return at.Tag == "form" }) != nil {
			return "submit"
		}
	case n.Tag == "input" && n.Type != "button":
		return cmp.Or(n.Type, "text")
	}
	return ""
}

func hintOf(n *element.Node, name string) string {
	for _, hint := range []string{n.Placeholder, n.Title, n.AriaLabel} {
		if hint != "" && !words.Equal(hint, name) {
			return words.Tidy(hint)
		}
	}
	if !hasWords(name) {
		return strings.Join(slices.DeleteFunc(iconWordsOf(n), looksGenerated), " ")
	}
	return ""
}

// iconWordsOf is what the markup inside a control says that it draws.
func iconWordsOf(n *element.Node) []string {
	if drawing := n.First(); drawing != nil {
		return slices.DeleteFunc(hints(drawing), func(word string) bool { return !namesSomething(word) })
	}
	return nil
}

// area is the outermost part of the page that n lies in, unless it is in a dialog.
func (s *survey) area(n *element.Node) string {
	if n == nil {
		return ""
	}
	area, known := s.areas[n]
	if !known {
		area = s.area(n.Parent)
		switch {
		case isDialog(n):
			area = "dialog"
		case area == "" && (isChrome(n) && n.Role != "complementary") && n.Closest(isMainContent) == nil:
			area = AreaOf(n.Role + " " + n.Tag + " " + n.ID)
		}
		s.areas[n] = area
	}
	return area
}

func isMainContent(n *element.Node) bool { return n.Role == "main" || n.Tag == "form" }

func (s *survey) path(n *element.Node) string {
	var levels []string
	for ; n.Parent != nil && len(levels) < maxPathLevels; n = n.Parent {
		levels = append(levels, s.level(n))
	}
	slices.Reverse(levels)
	return PathOf(levels)
}

// level is a node's tag, with its rank among its like siblings from the second on.
func (s *survey) level(n *element.Node) string {
	if _, known := s.levels[n]; !known {
		ranks := map[string]int{}
		for _, sibling := range n.Parent.Children {
			if ranks[sibling.Tag]++; ranks[sibling.Tag] == 1 || sibling.Tag == "" {
				s.levels[sibling] = sibling.Tag
			} else {
				s.levels[sibling] = fmt.Sprintf("%s[%d]", sibling.Tag, ranks[sibling.Tag])
			}
		}
	}
	return s.levels[n]
}

// neighbours lists the nearest controls in one direction that are in the same part of the page.
func (s *survey) neighbours(n *element.Node, from, direction int) []string {
	var found []string
	for i, seen := from, 0; i >= 0 && i < len(s.tree.Nodes) && seen < neighboursASide; i += direction {
		other := s.tree.Nodes[i]
		if !isShownControl(other) || other.Contains(n) {
			continue
		}
		if s.area(other.Parent) != s.area(n.Parent) {
			break
		}
		if seen++; s.label(other) != "" && !slices.Contains(found, s.label(other)) {
			found = append(found, s.label(other))
		}
	}
	return found
}

// label is how a fingerprint lists another element.
func (s *survey) label(n *element.Node) string {
	if mark := markOf(s.markup(n)); mark != "" {
		return strings.TrimSpace(s.name(n) + " #" + mark)
	}
	return s.name(n)
}

// alike lists the controls beyond the neighbours that a heal might take for n, the likest first.
func (s *survey) alike(n *element.Node, f element.Fingerprint) []string {
	own, likeness, found := parsePhrasing(f.Name), map[string]float64{f.Name: 0}, []string{}
	for _, other := range s.tree.Nodes {
		if !isShownControl(other) || other == n || familyOfRole(roleForHealing(other)) != familyOfRole(f.Role) ||
			s.area(other.Parent) != f.Area {
			continue
		}
		name := s.name(other)
		if _, seen := likeness[name]; seen || name == "" {
			continue
		}
		theirs := parsePhrasing(name)
		likeness[name] = max(own.likeness(theirs), own.shareIn(theirs), truth(f.Href != "" && other.Href == n.Href),
			truth(kindred(own.action(), theirs.action()) || f.Type == "submit" && typeOf(other) == "submit")/2)
		if label := s.label(other); likeness[name] >= 0.5 && !slices.Contains(f.Before, label) && !slices.Contains(f.After, label) {
			found = append(found, name)
		}
	}
	slices.SortStableFunc(found, func(a, b string) int { return cmp.Compare(likeness[b], likeness[a]) })
	return found[:min(len(found), maxAlike)]
}

func optionsOf(n *element.Node) []string {
	var held []string
	for _, option := range n.Options[:min(len(n.Options), maxHolds)] {
		held = append(held, words.Tidy(option.Text))
	}
	return held
}

// titlesOver gives for each node of a page, by its index, the title that it stands under.
func titlesOver(tree *element.Tree) []*element.Node {
	type section struct{ title, whole *element.Node }
	var open []section
	titles := make([]*element.Node, len(tree.Nodes))
	for i, n := range tree.Nodes {
		for len(open) > 0 && !open[len(open)-1].whole.Contains(n) {
			open = open[:len(open)-1]
		}
		if len(open) > 0 {
			titles[i] = open[len(open)-1].title
		}
		if isTitle(n) && n.Visible() && n.Parent != nil && n.Text() != "" && n.Find(IsControl) == nil {
			whole := n.Parent
			for whole.Parent != nil && (whole.Text() == n.Text() || whole.Tag == "header") {
				whole = whole.Parent
			}
			open = append(open, section{n, whole})
		}
	}
	return titles
}
