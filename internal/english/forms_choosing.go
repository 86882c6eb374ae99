package english

import (
	"cmp"
	"slices"
	"strings"

	"sayso/internal/step"
)

func choosingForms() topic {
	const (
		from  = "((from|in|on|for|as|within|inside|under|out of) [my|your|its]|as (a|an))"
		files = "[the|a|an] [file|files|image|photo|picture|document|attachment|image file|csv file|pdf file|video|avatar|logo] [named|called|at|from] <file> [file] [(,|and) <second:file> [[,] (,|and) <third:file>]]"
	)
	return topic{title: "Choosing and uploading", actions: commandForms{
		{
			pattern: "$pick [[the] value|the (date|day)] {<option>} [value] [by (text|label|visible text)] " + from + " <from:container>", build: chooseFrom(false),
			help: "Choose from a dropdown, list, menu or radio group.",
			examples: examples("Select Norway from the Country dropdown", "Select Red, Green and Blue from Colours", "Choose the Express radio button",
				"Pick the second option in Country", "Deselect Red from Colours"),
		},
		{pattern: "$pick {<option> " + from + " <from:container>}", cost: lessLikely, build: chooseFrom(false)},
		{pattern: "$click [on] <option> as [my|your] <from:container>", cost: unlikely, build: func(a args) []step.Command {
			if !a.element("option").Quoted {
				return nil // "Click Save as draft"
			}
			return chooseFrom(false)(a)
		}},
		{pattern: "$pick [the] [<kind:word>] <option:quotation> (from|in) the [available] (options|choices|radio buttons|checkboxes)", cost: -doubtful, build: func(a args) []step.Command {
			if a.p.word(a.whole.last(), 0) == "checkboxes" {
				return commands(step.Tick{Target: &a.element("option").as(step.Checkbox, "checkbox").Target})
			}
			return choose(a)
		}},
		{pattern: "$pick <option> (from|in) the <name> (options|choices|radio buttons|radios)", cost: lessLikely, build: func(a args) []step.Command {
			if !a.isLabel("option") || a.element("option").In != nil {
				return nil
			}
			return commands(step.Select{Option: a.target("option"), From: &step.Target{Name: a.value("name")}})
		}},
		{pattern: "(complete~|finish~) <box>", cost: -lessLikely, build: func(a args) []step.Command {
			if e := a.element("box"); !slices.Contains([]string{"todo", "to-do", "todo item"}, e.Noun) || !e.picked() {
				return nil
			}
			return tick(false)(a)
		}},
		{pattern: "$pick the (option|value) <option> of <from:container>", cost: -lessLikely, build: chooseFrom(false)},
		{pattern: "$pick <field>", cost: doubtful, build: func(a args) []step.Command {
			if !isField(a.target("field").Role) {
				return nil
			}
			return commands(step.Click{Target: a.target("field")})
		}},
		{pattern: "($pick|$click [on]) <value:described> " + from + " <from:container>", cost: -lastResort, build: func(a args) []step.Command {
			date, clicks := a.value("value"), a.p.tokens[a.whole.from].startsWith("click tap")
			if date[0].Kind != step.Variable || clicks && a.target("from").Role != step.Calendar {
				return nil
			}
			if a.target("from").Role == step.Calendar {
				day, button := &step.Target{Name: date}, &step.Target{Name: a.p.value(a.span("value"))} // calendars often have a Today button
				return commands(step.Select{Option: day, From: a.target("from")}, step.Select{Option: button, From: a.target("from")})
			}
			return commands(step.Fill{Target: a.target("from"), Value: date})
		}},
		{pattern: "add~ {<option>} to <from:container>", cost: doubtful, build: chooseOfSeveral(false)},
		{pattern: "remove~ {<option>} from <from:container>", cost: margin + unlikely, build: chooseOfSeveral(true)},
		{pattern: "answer~ <option> (to|for) <from:container>", build: chooseFrom(false)},
		{pattern: "($pick [on|the value]|(opt~|go~) for) {<option>}", cost: unlikely, build: choose},
		{pattern: "$pick {<from:field> (as|:|=) <option>}", cost: unlikely, build: chooseFrom(false)},
		{pattern: "$pick [the] <from:field> (as|-) <option>", cost: -lessLikely, build: func(a args) []step.Command {
			if !a.p.isKnownField(a.p.withoutArticle(a.span("from"))) || a.p.isKnownField(a.p.withoutArticle(a.span("option"))) {
				return nil
			}
			return chooseFrom(false)(a)
		}},
		{pattern: "$pick [the] <option:label> <known:name>", cost: doubtful + unlikely, build: func(a args) []step.Command {
			if s := a.span("known"); !a.p.namesList(s) || !a.p.tokens[s.to-1].names(attribute) && a.p.word(s.last(), 0) != "method" {
				return nil
			}
			return commands(step.Select{Option: a.target("option"), From: &step.Target{Name: a.value("known")}})
		}},
		{pattern: "$pick (in|from) <from:container> [,|:] (the (option|value) <option>|<option:quotation>)", build: chooseFrom(false)},
		{pattern: "$pick <from:quotation> to <option:quotation>", build: chooseFrom(false)},
		{pattern: "$pick [the] <known:name> <option>", cost: lessLikely, build: func(a args) []step.Command {
			from, _ := a.p.namedElement(a.span("known"), 0)
			if from == nil || !a.p.namesList(a.span("known")) || !a.isLabel("option") || a.target("option").In != nil || a.target("option").Noun != "" {
				return nil
			}
			return commands(step.Select{Option: a.target("option"), From: &from.Target})
		}},
		{pattern: "(deselect~|unselect~|de-select~) {<option>} [(from|in) <from:container>]", build: chooseFrom(true)},
		{
			pattern: "(tick~ [off]|(check~|cross~) off|cross~ out|(turn~|switch~|toggle~) on|enable~|put~ a (tick|check|check mark|checkmark) (in|on|next to|beside|against)) {<box>}", build: tick(false),
			help:     "Set a checkbox or switch. One that is already set stays so.",
			examples: examples("Tick Remember me", `Check the "I accept the terms" checkbox`, "Untick Remember me", "Turn on Dark mode"),
		},
		{pattern: "(turn~|switch~|toggle~|flip~) {<box>} [back] on|(tick~|cross~|check~) {<box>} off|(set~|mark~|leave~) {<box>} [to|as] (checked|ticked)|(set~|toggle~|switch~) {<box>} to on", cost: -lastResort, build: tick(false)},
		{pattern: "mark~ {<box>} [as] (incomplete|uncompleted|not (completed|complete|done)|undone)", cost: -unlikely, build: func(a args) []step.Command {
			if a.element("box").is(plainName) {
				return nil
			}
			return tick(true)(a)
		}},
		{
			pattern: "(tick~|check~|select~) <element>", cost: -margin, build: tickAll(false),
			help: "Set every checkbox, or those of the first or last few rows.", examples: examples("Tick all the checkboxes in the table", "Untick the first two rows"),
		},
		{pattern: "(untick~|uncheck~|deselect~|unselect~) <element>", cost: -margin, build: tickAll(true)},
		{pattern: "mark~ {<box>} [as] (completed|complete|done)", build: func(a args) []step.Command {
			if a.element("box").is(plainName) {
				return nil
			}
			return tick(false)(a)
		}},
		{pattern: "check~ {<box>}", cost: unlikely, build: func(a args) []step.Command {
			if a.asksForLook() {
				return nil // "Check the total" asks for a look
			}
			return tick(false)(a)
		}},
		{pattern: "(untick~|uncheck~|un-tick~|un-check~|(turn~|switch~|toggle~) off|disable~) {<box>}", build: tick(true)},
		{pattern: "(turn~|switch~|toggle~|flip~) {<box>} [back] off|remove~ the (tick|check|check mark|checkmark) (from|in|on|next to) {<box>}|(set~|mark~|leave~) {<box>} [to|as] (unchecked|unticked)|(set~|toggle~|switch~) {<box>} to off", cost: -lastResort, build: tick(true)},
		{pattern: "[(check~|tick~|select~) the (box|checkbox) to] (accept~|agree~ (to|with)) [the] <name>", cost: doubtful, build: func(a args) []step.Command {
			if first := a.p.word(a.span("name"), 0); first != "terms" && first != "privacy" {
				return nil
			}
			return commands(step.Tick{Target: &step.Target{Name: a.value("name"), Role: step.Checkbox, Noun: "checkbox"}})
		}},
		{pattern: "(clear~|unmark~|deactivate~) <box>", cost: -margin, build: tickIfBox(true)},
		{pattern: "(mark~|activate~) <box>", cost: -lessLikely, build: tickIfBox(false)},
		{
			pattern: "(upload~|attach~) " + files + " [(to|into|in|on|as|for|using|via|with|through) <target>]", build: upload,
			help:     "Give files to a file input, or to the button or drop zone that asks for them.",
			examples: examples("Upload contacts.csv to Attachment", `Attach "contacts.csv"`),
		},
		{pattern: "(upload~|attach~) (the|a|an|my) <what:word> <file> [(to|into|in|as|for) <target>]", cost: unlikely, build: func(a args) []step.Command {
			if !isFileName(a.value("file").String()) || a.p.word(a.span("what"), 0) == "folder" {
				return nil
			}
			return upload(a)
		}},
		{pattern: "add~ [the] [file] <file> as an attachment", build: upload},
		{pattern: "(drag~ [and drop~]|drop~) [the] [file] <file> (to|onto|on|into|in) <target>", cost: -lastResort, build: func(a args) []step.Command {
			target := a.target("target")
			takesFiles := strings.Contains(strings.ToLower(target.Name.String()), "upload") || strings.Contains(target.Noun, "drop")
			if !takesFiles || !isFileName(a.value("file").String()) {
				return nil
			}
			return upload(a)
		}},
		{pattern: "($pick [the] file|browse~ (and select|for|to) [the] [file]) <file> [(in|for|from) <target>]", cost: -unlikely, build: func(a args) []step.Command {
			if strings.HasPrefix(a.p.word(a.whole, 0), "brows") && (!isFileName(a.value("file").String()) || a.p.url(a.span("file")) != nil) {
				return nil
			}
			return upload(a)
		}},
	}, compounds: []form[meaning]{
		{pattern: "(tick~|check~|select~) [the] <ordinal> <number> <counted>", cost: -lastResort, build: tickSeveral(false)},
		{pattern: "(untick~|uncheck~|deselect~|unselect~) [the] <ordinal> <number> <counted>", cost: -lastResort, build: tickSeveral(true)},
	}}
}

