package spec

import (
	"errors"
	"slices"
	"strings"

	"sayso/internal/english"
	"sayso/internal/words"
	"sayso/internal/yamlfile"
)

// textParser reads a .txt spec, line by line.
type textParser struct {
	doc       *document
	current   *draft // the test or phrase being read; before the first, what the file's tests share
	section   section
	pending   []line // tags and headers that belong to the next test, if one starts before any other line
	rows      []line // of the table being read
	inFeature bool   // in the prose under "Feature:"
}

func parseText(path, text string) (*document, error) {
	doc := &document{path: path}
	p := textParser{doc: doc, current: &doc.shared}
	lines := splitLines(path, text)
	doc.declared = slices.ContainsFunc(lines, func(l line) bool {
		key, _, _ := l.from(0).keyed()
		return startsTest(key)
	})
	for i := 0; i < len(lines); i++ {
		used, err := p.read(lines[i].from(0), lines[i+1:])
		if err != nil {
			return doc, err
		}
		i += used
	}
	err := errors.Join(p.endTable(), p.settle())
	if h := doc.shared.header; len(doc.tests) == 1 && (h.tags != nil || h.baseURL != nil) {
		doc.likely = true
	}
	if len(doc.tests) == 0 && doc.shared.api.source() {
		doc.declared = true
		doc.startTest("", lines[0].pos, 1)
	}
	return doc, err
}

func startsTest(key string) bool {
	switch strings.TrimRight(squeeze(key), "#0123456789") {
	case "test", "testcase", "scenario", "scenariooutline":
		return true
	}
	return false
}

// read takes one line, and says how many of the following ones went with it.
func (p *textParser) read(l line, following []line) (used int, err error) {
	l = withoutComment(l)
	if l.text == "" {
		return 0, nil
	}
	if l.text[0] == '|' {
		p.rows = append(p.rows, l)
		return 0, nil
	}
	if err := p.endTable(); err != nil {
		return 0, err
	}
	if handled, err := p.readStructure(l); handled {
		return 0, err
	}
	if p.inFeature {
		return 0, nil
	}
	if err := p.settle(); err != nil {
		return 0, err
	}
	block, used := continuation(l.text, following)
	return used, p.readContent(l, block)
}

// withoutComment drops a comment, or a rule drawn across the page. One that follows a step stands two
// blanks or a tab away from it, so that "Order # 5" keeps its number.
func withoutComment(l line) line {
	if strings.HasPrefix(l.text, "#") || strings.HasPrefix(l.text, "//") || len(l.text) >= 3 && strings.Trim(l.text, "-=*_") == "" {
		return l.from(len(l.text))
	}
	for _, sign := range []string{"  # ", "\t# ", "  // ", "\t// "} {
		if before, _, ok := strings.Cut(l.text, sign); ok && strings.Count(words.Fold(before), `"`)%2 == 0 {
			l.text = trim(before)
		}
	}
	return l
}

// readStructure takes a line that is no step: tags, a header, or the start of a test, phrase or section.
func (p *textParser) readStructure(l line) (handled bool, err error) {
	key, rest, keyed := l.keyed()
	switch name := squeeze(key); {
	case l.text[0] == '@' && !isAboutHandle(l):
		p.pending = append(p.pending, l)
	case !keyed:
		return false, nil
	case startsTest(key):
		return true, p.startTest(rest)
	case name == "phrase":
		err = p.settle()
		p.current, p.section, p.inFeature = p.doc.startPhrase(rest), noSection, false
	case name == "feature":
		err = p.settle()
		p.doc.shared.title, p.inFeature = rest.text, p.doc.declared
	case rest.text == "" && sectionNamed(key) != noSection:
		err = p.settle()
		p.section, p.inFeature = sectionNamed(key), false
	case p.section == dataSection:
		return false, nil
	case name == "note" || name == "notes":
	case !errors.Is(new(header).set(key, rest), errUnknownHeader) && (rest.text != "" || name == "skip" || name == "serial"):
		p.pending = append(p.pending, l)
	default:
		return false, nil
	}
	return true, err
}

// startTest gives the new test the tags and headers above it. Above the first test, those that say
// where and how tests run hold for the whole file.
func (p *textParser) startTest(title line) error {
	first := title.pos.Line
	if len(p.pending) > 0 {
		first = p.pending[0].pos.Line
	}
	test := p.doc.startTest(title.text, title.pos, first)
	for _, l := range p.pending {
		owner := test
		if len(p.doc.tests) == 1 && holdsForFile(l) {
			owner = &p.doc.shared
		}
		if err := owner.readHeaderLine(l); err != nil {
			return err
		}
	}
	p.current, p.section, p.pending, p.inFeature = test, noSection, nil, false
	return nil
}

// isAboutHandle is true of a check that starts with a handle or a package's name, and so is no line of tags or directive.
func isAboutHandle(l line) bool {
	var h header
	if !strings.Contains(l.text, " ") || h.readAtLine(l) == nil {
		return false
	}
	_, unread := english.ReadCheck(l.text)
	return unread == nil
}

func holdsForFile(l line) bool {
	var h header
	_ = h.readHeaderLine(l)
	return (h.tags == nil || l.text[0] != '@') && h.skip == "" && h.knownFailing == "" && h.dataFile.text == ""
}

func (h *header) readHeaderLine(l line) error {
	if l.text[0] == '@' {
		return h.readAtLine(l)
	}
	key, rest, _ := l.keyed()
	return h.mustSet(key, rest)
}

// settle gives the pending tags and headers to what is being read.
func (p *textParser) settle() error {
	for _, l := range p.pending {
		if len(p.current.steps) > 0 && l.text[0] != '@' && readable(l.text) {
			return l.pos.Errorf("this line may be a header or a step; move a header above the steps, or start a step with a dash")
		}
		if err := p.current.readHeaderLine(l); err != nil {
			return err
		}
	}
	p.pending = nil
	return nil
}

func (p *textParser) readContent(l line, block string) error {
	key, rest, keyed := l.keyed()
	switch p.section {
	case notesSection:
		if marked := l.withoutMarker(); readable(marked.text) {
			return l.pos.Errorf("this step stands under Notes, where it would not run; put \"Steps:\" above it, or a # before it")
		}
		return nil
	case dataSection:
		return p.current.readData(l.withoutMarker())
	}
	to := p.section
	if inline := sectionNamed(key); keyed && (inline == setupSection || inline == cleanupSection || inline == goalSection) {
		l, to = rest, inline
	}
	if p.current == &p.doc.shared && to != setupSection && to != cleanupSection {
		if p.doc.declared {
			return beforeFirstTest(l)
		}
		p.current = p.doc.startTest(p.doc.shared.title, l.pos, 1)
	}
	if l = l.withoutMarker(); l.text == "" {
		return nil
	}
	if block != "" {
		l.attach(block)
	}
	if to == goalSection {
		p.current.addGoal(l)
	} else {
		p.current.add(to, l)
	}
	return nil
}

func beforeFirstTest(l line) error {
	if key, _, ok := l.keyed(); ok {
		return l.pos.Errorf("%w", yamlfile.Unknown("header", key, append(headerNames(), "Test")))
	}
	return l.pos.Errorf("this line stands before the first \"Test:\"; put it under \"Setup:\" to run it before each test, or start it with # if it is a comment")
}

func (p *textParser) endTable() error {
	rows := p.rows
	p.rows = nil
	return p.current.addTable(p.section, rows)
}
