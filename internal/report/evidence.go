package report

import (
	"os"
	"path/filepath"
	"slices"
	"strings"

	"sayso/internal/files"
	"sayso/internal/result"
)

// mapEvidence returns a copy of the test in which each path of evidence has gone through change.
// An artifact whose path becomes empty is left out.
func mapEvidence(test result.Test, change func(string) string) result.Test {
	apply := func(path string) string {
		if path == "" {
			return ""
		}
		return change(path)
	}
	changed := func(failure *result.Failure) *result.Failure {
		if failure == nil {
			return nil
		}
		copied := *failure
		copied.Screenshot = apply(copied.Screenshot)
		return &copied
	}
	test.Failure = changed(test.Failure)
	test.Attempts = slices.Clone(test.Attempts)
	for i := range test.Attempts {
		attempt := &test.Attempts[i]
		attempt.Failure = changed(attempt.Failure)
		attempt.Steps = slices.Clone(attempt.Steps)
		for j := range attempt.Steps {
			step := &attempt.Steps[j]
			step.Screenshot, step.Failure = apply(step.Screenshot), changed(step.Failure)
		}
		var artifacts []result.Artifact
		for _, artifact := range attempt.Artifacts {
			if artifact.Path = apply(artifact.Path); artifact.Path != "" {
				artifacts = append(artifacts, artifact)
			}
		}
		attempt.Artifacts = artifacts
	}
	return test
}

// withinRun is the part of a path that is inside the run's folder. Only such files count as evidence, so
// results that came from elsewhere cannot pull other files into a report.
func withinRun(path, runID string) (string, bool) {
	_, rest, found := strings.Cut(strings.ReplaceAll(path, `\`, "/"), "runs/"+runID+"/")
	return rest, found && filepath.IsLocal(rest)
}

// findEvidence points the run's evidence at the first of dirs that holds each file.
func findEvidence(run *result.Run, dirs ...string) {
	find := func(path string) string {
		rest, ok := withinRun(path, run.ID)
		for _, dir := range dirs {
			candidate := filepath.Join(dir, rest)
			if info, err := os.Lstat(candidate); ok && err == nil && info.Mode().IsRegular() {
				return files.Shown(candidate)
			}
		}
		return ""
	}
	for i := range run.Tests {
		run.Tests[i] = mapEvidence(run.Tests[i], find)
	}
}

// linkOrCopy gives a file a second name, at no cost in space where the file system allows.
func linkOrCopy(from, to string) error {
	if err := os.MkdirAll(filepath.Dir(to), 0o755); err != nil {
		return err
	}
	if err := os.Link(from, to); err == nil || os.IsExist(err) {
		return nil
	}
	data, err := os.ReadFile(from)
	if err != nil {
		return err
	}
	return files.Write(to, data, 0o644)
}
