package cli

import (
	"context"

	"github.com/spf13/cobra"

	"sayso/internal/project"
)

func init() { register(generateCommand) }

func generateCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "generate",
		Short: "Explore an app and write tests for it",
		Long: `Explore an app and write tests in plain English, keeping those that pass twice and can fail.
It submits forms with made-up data, so aim it at an app whose data does not matter. It deletes nothing.`,
		Example: "  sayso generate --base-url http://localhost:3000 --count 5",
		Args:    cobra.NoArgs,
	}
	flags, set, options := addSettingFlags(cmd), cmd.Flags(), project.UsualGenerateOptions()
	set.IntVar(&options.Count, "count", options.Count, "write up to `N` tests")
	set.StringVar(&options.Out, "out", "", "write them in `DIR` (default: generated, in the folder of tests)")
	set.StringVar(&options.Format, "format", options.Format, "the specs' `FORMAT`: txt, yaml or md")
	set.StringArrayVar(&options.Briefs, "brief", nil, "have the model write a test of this `GOAL` too (repeatable)")
	set.DurationVar(&options.Budget, "budget", options.Budget, "stop after this long")
	set.IntVar(&flags.Parallel, "parallel", 0, "try `N` flows at once (default 4, or 1 with a reset command)")
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		return flags.with(cmd, nil, func(ctx context.Context, p *project.Project) error { return p.Generate(ctx, options) })
	}
	return cmd
}
