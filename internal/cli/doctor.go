package cli

import (
	"context"

	"github.com/spf13/cobra"

	"sayso/internal/config"
	"sayso/internal/project"
)

func init() {
	register(doctorCommand)
	register(setupCommand)
}

func doctorCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "doctor",
		Short: "Check that this machine and project can run tests",
		Args:  cobra.NoArgs,
	}
	flags := addSettingFlags(cmd)
	asJSON := cmd.Flags().Bool("json", false, "print the findings as JSON")
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		return flags.with(cmd, nil, func(ctx context.Context, p *project.Project) error { return p.Doctor(ctx, *asJSON) })
	}
	return cmd
}

func setupCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "setup",
		Short: "Get a browser, unless there is one that works",
		Args:  cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			return withProject(cmd, config.Flags{}, func(ctx context.Context, p *project.Project) error { return p.Setup(ctx) })
		},
	}
}
