// Package cli turns a command line into one call below it, and the outcome into an exit code.
// Each command has its own file and registers itself.
package cli

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"runtime/debug"
	"syscall"

	"github.com/spf13/cobra"

	"sayso/internal/project"
	"sayso/internal/secret"
)

// The exit codes.
const (
	exitPassed      = 0
	exitFailed      = 1
	exitBadInput    = 2
	exitMissingNeed = 3
	exitInterrupted = 130
)

var (
	// release is set by the linker in a release build.
	release string
	// secrets is the redactor of the project, once one is open.
	secrets = new(secret.Redactor)

	commands []func() *cobra.Command
)

// register adds a command. Call it from init.
func register(build func() *cobra.Command) { commands = append(commands, build) }

// Main runs the process's command line and returns its exit code.
func Main() int {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	context.AfterFunc(ctx, stop) // a second Ctrl-C ends the process at once

	err := rootCommand().ExecuteContext(ctx)
	var missing *project.MissingError
	switch {
	case err == nil:
		return exitPassed
	case ctx.Err() != nil:
		return exitInterrupted
	case errors.Is(err, project.ErrFailed):
		return exitFailed
	}
	fmt.Fprintln(os.Stderr, "sayso:", secrets.String(err.Error()))
	if errors.As(err, &missing) {
		return exitMissingNeed
	}
	return exitBadInput
}

func rootCommand() *cobra.Command {
	root := &cobra.Command{
		Use:   "sayso",
		Short: "Run browser and API tests that are written in plain English",
		Example: `  sayso init
  sayso run login.txt --base-url http://localhost:3000
  sayso check --explain login.txt`,
		Version:       version(),
		SilenceUsage:  true,
		SilenceErrors: true,
	}
	root.SetVersionTemplate("sayso {{.Version}}\n")
	root.SetFlagErrorFunc(func(cmd *cobra.Command, err error) error {
		return fmt.Errorf("%w\nSee `%s --help`", err, cmd.CommandPath())
	})
	addOutputFlag(root)
	for _, build := range commands {
		root.AddCommand(build())
	}
	return root
}

func version() string {
	if release != "" {
		return release
	}
	if build, ok := debug.ReadBuildInfo(); ok && build.Main.Version != "(devel)" {
		return build.Main.Version
	}
	return "development build"
}
