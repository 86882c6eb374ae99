package english

import (
	"slices"
	"strings"

	"sayso/internal/step"
)

// pageOfThing is the page that shows one thing, and goes by its name.
const pageOfThing = "[the] ([<sort:word>] (page|homepage)|profile|details) (of|for) [the] [<kind:raw>] [named|called] <page:quoted>"

// namesThingsPage is false of "the edit page for "Apollo"", which has some other name.
func (a args) namesThingsPage() bool {
	sort, kind := a.span("sort"), a.span("kind")
	showsIt := sort.len() == 0 || a.holds("sort", entity) || slices.Contains([]string{"show", "view", "detail", "details"}, a.p.unquoted(sort))
	return showsIt && kind.len() <= 2 && !a.holds("kind", grammatical|vague) && !a.p.hasQuotation(kind) && !a.p.matters(kind)
}

func pageForms() commandForms {
	const arrived = "(([$actor|$page|the browser|it] <be>|$actor (remains|stays) on or <be>|(i'm|we're|you're|(i'll|we'll|you'll) be) [still|now]) ([back] (on|at|in)|viewing|looking at|(redirected|taken|sent|navigated|directed|returned|brought|forwarded|routed|moved|led|landed) [back] (to|on|into))|" +
		"[$actor|$page|the browser|it] <does> ((land~|arrive~|end~ up|stay~|remain~) [back] (on|at)|redirect~ [me|the user|user] [back] to)|(this|that|it|$page) <does> (take~|bring~|send~|redirect~) (me|you|us|the user|user) [back] to|(this|that|it) <does> (drop~|land~|put~|leave~) (me|you|us|the user) [back] on|($page|the browser|it) <does> (navigate~|go~|return~) [back] to|" +
		"$actor <does> reach~|[$actor] (still|already|back) (on|at|in))"
	at := func(a args) []step.Command {
		if a.p.given && a.has("be") && !a.holds("be", modal) {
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
		{pattern: arrived + " [the] (url|path) <wanted:quoted>", cost: -margin, build: func(a args) []step.Command {
			if a.p.url(a.span("wanted")) != nil {
				return nil
			}
			return comparison(subject{Source: step.Source{Kind: step.URL}}, step.EndsWith, a.value("wanted"), a.polarity())
		}},
		{pattern: arrived + " [a] (url|path|page) matching <wanted>", cost: -lastResort, build: func(a args) []step.Command {
			if !looksLikePattern(a.value("wanted").String()) {
				return nil
			}
			return comparison(subject{Source: step.Source{Kind: step.URL}}, step.Matches, a.value("wanted"), a.polarity())
		}},
		{pattern: "[the] <page> page <does> (load~|open~) at <url>", cost: -lastResort, build: isURL},
		{pattern: "([$actor] <does> $see|" + arrived + ") (a|the) page (named|called|titled|with [the] (title|heading)) <page>|" + arrived + " [the] page <page>", cost: -lastResort + lessLikely, build: func(a args) []step.Command {
			if s := a.span("page"); a.p.url(s) != nil || a.p.before(s).word == "page" && (!a.p.isLabel(s) || a.p.number(s.first()) != nil) {
				return nil
			}
			return at(a)
		}},
		{pattern: "[the|my] <page> (<be> ($shown|open|opened|loaded)|<does> ($appear|open~))|[$actor] <does> $see (the|my) <page>", cost: -lessLikely, build: func(a args) []step.Command {
			if s := a.span("page"); a.p.phrase(s) != "dashboard" || a.p.isLabel(s) {
				return nil
			}
			return commands(step.At{Polarity: a.polarity(), Page: a.value("page")})
		}},
		{pattern: arrived + " <subject>", cost: -margin, build: func(a args) []step.Command {
			if tab := a.element("subject"); tab.Role == step.Tab && tab.Name != nil && !isRelative(tab.Name.String()) && !a.p.given {
				return inState(tab, step.Selected, a.polarity())
			}
			return nil
		}},
		{pattern: "(the current page <be>|the url <does> (point~|lead~) to) <url>", cost: -lastResort, build: isURL},
		{pattern: "[the] homepage (<be> ($shown|open|opened|loaded)|<does> ($appear|open~))|(" + arrived + "|the [current] url <be>) [the] homepage", cost: -margin - 1, build: func(a args) []step.Command {
			return commands(step.At{Polarity: a.polarity(), Page: step.Text("home")})
		}},
		{pattern: "[$actor] <does> $see [the] page title (containing|having partial text [as]) <wanted:quoted>", cost: -lastResort, build: func(a args) []step.Command {
			return commands(step.Compare{Polarity: a.polarity(), Source: step.Source{Kind: step.Title}, Op: step.Contains, Want: a.value("wanted")})
		}},
		{pattern: "[$actor] <does> $see [the] page title [as|of] <wanted:quoted>", cost: -lastResort, build: func(a args) []step.Command {
			return commands(step.Compare{Polarity: a.polarity(), Source: step.Source{Kind: step.Title}, Op: step.Equals, Want: a.value("wanted")})
		}},
		{pattern: "(" + arrived + "|[$actor] <does> $see) " + pageOfThing + "|" + pageOfThing + " (<be> ($shown|open|opened|loaded)|<does> ($appear|open~))", cost: -lessLikely, build: func(a args) []step.Command {
			if !a.namesThingsPage() {
				return nil
			}
			return at(a)
		}},
		{pattern: arrived + " [the] list of <page> [page]", cost: unlikely, build: at},
		{pattern: "(on|at) [the] <page> (page|screen)", cost: doubtful, last: true, build: func(a args) []step.Command {
			if a.whole.from > 0 {
				return nil
			}
			return at(a)
		}},
		{pattern: arrived + " [the|my] (<page> (page|screen|pages)|<page:quoted> (step|[course|project|group] homepage))", build: at},
		{pattern: "(this is [still]|the current page <be>|the [current] url <be>) the <page> (page|screen)|the page <be> (called|named|headed) <page>", cost: -margin, build: func(a args) []step.Command {
			return commands(step.At{Polarity: a.polarity(), Page: a.value("page")})
		}},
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
			travels = travels || a.quoted("page") && !a.negated() && a.holds("be", modal) && a.p.before(a.span("page")).word == "on"
			if !travels || !a.isLabel("page") && !(a.span("page").len() == 1 && a.holds("page", titleNoun)) {
				return nil
			}
			return at(a)
		}},
		{pattern: arrived + " the <page> (list|form|view|overview|grid|table|dashboard|section|module|area|wizard)", cost: unlikely, build: func(a args) []step.Command {
			if a.negated() || at(a) == nil {
				return nil
			}
			if a.p.word(a.whole.last(), 0) == "form" {
				return append(at(a), step.Visible{Target: &step.Target{Name: a.value("page"), Role: step.Form, Noun: "form"}})
			}
			return at(a)
		}},
		{pattern: "[the] (<page> (page|screen) [content]|<page:quoted> view) (<be> ($shown [to $actor]|open|opened|loaded)|<does> ($appear|open~ [up]|finish~ loading))|it <does> open~ [up] the <page> page|([$actor] <does> $see|$actor <be> shown) the (<page> (page|screen) [open|opened|loaded|displayed]|page <page:quoted>)", cost: -margin - 1, build: func(a args) []step.Command {
			return commands(step.At{Polarity: a.polarity(), Page: a.value("page")})
		}},
	}
}

// pageName reads the name in "the Settings page".
func (p *parser) pageName(s span) []choice {
	if p.isQuotation(s.first()) && p.saysWhatPageShows(s.after(1)) {
		return p.nameValue(s.first()) // the "Apollo" project page
	}
	isPhrase := !p.isLabel(s) && p.has(s, grammatical&^particle) && !strings.HasSuffix(p.phrase(s), "terms and conditions")
	if isPhrase || isRelative(p.phrase(s)) || strings.Contains(p.phrase(s), "'s") || p.url(s) != nil {
		return nil
	}
	if text, isPage := strings.CutSuffix(p.written(s), " page"); isPage && p.isQuotation(s) {
		return only(step.ParseValue(text), 0)
	}
	return p.nameValue(s)
}

// saysWhatPageShows is true of "project" and "order details" before "page". It is false of "edit", whose page has another name.
func (p *parser) saysWhatPageShows(s span) bool {
	isOther := func(t token) bool {
		return !t.is(entity) && !t.among("list detail details view show home overview index")
	}
	return s.len() > 0 && s.len() < 3 && !slices.ContainsFunc(p.in(s), isOther) && p.following(s).among("page homepage")
}
