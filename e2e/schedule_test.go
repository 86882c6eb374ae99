package e2e

import (
	"fmt"
	"net/http"
	"sync/atomic"
	"testing"
	"time"

	"sayso/internal/result"
)

// noBrowser makes a run fail if it asks for a browser.
const noBrowser = "SAYSO_BROWSER=no-such-browser"

func get(paths ...string) (steps string) {
	for _, path := range paths {
		steps += "Send GET request to /" + path + "\n"
	}
	return steps
}

func (w *workspace) failAt(path string, times int32) {
	var asked atomic.Int32
	w.routes.HandleFunc("/"+path, func(out http.ResponseWriter, _ *http.Request) {
		if asked.Add(1) <= times {
			out.WriteHeader(http.StatusConflict)
		}
	})
}

func TestAnUnreadStepFailsOnlyItsTestBeforeAnythingIsSent(t *testing.T) {
	w := newWorkspace(t, map[string]string{
		"a.txt": "Test: A\n" + get("never") + "Frobnicate the widget sideways\n",
		"b.txt": "Test: B\n" + get("b"),
	})
	w.env = []string{noBrowser}
	run := w.start("--retries", "2").ends(1, "failed passed")
	if failure := run.Tests[0].Failure; failure.Kind != result.Unread || failure.Line != 3 {
		t.Errorf("got %+v", failure)
	}
	w.wantAsked("b")
}

func TestARetryThatPassesIsFlaky(t *testing.T) {
	w := newWorkspace(t, map[string]string{"a.txt": "Test: A\n" + get("a"), "b.txt": "Test: B\n" + get("b"), "c.txt": "Test: C\n" + get("c")})
	w.failAt("a", 1)
	w.failAt("b", 1)
	w.failAt("c", 9)
	w.start("a.txt", "--retries", "2").ends(0, "flaky")
	w.start("b.txt", "--retries", "2", "--strict").ends(1, "flaky")
	w.start("c.txt", "--retries", "2").ends(1, "failed")
	w.start("c.txt").ends(1, "failed")
	w.wantAsked("a a b b c c c c")
}

func TestCleanUpAlwaysRunsAndCanFailATest(t *testing.T) {
	parts := func(setup, body, cleanup string) string {
		return "Test: T\nSetup:\n" + get(setup) + "Steps:\n" + get(body, "rest") + "Cleanup:\n" + get(cleanup)
	}
	w := newWorkspace(t, map[string]string{
		"a.txt": parts("bad", "body", "clean"), "b.txt": parts("setup", "bad", "bad"), "c.txt": parts("setup", "body", "bad"),
	})
	w.failAt("bad", 9)
	run := w.start("--parallel", "1").ends(1, "failed failed failed")
	w.wantAsked("bad clean setup bad bad setup body rest bad")
	for i, line := range []int{3, 5, 8} {
		if got := run.Tests[i].Failure.Line; got != line {
			t.Errorf("%s failed on line %d, want %d", run.Tests[i].File, got, line)
		}
	}
}

func TestCleanUpGetsPastABrokenPageAndFinishesItsLastAction(t *testing.T) {
	w := newWorkspace(t, map[string]string{"a.txt": "Test: A\nOpen /broken\nCleanup:\nOpen /tidy\nClick Wipe\n"})
	w.routes.HandleFunc("/broken", func(out http.ResponseWriter, _ *http.Request) {
		out.Header()["Content-Length"] = []string{"1", "2"}
		out.Header()["Location"] = []string{"/a", "/b"}
	})
	w.routes.HandleFunc("/tidy", func(out http.ResponseWriter, _ *http.Request) {
		fmt.Fprint(out, `<!doctype html><link rel=icon href="data:,"><button onclick="setTimeout(fetch, 300, '/wiped')">Wipe</button>`)
	})
	w.start().ends(1, "failed")
	w.wantAsked("broken tidy wiped")
}

