package english

import (
	"slices"
	"strconv"
	"strings"

	"sayso/internal/step"
)

// shorthandForms read the few aims that name their own control, and so need no model.
func shorthandForms() topic {
	return topic{title: "Shorthand", actions: commandForms{
		{
			pattern: "(delete|deletes|remove|removes|edit|edits|archive|archives|star|stars|approve|approves|reject|rejects|duplicate|duplicates|restore|restores|view|views) <target>", cost: doubtful, build: actOnItem,
			help:     "Click the Delete, Remove or Edit control of a row or an item.",
			examples: examples("Edit the row for Teapot"),
		},
		{
			pattern: "(sort~|order~) [[the] <what:name>] by (<option>|the <option> column) [by clicking [on] (its|the|the column) (header|heading)]|sort~ on <option>|sort~ the <option> column", build: sortBy,
			help:     "Choose from the Sort dropdown, or else click that column's header. With an order, click the header until the column is in it.",
			examples: examples("Sort the products by Price", "Sort by Price descending"),
		},
		{pattern: "sort~ [[the] <what:name>] (by|on) [the] <name> [column] [,|:] <sorting>|sort~ [the] <name> column <sorting>", cost: -doubtful, build: sortUntil},
		{
			pattern: "add~ <target> to [the|my] [shopping] (cart|basket|bag|wishlist)", build: addToCart,
			help: "Click an item's Add to cart, basket, bag or wishlist control.", examples: examples("Add Teapot to the cart"),
		},
		{
			pattern: "filter~ [[the] <what:name>] (by|on|for|to|to show [only]) <option>|narrow~ [the] <what:name> [down] to <option>", cost: lessLikely, build: filterBy,
			help:     "Choose an option of that control. With none named: use the control called Filter, or else choose or click the value.",
			examples: examples("Filter by Country: Norway"),
		},
		{pattern: "filter~ [[the] <what:name>] by [the] <option> <name>", cost: unlikely, build: func(a args) []step.Command {
			if !a.quoted("option") || !a.p.tokens[a.whole.to-1].among("status category type role priority") || a.span("name").len() > 1 {
				return nil
			}
			return commands(step.Select{Option: a.target("option"), From: &step.Target{Name: a.value("name")}})
		}},
		{pattern: "filter~ [[the] <what:name>] (by|on|for) [the] <name> [:|=|is|with [the] value|equal to|as] <option>", build: func(a args) []step.Command {
			name, option := a.span("name"), a.span("option")
			apart := name.to < option.from || a.p.isQuotation(option) || !a.p.isLabel(name) && a.p.isLabel(option)
			if !apart || !a.element("option").bare() {
				return nil
			}
			from := &step.Target{Name: a.value("name")}
			return commands(step.Select{Option: a.target("option"), From: from}, step.Click{Target: within(a.target("option"), &element{Target: step.Target{In: from}})})
		}},
		{
			pattern: "save|saves|cancel|cancels|confirm|confirms|continue|continues|(save|saves) the (<what:word> changes|changes (in|to) <where:name>)|apply|publish|undo|redo|send|finish|next|" +
				"(save|saves|send|publish|post) it|(reset|resets) the form|(cancel|cancels) (the form|editing|[the|my] changes)|(save|saves|apply) [the|my|your] (changes|form|settings|page|filter|filters)", cost: doubtful, build: clickVerb,
			help:     "Click Save, Cancel, Confirm, Continue, Apply, Publish, Send, Undo, Redo, Finish or Next.",
			examples: examples("Save the changes"),
		},
		{pattern: "(save|saves|post|posts|publish|submit|submits) (the|my|your) [new|edited|updated] <kind:raw>", cost: margin, build: handIn},
		{pattern: "(filter~|search~) [the] <what:name> by typing <option>|apply~ the (filter <option:quotation>|<option:quotation> filter)", build: filterBy},
		{pattern: "($go|move~|go~ on|continue~) to the next (page [of results]|step)", cost: -lastResort, build: func(a args) (clicks []step.Command) {
			names := []string{"next page", "next"}
			if a.p.word(a.whole.last(), 0) == "step" {
				names = []string{"next step", "next", "continue"}
			}
			for _, name := range names {
				clicks = append(clicks, step.Click{Target: &step.Target{Name: step.Text(name)}})
			}
			return clicks
		}},
		{pattern: "$go to (the <ordinal> page (of [the] results|of the (list|table))|page <number> [of the (list|table|results)])", cost: -lessLikely, build: func(a args) []step.Command {
			page := arg[int](a, "ordinal") + arg[int](a, "number")
			if page < 1 {
				return nil
			}
			pager := &step.Target{Role: step.Pagination, Noun: "pagination"}
			return commands(step.Click{Target: &step.Target{Name: step.Text("page " + strconv.Itoa(page))}}, step.Click{Target: &step.Target{Name: step.Text(strconv.Itoa(page)), In: pager}})
		}},
		{pattern: "close all|load more|show (more|password)|(add|adds) to (cart|basket|bag|wishlist)|continue shopping|save and (close|continue [editing]|exit|add another|new|next)|save as draft|(clear|clears|reset|resets) [all] [the] filters|(reset|resets) [the] filter|(export|download) (as|to) (csv|pdf|json|xml|excel)", cost: -lessLikely, build: clickPhrase},
		{pattern: "(show~|display~) <number> (rows|items|entries|results|records) per page", build: func(a args) (choices []step.Command) {
			size := &step.Target{Name: a.p.value(a.span("number"))}
			for _, name := range []string{a.p.phrase(a.whole.after(2)), "per page", "page size"} {
				choices = append(choices, step.Select{Option: size, From: &step.Target{Name: step.Text(name)}})
			}
			return choices
		}},
		{pattern: "paste|pastes|paste~ [it] from [the] clipboard", build: always(step.Press{Keys: []string{"Control", "v"}})},
		{pattern: "copy~ [it] to [the] clipboard", build: func(args) []step.Command {
			return commands(step.Click{Target: &step.Target{Name: step.Text("copy to clipboard")}}, step.Press{Keys: []string{"Control", "c"}})
		}},
		{pattern: "continue~ to <name>", cost: doubtful, build: func(a args) []step.Command {
			if a.span("name").len() > 1 && !a.isLabel("name") {
				return nil
			}
			return commands(step.Click{Target: &step.Target{Name: slices.Concat(step.Text("continue to "), a.value("name"))}})
		}},
		{
			pattern: "[$click [on] the button to] (accept~|reject~|decline~) [all] [the] (cookies|cookie (banner|consent|notice|popup|dialog|policy))", cost: -lessLikely, build: answerCookies,
			help:     "Click the cookie banner's Accept, Reject or Decline control.",
			examples: examples("Accept cookies"),
		},
	}}
}

