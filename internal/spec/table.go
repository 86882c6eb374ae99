package spec

import (
	"encoding/csv"
	"errors"
	"io"
	"path/filepath"
	"slices"
	"strings"

	"sayso/internal/files"
	"sayso/internal/step"
	"sayso/internal/words"
)

// table is rows of cells, from a spec or a CSV file.
type table struct{ rows []row }

type row struct {
	cells []string
	pos   step.Position
}

// example is one row of data that a test runs with.
type example struct {
	values map[string]string
	pos    step.Position
	header header // the tags of its Gherkin Examples
}

// parseTable reads lines of the form | a | b |. A cell may hold \|.
func parseTable(lines []line) (*table, error) {
	var t table
	for _, l := range lines {
		if strings.Trim(l.text, "|-:+ \t") == "" && strings.Contains(l.text, "-") && len(t.rows) == 1 {
			continue
		}
		cells := strings.Split(strings.ReplaceAll(l.text, `\|`, "\x00"), "|")[1:]
		if cells[len(cells)-1] == "" {
			cells = cells[:len(cells)-1]
		}
		for i, cell := range cells {
			cells[i] = strings.ReplaceAll(trim(cell), "\x00", "|")
		}
		if len(cells) == 0 || len(t.rows) > 0 && len(cells) != len(t.rows[0].cells) {
			return nil, l.pos.Errorf("this row has %d cells, unlike the table's first; write \\| for a | in a cell", len(cells))
		}
		t.rows = append(t.rows, row{cells, l.pos})
	}
	return &t, nil
}

// examples reads a table whose first row names its columns.
func (t *table) examples() ([]example, error) {
	names := t.rows[0]
	if len(t.rows) == 1 {
		return nil, names.pos.Errorf("the table names its columns but has no rows, so its test would never run")
	}
	for i, name := range names.cells {
		if name != "" && slices.ContainsFunc(names.cells[:i], func(other string) bool { return squeeze(other) == squeeze(name) }) {
			return nil, names.pos.Errorf("two columns are named %q", name)
		}
	}
	examples := make([]example, len(t.rows)-1)
	for i, r := range t.rows[1:] {
		examples[i] = example{values: map[string]string{}, pos: r.pos}
		for column, cell := range r.cells {
			examples[i].values[names.cells[column]] = cell
		}
	}
	return examples, nil
}

// addTable makes a table the test's examples under Data or Examples, and else the last step's own.
func (d *draft) addTable(in section, lines []line) error {
	if len(lines) == 0 || in == notesSection {
		return nil
	}
	t, err := parseTable(lines)
	if err != nil {
		return err
	}
	if in == dataSection {
		examples, err := t.examples()
		d.examples = append(d.examples, examples...)
		return err
	}
	last := d.lastStep(in)
	if last == nil || last.table != nil {
		return lines[0].pos.Errorf("a table goes under the step that uses it, or under \"Examples:\"")
	}
	last.table = t
	return nil
}

// readData reads a line under Data: a variable, or the name of a file of examples.
func (d *draft) readData(l line) error {
	if name := unquote(l.text); isDataFile(name) && !strings.ContainsAny(name, ":=") {
		d.dataFile = l.reworded(name)
		return nil
	}
	return d.readDatum(l)
}

func isDataFile(name string) bool {
	return slices.Contains([]string{".csv", ".tsv"}, strings.ToLower(filepath.Ext(name)))
}

// readCSV reads examples as spreadsheets save them: with commas, semicolons or tabs, and perhaps a title above the columns.
func readCSV(path string) ([]example, error) {
	text, err := files.ReadText(path)
	if err != nil {
		return nil, err
	}
	if err := checkEncoding(path, text); err != nil {
		return nil, err
	}
	if !strings.Contains(text, "\n") {
		text = strings.ReplaceAll(text, "\r", "\n")
	}
	t, err := parseCSV(path, text, separatorOf(path, text))
	if err != nil {
		return nil, err
	}
	if t.dropTitles(); len(t.rows) == 0 {
		return nil, step.Position{File: path}.Errorf("the file has no rows")
	}
	width := len(t.rows[0].cells)
	for i, r := range t.rows {
		if len(r.cells) < width && filled(t.rows[0].cells[len(r.cells):]) > 0 || filled(r.cells[min(width, len(r.cells)):]) > 0 {
			return nil, r.pos.Errorf("this row has %d values, but line %d names %d columns; put a value that holds the separator in double quotes",
				len(r.cells), t.rows[0].pos.Line, width)
		}
		t.rows[i].cells = r.cells[:min(width, len(r.cells))]
	}
	return t.examples()
}

// separatorOf picks the separator that cuts the most of the first lines into columns.
func separatorOf(path, text string) rune {
	const sample = 64 << 10
	best, most := ',', 0
	for _, separator := range ",;\t|" {
		t, _ := parseCSV(path, text[:min(len(text), sample)], separator)
		t.dropTitles()
		even := 0
		for _, r := range t.rows {
			if len(r.cells) > 1 && len(r.cells) == len(t.rows[0].cells) {
				even++
			}
		}
		if even > most {
			best, most = separator, even
		}
	}
	return best
}

func parseCSV(path, text string, separator rune) (*table, error) {
	records := csv.NewReader(strings.NewReader(text))
	records.Comma, records.FieldsPerRecord, records.TrimLeadingSpace = separator, -1, separator != '\t'
	var t table
	for {
		cells, err := records.Read()
		if errors.Is(err, io.EOF) {
			return &t, nil
		}
		if fault := (*csv.ParseError)(nil); errors.As(err, &fault) {
			return &t, step.Position{File: path, Line: fault.StartLine}.Errorf("%w; put the value in double quotes, and double each quote in it", fault.Err)
		}
		for i := range cells {
			cells[i] = trim(cells[i])
		}
		if number, _ := records.FieldPos(0); filled(cells) > 0 && (len(t.rows) > 0 || !isPreamble(cells[0])) {
			t.rows = append(t.rows, row{cells, step.Position{File: path, Line: number, Offset: -1}})
		}
	}
}

// isPreamble knows Excel's "sep=;" and a comment above the columns.
func isPreamble(cell string) bool {
	return strings.HasPrefix(words.Fold(cell), "sep=") || strings.HasPrefix(cell, "# ")
}

// dropTitles drops the lone cells above the first row that names several columns, unless most rows have one cell.
func (t *table) dropTitles() {
	first := slices.IndexFunc(t.rows, func(r row) bool { return filled(r.cells) > 1 })
	if first > 0 && first+1 < len(t.rows) && !slices.ContainsFunc(t.rows[first:], func(r row) bool { return len(r.cells) == 1 }) {
		t.rows = t.rows[first:]
	}
}

func filled(cells []string) (count int) {
	for _, cell := range cells {
		if cell != "" {
			count++
		}
	}
	return count
}
