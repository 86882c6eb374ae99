package export

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"time"

	"sayso/internal/element"
	"sayso/internal/locate"
	"sayso/internal/step"
	"sayso/internal/words"
)

func (t *translator) check(check step.Check) {
	if c, ok := check.(step.Compare); !ok || c.Source.Kind != step.Given {
		t.test.usesPage = true
	}
	if t.inDialog() {
		t.checkDialog(check)
		return
	}
	// A pause cannot become a longer wait for something that is already so.
	if t.patience > 0 && t.test.usesPage && (check.Negated() || t.scene.WasTrue) {
		t.add("await settle(%v, { atLeast: %v });", thePage, milliseconds(t.patience))
		t.patience, t.pending = 0, false
	}
	if t.offered(check) {
		return
	}
	switch c := check.(type) {
	case step.See:
		t.see(c)
	case step.Visible:
		t.visible(c)
	case step.At:
		t.settled(c, code{thePage}, "toBeAt", code{t.value(c.Page)})
	case step.Is:
		t.state(c)
	case step.Count:
		t.count(c, code{t.every(t.scene.Nodes, c.Target)}, c.Amount)
	case step.Each:
		t.each(c)
	case step.Compare:
		t.compare(c)
	case step.Order:
		t.order(c)
	case step.Sorted:
		t.sorted(c)
	case step.Requested:
		t.requested(c)
	case step.Downloaded:
		t.settled(c, code{thePage}, "toHaveDownloaded", code{t.value(step.ParseValue(cmp.Or(c.Name.String(), "*")))}, t.option("holding", c.Holding)...)
	case step.Audit:
		t.audit(c)
	case step.Claim:
		t.refuse("a claim that only a model can judge; say what the page should show")
	case step.Looks:
		t.refuse("a comparison of pictures, as Playwright's own would differ from those approved")
	default:
		t.refuse("%q", c)
	}
}

func (t *translator) option(name string, value step.Value) []code {
	if len(value) == 0 {
		return nil
	}
	return []code{js(name+": %v", t.value(value))}
}

// timeout is the option for a step that waits longer than usual, or for a condition, which does not wait.
func (t *translator) timeout(usual time.Duration) []code {
	limit := usual
	if len(t.step.Readings) > 0 {
		for _, clause := range t.step.Readings[0] {
			limit = max(limit, clause.Within)
		}
	}
	switch {
	case limit == 0 && t.hurried:
		limit = 100 * time.Millisecond
	case t.patience > 0:
		limit = max(limit, t.Settings.Timeout) + t.patience
	case limit == 0, limit <= t.Settings.Timeout*2 && !is[step.Check](t.scene.Command) && usual == 0: // the config's own is no shorter
		return nil
	}
	return []code{js("timeout: %v", milliseconds(limit))}
}

func denial(not bool) string { return map[bool]string{true: ".not"}[not] }

// settled asserts with one of the project's matchers, which wait for the page to settle unless that would be too late.
func (t *translator) settled(c step.Check, subject code, matcher string, wanted code, options ...code) {
	if t.isFleeting(c) {
		options = append(options, code{"atOnce: true"})
	} else {
		t.pending = false
	}
	t.add("await expect(%v)%v.%v(%v);", subject, denial(c.Negated()), matcher, arguments(wanted, object(append(options, t.timeout(0)...)...)))
}

// isFleeting reports whether a check is of something that the last action brought about, and that may end when its work does.
func (t *translator) isFleeting(check step.Check) bool {
	if check.Negated() || t.scene.WasTrue || t.hurried || !t.pending {
		return false
	}
	switch c := check.(type) {
	case step.Is:
		_, clicked := t.last.(step.Click)
		return c.State == step.Disabled && clicked
	case step.Visible:
		return c.Target.Role == step.Spinner || c.Target.Role == step.Message || isProgress(t.value(c.Target.Name).String())
	case step.See:
		return c.In != nil && isProgress(t.value(c.Text).String())
	case step.Compare:
		return c.Source.Kind == step.Content && isProgress(t.value(c.Want).String())
	}
	return false
}

// isProgress reports whether a text only says that work is going on, as "Saving…" does.
func isProgress(text string) bool {
	text = words.Fold(text)
	return strings.HasSuffix(text, "...") || strings.HasSuffix(text, "ing") && !strings.Contains(text, " ")
}

// native asserts with one of Playwright's matchers. A condition has too little time to let the page settle by itself.
func (t *translator) native(not bool, subject code, matcher string, wanted code) {
	if t.hurried {
		t.add("await settle(%v);", thePage)
	}
	t.pending = false
	t.add("await expect(%v)%v.%v(%v);", subject, denial(not), matcher, arguments(wanted, object(t.timeout(0)...)))
}

