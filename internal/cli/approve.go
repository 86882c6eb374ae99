package cli

import (
	"context"

	"github.com/spf13/cobra"

	"sayso/internal/config"
	"sayso/internal/project"
)

func init() { register(approveCommand) }

func approveCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "approve",
		Short: "Approve the pictures that failed the latest run's screenshot checks",
		Args:  cobra.NoArgs,
	}
	test := cmd.Flags().String("test", "", "only tests with `TEXT` in their title or file")
	run := cmd.Flags().String("run", "", "the stored run with this `ID`, not the latest")
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		return withProject(cmd, config.Flags{}, func(_ context.Context, p *project.Project) error { return p.Approve(*run, *test) })
	}
	return cmd
}
