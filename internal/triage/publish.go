package triage

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"time"

	"sayso/internal/github"
	"sayso/internal/slack"
	"sayso/internal/words"
)

// Filing is what became of a cause on GitHub, or in a dry run what would.
type Filing struct {
	Status Status `json:"status"`
	Number int    `json:"number,omitempty"`
	URL    string `json:"url,omitempty"`
	Reason string `json:"reason,omitempty"`
	Branch string `json:"branch,omitempty"`
	*github.Draft
}

// Status is the state of a Filing.
type Status string

// The statuses.
const (
	Opened   Status = "opened"
	Reopened Status = "reopened"
	Existing Status = "existing"
	Declined Status = "declined" // someone closed it, and it stays closed
	Closed   Status = "closed"
	Drafted  Status = "drafted" // in a dry run
	Withheld Status = "withheld"
)

func filed(status Status, issue github.Issue) *Filing {
	return &Filing{Status: status, Number: issue.Number, URL: issue.URL}
}

// outlets are where verdicts go. In a dry run there is no client and no webhook, so nothing can be sent.
type outlets struct {
	github  *github.Client
	slack   *slack.Webhook
	repo    *github.Repo
	origin  origin
	tracked []tracked
}

// openOutlets checks the settings before any work is done.
func (s *session) openOutlets(ctx context.Context) (o *outlets, err error) {
	o = &outlets{}
	if !s.Issues && !s.PullRequests && !s.Slack {
		return o, nil
	}
	if o.repo, err = github.OpenRepo(ctx, s.results.files.Root.Name()); err != nil && s.PullRequests {
		return nil, fmt.Errorf("a pull request needs a git repository: %w", err)
	}
	o.origin = s.originOf(ctx, o.repo)
	if s.Options.DryRun {
		return o, nil
	}
	if s.Slack {
		if o.slack, err = slack.NewWebhook(s.Getenv("SLACK_WEBHOOK_URL")); err != nil {
			return nil, err
		}
	}
	if !s.Issues && !s.PullRequests {
		return o, nil
	}
	pause, err := strconv.Atoi(cmp.Or(s.Getenv("AGENT_INTER_REQUEST_DELAY_MS"), "1000"))
	if err != nil {
		return nil, errors.New("AGENT_INTER_REQUEST_DELAY_MS must be a whole number")
	}
	if server := s.Getenv("GITHUB_SERVER_URL"); server != "" {
		o.repo.SignIn(server, s.Getenv("GITHUB_TOKEN"))
	}
	o.github, err = github.New(github.Options{
		APIURL: s.Getenv("GITHUB_API_URL"), Token: s.Getenv("GITHUB_TOKEN"), Repository: s.Getenv("GITHUB_REPOSITORY"),
		Pause: time.Duration(pause) * time.Millisecond, Timeout: 20 * time.Second,
	})
	return o, err
}

// publish acts on the verdicts. The first fault stops all work on GitHub, and Slack is still told.
func (s *session) publish(ctx context.Context, o *outlets) error {
	sure := slices.DeleteFunc(slices.Clone(s.Groups), func(g *Group) bool {
		return g.Confidence < s.Threshold || g.Category != RealBug && g.Category != BrokenLocator
	})
	var err error
	if s.Issues {
		err = s.fileIssues(ctx, o, sure)
	}
	if s.PullRequests && err == nil {
		err = s.proposeHeals(ctx, o, sure)
	}
	if s.Slack {
		err = errors.Join(err, s.tellSlack(ctx, o, sure))
	}
	return err
}

func (s *session) overLimit() *Filing {
	return &Filing{Status: Withheld, Reason: fmt.Sprintf("only %d are opened in one run (maxPerRun); the next run takes it up", s.MaxPerRun)}
}

func (s *session) fileIssues(ctx context.Context, o *outlets, groups []*Group) error {
	if o.github != nil {
		issues, err := o.github.Issues(ctx, s.Labels[len(s.Labels)-1])
		if err != nil {
			return err
		}
		o.tracked = trackedOf(issues)
	}
	room := s.MaxPerRun
	for _, group := range groups {
		var err error
		if known := findTracked(o.tracked, group); known != nil {
			group.Issue, err = o.revisit(ctx, known.Issue)
		} else if room--; room < 0 {
			group.Issue = s.overLimit()
		} else {
			group.Issue, err = o.create(ctx, s.issueFor(ctx, group, o.origin), s.Labels)
		}
		if err != nil {
			group.Issue = nil
			return err
		}
	}
	return s.closeMended(ctx, o)
}

func (o *outlets) revisit(ctx context.Context, issue github.Issue) (*Filing, error) {
	switch {
	case issue.Open:
		return filed(Existing, issue), nil
	case issue.Declined:
		return filed(Declined, issue), nil
	}
	return filed(Reopened, issue), o.github.Reopen(ctx, issue.Number, "This fails again.\n\n"+o.origin.markdown())
}

func (o *outlets) create(ctx context.Context, draft github.Draft, labels []string) (*Filing, error) {
	if o.github == nil {
		return &Filing{Status: Drafted, Draft: &draft}, nil
	}
	issue, err := o.github.CreateIssue(ctx, draft, labels)
	return filed(Opened, issue), err
}

