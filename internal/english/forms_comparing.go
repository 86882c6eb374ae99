package english

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"time"

	"sayso/internal/step"
)

func comparingForms() topic {
	const text = "[[the|a] (text|value|message|word|words|string|substring|keyword|term|phrase|partial text|error message)] [:]"
	return topic{title: "Checking values", statements: slices.Concat(commandForms{
		{
			pattern: "{<source> <be> [exactly|set to|back (to|at)|down to|still at|recalculated (to|as)|equal to|the same as|shown as|displayed as|changed to|updated to|reset to|filled [in|out] with|prefilled with|pre-filled with|populated with|pre-populated with|prepopulated with|auto-filled with|autofilled with|defaulted to|renamed to|labelled|labeled] [:] <wanted>} [<place>]",
			cost:    unlikely, build: isValue,
			help: `Compare a field, a text, a table cell, the URL or the title with a value. "Is" means equal.`,
			examples: examples(`The Total is "$45.00"`, "The heading should read Shop", "The Price of Teapot is 24.00", `The Name field should have the value "Grace"`,
				`The page title is "Shop"`, `The placeholder of the Email field is "you@example.com"`, `The cookie visited is "1"`),
		},
		{pattern: "<source> <does> (equal~ [to]|read~|(display|displays) as|=|==|(change~|update~|reset~|default~|increase~|decrease~|drop~|go~ (back|up|down)|revert~|rise~|fall~|switch~|return~) [back] to|turn~ (into|to)|change~ its (label|text|value) to|(stay~|remain~) at|(come~|add~ up|amount~) to|reach~|($have|keep~|retain~) [the|a|its] (value|text|exact text|exact value|default value|content) [of|as|set to|equal to]|match~ [the] (value|text)) [exactly] [:] <wanted>", build: compare(step.Equals)},
		{pattern: "<source> <does> (say~|read~|$hold|show~|display~) [the (text|words|phrase)] <wanted:prose>", cost: margin, build: saysProse},
		{pattern: "<subject> <does> say~ <wanted:verbatim>", cost: margin + doubtful, build: func(a args) []step.Command {
			e := a.element("subject")
			if a.negated() || e.Noun == "" || e.is(guessed) || a.p.word(a.span("wanted"), 0) == "there" {
				return nil
			}
			return comparison(subject{step.Source{Kind: step.Content, Target: &e.Target}, e}, step.Contains, a.value("wanted"), a.polarity())
		}},
		{pattern: "<source> <does> $have [the|a|an] (label|caption|accessible name) [of] <wanted>", build: func(a args) []step.Command {
			if e := arg[subject](a, "source").of; e == nil || !e.isA(step.Button, step.Link, step.Tab) {
				return nil
			}
			return compare(step.Equals)(a)
		}},
		{pattern: "[the] current page [number] <be> <number>", cost: -lastResort, build: func(a args) []step.Command {
			source := step.Source{Kind: step.Content, Target: &step.Target{Name: step.Text("current page")}}
			return comparison(subject{Source: source}, step.Equals, a.p.value(a.span("number")), a.polarity())
		}},
		{pattern: "(it|the (issue|task|ticket|card|bug)) <be> assigned to <name>", build: func(a args) (checks []step.Command) {
			for _, label := range []string{"assigned to", "assignee"} {
				source := step.Source{Kind: step.Content, Target: &step.Target{Name: step.Text(label)}}
				checks = append(checks, comparison(subject{Source: source}, step.Shows, a.value("name"), a.polarity())...)
			}
			return checks
		}},
		{pattern: "<subject> <be> [written|posted] (by|from) <wanted>", cost: doubtful, build: func(a args) []step.Command {
			if e := a.element("subject"); !e.isMember() || !e.picked() || !a.isLabel("wanted") && !a.p.isOwnWord(a.span("wanted")) {
				return nil
			}
			return comparison(subject{step.Source{Kind: step.Content, Target: a.target("subject")}, a.element("subject")}, step.Contains, a.value("wanted"), a.polarity())
		}},
		{pattern: "<source> <be> [either] <wanted> or <other:wanted>", cost: -lessLikely, build: isEither},
		{pattern: "<source> <does> $hold [either] <wanted> or <other:wanted>", cost: -lessLikely, build: holdsEither(step.Contains)},
		{pattern: "<source> <does> $show [either] <wanted> or <other:wanted>", cost: -lessLikely, build: holdsEither(step.Shows)},
		{pattern: "<source> <does> ($show|$have) a (badge|count|counter) (with|of|showing) [the] [number|count|value] <wanted:figure>", cost: -lessLikely, build: compare(step.Contains)},
		{pattern: "<subject> <does> $show <wanted> <place>", cost: doubtful, build: func(a args) []step.Command {
			e := a.element("subject")
			holdsOthers := isContainer(e.Role) || e.isMember() || e.Role == step.Column
			if e.Noun == "" || e.Name == nil || holdsOthers || !a.isLabel("wanted") {
				return nil
			}
			return comparison(subject{step.Source{Kind: step.Content, Target: &e.Target}, e}, step.Shows, a.value("wanted"), a.polarity())
		}},
		{pattern: "<subject> <does> ($show|$hold|$have|read~) <wanted> for <name>", cost: -margin, build: func(a args) []step.Command {
			if a.target("subject").Role != step.Column || !a.isLabel("name") || !a.isLabel("wanted") || a.quoted("name") != a.quoted("wanted") {
				return nil
			}
			met := cell(a.element("subject"), &element{Target: step.Target{Role: step.Row, Noun: "row", Holding: a.value("name")}})
			return comparison(subject{step.Source{Kind: step.Content, Target: &met.Target}, met}, step.Shows, a.value("wanted"), a.polarity())
		}},
		{pattern: "[the <kind:page>] <wanted:quoted> <be> (shown|displayed) as (the|my) <source>", cost: doubtful, build: func(a args) []step.Command {
			if a.p.matters(a.span("kind")) {
				return nil
			}
			return compare(step.Shows)(a)
		}},
		{pattern: "<container> <does> ($show|$have) [the|its] <name> as <wanted>", cost: -lessLikely, build: func(a args) []step.Command {
			last := a.p.tokens[a.span("name").to-1]
			isProperty := last.names(attribute) && !last.among("text value") || last.word == "state"
			if a.span("name").len() > 2 || !isProperty || !a.isLabel("wanted") {
				return nil
			}
			value := &step.Target{Name: a.value("name"), In: a.target("container")}
			if a.element("container").Role == step.Row {
				value = &cell(&element{Target: step.Target{Name: a.value("name")}}, a.element("container")).Target
			}
			return comparison(subject{Source: step.Source{Kind: step.Content, Target: value}}, step.Shows, a.value("wanted"), a.polarity())
		}},
		{pattern: "<source> <does> $have (<wanted> as (its|the) (value|text)|<wanted> value)", build: compare(step.Equals)},
		{pattern: "<source> : <wanted>", cost: lastResort, build: func(a args) []step.Command {
			if a.whole.from == 0 || !a.isLabel("wanted") {
				return nil // alone, "Name: Ada" may as well ask to type
			}
			return commands(step.See{Text: a.p.value(a.whole)}, step.Compare{Source: arg[subject](a, "source").Source, Op: step.Equals, Want: a.value("wanted")})
		}},
		{pattern: "<name> <does> (cost~|costs) <wanted:figure>|the <name> <does> (cost~|costs) <wanted:figure>", build: func(a args) []step.Command {
			if a.p.ordinal(a.span("name").first()) != nil && !a.isLabel("name") {
				return nil
			}
			return commands(step.See{Polarity: a.polarity(), Text: a.value("wanted"), In: &step.Target{Role: step.Item, Noun: "item", Holding: a.value("name")}})
		}},
		{pattern: "<subject> <does> (cost~|costs) <wanted:figure>", build: func(a args) []step.Command {
			if e := a.element("subject"); !e.isMember() || e.Ordinal == 0 {
				return nil
			}
			return commands(step.See{Polarity: a.polarity(), Text: a.value("wanted"), In: a.target("subject")})
		}},
		{pattern: "<source> (!=|notequals|(is|should be) different (from|to|than)|differs from) <wanted>", cost: -unlikely, build: func(a args) []step.Command {
			return comparison(arg[subject](a, "source"), step.Equals, a.value("wanted"), step.Polarity{Not: true})
		}},
		{
			pattern: "<source> <does> $hold " + text + " {<wanted>}", build: compare(step.Contains),
			help: "Check a part of a value, or match it against a pattern.",
			examples: examples("The row for Teapot contains 24.00 and Live", "The Country dropdown shows Sweden", "The URL ends with /shop", `The Total matches /^\$\d+\.\d\d$/`,
				`Every row in the table contains "Live"`),
		},
		{pattern: "<source> <does> ($have [the] partial text [as] <wanted>|$hold [the] <wanted:word> (word|keyword|text|string))", cost: -unlikely, build: compare(step.Contains)},
		{pattern: "($page|[the] homepage) <does> ($have|$hold) <wanted:quoted> in (the|its) (title|page title)", cost: -lastResort, build: func(a args) []step.Command {
			return comparison(subject{Source: step.Source{Kind: step.Title}}, step.Contains, a.value("wanted"), a.polarity())
		}},
		{pattern: "<wanted:quoted> (<be> [$shown]|<does> $appear) in <source>|$actor <does> $see <wanted:quoted> in <source>", cost: -margin, build: func(a args) []step.Command {
			if kind := arg[subject](a, "source").Kind; kind != step.URL && (kind != step.Title || a.span("source").len() < 3) {
				return nil
			}
			return compare(step.Contains)(a)
		}},
		{pattern: "<source> <does> $show " + text + " {<wanted>}", build: compare(step.Shows)},
		{pattern: "<source> <does> ($show|$hold|$have) <wanted> <place>", build: func(a args) []step.Command {
			if target := arg[subject](a, "source").Target; target == nil || target.Role != step.Row || !strings.HasSuffix(a.p.phrase(a.where), "column") {
				return nil
			}
			return compare(step.Shows)(a)
		}},
		{pattern: "<subject> <does> ($have|$show) [the|a|an] <name> [of] <wanted>", cost: unlikely, build: cellOfRow},
		{pattern: "<source> (<does> ($have|$show) [the] (name|title|description|subject|caption|price)|<be> (named|called|titled)) <wanted:quoted>", cost: doubtful, build: func(a args) []step.Command {
			if target := arg[subject](a, "source").Target; target == nil || target.Role != step.Item || target.Ordinal == 0 && target.Holding == nil {
				return nil
			}
			return compare(step.Contains)(a)
		}},
		{pattern: "<subject> <does> $have (the|a|an) <wanted> <name>", cost: unlikely, build: func(a args) []step.Command {
			if !slices.Contains([]string{"role", "status", "priority", "type"}, a.phrase("name")) || !a.isLabel("wanted") || !a.isLabel("subject") {
				return nil
			}
			row := a.element("subject")
			if row.named() {
				row = row.as(step.Row, "row")
			}
			target := &step.Target{Role: step.Cell, Noun: "cell", Column: a.value("name"), In: &row.Target}
			return comparison(subject{Source: step.Source{Kind: step.Content, Target: target}}, step.Equals, a.value("wanted"), a.polarity())
		}},
		{pattern: "<subject> <does> ($have|carries|carry) [the] (label|tag|labels|tags) {<wanted>}", cost: margin, build: func(a args) []step.Command {
			row := a.element("subject")
			if row.named() && row.Quoted {
				row = row.as(step.Row, "row")
			}
			if !row.isMember() || !a.isLabel("wanted") && a.span("wanted").len() > 1 {
				return nil
			}
			return comparison(subject{step.Source{Kind: step.Content, Target: &row.Target}, row}, step.Contains, a.value("wanted"), a.polarity())
		}},
		{pattern: "<source> <does> ($have|offer~) {<wanted>}", cost: doubtful, build: func(a args) []step.Command {
			if a.phrase("source") != "it" || !a.isLabel("wanted") || a.p.number(a.span("wanted").first()) != nil {
				return nil
			}
			return compare(step.Contains)(a)
		}},
		{pattern: "<subject> <does> (only $show|$show only|only $hold|$hold only) <wanted>", cost: -margin, build: func(a args) []step.Command {
			column := a.element("subject")
			if column.Role != step.Column || a.negated() || a.holds("wanted", conjunction|separator) || isStage(column.Column.String()) {
				return nil
			}
			cells := &element{step.Target{Role: step.Cell, Noun: "cell", Column: column.Column, In: column.In}, every}
			return comparison(subject{step.Source{Kind: step.Content, Target: &cells.Target}, cells}, step.Equals, a.value("wanted"), a.polarity())
		}},
		{pattern: "<subject> <does> ($have|$show) <wanted> (under|as|for) [the|its] <name>", cost: unlikely, build: func(a args) []step.Command {
			if a.target("subject").Role != step.Row || !a.isLabel("wanted") || a.p.noun(a.span("name").last()) != nil {
				return nil
			}
			column, _ := a.p.namedElement(a.span("name"), 0)
			met := cell(column, a.element("subject"))
			return comparison(subject{step.Source{Kind: step.Content, Target: &met.Target}, a.element("subject")}, step.Equals, a.value("wanted"), a.polarity())
		}},
		{pattern: "<container> <does> ($show|$hold|$have) <text> in <column:subject>", cost: -lessLikely, build: func(a args) []step.Command {
			column := a.target("column")
			if a.target("container").Role != step.Table || column.Role != step.Column && column.Role != step.Row || !a.isLabel("text") || a.holds("text", conjunction) {
				return nil
			}
			return commands(step.See{Polarity: a.polarity(), Text: a.value("text"), In: within(column, &element{Target: step.Target{In: a.target("container")}})})
		}},
		{pattern: "$actor <does> $see (<source> (filled|prefilled|pre-filled|populated) with <wanted>|<source> (set to|equal to) <wanted>|<wanted:quoted> as <source>|<source> as <wanted:quoted>)|$actor <does> get~ <wanted:quoted> as <source>", cost: unlikely, build: compare(step.Equals)},
		{pattern: "$actor <does> $see <subject> with [the value|value|the address|address|the url|url|the link|link] <wanted:quoted>", cost: unlikely, build: func(a args) []step.Command {
			e := a.element("subject")
			switch {
			case e.Role == step.Link && e.Name != nil && a.p.url(a.span("wanted")) != nil:
				return comparison(subject{step.Source{Kind: step.Attribute, Target: &e.Target, Key: step.Text("href")}, e}, step.Equals, a.value("wanted"), a.polarity())
			case e.Quoted && e.is(guessed) && e.Role == step.AnyRole && classes()[e.Noun]&entity == 0 && !a.negated():
				return comparison(subject{step.Source{Kind: step.Content, Target: &e.as(step.AnyRole, "").Target}, e}, step.Shows, a.value("wanted"), a.polarity())
			}
			return nil
		}},
		{pattern: "$actor <does> $see the <name> <wanted:quoted>", cost: margin, build: func(a args) []step.Command {
			if name := a.span("name"); name.len() > 2 || !a.p.tokens[name.to-1].among("total subtotal sum balance count") {
				return nil
			}
			source := step.Source{Kind: step.Content, Target: &step.Target{Name: a.value("name")}}
			return comparison(subject{Source: source}, step.Shows, a.value("wanted"), a.polarity())
		}},
		{pattern: "($actor <does> $see|($page|<container>) <does> $show) (a|an) <name> of <wanted>", cost: unlikely, build: func(a args) []step.Command {
			if in := a.element("container"); a.p.figure(a.span("wanted")) == nil || a.p.noun(a.span("name").last()) != nil || in != nil && in.isMember() {
				return nil
			}
			source := step.Source{Kind: step.Content, Target: &step.Target{Name: a.value("name"), In: a.target("container")}}
			return comparison(subject{Source: source}, step.Equals, a.value("wanted"), a.polarity())
		}},
		{pattern: "[the] url <does> ($have|$hold) (the [query] (parameter|param|string) <wanted>|<wanted:word> in (the|its) path)", cost: -lastResort, build: func(a args) []step.Command {
			return comparison(subject{Source: step.Source{Kind: step.URL}}, step.Contains, a.value("wanted"), a.polarity())
		}},
		{pattern: "<wanted> <be> [$shown as] <subject>", cost: unlikely, build: holdsPosition},
		{pattern: "$page <does> ($have|$show) [the|a] title [of] <wanted>|($page|the (window|browser tab)) <be> titled <wanted>", cost: -lastResort, build: func(a args) []step.Command {
			return comparison(subject{Source: step.Source{Kind: step.Title}}, step.Equals, a.value("wanted"), a.polarity())
		}},
		{pattern: "<source> <does> $have {<wanted:quoted>} [in it]", cost: unlikely, build: compare(step.Contains)},
		{pattern: "<source> <does> $have {<wanted>} [in it|on it]", cost: margin, build: func(a args) []step.Command {
			wanted, source := a.span("wanted"), arg[subject](a, "source")
			isCount := a.p.number(wanted.first()) != nil || a.p.noun(wanted.last()) != nil
			isText := a.p.isLabel(wanted) && !a.p.hasQuotation(wanted) && !a.p.has(wanted, preposition|placeholder)
			if isCount || !isText ||
				source.of != nil && (source.of.Noun == "" && wanted.to == a.whole.to || source.of.is(every)) {
				return nil
			}
			return compare(step.Contains)(a)
		}},
		{pattern: "<source> <does> (start~|begin~) with <wanted>", build: compare(step.StartsWith)},
		{pattern: "<source> <does> end~ (with|in) <wanted>", build: compare(step.EndsWith)},
		{pattern: "<source> <does> match~ ([the] [pattern|regex|regexp|regular expression] <wanted:regexp>|[the] (pattern|regex|regexp|regular expression) <wanted:quoted>)", cost: -lastResort, build: compare(step.Matches)},
		{pattern: "<source> <does> match~ <wanted>", build: func(a args) []step.Command {
			if !a.isLabel("wanted") {
				return nil // "the results match the criteria"
			}
			if looksLikePattern(a.value("wanted").String()) {
				return compare(step.Matches)(a)
			}
			return compare(step.Equals)(a)
		}},
		{
			pattern: "<source> (<be>|<does> [show~]) <ordering> (<wanted:figure>|<duration>|<wanted>)", cost: -unlikely, build: ordered,
			help:     "Compare numbers and money.",
			examples: examples("The Total is greater than $40", "The Price of Teapot is at most 25", "The Total is between 40 and 50"),
		},
		{
			pattern: "<source> <be> (after|later than) (<wanted:described>|<wanted:raw>)", cost: -2 * margin, build: compareDates(step.Greater),
			help: "Compare dates.", examples: examples("The Due date is after 1 March 2020", "The Due date is on or before 2099-12-31"),
		},
		{pattern: "<source> <be> (before|earlier than) (<wanted:described>|<wanted:raw>)", cost: -2 * margin, build: compareDates(step.Less)},
		{pattern: "<source> <be> (on or after|no earlier than) (<wanted:described>|<wanted:raw>)", cost: -2 * margin, build: compareDates(step.AtLeast)},
		{pattern: "<source> <be> (on or before|no later than) (<wanted:described>|<wanted:raw>)", cost: -2 * margin, build: compareDates(step.AtMost)},
		{pattern: "<source> <be> <wanted:figure> or (more|higher|greater|above)", cost: -lastResort, build: compare(step.AtLeast)},
		{pattern: "<source> <be> <wanted:figure> or (less|fewer|lower|below)", cost: -lastResort, build: compare(step.AtMost)},
		{pattern: "<source> <be> at <wanted:figure>", cost: unlikely, build: compare(step.Equals)},
		{pattern: "<source> <does> exceed~ <wanted:figure>", build: compare(step.Greater)},
	}, propertyForms(), factForms()), pairs: []form[meaning]{
		{pattern: "<subject> (<does> ((change~|switch~) [its (label|text)] [back] to|turn~ into|say~|read~)|<be>) <wanted>", cost: doubtful, build: relabelled},
		{pattern: "[the] <name> and <other:name> fields (<does> ($show|$hold|$have [the values]|read~)|<be> [set to|filled with]) <wanted:quoted> and <second:quoted> [respectively]", cost: -lastResort, build: func(a args) []meaning {
			holds := func(name, value string) clause {
				field := &step.Target{Name: a.value(name), Role: step.Field, Noun: "field"}
				return newClause(a.span(value), comparison(subject{Source: step.Source{Kind: step.Content, Target: field}}, step.Equals, a.value(value), a.polarity())...)
			}
			return pair(holds("name", "wanted"), holds("other", "second"))
		}},
		{pattern: "<source> <be> between <low:figure> and <high:figure>", cost: -margin, build: between},
	}}
}

