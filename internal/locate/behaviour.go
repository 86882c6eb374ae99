package locate

import (
	"slices"

	"sayso/internal/element"
)

// Suggests reports whether a field offers choices for what is typed, of which it may want one picked.
// A search box does not: its suggestions only lead somewhere.
func Suggests(field *element.Node) bool {
	if field.Tag != "input" || field.Type != "text" || isSearchBox(field) && saysSearch(field) {
		return false
	}
	return field.Role == "combobox" || field.Is(element.HasPopup) || marked(field, "autocomplete", "typeahead", "autosuggest", "combobox")
}

// saysSearch reports whether a field is called a search, as opposed to having a class or a hint with that word.
func saysSearch(field *element.Node) bool {
	return field.Role == "searchbox" || field.FieldName == "q" || saysAny(splitIdentifier(Name(field)), "search")
}

// VirtualList returns the page's one scrolling list that draws only the rows in sight, or nil.
func (p *Page) VirtualList() *element.Node {
	var lists []*element.Node
	for _, n := range p.Nodes {
		if n.Is(element.Scrolls) && n.Visible() && !n.Is(element.Inert) && isMostlyUndrawn(n) {
			lists = append(lists, n)
		}
	}
	if dialog := p.Dialog(); dialog != nil {
		lists = slices.DeleteFunc(lists, func(n *element.Node) bool { return !dialog.Contains(n) })
	}
	if len(lists) != 1 {
		return nil
	}
	return lists[0]
}

// isMostlyUndrawn reports whether a scroller's text takes up less than half of the height that it scrolls through.
func isMostlyUndrawn(scroller *element.Node) bool {
	var room, drawn extent
	for _, n := range scroller.Subtree()[1:] {
		if room.take(n.Box); isText(n) {
			drawn.take(n.Box)
		}
	}
	return drawn.height() > scroller.Box.Height/2 && room.height() > 2*drawn.height()
}

// extent is the height that some boxes span.
type extent struct {
	top, bottom float64
	begun       bool
}

func (e *extent) take(box element.Box) {
	switch {
	case box.Height == 0:
	case !e.begun:
		*e = extent{box.Y, box.Bottom(), true}
	default:
		e.top, e.bottom = min(e.top, box.Y), max(e.bottom, box.Bottom())
	}
}

func (e *extent) height() float64 { return e.bottom - e.top }
