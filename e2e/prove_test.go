package e2e

import (
	"fmt"
	"net/http"
	"os"

	"github.com/rogpeppe/go-internal/testscript"
)

func init() { commands["counter"] = startCounter }

// startCounter serves an app that keeps its data in the script's folder: the files votes and deleted.
func startCounter(ts *testscript.TestScript, _ bool, _ []string) {
	add := func(name, text string) int {
		data, _ := os.ReadFile(ts.MkAbs(name))
		_ = os.WriteFile(ts.MkAbs(name), append(data, text...), 0o644)
		return len(data) + len(text)
	}
	app := http.NewServeMux()
	page := func(pattern string, body func(*http.Request) string) {
		app.HandleFunc(pattern, func(w http.ResponseWriter, r *http.Request) { fmt.Fprint(w, "<!doctype html>", body(r)) })
	}
	page("GET /{$}", func(*http.Request) string { return `<form method=post><button>Vote</button></form>` })
	page("POST /{$}", func(*http.Request) string { return fmt.Sprint("Votes: ", add("votes", "x")) })
	page("GET /people", func(r *http.Request) string {
		rows := `<button name=who value=Bob>Delete</button>`
		if r.FormValue("only") == "" {
			rows = `<button name=who value=Ada>Delete</button>` + rows
		}
		return `<a href="?only=Bob">Only Bob</a><form method=post>` + rows
	})
	page("POST /people", func(r *http.Request) string {
		add("deleted", r.FormValue("who"))
		return "Deleted " + r.FormValue("who")
	})
	ts.Setenv("URL", listen(ts, app))
}
