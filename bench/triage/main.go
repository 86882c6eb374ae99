// Command triage measures `sayso triage`: how often it is right, what it makes of public reports, and how fast it is.
package main

import (
	"cmp"
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"

	"sayso/internal/triage"
)

var (
	sayso   = flag.String("sayso", "bin/sayso", "the binary")
	shared  = flag.String("shared", "../shared", "the folder of suites and data")
	modules = flag.String("modules", "", "a node_modules folder that has @playwright/test")
	work    string
)

func main() {
	log.SetFlags(0)
	flag.Parse()
	if err := measure(); err != nil {
		log.Fatal(err)
	}
}

func measure() (err error) {
	measurement := map[string]func() error{"accuracy": accuracy, "reports": reports, "speed": speed}[flag.Arg(0)]
	if measurement == nil {
		return errors.New("usage: triage [FLAGS] accuracy [SCENARIO...] | reports | speed")
	}
	for _, path := range []*string{sayso, shared, modules} {
		if *path, err = filepath.Abs(*path); err != nil {
			return err
		}
	}
	browser, _ := exec.LookPath("chromium-headless-shell")
	for name, value := range map[string]string{"SAYSO_BROWSER": cmp.Or(os.Getenv("SAYSO_BROWSER"), browser), "CI": ""} {
		if err := os.Setenv(name, value); err != nil {
			return err
		}
	}
	if work, err = os.MkdirTemp("", "bench-triage-"); err != nil {
		return err
	}
	if os.Getenv("KEEP") == "" {
		defer os.RemoveAll(work)
	}
	return measurement()
}

// command is a program to run in dir, with more variables.
func command(dir string, env []string, program string, args ...string) *exec.Cmd {
	cmd := exec.Command(program, args...)
	cmd.Dir, cmd.Env = dir, append(os.Environ(), env...)
	return cmd
}

// verdicts triages a report with no model, and with nothing to send anything to.
func verdicts(dir string, env []string, args ...string) (*triage.Outcome, error) {
	output, err := command(dir, env, *sayso, append([]string{"triage", "--no-model", "--dry-run", "--json=-"}, args...)...).Output()
	if exit, ok := errors.AsType[*exec.ExitError](err); ok {
		return nil, fmt.Errorf("triage %s: %s", args[0], exit.Stderr)
	}
	outcome := &triage.Outcome{}
	return outcome, cmp.Or(err, json.Unmarshal(output, outcome))
}
