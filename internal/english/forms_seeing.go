package english

import (
	"slices"
	"strings"

	"sayso/internal/step"
)

func seeingForms() topic {
	return topic{title: "Checking what is on show", statements: slices.Concat(sightForms(), stateForms(), pageForms()), pairs: []form[meaning]{
		{
			pattern: "<shown> <be> $shown ([,] (but|and|while|whereas)|,|;) <other:shown> <not:be>", build: contrast,
			help:     "Check one thing against another.",
			examples: examples(`"Apples" is shown but "Pears" is not`, "The Save button is visible and enabled"),
		},
		{pattern: "<subject> <be> $shown [,] (and|but) [<also:be>] <state>", build: func(a args) []meaning {
			e := a.element("subject")
			if a.polarity().Not || !e.seeable() {
				return nil
			}
			return pair(newClause(span{a.whole.from, a.span("be").to + 1}, sighting(e, a.polarity())...),
				newClause(a.span("state"), described(e, a.p.phrase(a.span("state")), arg[step.State](a, "state"), arg[step.Polarity](a, "also"))...))
		}},
		{pattern: "<subject> <be> <state> [,] (and|but) [<also:be>] <second:state>", build: func(a args) []meaning {
			e := a.element("subject")
			if a.polarity().Not {
				return nil
			}
			return pair(newClause(span{a.whole.from, a.span("state").to}, described(e, a.p.phrase(a.span("state")), arg[step.State](a, "state"), a.polarity())...),
				newClause(a.span("second"), described(e, a.p.phrase(a.span("second")), arg[step.State](a, "second"), arg[step.Polarity](a, "also"))...))
		}},
		{pattern: "<container> (<be> ($shown|open|opened)|<does> ($appear|open~)) with <sighted>", cost: margin, build: shownWith},
		{pattern: "<shown> (<be> $shown|<does> $appear) [,] (and|then|and then) (disappear~|go~ away|vanish~)", build: func(a args) []meaning {
			if a.polarity().Not {
				return nil
			}
			last := a.whole.last()
			return pair(newClause(a.whole.without(1), seen(a)...), newClause(last, unseen(vanished)(a)...))
		}},
	}}
}

func seen(a args) []step.Command { return sighting(a.element("shown"), a.polarity()) }

func unseen(polarity func(step.Polarity) step.Polarity) func(args) []step.Command {
	return func(a args) []step.Command { return sighting(a.element("shown"), polarity(a.polarity())) }
}

// none reads "no errors". After "no", lower-case words name a kind of thing and are not a text.
func none(a args) []step.Command {
	if e := a.element("shown"); a.polarity().Not || (e.named() && e.is(plainName)) {
		return nil
	}
	return sighting(a.element("shown"), step.Polarity{Not: true})
}

const (
	viewer   = "([$actor] <does> $see|$actor <does> (find~|get~|receive~)|$actor (can|should|(is|am|are|should be) able to) (view|read)|($actor <be>|i'm) (shown|presented with|greeted with|told|asked|warned|informed|notified)|the search <does> (return~|find~|give~|yield~|bring~ up)|it <does> (say~|ask~)|[$actor] <does> expect~ to (see|find)|$page <does> ($show|$hold|$have|read~))"
	existing = "(there <be>|there's)"
)

