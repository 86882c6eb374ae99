// Command report times one app's acceptance suite under each kind of evidence, beside Playwright Test with traces.
package main

import (
	"bufio"
	"context"
	"flag"
	"fmt"
	"log"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"time"
)

var (
	sayso   = flag.String("sayso", "", "the binary")
	suite   = flag.String("suite", "", "the folder of real apps")
	modules = flag.String("modules", "", "a node_modules folder that holds Playwright Test")
	app     = flag.String("app", "todomvc", "the app")
	rounds  = flag.Int("rounds", 3, "the number of paired runs")
)

type contender struct {
	name      string
	command   []string
	wall, cpu []time.Duration
}

func main() {
	flag.Parse()
	if err := compare(context.Background()); err != nil {
		log.Fatal(err)
	}
}

func compare(ctx context.Context) error {
	work, err := os.MkdirTemp("", "sayso-bench-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(work)
	if err := os.CopyFS(work, os.DirFS(*suite)); err != nil {
		return err
	}
	if err := os.Symlink(*modules, filepath.Join(work, "node_modules")); err != nil {
		return err
	}
	binary, _ := filepath.Abs(*sayso)
	run := []string{binary, "replay", *app + "/specs", "--parallel=2", "--base-url=$BASE_URL"}
	contenders := []*contender{
		{name: "Sayso, no evidence", command: slices.Concat(run, []string{"--screenshots=off"})},
		{name: "Sayso, default", command: run},
		{name: "Sayso, traces", command: slices.Concat(run, []string{"--trace=on"})},
		{name: "Playwright, traces", command: []string{"node", *modules + "/@playwright/test/cli.js", "test", "--workers=2", "--reporter=dot", "--trace=on", "--output=traces"}},
	}
	for range *rounds {
		for _, c := range contenders {
			if err := c.time(ctx, work); err != nil {
				return err
			}
		}
	}
	for _, c := range contenders {
		fmt.Printf("%-20s %6.2f s, %6.2f s of CPU without the browser\n", c.name, median(c.wall), median(c.cpu))
	}
	fmt.Printf("Playwright's time over Sayso's, with traces: %.2f\n", median(contenders[3].wall)/median(contenders[2].wall))
	return nil
}

// time runs the contender against a fresh instance of the app.
func (c *contender) time(ctx context.Context, work string) error {
	url, stop, err := serve(ctx)
	if err != nil {
		return err
	}
	defer stop()
	args := slices.Clone(c.command)
	for i := range args {
		args[i] = strings.ReplaceAll(args[i], "$BASE_URL", url)
	}
	cmd := exec.CommandContext(ctx, args[0], args[1:]...)
	cmd.Dir, cmd.Env = work, append(os.Environ(), "APP="+*app, "BASE_URL="+url)
	began := time.Now()
	if output, err := cmd.CombinedOutput(); err != nil {
		return fmt.Errorf("%s: %w\n%s", c.name, err, output)
	}
	c.wall, c.cpu = append(c.wall, time.Since(began)), append(c.cpu, cmd.ProcessState.UserTime()+cmd.ProcessState.SystemTime())
	return nil
}

func serve(ctx context.Context) (url string, stop func(), err error) {
	listener, err := new(net.ListenConfig).Listen(ctx, "tcp", "127.0.0.1:0")
	if err != nil {
		return "", nil, err
	}
	_, port, _ := net.SplitHostPort(listener.Addr().String())
	_ = listener.Close() // it only found a free port
	server := exec.CommandContext(ctx, filepath.Join(*suite, "serve"), "start", *app, port)
	output, err := server.StdoutPipe()
	if err == nil {
		err = server.Start()
	}
	if err != nil {
		return "", nil, err
	}
	stop = func() {
		_ = server.Process.Signal(syscall.SIGTERM)
		_ = server.Wait()
	}
	for lines := bufio.NewScanner(output); lines.Scan(); {
		if url, ready := strings.CutPrefix(lines.Text(), "ready "); ready {
			return url, stop, nil
		}
	}
	stop()
	return "", nil, fmt.Errorf("%s did not start", *app)
}

func median(times []time.Duration) float64 {
	return slices.Sorted(slices.Values(times))[len(times)/2].Seconds()
}
