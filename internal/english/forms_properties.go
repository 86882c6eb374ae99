package english

import (
	"slices"
	"strings"

	"sayso/internal/step"
)

func propertyForms() commandForms {
	property := func(kind step.SourceKind, key string, op step.Op) func(args) []step.Command {
		return func(a args) []step.Command {
			if a.element("subject").refersBack() {
				return nil
			}
			source := step.Source{Kind: kind, Target: a.target("subject"), Key: a.value("word")}
			if key != "" {
				source.Key = step.Text(key)
			}
			comparing := op
			if !a.has("wanted") {
				comparing = step.Exists
			}
			return comparison(subject{source, a.element("subject")}, comparing, a.value("wanted"), a.polarity())
		}
	}
	const has = "<subject> <does> ($have|$show) [the|a|an]"
	return commandForms{
		{
			pattern: has + " (attribute <word>|<word> attribute) [[of|=|set to|equal to|with [the] value] <wanted>]", cost: -margin, build: property(step.Attribute, "", step.Equals),
			help: "Check an attribute, a link's address, a tooltip, a field's error or a stored entry.",
			examples: examples(`The Email field has the attribute type "email"`, `The Help link points to "/help"`, `The Save button has the tooltip "Save your changes"`,
				"The cookie visited exists"),
		},
		{pattern: has + " [attribute] <word>", cost: -lastResort, build: func(a args) []step.Command {
			name, value, isSet := strings.Cut(a.p.written(a.span("word")), "=")
			if !isSet || name == "" || a.quoted("word") || a.element("subject").isPage() {
				return nil
			}
			source := step.Source{Kind: step.Attribute, Target: a.target("subject"), Key: step.Text(name)}
			return comparison(subject{source, a.element("subject")}, step.Equals, step.ParseValue(strings.Trim(value, `"'“”‘’`)), a.polarity())
		}},
		{pattern: has + " placeholder [text] [of] <wanted>", cost: -margin, build: property(step.Attribute, "placeholder", step.Equals)},
		{pattern: "$actor [should] see~ <subject> [pointing|linking] to <wanted:url>", build: func(a args) []step.Command {
			if a.target("subject").Role != step.Link || a.target("subject").Name == nil {
				return nil
			}
			return property(step.Attribute, "href", step.Equals)(a)
		}},
		{pattern: has + " (href|src|alt|type|target|title|alt text|maxlength|aria-label) [of] <wanted:quoted>", cost: -lessLikely, build: func(a args) []step.Command {
			key := strings.TrimSuffix(a.p.word(span{a.p.withoutArticle(span{a.span("does").to + 1, a.whole.to}).from, a.whole.to}, 0), " text")
			if role := a.target("subject").Role; !isControl(role) && role != step.Image {
				return nil
			}
			return property(step.Attribute, key, step.Equals)(a)
		}},
		{pattern: "<subject> <be> of type <wanted:word>", cost: -margin, build: func(a args) []step.Command {
			if !isControl(a.target("subject").Role) {
				return nil
			}
			return property(step.Attribute, "type", step.Equals)(a)
		}},
		{pattern: "<subject> ((should|must) open|opens) in a new (tab|window)", cost: -margin, build: func(a args) []step.Command {
			if link := a.target("subject"); link.Role != step.Link || link.Name == nil {
				return nil
			}
			return comparison(subject{step.Source{Kind: step.Attribute, Target: a.target("subject"), Key: step.Text("target")}, a.element("subject")}, step.Equals, step.Text("_blank"), step.Polarity{})
		}},
		{pattern: has + " id <wanted:quoted>", cost: -margin, build: property(step.Attribute, "id", step.Equals)},
		{pattern: has + " ([css] class <wanted>|<wanted:quoted> [css] class)", cost: -margin, build: property(step.Attribute, "class", step.Contains)},
		{pattern: "<subject> <does> ((point~|link~|lead~|go~) to|$have [the|an] href [of]) <wanted:url>", cost: -margin, build: func(a args) []step.Command {
			if e := a.element("subject"); !e.isA(step.Link, step.Button, step.Icon, step.Image) && e.Query == nil && !e.Quoted {
				return nil
			}
			return property(step.Attribute, "href", step.Equals)(a)
		}},
		{pattern: "<subject> <does> ($have|$show|get~) (a|an|any|no) (error|error message|validation error|validation message)", cost: -lastResort, build: func(a args) []step.Command {
			polarity, e := a.polarity(), a.element("subject")
			if !isField(e.Role) {
				return nil
			}
			if slices.ContainsFunc(a.p.in(span{a.span("does").to, a.whole.to}), func(t token) bool { return t.word == "no" }) {
				polarity = opposite(polarity)
			}
			return comparison(subject{step.Source{Kind: step.ErrorText, Target: &e.Target}, e}, step.Exists, nil, polarity)
		}},
		{pattern: has + " tooltip [saying|that says|of|with [the] text] <wanted>", cost: -margin, build: property(step.TooltipText, "", step.Shows)},
		{pattern: has + " ((error|error message|validation message|validation error) [saying|that says] <wanted>|<wanted:quoted> (error|error message|validation message))", cost: -margin, build: func(a args) []step.Command {
			if role := a.target("subject").Role; a.element("subject").isPage() || role != step.AnyRole && !isControl(role) {
				return nil
			}
			checks := property(step.ErrorText, "", step.Shows)(a)
			if e := a.element("subject"); e.Role == step.AnyRole && !a.negated() && a.p.tokens[a.span("subject").to-1].plain(entity) { // a record, and no field
				checks = slices.Insert(checks, 0, step.Command(step.See{Text: a.value("wanted"), In: &e.Target, Tone: "error"}))
			}
			return checks
		}},
		{pattern: "<container> <does> ($have|$show) [the|a|an] (error|warning|success|validation|confirmation) [message] [saying|that says] <text:quoted>", cost: unlikely, build: func(a args) []step.Command {
			if !isContainer(a.target("container").Role) || isField(a.target("container").Role) {
				return nil
			}
			return commands(step.See{Polarity: a.polarity(), Text: a.value("text"), In: a.target("container")})
		}},
		{pattern: "([a] " + entry + " (<does> exist~|<be> (set|present))|there <be> [a] " + entry + ")", cost: -2 * lastResort, build: func(a args) []step.Command {
			source := step.Source{Kind: arg[step.SourceKind](a, "area"), Key: a.value("word")}
			return comparison(subject{Source: source}, step.Exists, nil, a.polarity())
		}},
	}
}