// namesList is true of the "size" in "Choose size Large".
func (p *parser) namesList(s span) bool {
	isKind := p.tokens[s.to-1].is(thing) || p.noun(s.last()) != nil || p.phrase(s) == "value" || p.ties[p.word(s.last(), 0)] != 0
	return !isKind && !p.isLabel(s) && !p.has(s, grammatical) && p.as("ordinal", s) == nil
}

// asksForLook reports whether what follows "check" is not something to tick.
func (a args) asksForLook() bool {
	e := a.element("box")
	if e.isBox() {
		return false
	}
	isItem := e.Role == step.Row && e.Ordinal != 0 || e.Quoted && (e.Role == step.Row || e.is(guessed) || e.Noun == "filter")
	isDescription := e.Noun == "" && !e.Quoted && e.is(plainName|definite)
	states := a.holds("box", predicate|appearance) || a.holds("box", copula) && a.p.word(a.span("box"), 0) != "i"
	looksFor := !e.Quoted && !a.p.tokens[a.span("box").from].is(verb|reason|pronoun) && strings.Contains(a.phrase("box"), " for ") // "Check Email for the link"
	return e.Noun != "" && !isItem || isDescription || states || looksFor || e.isPage()
}

func (e *element) isBox() bool {
	return e.Role == step.Checkbox || e.Role == step.Radio || e.Role == step.Option
}

