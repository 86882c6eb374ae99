package run

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"time"
)

// Reset runs the project's reset command, if it has one. No test may be running.
func (r *Runner) Reset(ctx context.Context) error {
	if r.Config.Reset == "" {
		return nil
	}
	var output tail
	command := shell(r.Config.Reset)
	command.Dir, command.Env, command.Stdout, command.Stderr = r.Config.Root, os.Environ(), &output, &output
	command.WaitDelay = time.Second // it may leave a server behind that holds its output open
	for name, value := range r.Config.Dotenv() {
		command.Env = append(command.Env, name+"="+value)
	}
	err := command.Start()
	if err == nil {
		limited, cancel := context.WithTimeout(ctx, usualStartTimeout)
		defer cancel()
		defer context.AfterFunc(limited, func() { _ = command.Process.Kill() })()
		err = command.Wait()
	}
	if err != nil && !errors.Is(err, exec.ErrWaitDelay) {
		return fmt.Errorf("the reset command `%s` failed: %w%s", r.Config.Reset, err, output.String())
	}
	// The app has forgotten its sessions.
	r.logins.byName.Clear()
	r.Config.Login.ReuseFor = 0
	return nil
}
