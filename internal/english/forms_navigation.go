package english

import (
	"slices"
	"strings"
	"time"

	"sayso/internal/step"
)

const address = "[the|a|this] [<page> page at|(application|app|site|website|page|following|base) url|url|page|site|website|web page|webpage|address|path|link|app|application|route] [at|as|:|-] <url> [page|url|path|route|address|site|website]"

func navigationForms() topic {
	return topic{title: "Pages, tabs and scrolling", actions: slices.Concat(openingForms(), windowForms(), scrollingForms(), waitingForms()), compounds: []form[meaning]{
		{pattern: "($actor <be>|i'm|we're) (on|at|in) [the|my] <page> (page|screen)", build: arriveByName},
	}}
}

func openingForms() commandForms {
	const (
		opens   = "open~ [up]|pull~ up|visit~|load~|launch~|access~|enter~ (to|in)|$go (to|into)|navigate~|browse~|go~|goto|(start~|begin~) (at|on|from)"
		browser = "[in (the|a) [new] browser|in chrome]"
	)
	open := func(newTab bool) func(args) []step.Command {
		return func(a args) []step.Command { return commands(step.Open{URL: a.value("url"), NewTab: newTab}) }
	}
	return commandForms{
		{
			pattern: "(" + opens + ") " + address + browser + "|(open~|launch~) [the|a] browser (at|to|on|with) <url>", cost: -lastResort, build: open(false),
			help:     "Open a URL, or a path on the base URL.",
			examples: examples("Open /login", "Go to the /orders page", "Start on the home page", "Open /help in a new tab"),
		},
		{pattern: "(" + opens + ") [the] ($page (url|at)|url) <quoted>|(visit~|load~) <quoted>", cost: doubtful, build: func(a args) []step.Command {
			return commands(step.Open{URL: a.value("quoted")})
		}},
		{pattern: "(" + opens + ") $home " + browser, cost: -lastResort, build: always(step.Open{URL: step.Text("/")})},
		{pattern: "(" + opens + ") [the|a|an] <page> ([page|site|website] (at <url>|<url:bracketed>)|(page|homepage|site|website) [:|-] <url>)", cost: -lastResort, build: open(false)},
		{pattern: "$type [the] [url|address] <url> (in|into) [the] (browser|[browser|browser's] (address|url) bar) [and (press~|hit~) enter]|hit~ [the] url <url>", cost: -2 * lastResort, build: open(false)},
		{pattern: "(open~|launch~|start~) [the|a] [web] browser", cost: -lastResort, build: always(step.Pause{})}, // the runner has done so
		{pattern: "view~ [the|my] [shopping] (cart|basket)", build: func(a args) []step.Command {
			return commands(step.Click{Target: &step.Target{Name: a.p.value(a.whole.last())}})
		}},
		{pattern: "(" + opens + ") " + address + " in a new (tab|window)|open~ a new (tab|window) (at|with|to|on) <url>|open~ [new] tab <url>", cost: -lastResort, build: open(true)},
		{pattern: "open~ (a new|new|another|a) [browser] (tab|window)|open tab", cost: -lastResort, build: always(step.Open{URL: step.Text("about:blank"), NewTab: true})},
		{pattern: "($actor <be>|i'm|we're) (on|at|in|viewing) (" + address + "|$home|the <label> (app|application))", cost: -2 * lastResort, build: arrive},
		{
			pattern: "($go (to|into|on|in)|goto|visit~|open~ [up]|switch~ to|access~|(start~|begin~) (at|on|from)) [the|my] <page> (page|screen|view) [(from|via|using|in|through) <container>|in chrome]", build: followLink,
			help:     "Go to a page by clicking the link that has its name.",
			examples: examples("Go to the Orders page", "Navigate to Settings"),
		},
		{pattern: "($go to|visit~) the <page> form", cost: -lessLikely, build: followLink},
		{pattern: "($go to|visit~|open~|view~) " + pageOfThing, build: func(a args) []step.Command {
			if !a.namesThingsPage() {
				return nil
			}
			return followLink(a)
		}},
		{pattern: "($go (to|into|in)|visit~|open~) [the] page <page>", build: func(a args) []step.Command {
			if !a.isLabel("page") || a.p.number(a.span("page").first()) != nil {
				return nil
			}
			return followLink(a)
		}},
		{pattern: "($go (to|into)|goto|visit~|(jump~|get~ back|go~ on|move~ on) to) <target>", cost: lessLikely, build: func(a args) []step.Command {
			if e := a.element("target"); e.Role == step.List && e.Name != nil {
				if e.is(plainName) && strings.Contains(e.Name.String(), " ") {
					return nil
				}
				return commands(step.Click{Target: &e.as(step.Link, "link").Target}) // "the Orders list"
			}
			e := a.element("target")
			leadsNowhere := e.Name == nil || e.Role == step.Field || e.Role == step.AnyRole && e.is(plainName)
			if !a.p.leadsSomewhere(e, a.span("target")) || e.Noun != "" && leadsNowhere {
				return nil
			}
			if name := a.target("target").Name; a.quoted("target") && isSlug(name.String()) {
				return commands(step.Open{URL: name})
			}
			return commands(step.Click{Target: a.target("target")})
		}},
		{
			pattern: "(go~|navigate~|move~) (back|backward|backwards) [a page|one page|to the previous page] [in history|(in|using|with) the (browser|browser's) [back button]]|$go to the previous page|" +
				"($click|press~|hit~|use~) [on] [the] (browser|browser's) back [button|arrow]|($click|press~|hit~) [the] back [button] (in|of|on) [the] browser",
			cost: -lastResort, build: always(step.Travel{By: -1}),
			help:     "Go back, go forward or reload.",
			examples: examples("Go back", "Press the browser's forward button", "Reload the page"),
		},
		{
			pattern: "(go~|navigate~|move~) (forward|forwards) [a page|one page] [in the browser|in history]|($click|press~|hit~|use~) [on] [the] (browser|browser's) forward [button|arrow]",
			cost:    -lastResort, build: always(step.Travel{By: 1}),
		},
		{pattern: "(go~|navigate~) (back|forward) <number> (pages|times)", build: func(a args) []step.Command {
			by := arg[int](a, "number")
			if a.p.before(a.span("number")).word == "back" {
				by = -by
			}
			return commands(step.Travel{By: by})
		}},
		{
			pattern: "(do|does|perform~) a [page|browser|hard|full] (reload|refresh)|[hard] (reload~|refresh~|re-load~) [$page [of $page]|[the] [current] (browser|tab|window|browser (tab|page|window))] [(using|in) the browser]|(press~|hit~) f5 [(/|or|to) (reload|refresh) [$page]]|($click|press~|hit~) [on] the (browser|browser's) (refresh|reload) button",
			cost:    -lastResort, build: always(step.Travel{}),
		},
	}
}

