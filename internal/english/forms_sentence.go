package english

import (
	"cmp"
	"slices"
	"strings"

	"sayso/internal/step"
)

func sentenceForms() topic {
	return topic{title: "Putting sentences together", compounds: slices.Concat(voiceForms(), checkingForms(), settingForms(), conditionalForms())}
}

// inner means what the clause inside it means.
func inner(slot string) func(args) []meaning {
	return func(a args) []meaning { return []meaning{arg[meaning](a, slot)} }
}

func voiceForms() []form[meaning] {
	const (
		adverb    = "please|kindly|now|then|next|first|finally|lastly|also|again|afterwards|after that|just|simply|once again|manually|force|forcefully|immediately|quickly|additionally|directly|afterward|thereafter|go ahead and|let's"
		inputting = "(entering|filling|typing|selecting|choosing|changing|ticking|checking|picking|providing|making)"
		able      = "will|can|should|must|shall|has|have|had|do|does|(need~|try~|attempt~|want~|proceed~|choose~|decide~|has|have) to|[should be|is|am|are|must be] able to"
	)
	return []form[meaning]{
		{
			pattern: "($actor|" + adverb + "|try~ [to]|attempt~ to) [,] [" + able + "] <action>", cost: lessLikely, build: inner("action"),
			help: "Write in any voice, and join steps with commas, \"and\" or \"then\".",
			examples: examples("The user clicks Save", `I type "Ada" into Name and press Enter`, "Tick Remember me, then click Save and verify that \"Saved\" is shown",
				"The Save button is clicked", "Click File to open the menu"),
		},
		{pattern: "<person> <clause>", cost: doubtful, build: inner("clause")},
		{pattern: "((" + adverb + "|at this point) ,|please|then|also|now|finally) <check>", cost: doubtful, build: func(a args) []meaning {
			first := a.p.tokens[a.span("check").from]
			if lead := a.p.before(a.span("check")); lead.word != "," && !first.is(verb|pronoun|article|modal) && !first.marked {
				return nil // "Now playing is shown"
			}
			return inner("check")(a)
		}},
		{pattern: "(open~|launch~|start~) [the|a] (browser|web browser|chrome|chromium|google chrome) [,] (and|then|and then|,) <action>", cost: -lastResort, build: inner("action")},
		{pattern: "<action> (when|once|as soon as|after) <check>|(when|once|as soon as|after) <check> [,] <action>", build: func(a args) []meaning {
			action := arg[meaning](a, "action")
			if s := a.span("action"); s.from > a.span("check").from && a.p.before(s).word != "," && !a.p.tokens[s.from].plain(command) {
				return nil
			}
			if strings.HasPrefix(a.p.word(a.span("action"), 0), "check") {
				return nil // "Check mentions when they are disabled" names a test
			}
			return []meaning{slices.Concat(referBack([]meaning{arg[meaning](a, "check")}, action[0])[0], action)}
		}},
		{pattern: "(after|upon|on|once|when) <action> [,] <clause>", cost: doubtful, build: func(a args) []meaning {
			return []meaning{slices.Concat(arg[meaning](a, "action"), arg[meaning](a, "clause"))}
		}},
		{pattern: "<clause> [,] after (<action>|[a|the] [page] (reload|refresh))", cost: doubtful, build: func(a args) []meaning {
			first, then := arg[meaning](a, "action"), arg[meaning](a, "clause")
			if clause := a.span("clause"); clause.len() > 2 && a.p.saysItAppears(span{clause.to - 2, clause.to}) {
				return nil // "Close the dialog that appeared after the reload" asks for no reload
			}
			if first == nil {
				first = meaning{newClause(span{a.span("clause").to, a.whole.to}, step.Travel{})}
			}
			return []meaning{slices.Concat(first, then)}
		}},
		{pattern: "<action> (again|once more|once again|one more time|a second time|please|, please|globally)", cost: unlikely, build: inner("action")},
		{pattern: "$click [on] <quoted> (using|with) ai", build: clickDescribed},
		{pattern: "<action> (now|first|too|as well|instead|this time)", cost: margin + doubtful, build: inner("action")},
		{pattern: "<clause> [somewhere|anywhere] ((on|in|using) $page|on screen|on the interface)|<check> (anymore|any more|any longer|as well|somewhere|anywhere)", cost: -margin, build: func(a args) []meaning {
			if a.has("check") {
				return inner("check")(a)
			}
			return inner("clause")(a)
		}},
		{pattern: "<check> (again|now|too|yet|successfully|instead|immediately|right away|at all|briefly|for a moment|this time|as before)", cost: lastResort - lessLikely, build: inner("check")},
		{pattern: "<action> [,] without " + inputting + " <raw>|without " + inputting + " <raw> , <action>|(leave~|keep~) [all] [the] (other|remaining|default) (fields|values|settings|options) [empty|blank|unchanged|as they are] [,] (and|then) <action>", last: true, build: withoutInput},
		{pattern: "<action> [,|and|but] ((do not|don't) (press|hit)|without (pressing|hitting)) enter", cost: -lastResort, build: inner("action")},
		{pattern: "[when|once] (asked|prompted) [to confirm] , <action>|[when|once|after] (it|$page) ((has|is) [fully] loaded|loads) , <action>|<action> (when|once) (asked|prompted) [to confirm]", cost: -margin, build: inner("action")},
		{pattern: "<first:action> [,] followed by <keys>|<first:action> [,] (then|and then) [the] <keys> [key]", cost: -margin, build: func(a args) []meaning {
			first, keys := arg[meaning](a, "first"), a.span("keys")
			switch first[len(first)-1].options[0].value.(type) {
			case step.Fill, step.Press:
				if len(a.p.phrase(keys)) > 2 {
					return []meaning{append(slices.Clone(first), newClause(keys, step.Press{Keys: arg[[]string](a, "keys")}))}
				}
			}
			return nil
		}},
		{pattern: "[$actor] $click [on] [first] <target:clicked> [,] (followed by|and then|then) [on] <other:clicked>", cost: doubtful, build: func(a args) []meaning {
			if !a.isLabel("target") || !a.isLabel("other") {
				return nil
			}
			return pair(newClause(a.span("target"), step.Click{Target: a.target("target")}), newClause(a.span("other"), step.Click{Target: a.target("other")}))
		}},
		{pattern: "<action> (when|once) (asked|prompted with) <text:quoted>", cost: -margin, build: func(a args) []meaning {
			return []meaning{slices.Concat(meaning{newClause(a.span("text"), step.See{Text: a.value("text")})}, arg[meaning](a, "action"))}
		}},
		{pattern: "[either] <action> or <other:action>", build: eitherAction},
		{pattern: "(find~|locate~|wait~ for|scroll~ to) and <action>", build: inner("action")},
		{pattern: "$click to <action>", build: func(a args) []meaning {
			if !slices.Contains([]string{"expand", "collapse", "open", "close", "dismiss", "select"}, a.p.word(a.span("action"), 0)) {
				return nil
			}
			return inner("action")(a)
		}},
		{pattern: "[$actor] <purpose> by <action>", build: func(a args) []meaning {
			if filling, types := arg[meaning](a, "action")[0].options[0].value.(step.Fill); types && filling.Target == nil {
				return nil // only the purpose tells where to type
			}
			if clicked := targetOf(arg[meaning](a, "action")[0].options[0].value); clicked != nil && isAnonymous(clicked) && slices.Contains(roles{step.Radio, step.Option}, clicked.Role) {
				return nil // only the purpose tells which
			}
			if a.p.hasQuotation(a.span("purpose")) && strings.Contains(a.phrase("action"), " its ") {
				return nil // only the purpose tells whose
			}
			return inner("action")(a)
		}},
		{pattern: "[$actor] <aim:raw> (by|using|via|with|through) <target:clicked>", cost: margin + doubtful, build: func(a args) []meaning {
			e := a.element("target")
			if !e.isA(step.Button, step.Icon) || e.Name == nil || !a.p.isOnlyAim(a.span("aim")) {
				return nil
			}
			return []meaning{{newClause(a.whole, step.Click{Target: &e.Target})}}
		}},
		{pattern: "[$verify [that]] <action> [should|will|must] (show|shows|display|displays|reveal|reveals|open|opens|(lead~|redirect~|navigate~) to) <sighted>", cost: -lastResort, build: func(a args) []meaning {
			if !strings.HasSuffix(a.p.word(a.span("action"), 0), "ing") {
				return nil
			}
			return []meaning{slices.Concat(arg[meaning](a, "action"), arg[meaning](a, "sighted"))}
		}},
		{pattern: "<action> to (see|reveal|show|display|bring up) <sighted>", build: func(a args) []meaning {
			if !a.p.hasQuotation(a.span("sighted")) || purposeful(a) == nil {
				return nil
			}
			return []meaning{slices.Concat(arg[meaning](a, "action"), arg[meaning](a, "sighted"))}
		}},
		{pattern: "<action> [,] so [that] <statement>", cost: doubtful, build: func(a args) []meaning {
			return []meaning{slices.Concat(arg[meaning](a, "action"), arg[meaning](a, "statement"))}
		}},
		{pattern: "<action> [,] ((replacing|overwriting) ([the|any] [existing|current|old] (text|value|content)|what is there)|(but|and) (do not|don't) submit [it|the form|yet])|" +
			"(clear~|delete~|remove~) the (existing|current|old) (text|value|content) (and|then|and then) <action>", cost: -margin, build: func(a args) []meaning {
			if filling, fills := arg[meaning](a, "action")[0].options[0].value.(step.Fill); !fills || filling.Target == nil || filling.Append {
				return nil
			}
			return inner("action")(a) // filling a field does just that
		}},
		{pattern: "((on|in) the (same|next|new|following) (page|screen)|(on|in) the (frontend|storefront|app|browser)) [,] <action>|<action> [,] and wait~ for it to load", cost: -margin, build: inner("action")},
		{pattern: "<action> [in order] to <purpose>", cost: doubtful, build: purposeful},
		{pattern: "<check> (to <purpose>|for <activity>)", cost: doubtful, last: true, build: seenForUse},
		{pattern: "<target> <be> (clicked|pressed|tapped) [on]", build: passive(func(a args) step.Command { return step.Click{Target: a.target("target")} })},
		{pattern: "[the] <keys> [key] <be> pressed", cost: -lastResort, build: passive(func(a args) step.Command { return step.Press{Keys: arg[[]string](a, "keys")} })},
		{pattern: "<value> <be> (entered|typed) (in|into) <field>", build: passive(func(a args) step.Command { return fill(a)[0] })},
		{pattern: "<target> <be> hovered [over]", build: passive(func(a args) step.Command { return step.Hover{Target: a.target("target")} })},
		{pattern: "the page <be> (reloaded|refreshed)", build: passive(func(args) step.Command { return step.Travel{} })},
	}
}

