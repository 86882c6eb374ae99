package spec

import (
	"bufio"
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	gherkin "github.com/cucumber/gherkin/go/v42"
	messages "github.com/cucumber/messages/go/v34"

	"sayso/internal/step"
)

// gherkinParser turns the official parser's tree into drafts.
type gherkinParser struct {
	doc   *document
	lines []line
}

func parseGherkin(path, text string) (*document, error) {
	p := gherkinParser{&document{path: path, declared: true}, splitLines(path, text)}
	// The parser's scanner stops at a longer line, and then panics.
	if i := slices.IndexFunc(p.lines, func(l line) bool { return len(l.text) >= bufio.MaxScanTokenSize-1 }); i >= 0 {
		return p.doc, p.lines[i].pos.Errorf("a line of Gherkin may not be longer than the limit of 64 KiB")
	}
	tree, err := gherkin.ParseGherkinDocument(strings.NewReader(p.regular()), func() string { return "" })
	if err != nil {
		return p.doc, p.syntaxError(err)
	}
	if tree.Feature == nil {
		p.doc.declared = false
		return p.doc, nil
	}
	if err := p.readTags(&p.doc.shared.header, tree.Feature.Tags); err != nil {
		return p.doc, err
	}
	faults := []error{p.checkProse(tree.Feature.Description, tree.Feature.Location, false)}
	for _, child := range tree.Feature.Children {
		if child.Rule == nil {
			faults = append(faults, p.readChild(&p.doc.shared, child.Background, child.Scenario))
			continue
		}
		var rule draft
		faults = append(faults, p.readTags(&rule.header, child.Rule.Tags))
		first := len(p.doc.tests)
		for _, child := range child.Rule.Children {
			faults = append(faults, p.readChild(&rule, child.Background, child.Scenario))
		}
		for _, test := range p.doc.tests[first:] {
			test.header, test.setup, test.cleanup = test.over(rule.header), rule.setup, rule.cleanup
		}
	}
	return p.doc, errors.Join(faults...)
}

// regular is the text with plain line endings and with each English keyword spelt as Gherkin wants it.
// Left to itself, the parser takes "given I log in" for a description and drops it.
func (p gherkinParser) regular() string {
	keywords := []string{
		"Given ", "When ", "Then ", "And ", "But ", "Feature:", "Background:", "Scenario:", "Scenario Outline:",
		"Scenario Template:", "Examples:", "Example:", "Scenarios:", "Rule:",
	}
	var out strings.Builder
	inBlock, inScenario := false, false
	for _, l := range p.lines {
		text := trim(l.text)
		if strings.HasPrefix(text, `"""`) || strings.HasPrefix(text, "```") {
			inBlock = !inBlock
		} else if !inBlock {
			l.text = strings.ReplaceAll(text, "\u00a0", " ")
			spaced := strings.ReplaceAll(l.text, "\t", " ")
			for _, word := range keywords {
				isStep := strings.HasSuffix(word, " ")
				if len(spaced) >= len(word) && strings.EqualFold(spaced[:len(word)], word) && (inScenario || !isStep) {
					l.text, inScenario = word+l.text[len(word):], word != "Feature:" && word != "Rule:"
				}
			}
		}
		out.WriteString(l.text + "\n")
	}
	return out.String()
}

func (p gherkinParser) syntaxError(err error) error {
	_, first, _ := strings.Cut(err.Error(), "(")
	var number, column int
	if _, scanErr := fmt.Sscanf(first, "%d:%d)", &number, &column); scanErr != nil {
		return fmt.Errorf("%s: %w", p.doc.path, err)
	}
	_, cause, _ := strings.Cut(first, "): ")
	cause, _, _ = strings.Cut(cause, "\n")
	if strings.HasPrefix(cause, "expected:") { // a list of token names, and then the line, which may hold a password
		cause = "this line does not fit here; a file starts with Feature:, a test with Scenario:, and a step with Given, When, Then, And or But"
	}
	return step.Position{File: p.doc.path, Line: number}.Errorf("%s", cause)
}

