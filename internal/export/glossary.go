package export

import (
	"cmp"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"
	"sync"

	"sayso/internal/words"
)

// definition is the code for a sentence. In the sentence, anyString stands for a quoted value that the code takes as a parameter.
type definition struct{ sentence, parameters, body string }

const anyString = "\uFFFC"

// use is one step of a scenario.
type use struct {
	keyword        string
	exact, general definition // the second is empty if the sentence quotes no value
	table          []string
}

// quotedValue is what a Cucumber expression's {string} matches.
const quotedValue = `(?:"(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*')`

var plainQuotes = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`\B"[^"\\]+"\B|\B'[^'"\\]+'\B`) })

// general is a step's definition with the values that it quotes as parameters.
func (p printer) general(b block) (d definition) {
	p.quoted = map[string]string{}
	sentence := p.title(b.title)
	quotes := plainQuotes().FindAllString(sentence, -1)
	for i, quote := range quotes {
		p.quoted[quote[1:len(quote)-1]] = fmt.Sprint(anyString, i, anyString)
	}
	if len(quotes) == 0 || len(p.quoted) < len(quotes) || strings.Contains(sentence, anyString) {
		return definition{}
	}
	d.body = p.body(b)
	var parameters []string
	d.sentence = plainQuotes().ReplaceAllStringFunc(sentence, func(quote string) string {
		mark := p.quoted[quote[1:len(quote)-1]]
		if !strings.Contains(d.body, mark) {
			return quote
		}
		name := free("text", "", func(name string) bool { return slices.Contains(parameters, name+": string") })
		d.body, parameters = strings.ReplaceAll(d.body, mark, name), append(parameters, name+": string")
		return anyString
	})
	if d.parameters = strings.Join(parameters, ", "); len(parameters) == 0 {
		return definition{}
	}
	return d
}

// covers reports whether a step would run the definition for some sentence.
func covers(defined, step string) bool {
	start, _, isGeneral := strings.Cut(defined, anyString)
	if !isGeneral || !strings.HasPrefix(step, start) {
		return defined == step
	}
	pattern, err := regexp.Compile("^" + strings.ReplaceAll(regexp.QuoteMeta(defined), anyString, quotedValue) + "$")
	return err == nil && pattern.MatchString(strings.ReplaceAll(step, anyString, `""`))
}

// glossary is the step definitions of one feature, which a tag keeps from other features' steps of the same words.
type glossary struct {
	doc     *document
	uses    []use
	units   []unit
	defined map[string]definition // by sentence
	kept    map[string]string     // the records of the definitions that are there and will stay as they are, by sentence
	partial bool                  // scenarios that are not being written may use the definitions that are there
}

func newGlossary(doc *document, uses []use, partial bool) *glossary {
	g := &glossary{doc: doc, uses: uses, partial: partial, defined: map[string]definition{}, kept: map[string]string{}}
	for sentence, record := range doc.Units {
		if _, _, untouched := doc.find(record); doc.text != "" && (partial || !untouched) {
			g.kept[sentence] = record
		}
	}
	return g
}

// define returns the sentence that runs a step's code. The same words with other code, such as on another page, get a number.
func (g *glossary) define(u use) string {
	if g.servesAll(u.general) && g.claim(u.keyword, u.general) {
		return u.exact.sentence
	}
	d := u.exact
	for n := 2; !g.claim(u.keyword, d); n++ {
		d.sentence = fmt.Sprintf("%s (%d)", u.exact.sentence, n)
	}
	return d.sentence
}

// servesAll reports whether a general definition is right for every step that would run it.
func (g *glossary) servesAll(general definition) bool {
	return general.sentence != "" && !slices.ContainsFunc(g.uses, func(u use) bool { return u.general != general && covers(general.sentence, u.exact.sentence) })
}

// claim adds a definition unless it is there already, and reports false if its steps would run another.
func (g *glossary) claim(keyword string, d definition) bool {
	if known, ok := g.defined[d.sentence]; ok {
		return known == d
	}
	for _, other := range slices.Concat(slices.Collect(maps.Keys(g.defined)), slices.Collect(maps.Keys(g.kept))) {
		if other != d.sentence && (covers(other, d.sentence) || covers(d.sentence, other)) {
			return false
		}
	}
	u := unit{d.sentence, g.source(keyword, d)}
	if old, ok := g.kept[d.sentence]; ok && g.partial && old != u.record() {
		return false
	}
	g.defined[d.sentence], g.units = d, append(g.units, u)
	return true
}

// source prints a definition. One that asserts is a named function, as linters allow expect only in those and in tests.
func (g *glossary) source(keyword string, d definition) string {
	expression := constant(strings.NewReplacer(`\`, `\\`, "(", `\(`, "{", `\{`, "/", `\/`, anyString, "{string}").Replace(d.sentence))
	fixtures, parameters := fixturesOf(d.body), ""
	if d.parameters != "" {
		fixtures, parameters = cmp.Or(fixtures, "{}"), ", "+d.parameters
	}
	if !usedNames(d.body)["expect"] {
		return keyword + "(" + expression + ", async (" + fixtures + parameters + ") => {" + braced(d.body) + "});\n"
	}
	if fixtures != "" {
		fixtures += ": StepFixtures"
	}
	name := g.functionName(d.sentence)
	return keyword + "(" + expression + ", " + name + ");\nasync function " + name + "(" + fixtures + parameters + ") {" + braced(d.body) + "}\n"
}

// fillers are the words of a check that say nothing of what it checks.
var fillers = []string{"i", "a", "an", "the", "that", "verify", "check", "confirm", "ensure", "assert", "expect", "should", "to", "be", "is", "are", "there"}

// functionName is the one that the file has for a sentence, or else one that it does not have.
func (g *glossary) functionName(sentence string) string {
	said := slices.DeleteFunc(words.SplitName(strings.ReplaceAll(sentence, anyString, " text ")), func(word string) bool { return slices.Contains(fillers, word) })
	return free(camel(wordsOf("expect "+strings.Join(said, " ")+map[bool]string{true: " it"}[len(said) == 0])), "", func(name string) bool {
		declares := "function " + name + "("
		if slices.ContainsFunc(g.units, func(u unit) bool { return strings.Contains(u.text, declares) }) {
			return true
		}
		at := strings.Index(g.doc.text, declares)
		return at >= 0 && g.isKept(at, sentence)
	})
}

// isKept reports whether a place in the file will stay, and does not belong to a sentence's own definition.
func (g *glossary) isKept(at int, sentence string) bool {
	for other, record := range g.doc.Units {
		if start, end, ok := g.doc.find(record); ok && start <= at && at < end {
			return other != sentence && g.partial
		}
	}
	_, isEdited := g.kept[sentence]
	return !isEdited
}