// arrive reads "I am on /cart" as opening it, but only where the sentence sets the scene.
func arrive(a args) []step.Command {
	if !a.p.given || a.negated() || a.holds("be", modal) {
		return nil
	}
	if !a.has("url") {
		return commands(step.Open{URL: step.Text("/")})
	}
	return commands(step.Open{URL: a.value("url")})
}

func followLink(a args) []step.Command {
	name := a.span("page")
	if a.p.isQuotation(name.first()) {
		name = name.first()
	}
	e, _ := a.p.namedElement(name, 0)
	if e == nil || !a.p.isLabel(name) && (name.len() > 3 || a.p.device(name) != nil) {
		return nil
	}
	if e.In = a.target("container"); e.In != nil && e.In.Noun == "" {
		return nil
	}
	return commands(step.Click{Target: &e.as(step.Link, "link").Target}, step.Click{Target: &e.Target})
}

func windowForms() commandForms {
	const (
		switches = "(switch~|go~|navigate~|change~|move~|return~|focus~) [back|over|focus] (to|on)"
		named    = "([the|a] $window (with [the] (title|url)|titled|named|called|at) <name>|[the] <name> (window|browser tab))"
	)
	window := func(ordinal int, closes bool) func(args) []step.Command {
		return func(a args) []step.Command {
			if a.has("name") && isRelative(a.p.word(a.span("name"), 0)) && !a.isLabel("name") {
				return nil
			}
			return commands(step.Window{Ordinal: ordinal + arg[int](a, "ordinal"), Name: a.value("name"), Close: closes})
		}
	}
	return commandForms{
		{
			pattern: switches + " [the] ((new|newest|latest|newly opened|last opened|opened|popup|pop-up|child) $window [opened|that (opened|opens)]|$window that (opened|opens)|popup|pop-up)", cost: -lastResort, build: window(-1, false),
			help:     "Switch to another tab or window, or close one.",
			examples: examples("Switch to the new tab", "Switch back to the main window", `Switch to the window titled "Help"`, "Close the current tab"),
		},
		{pattern: "focus~ the (new|last opened|newly opened) $window", cost: -lastResort, build: window(-1, false)},
		{pattern: switches + " [the] (main|original|parent|initial) $window", cost: -lastResort, build: window(1, false)},
		{pattern: switches + " [the] <ordinal> $window", cost: -lastResort, build: window(0, false)},
		{pattern: switches + " " + named, cost: -lessLikely, build: window(0, false)},
		{pattern: switches + " [the] (main (content|frame)|default content|parent frame|top frame)", cost: -lastResort, build: always(step.Pause{})}, // every step looks at all frames
		{pattern: "[$actor] " + switches + " <container>", build: func(a args) []step.Command {
			if frame := a.target("container"); frame.Role == step.Frame {
				return commands(step.Visible{Target: frame}) // every step looks inside frames
			}
			return nil
		}},
		{pattern: "close~ [the|this|that] [current|active] [browser] (tab|window)", cost: -lastResort, build: window(0, true)},
		{pattern: "close~ [the] ((new|newest|newly opened|last opened) $window|(popup|pop-up) window)", cost: -lastResort, build: window(-1, true)},
		{pattern: "close~ [the] <ordinal> [browser] (window|browser tab)|close~ " + named, cost: -lessLikely, build: window(0, true)},
		{
			pattern: "(resize~|set~|change~) [the] [browser] (window|viewport|screen|browser) [size|resolution] to <size>|resize~ to <size>|(use~|[$actor] $have) a <size> (window|viewport|screen)|" +
				"$actor $have a (screen|window|viewport) (that is|of) <size>", cost: -lastResort,
			build:    func(a args) []step.Command { return commands(arg[step.Resize](a, "size")) },
			help:     "Set the viewport, by size or as a device.",
			examples: examples("Resize the window to 800x600", "Use a phone viewport", "Emulate an iPhone 15"),
		},
		{pattern: "(resize~|set~) [the] [browser] (window|viewport|screen|browser) [size] to width <width:number> and height <number>", cost: -lastResort, build: func(a args) []step.Command {
			return commands(step.Resize{Width: arg[int](a, "width"), Height: arg[int](a, "number")})
		}},
		{pattern: "(maximize~|maximise~) [the] (browser [window]|window)", build: always(step.Resize{Width: 1920, Height: 1080})},
		{
			pattern: "emulate~ [a|an|the] <device> [device|viewport|screen]|(use~|switch~ to) [a|an|the] <device> (device|viewport|view|screen|screen size|resolution)|" +
				"(resize~|set~|change~) [the] [browser] (window|viewport|screen|browser|device) [size] to [a|an] <device> [size|width]|view~ $page (on|as) [a|an] <device> [device]|(i am|i'm|$actor is) (on|using) (a|an) <device> [device]",
			cost: -lastResort, build: func(a args) []step.Command { return commands(step.Resize{Device: arg[string](a, "device")}) },
		},
	}
}

