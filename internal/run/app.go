package run

import (
	"cmp"
	"context"
	"crypto/tls"
	"errors"
	"fmt"
	"net/http"
	"os"
	"os/exec"
	"strings"
	"sync"
	"time"

	"sayso/internal/config"
)

const (
	// A server announces nothing when it is ready, so it has to be asked.
	askEvery          = 25 * time.Millisecond
	usualStartTimeout = 2 * time.Minute
	stopGrace         = 5 * time.Second
	keptBytes         = 4 << 10 // of the app's output
)

// App is the app under test, when Sayso started it.
type App struct {
	command *exec.Cmd
	tree    *tree
	ended   chan struct{}
	output  tail
}

// StartApp runs the command and waits until its URL answers. It returns no App if the URL already does.
func StartApp(ctx context.Context, start config.Start) (*App, error) {
	start.Timeout = cmp.Or(start.Timeout, usualStartTimeout)
	if Answers(ctx, start.URL, start.Timeout) {
		return nil, nil
	}
	app, err := spawn(start)
	if err != nil {
		return nil, fmt.Errorf("start the app: %w", err)
	}
	ctx, cancel := context.WithTimeout(ctx, start.Timeout)
	defer cancel()
	ended := app.ended
	for !Answers(ctx, start.URL, start.Timeout) {
		select {
		case <-time.After(askEvery):
		case <-ended:
			if state := app.command.ProcessState; !state.Success() {
				return nil, app.giveUp(start, fmt.Sprintf("ended with %s before %s answered", state, start.URL))
			}
			ended = nil // it may have left the server in the background
		case <-ctx.Done():
			return nil, app.giveUp(start, fmt.Sprintf("ran, but %s did not answer within %s", start.URL, start.Timeout))
		}
	}
	return app, nil
}

func spawn(start config.Start) (*App, error) {
	app := &App{ended: make(chan struct{})}
	app.command = shell(start.Command)
	app.command.Dir, app.command.Env = start.Dir, os.Environ()
	for name, value := range start.Env {
		app.command.Env = append(app.command.Env, name+"="+value)
	}
	app.command.Stdout, app.command.Stderr = &app.output, &app.output
	var err error
	if app.tree, err = startTree(app.command); err != nil {
		return nil, err
	}
	go func() {
		_ = app.command.Wait() // the state is read from the command
		close(app.ended)
	}()
	return app, nil
}

// Stop ends the app and every process that it started.
func (a *App) Stop() {
	a.tree.terminate()
	select {
	case <-a.ended:
	case <-time.After(stopGrace):
	}
	a.tree.kill()
}

func (a *App) giveUp(start config.Start, why string) error {
	a.Stop()
	return fmt.Errorf("the start command `%s` %s%s", start.Command, why, a.output.String())
}

// Answers reports whether a server is up at url. A proxy in front of a server that is not up yet says 502 to 504.
func Answers(ctx context.Context, url string, limit time.Duration) bool {
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, url, nil)
	if err != nil {
		return false
	}
	request.Close = true
	client := http.Client{Timeout: limit, CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }}
	reply, err := client.Do(request)
	if err != nil {
		// A certificate comes only from a server that is up. Whether to trust it is for the tests to say.
		_, served := errors.AsType[*tls.CertificateVerificationError](err)
		return served
	}
	defer reply.Body.Close()
	return reply.StatusCode < http.StatusBadGateway || reply.StatusCode > http.StatusGatewayTimeout
}

// tail keeps the last whole lines that were written to it.
type tail struct {
	mu   sync.Mutex
	text string
}

func (t *tail) Write(data []byte) (int, error) {
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.text += string(data); len(t.text) > keptBytes {
		_, t.text, _ = strings.Cut(t.text[len(t.text)-keptBytes:], "\n")
	}
	return len(data), nil
}

func (t *tail) String() string {
	t.mu.Lock()
	defer t.mu.Unlock()
	if strings.TrimSpace(t.text) == "" {
		return ""
	}
	return ". It printed:\n" + strings.TrimRight(t.text, "\n")
}