func compare(op step.Op) func(args) []step.Command {
	return func(a args) []step.Command {
		source := arg[subject](a, "source")
		if verb := a.p.word(span{a.span("does").to, a.whole.to}, 0); a.phrase("source") == "it" && (strings.HasPrefix(verb, "say") || strings.HasPrefix(verb, "ask")) {
			return nil // as in "it is raining"
		}
		if a.p.following(a.span("does")).word == "=" && a.whole.from > 0 && a.p.tokens[0].startsWith("set fill enter type") {
			return nil // "Set Name = Ada, City = Oslo" goes on typing
		}
		if a.overrunsAddress() {
			return nil
		}
		if op == step.Equals && source.holdsMore() && a.p.following(a.span("does")).startsWith("read") {
			return compare(step.Contains)(a) // one line of the header reads so
		}
		if source.Kind == step.Content && a.describesContent(source.of, op) {
			return nil
		}
		isInTab := source.Kind == step.Content && source.Target.Role == step.Tab && (op == step.Contains || op == step.Shows) && !source.of.is(every)
		if isInTab && a.isLabel("wanted") && startsWithLetter(a.value("wanted").String()) { // on it or in its panel, but a figure is its badge
			return commands(step.See{Polarity: a.polarity(), Text: a.value("wanted"), In: source.Target})
		}
		checks := comparison(source, op, a.value("wanted"), a.polarity())
		if checks != nil && source.isKindOfText() && !a.negated() && a.quoted("wanted") && strings.Count(a.value("wanted").String(), " ") > 1 {
			checks = append(checks, step.See{Text: a.value("wanted"), In: source.Target.In})
		}
		return checks
	}
}

