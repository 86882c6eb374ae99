package e2e

import (
	"compress/gzip"
	"encoding/json"
	"fmt"
	"io"
	"log"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"

	"sayso/internal/result"
)

func init() {
	commands["apiserver"] = func(ts *testscript.TestScript, _ bool, args []string) {
		ts.Setenv(args[0], listen(ts, testAPI(ts.MkAbs("."))))
	}
}

// TestAPIVerdicts runs testdata/api/verdicts.txt. A test must pass, unless one of its lines follows
// "# fails: TEXT": then it must fail on that line, with that text in the failure.
func TestAPIVerdicts(t *testing.T) {
	t.Parallel()
	home, other, untrusted := httptest.NewServer(testAPI("testdata/api")), httptest.NewServer(testAPI("")), httptest.NewUnstartedServer(testAPI(""))
	untrusted.Config.ErrorLog = log.New(io.Discard, "", 0)
	untrusted.StartTLS()
	defer home.Close()
	defer other.Close()
	defer untrusted.Close()
	dir := t.TempDir()
	if err := os.CopyFS(dir, os.DirFS("testdata/api")); err != nil {
		t.Fatal(err)
	}
	cmd := exec.Command(binary, "run", "verdicts.txt", "--base-url", home.URL, "--json", "run.json", "--timeout", "30s",
		"--var", "other="+other.URL, "--var", "untrusted="+untrusted.URL, "--var", "awkward=a\"b\\c/d e&f=g?#'<é>", "--var", "twoLines=a\r\nX-Evil: 1")
	cmd.Dir, cmd.Env = dir, append(os.Environ(), "SAYSO_BROWSER=/no/browser/is/needed")
	output, _ := cmd.CombinedOutput()
	var run result.Run
	data, _ := os.ReadFile(filepath.Join(dir, "run.json"))
	spec, _ := os.ReadFile(filepath.Join(dir, "verdicts.txt"))
	if err := json.Unmarshal(data, &run); err != nil || len(run.Tests) != strings.Count(string(spec), "\nTest:") {
		t.Fatalf("%v\n%s", err, output)
	}
	lines := strings.Split(string(spec), "\n")
	for _, test := range run.Tests {
		line, text := expectedFailure(lines, test.Line)
		switch failure := test.Failure; {
		case failure == nil && (line > 0 || test.Status != result.Passed):
			t.Errorf("%s: %s, and should fail on line %d", test.Title, test.Status, line)
		case failure != nil && (failure.Line != line || !strings.Contains(failure.Message+failure.Detail+failure.Next, text)):
			t.Errorf("%s: line %d: %s\n%s\nwant line %d: %s", test.Title, failure.Line, failure.Message, failure.Detail, line, text)
		}
	}
	for line := range strings.Lines(string(output) + string(data)) {
		if strings.Contains(line, "canary-") {
			t.Errorf("a secret is in the output: %.300s", line)
		}
	}
}

func expectedFailure(lines []string, title int) (line int, text string) {
	for i := title; i < len(lines) && !strings.HasPrefix(lines[i], "Test:"); i++ {
		if text, ok := strings.CutPrefix(lines[i], "# fails: "); ok {
			return i + 2, text
		}
	}
	return 0, ""
}

const sampleJSON = `{"id": 9007199254740993, "price": 0.10, "code": "007", "name": "Zo\u00eb", "none": null, "tags": ["a", "b"], "empty": [],
"when": "2030-01-15T10:30:00Z", "first-name": "Ada", "status": "open", "accessToken": "canary-in-a-reply",
"items": [{"id": 9007199254740992, "name": "one", "done": true}, {"id": 9007199254740993, "name": "two", "done": false}]}`

