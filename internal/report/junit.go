package report

import (
	"encoding/xml"
	"fmt"
	"strings"

	"sayso/internal/files"
	"sayso/internal/result"
)

// These types keep to Jenkins's junit-10.xsd, which GitLab, CircleCI and Azure also read.
type junitRun struct {
	XMLName xml.Name `xml:"testsuites"`
	junitCounts
	Suites []*junitSuite `xml:"testsuite"`
}

type junitCounts struct {
	Name     string  `xml:"name,attr"`
	Tests    int     `xml:"tests,attr"`
	Failures int     `xml:"failures,attr"`
	Errors   int     `xml:"errors,attr"`
	Time     seconds `xml:"time,attr"`
}

type junitSuite struct {
	junitCounts
	Skipped   int         `xml:"skipped,attr"`
	File      string      `xml:"file,attr"`
	Timestamp string      `xml:"timestamp,attr,omitempty"`
	Cases     []junitCase `xml:"testcase"`
}

type junitCase struct {
	Name    string      `xml:"name,attr"`
	Class   string      `xml:"classname,attr"`
	Time    seconds     `xml:"time,attr"`
	Skipped *junitFault `xml:"skipped"`
	Error   *junitFault `xml:"error"`
	Failure *junitFault `xml:"failure"`
	Flaky   *junitFault `xml:"flakyFailure"`
	Output  *junitText  `xml:"system-out"`
}

type junitFault struct {
	Type    string `xml:"type,attr,omitempty"`
	Message string `xml:"message,attr,omitempty"`
	Text    string `xml:",cdata"`
}

type junitText struct {
	Text string `xml:",cdata"`
}

type seconds result.Millis

func (s seconds) MarshalText() ([]byte, error) {
	return fmt.Appendf(nil, "%.3f", float64(s)/1000), nil
}

// WriteJUnit writes the run as JUnit XML, with a suite for each file.
func WriteJUnit(path string, run *result.Run) error {
	root := junitRun{junitCounts: junitCounts{Name: "sayso"}}
	suites := map[string]*junitSuite{}
	for i := range run.Tests {
		test := &run.Tests[i]
		suite := suites[test.File]
		if suite == nil {
			suite = &junitSuite{junitCounts: junitCounts{Name: test.File}, File: test.File}
			if !run.Started.IsZero() {
				suite.Timestamp = run.Started.UTC().Format("2006-01-02T15:04:05")
			}
			suites[test.File] = suite
			root.Suites = append(root.Suites, suite)
		}
		entry := junitCaseOf(test)
		suite.Cases = append(suite.Cases, entry)
		suite.add(entry)
		root.add(entry)
		if entry.Skipped != nil {
			suite.Skipped++
		}
	}
	root.Time = seconds(run.Duration)
	text, err := xml.MarshalIndent(root, "", "  ")
	if err != nil {
		return err
	}
	return files.Write(path, fmt.Appendf(nil, "%s%s\n", xml.Header, text), 0o644)
}

func (c *junitCounts) add(entry junitCase) {
	c.Tests++
	c.Time += entry.Time
	if entry.Failure != nil {
		c.Failures++
	}
	if entry.Error != nil {
		c.Errors++
	}
}

func junitCaseOf(test *result.Test) junitCase {
	entry := junitCase{Name: Harmless(test.Name()), Class: test.File, Time: seconds(test.Duration)}
	fault := &junitFault{Type: string(test.Status)}
	cause := test.Cause()
	if cause != nil {
		fault = &junitFault{Type: string(cause.Kind), Message: Harmless(cause.Message), Text: FailureText(cause)}
	}
	switch {
	case test.Status == result.Skipped:
		entry.Skipped = &junitFault{Message: Harmless(test.Note)}
	case test.Status == result.Flaky:
		entry.Flaky = fault
	case test.Status == result.Failed && cause != nil && cause.Kind == result.Environment:
		entry.Error = fault
	case test.Status == result.Failed:
		entry.Failure = fault
	}
	if output := junitOutput(test); output != "" {
		entry.Output = &junitText{output}
	}
	return entry
}

// junitOutput lists the last attempt's steps, and the artifacts in the form that Jenkins and GitLab attach.
func junitOutput(test *result.Test) string {
	var text strings.Builder
	for _, step := range test.LastAttempt().Steps {
		fmt.Fprintf(&text, "%-7s %s\n", step.Status, Harmless(step.Text))
	}
	for _, attempt := range test.Attempts {
		for _, artifact := range attempt.Artifacts {
			fmt.Fprintf(&text, "[[ATTACHMENT|%s]]\n", Harmless(artifact.Path))
		}
	}
	return text.String()
}