// isKindOfText is true of "the summary" and "the reply", which say what a sentence on the page is, as "the message" does.
func (s subject) isKindOfText() bool {
	kinds := []string{"summary", "summary line", "status line", "reply", "answer", "note", "explanation", "intro", "greeting"}
	return s.Kind == step.Content && s.of.described() && s.of.Near == nil && slices.Contains(kinds, s.of.Name.String())
}

var writtenDate = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`^(\d{4}-\d\d-\d\d|(\d\d?[./-]){2}\d{4}|(\d\d?\w{0,2} \pL+|\pL+ \d\d?\w{0,2}),? \d{4}|\{\{(today|tomorrow|yesterday)[^}]*\}\})$`)
})

// compareDates leaves `"1 May 2031" is before "2 May 2031"` to the check of order.
func compareDates(op step.Op) func(args) []step.Command {
	return func(a args) []step.Command {
		if !writtenDate().MatchString(a.value("wanted").String()) || writtenDate().MatchString(a.p.written(a.span("source"))) {
			return nil
		}
		return comparison(arg[subject](a, "source"), op, a.value("wanted"), a.polarity())
	}
}

func comparison(source subject, op step.Op, want step.Value, polarity step.Polarity) []step.Command {
	all := source.of != nil && source.of.is(every)
	if all && polarity.Not || source.of != nil && source.of.isPage() {
		return nil
	}
	if (op == step.Contains || op == step.Shows) && want.String() == "" {
		op = step.Equals // everything contains nothing, so this asks that it be empty
	}
	if source.Kind == step.Content && source.Target.Role == step.Column && (op == step.Contains || op == step.Shows) && !all {
		return commands(step.See{Polarity: polarity, Text: want, In: source.Target}) // in any of its cells or cards
	}
	if source.Kind == step.URL && op == step.Equals && strings.Contains(want.String(), `\d`) {
		op = step.Matches
	}
	if source.Kind == step.Content {
		name, text := source.Target.Name.String(), want.String()
		if (name == "address" || name == "path" || name == "location") && (strings.HasPrefix(text, "/") || strings.Contains(text, "://")) {
			return nil // the page's address
		}
		want = valueFor(source.Target, want)
	}
	return commands(step.Compare{Polarity: polarity, Source: source.Source, Op: op, Want: want, All: all})
}

