// Package triage says why the tests of a Sayso or Playwright run failed, and acts on it: an issue for each
// cause, a pull request for a locator that was mended and seen to pass, a message to Slack.
package triage

import (
	"cmp"
	"context"
	"runtime"
	"slices"

	"golang.org/x/sync/errgroup"

	"sayso/internal/config"
	"sayso/internal/model"
	"sayso/internal/result"
	"sayso/internal/secret"
	"sayso/internal/slack"
	"sayso/internal/step"
)

// Version is the format of an Outcome as JSON.
const Version = 1

// Category is a kind of cause.
type Category string

// The categories.
const (
	RealBug       Category = "REAL_BUG"
	BrokenLocator Category = "BROKEN_LOCATOR"
	EnvIssue      Category = "ENV_ISSUE"
	Flaky         Category = "FLAKY"
	Unknown       Category = "UNKNOWN" // the evidence does not tell
)

var categories = []Category{RealBug, BrokenLocator, EnvIssue, Flaky, Unknown}

// Verdict is what caused a failure, and why that is thought.
type Verdict struct {
	Category   Category `json:"category"`
	Confidence float64  `json:"confidence"`
	Summary    string   `json:"summary"`
	Evidence   []string `json:"evidence"`
	Next       string   `json:"next"`
	Before     string   `json:"locator,omitempty"`
	After      string   `json:"replacement,omitempty"`
	Model      string   `json:"model,omitempty"` // that gave the verdict
	cause      string   // the same for one cause in every test, run and commit
}

// Failure is a test that failed, flaked or was healed, or an error outside any test.
type Failure struct {
	step.TestID        // Target is the project of a Playwright test
	Line        int    `json:"line"` // of the test
	Place       string `json:"place,omitempty" secret:"-"`
	Group       string `json:"group"           secret:"-"`
	Verdict
	facts
}

// Group is the failures that have one cause. Its verdict is that of the surest.
type Group struct {
	ID string `json:"id" secret:"-"`
	Verdict
	Tests       int        `json:"tests"`
	Issue       *Filing    `json:"issue,omitempty"`
	PullRequest *Filing    `json:"pullRequest,omitempty"`
	Failures    []*Failure `json:"-"`
}

func (g *Group) lead() *Failure { return g.Failures[0] }

// Outcome is all that a triage found and did.
type Outcome struct {
	Version  int            `json:"version"`
	Source   string         `json:"source" secret:"-"` // "sayso" or "playwright"
	Counts   result.Tally   `json:"counts"`
	Groups   []*Group       `json:"groups"`
	Failures []*Failure     `json:"failures"`
	Closed   []*Filing      `json:"closedIssues,omitempty"`
	Told     *slack.Message `json:"slack,omitempty"`
	DryRun   bool           `json:"dryRun,omitempty"`
	Usage    result.Usage   `json:"modelUsage,omitzero"`
	Notes    []string       `json:"notes,omitempty"`
}

// Options say how to judge, and what to do about it.
type Options struct {
	config.Triage
	Reruns  int
	DryRun  bool
	Model   *model.Client // nil for none
	History *History
	Secrets *secret.Redactor
	Getenv  func(string) string
	Note    func(string) // tells of work that takes a while
}

// session is one triage.
type session struct {
	Options
	*Outcome
	results *Results
}

// Run triages a run's results. When a service fails it, the verdicts still come back with the error.
func Run(ctx context.Context, results *Results, opts Options) (*Outcome, error) {
	s := &session{Options: opts, results: results, Outcome: &Outcome{
		Version: Version, Source: results.source, Counts: results.counts, Failures: append([]*Failure{}, results.failures...), DryRun: opts.DryRun,
	}}
	outlets, err := s.openOutlets(ctx)
	if err != nil {
		return nil, err
	}
	s.learnEnvironmentSecrets()
	s.judge(s.Failures)
	s.rerun(ctx)
	blameTheServer(s.Failures)
	s.Groups = groupsOf(s.Failures)
	s.redact()
	s.ask(ctx)
	s.History.record(results)
	err = s.publish(ctx, outlets)
	s.Secrets.Deep(s.Outcome) // again, for secrets that a source file brought to light
	if !opts.DryRun {
		err = cmp.Or(err, s.History.save())
	}
	return s.Outcome, cmp.Or(ctx.Err(), err)
}

// judge gives each failure its verdict. A page is let go once it was looked at, as a run may have thousands.
func (s *session) judge(failures []*Failure) {
	var workers errgroup.Group
	workers.SetLimit(runtime.GOMAXPROCS(0))
	for batch := range slices.Chunk(failures, 1+len(failures)/16) {
		workers.Go(func() error {
			known := names{}
			for _, failure := range batch {
				failure.Verdict = (&inquiry{Failure: failure, past: s.History.of(failure, s.results), noise: s.results.noise, names: known}).decide()
			}
			return nil
		})
	}
	_ = workers.Wait()
}

func groupsOf(failures []*Failure) []*Group {
	groups := []*Group{}
	byID := map[string]*Group{}
	for _, failure := range failures {
		failure.Group = digest(string(failure.Category), failure.cause)
		group := byID[failure.Group]
		if group == nil {
			group = &Group{ID: failure.Group}
			byID[group.ID], groups = group, append(groups, group)
		}
		group.Failures = append(group.Failures, failure)
	}
	for _, group := range groups {
		slices.SortStableFunc(group.Failures, func(a, b *Failure) int { return cmp.Compare(b.Confidence, a.Confidence) })
		group.Verdict, group.Tests = group.lead().Verdict, len(group.Failures)
	}
	sortGroups(groups)
	return groups
}

func sortGroups(groups []*Group) {
	slices.SortStableFunc(groups, func(a, b *Group) int {
		return cmp.Or(slices.Index(categories, a.Category)-slices.Index(categories, b.Category), cmp.Compare(b.Confidence, a.Confidence), b.Tests-a.Tests)
	})
}
