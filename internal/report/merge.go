package report

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"sayso/internal/files"
	"sayso/internal/result"
	"sayso/internal/step"
	"sayso/internal/words"
)

const maxShards = 10_000

type shard struct {
	*result.Run
	path         string
	index, total int
}

// Merge joins the shards of one run into a new run, and brings their evidence into the store. Each path is
// a --json file, or a folder that is searched for stored runs and such files.
func (s *Store) Merge(paths []string) (*result.Run, error) {
	var shards []shard
	for _, path := range paths {
		found, err := shardsAt(path)
		if err != nil {
			return nil, err
		}
		shards = append(shards, found...)
	}
	shards, err := oneOfEach(shards)
	if err != nil {
		return nil, err
	}
	merged := join(shards)
	if err := checkWhole(merged); err != nil {
		return nil, err
	}
	return merged, s.adoptEvidence(merged, shards)
}

func shardsAt(path string) ([]shard, error) {
	info, err := os.Stat(path)
	if err != nil {
		return nil, err
	}
	if !info.IsDir() {
		found, err := readShard(path)
		return []shard{found}, err
	}
	var shards []shard
	err = filepath.WalkDir(path, func(file string, entry fs.DirEntry, err error) error {
		if err == nil && entry.Name() == "node_modules" {
			return fs.SkipDir
		}
		if err == nil && entry.Type().IsRegular() && filepath.Ext(file) == ".json" {
			// A folder holds other JSON too. A damaged shard is then reported as missing.
			if found, err := readShard(file); err == nil {
				shards = append(shards, found)
			}
		}
		return err
	})
	if err == nil && shards == nil {
		err = fmt.Errorf("%s: holds no results of a run with --shard", path)
	}
	return shards, err
}

func readShard(path string) (shard, error) {
	run, err := ReadJSON(path)
	if err != nil {
		return shard{}, err
	}
	found := shard{Run: run, path: path}
	_, err = fmt.Sscanf(run.Shard, "%d/%d", &found.index, &found.total)
	if err != nil || found.index < 1 || found.index > found.total || found.total > maxShards || strings.ContainsAny(run.ID, `/\`) || startOf(run.ID).IsZero() {
		return shard{}, fmt.Errorf("%s: not the results of a run with --shard", path)
	}
	return found, nil
}

// oneOfEach puts the shards in order, and refuses a set that is not exactly one run's.
func oneOfEach(shards []shard) ([]shard, error) {
	if len(shards) == 0 {
		return nil, errors.New("name the shards' --json files, or the folders that hold their results")
	}
	first := shards[0]
	ordered := make([]shard, first.total)
	for _, next := range shards {
		if next.total != first.total || next.Selected != first.Selected || next.Environment != first.Environment {
			return nil, fmt.Errorf("%s and %s are not shards of one run: %s, but %s", first.path, next.path, first.describe(), next.describe())
		}
		slot := &ordered[next.index-1]
		if slot.Run != nil && slot.ID != next.ID {
			return nil, fmt.Errorf("shard %s was run twice, in %s and %s: name only one", next.Shard, slot.path, next.path)
		}
		if slot.Run == nil || filepath.Base(next.path) == runFile { // a stored run lies beside its evidence
			*slot = next
		}
	}
	var missing []string
	for i, slot := range ordered {
		if slot.Run == nil {
			missing = append(missing, fmt.Sprintf("%d/%d", i+1, first.total))
		}
	}
	if missing != nil {
		return nil, fmt.Errorf("no results for shard %s", strings.Join(missing, ", "))
	}
	return ordered, nil
}

func (s shard) describe() string {
	return fmt.Sprintf("shard %s of %s in environment %q", s.Shard, words.Counted(s.Selected, "test"), s.Environment)
}

func join(shards []shard) *result.Run {
	merged := *shards[0].Run
	merged.ID, merged.Shard, merged.Tests, merged.Warnings, merged.Analysis = NewRunID(time.Now()), "", nil, nil, nil
	for _, part := range shards {
		if part.Started.Before(merged.Started) {
			merged.Started = part.Started
		}
		merged.Duration = max(merged.Duration, part.Duration)
		merged.Browser = cmp.Or(merged.Browser, part.Browser)
		merged.Interrupted = merged.Interrupted || part.Interrupted
		merged.MergedFrom = append(merged.MergedFrom, part.ID)
		merged.Warnings = append(merged.Warnings, part.Warnings...)
		merged.Tests = append(merged.Tests, part.Tests...)
	}
	return &merged
}

// checkWhole catches machines that split the tests differently, which leaves some unrun.
func checkWhole(merged *result.Run) error {
	type place struct {
		step.TestID
		line int
	}
	seen := map[place]bool{}
	for i := range merged.Tests {
		test := &merged.Tests[i]
		if seen[place{test.TestID, test.Line}] {
			return fmt.Errorf("%s: %q is in two shards, so they did not split the same tests in the same way", test.File, test.Name())
		}
		seen[place{test.TestID, test.Line}] = true
	}
	if !merged.Interrupted && len(merged.Tests) < merged.Selected {
		return fmt.Errorf("the shards hold %d of the run's %d tests", len(merged.Tests), merged.Selected)
	}
	return nil
}

// adoptEvidence links the shards' evidence into the merged run's folder, and puts its tests in order.
func (s *Store) adoptEvidence(merged *result.Run, shards []shard) error {
	var fault error
	merged.Tests = merged.Tests[:0]
	for _, part := range shards {
		beside := filepath.Dir(part.path)
		findEvidence(part.Run, beside, NewStore(beside).Dir(part.ID), NewStore(filepath.Join(beside, ".sayso")).Dir(part.ID), s.Dir(part.ID))
		for _, test := range part.Tests {
			merged.Tests = append(merged.Tests, mapEvidence(test, func(from string) string {
				to := filepath.Join(s.Dir(merged.ID), filepath.Base(filepath.Dir(from)), filepath.Base(from))
				fault = cmp.Or(fault, linkOrCopy(from, to))
				return files.Shown(to)
			}))
		}
	}
	slices.SortStableFunc(merged.Tests, func(a, b result.Test) int {
		return cmp.Or(cmp.Compare(a.File, b.File), cmp.Compare(a.Line, b.Line), cmp.Compare(a.Row, b.Row), cmp.Compare(a.Target, b.Target))
	})
	return fault
}
