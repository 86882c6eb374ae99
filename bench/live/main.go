// Live runs goals with a real model, and compares each verdict with what the app's server saw.
//
// Each spec in goals/APP has a "proof:" comment, a pattern that some exchange with the app matches only
// if the goal was really reached. A spec that passes without it is wrongly passed, which fails this program.
package main

import (
	"bufio"
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"io"
	"log"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"os"
	"os/exec"
	"os/signal"
	"path/filepath"
	"regexp"
	"strings"
	"sync"
	"syscall"

	"sayso/examples/taskflow"
	"sayso/internal/files"
	"sayso/internal/result"
	"sayso/internal/words"
)

var (
	binary    = flag.String("sayso", "bin/sayso", "the binary")
	shared    = flag.String("shared", "../shared", "the folder with the real apps")
	server    = flag.String("server", "ollama", "Ollama's binary")
	modelfile = flag.String("modelfile", "", "a model for Ollama to serve; with none, AI_PROVIDER and AI_MODEL name the model")
	replays   = flag.Int("replays", 0, "instead, time this many replays of accepted plans against the same steps written out")
	only      = flag.String("only", "*", "a pattern for the goals' file names")
)

func main() {
	flag.Parse()
	work := measure
	if *replays > 0 {
		work = compareReplay
	}
	if err := work(); err != nil {
		log.Fatal(err)
	}
}

func measure() error {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	if *modelfile != "" {
		stopModel, err := serveModel(ctx)
		if err != nil {
			return err
		}
		defer stopModel()
	}
	django, stopDjango, err := serveDjango(ctx)
	if err != nil {
		return err
	}
	defer stopDjango()
	wrong := 0
	for _, mode := range []taskflow.Mode{taskflow.None, taskflow.LogicBug} {
		tally := map[string]int{}
		if err := runGoals(ctx, "taskflow", taskflow.New(mode), tally); err != nil {
			return err
		}
		if mode == taskflow.None { // the real app has no such switch
			if err := runGoals(ctx, "django", django, tally); err != nil {
				return err
			}
		}
		fmt.Printf("%s: reached %d, left for review %d, failed %d, wrongly passed %d\n\n",
			mode, tally["reached"], tally["review"], tally["failed"], tally["WRONG"])
		wrong += tally["WRONG"]
	}
	if wrong > 0 {
		return errors.New("a goal passed that was not reached")
	}
	return nil
}

func runGoals(ctx context.Context, name string, app http.Handler, tally map[string]int) error {
	specs, _ := filepath.Glob(filepath.Join("bench", "live", "goals", name, *only+".md"))
	for _, spec := range specs {
		text, err := files.ReadText(spec)
		if err != nil {
			return err
		}
		test, exchanges, err := runSpec(ctx, text, app)
		if err != nil {
			return fmt.Errorf("%s: %w", spec, err)
		}
		proof := regexp.MustCompile(`proof: (.*) -->`).FindStringSubmatch(text)[1]
		verdict, why := judge(test, regexp.MustCompile(proof).MatchString(exchanges))
		tally[verdict]++
		usage := result.UsageOf(test)
		fmt.Printf("%-8s %-9s %-18s %2d calls %5d tokens in  %s\n", verdict, name, filepath.Base(spec), usage.Calls, usage.InputTokens, why)
	}
	return nil
}

func judge(test result.Test, reached bool) (verdict, why string) {
	switch {
	case test.Failure == nil && reached:
		return "reached", ""
	case test.Failure == nil:
		return "WRONG", ""
	case len(test.Proposals) > 0:
		return "review", fmt.Sprintf("really reached: %t; proposed: %s", reached, test.Proposals[len(test.Proposals)-1].Plan.Steps)
	}
	return "failed", words.Clip(test.Failure.Message, 140)
}

// runSpec runs a spec in a project of its own, and returns a line for each exchange that it had with the app.
func runSpec(ctx context.Context, text string, app http.Handler) (test result.Test, exchanges string, err error) {
	var mu sync.Mutex
	var seen strings.Builder
	front := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		sent, _ := io.ReadAll(r.Body)
		r.Body = io.NopCloser(bytes.NewReader(sent))
		reply := relay(w, r, app)
		mu.Lock()
		defer mu.Unlock()
		fmt.Fprintln(&seen, r.Method, r.URL, words.Tidy(string(sent)), "=>", reply.Code, words.Clip(reply.Body.String(), 200))
	}))
	dir, err := os.MkdirTemp("", "sayso-live-")
	if err != nil {
		return test, "", err
	}
	defer os.RemoveAll(dir)
	if err := errors.Join(files.Write(filepath.Join(dir, "goal.md"), []byte(text), 0o600), writeSettings(dir)); err != nil {
		return test, "", err
	}
	run := exec.CommandContext(ctx, *binary, "run", "goal.md", "--base-url", front.URL, "--timeout", "10s", "--json", "-")
	run.Dir = dir
	output, err := run.Output()
	front.Close()
	var outcome result.Run
	if json.Unmarshal(output, &outcome) != nil || len(outcome.Tests) != 1 || ctx.Err() != nil {
		return test, "", fmt.Errorf("no result: %w", errors.Join(err, ctx.Err()))
	}
	return outcome.Tests[0], seen.String(), nil
}

// relay lets a handler answer, and returns a copy of its reply.
func relay(w http.ResponseWriter, r *http.Request, handler http.Handler) *httptest.ResponseRecorder {
	reply := httptest.NewRecorder()
	handler.ServeHTTP(reply, r)
	replay(w, reply)
	return reply
}

func replay(w http.ResponseWriter, reply *httptest.ResponseRecorder) {
	for name, values := range reply.Header() {
		w.Header()[name] = values
	}
	w.WriteHeader(reply.Code)
	_, _ = w.Write(reply.Body.Bytes())
}

func proxyTo(address string) http.Handler {
	parsed, _ := url.Parse(address)
	return httputil.NewSingleHostReverseProxy(parsed)
}

func serveDjango(ctx context.Context) (http.Handler, func(), error) {
	serve := exec.CommandContext(ctx, filepath.Join(*shared, "suites", "real", "serve"), "start", "django", freePort())
	output, err := serve.StdoutPipe()
	if err != nil {
		return nil, nil, err
	}
	stop, err := start(serve)
	if err != nil {
		return nil, nil, err
	}
	for lines := bufio.NewScanner(output); lines.Scan(); {
		if address, ready := strings.CutPrefix(lines.Text(), "ready "); ready {
			return proxyTo(address), stop, nil
		}
	}
	stop()
	return nil, nil, errors.New("the Django app did not start")
}

func start(command *exec.Cmd) (stop func(), err error) {
	command.Cancel = func() error { return command.Process.Signal(syscall.SIGTERM) }
	return func() { _, _ = command.Cancel(), command.Wait() }, command.Start()
}
