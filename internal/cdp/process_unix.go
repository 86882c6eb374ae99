//go:build unix

package cdp

import (
	"os"
	"os/exec"
	"strconv"
	"syscall"
)

// janitor waits for its input to close, which happens however this process ends, kill -9 included.
const janitor = `read _; kill -9 "-$1"; for try in 1 2 3 4 5; do rm -rf "$2" && break; sleep 1; done`

// spawn starts the browser in a process group of its own, and returns what ends that group.
func spawn(cmd *exec.Cmd, in, out *os.File, folder string) (kill func(), err error) {
	cmd.ExtraFiles = []*os.File{in, out}
	cmd.Env = append(os.Environ(), "TMPDIR="+folder)
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	if err := cmd.Start(); err != nil {
		return nil, err
	}
	sweeper := exec.Command("/bin/sh", "-c", janitor, "sayso-janitor", strconv.Itoa(cmd.Process.Pid), folder)
	sweeper.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	lifeline, err := sweeper.StdinPipe()
	if err == nil {
		err = sweeper.Start()
	}
	if err != nil {
		_ = syscall.Kill(-cmd.Process.Pid, syscall.SIGKILL)
		return nil, err
	}
	return func() {
		_ = lifeline.Close()
		_ = sweeper.Wait()
	}, nil
}
