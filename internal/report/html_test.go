package report

import (
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"sayso/internal/element"
	"sayso/internal/files"
	"sayso/internal/result"
	"sayso/internal/step"
)

// busyRun has tests of 14 steps and 56 requests each. Every failEvery-th test fails, or none if that is 0.
func busyRun(n, tests, failEvery int) *result.Run {
	random := rand.New(rand.NewPCG(1, uint64(n)))
	run := runOf(n, strings.Repeat("p", tests))
	for i := range run.Tests {
		test := &run.Tests[i]
		test.File = fmt.Sprintf("specs/area-%d.txt", i/10)
		attempt := result.Attempt{Status: result.Passed, Duration: 900}
		for line := range 14 {
			name := fmt.Sprintf("Order %x", random.Uint32())
			attempt.Steps = append(attempt.Steps, result.Step{
				Text: `Click "` + name + `" in the list`, Position: step.Position{File: test.File, Line: line}, Status: result.Passed,
				At: result.Millis(line * 60), Duration: result.Millis(random.IntN(60_000)) / 1000, URL: "http://localhost:3000/orders",
				Done: []result.Done{{Reading: `Click "` + name + `"`, Element: `link "` + name + `"`, Box: &element.Box{X: float64(random.IntN(999)), Width: 80, Height: 20}}},
			})
			for range 4 {
				attempt.Events = append(attempt.Events, result.Event{Step: line, At: result.Millis(random.IntN(900_000)) / 1000, Request: &result.Request{
					Method: "GET", URL: fmt.Sprintf("http://localhost:3000/assets/%x.js", random.Uint32()), Type: "Script", Status: 200, Duration: 12.5,
				}})
			}
		}
		test.Attempts = []result.Attempt{attempt}
		if failEvery > 0 && i%failEvery == 0 {
			test.Status, test.Failure = result.Failed, renamedButton()
		}
	}
	return run
}

func pageOf(t *testing.T, store *Store, run *result.Run) string {
	path, err := store.WriteHTML(run)
	must(t, err)
	page, err := os.ReadFile(path)
	must(t, err)
	return string(page)
}

func TestAHundredPassingTestsMakeASmallReport(t *testing.T) {
	if size := len(pageOf(t, NewStore(t.TempDir()), busyRun(0, 100, 0))); size > 512<<10 {
		t.Errorf("the report takes %d bytes", size)
	}
}

func TestMarkupCannotEndThePagesData(t *testing.T) {
	run := hostileRun()
	run.Environment = "{{script}}"
	page := pageOf(t, NewStore(t.TempDir()), run)
	if strings.Contains(page, "<img") || strings.Count(page, "</script>") != 3 || strings.Count(page, pageScript) != 1 {
		t.Errorf("got %s", page)
	}
}

func TestTheReportHoldsOnlyItsOwnRunsEvidenceAndNoDownloads(t *testing.T) {
	store := NewStore(t.TempDir())
	earlier, run := runOf(0, "f"), runOf(1, "f")
	earlier.Tests[0].Title = "Another"
	addScreenshot(t, store, earlier)
	addScreenshot(t, store, run)
	download := filepath.Join(store.AttemptDir(run.ID, run.Tests[0].TestID, 1), "keys.txt")
	must(t, files.Write(download, []byte("keys"), 0o644))
	run.Tests[0].Attempts = []result.Attempt{{Artifacts: []result.Artifact{{Kind: result.Download, Path: download}}}}
	pageOf(t, store, earlier)
	pageOf(t, store, run)
	held, _ := filepath.Glob(filepath.Join(store.dir, "report", "files", "*", "*"))
	if len(held) != 1 {
		t.Fatalf("the report holds %v", held)
	}
	if picture, _ := os.ReadFile(held[0]); string(picture) != "picture of "+run.ID {
		t.Errorf("the report holds %q", picture)
	}
}

// BenchmarkHTML writes the report of a run that has nine like it in its history.
// The page stays in SAYSO_BENCH_DIR, if that is set, so that it can be timed in a browser.
func BenchmarkHTML(b *testing.B) {
	for _, tests := range []int{100, 5000, 50_000} {
		b.Run(fmt.Sprint(tests), func(b *testing.B) {
			dir := os.Getenv("SAYSO_BENCH_DIR")
			if dir == "" {
				dir = b.TempDir()
			}
			store, run := NewStore(filepath.Join(dir, fmt.Sprint(tests))), busyRun(9, tests, 25)
			for n := range 9 {
				digest := digestOf(run)
				digest.ID = runOf(n, "").ID
				must(b, writeJSON(store.digestPath(digest.ID), digest, ""))
			}
			for b.Loop() {
				_, err := store.WriteHTML(run)
				must(b, err)
			}
		})
	}
}
