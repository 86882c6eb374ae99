package explore

import (
	"cmp"
	"slices"
	"strings"

	"sayso/internal/element"
	"sayso/internal/locate"
	"sayso/internal/policy"
	"sayso/internal/step"
	"sayso/internal/words"
)

// form is some fields and what submits them.
type form struct {
	page   *element.Tree
	fields []*element.Node
	button *element.Node // nil if Enter does it
}

// formFlows are the flows of a page's forms and search box.
func (e *explorer) formFlows(at place, page *element.Tree) (flows []*flow) {
	for _, form := range formsOf(page) {
		passwords := slices.DeleteFunc(slices.Clone(form.fields), func(n *element.Node) bool { return n.Type != "password" })
		switch {
		case len(passwords) > 0 && at.member: // it would change a password, or give someone access
		case len(passwords) == 1 && len(form.texts()) == 2 && !mentions(form.name(), createWords):
			flows = append(flows, e.loginFlows(at, form)...)
		case form.makesSomething():
			flows = append(flows, e.entryFormFlows(at, form)...)
		}
	}
	if box := page.Root().Find(func(n *element.Node) bool { return isUsable(n) && locate.IsSearchBox(n) }); box != nil {
		flows = append(flows, e.searchFlows(at, box)...)
	}
	return flows
}

func isUsable(n *element.Node) bool {
	return locate.IsField(n) && n.Visible() && !n.Is(element.Disabled|element.ReadOnly|element.Inert) && !locate.InChrome(n)
}

func formsOf(page *element.Tree) (forms []*form) {
	byNode := map[*element.Node]*form{}
	for _, n := range page.Nodes {
		if !isUsable(n) && (n.Role != "checkbox" || !n.Is(element.Required)) || locate.IsSearchBox(n) {
			continue
		}
		around := locate.FormOf(n)
		if around == nil || around.Tag != "form" && len(around.Text()) > 400 { // a button somewhere on the page is not this field's
			around = n
		}
		if byNode[around] == nil {
			byNode[around] = &form{page: page, button: submitButton(around)}
			forms = append(forms, byNode[around])
		}
		byNode[around].fields = append(byNode[around].fields, n)
	}
	return forms
}

func submitButton(around *element.Node) *element.Node {
	buttons := (&locate.Page{Tree: around.Tree}).SubmitButtons(locate.Match{Node: around})
	for _, button := range buttons {
		if len(buttons) == 1 && around.Tag == "form" || mentions(locate.Name(button.Node), saveWords+", "+strings.Join(locate.LogInNames, ", ")) {
			return button.Node
		}
	}
	return nil
}

func (f *form) texts() []*element.Node {
	return slices.DeleteFunc(slices.Clone(f.fields), func(n *element.Node) bool { return !n.Is(element.Editable) || n.Role == "combobox" })
}

// name is the button's words if they say what it does, and otherwise the page's.
func (f *form) name() string {
	if f.button != nil {
		if name := locate.Name(f.button); !mentions(name, "save, submit, send, continue, ok, go") && (len(words.Split(name)) > 1 || !mentions(name, "add, create")) {
			return name
		}
	}
	return cmp.Or(headingOf(f.page), locate.Name(f.fields[0]))
}

// makesSomething reports whether submitting the form adds data and changes none that is there.
func (f *form) makesSomething() bool {
	texts, said := f.texts(), f.name()+" "+locate.PlaceOf(f.page.URL)
	if len(texts) == 0 || f.button == nil && (len(texts) > 1 || texts[0].Tag != "input") || f.button != nil && policy.OfElement(f.button).Harm > policy.Harmless {
		return false
	}
	isRisky := func(n *element.Node) bool {
		return mentions(locate.Name(n), "card number, iban, cvc, cvv") || takesAddress(n) && (n.Is(element.Required) || n == texts[0])
	}
	if mentions(said, riskyWords) || slices.ContainsFunc(f.fields, isRisky) || mentions(said, "edit, update, change, profile") && !mentions(f.name(), createWords) {
		return false
	}
	return mentions(said, createWords) || !slices.ContainsFunc(texts, func(n *element.Node) bool { return n.Value != "" })
}

// takesAddress reports whether the app might fetch what is typed into a field.
func takesAddress(n *element.Node) bool {
	return n.Type == "url" || mentions(locate.Name(n), addressWords)
}

func (e *explorer) submission(f *form) step.Command {
	if f.button == nil {
		return step.Press{Keys: []string{"Enter"}}
	}
	if target := e.wordsFor(f.button); target != nil {
		return step.Click{Target: target}
	}
	return step.Submit{}
}

func (e *explorer) loginFlows(at place, f *form) []*flow {
	user := "random.username"
	if f.texts()[0].Type == "email" {
		user = "random.email"
	}
	// Nobody has this name, so no account gets locked.
	stranger := step.LogIn{User: step.Var(user), Password: step.Var("random.password")}
	flows := []*flow{at.flow(intruding, f.page, "", "An unknown user cannot log in", stranger)}
	if e.hasCredentials() {
		flows = append(flows, at.flow(loggingIn, f.page, "", "A user can log in", validLogin()))
	}
	return append(flows, e.emptyFlows(at, f)...)
}

