package english

import (
	"slices"

	"sayso/internal/step"
)

func typingForms() topic {
	return topic{title: "Typing", actions: slices.Concat(fillingForms(), submittingForms())}
}

func fill(a args) []step.Command {
	field := a.target("field")
	return commands(step.Fill{Target: field, Value: valueFor(field, a.value("value"))})
}

func fillingForms() commandForms {
	const contents = "[[the] [existing|current] (text|value|content|contents) (in|of|from)]"
	return commandForms{
		{
			pattern: "$type {<value> $into <field>}", build: fill,
			help: "Put a value in a field, in place of what is there. This also sets dates, sliders and dropdowns.",
			examples: examples(`Type "Ada Byron" into Name`, "Enter ada@example.com in the Email field and 36 in Age", `Fill in "Name" with "Ada"`,
				"Set the Due date to 2035-04-30", "Enter name Ada and email ada@example.com", "Enter a random email address into Email"),
		},
		{pattern: "$type {<value> (as|for) [my|your] <field>} [<place>]", cost: lessLikely, build: func(a args) []step.Command {
			if a.p.word(a.span("value"), 0) == "the" && !a.p.hasQuotation(a.span("value")) || a.p.isQuotation(a.span("field")) && !a.p.isQuotation(a.span("value")) {
				return nil
			}
			return fill(a)
		}},
		{pattern: "($fill|$type (in|into)) {<field> with <value>} [<place>]", build: fill},
		{pattern: "($type|$fill|set~) {<field> (as|=|:|with [the] value) <value>} [<place>]", cost: unlikely, build: func(a args) []step.Command {
			if a.p.isQuotation(a.span("field")) && !a.p.isQuotation(a.span("value")) {
				return nil
			}
			return fill(a)
		}},
		{pattern: "(set~|change~|update~|edit~|modify~|adjust~|slide~|correct~) " + contents + " {<field> (to|to be) <value>} [<place>]", build: fill},
		{pattern: "(move~|drag~) <field> to <figure>", cost: -unlikely, build: func(a args) []step.Command {
			if a.target("field").Role != step.Slider {
				return nil
			}
			return commands(step.Fill{Target: a.target("field"), Value: a.value("figure")})
		}},
		{pattern: "(replace~|overwrite~) " + contents + " <field> with <value>", build: fill},
		{pattern: "($type|$fill) {[the|my|a|an] <known> [of|is] <value:word>} [<place>]", cost: -lessLikely, build: fillKnown},
		{pattern: "($type|$fill) {<field> <value:quoted>}", cost: doubtful, build: func(a args) []step.Command {
			if e := a.element("field"); e.Quoted || e.Name == nil || a.p.as("value", span{a.span("field").from, a.span("value").to}) != nil {
				return nil
			}
			return fill(a)
		}},
		{pattern: "$type [the|my|a|an] (<known>|<noun:name>) <value:quoted> $into <field>", cost: unlikely, build: func(a args) []step.Command {
			if a.has("noun") && (a.p.isLabel(a.span("noun")) || a.p.has(a.span("noun"), grammatical)) {
				return nil
			}
			return fill(a)
		}},
		{
			pattern: "(type~|enter~|write~|input~|paste~|key~ in|type~ in) <value>", cost: unlikely, build: typeHere,
			help:     "Type where the focus is, or add to what a field holds.",
			examples: examples(`Type "hello"`, `Append " Lovelace" to Name`),
		},
		{pattern: "append~ <value> (to|in|into) <field>|(add~|type~) <value> (to|at) the end of <field>", cost: -lessLikely, build: func(a args) []step.Command {
			return commands(step.Fill{Target: a.target("field"), Value: a.value("value"), Append: true})
		}},
		{
			pattern: "(clear~ [out]|empty~|erase~|blank~ out) " + contents + " {<field>}", build: clearField,
			help:     "Empty a field.",
			examples: examples("Clear the Name field", "Leave Email empty"),
		},
		{pattern: "(leave~|keep~) {<field>} (empty|blank)|(delete~|remove~) [all] [the] (text|value|content|contents) (in|of|from) {<field>}", build: func(a args) []step.Command {
			return commands(step.Fill{Target: a.target("field"), Value: step.Text("")})
		}},
	}
}

func fillKnown(a args) []step.Command {
	field, _ := a.p.namedElement(a.span("known"), 0)
	if value := a.span("value"); field == nil || a.p.noun(value) != nil || a.p.as("known", span{a.span("known").from, value.to}) != nil {
		return nil
	}
	return commands(step.Fill{Target: &field.Target, Value: valueFor(&field.Target, a.value("value"))})
}

// typeHere takes unquoted words only when none of them could be naming a field.
func typeHere(a args) []step.Command {
	s := a.span("value")
	names := slices.ContainsFunc(a.p.in(s), func(t token) bool {
		return !t.marked && slices.Contains([]string{"in", "into", "on", "as", "for", "with", "to", "inside", "within", "and", "under", "at", ":", "=", "onto"}, t.word)
	})
	isKey := a.p.keys(s) != nil && len(a.p.phrase(s)) > 2 && !a.p.isQuotation(s)
	if names || isKey || a.p.as("known", s) != nil || (!a.p.hasQuotation(s) && s.len() > 1 && a.p.as("known", s.without(1)) != nil) || a.value("value").String() == "" {
		return nil
	}
	return commands(step.Fill{Value: a.value("value")})
}

// clearField leaves "Clear the filters" and "Clear all" alone, as they name a goal or a button.
func clearField(a args) []step.Command {
	e := a.element("field")
	if name := a.p.phrase(a.span("field")); e.Noun == "" && e.is(plainName) && (name == "all" || name[len(name)-1] == 's' && name != "the address" || a.p.tokens[a.span("field").to-1].is(thing) && !a.p.tokens[a.span("field").to-1].is(placeholder)) {
		return nil
	}
	return commands(step.Fill{Target: &e.Target, Value: step.Text("")})
}

func submittingForms() commandForms {
	search := func(a args) []step.Command {
		return commands(step.Search{Value: a.value("value"), Target: a.target("field")})
	}
	return commandForms{
		{
			pattern: "(search~ for|(do|does|perform~|run~) a search for|look~ up) <value> [(in|using|with|via|from) <field>]", build: search,
			help:     "Type into the search box and submit it.",
			examples: examples("Search for blue mugs", `Search for "mug" in the Filter field`),
		},
		{pattern: "search~ <value:quoted> [(in|using|with) <field>]|use~ <field> to search for <value>", build: search},
		{
			pattern: "submit~ [it|[the|this] form]", cost: -lastResort, build: always(step.Submit{}),
			help:     "Submit a form.",
			examples: examples("Submit the form", "Submit the Contact form"),
		},
		{pattern: "submit~ <container>", build: func(a args) []step.Command {
			if form := a.target("container"); form.Role == step.Form {
				return commands(step.Submit{Form: form})
			}
			return nil
		}},
	}
}
