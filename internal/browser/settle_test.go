package browser_test

import (
	"errors"
	"fmt"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/coder/websocket"

	"sayso/internal/browser"
)

// Each script sets `act`, which a key runs, and ends that by setting the title.
var unfinishedWork = map[string]string{
	"a socket that answers in parts": `const socket = new WebSocket("/socket");
		socket.onmessage = (event) => document.title = event.data;
		window.ready = new Promise((open) => socket.onopen = open); act = () => socket.send("go")`,
	"a worker": `const worker = new Worker(URL.createObjectURL(new Blob(["postMessage(0); onmessage = () => setTimeout(postMessage, 80, 'done')"])));
		window.ready = new Promise((up) => worker.onmessage = (event) => event.data ? document.title = event.data : up()); act = () => worker.postMessage(1)`,
	"a database": `act = () => {
		const opening = indexedDB.open("db");
		opening.onupgradeneeded = () => opening.result.createObjectStore("rows");
		opening.onsuccess = () => {
			const writing = opening.result.transaction("rows", "readwrite"), until = Date.now() + 80;
			const put = () => Date.now() < until && (writing.objectStore("rows").put(1, 1).onsuccess = put);
			put(); writing.oncomplete = () => document.title = "done";
		} }`,
	"work that is done in slices": `act = () => {
		const { port1, port2 } = new MessageChannel(), until = Date.now() + 500;
		port1.onmessage = () => { for (const end = Date.now() + 5; Date.now() < end;); Date.now() < until ? port2.postMessage(0) : document.title = "done" };
		port2.postMessage(0) }`,
	"a change of colour whose end the page awaits": `window.ready = new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)));
		act = () => {
		const root = document.documentElement;
		root.style.transition = "color 600ms"; getComputedStyle(root).color; root.style.color = "red";
		root.ontransitionend = () => document.title = "done" }`,
	"a worker that never stops talking": `const worker = new Worker(URL.createObjectURL(new Blob(["onmessage = () => setTimeout(postMessage, 20, 1)"])));
		worker.onmessage = () => worker.postMessage(1); act = () => { worker.postMessage(1); document.title = "done" }`,
}

func answerInParts(w http.ResponseWriter, r *http.Request) {
	socket, err := websocket.Accept(w, r, nil)
	for err == nil {
		_, _, err = socket.Read(r.Context())
		for _, part := range []string{"working", "nearly", "done"} {
			_ = socket.Write(r.Context(), websocket.MessageText, []byte(part))
			time.Sleep(20 * time.Millisecond)
		}
	}
}

func TestAPageSettlesOnlyOnceItsWorkHasEnded(t *testing.T) {
	b, settings := launch(t)
	routes := http.NewServeMux()
	routes.HandleFunc("/socket", answerInParts)
	app := httptest.NewServer(routes)
	defer app.Close()
	for name, script := range unfinishedWork {
		t.Run(name, func(t *testing.T) {
			path := "/" + strings.ReplaceAll(name, " ", "-")
			routes.HandleFunc(path, func(w http.ResponseWriter, _ *http.Request) {
				_, _ = fmt.Fprintf(w, "<!doctype html><script>%s; onkeydown = act; Promise.resolve(window.ready).then(() => document.title = 'ready')</script>", script)
			})
			session, err := b.NewSession(t.Context(), browser.Options{Settings: settings})
			if err != nil {
				t.Fatal(err)
			}
			defer session.Close()
			must := func(err error) {
				if err != nil {
					t.Fatal(err)
				}
			}
			must(session.Open(t.Context(), app.URL+path))
			title := ""
			for title != "ready" {
				must(session.Evaluate(t.Context(), &title, "document.title"))
			}
			must(session.Press(t.Context(), []string{"a"}))
			for settled := false; !settled; must(err) {
				settled, err = session.Settled(t.Context(), false)
			}
			if must(session.Evaluate(t.Context(), &title, "document.title")); title != "done" {
				t.Errorf("it settled at %q", title)
			}
		})
	}
}

func TestALaterRunKnowsAClockOnlyWhileItsCodeIsTheSame(t *testing.T) {
	b, settings := launch(t)
	const start = `const again = () => setTimeout(() => tick(), 1000); again()`
	scripts := make(chan string, 1)
	app := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.URL.Path == "/" {
			_, _ = fmt.Fprintf(w, "<!doctype html><script>%s; %s</script>", start, <-scripts)
		}
	}))
	defer app.Close()
	// run returns the title of the settled page, and what the next run may know.
	run := func(script string, lasting []string) (title string, _ []string) {
		clocks := &browser.Clocks{}
		clocks.Learn(lasting)
		session, err := b.NewSession(t.Context(), browser.Options{Settings: settings, Clocks: clocks})
		if err != nil {
			t.Fatal(err)
		}
		defer session.Close()
		scripts <- script
		err = session.Open(t.Context(), app.URL)
		for settled := false; !settled && err == nil; {
			settled, err = session.Settled(t.Context(), false)
		}
		if err = errors.Join(err, session.Evaluate(t.Context(), &title, "document.title")); err != nil {
			t.Fatal(err)
		}
		return title, clocks.Lasting()
	}
	const clock = `const tick = () => { document.title = "ticked"; again() }`
	title, lasting := run(clock, nil)
	if title != "ticked" || len(lasting) != 1 {
		t.Fatalf("the first run settled at %q, and learnt %q", title, lasting)
	}
	if _, again := run(clock, lasting); !slices.Equal(again, lasting) {
		t.Errorf("the same code is %q, and was %q", again, lasting)
	}
	if title, _ = run(`const tick = () => document.title = "late error"`, lasting); title != "late error" {
		t.Errorf("a timer that no longer repeats was not awaited: the page settled at %q", title)
	}
}
