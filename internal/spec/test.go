// Package spec reads test files of every format into steps.
package spec

import (
	"slices"

	"sayso/internal/config"
	"sayso/internal/step"
)

// Suite is the tests that a set of paths holds.
type Suite struct {
	Tests   []Test
	LeftOut int // files in the folders that have a spec's extension but are not tests
}

// Test is one test, or one example row of it. Its Target is left for the runner to fill in.
type Test struct {
	step.TestID
	config.Scope
	Line    int
	Tags    []string // without their @
	Targets []string // those that the spec names

	Login   []step.Step // logs Scope.Role in, once for all of its tests
	Setup   []step.Step
	Steps   []step.Step
	Cleanup []step.Step // runs whatever the verdict

	Skip         string // why it is not run
	KnownFailing string // why it is expected to fail
	Serial       string // Alone, or the name of a group whose members never run side by side

	Report, Export bool // the spec asks for the HTML report, or for exported code

	lines   lineRange // those that PATH:LINE may name it by
	rowLine int       // of its example
}

// Alone is the Serial of a test that runs beside no other.
const Alone = "*"

// AllSteps returns the steps of every part of the test, in the order in which they run.
func (t *Test) AllSteps() []step.Step { return slices.Concat(t.Login, t.Setup, t.Steps, t.Cleanup) }

type lineRange struct{ first, last int }
