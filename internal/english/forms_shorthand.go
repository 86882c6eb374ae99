package english

import (
	"slices"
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
			pattern: "sort~ [[the] <what:name>] by (<option>|the <option> column)", build: sortBy,
			help:     "Choose from the Sort dropdown, or else click that column's header.",
			examples: examples("Sort the products by Price"),
		},
		{
			pattern: "filter~ [[the] <what:name>] (by|on|to) <option>", cost: lessLikely, build: filterBy,
			help:     "Choose an option of that control. With none named: use the control called Filter, or else choose or click the value.",
			examples: examples("Filter by Country: Norway"),
		},
		{pattern: "filter~ [[the] <what:name>] by <name> [:|=|is] <option>", build: func(a args) []step.Command {
			name, option := a.span("name"), a.span("option")
			apart := name.to < option.from || a.p.isQuotation(option) || !a.p.isLabel(name) && a.p.isLabel(option)
			if !apart || !a.element("option").bare() {
				return nil
			}
			from := &step.Target{Name: a.value("name")}
			return commands(step.Select{Option: a.target("option"), From: from}, step.Click{Target: within(a.target("option"), &element{Target: step.Target{In: from}})})
		}},
		{
			pattern: "save|saves|cancel|cancels|confirm|confirms|continue|(save|saves) (it|[the|my|your] (changes|form|settings|page))", cost: doubtful, build: clickVerb,
			help:     "Click Save, Cancel, Confirm or Continue.",
			examples: examples("Save the changes"),
		},
		{pattern: "$go to the next page [of results]", cost: -lastResort, build: func(args) []step.Command {
			return commands(step.Click{Target: &step.Target{Name: step.Text("next page")}}, step.Click{Target: &step.Target{Name: step.Text("next")}})
		}},
		{pattern: "close all", build: always(step.Click{Target: &step.Target{Name: step.Text("close all")}})},
		{pattern: "continue~ to <name>", cost: doubtful, build: func(a args) []step.Command {
			if a.span("name").len() > 1 && !a.p.isLabel(a.span("name")) {
				return nil
			}
			return commands(step.Click{Target: &step.Target{Name: slices.Concat(step.Text("continue to "), a.value("name"))}})
		}},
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
	control := strings.TrimSuffix(a.p.word(a.whole, 0), "s")
	if s := a.span("target"); item.named() && item.Near == nil && a.p.isLabel(s) && !a.p.has(s, placeholder) && (item.In != nil || !a.p.has(s, grammatical)) {
		label := &step.Target{Name: slices.Concat(step.Text(control+" "), item.Name), In: item.In}
		return commands(step.Click{Target: &step.Target{Name: step.Text(control), In: &item.as(step.Row, "row").Target}}, step.Click{Target: label})
	}
	if item.Role != step.Row && item.Role != step.Item || item.is(plainName) || item.Holding == nil && item.Ordinal == 0 && !item.Same {
		return nil
	}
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

func clickVerb(a args) []step.Command {
	verb := strings.TrimSuffix(a.p.word(a.whole, 0), "s")
	click := step.Click{Target: &step.Target{Name: step.Text(verb)}}
	if verb == "confirm" {
		return commands(click, step.Accept{})
	}
	return commands(click)
}

func filterBy(a args) []step.Command {
	key := a.element("option")
	if !key.bare() || key.is(plainName) && a.span("option").len() > 1 && !a.p.isStanding(a.span("option")) {
		return nil
	}
	filter := &step.Target{Name: step.Text("filter"), Role: step.Dropdown, Noun: "dropdown"}
	return commands(
		step.Select{Option: &key.Target, From: filter},
		step.Search{Value: key.Name, Target: &step.Target{Name: step.Text("filter"), Role: step.Field, Noun: "field"}},
		step.Select{Option: &key.Target}, step.Click{Target: &key.Target},
		step.Select{Option: &key.Target, From: &step.Target{Role: step.Dropdown, Noun: "dropdown"}},
	)
}

func acceptCookies(args) (clicks []step.Command) {
	for _, name := range []string{"accept all cookies", "accept cookies", "accept all"} {
		clicks = append(clicks, step.Click{Target: &step.Target{Name: step.Text(name)}})
	}
	banner := &step.Target{Name: step.Text("cookie"), Role: step.Message, Noun: "banner"}
	return append(clicks, step.Click{Target: &step.Target{Name: step.Text("accept"), In: banner}})
}
