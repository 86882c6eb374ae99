package browser_test

import (
	"errors"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"sayso/internal/browser"
	"sayso/internal/config"
)

// probe lists all that a page can learn of earlier visitors.
const probe = `(async () => {
	const text = (path) => fetch(path).then((reply) => reply.text());
	const files = [];
	for await (const name of (await navigator.storage.getDirectory()).keys()) files.push(name);
	const worker = new SharedWorker("/shared.js");
	return JSON.stringify({
		cookies: await text("/cookies"), local: localStorage.length, session: sessionStorage.length,
		databases: await indexedDB.databases(), caches: await caches.keys(), files,
		buckets: await navigator.storageBuckets.keys(), locks: (await navigator.locks.query()).held.length,
		serviceWorkers: (await navigator.serviceWorker.getRegistrations()).length,
		sharedWorker: await new Promise((resolve) => { worker.port.onmessage = (event) => resolve(event.data) }),
		name, history: history.length, referrer: document.referrer, opener: !!opener, width: innerWidth,
		permission: (await navigator.permissions.query({ name: "geolocation" })).state,
		auth: await text("/auth/who"), file: await text("/file.js"), private: await text("/private.js"),
		unvalidated: await text("/unvalidated.js"), moved: await text("/moved"),
	});
})()`

var traces = map[string]string{
	"storage": `document.cookie = "a=1"; await fetch("/login"); localStorage.a = sessionStorage.a = window.name = "x";
		history.pushState(0, "", "/elsewhere"); navigator.locks.request("a", () => new Promise(() => {}));
		await new Promise((done) => { indexedDB.open("a").onsuccess = done }); await caches.open("a");
		await (await navigator.storage.getDirectory()).getFileHandle("a", { create: true }); await navigator.storageBuckets.open("a");
		window.kept = new SharedWorker("/shared.js"); await new Promise((done) => { kept.port.onmessage = done })`,
	"a late write": `addEventListener("pagehide", () => { localStorage.late = 1; navigator.sendBeacon("/login?slow") });
		setInterval(() => { localStorage.tick = 1 }, 1); fetch("/login?slow", { keepalive: true })`,
	"a service worker":            `await navigator.serviceWorker.register("/empty.js")`,
	"credentials":                 `await new Promise((done) => { const r = new XMLHttpRequest(); r.open("GET", "/auth/in", true, "kim", "pw"); r.onloadend = done; r.send() })`,
	"a file that then changes":    `await (await fetch("/file.js")).text()`,
	"private content":             `await fetch("/login"); await (await fetch("/private.js")).text()`,
	"content with no validator":   `await (await fetch("/unvalidated.js")).text()`,
	"a permanent redirect":        `await (await fetch("/moved")).text()`,
	"a file that a worker caches": `await new Promise((done) => { new Worker("/fetcher.js").onmessage = done })`,
}

func leakyApp(version *atomic.Int64) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		file := func(control, text string, modified time.Time) {
			w.Header().Set("Cache-Control", control)
			http.ServeContent(w, r, r.URL.Path, modified, strings.NewReader(text))
		}
		v, longAgo := version.Load(), time.Date(2020, 1, 1, 0, 0, 0, 0, time.UTC)
		switch user, _, _ := r.BasicAuth(); r.URL.Path {
		case "/login":
			if r.URL.Query().Has("slow") {
				time.Sleep(50 * time.Millisecond)
			}
			http.SetCookie(w, &http.Cookie{Name: "user", Value: "kim", HttpOnly: true})
		case "/cookies":
			_, _ = fmt.Fprint(w, r.Header.Get("Cookie"))
		case "/auth/in":
			if user == "" {
				w.Header().Set("WWW-Authenticate", `Basic realm="r"`)
				w.WriteHeader(http.StatusUnauthorized)
			}
		case "/auth/who":
			_, _ = fmt.Fprint(w, user)
		case "/file.js":
			file("max-age=3600", fmt.Sprint(v), longAgo.Add(time.Duration(v)*time.Hour))
		case "/module.js":
			file("max-age=3600", fmt.Sprintf(`export default "%04d"`, v), longAgo)
		case "/private.js":
			file("private, max-age=3600", r.Header.Get("Cookie"), longAgo)
		case "/unvalidated.js":
			file("max-age=3600, immutable", fmt.Sprint(v), time.Time{})
		case "/moved":
			http.Redirect(w, r, fmt.Sprintf("/to/%d", v), http.StatusMovedPermanently)
		case "/shared.js":
			file("no-store", `let visits = 0; onconnect = (event) => event.ports[0].postMessage(++visits)`, time.Time{})
		case "/fetcher.js":
			file("no-store", `fetch("/unvalidated.js").then((reply) => reply.text()).then(postMessage)`, time.Time{})
		case "/empty.js":
			file("no-store", "", time.Time{})
		default:
			_, _ = fmt.Fprint(w, "<!doctype html>", r.URL.Path)
		}
	}
}

