package export

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"unicode"

	"sayso/internal/element"
	"sayso/internal/locate"
	"sayso/internal/step"
	"sayso/internal/words"
)

// named starts an element's member with the words of its name.
func (t *translator) named(n *element.Node, target *step.Target, texts locatorTexts) *member {
	m := &member{noun: nounOf(n, target), verb: strings.TrimSpace(ordinalWord(target.Ordinal) + " " + string(target.State) + " " + string(target.Zone))}
	switch name := cmp.Or(t.value(target.Column).String(), t.value(target.Name).String()); {
	case texts.record != "" && m.noun == "text":
		m.noun = "item text"
	case texts.record != "" || isRow(target):
	case name != "" && (len(wordsOf(name)) > 0 || n == nil):
		m.label = t.traced(name, texts.said...)
	case n != nil && locate.IsControl(n) && m.verb == "" && target.Role != step.SearchBox:
		m.label = t.traced(unsaidName(n, texts.row))
	}
	if in := target.In; in != nil && !isRow(in) {
		m.within = t.traced(cmp.Or(t.value(in.Name).String(), in.Noun, string(in.Role)), texts.said...)
	} else if in != nil && in.Ordinal != 0 {
		m.within = plainText(ordinalWord(in.Ordinal) + " " + string(in.Role))
	}
	return m
}

// unsaidName is what to call a control that the user did not name: its own name unless that is its row's, or else its markup's.
func unsaidName(n *element.Node, row string) string {
	name := locate.Name(n)
	if strings.ContainsFunc(name, unicode.IsLetter) && !words.Contains(name, row) && (row == "" || n.Role != "checkbox") {
		return name
	}
	for _, mark := range slices.Concat([]string{n.TestID, n.FieldName, n.ID}, strings.Fields(n.Class)) {
		if len(mark) > 3 && locate.StableName(mark) == mark && n.Role != "checkbox" {
			return mark
		}
	}
	return ""
}

func nounOf(n *element.Node, target *step.Target) string {
	role := target.Role
	if n != nil && n.Role == "treeitem" {
		return "tree item"
	}
	if n != nil && role != step.SearchBox && (role == step.AnyRole || locate.IsControl(n)) {
		role = cmp.Or(locate.RoleOf(n), role)
	}
	return cmp.Or(map[step.Role]string{step.AnyRole: "text", step.Radio: "radio", step.Main: "main"}[role], string(role))
}

func plural(noun string) string {
	if strings.HasSuffix(noun, "x") {
		return noun + "es"
	}
	return strings.TrimSuffix(noun, "s") + "s"
}

func ordinalWord(ordinal int) string {
	switch names := []string{"", "first", "second", "third", "fourth", "fifth"}; {
	case ordinal >= len(names):
		return "number " + strconv.Itoa(ordinal)
	case ordinal >= 0:
		return names[ordinal]
	case ordinal == -1:
		return "last"
	}
	return ordinalWord(-ordinal) + " last"
}

// counts are the numbers in a name that say how many: "Clear completed (2)", "3 Closed".
var counts = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`\(\d+\)|^\d+ `) })

const mostLabelWords = 5

// labelWords are those of a label that a person would put in a name, unless it is data.
func (p printer) labelWords(label text) []string {
	if !isFixed(p.resolve(label)) {
		return nil
	}
	all := wordsOf(counts().ReplaceAllString(label.String(), ""))
	if len(all) > 2 {
		all = slices.DeleteFunc(all, func(word string) bool { return word == "a" || word == "an" || word == "the" })
	}
	for cut := len(all) > mostLabelWords; cut; cut = len(all) > mostLabelWords || len(all) > 1 && (len(lastOf(all)) <= 2 || lastOf(all) == "and") {
		all = all[:len(all)-1]
	}
	return all
}

// namesOf lists what a member may be called, best first.
func (p printer) namesOf(m *member) []string {
	label, noun := p.labelWords(m.label), wordsOf(m.noun)
	if len(label) >= len(noun) && slices.Equal(label[len(label)-len(noun):], noun) {
		noun = nil
	}
	if len(label) > 0 && strings.IndexFunc(label[0], unicode.IsLetter) != 0 && len(noun) > 0 {
		label, noun = noun, label
	}
	parts := slices.Concat(wordsOf(m.verb), label, noun)
	if within := p.labelWords(m.within); len(within) > 0 {
		parts = slices.Concat(parts, []string{"in"}, within)
	}
	other := slices.Concat(parts, p.labelWords(m.unlike))
	if whole := m.label.String(); len(label) > 0 && counts().MatchString(whole) {
		other = slices.Concat(wordsOf(m.verb), label, wordsOf(counts().FindString(whole)), noun)
	}
	return []string{camel(slices.Concat(parts, wordsOf(m.suffix))), camel(slices.Concat(other, wordsOf(m.suffix)))}
}