func chooseFrom(remove bool) func(args) []step.Command {
	return func(a args) []step.Command {
		option, from := a.element("option"), a.element("from")
		if from == nil {
			if option.Role == step.Checkbox {
				return commands(step.Tick{Target: &option.Target, Off: remove})
			}
			return commands(step.Select{Option: &option.Target, Remove: remove})
		}
		offers := from.isA(step.AnyRole, step.Dropdown, step.Field, step.SearchBox, step.List, step.Menu, step.Suggestions, step.Section, step.Calendar)
		isOption := (option.Noun != "option" || option.Role == step.Option) && !isClicked(option)
		isPlaced := option.In != nil || option.Near != nil
		if a.p.givesPosition(a.span("option")) {
			return nil
		}
		if !offers || !isOption || isPlaced || !option.picked() {
			return nil // choose reads these, with the container as the option's own
		}
		return commands(step.Select{Option: &option.Target, From: &from.Target, Remove: remove})
	}
}

// chooseOfSeveral reads "Add Red to Colours" and "Remove Red from Colours". "Add Teapot to the cart" is a goal.
func chooseOfSeveral(remove bool) func(args) []step.Command {
	return func(a args) []step.Command {
		from := a.element("from")
		several := from.bare() && a.isLabel("from") && strings.HasSuffix(from.Name.String(), "s")
		if !several && from.Role != step.Dropdown || !a.element("option").bare() {
			return nil
		}
		if chooseFrom(remove)(a) == nil {
			return nil
		}
		return commands(step.Select{Option: a.target("option"), From: &from.Target, Remove: remove, OrNew: !remove})
	}
}

