package locate

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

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
	described := kindAndName(n)
	if places := placesOf(n); len(places) > 0 {
		described += " in " + places[0].String()
	}
	return described
}

// DescribeEach describes some elements, and tells those that would read the same apart by the words before them.
func DescribeEach(nodes []*element.Node) []string {
	plain := make([]string, len(nodes))
	for i, n := range nodes {
		plain[i] = Describe(n)
	}
	told := slices.Clone(plain)
	for i, n := range nodes {
		if slices.Index(plain, plain[i]) == i && !slices.Contains(plain[i+1:], plain[i]) {
			continue
		}
		for _, before := range slices.Backward(n.Tree.Nodes[:n.Index]) {
			if isText(before) && !words.Equal(before.Value, Name(n)) {
				told[i] += fmt.Sprintf(", after %q", words.Clip(before.Value, 30))
				break
			}
		}
	}
	return told
}

func kindAndName(n *element.Node) string {
	role := RoleOf(n)
	kind, name := string(role), Name(n)
	switch {
	case kind == "" && isDrawnToggle(n):
		kind = "checkbox"
	case kind == "" && IsControl(n):
		kind = "control"
	case isFrame(n):
		kind = "frame"
	case kind == "" && name == "":
		kind = "element with no words"
	case kind == "":
		kind = "text"
	case isContainerRole(role) && !isMessage(n):
		if name = cmp.Or(n.AriaLabel, n.Label, titleOf(n)); name == "" && n.Text() != "" {
			return fmt.Sprintf("%s that begins %q", kind, words.Clip(n.Text(), 40))
		}
	}
	if name == "" {
		return kind
	}
	return fmt.Sprintf("%s %q", kind, words.Clip(name, 60))
}

// placesOf names the containers that an element lies in, the most telling first.
func placesOf(n *element.Node) (places []*step.Target) {
	if n.Parent == nil {
		return nil
	}
	if row := repeatedRowOf(n.Parent); row != nil && isRecord(row) {
		for _, name := range slices.Compact([]string{rowWords(row), RowName(row)}) {
			if name != "" && name != Name(n) && len(name) < 80 {
				places = append(places, &step.Target{Role: step.Row, Holding: step.Text(name)})
			}
		}
	}
	if n.Parent.Closest(isDialog) != nil {
		places = append(places, &step.Target{Role: step.Dialog})
	}
	for _, role := range []step.Role{step.Breadcrumb, step.Pagination, step.Sidebar, step.Navigation, step.Footer, step.Header} {
		if outer := n.Parent.Closest(containerTests[role]); outer != nil && (inFurniture(outer) || role == step.Pagination && outer.Box.Height < 100) {
			places = append(places, &step.Target{Role: role})
		}
	}
	if title := titleOver(n); title != nil && title.Tag != "h1" && hasWords(title.Text()) {
		places = append(places, &step.Target{Role: step.Section, Name: step.Text(words.Tidy(cmp.Or(ownWords(title), title.Text()))), Quoted: true})
	}
	return places
}

// rowWords is a row's name, or where that is a bare number, the first words after it that its neighbours lack.
func rowWords(row *element.Node) string {
	name := RowName(row)
	if !isNumeral(strings.Trim(name, "#.")) {
		return name
	}
	isElsewhere := func(text string) bool {
		return slices.ContainsFunc(row.Parent.Children[:min(50, len(row.Parent.Children))], func(other *element.Node) bool {
			return other != row && strings.Contains(other.Text(), text)
		})
	}
	text := row.Find(func(n *element.Node) bool {
		return isText(n) && !hasDigit(n.Value) && n.Closest(isButton) == nil && !isElsewhere(n.Text())
	})
	if text == nil {
		return name
	}
	return words.Tidy(lineWithin(text, row).Text())
}

// isRecord reports whether a person would call a repeated thing a row: it is not a header, a bar of links or tabs,
// a part of a form or a whole part of the page.
func isRecord(row *element.Node) bool {
	switch {
	case isHeaderRow(row), isLinkBar(row.Parent), isDialog(row.Parent), row.Box.Height > 400:
		return false
	case isRow(row):
		table := row.Closest(isTable)
		return table == nil || !isLayoutTable(table)
	case hasRole(row, "listitem", "article"):
		return true
	}
	if row.Box.Height > 120 && beginsWithTitle(row) {
		return false
	}
	isPartOfPage := func(n *element.Node) bool {
		return isLabelTag(n) || n.Tag == "legend" || hasRole(n, "tab", "row", "main", "navigation")
	}
	return row.Find(isPartOfPage) == nil && !inTabs(row) && !isHeader(row)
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
