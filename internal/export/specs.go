package export

import (
	"cmp"
	"fmt"
	"path"
	"slices"
	"strings"

	"sayso/internal/step"
)

// specFile is the tests that go into one file.
type specFile struct {
	name      string // without a folder of its kind or an extension
	source    string
	scenarios []*scenario
	kept      []string // the keys of tests that have no new code
}

// scenario is one test, or all the rows of one table that come to the same code.
type scenario struct {
	key, title string
	rows       []*Test
	columns    []string
}

// bySpecFile gives each spec a file for its browser tests and one for its API tests.
func (p *planner) bySpecFile(tests []*Test) (all []*specFile) {
	byName := map[string]*specFile{}
	for _, rows := range byTable(tests) {
		source := p.place(step.Position{File: rows[0].File})
		name := strings.TrimSuffix(source, path.Ext(source))
		if first, rest, nested := strings.Cut(name, "/"); nested && slices.Contains([]string{"specs", "tests", "features", "e2e"}, first) {
			name = rest
		}
		// Playwright takes a file's name for a pattern, and playwright-bdd for a glob.
		name = strings.Map(func(r rune) rune { return map[bool]rune{false: r, true: '-'}[strings.ContainsRune(`*?[]{}()!\.`, r)] }, name)
		failed := slices.ContainsFunc(rows, func(test *Test) bool { return test.Problem != nil })
		for _, variant := range []string{name, "api/" + strings.TrimPrefix(name, "api/") + ".api"} {
			file := cmp.Or(byName[variant], &specFile{name: variant, source: source})
			if byName[variant] == nil {
				byName[variant], all = file, append(all, file)
			}
			if failed {
				file.kept = append(file.kept, p.keyOf(rows[0], source))
			} else if rows[0].usesPage == (variant == name) {
				file.scenarios = append(file.scenarios, p.scenarios(rows, source)...)
			}
		}
	}
	return slices.DeleteFunc(all, func(file *specFile) bool { return len(file.scenarios) == 0 })
}

// byTable puts together the rows of each test's table.
func byTable(tests []*Test) (tables [][]*Test) {
	index := map[string]int{}
	for _, test := range tests {
		key := fmt.Sprint(test.File, ":", test.Line, ":", test.Target)
		if at, ok := index[key]; ok && test.Row > 0 {
			tables[at] = append(tables[at], test)
		} else {
			index[key], tables = len(tables), append(tables, []*Test{test})
		}
	}
	return tables
}

func (p *planner) keyOf(test *Test, source string) string {
	return path.Base(source) + ": " + printer{planner: p, bound: columnsOf(test, nil)}.titleOf(test)
}

// titleOf is a test's title, with a table's columns in the place of their values.
func (p printer) titleOf(test *Test) string {
	title := p.title(test.Title)
	if test.Target != "" {
		title += " [" + test.Target + "]"
	}
	return title
}

// scenarios makes one loop of a table's rows if they differ only in their values, and otherwise a test of each.
func (p *planner) scenarios(rows []*Test, source string) (all []*scenario) {
	key := p.keyOf(rows[0], source)
	if loop := (&scenario{key: key, rows: rows, columns: p.varying(rows)}); len(rows) > 1 && len(loop.columns) > 0 && p.alike(loop) {
		loop.title = loop.printer(p, rows[0]).titleOf(rows[0])
		return []*scenario{loop}
	}
	for _, test := range rows {
		all = append(all, &scenario{key: strings.TrimSpace(key + " " + rowMark(test.Row)), title: printer{planner: p}.titleOf(test), rows: []*Test{test}})
	}
	return all
}

// varying lists the variables that differ between rows. A table that holds a secret has none, as it cannot be written out.
func (p *planner) varying(rows []*Test) (columns []string) {
	for _, b := range rows[0].data {
		if slices.ContainsFunc(rows, func(test *Test) bool { return p.Redact(cell(test, b.name)) != cell(test, b.name) }) {
			return nil
		}
		if slices.ContainsFunc(rows, func(test *Test) bool { return cell(test, b.name) != b.value.value }) {
			columns = append(columns, b.name)
		}
	}
	return columns
}

func cell(test *Test, column string) string {
	if at := slices.IndexFunc(test.data, func(b binding) bool { return b.name == column }); at >= 0 {
		return test.data[at].value.value
	}
	return ""
}

// columnsOf binds a row's values, the longest first, so that one inside another does not split it.
func columnsOf(test *Test, expressionOf func(column string) string) (bound []binding) {
	for _, b := range test.data {
		if b.value.name = b.name; expressionOf != nil {
			b.name = expressionOf(b.name)
		}
		if b.name != "" {
			bound = append(bound, b)
		}
	}
	slices.SortStableFunc(bound, func(a, b binding) int { return len(b.value.value) - len(a.value.value) })
	return bound
}

func (s *scenario) printer(p *planner, test *Test) printer {
	return printer{planner: p, test: test, bound: columnsOf(test, func(column string) string {
		switch at := slices.Index(s.columns, column); {
		case at < 0:
			return ""
		case p.architecture.hasFeatures():
			return "vars.get(" + constant(column) + ")"
		default:
			return "row." + s.property(at)
		}
	})}
}