func actOnItem(a args) []step.Command {
	item := a.element("target")
	if item.Quoted && item.named() && item.In != nil && (item.In.Role == step.List || item.In.Role == step.Table) {
		item = item.as(step.Item, "item")
	}
	control := strings.TrimSuffix(a.p.word(a.whole, 0), "s")
	if item.is(guessed) && item.Name != nil && item.Role == step.AnyRole {
		return nil // its other reading, as an item, says the same
	}
	s := a.span("target")
	isName := a.p.isLabel(s) && !a.p.has(s, placeholder) && !a.p.namesInTitleCase(s) && (item.In != nil || !a.p.has(s, grammatical))
	if control != "view" && item.named() && item.Near == nil && isName {
		label := &step.Target{Name: slices.Concat(step.Text(control+" "), item.Name), In: item.In}
		if a.p.tokens[s.from].is(entity) && !item.Quoted && !strings.Contains(item.Name.String(), " ") { // "Delete Account" names no row
			if item.In != nil {
				return nil
			}
			return commands(step.Click{Target: label})
		}
		return commands(step.Click{Target: &step.Target{Name: step.Text(control), In: &item.as(step.Row, "row").Target}}, step.Click{Target: label})
	}
	isPicked := item.Holding != nil || item.Ordinal != 0 || item.Same
	if !item.isMember() || !isPicked || item.is(plainName) && item.Noun != "tag" {
		return nil
	}
	return commands(step.Click{Target: &step.Target{Name: step.Text(control), In: &item.Target}})
}

// namesInTitleCase is true of the end of "Delete All Records" and "Edit Profile Information", which are the titles of tests.
func (p *parser) namesInTitleCase(s span) bool {
	last := p.tokens[s.to-1]
	hasGrammar := slices.ContainsFunc(p.in(s), func(t token) bool { return t.marked && (t.word == "all" || t.word == "from") })
	return !p.hasQuotation(s) && (hasGrammar || last.names(abstraction))
}

