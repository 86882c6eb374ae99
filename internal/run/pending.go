package run

import (
	"context"

	"sayso/internal/config"
	"sayso/internal/result"
)

// Browser is the one browser of a process.
type Browser struct{}

func NewBrowser(config.Settings) *Browser { return &Browser{} }
func (*Browser) Warm(context.Context)     {}
func (*Browser) Unusable() error          { return nil }
func (*Browser) Version() string          { return "" }
func (*Browser) Close()                   {}

type logins struct{}

func (r *Runner) attempt(context.Context, Job, int) result.Attempt {
	return result.Attempt{Status: result.Failed, Failure: result.Fail(result.Environment, "this build cannot carry out steps")}
}