func launch(t *testing.T) (*browser.Browser, config.Settings) {
	settings := config.Defaults()
	settings.Browser.Path = os.Getenv("SAYSO_BROWSER")
	b, err := browser.Launch(t.Context(), settings)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(b.Close)
	return b, settings
}

func TestASessionCannotTellThatItsContextWasUsed(t *testing.T) {
	b, settings := launch(t)
	var version atomic.Int64
	app := httptest.NewServer(leakyApp(&version))
	defer app.Close()
	visit := func(t *testing.T, cold bool, script string) (seen string) {
		session, err := b.NewSession(t.Context(), browser.Options{Settings: settings, Cold: cold})
		if err != nil {
			t.Fatal(err)
		}
		defer session.Close()
		if err = session.Open(t.Context(), app.URL); err == nil {
			err = session.Evaluate(t.Context(), &seen, script)
		}
		if err == nil {
			err = session.Resize(t.Context(), browser.Viewport{Width: 400, Height: 400})
		}
		if err != nil {
			t.Fatal(err)
		}
		return seen
	}
	for name, trace := range traces {
		t.Run(name, func(t *testing.T) {
			visit(t, true, "(async () => {"+trace+"; return ''})()")
			version.Add(1)
			if reused, fresh := visit(t, false, probe), visit(t, true, probe); reused != fresh {
				t.Errorf("after it, a session saw\n%s\nand a new context\n%s", reused, fresh)
			}
		})
	}
	t.Run("a script that has changed is compiled again", func(t *testing.T) {
		const load = `import("/module.js").then((module) => module.default)`
		before := visit(t, true, load)
		version.Add(1)
		if after := visit(t, false, load); after == before {
			t.Errorf("it still gave %s", after)
		}
	})
}

func TestAPageCannotTellThatItIsNotPainted(t *testing.T) {
	b, settings := launch(t)
	app := httptest.NewServer(leakyApp(new(atomic.Int64)))
	defer app.Close()
	const measure = `(async () => {
		document.body.innerHTML = '<p style="position: fixed; right: 0; bottom: 0; margin: 0; width: 50vw; height: 10dvh">corner</p>';
		const corner = document.body.firstChild;
		const seen = await new Promise((done) => new IntersectionObserver(([entry]) => done(entry)).observe(corner));
		await new Promise(requestAnimationFrame);
		return JSON.stringify([innerWidth, innerHeight, outerWidth, outerHeight, screen.width, devicePixelRatio, scrollX, document.visibilityState,
			visualViewport.width, visualViewport.offsetLeft, matchMedia("(min-width: 1000px)").matches,
			seen.intersectionRect, corner.getBoundingClientRect(), document.elementFromPoint(innerWidth - 5, innerHeight - 5).localName]);
	})()`
	var seen [2]string
	for i, cold := range []bool{true, false} { // a cold session is painted
		session, err := b.NewSession(t.Context(), browser.Options{Settings: settings, Cold: cold})
		if err != nil {
			t.Fatal(err)
		}
		if err = errors.Join(session.Open(t.Context(), app.URL), session.Evaluate(t.Context(), &seen[i], measure)); err != nil {
			t.Fatal(err)
		}
		session.Close()
	}
	if seen[0] != seen[1] {
		t.Errorf("painted, it saw\n%s\nand unpainted\n%s", seen[0], seen[1])
	}
}