func scrollingForms() commandForms {
	const (
		page  = "[[in|on] $page|[in|inside|within|through] <container>]"
		where = "[(in|of|on|inside|within) ($page|<inner:container>)]"
	)
	in := func(a args) *step.Target {
		if a.has("inner") {
			return a.target("inner")
		}
		return a.target("container")
	}
	scroll := func(a args) []step.Command {
		if a.has("container") && !a.scrollsContainer() {
			return nil
		}
		c := step.Scroll{In: in(a), Direction: arg[string](a, "direction"), Pixels: arg[int](a, "pixels") + arg[int](a, "number")}
		if a.has("edge") {
			c.Direction, c.ToEnd = arg[string](a, "edge"), true
		}
		if c.Direction == "" {
			c.Direction = "down"
		}
		if a.has("statement") {
			until := arg[meaning](a, "statement")
			if len(until) > 1 {
				return nil
			}
			c.Until = until[0].commands()
		}
		return commands(c)
	}
	return commandForms{
		{
			pattern: "scroll~ " + page + " (<direction> [[by] <pixels>|by [pixels] <number>|a bit|a little|[by] (one|a) (page|screen)]|[by] <pixels> [<direction>]) " + where + "|scroll~ <direction> ($page|<container>)", build: scroll,
			help: "Scroll the page or a part of it.",
			examples: examples("Scroll down", "Scroll the Tickets list down 300 pixels", "Scroll to the bottom of the page", "Scroll to the Reviews heading",
				`Scroll down in the Tickets list until "Ticket 140" is visible`),
		},
		{pattern: "scroll~ " + page + " [all the way] [up|down|back|back up] [$page] to [the] [page] <edge> " + where, cost: -lastResort, build: scroll},
		{pattern: "scroll~ (right|left) to the (end|start|beginning) " + where, cost: -lastResort, build: func(a args) []step.Command {
			return commands(step.Scroll{In: in(a), Direction: a.p.word(a.whole, 1), ToEnd: true})
		}},
		{pattern: "scroll~ " + page + " all the way <edge:direction>", build: scroll},
		{pattern: "[keep|keeps] scroll~ " + page + " [<direction>] " + where + " (until|till) (<statement>|<statement:sighted>)", build: scroll},
		{pattern: "scroll~ [$page] [up|down|left|right|back] (to|to (find|see|view|reach)|to the (center|centre|middle) of) <target>|(scroll~|bring~) <target> into view", build: func(a args) []step.Command {
			if s := a.span("target"); a.p.tokens[s.from].plain(notNoun) && s.len() == 1 || a.p.word(s, 0) == "more" || a.p.word(s, 1) == "more" && !a.p.isLabel(s) {
				return nil // "to see more"
			}
			return commands(step.Scroll{To: a.target("target")})
		}},
	}
}

