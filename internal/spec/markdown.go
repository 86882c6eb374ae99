package spec

import (
	"errors"
	"slices"
	"strings"

	"sayso/internal/words"
	"sayso/internal/yamlfile"
)

// markdownParser reads a .md spec. A heading is a test's title when Steps, Goal or Expected lie directly under it.
type markdownParser struct {
	doc          *document
	current      *draft
	level        int // of current's heading
	section      section
	sectionLevel int
}

func parseMarkdown(path, text string) (*document, error) {
	doc := &document{path: path}
	lines := splitLines(path, text)
	if i := slices.IndexFunc(lines, nestedTooDeep); i >= 0 {
		return doc, lines[i].pos.Errorf("quotes and lists are nested deeper than the limit of %d", yamlfile.MaxDepth)
	}
	start, frontErr := readFrontMatter(doc, lines)
	all := chapters(lines, text, start)
	has := func(s section) bool {
		return slices.ContainsFunc(all, func(c chapter) bool { return sectionNamed(c.heading.text) == s })
	}
	// A README has "Steps" or a "Goal" too, and a bug report has "Steps" and "Expected" in prose.
	doc.declared = has(goalSection) && (has(expectedSection) || has(dataSection)) ||
		start > 0 && (has(stepsSection) || has(expectedSection) || has(goalSection) && doc.declared) ||
		slices.ContainsFunc(all, func(c chapter) bool { key, _, _ := c.heading.keyed(); return startsTest(key) })
	doc.likely = has(stepsSection) && has(expectedSection)
	p := markdownParser{doc: doc, current: &doc.shared}
	faults := []error{frontErr}
	for i := range all {
		faults = append(faults, p.read(all[i], all[i+1:]))
	}
	return doc, errors.Join(faults...)
}

// nestedTooDeep finds a line that would take the Markdown parser time out of all proportion.
func nestedTooDeep(l line) bool {
	markers := l.text[:len(l.text)-len(strings.TrimLeft(l.text, ">-*+.)0123456789 \t"))]
	return len(markers) < len(l.text) && len(strings.Fields(markers)) > yamlfile.MaxDepth || strings.Count(markers, ">") > yamlfile.MaxDepth
}

// readFrontMatter reads the YAML between two lines of dashes, and returns the offset of what follows it.
func readFrontMatter(doc *document, lines []line) (int, error) {
	first := slices.IndexFunc(lines, func(l line) bool { return trim(l.text) != "" })
	if first < 0 || trim(lines[first].text) != "---" {
		return 0, nil
	}
	length := slices.IndexFunc(lines[first+1:], func(l line) bool { return trim(l.text) == "---" })
	if length < 0 {
		return 0, lines[first].pos.Errorf("the front matter has no closing ---")
	}
	closing := lines[first+1+length]
	end := closing.pos.Offset + len(closing.text)
	file, err := yamlfile.Parse(doc.path, strings.Repeat("\n", first+1)+joinLines(lines[first+1:first+1+length], ""))
	if err != nil || file.Root == nil {
		return end, err
	}
	doc.declared = yamlfile.Get(file.Root, "suite") != nil || yamlfile.Get(file.Root, "modelMode") != nil
	return end, readYAMLHeaders(file, &doc.shared, nil)
}

func (p *markdownParser) read(c chapter, following []chapter) error {
	if end := slices.IndexFunc(following, func(other chapter) bool { return other.level <= c.level }); end >= 0 {
		following = following[:end]
	}
	if c.level <= p.level {
		p.current, p.level = &p.doc.shared, 0
	}
	if c.level <= p.sectionLevel {
		p.section, p.sectionLevel = noSection, 0
	}
	key, rest, _ := c.heading.keyed()
	switch named := sectionNamed(c.heading.text); {
	case c.level == 0:
	case squeeze(key) == "phrase":
		p.current, p.level, p.section = p.doc.startPhrase(rest), c.level, stepsSection
		p.sectionLevel = c.level
	case startsTest(key):
		p.startTest(rest, c.level, following)
	case isTitle(c, following):
		p.startTest(c.heading, c.level, following)
	case named != noSection:
		p.section, p.sectionLevel = named, c.level
	case p.section == noSection && c.level > 1 && !slices.ContainsFunc(following, holdsSteps) && !isProse(c):
		return c.heading.pos.Errorf("%w", yamlfile.Unknown("section", c.heading.text, sectionNames()))
	}
	return p.readBlocks(c.blocks)
}

