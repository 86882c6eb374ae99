package result

import (
	"fmt"
	"strings"
	"time"
)

// Statuses lists the verdicts, those that most need attention first.
func Statuses() []Status { return []Status{Failed, Flaky, Healed, Passed, Skipped} }

// Tally counts tests by verdict.
type Tally map[Status]int

// Tally counts the run's tests by verdict.
func (r *Run) Tally() Tally {
	tally := Tally{}
	for i := range r.Tests {
		tally[r.Tests[i].Status]++
	}
	return tally
}

// Name is the test's title, with what tells it from others of that title.
func (t *Test) Name() string {
	parts := []string{t.Title}
	if t.Row > 0 {
		parts = append(parts, fmt.Sprintf("(row %d)", t.Row))
	}
	if t.Target != "" {
		parts = append(parts, "["+t.Target+"]")
	}
	return strings.Join(parts, " ")
}

// LastAttempt is the attempt that gave the verdict. It is empty for a test that never began.
func (t *Test) LastAttempt() Attempt {
	if len(t.Attempts) == 0 {
		return Attempt{}
	}
	return t.Attempts[len(t.Attempts)-1]
}

// Cause is why the test failed or, if it is flaky, why it first did. Other tests have none.
func (t *Test) Cause() *Failure {
	if t.Failure != nil || t.Status != Flaky {
		return t.Failure
	}
	for _, attempt := range t.Attempts {
		if attempt.Failure != nil {
			return attempt.Failure
		}
	}
	return nil
}

// Usage sums model calls.
type Usage struct {
	Calls        int     `json:"calls"`
	InputTokens  int     `json:"inputTokens"`
	OutputTokens int     `json:"outputTokens"`
	CostUSD      float64 `json:"costUsd"`
	Unpriced     int     `json:"unpricedCalls,omitempty"` // calls that CostUSD leaves out
}

// Add counts one call.
func (u *Usage) Add(call *ModelCall) {
	u.Calls++
	u.InputTokens += call.InputTokens
	u.OutputTokens += call.OutputTokens
	if call.CostUSD == nil {
		u.Unpriced++
	} else {
		u.CostUSD += *call.CostUSD
	}
}

// UsageOf sums the model calls of every attempt of these tests.
func UsageOf(tests ...Test) Usage {
	var usage Usage
	for i := range tests {
		for _, attempt := range tests[i].Attempts {
			for _, event := range attempt.Events {
				if event.Model != nil {
					usage.Add(event.Model)
				}
			}
		}
	}
	return usage
}

// String rounds the time as a person would say it: 85ms, 1.4s, 2m5s.
func (m Millis) String() string {
	switch {
	case m < 999.5:
		return fmt.Sprintf("%.0fms", float64(m))
	case m < 59_950:
		return fmt.Sprintf("%.1fs", float64(m)/1000)
	}
	return (time.Duration(m) * time.Millisecond).Round(time.Second).String()
}
