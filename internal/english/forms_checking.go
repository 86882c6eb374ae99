package english

import (
	"slices"
	"strings"
	"time"

	"sayso/internal/step"
)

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
		{pattern: "[$actor] (wait~ (until|till|for|on|that)|(should|must) see that|see~ if|result :) <statement>", build: inner("statement")},
		{pattern: "(expect|expected [result|outcome|behaviour|behavior]|result|outcome|assertion|verification) : <statement>", cost: -lastResort, build: inner("statement")},
		{pattern: "(expect|expected [result|outcome]) : <sighted>|(locate~|look~ for) <sighted> [on $page]", cost: margin, last: true, build: inner("sighted")},
		{pattern: "[$actor] ((verify~|assert~|ensure~|confirm~|validate~|expect~|observe~) [that] [[the] (presence|existence|visibility) of]|wait~ (for|to see)|check~ (for|[for] [the] presence of)) <sighted>", cost: doubtful, last: true, build: inner("sighted")},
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
			if !a.p.standsForItself(a.element("shown"), a.p.beforePlace(a.element("shown"), a.span("shown"))) {
				return nil
			}
			return seen(a)
		}},
		{pattern: "[the] [(redirect|redirection|navigation) to [the]] <page> (page|screen)", cost: -lastResort, build: func(a args) []step.Command { return commands(step.At{Page: a.value("page")}) }},
		{pattern: "[the|a] download [(named|called|of) <file>] [to (finish|complete)]", cost: -lastResort, build: func(a args) []step.Command {
			return commands(step.Downloaded{Name: a.value("file")})
		}},
		{pattern: "<source> as <wanted:quoted>", build: compare(step.Equals)},
		{pattern: "<wanted:quoted> in the url", cost: -margin, build: func(a args) []step.Command {
			return commands(step.Compare{Source: step.Source{Kind: step.URL}, Op: step.Contains, Want: a.value("wanted")})
		}},
		{pattern: "<amount> <counted>", cost: -lessLikely, build: count},
		{pattern: "no <shown>", cost: -lastResort, build: none},
		{pattern: "[the] absence of <shown>", cost: -lastResort, build: unseen(opposite)},
		{pattern: "[the] response (from|of|to) <word>|" + requests, cost: -margin, build: func(a args) []step.Command {
			if a.p.url(a.span("word")) == nil {
				return nil
			}
			return commands(step.Requested{Method: arg[string](a, "method"), URL: a.value("word")})
		}},
		{pattern: "[the|a] (url|redirect to|navigation to) <url>", cost: -margin, build: func(a args) []step.Command {
			return commands(step.Compare{Source: step.Source{Kind: step.URL}, Op: step.Equals, Want: a.value("url")})
		}},
		{pattern: "[the] page title [:] <wanted:quoted>", cost: -lastResort, build: func(a args) []step.Command {
			return commands(step.Compare{Source: step.Source{Kind: step.Title}, Op: step.Equals, Want: a.value("wanted")})
		}},
		{pattern: "<subject> <state>", build: func(a args) []step.Command {
			if a.target("subject").Noun == "" && !a.target("subject").Quoted || a.isLabel("state") || a.p.has(a.whole, copula) {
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

// verified leaves "Confirm Password is empty" to be a statement about the field of that name.
func verified(a args) []meaning {
	s := a.span("statement")
	if a.p.tokens[s.from-1].word == "confirm" && slices.Contains([]string{"password", "email", "new", "button"}, a.p.word(s, 0)) {
		return nil
	}
	if a.p.tokens[s.to-1].quoted() {
		return inner("statement")(a)
	}
	return slices.DeleteFunc(inner("statement")(a), swallowsAdverb)
}

// swallowsAdverb reports whether words that only round off a check were taken for the end of its value.
func swallowsAdverb(m meaning) bool {
	check, compares := m[len(m)-1].options[0].value.(step.Compare)
	if !compares {
		return false
	}
	want := check.Want.String()
	isAmountNow := strings.HasSuffix(want, " now") && !startsWithLetter(want)
	return isAmountNow || strings.HasSuffix(want, " on the page") || strings.HasSuffix(want, " anywhere")
}

// beforePlace is the name in "Support tickets in the header", where the place is plainly one.
func (p *parser) beforePlace(e *element, s span) span {
	isPlaced := e.In != nil && e.In.Noun != ""
	if !isPlaced || !e.named() || e.is(plainName) {
		return s
	}
	if name, found := p.unquotedSpan(e.Name.String()); found {
		return name
	}
	return s
}

// standsForItself reports whether words with no verb are a thing to see. "Verify post saves" names a test instead.
func (p *parser) standsForItself(e *element, s span) bool {
	switch {
	case e.Quoted, e.Noun != "" && p.noun(s.last()) == nil && e.Name != nil && !e.is(plainName|guessed) && !p.has(s, auxiliary):
		return true
	case p.has(s, auxiliary) || e.is(guessed):
		return false
	case e.Role == step.Message && e.Name == nil && e.Holding == nil && p.followsVerify(s):
		return false // "Validate error message" leaves open what it should say
	case p.noun(s) != nil && p.tokens[s.to-1].marked:
		return false
	case e.named():
		if p.before(s).word == "for" && p.tokens[s.to-1].among("seconds secs minutes") {
			return false // "Wait for 1-2 seconds"
		}
		isWord := s.len() == 1 || p.word(s.last(), 0) == "back" // "Wait for Saved"
		isText := !e.is(plainName) || p.lowerCase && isWord && (p.tokens[s.from].is(titleNoun) || strings.HasSuffix(p.phrase(s), "ed"))
		return isText && !p.namesFeature(s) && (isWord || !p.describesState(s)) && !p.has(s, grammatical&^particle)
	}
	if e.is(plural) {
		return p.before(s).word == "for"
	}
	return !e.is(plainName) || !p.has(s, grammatical&^article)
}

// namesFeature is true of the end of "Verify Login" and "Validate Search Results", which are the titles of tests.
func (p *parser) namesFeature(s span) bool {
	last := p.tokens[s.to-1]
	isActivity := s.len() == 1 && (last.is(reason) || last.names(attribute) || strings.HasSuffix(last.word, "ion"))
	isKind := last.names(abstraction) || !last.marked && last.names(entity|attribute)
	switch lead := p.before(s); {
	case lead.startsWith("confirm"):
		return true // "Confirm Order" asks for a click
	case lead.word == "for":
		isAspect := last.names(abstraction|depiction) && !last.is(titleNoun) && last.word != "success"
		return s.len() == 1 && (isAspect || last.among("otp approval sync"))
	}
	isThing := s.len() == 1 && last.is(entity) && !last.is(titleNoun)
	isActivity = isActivity || s.len() > 1 && strings.HasSuffix(last.word, "ing")
	return p.before(s).startsWith("verif validat ensur observ") && (isActivity || isKind || isThing)
}

func (p *parser) followsVerify(s span) bool {
	return p.before(s).is(command|verb) && !p.before(s).startsWith("expect")
}
