package config

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// Triage is the triage section of sayso.yaml. Nothing leaves the machine unless it is switched on.
type Triage struct {
	Threshold    float64  `json:"threshold,omitempty"    jsonschema:"The least confidence, up to 1, at which a verdict is acted on."`
	Issues       bool     `json:"issues,omitempty"       jsonschema:"File a GitHub issue for each real bug and broken locator."`
	PullRequests bool     `json:"pullRequests,omitempty" jsonschema:"Open a pull request that mends a broken locator."`
	Slack        bool     `json:"slack,omitempty"        jsonschema:"Post real bugs and tests that keep flaking to SLACK_WEBHOOK_URL."`
	Labels       []string `json:"labels,omitempty"       jsonschema:"The labels of new issues. The last one marks them as triage's."`
	BaseBranch   string   `json:"baseBranch,omitempty"   jsonschema:"The branch that pull requests go into; by default the one that failed."`
	MaxPerRun    int      `json:"maxPerRun,omitempty"    jsonschema:"The most new issues, heals and questions to a model in one run."`
}

// Validate checks the ranges.
func (t Triage) Validate() error {
	switch {
	case !(t.Threshold >= 0 && t.Threshold <= 1):
		return errors.New("the threshold must be from 0 to 1")
	case t.MaxPerRun < 0:
		return errors.New("the most per run cannot be negative")
	}
	return nil
}

// Resolve lays the AGENT_ variables over the section, and the flags over those, and fills in the defaults.
// In CI a variable switches something on only together with AGENT_ENABLE_IN_CI.
func (t Triage) Resolve(flags Triage, getenv func(string) string) (Triage, error) {
	t.Threshold, t.MaxPerRun = cmp.Or(t.Threshold, 0.75), cmp.Or(t.MaxPerRun, 3)
	t.BaseBranch = cmp.Or(getenv("AGENT_GITHUB_BASE_BRANCH"), t.BaseBranch)
	if labels := getenv("AGENT_ISSUE_LABELS"); labels != "" {
		t.Labels = nil
		for label := range strings.SplitSeq(labels, ",") {
			t.Labels = append(t.Labels, strings.TrimSpace(label))
		}
	}
	if t.Labels = slices.DeleteFunc(slices.Clone(t.Labels), func(label string) bool { return label == "" }); len(t.Labels) == 0 {
		t.Labels = []string{"bug", "automated-qa"}
	}
	inCI, allowed, written := getenv("CI") == "true", false, t
	err := errors.Join(
		override(&t.Threshold, getenv, "AGENT_CONFIDENCE_THRESHOLD", func(text string) (float64, error) { return strconv.ParseFloat(text, 64) }),
		override(&t.MaxPerRun, getenv, "AGENT_MAX_FAILURES_PER_RUN", strconv.Atoi),
		override(&t.Issues, getenv, "AGENT_ENABLE_BUG_ISSUE", strconv.ParseBool),
		override(&t.PullRequests, getenv, "AGENT_ENABLE_HEAL_PR", strconv.ParseBool),
		override(&t.Slack, getenv, "AGENT_ENABLE_SLACK", strconv.ParseBool),
		override(&allowed, getenv, "AGENT_ENABLE_IN_CI", strconv.ParseBool),
	)
	if inCI && !allowed {
		keep := getenv("AGENT_ENABLE_IN_CI") == "" // set to false, it overrules sayso.yaml too
		t.Issues, t.PullRequests, t.Slack = keep && t.Issues && written.Issues, keep && t.PullRequests && written.PullRequests, keep && t.Slack && written.Slack
	}
	t.Threshold = cmp.Or(flags.Threshold, t.Threshold)
	t.Issues, t.PullRequests, t.Slack = t.Issues || flags.Issues, t.PullRequests || flags.PullRequests, t.Slack || flags.Slack
	return t, cmp.Or(err, t.Validate())
}

func override[T any](setting *T, getenv func(string) string, name string, parse func(string) (T, error)) error {
	text := strings.TrimSpace(getenv(name))
	if text == "" {
		return nil
	}
	value, err := parse(text)
	if err != nil {
		return fmt.Errorf("%s must be a value such as %v, not %q", name, *setting, text)
	}
	*setting = value
	return nil
}
