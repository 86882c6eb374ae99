package run

import (
	"context"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"sync"
	"time"

	"sayso/internal/browser"
	"sayso/internal/config"
	"sayso/internal/execute"
	"sayso/internal/files"
	"sayso/internal/result"
	"sayso/internal/spec"
	"sayso/internal/step"
	"sayso/internal/words"
)

const savedLoginVersion = 1

// logins are a run's logins, by the name that loginName gives each.
type logins struct{ byName sync.Map }

// login is one role's login to one deployment. The tests that want it wait on its lock while it is made.
type login struct {
	sync.Mutex
	state    *browser.State
	saved    bool // state comes from an earlier run
	failure  *result.Failure
	failures int
}

// loginState returns the state that a job starts with, or the attempt that a failed login makes of it.
func (r *Runner) loginState(ctx context.Context, job Job, number int) (*browser.State, *result.Attempt) {
	if len(job.Login) == 0 {
		return nil, nil
	}
	if job.logsOut() {
		return r.logIn(ctx, job, number)
	}
	shared := r.loginOf(job)
	shared.Lock()
	defer shared.Unlock()
	if shared.state == nil && shared.failures == 0 {
		shared.state = r.loadLogin(job)
		shared.saved = shared.state != nil
	}
	if shared.state != nil {
		return shared.state, nil
	}
	// Trying a bad password once for every test would lock the account.
	if shared.failures >= number {
		failed := job.unable(copyOf(shared.failure))
		return nil, &failed
	}
	state, failed := r.logIn(ctx, job, number)
	if failed == nil {
		shared.state, shared.saved = state, false
		r.saveLogin(job, state)
	} else if failed.Failure != nil {
		shared.failure, shared.failures = copyOf(failed.Failure), number
	}
	return state, failed
}

func (r *Runner) loginOf(job Job) *login {
	shared, _ := r.logins.byName.LoadOrStore(job.loginName(), new(login))
	return shared.(*login)
}

// copyOf gives each test a failure of its own, since each is redacted in place.
func copyOf(failure *result.Failure) *result.Failure {
	copied := *failure
	copied.Nearest, copied.Renamed = slices.Clone(failure.Nearest), nil
	return &copied
}

// logIn runs a job's login steps as a test of their own, which sees none of the job's data.
func (r *Runner) logIn(ctx context.Context, job Job, number int) (state *browser.State, failed *result.Attempt) {
	first := job.Login[0].Pos
	own := Job{Test: spec.Test{
		TestID: step.TestID{File: first.File, Title: "Log in as " + job.Role, Target: job.Target},
		Scope:  config.Scope{Role: job.Role, BaseURL: job.BaseURL, APIBaseURL: job.APIBaseURL},
		Line:   first.Line,
		Steps:  job.Login,
	}}
	var err error
	if own.Settings, own.Variables, err = r.Config.For(job.Target, own.Scope); err != nil {
		return nil, new(job.unable(err))
	}
	own.Settings.Heal.Enabled = false // no test's verdict would show the heal
	attempt := r.perform(ctx, own, number, nil, func(ctx context.Context, session *execute.Session) (err error) {
		state, err = session.State(ctx)
		return err
	})
	if state == nil {
		return nil, &attempt
	}
	return state, nil
}

// logsOut reports whether a step of the job speaks of logging out, which may end the session on the server.
func (j *Job) logsOut() bool {
	phrases := []string{"log out", "logs out", "logout", "log off", "sign out", "signs out", "signout", "sign off"}
	for each := range j.everyStep() {
		if slices.ContainsFunc(phrases, func(phrase string) bool { return words.Contains(each.Text, phrase) }) {
			return true
		}
	}
	return false
}

// loginName changes with anything that would make the login another one.
func (j *Job) loginName() string {
	sum := sha256.New()
	user, _ := j.Variables.Lookup("username") // the steps may name the user themselves
	fmt.Fprintf(sum, "%q", []string{j.Settings.Environment, j.Target, j.Settings.BaseURL, j.Settings.APIBaseURL, j.Role, user.Text})
	for _, each := range j.Login {
		fmt.Fprintf(sum, "%q", each.Text)
	}
	return fmt.Sprintf("%.8x", sum.Sum(nil))
}

type savedLogin struct {
	Version int            `json:"version"`
	Saved   time.Time      `json:"saved"`
	State   *browser.State `json:"state"`
}

func (r *Runner) loginPath(job Job) string {
	return filepath.Join(r.Config.Root, ".sayso", "state", job.loginName()+".json")
}

// loadLogin returns a state that an earlier run saved, if it is fresh enough. Any trouble only means logging in again.
func (r *Runner) loadLogin(job Job) *browser.State {
	var saved savedLogin
	data, _ := os.ReadFile(r.loginPath(job))
	if json.Unmarshal(data, &saved) != nil || saved.Version != savedLoginVersion || time.Since(saved.Saved) >= r.Config.Login.ReuseFor {
		return nil
	}
	return saved.State
}

// saveLogin keeps a state for later runs, if the project asks for that. Any trouble only means logging in again.
func (r *Runner) saveLogin(job Job, state *browser.State) {
	if r.Config.Login.ReuseFor <= 0 {
		return
	}
	path := r.loginPath(job)
	folder := filepath.Dir(path)
	data, err := json.Marshal(savedLogin{savedLoginVersion, time.Now(), state})
	if err == nil && os.MkdirAll(filepath.Dir(folder), 0o755) == nil && os.MkdirAll(folder, 0o700) == nil &&
		files.Write(filepath.Join(folder, ".gitignore"), []byte("*\n"), 0o600) == nil {
		_ = files.Write(path, data, 0o600)
	}
}

// distrust drops a state from an earlier run after a test has failed with it, as the app may have ended that session.
func (r *Runner) distrust(job Job, state *browser.State) {
	if state == nil {
		return
	}
	shared := r.loginOf(job)
	shared.Lock()
	defer shared.Unlock()
	if shared.saved && shared.state == state {
		shared.state = nil
		_ = os.Remove(r.loginPath(job))
	}
}
