package english

import (
	"strings"

	"sayso/internal/step"
)

func submittingForms() commandForms {
	search := func(a args) []step.Command {
		if a.p.matters(a.span("what")) || a.p.matters(a.span("kind")) {
			return nil
		}
		return commands(step.Search{Value: a.value("value"), Target: a.target("field")})
	}
	return commandForms{
		{
			pattern: "(search~ for|(do|does|perform~|run~) a search for|look~ up) <value> [(in|using|with|via|from) <field>]", build: search,
			help:     "Type into the search box and submit it.",
			examples: examples("Search for blue mugs", `Search for "mug" in the Filter field`),
		},
		{pattern: "search~ <value:quoted> [(in|using|with) <field>]|search~ [for|with|by|using] ([the|a|an] <what:word>|(the|a|an) <what:word> <kind:word>) <value:quoted> [(in|using) <field>]|search~ (with|by|using|for) [the] (keyword|term|text|name|query|word) <value:quoted>|search~ (with|using) <value:quoted>|use~ <field> to (search for|find|look (for|up)) <value>|search~ [the] <what:page> for <value>", build: search},
		{pattern: "search~ for [a|an|the] <what:word> (with|named|called|containing|matching|by) [the] [name|title|keyword|term|text] <value:quoted>|(do|does|perform~|run~) a search (with|on|using) <value:quoted>", cost: -doubtful, build: func(a args) []step.Command {
			if a.has("what") && (a.quoted("what") || !a.p.tokens[a.span("what").from].names(entity)) {
				return nil
			}
			return search(a)
		}},
		{pattern: "search~ <value>", cost: lastResort, build: func(a args) []step.Command {
			if s := a.span("value"); a.p.has(s, grammatical|predicate|verb) || a.p.noun(s.last()) != nil || a.p.tokens[s.to-1].names(entity|attribute|abstraction) || s.len() > 3 {
				return nil
			}
			return search(a)
		}},
		{pattern: "look~ for <value> (in|using|with) <field>", cost: -lastResort, build: func(a args) []step.Command {
			if a.target("field").Role != step.SearchBox {
				return nil
			}
			return search(a)
		}},
		{pattern: "submit~ [the|a] search [form|query] (with|for) <value:quoted>", build: search},
		{pattern: "submit~ [the] search [query]", cost: -lastResort, build: always(step.Press{Keys: []string{"Enter"}, Target: &step.Target{Role: step.SearchBox, Noun: "search box"}})},
		{pattern: "submit~ <container:quotation>", build: func(a args) []step.Command {
			if !strings.HasSuffix(strings.ToLower(a.target("container").Name.String()), " form") {
				return nil
			}
			return commands(step.Submit{Form: &a.element("container").as(step.Form, "form").Target})
		}},
		{
			pattern: "submit~ [it|[the|this] form]|submit~ the form without (a|an|any) <name>|send~ the form", cost: -lastResort, build: always(step.Submit{}),
			help:     "Submit a form.",
			examples: examples("Submit the form", "Submit the Contact form"),
		},
		{pattern: "submit~ <container>", build: func(a args) []step.Command {
			if form := a.target("container"); form.Role == step.Form && form.Holding == nil {
				return commands(step.Submit{Form: form})
			}
			return nil
		}},
	}
}