// overrunsAddress is true where several unquoted words are taken for a URL, which has no spaces.
func (a args) overrunsAddress() bool {
	wanted := a.span("wanted")
	return arg[subject](a, "source").Kind == step.URL && wanted.len() > 1 && a.p.url(wanted.first()) != nil
}

// holdsMore reports whether the source is a part of the page that has more in it than one text.
func (s subject) holdsMore() bool {
	return s.Kind == step.Content && s.of.isA(step.Header, step.Footer, step.Dialog, step.Section, step.Item)
}

func (s subject) isOneRow() bool {
	return s.Kind == step.Content && s.Target.Role == step.Row && !s.of.is(every)
}

// relabelled reads "the Follow button changes to Unfollow", by which time nothing has the old name.
func relabelled(a args) []meaning {
	old, verb := a.element("subject"), a.p.phrase(span{a.span("subject").to, a.span("wanted").from})
	changes := slices.ContainsFunc([]string{"change", "switch", "turn", "become", "now"}, func(word string) bool { return strings.Contains(verb, word) })
	isLabelled := old.Name != nil && old.isA(step.Button, step.Link)
	if !changes || a.negated() || !isLabelled || !a.isLabel("wanted") {
		return nil
	}
	renamed := old.with(func(e *element) { e.Name, e.Span = a.value("wanted"), step.Span{} })
	return pair(newClause(span{a.span("subject").to, a.whole.to}, step.Visible{Target: &renamed.Target}),
		newClause(a.span("subject"), step.Visible{Polarity: vanished(step.Polarity{}), Target: &old.Target}))
}

