package e2e

import (
	"fmt"
	"io"
	"net/http"
	"os"
	"path/filepath"
	"sync"
	"sync/atomic"
	"time"

	"github.com/pquerna/otp/totp"
	"github.com/rogpeppe/go-internal/testscript"
)

func init() {
	commands["packages"] = linkPackages
	commands["office"] = func(ts *testscript.TestScript, _ bool, _ []string) {
		ts.Setenv("URL", listen(ts, newOffice(ts.ReadFile("desk.html"))))
	}
}

// linkPackages puts the repository's Playwright and TypeScript within an exported project's reach.
func linkPackages(ts *testscript.TestScript, _ bool, _ []string) {
	modules := filepath.Join(repository, "node_modules")
	if _, err := os.Stat(filepath.Join(modules, "playwright-bdd")); err != nil {
		ts.Fatalf("run make node_modules first: %v", err)
	}
	ts.Check(os.Symlink(modules, ts.MkAbs("node_modules")))
}

// newOffice is an app with a login that takes a one-time code, a desk behind it, and an API for files and slow jobs.
func newOffice(desk string) http.Handler {
	routes := http.NewServeMux()
	routes.HandleFunc("GET /login", func(out http.ResponseWriter, _ *http.Request) {
		fmt.Fprint(out, `<!doctype html><form method=post><label>Username <input name=user></label><label>Password <input name=password type=password></label>
			<label>Code <input name=code></label><button>Log in</button></form>`)
	})
	routes.HandleFunc("POST /login", func(out http.ResponseWriter, r *http.Request) {
		if r.FormValue("user")+" "+r.FormValue("password") == "root-account right-password" && totp.Validate(r.FormValue("code"), "JBSWY3DPEHPK3PXP") {
			http.SetCookie(out, &http.Cookie{Name: "id", Value: "boss"})
		}
		http.Redirect(out, r, "/desk", http.StatusSeeOther)
	})
	routes.HandleFunc("GET /desk", func(out http.ResponseWriter, r *http.Request) {
		if _, err := r.Cookie("id"); err != nil {
			http.Error(out, "Refused", http.StatusForbidden)
			return
		}
		fmt.Fprint(out, desk)
	})
	var stored sync.Map
	routes.HandleFunc("POST /api/files", func(out http.ResponseWriter, r *http.Request) {
		file, header, err := r.FormFile("scan")
		if err != nil {
			http.Error(out, err.Error(), http.StatusBadRequest)
			return
		}
		text, _ := io.ReadAll(file)
		if _, taken := stored.LoadOrStore(header.Filename, true); taken { // so a second run passes only if the first cleaned up
			out.WriteHeader(http.StatusConflict)
		}
		fmt.Fprintf(out, `{"id": 7, "text": %q, "kind": %q}`, text, r.FormValue("kind"))
	})
	routes.HandleFunc("DELETE /api/files", func(http.ResponseWriter, *http.Request) { stored.Clear() })
	var polls atomic.Int32
	routes.HandleFunc("GET /api/jobs/7", func(out http.ResponseWriter, _ *http.Request) {
		fmt.Fprintf(out, `{"done": %t}`, polls.Add(1)%3 == 0)
	})
	routes.HandleFunc("GET /api/stock", func(out http.ResponseWriter, _ *http.Request) {
		time.Sleep(300 * time.Millisecond)
		fmt.Fprint(out, `{"left": 9}`)
	})
	return routes
}