func sortBy(a args) []step.Command {
	key := a.element("option")
	if !key.bare() || key.is(plainName) && a.span("option").len() > 1 || a.has("what") && (a.span("what").len() > 1 || a.phrase("what") == "sorted") {
		return nil
	}
	return commands(
		step.Select{Option: &key.Target, From: sortDropdown()},
		step.Click{Target: &key.as(step.ColumnHeader, "column header").Target},
	)
}

// sortUntil reads "Sort by Price descending". An order in a shop's words, "low to high", is an option of a dropdown.
func sortUntil(a args) []step.Command {
	order := a.phrase("sorting")
	if !strings.Contains(order, "sc") && !strings.Contains(order, "alphabetical") {
		label := step.Target{Name: a.p.value(span{a.span("name").from, a.whole.to})}
		return commands(step.Select{Option: &label, From: sortDropdown()})
	}
	header := &step.Target{Name: a.value("name"), Role: step.ColumnHeader, Noun: "column header"}
	column := &step.Target{Column: a.value("name"), Role: step.Column, Noun: "column"}
	return commands(step.Repeat{Action: commands(step.Click{Target: header}), Until: commands(step.Sorted{Target: column, Descending: arg[bool](a, "sorting")})})
}

func sortDropdown() *step.Target {
	return &step.Target{Name: step.Text("sort"), Role: step.Dropdown, Noun: "dropdown"}
}

func addToCart(a args) []step.Command {
	item := a.element("target")
	isKind := a.span("target").len() == 1 && a.p.tokens[a.span("target").from].among("product products item items")
	if item.Name != nil && item.Role == step.AnyRole && !item.is(plainName) && !isKind && a.p.number(a.span("target").first()) == nil {
		item = item.as(step.Item, "item")
	}
	if item.Role != step.Item || item.is(plainName) || item.Holding == nil && item.Ordinal == 0 {
		return nil
	}
	return commands(step.Click{Target: &step.Target{Name: step.Text("add to " + a.p.word(a.whole.last(), 0)), In: &item.Target}})
}

// handIn reads "Save the product" and "Post the comment" as a click on a button of that name, with or without its noun.
func handIn(a args) []step.Command {
	verb, kind := strings.TrimSuffix(a.p.word(a.whole, 0), "s"), a.p.tokens[a.span("kind").from]
	if a.span("kind").len() > 1 || !kind.plain(entity) {
		return nil
	}
	button := func(name string) step.Command {
		return step.Click{Target: &step.Target{Name: step.Text(name), Role: step.Button, Noun: "button"}}
	}
	return commands(button(verb+" "+kind.word), button(verb))
}

func clickVerb(a args) []step.Command {
	verb := strings.TrimSuffix(a.p.word(a.whole, 0), "s")
	click := step.Click{Target: &step.Target{Name: step.Text(verb)}}
	if verb == "confirm" {
		return commands(click, step.Accept{})
	}
	return commands(click)
}

// clickPhrase clicks the control that the whole clause names, or else the one that its verb does.
func clickPhrase(a args) []step.Command {
	verb := strings.TrimSuffix(a.p.word(a.whole, 0), "s")
	label := strings.ReplaceAll(verb+" "+a.p.phrase(a.whole.after(1)), " the ", " ")
	clicks := commands(step.Click{Target: &step.Target{Name: step.Text(label)}})
	if strings.Contains(label, "filter") {
		for _, other := range []string{verb + " filters", verb + " all filters", verb + " filter", verb} {
			clicks = append(clicks, step.Click{Target: &step.Target{Name: step.Text(other)}})
		}
	}
	return clicks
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

func answerCookies(a args) (clicks []step.Command) {
	verbs := []string{"reject", "decline"}
	if strings.Contains(a.p.phrase(a.whole), "accept") {
		verbs = []string{"accept"}
	}
	banner := &step.Target{Name: step.Text("cookie"), Role: step.Message, Noun: "banner"}
	for _, verb := range verbs {
		for _, object := range []string{" all cookies", " cookies", " all"} {
			clicks = append(clicks, step.Click{Target: &step.Target{Name: step.Text(verb + object)}})
		}
		clicks = append(clicks, step.Click{Target: &step.Target{Name: step.Text(verb), In: banner}})
	}
	return clicks
}
