package github

import (
	"context"
	"math"
	"slices"
	"strings"

	gh "github.com/google/go-github/v93/github"
)

// recentPages is how far back issues are searched whatever their labels. GitHub drops the labels
// of a token without push access and says nothing, and people remove them.
const recentPages = 5

// Issue is an issue or a pull request that exists.
type Issue struct {
	Number   int
	URL      string
	Body     string
	Open     bool
	Declined bool // closed as not planned or as a duplicate
}

// Draft is an issue or a pull request to be. The first line of Body tells it from all others.
type Draft struct {
	Title string `json:"title"`
	Body  string `json:"body"`
}

// Issues returns all issues with a label, and the latest ones without it, open or closed, oldest first.
func (c *Client) Issues(ctx context.Context, label string) ([]Issue, error) {
	labelled, err := c.list(ctx, []string{label}, math.MaxInt)
	if err != nil {
		return nil, err
	}
	recent, err := c.list(ctx, nil, recentPages)
	issues := slices.Concat(labelled, recent)
	slices.SortFunc(issues, func(a, b Issue) int { return a.Number - b.Number })
	return slices.CompactFunc(issues, func(a, b Issue) bool { return a.Number == b.Number }), err
}

func (c *Client) list(ctx context.Context, labels []string, pages int) ([]Issue, error) {
	opts := &gh.IssueListByRepoOptions{State: "all", Labels: labels, ListOptions: gh.ListOptions{PerPage: pageSize}}
	var issues []Issue
	for range pages {
		var page []*gh.Issue
		var reply *gh.Response
		err := c.read(ctx, func() (err error) {
			page, reply, err = c.api.Issues.ListByRepo(ctx, c.owner, c.name, opts)
			return err
		})
		if err != nil {
			return nil, c.explain(err, "list issues", "issues: write")
		}
		for _, issue := range page {
			if !issue.IsPullRequest() {
				issues = append(issues, issueOf(issue))
			}
		}
		if reply.NextPage == 0 && reply.After == "" {
			break
		}
		opts.ListOptions.Page, opts.After = reply.NextPage, reply.After
	}
	return issues, nil
}

// CreateIssue opens an issue. If the answer is lost, it looks for the issue and does not send it again.
func (c *Client) CreateIssue(ctx context.Context, draft Draft, labels []string) (Issue, error) {
	var made *gh.Issue
	err := c.write(ctx, func() (err error) {
		made, _, err = c.api.Issues.Create(ctx, c.owner, c.name, gh.CreateIssueRequest{Title: draft.Title, Body: &draft.Body, Labels: labels})
		return err
	})
	if isUnanswered(err) {
		firstLine, _, _ := strings.Cut(draft.Body, "\n")
		latest, _ := c.list(ctx, nil, 1) // the first error is the one to report
		if at := slices.IndexFunc(latest, func(issue Issue) bool { return strings.HasPrefix(issue.Body, firstLine) }); at >= 0 {
			return latest[at], nil
		}
	}
	return issueOf(made), c.explain(err, "open an issue", "issues: write")
}

// Reopen opens a closed issue again, and says why.
func (c *Client) Reopen(ctx context.Context, number int, why string) error {
	return c.setState(ctx, number, gh.UpdateIssueRequest{State: new("open"), StateReason: new("reopened")}, why)
}

// Close closes an issue as completed, and says why.
func (c *Client) Close(ctx context.Context, number int, why string) error {
	return c.setState(ctx, number, gh.UpdateIssueRequest{State: new("closed"), StateReason: new("completed")}, why)
}

func (c *Client) setState(ctx context.Context, number int, change gh.UpdateIssueRequest, why string) error {
	err := c.write(ctx, func() error {
		_, _, err := c.api.Issues.Update(ctx, c.owner, c.name, number, change)
		return err
	})
	if err == nil {
		err = c.write(ctx, func() error {
			_, _, err := c.api.Issues.CreateComment(ctx, c.owner, c.name, number, gh.IssueCommentRequest{Body: why})
			return err
		})
	}
	return c.explain(err, "update an issue", "issues: write")
}

func issueOf(issue *gh.Issue) Issue {
	reason := issue.GetStateReason()
	return Issue{
		Number: issue.GetNumber(), URL: issue.GetHTMLURL(), Body: issue.GetBody(),
		Open: issue.GetState() == "open", Declined: reason == "not_planned" || reason == "duplicate",
	}
}