// clickDescribed reads a quotation that another tool hands to its model, and that may be a name or a whole phrase.
func clickDescribed(a args) []meaning {
	clicks := commands(step.Click{Target: &step.Target{Name: a.value("quoted"), Span: a.p.inner(a.span("quoted")), Quoted: true}})
	phrase := a.p.inside(a.span("quoted"))
	if len(phrase.tokens) > maxElementWords {
		return nil
	}
	for _, c := range phrase.as("clicked", phrase.all()) {
		clicks = append(clicks, step.Click{Target: &c.value.(*element).Target})
	}
	return []meaning{{newClause(a.whole, clicks...)}}
}

// passive reads "Save is clicked" as an action. "Should be clicked" would be a check, which no page can answer.
func passive(action func(args) step.Command) func(args) []meaning {
	return func(a args) []meaning {
		be := a.span("be")
		if a.negated() || a.p.has(be, modal) || a.p.tokens[a.captures[0].from].is(command) || a.p.tokens[be.from-1].is(pronoun) && be.from > a.whole.from+1 {
			return nil
		}
		return []meaning{{newClause(a.whole, action(a))}}
	}
}

func settingForms() []form[meaning] {
	return []form[meaning]{
		{
			pattern: "<front> [,|:] <steps>", last: true, build: fronted,
			help:     "Name the place first, and refer back with \"it\" or \"that row\".",
			examples: examples("In the row for Teapot, click Edit", `Click the Name field and type "Ada" into it`, "On the Shop page, click Save"),
		},
		{pattern: "(find~|locate~|look~ for) <target> [,] (and|then|and then|,) <action>", last: true, build: foundThen},
		{pattern: "use~ <container> to <action>|using <container> , <action>|<action> (using|via|through) <container>", build: func(a args) []meaning {
			action, container := arg[meaning](a, "action"), a.target("container")
			if filling, fills := action[0].options[0].value.(step.Fill); fills && filling.Target != nil && isField(container.Role) && container.Name == nil {
				return []meaning{action} // "Set Country to Norway using the dropdown"
			}
			placed := placeAll(action[0].options, only(&element{Target: step.Target{In: container}}, 0))
			if !isContainer(container.Role) && !isField(container.Role) || placed == nil || len(action) > 1 {
				return nil
			}
			return []meaning{{{span: a.whole, options: bestOptions(placed)}}}
		}},
		{pattern: "<clause> (at|on|in) the (top|bottom|header|footer|sidebar) of the <page> page", cost: doubtful, build: func(a args) []meaning {
			at := newClause(span{a.span("page").from, a.whole.to}, step.At{Page: a.value("page")})
			var all []meaning
			for _, m := range a.p.spliced("clause", a.span("clause"), span{a.whole.from, a.span("page").from - 2}) {
				all = append(all, slices.Concat(meaning{at}, m))
			}
			return all
		}},
		{pattern: "(on|in|from) the homepage [,] <clause>|<clause> ((on|in|from) [the] homepage|on dashboard)", cost: -unlikely, build: func(a args) []meaning {
			page := "home"
			if a.p.word(a.whole.last(), 0) == "dashboard" && a.span("clause").to < a.whole.to {
				page = "dashboard"
			}
			return []meaning{slices.Concat(meaning{newClause(a.whole, step.At{Page: step.Text(page)})}, arg[meaning](a, "clause"))}
		}},
		{pattern: "[while] (on|in|from) the <page> (page|screen) [,] <clause>|<clause> (on|in|from) [the] <page> (page|screen)", cost: -unlikely, build: func(a args) []meaning {
			page := a.span("page")
			if a.p.tokens[page.from-1].word != "the" && (a.p.device(page) != nil || a.p.tokens[page.from].qualifies() && !a.p.isLabel(page)) {
				return nil // "on mobile screen"
			}
			return []meaning{slices.Concat(meaning{newClause(span{page.from, page.to + 1}, step.At{Page: a.value("page")})}, arg[meaning](a, "clause"))}
		}},
	}
}

