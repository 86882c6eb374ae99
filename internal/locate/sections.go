package locate

import (
	"cmp"
	"slices"
	"strings"

	"sayso/internal/element"
	"sayso/internal/step"
	"sayso/internal/words"
)

// sections finds the parts of the page that have a name, or stand under a title.
func (p *Page) sections(scope Match, target *step.Target) []Match {
	if len(target.Name) == 0 {
		if hasFieldCalled(scope, target.Noun) { // "Region" and "Group" are also labels
			return nil
		}
		return outermost(collect(scope, func(n *element.Node) bool { return n != scope.Node && n.Visible() && isPanel(n) }), step.Section)
	}
	wanted := p.phrase(target.Name)
	if chips := chipsSaying(scope, wanted, target.Noun); len(chips) > 0 {
		return chips
	}
	if parts := p.describedParts(scope, target); len(parts) > 0 {
		return parts
	}
	matches := slices.DeleteFunc(titledSections(scope, wanted), func(m Match) bool { // "Sign in to your dashboard" heads no dashboard
		return m.Grade == Part && m.title != nil && strings.HasSuffix(words.Fold(m.title.Text()), " to your "+wanted.String())
	})
	if !target.Quoted && all(matches, func(m Match) bool { return m.Grade < Whole }) {
		isWide := func(m Match) bool { return m.Node.Box.Width > m.Node.Tree.Viewport.Width/3 }
		if article := mainArticle(scope, wanted); len(article) > 0 && !slices.ContainsFunc(markedSections(scope, wanted), isWide) {
			matches = article // "Recent posts" is not the post
		}
	}
	if !slices.ContainsFunc(matches, func(m Match) bool { return m.Grade == Whole }) {
		matches = append(matches, underText(scope, wanted, target.Role)...)
	}
	if len(matches) == 0 {
		matches = markedSections(scope, wanted)
	}
	if len(matches) == 0 {
		matches = append(framedContent(scope, wanted), mainArticle(scope, wanted)...)
	}
	matches = slices.DeleteFunc(matches, func(m Match) bool { return m.title == nil && lacksNoun(m.Node, wanted, target.Noun) })
	return outermost(distinct(matches), step.Section)
}

func isPanel(n *element.Node) bool {
	return hasRole(n, "region", "group", "tabpanel", "article") || marked(n, "panel", "card", "section", "widget")
}

// titledSections finds the sections that state their name, as a label or a heading.
func titledSections(scope Match, wanted phrase) (matches []Match) {
	for _, n := range scope.Nodes() {
		if n.Tag == "" || !Shown(n) {
			continue
		}
		if holdsMore := size(n) > 2 || n.Tag == "select"; holdsMore && !isPressable(n) {
			if grade := max(wanted.grade(withoutKind(n.AriaLabel)), wanted.grade(n.AriaLabel), wanted.grade(n.Label)); grade != None {
				matches = append(matches, withTitleBar(Match{Node: n, Grade: grade, fit: stated}))
			}
		}
		if isTitle(n) && wanted.mayBeWithin(n) {
			if grade := max(wanted.grade(n.Text()), wanted.grade(wordsIn(n)), wanted.grade(ownWords(n))); grade != None {
				matches = append(matches, wholeCard(under(n, grade, stated)))
			}
		}
	}
	return matches
}

// paneNouns end the names of parts of a page, which hold many values and are not one.
var paneNouns = []string{"section", "panel", "pane", "region", "area", "bar", "browser", "window"}

func endsInPane(name string) bool {
	return slices.Contains(paneNouns, strings.ToLower(name[strings.LastIndexByte(name, ' ')+1:]))
}

// withoutKind takes "section" off a label for screen readers.
func withoutKind(label string) string {
	if at := strings.LastIndexByte(label, ' '); at > 0 && endsInPane(label) {
		return label[:at]
	}
	return ""
}

// markedSections finds the sections that only their markup names. One with a title or a label goes by that.
func markedSections(scope Match, wanted phrase) []Match {
	return graded(Hinted, collect(scope, func(n *element.Node) bool {
		isBlock := n.Parent != nil && n.Visible() && n.Is(element.Block) && !isPressable(n)
		return isBlock && n.AriaLabel == "" && wanted.isMarkOf(n) && !beginsWithTitle(n)
	}))
}

func hasFieldCalled(scope Match, noun string) bool {
	wanted := phrase{spell(noun)}
	return slices.ContainsFunc(scope.Nodes(), func(n *element.Node) bool { return IsField(n) && wanted.grade(Name(n)) == Whole })
}

// underText finds the sections whose title is mere text, and the rows that such text names.
func underText(scope Match, wanted phrase, role step.Role) (matches []Match) {
	for _, anchor := range wholeAnchors(scope, wanted) {
		n := anchor.Node
		row, control := repeatedRowOf(n), n.Closest(isPressable)
		leadsAway := control != nil && !control.Is(element.Expanded) && (row == nil || isLinkBar(row.Parent))
		switch {
		case control != nil && inTabs(control) && isOpenTab(control) && paneUnder(control) != nil:
			matches = append(matches, Match{Node: paneUnder(control), Grade: Piece, fit: suitable})
		case leadsAway, labelsToggle(n), n.Role == "columnheader" && role == step.Column:
		case role == step.AnyRole && n.Closest(isLabelTag) != nil && fieldLabelled(n) != nil:
			part := fieldPart(fieldLabelled(n))
			part.title = n
			matches = append(matches, part)
		case n.Closest(isTitle) != nil && row == nil:
			matches = append(matches, under(n.Closest(isTitle), Whole, stated))
		case row != nil && row.Text() != n.Text():
			m := Match{Node: row, Grade: Whole, fit: suitable}
			if n.Contains(cmp.Or(row.Find(isText), row)) {
				m.title = n
			}
			matches = append(matches, m)
		case row != nil && row.Role != "row":
			matches = append(matches, Match{Node: row, Grade: Whole, fit: suitable})
		default:
			matches = append(matches, under(n, Whole, suitable))
		}
	}
	return matches
}

// sectionAround returns the smallest section that an element lies in.
func sectionAround(n *element.Node) []Match {
	panel, title := n.Closest(isPanel), titleOver(n)
	switch {
	case title != nil && (panel == nil || panel.Contains(title)):
		return []Match{under(title, Whole, stated)}
	case panel != nil:
		return []Match{{Node: panel, Grade: Whole}}
	}
	return nil
}

// wholeCard widens a section to the card that its title names, with the picture over that and the buttons under it.
func wholeCard(section Match) Match {
	card := repeatedRowOf(section.title)
	if card != nil && card.Contains(section.Node) && !isRow(card) && firstTextIn(card, section.title) && !holdsSeveral(card, isTitle) {
		section.Node, section.end = card, 0
	}
	return section
}

// withTitleBar widens a panel's body, which is named for screen readers, to the bar over it that shows that name.
func withTitleBar(body Match) Match {
	bar := body.Node.Previous()
	if bar == nil || body.Node.Role != "region" || bar.Previous() != nil || body.Node.Next() != nil {
		return body
	}
	if title := bar.Find(isText); title != nil && words.Equal(title.Text(), body.Node.AriaLabel) {
		body.Node, body.title = bar.Parent, title.Parent
	}
	return body
}
