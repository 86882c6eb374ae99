package locate

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/hbollon/go-edlib"

	"sayso/internal/element"
	"sayso/internal/step"
	"sayso/internal/words"
)

var roleWords = map[string]step.Role{
	"button": step.Button, "link": step.Link, "checkbox": step.Checkbox, "switch": step.Checkbox, "radio": step.Radio,
	"combobox": step.Dropdown, "option": step.Option, "slider": step.Slider, "tab": step.Tab, "menuitem": step.MenuItem,
	"heading": step.Heading, "img": step.Image, "row": step.Row, "listitem": step.Item, "cell": step.Cell, "gridcell": step.Cell,
	"columnheader": step.ColumnHeader, "form": step.Form, "table": step.Table, "grid": step.Table, "list": step.List,
	"listbox": step.List, "menu": step.Menu, "navigation": step.Navigation, "dialog": step.Dialog, "alertdialog": step.Dialog,
	"alert": step.Message, "status": step.Message, "region": step.Section, "group": step.Section, "complementary": step.Sidebar,
}

// RoleOf is the kind of element in a tester's words. Mere text has none.
func RoleOf(n *element.Node) step.Role {
	switch {
	case n.Tag == "select":
		return step.Dropdown
	case n.Is(element.Editable) && n.Role != "slider", n.Type == "file":
		return step.Field
	}
	return roleWords[n.Role]
}

// Describe says what an element is and where, as in `button "Save" in the Billing section`.
func Describe(n *element.Node) string {
	kind, name := string(RoleOf(n)), Name(n)
	switch {
	case kind == "" && IsControl(n):
		kind = "control"
	case kind == "":
		kind = "text"
	case containerTests[RoleOf(n)] != nil && !isMessage(n) || RoleOf(n) == step.Section:
		name = cmp.Or(n.AriaLabel, n.Label, titleOf(n))
	}
	if name != "" {
		kind += fmt.Sprintf(" %q", words.Clip(name, 60))
	}
	if places := placesOf(n); len(places) > 0 {
		kind += " in " + places[0].String()
	}
	return kind
}

// placesOf names the containers that an element lies in, the most telling first.
func placesOf(n *element.Node) (places []*step.Target) {
	if n.Parent == nil {
		return nil
	}
	if row := repeatedRowOf(n.Parent); row != nil && !isLinkBar(row.Parent) && !isHeaderRow(row) && (row.Role != "" || row.Find(isLabelTag) == nil) {
		if name := RowName(row); name != "" && name != Name(n) && len(name) < 80 {
			places = append(places, &step.Target{Role: step.Row, Holding: step.Text(name)})
		}
	}
	for _, role := range []step.Role{step.Dialog, step.Navigation, step.Footer, step.Sidebar, step.Header} {
		if outer := n.Parent.Closest(containerTests[role]); outer != nil && (role == step.Dialog || isChrome(outer)) {
			places = append(places, &step.Target{Role: role})
		}
	}
	for i := n.Index - 1; i >= max(0, n.Index-2000); i-- {
		if title := n.Tree.Nodes[i]; isTitle(title) && title.Tag != "h1" && title.Text() != "" && !title.Contains(n) && under(title, Whole, stated).holds(n) {
			return append(places, &step.Target{Role: step.Section, Name: step.Text(words.Tidy(title.Text())), Quoted: true})
		}
	}
	return places
}

// UseOf is what a step would most likely do with the element.
func UseOf(n *element.Node) Use {
	switch {
	case n.Type == "file":
		return Upload
	case isToggle(n):
		return Tick
	case n.Tag == "select":
		return Choose
	case IsField(n):
		return Fill
	case IsControl(n):
		return Click
	}
	return Read
}

// TargetFor returns the simplest words that find this element and no other, or nil if there are none.
func TargetFor(n *element.Node) *step.Target {
	page, plain := &Page{Tree: n.Tree}, step.Target{Role: RoleOf(n)}
	if name := Name(n); name != "" {
		plain.Name, plain.Quoted = step.Text(name), true
	}
	tries := []step.Target{plain}
	for _, place := range placesOf(n) {
		placed := plain
		placed.In = place
		tries = append(tries, placed)
	}
	for _, try := range tries {
		if best := page.Find(&try, UseOf(n)).Best; len(best) == 1 && best[0].Node == n {
			return &try
		}
	}
	for ordinal := 1; ordinal <= 10; ordinal++ {
		plain.Ordinal = ordinal
		if best := page.Find(&plain, UseOf(n)).Best; len(best) == 1 && best[0].Node == n {
			return &plain
		}
	}
	return nil
}

// Nearest lists the elements most like a target that was not found, and says how many of its kind there are.
func (p *Page) Nearest(target *step.Target, use Use) (nearest []*element.Node, ofKind int) {
	wanted := words.Fold(p.text(slices.Concat(target.Name, target.Holding, target.Column)))
	likeness := map[*element.Node]float32{}
	for _, n := range p.Nodes {
		if n.Tag == "" || !usable(n) || !isOfKind(n, target, use) {
			continue
		}
		if ofKind++; ofKind > 2000 {
			continue
		}
		name := Name(n)
		if target.Role == step.Row || target.Role == step.Item {
			name = RowName(n)
		}
		if score := Likeness(wanted, words.Fold(words.Clip(name, 80))); score > 0.35 || wanted == "" || use == Fill {
			likeness[n], nearest = score, append(nearest, n)
		}
	}
	slices.SortStableFunc(nearest, func(a, b *element.Node) int { return cmp.Compare(likeness[b], likeness[a]) })
	return nearest[:min(3, len(nearest))], ofKind
}

func isOfKind(n *element.Node, target *step.Target, use Use) bool {
	switch role := target.Role; {
	case role == step.Row || role == step.Item:
		return hasRole(n, "row", "listitem", "article") && !isHeaderRow(n)
	case role == step.Cell:
		return n.Role == "columnheader"
	case containerTests[role] != nil:
		return containerTests[role](n)
	case role == step.Section || role == step.Column || use == Contain:
		return isTitle(n)
	}
	return fitOf(n, target.Role, use) >= tolerable && n.Control == nil
}

// Likeness scores two folded texts from 0 to 1, by spelling or by shared words.
func Likeness(a, b string) float32 {
	spelling, _ := edlib.StringsSimilarity(a, b, edlib.OSADamerauLevenshtein)
	mine, theirs := strings.Fields(a), strings.Fields(b)
	shared := 0
	for _, word := range mine {
		shared += count(slices.Contains(theirs, word))
	}
	return max(spelling, 2*float32(shared)/float32(max(1, len(mine)+len(theirs))))
}
