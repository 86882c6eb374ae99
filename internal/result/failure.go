package result

import (
	"fmt"

	"sayso/internal/element"
	"sayso/internal/step"
)

// Kind is the class of a Failure.
type Kind string

// The kinds of Failure.
const (
	Unread      Kind = "unread"
	NotFound    Kind = "not-found"
	Ambiguous   Kind = "ambiguous"
	Blocked     Kind = "blocked"
	Mismatch    Kind = "mismatch"
	Environment Kind = "environment"
	Model       Kind = "model"
)

// Failure says where a test failed, what was sought and what was there.
type Failure struct {
	step.Position
	Via        []step.Position `json:"via,omitempty"`
	Kind       Kind            `json:"kind"`
	Message    string          `json:"message"`
	Step       string          `json:"step,omitempty"`
	Words      string          `json:"words,omitempty"` // the part of Step to underline
	URL        string          `json:"url,omitempty"`
	Sought     string          `json:"sought,omitempty"`
	Found      string          `json:"found,omitempty"`
	Nearest    []string        `json:"nearest,omitempty"`
	Expected   string          `json:"expected,omitempty"`
	Actual     string          `json:"actual,omitempty"`
	Detail     string          `json:"detail,omitempty"` // lines shown as they are: a request, a diff
	Next       string          `json:"next,omitempty"`
	Renamed    *Heal           `json:"renamed,omitempty"` // what --heal would go on with
	Screenshot string          `json:"screenshot,omitempty" secret:"-"`
	Boxes      []element.Box   `json:"boxes,omitempty"` // to outline on Screenshot: the subject, or the nearest candidates
}

// Fail makes a Failure. The runner adds the step and its position.
func Fail(kind Kind, format string, args ...any) *Failure {
	return &Failure{Kind: kind, Message: fmt.Sprintf(format, args...)}
}

func (f *Failure) Error() string { return f.Message }