func sightForms() commandForms {
	return commandForms{
		{
			pattern: viewer + " [the following [text|texts|items|message|error|error message]] [:] {<shown>} [$shown]", build: seen,
			help: "Check that a text or an element is on show, or that it is not.",
			examples: examples(`I should see "Apples"`, "The page says Welcome back", "Verify that the Save button is visible", `I should see "Apples" and "Cherries" but not "Pears"`,
				`"Pears" is not shown in the Fruit list`, "There should be no Publish button", `The text "In stock" appears 2 times`),
		},
		{pattern: "[it] <does> (show~|display~|contain~|say~) {<shown>}", cost: lastResort, build: func(a args) []step.Command {
			if !a.p.hasQuotation(a.span("shown")) || !a.has("does") && a.p.word(a.whole, 0) == "show" || a.p.word(a.whole, 0) == "it" {
				return nil
			}
			return seen(a)
		}},
		{pattern: "(error|success|warning|validation|confirmation|toast) [message] : <shown:quotation>", cost: lastResort, build: seen},
		{pattern: existing + " {<shown>} [$shown]", build: seen},
		{pattern: "{<shown>} <be> [clearly|fully] $shown [to $actor|to me] [<place>]", build: seen},
		{pattern: "{<shown>} <does> $appear [<place>]", build: func(a args) []step.Command {
			if e := a.element("shown"); e.is(guessed) && e.is(indefinite) && a.span("shown").len() == 3 && strings.HasPrefix(a.p.word(a.whole.last(), 0), "exist") {
				return nil // `a user "ada" exists` sets up data
			}
			return seen(a)
		}},
		{pattern: "{<shown>} <be> <place>", cost: unlikely, build: func(a args) []step.Command {
			if _, side, _ := a.p.relationAt(a.where); side != "" || a.p.capitalised(a.where.from) || a.element("shown").is(plainName) && a.element("shown").named() && (a.element("shown").is(definite) || !a.p.endsInPlace(a.where)) {
				return nil
			}
			return seen(a)
		}},
		{pattern: "{<shown>} (<be> (back|restored) (in|on|to)|<does> (sit~|end~ up|land~|stay~|remain~) (in|under)) <container>", cost: -lessLikely, build: seenIn},
		{pattern: viewer + " [the|a] text (matching|like) <wanted>|" + viewer + " <wanted:regexp>", cost: -lastResort, build: func(a args) []step.Command {
			page := &element{Target: step.Target{Query: &step.Selector{Kind: step.ByCSS, Text: step.Text("body")}}}
			pattern := a.value("wanted")
			if slashed := a.p.regexp(a.span("wanted")); slashed != nil {
				pattern = slashed[0].value.(step.Value)
			}
			if !looksLikePattern(pattern.String()) {
				return nil
			}
			return comparison(subject{step.Source{Kind: step.Content, Target: &page.Target}, page}, step.Matches, pattern, a.polarity())
		}},
		{pattern: "{<shown>} (<be> (added|moved) [back]|<does> move~ [back]) (to|into) <container>", build: seenIn},
		{pattern: "(" + viewer + "|" + existing + ") [either] <shown> or <other:shown>|[either] <shown> or <other:shown> (<be> $shown|<does> $appear)", build: eitherSeen},
		{pattern: "[[the] (user|member|customer|contact|group)] <name> (<be> $shown|<does> $appear) ([<place>] (as|with) <text>|as <text> <place>)", cost: doubtful, build: listedWith},
		{pattern: "<name> <be> (marked|flagged|tagged) [as] <text>|the <name> <be> (marked|flagged|tagged) [as] <text>", cost: doubtful, build: listedWith},
		{pattern: "<name> (<be> $shown|<does> $appear) [<place>] with [the|a|an] <column:name> [of] <text>", cost: unlikely, build: listedWith},
		{
			pattern: "($page <does> (say~|read~)|" + viewer + " the (text|message|error|words)) [:] <verbatim>|the (text|message|error) <verbatim> (<be> (shown|displayed|visible)|<does> appear~)",
			cost:    2 * lastResort, last: true, build: seenVerbatim,
		},
		{pattern: viewer + " <verbatim>", cost: 2 * lastResort, last: true, build: func(a args) []step.Command {
			s := a.span("verbatim")
			if a.p.lowerCase && s.len() > 2 && !a.polarity().Not && soundsLikeMessage(a.p, s) {
				return commands(step.See{Text: a.value("verbatim")})
			}
			if !a.p.capitalised(s.from) || s.len() < 4 || a.p.has(s, appearance) {
				return nil
			}
			return seenVerbatim(a)
		}},
		{pattern: "$actor <be> (told|warned|informed|notified) that <shown:quotation>", build: seen},
		{pattern: "[$actor] <does> $see <name> as (a|an) (heading|link|button|tab|option)", cost: -unlikely, build: func(a args) []step.Command {
			e, _ := a.p.namedElement(a.span("name"), 0)
			n := a.p.noun(a.whole.last())
			return sighting(e.as(n.roles[0], n.singular), a.polarity())
		}},
		{pattern: "[$actor] <does> $see the value <shown:quotation> in <container>", cost: -unlikely, build: seenIn},
		{pattern: "[$actor] <does> $see <shown> (somewhere|anywhere) (in|on|within) <container>", build: seenIn},
		{pattern: "<shown> <be> (among|one of|part of) <container>", build: seenIn},
		{pattern: "(" + viewer + "|" + existing + ") <row:shown> with [the|a|an] <column:name> [of] <text>", cost: doubtful, build: func(a args) []step.Command {
			row, column := a.target("row"), a.span("column")
			if row.Role != step.Row || row.Holding == nil || a.polarity().Not || a.p.isLabel(column) == a.p.isLabel(a.span("text")) && !a.p.isQuotation(a.span("text")) || a.p.hasQuotation(column) {
				return nil
			}
			target := &step.Target{Role: step.Cell, Noun: "cell", Column: a.value("column"), In: row}
			return commands(step.Compare{Source: step.Source{Kind: step.Content, Target: target}, Op: step.Equals, Want: a.value("text")})
		}},
		{pattern: "(is|are) ({<shown>} $shown|there {<shown>}) [<place>]", build: seen},
		{pattern: "{<shown>} <be> ($hidden|nowhere to be (seen|found)|filtered out) [<place>]|" + existing + " no (sign|trace|mention) of {<shown>} [<place>]", cost: -lessLikely, build: unseen(opposite)},
		{pattern: "{<shown>} (<be> $gone|<does> (disappear~|vanish~|go~ away|fade~ (out|away))|to go) [from $page|<place>]", build: unseen(vanished)},
		{pattern: "<shown> <be> (deleted|dropped|cleared|taken) (from|off|out of) <container>", build: func(a args) []step.Command {
			if a.polarity().Not || a.element("shown").In != nil {
				return nil
			}
			return sighting(a.element("shown").with(func(e *element) { e.In = a.target("container") }), vanished(step.Polarity{}))
		}},
		{pattern: "(" + existing + " nothing|nothing <be> [$shown|left]) in <container>|nothing <be> (selected|chosen) (in|for) <container>", cost: -lastResort, build: func(a args) []step.Command {
			if a.polarity().Not {
				return nil
			}
			return inState(a.element("container"), step.Empty, step.Polarity{})
		}},
		{pattern: "<name> <be> (an option|a choice|one of the (options|choices)|among the (options|choices)) (in|of|for|under) <container>", cost: -margin, build: func(a args) []step.Command {
			return commands(step.Visible{Polarity: a.polarity(), Target: &step.Target{Name: a.value("name"), Role: step.Option, Noun: "option", In: a.target("container")}})
		}},
		{pattern: "no <shown> <be> (open|opened)", cost: -lastResort, build: func(a args) []step.Command {
			if role := a.target("shown").Role; role != step.Dialog && role != step.Menu {
				return nil
			}
			return none(a)
		}},
		{pattern: "(" + viewer + "|" + existing + ") no {<shown>} [$shown] [<place>]", cost: -lastResort, build: none},
		{pattern: "no [more] <shown> (<be> ($shown|left)|<does> ($appear|remain~)) [<place>]", cost: -lastResort, build: none},
		{pattern: "(" + viewer + " <shown> <times>|<shown> (<be> $shown|<does> $appear) <times>|(" + viewer + "|" + existing + ") <times:amount> <shown:quotation>) [<place>]", build: seenTimes},
		{pattern: "<shown> (<be> ($shown|open|opened)|<does> ($appear|open~)) [,] ((with [the|a] (text|message|title|heading|header)|titled|saying|that says|containing|reading|stating|asking|showing|displaying) [:] <text>|(with|:|-) <text:quoted>|<text:aside>)", build: func(a args) []step.Command {
			e := a.element("shown")
			if e.Noun == "" || e.Holding != nil || a.polarity().Not {
				return nil
			}
			return sighting(e.with(func(e *element) { e.Holding = a.value("text") }), a.polarity())
		}},
		{pattern: "<container> <does> ($show|$hold|$have|offer~) [:] {<shown>}", cost: -unlikely, build: holdsElement(false)},
		{pattern: "<counted> <does> ($show|$hold) {<text>}", cost: -unlikely, build: func(a args) []step.Command {
			e := a.element("counted")
			if !e.is(plural) || e.Role != step.Item || e.Holding != nil || !a.p.isLabel(a.span("text")) {
				return nil
			}
			return commands(step.Visible{Polarity: a.polarity(), Target: &e.with(func(e *element) { e.Holding = a.value("text") }).Target})
		}},
		{pattern: "(" + viewer + "|" + existing + "|<container> <does> ($have|$hold|$show)) a row (with|containing|showing) <name> (,|and) {<text>}", cost: -lastResort, build: func(a args) []step.Command {
			if a.polarity().Not || a.denied {
				return nil
			}
			return commands(step.See{Text: a.value("text"), In: &step.Target{Role: step.Row, Noun: "row", Holding: a.value("name"), In: a.target("container")}})
		}},
		{pattern: "(no|none of the) <counted> <does> ($show|$hold|$have [the status]) <text>", cost: -lastResort, build: func(a args) []step.Command {
			e := a.element("counted")
			if a.polarity().Not || e.Role != step.Row && e.Role != step.Item || e.Holding != nil || !a.p.isLabel(a.span("text")) || a.p.has(a.span("text"), conjunction) ||
				!a.p.isQuotation(a.span("text")) && a.span("text").len() > 1 && a.p.tokens[a.span("text").from-1].is(auxiliary) {
				return nil // in "has Status Closed", the first word may be the column
			}
			return commands(step.Visible{Polarity: step.Polarity{Not: true}, Target: &e.with(func(e *element) { e.Holding = a.value("text") }).Target})
		}},
		{
			pattern: "<subject> <does> ($have|$hold|$show) {<shown>}", cost: -doubtful, build: eachHas,
			help: "Check that every row or item has a control or an image.", examples: examples("Every row has an Edit link"),
		},
		{pattern: "<container> <does> ($show|$hold|$have|offer~) (the|an) option <word>", build: func(a args) []step.Command {
			return commands(step.Visible{Polarity: a.polarity(), Target: &step.Target{Name: a.value("word"), Role: step.Option, Noun: "option", In: a.target("container")}})
		}},
		{pattern: "<container> <does> ($show|$hold|$have|offer~) no {<shown>}", cost: -unlikely, build: holdsElement(true)},
	}
}

