package english

import (
	"strings"

	"sayso/internal/step"
)

// shorthandForms read the few aims that name their own control, and so need no model.
func shorthandForms() topic {
	return topic{title: "Shorthand", actions: commandForms{
		{
			pattern: "(delete|deletes|remove|removes|edit|edits) <target>", cost: doubtful, build: actOnItem,
			help:     "Click the Delete, Remove or Edit control of a row or an item.",
			examples: examples("Edit the row for Teapot"),
		},
		{
			pattern: "sort~ [[the] <what:name>] by <option>", build: sortBy,
			help:     "Choose from the Sort dropdown, or else click that column's header.",
			examples: examples("Sort the products by Price"),
		},
		{
			pattern: "accept~ [all] [the] cookies", build: acceptCookies,
			help:     "Click the cookie banner's Accept control.",
			examples: examples("Accept cookies"),
		},
		{pattern: "confirm~ [the] (deletion|removal)", cost: -lastResort, build: always(step.Accept{})},
	}}
}

func actOnItem(a args) []step.Command {
	item := a.element("target")
	if item.Quoted && item.named() && item.In != nil && (item.In.Role == step.List || item.In.Role == step.Table) {
		item = item.as(step.Item, "item")
	}
	if item.Role != step.Row && item.Role != step.Item || item.is(plainName) || item.Holding == nil && item.Ordinal == 0 && !item.Same {
		return nil
	}
	control := strings.TrimSuffix(a.p.word(a.whole, 0), "s")
	return commands(step.Click{Target: &step.Target{Name: step.Text(control), In: &item.Target}})
}

func sortBy(a args) []step.Command {
	key := a.element("option")
	if !key.bare() || key.is(plainName) && a.span("option").len() > 1 || a.has("what") && a.span("what").len() > 1 {
		return nil
	}
	return commands(
		step.Select{Option: &key.Target, From: &step.Target{Name: step.Text("sort"), Role: step.Dropdown, Noun: "dropdown"}},
		step.Click{Target: &key.as(step.ColumnHeader, "column header").Target},
	)
}

func acceptCookies(args) (clicks []step.Command) {
	for _, name := range []string{"accept all cookies", "accept cookies", "accept all"} {
		clicks = append(clicks, step.Click{Target: &step.Target{Name: step.Text(name)}})
	}
	banner := &step.Target{Name: step.Text("cookie"), Role: step.Message, Noun: "banner"}
	return append(clicks, step.Click{Target: &step.Target{Name: step.Text("accept"), In: banner}})
}
