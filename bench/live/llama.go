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
		"    local: {provider: openai, model: local, endpoint: %q, maxTokens: 160, timeout: 5m}\n", endpoint+"/v1")
	return files.Write(filepath.Join(dir, "sayso.yaml"), []byte(settings), 0o600)
}

func serveModel(ctx context.Context) (stop func(), err error) {
	port := freePort()
	address := "http://127.0.0.1:" + port
	stopServer, err := start(exec.CommandContext(ctx, *server, "--model", *weights, "--host", "127.0.0.1", "--port", port,
		"--threads", *threads, "--device", "none", "--ctx-size", "4096", "--parallel", "1", "--no-webui"))
	if err != nil {
		return nil, err
	}
	for deadline := time.Now().Add(2 * time.Minute); !run.Answers(ctx, address+"/health", time.Second); time.Sleep(time.Second) {
		if ctx.Err() != nil || time.Now().After(deadline) {
			stopServer()
			return nil, errors.New("llama-server did not start")
		}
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
