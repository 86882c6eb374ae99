package playwright

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"time"

	"sayso/internal/typescript"
	"sayso/internal/words"
)

// RunOptions say which tests to run, and how.
type RunOptions struct {
	Config   string   // the config file's path
	Tests    []Frame  // a file's path, and a test's line or 0 for all
	Projects []string // none for all
	Patience int      // if set, how many times longer than configured the waits are
	Output   string   // a folder for the report and the traces
	Env      []string
}

// Run runs the project's own Playwright once, with no retries, keeping the traces of failures. It installs nothing.
func Run(ctx context.Context, opts RunOptions) (*Report, error) {
	const cli = "node_modules/@playwright/test/cli.js"
	installed := holderOf(cli, opts.Config)
	if installed == "" {
		return nil, errors.New("@playwright/test is not installed here; run npm ci first")
	}
	if opts.Patience > 0 {
		var err error
		if opts.Config, err = writePatientConfig(opts.Config, opts.Patience); err != nil {
			return nil, err
		}
		defer os.Remove(opts.Config)
	}
	reportPath := filepath.Join(opts.Output, "report.json")
	node := exec.CommandContext(ctx, "node", append([]string{filepath.Join(installed, cli)}, opts.arguments()...)...)
	node.Dir = cmp.Or(holderOf("package.json", opts.Config), installed) // where npm scripts run
	node.Env = slices.Concat(opts.Env, []string{"PLAYWRIGHT_JSON_OUTPUT_NAME=" + reportPath, "PLAYWRIGHT_JSON_OUTPUT_FILE=" + reportPath})
	node.Cancel = func() error { return node.Process.Signal(os.Interrupt) } // lets it close its browsers and servers
	node.WaitDelay = 10 * time.Second
	output, runErr := node.CombinedOutput()
	data, err := os.ReadFile(reportPath)
	if err != nil {
		return nil, fmt.Errorf("no report came from Playwright (%w): %s", runErr, words.Clip(WithoutColour(string(output)), 300))
	}
	report := &Report{}
	return report, json.Unmarshal(data, report)
}

func (opts RunOptions) arguments() []string {
	args := []string{"test"}
	for _, test := range opts.Tests {
		pattern := regexp.QuoteMeta(filepath.ToSlash(test.File))
		if test.Line > 0 {
			pattern += fmt.Sprint(":", test.Line)
		}
		args = append(args, pattern)
	}
	for _, project := range opts.Projects {
		args = append(args, "--project="+project)
	}
	return append(args, "--config="+opts.Config, "--reporter=json", "--retries=0", "--max-failures=0",
		"--trace=retain-on-failure", "--output="+filepath.Join(opts.Output, "attachments"))
}

// holderOf returns the nearest folder above a file that holds name, or "".
func holderOf(name, file string) string {
	for folder := filepath.Dir(file); folder != file; file, folder = folder, filepath.Dir(folder) {
		if _, err := os.Stat(filepath.Join(folder, name)); err == nil {
			return folder
		}
	}
	return ""
}

// patientConfig wraps a config, as the command line cannot set the waits of checks and actions.
// An action gets a wait of its own, because one that the test's timeout cuts short leaves no snapshot in the trace.
const patientConfig = `import config from %s;
const longer = (ms?: number) => ms && ms * %d;
const patient = (c: any, fallback: any) => ({
  ...c,
  timeout: longer(c.timeout ?? fallback.timeout),
  expect: { ...fallback.expect, ...c.expect, timeout: longer(c.expect?.timeout ?? fallback.expect?.timeout ?? 5000) },
  use: { ...c.use, actionTimeout: longer(c.use?.actionTimeout || fallback.use?.actionTimeout || (c.timeout ?? fallback.timeout) / 2) },
});
const top = { timeout: 30000, ...config };
export default { ...patient(top, {}), projects: top.projects?.map((project: any) => patient(project, top)) };
`

// writePatientConfig writes beside the config, because the paths in a config count from its folder.
func writePatientConfig(config string, patience int) (string, error) {
	extension := ".ts"
	if kind := filepath.Ext(config); strings.HasPrefix(kind, ".m") || strings.HasPrefix(kind, ".c") {
		extension = kind[:2] + "ts"
	}
	wrapper := filepath.Join(filepath.Dir(config), fmt.Sprint(".sayso-rerun-", os.Getpid(), ".config", extension))
	return wrapper, os.WriteFile(wrapper, fmt.Appendf(nil, patientConfig, typescript.Quote("./"+filepath.Base(config), '\''), patience), 0o600)
}
