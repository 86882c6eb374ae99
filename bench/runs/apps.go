package main

import (
	"bufio"
	"encoding/json"
	"fmt"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"

	"sayso/internal/result"
)

var realApps = []string{"todomvc", "django", "gitea"}

// serve starts a fresh instance of one of the suite's apps, and aims the bench at it.
func (b *bench) serve(app string) (stop func()) {
	free, err := net.Listen("tcp", "127.0.0.1:0")
	check(err)
	check(free.Close())
	server := exec.Command(filepath.Join(b.suite, "serve"), "start", app, fmt.Sprint(free.Addr().(*net.TCPAddr).Port))
	output, err := server.StdoutPipe()
	check(err)
	check(server.Start())
	for lines, ready := bufio.NewScanner(output), false; !ready && lines.Scan(); {
		b.url, ready = strings.CutPrefix(lines.Text(), "ready ")
	}
	return func() { _, _ = server.Process.Signal(syscall.SIGTERM), server.Wait() }
}

// replay runs an app's specs, and returns their outcomes whether or not they pass.
func (b *bench) replay(app string) []result.Test {
	check(os.RemoveAll(filepath.Join(b.dir, app)))
	check(os.CopyFS(filepath.Join(b.dir, app), os.DirFS(filepath.Join(b.suite, app, "specs"))))
	command := b.sayso(app)
	command.Args = append(command.Args, "--json", "-")
	output, _ := command.Output()
	var run result.Run
	check(json.Unmarshal(output, &run))
	return run.Tests
}
