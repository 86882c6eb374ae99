package e2e

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/modelcontextprotocol/go-sdk/mcp"

	"sayso/examples/taskflow"
)

type arguments = map[string]any

// agent is the official client, talking to the built binary.
type agent struct {
	t       *testing.T
	session *mcp.ClientSession
	folder  string
}

func newAgent(t *testing.T, app http.Handler) agent {
	t.Parallel()
	server, folder := httptest.NewServer(app), filepath.Join(t.TempDir(), "project")
	t.Cleanup(server.Close)
	settings := fmt.Sprintf("baseUrl: %s\ntimeout: 2s\ncredentials: {username: %s, password: %s}\n", server.URL, taskflow.Email, taskflow.Password)
	if err := os.Mkdir(folder, 0o755); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(filepath.Join(folder, "sayso.yaml"), []byte(settings), 0o644); err != nil {
		t.Fatal(err)
	}
	client := mcp.NewClient(&mcp.Implementation{Name: "test"}, nil)
	session, err := client.Connect(t.Context(), &mcp.CommandTransport{Command: exec.Command(binary, "mcp", folder)}, nil)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = session.Close() })
	return agent{t, session, folder}
}

func (a agent) call(fails bool, tool string, with arguments, wanted string) {
	a.t.Helper()
	reply, err := a.session.CallTool(a.t.Context(), &mcp.CallToolParams{Name: tool, Arguments: with})
	if err != nil {
		a.t.Fatal(err)
	}
	text := reply.Content[0].(*mcp.TextContent).Text
	if reply.IsError != fails || !strings.Contains(text, wanted) || strings.Contains(text, taskflow.Password) {
		a.t.Fatalf("%s %v: failed is %v, want %v and %q in:\n%s", tool, with, reply.IsError, fails, wanted, text)
	}
}

func (a agent) try(fails bool, wanted string, steps ...string) {
	a.t.Helper()
	a.call(fails, "try_steps", arguments{"steps": steps}, wanted)
}

func TestAnAgentWritesAndRunsASpec(t *testing.T) {
	a := newAgent(t, taskflow.New(taskflow.None))
	a.call(false, "list_steps", arguments{"find": "upload"}, "Upload")
	a.call(false, "start_test", arguments{"path": "/login"}, `button "Sign In"`)
	a.try(false, `Verify the text "My Tasks" is shown`, "Log in with valid credentials")
	a.try(true, "not kept", "Frobnicate the widget")
	a.try(false, "ok: Verify", `Type "Buy milk" into "Add a task" and press Enter`, `I should see "Buy milk"`)
	a.call(false, "look", arguments{"find": "milk"}, `checkbox "Buy milk"`)
	for _, name := range []string{"add.txt", "add.md", "add.yaml"} {
		a.call(false, "save_spec", arguments{"path": name, "title": "Add a task"}, "Saved tests/"+name)
		a.call(false, "run_specs", arguments{"paths": []string{"tests/" + name}}, "passed tests/"+name)
	}
	a.call(false, "save_spec", arguments{"path": "broken", "title": "No task", "leaveOut": []int{3}}, "3. I should see")
	a.call(true, "run_specs", arguments{"grep": "No task"}, "failed tests/broken.txt:1 No task: line 5")
	a.call(false, "read_failure", arguments{"find": "broken"}, "mismatch")
}

func TestAnAgentStaysInsideTheProject(t *testing.T) {
	var reached atomic.Bool
	other := httptest.NewServer(http.HandlerFunc(func(http.ResponseWriter, *http.Request) { reached.Store(true) }))
	t.Cleanup(other.Close)
	a := newAgent(t, http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		fmt.Fprintf(w, `<!doctype html><a href="%s">Away</a><label>File <input type=file></label>%s`, other.URL, strings.Repeat("<h2>A long page</h2>", 2000))
	}))
	outside := filepath.Join(a.folder, "..", "outside.txt")
	if err := os.WriteFile(outside, []byte("Open /\n"), 0o644); err != nil {
		t.Fatal(err)
	}
	a.call(false, "look", nil, "cut after")
	a.try(true, "outside the configured origins", "Open "+other.URL)
	a.try(true, "outside the configured origins", "Send GET request to "+other.URL)
	a.try(true, "refused", "Open ../outside.txt")
	a.try(true, "outside the project's folder", `Include "../../outside.txt"`)
	a.try(true, "outside the project's folder", `Upload "../outside.txt" to File`)
	a.try(true, "outside the project's folder", `Enter "../outside.txt" into File`)
	a.call(true, "save_spec", arguments{"path": "../new.txt", "title": "Out"}, "outside the project's folder")
	a.call(true, "save_spec", arguments{"path": "./sayso.yaml", "title": "Over"}, "exists")
	a.call(true, "run_specs", arguments{"paths": []string{outside}}, "outside the project's folder")
	a.try(true, "not kept", `Click "Away"`, `I should see "Elsewhere"`)
	if reached.Load() {
		t.Error("the other origin got a request")
	}
}
