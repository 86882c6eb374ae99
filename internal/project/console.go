package project

import (
	"bufio"
	"cmp"
	"context"
	"fmt"
	"io"
	"os"
	"strings"

	"golang.org/x/term"
)

// console reads the lines that a person types, with editing and history at a terminal.
type console struct {
	out      io.Writer
	piped    *bufio.Scanner
	terminal *term.Terminal
	fd       int
}

func newConsole(in io.Reader, out io.Writer) *console {
	if file, ok := in.(*os.File); ok && term.IsTerminal(int(file.Fd())) {
		return &console{fd: int(file.Fd()), terminal: term.NewTerminal(struct {
			io.Reader
			io.Writer
		}{in, out}, "")}
	}
	return &console{out: out, piped: bufio.NewScanner(in)}
}

// read returns io.EOF at the end of input, Ctrl+D or Ctrl+C. The terminal is raw only meanwhile,
// so that Ctrl+C still interrupts a step.
func (c *console) read(ctx context.Context, prompt string) (string, error) {
	next := c.scan
	if c.terminal == nil {
		fmt.Fprint(c.out, prompt)
		defer fmt.Fprintln(c.out)
	} else {
		state, err := term.MakeRaw(c.fd)
		if err != nil {
			return "", err
		}
		defer func() { _ = term.Restore(c.fd, state) }()
		if width, height, _ := term.GetSize(c.fd); width > 0 {
			_ = c.terminal.SetSize(width, height)
		}
		c.terminal.SetPrompt(prompt)
		next = c.terminal.ReadLine
	}
	var line string
	done := make(chan error, 1)
	go func() {
		var err error
		line, err = next()
		done <- err
	}()
	select {
	case err := <-done:
		return strings.TrimSpace(line), err
	case <-ctx.Done():
		return "", ctx.Err()
	}
}

func (c *console) scan() (string, error) {
	if c.piped.Scan() {
		return c.piped.Text(), nil
	}
	return "", cmp.Or(c.piped.Err(), io.EOF)
}
