package locate

import (
	"slices"
	"strconv"
	"strings"

	"sayso/internal/element"
)

// Suggests reports whether a field offers choices for what is typed, of which it may want one picked.
// A search box does not: its suggestions only lead somewhere.
func Suggests(field *element.Node) bool {
	if field.Tag != "input" || field.Type != "text" || isSearchBox(field) && saysSearch(field) {
		return false
	}
	if field.Role == "combobox" || field.Is(element.HasPopup) {
		return true
	}
	return marked(field, suggestingMarks...) || marked(field.Parent, suggestingMarks...)
}

var suggestingMarks = []string{"autocomplete", "typeahead", "autosuggest", "combobox", "picker"}

// saysSearch reports whether a field is called a search, as opposed to having a class or a hint with that word.
func saysSearch(field *element.Node) bool {
	return field.Role == "searchbox" || field.FieldName == "q" || saysAny(splitIdentifier(Name(field)), "search")
}

// Stepper is a number between a − and a +.
type Stepper struct {
	Node, Less, More *element.Node
	Value            int
}

// StepperIn returns the one stepper in a part of the page, or nil.
func StepperIn(scope Match) *Stepper {
	less := collect(scope, func(n *element.Node) bool { return steps(n, "-−–", "minus", "decrease", "decrement") })
	more := collect(scope, func(n *element.Node) bool { return steps(n, "+", "plus", "increase", "increment") })
	if len(less) != 1 || len(more) != 1 {
		return nil
	}
	box := less[0].Node.Closest(func(outer *element.Node) bool { return outer.Contains(more[0].Node) })
	for _, n := range box.Subtree() {
		if value, err := strconv.Atoi(strings.TrimSpace(n.Value)); err == nil && n.Visible() {
			return &Stepper{box, less[0].Node, more[0].Node, value}
		}
	}
	return nil
}

func steps(n *element.Node, signs string, names ...string) bool {
	if !IsControl(n) || IsField(n) || !n.Visible() {
		return false
	}
	return n.Text() != "" && strings.Trim(n.Text(), signs) == "" || saysAny(splitIdentifier(n.AriaLabel+" "+n.Title+" "+n.Class), names...)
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