// closeMended closes the issues whose tests all pass again, on the branch and in the environment where they failed.
func (s *session) closeMended(ctx context.Context, o *outlets) error {
	passed := map[string]bool{}
	for id := range s.results.passed {
		passed[testKey(id)] = true
	}
	for _, failure := range s.Failures {
		delete(passed, testKey(failure.TestID))
	}
	for _, issue := range o.tracked {
		stillFails := slices.ContainsFunc(s.Groups, func(g *Group) bool { return g.ID == issue.cause }) ||
			slices.ContainsFunc(issue.tests, func(test string) bool { return !passed[test] })
		if !issue.Open || stillFails || len(issue.tests) == 0 || issue.where != o.origin.key() {
			continue
		}
		if err := o.github.Close(ctx, issue.Number, "Its tests pass again.\n\n"+o.origin.markdown()); err != nil {
			return err
		}
		s.Closed = append(s.Closed, filed(Closed, issue.Issue))
	}
	return nil
}

func (s *session) proposeHeals(ctx context.Context, o *outlets, groups []*Group) error {
	room := s.MaxPerRun
	for _, group := range groups {
		if group.Category != BrokenLocator {
			continue
		}
		branch := "sayso/heal-" + group.ID
		existing, err := o.pullRequestFrom(ctx, branch)
		switch {
		case err != nil:
			return err
		case existing != nil:
			group.PullRequest = existing
		case group.Issue != nil && group.Issue.Status == Declined:
			group.PullRequest = &Filing{Status: Withheld, Reason: "its issue was declined"}
		case group.After == "":
			group.PullRequest = &Filing{Status: Withheld, Reason: "no one element is known to be the right one"}
		case room <= 0:
			group.PullRequest = s.overLimit()
		default:
			if group.PullRequest, err = s.propose(ctx, o, group, branch); err != nil {
				return err
			}
			if group.PullRequest.Status != Withheld {
				room--
			}
		}
	}
	return nil
}

func (o *outlets) pullRequestFrom(ctx context.Context, branch string) (*Filing, error) {
	if o.github == nil {
		return nil, nil
	}
	pull, err := o.github.PullRequestFrom(ctx, branch)
	switch {
	case pull == nil:
		return nil, err
	case pull.Open:
		return filed(Existing, *pull), nil
	}
	return filed(Declined, *pull), nil
}

// propose fails only if git or GitHub does. A heal that does not hold is withheld.
func (s *session) propose(ctx context.Context, o *outlets, group *Group, branch string) (filing *Filing, err error) {
	start, base := "HEAD", cmp.Or(s.BaseBranch, o.origin.branch)
	if o.github != nil {
		if base == "" {
			return nil, errors.New("no branch is checked out; set AGENT_GITHUB_BASE_BRANCH to the one that pull requests go into")
		}
		if start, err = o.repo.StartFor(ctx, base); err != nil {
			return nil, err
		}
	}
	mended, err := s.heal(ctx, o.repo, start, group)
	if err != nil {
		return &Filing{Status: Withheld, Reason: s.masked(err.Error())}, ctx.Err()
	}
	draft := s.pullRequestFor(group, mended, o.origin)
	if o.github == nil {
		return &Filing{Status: Drafted, Branch: branch, Draft: &draft}, nil
	}
	if err := o.repo.Push(ctx, mended.commit, branch); err != nil {
		return nil, fmt.Errorf("cannot push the heal, which needs \"contents: write\": %w", err)
	}
	pull, err := o.github.CreatePullRequest(ctx, draft, branch, base)
	if err != nil {
		return nil, err
	}
	filing = filed(Opened, *pull)
	filing.Branch = branch
	return filing, nil
}

// tellSlack posts the bugs that are news, and the tests that keep flaking. History keeps it from saying them again.
func (s *session) tellSlack(ctx context.Context, o *outlets, groups []*Group) error {
	var bugs, flakes []slack.Item
	var told []string
	for _, group := range groups {
		isNews := s.History.Announced[group.ID] == ""
		if issue := group.Issue; issue != nil {
			isNews = issue.Status == Opened || issue.Status == Reopened || isNews && issue.Status != Existing && issue.Status != Declined
		}
		if group.Category == RealBug && isNews {
			text := fmt.Sprintf("Bug: %s (%s, such as %q)", group.Summary, words.Counted(group.Tests, "test"), group.lead().name())
			bugs, told = append(bugs, slack.Item{Text: s.Secrets.String(text), Links: o.origin.links(group.Issue)}), append(told, group.ID)
		}
	}
	for _, failure := range s.Failures {
		past, key := s.History.of(failure, s.results), testKey(failure.TestID)
		if times := past.anyFlakes + past.recoveries + 1; failure.Category == Flaky && times >= keepsFlaking && s.History.Announced[key] == "" {
			text := fmt.Sprintf("Keeps flaking: %q in %s, %d times in its last %d runs. %s", failure.name(), failure.File, times, past.runs+1, failure.Summary)
			flakes, told = append(flakes, slack.Item{Text: s.Secrets.String(text), Links: o.origin.links(nil)}), append(told, key)
		}
	}
	if len(told) == 0 {
		return nil
	}
	message := slack.Message{Items: append(bugs, flakes...), Headline: fmt.Sprintf("Sayso: %s and %s%s", words.Counted(len(bugs), "new bug"), words.Counted(len(flakes), "flaky test"), o.origin.place())}
	if o.slack != nil {
		if err := o.slack.Post(ctx, message); err != nil {
			return err
		}
	}
	s.Told = &message
	for _, key := range told {
		s.History.Announced[key] = cmp.Or(s.results.id, "~")
	}
	return nil
}
