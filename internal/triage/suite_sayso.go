package triage

import (
	"cmp"
	"context"
	"fmt"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"sayso/internal/config"
	"sayso/internal/playwright"
	"sayso/internal/recording"
	"sayso/internal/report"
	"sayso/internal/result"
	"sayso/internal/secret"
	"sayso/internal/words"
)

// saysoSuite runs Sayso as a program, because a copy of the repository is another project with its own folder.
type saysoSuite struct {
	*Workspace
	like *result.Run // whose settings to repeat
}

func (s saysoSuite) run(ctx context.Context, in *playwright.Files, tests []*Failure, how runOptions) (*Results, error) {
	return withOutput(func(output *os.Root) (*Results, error) {
		run, err := s.start(ctx, in, output.Name(), tests, how, "replay")
		if err != nil {
			return nil, err
		}
		return fromSayso(run, &playwright.Files{Root: output, Folders: []string{"."}}), nil
	})
}

// mend leaves it to healing, which keeps a heal only if the test's checks then pass.
func (s saysoSuite) mend(ctx context.Context, in *playwright.Files, tests []*Failure, _ float64) (mending, error) {
	var changed []string
	_, err := withOutput(func(output *os.Root) (*Results, error) {
		run, err := s.start(ctx, in, output.Name(), tests, runOptions{}, "run", "--heal", "--write", "--no-model")
		if err != nil {
			return nil, err
		}
		for _, test := range run.Tests {
			if test.Status == result.Failed && test.Failure != nil {
				return nil, fmt.Errorf("%q fails even with healing: %s", test.Name(), test.Failure.Message)
			}
			spec := path.Join(in.Folders[0], test.File)
			for _, proposal := range test.Proposals {
				changed = append(changed, spec+recording.Suffix, path.Join(in.Folders[0], proposal.File))
			}
			for folder := spec; test.Target != "" && folder != "."; { // a heal on one target is an alias in the config
				folder = path.Dir(folder)
				changed = append(changed, path.Join(folder, "sayso.yaml"))
			}
		}
		return &Results{}, nil
	})
	return mending{files: changed}, err
}

func (s saysoSuite) start(ctx context.Context, in *playwright.Files, output string, tests []*Failure, how runOptions, command ...string) (*result.Run, error) {
	results := filepath.Join(output, "results.json")
	args := slices.Concat(command, s.settings(how), []string{"--retries=0", "--output-dir=" + output, "--json=" + results, "--"})
	for _, test := range tests {
		if !exists(in, test.source) {
			return nil, fmt.Errorf("%s is not among this repository's files", test.File)
		}
		place := test.File
		if !how.wholeFiles {
			place += fmt.Sprint(":", test.Line)
		}
		if !slices.Contains(args, place) {
			args = append(args, place)
		}
	}
	sayso := exec.CommandContext(ctx, s.program, args...)
	sayso.Dir, sayso.Env = filepath.Join(in.Root.Name(), in.Folders[0]), childEnvironment()
	sayso.Cancel = func() error { return sayso.Process.Signal(os.Interrupt) } // lets it close its browser
	sayso.WaitDelay = 10 * time.Second
	said, runErr := sayso.CombinedOutput()
	run, err := report.ReadJSON(results)
	if err != nil {
		return nil, fmt.Errorf("the run gave no results (%w): %s", cmp.Or(runErr, err), words.Clip(string(said), 300))
	}
	return run, nil
}

// settings repeat the run's own, under those that triage was given.
func (s saysoSuite) settings(how runOptions) []string {
	var flags []string
	if s.like.Environment != "" {
		flags = append(flags, "--env="+s.like.Environment)
	}
	// A target may have an address of its own, which the flag would overrule.
	hasTargets := slices.ContainsFunc(s.like.Tests, func(test result.Test) bool { return test.Target != "" })
	if s.like.BaseURL != "" && !hasTargets && !strings.Contains(s.like.BaseURL, secret.Mask) {
		flags = append(flags, "--base-url="+s.like.BaseURL)
	}
	wait := cmp.Or(time.Duration(s.like.Timeout)*time.Millisecond, config.Defaults().Timeout)
	return append(append(flags, fmt.Sprint("--timeout=", wait*time.Duration(max(how.patience, 1)))), s.flags...)
}
