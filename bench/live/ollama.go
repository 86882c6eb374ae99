package main

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"sync"
	"time"

	"sayso/internal/files"
	"sayso/internal/run"
)

// endpoint is where the local model answers, once serveModel has started it.
var endpoint string

func writeSettings(dir string) error {
	if endpoint == "" {
		return nil
	}
	settings := fmt.Sprintf("model:\n  testBudget: {calls: 6}\n  profiles:\n"+
		"    local: {provider: ollama, model: local, endpoint: %q, maxTokens: 160, timeout: 10m}\n", endpoint)
	return files.Write(filepath.Join(dir, "sayso.yaml"), []byte(settings), 0o600)
}

// serveModel starts an Ollama of its own, which keeps its files beside the Modelfile.
func serveModel(ctx context.Context) (stop func(), err error) {
	address, home := "http://127.0.0.1:"+freePort(), filepath.Dir(*modelfile)
	ollama := func(args ...string) *exec.Cmd {
		command := exec.CommandContext(ctx, *server, args...)
		command.Env = append(os.Environ(), "HOME="+home, "OLLAMA_HOST="+address, "OLLAMA_NO_CLOUD=1", "OLLAMA_KEEP_ALIVE=1h")
		return command
	}
	stopServer, err := start(ollama("serve"))
	if err != nil {
		return nil, err
	}
	for deadline := time.Now().Add(time.Minute); !run.Answers(ctx, address, time.Second); time.Sleep(time.Second) {
		if ctx.Err() != nil || time.Now().After(deadline) {
			stopServer()
			return nil, errors.New("ollama did not start")
		}
	}
	if output, err := ollama("create", "local", "--file", *modelfile).CombinedOutput(); err != nil {
		stopServer()
		return nil, fmt.Errorf("ollama create: %w: %s", err, output)
	}
	front := httptest.NewServer(remembering(proxyTo(address)))
	endpoint = front.URL
	return func() { front.Close(); stopServer() }, nil
}

// remembering answers a repeated prompt from memory. The temperature is 0, and a reply takes a processor half a minute.
func remembering(model http.Handler) http.HandlerFunc {
	var mu sync.Mutex
	replies := map[string]*httptest.ResponseRecorder{}
	return func(w http.ResponseWriter, r *http.Request) {
		mu.Lock()
		defer mu.Unlock()
		prompt, _ := io.ReadAll(r.Body)
		r.Body = io.NopCloser(bytes.NewReader(prompt))
		if known := replies[string(prompt)]; known != nil {
			replay(w, known)
		} else if reply := relay(w, r, model); reply.Code == http.StatusOK {
			replies[string(prompt)] = reply
		}
	}
}

func freePort() string {
	listener := httptest.NewUnstartedServer(nil).Listener
	defer listener.Close()
	return strconv.Itoa(listener.Addr().(*net.TCPAddr).Port)
}
