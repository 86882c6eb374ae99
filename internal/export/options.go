package export

import (
	"cmp"

	"sayso/internal/element"
	"sayso/internal/execute"
	"sayso/internal/locate"
	"sayso/internal/step"
	"sayso/internal/words"
)

// dropdown is the scene's element if it is one that offers options.
func (t *translator) dropdown() *element.Node {
	if n := t.node(); n != nil && (locate.IsField(n) || n.Is(element.HasPopup)) {
		return n
	}
	return nil
}

// offered translates a check of what a dropdown offers, and reports whether it was one.
func (t *translator) offered(check step.Check) bool {
	option, amount := execute.OfferOf(check)
	n := t.dropdown()
	if option == nil || option.In == nil || n == nil {
		return false
	}
	list, page := t.subject([]*element.Node{n}, option.In), t.reading(n.Tree)
	var options code
	switch {
	case n.Tag == "select":
		options = t.nativeOptions(list, option, map[bool]string{false: "option", true: `option:not([value=""])`}[len(option.Name) == 0])
	case n.Is(element.Collapsed) || len(page.Opened(n, &step.Target{}).All) == 0: // only its choice can be seen
		t.settled(check, code{list}, "toShow", code{t.value(option.Name)})
		return true
	default:
		if check.Negated() { // a list that is not open proves nothing
			t.native(true, code{t.every(nodesOf(page.Opened(n, &step.Target{}).All), &step.Target{Role: step.Option})}, "toHaveCount", code{"0"})
		}
		options = code{t.every(nodesOf(page.Opened(n, option).All), &step.Target{Role: step.Option, Name: option.Name})}
	}
	if n.Tag == "select" && check.Negated() {
		t.native(false, code{list}, "toBeAttached", nil)
	}
	if amount != nil {
		t.count(check, options, *amount)
	} else {
		t.native(!check.Negated(), options, "toHaveCount", code{"0"})
	}
	return true
}

func nodesOf(matches []locate.Match) (nodes []*element.Node) {
	for _, m := range matches {
		nodes = append(nodes, m.Node)
	}
	return nodes
}

// nativeOptions finds those of a select's options that a selector and a target both mean.
func (t *translator) nativeOptions(list *member, option *step.Target, selector string) code {
	options := js("%v.locator(%v)", list, constant(selector))
	if len(option.Name) == 0 {
		return options
	}
	n, name := t.node(), t.value(option.Name)
	if places := t.reading(n.Tree).Options(n, option); len(places) > 0 && !words.Equal(n.Options[places[0]].Text, name.String()) {
		name = t.traced(n.Options[places[0]].Text, option.Name)
	}
	return js("%v.filter({ hasText: named(%v) })", options, name)
}

// chosen translates "X is selected" where X is an option of a dropdown.
func (t *translator) chosen(c step.Is, n *element.Node) {
	list, name := t.subject(t.scene.Nodes, cmp.Or(c.Target.In, &step.Target{Name: step.Text(locate.Name(n))})), t.value(c.Target.Name)
	isSole := words.Equal(t.scene.Actual, name.String())
	switch {
	case n.Tag == "select" && (n.Role == "listbox" || !isSole && !c.Not):
		if c.Not {
			t.native(false, code{list}, "toBeAttached", nil)
		}
		t.native(!c.Not, t.nativeOptions(list, c.Target, "option:checked"), "toHaveCount", code{"0"})
	case isSole != c.Not && !n.Is(element.Multiple):
		t.settled(c, code{list}, "toRead", code{name})
	default:
		t.settled(c, code{list}, "toShow", code{name})
	}
}

func (t *translator) choose(c step.Select) {
	n := t.node()
	list, label := t.control(n, c.From, locate.Choose), t.traced(t.value(c.Option.Name).String(), valuesOf(t.step)...)
	chosen := js("{ label: %v }", parameter{text: label, name: "option", data: true})
	if n != nil && n.Is(element.Multiple) { // selectOption replaces the choice, where the step adds to it
		var all []code
		for _, option := range n.Options {
			if option.Selected && option.Text != label.String() {
				all = append(all, js("{ label: %v }", plainText(option.Text)))
			}
		}
		if !c.Remove {
			all = append(all, chosen)
		}
		chosen = js("[%v]", joined(", ", all))
	}
	if n != nil && n.Is(element.Hidden) {
		t.act("await selectHidden(%v, %v);", list, chosen)
		return
	}
	t.act("await %v.selectOption(%v);", list, chosen)
}

// valuesOf lists the options and values that a step's words name, as they were written.
func valuesOf(st step.Step) (values []step.Value) {
	for _, command := range likeliest(st) {
		switch c := command.(type) {
		case step.Select:
			values = append(values, c.Option.Name)
		case step.Fill:
			values = append(values, c.Value)
		}
	}
	return values
}
