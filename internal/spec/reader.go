package spec

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"sayso/internal/config"
	"sayso/internal/files"
	"sayso/internal/secret"
	"sayso/internal/step"
)

// reader turns files into tests. It reads what they share only once, and is safe for concurrent use.
type reader struct {
	config    *config.Config
	places    memo[[]string]    // the folders to search, by the folder that the search starts in
	found     memo[[]string]    // the files that others name
	snippets  memo[*document]   // by path
	libraries memo[[]*phrase]   // by the folder of the specs that see them
	logins    memo[[]step.Step] // by role
}

// memo works out each key's value once.
type memo[T any] struct{ values sync.Map }

func (m *memo[T]) get(key string, compute func() (T, error)) (T, error) {
	once, ok := m.values.Load(key)
	if !ok {
		once, _ = m.values.LoadOrStore(key, sync.OnceValues(compute))
	}
	return once.(func() (T, error))()
}

func extensions() []string { return []string{".txt", ".md", ".markdown", ".feature", ".yaml", ".yml"} }

// parse cuts a file into tests. Even with an error, the document says whether the file is meant as a spec.
func parse(path, text string) (*document, error) {
	parser := parseText
	switch strings.ToLower(filepath.Ext(path)) {
	case ".md", ".markdown":
		parser = parseMarkdown
	case ".feature":
		parser = parseGherkin
	case ".yaml", ".yml":
		parser = parseYAML
	}
	doc, err := parser(path, text)
	return doc, cmp.Or(checkEncoding(path, text), err)
}

// readSource returns no tests and no error for a file in a folder that is not a spec.
func (r *reader) readSource(source *source) ([]Test, error) {
	text, err := files.ReadText(source.path)
	if err != nil {
		if tooLarge := !errors.As(err, new(*fs.PathError)); tooLarge && !source.named {
			return nil, nil // a log or a data file
		}
		return nil, err
	}
	if source.named {
		if tests, ok, err := r.openAPIFile(source.path, text); ok {
			return tests, err
		}
	}
	doc, err := parse(source.path, text)
	switch {
	case !source.named && !doc.declared && !r.readsAsSteps(doc):
		return nil, nil
	case err != nil:
		return nil, err
	case len(doc.tests) == 0:
		return nil, fmt.Errorf("%s: the file holds no test", source.path)
	}
	tests, err := r.tests(doc)
	if err != nil || source.whole {
		return tests, err
	}
	return testsAt(tests, source)
}

// readsAsSteps recognises a spec that has no title: it starts with a step, or most of its first lines are steps.
func (r *reader) readsAsSteps(doc *document) bool {
	if len(doc.tests) == 0 {
		return false
	}
	const sample = 8
	lines := slices.Concat(doc.shared.setup, doc.tests[0].steps)
	lines = lines[:min(len(lines), sample)]
	f, _ := r.frame(doc)
	read := 0
	for i, l := range lines {
		steps := f.compileAll([]line{l}, givenOrWhen)
		if len(steps) == 0 || steps[0].Unread != nil {
			continue
		}
		if _, opens := firstCommand(steps[0]).(step.Open); opens && i == 0 || doc.likely {
			return true
		}
		read++
	}
	return read > 1 && read*2 > len(lines)
}

// testsAt picks the tests at the source's lines. The line of an example picks that row alone.
func testsAt(tests []Test, source *source) ([]Test, error) {
	wanted := make([]bool, len(tests))
	for _, line := range source.lines {
		isRow := slices.ContainsFunc(tests, func(t Test) bool { return t.rowLine == line })
		found := false
		for i, t := range tests {
			if t.rowLine == line || !isRow && t.lines.first <= line && line <= t.lines.last {
				wanted[i], found = true, true
			}
		}
		if !found {
			return nil, fmt.Errorf("%s:%d: no test is at this line", source.path, line)
		}
	}
	var picked []Test
	for i, t := range tests {
		if wanted[i] {
			picked = append(picked, t)
		}
	}
	return picked, nil
}

func (r *reader) tests(doc *document) ([]Test, error) {
	var tests []Test
	titles := map[string]int{}
	for _, d := range doc.tests {
		d.header = d.over(doc.shared.header)
		d.setup, d.cleanup = slices.Concat(doc.shared.setup, d.setup), slices.Concat(d.cleanup, doc.shared.cleanup)
		if titles[d.title]++; titles[d.title] > 1 { // a title is part of a test's identity
			d.title = fmt.Sprintf("%s (%d)", d.title, titles[d.title])
		}
		more, err := r.testsOf(doc, d)
		if err != nil {
			return nil, err
		}
		tests = append(tests, more...)
	}
	return tests, nil
}

