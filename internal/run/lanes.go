package run

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"sayso/internal/result"
	"sayso/internal/spec"
	"sayso/internal/step"
)

// guessPerStep stands in for a step's duration when no test has a recorded one.
const guessPerStep result.Millis = 100

// Durations are how long tests took before.
type Durations map[step.TestID]result.Millis

// lane is jobs that run one after another: a serial group, or a single job.
type lane struct {
	name     string
	jobs     []int // indexes, in written order
	alone    bool  // nothing may run beside it
	duration result.Millis
}

// lanesOf groups the jobs, longest lane first. Ties go by name, so the order in which
// the jobs were found does not matter.
func lanesOf(jobs []Job, known Durations) []*lane {
	var lanes []*lane
	groups := map[string]*lane{}
	for i, duration := range known.estimate(jobs) {
		group := jobs[i].Serial
		own := groups[group]
		if own == nil || group == "" {
			own = &lane{name: cmp.Or(group, jobs[i].place()), alone: group == spec.Alone}
			groups[group] = own
			lanes = append(lanes, own)
		}
		own.jobs = append(own.jobs, i)
		own.duration += duration
	}
	slices.SortStableFunc(lanes, func(a, b *lane) int {
		return cmp.Or(cmp.Compare(b.duration, a.duration), cmp.Compare(a.name, b.name))
	})
	return lanes
}

// estimate gives each job its known duration, or else the known jobs' pace times its steps.
// Whole milliseconds add up to the same on every processor.
func (d Durations) estimate(jobs []Job) []result.Millis {
	var total, steps int
	for i := range jobs {
		if took, ok := d[jobs[i].TestID]; ok {
			total, steps = total+int(took), steps+jobs[i].length()
		}
	}
	pace := int(guessPerStep)
	if steps > 0 {
		pace = max(total/steps, 1)
	}
	estimates := make([]result.Millis, len(jobs))
	for i := range jobs {
		took, ok := d[jobs[i].TestID]
		switch {
		case jobs[i].Skip != "":
		case ok:
			estimates[i] = result.Millis(int(took))
		default:
			estimates[i] = result.Millis(pace * jobs[i].length())
		}
	}
	return estimates
}

func (j *Job) place() string { return fmt.Sprintf("%s %9d %9d %s", j.File, j.Line, j.Row, j.Target) }

func (j *Job) length() int { return len(j.Setup) + len(j.Steps) + len(j.Cleanup) }

// Shard is one of several parts of a run. Its zero value is the whole run.
type Shard struct{ Index, Of int }

// Set reads "2/4".
func (s *Shard) Set(text string) error {
	index, of, _ := strings.Cut(text, "/")
	s.Index, _ = strconv.Atoi(index)
	s.Of, _ = strconv.Atoi(of)
	if s.Index < 1 || s.Index > s.Of {
		return errors.New("want I/N with I from 1 to N, such as 2/4")
	}
	return nil
}

func (s Shard) String() string {
	if s.Of == 0 {
		return ""
	}
	return fmt.Sprintf("%d/%d", s.Index, s.Of)
}

// Type names the value in a flag's help.
func (Shard) Type() string { return "I/N" }

// Pick returns this shard's jobs. Each lane, longest first, goes to the shard with the least work so far.
func (s Shard) Pick(jobs []Job, known Durations) []Job {
	if s.Of == 0 || len(jobs) == 0 {
		return jobs
	}
	loads := make([]result.Millis, min(s.Of, len(jobs)))
	var mine []int
	for _, lane := range lanesOf(jobs, known) {
		lightest := slices.Index(loads, slices.Min(loads))
		loads[lightest] += max(lane.duration, 1)
		if lightest == s.Index-1 {
			mine = append(mine, lane.jobs...)
		}
	}
	slices.Sort(mine)
	picked := make([]Job, len(mine))
	for i, at := range mine {
		picked[i] = jobs[at]
	}
	return picked
}