// givesPosition is true of "the 2nd" before "value", which is no name, and of "index 2", which may count from 0 or from 1.
func (p *parser) givesPosition(s span) bool {
	return p.word(s, 0) == "index" || p.following(s).word == "value" && p.ordinal(p.withoutArticle(s)) != nil
}

func isClicked(e *element) bool {
	return e.isA(step.Tab, step.Button, step.Link, step.Row)
}

// choose reads "Select X" with no list named. Testers say it of anything that they click.
func choose(a args) []step.Command {
	e := a.element("option")
	switch {
	case e.Role == step.Checkbox:
		return commands(step.Tick{Target: &e.Target})
	case e.Role == step.Row: // a click on the row itself opens the record in most tables
		return commands(step.Tick{Target: &step.Target{Role: step.Checkbox, Noun: "checkbox", In: &e.Target}}, step.Click{Target: &e.Target})
	case isClicked(e) || e.Role == step.Item:
		return commands(step.Click{Target: &e.Target})
	case e.Name == nil && e.Ordinal == 0 && e.Near == nil:
		return nil
	case e.In != nil && (e.In.Role == step.Dropdown || e.In.Role == step.Field):
		return nil
	}
	return commands(step.Select{Option: &e.Target}, step.Click{Target: &e.Target})
}

func tick(off bool) func(args) []step.Command {
	return func(a args) []step.Command { return commands(step.Tick{Target: a.target("box"), Off: off}) }
}

// tickIfBox is for verbs that mean ticking only when they are said of a checkbox.
func tickIfBox(off bool) func(args) []step.Command {
	return func(a args) []step.Command {
		if a.target("box").Noun == "box" || !a.element("box").isBox() {
			return nil
		}
		return tick(off)(a)
	}
}

// boxOf is the checkbox that an element is, or that it holds.
func boxOf(e *element) *step.Target {
	switch {
	case e.Role == step.Checkbox:
		return &e.Target
	case e.Role == step.Row || e.Role == step.Item && !e.is(guessed):
		return &step.Target{Role: step.Checkbox, Noun: "checkbox", In: &e.Target}
	}
	return nil
}

func tickAll(off bool) func(args) []step.Command {
	return func(a args) []step.Command {
		e := a.element("element")
		switch {
		case !e.is(every):
			return nil
		case e.Role == step.Checkbox:
			return commands(step.TickAll{Target: &e.Target, Off: off})
		case (e.Role == step.Row || e.Noun == "item") && e.Holding == nil && e.State == "":
			table := cmp.Or(e.In, &step.Target{Role: step.Table, Noun: "table"})
			return commands(step.TickAll{Target: &step.Target{Role: step.Checkbox, Noun: "checkbox", In: table}, Off: off})
		}
		return nil
	}
}

// tickSeveral reads "Tick the first two rows" as one clause for each.
func tickSeveral(off bool) func(args) []meaning {
	const most = 20
	return func(a args) []meaning {
		end, n, members := arg[int](a, "ordinal"), arg[int](a, "number"), a.element("counted")
		if end != 1 && end != -1 || n < 1 || n > most || boxOf(members) == nil {
			return nil
		}
		var all meaning
		for i := range n {
			all = append(all, newClause(a.whole, step.Tick{Target: boxOf(members.with(func(e *element) { e.Ordinal = end * (i + 1) })), Off: off}))
		}
		return []meaning{all}
	}
}

func upload(a args) []step.Command {
	c := step.Upload{Target: a.target("target")}
	if c.Target != nil && c.Target.Noun == "file input" && c.Target.Name == nil && c.Target.In == nil && c.Target.Ordinal == 0 {
		c.Target = nil
	}
	for _, name := range []string{"file", "second", "third"} {
		if a.has(name) {
			c.Files = append(c.Files, a.value(name))
		}
	}
	return commands(c)
}
