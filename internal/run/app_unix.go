//go:build unix

package run

import (
	"fmt"
	"io"
	"os/exec"
	"syscall"
)

func shell(line string) *exec.Cmd { return exec.Command("/bin/sh", "-c", line) }

// tree is a command and all that it starts: a process group. A guard leads the group and ends it when
// the lifeline closes, which also happens when this process is killed outright.
type tree struct {
	guard    *exec.Cmd
	lifeline io.Closer
}

func startTree(command *exec.Cmd) (*tree, error) {
	guard := shell(fmt.Sprintf(`trap '' TERM; read _; kill -TERM 0; sleep %.0f; kill -KILL 0`, stopGrace.Seconds()))
	guard.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	lifeline, err := guard.StdinPipe()
	if err != nil {
		return nil, err
	}
	if err := guard.Start(); err != nil {
		return nil, err
	}
	started := &tree{guard, lifeline}
	command.SysProcAttr = &syscall.SysProcAttr{Setpgid: true, Pgid: guard.Process.Pid}
	if err := command.Start(); err != nil {
		started.kill()
		return nil, err
	}
	return started, nil
}

// terminate asks the processes to end.
func (t *tree) terminate() { _ = t.lifeline.Close() }

// kill ends the processes that are left.
func (t *tree) kill() {
	_ = syscall.Kill(-t.guard.Process.Pid, syscall.SIGKILL)
	_ = t.guard.Wait()
}
