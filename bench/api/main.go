// Command api measures Sayso's API tests: their speed beside other runners, and how well descriptions import.
package main

import (
	"flag"
	"fmt"
	"log"
	"os"
	"os/exec"
	"runtime"
	"time"
)

var (
	sayso      = flag.String("sayso", "sayso", "the binary to measure")
	playwright = flag.String("playwright", "playwright", "Playwright Test's executable, in a node_modules/.bin folder")
	hurl       = flag.String("hurl", "hurl", "Hurl's executable")
	tests      = flag.Int("tests", 200, "how many tests of five requests")
	workers    = flag.Int("workers", runtime.NumCPU(), "how many tests each runner runs at once")
	rounds     = flag.Int("rounds", 5, "how many times each runner is timed")
)

func main() {
	log.SetFlags(0)
	flag.Parse()
	modes := map[string]func(dir string) error{"speed": speed, "import": importAll, "gitea": gitea}
	mode := modes[flag.Arg(0)]
	if mode == nil {
		log.Fatal("usage: api [flags] speed | import NODE_MODULES | gitea SERVE")
	}
	dir, err := os.MkdirTemp("", "sayso-bench-")
	if err == nil {
		err = mode(dir)
		_ = os.RemoveAll(dir)
	}
	if err != nil {
		log.Fatal(err)
	}
}

// cost is what a process took, with the children that it waited for.
type cost struct {
	wall, cpu time.Duration
	state     *os.ProcessState
}

func measure(dir string, env []string, program string, args ...string) (cost, error) {
	cmd := exec.Command(program, args...)
	cmd.Dir, cmd.Env = dir, append(os.Environ(), env...)
	started := time.Now()
	output, err := cmd.CombinedOutput()
	spent := cost{time.Since(started), cmd.ProcessState.UserTime() + cmd.ProcessState.SystemTime(), cmd.ProcessState}
	if err != nil {
		err = fmt.Errorf("%s %v: %w\n%s", program, args, err, output[:min(len(output), 2000)])
	}
	return spent, err
}