func seenIn(a args) []step.Command {
	e := a.element("shown")
	if e.Noun == "" && e.is(plainName) && e.is(definite) || e.Noun != "" && e.Name == nil && e.Holding == nil {
		return nil
	}
	return sighting(&element{*within(&e.Target, &element{Target: step.Target{In: a.target("container")}}), e.traits}, a.polarity())
}

// seenVerbatim is the last resort for a text. It denies nothing, so it can only fail if the words were a description.
func seenVerbatim(a args) []step.Command {
	s := a.span("verbatim")
	said := a.p.tokens[s.from-1].is(predicate | separator)
	if a.polarity().Not || !said && !a.p.isLabel(s) {
		return nil
	}
	return commands(step.See{Text: a.value("verbatim")})
}

// soundsLikeMessage is true of "invalid email or password" and "your cart is empty".
func soundsLikeMessage(p *parser, s span) bool {
	opens := slices.Contains([]string{"your", "please", "invalid", "incorrect", "wrong"}, p.word(s, 0))
	return p.noun(s.last()) == nil && (opens || strings.HasSuffix(p.phrase(s), " is required"))
}

// eitherSeen offers both sights, of which one must hold. The words must show that "or" is no part of one text.
func eitherSeen(a args) []step.Command {
	one, other := a.element("shown"), a.element("other")
	apart := func(e *element) bool { return e.Quoted || e.Noun != "" }
	said := a.span("shown").from > 0 && a.p.tokens[a.span("shown").from-1].word == "either"
	if a.polarity().Not || !said && (!apart(one) || !apart(other)) || a.p.hasQuotation(a.whole) && one.Quoted != other.Quoted && !said ||
		one.In == nil && other.In != nil || other.Near != nil || other.Zone != "" || one.Noun == "" && other.Noun != "" {
		return nil
	}
	return append(sighting(one, a.polarity()), sighting(other, a.polarity())...)
}