func (t *translator) polled(c step.Check, reader, assertion code) {
	t.settle()
	t.add("await expect.poll(%v)%v.%v;", arguments(js("() => %v", reader), object(t.timeout(0)...)), denial(c.Negated()), assertion)
}

func (t *translator) checkDialog(check step.Check) {
	assertion := code{"toBeDefined()"}
	switch c := check.(type) {
	case step.See:
		assertion = js("toCompare('contains', %v)", t.value(c.Text))
	case step.Compare:
		assertion = js("toCompare(%v, %v)", constant(string(comparison(c.Op, false))), t.value(c.Want))
	case step.Visible:
		if words := slices.Concat(c.Target.Name, c.Target.Holding); len(words) > 0 && c.Target.Role != step.Button && t.node().Text() != "" {
			assertion = js("toCompare('contains', %v)", t.value(words))
		}
	default:
		t.refuse("this check of the browser's own dialog")
	}
	t.add("await expect.poll(() => %v.dialog)%v.%v;", theApp, denial(check.Negated()), assertion)
}

func (t *translator) see(c step.See) {
	subject := code{thePage}
	if c.In != nil {
		page := t.reading(t.scene.page)
		var holders []*element.Node
		for _, m := range page.Find(c.In, locate.Contain).Best {
			holders = append(holders, page.Holder(m))
		}
		if nodes := t.scene.Nodes; c.In.Same && len(nodes) > 0 {
			holders = nodes[len(nodes)-1:]
		}
		if c.In.Role == step.Tab && len(holders) > 1 { // its panel, unless the words are on the tab itself
			isOnTab := !c.Not && !words.Contains(holders[0].Text(), t.value(c.Text).String())
			holders = map[bool][]*element.Node{false: holders[:1], true: holders[1:]}[isOnTab]
		}
		// A message of no name may have gone already, and the page as a whole remembers it.
		if isMessage := c.In.Role == step.Message && len(c.In.Name) == 0; !isMessage || len(holders) == 1 && (c.Not || words.Contains(holders[0].Text(), t.value(c.Text).String())) && !holders[0].Is(element.Fixed) {
			subject = code{t.subject(holders, c.In)}
		}
	}
	var options []code
	if c.Times != nil {
		options = append(options, js("times: [%v, %v]", constant(string(c.Times.Op)), t.value(c.Times.N)))
	}
	if c.Gone && c.In == nil {
		options = append(options, code{"gone: true"})
	}
	t.settled(c, subject, "toShow", code{t.value(c.Text)}, options...)
}

func (t *translator) visible(c step.Visible) {
	if !c.Not {
		t.settled(c, code{t.subject(t.scene.Nodes[:min(1, len(t.scene.Nodes))], c.Target)}, "toBeShown", nil)
		return
	}
	if in := c.Target.In; in != nil && !t.scene.unseen { // nothing is in a container that is missing, which proves nothing
		page := t.reading(t.scene.page)
		if found := page.Find(in, locate.Contain).Best; len(found) == 1 {
			t.settled(step.Visible{}, code{t.subject([]*element.Node{page.Holder(found[0])}, in)}, "toBeShown", nil)
		}
	}
	t.settled(c, code{t.every(nil, c.Target)}, "toBeShown", nil)
}

func (t *translator) state(c step.Is) {
	n := t.node()
	if c.State == step.Selected && t.dropdown() != nil {
		t.chosen(c, n)
		return
	}
	if n != nil && (n.Role == "switch" || n.Role == "checkbox") && c.Target.Role == step.AnyRole && !n.Is(element.Disabled) { // about the setting
		c.State = cmp.Or(map[step.State]step.State{step.Enabled: step.Checked, step.Disabled: step.Unchecked}[c.State], c.State)
	}
	var subject *member
	if c.All {
		subject = t.every(t.scene.Nodes, c.Target)
	} else {
		subject = t.subject(t.scene.Nodes, c.Target)
	}
	isNative := n != nil && !c.All && slices.Contains([]string{"input", "select", "textarea", "button"}, n.Tag)
	switch isBox := isNative && (n.Type == "checkbox" || n.Type == "radio"); {
	case isBox && (c.State == step.Checked || c.State == step.Selected || c.State == step.Unchecked):
		t.native(c.Not != (c.State == step.Unchecked), code{subject}, "toBeChecked", nil)
	case isNative && (c.State == step.Disabled || c.State == step.Enabled) && n.Is(element.Disabled) == locate.InState(n, step.Disabled) && !t.isFleeting(c):
		t.native(false, code{subject}, map[bool]string{false: "toBeEnabled", true: "toBeDisabled"}[c.Not != (c.State == step.Disabled)], nil)
	case isNative && c.State == step.Empty && n.Is(element.Editable) && n.Role != "combobox":
		t.native(c.Not, code{subject}, "toHaveValue", code{"''"})
	case isNative && c.State == step.Focused:
		t.native(c.Not, code{subject}, "toBeFocused", nil)
	case c.State == step.InView:
		t.native(c.Not, code{subject}, "toBeInViewport", nil)
	default:
		t.settled(c, code{subject}, "toBeInState", code{constant(string(c.State))})
	}
}

