package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// suite is as much of Playwright's JSON report as says which step of each test failed.
type suite struct {
	File   string
	Suites []suite
	Specs  []struct {
		Tests []struct {
			Results []struct{ Steps []reportedStep }
		}
	}
}

type reportedStep struct {
	Title string
	Error any
}

func (s suite) failedStep() string {
	for _, inner := range s.Suites {
		s.Specs = append(s.Specs, inner.Specs...)
	}
	steps := s.Specs[0].Tests[0].Results[0].Steps
	if at := slices.IndexFunc(steps, func(step reportedStep) bool { return step.Error != nil }); at >= 0 {
		return steps[at].Title
	}
	return ""
}

func readJSON(path string, into any) error {
	data, err := os.ReadFile(path)
	if err != nil {
		return err
	}
	return json.Unmarshal(data, into)
}

// judgeBugs requires each bug page's test to have failed on the line that its case names.
func judgeBugs(report, cases string) error {
	var all suite
	if err := readJSON(report, &all); err != nil {
		return err
	}
	var faults []error
	for _, file := range all.Suites {
		name := filepath.Base(filepath.Dir(file.File))
		var expected struct{ Line int }
		spec, err := os.ReadFile(filepath.Join(cases, name, "test.txt"))
		if err = errors.Join(err, readJSON(filepath.Join(cases, name, "expect.json"), &expected)); err != nil {
			return err
		}
		sentence := strings.TrimSpace(strings.Split(string(spec), "\n")[expected.Line-1])
		if failed := file.failedStep(); !strings.HasSuffix(failed, sentence) {
			faults = append(faults, fmt.Errorf("%s must fail on %q, and failed on %q", name, sentence, failed))
		}
	}
	fmt.Printf("%d of %d bug pages fail on the expected step\n", len(all.Suites)-len(faults), len(all.Suites))
	return errors.Join(faults...)
}