// foundThen reads "Find the row for Ada and click Edit" and "Find Save and click it".
func foundThen(a args) []meaning {
	found, action := a.element("target"), arg[meaning](a, "action")
	if it := targetOf(action[0].options[0].value); it != nil && it.Same && it.Noun == "" {
		return referBack([]meaning{action}, newClause(a.whole, step.Visible{Target: &found.Target}))
	}
	if found.named() {
		found = found.as(step.Row, "row")
	}
	action = withoutSameRow(action)
	if _, holds := containing(found); !holds || len(action) > 1 {
		return nil
	}
	placed := placeAll(action[0].options, only(&element{Target: step.Target{In: &found.Target}}, 0))
	if placed == nil {
		return nil
	}
	return []meaning{{{span: a.whole, options: bestOptions(placed)}}}
}

// withoutSameRow takes "its Edit button" for "the Edit button", where the sentence has just said whose it is.
func withoutSameRow(m meaning) meaning {
	m = slices.Clone(m)
	m[0].options = slices.Clone(m[0].options)
	for i, o := range m[0].options {
		if target := targetOf(o.value); target != nil && target.In != nil && target.In.Same && target.Role != step.Cell {
			own := *target
			own.In = nil
			m[0].options[i].value = cmp.Or(retarget(o.value, func(*step.Target) *step.Target { return &own }), o.value)
		}
	}
	return m
}

