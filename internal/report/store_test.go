package report

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"sayso/internal/files"
	"sayso/internal/result"
	"sayso/internal/step"
)

var longAgo = time.Date(2026, 3, 1, 9, 0, 0, 0, time.UTC)

// runOf is the nth run of a project, with a test named by each letter's position and its verdict by the letter.
func runOf(n int, letters string) *result.Run {
	statuses := map[rune]result.Status{'p': result.Passed, 'f': result.Failed, 'k': result.Flaky, 'h': result.Healed, 's': result.Skipped}
	started := longAgo.Add(time.Duration(n) * time.Hour)
	run := &result.Run{ID: NewRunID(started), Started: started, Duration: 1000}
	for i, letter := range letters {
		test := result.Test{TestID: step.TestID{File: "a.txt", Title: fmt.Sprint("Test ", i)}, Line: i + 1, Status: statuses[letter], Duration: result.Millis(100 * (i + 1))}
		if letter == 'f' {
			test.Failure = renamedButton()
		}
		run.Tests = append(run.Tests, test)
	}
	return run
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// addScreenshot gives the run's first test a screenshot in the store.
func addScreenshot(t *testing.T, store *Store, run *result.Run) {
	path := filepath.Join(store.AttemptDir(run.ID, run.Tests[0].TestID, 1), "12.png")
	must(t, files.Write(path, []byte("picture of "+run.ID), 0o644))
	run.Tests[0].Failure.Screenshot = files.Shown(path)
}

func TestOldRunsArePrunedButNotRunningOnesOrStrangers(t *testing.T) {
	store := NewStore(t.TempDir())
	running, killed, stranger := store.Dir(NewRunID(time.Now().Add(-time.Hour))), store.Dir(NewRunID(longAgo.Add(-time.Hour))), store.Dir("mine")
	for _, dir := range []string{running, killed, stranger} {
		must(t, os.MkdirAll(dir, 0o755))
	}
	var latest *result.Run
	for n := range keptDigests + 3 {
		latest = runOf(n, "p")
		must(t, store.Save(latest))
	}
	for dir, want := range map[string]bool{running: true, killed: false, stranger: true} {
		if _, err := os.Stat(dir); (err == nil) != want {
			t.Errorf("%s: kept is %v", dir, !want)
		}
	}
	if runs, digests := len(store.ids("runs")), len(store.History()); runs != keptRuns+1 || digests != keptDigests {
		t.Errorf("kept %d runs and %d digests", runs, digests)
	}
	if loaded, err := store.Load(""); err != nil || loaded.ID != latest.ID {
		t.Errorf("the latest run is %v, %v", loaded, err)
	}
}

func TestStoredRunsThatCannotBeReadSayWhy(t *testing.T) {
	store, run := NewStore(t.TempDir()), runOf(0, "p")
	if _, err := store.Load(""); !errors.Is(err, ErrNoRuns) {
		t.Errorf("an empty store gave %v", err)
	}
	for content, want := range map[string]string{
		`{"version": 2, "tests": {}}`: "upgrade Sayso",
		`{"version": 1, "tes`:         "not the JSON results",
		`{"suites": []}`:              "no format version",
	} {
		must(t, files.Write(filepath.Join(store.Dir(run.ID), runFile), []byte(content), 0o644))
		must(t, files.Write(store.digestPath(run.ID), []byte(content), 0o644))
		if _, err := store.Load(""); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s gave %v", content, err)
		}
		if history := store.History(); len(history) != 0 {
			t.Errorf("%s counted as history", content)
		}
	}
}

func TestASkipDoesNotEraseAFailure(t *testing.T) {
	store := NewStore(t.TempDir())
	must(t, store.Save(runOf(0, "ff")))
	second := runOf(1, "sp")
	must(t, store.Save(second))
	if last := store.Last(); last[second.Tests[0].TestID].Status != result.Failed || last[second.Tests[1].TestID].Status != result.Passed {
		t.Errorf("got %v", last)
	}
}

func TestOneTestDoesNotReadALargeSuitesWholeHistory(t *testing.T) {
	store := NewStore(t.TempDir())
	for n := range 8 {
		must(t, store.Save(runOf(n, strings.Repeat("p", 2000))))
	}
	few, all := store.Recent(1), store.Recent(2000)
	if len(all) != 8 || len(few) == 0 || len(few) > 4 || few[len(few)-1].ID != all[7].ID {
		t.Errorf("one test read %d runs, and the suite %d", len(few), len(all))
	}
}

func TestMarkdownTellsBreakageFromFlakes(t *testing.T) {
	store := NewStore(t.TempDir())
	elsewhere := runOf(0, "ffff")
	elsewhere.Environment = "staging"
	must(t, store.Save(elsewhere))
	for n, letters := range []string{"pppp", "pfpp", "fpkp"} {
		must(t, store.Save(runOf(n+1, letters)))
	}
	want := `# Test history

4 runs of 4 tests, from 2026-03-01 10:00 UTC to 2026-03-01 13:00 UTC. The latest: 1 failed, 1 flaky, 1 healed, 1 passed.

## Failing

| Test | File | Runs in a row | Latest cause |
|---|---|---|---|
| Test 0 | a.txt | 2 | not-found: no button named "Place order" |

## Flakiest

| Test | File | Flaked | Latest cause |
|---|---|---|---|
| Test 2 | a.txt | 2 of 4 runs |  |
| Test 1 | a.txt | 1 of 4 runs | not-found: no button named "Place order" |

## Passing only by a heal

| Test | File | Runs in a row |
|---|---|---|
| Test 3 | a.txt | 1 |

## Slowest

| Test | File | Median pass | Latest pass |
|---|---|---|---|
| Test 3 | a.txt | 400ms | 400ms |
`
	if got := store.History().UpTo(runOf(4, "fpkh")).Markdown(nil); !strings.HasPrefix(got, want) {
		t.Errorf("got:\n%s", got)
	}
}
