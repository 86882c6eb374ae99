package english

import (
	"cmp"
	"slices"
	"strings"

	"sayso/internal/step"
)

func seeingForms() topic {
	return topic{title: "Checking what is on show", statements: slices.Concat(sightForms(), stateForms(), pageForms()), pairs: append([]form[meaning]{
		{
			pattern: "<shown> <be> $shown ([,] (but|and|while|whereas)|,|;) <other:shown> <not:be>", build: contrast,
			help:     "Check one thing against another.",
			examples: examples(`"Apples" is shown but "Pears" is not`, "The Save button is visible and enabled"),
		},
		{pattern: "[the] <page> (page|screen) (<be> ($shown|open|opened|loaded)|<does> ($appear|open~)) (with|showing|displaying) <sighted>", cost: unlikely, build: func(a args) []meaning {
			if s := a.span("sighted"); a.negated() || !a.p.hasQuotation(s) && a.p.noun(s.last()) == nil {
				return nil
			}
			return []meaning{slices.Concat(meaning{newClause(a.span("page"), step.At{Page: a.value("page")})}, arg[meaning](a, "sighted"))}
		}},
		{pattern: "[the] <page> (page|screen) <does> ($show|$hold|$have) <sighted>", cost: doubtful, build: func(a args) []meaning {
			seen := arg[meaning](a, "sighted")
			isNamed := a.p.hasQuotation(a.span("sighted")) || a.isLabel("sighted") || seesControl(seen[0])
			if a.negated() || seen[0].mood() != affirms || !isNamed {
				return nil
			}
			return []meaning{slices.Concat(meaning{newClause(a.span("page"), step.At{Page: a.value("page")})}, seen)}
		}},
		{pattern: "<statement> [,] (but (not|no)|instead of|rather than|in place of) <shown>", cost: unlikely, build: butNot},
		{pattern: "<statement> [,] but not <other:raw>", cost: lessLikely, build: butNotWord},
		{pattern: "<shown> <be> replaced (by|with) <other:shown>", build: replaced},
		{pattern: "<container> (<be> ($shown|open|opened)|<does> ($appear|open~)) (with|showing) <sighted>", cost: margin, build: shownWith},
		{pattern: "(" + viewer + "|" + existing + ") <container> (with|containing|that has) <sighted>|<container> with <sighted> (<be> ($shown|open)|<does> ($appear|open~))", cost: -margin, build: func(a args) []meaning {
			if first := arg[meaning](a, "sighted")[0]; !seesControl(first) && !seesPart(first) {
				return nil
			}
			return shownWith(a)
		}},
		{pattern: "<statement> [,] (with|along with|together with) <sighted>", cost: lastResort, last: true, build: seenWith},
		{pattern: "<shown> (<be> $shown|<does> $appear) [,] (and|then|and then) (disappear~|go~ away|vanish~)", build: func(a args) []meaning {
			if a.negated() {
				return nil
			}
			last := a.whole.last()
			return pair(newClause(a.whole.without(1), seen(a)...), newClause(last, unseen(vanished)(a)...))
		}},
	}, reportingForms()...)}
}

func seen(a args) []step.Command {
	e := a.element("shown")
	if a.phrase("shown") == "loaded" || strings.HasPrefix(a.phrase("shown"), "make sure ") {
		return nil // "the page has loaded" gives no text
	}
	if isMail := e.Noun == "email" || e.Noun == "mail"; isMail && a.p.before(a.span("shown")).startsWith("receiv get got") {
		return nil // it is in a mailbox, and not on the page
	}
	checks := sighting(e, a.polarity())
	for i, check := range checks {
		if see, isText := check.(step.See); isText {
			see.Listed, see.Tone = a.p.says(span{a.span("shown").to, a.whole.to}, "listed"), toneCalled(a, "shown")
			checks[i] = see
		}
	}
	return checks
}

// toneCalled is the "success" or "error" that a message is called, outside its own words.
func toneCalled(a args, message string) string {
	s := a.span(message)
	if !a.p.hasQuotation(s) {
		s.to = s.from
	}
	for _, tone := range []string{"success", "error"} {
		if a.p.says(span{a.whole.from, s.to}, tone) {
			return tone
		}
	}
	return ""
}

