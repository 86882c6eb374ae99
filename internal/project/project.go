package project

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"path/filepath"
	"slices"
	"time"

	"sayso/internal/config"
	"sayso/internal/execute"
	"sayso/internal/report"
	"sayso/internal/run"
	"sayso/internal/step"
)

// Project is a folder of specs with its settings, and the browser and app that its commands share.
type Project struct {
	Config  *config.Config
	Out     io.Writer
	Browser *run.Browser
	Store   *report.Store

	flags  config.Flags
	app    *run.App
	output string
	// planning has no model until a command asks for one.
	planning execute.Planning
}

// Open reads the project's settings. Results go to the output folder, which is .sayso if it is not named.
func Open(flags config.Flags, output string, out io.Writer) (*Project, error) {
	cfg, err := config.Load(flags)
	if err != nil {
		return nil, err
	}
	output = cmp.Or(output, filepath.Join(cfg.Root, ".sayso"))
	return &Project{
		Config:  cfg,
		Out:     out,
		Browser: run.NewBrowser(cfg.Settings),
		Store:   report.NewStore(output),
		output:  output,
		flags:   flags,
	}, nil
}

// Close ends the browser, and the app if the project started it.
func (p *Project) Close() {
	p.Browser.Close()
	if p.app != nil {
		p.app.Stop()
	}
}

// Runner starts the app if need be, and returns a runner that prints and stores no results.
func (p *Project) Runner(ctx context.Context, hooks ...run.Hook) (*run.Runner, error) {
	return p.runner(report.NewRunID(time.Now()), append([]run.Hook{p.replayingHook()}, hooks...)), p.startApp(ctx)
}

func (p *Project) runner(runID string, hooks []run.Hook) *run.Runner {
	return &run.Runner{
		Config:  p.Config,
		Browser: p.Browser,
		Hooks:   append(slices.Clip(hooks), p.planHook()),
		Dir:     func(test step.TestID, attempt int) string { return p.Store.AttemptDir(runID, test, attempt) },
	}
}

func (p *Project) startApp(ctx context.Context) (err error) {
	if p.Config.Start == nil || p.app != nil {
		return nil
	}
	start := *p.Config.Start
	start.URL = cmp.Or(start.URL, p.Config.BaseURL, p.Config.APIBaseURL)
	if start.URL == "" {
		return fmt.Errorf(`%s: "start" needs a "url" to wait for, as there is no base URL`, p.Config.Path)
	}
	if p.app, err = run.StartApp(ctx, start); err != nil {
		return &MissingError{err}
	}
	return nil
}
