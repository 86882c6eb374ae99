package cli

import (
	"context"
	"slices"

	"github.com/spf13/cobra"

	"sayso/internal/project"
)

func init() {
	register(runCommand)
	register(replayCommand)
}

func runCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "run [PATH[:LINE]...]",
		Short: "Run tests",
		Long:  "Run the tests in the given files and folders, or all of the project's. PATH:LINE runs the test at that line.",
		Example: `  sayso run login.txt --base-url http://localhost:3000
  sayso run specs --tag "smoke and not slow" --junit results.xml`,
	}
	flags := addRunFlags(cmd)
	addExportFlags(cmd, &flags.options.Export, "export the tests that pass as Playwright code in this `STYLE`: flat, pom, bdd or pom-bdd")
	watch := cmd.Flags().Bool("watch", false, "keep going, and rerun each test that changes")
	cmd.RunE = func(cmd *cobra.Command, paths []string) error {
		if *watch {
			return flags.with(cmd, paths, func(ctx context.Context, p *project.Project, options project.RunOptions) error {
				return p.Watch(ctx, options, cmd.InOrStdin())
			})
		}
		return flags.with(cmd, paths, runTests)
	}
	return cmd
}

func replayCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "replay [PATH[:LINE]...]",
		Short: "Run tests with no model, no healing and no writes",
	}
	flags := addReplayFlags(cmd)
	cmd.RunE = func(cmd *cobra.Command, paths []string) error {
		flags.options.Replay, flags.NoModel = true, true
		return flags.with(cmd, paths, runTests)
	}
	return cmd
}

func runTests(ctx context.Context, p *project.Project, options project.RunOptions) error {
	if options.Replay && slices.ContainsFunc(options.Paths, project.IsExported) {
		return p.ReplayExported(ctx, options)
	}
	_, err := p.Run(ctx, options)
	return err
}
