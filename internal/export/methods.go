package export

import (
	"cmp"
	"slices"
	"strings"

	"sayso/internal/locate"
	"sayso/internal/step"
)

// method makes a sentence that takes several actions on one page a method of that page, and reports whether it did.
func (t *translator) method(commands []step.Command, scenes []scene) bool {
	if len(scenes) == 0 || len(scenes[0].Nodes) == 0 || slices.ContainsFunc(scenes, func(one scene) bool { return !isInputOn(scenes[0], one) }) {
		return false
	}
	method := t.methodFor(commands, scenes)
	if method == nil {
		return false
	}
	t.enter(scenes[0])
	method.class = pageClass(scenes[0].page.URL)
	outer := t.lines
	t.lines = &method.lines
	for _, one := range scenes {
		t.command(one)
	}
	switch commands[0].(type) {
	case step.LogIn, step.LogOut: // the session must have changed before a test goes elsewhere
		t.settle()
	}
	pending := t.pending
	t.lines, t.picking = outer, ""
	t.act("%v", method)
	t.pending = pending
	return true
}

// isInputOn reports whether a scene is plain input to the page that a first one was on.
func isInputOn(first, one scene) bool {
	switch one.Command.(type) {
	case step.Click, step.Hover, step.Fill, step.Select, step.Tick:
		return len(one.Nodes) > 0 && one.page.Root().Handle.Page != "" && first.page != nil &&
			one.page.Root().Handle.Page == first.page.Root().Handle.Page && routeOf(one.page.URL) == routeOf(first.page.URL)
	case step.Press:
		return one.page != nil && one.page.Root().Handle.Page != ""
	}
	return false
}

// methodFor names the method for a sentence, or returns nil if it is no more than its one action or has no good name.
func (t *translator) methodFor(commands []step.Command, scenes []scene) *member {
	if len(commands) == 0 {
		return nil
	}
	if _, leaves := commands[0].(step.LogOut); len(scenes) < 2 && !leaves {
		return nil
	}
	if len(commands) > 1 {
		return t.methodForFields(scenes)
	}
	switch c := commands[0].(type) {
	case step.LogIn:
		return &member{verb: "log in"}
	case step.LogOut:
		return &member{verb: "log out"}
	case step.Search:
		return &member{verb: "search", unlike: plainText("in " + locate.Name(scenes[0].Nodes[0]))}
	case step.Select, step.Fill:
		opened, opens := scenes[0].Command.(step.Click)
		option := optionOf(scenes[len(scenes)-1].Command)
		clicks := slices.DeleteFunc(slices.Clone(scenes), func(one scene) bool { return is[step.Fill](one.Command) })
		if !opens || opened.Target == nil || option == nil || len(clicks) > 2 { // more clicks depend on the option, as a calendar's do
			return nil
		}
		t.scene = scenes[len(scenes)-1]
		t.picking = t.value(option.Name).String()
		if choice, ok := c.(step.Select); ok && choice.Remove {
			return &member{verb: "deselect", label: t.value(opened.Target.Name)}
		}
		return &member{verb: map[bool]string{false: "select", true: "choose from"}[opened.Target.Role == step.Menu], label: t.value(opened.Target.Name)}
	}
	return nil
}

func optionOf(command step.Command) *step.Target {
	switch c := command.(type) {
	case step.Click:
		return c.Target
	case step.Tick:
		return c.Target
	}
	return nil
}

// methodForFields names the filling in of some fields after the button that sends them, or else after the fields.
func (t *translator) methodForFields(scenes []scene) *member {
	var fields []string
	for i, one := range scenes {
		if fill, ok := one.Command.(step.Fill); ok {
			t.scene = one
			fields = append(fields, t.fieldName(fill))
		} else if i == 0 || i < len(scenes)-1 {
			return nil
		}
	}
	t.scene = scenes[len(scenes)-1]
	filled := t.traced(strings.Join(fields, " and "))
	switch c := t.scene.Command.(type) {
	case step.Fill:
		if len(fields) > 2 {
			return &member{verb: "fill in form", unlike: slices.Concat(plainText("with "), filled)}
		}
		return &member{verb: "fill in", label: filled}
	case step.Press:
		if slices.Equal(c.Keys, []string{"Enter"}) {
			return &member{verb: "submit", label: filled}
		}
	case step.Click:
		if button := t.value(c.Target.Name); isFixed(button) && len(wordsOf(button.String())) > 0 && t.node().Role == "button" {
			return &member{label: button, unlike: slices.Concat(plainText("with "), filled)}
		}
	}
	return nil
}

// fieldName is the user's name for the field that the scene fills in, or else the page's.
func (t *translator) fieldName(c step.Fill) string {
	name := ""
	if c.Target != nil {
		name = t.value(c.Target.Name).String()
	}
	if n := t.node(); n != nil && name == "" {
		return locate.Name(n)
	}
	return name
}

// typed is a value for a field, as a method would take it.
func (t *translator) typed(c step.Fill, value text) parameter {
	name, n := t.fieldName(c), t.node()
	logsIn := slices.ContainsFunc(likeliest(t.step), is[step.LogIn])
	switch count := len(wordsOf(name)); {
	case t.picking != "" && value.String() == t.picking:
		name = "option"
	case logsIn && n != nil:
		name = cmp.Or(map[string]string{"password": "password"}[n.Type], "username")
	case n != nil && locate.IsSearchBox(n):
		name = "query"
	case count == 0 || count > 3 || !isFixed(t.traced(name)):
		name = "text"
	}
	return parameter{text: value, name: localName(name), data: true}
}
