package english

import (
	"slices"
	"strings"
	"time"

	"sayso/internal/step"
)

func pointerForms() topic {
	return topic{title: "Clicking, dragging and keys", actions: slices.Concat(clickingForms(), openAndCloseForms(), keyForms()), compounds: []form[meaning]{
		{
			pattern:  "($click [on]|$pick|open~|$go to|follow~) [the] [menu] <path> [menu item|option]",
			cost:     -unlikely,
			build:    func(a args) []meaning { return []meaning{arg[meaning](a, "path")} },
			help:     "Follow a path through menus.",
			examples: examples("Choose File > Export > PDF"),
		},
		{pattern: "[$actor] open~ <target> [,] (and then|then) <other:target>", cost: doubtful, build: func(a args) []meaning {
			if !a.isLabel("target") || !a.isLabel("other") {
				return nil
			}
			return pair(newClause(a.span("target"), openElement(a)...), newClause(a.span("other"), step.Click{Target: a.target("other")}))
		}},
		{pattern: "[$actor] open~ [up] <target>", cost: doubtful, build: openByName},
		{pattern: "$click [on] [the] <sign:quoted> sign", build: func(a args) []meaning {
			return []meaning{{newClause(a.whole, step.Click{Target: &step.Target{Name: a.value("sign"), Quoted: true}})}}
		}},
		{pattern: "$click [on] the bold button", build: func(a args) []meaning {
			button := &step.Target{Name: a.p.value(a.whole.without(1).last()), Role: step.Button, Noun: "button"}
			return []meaning{{newClause(a.whole, step.Click{Target: button})}}
		}},
		{pattern: "($click [on]|$pick|open~|$go to|follow~) <path> (from|in) the (menu|menu bar|main menu)", cost: -unlikely, build: func(a args) []meaning {
			return []meaning{arg[meaning](a, "path")}
		}},
		{pattern: "($click [on]|$pick|open~|$go to|follow~) (<path> <place>|<container> <path>)", cost: -unlikely, build: func(a args) []meaning {
			way, place := slices.Clone(arg[meaning](a, "path")), a.element("place")
			if place == nil {
				if place = (&element{Target: step.Target{In: a.target("container")}}); place.In.Noun == "" || !a.quoted("path") {
					return nil
				}
			}
			placed := placeAll(way[0].options, only(place, 0))
			if placed == nil || !a.quoted("path") && !place.definitePlace() {
				return nil
			}
			way[0].options = bestOptions(placed)
			return []meaning{way}
		}},
		{pattern: "($go to|open~) <raw> (via|through) <path>", build: func(a args) []meaning {
			if a.span("raw").len() > 4 {
				return nil
			}
			return []meaning{arg[meaning](a, "path")}
		}},
		{
			pattern: "[keep|keeps] <action> [repeatedly|again and again] (until|till) <statement>", build: repeatUntil,
			help: "Click, press or reload until something holds.", examples: examples(`Click Add one until "Count 5" is shown`),
		},
		{pattern: "<check> [,] (refreshing|reloading) [$page]", cost: -margin, build: func(a args) []meaning {
			if until := arg[meaning](a, "check"); len(until) == 1 {
				return []meaning{{newClause(a.whole, step.Repeat{Action: commands(step.Travel{}), Until: until[0].commands()})}}
			}
			return nil
		}},
		{pattern: "<action> <times> [in a row|in [quick|rapid] succession]", build: repeat, help: "Repeat a click or a key.", examples: examples("Click Add one 3 times", "Press Tab twice")},
	}}
}

