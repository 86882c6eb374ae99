package export

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"sayso/internal/locate"
	"sayso/internal/step"
	"sayso/internal/words"
)

// locatorTexts says which of a locator's texts are data, and so are its member's parameters.
type locatorTexts struct {
	*translator
	said   []step.Value
	label  string // the user's name for it, unless it is a row
	row    string // the words that pick its row
	record string // its own name, if that is data
}

var getters = map[locate.By]string{locate.ByLabel: "getByLabel", locate.ByPlaceholder: "getByPlaceholder", locate.ByText: "getByText", locate.ByAlt: "getByAltText"}

var selectorPrefixes = map[locate.By]string{
	locate.ByColumn: "column=", locate.ByState: "state=", locate.ByZone: "zone=", locate.ByChild: "> ", locate.ByParent: "..", locate.ByNext: "+ *",
}

// chain prints a locator.
func (l locatorTexts) chain(at code, path locate.Locator) code {
	for i, q := range path {
		if q.By == locate.ByHolding && l.picksRow(path, i) {
			l.row = q.Inner[0].Text
		}
		at = l.link(at, q)
	}
	return at
}

func (l locatorTexts) link(at code, q locate.Query) code {
	switch q.By {
	case locate.ByRole:
		var options []code
		if q.Text != "" {
			options = append(options, code{l.naming(q)})
		}
		if q.N != 0 {
			options = append(options, js("level: %v", strconv.Itoa(q.N)))
		}
		return js("%v.getByRole(%v)", at, arguments(code{constant(q.Role)}, object(options...)))
	case locate.ByLabel, locate.ByPlaceholder, locate.ByText, locate.ByAlt:
		return js("%v.%v(%v)", at, getters[q.By], l.naming(q))
	case locate.ByAnyName:
		return js("anyNamed(%v, %v)", at, l.naming(q))
	case locate.ByOwnText:
		return js("withOwnText(%v, %v)", at, l.parameter(q.Text))
	case locate.ByTooltip:
		return js("withTooltip(%v, %v)", at, l.parameter(q.Text))
	case locate.ByTestID:
		return js("%v.getByTestId(%v)", at, parameter{text: l.traced(q.Text, l.said...), name: "id"})
	case locate.ByHolding:
		return js("%v.filter({ has: %v })", at, l.chain(code{thePage}, q.Inner))
	case locate.ByVisible:
		return js("%v.visible()", at)
	case locate.ByFrame:
		return js("%v.contentFrame()", at)
	case locate.ByPlace:
		return js("%v.%v", at, cmp.Or(map[int]string{0: "first()", -1: "last()"}[q.N], "nth("+strconv.Itoa(q.N)+")"))
	}
	return js("%v.locator(%v)", at, plainText(selectorPrefixes[q.By]+q.Text))
}

func (l locatorTexts) naming(q locate.Query) naming {
	name := naming{parameter: l.parameter(q.Text), pattern: "named", spelt: q.Spelt, keyed: q.By == locate.ByRole}
	if q.Part {
		name.pattern = "phrase"
	}
	return name
}

func (l locatorTexts) parameter(shown string) parameter {
	given := parameter{text: l.traced(shown, l.said...), name: "name"}
	if l.record != "" && words.Equal(shown, l.record) {
		given.isOption, given.data = l.picking != "", true
	} else if l.row != "" && words.Equal(shown, l.row) {
		given.name, given.data = "text", true
	}
	return given
}

// picksRow reports whether a locator's query at some place narrows rows by their words.
func (l locatorTexts) picksRow(path locate.Locator, at int) bool {
	q := path[at]
	if q.By != locate.ByHolding || q.Inner[0].By != locate.ByText && q.Inner[0].By != locate.ByOwnText {
		return false
	}
	isOfRows := at > 0 && slices.Contains([]string{"row", "listitem", "article"}, path[at-1].Role)
	return l.row != "" && words.Equal(q.Inner[0].Text, l.row) || isOfRows && !words.Equal(q.Inner[0].Text, l.label)
}

// rowEnd is how many of a locator's queries it takes to find the row, or 0 if it names none.
func (l locatorTexts) rowEnd(path locate.Locator) int {
	for i := range slices.Backward(path) {
		if l.picksRow(path, i) {
			return i + 1
		}
	}
	return 0
}

// rowNoun is what a locator's rows are.
func rowNoun(path locate.Locator) string {
	for _, q := range slices.Backward(path) {
		switch {
		case q.Role == "listitem" || q.Role == "article":
			return "item"
		case q.By == locate.BySelector && strings.HasPrefix(q.Text, "."), q.By == locate.ByTestID:
			return q.Text
		case q.By < locate.ByChild:
			return "row"
		}
	}
	return "row"
}

// distinction is a word or two by which a locator differs from others for an element of the same name.
func distinction(path locate.Locator) string {
	first, last := path[0], path[len(path)-1]
	if slices.ContainsFunc(slices.Concat(path, last.Inner), func(q locate.Query) bool { return q.Part }) {
		return "matching"
	}
	switch scoped := slices.ContainsFunc(path[1:], func(q locate.Query) bool { return q.By < locate.ByChild }); {
	case scoped:
		return "in " + cmp.Or(strings.TrimPrefix(first.Text, "xpath="), first.Role)
	case last.By == locate.ByPlace:
		return ordinalWord(last.N + map[bool]int{true: 1}[last.N >= 0])
	case first.By == locate.ByRole:
		return "by role"
	}
	return "by " + cmp.Or(strings.TrimPrefix(getters[first.By], "getBy"), "markup")
}