// testsOf returns a test for each of the draft's examples.
func (r *reader) testsOf(doc *document, d *draft) ([]Test, error) {
	if len(d.steps) == 0 && d.skip == "" && !d.api.source() {
		return nil, d.pos.Errorf("the test %q has no steps; after a set-up, start them with \"Steps:\"", d.title)
	}
	if err := r.config.CheckTargets(d.targets); err != nil {
		return nil, d.pos.Errorf("%w", err)
	}
	examples, err := r.examples(doc, d)
	if err != nil {
		return nil, err
	}
	var tests []Test
	var steps Test
	worded := true // the steps differ from row to row
	for i, example := range examples {
		if worded {
			if steps, worded, err = r.compile(doc, d, example); err != nil {
				return nil, err
			}
		}
		head := example.header.over(d.header)
		test := r.describe(steps, d, head, example)
		if example.values != nil {
			test.Row = i + 1
		}
		finished, err := r.finishAPI(head, test)
		if err != nil {
			return nil, err
		}
		tests = append(tests, finished...)
	}
	return tests, nil
}

// examples returns the rows that a test runs with, or one empty row.
func (r *reader) examples(doc *document, d *draft) ([]example, error) {
	examples := d.examples
	if len(examples) == 0 {
		examples = doc.shared.examples
	}
	if name := d.dataFile; name.text != "" {
		path, err := r.findFile(name.pos.File, name.text)
		if err != nil {
			return nil, name.pos.Errorf("%w", err)
		}
		rows, err := readCSV(path)
		return slices.Concat(examples, rows), err
	}
	if len(examples) == 0 {
		return []example{{}}, nil
	}
	return examples, nil
}

// compile reads a draft's steps, and says whether the example's words went into them.
func (r *reader) compile(doc *document, d *draft, row example) (test Test, worded bool, err error) {
	f, err := r.frame(doc)
	if err != nil {
		return test, false, err
	}
	f.words = row.values
	f.data = slices.Sorted(maps.Keys(merged(d.variables, asValues(row.values))))
	test.Setup = f.compileAll(d.setup, givenOrWhen)
	test.Steps = f.compileAll(d.steps, givenOrWhen)
	test.Cleanup = f.compileAll(d.cleanup, givenOrWhen)
	if doc.hasLifecycle {
		f.addLifecycle(&test, d.pos)
	}
	requireChecks(test.Steps)
	return test, len(f.used) > 0, nil
}

// describe gives compiled steps the identity and settings of one test.
func (r *reader) describe(test Test, d *draft, h header, row example) Test {
	test.TestID = step.TestID{File: d.pos.File, Title: rowTitle(d.title, row.values)}
	test.Scope = config.Scope{BaseURL: h.baseURL, APIBaseURL: h.apiBaseURL, Variables: merged(merged(test.Variables, h.variables), asValues(row.values))}
	test.Line, test.lines, test.Targets = d.pos.Line, d.lines, h.targets
	if row.pos.File == d.pos.File {
		test.rowLine = row.pos.Line
	}
	for _, tag := range h.tags {
		if !slices.Contains(test.Tags, tag) {
			test.Tags = append(test.Tags, tag)
		}
	}
	test.Skip, test.KnownFailing, test.Serial, test.Report, test.Export = h.skip, h.knownFailing, h.serial, h.report, h.export
	if h.role != "" && h.role != noRole {
		test.Role = rowTitle(h.role, row.values)
		test.Login = r.login(test.Role, d.pos)
	}
	for _, value := range test.Variables {
		r.protect(value)
	}
	return test
}

func asValues(texts map[string]string) map[string]step.Value {
	if texts == nil {
		return nil
	}
	values := make(map[string]step.Value, len(texts))
	for name, text := range texts {
		values[name] = asNamed(name, step.ParseValue(text))
	}
	return values
}

// rowTitle puts an example's values, but for its secrets, in a title's placeholders.
func rowTitle(title string, values map[string]string) string {
	for _, name := range slices.Sorted(maps.Keys(values)) {
		if !secret.IsName(name) && strings.Contains(title, name) {
			title = strings.NewReplacer("{{"+name+"}}", values[name], "${"+name+"}", values[name], "{"+name+"}", values[name], "<"+name+">", values[name]).Replace(title)
		}
	}
	return title
}

// login returns the steps that log a role in.
func (r *reader) login(role string, wantedAt step.Position) []step.Step {
	sentences := r.config.Login.Roles[role]
	if sentences == nil {
		sentences = r.config.Login.Steps
	}
	steps, err := r.logins.get(role, func() ([]step.Step, error) {
		if sentences == nil {
			return nil, fmt.Errorf("%s has no steps that log in the role %q; add them under \"login\", \"steps\"", config.FileName, role)
		}
		f, err := r.frame(&document{path: r.config.Path})
		lines := make([]line, len(sentences))
		for i, written := range sentences {
			lines[i] = sentenceLine(written)
		}
		return f.compileAll(lines, givenOrWhen), err
	})
	if err != nil {
		wantedAt.Offset = -1
		return new(frame).refuse(line{text: "login: " + role, pos: wantedAt}, "%v", err)
	}
	return steps
}