func (p *markdownParser) startTest(title line, level int, under []chapter) {
	p.current, p.level = p.doc.startTest(title.text, title.pos, title.pos.Line), level
	p.section, p.sectionLevel = noSection, 0
	if !slices.ContainsFunc(under, func(c chapter) bool { s := sectionNamed(c.heading.text); return s == stepsSection || s == goalSection }) {
		p.sectionLevel = level // its own list is its steps
	}
}

func holdsSteps(c chapter) bool {
	named := sectionNamed(c.heading.text)
	return named == stepsSection || named == goalSection || named == expectedSection
}

// isTitle reports whether a heading has a test's sections directly under it, or is a top one with only a list.
func isTitle(c chapter, under []chapter) bool {
	shallowest := 7
	for _, other := range under {
		if other.level <= shallowest && holdsSteps(other) {
			return !holdsSteps(c)
		}
		shallowest = min(shallowest, other.level)
	}
	return c.level == 1 && sectionNamed(c.heading.text) == noSection && !slices.ContainsFunc(under, holdsSteps) &&
		slices.ContainsFunc(c.blocks, func(b block) bool { return b.isItem })
}

// isProse reports whether a chapter of no known kind can be passed over: it is no misspelt section, and has no step.
func isProse(c chapter) bool {
	return words.Nearest(c.heading.text, sectionNames()) == "" &&
		!slices.ContainsFunc(c.blocks, func(b block) bool { return b.isItem || !b.isCode && readable(b.text) })
}

func (p *markdownParser) readBlocks(blocks []block) error {
	for len(blocks) > 0 {
		var rows []line
		for len(blocks) > 0 && strings.HasPrefix(blocks[0].text, "|") && !blocks[0].isCode {
			rows, blocks = append(rows, blocks[0].line), blocks[1:]
		}
		var err error
		if rows == nil {
			err, blocks = p.readBlock(blocks[0]), blocks[1:]
		} else if p.section != noSection {
			err = p.readTable(rows)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// readTable takes a table of names and values under Data as variables, and any other as addTable does.
func (p *markdownParser) readTable(rows []line) error {
	t, err := parseTable(rows)
	if err != nil || p.section != dataSection || len(t.rows[0].cells) != 2 || !words.Equal(t.rows[0].cells[1], "value") ||
		!slices.Contains([]string{"key", "variable"}, squeeze(t.rows[0].cells[0])) {
		return p.current.addTable(p.section, rows)
	}
	for _, r := range t.rows[1:] {
		err = errors.Join(err, p.current.readDatum(line{text: r.cells[0] + ": " + r.cells[1], pos: r.pos}))
	}
	return err
}

func (p *markdownParser) readBlock(b block) error {
	if b.isCode {
		return p.readCode(b.line)
	}
	l := withoutMarkup(b.line)
	switch p.section {
	case notesSection:
		return nil
	case dataSection:
		return p.current.readData(l)
	case noSection:
		if key, rest, ok := l.keyed(); ok && !errors.Is(new(header).set(key, rest), errUnknownHeader) || strings.HasPrefix(l.text, "@") {
			return p.current.readHeaderLine(l)
		}
		ownSteps := p.current != &p.doc.shared && p.sectionLevel == p.level
		if !ownSteps || !b.isItem && len(p.current.steps) == 0 && !readable(l.withoutMarker().text) {
			if b.isItem && readable(l.withoutMarker().text) {
				return l.pos.Errorf("this step is under no section, so it would not run; put it under \"## Steps\" or \"## Setup\"")
			}
			return nil // the test's description
		}
	}
	if p.current == &p.doc.shared && p.section != setupSection && p.section != cleanupSection {
		p.current, p.level = p.doc.startTest(p.doc.shared.title, l.pos, 1), p.sectionLevel-1
	}
	if p.section == goalSection {
		p.current.addGoal(l)
	} else {
		p.current.add(p.section, l.withoutMarker())
	}
	return nil
}

// readCode gives a fenced block to the step above it. With no step above, its lines are the section's.
func (p *markdownParser) readCode(code line) error {
	if p.section == noSection || p.section == notesSection {
		return nil
	}
	if last := p.current.lastStep(p.section); last != nil && p.section != dataSection && (p.section != expectedSection || last.kind == expectation) {
		last.attach(code.text)
		return nil
	}
	var blocks []block
	for _, l := range splitLines(code.pos.File, code.text) {
		l.pos.Line, l.pos.Offset = code.pos.Line+l.pos.Line-1, -1
		if l = withoutComment(l.from(0)); l.text != "" {
			blocks = append(blocks, block{line: l})
		}
	}
	return p.readBlocks(blocks)
}
