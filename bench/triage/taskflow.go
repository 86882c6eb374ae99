package main

import (
	"math/rand/v2"
	"net/http"
	"net/http/httptest"
	"os"
	"strings"
	"sync"
	"time"

	"sayso/examples/taskflow"
	"sayso/internal/triage"
)

// taskFlowScenarios are TaskFlow's break modes, and faults of the server in front of it.
func taskFlowScenarios() []scenario {
	changesTasks := func(r *http.Request) bool {
		return r.Method != http.MethodGet && strings.HasPrefix(r.URL.Path, "/api/tasks")
	}
	return []scenario{
		onTaskFlow("selector-change", triage.BrokenLocator, taskflow.New(taskflow.SelectorChange)),
		onTaskFlow("renamed", triage.BrokenLocator, taskflow.New(taskflow.Renamed)),
		onTaskFlow("logic-bug", triage.RealBug, taskflow.New(taskflow.LogicBug)),
		onTaskFlow("auth-break", triage.RealBug, taskflow.New(taskflow.AuthBreak)),
		onTaskFlow("slow-network", triage.Flaky, taskflow.New(taskflow.SlowNetwork)),
		onTaskFlow("random-delays", triage.Flaky, randomlyLate(changesTasks)),
		onTaskFlow("api-500", triage.RealBug, failing(http.StatusInternalServerError, changesTasks)),
		onTaskFlow("gateway-503", triage.EnvIssue, failing(http.StatusServiceUnavailable, func(r *http.Request) bool { return r.Method == http.MethodPost })),
		onTaskFlow("stopped-server", triage.EnvIssue, nil),
	}
}

func onTaskFlow(name string, cause triage.Category, faulty http.Handler) scenario {
	return scenario{
		name:  name,
		cause: func(*triage.Failure) triage.Category { return cause },
		sayso: func(dir string) error { return os.CopyFS(dir, os.DirFS("examples/taskflow/specs")) },
		twins: func(dir string) error { return os.CopyFS(dir, os.DirFS("bench/triage/taskflow")) },
		server: func(broken bool) (string, func(), error) {
			app := taskflow.New(taskflow.None)
			if broken && faulty != nil {
				app = faulty
			}
			server := httptest.NewServer(app)
			if broken && faulty == nil {
				server.Close()
			}
			return server.URL, server.Close, nil
		},
	}
}

func failing(status int, fits func(*http.Request) bool) http.Handler {
	app := taskflow.New(taskflow.None)
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if fits(r) {
			w.WriteHeader(status)
		} else {
			app.ServeHTTP(w, r)
		}
	})
}

// randomlyLate holds back two in three of the requests that fit, for two to three seconds.
func randomlyLate(fits func(*http.Request) bool) http.Handler {
	app, dice := taskflow.New(taskflow.None), rand.New(rand.NewPCG(1, 1))
	var mu sync.Mutex
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if fits(r) {
			mu.Lock()
			delay := dice.IntN(3) * (2000 + dice.IntN(1000))
			mu.Unlock()
			time.Sleep(time.Duration(min(delay, 3000)) * time.Millisecond)
		}
		app.ServeHTTP(w, r)
	})
}
