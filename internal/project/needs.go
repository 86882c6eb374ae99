package project

import (
	"context"
	"slices"
	"sync"

	"sayso/internal/run"
	"sayso/internal/spec"
)

// warmer returns a function that starts the browser at the first test that will use it, while the other
// specs are still being read. Whether a test is in a shard, or failed last time, is known only later.
func (p *Project) warmer(ctx context.Context, selection Selection) func(*spec.Test) {
	var once sync.Once
	return func(test *spec.Test) {
		if selection.Shard.Of == 0 && !selection.LastFailed && run.NeedsBrowser(test) {
			once.Do(func() { go p.Browser.Warm(ctx) })
		}
	}
}

// meetNeeds makes sure that there is a browser, if the jobs use one, and that the app is up.
func (p *Project) meetNeeds(ctx context.Context, jobs []run.Job) error {
	if slices.ContainsFunc(jobs, func(job run.Job) bool { return run.NeedsBrowser(&job.Test) }) {
		if _, err := locateBrowser(p.Config.Browser); err != nil {
			return &MissingError{err}
		}
		go p.Browser.Warm(ctx)
	}
	if len(jobs) == 0 {
		return nil
	}
	return p.startApp(ctx)
}
