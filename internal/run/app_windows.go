package run

import (
	"os/exec"
	"strconv"
	"syscall"
)

func shell(line string) *exec.Cmd {
	command := exec.Command("cmd")
	// cmd.exe has its own rules for quotes, so the line goes to it unescaped.
	command.SysProcAttr = &syscall.SysProcAttr{CmdLine: `cmd /d /s /c "` + line + `"`, CreationFlags: syscall.CREATE_NEW_PROCESS_GROUP}
	return command
}

// tree is a command and all that it starts.
type tree struct{ command *exec.Cmd }

func startTree(command *exec.Cmd) (*tree, error) { return &tree{command}, command.Start() }

// terminate ends the processes. A console program cannot be asked to.
func (t *tree) terminate() {
	_ = exec.Command("taskkill", "/t", "/f", "/pid", strconv.Itoa(t.command.Process.Pid)).Run()
}

func (t *tree) kill() { _ = t.command.Process.Kill() }
