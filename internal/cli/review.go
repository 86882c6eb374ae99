package cli

import (
	"context"
	"errors"
	"os"
	"slices"

	"github.com/spf13/cobra"

	"sayso/internal/config"
	"sayso/internal/project"
)

func init() { register(reviewCommand) }

const defaultStaleDays = 30

type reviewWork func(*project.Project, project.ReviewOptions) error

func reviewCommand() *cobra.Command {
	var ask bool
	var cmd *cobra.Command
	cmd = reviewing("review [ID|PATH...]", "List, accept or reject proposed heals and plans, and look after recordings",
		func(p *project.Project, options project.ReviewOptions) error {
			if ask {
				return p.AskAboutProposals(options, cmd.InOrStdin())
			}
			return p.ListProposals(options, false)
		})
	cmd.Example = "  sayso review show\n  sayso review accept --all\n  sayso review prune --days 90 --dry-run"
	cmd.Flags().BoolVarP(&ask, "interactive", "i", false, "ask about each proposal in turn")
	cmd.PersistentFlags().Bool("json", false, "print JSON")
	cmd.PersistentFlags().Bool("dry-run", false, "say what would be done, and change nothing")
	cmd.AddCommand(
		reviewing("list [ID|PATH...]", "List the proposals that wait",
			func(p *project.Project, options project.ReviewOptions) error { return p.ListProposals(options, false) }),
		reviewing("show [ID|PATH...]", "Show proposals as diffs, with their evidence",
			func(p *project.Project, options project.ReviewOptions) error { return p.ListProposals(options, true) }),
		decidingCommand("accept", "Write proposed words into their specs, and plans into their recordings", true),
		decidingCommand("reject", "Drop proposals", false),
		pruningCommand("stale", "List recorded entries that are old, or whose step is gone", false),
		pruningCommand("prune", "Remove recorded entries that are old, or whose step is gone", true),
		reviewing("clear [PATH...]", "Remove recordings and their proposals", (*project.Project).ClearRecordings),
	)
	return cmd
}

func reviewing(use, short string, work reviewWork) *cobra.Command {
	return &cobra.Command{Use: use, Short: short, Args: cobra.ArbitraryArgs, RunE: func(cmd *cobra.Command, args []string) error {
		options := project.ReviewOptions{Chosen: args}
		options.JSON, _ = cmd.Flags().GetBool("json")
		options.DryRun, _ = cmd.Flags().GetBool("dry-run")
		paths := slices.DeleteFunc(slices.Clone(args), func(arg string) bool {
			_, err := os.Stat(arg)
			return err != nil
		})
		return withProject(cmd, config.Flags{Paths: paths}, func(_ context.Context, p *project.Project) error { return work(p, options) })
	}}
}

func decidingCommand(name, short string, accept bool) *cobra.Command {
	var all bool
	cmd := reviewing(name+" ID|PATH... | --all", short, func(p *project.Project, options project.ReviewOptions) error {
		if all == (len(options.Chosen) > 0) {
			return errors.New("name the proposals to " + name + ", by id or spec, or give --all")
		}
		return p.DecideProposals(options, accept)
	})
	cmd.Flags().BoolVar(&all, "all", false, "every proposal that waits")
	return cmd
}

func pruningCommand(name, short string, remove bool) *cobra.Command {
	var days int
	cmd := reviewing(name+" [PATH...]", short, func(p *project.Project, options project.ReviewOptions) error {
		if days < 0 {
			return errors.New("--days cannot be negative")
		}
		options.DryRun = options.DryRun || !remove
		return p.PruneRecordings(options, days)
	})
	cmd.Flags().IntVar(&days, "days", defaultStaleDays, "an entry is old `N` days after it was accepted")
	return cmd
}