// listedWith reads "Ada is listed as Editor" and "Ada is listed with the status Active" as checks of her row.
func listedWith(a args) []step.Command {
	p, column := a.p, a.span("column")
	if name := a.span("name"); p.word(name.last(), 0) == "page" || p.noun(name.last()) != nil && !p.capitalised(name.to-1) {
		return nil
	}
	if !p.isLabel(a.span("name")) || !p.isLabel(a.span("text")) || a.polarity().Not || a.has("column") && (p.isLabel(column) || p.noun(column) != nil) {
		return nil
	}
	if !a.has("column") && a.has("be") && slices.Contains([]string{"shown as", "displayed as"}, p.phrase(span{a.span("text").from - 2, a.span("text").from})) {
		return nil // "Total is shown as 5" gives a value
	}
	row := &step.Target{Role: step.Row, Noun: "row", Holding: a.value("name")}
	if a.has("column") {
		target := &step.Target{Role: step.Cell, Noun: "cell", Column: a.value("column"), In: row}
		return commands(step.Compare{Source: step.Source{Kind: step.Content, Target: target}, Op: step.Equals, Want: a.value("text")})
	}
	return commands(step.See{Text: a.value("text"), In: row})
}

func seenTimes(a args) []step.Command {
	e, times := a.element("shown"), arg[step.Amount](a, "times")
	for _, command := range sighting(e, a.polarity()) {
		if see, ok := command.(step.See); ok {
			see.Times = &times
			return commands(see)
		}
	}
	return commands(step.Count{Polarity: a.polarity(), Target: &e.Target, Amount: times})
}