func ordered(a args) []step.Command {
	source, want := arg[subject](a, "source"), a.value("wanted")
	switch {
	case !a.has("be") && !a.has("does") && a.p.tokens[a.whole.from].is(verb):
		return nil // "Upload file larger than 5MB"
	case a.has("duration") && source.Kind == step.Vital:
		want = step.Text(strconv.FormatInt(arg[time.Duration](a, "duration").Milliseconds(), 10))
	case a.has("duration"), a.p.duration(a.span("wanted")) != nil && source.Kind == step.Vital:
		return nil
	case a.p.figure(a.span("wanted")) == nil && (len(want) != 1 || want[0].Kind != step.Variable):
		return nil
	case a.quoted("wanted") && a.p.as("side", a.span("ordering")) != nil:
		return nil // "Item 1" is above "Item 2"
	}
	return comparison(source, arg[step.Op](a, "ordering"), want, a.polarity())
}

func between(a args) []meaning {
	source := arg[subject](a, "source")
	low := newClause(span{a.span("source").from, a.span("low").to}, comparison(source, step.AtLeast, a.value("low"), step.Polarity{})...)
	high := newClause(a.span("high"), comparison(source, step.AtMost, a.value("high"), step.Polarity{})...)
	if a.negated() || low.options == nil {
		return nil
	}
	return []meaning{{low, high}}
}

