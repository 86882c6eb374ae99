package project

import (
	"fmt"

	"sayso/internal/result"
	"sayso/internal/spec"
)

// writeCommands is --write for YAML specs: each bare prompt of a test that passed gets the commands that it came to.
func (p *Project) writeCommands(outcome *result.Run, options RunOptions) error {
	if !options.Write || options.Replay {
		return nil
	}
	written, err := spec.WriteCommands(outcome, p.Config.Secrets)
	for _, path := range written {
		fmt.Fprintf(p.Out, "Added the commands that ran to %s.\n", path)
	}
	return err
}
