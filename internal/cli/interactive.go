package cli

import (
	"context"

	"github.com/spf13/cobra"

	"sayso/internal/project"
)

func init() { register(interactiveCommand) }

func interactiveCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "interactive [FILE]",
		Short: "Try steps one at a time, or approve each action of a test",
		Long:  "With no file, run each sentence as it is typed, and save those that pass as a test.\nWith a file, approve, skip or override each of its actions.",
		Example: `  sayso interactive --base-url http://localhost:3000 --headed
  sayso interactive checkout.md`,
		Args: cobra.MaximumNArgs(1),
	}
	flags := addSettingFlags(cmd)
	cmd.Flags().BoolVar(&flags.NoModel, "no-model", false, "never ask a model")
	cmd.RunE = func(cmd *cobra.Command, paths []string) error {
		return flags.with(cmd, paths, func(ctx context.Context, p *project.Project) error {
			if len(paths) == 0 {
				return p.Prompt(ctx, cmd.InOrStdin(), "sayso "+cmd.Root().Version)
			}
			return p.StepThrough(ctx, paths[0], cmd.InOrStdin())
		})
	}
	return cmd
}
