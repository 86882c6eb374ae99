package cli

import (
	"github.com/spf13/cobra"

	"sayso/internal/export"
	"sayso/internal/project"
)

func init() { register(exportCommand) }

func exportCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "export [PATH[:LINE]...]",
		Short: "Run tests and write those that pass as Playwright code",
		Long:  "Run the tests, and write those that pass as a Playwright project in TypeScript. Exporting again adds what is new and keeps your edits.",
		Example: `  sayso export specs --base-url http://localhost:3000
  sayso export --architecture pom-bdd --out e2e --verify`,
	}
	flags := addRunFlags(cmd)
	addExportFlags(cmd, &flags.options.Export, "lay the code out as `STYLE`: flat, pom, bdd or pom-bdd (default: the folder's own, or pom)")
	cmd.Flags().BoolVar(&flags.options.Export.Verify, "verify", false, "install the code's packages if need be, and run it")
	cmd.RunE = func(cmd *cobra.Command, paths []string) error {
		flags.options.Export.All = true
		return flags.with(cmd, paths, runTests)
	}
	return cmd
}

func addExportFlags(cmd *cobra.Command, options *project.ExportOptions, usage string) {
	cmd.Flags().Var(&options.Architecture, "architecture", usage)
	cmd.Flags().StringVar(&options.Dir, "out", "", "export into `DIR` (default: playwright in the project)")
	_ = cmd.RegisterFlagCompletionFunc("architecture", cobra.FixedCompletions(export.Architectures(), cobra.ShellCompDirectiveNoFileComp))
}
