// Package export turns tests that have passed into a Playwright project in TypeScript, and extends one that is there.
//
// A Recorder watches a run and translates each test into code that belongs to no style. Plan prints that code in
// one style and merges it with the folder's files, and its Changes are checked and then applied.
package export

import (
	"fmt"
	"slices"

	"sayso/internal/config"
	"sayso/internal/spec"
	"sayso/internal/step"
)

// Architecture is how the exported code is laid out.
type Architecture string

// The architectures.
const (
	Flat   Architecture = "flat"
	POM    Architecture = "pom"
	BDD    Architecture = "bdd"
	POMBDD Architecture = "pom-bdd"
)

// Architectures lists them all.
func Architectures() []string {
	return []string{string(Flat), string(POM), string(BDD), string(POMBDD)}
}

func (a Architecture) hasClasses() bool  { return a == POM || a == POMBDD }
func (a Architecture) hasFeatures() bool { return a == BDD || a == POMBDD }

// String implements pflag.Value.
func (a *Architecture) String() string { return string(*a) }

// Type implements pflag.Value.
func (*Architecture) Type() string { return "STYLE" }

// Set implements pflag.Value.
func (a *Architecture) Set(text string) error {
	if !slices.Contains(Architectures(), text) {
		return fmt.Errorf("want flat, pom, bdd or pom-bdd")
	}
	*a = Architecture(text)
	return nil
}

// Job is a test as it was run.
type Job struct {
	spec.Test
	Settings  config.Settings
	Variables config.Variables
}

// Test is one test as code. Its values are not redacted until it is printed.
type Test struct {
	step.TestID
	Line int
	// Problem says why the test has no code. What an earlier export wrote for it is left alone.
	Problem error

	tags     []string
	lock     string
	usesPage bool
	usesTabs bool
	data     []binding // its own variables, of which those that differ between rows are the table's columns
	steps    []block
	cleanup  []block
	files    map[string]string // the paths of those that it sends, by their names in the project
}

// block is one sentence, or one call of a snippet or phrase.
type block struct {
	title   string
	keyword string // Given, When or Then
	lines   []code

	shared    string // the snippet's name
	inner     []block
	arguments []binding
}

// binding is a value that code should take from a name rather than spell out.
type binding struct {
	name  string
	value piece
}
