package english

import (
	"slices"
	"strings"
	"time"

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
		adverb = "please|kindly|now|then|next|first|finally|lastly|also|again|afterwards|after that|just|simply|once again|manually|force|forcefully|immediately|quickly|additionally|directly|afterward|thereafter|go ahead and|let's"
		able   = "will|can|should|must|shall|has|have|had|do|does|(need~|try~|attempt~|want~|proceed~|has|have) to|[should be|is|am|are|must be] able to"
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
			if lead := a.p.tokens[a.span("check").from-1]; lead.word != "," && !first.is(verb|pronoun|article|modal) && !first.marked {
				return nil // "Now playing is shown"
			}
			return inner("check")(a)
		}},
		{pattern: "(open~|launch~|start~) [the|a] (browser|web browser|chrome|chromium|google chrome) [,] (and|then|and then|,) <action>", cost: -lastResort, build: inner("action")},
		{pattern: "<action> (when|once|as soon as|after) <check>|(when|once|as soon as|after) <check> , <action>", build: func(a args) []meaning {
			action := arg[meaning](a, "action")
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
			if first == nil {
				first = meaning{newClause(span{a.span("clause").to, a.whole.to}, step.Travel{})}
			}
			return []meaning{slices.Concat(first, then)}
		}},
		{pattern: "<action> (again|once more|once again|one more time|a second time|please|, please|globally)", cost: unlikely, build: inner("action")},
		{pattern: "<action> (now|first|too|as well|instead|this time)", cost: margin + doubtful, build: inner("action")},
		{pattern: "<clause> [somewhere|anywhere] ((on|in|using) $page|on screen|on the interface)|<check> (anymore|any more|any longer|as well|somewhere|anywhere)", cost: -margin, build: func(a args) []meaning {
			if a.has("check") {
				return inner("check")(a)
			}
			return inner("clause")(a)
		}},
		{pattern: "<check> (again|now|too|yet|successfully|instead|immediately|right away|at all|briefly|for a moment|this time|as before)", cost: lastResort - lessLikely, build: inner("check")},
		{pattern: "<action> [,] without (entering|filling|typing|selecting|choosing|changing|ticking|checking|picking|providing|making) <raw>", last: true, build: withoutInput},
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
		{pattern: "(find~|locate~) and <action>", build: inner("action")},
		{pattern: "$click to <action>", build: func(a args) []meaning {
			if !slices.Contains([]string{"expand", "collapse", "open", "close", "dismiss", "select"}, a.p.word(a.span("action"), 0)) {
				return nil
			}
			return inner("action")(a)
		}},
		{pattern: "<purpose> by <action>", build: func(a args) []meaning {
			if filling, types := arg[meaning](a, "action")[0].options[0].value.(step.Fill); types && filling.Target == nil {
				return nil // only the purpose tells where to type
			}
			return inner("action")(a)
		}},
		{pattern: "<action> [should|will|must] (show|shows|display|displays|reveal|reveals) <sighted>", build: func(a args) []meaning {
			if !strings.HasSuffix(a.p.word(a.whole, 0), "ing") {
				return nil
			}
			return []meaning{slices.Concat(arg[meaning](a, "action"), arg[meaning](a, "sighted"))}
		}},
		{pattern: "<action> [in order] to <purpose>", cost: doubtful, build: purposeful},
		{pattern: "<target> <be> (clicked|pressed|tapped) [on]", build: passive(func(a args) step.Command { return step.Click{Target: a.target("target")} })},
		{pattern: "[the] <keys> [key] <be> pressed", cost: -lastResort, build: passive(func(a args) step.Command { return step.Press{Keys: arg[[]string](a, "keys")} })},
		{pattern: "<value> <be> (entered|typed) (in|into) <field>", build: passive(func(a args) step.Command { return fill(a)[0] })},
		{pattern: "<target> <be> hovered [over]", build: passive(func(a args) step.Command { return step.Hover{Target: a.target("target")} })},
		{pattern: "the page <be> (reloaded|refreshed)", build: passive(func(args) step.Command { return step.Travel{} })},
	}
}

