package project

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"sayso/internal/result"
	"sayso/internal/run"
	"sayso/internal/spec"
	"sayso/internal/words"
)

// Selection says which tests a command is about.
type Selection struct {
	Paths      []string
	Tags       []string // expressions, which must all hold
	Grep       string   // part of the title
	LastFailed bool
	Shard      run.Shard
}

// Suite is the selected tests, one job for each target. It is empty only for a shard, or when none failed last time.
type Suite struct {
	Jobs     []run.Job
	LeftOut  int // files that are not tests
	Selected int // the jobs of all shards together
}

// Select reads the specs and picks from them. When some files are at fault it returns the others' tests too.
func (p *Project) Select(selection Selection) (*Suite, error) {
	return p.selectSeeing(selection, func(*spec.Test) {})
}

// selectSeeing is Select that shows each matching test to see as soon as its file is read.
func (p *Project) selectSeeing(selection Selection, see func(*spec.Test)) (*Suite, error) {
	suite := &Suite{}
	matches, err := selection.matcher()
	if err != nil {
		return suite, err
	}
	found, faults := spec.Load(p.Config, selection.Paths, func(test *spec.Test) {
		if matches(test) {
			see(test)
		}
	})
	suite.LeftOut = found.LeftOut
	total := len(found.Tests)
	jobs, err := run.Jobs(p.Config, slices.DeleteFunc(found.Tests, func(test spec.Test) bool { return !matches(&test) }))
	if err == nil && faults == nil && len(jobs) == 0 {
		err = selection.nothingFound(total, found.LeftOut)
	}
	if err == nil {
		suite.Selected = len(jobs)
		suite.Jobs, err = p.narrow(jobs, selection)
	}
	return suite, errors.Join(faults, err)
}

func (s Selection) matcher() (func(*spec.Test) bool, error) {
	var expressions []func([]string) bool
	for _, text := range s.Tags {
		expression, err := spec.ParseTags(text)
		if err != nil {
			return nil, fmt.Errorf("--tag: %w", err)
		}
		expressions = append(expressions, expression)
	}
	grep := words.Fold(s.Grep)
	return func(test *spec.Test) bool {
		return (grep == "" || strings.Contains(words.Fold(test.Title), grep)) &&
			!slices.ContainsFunc(expressions, func(holds func([]string) bool) bool { return !holds(test.Tags) })
	}, nil
}

func (s Selection) nothingFound(tests, leftOut int) error {
	if tests > 0 {
		return fmt.Errorf("no test found: --tag, --grep or --target rules out all %d", tests)
	}
	place := "this project"
	if len(s.Paths) > 0 {
		place = strings.Join(s.Paths, ", ")
	}
	if leftOut > 0 {
		return fmt.Errorf("no test found in %s (files left out: %d). Name a file to run it as it is, or give it a \"Test:\" line", place, leftOut)
	}
	return fmt.Errorf("no test found in %s. `sayso init` writes a first one", place)
}

// narrow takes the shard first, so that a machine's last failures do not move tests between shards.
func (p *Project) narrow(jobs []run.Job, selection Selection) ([]run.Job, error) {
	if selection.Shard.Of > 0 {
		recorded, err := p.recordedDurations()
		if err != nil {
			return nil, err
		}
		jobs = selection.Shard.Pick(jobs, recorded)
	}
	if !selection.LastFailed {
		return jobs, nil
	}
	last := p.Store.Last()
	if len(last) == 0 {
		return nil, errors.New("--last-failed: no earlier run is stored")
	}
	return slices.DeleteFunc(jobs, func(job run.Job) bool { return last[job.TestID].Status != result.Failed }), nil
}
