package locate

import (
	"slices"
	"strings"

	"sayso/internal/element"
	"sayso/internal/step"
)

// preference orders matches as a person would. Earlier places outweigh later ones.
type preference [criteria]int

const (
	byGrade   = iota
	byLayer   // the open dialog
	byFit     // the stated role
	byPopup   // the menu just opened
	byForm    // the form just filled
	bySource  // its own words over those near it
	byContent // main content over navigation and footer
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
	if target.Ordinal == 0 && !slices.ContainsFunc(best, func(m Match) bool { return !sameDestination(m.Node, best[0].Node) }) {
		return best[:1]
	}
	return best
}

func (p *Page) preference(m Match, target *step.Target, use Use, form *element.Node) preference {
	n, grade := m.Node, m.Grade
	if m.fit == lastResort {
		grade = None
	}
	if grade == Whole && m.fit == plain { // a control with that line in it comes before mere text
		grade = Piece
	}
	rank := preference{byGrade: int(grade), byLayer: p.layer(n), byFit: int(m.fit)}
	inContent := n.Closest(isChrome) == nil
	if target.Ordinal == 0 || len(target.Name) == 0 {
		rank[byContent] = count(inContent || target.Role == step.Heading && n.Tag == "h1")
	}
	if target.Ordinal != 0 { // an ordinal counts all that look alike, wherever the focus has been
		return rank
	}
	rank[byPopup] = count(p.inFreshPopup(n))
	rank[byForm] = count(use != Read && use != Contain && form != nil && form.Contains(n))
	rank[bySource] = int(m.source)
	rank[byOpacity] = count(!n.Is(element.Transparent) || isToggle(n) || n.Role == "combobox")
	if target.Role == step.Heading && len(target.Name) == 0 {
		rank[byKind] = count(inContent) - 2*headingLevel(n)
	} else if target.Noun == "switch" || target.Noun == "toggle" || target.Noun == "checkbox" {
		rank[byKind] = count((n.Role == "switch") != (target.Noun == "checkbox"))
	}
	return rank
}

func count(holds bool) int {
	if holds {
		return 1
	}
	return 0
}

// layer is 2 in the open dialog or above it, 0 where the page says that nobody can reach, and 1 elsewhere.
func (p *Page) layer(n *element.Node) int {
	switch dialog := p.Dialog(); {
	case dialog != nil && (dialog.Contains(n) || p.inFreshPopup(n)):
		return 2
	case n.Is(element.Inert), n.Is(element.AriaHidden) && n.Parent != nil && n.Parent.Is(element.AriaHidden):
		return 0
	}
	return 1
}

// Dialog is the open dialog that lies on top, or nil.
func (p *Page) Dialog() *element.Node {
	if p.dialog == nil {
		var top *element.Node
		for _, n := range p.Nodes {
			if n.Tag != "" && isDialog(n) && !n.Is(element.Inert) && (top == nil || !top.Contains(n) && !holdsFocus(top) || holdsFocus(n) && !top.Contains(n)) {
				top = n
			}
		}
		p.dialog = &top
	}
	return *p.dialog
}

func holdsFocus(n *element.Node) bool {
	return n.Find(func(inner *element.Node) bool { return inner.Is(element.Focused) }) != nil
}

// Fresh reports whether the last action put the element on show.
func (p *Page) Fresh(n *element.Node) bool {
	if p.Before == nil || p.Before.Root().Handle != p.Root().Handle {
		return false
	}
	if p.wasShown == nil {
		p.wasShown = map[element.Handle]bool{}
		for _, old := range p.Before.Nodes {
			if old.Visible() {
				p.wasShown[old.Handle] = true
			}
		}
	}
	return !p.wasShown[n.Handle]
}

// inFreshPopup reports whether the element is in a menu or list that floats over the page since the last action.
func (p *Page) inFreshPopup(n *element.Node) bool {
	return n.Parent != nil && n.Parent.Closest(func(outer *element.Node) bool {
		return outer.Is(element.Floating) && (hasRole(outer, "menu", "listbox") || p.Fresh(outer) && !isChrome(outer))
	}) != nil
}

func (p *Page) filledForm() *element.Node {
	if field := p.Node(p.Filled); field != nil {
		return FormOf(field)
	}
	return nil
}

// FormOf returns a field's form: the form element, or else the smallest part around it that has a button.
func FormOf(field *element.Node) *element.Node {
	if form := field.Closest(func(n *element.Node) bool { return n.Role == "form" }); form != nil {
		return form
	}
	return field.Closest(func(outer *element.Node) bool {
		return outer.Find(func(n *element.Node) bool { return n.Role == "button" && n.Text() != "" }) != nil
	})
}

// sameDestination reports whether two elements are one, or links to one place, between which there is no choice.
func sameDestination(a, b *element.Node) bool {
	leads := a.Tag == "a" && b.Tag == "a" && len(a.Href) > 0 && !strings.HasSuffix(a.Href, "#") && a.Href != "#!" && !strings.HasPrefix(a.Href, "javascript:")
	return a == b || (leads && a.Href == b.Href && a.Handle.Frame == b.Handle.Frame)
}