// fronted gives the place to the first clause, and to those after it until actions give way to checks.
func fronted(a args) (all []meaning) {
	start := a.p.tokens[a.span("steps").from]
	afterLabel := a.p.isLabel(a.span("front").last())
	endsAtVerb := start.among("it i") && afterLabel || start.plain(command) && (afterLabel || a.p.word(a.span("front"), 1) == "the")
	if a.p.before(a.span("steps")).word != "," && (!a.element("front").definitePlace() && !endsAtVerb || start.is(preposition) || a.p.runsOnToComma(a.span("steps"))) {
		return nil
	}
	for _, m := range arg[[]meaning](a, "steps") {
		m = slices.Clone(m)
		for i := 0; i < len(m) && (m[i].mood() == acts) == (m[0].mood() == acts); i++ {
			if placed := placeAll(m[i].options, only(a.element("front"), 0)); placed != nil {
				m[i].options = bestOptions(placed)
			} else if i == 0 {
				return all
			}
		}
		all = append(all, m)
	}
	return all
}

// runsOnToComma says that s starts inside a name which a comma ends, as "Lovelace" does in "In the row for Ada Lovelace, ...".
func (p *parser) runsOnToComma(s span) bool {
	end := s.from
	for end < s.to && !p.tokens[end].is(grammatical|quote|command) {
		end++
	}
	last := p.before(s)
	return !last.quoted() && p.nouns[last.word] == nil && end > s.from && end < s.to && p.tokens[end].word == ","
}
