package e2e

import (
	"crypto/rand"
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"runtime"
	"sync"
	"sync/atomic"
	"testing"
)

const roles = `credentials:
  username: ada-lovelace
  password: right-password
  admin: {username: root-account, password: right-password}
  intruder: {username: mallory, password: wrong-password}
login:
  steps:
    - Open /login
    - Log in with valid credentials
    - Verify that "Signed in" is visible
`

// club is an app whose sessions live on the server, and whose pages need all three kinds of state.
type club struct {
	sessions sync.Map
	logins   atomic.Int32
}

func newClub(w *workspace) *club {
	c := &club{}
	w.routes.HandleFunc("GET /login", func(out http.ResponseWriter, _ *http.Request) {
		fmt.Fprint(out, `<!doctype html><form method=post><label>Username <input name=user></label>
			<label>Password <input name=password type=password></label><button>Log in</button></form>`)
	})
	w.routes.HandleFunc("POST /login", func(out http.ResponseWriter, r *http.Request) {
		if c.logins.Add(1); r.FormValue("password") != "right-password" {
			fmt.Fprint(out, `<!doctype html>Refused`)
			return
		}
		id := rand.Text()
		c.sessions.Store(id, map[string]string{"ada-lovelace": "member", "root-account": "boss"}[r.FormValue("user")])
		http.SetCookie(out, &http.Cookie{Name: "id", Value: id, HttpOnly: true})
		fmt.Fprint(out, `<!doctype html><script>localStorage.a = "local"; sessionStorage.b = "session"</script>Signed in`)
	})
	session := func(r *http.Request) string {
		if cookie, err := r.Cookie("id"); err == nil {
			return cookie.Value
		}
		return ""
	}
	w.routes.HandleFunc("/me", func(out http.ResponseWriter, r *http.Request) {
		rank, _ := c.sessions.Load(session(r))
		fmt.Fprintf(out, `<!doctype html><body><script>document.write(["%v", localStorage.a, sessionStorage.b].join(" "))</script>`, rank)
	})
	w.routes.HandleFunc("/logout", func(out http.ResponseWriter, r *http.Request) {
		c.sessions.Delete(session(r))
		fmt.Fprint(out, "Bye")
	})
	return c
}

func (c *club) wantLogins(t *testing.T, want int32) {
	t.Helper()
	if got := c.logins.Swap(0); got != want {
		t.Errorf("logged in %d times, want %d", got, want)
	}
}

func asRole(role, title, rank string) string {
	return fmt.Sprintf("login: %s\nTest: %s\nOpen /me\nVerify that \"%s local session\" is visible\n", role, title, rank)
}

func TestEachRoleLogsInOnceAndALogoutHarmsNoOtherTest(t *testing.T) {
	w := newWorkspace(t, map[string]string{
		"sayso.yaml": roles,
		"a.txt":      "serial: all\n" + asRole("default", "One", "member") + "Test: Leave\nOpen /logout\nTest: Two\nOpen /me\nVerify that \"member\" is visible\n",
		"b.txt":      asRole("admin", "Admin", "boss"),
	})
	club := newClub(w)
	w.start("--timeout", "20s").ends(0, "passed passed passed passed")
	club.wantLogins(t, 3)
	if _, err := os.Stat(filepath.Join(w.dir, ".sayso", "state")); err == nil {
		t.Error("a state was saved unasked")
	}
}

func TestAFailedLoginFailsItsTestsAndIsNotRepeated(t *testing.T) {
	w := newWorkspace(t, map[string]string{"sayso.yaml": roles, "a.txt": asRole("intruder", "A", "boss"), "b.txt": asRole("intruder", "B", "boss")})
	club := newClub(w)
	for _, test := range w.start("--timeout", "3s").ends(1, "failed failed").Tests {
		if test.Failure.File != "sayso.yaml" {
			t.Errorf("got %+v, want a failure in the login's steps", test.Failure)
		}
	}
	club.wantLogins(t, 1)
}

func TestASavedLoginIsPrivateAndIsReplacedWhenItHasEnded(t *testing.T) {
	w := newWorkspace(t, map[string]string{"sayso.yaml": roles + "  reuseFor: 1h\n", "a.txt": asRole("default", "A", "member")})
	club := newClub(w)
	w.start().ends(0, "passed")
	w.start().ends(0, "passed")
	club.wantLogins(t, 1)

	saved, _ := filepath.Glob(filepath.Join(w.dir, ".sayso", "state", "*"))
	if len(saved) != 2 || filepath.Base(saved[0]) != ".gitignore" {
		t.Fatalf("got %v, want a .gitignore and one state", saved)
	}
	if info, _ := os.Stat(saved[1]); runtime.GOOS != "windows" && info.Mode().Perm() != 0o600 {
		t.Errorf("the state's mode is %s", info.Mode())
	}

	club.sessions.Clear()
	w.start("--retries", "1", "--timeout", "3s").ends(0, "flaky")
	club.wantLogins(t, 1)
}
