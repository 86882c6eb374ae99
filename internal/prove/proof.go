// Package prove shows that a passing test can fail, by running it again with one fault at a time.
package prove

import "sayso/internal/step"

// Version is the format of a Report as JSON.
const Version = 1

// Report is the proofs of a set of tests.
type Report struct {
	Version int     `json:"version"`
	Tests   []Proof `json:"tests"`
}

// Proof is what the reruns of one test showed.
type Proof struct {
	step.TestID
	Line        int     `json:"line"`
	Verdict     Verdict `json:"verdict" secret:"-"`
	Reason      string  `json:"reason,omitempty"`
	AlreadyTrue []Check `json:"alreadyTrue,omitempty"`
	Faults      []Fault `json:"faults,omitempty"`
}

// Verdict sums up a Proof.
type Verdict string

// The verdicts.
const (
	Proved      Verdict = "proved"       // a check noticed a fault
	Vacuous     Verdict = "vacuous"      // no check noticed any
	CannotProve Verdict = "cannot-prove" // it does not pass the same way twice, so a failure would show nothing
	Failing     Verdict = "failing"      // it does not pass as it is
	Skipped     Verdict = "skipped"
)

// Check is a check that held before the action that it follows.
type Check struct {
	step.Position
	Reading string `json:"reading"`
}

// Fault is one thing that was made to go wrong, and what came of it.
type Fault struct {
	step.Position
	Kind      FaultKind `json:"kind" secret:"-"`
	What      string    `json:"what"`
	Outcome   Outcome   `json:"outcome" secret:"-"`
	NoticedAt int       `json:"noticedAt,omitempty"` // the line that failed
	Add       *Check    `json:"add,omitempty"`       // a check that would notice, and the line to put it after
}

// FaultKind is a way to go wrong.
type FaultKind string

// The kinds of Fault.
const (
	ActionLeftOut FaultKind = "action-left-out"
	WriteFailed   FaultKind = "write-failed"
	ValueChanged  FaultKind = "value-changed"
)

// Outcome is how a test took a fault.
type Outcome string

// The outcomes.
const (
	Noticed  Outcome = "noticed"  // a check failed
	Stopped  Outcome = "stopped"  // a later action could not be done, which says nothing of the checks
	Missed   Outcome = "missed"   // the test passed
	Withheld Outcome = "withheld" // the rerun ended before a destructive action, which might have hit the wrong thing
)

// Count is how many of the faults had this outcome.
func (p *Proof) Count(outcome Outcome) (count int) {
	for _, fault := range p.Faults {
		if fault.Outcome == outcome {
			count++
		}
	}
	return count
}