func (p gherkinParser) at(location *messages.Location) line {
	return p.lines[min(int(location.Line), len(p.lines))-1].from(0)
}

func (p gherkinParser) readTags(h *header, tags []*messages.Tag) error {
	for _, tag := range tags {
		if err := h.addTag(tag.Name, p.at(tag.Location)); err != nil {
			return err
		}
	}
	return nil
}

// checkProse refuses a description that holds what was meant as a step or a scenario, as it would not run.
func (p gherkinParser) checkProse(description string, under *messages.Location, ofScenario bool) error {
	for text := range strings.Lines(description) {
		l := line{text: trim(text)}
		_, rest, _ := strings.Cut(l.text, " ")
		if l.withoutMarker().keyword == then || ofScenario && (readable(l.withoutMarker().text) || readable(rest)) {
			offset := slices.IndexFunc(p.lines[under.Line:], func(other line) bool { return trim(other.text) == l.text })
			return p.lines[int(under.Line)+offset].pos.Errorf(
				"Gherkin takes this line for a description and would not run it; a step starts with Given, When, Then, And or But, under a Scenario:")
		}
	}
	return nil
}

// readChild reads a background or a scenario. One tagged @cleanup or @phrase is that, and no test.
func (p gherkinParser) readChild(owner *draft, background *messages.Background, scenario *messages.Scenario) error {
	if background != nil {
		owner.setup = p.steps(background.Steps)
		return p.checkProse(background.Description, background.Location, true)
	}
	var h header
	if err := cmp.Or(p.readTags(&h, scenario.Tags), p.checkProse(scenario.Description, scenario.Location, true)); err != nil {
		return err
	}
	title := p.at(scenario.Location).reworded(scenario.Name)
	switch {
	case slices.Contains(h.tags, "cleanup"):
		owner.cleanup = append(owner.cleanup, p.steps(scenario.Steps)...)
		return nil
	case slices.Contains(h.tags, "phrase"):
		p.doc.startPhrase(title).steps = p.steps(scenario.Steps)
		return nil
	}
	first := title.pos.Line
	if len(scenario.Tags) > 0 {
		first = int(scenario.Tags[0].Location.Line)
	}
	test := p.doc.startTest(title.text, title.pos, first)
	test.header, test.steps = h, p.steps(scenario.Steps)
	for _, block := range scenario.Examples {
		if err := p.readExamples(test, block); err != nil {
			return err
		}
	}
	return nil
}

func (p gherkinParser) readExamples(test *draft, block *messages.Examples) error {
	var h header
	if err := p.readTags(&h, block.Tags); err != nil {
		return err
	}
	if block.TableHeader == nil {
		return p.at(block.Location).pos.Errorf("these examples have no table; for a CSV file, tag the scenario @data:users.csv")
	}
	examples, err := p.table(append([]*messages.TableRow{block.TableHeader}, block.TableBody...)).examples()
	for _, example := range examples {
		example.header = h
		test.examples = append(test.examples, example)
	}
	return err
}

func (p gherkinParser) steps(steps []*messages.Step) []line {
	lines := make([]line, len(steps))
	for i, s := range steps {
		l := p.at(s.Location)
		l = l.from(min(len(l.text), len(strings.TrimSpace(s.Keyword))))
		switch s.KeywordType {
		case messages.StepKeywordType_CONTEXT, messages.StepKeywordType_ACTION:
			l.keyword = givenOrWhen
		case messages.StepKeywordType_OUTCOME:
			l.keyword = then
		default:
			l.keyword = andOrBut
		}
		if s.DocString != nil {
			l.attach(s.DocString.Content)
		}
		if s.DataTable != nil {
			l.table = p.table(s.DataTable.Rows)
		}
		lines[i] = l
	}
	return lines
}

func (p gherkinParser) table(rows []*messages.TableRow) *table {
	t := &table{}
	for _, r := range rows {
		cells := make([]string, len(r.Cells))
		for i, cell := range r.Cells {
			cells[i] = cell.Value
		}
		t.rows = append(t.rows, row{cells, p.at(r.Location).pos})
	}
	return t
}