func clickingForms() commandForms {
	click := func(like step.Click) func(args) []step.Command {
		return func(a args) []step.Command {
			c := like
			c.Target, c.Modifiers = a.target("target"), arg[[]string](a, "keys")
			if slices.ContainsFunc(c.Modifiers, func(key string) bool { return !isModifier(key) }) {
				return nil
			}
			return commands(c)
		}
	}
	modified := func(key string) func(args) []step.Command {
		return func(a args) []step.Command {
			return commands(step.Click{Target: a.target("target"), Modifiers: []string{key}})
		}
	}
	const on = "[on|onto|at|upon|over] [:]"
	return commandForms{
		{
			pattern: "($click|push~|follow~|activate~) " + on + " {<target:clicked>}", build: click(step.Click{}),
			help:     "Click something.",
			examples: examples("Click Save", `Click the "Edit" link in the row for Bob`, "Follow the Help link", "Tap the second Remove button"),
		},
		{pattern: "(press~|hit~) [on] {<target:clicked>}", cost: lessLikely, build: pressButton},
		{pattern: "(toggle~|flip~) <target>", build: func(a args) []step.Command {
			e := a.element("target")
			holdsPhrase := e.Noun == "" && e.In == nil && e.Near == nil && a.holds("target", preposition)
			if e.depicted() || holdsPhrase || a.p.word(a.span("target"), 0) == "all" {
				return nil
			}
			if e.named() {
				return append(commands(step.Click{Target: &e.as(step.Checkbox, "toggle").Target}), click(step.Click{})(a)...)
			}
			return click(step.Click{})(a)
		}},
		{
			pattern: "$click [anywhere|somewhere] (outside [of] <container>|outside|away|elsewhere|somewhere else|(on|in) [a|an|the] (blank|empty) (area|space|spot) [(of|on) $page])|$click [on] the (backdrop|background)", cost: -lastResort,
			build: func(a args) []step.Command { return commands(step.ClickOutside{Target: a.target("container")}) },
			help:  "Click a blank spot outside the open dialog or menu, or outside an element.", examples: examples("Click outside the dialog"),
		},
		{pattern: "$click [on] <control:word> <row:name> in <container>", cost: doubtful, build: actedOnRow},
		{pattern: "($click [on]|$pick) <target> <gloss>", cost: -lessLikely, build: func(a args) []step.Command {
			if a.target("target").Role != step.Icon && a.target("gloss").Role != step.Icon {
				return nil
			}
			return commands(step.Click{Target: a.target("target")}, step.Click{Target: a.target("gloss")})
		}},
		{pattern: "(use~|trigger~|invoke~|view~|(move~|change~) to) <target:clicked>", cost: doubtful, build: func(a args) []step.Command {
			if e := a.element("target"); e.Name == nil || !e.isA(step.Button, step.Link, step.Tab, step.MenuItem) && e.Noun != "action" {
				return nil
			}
			return click(step.Click{})(a)
		}},
		{pattern: "$click (in|to) <target:clicked>", cost: -lessLikely, build: func(a args) []step.Command {
			s := a.span("target")
			isPurpose := a.p.before(s).word == "to" && !a.p.isLabel(a.p.withoutArticle(s)) // "Click to open the tab"
			if isPurpose || !a.element("target").isA(step.Button, step.Link, step.Icon, step.Tab, step.Checkbox) {
				return nil
			}
			return click(step.Click{})(a)
		}},
		{pattern: "$click (to the|through to) <target>", cost: unlikely, build: click(step.Click{})},
		{pattern: "$click where it says <target:quotation>", build: click(step.Click{})},
		{pattern: "$click [on] [the] page <quoted>", build: func(a args) []step.Command {
			return commands(step.Click{Target: &step.Target{Name: a.value("quoted"), Quoted: true}})
		}},
		{pattern: "($click [on]|$pick) [the] <day:word> (in|of) <month:word> <year:number>", cost: unlikely, build: func(a args) []step.Command {
			date := strings.TrimRight(a.phrase("day"), "stndrh") + " " + a.p.written(span{a.span("month").from, a.whole.to})
			if _, err := time.Parse("2 January 2006", date); err != nil {
				return nil
			}
			return commands(step.Select{Option: &step.Target{Name: step.Text(date)}})
		}},
		{pattern: "$click (in|into|inside) <field>", build: func(a args) []step.Command { return commands(step.Click{Target: a.target("field")}) }},
		{pattern: "switch~ [back|over] to <target>", cost: lessLikely, build: func(a args) []step.Command {
			e := a.element("target")
			isView := e.Role == step.Tab || e.Noun == "" && !e.is(plainName)
			isBrowserTab := e.is(plainName) && e.Name != nil && isRelative(strings.Fields(e.Name.String())[0])
			if !isView || isBrowserTab || e.Name == nil && e.Ordinal == 0 {
				return nil
			}
			return commands(step.Click{Target: a.target("target")})
		}},
		{
			pattern: "(double-click~|double (click~|tap~)|(do|does|perform~) a (double click|double-click)|doubleclick~|dblclick|double-tap~) " + on + " <target>", build: click(step.Click{Double: true}),
			help:     "Double-click, click with another button, or click with a key held.",
			examples: examples("Double-click Notes", "Right-click Notes", "Shift-click Notes", "Click Notes while holding Ctrl"),
		},
		{pattern: "(right-click~|right click~|(do|does|perform~) a (right click|right-click)|rightclick~|context-click~|context click~|open~ the context menu (of|for)|open~ the context menu) " + on + " <target>", cost: -lessLikely, build: click(step.Click{Button: "right"})},
		{pattern: "(middle-click~|middle click~) " + on + " <target>|(open~|$click [on]) <target> in a new [browser] tab", build: click(step.Click{Button: "middle"})},
		{pattern: "(shift-click~|shift+click~|shift [+] click~) " + on + " <target>", build: modified("Shift")},
		{pattern: "(ctrl-click~|ctrl+click~|control-click~|(ctrl|control) [+] click~) " + on + " <target>", build: modified("Control")},
		{pattern: "(cmd-click~|cmd+click~|command-click~|(cmd|command) [+] click~) " + on + " <target>", build: modified("Meta")},
		{pattern: "(alt-click~|alt+click~|alt [+] click~) " + on + " <target>", build: modified("Alt")},
		{pattern: "$click [on] <target> ([while] holding [down] [the] <keys> [key]|with [the] <keys> [key] (held [down]|pressed))", cost: -margin, build: click(step.Click{})},
		{pattern: "hold~ [down] [the] <keys> [key] (and|while) $click [on] <target>", build: click(step.Click{})},
		{
			pattern: "(hover~ [[the|your|my] (mouse|cursor|pointer|mouse (pointer|cursor))] [over|on|above|onto]|(mouse over|mouseover|mouse-over|mouses over|(mouse hover~|mousehover~) [over|on|to]|point~ (at|to))|" +
				"(move~|place~|put~|rest~|hold~|position~) [the|your|my] (mouse|cursor|pointer|mouse (pointer|cursor)) (to|over|onto|on)) <target>",
			build:    func(a args) []step.Command { return commands(step.Hover{Target: a.target("target")}) },
			help:     "Move the pointer over something.",
			examples: examples("Hover over Notes"),
		},
		{pattern: "move~ to <target>", build: func(a args) []step.Command {
			if target := a.target("target"); target.Query != nil {
				return commands(step.Hover{Target: target})
			}
			return nil
		}},
		{
			pattern: "(drag~ [and drop~]|drag-and-drop|drop~) <target> [and drop~ [it]] ([over|across|back|down|up] to|onto|on|into|in|over|on to|<side>) <to:target>", build: drag,
			help:     "Drag one thing to another, or by some pixels.",
			examples: examples(`Drag "Fix login" to the Done column`, "Drag Apples below Cherries", "Drag the Volume slider 40 pixels right"),
		},
		{pattern: "(drag~ [and drop~]|move~) <target> (before|after) <to:target>", build: func(a args) []step.Command {
			side := map[string]step.Side{"before": step.Above, "after": step.Below}[a.p.before(a.span("to")).word]
			return commands(step.Drag{Target: a.target("target"), To: a.target("to"), Side: side})
		}},
		{pattern: "move~ <target> (to|onto|into|<side>) <to:target>", cost: doubtful, build: func(a args) []step.Command {
			if to := a.target("to"); to.Role != step.Column && to.Role != step.List && !a.has("side") && a.target("target").Noun != "card" && !isStage(to.Name.String()) {
				return nil // "Move the file to Archive" is a goal
			}
			return drag(a)
		}},
		{pattern: "(drag~|move~) <target> ([by] <pixels> <direction>|<direction> [by] <pixels>) [and <more:pixels> <then:direction>]", build: func(a args) []step.Command {
			c := step.Drag{Target: a.target("target")}
			shift(&c, arg[string](a, "direction"), arg[int](a, "pixels"))
			shift(&c, arg[string](a, "then"), arg[int](a, "more"))
			return commands(c)
		}},
	}
}

