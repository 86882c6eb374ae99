package cdp

import (
	"bufio"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"strings"
	"sync"
	"time"
)

// process is a browser of our own, spoken to over two pipes. Each message ends in a NUL.
type process struct {
	commands *os.File
	replies  *bufio.Reader
	folder   string
	stop     func() string
}

// Start launches a browser with a profile of its own.
func Start(path string, headed bool, extraFlags ...string) (*Conn, error) {
	folder, err := os.MkdirTemp("", "sayso-browser-")
	if err != nil {
		return nil, err
	}
	p, err := start(exec.Command(path, append(launchFlags(folder, headed), extraFlags...)...), folder)
	if err != nil {
		_ = os.RemoveAll(folder)
		return nil, fmt.Errorf("start %s: %w", path, err)
	}
	return newConn(p), nil
}

// Folder is a temporary folder that goes when the browser does. A remote browser has none.
func (c *Conn) Folder() string {
	if p, ok := c.transport.(*process); ok {
		return p.folder
	}
	return ""
}

func start(cmd *exec.Cmd, folder string) (*process, error) {
	browserIn, commands, errIn := os.Pipe()
	replies, browserOut, errOut := os.Pipe()
	if err := errors.Join(errIn, errOut); err != nil {
		return nil, err
	}
	defer browserIn.Close()
	defer browserOut.Close()
	stderr := &tail{}
	cmd.Stderr, cmd.WaitDelay = stderr, time.Second
	defer takeTurns()()
	kill, err := spawn(cmd, browserIn, browserOut, folder)
	if err != nil {
		return nil, errors.Join(err, commands.Close(), replies.Close())
	}
	stop := sync.OnceValue(func() string {
		kill()
		_ = cmd.Wait()
		_ = errors.Join(commands.Close(), replies.Close(), os.RemoveAll(folder))
		return stderr.lastWords()
	})
	return &process{commands, bufio.NewReaderSize(replies, 1<<16), folder, stop}, nil
}

func (p *process) read() ([]byte, error) {
	message, err := p.replies.ReadBytes(0)
	if err != nil {
		return nil, err
	}
	return message[:len(message)-1], nil
}

func (p *process) write(message []byte) error {
	_, err := p.commands.Write(append(message, 0))
	return err
}

func (p *process) close() string { return p.stop() }

// tail keeps the end of what the browser printed.
type tail struct{ text []byte }

func (t *tail) Write(data []byte) (int, error) {
	t.text = append(t.text, data...)
	t.text = t.text[max(0, len(t.text)-4096):]
	return len(data), nil
}

func (t *tail) lastWords() string {
	for line := range strings.Lines(string(t.text)) {
		line = strings.TrimSpace(line)
		switch {
		case strings.Contains(line, "No usable sandbox"):
			return ": this system gives it no sandbox; in a container that you trust, set SAYSO_NO_SANDBOX=1"
		case strings.Contains(line, "FATAL"), strings.Contains(line, "Missing X"), strings.Contains(line, "error while loading"):
			return ": " + line
		}
	}
	return ""
}
