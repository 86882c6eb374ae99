// Runs times whole runs of bin/sayso: start, scale, login, floor or flakes. See rules.mk.
package main

import (
	"flag"
	"fmt"
	"log"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	"sayso/examples/taskflow"
	"sayso/internal/cdp"
)

const twinTitle = "Add a task"

// bench is a scratch project and the app that its tests are aimed at.
type bench struct{ dir, url, suite string }

func main() {
	log.SetFlags(0)
	suite := flag.String("suite", "../shared/suites/real", "the folder of real apps")
	tests := flag.Int("tests", 1000, "flakes: how many to run")
	busy := flag.Int("busy", 0, "flakes: how many threads to keep busy meanwhile")
	flag.Parse()
	browser, err := cdp.Find(os.Getenv("SAYSO_BROWSER"), false)
	check(err)
	check(os.Setenv("SAYSO_BROWSER", browser))
	dir, err := os.MkdirTemp("", "sayso-bench-")
	check(err)
	defer os.RemoveAll(dir)
	app := httptest.NewServer(taskflow.New(taskflow.None))
	defer app.Close()

	switch b := (&bench{dir, app.URL, *suite}); flag.Arg(0) {
	case "start":
		b.start()
	case "scale":
		b.scale()
	case "login":
		b.login()
	case "floor":
		b.floor()
	case "flakes":
		b.flakes(*tests, *busy)
	}
}

func (b *bench) start() {
	b.write("one.txt", twinnedTest())
	ours, theirs := compare(7, func() *exec.Cmd { return b.sayso("one.txt") }, func() *exec.Cmd { return b.playwright(1) })
	fmt.Printf("sayso %.3f s, playwright %.3f s, share %.2f\n", ours, theirs, ours/theirs)
}

func (b *bench) scale() {
	for _, size := range []int{200, 2000} {
		for i := range size {
			b.write(fmt.Sprintf("%d/%d.txt", size, i), twinnedTest())
		}
		fmt.Printf("sayso, %d tests: %s\n", size, measure(b.sayso(fmt.Sprint(size))))
	}
	fmt.Println("playwright, 200 tests:", measure(b.playwright(200)))
}

func (b *bench) login() {
	defer b.serve("gitea")()
	const logIn = "Open /user/login\nLog in with valid credentials\nThe page title should contain Dashboard\n"
	const visit = "Open /user/settings\nVerify the Username field has the value bob\nClick Appearance\nVerify the URL ends with /appearance\n"
	b.write("sayso.yaml", "credentials: {username: bob, password: tea-time-42}\nlogin:\n  steps: ["+
		strings.ReplaceAll(strings.TrimSpace(logIn), "\n", ", ")+"]\n")
	for i := range 20 {
		b.write(fmt.Sprintf("each/%d.txt", i), "Test: Settings\n"+logIn+visit)
		b.write(fmt.Sprintf("once/%d.txt", i), "login: default\nTest: Settings\n"+visit)
	}
	each, once := compare(3, func() *exec.Cmd { return b.sayso("each") }, func() *exec.Cmd { return b.sayso("once") })
	fmt.Printf("each logs in %.2f s, one login %.2f s, ratio %.2f\n", each, once, each/once)
}

// twinnedTest is the first of TaskFlow's task specs.
func twinnedTest() string {
	text, err := os.ReadFile("examples/taskflow/specs/tasks.txt")
	check(err)
	first, _, _ := strings.Cut(string(text), "\n\n")
	return first + "\n"
}

func (b *bench) write(name, text string) {
	path := filepath.Join(b.dir, name)
	check(os.MkdirAll(filepath.Dir(path), 0o755))
	check(os.WriteFile(path, []byte(text), 0o644))
}

func (b *bench) sayso(path string) *exec.Cmd {
	binary, err := filepath.Abs("bin/sayso")
	check(err)
	command := exec.Command(binary, "run", path, "--base-url", b.url, "--parallel", "2")
	command.Dir = b.dir
	return command
}

func (b *bench) playwright(times int) *exec.Cmd {
	command := exec.Command("node", "node_modules/@playwright/test/cli.js", "test", "--grep", twinTitle,
		"--workers=2", "--repeat-each", fmt.Sprint(times), "--output", filepath.Join(b.dir, "playwright"))
	command.Dir, command.Env = "examples/taskflow/playwright", append(os.Environ(), "BASE_URL="+b.url)
	return command
}