// eachHas reads "every row has a Delete button".
func eachHas(a args) []step.Command {
	members, has := a.element("subject"), a.element("shown")
	isMember := members.Role == step.Row || members.Role == step.Item
	if !members.is(every) || !isMember || a.polarity().Not || has.is(plural|guessed) || !isControl(has.Role) && has.Role != step.Image {
		return nil
	}
	return commands(step.Each{Target: &members.Target, Has: &has.Target})
}

// holdsElement reads "the dialog has a Save button". Text in a container is a comparison.
func holdsElement(denied bool) func(args) []step.Command {
	return func(a args) []step.Command {
		e, container, polarity := a.element("shown"), a.element("container"), a.polarity()
		if container.Role == step.Dropdown && e.bare() && strings.HasPrefix(a.p.word(a.whole, a.span("does").to-a.whole.from), "offer") {
			e = e.as(step.Option, "option")
		}
		if e.Noun != "" && e.is(plainName) && a.p.capitalised(a.span("shown").to-1) && e.Near == nil && e.In == nil {
			return nil // "has the role Editor"
		}
		if denied && polarity.Not || e.Noun == "" && !denied && (e.Near == nil || e.Near.Noun == "") && !strings.Contains(a.p.phrase(a.span("shown")), " under ") || e.named() && e.is(plainName) || isWording(e.Role) && e.Name != nil && !denied || container.isPage() {
			return nil
		}
		if isControl(container.Role) && e.Role != step.Option && e.Role != step.Icon {
			return nil
		}
		if e.is(guessed) && (e.is(plainName) || e.is(indefinite) && !e.Quoted || classes()[e.Noun]&thing == 0 && !denied) {
			return nil
		}
		if denied {
			polarity = opposite(polarity)
		}
		placed := within(&e.Target, &element{Target: step.Target{In: &container.Target}})
		return sighting(&element{*placed, e.traits}, polarity)
	}
}

// shownWith reads "the dialog opens with a Name field and a Save button".
func shownWith(a args) []meaning {
	container := a.element("container")
	if !isContainer(container.Role) || a.polarity().Not {
		return nil
	}
	all := meaning{newClause(a.span("container"), step.Visible{Target: &container.Target})}
	for _, c := range arg[meaning](a, "sighted") {
		placed := placeAll(c.options, only(&element{Target: step.Target{In: &container.Target}}, 0))
		if _, isText := c.options[0].value.(step.See); placed == nil || isText && !a.p.isLabel(c.span) {
			return nil
		}
		all = append(all, clause{span: c.span, options: bestOptions(placed)})
	}
	return []meaning{all}
}

func contrast(a args) []meaning {
	first := newClause(span{a.span("shown").from, a.span("be").to + 1}, seen(a)...)
	second := newClause(span{a.span("other").from, a.span("not").to}, sighting(a.element("other"), arg[step.Polarity](a, "not"))...)
	return pair(first, second)
}

// pair is the meaning of two clauses, if both have one.
func pair(first, second clause) []meaning {
	if first.options == nil || second.options == nil {
		return nil
	}
	return []meaning{{first, second}}
}