func (p *parser) says(s span, word string) bool {
	return slices.ContainsFunc(p.in(s), func(t token) bool { return t.word == word })
}

func unseen(polarity func(step.Polarity) step.Polarity) func(args) []step.Command {
	return func(a args) []step.Command { return sighting(a.element("shown"), polarity(a.polarity())) }
}

// none reads "no errors". After "no", lower-case words name a kind of thing and are not a text.
func none(a args) []step.Command {
	if e := a.element("shown"); a.negated() || (e.named() && e.is(plainName)) {
		return nil
	}
	return sighting(a.element("shown"), step.Polarity{Not: true})
}

const (
	viewer   = "([$actor] <does> $see|$actor <does> (find~|get~|receive~)|$actor (can|should|(is|am|are|should be) able to) (view|read)|($actor <be>|i'm) (shown|presented with|greeted with|prompted with|told|asked [to confirm]|warned|informed|notified [with]|offered)|the search <does> (return~|find~|give~|yield~|bring~ up)|it <does> (say~|ask~)|$actor (<does> (land~|end~ up) on|<be> (taken|sent|redirected) [back] to) a page (that (shows|says|contains)|showing|saying)|[$actor] <does> expect~ to (see|find)|$page <does> ($show|$hold|$have|read~)|the browser <does> (show~|display~))"
	existing = "(there <be>|there's|there <does> exist~)"
)

