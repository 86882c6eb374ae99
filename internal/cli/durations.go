package cli

import (
	"context"

	"github.com/spf13/cobra"

	"sayso/internal/project"
)

func init() { register(durationsCommand) }

func durationsCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "durations",
		Short: "Record how long each test last took, for --shard to balance by",
		Args:  cobra.NoArgs,
	}
	flags := addPlaceFlags(cmd)
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		return flags.with(cmd, nil, func(_ context.Context, p *project.Project) error { return p.SaveDurations() })
	}
	return cmd
}
