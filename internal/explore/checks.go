package explore

import (
	"cmp"
	"maps"
	"slices"
	"strings"
	"unicode"

	"sayso/internal/element"
	"sayso/internal/locate"
	"sayso/internal/secret"
	"sayso/internal/step"
	"sayso/internal/words"
)

const mostChecks = 3

// trial is the page before and after one try at a flow's actions.
type trial struct {
	before, after *element.Tree
	values        map[string]string // of the variables that it used
	secrets       *secret.Redactor
}

func (t *trial) text(value step.Value) string {
	text, _ := value.Expand(func(name string) (string, error) { return t.values[name], nil })
	return text
}

func (t *trial) shows(page *element.Tree, value step.Value) bool {
	return t.text(value) != "" && words.Contains(page.Root().Text(), t.text(value))
}

// general puts the variables back into words from the page.
func (t *trial) general(text string) string {
	longestFirst := func(a, b string) int { return cmp.Or(len(t.values[b])-len(t.values[a]), cmp.Compare(a, b)) }
	for _, name := range slices.SortedFunc(maps.Keys(t.values), longestFirst) {
		if value := t.values[name]; name != "username" && name != "random.password" || words.Contains(text, value) && name == "username" {
			text = strings.ReplaceAll(text, value, step.Var(name).String())
		}
	}
	return text
}

// checks words what the flow changed, the most telling first.
func (t *trial) checks(f *flow) ([]string, error) {
	all := locate.Changes(t.before, t.after)
	changes := slices.DeleteFunc(slices.Clone(all), func(change locate.Change) bool {
		check := t.general(change.Check.String())
		return !isLasting(check) || t.secrets.String(check) != check || strings.Contains(check, "{{username}}") && change.Kind == locate.NewAddress
	})
	refusal := t.refusal(changes)
	switch refused := f.kind == omitting || f.kind == intruding; {
	case refused && len(refusal) == 0:
		return nil, drop("the page shows no refusal")
	case refused:
		return refusal, nil
	case f.kind != navigating && f.kind != loggingOut && slices.ContainsFunc(all, isComplaint):
		return nil, drop("the app refused it: %s", all[slices.IndexFunc(all, isComplaint)].Text)
	}
	own := t.ownChecks(f)
	stayed := locate.PlaceOf(t.before.URL) == locate.PlaceOf(t.after.URL)
	checks := slices.Concat(own[:min(1, len(own))], t.first(changes, locate.NewState))
	if f.kind != navigating {
		message := t.first(changes, locate.NewMessage)
		if len(message) > 0 && len(own) > 0 && len(f.entered) > 0 && strings.Contains(message[0], f.entered[0].String()) {
			checks = checks[1:] // the message has the entry in it
		}
		checks = append(checks, message...)
	}
	if stayed {
		checks = append(checks, t.counters(all)...)
	}
	if len(own) == 0 {
		checks = append(checks, t.first(changes, locate.NewHeading)...)
	}
	switch {
	case f.kind == creating && len(own) == 0 && stayed && !slices.ContainsFunc(changes, func(c locate.Change) bool { return c.Kind == locate.NewMessage }):
		return nil, drop("the page does not show the new entry")
	case len(checks) == 0 && f.depth == 0:
		checks = t.first(changes, locate.NewText)
	}
	if len(checks) == 0 {
		return nil, drop("nothing that lasts changed on the page")
	}
	return slices.Compact(slices.Concat(checks, t.first(changes, locate.NewAddress))), nil
}

// ownChecks are about the test's own entries: each that has come or gone.
func (t *trial) ownChecks(f *flow) (checks []string) {
	for _, value := range slices.Concat(f.entered, f.typed) {
		if was, is := t.shows(t.before, value), t.shows(t.after, value); was != is && (is || f.kind != loggingOut && headingOf(t.before) == headingOf(t.after)) {
			checks = append(checks, step.See{Polarity: step.Polarity{Not: was}, Text: value}.String())
		}
	}
	if tick, ok := f.actions[0].(step.Tick); ok && f.kind == ticking && len(checks) == 0 {
		checks = append(checks, step.Is{Target: tick.Target, State: step.Checked}.String())
	}
	return checks
}

// first is the first change of a kind in the page's own content, as a list of one or none.
func (t *trial) first(changes []locate.Change, kind locate.ChangeKind) []string {
	for _, change := range changes {
		if change.Kind == kind && !change.InChrome() && (kind != locate.NewState || t.general(change.Text) != change.Text) {
			return []string{t.general(change.Check.String())}
		}
	}
	return nil
}

// counters are the texts in which only a number changed. One that counts shared data differs at the second try.
func (t *trial) counters(changes []locate.Change) (checks []string) {
	shapes := map[string]bool{}
	shape := func(text string) (shape string) {
		for _, word := range words.Split(text) {
			shape += when(!strings.ContainsFunc(word, unicode.IsDigit), words.Singular(word)) + " "
		}
		return shape
	}
	for _, change := range changes {
		shapes[shape(change.Text)] = shapes[shape(change.Text)] || change.Kind == locate.GoneText
	}
	for _, change := range changes {
		if change.Kind == locate.NewText && shapes[shape(change.Text)] && isCount(change.Text) {
			checks = append(checks, change.Check.String())
		}
	}
	return checks
}

// isCount reports whether a text is a few words and one plain number, and tells no time.
func isCount(text string) bool {
	numbers := slices.DeleteFunc(strings.Fields(text), func(word string) bool { return !strings.ContainsFunc(word, unicode.IsDigit) })
	return len(text) < 40 && len(numbers) == 1 && strings.Trim(numbers[0], "0123456789()") == "" && !strings.Contains(text, "{") && !mentions(text, timeWords)
}

// isComplaint reports whether a change says that the input was wrong.
func isComplaint(change locate.Change) bool {
	switch change.Kind {
	case locate.NewMessage:
		return mentions(change.Text, errorWords) || looksLikeError(change.Node)
	case locate.NewText:
		return looksLikeError(change.Node)
	}
	return false
}

func looksLikeError(n *element.Node) bool {
	return n.Closest(func(outer *element.Node) bool {
		return len(outer.Text()) < 300 && mentions(outer.Class, "error, errors, errorlist, errornote, danger, invalid, negative")
	}) != nil
}

// refusal is what shows that a form was not accepted: the app's complaints, or else the browser's own.
func (t *trial) refusal(changes []locate.Change) (checks []string) {
	for _, change := range changes {
		if len(checks) < 2 && (isComplaint(change) || change.Kind == locate.NewText && mentions(change.Text, "required, invalid, incorrect")) {
			checks = append(checks, t.general(change.Check.String()))
		}
	}
	isPointedOut := func(n *element.Node) bool { return n.Is(element.Focused) && n.Is(element.Invalid) }
	field := t.after.Root().Find(isPointedOut)
	if len(checks) > 0 || field == nil || t.before.Root().Find(isPointedOut) != nil {
		return checks
	}
	if target := locate.TargetFor(field); target != nil {
		checks = []string{step.Is{Target: target, State: step.Focused}.String(), step.Is{Target: target, State: step.Invalid}.String()}
	}
	return checks
}
