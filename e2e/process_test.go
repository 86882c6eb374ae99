package e2e

import (
	"bufio"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"sayso/internal/result"
)

// workspace is a project in a temporary folder, aimed at a server that notes what it is asked for.
type workspace struct {
	*testing.T
	dir, url string
	routes   *http.ServeMux
	env      []string

	mu    sync.Mutex
	asked []string
}

// newWorkspace's server answers any path that has no route with a page whose heading is the path.
func newWorkspace(t *testing.T, files map[string]string) *workspace {
	t.Parallel()
	w := &workspace{T: t, dir: t.TempDir(), routes: http.NewServeMux()}
	w.routes.HandleFunc("/", func(out http.ResponseWriter, r *http.Request) {
		fmt.Fprintf(out, `<!doctype html><link rel=icon href="data:,"><h1>%s</h1>`, r.URL.Path[1:])
	})
	server := httptest.NewServer(http.HandlerFunc(func(out http.ResponseWriter, r *http.Request) {
		w.mu.Lock()
		w.asked = append(w.asked, r.URL.Path[1:])
		w.mu.Unlock()
		w.routes.ServeHTTP(out, r)
	}))
	t.Cleanup(server.Close)
	w.url = server.URL
	for name, text := range files {
		w.write(name, text)
	}
	return w
}

func (w *workspace) write(name, text string) {
	path := filepath.Join(w.dir, name)
	w.must(os.MkdirAll(filepath.Dir(path), 0o755))
	w.must(os.WriteFile(path, []byte(text), 0o755))
}

func (w *workspace) must(err error) {
	w.Helper()
	if err != nil {
		w.Fatal(err)
	}
}

// wantAsked checks the paths that were asked for since it was last called.
func (w *workspace) wantAsked(want string) {
	w.Helper()
	w.mu.Lock()
	defer w.mu.Unlock()
	if got := strings.Join(w.asked, " "); got != want {
		w.Errorf("the server was asked for %q, want %q", got, want)
	}
	w.asked = nil
}

// process is a sayso run that is under way.
type process struct {
	*workspace
	*exec.Cmd
	keys   io.Writer
	output *bufio.Scanner
}

func (w *workspace) start(flags ...string) *process {
	ctx, cancel := context.WithTimeout(w.Context(), 2*time.Minute)
	w.Cleanup(cancel)
	command := exec.CommandContext(ctx, binary, append([]string{"run", "--base-url", w.url, "--json", "out.json"}, flags...)...)
	command.Dir, command.Env = w.dir, append(append(os.Environ(), "GITHUB_ACTIONS="), w.env...)
	keys, err := command.StdinPipe()
	w.must(err)
	output, err := command.StdoutPipe()
	w.must(err)
	command.Stderr = command.Stdout
	w.must(command.Start())
	return &process{w, command, keys, bufio.NewScanner(output)}
}

// await reads the output up to a line with that text, and reports whether there was one.
func (p *process) await(text string) bool {
	for p.output.Scan() {
		if p.Log(p.output.Text()); strings.Contains(p.output.Text(), text) {
			return true
		}
	}
	return false
}

// ends waits for the run, checks its exit code and its tests' statuses, and returns its results.
func (p *process) ends(code int, statuses string) (run result.Run) {
	p.Helper()
	p.await("\n")
	_ = p.Wait()
	data, err := os.ReadFile(filepath.Join(p.dir, "out.json"))
	p.must(err)
	p.must(json.Unmarshal(data, &run))
	var got []string
	for _, test := range run.Tests {
		got = append(got, string(test.Status))
	}
	if p.ProcessState.ExitCode() != code || strings.Join(got, " ") != statuses {
		p.Fatalf("got exit code %d and %v, want %d and [%s]", p.ProcessState.ExitCode(), got, code, statuses)
	}
	return run
}

// eventually waits for something that gives no sign when it happens.
func (w *workspace) eventually(what string, holds func() bool) {
	w.Helper()
	for deadline := time.Now().Add(time.Minute); !holds(); time.Sleep(20 * time.Millisecond) {
		if time.Now().After(deadline) {
			w.Fatal("still waiting until", what)
		}
	}
}
