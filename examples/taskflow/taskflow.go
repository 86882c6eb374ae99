// Package taskflow is a small to-do app to try Sayso on. It can be broken on purpose, in the ways
// that real apps change and break. Each visitor has a private copy of its data, so tests do not meet.
package taskflow

import (
	"cmp"
	"embed"
	"net/http"
	"slices"
)

//go:generate go tool esbuild client/dashboard.ts --bundle --log-level=warning --outfile=static/dashboard.js

// The account that every visitor starts with.
const (
	Email    = "test@example.com"
	Password = "password123"
)

// Mode is a way in which the app is changed or broken.
type Mode string

// The modes.
const (
	None           Mode = "none"
	SelectorChange Mode = "selector-change" // ids and classes change, words do not
	Renamed        Mode = "renamed"         // controls are reworded
	SlowNetwork    Mode = "slow-network"    // changes to tasks are answered after three seconds
	LogicBug       Mode = "logic-bug"       // tasks lose their titles, and empty ones are accepted
	AuthBreak      Mode = "auth-break"      // every login is refused
)

// Modes lists every Mode.
var Modes = []Mode{None, SelectorChange, Renamed, SlowNetwork, LogicBug, AuthBreak}

//go:embed pages static
var assets embed.FS

type app struct {
	mode   Mode
	visits visits
}

// request is a request together with its visitor's data and mode.
type request struct {
	*http.Request
	*visit
	mode Mode
}

type handler func(http.ResponseWriter, request)

// New returns the app. A visitor's ?qaMode= overrides mode for that visitor from then on.
func New(mode Mode) http.Handler {
	app := &app{mode: cmp.Or(mode, None)}
	mux := http.NewServeMux()
	mux.Handle("GET /static/", http.FileServerFS(assets))
	for pattern, handle := range map[string]handler{
		"GET /{$}":       show("home"),
		"GET /qa":        show("qa"),
		"GET /login":     show("login"),
		"POST /login":    logIn,
		"GET /register":  show("register"),
		"POST /register": register,
		"POST /logout":   logOut,
		"GET /dashboard": signedIn(show("dashboard")),
		"GET /profile":   signedIn(show("profile")),
		"POST /profile":  signedIn(saveProfile),

		"POST /api/login":        apiLogIn,
		"GET /api/tasks":         authorised(listTasks),
		"POST /api/tasks":        authorised(addTask),
		"PATCH /api/tasks/{id}":  authorised(tickTask),
		"DELETE /api/tasks/{id}": authorised(deleteTask),
	} {
		mux.Handle(pattern, app.serve(handle))
	}
	return app.delayed(mux)
}

func (a *app) serve(handle handler) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		if r.URL.Query().Has(modeKey) {
			setCookie(w, modeKey, string(a.modeOf(r)))
		}
		visit := a.visits.of(w, r)
		visit.Lock()
		defer visit.Unlock()
		w.Header().Set("Cache-Control", "no-store")
		handle(w, request{r, visit, a.modeOf(r)})
	}
}

const modeKey = "qaMode"

func (a *app) modeOf(r *http.Request) Mode {
	if mode := Mode(cmp.Or(r.URL.Query().Get(modeKey), cookie(r, modeKey))); slices.Contains(Modes, mode) {
		return mode
	}
	return a.mode
}

func cookie(r *http.Request, name string) string {
	if found, err := r.Cookie(name); err == nil {
		return found.Value
	}
	return ""
}

func setCookie(w http.ResponseWriter, name, value string) {
	http.SetCookie(w, &http.Cookie{Name: name, Value: value, Path: "/", HttpOnly: true, SameSite: http.SameSiteLaxMode})
}
