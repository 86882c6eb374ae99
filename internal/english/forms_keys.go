package english

import (
	"slices"

	"sayso/internal/step"
)

func keyForms() commandForms {
	press := func(a args) []step.Command {
		return commands(step.Press{Keys: arg[[]string](a, "keys"), Target: a.target("target")})
	}
	const where = "[(on|from) [the|your] keyboard|somewhere|(in|on|inside|within|into) <target>]"
	return commandForms{
		{
			pattern: "(press~|hit~) {[the] <keys>} " + where, cost: unlikely,
			build: func(a args) []step.Command {
				if a.quoted("keys") && likeLabel(arg[[]string](a, "keys")) {
					return nil
				}
				return press(a)
			},
			help:     "Press a key or a chord.",
			examples: examples("Press Enter", "Press Ctrl+Shift+K", "Hit the Escape key in the Name field"),
		},
		{pattern: "(press~|hit~|tap~|type~|use~|push~|send~|$click) [on] [the] (<keys> (key|keys|shortcut|keyboard shortcut)|(key|keys|shortcut|keyboard shortcut|key combination) <keys>) " + where, cost: -lastResort, build: press},
		{pattern: "send~ [the] (key <keys>|<keys> key) to <target>", cost: -lastResort, build: press},
		{pattern: "(press~|hit~) the (enter|return) button", cost: doubtful, build: always(step.Press{Keys: []string{"Enter"}})},
		{pattern: "(press~|hit~|$click) [on] [the] <keys> [button] (on|from) [the|your] keyboard", cost: -lastResort, build: press},
		{pattern: "(type~|use~|$click) <keys>", cost: -lastResort, build: func(a args) []step.Command {
			if len(arg[[]string](a, "keys")) < 2 && !slices.Contains([]string{"type enter", "click esc", "click escape"}, a.p.phrase(a.whole)) || a.quoted("keys") {
				return nil
			}
			return press(a)
		}},
		{pattern: "(press~|hit~) <first:keys> (and|plus) <keys> [together|at the same time]", cost: -lastResort, build: func(a args) []step.Command {
			if held := arg[[]string](a, "first"); isModifier(held[len(held)-1]) {
				return commands(step.Press{Keys: slices.Concat(held, arg[[]string](a, "keys"))})
			}
			return nil
		}},
		{pattern: "(press~|hit~|use~) <keys> [<windows:gloss>] (or|/) <mac:keys> [<gloss>|on (mac|macos)]", cost: -lastResort, build: func(a args) []step.Command {
			keys, mac := arg[[]string](a, "keys"), arg[[]string](a, "mac")
			if keys[0] != "Control" || mac[0] != "Meta" || !slices.Equal(keys[1:], mac[1:]) {
				return nil
			}
			return press(a)
		}},
		{pattern: "arrow (up|down|left|right)", build: func(a args) []step.Command {
			keys, _ := ReadKeys(a.p.phrase(a.whole))
			return commands(step.Press{Keys: keys})
		}},
		{pattern: "select~ (all [the]|the) text [in <target>]", cost: -lastResort, build: func(a args) []step.Command {
			return commands(step.Press{Keys: []string{"Control", "a"}, Target: a.target("target")})
		}},
		{pattern: "tab~ (out|away) [(of|from) <target>]|move~ [the] focus (out of|away from) <target>|tab~ to the next (field|element|control)|(blur|blurs|unfocus~) <target>", build: func(a args) []step.Command {
			return commands(step.Press{Keys: []string{"Tab"}, Target: a.target("target")})
		}},
		{
			pattern: "(focus~ [on|in]|(set~|put~|move~|give~|place~) [the] (focus|cursor) (on|to|in|into)) <target>",
			cost:    -lessLikely,
			build: func(a args) []step.Command {
				if e := a.element("target"); e.Noun == "" && e.is(plainName) && !a.p.isKnownField(a.p.withoutArticle(a.span("target"))) {
					return nil // "focus the browser"
				}
				return commands(step.Focus{Target: a.target("target")})
			},
			help:     "Put the keyboard's focus on something.",
			examples: examples("Focus the Email field"),
		},
	}
}