// cellOfRow reads "the row for Ada has the status Active".
func cellOfRow(a args) []step.Command {
	p, row, name := a.p, a.element("subject"), a.span("name")
	plainName := !p.isLabel(name) && !p.has(name, grammatical) && p.noun(name.last()) == nil && p.isLabel(a.span("wanted"))
	beforeQuote := p.isQuotation(a.span("wanted")) && p.noun(name.last()) == nil && (name.len() == 1 || name.len() <= 3 && p.isLabel(name))
	isColumn := name.len() == 1 && p.capitalised(name.from) && p.figure(a.span("wanted")) != nil // has Priority 2
	plainName = plainName || isColumn || slices.Contains([]string{"status", "state", "role", "priority", "type"}, p.phrase(name)) && a.span("wanted").len() == 1
	isName := row.named() && !row.isPage() && row.Near == nil && name.len() <= 2 && a.isLabel("subject") && p.number(a.span("subject").first()) == nil
	isProperty := isColumn || p.before(name).is(article) || p.tokens[name.from].plain(attribute) || p.phrase(name) == "role"
	if isName && isProperty {
		if p.phrase(name) == "count" {
			return commands(step.Compare{Polarity: a.polarity(), Source: step.Source{Kind: step.Content, Target: &row.Target}, Op: step.Contains, Want: a.value("wanted")})
		}
		row = row.as(step.Row, "row") // "Teapot has a price of 24.00"
	}
	if row.Role != step.Row || p.hasQuotation(name) || !plainName && !beforeQuote {
		return nil
	}
	if row.is(every) {
		if row.Holding != nil || row.State != "" || row.Near != nil {
			return nil
		}
		cells := &element{step.Target{Role: step.Cell, Noun: "cell", Column: a.value("name"), In: row.In}, every}
		return comparison(subject{step.Source{Kind: step.Content, Target: &cells.Target}, cells}, step.Equals, a.value("wanted"), a.polarity())
	}
	target := &step.Target{Role: step.Cell, Noun: "cell", Column: a.value("name"), In: &row.Target}
	return comparison(subject{Source: step.Source{Kind: step.Content, Target: target}}, step.Equals, a.value("wanted"), a.polarity())
}

// holdsPosition reads "Apples is the first item in the list".
func holdsPosition(a args) []step.Command {
	e := a.element("subject")
	if e.Noun == "page title" && a.isLabel("wanted") {
		return comparison(subject{Source: step.Source{Kind: step.Title}}, step.Equals, a.value("wanted"), a.polarity())
	}
	isPosition := (e.Ordinal != 0 || e.Role == step.Heading) && e.Noun != "" && e.Name == nil
	if !isPosition || e.is(indefinite) || !a.isLabel("wanted") || a.p.tokens[a.whole.from].is(verb) {
		return nil
	}
	op := step.Equals
	if e.isMember() {
		op = step.Contains // they hold more than their name
	}
	return comparison(subject{step.Source{Kind: step.Content, Target: &e.Target}, e}, op, a.value("wanted"), a.polarity())
}
