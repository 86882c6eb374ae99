package locate

import (
	"cmp"
	"slices"
	"strings"

	"sayso/internal/element"
	"sayso/internal/step"
)

// ariaRoles are the roles that a kind of element always has in well-made pages.
var ariaRoles = map[step.Role]string{
	step.Checkbox: "checkbox", step.Radio: "radio", step.Heading: "heading", step.Image: "img", step.Link: "link", step.Button: "button",
	step.Tab: "tab", step.Option: "option", step.Tooltip: "tooltip", step.Table: "table", step.Menu: "menu",
}

// kindSelectors find the kinds of element that pages mark in many ways.
var kindSelectors = map[step.Role]string{
	step.Dialog:      `dialog, [role$="dialog"], .modal`,
	step.Spinner:     `[role="progressbar"], [aria-busy="true"], [class*="spinner"], [class*="loading"], [class*="loader"]`,
	step.Message:     `[role="alert"], [role="status"], [class*="toast"], [class*="alert"], [class*="error"], [class*="banner"]`,
	step.Row:         `tbody > tr, li, [role="row"]`,
	step.Item:        `tbody > tr, li, article, [role="listitem"]`,
	step.Suggestions: `[role="listbox"]`,
	step.Form:        "form",
	step.Footer:      "footer",
	step.Header:      "header",
}

// SemanticUnseen returns a locator for a target that is not on the page, from its words alone, or nil if they
// do not say enough. Its container is found on the page if it is there.
func (p *Page) SemanticUnseen(target *step.Target, use Use) Locator {
	e := p.engine()
	var path Locator
	around := target.In
	if target.Near != nil {
		around = &step.Target{Role: step.Row, Holding: slices.Concat(target.Near.Name, target.Near.Holding), In: target.In}
	}
	if around != nil {
		if found := p.Find(around, Contain).Best; len(found) == 1 {
			path = e.one(p.Holder(found[0]), around, true)
		} else if path = p.SemanticUnseen(around, Contain); path == nil {
			return nil
		}
	}
	own := e.byWords(target, use)
	needsLayout := target.State == step.InView || target.Zone != "" && target.In != nil || target.Near != nil && cmp.Or(target.Side, step.Beside) != step.Beside
	if own == nil || needsLayout || target.Same || len(target.Column) > 0 {
		return nil
	}
	if target.Zone != "" {
		own = own.then(Query{By: ByZone, Text: string(target.Zone)})
	}
	if target.State != "" {
		own = own.then(Query{By: ByState, Text: string(target.State)})
	}
	if path = path.then(own...).then(Query{By: ByVisible}); target.Ordinal != 0 {
		path = path.then(Query{By: ByPlace, N: target.Ordinal - truthRank(target.Ordinal > 0)})
	}
	return path
}

func (e *engine) byWords(target *step.Target, use Use) Locator {
	name := cmp.Or(e.text(target.Holding), e.said(target))
	switch selector := kindSelectors[target.Role]; {
	case target.Query != nil:
		return e.bySelector(target)
	case selector != "":
		kind := Query{By: BySelector, Text: selector, test: func(n *element.Node) bool { return RoleOf(n) == target.Role }}
		if name == "" {
			return Locator{kind}
		}
		return Locator{kind, mentioning(name)}
	case name == "" && ariaRoles[target.Role] != "", use != Read && ariaRoles[target.Role] != "", target.Role == step.Heading:
		return Locator{{By: ByRole, Role: ariaRoles[target.Role], Text: name}}
	case strings.TrimSpace(name) == "":
		return nil
	case use == Fill || use == Tick || use == Choose:
		return Locator{{By: ByLabel, Text: name}}
	}
	return Locator{{By: ByAnyName, Text: name, Part: use == Read && target.Role == step.AnyRole}}
}

// Holder is the smallest element around all of a match.
func (p *Page) Holder(m Match) *element.Node {
	nodes := m.Nodes()
	return elementOf(m.Node).Closest(func(outer *element.Node) bool { return outer.Contains(nodes[len(nodes)-1]) })
}

// Pressed is what a pointer must go to for a control: the label of one that is drawn by it, or else the control.
func Pressed(n *element.Node) *element.Node {
	if n.Tag != "input" || n.Is(element.Editable) || n.Visible() && n.Box.Width > 4 {
		return n
	}
	if label := n.Tree.Root().Find(func(other *element.Node) bool { return other.Control == n && other.Visible() }); label != nil {
		return label
	}
	return n
}

// LevelsToCover is how far up from a dropdown's input lies the element that also holds what is drawn over it, or 0 if nothing is.
func LevelsToCover(n *element.Node) (levels int) {
	if n.Tag != "input" || n.Role != "combobox" {
		return 0
	}
	x, y := n.Box.X+n.Box.Width/2, n.Box.Y+n.Box.Height/2
	covers := func(other *element.Node) bool {
		isThere := other.Box.X <= x && x < other.Box.Right() && other.Box.Y <= y && y < other.Box.Bottom()
		return isThere && other.Index > n.Index && other.Tag != "" && !other.Is(element.Hidden)
	}
	for outer := range n.Ancestors() {
		if levels++; levels > 2 || outer.Tag == "slot" {
			break
		}
		if outer.Find(covers) != nil {
			return levels
		}
	}
	return 0
}
