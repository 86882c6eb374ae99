// Package e2e tests the built binary as a user runs it, against TaskFlow and a real browser.
//
// Each testdata/*.txtar file is a testscript. Besides the standard commands, a script has:
//
//	exits CODE PROGRAM ARG...  run a program and require that exit code
//	taskflow [MODE]            start TaskFlow and put its address in $URL
//	serve DIR                  serve a folder's files and put the address in $URL
//	specs DIR                  copy TaskFlow's own specs into a folder
//
// UPDATE=1 rewrites the files that cmp compares with.
package e2e

import (
	"errors"
	"log"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"

	"sayso/examples/taskflow"
)

var (
	// binary is the sayso executable, built once for all tests.
	binary string
	// repository is the root of the checkout.
	repository string
	// commands are the scripts' extra commands. Other files add theirs from init.
	commands = map[string]func(ts *testscript.TestScript, negated bool, args []string){
		"exits": exits, "taskflow": startTaskFlow, "serve": serveFolder, "specs": copySpecs,
	}
)

func TestMain(m *testing.M) {
	repository, _ = filepath.Abs("..")
	// A fixed path lets go build skip the link when nothing has changed.
	build := exec.Command("go", "build", "-o", "bin/", "./cmd/sayso")
	build.Dir, build.Env = repository, append(os.Environ(), "CGO_ENABLED=0")
	if output, err := build.CombinedOutput(); err != nil {
		log.Fatalf("%v\n%s", err, output)
	}
	var err error
	if binary, err = exec.LookPath(filepath.Join(repository, "bin", "sayso")); err != nil {
		log.Fatal(err)
	}
	m.Run()
}

func TestScripts(t *testing.T) {
	// Looking at the binary ties go test's cached result to it.
	if _, err := os.Stat(binary); err != nil {
		t.Fatal(err)
	}
	testscript.Run(t, testscript.Params{
		Dir:           "testdata",
		Cmds:          commands,
		UpdateScripts: os.Getenv("UPDATE") != "",
		Setup: func(env *testscript.Env) error {
			env.Setenv("PATH", filepath.Dir(binary)+string(os.PathListSeparator)+env.Getenv("PATH"))
			env.Setenv("REPO", repository)
			env.Setenv("SAYSO_BROWSER", os.Getenv("SAYSO_BROWSER"))
			if cache, err := os.UserCacheDir(); err == nil { // where sayso setup puts a browser
				env.Setenv("XDG_CACHE_HOME", cache)
			}
			return nil
		},
	})
}

func exits(ts *testscript.TestScript, _ bool, args []string) {
	code := 0
	var exit *exec.ExitError
	if err := ts.Exec(args[1], args[2:]...); errors.As(err, &exit) {
		code = exit.ExitCode()
	} else {
		ts.Check(err)
	}
	if strconv.Itoa(code) != args[0] {
		ts.Fatalf("exit code %d, want %s", code, args[0])
	}
}

func startTaskFlow(ts *testscript.TestScript, _ bool, args []string) {
	mode := taskflow.None
	if len(args) > 0 {
		mode = taskflow.Mode(args[0])
	}
	ts.Setenv("URL", listen(ts, taskflow.New(mode)))
}

func serveFolder(ts *testscript.TestScript, _ bool, args []string) {
	ts.Setenv("URL", listen(ts, http.FileServer(http.Dir(ts.MkAbs(args[0])))))
}

func copySpecs(ts *testscript.TestScript, _ bool, args []string) {
	ts.Check(os.CopyFS(ts.MkAbs(args[0]), os.DirFS(filepath.Join(repository, "examples", "taskflow", "specs"))))
}

// listen serves until the script ends, and returns the address.
func listen(ts *testscript.TestScript, handler http.Handler) string {
	server := httptest.NewServer(handler)
	ts.Defer(server.Close)
	return server.URL
}