// withoutInput reads "Click Save without entering a name", whose second half asks that nothing be done.
func withoutInput(a args) []meaning {
	action := arg[meaning](a, "action")
	switch action[len(action)-1].options[0].value.(type) {
	case step.Click, step.Submit, step.Press:
		if !a.p.has(a.span("raw"), separator|command|modal|copula|subordinator) && !a.p.has(a.span("raw").after(1), verb) && !strings.Contains(a.p.phrase(a.span("raw")), "then") {
			return []meaning{action}
		}
	}
	return nil
}

// passive reads "Save is clicked" as an action. "Should be clicked" would be a check, which no page can answer.
func passive(action func(args) step.Command) func(args) []meaning {
	return func(a args) []meaning {
		be := a.span("be")
		if a.polarity().Not || a.p.has(be, modal) || a.p.tokens[a.captures[0].from].is(command) || a.p.tokens[be.from-1].is(pronoun) && be.from > a.whole.from+1 {
			return nil
		}
		return []meaning{{newClause(a.whole, action(a))}}
	}
}

// purposeful drops the reason for an action, unless the reason is what tells which element is meant.
func purposeful(a args) []meaning {
	action := arg[meaning](a, "action")
	switch c := action[len(action)-1].options[0].value.(type) {
	case step.Press, step.Scroll:
	case step.Click, step.Hover, step.Expand:
		if target := targetOf(c); target.Name == nil && target.Holding == nil && target.Ordinal == 0 && target.Query == nil && !target.Same {
			return nil
		}
	default:
		return nil
	}
	return []meaning{action}
}

func checkingForms() []form[meaning] {
	return []form[meaning]{
		{
			pattern: "[$actor] [should|will|can|must] $verify [that|if|whether] [:|,] <statement>", cost: -lastResort, build: verified,
			help: "Start a check with verify, check, assert, ensure, confirm, make sure, expect or wait, or with none. Every check waits until it holds.",
			examples: examples(`Make sure "Apples" is listed`, `Expect the Save button to be enabled`, `Wait for "Apples"`, "Wait until the spinner disappears",
				`"Apples" should appear within 20 seconds`),
		},
		{pattern: "($verify [that] $actor [should]|$actor (should|must)) (navigate~|go~|return~|move~) [back] to [the] (<page> [page|screen]|<url>)", cost: -lastResort, build: func(a args) []meaning {
			if a.has("url") {
				return []meaning{{newClause(a.whole, step.Compare{Source: step.Source{Kind: step.URL}, Op: step.Equals, Want: a.value("url")})}}
			}
			if a.p.word(a.span("page").last(), 0) == "page" {
				return nil
			}
			return []meaning{{newClause(a.whole, step.At{Page: a.value("page")})}}
		}},
		{pattern: "$actor [should|can|will|must] see~ <statement>", cost: doubtful, build: func(a args) []meaning {
			if !a.p.tokens[a.span("statement").from].plain(article) {
				return nil // "I should see Your order is on its way" gives a text
			}
			return inner("statement")(a)
		}},
		{pattern: "[$actor] wait~ (for|on) <sighted> for [up to] <duration>", build: limited("sighted")},
		{pattern: "[$actor] (wait~ (until|till|for|on)|(should|must) see that|see~ if|result :) <statement>", build: inner("statement")},
		{pattern: "(expect|expected [result|outcome|behaviour|behavior]|result|outcome|assertion|verification) : <statement>", cost: -lastResort, build: inner("statement")},
		{pattern: "(expect|expected [result|outcome]) : <sighted>|(locate~|look~ for) <sighted>", cost: margin, last: true, build: inner("sighted")},
		{pattern: "[$actor] ((verify~|assert~|ensure~|confirm~|validate~|expect~|observe~) [that] [[the] (presence|existence|visibility) of]|wait~ (for|to see)|check~ (for|[for] the presence of)) <sighted>", cost: doubtful, last: true, build: inner("sighted")},
		{pattern: "[$actor] (verify~|assert~|validate~|check~) [that] <sighted> (on|in) $page", cost: doubtful, last: true, build: func(a args) []meaning {
			if !a.p.hasQuotation(a.span("sighted")) {
				return nil
			}
			return inner("sighted")(a)
		}},
		{pattern: "[$actor] wait~ (for|on) <head:raw> for [up to] <duration> <tail:raw>", cost: -lastResort, last: true, build: waitWithin},
		{pattern: "(this|that) [should|will|must] (open~|show~|display~|reveal~|bring~ up) <sighted>", cost: unlikely, build: inner("sighted")},
		{pattern: "[$actor] wait~ for <sighted>", cost: doubtful + 1, build: inner("sighted")},
		{pattern: "<clause> [,] (within|in under|in less than|for up to|waiting up to|(with|using) [a] timeout [of]) <duration>|within <duration> [,] <clause>", cost: -lastResort, build: limited("clause")},
		{pattern: "[$actor] wait~ [for] [up to|at most|a maximum of|max|maximum] <duration> (for|until) (<statement>|<sighted>)", cost: lessLikely, build: func(a args) []meaning {
			if a.has("sighted") {
				return limited("sighted")(a)
			}
			return limited("statement")(a)
		}},
		{
			pattern: "(assert|verify|check) [the] outcome [<be>] [:] <quoted>", cost: -lastResort,
			build: func(a args) []meaning {
				return []meaning{{newClause(a.whole, step.Claim{Polarity: a.polarity(), Text: a.value("quoted")})}}
			},
			help:     "Ask a model to judge a claim, or to reach a goal.",
			examples: examples(`Assert outcome "the basket holds a teapot"`, `Goal: "put a teapot in the basket"`),
		},
		{pattern: "goal : <raw>", last: true, cost: -2 * lastResort, build: func(a args) []meaning {
			return []meaning{{newClause(a.whole, step.Goal{Text: a.value("raw")})}}
		}},
	}
}

