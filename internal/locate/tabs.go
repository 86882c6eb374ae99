package locate

import (
	"fmt"
	"slices"
	"strings"

	"sayso/internal/element"
	"sayso/internal/step"
)

// withPanel adds what an open tab shows to the tab itself, as "in the Details tab" means either.
func (p *Page) withPanel(tab Found) Found {
	if len(tab.Best) != 1 || !isOpenTab(tab.Best[0].Node) {
		return tab
	}
	open, panel := tab.Best[0].Node, tab.Best[0]
	if panel.Node = p.panelOf(open); panel.Node == p.Root() && open.Role == "tab" && open.Href == "" && paneUnder(open) != nil {
		panel.Node = paneUnder(open) // with no markup for it, all that follows the tabs up to the site's furniture
		for next := panel.Node.Next(); next != nil && !isChrome(next); next = next.Next() {
			panel.end = next.End
		}
	}
	tab.Best = []Match{panel, tab.Best[0]}
	return tab
}

func isOpenTab(n *element.Node) bool { return IsControl(n) && isSelected(n) }

// panelOf is the part of the page that an open tab fills. A tab that is a link to another page fills all of it.
func (p *Page) panelOf(tab *element.Node) *element.Node {
	ids := append(strings.Fields(tab.Controls), strings.TrimPrefix(tab.Href, "#"))
	if panel := p.Root().Find(func(n *element.Node) bool { return n.ID != "" && slices.Contains(ids, n.ID) }); panel != nil {
		return panel
	}
	for around := range tab.Ancestors() {
		if panel := around.Find(func(n *element.Node) bool { return n.Role == "tabpanel" && n.Index > tab.Index }); panel != nil {
			return panel
		}
	}
	return p.Root()
}

// closedTab says why rows cannot be looked for in a tab, if so: none would be found, whatever it holds.
func closedTab(target *step.Target, scopes []Match) (doubt string) {
	inTab := target.In.Role == step.Tab && len(scopes) == 1 && IsControl(scopes[0].Node)
	if !inTab || !isRowRole(target.Role) {
		return ""
	}
	return fmt.Sprintf("%s is not open, so what it holds cannot be seen", target.In)
}

// paneUnder returns what follows the bar that a tab is in, or nil.
func paneUnder(tab *element.Node) *element.Node {
	bar := tab.Closest(func(outer *element.Node) bool {
		return outer.Parent == nil || outer.Parent.Box.Height > tab.Box.Height+30
	})
	return bar.Next()
}

func isTabBar(n *element.Node) bool {
	return n.Role == "tablist" || n.Parent != nil && n.Box.Height < 80 && marked(n, "tabs") && holdsSeveral(n, IsControl) && !n.Parent.Is(element.Hidden)
}
