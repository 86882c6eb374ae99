package triage

import (
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"sayso/internal/files"
	"sayso/internal/report"
	"sayso/internal/result"
	"sayso/internal/step"
	"sayso/internal/words"
)

const (
	historyVersion = 1
	runsKept       = 20
	keepsFlaking   = 3 // flakes among the runs kept
)

// An entry in history is one of these marks, and after the first two the failure's trait.
const (
	markFailed = "F"
	markFlaked = "K"
	markPassed = "P"
)

// History is how the tests that ever failed have fared lately.
type History struct {
	Version   int                          `json:"version"`
	Runs      map[string]map[string]string `json:"runs"`                // by run, then by test
	Announced map[string]string            `json:"announced,omitempty"` // the run in which Slack was told of a cause or a test
	folder    string
	order     []string
}

// LoadHistory reads what triage keeps in folder, and adds Sayso's stored runs. A damaged file only loses a trend.
func LoadHistory(folder string, stored report.History) (*History, error) {
	h := &History{}
	name := filepath.Join(folder, "history.json")
	if data, err := os.ReadFile(name); err != nil || json.Unmarshal(data, h) != nil || h.Runs == nil {
		h.Runs = map[string]map[string]string{}
	}
	if h.Version > historyVersion {
		return nil, fmt.Errorf("%s: has format version %d and this Sayso reads version %d: upgrade Sayso", name, h.Version, historyVersion)
	}
	if h.Version, h.folder = historyVersion, folder; h.Announced == nil {
		h.Announced = map[string]string{}
	}
	for _, run := range stored[max(0, len(stored)-runsKept):] {
		if h.Runs[run.ID] == nil {
			h.Runs[run.ID] = entriesOf(run)
		}
	}
	h.order = slices.Sorted(maps.Keys(h.Runs))
	return h, nil
}

func entriesOf(run report.Digest) map[string]string {
	entries := map[string]string{}
	for _, test := range run.Tests {
		switch key := historyKey(test.TestID, run.Environment); test.Status {
		case result.Passed:
			entries[key] = markPassed
		case result.Flaky:
			entries[key] = markFlaked + saysoTrait(test.Cause)
		case result.Failed:
			entries[key] = markFailed + saysoTrait(test.Cause)
		}
	}
	return entries
}

func historyKey(id step.TestID, environment string) string { return digest(testKey(id), environment) }

// past is what the earlier runs say of one way in which a test fails.
type past struct {
	runs       int
	flakes     int // it failed this way and passed, in one run
	recoveries int // it failed this way, and passed in the next run
	anyFlakes  int // it flaked in any way
	failedLast bool
}

func (h *History) of(failure *Failure, results *Results) past {
	var p past
	if len(h.order) == 0 {
		return p
	}
	key := historyKey(failure.TestID, results.environment)
	for _, run := range h.order {
		entry := h.Runs[run][key]
		if entry == "" || run >= results.id {
			continue
		}
		p.runs++
		if entry == markPassed && p.failedLast {
			p.recoveries++
		}
		if strings.HasPrefix(entry, markFlaked) {
			p.anyFlakes++
		}
		if entry == markFlaked+failure.trait {
			p.flakes++
		}
		p.failedLast = entry == markFailed+failure.trait
	}
	return p
}

func (p past) describe() string {
	if p.flakes+p.recoveries == 0 {
		return ""
	}
	return fmt.Sprintf("it failed this way and then passed %s in its last %s", words.Counted(p.flakes+p.recoveries, "time"), words.Counted(p.runs, "run"))
}

// record adds a run, or replaces it if it is triaged again. Passes are kept only of tests that have failed.
func (h *History) record(results *Results) {
	if results.id == "" {
		return
	}
	entries := map[string]string{}
	for id := range results.passed {
		key := historyKey(id, results.environment)
		if slices.ContainsFunc(h.order, func(run string) bool { return cmp.Or(h.Runs[run][key], markPassed) != markPassed }) {
			entries[key] = markPassed
		}
	}
	for _, failure := range results.failures {
		mark := markFailed
		if failure.passed != "" || failure.passedLate != "" && failure.Category == Flaky {
			mark = markFlaked
		}
		entries[historyKey(failure.TestID, results.environment)] = mark + failure.trait
	}
	h.Runs[results.id] = entries
	h.order = slices.Sorted(maps.Keys(h.Runs))
	for ; len(h.order) > runsKept; h.order = h.order[1:] {
		delete(h.Runs, h.order[0])
	}
	maps.DeleteFunc(h.Announced, func(_, run string) bool { return run < h.order[0] })
}

func (h *History) save() error {
	data, err := json.Marshal(h)
	if err != nil {
		return err
	}
	return cmp.Or(files.Write(filepath.Join(h.folder, ".gitignore"), []byte("*\n"), 0o644), files.Write(filepath.Join(h.folder, "history.json"), data, 0o644))
}