// sightedForms are what can follow "verify" or "wait for" with no verb of its own.
func sightedForms() commandForms {
	return commandForms{
		{pattern: "{<shown>} [visible|displayed|present|shown]", build: func(a args) []step.Command {
			if !a.p.standsForItself(a.element("shown"), a.span("shown")) {
				return nil
			}
			return seen(a)
		}},
		{pattern: "[the] <page> (page|screen)", cost: -lastResort, build: func(a args) []step.Command { return commands(step.At{Page: a.value("page")}) }},
		{pattern: "[the|a] download [to (finish|complete)]", cost: -lastResort, build: always(step.Downloaded{})},
		{pattern: "<source> as <wanted:quoted>", build: compare(step.Equals)},
		{pattern: "<amount> <counted>", cost: -lessLikely, build: count},
		{pattern: "no <shown>", cost: -lastResort, build: none},
		{pattern: "[the] absence of <shown>", cost: -lastResort, build: unseen(opposite)},
		{pattern: "[the] response (from|of|to) <word>|" + requests, cost: -margin, build: func(a args) []step.Command {
			if a.p.url(a.span("word")) == nil {
				return nil
			}
			return commands(step.Requested{Method: arg[string](a, "method"), URL: a.value("word")})
		}},
		{pattern: "[the] (url|redirect to|navigation to) <url>", cost: -margin, build: func(a args) []step.Command {
			return commands(step.Compare{Source: step.Source{Kind: step.URL}, Op: step.Equals, Want: a.value("url")})
		}},
		{pattern: "[the] page title [:] <wanted:quoted>", cost: -lastResort, build: func(a args) []step.Command {
			return commands(step.Compare{Source: step.Source{Kind: step.Title}, Op: step.Equals, Want: a.value("wanted")})
		}},
		{pattern: "<subject> <state>", build: func(a args) []step.Command {
			if a.target("subject").Noun == "" && !a.target("subject").Quoted || a.p.isLabel(a.span("state")) || a.p.has(a.whole, copula) {
				return nil
			}
			return inState(a.element("subject"), arg[step.State](a, "state"), step.Polarity{})
		}},
	}
}

