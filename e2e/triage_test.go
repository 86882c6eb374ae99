package e2e

import (
	"cmp"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"sayso/examples/taskflow"
	"sayso/internal/files"
	"sayso/internal/github/githubtest"
)

// checkout is a clone of a bare repository, with a stand-in for GitHub in front of that.
type checkout struct {
	*testing.T
	dir    string
	env    []string
	github *githubtest.Server
}

func newCheckout(t *testing.T) *checkout {
	c := &checkout{T: t, dir: t.TempDir(), github: githubtest.New(t)}
	c.github.Remote = t.TempDir()
	for _, variable := range os.Environ() {
		name, _, _ := strings.Cut(variable, "_")
		if name != "GITHUB" && name != "GIT" && name != "AGENT" && name != "SLACK" && name != "AI" && !strings.HasPrefix(name, "CI=") {
			c.env = append(c.env, variable)
		}
	}
	c.env = append(append(c.env, c.github.Env()...), "GIT_CONFIG_GLOBAL="+os.DevNull)
	c.must("git", "init", "--quiet", "--bare", c.github.Remote)
	c.must("git", "init", "--quiet", "--initial-branch=main")
	c.must("git", "remote", "add", "origin", c.github.Remote)
	c.write(".gitignore", "node_modules\ntest-results/\n.sayso/\n")
	return c
}

func (c *checkout) write(name, text string) {
	if err := files.Write(filepath.Join(c.dir, name), []byte(text), 0o644); err != nil {
		c.Fatal(err)
	}
}

func (c *checkout) run(program string, args ...string) (string, error) {
	cmd := exec.CommandContext(c.Context(), program, args...)
	cmd.Dir, cmd.Env = c.dir, c.env
	output, err := cmd.CombinedOutput()
	return string(output), err
}

func (c *checkout) must(program string, args ...string) string {
	c.Helper()
	output, err := c.run(program, args...)
	if err != nil {
		c.Fatalf("%s %q: %v\n%s", program, args, err, output)
	}
	return output
}

func (c *checkout) push() {
	c.must("git", "add", "--all")
	c.must("git", "-c", "user.name=Test", "-c", "user.email=test@example.com", "commit", "--quiet", "--allow-empty", "--message=Work")
	c.must("git", "push", "--quiet", "origin", "main")
}

func (c *checkout) serve(app http.Handler) string {
	server := httptest.NewServer(app)
	c.Cleanup(server.Close)
	return server.URL
}

// failAndTriage runs failing tests and triages them, and requires that the checkout stays as it was.
func (c *checkout) failAndTriage(program string, args ...string) string {
	c.Helper()
	c.push()
	c.write("unsaved.md", "work in progress")
	state := func() string {
		return c.must("git", "status", "--porcelain", "--branch") + c.must("git", "branch") + c.must("git", "worktree", "list")
	}
	if output, err := c.run(program, args...); err == nil {
		c.Fatalf("the tests passed:\n%s", output)
	}
	before := state()
	output := c.must(binary, "triage", "--issues", "--pull-requests")
	if after := state(); after != before {
		c.Errorf("the checkout was\n%s\nand is\n%s", before, after)
	}
	c.Log(output)
	return output
}

// healsOnce triages the same failure on two commits, and requires one issue and one pull request whose branch passes.
// It returns the lines that the pull request changes.
func (c *checkout) healsOnce(program string, args ...string) string {
	c.failAndTriage(program, args...)
	c.failAndTriage(program, args...)
	issues, pulls := c.github.Items()
	if len(issues) != 1 || len(pulls) != 1 || !strings.HasPrefix(issues[0].Title, "[AUTOMATION_BUG]") || !strings.Contains(pulls[0].Body, "Closes #1") {
		c.Fatalf("%d issues and %d pull requests", len(issues), len(pulls))
	}
	c.must("git", "fetch", "--quiet", "origin", pulls[0].Head)
	c.must("git", "checkout", "--quiet", "FETCH_HEAD")
	c.must(program, args...)
	var changed string
	for line := range strings.Lines(c.must("git", "diff", "--unified=0", "main...HEAD", "--", ".", ":!*.lock")) {
		if strings.HasPrefix(line, "+") && !strings.HasPrefix(line, "+++") {
			changed += strings.TrimSpace(line[1:]) + "\n"
		}
	}
	return changed
}

func TestTriageMendsASpecInOnePullRequest(t *testing.T) {
	t.Parallel()
	c := newCheckout(t)
	c.write("specs/login.txt", `Test: Sign in
Open /login
Type "test@example.com" into Email
Type "password123" into Password
Click the "Sign In" button
Check that "Welcome, Test User" is visible
`)
	c.must(binary, "run", "--base-url", c.serve(taskflow.New(taskflow.None)))
	if changed := c.healsOnce(binary, "run", "--timeout=3s", "--base-url", c.serve(taskflow.New(taskflow.Renamed))); changed != "Click the \"Log In\" button\n" {
		t.Errorf("the pull request writes\n%s", changed)
	}
}

// playwrightCheckout has TaskFlow's Playwright tests, aimed at an app. `make bench-triage-github` installs Playwright for it.
func playwrightCheckout(t *testing.T, app http.Handler) *checkout {
	modules := os.Getenv("PLAYWRIGHT_MODULES")
	if modules == "" {
		t.Skip("PLAYWRIGHT_MODULES does not name a node_modules folder with @playwright/test")
	}
	c := newCheckout(t)
	if err := cmp.Or(os.CopyFS(c.dir, os.DirFS("../bench/triage/taskflow")), os.Symlink(modules, filepath.Join(c.dir, "node_modules"))); err != nil {
		t.Fatal(err)
	}
	browser, _ := exec.LookPath("chromium-headless-shell")
	c.env = append(c.env, "BASE_URL="+c.serve(app), "SAYSO_BROWSER="+cmp.Or(os.Getenv("SAYSO_BROWSER"), browser))
	return c
}

var playwrightTasks = []string{"node_modules/@playwright/test/cli.js", "test", "tasks"}

func TestTriageMendsAPageObjectInOnePullRequest(t *testing.T) {
	c := playwrightCheckout(t, taskflow.New(taskflow.SelectorChange))
	c.env = append(c.env, "NO_TRACE=1")
	want := "this.title = page.getByTestId('task-input-v2');\nthis.add = page.getByTestId('add-task-button-v2');\n"
	if changed := c.healsOnce("node", playwrightTasks...); changed != want {
		t.Errorf("the pull request writes\n%s", changed)
	}
}

func TestTriageOpensNoPullRequestWhenThePatchedTestFails(t *testing.T) {
	app := taskflow.New(taskflow.SelectorChange)
	c := playwrightCheckout(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.URL.Path == "/api/tasks" {
			r.URL.RawQuery = "qaMode=" + string(taskflow.LogicBug)
		}
		app.ServeHTTP(w, r)
	}))
	output := c.failAndTriage("node", append(playwrightTasks, "--grep=adds")...)
	if _, pulls := c.github.Items(); len(pulls) != 0 || !strings.Contains(output, "not opened: ") || strings.Contains(c.must("git", "ls-remote", "origin"), "heal") {
		t.Errorf("there are %d pull requests", len(pulls))
	}
}
