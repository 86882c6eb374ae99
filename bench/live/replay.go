package main

import (
	"errors"
	"fmt"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"sayso/examples/taskflow"
	"sayso/internal/files"
)

const (
	opening = "Open /login\nLog in as \"test@example.com\" with password \"password123\"\n"
	closing = "Verify that \"Buy milk\" is visible\n"
	goal    = "Goal: Add the task \"Buy milk\"\n"
	written = "Enter \"Buy milk\" into the \"Add a task...\" field\nClick the \"Add Task\" button\n"
	script  = `{"version": 1, "replies": [
		{"when": "nothing yet", "reply": {"reason": "", "action": "fill", "element": "field", "data": "text1", "confidence": 1}},
		{"unless": "Click the", "reply": {"reason": "", "action": "click", "element": "Add Task", "data": "", "confidence": 1}},
		{"reply": {"reason": "", "action": "done", "element": 0, "data": "", "confidence": 1}}]}`
)

// compareReplay plans ten tests with the mock model, then replays them by turns with their written twins.
func compareReplay() error {
	app := httptest.NewServer(taskflow.New(taskflow.None))
	defer app.Close()
	dir, err := os.MkdirTemp("", "sayso-replay-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(dir)
	sayso := func(args ...string) (wall, cpu time.Duration, err error) {
		run, began := exec.Command(*binary, append(args, "--base-url", app.URL)...), time.Now()
		run.Dir, run.Env = dir, append(os.Environ(), "AI_PROVIDER=mock", "AI_SCRIPT=script.json", "SAYSO_MODEL=")
		if output, err := run.CombinedOutput(); err != nil {
			return 0, 0, fmt.Errorf("%w\n%s", err, output)
		}
		return time.Since(began), run.ProcessState.UserTime() + run.ProcessState.SystemTime(), nil
	}
	write := func(name, text string) error { return files.Write(filepath.Join(dir, name), []byte(text), 0o600) }
	if err := errors.Join(write("script.json", script), write("planned.txt", tenTests(goal)), write("written.txt", tenTests(written))); err != nil {
		return err
	}
	if _, _, err := sayso("run", "planned.txt", "written.txt", "--write"); err != nil {
		return err
	}
	var walls, cpus []float64
	for range *replays {
		plannedWall, plannedCPU, err := sayso("replay", "planned.txt")
		writtenWall, writtenCPU, other := sayso("replay", "written.txt")
		if err := errors.Join(err, other); err != nil {
			return err
		}
		walls, cpus = append(walls, plannedWall.Seconds()/writtenWall.Seconds()), append(cpus, plannedCPU.Seconds()/writtenCPU.Seconds())
	}
	slices.Sort(walls)
	slices.Sort(cpus)
	fmt.Printf("planned ÷ written, median of %d pairs: wall %.2f (%.2f to %.2f), CPU %.2f\n",
		len(walls), walls[len(walls)/2], walls[0], walls[len(walls)-1], cpus[len(cpus)/2])
	return nil
}

func tenTests(middle string) string {
	var text strings.Builder
	for i := range 10 {
		fmt.Fprintf(&text, "Test: Add %d\n%s%s%s\n", i, opening, middle, closing)
	}
	return text.String()
}
