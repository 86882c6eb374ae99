package run

import (
	"fmt"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"sayso/internal/result"
	"sayso/internal/spec"
	"sayso/internal/step"
)

func drawJobs(t *rapid.T) ([]Job, Durations) {
	jobs, known := make([]Job, rapid.IntRange(0, 40).Draw(t, "jobs")), Durations{}
	for i := range jobs {
		jobs[i].TestID = step.TestID{File: fmt.Sprintf("%02d.txt", i)}
		jobs[i].Steps = make([]step.Step, rapid.IntRange(1, 9).Draw(t, "steps"))
		jobs[i].Serial = rapid.SampledFrom([]string{"", "", "", "", "cart", spec.Alone}).Draw(t, "serial")
		if rapid.Bool().Draw(t, "known") {
			known[jobs[i].TestID] = result.Millis(rapid.IntRange(1, 5000).Draw(t, "ms"))
		}
	}
	return jobs, known
}

func TestShardsHoldEachTestOnceKeepGroupsWholeAndAreBalanced(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		jobs, known := drawJobs(t)
		loads := make([]result.Millis, rapid.IntRange(1, 6).Draw(t, "shards"))
		shardOf, shardOfGroup := map[step.TestID]int{}, map[string]int{}
		for index := range loads {
			for _, job := range (Shard{index + 1, len(loads)}).Pick(jobs, known) {
				if _, twice := shardOf[job.TestID]; twice {
					t.Fatalf("%s is in two shards", job.File)
				}
				if other, seen := shardOfGroup[job.Serial]; seen && job.Serial != "" && other != index {
					t.Fatalf("group %q is split", job.Serial)
				}
				shardOf[job.TestID], shardOfGroup[job.Serial] = index, index
			}
		}
		if len(shardOf) != len(jobs) {
			t.Fatalf("the shards hold %d of %d tests", len(shardOf), len(jobs))
		}
		for i, duration := range known.estimate(jobs) {
			loads[shardOf[jobs[i].TestID]] += duration
		}
		if len(jobs) > 0 && slices.Max(loads)-slices.Min(loads) > lanesOf(jobs, known)[0].duration {
			t.Fatalf("loads %v differ by more than the longest lane", loads)
		}
	})
}

func TestShardsDoNotDependOnTheOrderOfDiscovery(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		jobs, known := drawJobs(t)
		filesOf := func(jobs []Job) (names []string) {
			for _, job := range (Shard{2, 3}).Pick(jobs, known) {
				names = append(names, job.File)
			}
			slices.Sort(names)
			return names
		}
		if one, other := filesOf(jobs), filesOf(rapid.Permutation(jobs).Draw(t, "order")); !slices.Equal(one, other) {
			t.Fatalf("got %v, then %v", one, other)
		}
	})
}

func TestShardRefusesWhatIsNotAPartOfAWhole(t *testing.T) {
	for _, text := range []string{"", "2", "0/4", "5/4", "-1/4", "1/0", "a/b", "1/2/3"} {
		if err := new(Shard).Set(text); err == nil {
			t.Errorf("%q was accepted", text)
		}
	}
}
