package main

import (
	"errors"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"

	"sayso/internal/triage"
)

const (
	wait      = "1500" // milliseconds, against TaskFlow's slow answers of 3,000
	threshold = 0.75
)

// scenario is some tests, and a fault to put into the app that they run against.
type scenario struct {
	name   string
	cause  func(*triage.Failure) triage.Category
	sayso  func(dir string) error // writes the specs
	twins  func(dir string) error // writes the same tests for Playwright
	server func(broken bool) (url string, stop func(), err error)
}

// runner runs a folder's tests and returns the name of the results.
type runner struct {
	name string
	run  func(dir, url string) (string, error)
}

var runners = []runner{
	{"sayso", func(dir, url string) (string, error) {
		return "results.json", ranTests(command(dir, nil, *sayso, "run", "--no-model", "--base-url="+url, "--timeout="+wait+"ms", "--json=results.json"))
	}},
	{"playwright", func(dir, url string) (string, error) {
		return "test-results/results.json", ranTests(command(dir, environment(url), "node", "node_modules/@playwright/test/cli.js", "test"))
	}},
}

func environment(url string) []string { return []string{"BASE_URL=" + url, "WAIT_MS=" + wait} }

func ranTests(cmd *exec.Cmd) error {
	output, err := cmd.CombinedOutput()
	if err != nil && cmd.ProcessState.ExitCode() != 1 {
		return fmt.Errorf("%s: %w\n%s", cmd, err, output)
	}
	return nil
}

// score counts verdicts on failures whose cause is known.
type score struct{ failures, right, unknown, bugsHealed int }

func (s *score) add(failure *triage.Failure, cause triage.Category) {
	s.failures++
	switch {
	case failure.Category == cause:
		s.right++
	case failure.Category == triage.Unknown:
		s.unknown++
	case cause == triage.RealBug && failure.Category == triage.BrokenLocator && failure.Confidence >= threshold:
		s.bugsHealed++
	}
}

func (s *score) String() string {
	return fmt.Sprintf("%3d of %3d right, %2d not told, %d bugs healed", s.right, s.failures, s.unknown, s.bugsHealed)
}

// scores are kept by runner and in all, at first sight and after --rerun.
type scores map[string]*[2]score

func (s scores) add(failure *triage.Failure, cause triage.Category, stage int, names ...string) {
	for _, name := range names {
		if s[name] == nil {
			s[name] = &[2]score{}
		}
		s[name][stage].add(failure, cause)
	}
}

func (s scores) print(name string) {
	if both := s[name]; both != nil {
		fmt.Printf("%-28s %s | with --rerun: %s\n", name, &both[0], &both[1])
	}
}

func accuracy() error {
	all, only := scores{}, flag.Args()[1:]
	for _, scenario := range append(taskFlowScenarios(), pagesScenario()) {
		for _, runner := range runners {
			name := runner.name + "/" + scenario.name
			if len(only) > 0 && !slices.ContainsFunc(only, func(part string) bool { return strings.Contains(name, part) }) {
				continue
			}
			if err := scenario.measure(runner, all, name); err != nil {
				return fmt.Errorf("%s: %w", name, err)
			}
			all.print(name)
		}
	}
	if all["all"] == nil {
		return errors.New("no test failed")
	}
	for _, name := range []string{"sayso", "playwright", "all"} {
		all.print(name)
	}
	first, final := all["all"][0], all["all"][1]
	fmt.Printf("right %.1f bugs-healed %d\n", 100*float64(final.right)/float64(final.failures), max(first.bugsHealed, final.bugsHealed))
	return nil
}

// measure runs the tests on the sound app, which records them and shows which can pass, and then on the broken one.
func (s scenario) measure(r runner, all scores, name string) error {
	dir := filepath.Join(work, name)
	if err := s.prepare(r, dir); err != nil {
		return err
	}
	unsound := map[string]bool{}
	for _, broken := range []bool{false, true} {
		outcomes, err := s.runAndTriage(r, dir, broken)
		if err != nil {
			return err
		}
		for stage, outcome := range outcomes {
			for _, failure := range outcome.Failures {
				test := failure.File + " " + failure.Title
				if !broken {
					unsound[test] = true
					fmt.Printf("  left out, as it fails on the sound app: %s: %s\n", test, failure.Summary)
				} else if cause := s.cause(failure); !unsound[test] {
					all.add(failure, cause, stage, name, r.name, "all")
					if stage == 1 && failure.Category != cause {
						fmt.Printf("  wrong: %s: %s %.2f, not %s: %s\n", test, failure.Category, failure.Confidence, cause, failure.Summary)
					}
				}
			}
		}
	}
	return nil
}

func (s scenario) prepare(r runner, dir string) error {
	if r.name == "sayso" {
		return s.sayso(dir)
	}
	return errors.Join(s.twins(dir), os.Symlink(*modules, filepath.Join(dir, "node_modules")))
}

func (s scenario) runAndTriage(r runner, dir string, broken bool) ([]*triage.Outcome, error) {
	url, stop, err := s.server(broken)
	if err != nil {
		return nil, err
	}
	defer stop()
	results, err := r.run(dir, url)
	if err != nil {
		return nil, err
	}
	first, err := verdicts(dir, environment(url), results)
	if err != nil || !broken {
		return []*triage.Outcome{first}, err
	}
	final, err := verdicts(dir, environment(url), results, "--rerun")
	if err == nil && len(final.Notes) > 0 {
		err = errors.New(final.Notes[0])
	}
	return []*triage.Outcome{first, final}, err
}
