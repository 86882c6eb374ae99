package spec

import (
	"path/filepath"
	"strings"

	"sayso/internal/step"
)

// document is a file of any format, cut into tests whose sentences are not read yet.
type document struct {
	path     string
	shared   draft // the headers, set-up and clean-up of every test in it
	tests    []*draft
	phrases  []*phrase
	declared bool // its form says that it is a spec, whatever its sentences are
	likely   bool // its form suggests so, and one readable step settles it
	// hasLifecycle marks a TestDriver file, whose tests start on the base URL and run the lifecycle files.
	hasLifecycle bool
}

// draft is a test as it is written.
type draft struct {
	header
	title                 string
	pos                   step.Position
	lines                 lineRange
	setup, steps, cleanup []line
	examples              []example
}

// line is a step as it is written.
type line struct {
	text    string
	pos     step.Position
	kind    lineKind
	keyword keyword
	table   *table
	compile func(*frame) []step.Step // set for a step that is not a sentence
}

type lineKind int

const (
	sentence lineKind = iota
	expectation
	goal
)

// keyword is a step's Given, When or Then. It decides whether "I am on /cart" opens that page or checks it.
type keyword int

const (
	noKeyword keyword = iota
	givenOrWhen
	then
	andOrBut
)

// startTest adds a test that begins at a line, and ends the one before it.
func (d *document) startTest(title string, pos step.Position, firstLine int) *draft {
	if len(d.tests) > 0 {
		d.tests[len(d.tests)-1].lines.last = firstLine - 1
	}
	if title == "" {
		title = strings.TrimSuffix(filepath.Base(d.path), filepath.Ext(d.path))
	}
	test := &draft{title: title, pos: pos, lines: lineRange{firstLine, endOfFile}}
	d.tests = append(d.tests, test)
	return test
}

const endOfFile = 1 << 30

// section is a part of a test.
type section int

const (
	noSection section = iota
	stepsSection
	setupSection
	cleanupSection
	expectedSection
	goalSection
	dataSection
	notesSection
)

// sectionNamed reads the heading of a section, in any format.
func sectionNamed(name string) section {
	switch squeeze(name) {
	case "steps", "teststeps", "actions", "procedure":
		return stepsSection
	case "setup", "background", "before", "beforeeach", "precondition", "preconditions":
		return setupSection
	case "cleanup", "teardown", "after", "aftereach", "finally":
		return cleanupSection
	case "expected", "expect", "expectedresult", "expectedresults", "expectedoutcome", "expectations", "checks", "assertions":
		return expectedSection
	case "goal":
		return goalSection
	case "data", "testdata", "examples", "variables", "parameters":
		return dataSection
	case "note", "notes", "description", "summary", "about", "links", "references":
		return notesSection
	}
	return noSection
}

func sectionNames() []string {
	return []string{"Steps", "Setup", "Cleanup", "Expected", "Goal", "Data", "Examples", "Notes"}
}

// add puts a step in a section of the test.
func (d *draft) add(to section, l line) {
	if to == expectedSection {
		l.kind = expectation
	}
	*d.section(to) = append(*d.section(to), l)
}

func (d *draft) section(name section) *[]line {
	switch name {
	case setupSection:
		return &d.setup
	case cleanupSection:
		return &d.cleanup
	default:
		return &d.steps
	}
}

// addGoal adds a line of prose to the goal that the steps end with, or starts one.
func (d *draft) addGoal(l line) {
	if last := len(d.steps) - 1; last >= 0 && d.steps[last].kind == goal {
		d.steps[last].text += " " + l.text
		d.steps[last].pos.Offset = -1
		return
	}
	l.kind = goal
	d.steps = append(d.steps, l)
}

// lastStep is the step that a table or a block of text that follows it belongs to, or nil.
func (d *draft) lastStep(in section) *line {
	lines := *d.section(in)
	if len(lines) == 0 {
		return nil
	}
	return &lines[len(lines)-1]
}

// attach adds a block of text, such as a request's body, to a step.
func (l *line) attach(block string) {
	l.text += "\n" + block
}

// squeeze makes "Clean-up", "clean up" and "CLEANUP" one key.
func squeeze(name string) string {
	return strings.ToLower(strings.Map(func(r rune) rune {
		if r == '-' || r == '_' || isBlank(r) {
			return -1
		}
		return r
	}, name))
}
