package cli

import (
	"context"

	"github.com/spf13/cobra"

	"sayso/internal/project"
)

func init() { register(checkCommand) }

func checkCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "check [PATH[:LINE]...]",
		Short: "Read specs without a browser, and report each step that cannot be read",
	}
	var options project.CheckOptions
	flags := addPlaceFlags(cmd)
	addSelectionFlags(cmd, &options.Selection)
	cmd.Flags().BoolVar(&options.Explain, "explain", false, "show how each step is read")
	cmd.Flags().BoolVar(&options.List, "list", false, "only list the tests")
	cmd.Flags().StringVar(&options.JSON, "json", "", "write the results to `FILE` as JSON; - is standard output")
	cmd.RunE = func(cmd *cobra.Command, paths []string) error {
		options.Paths = paths
		return flags.with(cmd, paths, func(_ context.Context, p *project.Project) error { return p.Check(options) })
	}
	return cmd
}
