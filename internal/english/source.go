package english

import (
	"strings"

	"sayso/internal/step"
)

// subject is a source of a value, and the element that it was read from, if any.
type subject struct {
	step.Source
	of *element
}

var areaWords = synonyms[step.SourceKind]{
	{step.Cookie, "cookie, cookies, browser cookies"},
	{step.LocalStorage, "local storage, localstorage"},
	{step.SessionStorage, "session storage, sessionstorage"},
}

var vitalWords = synonyms[string]{
	{"LCP", "lcp, largest contentful paint"},
	{"FCP", "fcp, first contentful paint"},
	{"TTFB", "ttfb, time to first byte"},
	{"INP", "inp, interaction to next paint"},
	{"CLS", "cls, cumulative layout shift"},
}

var styleWords = synonyms[string]{
	{"color", "text color, text colour, font color, font colour"},
	{"background-color", "background color, background colour, background-color"},
	{"font-size", "font size, font-size"},
	{"font-weight", "font weight, font-weight"},
}

const entry = "([the] <area> [entry|item|key|value] [named|called] <word>|[the] <word> <area> [entry|item|key|value]|[the] [entry|item|key] <word> (in|from) [the] <area>)"

func sourceForms() []form[subject] {
	plain := func(kind step.SourceKind) func(args) []subject {
		return func(args) []subject { return []subject{{Source: step.Source{Kind: kind}}} }
	}
	of := func(kind step.SourceKind, key func(args) step.Value) func(args) []subject {
		return func(a args) []subject {
			source := step.Source{Kind: kind, Target: a.target("subject")}
			if key != nil {
				source.Key = key(a)
			}
			return []subject{{source, a.element("subject")}}
		}
	}
	fixed := func(key string) func(args) step.Value { return func(args) step.Value { return step.Text(key) } }
	word := func(a args) step.Value { return a.value("word") }
	const owner = "(of|for|on|in|from)"
	return []form[subject]{
		{pattern: "[the] [current|page|page's|browser|browser's|new|current page] (url|uri|address bar|web address|url path|url address|url query|url query string)|[the] (page|browser) address|the url (of the [current] page|in the (address bar|browser))", cost: -lastResort, build: plain(step.URL)},
		{pattern: "the (address|path|location)", cost: doubtful + 1, build: plain(step.URL)},
		{pattern: "[the] current (address|path|route|location)", cost: -lastResort, build: plain(step.URL)},
		{pattern: "[the] [current] (page|page's|browser|browser's|tab|browser tab|browser tab's|window|window's|document) title|[the] [page] title (in|on) the browser tab|[the] title of [the] [current] (page|tab|window|document|webpage|web page|browser tab)", cost: -lastResort, build: plain(step.Title)},
		{pattern: "the browser tab", cost: -lastResort, build: plain(step.Title)},
		{pattern: "[the] title", cost: -lessLikely, build: func(a args) []subject {
			if a.p.tokens[a.whole.to-1].marked {
				return nil // "Title" is a field's name
			}
			return plain(step.Title)(a)
		}},
		{pattern: "[the] (value|text|content|contents|selected value|selected option|selected item|selection|label|current value|default value|displayed value|inner text|text content) (of|in|inside|from|on|for) <subject>", cost: -margin - 1, build: func(a args) []subject {
			if a.p.capitalised(a.span("subject").from - 2) {
				return nil // "the Value of Teapot" is a column
			}
			return of(step.Content, nil)(a)
		}},
		{pattern: "<subject> ['s] (value|text|content|contents)", cost: doubtful, build: of(step.Content, nil)},
		{pattern: "<subject> ['s] (value|text|content|contents)", cost: -margin, build: func(a args) []subject {
			if e := a.element("subject"); e.Role == step.AnyRole || e.Role == step.Label || a.p.capitalised(a.whole.to-1) {
				return nil
			}
			return of(step.Content, nil)(a)
		}},
		{pattern: "<subject> ['s] (label|caption)", cost: -margin, build: func(a args) []subject {
			if !a.element("subject").isA(step.Button, step.Link, step.Tab) {
				return nil
			}
			return of(step.Content, nil)(a)
		}},
		{pattern: "the (badge|count|counter|number) (on|of|in) <subject>", cost: doubtful, build: func(a args) []subject {
			if !a.element("subject").isA(step.Icon, step.Button, step.Link, step.Tab) {
				return nil
			}
			return of(step.Content, nil)(a)
		}},
		{pattern: "the <name> of the <kind:word>", cost: margin, build: ofTheOneThing},
		{pattern: "the <kind:possessive> <name>", cost: -lessLikely, build: ofTheOneThing},
		{pattern: "[the] (placeholder|placeholder text) " + owner + " <subject>|<subject> placeholder [text]", cost: -margin, build: of(step.Attribute, fixed("placeholder"))},
		{pattern: "[the] href " + owner + " <subject>|<subject> href", cost: -margin, build: of(step.Attribute, fixed("href"))},
		{pattern: "[the] alt text " + owner + " <subject>|<subject> alt text", cost: -margin, build: of(step.Attribute, fixed("alt"))},
		{pattern: "[the] (<word> attribute|attribute <word>) " + owner + " <subject>", cost: -margin, build: of(step.Attribute, word)},
		{pattern: "<subject> <word:quoted> attribute", cost: -margin, build: of(step.Attribute, word)},
		{pattern: "[the] <row:quoted> row [,] <column:quoted> column [(of|in) <container>]", cost: -margin, build: func(a args) []subject {
			row := &step.Target{Role: step.Row, Noun: "row", Holding: a.value("row"), In: a.target("container")}
			met := &element{Target: step.Target{Role: step.Cell, Noun: "cell", Column: a.value("column"), In: row}}
			return []subject{{step.Source{Kind: step.Content, Target: &met.Target}, met}}
		}},
		{pattern: "[the] (<word> (style|css property)|(style|css property|css attribute) <word>) " + owner + " <subject>", cost: -margin, build: of(step.Style, word)},
		{pattern: "[the] <style> of <subject>", cost: -margin, build: of(step.Style, func(a args) step.Value { return step.Text(arg[string](a, "style")) })},
		{pattern: "[the] tooltip [text] (of|for|on) <subject>", cost: -margin, build: of(step.TooltipText, nil)},
		{pattern: "[the] (error|error message|validation message|validation error) (of|for|on) <subject>", cost: -margin, build: of(step.ErrorText, nil)},
		{pattern: "[the] (number|count) of [open] (browser tabs|[browser] windows)|the number of open tabs", cost: -lastResort, build: plain(step.Windows)},
		{pattern: "[the] [total] (number|count) of <counted>", cost: unlikely, build: numberOf},
		{pattern: "<counted> count", build: func(a args) []subject {
			if e := a.element("counted"); e.is(guessed) || !e.isA(step.Row, step.Column, step.Item) {
				return nil
			}
			return numberOf(a)
		}},
		{pattern: entry + "|[the] value of " + entry, cost: -lastResort, build: func(a args) []subject {
			return []subject{{Source: step.Source{Kind: arg[step.SourceKind](a, "area"), Key: a.value("word")}}}
		}},
		{pattern: "[the] <vital>", cost: -lastResort, build: func(a args) []subject {
			return []subject{{Source: step.Source{Kind: step.Vital, Key: step.Text(arg[string](a, "vital"))}}}
		}},
		{pattern: "the value <quoted>", cost: -lastResort, build: func(a args) []subject {
			return []subject{{Source: step.Source{Kind: step.Given, Key: a.value("quoted")}}}
		}},
	}
}