func stateForms() commandForms {
	in := func(state step.State) func(args) []step.Command {
		return func(a args) []step.Command { return inState(a.element("subject"), state, a.polarity()) }
	}
	return commandForms{
		{
			pattern: "{<subject>} <be> [shown as|displayed as] <state> [by default|initially] [<place>]", cost: -lessLikely,
			build: func(a args) []step.Command {
				if a.p.capitalised(a.span("state").from) && !a.p.titleCase() {
					return nil // "Status is Active" gives a value
				}
				return described(a.element("subject"), a.p.phrase(a.span("state")), arg[step.State](a, "state"), a.polarity())
			},
			help: "Check a state: enabled, disabled, checked, unchecked, selected, focused, empty, expanded, collapsed, editable, read-only, required, invalid, in view or struck through.",
			examples: examples("The Save button should be enabled", "Remember me is not ticked", "Sweden is selected in the Country dropdown", "The Email field is empty",
				"All the checkboxes in the table are unchecked"),
		},
		{pattern: "<subject> <does> ($have|receive~|get~|gain~|keep~) [the] [keyboard] focus|[the] (focus|cursor) (<be> (on|in)|<does> (move~|go~|return~) to) <subject>", cost: -margin, build: in(step.Focused)},
		{pattern: "$actor <does> $see <subject> [that is|which is|as|set to] [<not:negation>] <state> [<place>]|$actor <does> $see <state> the <subject>", cost: lessLikely, build: func(a args) []step.Command {
			if !a.element("subject").Quoted && a.target("subject").Noun == "" || a.polarity().Not || a.p.isLabel(a.span("state")) {
				return nil
			}
			one := a.element("subject").with(func(e *element) { e.traits &^= indefinite })
			return inState(one, arg[step.State](a, "state"), step.Polarity{Not: a.has("not")})
		}},
		{pattern: "$actor <does> ($click [on]|press) <subject>", cost: -lastResort, build: unable(step.Enabled)},
		{pattern: "<subject> <be> (clicked|pressed|edited|changed|modified)", build: func(a args) []step.Command {
			if !a.polarity().Not || !strings.HasPrefix(a.p.phrase(a.span("be")), "can") {
				return nil
			}
			if verb := a.p.word(a.whole.last(), 0); verb != "clicked" && verb != "pressed" {
				return in(step.Editable)(a)
			}
			return inState(a.element("subject"), step.Enabled, a.polarity())
		}},
		{pattern: "$actor <does> (edit|change|type (in|into)) <subject>", cost: -lastResort, build: unable(step.Editable)},
		{pattern: "$actor <be> on <subject>", build: func(a args) []step.Command {
			if a.target("subject").Role != step.Tab || a.target("subject").Name == nil || a.p.given {
				return nil
			}
			return in(step.Selected)(a)
		}},
		{pattern: "<subject> <be> marked [as] (completed|complete|done)", build: in(step.Checked)},
		{pattern: "<subject> <be> [shown as] (completed|complete|done)", cost: -unlikely, build: func(a args) []step.Command {
			if e := a.element("subject"); e.Noun != "task" && e.Noun != "todo" && e.Noun != "item" || e.Name == nil && e.Holding == nil && e.Ordinal == 0 || a.p.isLabel(a.whole.last()) {
				return nil
			}
			return in(step.Checked)(a)
		}},
		{pattern: "<name> <be> the (current|active|selected|open) tab", cost: -unlikely, build: func(a args) []step.Command {
			return commands(step.Is{Polarity: a.polarity(), Target: &step.Target{Name: a.value("name"), Role: step.Tab, Noun: "tab"}, State: step.Selected})
		}},
		{pattern: "{<subject>} <be> (unselected|deselected|un-selected) [<place>]", cost: -lessLikely, build: func(a args) []step.Command {
			return inState(a.element("subject"), step.Selected, opposite(a.polarity()))
		}},
		{pattern: "<option> <be> (selected|chosen) (as|for) <container>", cost: -unlikely, build: func(a args) []step.Command {
			return inState(a.element("option").with(func(e *element) { e.In = a.target("container") }), step.Selected, a.polarity())
		}},
		{pattern: "<subject> <be> highlighted", build: func(a args) []step.Command {
			if role := a.target("subject").Role; role != step.Tab && role != step.Link && role != step.MenuItem {
				return nil
			}
			return in(step.Selected)(a)
		}},
		{pattern: "<subject> <be> (masked|obscured)", build: func(a args) []step.Command {
			e := a.element("subject")
			if e.Role != step.Field && !strings.HasSuffix(strings.ToLower(e.Name.String()), "password") {
				return nil
			}
			source := step.Source{Kind: step.Attribute, Target: &e.as(step.Field, "field").Target, Key: step.Text("type")}
			return comparison(subject{source, e}, step.Equals, step.Text("password"), a.polarity())
		}},
		{pattern: "<subject> <does> ($have|$hold) (any|some|a) (value|text)", cost: -margin, build: func(a args) []step.Command {
			return inState(a.element("subject"), step.Empty, opposite(a.polarity()))
		}},
		{pattern: "<subject> <does> ($have|$hold) (no (value|text)|(no (value|option)|nothing) (selected|chosen))", cost: -margin, build: in(step.Empty)},
		{pattern: "<subject> (<be> (open|opened)|<does> (open|opens|expand~))", build: openState(true)},
		{pattern: "<subject> (<be> closed|<does> (close|closes|collapse~)|<does> (has|have) closed)", build: openState(false)},
		{pattern: "<container> <does> ($have|$show) {<option>} (selected|chosen)", build: func(a args) []step.Command {
			option := a.element("option").with(func(e *element) { e.In = a.target("container") })
			return inState(option, step.Selected, a.polarity())
		}},
	}
}

