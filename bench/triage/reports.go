package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"path/filepath"
	"strings"
	"time"

	"sayso/internal/files"
	"sayso/internal/result"
	"sayso/internal/triage"
)

func publicReport(name string) string { return filepath.Join(*shared, "data/pw-results", name) }

// reports triages each public report, checks its counts against the index, and prints the verdicts beside the index's labels.
func reports() error {
	index, err := files.ReadText(publicReport("INDEX.md"))
	for row := range strings.Lines(index) {
		cells := strings.Split(row, " | ")
		if !strings.HasPrefix(row, "| `") {
			continue
		}
		name := strings.Trim(cells[0], "| `")
		outcome, triageErr := verdicts(work, nil, publicReport(name))
		if triageErr != nil {
			return triageErr
		}
		tally, byCategory := outcome.Counts, map[triage.Category]int{}
		counts := fmt.Sprintf("%d / %d / %d / %d", tally[result.Passed], tally[result.Failed], tally[result.Flaky], tally[result.Skipped])
		outside := fmt.Sprint(len(outcome.Failures) - tally[result.Failed] - tally[result.Flaky])
		if counts != cells[5] || outside != cells[6] {
			err = errors.Join(err, fmt.Errorf("%s: counted %s and %s errors, not %s and %s", name, counts, outside, cells[5], cells[6]))
		}
		for _, failure := range outcome.Failures {
			byCategory[failure.Category]++
		}
		fmt.Printf("%s  %s\n  index:  %s\n  triage: %v in %d groups\n", name, counts, strings.Trim(cells[7], "| \n"), byCategory, len(outcome.Groups))
	}
	return err
}

// speed times the command on copies of the largest public report, in which 44% of the tests fail.
// Each copy's tests have their own names, and each failure a page snapshot to read.
func speed() error {
	text, err := files.ReadText(publicReport("10-v1.55-large-mixed.json"))
	if err != nil {
		return err
	}
	var original struct{ Config, Suites json.RawMessage }
	if err := json.Unmarshal([]byte(text), &original); err != nil {
		return err
	}
	for _, copies := range []int{18, 175} {
		dir := filepath.Join(work, fmt.Sprint(copies))
		var suites []string
		for i := range copies {
			suites = append(suites, fmt.Sprintf(`{"suites": [{"title": "copy %d", "suites": %s}]}`, i, original.Suites))
		}
		report := fmt.Sprintf(`{"config": %s, "suites": [%s]}`, original.Config, strings.Join(suites, ","))
		if err := errors.Join(files.Write(filepath.Join(dir, "results.json"), []byte(report), 0o644), writeSnapshots(dir, text)); err != nil {
			return err
		}
		cmd, start := command(dir, nil, *sayso, "triage", "results.json", "--no-model", "--dry-run", "--json=verdicts.json"), time.Now()
		output, err := cmd.Output()
		if err != nil {
			return err
		}
		lines := strings.Split(strings.TrimSpace(string(output)), "\n")
		fmt.Printf("%d MB: %.2f s, %.2f s of CPU: %s\n", len(report)>>20, time.Since(start).Seconds(),
			(cmd.ProcessState.UserTime() + cmd.ProcessState.SystemTime()).Seconds(), lines[len(lines)-1])
	}
	return nil
}

// writeSnapshots puts a page of 150 elements wherever the report names one.
func writeSnapshots(dir, report string) error {
	page := "```yaml\n- main:\n"
	for i := range 50 {
		page += fmt.Sprintf("  - listitem:\n    - link \"Product %d\"\n    - button \"Add to cart\"\n", i)
	}
	for line := range strings.Lines(strings.ReplaceAll(report, `\\`, "/")) {
		if folder, _, ok := strings.Cut(line, "/error-context.md"); ok {
			if err := files.Write(filepath.Join(dir, filepath.Base(folder), "error-context.md"), []byte(page+"```\n"), 0o644); err != nil {
				return err
			}
		}
	}
	return nil
}
