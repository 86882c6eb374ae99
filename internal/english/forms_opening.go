package english

import (
	"strings"

	"sayso/internal/step"
)

func openAndCloseForms() commandForms {
	expand := func(collapse bool) func(args) []step.Command {
		return func(a args) []step.Command {
			return commands(step.Expand{Target: a.target("target"), Collapse: collapse})
		}
	}
	return commandForms{
		{
			pattern: "(expand~|unfold~) {<target>}", build: expand(false),
			help:     "Open or close a section, menu or dropdown.",
			examples: examples("Expand the Shipping section", "Open the File menu", "Collapse Shipping"),
		},
		{pattern: "(collapse~|fold~) {<target>}", build: expand(true)},
		{pattern: "open~ [up] <target:clicked>", cost: lessLikely, build: openElement},
		{
			pattern: "(close~|dismiss~) <target>", build: closeElement,
			help:     "Close a dialog, banner or message. Accept or cancel a dialog, the browser's own included.",
			examples: examples("Close the cookie banner", "Dismiss the dialog", "Accept the confirmation", `Type "Taxes" into the prompt and accept it`),
		},
		{pattern: "(close~|dismiss~) <container> (with|using|via) <target:clicked>", build: func(a args) []step.Command {
			if !a.element("container").isA(step.Dialog, step.Message) {
				return nil
			}
			return commands(step.Click{Target: within(a.target("target"), &element{Target: step.Target{In: a.target("container")}})})
		}},
		{pattern: "(close~|dismiss~) $dialog (with|using|via) [the] (escape|esc) [key]", cost: -lastResort, build: always(step.Press{Keys: []string{"Escape"}})},
		{pattern: "(confirm~ [it|$dialog] with|answer~|say~|reply~) <name>", cost: -lastResort - lessLikely, build: func(a args) []step.Command {
			switch click := (step.Click{Target: &step.Target{Name: a.value("name")}}); a.p.unquoted(a.span("name")) {
			case "yes", "ok":
				return commands(click, step.Accept{})
			case "no":
				return commands(click, step.Dismiss{Target: &step.Target{Role: step.Dialog, Noun: "dialog"}})
			}
			return nil
		}},
		{pattern: "(cancel~|dismiss~|reject~|decline~|close~|deny~) $dialog|cancel~ it|cancel~ out of $dialog|(say~|answer~) no (to|in) $dialog", cost: -lastResort, build: always(step.Dismiss{Target: &step.Target{Role: step.Dialog, Noun: "dialog"}})},
		{pattern: "confirm~ [the] (action|deletion|removal|delete|operation|choice) [(in|on) $dialog]|confirm~ (in|on) $dialog", cost: -lastResort, build: always(step.Accept{})},
		{pattern: "(accept~|confirm~|ok|okay|acknowledge~) ($dialog|it)|(say~|answer~) yes (to|in) $dialog", cost: -lastResort, build: always(step.Accept{})},
		{
			pattern: "$type <value> (in|into) $dialog [,] (and|then|and then) (accept~|confirm~) [it]|(accept~|confirm~|answer~) $dialog with <value>|answer~ <value:quoted> (to|in) the prompt", cost: -lastResort,
			build: func(a args) []step.Command { return commands(step.Accept{Text: a.value("value")}) },
		},
	}
}

func (e *element) expands() bool {
	return e.isA(step.Menu, step.Dropdown, step.Section, step.Sidebar, step.Navigation, step.Calendar)
}

func openElement(a args) []step.Command {
	switch e := a.element("target"); {
	case e.expands():
		return commands(step.Expand{Target: &e.Target})
	case e.Role == step.Dialog || e.Role == step.Form || !a.p.leadsSomewhere(e, a.span("target")):
		return nil // only a name can say what opens it
	}
	return commands(step.Click{Target: a.target("target")})
}

// openByName opens a dialog or a form by the control of that name, and checks that one has opened.
func openByName(a args) []meaning {
	e := a.element("target")
	if !e.isA(step.Dialog, step.Form) || e.Name == nil || e.In != nil || e.Near != nil {
		return nil
	}
	opened := step.Visible{Target: &step.Target{Role: e.Role, Noun: e.Noun}}
	button, link := e.as(step.Button, "button"), e.as(step.Link, "link")
	return pair(newClause(a.whole, step.Click{Target: &button.Target}, step.Click{Target: &link.Target}), newClause(a.whole, opened))
}

func closeElement(a args) []step.Command {
	switch e := a.element("target"); {
	case e.expands():
		return commands(step.Expand{Target: &e.Target, Collapse: true}, step.Dismiss{Target: &e.Target})
	case e.Same || e.isA(step.Dialog, step.Message, step.Tooltip, step.Tab):
		return commands(step.Dismiss{Target: &e.Target})
	case e.Noun == "" && !strings.HasPrefix(a.p.word(a.whole, 0), "clos") && !e.is(plainName):
		return commands(step.Dismiss{Target: &e.Target})
	}
	return nil // "Close the issue" is a goal
}
