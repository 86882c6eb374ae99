package english

import (
	"slices"
	"strings"

	"sayso/internal/step"
)

func stateForms() commandForms {
	in := func(state step.State) func(args) []step.Command {
		return func(a args) []step.Command { return inState(a.element("subject"), state, a.polarity()) }
	}
	return commandForms{
		{
			pattern: "{<subject>} (<be> [shown as|displayed as]|<does> appear~ [as]) <state> [by default|initially] [<place>]", cost: -lessLikely,
			build: func(a args) []step.Command {
				if a.p.capitalised(a.span("state").from) && !a.p.titleCase() {
					return nil // "Status is Active" gives a value
				}
				return described(a.element("subject"), a.phrase("state"), arg[step.State](a, "state"), a.polarity())
			},
			help: "Check a state: enabled, disabled, checked, unchecked, selected, focused, empty, expanded, collapsed, editable, read-only, required, invalid, in view or struck through.",
			examples: examples("The Save button should be enabled", "Remember me is not ticked", "Sweden is selected in the Country dropdown", "The Email field is empty",
				"All the checkboxes in the table are unchecked"),
		},
		{pattern: "<subject> <does> ($have|receive~|get~|gain~|keep~) [the] [keyboard] focus|[the] (focus|cursor) (<be> (on|in)|<does> (move~|go~|return~) to) <subject>", cost: -margin, build: in(step.Focused)},
		{pattern: "$actor <does> $see <subject> [that is|which is|as|set to] [<not:negation>] <state> [<place>]|$actor <does> $see <state> the <subject>", cost: lessLikely, build: func(a args) []step.Command {
			if !a.element("subject").Quoted && a.target("subject").Noun == "" || a.negated() || a.isLabel("state") {
				return nil
			}
			one := a.element("subject").with(func(e *element) { e.traits &^= indefinite })
			return inState(one, arg[step.State](a, "state"), step.Polarity{Not: a.has("not")})
		}},
		{pattern: "$actor <does> $see <subject> (open|opened)", cost: -lessLikely, build: openState(true)},
		{pattern: "$actor <does> ($click [on]|press) <subject>", cost: -lastResort, build: unable(step.Enabled)},
		{pattern: "<subject> <be> (clicked|pressed|edited|changed|modified)", build: func(a args) []step.Command {
			if !a.negated() || !strings.HasPrefix(a.phrase("be"), "can") {
				return nil
			}
			if verb := a.p.word(a.whole.last(), 0); verb != "clicked" && verb != "pressed" {
				return in(step.Editable)(a)
			}
			return inState(a.element("subject"), step.Enabled, a.polarity())
		}},
		{pattern: "$actor <does> (edit|change|type (in|into)) <subject>", cost: -lastResort, build: unable(step.Editable)},
		{pattern: "<subject> <does> ($have|$show) [a] (strikethrough|strike-through|line-through|line through it) [style|styling|effect]|<subject> (<be> [$shown] with a|<does> appear~ [with a|as]) (strikethrough|struck through|crossed out)", cost: -margin, build: in(step.Struck)},
		{pattern: "<subject> <be> marked [as] (completed|complete|done)", build: in(step.Checked)},
		{pattern: "<subject> <be> [shown as] (completed|complete|done)", cost: -unlikely, build: func(a args) []step.Command {
			if e := a.element("subject"); !slices.Contains([]string{"task", "todo", "item"}, e.Noun) || !e.picked() || a.p.isLabel(a.whole.last()) {
				return nil
			}
			return in(step.Checked)(a)
		}},
		{pattern: "<name> <be> the (current|active|selected|open) (tab|option)", cost: -unlikely, build: func(a args) []step.Command {
			n := a.p.noun(a.whole.last())
			return commands(step.Is{Polarity: a.polarity(), Target: &step.Target{Name: a.value("name"), Role: n.roles[0], Noun: n.singular}, State: step.Selected})
		}},
		{pattern: "<subject> <be> (the (current|active|selected|highlighted) (item|link|entry)|highlighted) in <container>", cost: -margin, build: func(a args) []step.Command {
			if !a.element("container").isA(step.Sidebar, step.Menu, step.Navigation) || !a.isLabel("subject") {
				return nil
			}
			return inState(a.element("subject").with(func(e *element) { e.In = a.target("container") }), step.Selected, a.polarity())
		}},
		{pattern: "{<subject>} <be> (unselected|deselected|un-selected) [<place>]", cost: -lessLikely, build: func(a args) []step.Command {
			return inState(a.element("subject"), step.Selected, opposite(a.polarity()))
		}},
		{pattern: "<option> <be> ((selected|chosen) (as|for)|the (selected|chosen|current) (value|option|item) (in|of|for)) <container>", cost: -unlikely, build: func(a args) []step.Command {
			return inState(a.element("option").with(func(e *element) { e.In = a.target("container") }), step.Selected, a.polarity())
		}},
		{pattern: "<subject> [<not:negation>] <state>", cost: margin, build: func(a args) []step.Command {
			e := a.element("subject")
			isClear := isControl(e.Role) && e.Name != nil && a.p.tokens[a.whole.to-1].among("enabled disabled clickable checked unchecked")
			if !isClear || a.p.tokens[a.whole.from].is(command) || a.p.has(a.whole, copula|modal) {
				return nil
			}
			return described(e, a.phrase("state"), arg[step.State](a, "state"), step.Polarity{Not: a.has("not")})
		}},
		{pattern: "<subject> <be> highlighted", build: func(a args) []step.Command {
			if role := a.target("subject").Role; role != step.Tab && role != step.Link && role != step.MenuItem && a.target("subject").Noun != "filter" {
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
		{pattern: "<subject> (<be> (open|opened)|<does> (open|opens|expand~)) [<place>]", build: openState(true)},
		{pattern: "<subject> (<be> closed|<does> (close|closes|collapse~)|<does> (has|have) closed)", build: openState(false)},
		{pattern: "<container> <does> ($have|$show) {<option>} [as] (selected|chosen)", build: func(a args) []step.Command {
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

// folds reports whether the element stays on show when it is closed.
func (e *element) folds() bool {
	if e.Role == step.Section {
		return e.Noun != "panel" && e.Noun != "banner"
	}
	return e.Role == step.Dropdown || e.Role == step.Menu && e.Name != nil
}

// openState reads "is open" and "is closed": a dialog is then visible, and a section expanded.
func openState(open bool) func(args) []step.Command {
	return func(a args) []step.Command {
		e, polarity := a.element("subject"), a.polarity()
		switch {
		case e.is(every):
			return nil
		case e.folds():
			if open {
				return inState(e, step.Expanded, polarity)
			}
			return inState(e, step.Collapsed, polarity)
		case e.Role == step.Tab && e.Name != nil && open && !e.is(plainName):
			return inState(e, step.Selected, polarity)
		case !e.isA(step.Dialog, step.Menu, step.Sidebar, step.Section, step.Calendar, step.Suggestions, step.Form, step.Message, step.Tooltip):
			return nil
		case !open:
			polarity = vanished(polarity)
		}
		return commands(step.Visible{Polarity: polarity, Target: &e.Target})
	}
}

// unable reads "I cannot click Save" as a check of its state.
func unable(state step.State) func(args) []step.Command {
	return func(a args) []step.Command {
		verb, e := a.phrase("does"), a.element("subject")
		if !a.negated() || !strings.Contains(verb, "can") && !strings.Contains(verb, "able") || e.Noun == "" && e.is(plainName) {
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
