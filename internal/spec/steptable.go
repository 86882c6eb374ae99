package spec

import (
	"maps"
	"slices"
	"strings"

	"sayso/internal/step"
	"sayso/internal/words"
)

const theFollowing = `(?: (?:the following|these|this|the)(?: \pL+)?)?(?: below| as follows)?[:.]?$`

var (
	fillTable = pattern(`(?i)^` + subject + `(?:(?:fill|complete)s?(?: in| out)?(?: the(?: \pL+)? form)?(?: in| out)?(?: with)?|(?:enter|type|provide)s?)` + theFollowing)
	seeTable  = pattern(`(?i)^(?:(?:check|verify|assert)(?: that)? )?(?:` + subject + `(?:(?:should|can) )?sees?|the (?:page|table|list) (?:should )?(?:shows?|contains?|ha(?:s|ve)|lists?))` + theFollowing)
)

// compileTable compiles a step that has a table under it. The table fills a form, lists what is
// shown, or repeats the step for each row.
func (f *frame) compileTable(l line) []step.Step {
	t := &table{}
	for _, r := range l.table.rows {
		cells := slices.Clone(r.cells)
		for i := range cells {
			cells[i] = f.fillWords(cells[i])
		}
		r.pos.Offset = -1
		t.rows = append(t.rows, row{cells, r.pos})
	}
	switch {
	case fillTable().MatchString(l.text):
		return f.fillForm(l, t)
	case seeTable().MatchString(l.text):
		return f.seeRows(l, t)
	}
	return f.repeat(l, t)
}

// generated makes the step for a command that no sentence spells out.
func (f *frame) generated(at step.Position, command step.Command) []step.Step {
	at.Offset = -1
	return f.command(line{text: command.String(), pos: at}, command)
}

// fillForm takes rows of a field and its value, or a row of fields over a row of values.
func (f *frame) fillForm(l line, t *table) []step.Step {
	rows := t.rows
	switch first := rows[0].cells; {
	case len(first) == 2 && words.Equal(first[1], "value"):
		rows = rows[1:]
	case len(first) != 2 && len(rows) == 2:
		rows = nil
		for i, name := range first {
			rows = append(rows, row{[]string{name, t.rows[1].cells[i]}, t.rows[1].pos})
		}
	case len(first) != 2:
		rows = nil
	}
	if len(rows) == 0 {
		return f.refuse(l, "a form's table has a row for each field: | Email | ann@example.com |")
	}
	var steps []step.Step
	for _, r := range rows {
		field := &step.Target{Name: step.ParseValue(r.cells[0]), Quoted: true, Role: step.Field}
		steps = append(steps, f.generated(r.pos, step.Fill{Target: field, Value: asNamed(r.cells[0], step.ParseValue(r.cells[1]))})...)
	}
	return steps
}

// seeRows takes one column of texts, or the rows of a table under its column headers.
func (f *frame) seeRows(l line, t *table) []step.Step {
	var steps []step.Step
	headers := t.rows[0].cells
	if len(headers) == 1 {
		var in *step.Target
		for _, role := range []step.Role{step.Table, step.List} {
			if strings.Contains(words.Fold(l.text), "the "+string(role)+" ") {
				in = &step.Target{Role: role}
			}
		}
		for _, r := range t.rows {
			steps = append(steps, f.generated(r.pos, step.See{Text: step.ParseValue(r.cells[0]), In: in})...)
		}
		return steps
	}
	if len(t.rows) == 1 {
		return f.refuse(l, "the table names its columns but has no rows")
	}
	for _, r := range t.rows[1:] {
		in := &step.Target{Role: step.Row, Holding: step.ParseValue(r.cells[0])}
		for i, cell := range r.cells {
			source := step.Source{Kind: step.Content, Target: &step.Target{Role: step.Cell, Column: step.ParseValue(headers[i]), In: in}}
			steps = append(steps, f.generated(r.pos, step.Compare{Source: source, Op: step.Equals, Want: step.ParseValue(cell)})...)
		}
	}
	return steps
}

// repeat runs a step once for each row, whose cells are the arguments of its snippet, its phrase or its own {{names}}.
func (f *frame) repeat(l line, t *table) []step.Step {
	rows, err := t.examples()
	if err != nil {
		return f.refuse(l, "%v", err)
	}
	var steps []step.Step
	for _, example := range rows {
		inner := f.enter(line{pos: example.pos}, "", example.values)
		inner.chain, inner.via = f.chain, f.via
		once := l.reworded(strings.TrimSuffix(inner.fillWords(l.text), ":"))
		more, called := inner.reuse(once)
		if !called {
			once.table = nil
			more = inner.compileLine(once)
		}
		for _, name := range slices.Sorted(maps.Keys(example.values)) {
			if !inner.used[name] && !slices.ContainsFunc(more, isUnread) {
				return f.refuse(l, "the step does not use the column %q of its table; write {{%s}} where it goes", name, name)
			}
		}
		steps = append(steps, more...)
	}
	return steps
}
