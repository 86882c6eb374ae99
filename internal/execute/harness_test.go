package execute_test

import (
	"context"
	"fmt"
	"mime"
	"net/http"
	"net/http/httptest"
	"os"
	"path"
	"path/filepath"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/rogpeppe/go-internal/txtar"

	"sayso/internal/browser"
	"sayso/internal/config"
	"sayso/internal/english"
	"sayso/internal/execute"
	"sayso/internal/result"
	"sayso/internal/step"
)

var launched *browser.Browser

var sharedBrowser = sync.OnceValues(func() (b *browser.Browser, err error) {
	settings := config.Defaults()
	settings.Browser.Path = os.Getenv("SAYSO_BROWSER")
	launched, err = browser.Launch(context.Background(), settings)
	return launched, err
})

func TestMain(m *testing.M) {
	m.Run()
	if launched != nil {
		launched.Close()
	}
}

// serve serves files by name, and / as index.html. Any path takes ?ms= to be slow and ?status= to fail.
func serve(t *testing.T, files map[string]string) string {
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		delay, _ := strconv.Atoi(r.URL.Query().Get("ms"))
		select {
		case <-time.After(time.Duration(delay) * time.Millisecond):
		case <-r.Context().Done():
		}
		name := strings.TrimPrefix(r.URL.Path, "/")
		if name == "" {
			name = "index.html"
		}
		body, known := files[name]
		w.Header().Set("Content-Type", mime.TypeByExtension(path.Ext(name)))
		if status, _ := strconv.Atoi(r.URL.Query().Get("status")); status != 0 {
			w.WriteHeader(status)
		} else if !known && !strings.HasPrefix(name, "api") {
			w.WriteHeader(http.StatusNotFound)
		}
		if path.Ext(name) == ".html" {
			body = "<!doctype html>" + body
		}
		_, _ = fmt.Fprint(w, body)
	}))
	t.Cleanup(func() {
		server.CloseClientConnections()
		server.Close()
	})
	return server.URL
}

// start begins an attempt on the shared browser.
func start(t *testing.T, baseURL string, adjust ...func(*execute.Options)) *execute.Session {
	b, err := sharedBrowser()
	if err != nil {
		t.Fatal(err)
	}
	options := execute.Options{
		Settings: config.Defaults(), Dir: t.TempDir(),
		Browser: func(ctx context.Context, o browser.Options) (execute.Browser, error) { return b.NewSession(ctx, o) },
	}
	options.Settings.BaseURL, options.Settings.Timeout = baseURL, 10*time.Second
	for _, change := range adjust {
		change(&options)
	}
	session := execute.New(options)
	t.Cleanup(func() { session.Finish(context.Background()) })
	return session
}

func sentence(line int, text string) step.Step {
	readings, unread := english.Read(text)
	return step.Step{Text: text, Pos: step.Position{File: "testdata/spec.txt", Line: line}, Readings: readings, Unread: unread}
}

// TestScenarios runs each testdata/*.txtar: pages, and a file "steps" with one scenario to a paragraph.
// A scenario has a "# title", starts at /, and must pass, unless its last line is "! KIND: step", which must fail so.
func TestScenarios(t *testing.T) {
	paths, _ := filepath.Glob("testdata/*.txtar")
	for _, archivePath := range paths {
		archive, err := txtar.ParseFile(archivePath)
		if err != nil {
			t.Fatal(err)
		}
		files := map[string]string{}
		for _, file := range archive.Files {
			files[file.Name] = string(file.Data)
		}
		for scenario := range strings.SplitSeq(strings.TrimSpace(files["steps"]), "\n\n") {
			lines := strings.Split(scenario, "\n")
			t.Run(strings.TrimSuffix(filepath.Base(archivePath), ".txtar")+"/"+strings.TrimPrefix(lines[0], "# "), func(t *testing.T) {
				t.Parallel()
				play(t, serve(t, files), lines[1:])
			})
		}
	}
}

func play(t *testing.T, baseURL string, lines []string) {
	session := start(t, baseURL)
	if !strings.Contains(lines[0], "Open /") {
		lines = append([]string{"Open /"}, lines...)
	}
	for i, line := range lines {
		var want result.Kind
		if rest, fails := strings.CutPrefix(line, "! "); fails {
			kind, text, _ := strings.Cut(rest, ": ")
			want, line = result.Kind(kind), text
			// What must fail would wait out its timeout, so that is cut to what the page may still need.
			if session.Settings.Timeout = 1500 * time.Millisecond; i < 2 || !strings.HasPrefix(lines[i-1], "Click") {
				session.Settings.Timeout = 150 * time.Millisecond
			}
		}
		if session.Run(t.Context(), sentence(i+1, line)).Failure == nil && i == len(lines)-1 {
			session.Conclude(t.Context())
		}
		if failure := session.Failure(); failure == nil && want != "" || failure != nil && failure.Kind != want {
			t.Fatalf("%s\nwant %q, got %s", line, want, describe(failure))
		}
	}
}

func describe(failure *result.Failure) string {
	if failure == nil {
		return "a pass"
	}
	return fmt.Sprintf("%s: %s\nfound %s; nearest %q", failure.Kind, failure.Message, failure.Found, failure.Nearest)
}
