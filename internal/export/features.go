package export

import (
	"path"
	"slices"
	"strings"
)

func (p *planner) feature(file *specFile) {
	tag := "@" + slug(file.name) + "-steps"
	if len(wordsOf(file.name)) == mostWords || strings.Contains(file.name, "/") {
		tag = "@" + strings.Join(strings.Fields(strings.NewReplacer("/", "-", "@", "-", "#", "-").Replace(file.name)), "-") + "-steps"
	}
	feature := p.document("features/" + file.name + ".feature")
	uses := make([][]use, len(file.scenarios))
	for i, s := range file.scenarios {
		uses[i] = s.printer(p, s.rows[0]).uses(s)
	}
	g := newGlossary(p.document("steps/"+file.name+".steps.ts"), slices.Concat(uses...), !p.WholeFiles || len(file.kept) > 0 || feature.edited)
	var units []unit
	for i, s := range file.scenarios {
		units = append(units, unit{s.key, indent(gherkin(s, uses[i], g)) + "\n"})
	}
	title := strings.Join(wordsOf(strings.TrimLeft(path.Base(strings.TrimSuffix(file.name, ".api")), "0123456789-_ ")), " ")
	p.mergeTests(feature, tag+"\nFeature: "+capitalised(startingWell(title, "tests "))+"\n", units, file)
	head := "\nconst { Given, When, Then } = createBdd(test, { tags: " + constant(tag) + " });\n"
	p.noteOutdated(g.doc, g.doc.merge(head, g.units, func(string) bool { return g.partial }))
}

// uses lists a scenario's steps with their code.
func (p printer) uses(s *scenario) (all []use) {
	if len(s.rows) > 1 {
		values := use{keyword: "Given", exact: definition{"these values", "table: DataTable", "for (const [name, value] of table.raw()) vars.set(name, value);"}}
		for i, column := range s.columns {
			values.table = append(values.table, "  "+tableRow(column, "<"+s.property(i)+">"))
		}
		all = append(all, values)
	}
	if len(p.test.cleanup) > 0 {
		all = append(all, use{keyword: "Given", exact: definition{sentence: "the test will clean up after itself", body: p.cleanUp()}})
	}
	for _, b := range p.test.steps {
		all = append(all, use{keyword: b.keyword, exact: definition{sentence: p.title(b.title), body: p.body(b)}, general: p.general(b)})
	}
	return all
}

func gherkin(s *scenario, uses []use, g *glossary) string {
	var lines []string
	for i, u := range uses {
		keyword := u.keyword
		if i > 0 && uses[i-1].keyword == keyword {
			keyword = "And"
		}
		lines = append(append(lines, keyword+" "+g.define(u)), u.table...)
	}
	kind, test := "Scenario: ", s.rows[0]
	if len(s.rows) > 1 {
		kind, lines = "Scenario Outline: ", append(lines, "", "Examples:"+strings.TrimSuffix(braced(examples(s)), "\n"))
	}
	scenario := kind + s.title + strings.TrimSuffix(braced(strings.Join(lines, "\n")), "\n")
	tags := tagsOf(test)
	if test.lock != "" {
		tags = append(tags, "@lock:"+slug(test.lock))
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