// pressButton reads "Press Save". "Press Enter" is a key, and "Press Delete" may be either.
func pressButton(a args) []step.Command {
	s := a.span("target")
	if e := a.element("target"); e.Noun == "" && e.is(plainName) && e.is(definite) {
		return nil // "hit the endpoint"
	}
	if a.p.word(s, 0) == "the" && s.len() > 1 {
		s = s.after(1)
	}
	if keys := a.p.keys(s); (keys != nil && !likeLabel(keys[0].value.([]string))) || a.p.tokens[s.to-1].word == "key" {
		return nil
	}
	if a.p.word(s, 1) == "key" && a.p.keys(s.first()) != nil {
		return nil
	}
	if key := a.p.keys(s.first()); key != nil && a.p.isQuotation(s.first()) && likeLabel(key[0].value.([]string)) {
		return commands(step.Click{Target: a.target("target")})
	}
	if a.p.keys(s.first()) != nil && s.len() > 1 && (a.p.tokens[s.from+1].plain(preposition|conjunction|separator|bracket) || a.p.word(s, 1) == "/" || strings.Contains(a.p.word(s, 0), "+")) {
		return nil
	}
	return commands(step.Click{Target: a.target("target")})
}

func likeLabel(keys []string) bool {
	isSign := len(keys[0]) == 1 && !startsWithLetter(keys[0]) && keys[0] != " "
	return len(keys) == 1 && (keys[0] == "Delete" || keys[0] == "Insert" || isSign)
}

