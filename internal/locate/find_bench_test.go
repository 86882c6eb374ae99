package locate

import (
	"fmt"
	"testing"

	"sayso/internal/element"
	"sayso/internal/step"
)

// partsTable is a page with one table of five elements to a row.
func partsTable(rows int) *element.Tree {
	y := 0.0
	node := func(tag, role string, flags element.Flags, x float64, children ...*element.Node) *element.Node {
		return &element.Node{Tag: tag, Role: role, Flags: flags, Box: element.Box{X: x, Y: y, Width: 100, Height: 20}, Children: children}
	}
	text := func(x float64, format string, args ...any) *element.Node {
		return &element.Node{Value: fmt.Sprintf(format, args...), Box: element.Box{X: x, Y: y, Width: 100, Height: 20}}
	}
	heading := node("h1", "heading", element.Block, 0, text(0, "Parts"))
	y += 20
	body := node("tbody", "", element.Block, 0, node("tr", "row", element.Block, 0,
		node("th", "columnheader", element.Block, 0, text(0, "Part")), node("th", "columnheader", element.Block, 100, text(100, "Actions"))))
	for i := 1; i <= rows; i++ {
		y += 20
		link, button := node("a", "link", element.Pointer, 100, text(100, "Details")), node("button", "button", element.Spaced, 150, text(150, "Restock %d", i))
		link.Class, link.Href, button.Class = "link link-primary", fmt.Sprint("#", i), "btn btn-sm btn-outline-secondary"
		body.Children = append(body.Children, node("tr", "row", element.Block, 0,
			node("td", "cell", element.Block, 0, text(0, "Part %d", i)), node("td", "cell", element.Block, 100, link, button)))
	}
	table := node("table", "table", element.Block, 0, body)
	root := node("body", "", element.Block, 0, heading, table)
	for _, whole := range []*element.Node{body, table, root} {
		whole.Box = element.Box{Width: 1200, Height: y + 20}
	}
	tree := element.NewTree(root)
	tree.Viewport = element.Box{Width: 1280, Height: 720}
	return tree
}

// BenchmarkFind times each kind of search on 5,000 and 50,000 elements. The second must take about ten times the first.
func BenchmarkFind(b *testing.B) {
	part := &step.Target{Role: step.Row, Holding: step.Text("Part 907")}
	searches := []struct {
		name   string
		target step.Target
		use    Use
		found  int
	}{
		{"button", step.Target{Name: step.Text("Restock 812"), Role: step.Button}, Click, 1},
		{"missing", step.Target{Name: step.Text("Place order")}, Click, 0},
		{"in a row", step.Target{Name: step.Text("Details"), In: part}, Click, 1},
		{"next to", step.Target{Name: step.Text("Details"), Near: &step.Target{Name: step.Text("Part 907")}, Side: step.Beside}, Click, 1},
		{"last row", step.Target{Role: step.Row, Ordinal: -1}, Read, 1},
		{"last link", step.Target{Name: step.Text("Details"), Role: step.Link, Ordinal: -1}, Click, 1},
		{"column", step.Target{Role: step.Cell, Column: step.Text("Part"), Ordinal: 3}, Read, 1},
		{"heading", step.Target{Role: step.Heading}, Read, 1},
		{"section", step.Target{Name: step.Text("Billing")}, Contain, 0},
		{"sidebar", step.Target{Role: step.Sidebar}, Contain, 0},
	}
	for _, elements := range []int{5_000, 50_000} {
		tree := partsTable(elements / 5)
		for _, search := range searches {
			b.Run(fmt.Sprint(search.name, "/", elements), func(b *testing.B) {
				b.ReportAllocs()
				for b.Loop() {
					best := (&Page{Tree: tree}).Find(&search.target, search.use).Best
					if len(best) != search.found {
						b.Fatalf("found %d, want %d", len(best), search.found)
					}
					for _, m := range best {
						Describe(m.Node)
					}
				}
			})
		}
	}
}
