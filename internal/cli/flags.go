package cli

import (
	"context"
	"errors"
	"fmt"
	"os"
	"slices"

	"github.com/spf13/cobra"

	"sayso/internal/config"
	"sayso/internal/project"
)

// settingFlags are the flags that override sayso.yaml.
type settingFlags struct {
	config.Flags
	retries int
}

// runFlags are the flags of every command that runs tests.
type runFlags struct {
	*settingFlags
	options project.RunOptions
}

// withProject opens the project, does some work with it and closes it.
func withProject(cmd *cobra.Command, flags config.Flags, work func(context.Context, *project.Project) error) error {
	out := cmd.OutOrStdout()
	if json := cmd.Flag("json"); json != nil && json.Value.String() == "-" {
		out = cmd.ErrOrStderr() // standard output holds the JSON alone
	}
	opened, err := project.Open(flags, cmd.Flag(outputFlag).Value.String(), out)
	if err != nil {
		return err
	}
	defer opened.Close()
	secrets = opened.Config.Secrets
	return work(cmd.Context(), opened)
}

// addPlaceFlags adds the flags that say where the tests are aimed.
func addPlaceFlags(cmd *cobra.Command) *settingFlags {
	f, set := &settingFlags{}, cmd.Flags()
	set.SortFlags = false
	set.StringVar(&f.BaseURL, "base-url", "", "the `URL` of the app under test")
	set.StringVarP(&f.Environment, "env", "e", "", "the environment's `NAME`")
	set.StringArrayVar(&f.Targets, "target", nil, "only the target of this `NAME` (repeatable)")
	set.StringArrayVar(&f.Vars, "var", nil, "set a variable, as `K=V` (repeatable)")
	return f
}

// addSettingFlags adds the flags of every command that drives a browser.
func addSettingFlags(cmd *cobra.Command) *settingFlags {
	f, set := addPlaceFlags(cmd), cmd.Flags()
	set.DurationVar(&f.Timeout, "timeout", 0, "the wait for one step (default 5s)")
	set.BoolVar(&f.Headed, "headed", false, "show the browser")
	set.DurationVar(&f.SlowMo, "slow-mo", 0, "pause before each action, such as 400ms")
	set.StringVar(&f.BrowserURL, "browser-url", "", "use the remote browser at this DevTools `URL`")
	return f
}

func addSelectionFlags(cmd *cobra.Command, selection *project.Selection) {
	set := cmd.Flags()
	set.StringArrayVar(&selection.Tags, "tag", nil, "only tests whose tags fit `EXPR`, such as \"smoke and not slow\"")
	set.StringVar(&selection.Grep, "grep", "", "only tests with `TEXT` in their title")
	set.BoolVar(&selection.LastFailed, "last-failed", false, "only tests that failed when they last ran")
	set.Var(&selection.Shard, "shard", "only this part of the tests, such as 2/4")
}

// addReplayFlags adds the flags of a run that changes nothing and asks no model.
func addReplayFlags(cmd *cobra.Command) *runFlags {
	f, set := &runFlags{settingFlags: addSettingFlags(cmd)}, cmd.Flags()
	addSelectionFlags(cmd, &f.options.Selection)
	set.IntVar(&f.Parallel, "parallel", 0, "run `N` tests at once (default: one a core, from 2 to 8)")
	set.IntVar(&f.retries, "retries", 0, "try a failed test `N` more times")
	set.BoolVar(&f.options.Strict, "strict", false, "fail the run if a test is healed or flaky")
	set.BoolVar(&f.NoModel, "no-model", false, "never ask a model")
	set.StringVar(&f.options.JSON, "json", "", "write the results to `FILE` as JSON; - is standard output")
	set.StringVar(&f.options.JUnit, "junit", "", "write the results to `FILE` as JUnit XML")
	set.BoolVar(&f.options.Report, "report", false, "print the HTML report's path even if every test passes")
	addKeepFlag(cmd, "screenshots", &f.Evidence.Screenshots)
	addKeepFlag(cmd, "video", &f.Evidence.Video)
	addKeepFlag(cmd, "trace", &f.Evidence.Trace)
	return f
}

// addRunFlags adds all the flags of a run.
func addRunFlags(cmd *cobra.Command) *runFlags {
	f, set := addReplayFlags(cmd), cmd.Flags()
	set.BoolVar(&f.Heal, "heal", false, "go on with a renamed element, and propose the new words")
	set.BoolVar(&f.options.Write, "write", false, "accept proposals, and write recordings even in CI")
	return f
}

func addKeepFlag(cmd *cobra.Command, name string, keep *config.Keep) {
	choices := []string{string(config.On), string(config.Off), string(config.OnFailure)}
	cmd.Flags().Func(name, fmt.Sprintf("`WHEN` to keep the %s: on, off or retain-on-failure", name), func(text string) error {
		if !slices.Contains(choices, text) {
			return errors.New("want on, off or retain-on-failure")
		}
		*keep = config.Keep(text)
		return nil
	})
	_ = cmd.RegisterFlagCompletionFunc(name, cobra.FixedCompletions(choices, cobra.ShellCompDirectiveNoFileComp))
}

// with opens the project that paths lie in, under these flags.
func (f *settingFlags) with(cmd *cobra.Command, paths []string, work func(context.Context, *project.Project) error) error {
	given := cmd.Flags().Changed
	switch {
	case given("parallel") && f.Parallel < 1:
		return errors.New("--parallel must be at least 1")
	case given("timeout") && f.Timeout <= 0:
		return errors.New("--timeout must be more than 0")
	case f.retries < 0 || f.SlowMo < 0:
		return errors.New("--retries and --slow-mo cannot be negative")
	case given("retries"):
		f.Retries = &f.retries
	}
	f.Paths = paths
	return withProject(cmd, f.Flags, work)
}

// with opens the project that paths lie in, and passes on the options for running them.
func (f *runFlags) with(cmd *cobra.Command, paths []string, work func(context.Context, *project.Project, project.RunOptions) error) error {
	f.options.Paths = paths
	return f.settingFlags.with(cmd, paths, func(ctx context.Context, p *project.Project) error { return work(ctx, p, f.options) })
}

const outputFlag = "output-dir"

func addOutputFlag(root *cobra.Command) {
	root.PersistentFlags().String(outputFlag, os.Getenv("SAYSO_OUTPUT"), "keep runs and reports in `DIR`, not in .sayso")
}