// scrollsContainer reports whether the words after "scroll" name what to scroll, and not where to.
func (a args) scrollsContainer() bool {
	s := a.span("container")
	isAim := a.target("container").Noun == "" && a.has("direction") && s.from > a.span("direction").from
	return !a.has("inner") && !isAim && a.p.as("direction", s.first()) == nil
}

func waitingForms() commandForms {
	return commandForms{
		{
			pattern:  "(wait~|pause~|sleep~|give~ it) [for] [about|another] <duration> [to load|for ($page|it) to (load|settle|update|save|finish|refresh)|to let $page (load|settle|update)]",
			cost:     -lastResort,
			build:    func(a args) []step.Command { return commands(step.Pause{For: arg[time.Duration](a, "duration")}) },
			help:     "Wait for a time, or for the page to settle. Every step waits by itself, so neither is often needed.",
			examples: examples("Wait 1 second", "Wait for the page to load"),
		},
		{
			pattern: "wait~ (for|until|till) ($page|[the] (network|ajax|ajax requests|network requests|requests|loading|content|navigation|dom)) [to|is|has|to be|are] [fully|completely] " +
				"(load~|reload~|refresh~|settle~|idle|ready|finish~ [loading]|complete~) [fully|completely]|wait~ for the (list|table|grid|results) to (refresh|update|reload)|wait~ [for] a (moment|bit|little)|let $page (load|settle|finish loading)|wait~ for (navigation|network idle|page navigation)",
			cost: -2 * lastResort, build: always(step.Pause{}),
		},
	}
}

// leadsSomewhere reports whether what follows "go to" or "open" can be a thing to click, and not only a place to reach.
func (p *parser) leadsSomewhere(e *element, s span) bool {
	if e.Noun != "" || e.Quoted || e.Ordinal != 0 && e.Near == nil && !e.is(plainName) {
		return true
	}
	if e.isPage() || e.is(belongs|nounAsName) || strings.HasSuffix(e.Name.String(), "homepage") {
		return false
	}
	return !e.is(plainName) || p.withoutArticle(s).len() <= 2 && !e.depicted()
}

// arriveByName sets the scene for "Given I am on the Orders page": it starts at home, follows the link if need be, and checks.
func arriveByName(a args) []meaning {
	links := followLink(a)
	if !a.p.given || a.negated() || a.holds("be", modal) || links == nil {
		return nil
	}
	there := newClause(a.whole, step.At{Page: a.value("page")})
	follow := step.If{Condition: a.p.readings([]meaning{{there}}), Else: a.p.branch([]meaning{{newClause(a.whole, links...)}})}
	return []meaning{{newClause(a.whole, step.Open{URL: step.Text("/")}), newClause(a.whole, follow), there}}
}