func TestSkippedAndKnownFailingTests(t *testing.T) {
	w := newWorkspace(t, map[string]string{
		"a.txt": "@skip\nTest: Skipped\n" + get("never"),
		"b.txt": "@known-failing\nTest: Still fails\n" + get("b") + "Assert status is 404\n",
		"c.txt": "@known-failing\nTest: Was fixed\n" + get("c"),
		"d.txt": "@known-failing\nTest: Cannot be read\nFrobnicate the widget sideways\n",
	})
	w.start("a.txt", "b.txt", "--retries", "1").ends(0, "skipped skipped")
	w.start("c.txt", "d.txt").ends(1, "failed failed")
	w.wantAsked("b c")
}

func TestTestsRunSideBySideUnlessTheyAreSerial(t *testing.T) {
	w := newWorkspace(t, map[string]string{
		"alone.txt": "@serial\nTest: Alone\n" + get("turn"),
		"group.txt": "serial: cart\nTest: One\n" + get("turn") + "Test: Two\n" + get("turn") + "Test: Three\n" + get("turn"),
		"pair.txt":  "Test: Left\n" + get("meet") + "Test: Right\n" + get("meet"),
	})
	var inside atomic.Int32
	w.routes.HandleFunc("/turn", func(out http.ResponseWriter, _ *http.Request) {
		defer inside.Add(-1)
		if inside.Add(1) > 1 {
			out.WriteHeader(http.StatusConflict)
		}
		time.Sleep(30 * time.Millisecond) // time for another to barge in
	})
	meeting := make(chan struct{})
	w.routes.HandleFunc("/meet", func(_ http.ResponseWriter, r *http.Request) {
		select {
		case meeting <- struct{}{}:
		case <-meeting:
		case <-r.Context().Done():
		}
	})
	w.start("--parallel", "6").ends(0, "passed passed passed passed passed passed")
}

var shortThenLong = map[string]string{
	"a.txt": "Test: A\n" + get("a", "a"), "b.txt": "Test: B\n" + get("b") + "Test: C\n" + get("b"),
	"sayso-durations.json": `{"version": 1, "tests": [{"file": "a.txt", "title": "A", "ms": 5}, {"file": "b.txt", "title": "B", "ms": 900}, {"file": "b.txt", "title": "C", "ms": 800}]}`,
}

func TestOneWorkerRunsTestsInWrittenOrder(t *testing.T) {
	w := newWorkspace(t, shortThenLong)
	w.start("--parallel", "1").ends(0, "passed passed passed")
	w.wantAsked("a a b b")
}

func TestTheLongestTestsStartFirst(t *testing.T) {
	w := newWorkspace(t, shortThenLong)
	w.start("--parallel", "2").ends(0, "passed passed passed")
	w.mu.Lock()
	defer w.mu.Unlock()
	if w.asked[0] != "b" {
		t.Errorf("the server was asked for %q, and the shortest test came first", w.asked)
	}
}

func TestATestRunsOncePerTarget(t *testing.T) {
	w := newWorkspace(t, map[string]string{
		"sayso.yaml": "targets:\n  de: {brand: acme}\n  fr: {brand: zenith}\n",
		"a.txt":      "Test: A\n" + get("{{brand}}"),
	})
	w.start("--parallel", "1").ends(0, "passed passed")
	w.start("--target", "fr").ends(0, "passed")
	w.wantAsked("acme zenith zenith")
}

func TestWatchRerunsWhatChanged(t *testing.T) {
	w := newWorkspace(t, map[string]string{
		"a.txt": "Test: A\n" + get("a"), "b.txt": "Test: B\nRun the snippet \"shared\"\n", "snippets/shared.txt": get("b"),
	})
	watching := w.start("--watch", "--parallel", "1")
	round := func(want string) {
		t.Helper()
		watching.await("Watching for changes")
		w.wantAsked(want)
	}
	round("a b")
	w.write("snippets/shared.txt", get("edited"))
	round("edited")
	w.write("sayso.yaml", "timeuot: 1s\n")
	watching.await("timeuot")
	w.write("sayso.yaml", "timeout: 20s\n")
	watching.await("2 passed")
	watching.await("Watching for changes")
	w.asked = nil
	w.write("new/c.txt", "Test: C\n"+get("c"))
	round("c")
	fmt.Fprintln(watching.keys)
	if !watching.await("3 passed") {
		t.Error("Enter did not run every test")
	}
}