// isStage is true of the names that boards commonly give their columns.
func isStage(name string) bool {
	return slices.Contains([]string{"backlog", "to do", "todo", "doing", "in progress", "in review", "review", "testing", "blocked", "ready", "done"}, strings.ToLower(name))
}

func drag(a args) []step.Command {
	if side := a.target("target").Side; (side == step.Above || side == step.Below) && a.p.before(a.span("to")).word == "in" {
		return nil // "above the first item in the list" is where it goes
	}
	return commands(step.Drag{Target: a.target("target"), To: a.target("to"), Side: arg[step.Side](a, "side")})
}

func shift(c *step.Drag, direction string, pixels int) {
	switch direction {
	case "left":
		c.DX -= pixels
	case "right":
		c.DX += pixels
	case "up":
		c.DY -= pixels
	case "down":
		c.DY += pixels
	}
}

func repeat(a args) []meaning {
	once, n := arg[meaning](a, "action"), repeats(arg[step.Amount](a, "times"))
	if len(once) != 1 || n == 0 {
		return nil
	}
	switch c := once[0].options[0].value.(type) {
	case step.Press:
		c.Times = n
		return []meaning{{newClause(span{once[0].from, a.span("times").to}, c)}}
	case step.Click, step.Travel, step.Scroll:
		return []meaning{slices.Repeat(once, n)}
	}
	return nil
}

func repeatUntil(a args) []meaning {
	once, until := arg[meaning](a, "action"), arg[meaning](a, "statement")
	if len(once) != 1 || len(until) != 1 {
		return nil
	}
	switch once[0].options[0].value.(type) {
	case step.Click, step.Press, step.Travel:
		until = referBack([]meaning{until}, once[0])[0]
		return []meaning{{newClause(a.whole, step.Repeat{Action: once[0].commands(), Until: until[0].commands()})}}
	}
	return nil
}

// actedOnRow reads "edit Bruce in the grid" as the edit control in the row of Bruce.
func actedOnRow(a args) []step.Command {
	control, row := a.p.tokens[a.span("control").from], a.span("row")
	isKind := control.quoted() || control.is(thing) || a.p.noun(a.span("control")) != nil
	isControl := control.among("edit view delete remove clone") || a.quoted("row") && !isKind
	if !isControl || !a.element("container").isA(step.Table, step.List) || !a.p.isLabel(row) {
		return nil
	}
	in := &step.Target{Role: step.Row, Noun: "row", Holding: a.value("row"), In: a.target("container")}
	return commands(step.Click{Target: &step.Target{Name: a.value("control"), In: in}})
}
