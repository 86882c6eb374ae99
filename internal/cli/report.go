package cli

import (
	"context"
	"errors"

	"github.com/spf13/cobra"

	"sayso/internal/config"
	"sayso/internal/project"
)

func init() {
	register(reportCommand)
	register(analyzeCommand)
}

func reportCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "report [--merge PATH...]",
		Short: "Show the latest run again, or join the shards of a run",
		Example: `  sayso report --open
  sayso report --test "Log in"
  sayso report --merge shards/ --junit results.xml`,
	}
	var (
		flags   config.Flags
		options project.ReportOptions
	)
	set := cmd.Flags()
	set.SortFlags = false
	set.BoolVar(&options.HTML, "html", false, "write the HTML report")
	set.BoolVar(&options.Open, "open", false, "write the HTML report and open it in a browser")
	set.StringVar(&options.Test, "test", "", "only tests with `TEXT` in their title or file, step by step")
	set.StringVar(&options.Run, "run", "", "the stored run with this `ID`, not the latest")
	set.StringVar(&options.JSON, "json", "", "write the results to `FILE` as JSON; - is standard output")
	set.StringVar(&options.JUnit, "junit", "", "write the results to `FILE` as JUnit XML")
	merge := set.Bool("merge", false, "join shards, given as --json files or folders of results; fail if one is missing")
	addNoAIFlag(cmd, &flags)
	for _, name := range []string{"test", "run", "open"} {
		cmd.MarkFlagsMutuallyExclusive("merge", name)
	}
	cmd.RunE = func(cmd *cobra.Command, paths []string) error {
		if len(paths) > 0 && !*merge {
			return errors.New("paths are for --merge; to see one test, use --test")
		}
		return withProject(cmd, flags, func(ctx context.Context, p *project.Project) error {
			if *merge {
				return p.Merge(ctx, paths, options)
			}
			return p.Report(ctx, options)
		})
	}
	return cmd
}

func analyzeCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "analyze",
		Short: "Print Markdown about the stored runs: failing, flaky and slow tests",
		Args:  cobra.NoArgs,
	}
	var flags config.Flags
	environment := cmd.Flags().StringP("env", "e", "", "the runs in the environment of this `NAME` (default: the latest run's)")
	path := cmd.Flags().StringP("output", "o", "", "write to `FILE`")
	addNoAIFlag(cmd, &flags)
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		return withProject(cmd, flags, func(ctx context.Context, p *project.Project) error { return p.Analyze(ctx, *environment, *path) })
	}
	return cmd
}

func addNoAIFlag(cmd *cobra.Command, flags *config.Flags) {
	cmd.Flags().BoolVar(&flags.NoModel, "no-ai", false, "leave out the model's analysis")
	cmd.Flags().BoolVar(&flags.NoModel, "no-model", false, "the same as --no-ai")
}
