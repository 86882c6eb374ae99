package report

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"sayso/internal/result"
)

// shardOf is shard i of a run of three tests, of which the first fails.
func shardOf(i int) *result.Run {
	run := runOf(i, "fpp")
	run.Tests, run.Shard, run.Selected = run.Tests[i-1:i], fmt.Sprintf("%d/3", i), 3
	return run
}

func TestShardsFromOtherMachinesMergeWithTheirEvidence(t *testing.T) {
	downloads, first := t.TempDir(), shardOf(1)
	for i, run := range []*result.Run{shardOf(3), first, shardOf(2)} {
		machine := filepath.Join(t.TempDir(), ".sayso")
		if run == first {
			addScreenshot(t, NewStore(machine), run)
		}
		must(t, NewStore(machine).Save(run))
		must(t, WriteJSON(filepath.Join(machine, "results.json"), run))
		must(t, os.Rename(machine, filepath.Join(downloads, fmt.Sprint("artifact-", i))))
	}
	named, _ := filepath.Glob(filepath.Join(downloads, "*", "results.json"))
	for _, paths := range [][]string{{downloads}, named} {
		merged, err := NewStore(t.TempDir()).Merge(paths)
		must(t, err)
		for i, test := range merged.Tests {
			if whole := runOf(0, "fpp").Tests[i]; test.TestID != whole.TestID || test.Status != whole.Status || len(merged.Tests) != 3 {
				t.Errorf("test %d of %d is %v", i, len(merged.Tests), test)
			}
		}
		path := merged.Tests[0].Failure.Screenshot
		if picture, _ := os.ReadFile(path); string(picture) != "picture of "+first.ID || !strings.Contains(path, merged.ID) {
			t.Errorf("the screenshot %q holds %q", path, picture)
		}
	}
}

func TestMergeRefusesWhatIsNotOneWholeRun(t *testing.T) {
	changed := func(change func(*result.Run)) *result.Run {
		run := shardOf(3)
		change(run)
		return run
	}
	for want, last := range map[string]*result.Run{
		"no results for shard 3/3":   nil,
		"shard 2/3 was run twice":    shardOf(2),
		"not shards of one run":      changed(func(r *result.Run) { r.Shard = "3/4" }),
		"is in two shards":           changed(func(r *result.Run) { r.Tests = shardOf(1).Tests }),
		"hold 2 of the run's 3":      changed(func(r *result.Run) { r.Tests = nil }),
		"not the results of a run w": changed(func(r *result.Run) { r.Shard = "" }),
	} {
		var paths []string
		for _, run := range []*result.Run{shardOf(1), shardOf(2), last} {
			if run != nil {
				paths = append(paths, filepath.Join(t.TempDir(), "results.json"))
				must(t, WriteJSON(paths[len(paths)-1], run))
			}
		}
		if _, err := NewStore(t.TempDir()).Merge(paths); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestResultsCannotPullOtherFilesIntoAReport(t *testing.T) {
	dir := t.TempDir()
	private := filepath.Join(dir, "private.txt")
	must(t, os.WriteFile(private, []byte("private"), 0o600))
	store, run := NewStore(dir), runOf(0, "ff")
	run.Tests[0].Failure.Screenshot = private
	run.Tests[1].Failure.Screenshot = store.Dir(run.ID) + "/../../private.txt"
	must(t, store.Save(run))
	loaded, err := store.Load(run.ID)
	must(t, err)
	for _, test := range loaded.Tests {
		if test.Failure.Screenshot != "" {
			t.Errorf("%s counted as evidence", test.Failure.Screenshot)
		}
	}
}