func (t *translator) count(c step.Check, set code, amount step.Amount) {
	wanted := t.value(amount.N)
	if _, err := strconv.ParseUint(wanted.String(), 10, 31); err != nil || amount.Op != step.Equals {
		t.polled(c, js("%v.count()", set), js("toCompare(%v, %v)", constant(string(amount.Op)), wanted))
		return
	}
	t.native(c.Negated(), set, "toHaveCount", code{number(wanted)})
}

// comparison settles what "shows" means: the whole of a control's value, or a part of a text.
func comparison(op step.Op, isValue bool) step.Op {
	if op == step.Shows {
		return map[bool]step.Op{false: step.Contains, true: step.Equals}[isValue]
	}
	return op
}

func (t *translator) compare(c step.Compare) {
	n, source, wanted := t.node(), c.Source, t.value(c.Want)
	isValue := n != nil && locate.IsField(n) && n.Role != "listbox" || slices.Contains([]step.SourceKind{step.URL, step.Cookie, step.LocalStorage, step.SessionStorage}, source.Kind)
	op := comparison(c.Op, isValue && !locate.HoldsLines(n))
	var how []code
	if op != step.Equals {
		how = []code{js("how: %v", constant(string(op)))}
	}
	switch {
	case source.Kind == step.Given:
		t.add("expect(%v)%v.toCompare(%v, %v);", t.value(source.Key), denial(c.Not), constant(string(op)), wanted)
	case source.Kind == step.URL:
		t.settled(c, code{thePage}, "toHaveAddress", code{t.addressPart(wanted, op)}, how...)
	case source.Kind == step.Number:
		t.count(c, code{t.every(t.counted(source.Target), source.Target)}, step.Amount{Op: op, N: c.Want})
	case source.Kind == step.Style && op == step.Equals:
		t.native(c.Not, code{t.subject(t.scene.Nodes, source.Target)}, "toHaveCSS", js("%v, %v", t.value(source.Key), t.computed(c)))
	case source.Kind != step.Content && op == step.Exists:
		t.polled(c, t.reader(source), code{"toEqual(expect.any(String))"})
	case source.Kind != step.Content:
		t.polled(c, t.reader(source), js("toCompare(%v, %v)", constant(string(op)), wanted))
	case op == step.Exists:
		t.visible(step.Visible{Polarity: c.Polarity, Target: source.Target})
	default:
		t.compareContent(c, op, how)
	}
}

// addressPart drops the base URL from an address that is expected whole, as BASE_URL may move it.
func (t *translator) addressPart(wanted text, op step.Op) text {
	base := strings.TrimSuffix(t.Project.BaseURL, "/")
	if op == step.Matches || base == "" || len(wanted) == 0 || !strings.HasPrefix(wanted[0].value, base) || strings.Count(base, "/") > 2 {
		return wanted
	}
	rest := slices.Concat(plainText(wanted[0].value[len(base):]), wanted[1:])
	return map[bool]text{false: rest, true: plainText("/")}[rest.String() == ""]
}

// computed is an expected style in the form in which the browser gives it.
func (t *translator) computed(c step.Compare) text {
	if c.Not || t.scene.unseen {
		t.refuse("a style that was not seen, as the browser may write its value in another way")
	}
	return plainText(t.scene.Actual)
}

func (t *translator) compareContent(c step.Compare, op step.Op, how []code) {
	n, wanted := t.node(), t.value(c.Want)
	subject, options := t.content(c.Source)
	if c.All && len(t.scene.Nodes) == 1 {
		subject = code{t.every(t.scene.Nodes, c.Source.Target)}
	}
	if c.Source.Target != nil && c.Source.Target.Role == step.Column && !c.All && !c.Not {
		options = append(options, code{"any: true"})
	}
	isPlainField := len(t.scene.Nodes) == 1 && !c.All && (n.Tag == "input" || n.Tag == "textarea") && n.Is(element.Editable)
	switch {
	case isPlainField && op == step.Equals && !c.Not && n.Value == wanted.String():
		t.native(false, subject, "toHaveValue", code{wanted})
	case op == step.Contains && len(options) == 0 && !c.All:
		t.settled(c, subject, "toShow", code{wanted})
	default:
		if n != nil && n.Type != "number" && op == step.Equals && !c.Not && n.Tag == "input" && len(n.Type) >= 4 && n.Type != "text" && n.Type != "password" {
			wanted = t.traced(n.Value, c.Want) // a date is kept in another form than it is shown in
		}
		t.settled(c, subject, "toRead", code{wanted}, append(how, options...)...)
	}
}

