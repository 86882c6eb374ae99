package export

import (
	"fmt"
	"path"
	"slices"
	"strings"
)

// glossary is the step definitions of one feature, which a tag keeps from other features' steps of the same words.
type glossary struct {
	doc     *document
	units   []unit
	bodies  map[string]string // by sentence
	partial bool              // scenarios that are not being written may use the definitions that are there
}

func (p *planner) feature(file *specFile) {
	tag := "@" + slug(file.name) + "-steps"
	if len(wordsOf(file.name)) == mostWords || strings.Contains(file.name, "/") {
		tag = "@" + strings.Join(strings.Fields(strings.NewReplacer("/", "-", "@", "-", "#", "-").Replace(file.name)), "-") + "-steps"
	}
	g := &glossary{doc: p.document("steps/" + file.name + ".steps.ts"), bodies: map[string]string{}}
	feature := p.document("features/" + file.name + ".feature")
	g.partial = !p.WholeFiles || len(file.kept) > 0 || feature.edited
	var units []unit
	for _, s := range file.scenarios {
		units = append(units, unit{s.key, indent(s.printer(p, s.rows[0]).gherkin(s, g)) + "\n"})
	}
	title := strings.Join(wordsOf(strings.TrimLeft(path.Base(strings.TrimSuffix(file.name, ".api")), "0123456789-_ ")), " ")
	p.mergeTests(feature, tag+"\nFeature: "+capitalised(startingWell(title, "tests "))+"\n", units, file)
	head := "\nconst { Given, When, Then } = createBdd(test, { tags: " + constant(tag) + " });\n"
	p.noteOutdated(g.doc, g.doc.merge(head, g.units, func(string) bool { return g.partial }))
}

func (p printer) gherkin(s *scenario, g *glossary) string {
	var lines []string
	previous := ""
	say := func(keyword, sentence, parameters, body string) {
		sentence = g.define(keyword, sentence, parameters, body)
		lines, previous = append(lines, map[bool]string{false: keyword, true: "And"}[keyword == previous]+" "+sentence), keyword
	}
	kind := "Scenario: "
	if len(s.rows) > 1 {
		kind = "Scenario Outline: "
		say("Given", "these values", "table: DataTable", "for (const [name, value] of table.raw()) vars.set(name, value);")
		for i, column := range s.columns {
			lines = append(lines, "  "+tableRow(column, "<"+s.property(i)+">"))
		}
	}
	if len(p.test.cleanup) > 0 {
		say("Given", "the test will clean up after itself", "", p.cleanUp())
	}
	for _, b := range p.test.steps {
		say(b.keyword, p.title(b.title), "", p.body(b))
	}
	if len(s.rows) > 1 {
		lines = append(lines, "", "Examples:"+strings.TrimSuffix(braced(examples(s)), "\n"))
	}
	scenario := kind + s.title + strings.TrimSuffix(braced(strings.Join(lines, "\n")), "\n")
	tags := tagsOf(p.test)
	if p.test.lock != "" {
		tags = append(tags, "@lock:"+slug(p.test.lock))
	}
	if len(tags) > 0 {
		return strings.Join(tags, " ") + "\n" + scenario
	}
	return scenario
}

func examples(s *scenario) string {
	header := make([]string, len(s.columns))
	for i := range s.columns {
		header[i] = s.property(i)
	}
	rows := []string{tableRow(header...)}
	for _, test := range s.rows {
		var cells []string
		for _, column := range s.columns {
			cells = append(cells, cell(test, column))
		}
		rows = append(rows, tableRow(cells...))
	}
	return strings.Join(rows, "\n")
}

func tableRow(cells ...string) string {
	escaped := slices.Clone(cells)
	for i, one := range cells {
		escaped[i] = strings.NewReplacer(`\`, `\\`, "|", `\|`, "\n", `\n`).Replace(one)
	}
	return "| " + strings.Join(escaped, " | ") + " |"
}

// define returns the sentence that runs this code. The same words with other code, such as on another page, get a number.
func (g *glossary) define(keyword, sentence, parameters, body string) string {
	for n, words := 2, sentence; ; n, sentence = n+1, fmt.Sprintf("%s (%d)", words, n) {
		if known, ok := g.bodies[sentence]; ok && known == body {
			return sentence
		} else if ok {
			continue
		}
		fixtures := fixturesOf(body)
		if parameters != "" {
			fixtures += ", " + parameters
		}
		expression := strings.NewReplacer(`\`, `\\`, "(", `\(`, "{", `\{`, "/", `\/`).Replace(sentence)
		u := unit{sentence, keyword + "(" + constant(expression) + ", async (" + fixtures + ") => {" + braced(body) + "});\n"}
		if old, ok := g.doc.Units[sentence]; ok && g.partial && old != u.record() {
			continue
		}
		g.bodies[sentence], g.units = body, append(g.units, u)
		return sentence
	}
}
