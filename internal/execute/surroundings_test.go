package execute_test

import (
	"context"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"strings"
	"testing"
	"time"

	"github.com/coder/websocket"

	"sayso/internal/browser"
	"sayso/internal/cdp"
	"sayso/internal/config"
	"sayso/internal/execute"
	"sayso/internal/result"
)

// carry runs lines until one fails, and returns the failure.
func carry(t *testing.T, session *execute.Session, lines ...string) *result.Failure {
	for i, line := range lines {
		if failure := session.Run(t.Context(), sentence(i+1, line)).Failure; failure != nil {
			return failure
		}
	}
	return nil
}

func mustPass(t *testing.T, session *execute.Session, lines ...string) {
	t.Helper()
	if failure := carry(t, session, lines...); failure != nil {
		t.Fatalf("%s: %s", failure.Step, describe(failure))
	}
}

func TestABrokenTabFailsItsTestAndNotTheNext(t *testing.T) {
	t.Parallel()
	site := serve(t, map[string]string{"index.html": `<h1>Fine</h1><button onclick="for (;;);">Spin</button>`})
	for cause, last := range map[string]string{"stuck in a loop": "Click Spin", "the tab crashed": "Open chrome://crash"} {
		session := start(t, site, func(o *execute.Options) { o.Settings.Timeout, o.Dir = 5*time.Second, "" })
		mustPass(t, session, "Open /", "I should see Fine")
		failure := carry(t, session, last)
		if cause == "the tab crashed" {
			failure = carry(t, session, "I should see Broken")
		}
		if failure == nil || failure.Kind != result.Environment || !strings.Contains(failure.Message, cause) {
			t.Errorf("want %q, got %s", cause, describe(failure))
		}
		session.Finish(t.Context())
	}
	mustPass(t, start(t, site), "Open /", "I should see Fine")
}

func TestAbsenceWaitsForTheAnswerToASocketMessage(t *testing.T) {
	t.Parallel()
	app := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.URL.Path == "/" {
			_, _ = fmt.Fprint(w, `<!doctype html><p id=out></p><button onclick="link.send('go')">Send</button>
				<script>const link = new WebSocket("/live"); link.onopen = () => out.textContent = "Live"; link.onmessage = (e) => out.textContent = e.data</script>`)
		} else if socket, err := websocket.Accept(w, r, nil); err == nil {
			_, _, _ = socket.Read(r.Context())
			time.Sleep(60 * time.Millisecond)
			_ = socket.Write(r.Context(), websocket.MessageText, []byte("Refused"))
			_ = socket.Close(websocket.StatusNormalClosure, "")
		}
	}))
	defer app.Close()
	session := start(t, app.URL)
	mustPass(t, session, "Open /", "I should see Live", "Click Send")
	session.Settings.Timeout = time.Second
	if failure := carry(t, session, "I should not see Refused"); failure == nil || failure.Kind != result.Mismatch {
		t.Errorf("got %s", describe(failure))
	}
}

func TestALongPollDoesNotKeepThePageUnsettled(t *testing.T) {
	t.Parallel()
	site := serve(t, map[string]string{"index.html": `<h1>Inbox</h1><script>fetch("/api/updates?ms=60000")</script>`})
	session := start(t, site)
	mustPass(t, session, "Open /")
	session.Settings.Timeout = time.Second
	mustPass(t, session, "I should not see Failed", "Reload the page", "I should not see Failed")
}

func TestHeadersAndCredentialsGoOnlyToTheApp(t *testing.T) {
	t.Parallel()
	echo := http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		user, _, given := r.BasicAuth()
		if !given && r.URL.Path == "/private" {
			w.Header().Set("WWW-Authenticate", `Basic realm="r"`)
			w.WriteHeader(http.StatusUnauthorized)
		}
		_, _ = fmt.Fprintf(w, `<!doctype html>user=%s; team=%s; language=%.2s; <script>document.write(Intl.DateTimeFormat().resolvedOptions().timeZone)</script>`,
			user, r.Header.Get("X-Team"), r.Header.Get("Accept-Language"))
	})
	app, other := httptest.NewServer(echo), httptest.NewServer(echo)
	defer app.Close()
	defer other.Close()
	session := start(t, app.URL, func(o *execute.Options) {
		o.Settings.Network = config.Network{Headers: map[string]string{"X-Team": "blue"}, Username: "kim", Password: "open-sesame"}
		o.Settings.Browser.Locale, o.Settings.Browser.TimeZone = "fr-FR", "Asia/Tokyo"
	})
	mustPass(t, session, "Open /private", `I should see "user=kim; team=blue; language=fr; Asia/Tokyo"`,
		"Open "+other.URL+"/private", `I should see "user=; team=;"`)
}

func TestARemoteBrowserTakesUploads(t *testing.T) {
	t.Parallel()
	path, err := cdp.Find(os.Getenv("SAYSO_BROWSER"), false)
	if err != nil {
		t.Fatal(err)
	}
	profile, err := os.MkdirTemp("", "sayso-remote-")
	if err != nil {
		t.Fatal(err)
	}
	defer os.RemoveAll(profile)
	// Its launcher stands for the other machine, and reports the port that it chose.
	launcher, err := cdp.Start(path, false, "--remote-debugging-port=0", "--user-data-dir="+profile)
	if err != nil {
		t.Fatal(err)
	}
	defer launcher.Close()
	settings := config.Defaults()
	for settings.Browser.URL == "" && launcher.Err() == nil {
		text, _ := os.ReadFile(profile + "/DevToolsActivePort")
		if port, _, complete := strings.Cut(string(text), "\n"); complete {
			settings.Browser.URL = "http://127.0.0.1:" + port
		}
		time.Sleep(20 * time.Millisecond)
	}
	remote, err := browser.Launch(t.Context(), settings)
	if err != nil {
		t.Fatal(err)
	}
	defer remote.Close()
	site := serve(t, map[string]string{"index.html": `<label>Sheet <input type=file onchange="files[0].text().then((t) => out.textContent = files[0].name + ' ' + t)"></label><p id=out></p>`})
	session := start(t, site, func(o *execute.Options) {
		o.Settings.Browser.URL = settings.Browser.URL
		o.Browser = func(ctx context.Context, o browser.Options) (execute.Browser, error) {
			return remote.NewSession(ctx, o)
		}
	})
	mustPass(t, session, "Open /", "Upload input.txtar to Sheet", `I should see "input.txtar Input arrives once"`)
}
