// Package playwright reads what Playwright Test leaves behind (JSON reports, error texts, page snapshots
// and traces), runs a project's own copy of it, and edits the locators in its tests.
package playwright

import (
	"cmp"
	"iter"
	"strings"
)

// Report is the output of the JSON reporter.
type Report struct {
	Config struct {
		ConfigFile string `json:"configFile"`
		RootDir    string `json:"rootDir"`
	} `json:"config"`
	Suites []Suite `json:"suites"`
	Errors []Error `json:"errors"` // outside any test
}

// Suite is a file or a describe block.
type Suite struct {
	Title  string  `json:"title"`
	Suites []Suite `json:"suites"`
	Specs  []struct {
		Title string `json:"title"`
		File  string `json:"file"`
		Line  int    `json:"line"`
		Tests []Test `json:"tests"`
	} `json:"specs"`
}

// The statuses of a Test. Any other is skipped.
const (
	Expected   = "expected"
	Unexpected = "unexpected"
	Flaky      = "flaky"
)

// Test is one test in one project.
type Test struct {
	File           string   `json:"-"` // as reported, with forward slashes
	Title          string   `json:"-"` // after those of its describe blocks
	Line           int      `json:"-"`
	Project        string   `json:"projectName"`
	Status         string   `json:"status"`
	ExpectedStatus string   `json:"expectedStatus"`
	Results        []Result `json:"results"`
}

// Result is one attempt at a Test.
type Result struct {
	Status      string       `json:"status"`
	StartTime   string       `json:"startTime"`
	Error       *Error       `json:"error"`
	Errors      []Error      `json:"errors"`
	Attachments []Attachment `json:"attachments"`
}

// Error is something thrown: an error, or any other value.
type Error struct {
	Message string `json:"message"`
	Value   string `json:"value"`
}

// Attachment is a file, or base64 text, that an attempt left.
type Attachment struct {
	Name string `json:"name"`
	Path string `json:"path"`
	Body string `json:"body"`
}

// All yields every test, at any depth.
func (r *Report) All() iter.Seq[*Test] {
	return func(yield func(*Test) bool) {
		for i := range r.Suites {
			if !r.Suites[i].walk("", yield) {
				return
			}
		}
	}
}

func (s *Suite) walk(titles string, yield func(*Test) bool) bool {
	for _, spec := range s.Specs {
		for i := range spec.Tests {
			test := &spec.Tests[i]
			test.File, test.Title, test.Line = slashed(spec.File), titles+spec.Title, spec.Line
			if !yield(test) {
				return false
			}
		}
	}
	for i := range s.Suites {
		if !s.Suites[i].walk(titles+s.Suites[i].Title+" › ", yield) {
			return false
		}
	}
	return true
}

// Failed returns the last attempt that did not go as expected, and how many did not. Where attempts differ in
// whether they left a trace, it prefers one that did.
func (t *Test) Failed() (last Result, count int) {
	for _, result := range t.Results {
		if result.Status == cmp.Or(t.ExpectedStatus, "passed") || result.Status == "skipped" {
			continue
		}
		if count++; result.Attached("trace").Path != "" || last.Attached("trace").Path == "" {
			last = result
		}
	}
	return last, count
}

// Attached returns the first attachment of a name, or an empty one.
func (r Result) Attached(name string) Attachment {
	for _, attachment := range r.Attachments {
		if attachment.Name == name {
			return attachment
		}
	}
	return Attachment{}
}

// Fault reads the error that says most. A test's timeout is listed before the call that it cut short.
func (r Result) Fault() Fault {
	errors := r.Errors
	if len(errors) == 0 && r.Error != nil {
		errors = []Error{*r.Error}
	}
	var fault Fault
	for _, one := range errors {
		if fault = one.Fault(); !strings.HasPrefix(fault.Headline, "Test timeout of") || fault.Locator != "" || fault.URL != "" {
			break
		}
	}
	return fault
}

func slashed(path string) string { return strings.ReplaceAll(path, `\`, "/") }
