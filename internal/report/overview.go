package report

import (
	"strings"
	"time"

	"sayso/internal/result"
)

// overview is what the page needs before any test is opened. page/data.ts declares the same shapes.
type overview struct {
	Version     int              `json:"version"`
	Started     time.Time        `json:"started"`
	Duration    result.Millis    `json:"durationMs"`
	Environment string           `json:"environment,omitempty"`
	BaseURL     string           `json:"baseUrl,omitempty"`
	Browser     string           `json:"browser,omitempty"`
	Shard       string           `json:"shard,omitempty"`
	Tally       result.Tally     `json:"tally"`
	Remarks     []string         `json:"remarks,omitempty"`
	Analysis    *result.Analysis `json:"analysis,omitempty"`
	PerChunk    int              `json:"perChunk"`
	Tests       []listing        `json:"tests"`
	Runs        History          `json:"runs"`     // without their tests
	Slowest     []int            `json:"slowest"`  // indexes in Tests
	Flakiest    []int            `json:"flakiest"` // likewise
}

type listing struct {
	Key      string        `json:"key"`
	Name     string        `json:"name"`
	File     string        `json:"file"`
	Line     int           `json:"line"`
	Target   string        `json:"target,omitempty"`
	Tags     []string      `json:"tags,omitempty"`
	Status   result.Status `json:"status"`
	Duration result.Millis `json:"durationMs"`
	Cause    string        `json:"cause,omitempty"`
	Recent   string        `json:"recent,omitempty"` // a letter for each verdict, oldest first
	Runs     int           `json:"runs,omitempty"`
	Flakes   int           `json:"flakes,omitempty"`
	Usual    result.Millis `json:"usualMs,omitempty"`
}

func overviewOf(run *result.Run, history History) *overview {
	view := &overview{
		Version: result.Version, Started: run.Started, Duration: run.Duration, Environment: run.Environment, BaseURL: run.BaseURL,
		Browser: run.Browser, Shard: run.Shard, Tally: run.Tally(), Remarks: remarks(run), Analysis: run.Analysis,
		PerChunk: testsPerChunk, Tests: make([]listing, len(run.Tests)), Slowest: []int{}, Flakiest: []int{},
	}
	trends, listed := history.trends(), map[*trend]int{}
	for i := range run.Tests {
		test := &run.Tests[i]
		view.Tests[i] = listingOf(test, trends[test.TestID])
		listed[trends[test.TestID]] = i
	}
	for id, t := range trends {
		if _, ok := listed[t]; !ok {
			delete(trends, id)
		}
	}
	for _, t := range ranked(trends, rankedTests, slowness) {
		view.Slowest = append(view.Slowest, listed[t])
	}
	for _, t := range ranked(trends, rankedTests, flakiness) {
		view.Flakiest = append(view.Flakiest, listed[t])
	}
	for _, digest := range history {
		digest.Tests = nil
		view.Runs = append(view.Runs, digest)
	}
	return view
}

func listingOf(test *result.Test, past *trend) listing {
	entry := listing{
		Key: keyOf(test.TestID), Name: test.Name(), File: test.File, Line: test.Line, Target: test.Target,
		Tags: test.Tags, Status: test.Status, Duration: test.Duration,
	}
	if cause := test.Cause(); cause != nil {
		entry.Cause = cause.Message
	}
	if past == nil {
		return entry
	}
	letters := map[result.Status]byte{result.Passed: 'p', result.Healed: 'h', result.Flaky: 'k', result.Failed: 'f'}
	var recent strings.Builder
	for _, status := range past.statuses[max(0, len(past.statuses)-recentRuns):] {
		recent.WriteByte(letters[status])
	}
	entry.Recent, entry.Runs, entry.Flakes, entry.Usual = recent.String(), len(past.statuses), past.flakes(), past.usualTime()
	return entry
}
