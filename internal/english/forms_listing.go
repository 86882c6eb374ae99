package english

import (
	"slices"
	"strconv"

	"sayso/internal/step"
)

// positionForms say where in a list something stands, and which columns a table has.
func positionForms() commandForms {
	const (
		lies    = "(<be> [$shown]|<does> ($appear|come~))"
		headers = "[table] (columns|headers|column (headers|headings|names))"
	)
	return commandForms{
		{
			pattern: "<name> " + lies + " <ordinal> [(in|on|under) <container>]|<name> " + lies + " in <container> as the <ordinal> (item|row|entry|one)|<name> " + lies + " at the <edge> of <container>|" +
				"$actor <does> $see <name> (<ordinal> (in|under)|at the <edge> of) <container>", cost: -doubtful, build: standsAt,
			help:     "Check a place in a list, or that these columns or tabs are there in this order.",
			examples: examples("Apples is at the top of the Fruit list", "The columns are Item, Price and Status"),
		},
		{pattern: "[the] " + headers + " <does> $hold {<name>}", cost: -margin, build: func(a args) []step.Command {
			return commands(step.Visible{Polarity: a.polarity(), Target: &step.Target{Name: a.value("name"), Role: step.ColumnHeader, Noun: "column header"}})
		}},
		{pattern: "[the] (tabs|" + headers + ") [(of|in) <container>] (<be>|<does> read~) [:] <series> [[,] in (this|that) order]", cost: -margin, build: func(a args) []step.Command {
			targets := membersOf(a, step.ColumnHeader, "column header")
			if a.p.phrase(a.p.withoutArticle(a.whole).first()) == "tabs" {
				targets = membersOf(a, step.Tab, "tab")
			}
			if targets == nil || a.negated() {
				return nil
			}
			return commands(step.Order{Targets: targets, Side: step.LeftOf})
		}},
	}
}

// listingForms give all that a list holds, so they count it too.
func listingForms() []form[meaning] {
	const inOrder = "[[,] in [this|that] order]"
	return []form[meaning]{
		{
			pattern: "[the] (rows|items|results|entries|cards) [(of|in) <container>] <be> [:] <series> " + inOrder, cost: -margin, build: listsExactly,
			help:     "Check all that a list, a table or a dropdown holds.",
			examples: examples("The items in the Fruit list are Apples, Bananas and Cherries", "The options of the Country dropdown are Sweden, Denmark and Norway"),
		},
		{pattern: "<container> (<be>|<does> (read~|($show|$hold|$have) (only|exactly))|<does> only ($show|$hold|$have)) [:] <series> " + inOrder, cost: -margin, build: func(a args) []meaning {
			if role := a.target("container").Role; role != step.List && role != step.Table && role != step.Column {
				return nil
			}
			return listsExactly(a)
		}},
		{pattern: "[the] options (of|in|for) <container> <be> [:] <series>", cost: -margin, build: func(a args) []meaning {
			options := membersOf(a, step.Option, "option")
			if options == nil || a.negated() {
				return nil
			}
			var all meaning
			for _, option := range options {
				all = append(all, newClause(a.whole, step.Visible{Target: option}))
			}
			return []meaning{append(all, newClause(a.whole, exactly(len(options), a, step.Option)))}
		}},
		{
			pattern: "only <name> (<be> (listed|left)|<does> remain~) [in <container>]|only <name> (<be> $shown|<does> $appear) in the [search] results|only <name> (<be> $shown|<does> $appear) in <container>|" +
				"<container> <does> (only ($show|$hold|$have)|($show|$hold|$have) only) <name>|<name> <be> the only (row|item|result|entry|one) [left] [in <container>]",
			build: listsOnly,
		},
		{pattern: "only <series> (<be> ($shown|left)|<does> (remain~|$appear)) in <container>|only <series> (<be> (listed|left)|<does> remain~)", build: listsInAnyOrder},
	}
}

// membersOf gives each name of a series a role and the form's container.
func membersOf(a args, role step.Role, noun string) (members []*step.Target) {
	for _, target := range arg[[]*step.Target](a, "series") {
		e := &element{Target: *target}
		if !e.bare() {
			return nil
		}
		member := e.as(role, noun)
		member.In = a.target("container")
		members = append(members, &member.Target)
	}
	return members
}

// memberRole is what the form's words call the members of its list.
func memberRole(a args) step.Role {
	container := a.target("container")
	if container != nil && container.Role == step.Table || slices.ContainsFunc(a.p.in(a.whole), func(t token) bool { return !t.marked && (t.word == "row" || t.word == "rows") }) {
		return step.Row
	}
	return step.Item
}

func exactly(n int, a args, role step.Role) step.Command {
	members := &step.Target{Role: role, Noun: string(role), In: a.target("container")}
	return step.Count{Target: members, Amount: step.Amount{Op: step.Equals, N: step.Text(strconv.Itoa(n))}}
}

func memberHolds(ordinal int, text step.Value, a args) step.Compare {
	role := memberRole(a)
	member := &step.Target{Role: role, Noun: string(role), Ordinal: ordinal, In: a.target("container")}
	return step.Compare{Source: step.Source{Kind: step.Content, Target: member}, Op: step.Contains, Want: text}
}

func listsExactly(a args) []meaning {
	names := membersOf(a, step.AnyRole, "")
	if names == nil || a.negated() || !a.isLabel("series") {
		return nil
	}
	all := meaning{newClause(a.whole, exactly(len(names), a, memberRole(a)))}
	for i, name := range names {
		all = append(all, newClause(a.whole, memberHolds(i+1, name.Name, a)))
	}
	return []meaning{all}
}

func listsInAnyOrder(a args) []meaning {
	names, container := membersOf(a, step.AnyRole, ""), a.element("container")
	if names == nil || a.negated() || !a.isLabel("series") || container != nil && !container.isA(step.List, step.Table) {
		return nil
	}
	all := meaning{newClause(a.whole, exactly(len(names), a, memberRole(a)))}
	for _, name := range names {
		all = append(all, newClause(a.whole, step.See{Text: name.Name, In: a.target("container")}))
	}
	return []meaning{all}
}

func listsOnly(a args) []meaning {
	name := a.span("name")
	if a.negated() || !a.p.isLabel(name) || a.p.number(name.first()) != nil || a.p.namesKind(name) || a.p.noun(name.last()) != nil || a.p.has(name, conjunction|separator) {
		return nil
	}
	if container := a.target("container"); container != nil && (isControl(container.Role) || container.Role == step.Row || container.Role == step.Cell) {
		return nil
	}
	if container := a.element("container"); container != nil && container.is(plural) {
		return nil
	}
	return pair(newClause(a.whole, exactly(1, a, memberRole(a))), newClause(name, memberHolds(1, a.value("name"), a)))
}

func standsAt(a args) []step.Command {
	ordinal, container := arg[int](a, "ordinal"), a.target("container")
	if a.has("edge") {
		if container.Role != step.List && container.Role != step.Table && container.Role != step.Column || container.Role == step.Table && a.phrase("edge") == "bottom" {
			return nil // what is at the bottom of a table may be its footer
		}
		ordinal = map[string]int{"up": 1, "down": -1}[arg[string](a, "edge")]
	}
	if ordinal == 0 || !a.isLabel("name") || a.has("ordinal") && a.isLabel("ordinal") {
		return nil
	}
	check := memberHolds(ordinal, a.value("name"), a)
	check.Polarity = a.polarity()
	return commands(check)
}
