package spec

import (
	"slices"
	"strings"

	"sayso/internal/config"
	"sayso/internal/english"
	"sayso/internal/step"
)

// chord spells a press-keys command one way: "ctrl+shift+t". It is "" for any other command.
func (c *tdCommand) chord() string {
	keys := make([]string, len(c.Keys))
	for i, key := range c.Keys {
		key = strings.ToLower(key)
		for _, modifier := range []string{"ctrl", "alt", "shift", "win", "option"} {
			if key == modifier+"left" || key == modifier+"right" {
				key = modifier
			}
		}
		if digit, ok := strings.CutPrefix(key, "num"); ok && len(digit) == 1 {
			key = digit
		}
		keys[i] = strings.NewReplacer("command", "ctrl", "control", "ctrl", "option", "alt", "return", "enter").Replace(key)
	}
	isModifier := func(key string) int { return slices.Index([]string{"shift", "alt", "ctrl", "win"}, key) }
	slices.SortStableFunc(keys, func(a, b string) int { return isModifier(b) - isModifier(a) })
	return strings.Join(keys, "+")
}

func (c *tdCommand) points() bool { return c.Command == "hover-text" || c.Command == "hover-image" }

// focusesAddress reports whether a command puts the cursor in the browser's address bar.
func (c *tdCommand) focusesAddress() bool {
	return slices.Contains([]string{"ctrl+l", "ctrl+t", "alt+d", "f6"}, c.chord()) ||
		c.points() && c.Action == "click" && mentions(c.Description.Text, "omnibox", "address bar", "url bar", "location bar")
}

// idiom compiles the run of commands that the list starts with, if they do one thing together:
// open an address, replace a field's text, or drag.
func idiom(commands []tdCommand) (compile func(*frame) []step.Step, used int) {
	first := &commands[0]
	at := func(i int) *tdCommand {
		if i < len(commands) {
			return &commands[i]
		}
		return &tdCommand{}
	}
	switch {
	case first.focusesAddress():
		n, newTab := 0, false
		for ; at(n).focusesAddress() || at(n).chord() == "ctrl+a" || at(n).Command == "wait"; n++ {
			newTab = newTab || at(n).chord() == "ctrl+t"
		}
		if typed := at(n); typed.Command == "type" && at(n+1).chord() == "enter" {
			return func(f *frame) []step.Step {
				return f.generated(typed.pos, step.Open{URL: typedAddress(typed.Text.Text), NewTab: newTab})
			}, n + 2
		}
	case first.Command == "hover-text" && first.Action == "click" && at(1).chord() == "ctrl+a" && at(2).Command == "type":
		return func(f *frame) []step.Step {
			value := at(2).typedValue(first)
			return f.pointAt(first, func(target *step.Target) step.Command {
				if target.Role == step.AnyRole {
					target.Role = step.Field
				}
				return step.Fill{Target: target, Value: value}
			})
		}, 3
	case first.points() && first.Action == "drag-start" && at(1).points() && at(1).Action == "drag-end":
		return func(f *frame) []step.Step { return f.drag(first, at(1)) }, 2
	}
	return nil, 0
}

func typedAddress(text string) step.Value {
	if _, size := step.LeadingVariable(text); size == 0 && !strings.HasPrefix(text, "/") && !strings.HasPrefix(text, "about:") {
		text = config.WithScheme(text)
	}
	return step.ParseValue(text)
}

// pressKeys sends a chord to the page, unless it is one that the browser or the desktop would take.
func (f *frame) pressKeys(c *tdCommand) []step.Step {
	switch chord := c.chord(); chord {
	case "f5", "ctrl+r", "ctrl+f5", "ctrl+shift+r", "browserrefresh":
		return f.generated(c.pos, step.Travel{})
	case "alt+left", "browserback":
		return f.generated(c.pos, step.Travel{By: -1})
	case "alt+right", "browserforward":
		return f.generated(c.pos, step.Travel{By: 1})
	case "ctrl+t", "ctrl+n":
		return f.generated(c.pos, step.Open{URL: step.Text("about:blank"), NewTab: true})
	case "ctrl+w", "ctrl+f4":
		return f.generated(c.pos, step.Window{Close: true})
	case "ctrl+l", "alt+d", "f6":
		return f.refuse(c.line(), "press-keys %s goes to the browser's address bar, so `type` and press-keys enter must follow it", chord)
	case "f11", "f12", "ctrl+shift+i", "ctrl+shift+j", "ctrl+shift+c", "ctrl+shift+n", "ctrl+shift+t", "ctrl+tab", "ctrl+shift+tab",
		"ctrl+shift+delete", "alt+tab", "alt+f4", "ctrl+alt+delete", "ctrl+shift+esc":
		return f.desktopOnly(c, "press-keys "+chord)
	default:
		if keys, ok := english.ReadKeys(chord); ok && !strings.HasPrefix(chord, "win") {
			return f.generated(c.pos, step.Press{Keys: keys})
		}
		if strings.HasPrefix(chord, "win") {
			return f.desktopOnly(c, "press-keys "+chord)
		}
		return f.refuse(c.line(), "press-keys %s is not one chord of keys that a page can receive", chord)
	}
}

func (f *frame) desktopOnly(c *tdCommand, what string) []step.Step {
	return f.refuse(c.line(), "%s needs a desktop or the browser's own window; Sayso drives only the page", what)
}
