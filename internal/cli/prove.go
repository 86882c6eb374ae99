package cli

import (
	"context"

	"github.com/spf13/cobra"

	"sayso/internal/project"
)

func init() { register(proveCommand) }

func proveCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "prove [PATH[:LINE]...]",
		Short: "Show that tests can fail, by rerunning them with one fault at a time",
		Long: `Rerun each passing test with an action left out, a write request failed or a checked value changed,
and report what it did not notice. Each test runs many times, and sends its data to the app each time.`,
	}
	var selection project.Selection
	flags := addSettingFlags(cmd)
	addSelectionFlags(cmd, &selection)
	cmd.Flags().IntVar(&flags.Parallel, "parallel", 0, "prove `N` tests at once (default 4, or 1 with a reset command)")
	jsonPath := cmd.Flags().String("json", "", "write the proofs to `FILE` as JSON; - is standard output")
	cmd.RunE = func(cmd *cobra.Command, paths []string) error {
		selection.Paths = paths
		return flags.with(cmd, paths, func(ctx context.Context, p *project.Project) error { return p.Prove(ctx, selection, *jsonPath) })
	}
	return cmd
}
