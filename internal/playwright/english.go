package playwright

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"sayso/internal/typescript"
	"sayso/internal/words"
)

// Action is something that a test did or checked.
type Action struct {
	Method  string // "fill", or a matcher: "toHaveText" in source, "to.have.text" in a trace
	Target  string // in English
	Value   string
	Negated bool
	started float64
}

var actionSentences = [][2]string{
	{"goto", "Open VALUE"}, {"reload", "Reload the page"}, {"goback", "Go back"}, {"goforward", "Go forward"},
	{"click", "Click TARGET"}, {"tap", "Tap TARGET"}, {"dblclick", "Double-click TARGET"}, {"hover", "Hover over TARGET"},
	{"fill", "Type VALUE into TARGET"}, {"type", "Type VALUE into TARGET"}, {"presssequentially", "Type VALUE into TARGET"},
	{"clear", "Clear TARGET"}, {"press", "Press VALUE in TARGET"}, {"keyboardpress", "Press VALUE"}, {"keyboardtype", "Type VALUE"},
	{"check", "Tick TARGET"}, {"uncheck", "Untick TARGET"}, {"selectoption", "Select VALUE from TARGET"},
	{"setinputfiles", "Upload a file to TARGET"}, {"waitfor", "Wait for TARGET"}, {"waitforselector", "Wait for TARGET"},
}

// Sentence says the action in English. It is empty for what a person would not do by hand.
func (a Action) Sentence() string {
	value := "the test's value"
	if a.Value != "" {
		value = `"` + a.Value + `"`
	}
	if claim, ok := strings.CutPrefix(strings.Join(words.SplitName(a.Method), " "), "to "); ok {
		return a.check(claim, value)
	}
	for _, entry := range actionSentences {
		if strings.EqualFold(a.Method, entry[0]) {
			return strings.NewReplacer("VALUE", value, "TARGET", cmp.Or(a.Target, "the page")).Replace(entry[1])
		}
	}
	return ""
}

func (a Action) check(claim, value string) string {
	verb, rest, _ := strings.Cut(claim, " ")
	switch {
	case verb == "be" && a.Negated:
		verb = "is not"
	case verb == "be":
		verb = "is"
	case a.Negated:
		verb = "does not " + verb
	case verb == "have":
		verb = "has"
	case verb == "match":
		verb = "matches"
	default:
		verb += "s"
	}
	if a.Value == "" {
		value = ""
	}
	return strings.Join(slices.DeleteFunc([]string{"Check that", cmp.Or(a.Target, "the page"), verb, rest, value}, func(s string) bool { return s == "" }), " ")
}

// Types reports whether the action puts its value into a field.
func (a Action) Types() bool {
	return slices.Contains([]string{"fill", "type", "pressSequentially", "keyboardType"}, a.Method)
}

// Steps reads a test's steps from its source, for want of a trace: those of the hooks before it, and its own
// down to lastLine. A call of the project's own code is told by its name.
func Steps(spec *typescript.File, testLine, lastLine int) []string {
	at := slices.IndexFunc(spec.Calls, func(call typescript.Call) bool { return spec.Line(call.Start) == testLine })
	if at < 0 {
		return nil
	}
	test := spec.Calls[at]
	var steps []string
	for _, block := range spec.Calls[:at+1] {
		if block.Span != test.Span && (block.Name != "beforeEach" || !appliesTo(spec, block, test)) {
			continue
		}
		for _, statement := range spec.Statements {
			if block.Holds(statement) && statement != block.Span && (lastLine < testLine || spec.Line(statement.Start) <= lastLine) {
				steps = append(steps, statementSentence(parseChain(spec.Slice(statement))))
			}
		}
	}
	return slices.DeleteFunc(steps, func(step string) bool { return step == "" })
}

func appliesTo(spec *typescript.File, hook, test typescript.Call) bool {
	return !slices.ContainsFunc(spec.Calls, func(outer typescript.Call) bool {
		return outer.Span != hook.Span && outer.Holds(hook.Span) && !outer.Holds(test.Span)
	})
}

func statementSentence(chain []link) string {
	if len(chain) == 0 || !chain[len(chain)-1].called || slices.Contains([]string{"test", "console", "Promise"}, chain[0].name) {
		return ""
	}
	last, subject := chain[len(chain)-1], chain[:len(chain)-1]
	action := Action{Method: last.name, Value: last.arg(0).text, Target: describeChain(subject)}
	switch {
	case chain[0].name == "expect" && len(subject) > 0:
		if at := slices.IndexFunc(subject, func(l link) bool { return l.called }); at >= 0 {
			action.Target = describeChain(subject[at].arg(0).chain)
		}
		action.Negated = subject[len(subject)-1].name == "not"
		if number := last.arg(0).chain; len(number) == 1 && unicode.IsDigit(rune(number[0].name[0])) {
			action.Value = number[0].name
		}
	case len(subject) == 1 && subject[0].name == "page" && last.name != "goto" && last.arg(0).isText: // page.fill(selector, value)
		action.Target, action.Value = parseSelector(last.arg(0).text).describe(), last.arg(1).text
	}
	if sentence := action.Sentence(); sentence != "" || chain[0].name == "page" {
		return sentence
	}
	name := strings.Join(words.SplitName(last.name), " ")
	return strings.ToUpper(name[:min(1, len(name))]) + name[min(1, len(name)):]
}

// describeChain names a locator, or the variable that holds one.
func describeChain(chain []link) string {
	known := slices.DeleteFunc(locatorOf(chain), func(part Part) bool { return part.Opaque })
	if len(known) > 0 || len(chain) == 0 {
		return known.describe()
	}
	return "the " + strings.Join(words.SplitName(chain[len(chain)-1].name), " ")
}