func (e *explorer) emptyFlows(at place, f *form) []*flow {
	if f.button == nil || locate.InState(f.button, step.Disabled) || e.wordsFor(f.button) == nil || len(f.texts()) > 1 && !slices.ContainsFunc(f.fields, isWanted) {
		return nil
	}
	return []*flow{at.flow(omitting, f.page, f.name(), "an empty form is refused", e.submission(f))}
}

// isWanted reports whether a field must be given a value.
func isWanted(n *element.Node) bool {
	required := n.Is(element.Required) || strings.Contains(n.Label, "*")
	return required && (n.Is(element.Invalid) || n.Value == "" && !n.Is(element.Checked))
}

func (e *explorer) entryFormFlows(at place, f *form) []*flow {
	valid := at.flow(creating, f.page, f.name(), "a valid entry is accepted")
	for _, field := range f.fields {
		if !isWanted(field) && field.Type != "password" && (field != f.texts()[0] || field.Value != "") {
			continue
		}
		action := e.filling(field, sampleFor(field, field == f.texts()[0], at.depth))
		if action == nil {
			return e.emptyFlows(at, f)
		}
		if fill, ok := action.(step.Fill); ok && field.Type != "password" && variables().MatchString(fill.Value.String()) {
			valid.entered = append(valid.entered, fill.Value)
		}
		valid.actions = append(valid.actions, action)
	}
	if len(valid.entered) == 0 { // with nothing of its own, a second run would make a duplicate
		return e.emptyFlows(at, f)
	}
	valid.actions = append(valid.actions, e.submission(f))
	return append([]*flow{valid}, e.emptyFlows(at, f)...)
}

// filling gives a field a plausible value, or returns nil.
func (e *explorer) filling(field *element.Node, sample string) step.Command {
	target := e.wordsFor(field)
	switch {
	case target == nil || field.Type == "file":
		return nil
	case field.Role == "checkbox" || field.Role == "radio":
		return step.Tick{Target: target}
	case field.Is(element.Editable):
		return step.Fill{Target: target, Value: step.ParseValue(sample)}
	}
	for _, option := range field.Options {
		if option.Value != "" && !option.Disabled && !isLeftover(option.Text) && policy.OfWords(option.Text) == policy.Harmless {
			return step.Select{Option: &step.Target{Name: step.Text(option.Text), Quoted: true}, From: target}
		}
	}
	return nil
}

// sampleFor differs with a flow's depth, so that one entry does not pass for another of the same test.
func sampleFor(field *element.Node, leading bool, depth int) string {
	byType := map[string]string{
		"email": "{{random.email}}", "password": "{{random.password}}", "tel": "{{random.phone}}", "number": "1",
		"date": "{{tomorrow}}", "time": "12:00", "datetime-local": "{{tomorrow}} 12:00",
	}
	if sample, ok := byType[field.Type]; ok {
		return sample
	}
	for _, rule := range [][2]string{
		{"username, user name, login", "{{random.username}}"}, {"email, e mail", "{{random.email}}"}, {"phone, mobile", "{{random.phone}}"},
		{"zip, postcode, postal code", "{{random.zip}}"}, {"city, town", "{{random.city}}"},
		{"date", "{{tomorrow}}"}, {"price, amount, quantity, age, count", "1"},
	} {
		if mentions(locate.Name(field), rule[0]) {
			return rule[1]
		}
	}
	if !leading { // the first field names the entry, and no other must pass for it
		return "test-{{unique}}"
	}
	return [deepest + 1]string{"Sample", "Example", "Trial", "Demo"}[depth] + "-{{unique}}"
}

// searchFlows search for one entry of the page's longest list, and expect another to go.
func (e *explorer) searchFlows(at place, box *element.Node) []*flow {
	names, target := entriesOf(box.Tree), e.wordsFor(box)
	if len(names) < 2 {
		return nil
	}
	wanted := names[len(names)/2]
	other := slices.IndexFunc(names, func(name string) bool {
		return !slices.ContainsFunc(words.Split(name), func(word string) bool { return len(word) > 3 && words.Contains(wanted, word) }) && name != wanted
	})
	if other < 0 {
		return nil
	}
	entry := func(name string) *step.Target {
		return &step.Target{Name: step.Text(name), Quoted: true, Role: step.Link}
	}
	f := at.flow(searching, box.Tree, headingOf(box.Tree), "a search narrows the list", step.Search{Value: step.Text(wanted), Target: target})
	f.checks = []string{step.Visible{Polarity: step.Polarity{Not: true}, Target: entry(names[other])}.String(), step.Visible{Target: entry(wanted)}.String()}
	return []*flow{f}
}

// entriesOf names the rows of a page's longest list, each by its longest link.
func entriesOf(page *element.Tree) (longest []string) {
	names, lists := map[*element.Node]string{}, map[*element.Node][]*element.Node{}
	var largest []*element.Node
	for _, n := range page.Nodes {
		if n.Role != "link" || !n.Visible() || locate.InChrome(n) {
			continue
		}
		name, row := words.Tidy(n.Text()), locate.RowOf(n)
		if row == nil || len(name) < 4 || len(name) > 60 || !isLasting(name) || len(name) <= len(names[row]) || len(row.Text()) == len(n.Text()) {
			continue
		}
		if names[row] == "" {
			if lists[row.Parent] = append(lists[row.Parent], row); len(lists[row.Parent]) > len(largest) {
				largest = lists[row.Parent]
			}
		}
		names[row] = name
	}
	for _, row := range largest {
		longest = append(longest, names[row])
	}
	return slices.Compact(longest)
}
