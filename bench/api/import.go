package main

import (
	"bufio"
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"syscall"

	"sayso/internal/result"
)

// importAndCheck gives the cost of importing a description, and of checking what was written.
func importAndCheck(dir, source string) (imported, checked cost, err error) {
	if imported, err = measure(dir, nil, *sayso, "import-api", source, "-o", "imported.txt", "--force"); err == nil {
		checked, err = measure(dir, nil, *sayso, "check", "imported.txt")
	}
	return imported, checked, err
}

func importAll(dir string) error {
	modules, err := filepath.Abs(flag.Arg(1))
	if err != nil {
		return err
	}
	var faults []error
	total := 0
	err = filepath.WalkDir(filepath.Join(modules, "@readme", "oas-examples"), func(path string, _ fs.DirEntry, err error) error {
		if regexp.MustCompile(`\d\.\d.(json|yaml).+\.(json|yaml)$`).MatchString(path) {
			total++
			if _, _, err := importAndCheck(dir, path); err != nil {
				faults = append(faults, err)
			}
		}
		return err
	})
	fmt.Printf("oas-examples: %d of %d import and pass check\n", total-len(faults), total)
	for _, name := range []string{"api.github.com.json", "api.github.com.deref.json"} {
		imported, checked, err := importAndCheck(dir, filepath.Join(modules, "@octokit", "openapi", "generated", name))
		faults = append(faults, err)
		if err == nil {
			fmt.Printf("%s: import %s, check %s\n", name, imported, checked)
		}
	}
	return errors.Join(append(faults, err)...)
}

func (c cost) String() string {
	text := fmt.Sprintf("%.2f s (CPU %.2f s", c.wall.Seconds(), c.cpu.Seconds())
	if peak := reflect.ValueOf(c.state.SysUsage()).Elem().FieldByName("Maxrss"); peak.IsValid() { // Windows has none
		text += fmt.Sprintf(", %d MB", peak.Int()>>10)
	}
	return text + ")"
}

// gitea imports a real Gitea's description, runs the read-only tests as its administrator, and groups the failures.
func gitea(dir string) error {
	server := exec.Command(flag.Arg(1), "start", "gitea", "8261")
	out, err := server.StdoutPipe()
	if err == nil {
		err = server.Start()
	}
	if err != nil {
		return err
	}
	defer func() { _ = errors.Join(server.Process.Signal(syscall.SIGTERM), server.Wait()) }()
	ready, err := bufio.NewReader(out).ReadString('\n')
	if err != nil {
		return fmt.Errorf("gitea did not start: %w", err)
	}
	source := strings.Fields(ready)[1] + "/swagger.v1.json"
	if _, _, err := importAndCheck(dir, source); err != nil {
		return err
	}
	if _, err := measure(dir, nil, *sayso, "import-api", source, "--read-only", "-o", "read.txt"); err != nil {
		return err
	}
	_, failed := measure(dir, []string{"API_BASIC_AUTH=siteadmin:tea-time-42"}, *sayso, "run", "read.txt", "--json", "run.json")
	var run result.Run
	data, err := os.ReadFile(filepath.Join(dir, "run.json"))
	if err != nil {
		return errors.Join(failed, err)
	}
	if err := json.Unmarshal(data, &run); err != nil {
		return err
	}
	printCauses(&run)
	return nil
}

func printCauses(run *result.Run) {
	causes := map[string][]string{}
	for _, test := range run.Tests {
		if failure := test.Failure; failure != nil {
			causes[cause(failure)] = append(causes[cause(failure)], test.Title+": "+failure.Message)
		}
	}
	for _, name := range slices.Sorted(maps.Keys(causes)) {
		fmt.Printf("%d: %s\n    %s\n", len(causes[name]), name, strings.Join(causes[name], "\n    "))
	}
	fmt.Printf("passed %d of %d\n", run.Tally()[result.Passed], len(run.Tests))
}

func cause(failure *result.Failure) string {
	switch {
	case strings.Contains(failure.Message, "is of type null"):
		return "null where the description does not allow it"
	case strings.Contains(failure.Step, "description"):
		return "another difference from the description"
	case strings.HasPrefix(failure.Step, "Extract"):
		return "no record to read"
	case strings.Contains(failure.Step, "status"):
		return "status " + failure.Actual
	}
	return "other"
}
