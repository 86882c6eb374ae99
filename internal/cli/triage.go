package cli

import (
	"context"
	"errors"

	"github.com/spf13/cobra"

	"sayso/internal/project"
)

func init() { register(triageCommand) }

func triageCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "triage [RESULTS.json]",
		Short: "Say why tests failed, and file the causes",
		Long: `Give each failure of a Sayso run or a Playwright JSON report a cause: REAL_BUG, BROKEN_LOCATOR, ENV_ISSUE or FLAKY.
With no file, it reads the later of Sayso's last run and test-results/results.json. It exits with 0 whatever it finds.`,
		Example: `  sayso triage --rerun
  sayso triage test-results/results.json --issues --pull-requests --dry-run`,
		Args: cobra.MaximumNArgs(1),
	}
	var options project.TriageOptions
	set := cmd.Flags()
	set.StringVar(&options.JSON, "json", "", "write the verdicts to `FILE` as JSON; - is standard output")
	set.IntVar(&options.Reruns, "rerun", 0, "run doubtful failures again, `N` times as they were and once with longer waits")
	set.Lookup("rerun").NoOptDefVal = "1"
	set.BoolVar(&options.Asked.Issues, "issues", false, "keep a GitHub issue for each real bug and broken locator")
	set.BoolVar(&options.Asked.PullRequests, "pull-requests", false, "mend broken locators, run the tests, and open a pull request if they pass")
	set.BoolVar(&options.Asked.Slack, "slack", false, "tell SLACK_WEBHOOK_URL of new bugs and of tests that keep flaking")
	set.BoolVar(&options.DryRun, "dry-run", false, "show what would be filed and posted, and send nothing")
	set.Float64Var(&options.Asked.Threshold, "threshold", 0, "act only on verdicts of this `CONFIDENCE` or more (default 0.75)")
	flags := addPlaceFlags(cmd)
	set.BoolVar(&flags.NoModel, "no-model", false, "never ask a model")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		if options.Reruns < 0 {
			return errors.New("--rerun cannot be negative")
		}
		if len(args) > 0 {
			options.Results = args[0]
		}
		return flags.with(cmd, nil, func(ctx context.Context, p *project.Project) error { return p.Triage(ctx, options) })
	}
	return cmd
}