func limited(slot string) func(args) []meaning {
	return func(a args) []meaning {
		m := slices.Clone(arg[meaning](a, slot))
		for i := range m {
			m[i].within = arg[time.Duration](a, "duration")
		}
		return []meaning{m}
	}
}

// waitWithin reads a time limit in mid-sentence: "wait on Save for 2 seconds to be enabled".
func waitWithin(a args) []meaning {
	all := a.p.spliced("clause", a.whole, span{a.whole.from, a.span("head").to}, a.span("tail"))
	for _, m := range all {
		if !m.onlyChecks() {
			return nil
		}
		for i := range m {
			m[i].within = arg[time.Duration](a, "duration")
		}
	}
	return all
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
		{pattern: "(on|in|from) the <page> (page|screen) [,] <clause>|<clause> (on|in|from) [the] <page> (page|screen)", cost: -unlikely, build: func(a args) []meaning {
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
	if _, holds := containing(found); !holds || len(action) > 1 {
		return nil
	}
	placed := placeAll(action[0].options, only(&element{Target: step.Target{In: &found.Target}}, 0))
	if placed == nil {
		return nil
	}
	return []meaning{{{span: a.whole, options: bestOptions(placed)}}}
}

// fronted gives the place to the first clause, and to those after it until actions give way to checks.
func fronted(a args) (all []meaning) {
	start := a.p.tokens[a.span("steps").from]
	endsAtVerb := (start.plain(command) || start.word == "it" || start.word == "i") && a.p.isLabel(a.span("front").last()) || start.plain(command) && a.p.tokens[a.span("front").from+1].word == "the"
	if a.p.tokens[a.span("steps").from-1].word != "," && (!a.element("front").definitePlace() && !endsAtVerb || a.p.tokens[a.span("steps").from].is(preposition)) {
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

func conditionalForms() []form[meaning] {
	const otherwise = "[[,|;|.] (otherwise|else|or else|if not) [,] <else:steps>]"
	return []form[meaning]{
		{
			pattern: "if <condition:steps> [,] [then] <steps> " + otherwise, last: true, build: conditional(false),
			help: "Act only if something holds once the page has settled.",
			examples: examples("If the cookie banner appears, dismiss it", "Click Accept all if it is visible",
				`If "Sold out" is shown, click Notify me, otherwise click Save`),
		},
		{pattern: "<steps> [,] [only] if <condition:steps> " + otherwise, last: true, build: conditional(false)},
		{pattern: "unless <condition:steps> , <steps>|<steps> [,] unless <condition:steps>", last: true, build: conditional(true)},
		{pattern: "<action> [,] if ([it is|it's|one is|there is one] ($shown|prompted|asked)|(it|one) (appears|exists|shows up|pops up)|any|there is one|needed|necessary)", last: true, cost: -margin, build: ifPresent},
		{pattern: "if ($shown|prompted) , <action>", last: true, build: ifPresent},
	}
}

func conditional(unless bool) func(args) []meaning {
	return func(a args) []meaning {
		condition, then := arg[[]meaning](a, "condition"), arg[[]meaning](a, "steps")
		if !condition[0].onlyChecks() || (then[0].onlyChecks() && a.span("steps").from < a.span("condition").from && a.p.tokens[a.span("condition").from-2].is(verb)) {
			return nil
		}
		if a.span("steps").from < a.span("condition").from {
			condition = referBack(condition, then[0][len(then[0])-1])
		} else {
			then = referBack(then, condition[0][len(condition[0])-1])
		}
		c := step.If{Condition: a.p.readings(condition), Then: a.p.branch(then), Else: a.p.branch(arg[[]meaning](a, "else"))}
		if unless {
			c.Then, c.Else = nil, c.Then
		}
		return []meaning{{newClause(a.whole, c)}}
	}
}

func ifPresent(a args) []meaning {
	action := arg[meaning](a, "action")
	condition := clause{span: action[0].span}
	for _, o := range action[0].options {
		if target := targetOf(o.value); target != nil && !target.Same {
			condition.options = append(condition.options, option{step.Visible{Target: target}, o.cost})
		}
	}
	if condition.options == nil {
		return nil
	}
	c := step.If{Condition: a.p.readings([]meaning{{condition}}), Then: a.p.branch([]meaning{action})}
	return []meaning{{newClause(a.whole, c)}}
}

// branch is part of the sentence as a step of its own. It keeps the whole text, which its spans refer to.
func (p *parser) branch(meanings []meaning) []step.Step {
	if meanings == nil {
		return nil
	}
	return []step.Step{{Text: p.text, Readings: p.readings(meanings)}}
}

// referBack makes "it" in the first clause of each meaning stand for the element of another clause.
func referBack(meanings []meaning, antecedent clause) []meaning {
	meanings = slices.Clone(meanings)
	for i, m := range meanings {
		var options []option
		for _, o := range m[0].options {
			if it := targetOf(o.value); it == nil || !it.Same || it.Noun != "" {
				continue
			}
			for _, known := range antecedent.options {
				if target := targetOf(known.value); target != nil {
					options = append(options, option{retarget(o.value, func(*step.Target) *step.Target { return target }), o.cost + known.cost})
				}
			}
		}
		if options != nil {
			meanings[i] = slices.Clone(m)
			meanings[i][0].options = bestOptions(options)
		}
	}
	return meanings
}

// verified leaves "Confirm Password is empty" to be a statement about the field of that name.
func verified(a args) []meaning {
	s := a.span("statement")
	if a.p.tokens[s.from-1].word == "confirm" && slices.Contains([]string{"password", "email", "new", "button"}, a.p.word(s, 0)) {
		return nil
	}
	return inner("statement")(a)
}

// standsForItself reports whether words with no verb are a thing to see. "Verify post saves" names a test instead.
func (p *parser) standsForItself(e *element, s span) bool {
	switch {
	case e.Quoted:
		return true
	case p.has(s, auxiliary) || e.is(guessed):
		return false
	case e.Role == step.Message && e.Name == nil && e.Holding == nil && s.from > 0 && p.tokens[s.from-1].is(command|verb) && !strings.HasPrefix(p.tokens[s.from-1].word, "expect"):
		return false // "Validate error message" leaves open what it should say
	case p.noun(s) != nil && p.tokens[s.to-1].marked:
		return false
	case e.named():
		isWord := s.len() == 1 || p.word(s.last(), 0) == "back" // "Wait for Saved"
		isText := !e.is(plainName) || p.lowerCase && isWord && (p.tokens[s.from].is(titleNoun) || strings.HasSuffix(p.phrase(s), "ed"))
		return isText && !p.namesFeature(s) && (isWord || !p.describesState(s)) && !p.has(s, grammatical&^particle)
	}
	return !e.is(plural) && (!e.is(plainName) || !p.has(s, grammatical&^article)) || e.is(plural) && s.from > 0 && p.tokens[s.from-1].word == "for"
}

// namesFeature is true of the end of "Verify Login" and "Validate Search Results", which are the titles of tests.
func (p *parser) namesFeature(s span) bool {
	tests := s.from > 0 && (strings.HasPrefix(p.tokens[s.from-1].word, "verif") || strings.HasPrefix(p.tokens[s.from-1].word, "validat"))
	last := p.tokens[s.to-1]
	return tests && (last.names(abstraction) || s.len() == 1 && (last.is(reason) || last.names(attribute) || strings.HasSuffix(last.word, "ion")) || !last.marked && last.names(entity|attribute))
}
