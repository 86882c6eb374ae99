package cli

import (
	"context"
	"os"

	"github.com/spf13/cobra"

	"sayso/internal/mcp"
	"sayso/internal/project"
)

func init() { register(mcpCommand) }

func mcpCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "mcp [FOLDER]",
		Short: "Let a coding agent write and run specs, over the Model Context Protocol",
		Args:  cobra.MaximumNArgs(1),
	}
	flags := addSettingFlags(cmd)
	cmd.RunE = func(cmd *cobra.Command, folder []string) error {
		if len(folder) == 1 {
			if err := os.Chdir(folder[0]); err != nil {
				return err
			}
		}
		cmd.SetOut(cmd.ErrOrStderr()) // standard output holds the protocol alone
		return flags.with(cmd, nil, func(ctx context.Context, p *project.Project) error { return mcp.Serve(ctx, p, version()) })
	}
	return cmd
}
