package locate

import (
	"net/url"
	"slices"

	"sayso/internal/element"
	"sayso/internal/step"
	"sayso/internal/words"
)

// Words that describe a container without telling it from any other.
var genericWords = []string{
	"main", "result", "search", "data", "confirmation", "confirm", "open", "top", "left", "right", "side", "page", "site", "item",
}

// isGeneric reports whether a name only describes a container.
func isGeneric(wanted phrase, n *element.Node, said ...string) bool {
	if popsUp(n) {
		said = append(said, popupWords...)
	}
	return wanted.coveredBy(slices.Concat(said, genericWords))
}

var popupWords = []string{"popup", "modal", "dropdown", "context"}

func popsUp(n *element.Node) bool {
	return isDialog(n) || n.Role == "menu" || !isChrome(n) && orAbove(n, 2, func(outer *element.Node) bool { return outer.Is(element.Floating) })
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
	case role == step.Table && isLinkBar(n), role == step.List && orAbove(n, 1, isMessage) && !wanted.coveredBy(messageMarks):
	case wanted.coveredBy(append(said, insideWords(n, role)...)):
		return Hinted
	case role == step.Message:
		implied = wanted.coveredBy(messageWords) && hasTone(n, wanted.String())
	case !alone || isLinkBar(n):
		implied = isGeneric(wanted, n)
	case speaks(role):
		implied = isGeneric(wanted, n, said...)
	default:
		for outer := range n.Ancestors() {
			said = append(said, marks(outer)...)
		}
		implied = isGeneric(wanted, n, append(said, p.topic()...)...)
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
