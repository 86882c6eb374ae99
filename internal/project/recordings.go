package project

import (
	"errors"
	"fmt"
	"os"
	"sync"

	"sayso/internal/execute"
	"sayso/internal/recording"
	"sayso/internal/result"
	"sayso/internal/run"
)

// recordings joins a run to the lock files of its specs.
type recordings struct {
	project *Project
	store   *recording.Store
	tapes   sync.Map // of each test's latest attempt, by step.TestID
}

// openRecordings reads the suite's lock files, so that a bad one stops the run before it starts.
func (p *Project) openRecordings(suite *Suite, options RunOptions) (*recordings, error) {
	r := &recordings{project: p, store: recording.NewStore(p.recordingHome(), recordingMode(options))}
	var faults []error
	for i, job := range suite.Jobs {
		if i == 0 || job.File != suite.Jobs[i-1].File {
			faults = append(faults, r.store.Check(job.File))
		}
	}
	return r, errors.Join(faults...)
}

// replayingHook gives a command other than a run the accepted plans and fingerprints, and keeps nothing.
func (p *Project) replayingHook() run.Hook {
	return (&recordings{project: p, store: recording.NewStore(p.recordingHome(), recording.ReadOnly)}).hook()
}

func recordingMode(options RunOptions) recording.Mode {
	switch {
	case options.Replay:
		return recording.ReadOnly
	case options.Write:
		return recording.Accept
	case os.Getenv("CI") != "":
		return recording.Propose
	}
	return recording.Record
}

func (r *recordings) hook() run.Hook {
	return run.Hook{
		Before: func(job run.Job, options *execute.Options) (err error) {
			options.Tape, err = r.store.Tape(job.TestID, r.project.Config.Secrets)
			r.tapes.Store(job.TestID, options.Tape)
			return err
		},
		After: func(job run.Job, outcome *result.Test) {
			if tape, ok := r.tapes.LoadAndDelete(job.TestID); ok {
				outcome.Proposals = r.store.Keep(tape.(*recording.Tape), outcome.Status)
			}
		},
	}
}

// save writes what the run learned, and says what waits for review. A spec in a read-only folder still has its verdict.
func (r *recordings) save(options RunOptions) error {
	p := r.project
	saved, err := r.store.Save()
	p.printOutcomes(saved.Outcomes)
	if len(saved.Recorded) == 1 {
		p.say("Recorded %s: commit it with its spec.", saved.Recorded[0])
	} else if len(saved.Recorded) > 1 {
		p.say("Recorded %d lock files: commit them with their specs.", len(saved.Recorded))
	}
	if saved.Waiting > 0 {
		p.say("Proposals that wait for `sayso review`: %d.", saved.Waiting)
	}
	if err != nil && !options.Write {
		p.say("Warning: not recorded: %v", err)
		return nil
	}
	if err != nil {
		return fmt.Errorf("--write: %w", err)
	}
	return nil
}
