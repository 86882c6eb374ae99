package locate

import (
	"fmt"
	"testing"

	"sayso/internal/element"
	"sayso/internal/step"
)

// ledger is a page with a table of about this many nodes, and one button below it.
func ledger(size int, button string) *Page {
	holding := func(tag, role, text string, children ...*element.Node) *element.Node {
		if text != "" {
			children = append(children, &element.Node{Value: text})
		}
		return &element.Node{Tag: tag, Role: role, Flags: element.Block, Children: children}
	}
	table := holding("table", "table", "")
	for i := range size / 10 {
		table.Children = append(table.Children, holding("tr", "row", "",
			holding("td", "cell", "", holding("a", "link", fmt.Sprint("Invoice ", i))), holding("td", "cell", "$5"),
			holding("td", "cell", "", holding("button", "button", "Edit"), holding("input", "checkbox", ""))))
	}
	return &Page{Tree: element.NewTree(holding("body", "", "", table, holding("button", "button", button)))}
}

func BenchmarkHealing(b *testing.B) {
	target := &step.Target{Name: step.Text("Export")}
	for _, size := range []int{500, 5_000, 50_000} {
		before, after := ledger(size, "Export"), ledger(size, "Download")
		match := before.Find(target, Click).Best[0]
		recorded, _ := before.Fingerprint(match)
		for name, work := range map[string]func() bool{
			"record":   func() bool { _, ok := before.Fingerprint(match); return ok },
			"replay":   func() bool { return before.Veto(match, recorded) == "" },
			"relocate": func() bool { return after.Relocate(target, Click, recorded, 0).Words == "Download" },
		} {
			b.Run(fmt.Sprint(name, "/", size), func(b *testing.B) {
				for b.Loop() {
					if !work() {
						b.Fatal("wrong outcome")
					}
				}
			})
		}
	}
}