// testAPI has a route for each way in which a server may answer, a store of pets, and the files of a folder.
func testAPI(dir string) http.Handler {
	mux := http.NewServeMux()
	mux.Handle("/files/", http.StripPrefix("/files/", http.FileServer(http.Dir(dir))))
	mux.HandleFunc("/echo/", echo)
	mux.HandleFunc("/graphql", func(w http.ResponseWriter, _ *http.Request) {
		fmt.Fprint(w, `{"data": {"me": null}, "errors": [{"message": "Not authorised"}]}`)
	})
	mux.HandleFunc("/sample", func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Content-Type", "application/json; charset=utf-8")
		w.Header().Set("X-Count", "5")
		_, _ = io.WriteString(w, sampleJSON)
	})
	mux.HandleFunc("/status/{code}", func(w http.ResponseWriter, r *http.Request) {
		code, _ := strconv.Atoi(r.PathValue("code"))
		w.Header().Set("Location", r.FormValue("to"))
		w.WriteHeader(code)
	})
	mux.HandleFunc("/loop", func(w http.ResponseWriter, r *http.Request) { http.Redirect(w, r, "/loop", http.StatusFound) })
	mux.HandleFunc("/login", func(w http.ResponseWriter, r *http.Request) {
		http.SetCookie(w, &http.Cookie{Name: "sid", Value: "canary-cookie", HttpOnly: true})
		http.Redirect(w, r, "/echo/", http.StatusSeeOther)
	})
	mux.HandleFunc("/latin1", func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Content-Type", "text/plain; charset=iso-8859-1")
		_, _ = io.WriteString(w, "caf\xe9\n")
	})
	mux.HandleFunc("/gzip/{size}", func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Content-Encoding", "gzip")
		size, _ := strconv.Atoi(r.PathValue("size"))
		packer, _ := gzip.NewWriterLevel(w, gzip.BestSpeed)
		_, _ = io.WriteString(packer, strings.Repeat("z", size))
		_ = packer.Close()
	})
	mux.HandleFunc("/stall", func(w http.ResponseWriter, r *http.Request) {
		_ = http.NewResponseController(w).Flush()
		<-r.Context().Done()
	})
	var counters sync.Map
	mux.HandleFunc("/count/{name}", func(w http.ResponseWriter, r *http.Request) {
		counter, _ := counters.LoadOrStore(r.PathValue("name"), new(atomic.Int64))
		fmt.Fprintf(w, `{"n": %d}`, counter.(*atomic.Int64).Add(1))
	})
	mux.Handle("/v1/", petStore())
	return mux
}

func echo(w http.ResponseWriter, r *http.Request) {
	reply := map[string]any{"method": r.Method, "path": r.URL.EscapedPath(), "query": r.URL.Query(), "headers": r.Header}
	reply["user"], _, _ = r.BasicAuth()
	if err := r.ParseMultipartForm(1 << 20); err == nil {
		for name, uploads := range r.MultipartForm.File {
			reply[name] = map[string]any{"name": uploads[0].Filename, "size": uploads[0].Size}
		}
	}
	body, _ := io.ReadAll(r.Body)
	if reply["form"], reply["text"] = r.PostForm, string(body); json.Valid(body) {
		reply["json"] = json.RawMessage(body)
	}
	_ = json.NewEncoder(w).Encode(reply)
}

// petStore is the API of testdata/api/pets.yaml. It starts with one pet, which no test may touch.
func petStore() http.Handler {
	var lock sync.Mutex
	pets, lastID := map[string]map[string]any{"41": {"id": 41, "name": "Rex"}}, 41
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		lock.Lock()
		defer lock.Unlock()
		w.Header().Set("Content-Type", "application/json")
		id, part, _ := strings.Cut(strings.TrimPrefix(strings.TrimPrefix(r.URL.Path, "/v1/pets"), "/"), "/")
		var sent map[string]any
		_ = json.NewDecoder(r.Body).Decode(&sent)
		var reply any = pets[id]
		switch {
		case r.Header.Get("Authorization") != "Bearer canary-key":
			w.WriteHeader(http.StatusUnauthorized)
		case r.URL.Path == "/v1/broken":
			reply = map[string]any{"id": "1", "name": nil}
		case id == "" && r.Method == http.MethodGet:
			reply = map[string]any{"data": []any{pets["41"]}}
		case id == "" && sent["name"] != nil:
			lastID++
			sent["id"], pets[strconv.Itoa(lastID)], reply = lastID, sent, sent
			w.WriteHeader(http.StatusCreated)
		case pets[id] == nil, id == "41" && r.Method != http.MethodGet:
			w.WriteHeader(http.StatusNotFound)
		case part == "toys":
			reply = []string{}
		case r.Method == http.MethodDelete:
			delete(pets, id)
			w.WriteHeader(http.StatusNoContent)
		}
		_ = json.NewEncoder(w).Encode(reply)
	})
}