// content is the element that a value is read from, with the label that it follows if it is only part of its text.
func (t *translator) content(source step.Source) (subject code, options []code) {
	if source.Target == nil {
		return js("%v.locator('body')", thePage), nil
	}
	nodes, label := t.scene.Nodes, t.value(source.Target.Name)
	if n := t.node(); n != nil && !locate.IsField(n) && len(label) > 0 && source.Target.Role != step.Row && source.Target.Role != step.Item {
		if n.Tag == "" || len(t.scene.Actual) < 190 && len(words.Tidy(t.scene.Actual)) > len(words.Tidy(n.Text())) { // it runs on past its element
			n = n.Parent.Closest(func(outer *element.Node) bool {
				return words.Contains(outer.Text(), label.String()) || outer.Parent == nil
			})
			nodes = []*element.Node{n}
		}
		if words.Contains(n.Text(), label.String()) && len(t.scene.Actual) < 190 && !words.Equal(n.Text(), t.scene.Actual) {
			options = []code{js("after: %v", label)}
		}
	}
	return code{t.subject(nodes, source.Target)}, options
}

func (t *translator) counted(target *step.Target) (nodes []*element.Node) {
	for _, m := range t.reading(t.scene.page).Find(target, locate.Read).All {
		if locate.Shown(m.Node) && m.Node.Tag != "" {
			nodes = append(nodes, m.Node)
		}
	}
	return nodes
}

// reader is an expression for a value that is not an element's content.
func (t *translator) reader(source step.Source) code {
	t.test.usesPage = true
	key := t.value(source.Key)
	switch source.Kind {
	case step.URL:
		return js("%v.url()", thePage)
	case step.Title:
		return js("%v.title()", thePage)
	case step.Windows:
		return js("%v.tabs.length", theApp)
	case step.Cookie:
		return js("%v.cookie(%v)", theApp, key)
	case step.LocalStorage, step.SessionStorage:
		return js("%v.stored(%v, %v)", theApp, storageAreas[source.Kind], key)
	case step.Number:
		return js("%v.count()", t.every(t.counted(source.Target), source.Target))
	case step.Attribute:
		return js("%v.getAttribute(%v)", t.subject(t.scene.Nodes, source.Target), key)
	case step.Style:
		return js("%v.evaluate((element, name) => getComputedStyle(element).getPropertyValue(name), %v)", t.subject(t.scene.Nodes, source.Target), key)
	case step.TooltipText:
		return js("tooltipOf(%v)", t.subject(t.scene.Nodes, source.Target))
	case step.ErrorText:
		return js("errorOf(%v)", t.subject(t.scene.Nodes, source.Target))
	}
	t.refuse("a %s", source.Kind)
	return nil
}

func (t *translator) order(c step.Order) {
	var all []code
	for i, target := range c.Targets {
		all = append(all, code{t.subject(t.scene.Nodes[min(i, len(t.scene.Nodes)):min(i+1, len(t.scene.Nodes))], target)})
	}
	t.settled(c, js("[%v]", joined(", ", all)), "toLieInOrder", code{constant(string(cmp.Or(c.Side, "before")))})
}

func (t *translator) sorted(c step.Sorted) {
	members := *c.Target
	switch {
	case members.Role == step.Column || len(members.Column) > 0:
		members.Role, members.Column, members.Name = step.Cell, slices.Concat(members.Column, members.Name), nil
	case members.Role != step.Item && members.Role != step.Row:
		members = step.Target{Role: step.Item, In: c.Target}
	}
	t.settled(c, code{t.every(t.scene.Nodes, &members)}, "toBeSorted", code{map[bool]string{false: "'ascending'", true: "'descending'"}[c.Descending]})
}

func (t *translator) requested(c step.Requested) {
	t.beforeLastAction("%v.forgetRequests();", theApp)
	var options []code
	if c.Method != "" {
		options = append(options, js("method: %v", constant(strings.ToUpper(c.Method))))
	}
	if c.Status != 0 {
		options = append(options, js("status: %v", strconv.Itoa(c.Status)))
	}
	t.settled(c, code{thePage}, "toHaveRequested", code{t.value(c.URL)}, options...)
}

func (t *translator) audit(c step.Audit) {
	kind := map[step.AuditKind]string{step.ConsoleErrors: "consoleErrors", step.FailedRequests: "failedRequests"}[c.Kind]
	if kind == "" {
		t.refuse("an accessibility check; add @axe-core/playwright to the exported project for that")
	}
	t.pending = false
	t.add("expect(await %v.faults(%v))%v.toEqual([]);", theApp, constant(kind), denial(c.Not))
}
