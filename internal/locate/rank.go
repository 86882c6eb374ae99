package locate

import (
	"slices"

	"sayso/internal/element"
	"sayso/internal/step"
)

// preference orders matches as a person would. Earlier places outweigh later ones.
type preference [criteria]int

const (
	byGrade  = iota
	byLayer  // the open dialog
	byFit    // the stated role
	byPopup  // the menu just opened
	byForm   // the form just filled
	bySource // its own words over those near it
	byPlace  // main content over navigation and footer
	byOpacity
	byKind // the top-level heading; a switch or a checkbox, as the user said
	criteria
)

// best keeps the matches that nothing is preferred to.
func (p *Page) best(matches []Match, target *step.Target, use Use) (best []Match) {
	if len(matches) <= 1 {
		return matches
	}
	form := p.filledForm()
	var top preference
	for _, m := range matches {
		mine := p.preference(m, target, use, form)
		switch order := slices.Compare(mine[:], top[:]); {
		case best == nil || order > 0:
			best, top = []Match{m}, mine
		case order == 0:
			best = append(best, m)
		}
	}
	if target.Ordinal == 0 {
		return withoutTwins(best)
	}
	return best
}

func (p *Page) preference(m Match, target *step.Target, use Use, form *element.Node) preference {
	n := m.Node
	rank := preference{byGrade: int(m.standing()), byLayer: p.layer(n), byFit: int(m.fit)}
	if target.Ordinal == 0 || len(target.Name) == 0 {
		rank[byPlace] = p.placeRank(n, target)
	}
	if target.Ordinal != 0 { // an ordinal counts all that look alike, wherever the focus has been
		return rank
	}
	if rank[byPopup] = count(p.inFreshPopup(n)); rank[byPopup] == 1 && m.Grade == Piece && m.fit > plain {
		rank[byGrade] = int(Whole) // "Rename F2" in the menu just opened comes before the Rename button under it
	}
	rank[byForm] = count(use != Read && use != Contain && form != nil && form.Contains(n))
	rank[bySource] = int(m.source)
	rank[byOpacity] = count(!n.Is(element.Transparent) || isToggle(n) || n.Role == "combobox")
	switch {
	case target.Role == step.Heading && len(target.Name) == 0:
		rank[byKind] = p.headingRank(n)
	case target.Role == step.Header:
		rank[byKind] = count(isAtTop(n))
	case target.Noun == "switch", target.Noun == "toggle":
		rank[byKind] = count(isSwitch(n))
	case target.Noun == "checkbox":
		rank[byKind] = count(!isSwitch(n)) + count(target.Near != nil && len(target.Name) == 0 && isRowSelector(m))
	}
	return rank
}

// standing is a match's grade, lowered where it is an unlikely kind of thing.
func (m Match) standing() Grade {
	switch m.fit {
	case lastResort:
		return None
	case plain: // a control with that line in it comes before mere text
		return min(m.Grade, Piece)
	}
	return m.Grade
}

// placeRank puts the page's content before the site's furniture, and that before a breadcrumb, which repeats both.
// For the furniture itself it is the other way round: "the header" is the site's, and not a card's.
func (p *Page) placeRank(n *element.Node, target *step.Target) int {
	isSitewide := inFurniture(n)
	switch {
	case target.Role == step.Heading && len(target.Name) == 0:
		return count(p.headsContent(n))
	case target.Role == step.Header, target.Role == step.Navigation:
		return count(isSitewide)
	case target.Role == step.Footer: // an app's own footer comes before the site's, but not that of an article or a card
		return count(!inRole(n, "article", "listitem") && !marked(n, "card", "panel", "modal")) * (1 + count(!isSitewide))
	case target.Role == step.ColumnHeader && inTableFoot(n):
		return 0
	case !isSitewide:
		return 2
	}
	return count(!orAbove(n, 3, isBreadcrumb))
}

func isSwitch(n *element.Node) bool {
	return n.Role == "switch" || orAbove(n, 2, func(outer *element.Node) bool { return marked(outer, "switch") })
}