// property is a column's name in a row.
func (s *scenario) property(column int) string {
	return free(camel(wordsOf(s.columns[column])), "", func(name string) bool {
		for earlier := range column {
			if s.property(earlier) == name {
				return true
			}
		}
		return false
	})
}

// alike reports whether every row prints the same, on a planner that keeps nothing.
func (p *planner) alike(loop *scenario) bool {
	trial := p.trial()
	var shapes []string
	for _, test := range loop.rows {
		shapes = append(shapes, fmt.Sprint(test.tags, test.usesPage)+loop.printer(trial, test).steps())
	}
	return len(slices.Compact(shapes)) == 1
}

func (p *planner) trial() *planner {
	scratch := func() *classFile {
		file, _ := newClassFile(&document{written: &written{}}, "", "{}")
		return file
	}
	return &planner{Options: p.Options, architecture: Flat, app: scratch(), api: scratch(), secrets: p.newSecrets(map[string]string{})}
}

func (p *planner) specFile(file *specFile) {
	titles := map[string]bool{}
	for _, s := range file.scenarios {
		unique := free(s.title, " ", func(title string) bool { return titles[title] })
		if titles[unique] = true; unique != s.title && s.rows[0].Row == 0 {
			s.key += unique[len(s.title):]
		}
		s.title = unique
		for _, test := range s.rows {
			p.copyFiles(test)
		}
	}
	if p.architecture.hasFeatures() {
		p.feature(file)
		return
	}
	var units []unit
	for _, s := range file.scenarios {
		units = append(units, unit{s.key, s.printer(p, s.rows[0]).scenario(s) + "\n"})
	}
	p.mergeTests(p.document("tests/"+file.name+".spec.ts"), "", units, file)
}

func (p *planner) mergeTests(doc *document, head string, units []unit, file *specFile) {
	p.changes.Tests = append(p.changes.Tests, doc.path)
	p.noteOutdated(doc, doc.merge(head, units, func(key string) bool {
		return !p.WholeFiles || !strings.HasPrefix(key, path.Base(file.source)+": ") || slices.ContainsFunc(file.kept, func(kept string) bool { return strings.HasPrefix(key, kept) })
	}))
}

func (p *planner) noteOutdated(doc *document, keys []string) {
	for _, key := range keys {
		p.changes.Notes = append(p.changes.Notes, fmt.Sprintf("%s: kept your edits to %q, which has changed since; delete the file to export it afresh", path.Join(p.Dir, doc.path), strings.ReplaceAll(key, anyString, "{string}")))
	}
}

// steps is the body of a test.
func (p printer) steps() string {
	if len(p.test.cleanup) == 0 {
		return p.blocks(p.test.steps)
	}
	return p.cleanUp() + "\n\n" + p.blocks(p.test.steps)
}

func (p printer) cleanUp() string {
	return "cleanUp(async () => {" + braced(p.blocks(p.test.cleanup)) + "});"
}

// fixturesOf is the parameter that asks for what some code uses. They are set up in this order, and so cleanUp runs first at the end.
func fixturesOf(body string) string {
	used := usedNames(body)
	wanted := slices.DeleteFunc([]string{"page", "app", "api", "vars", "cleanUp"}, func(name string) bool { return !used[name] })
	if len(wanted) == 0 {
		return ""
	}
	return "{ " + strings.Join(wanted, ", ") + " }"
}

func (p printer) scenario(s *scenario) string {
	var details []string
	if tags := tagsOf(p.test); len(tags) > 0 {
		for i, tag := range tags {
			tags[i] = constant(tag)
		}
		details = append(details, "tag: ["+strings.Join(tags, ", ")+"]")
	}
	if p.test.lock != "" {
		details = append(details, "lock: "+constant(p.test.lock))
	}
	title := constant(s.title)
	if len(s.rows) > 1 {
		title = p.rowTitle(s)
	}
	if len(details) > 0 {
		title += ", { " + strings.Join(details, ", ") + " }"
	}
	body := p.steps()
	test := "test(" + title + ", async (" + fixturesOf(body) + ") => {" + braced(body) + "});"
	if len(s.rows) == 1 {
		return test
	}
	var rows []string
	for _, row := range s.rows {
		var cells []string
		for i, column := range s.columns {
			cells = append(cells, s.property(i)+": "+constant(cell(row, column)))
		}
		rows = append(rows, "{ "+strings.Join(cells, ", ")+" },")
	}
	return "for (const [index, row] of [" + braced(strings.Join(rows, "\n")) + "].entries()) {" + braced(test) + "}"
}

// rowTitle numbers each row's title, as two rows may give the same.
func (p printer) rowTitle(s *scenario) string {
	title := plainText(s.title)
	for i, column := range s.columns {
		title = title.replace("{{"+column+"}}", text{{kind: expression, name: "row." + s.property(i)}})
	}
	return p.string(append(title, piece{value: " #"}, piece{kind: expression, name: "index + 1"}))
}

func tagsOf(test *Test) (tags []string) {
	for _, tag := range test.tags {
		tags = append(tags, "@"+strings.Join(strings.Fields(tag), "-"))
	}
	return tags
}
