// Large times single steps on pages of 5,000 and 50,000 elements, beside the same steps in Playwright.
package main

import (
	"encoding/json"
	"fmt"
	"log"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"

	"sayso/internal/cdp"
	"sayso/internal/result"
)

// The steps of twin.spec.ts, in order.
var steps = []string{
	`Click the "Restock 812" button`, `Click "Details" in the row for "Part 907"`, `I should not see the "Restock 0" button`,
	`The table has at least 1000 rows`, `There are at least 1000 "Details" links`, `Click the third "Details" link`, `Click "Details" in the last row`,
}

const elementsInRow = 5

func page(w http.ResponseWriter, r *http.Request) {
	elements, _ := strconv.Atoi(r.URL.Query().Get("elements"))
	fmt.Fprint(w, "<!doctype html><h1>Parts</h1><table>")
	for row := 1; row <= elements/elementsInRow; row++ {
		fmt.Fprintf(w, `<tr><td>Part %d<td><a href="#%[1]d">Details</a> <button>Restock %[1]d</button>`, row)
	}
}

func main() {
	log.SetFlags(0)
	sayso, twinProject := os.Args[1], os.Args[2]
	browser, err := cdp.Find(os.Getenv("SAYSO_BROWSER"), false)
	check(err)
	app := httptest.NewServer(http.HandlerFunc(page))
	defer app.Close()
	for _, elements := range []int{5_000, 50_000} {
		address := fmt.Sprintf("%s/?elements=%d", app.URL, elements)
		ours, theirs := timeSayso(sayso, address), timePlaywright(twinProject, browser, address)
		for i, text := range steps {
			fmt.Printf("%6d elements: sayso %5.0f ms, playwright %5.0f ms  %s\n", elements, ours[i], theirs[i], text)
		}
	}
}

func timeSayso(binary, address string) (times []float64) {
	dir, err := os.MkdirTemp("", "sayso-bench-")
	check(err)
	defer os.RemoveAll(dir)
	spec := fmt.Sprintf("Open %s\nWait for the page to load\n%s\n", address, strings.Join(steps, "\n"))
	check(os.WriteFile(filepath.Join(dir, "large.txt"), []byte(spec), 0o644))
	command := exec.Command(binary, "replay", "large.txt", "--json", "out.json")
	command.Dir, command.Stderr = dir, os.Stderr
	check(command.Run())
	data, err := os.ReadFile(filepath.Join(dir, "out.json"))
	check(err)
	var run result.Run
	check(json.Unmarshal(data, &run))
	for _, st := range run.Tests[0].Attempts[0].Steps[2:] {
		times = append(times, float64(st.Duration))
	}
	return times
}

// timePlaywright runs the twin from inside a project that has Playwright installed.
func timePlaywright(project, browser, address string) (times []float64) {
	dir, err := os.MkdirTemp(project, "large-")
	check(err)
	defer os.RemoveAll(dir)
	twin, err := os.ReadFile("bench/large/twin.spec.ts")
	check(err)
	check(os.WriteFile(filepath.Join(dir, "twin.spec.ts"), twin, 0o644))
	command := exec.Command("node", "../node_modules/@playwright/test/cli.js", "test", "--config=.", "--reporter=null")
	command.Dir, command.Env = dir, append(os.Environ(), "SAYSO_BROWSER="+browser, "PAGE="+address)
	check(command.Run())
	data, err := os.ReadFile(filepath.Join(dir, "times.json"))
	check(err)
	check(json.Unmarshal(data, &times))
	return times
}

func check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}