func inState(e *element, state step.State, polarity step.Polarity) []step.Command {
	switch {
	case state == step.Empty && e.Role == step.Message && !polarity.Not && e.Name == nil:
		return commands(step.Visible{Polarity: vanished(polarity), Target: &e.Target}) // "the error is cleared"
	case (state == step.Checked || state == step.Unchecked) && !e.ticks() && e.Role != step.Button && e.Role != step.MenuItem:
		return nil
	case e.is(every) && polarity.Not, e.is(indefinite), e.isPage(), e.refersBack():
		return nil // "all are not" can mean none or some
	case state != step.Empty && e.is(onlyRead):
		return nil
	}
	return commands(step.Is{Polarity: polarity, Target: &e.Target, State: state, All: e.is(every)})
}

// openState reads "is open" and "is closed": a dialog is then visible, and a section expanded.
func openState(open bool) func(args) []step.Command {
	return func(a args) []step.Command {
		e, polarity := a.element("subject"), a.polarity()
		switch {
		case e.is(every):
			return nil
		case e.Role == step.Dropdown || e.Role == step.Section && e.Noun != "panel" && e.Noun != "banner" || e.Role == step.Menu && e.Name != nil:
			if open {
				return inState(e, step.Expanded, polarity)
			}
			return inState(e, step.Collapsed, polarity)
		case e.Role == step.Tab && e.Name != nil && open && !e.is(plainName):
			return inState(e, step.Selected, polarity)
		case !slices.Contains(roles{step.Dialog, step.Menu, step.Sidebar, step.Section, step.Calendar, step.Suggestions, step.Form, step.Message, step.Tooltip}, e.Role):
			return nil
		case !open:
			polarity = vanished(polarity)
		}
		return commands(step.Visible{Polarity: polarity, Target: &e.Target})
	}
}