// ofTheOneThing reads "the name of the product" and "the order's status" as a label, on a page that shows one such thing.
func ofTheOneThing(a args) []subject {
	kind, name := strings.TrimSuffix(a.phrase("kind"), "'s"), a.span("name")
	if a.isLabel("kind") || classes()[kind]&entity == 0 || a.p.nouns[kind] != nil {
		return nil
	}
	if name.len() > 2 || !a.p.tokens[name.to-1].is(attribute|placeholder) {
		return nil
	}
	label := &element{Target: step.Target{Name: a.value("name")}, traits: plainName | definite}
	return []subject{{step.Source{Kind: step.Content, Target: &label.Target}, label}}
}

func numberOf(a args) []subject {
	return []subject{{Source: step.Source{Kind: step.Number, Target: a.target("counted")}}}
}

// source reads where a value comes from. Fixed phrases such as "the URL" rule out an element of that name.
func (p *parser) source(s span) (found []choice) {
	if s.len() > maxElementWords {
		return nil
	}
	if text := p.written(s); s.len() == 1 && isVariable(text) && !p.isQuotation(s) {
		return only(subject{Source: step.Source{Kind: step.Given, Key: p.value(s)}}, 0)
	}
	for _, c := range p.as("subject", s) {
		e := c.value.(*element)
		if e.isPage() {
			continue
		}
		found = append(found, choice{subject{step.Source{Kind: step.Content, Target: &e.Target}, e}, c.cost})
	}
	for _, r := range p.sources.read(p, s) {
		found = append(found, choice{r.value, r.cost})
	}
	if found = best(found, len(found)); len(found) > 0 && found[0].cost < 0 {
		for i, least := 0, found[0].cost; i < len(found); i++ {
			found[i].cost -= least
		}
	}
	return found
}
