package report

import (
	"cmp"
	"os"
	"slices"
	"time"

	"sayso/internal/result"
	"sayso/internal/step"
)

// Digest is what history keeps of a run.
type Digest struct {
	Version     int           `json:"version"`
	ID          string        `json:"id"`
	Started     time.Time     `json:"started"`
	Duration    result.Millis `json:"durationMs"`
	Environment string        `json:"environment,omitempty"`
	Usage       result.Usage  `json:"modelUsage,omitzero"`
	Tally       result.Tally  `json:"tally"`
	Tests       []Outcome     `json:"tests,omitempty"`
}

// Outcome is what history keeps of a test.
type Outcome struct {
	step.TestID
	Status   result.Status `json:"status"`
	Duration result.Millis `json:"durationMs"`
	Cause    string        `json:"cause,omitempty"` // "not-found: no button named …"
}

func digestOf(run *result.Run) Digest {
	digest := Digest{
		Version: result.Version, ID: run.ID, Started: run.Started, Duration: run.Duration,
		Environment: run.Environment, Usage: result.UsageOf(run.Tests...), Tally: run.Tally(),
	}
	for i := range run.Tests {
		test := &run.Tests[i]
		outcome := Outcome{TestID: test.TestID, Status: test.Status, Duration: test.Duration}
		if cause := test.Cause(); cause != nil {
			outcome.Cause = string(cause.Kind) + ": " + cause.Message
		}
		digest.Tests = append(digest.Tests, outcome)
	}
	return digest
}

// History is past runs, oldest first.
type History []Digest

// History reads the stored digests. One that cannot be read is passed over: it only fed a trend.
func (s *Store) History() History { return s.read(s.ids("history")) }

// What Recent reads for any run, and for each test of it in each earlier run.
const (
	recentBytes  = 512 << 10
	outcomeBytes = 250
)

// Recent is as much of the latest history as a run of this many tests can afford to read, so that one quick
// test does not pay for fifty runs of a large suite.
func (s *Store) Recent(tests int) History {
	ids, budget := s.ids("history"), int64(recentBytes+tests*keptDigests*outcomeBytes)
	for i, id := range slices.Backward(ids) {
		if info, err := os.Stat(s.digestPath(id)); err == nil {
			budget -= info.Size()
		}
		if budget < 0 {
			return s.read(ids[i+1:])
		}
	}
	return s.read(ids)
}

func (s *Store) read(ids []string) History {
	history := make(History, len(ids))
	_ = inParallel(len(ids), func(i int) error {
		if readJSON(s.digestPath(ids[i]), &history[i], &history[i].Version) != nil {
			history[i] = Digest{}
		}
		return nil
	})
	return slices.DeleteFunc(history, func(digest Digest) bool { return digest.ID == "" })
}

// Last is each test's latest outcome, other than being skipped.
func (s *Store) Last() map[step.TestID]Outcome { return s.History().Last() }

// Last is each test's latest outcome in these runs, other than being skipped.
func (h History) Last() map[step.TestID]Outcome {
	last := map[step.TestID]Outcome{}
	for _, digest := range h {
		for _, outcome := range digest.Tests {
			if outcome.Status != result.Skipped {
				last[outcome.TestID] = outcome
			}
		}
	}
	return last
}

// UpTo is the earlier runs in the run's environment, and then that run.
func (h History) UpTo(run *result.Run) History {
	earlier := slices.DeleteFunc(slices.Clone(h), func(digest Digest) bool {
		return digest.ID >= run.ID || digest.Environment != run.Environment || slices.Contains(run.MergedFrom, digest.ID)
	})
	return append(earlier, digestOf(run))
}

// trend is one test through history, oldest first, without the runs that skipped it.
type trend struct {
	step.TestID
	statuses  []result.Status
	durations []result.Millis // of plain passes: a failure's time is mostly the wait for it
	cause     string          // the latest
}

func (h History) trends() map[step.TestID]*trend {
	trends := map[step.TestID]*trend{}
	for _, digest := range h {
		for _, outcome := range digest.Tests {
			if outcome.Status == result.Skipped {
				continue
			}
			t := trends[outcome.TestID]
			if t == nil {
				t = &trend{TestID: outcome.TestID}
				trends[outcome.TestID] = t
			}
			t.statuses = append(t.statuses, outcome.Status)
			t.cause = cmp.Or(outcome.Cause, t.cause)
			if outcome.Status == result.Passed {
				t.durations = append(t.durations, outcome.Duration)
			}
		}
	}
	return trends
}

// flakes counts passes on a retry, and failures that stand alone between two runs that did not fail.
func (t *trend) flakes() int {
	flakes := 0
	for i, status := range t.statuses {
		inside := i > 0 && i < len(t.statuses)-1
		if status == result.Flaky || status == result.Failed && inside && t.statuses[i-1] != status && t.statuses[i+1] != status {
			flakes++
		}
	}
	return flakes
}

// streak is how many runs in a row, up to the latest, ended in status.
func (t *trend) streak(status result.Status) int {
	n := 0
	for n < len(t.statuses) && t.statuses[len(t.statuses)-1-n] == status {
		n++
	}
	return n
}

// usualTime is the median time of a pass.
func (t *trend) usualTime() result.Millis {
	if len(t.durations) == 0 {
		return 0
	}
	return slices.Sorted(slices.Values(t.durations))[len(t.durations)/2]
}

// ranked is the trends with the highest scores above zero, at most limit of them.
func ranked(trends map[step.TestID]*trend, limit int, score func(*trend) float64) []*trend {
	scores := map[*trend]float64{}
	var list []*trend
	for _, t := range trends {
		if scores[t] = score(t); scores[t] > 0 {
			list = append(list, t)
		}
	}
	slices.SortFunc(list, func(a, b *trend) int {
		return cmp.Or(cmp.Compare(scores[b], scores[a]), cmp.Compare(a.File, b.File), cmp.Compare(a.Title, b.Title),
			cmp.Compare(a.Row, b.Row), cmp.Compare(a.Target, b.Target))
	})
	return list[:min(limit, len(list))]
}

func slowness(t *trend) float64  { return float64(t.usualTime()) }
func flakiness(t *trend) float64 { return float64(t.flakes()) / float64(len(t.statuses)) }
