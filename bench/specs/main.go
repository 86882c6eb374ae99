// Command specs times sayso check on projects of growing size, to show whether its cost is linear.
package main

import (
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"time"

	"sayso/internal/files"
)

const steps = `Open /orders/NUMBER
Add a task called Order NUMBER
Type "user NUMBER" into the Name field
Select "Size NUMBER" from the Size dropdown
Tick the checkbox next to "Item NUMBER"
Click "Delete" in the row for "Order NUMBER"
Use the search snippet with word "tea NUMBER"
Check that "Total NUMBER" is shown`

var formats = []struct{ extension, head, marker string }{
	{".txt", "Test: Order NUMBER\n", "1. "},
	{".md", "# Order NUMBER\n\n## Steps\n", "- "},
	{".feature", "Feature: Orders\nScenario: Order NUMBER\n", "* "},
	{".yaml", "steps:\n", "  - prompt: "},
}

func main() {
	binary, err := filepath.Abs(os.Args[1])
	if err != nil {
		log.Fatal(err)
	}
	for _, count := range []int{500, 5_000} {
		if err := measure(binary, count); err != nil {
			log.Fatal(err)
		}
	}
}

func measure(binary string, count int) error {
	dir, err := os.MkdirTemp("", "sayso-specs")
	if err != nil {
		return err
	}
	defer os.RemoveAll(dir)
	project := map[string]string{
		"snippets/search.txt":  "Search for {{word}}\n",
		"snippets/phrases.txt": "Phrase: Add a task called {title}\nType \"{title}\" into \"Add a task\"\nClick \"Add Task\"\n",
	}
	for i := range count {
		format := formats[i%len(formats)]
		text := format.head + format.marker + strings.ReplaceAll(steps, "\n", "\n"+format.marker)
		project[fmt.Sprintf("tests/%d/%d%s", i/50, i, format.extension)] = strings.ReplaceAll(text, "NUMBER", fmt.Sprint(i))
	}
	for path, text := range project {
		if err := files.Write(filepath.Join(dir, path), []byte(text), 0o644); err != nil {
			return err
		}
	}
	check := exec.Command(binary, "check")
	check.Dir = dir
	start := time.Now()
	output, err := check.CombinedOutput()
	if err != nil || !strings.Contains(string(output), fmt.Sprintf(" %d read in full", count)) {
		return fmt.Errorf("sayso check did not read every test (%w):\n%.2000s", err, output)
	}
	cpu := check.ProcessState.UserTime() + check.ProcessState.SystemTime()
	fmt.Printf("%6d files of 9 steps  %6.2f s  %6.2f s of CPU  %4d µs of CPU a file\n", count, time.Since(start).Seconds(), cpu.Seconds(), cpu.Microseconds()/int64(count))
	return nil
}
