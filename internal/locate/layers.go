package locate

import "sayso/internal/element"

// The layers of a page, from the back.
const (
	outOfReach = iota // the page says that nobody can use it
	onPage
	onTop // in the open dialog, or above it
)

func (p *Page) layer(n *element.Node) int {
	switch dialog := p.Dialog(); {
	case dialog != nil && (dialog.Contains(n) || p.inFreshPopup(n)):
		return onTop
	case n.Is(element.Inert), n.Is(element.AriaHidden) && n.Parent != nil && n.Parent.Is(element.AriaHidden):
		return outOfReach
	}
	return onPage
}

// Dialog is the open dialog that lies on top, or nil. That is the one with the focus, or else the last.
func (p *Page) Dialog() *element.Node {
	if p.dialog == nil {
		var top *element.Node
		for _, n := range p.Nodes {
			if n.Tag == "" || n.Is(element.Inert) || !isDialog(n) {
				continue
			}
			if top == nil || !top.Contains(n) && (holdsFocus(n) || !holdsFocus(top)) {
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
