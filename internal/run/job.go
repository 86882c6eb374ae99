// Package run schedules tests and keeps them apart: each attempt has its own session, on one shared browser.
package run

import (
	"slices"

	"sayso/internal/config"
	"sayso/internal/result"
	"sayso/internal/spec"
	"sayso/internal/step"
)

// Job is one test on one target.
type Job struct {
	spec.Test
	Settings  config.Settings
	Variables config.Variables
}

// Jobs makes a job of each test for each of its targets.
func Jobs(cfg *config.Config, tests []spec.Test) ([]Job, error) {
	jobs := make([]Job, 0, len(tests))
	for _, test := range tests {
		place := step.Position{File: test.File, Line: test.Line}
		targets, err := cfg.TargetsOf(test.Targets)
		if err != nil {
			return nil, place.Errorf("%w", err)
		}
		for _, target := range targets {
			job := Job{Test: test}
			job.Target = target
			if job.Settings, job.Variables, err = cfg.For(target, test.Scope); err != nil {
				return nil, place.Errorf("%w", err)
			}
			jobs = append(jobs, job)
		}
	}
	return jobs, nil
}

// Outcome is the job's result with no attempt yet.
func (j *Job) Outcome(status result.Status) result.Test {
	return result.Test{TestID: j.TestID, Line: j.Line, Tags: slices.Clone(j.Tags), Status: status}
}
