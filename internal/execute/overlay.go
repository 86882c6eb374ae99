package execute

import (
	"context"

	"sayso/internal/browser"
	"sayso/internal/result"
	"sayso/internal/words"
)

// showProgress tells whoever watches a headed run which step is under way, and what the model has cost.
func (s *Session) showProgress(ctx context.Context) {
	if !s.Settings.Browser.Headed || s.page == nil {
		return
	}
	for _, reading := range s.step.Readings {
		for _, clause := range reading {
			_ = s.checkVariables(clause.Options[0]) // makes the step's password known, so that it is masked
		}
	}
	text := words.Clip(s.Secrets.String(s.step.Text), 120)
	if usage := s.Usage(); usage.Calls > 0 {
		text += "\n" + usage.String()
	}
	_ = s.page.Evaluate(ctx, nil, browser.Overlay(text)) // a page that cannot show it is the step's to report
}

// Usage is what the attempt has asked of a model so far.
func (s *Session) Usage() result.Usage {
	return result.UsageOf(result.Test{Attempts: []result.Attempt{s.attempt}})
}