func sightForms() commandForms {
	return commandForms{
		{
			pattern: viewer + " [the following [text|texts|items|message|error|error message]|[the] visible text] [:] {<shown>} [$shown [<place>]]", build: seen,
			help: "Check that a text or an element is on show, or that it is not.",
			examples: examples(`I should see "Apples"`, "The page says Welcome back", "Verify that the Save button is visible", `I should see "Apples" and "Cherries" but not "Pears"`,
				`"Pears" is not shown in the Fruit list`, "There should be no Publish button", `The text "In stock" appears 2 times`),
		},
		{pattern: "[it] <does> (show~|display~|contain~|say~) {<shown>}", cost: lastResort, build: func(a args) []step.Command {
			isText := a.p.hasQuotation(a.span("shown")) || a.phrase("does") == "should" && a.isLabel("shown")
			if !isText || !a.has("does") && a.p.word(a.whole, 0) == "show" || a.p.word(a.whole, 0) == "it" {
				return nil
			}
			return seen(a)
		}},
		{pattern: "[a|an|the] ((error|success|warning|validation|confirmation|toast|flash|info) [message|banner|toast]|banner|alert|notification|notice) : <shown:quotation>", cost: lastResort, build: seen},
		{pattern: "(the following|an|a) (text|message|error [message]|warning) (<be> $shown|<does> (appear~|occur|occurs)) [:] <shown:quotation>", cost: unlikely, build: seen},
		{pattern: existing + " {<shown>} [$shown]", build: seen},
		{pattern: "<shown:quotation> still (visible|shown|displayed|there)", build: seen},
		{pattern: "no more <shown:quotation>", build: unseen(vanished)},
		{pattern: "(the following|these) [texts|items] (<be> $shown|<does> $appear) : {<shown>}", build: seen},
		{pattern: "(the following|these) <kind:counted> (<be> $shown|<does> $appear) : {<name>}", build: func(a args) []step.Command {
			kind := a.element("kind")
			if !kind.is(plural) || kind.Name != nil || kind.is(guessed) || a.holds("name", separator) {
				return nil
			}
			return sighting(kind.with(func(e *element) { e.Name, e.Quoted, e.traits = a.value("name"), a.quoted("name"), 0 }).as(kind.Role, kind.Noun), a.polarity())
		}},
		{pattern: "$actor (should|must|will) [now|still] have {<shown>}", cost: doubtful, build: func(a args) []step.Command {
			if e := a.element("shown"); !e.Quoted || e.is(guessed) || e.Noun == "" && e.In == nil {
				return nil // what the user has need not be on the page
			}
			return seen(a)
		}},
		{pattern: "{<shown>} <be> [clearly|fully] $shown [to $actor|to me|to this user] [<place>]", build: seen},
		{pattern: "{<shown>} <be> back [again]", cost: -lessLikely, build: seen},
		{pattern: "{<shown>} <does> $appear [<place>]", build: func(a args) []step.Command {
			if e := a.element("shown"); e.is(guessed) && e.is(indefinite) && !a.p.tokens[a.span("shown").to-2].among("named called") && strings.HasPrefix(a.p.word(a.whole.last(), 0), "exist") {
				return nil // `a user "ada" exists` sets up data
			}
			return seen(a)
		}},
		{pattern: "{<shown>} <be> <place>", cost: unlikely, build: func(a args) []step.Command {
			e := a.element("shown")
			isDescription := e.is(plainName) && e.named() && (e.is(definite) || !a.p.endsInPlace(a.where))
			if _, side, _ := a.p.relationAt(a.where); side != "" || a.p.capitalised(a.where.from) || a.p.word(a.where, 0) == "from" || isDescription {
				return nil
			}
			return seen(a)
		}},
		{pattern: "([$actor] <does> $see|$page <does> ($hold|$show)) <text:described>|<text:described> <be> $shown", cost: -margin, build: func(a args) []step.Command {
			if !a.p.hasQuotation(a.span("text")) && !a.p.tokens[a.p.withoutArticle(a.span("text")).from].among("remembered noted captured") {
				return nil // "the saved draft" may be anything, and a date has many spellings
			}
			return commands(step.See{Polarity: a.polarity(), Text: a.value("text")})
		}},
		{pattern: "{<shown>} (<be> (back|restored) (in|on|to)|<does> (sit~|end~ up|land~|stay~|remain~) (in|under)) <container>", cost: -lessLikely, build: seenIn},
		{pattern: viewer + " [the|a] text (matching|like) <wanted>|" + viewer + " <wanted:regexp>", cost: -lastResort, build: func(a args) []step.Command {
			page := &element{Target: step.Target{Query: &step.Selector{Kind: step.ByCSS, Text: step.Text("body")}}}
			pattern := a.value("wanted")
			if slashed := a.p.regexp(a.span("wanted")); slashed != nil {
				pattern = slashed[0].value.(step.Value)
			}
			isSlashed := a.p.regexp(a.span("wanted")) != nil && a.p.before(a.span("wanted")).word == "matching"
			if !isSlashed && !looksLikePattern(pattern.String()) {
				return nil
			}
			return comparison(subject{step.Source{Kind: step.Content, Target: &page.Target}, page}, step.Matches, pattern, a.polarity())
		}},
		{pattern: "{<shown>} (<be> (added|moved) [back]|<does> move~ [back]) (to|into) <container>", build: seenIn},
		{pattern: "(" + viewer + "|" + existing + ") [either] <shown> or <other:shown>|[either] <shown> or <other:shown> (<be> $shown|<does> $appear)", build: eitherSeen},
		{pattern: "[[the] (user|member|customer|contact|group|product|item|order)] <name> (<be> $shown|<does> $appear) ([<place>] (as|with) <text>|as <text> <place>)", cost: doubtful, build: listedWith},
		{pattern: "<container> <be> (marked|flagged|tagged|labelled|labeled) [as|with] <text>", cost: lessLikely, build: func(a args) []step.Command {
			if !a.element("container").isMember() || !a.isLabel("text") {
				return nil
			}
			return commands(step.See{Polarity: a.polarity(), Text: a.value("text"), In: a.target("container")})
		}},
		{pattern: "<name> <be> (a|an) <text>", cost: margin, build: func(a args) []step.Command {
			if !a.p.tokens[a.span("text").from].among("admin administrator owner editor author member viewer manager moderator contributor guest") || a.span("text").len() > 1 {
				return nil
			}
			return listedWith(a)
		}},
		{pattern: "<name> <be> (marked|flagged|tagged) [as] <text>|the <name> <be> (marked|flagged|tagged) [as] <text>", cost: doubtful, build: listedWith},
		{pattern: "[[the] (user|product|item|order)] <name> (<be> $shown|<does> $appear) [<place>] with [the|a|an] <column:name> [of] <text>", cost: unlikely, build: listedWith},
		{
			pattern: "($page <does> (say~|read~)|" + viewer + " the (text|message|error|words)) [:] <verbatim>|the (text|message|error) <verbatim> (<be> (shown|displayed|visible)|<does> appear~)",
			cost:    2 * lastResort, last: true, build: seenVerbatim,
		},
		{pattern: viewer + " <verbatim>", cost: 2 * lastResort, last: true, build: func(a args) []step.Command {
			s := a.span("verbatim")
			if a.p.lowerCase && s.len() > 2 && !a.negated() && soundsLikeMessage(a.p, s) {
				return commands(step.See{Text: a.value("verbatim")})
			}
			if !a.p.capitalised(s.from) || s.len() < 4 || a.p.has(s, appearance) {
				return nil
			}
			return seenVerbatim(a)
		}},
		{pattern: "($actor <be> (told|warned|informed|notified)|the (error|message|error message) <does> (say~|state|states)) that <shown:quotation>", build: seen},
		{pattern: "([$actor] <does> $see <name> as [a|an]|<name:quoted> (<be> $shown|<does> $appear) as (a|an)) (heading|link|button|tab|option|column|column header)", cost: -margin, build: func(a args) []step.Command {
			e, _ := a.p.namedElement(a.span("name"), 0)
			n := cmp.Or(a.p.noun(span{a.whole.to - 2, a.whole.to}), a.p.noun(a.whole.last()))
			if e == nil {
				return nil
			}
			return sighting(e.as(n.roles[0], n.singular), a.polarity())
		}},
		{pattern: "[$actor] <does> $see the value <shown:quotation> in <container>", cost: -unlikely, build: seenIn},
		{pattern: "[$actor] <does> $see <shown> (somewhere|anywhere) (in|on|within) <container>", build: seenIn},
		{pattern: "[$actor] <does> $see <shown> among <container>|<shown> (<be> $shown|<does> $appear) among <container>", build: seenIn},
		{pattern: "<shown> <be> (among|one of|part of) <container>", build: seenIn},
		{pattern: "(" + viewer + "|" + existing + "|<container> <does> ($have|$hold|$show)) <row:shown> with [the|a|an] <column:name> [of] <text>|<row:shown> (<be> $shown|<does> $appear) with [the|a|an] <column:name> [of] <text>", cost: unlikely, build: func(a args) []step.Command {
			row, column := a.target("row"), a.span("column")
			isFigure := column.len() == 1 && a.p.figure(a.span("text")) != nil
			apart := !a.p.hasQuotation(column) && (a.p.isLabel(column) != a.isLabel("text") || a.quoted("text") || isFigure)
			if a.has("container") {
				row = within(row, &element{Target: step.Target{In: a.target("container")}})
			}
			if row.Role != step.Row || row.Holding == nil || a.p.noun(a.span("text")) != nil || a.negated() || !apart {
				return nil
			}
			target := &step.Target{Role: step.Cell, Noun: "cell", Column: a.value("column"), In: row}
			return commands(step.Compare{Source: step.Source{Kind: step.Content, Target: target}, Op: step.Equals, Want: a.value("text")})
		}},
		{pattern: "([it] <does> (appear~|exist~)|[it] (<be>|is|are) (shown|displayed|visible)) <shown>|<shown> (shown|displayed|visible|is showed)", cost: -lessLikely, build: func(a args) []step.Command {
			e, s := a.element("shown"), a.p.withoutArticle(a.span("shown"))
			followsNoun := e.Noun != "" && s.len() > 1 && a.p.noun(s.first()) != nil && a.p.isProperName(s.after(1).first())
			if !e.Quoted && !followsNoun || a.p.has(s, auxiliary) {
				return nil // the verb is out of place or missing, so only quotes or a noun can show where the name is
			}
			return seen(a)
		}},
		{pattern: "(is|are) ({<shown>} $shown|there {<shown>} [$shown]) [<place>]", build: seen},
		{pattern: "{<shown>} <be> ($hidden|nowhere to be (seen|found)|filtered out) [<place>]|" + existing + " no (sign|trace|mention) of {<shown>} [<place>]", cost: -lessLikely, build: unseen(opposite)},
		{pattern: "{<shown>} (<be> $gone|<does> (disappear~|vanish~|go~ away|fade~ (out|away))|to go) [from $page|<place>]", build: unseen(vanished)},
		{pattern: "<shown> <be> (deleted|dropped|cleared|taken) (from|off|out of) <container>", build: func(a args) []step.Command {
			if a.negated() || a.element("shown").In != nil {
				return nil
			}
			return sighting(a.element("shown").with(func(e *element) { e.In = a.target("container") }), vanished(step.Polarity{}))
		}},
		{pattern: "(" + existing + " nothing|nothing <be> [$shown|left]) in <container>|nothing <be> (selected|chosen) (in|for) <container>", cost: -lastResort, build: func(a args) []step.Command {
			if a.negated() {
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
		{pattern: "<shown> (<be> ($shown|open|opened)|<does> ($appear|open~|expand~)) [,] ((with [the|a] (text|message|title|heading|header)|titled|saying|that says|containing|reading|stating|asking|showing|displaying) [:] <text>|(with|:|-) <text:quoted>|<text:aside>)", build: func(a args) []step.Command {
			e := a.element("shown")
			if e.Noun == "" || e.Holding != nil || a.negated() {
				return nil
			}
			return sighting(e.with(func(e *element) { e.Holding = a.value("text") }), a.polarity())
		}},
		{pattern: "<container> <does> ($show|$hold|$have|offer~) [:] {<shown>}", cost: -unlikely, build: holdsElement(false)},
		{pattern: "<container> <does> ($show|$hold|$have) [:] {<shown>}", cost: lastResort, build: func(a args) []step.Command {
			if e := a.element("shown"); e.Quoted && e.bare() && isContainer(a.target("container").Role) && !isControl(a.target("container").Role) {
				return seenIn(a) // a text in a list of elements
			}
			return holdsElement(false)(a)
		}},
		{pattern: "(one|at least one|any) of the <counted> <does> ($show|$hold|$have [the] [text]) {<text>}", cost: -lastResort, build: func(a args) []step.Command {
			e := a.element("counted")
			if a.negated() || e.Holding != nil || !a.isLabel("text") {
				return nil
			}
			return commands(step.Visible{Target: &e.with(func(e *element) { e.Holding = a.value("text") }).Target})
		}},
		{pattern: "<counted> <does> ($show|$hold) {<text>}", cost: -unlikely, build: func(a args) []step.Command {
			e := a.element("counted")
			if !e.is(plural) || e.Role != step.Item || e.Holding != nil || !a.isLabel("text") {
				return nil
			}
			return commands(step.Visible{Polarity: a.polarity(), Target: &e.with(func(e *element) { e.Holding = a.value("text") }).Target})
		}},
		{pattern: "(" + viewer + "|" + existing + "|<container> <does> ($have|$hold|$show)) a row (with|containing|showing) <name> (,|and) {<text>}", cost: -lastResort, build: func(a args) []step.Command {
			if a.negated() || a.denied {
				return nil
			}
			return commands(step.See{Text: a.value("text"), In: &step.Target{Role: step.Row, Noun: "row", Holding: a.value("name"), In: a.target("container")}})
		}},
		{pattern: "(no|none of the) <counted> <does> ($show|$hold|$have [the status]) <text>", cost: -lastResort, build: func(a args) []step.Command {
			e := a.element("counted")
			isText := a.isLabel("text") && !a.holds("text", conjunction)
			mayNameColumn := !a.quoted("text") && a.span("text").len() > 1 && a.p.before(a.span("text")).is(auxiliary)
			if a.negated() || !e.isMember() || e.Holding != nil || !isText || mayNameColumn {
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
		{pattern: "$page <does> $show <name> as (the|a|its) [main] (heading|title|headline)", cost: -margin, build: func(a args) []step.Command {
			return commands(step.Visible{Polarity: a.polarity(), Target: &step.Target{Name: a.value("name"), Role: step.Heading, Noun: "heading"}})
		}},
		{pattern: "<container> <does> ($show|$hold|$have|offer~) no {<shown>}", cost: -unlikely, build: holdsElement(true)},
	}
}

func seenIn(a args) []step.Command {
	e := a.element("shown")
	isDescription := e.Noun == "" && e.is(plainName) && e.is(definite)
	if isDescription || e.Noun != "" && e.Name == nil && e.Holding == nil {
		return nil
	}
	return sighting(&element{*within(&e.Target, &element{Target: step.Target{In: a.target("container")}}), e.traits}, a.polarity())
}

// seenVerbatim is the last resort for a text. It denies nothing, so it can only fail if the words were a description.
func seenVerbatim(a args) []step.Command {
	s := a.span("verbatim")
	said := a.p.tokens[s.from-1].is(predicate | separator)
	if a.negated() || !said && !a.p.isLabel(s) {
		return nil
	}
	return commands(step.See{Text: a.value("verbatim"), Tone: toneCalled(a, "verbatim")})
}

// soundsLikeMessage is true of "invalid email or password" and "your cart is empty".
func soundsLikeMessage(p *parser, s span) bool {
	opens := slices.Contains([]string{"your", "please", "invalid", "incorrect", "wrong"}, p.word(s, 0))
	return p.noun(s.last()) == nil && (opens || strings.HasSuffix(p.phrase(s), " is required"))
}

// listedWith reads "Ada is listed as Editor" and "Ada is listed with the status Active" as checks of her row.
func listedWith(a args) []step.Command {
	p, column := a.p, a.span("column")
	if name := a.span("name"); p.word(name.last(), 0) == "page" || p.noun(name.last()) != nil && !p.capitalised(name.to-1) {
		return nil
	}
	isOtherThanColumn := a.has("column") && (p.isLabel(column) || p.noun(column) != nil)
	if !a.isLabel("name") || !a.isLabel("text") || a.negated() || isOtherThanColumn {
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
	isElement := !has.is(plural|guessed) && (isControl(has.Role) || has.Role == step.Image)
	if !members.is(every) || !members.isMember() || a.negated() || !isElement {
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
		isPlaced := e.Near != nil && e.Near.Noun != "" || strings.Contains(a.phrase("shown"), " under ")
		isText := e.Noun == "" && !isPlaced || isWording(e.Role) && e.Name != nil
		if denied && polarity.Not || !denied && isText {
			return nil
		}
		if e.named() && e.is(plainName) || container.isPage() {
			return nil
		}
		if isControl(container.Role) && e.Role != step.Option && e.Role != step.Icon {
			return nil
		}
		isUnnamed := e.is(plainName) || e.is(indefinite) && !e.Quoted
		if e.is(guessed) && (isUnnamed || classes()[e.Noun]&thing == 0 && !denied) {
			return nil
		}
		if denied {
			polarity = opposite(polarity)
		}
		placed := within(&e.Target, &element{Target: step.Target{In: &container.Target}})
		return sighting(&element{*placed, e.traits}, polarity)
	}
}

func seesControl(c clause) bool {
	seen, isElement := c.options[0].value.(step.Visible)
	return isElement && isControl(seen.Target.Role)
}

// seesPart is true of a named column, a logo and a count of rows.
func seesPart(c clause) bool {
	switch check := c.options[0].value.(type) {
	case step.Visible:
		return check.Target.Column != nil || check.Target.Noun == "logo"
	case step.Count:
		return check.Target.Role == step.Row
	}
	return false
}

// shownWith reads "the dialog opens with a Name field and a Save button".
func shownWith(a args) []meaning {
	container := a.element("container")
	if !isContainer(container.Role) && !container.isMember() && container.Role != step.Message || a.negated() {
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

// seenWith reads `the "Plan" card is shown with the subtitle "Monthly"`. What comes with a heading may lie anywhere near it.
func seenWith(a args) []meaning {
	first, parts := arg[meaning](a, "statement"), slices.Clone(arg[meaning](a, "sighted"))
	last := first[len(first)-1]
	target := targetOf(last.options[0].value)
	if last.mood() != affirms || target == nil || target.Noun == "" || !a.p.hasQuotation(a.span("sighted")) {
		return nil
	}
	for i, part := range parts {
		switch whole := (&element{Target: *target}); {
		case whole.isA(step.Heading, step.Header) && strings.Contains(a.phrase("sighted"), "sub"):
		case isContainer(whole.Role) && !isControl(whole.Role) || whole.isMember():
			if parts[i].options = bestOptions(placeAll(part.options, only(&element{Target: step.Target{In: target}}, 0))); len(parts[i].options) == 0 {
				return nil
			}
		default:
			return nil
		}
	}
	return []meaning{slices.Concat(first, parts)}
}

// pair is the meaning of two clauses, if both have one.
func pair(first, second clause) []meaning {
	if first.options == nil || second.options == nil {
		return nil
	}
	return []meaning{{first, second}}
}