func pageForms() commandForms {
	const arrived = "(([$actor|$page|the browser|it] <be>|(i'm|we're|you're) [still|now]) ([back] (on|at|in)|viewing|(redirected|taken|sent|navigated|directed|returned|brought|forwarded|routed|moved|led|landed) [back] (to|on|into))|" +
		"[$actor|$page|the browser|it] <does> ((land~|arrive~|end~ up|stay~|remain~) [back] (on|at)|redirect~ [me|the user|user] [back] to)|(this|that|it|$page) <does> (take~|bring~|send~|redirect~) (me|you|us|the user|user) [back] to|($page|the browser|it) <does> (navigate~|go~|return~) [back] to|" +
		"$actor <does> reach~|[$actor] (still|already|back) (on|at|in))"
	at := func(a args) []step.Command {
		if a.p.given && a.has("be") && !a.p.has(a.span("be"), modal) {
			return nil // it asks to be taken there, and does not say how
		}
		return commands(step.At{Polarity: a.polarity(), Page: a.value("page")})
	}
	isURL := func(a args) []step.Command {
		return commands(step.Compare{Polarity: a.polarity(), Source: step.Source{Kind: step.URL}, Op: step.Equals, Want: a.value("url")})
	}
	return commandForms{
		{
			pattern: arrived + " " + address, cost: -lastResort, build: isURL,
			help:     "Check which page is open, by its URL or by its name. The name must be the main heading, a part of the title or the end of the path.",
			examples: examples("I should be on /shop", "I should be on the Shop page", "The Checkout page is not displayed"),
		},
		{pattern: arrived + " [a] (url|path|page) matching <wanted>", cost: -lastResort, build: func(a args) []step.Command {
			if !looksLikePattern(a.value("wanted").String()) {
				return nil
			}
			return comparison(subject{Source: step.Source{Kind: step.URL}}, step.Matches, a.value("wanted"), a.polarity())
		}},
		{pattern: "[the] <page> page <does> (load~|open~) at <url>", cost: -lastResort, build: isURL},
		{pattern: "([$actor] <does> $see|" + arrived + ") (a|the) page (named|called|titled) <page>", cost: -lastResort, build: at},
		{pattern: "[the|my] <page> (<be> ($shown|open|opened|loaded)|<does> ($appear|open~))|[$actor] <does> $see (the|my) <page>", cost: -lessLikely, build: func(a args) []step.Command {
			if s := a.span("page"); a.p.phrase(s) != "dashboard" || a.p.isLabel(s) {
				return nil
			}
			return commands(step.At{Polarity: a.polarity(), Page: a.value("page")})
		}},
		{pattern: "the current page <be> <url>", cost: -lastResort, build: isURL},
		{pattern: "[the] homepage (<be> ($shown|open|opened|loaded)|<does> ($appear|open~))|" + arrived + " [the] homepage", cost: -margin - 1, build: func(a args) []step.Command {
			return commands(step.At{Polarity: a.polarity(), Page: step.Text("home")})
		}},
		{pattern: "[$actor] <does> $see [the] page title (containing|having partial text [as]) <wanted:quoted>", cost: -lastResort, build: func(a args) []step.Command {
			return commands(step.Compare{Polarity: a.polarity(), Source: step.Source{Kind: step.Title}, Op: step.Contains, Want: a.value("wanted")})
		}},
		{pattern: "[$actor] <does> $see [the] page title [as|of] <wanted:quoted>", cost: -lastResort, build: func(a args) []step.Command {
			return commands(step.Compare{Polarity: a.polarity(), Source: step.Source{Kind: step.Title}, Op: step.Equals, Want: a.value("wanted")})
		}},
		{pattern: arrived + " [the|my] <page> (page|screen|pages)", build: at},
		{pattern: "this is [still] the <page> (page|screen)|the page <be> (called|named|headed) <page>", build: at},
		{pattern: arrived + " [a|the] page (with|whose) [the|a] (url|address) (containing|that contains|contains) <wanted>|" + arrived + " [a] (url|path) containing <wanted>", cost: -lastResort, build: func(a args) []step.Command {
			return comparison(subject{Source: step.Source{Kind: step.URL}}, step.Contains, a.value("wanted"), a.polarity())
		}},
		{pattern: arrived + " (the|my) <page>", cost: unlikely, build: func(a args) []step.Command {
			if s := a.span("page"); s.len() > 1 || a.p.noun(s) != nil || a.p.phrase(s) == "page" {
				return nil
			}
			return at(a)
		}},
		{pattern: arrived + " <page>", cost: doubtful, build: func(a args) []step.Command {
			lead := a.p.phrase(span{a.whole.from, a.span("page").from})
			travels := slices.ContainsFunc([]string{"land", "redirect", "taken", "arrive", "back on", "end"}, func(word string) bool { return strings.Contains(lead, word) })
			if !travels || !a.p.isLabel(a.span("page")) {
				return nil
			}
			return at(a)
		}},
		{pattern: arrived + " the <page> (list|form|view|overview)", cost: unlikely, build: func(a args) []step.Command {
			if a.polarity().Not || at(a) == nil {
				return nil
			}
			if a.p.word(a.whole.last(), 0) == "form" {
				return append(at(a), step.Visible{Target: &step.Target{Name: a.value("page"), Role: step.Form, Noun: "form"}})
			}
			return at(a)
		}},
		{pattern: "[the] <page> (page|screen) (<be> ($shown|open|opened|loaded)|<does> ($appear|open~))|([$actor] <does> $see|$actor <be> shown) the (<page> (page|screen)|page <page:quoted>)", cost: -margin - 1, build: func(a args) []step.Command {
			return commands(step.At{Polarity: a.polarity(), Page: a.value("page")})
		}},
	}
}

// unable reads "I cannot click Save" as a check of its state.
func unable(state step.State) func(args) []step.Command {
	return func(a args) []step.Command {
		verb, e := a.p.phrase(a.span("does")), a.element("subject")
		if !a.polarity().Not || !strings.Contains(verb, "can") && !strings.Contains(verb, "able") || e.Noun == "" && e.is(plainName) {
			return nil
		}
		return inState(e, state, a.polarity())
	}
}

// described is inState, but for "enabled" and "disabled", which of a switch can also mean on and off.
func described(e *element, word string, state step.State, polarity step.Polarity) []step.Command {
	if word == "active" && e.Role == step.Button && e.Name != nil && isCommand(e.Name.String()) {
		state = step.Enabled // only a button that stays pressed can be selected
	}
	if word != "enabled" && word != "disabled" {
		return inState(e, state, polarity)
	}
	if e.Role == step.Checkbox && !strings.HasSuffix(e.Noun, "box") || strings.HasPrefix(e.Noun, "toggle") {
		return nil
	}
	return inState(e, state, polarity)
}

// isCommand reports whether a label starts with a verb, as those of buttons that act once do.
func isCommand(label string) bool {
	first, _, _ := strings.Cut(strings.ToLower(label), " ")
	return classes()[first]&(verb|reason) != 0 || slices.Contains([]string{"checkout", "next", "buy", "ok"}, first)
}
