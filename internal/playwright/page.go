package playwright

import (
	"iter"
	"regexp"
	"slices"
	"strings"

	"sayso/internal/words"
)

// Element is a part of a page as a snapshot shows it. An ARIA snapshot gives no tag and few attributes.
// Text is an Element with nothing else.
type Element struct {
	Role, Name string
	Tag        string
	Attrs      map[string]string
	Text       string
	Hidden     bool
	Parent     *Element
	Children   []*Element
}

// Page is a snapshot of a page.
type Page struct {
	Root   *Element
	HasDOM bool
}

func (e *Element) add(child *Element) {
	child.Parent = e
	e.Children = append(e.Children, child)
}

// Within yields everything inside e that is not hidden, in document order.
func (e *Element) Within() iter.Seq[*Element] {
	return func(yield func(*Element) bool) { e.walk(yield) }
}

func (e *Element) walk(yield func(*Element) bool) bool {
	for _, child := range e.Children {
		if !child.Hidden && (!yield(child) || !child.walk(yield)) {
			return false
		}
	}
	return true
}

// Content is the text that e shows.
func (e *Element) Content() string {
	pieces := []string{e.ownText()}
	for inner := range e.Within() {
		pieces = append(pieces, inner.ownText())
	}
	return words.Tidy(strings.Join(pieces, " "))
}

func (e *Element) ownText() string {
	if e.Tag == "" && len(e.Children) == 0 && e.Text == "" && !e.IsField() { // an ARIA snapshot leaves out text that is the name
		return e.Name
	}
	return e.Text
}

// IsField reports whether e takes a value.
func (e *Element) IsField() bool {
	return slices.Contains([]string{"textbox", "searchbox", "spinbutton", "combobox", "listbox", "slider", "checkbox", "radio", "switch"}, e.Role)
}

// Values returns what e has for an attribute: each of its classes, or else one value at most.
func (e *Element) Values(name string) []string {
	if name == "class" {
		return strings.Fields(e.Attrs[name])
	}
	if value, ok := e.Attrs[name]; ok {
		return []string{value}
	}
	return nil
}

// Gap is the first part of a locator that finds nothing, and what it would have looked through.
type Gap struct {
	Part  Part
	Among []*Element
	Last  bool // no part follows that looks inside it
}

// Follow tries a locator on the page. It returns what was found, or else where the trail ends.
// It returns neither when the snapshot cannot say.
func (p *Page) Follow(locator Locator) ([]*Element, *Gap) {
	found := []*Element{p.Root}
	var unseen *Gap // a part that this kind of snapshot cannot answer
	for i, part := range locator {
		if part.Opaque {
			return nil, nil
		}
		gap := &Gap{Part: part, Among: found, Last: i == len(locator)-1}
		if !part.Narrows {
			gap.Among = inside(found)
		}
		if !p.HasDOM && part.Words == "" && part.Role == "" {
			unseen = gap
			continue
		}
		matches := part.matcher(p.HasDOM)
		if found = slices.DeleteFunc(slices.Clone(gap.Among), func(e *Element) bool { return !matches(e) }); len(found) == 0 {
			return nil, gap
		}
	}
	if unseen != nil {
		return nil, unseen
	}
	return found, nil
}

// inside lists what lies in any of scopes, which are in document order, once each.
func inside(scopes []*Element) []*Element {
	var all []*Element
	seen := map[*Element]bool{}
	for _, scope := range scopes {
		if seen[scope] {
			continue
		}
		for e := range scope.Within() {
			all = append(all, e)
			if len(scopes) > 1 {
				seen[e] = true
			}
		}
	}
	return all
}

func (p Part) matcher(hasDOM bool) func(*Element) bool {
	reads := p.wordMatcher()
	return func(e *Element) bool {
		return (p.Role == "" || p.Role == e.Role) && (!hasDOM || p.FitsMarkup(e)) && (p.Words == "" || reads(p.WordsOf(e)))
	}
}

// FitsMarkup reports whether an element has the tag and attributes that the part asks for.
func (p Part) FitsMarkup(e *Element) bool {
	lacks := func(attr Attr) bool {
		values := e.Values(attr.Name)
		return values == nil || attr.Value != "" && !slices.Contains(values, attr.Value)
	}
	return (p.Tag == "" || p.Tag == e.Tag) && !slices.ContainsFunc(p.Attrs, lacks)
}

// WordsOf returns the words of an element that the part compares with its own.
func (p Part) WordsOf(e *Element) string {
	switch {
	case p.Narrows, p.Tag != "", len(p.Attrs) > 0:
		return e.Content()
	case p.Method == "getByText", p.Method == "locator":
		if len(e.Children) > 0 && !slices.ContainsFunc(e.Children, func(child *Element) bool { return child.Text != "" }) {
			return "" // it only wraps the element that has the text
		}
		return e.Content()
	case p.Method == "getByPlaceholder" && e.Attrs["placeholder"] != "":
		return e.Attrs["placeholder"]
	case p.Method == "getByPlaceholder" && e.Tag != "", p.Method == "getByLabel" && !e.IsField() && e.Attrs["aria-label"] == "":
		return ""
	}
	return e.Name
}

func (p Part) wordMatcher() func(string) bool {
	if p.Pattern {
		pattern, err := regexp.Compile(p.Words)
		return func(text string) bool { return err == nil && pattern.MatchString(text) }
	}
	if p.Exact {
		return func(text string) bool { return words.Tidy(text) == words.Tidy(p.Words) }
	}
	sought := words.Fold(p.Words)
	return func(text string) bool { return strings.Contains(words.Fold(text), sought) }
}

// Outline lists the page's named elements and text, a line each, without what was typed into fields.
func (p *Page) Outline() string {
	var lines []string
	for e := range p.Root.Within() {
		switch {
		case e.Name != "":
			lines = append(lines, e.Role+` "`+e.Name+`"`)
		case e.Text != "" && e.Text != e.Parent.Name:
			lines = append(lines, e.Text)
		}
	}
	return strings.Join(lines, "\n")
}
