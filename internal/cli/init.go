package cli

import (
	"context"
	"strings"

	"github.com/spf13/cobra"

	"sayso/internal/config"
	"sayso/internal/project"
)

func init() {
	register(initCommand)
	register(createCommand)
}

func initCommand() *cobra.Command {
	options := project.InitOptions{Dir: "."}
	cmd := &cobra.Command{
		Use:   "init [FOLDER]",
		Short: "Start a project, or convert another tool's",
		Long: "Write sayso.yaml, a first test that passes, .gitignore and .env.example. The settings of WebPilot,\n" +
			"WebTest AI, the Playwright QA agent and TestDriver are converted. No file is overwritten.",
		Args: cobra.MaximumNArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			if len(args) > 0 {
				options.Dir = args[0]
			}
			return project.Init(options, cmd.OutOrStdout())
		},
	}
	cmd.Flags().StringVar(&options.BaseURL, "base-url", "", "the `URL` of the app under test")
	cmd.Flags().StringVar(&options.CI, "ci", "", "also write a pipeline for this `ENGINE`: "+strings.Join(project.Engines(), ", "))
	_ = cmd.RegisterFlagCompletionFunc("ci", cobra.FixedCompletions(project.Engines(), cobra.ShellCompDirectiveNoFileComp))
	return cmd
}

func createCommand() *cobra.Command {
	var baseURL string
	cmd := &cobra.Command{
		Use:       "create test|api NAME",
		Short:     "Write a new spec to start from",
		Example:   "  sayso create test checkout\n  sayso create api tests/orders/refund",
		Args:      cobra.ExactArgs(2),
		ValidArgs: []string{"test", "api"},
		RunE: func(cmd *cobra.Command, args []string) error {
			return withProject(cmd, config.Flags{}, func(_ context.Context, p *project.Project) error {
				return p.Create(args[0], args[1], baseURL)
			})
		},
	}
	cmd.Flags().StringVar(&baseURL, "base-url", "", "give the spec this `URL` as its own baseUrl")
	return cmd
}
