package locate

import (
	"cmp"
	"net/url"
	"slices"
	"strings"
	"unicode"

	"sayso/internal/element"
	"sayso/internal/step"
	"sayso/internal/words"
)

// Change is a check that holds on one look at a page and not on another.
type Change struct {
	Kind  ChangeKind
	Check step.Check
	Text  string        // the words or the path that it is about
	Node  *element.Node // nil for the address
}

// ChangeKind says what changed. The more telling kinds come first.
type ChangeKind int

// The kinds of Change.
const (
	NewMessage ChangeKind = iota
	NewHeading
	NewState
	NewText
	NewAddress
	GoneText
)

const (
	longestChecked = 120 // bytes of text that a person would still put in a check
	mostChanges    = 200 // of each direction, as every one costs a search of the other page
)

// Changes returns checks that hold on after and not on before, the most telling first.
func Changes(before, after *element.Tree) []Change {
	var changes []Change
	for _, n := range textsOnlyIn(after, before) {
		text := words.Tidy(n.Text())
		change := Change{NewText, step.See{Text: step.Text(text)}, text, n}
		switch {
		case n.Closest(isMessage) != nil:
			change.Kind = NewMessage
		case n.Closest(func(outer *element.Node) bool { return outer.Role == "heading" }) != nil:
			change.Kind = NewHeading
		}
		changes = append(changes, change)
	}
	for _, n := range textsOnlyIn(before, after) {
		text := words.Tidy(n.Text())
		changes = append(changes, Change{GoneText, step.See{Polarity: step.Polarity{Not: true}, Text: step.Text(text)}, text, n})
	}
	changes = slices.Concat(changes, newHeading(before, after), newStates(before, after), newAddress(before, after))
	slices.SortStableFunc(changes, func(a, b Change) int {
		return cmp.Or(count(a.InChrome())-count(b.InChrome()), cmp.Compare(a.Kind, b.Kind))
	})
	return changes
}

// InChrome reports whether the change lies in the page's navigation, header or footer.
func (c Change) InChrome() bool { return c.Node != nil && InChrome(c.Node) }

// InChrome reports whether an element lies in the page's navigation, header or footer.
func InChrome(n *element.Node) bool { return n.Closest(isChrome) != nil }

// IsSearchBox reports whether an element is a field to search with.
func IsSearchBox(n *element.Node) bool { return isSearchBox(n) }

// textsOnlyIn returns the short runs of words that one look shows and the other does not.
func textsOnlyIn(tree, other *element.Tree) (found []*element.Node) {
	otherText, seen := other.Root().Text(), map[string]bool{}
	for _, n := range other.Nodes { // most of a page stays as it was, which this spares the search
		if n.Tag == "" && n.Visible() {
			seen[phraseAround(n).Text()] = true
		}
	}
	for _, n := range tree.Nodes {
		if n.Tag != "" || !n.Visible() || len(found) == mostChanges {
			continue
		}
		n = phraseAround(n)
		text := n.Text()
		isCheckable := len(text) > 2 && len(text) <= longestChecked && strings.ContainsFunc(text, unicode.IsLetter)
		if isCheckable && !seen[text] && !words.Contains(otherText, text) {
			found = append(found, n)
		}
		seen[text] = true
	}
	return found
}

// phraseAround widens a text node to its element, if that is one short line, as in "Total: <b>3</b>".
func phraseAround(n *element.Node) *element.Node {
	parent := n.Parent
	if parent == nil || n.Text() == "" || len(parent.Text()) > longestChecked || strings.Contains(parent.Text(), "\n") {
		return n
	}
	if parent.Find(func(inner *element.Node) bool { return inner != parent && IsControl(inner) && inner.Role != "link" }) != nil {
		return n
	}
	return parent
}

// newHeading is the main heading, when its words were on the page before but not as a heading.
func newHeading(before, after *element.Tree) []Change {
	for _, n := range after.Nodes {
		if n.Tag != "h1" || !n.Visible() || InChrome(n) {
			continue
		}
		text := words.Tidy(n.Text())
		target := &step.Target{Name: step.Text(text), Quoted: true, Role: step.Heading}
		if len(text) <= longestChecked && words.Contains(before.Root().Text(), text) && len((&Page{Tree: before}).Find(target, Read).Best) == 0 {
			return []Change{{NewHeading, step.Visible{Target: target}, text, n}}
		}
	}
	return nil
}

func newStates(before, after *element.Tree) (changes []Change) {
	earlier := map[[2]string]*element.Node{}
	identity := func(n *element.Node) [2]string { return [2]string{n.Type, Name(n)} }
	for _, n := range before.Nodes {
		if IsField(n) || isToggle(n) {
			earlier[identity(n)] = n
		}
	}
	for _, n := range after.Nodes {
		if !IsField(n) && !isToggle(n) || earlier[identity(n)] == nil || len(changes) == 10 {
			continue
		}
		for _, state := range []step.State{step.Invalid, step.Checked, step.Unchecked} {
			if !CanBe(n, state) || !InState(n, state) || InState(earlier[identity(n)], state) {
				continue
			}
			if target := TargetFor(n); target != nil && target.Ordinal == 0 {
				changes = append(changes, Change{NewState, step.Is{Target: target, State: state}, Name(n), n})
			}
		}
	}
	return changes
}

func newAddress(before, after *element.Tree) []Change {
	place := PlaceOf(after.URL)
	if len(place) < 2 || strings.Contains(before.URL, place) {
		return nil
	}
	check := step.Compare{Source: step.Source{Kind: step.URL}, Op: step.Contains, Want: step.Text(place)}
	return []Change{{Kind: NewAddress, Check: check, Text: place}}
}

// PlaceOf is the part of an address that names a page: its hash route, or else its path.
func PlaceOf(address string) string {
	parsed, err := url.Parse(address)
	switch {
	case err != nil:
		return ""
	case strings.HasPrefix(strings.TrimPrefix(parsed.Fragment, "!"), "/"):
		return "#" + parsed.EscapedFragment()
	}
	return parsed.EscapedPath()
}
