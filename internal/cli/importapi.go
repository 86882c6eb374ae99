package cli

import (
	"context"

	"github.com/spf13/cobra"

	"sayso/internal/project"
)

func init() { register(importAPICommand) }

func importAPICommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "import-api SOURCE",
		Short: "Write API tests from a Swagger 2 or OpenAPI 3 description, a file or a URL",
		Example: `  sayso import-api openapi.yaml
  sayso import-api http://localhost:3000/swagger.json --read-only -o tests/api/smoke.txt
  sayso import-api openapi.yaml --operations "GET /users,createUser"`,
		Args: cobra.ExactArgs(1),
	}
	var options project.ImportOptions
	flags := addPlaceFlags(cmd)
	cmd.Flags().StringVarP(&options.Output, "output", "o", "", "write the tests to `FILE`; - is standard output (default tests/api/TITLE_openapi.txt)")
	cmd.Flags().StringArrayVar(&options.Operations, "operations", nil, "only this `LIST` of operations, with commas: \"GET /path\", a path or an operationId")
	cmd.Flags().BoolVar(&options.ReadOnly, "read-only", false, "only GET, HEAD and OPTIONS")
	cmd.Flags().BoolVar(&options.Force, "force", false, "replace the file if it exists")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		options.Source = args[0]
		return flags.with(cmd, nil, func(ctx context.Context, p *project.Project) error { return p.ImportAPI(ctx, options) })
	}
	return cmd
}
