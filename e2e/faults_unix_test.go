//go:build unix

package e2e

import (
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"syscall"
	"testing"

	"sayso/internal/cdp"
	"sayso/internal/result"
)

// hangAt returns a channel that yields when the path is asked for. The request is never answered.
func (w *workspace) hangAt(path string) <-chan struct{} {
	reached := make(chan struct{}, 9)
	w.routes.HandleFunc("/"+path, func(_ http.ResponseWriter, r *http.Request) {
		reached <- struct{}{}
		<-r.Context().Done()
	})
	return reached
}

// trackBrowser has the browser write its process id to browser.pid.
func (w *workspace) trackBrowser() {
	browser, err := cdp.Find(os.Getenv("SAYSO_BROWSER"), false)
	w.must(err)
	wrapper := filepath.Join(w.dir, "tracked-"+filepath.Base(browser))
	w.write(filepath.Base(wrapper), fmt.Sprintf("#!/bin/sh\necho $$ > '%s/browser.pid'\nexec '%s' \"$@\"\n", w.dir, browser))
	w.env = append(w.env, "SAYSO_BROWSER="+wrapper)
}

func (w *workspace) pid(file string) int {
	text, err := os.ReadFile(filepath.Join(w.dir, file))
	w.must(err)
	pid, err := strconv.Atoi(strings.TrimSpace(string(text)))
	w.must(err)
	return pid
}

func (w *workspace) awaitEnd(file string) {
	pid := w.pid(file)
	w.eventually(file+" has ended", func() bool {
		status, _ := os.ReadFile(fmt.Sprintf("/proc/%d/status", pid))
		return syscall.Kill(pid, 0) != nil || strings.Contains(string(status), "zombie")
	})
}

func TestCtrlCCleansUpAndWritesTheResultsSoFar(t *testing.T) {
	w := newWorkspace(t, map[string]string{
		"a.txt": "serial: all\nTest: Done\nOpen /done\nTest: Stopped\nOpen /hang\nCleanup:\nOpen /clean\nTest: Never\nOpen /never\n",
	})
	reached := w.hangAt("hang")
	running := w.start()
	<-reached
	w.must(running.Process.Signal(os.Interrupt))
	if run := running.ends(130, "passed skipped skipped"); !run.Interrupted {
		t.Error("the run is not marked as interrupted")
	}
	w.wantAsked("done hang clean")
}

func TestAKilledBrowserFailsOnlyTheTestThatWasUsingIt(t *testing.T) {
	w := newWorkspace(t, map[string]string{
		"a.txt": "serial: all\nTest: Hit\nOpen /hang\nTest: Next\nOpen /next\nVerify that the heading is \"next\"\n",
	})
	w.trackBrowser()
	reached := w.hangAt("hang")
	running := w.start()
	<-reached
	w.must(syscall.Kill(-w.pid("browser.pid"), syscall.SIGKILL)) // the group, as the executable may be a wrapper
	failure := running.ends(1, "failed passed").Tests[0].Failure
	if failure.Kind != result.Environment || !strings.Contains(failure.Message, "browser") {
		t.Errorf("got %+v", failure)
	}
}

// startsApp gives the project a start command whose child writes app.pid. The app counts as up once it has.
func (w *workspace) startsApp() {
	w.routes.HandleFunc("/ready", func(out http.ResponseWriter, _ *http.Request) {
		if text, _ := os.ReadFile(filepath.Join(w.dir, "app.pid")); len(text) == 0 {
			out.WriteHeader(http.StatusServiceUnavailable)
		}
	})
	w.write("sayso.yaml", "start:\n  command: sleep 600 & echo $! > app.pid; wait\n  url: "+w.url+"/ready\n")
}

func TestNothingIsLeftAfterAKill(t *testing.T) {
	w := newWorkspace(t, map[string]string{"a.txt": "Test: A\nOpen /hang\n"})
	temp := t.TempDir()
	w.env = []string{"TMPDIR=" + temp}
	w.trackBrowser()
	w.startsApp()
	reached := w.hangAt("hang")
	running := w.start()
	<-reached
	w.must(running.Process.Kill())
	_ = running.Wait()
	w.awaitEnd("browser.pid")
	w.awaitEnd("app.pid")
	w.eventually("the temporary folder is empty", func() bool {
		entries, _ := os.ReadDir(temp)
		return len(entries) == 0
	})
}

func TestTheAppIsStartedAwaitedAndStopped(t *testing.T) {
	w := newWorkspace(t, map[string]string{"a.txt": "Test: A\n" + get("ready")})
	w.startsApp()
	w.start().ends(0, "passed")
	w.awaitEnd("app.pid")

	first := w.pid("app.pid")
	w.start().ends(0, "passed")
	if w.pid("app.pid") != first {
		t.Error("an app that was up was started again")
	}
}

func TestAStartCommandThatFailsIsShownWithItsOutput(t *testing.T) {
	w := newWorkspace(t, map[string]string{"a.txt": "Test: A\n" + get("a")})
	w.routes.HandleFunc("/ready", func(out http.ResponseWriter, _ *http.Request) { out.WriteHeader(http.StatusBadGateway) })
	w.write("sayso.yaml", "start:\n  command: echo no database; exit 7\n  url: "+w.url+"/ready\n")
	running := w.start()
	if !running.await("exit status 7") || !running.await("no database") {
		t.Error("the cause was not shown")
	}
	if _ = running.Wait(); running.ProcessState.ExitCode() != 3 {
		t.Errorf("got %s, want exit code 3", running.ProcessState)
	}
}
