package export

import (
	"cmp"
	"slices"
	"strings"

	"sayso/internal/element"
	"sayso/internal/execute"
	"sayso/internal/locate"
	"sayso/internal/step"
	"sayso/internal/words"
)

func (t *translator) fill(c step.Fill) {
	n := t.node()
	if n == nil && !t.scene.unseen {
		t.prompt = t.value(c.Value)
		return
	}
	value := t.typed(c, t.inNativeForm(n, t.text(c.Value, t.secretHint(c))))
	narrowsOptions := slices.ContainsFunc(likeliest(t.step), is[step.Select])
	isReplaced := n != nil && n.Is(element.Editable) && (n.Value == "" || narrowsOptions)
	if c.Target == nil && len(c.Value) > 0 && !isReplaced { // where the caret is, over any selection
		t.act("await %v.pressSequentially(%v);", t.focused(), value)
		return
	}
	if c.Target == nil {
		t.enterValue(n, t.focused(), code{value}, c.Append)
		return
	}
	t.enterValue(n, t.control(n, c.Target, locate.Fill), code{value}, c.Append)
}

// focused is whatever has the focus, in the frame that had it.
func (t *translator) focused() *member {
	target := &step.Target{Role: step.Field, State: step.Focused}
	if n := t.node(); n != nil {
		return t.control(n, target, locate.Fill)
	}
	return &member{class: pageClass(t.scene.page.URL), verb: "focused", noun: "field", body: js("%v.locator(':focus')", thePage)}
}

// secretHint is what to call a value if it is a secret. A password is called after the user whose name was typed before it.
func (t *translator) secretHint(c step.Fill) string {
	n := t.node()
	if n == nil {
		return "password"
	}
	name := cmp.Or(locate.Name(n), "password")
	if n.Type == "password" && words.Equal(name, "password") {
		return t.account + " " + name
	}
	if value := t.value(c.Value); n.Type != "password" && isFixed(value) && slices.ContainsFunc(accountWords, func(word string) bool { return words.Contains(name, word) }) {
		t.account, _, _ = strings.Cut(value.String(), "@")
	}
	return name
}

var accountWords = []string{"username", "user", "email", "e-mail", "login"}

// inNativeForm is a date or the like as its field takes it.
func (t *translator) inNativeForm(n *element.Node, value text) text {
	if n == nil {
		return value
	}
	native, err := execute.NativeValue(n.Type, value.String())
	if err != nil || native == value.String() {
		return value
	}
	if slices.ContainsFunc(value, func(part piece) bool { return part.kind == variable }) {
		t.refuse("a variable that is not in the form that its %s field takes, such as %s", n.Type, native)
	}
	return plainText(native)
}

func (t *translator) enterValue(n *element.Node, field *member, value code, adds bool) {
	switch {
	case n != nil && n.Role == "slider" && n.Tag != "input":
		t.act("await slide(%v, %v);", field, value)
	case adds:
		t.act("await typeInto(%v, %v, { append: true });", field, value)
	case n != nil && listensToKeys(n):
		t.act("await typeInto(%v, %v);", field, value)
	default:
		line := js("await %v.fill(%v);", field, arguments(value, object(t.timeout(0)...)))
		t.act("%v", &line)
		if n != nil && !slices.Contains(pickedTypes, n.Type) {
			t.filled = &filling{field: n, line: &line, byKeys: js("await typeInto(%v, %v);", field, value)}
		}
	}
}

var pickedTypes = []string{"date", "time", "datetime-local", "month", "week", "color", "range"}

// filling is a field's value that was simply set, which a page that listens only to keys would not notice.
type filling struct {
	field  *element.Node
	line   *code
	byKeys code
}

// noteEffectOfFill has the last value typed key by key if the next scene depends on something that it brought about.
func (t *translator) noteEffectOfFill(next scene) {
	last := t.filled
	if _, pauses := next.Command.(step.Pause); last == nil || pauses {
		return
	}
	_, checks := next.Command.(step.Check)
	isOfField := len(next.Nodes) == 1 && next.Nodes[0].Handle == last.field.Handle
	depends := checks && !next.WasTrue && !isOfField
	if !checks && len(next.Nodes) > 0 && next.page.URL == last.field.Tree.URL {
		before := last.field.Tree.Node(next.Nodes[0].Handle)
		depends = before == nil || before.Is(element.Disabled)
	}
	if depends {
		*last.line = last.byKeys
	}
	if !checks {
		t.filled = nil
	}
}

// listensToKeys reports whether a field is of a kind that scripts drive: an editor, an autocomplete, a mask or a box for one digit.
func listensToKeys(n *element.Node) bool {
	isEditor := n.Tag != "input" && n.Tag != "textarea" || !n.Visible()
	suggests := n.Role == "combobox" || n.Controls != "" || n.Is(element.HasPopup)
	isDigitBox := n.Type != "number" && n.Box.Width < 1.5*n.Box.Height
	marks := strings.ToLower(n.Class + " " + n.ID)
	isMarked := slices.ContainsFunc([]string{"complete", "typeahead", "mask", "picker", "filter"}, func(mark string) bool { return strings.Contains(marks, mark) })
	isMasked := n.Type == "tel" || strings.Contains(n.Placeholder+n.Value, "__")
	return !slices.Contains(pickedTypes, n.Type) && (isEditor || suggests || isDigitBox || isMarked || isMasked)
}
