// Package result is the one value that a run yields and that every output is drawn from.
package result

import (
	"time"

	"sayso/internal/element"
	"sayso/internal/step"
)

// Version is the format of a Run as JSON.
const Version = 1

// Run is the outcome of a set of tests.
type Run struct {
	Version     int       `json:"version"`
	ID          string    `json:"id,omitempty" secret:"-"`
	Started     time.Time `json:"started,omitzero"`
	Duration    Millis    `json:"durationMs"`
	Timeout     Millis    `json:"timeoutMs,omitempty"` // the wait for one step
	Environment string    `json:"environment,omitempty" secret:"-"`
	BaseURL     string    `json:"baseUrl,omitempty"`
	Browser     string    `json:"browser,omitempty" secret:"-"`
	Shard       string    `json:"shard,omitempty" secret:"-"`      // "2/4"
	Selected    int       `json:"selected,omitempty"`              // the tests of all shards together
	MergedFrom  []string  `json:"mergedFrom,omitempty" secret:"-"` // the IDs of the shards' runs
	Interrupted bool      `json:"interrupted,omitempty"`
	LeftOut     int       `json:"leftOut,omitempty"`   // files in the folders that are not tests
	Warnings    []string  `json:"warnings,omitempty"`  // troubles that changed no verdict, such as evidence that could not be kept
	Usage       Usage     `json:"modelUsage,omitzero"` // filled in when the run is written
	Analysis    *Analysis `json:"analysis,omitempty"`
	Tests       []Test    `json:"tests"`
}

// Analysis is a model's reading of a run. It is shown as such and changes no verdict.
type Analysis struct {
	Summary  string    `json:"summary"`
	Findings []Finding `json:"findings,omitempty"`
	Model    string    `json:"model"` // provider/name
	Usage    Usage     `json:"modelUsage"`
}

// Finding is one point of an Analysis.
type Finding struct {
	Title string `json:"title"`
	Text  string `json:"text"`
}

// Millis is a length of time in milliseconds.
type Millis float64

// Since is the time from start to now.
func Since(start time.Time) Millis { return Millis(time.Since(start).Microseconds()) / 1000 }

// Status is a verdict.
type Status string

// The verdicts.
const (
	Passed  Status = "passed"
	Healed  Status = "healed"
	Flaky   Status = "flaky"
	Failed  Status = "failed"
	Skipped Status = "skipped"
)

// Test is the outcome of one test on one target.
type Test struct {
	step.TestID
	Line       int        `json:"line"`
	Tags       []string   `json:"tags,omitempty"`
	Status     Status     `json:"status"`
	Note       string     `json:"note,omitempty"` // why it was skipped, or is known to fail
	Duration   Millis     `json:"durationMs"`
	ModelCalls int        `json:"modelCalls"`
	Usage      Usage      `json:"modelUsage,omitzero"` // filled in when the run is written
	Failure    *Failure   `json:"failure,omitempty"`
	Attempts   []Attempt  `json:"attempts,omitempty"`
	Proposals  []Proposal `json:"proposals,omitempty"`
}

// Attempt is one try at a test, from a clean start.
type Attempt struct {
	Status    Status     `json:"status"`
	Started   time.Time  `json:"started,omitzero"`
	Duration  Millis     `json:"durationMs"`
	Failure   *Failure   `json:"failure,omitempty"`
	Steps     []Step     `json:"steps"`
	Events    []Event    `json:"events,omitempty"`
	Artifacts []Artifact `json:"artifacts,omitempty"`
	Warnings  []string   `json:"warnings,omitempty"` // evidence that could not be kept, and why
}

// Step is the outcome of one sentence.
type Step struct {
	Text string `json:"text"`
	step.Position
	Via        []step.Position `json:"via,omitempty"`
	Status     Status          `json:"status"`
	At         Millis          `json:"atMs"` // from the attempt's start
	Duration   Millis          `json:"durationMs"`
	URL        string          `json:"url,omitempty"`
	Done       []Done          `json:"done,omitempty"`
	Plan       *Plan           `json:"plan,omitempty"` // what a model worked out, now or in the recording
	Screenshot string          `json:"screenshot,omitempty" secret:"-"`
	Boxes      []element.Box   `json:"boxes,omitempty"` // to outline on Screenshot
	Failure    *Failure        `json:"failure,omitempty"`
}

// Done is a command that was carried out or checked. A command that takes several inputs, such as
// logging in or choosing from a scripted dropdown, is listed as the clicks and fills that it came to.
type Done struct {
	Command step.Command `json:"-"`
	Reading string       `json:"reading"`           // Command in English
	Element string       `json:"element,omitempty"` // button "Save" in the dialog
	Box     *element.Box `json:"box,omitempty"`
	Actual  string       `json:"actual,omitempty"`  // the value that a check or a Remember read
	WasTrue bool         `json:"wasTrue,omitempty"` // the check held before the last action too
	Heal    *Heal        `json:"heal,omitempty"`
	// Nodes are the elements that Command's targets came to, kept only when the run asks for them.
	Nodes []*element.Node `json:"-"`
}

// Artifact is a file that an attempt left.
type Artifact struct {
	Kind ArtifactKind `json:"kind"`
	Name string       `json:"name,omitempty"`
	Path string       `json:"path" secret:"-"` // relative to the working directory
	// ApproveAs is where `sayso approve` puts this picture, from the project's root.
	ApproveAs string `json:"approveAs,omitempty" secret:"-"`
}

// ArtifactKind says what an Artifact holds.
type ArtifactKind string

// The kinds of Artifact.
const (
	Screenshot ArtifactKind = "screenshot"
	Structure  ArtifactKind = "structure"
	Video      ArtifactKind = "video"
	Trace      ArtifactKind = "trace"
	Download   ArtifactKind = "download"
	Comparison ArtifactKind = "comparison" // one picture of a screenshot check that failed, by its Name
)
