package github

import (
	"context"

	gh "github.com/google/go-github/v93/github"
)

// PullRequestFrom returns the latest pull request, in any state, from a branch of this repository, or nil.
func (c *Client) PullRequestFrom(ctx context.Context, branch string) (*Issue, error) {
	var pulls []*gh.PullRequest
	err := c.read(ctx, func() (err error) {
		pulls, _, err = c.api.PullRequests.List(ctx, c.owner, c.name, &gh.PullRequestListOptions{State: "all", Head: c.owner + ":" + branch})
		return err
	})
	for _, pull := range pulls {
		if pull.GetHead().GetRef() == branch { // GitHub ignores a filter that it cannot read
			return pullOf(pull), nil
		}
	}
	return nil, c.explain(err, "list pull requests", "pull-requests: write")
}

// CreatePullRequest asks to merge branch into base. If that fails because it exists, or the answer is lost,
// it returns the one that is there.
func (c *Client) CreatePullRequest(ctx context.Context, draft Draft, branch, base string) (*Issue, error) {
	var made *gh.PullRequest
	err := c.write(ctx, func() (err error) {
		made, _, err = c.api.PullRequests.Create(ctx, c.owner, c.name, gh.CreatePullRequest{Title: &draft.Title, Body: &draft.Body, Head: branch, Base: base})
		return err
	})
	if err == nil {
		return pullOf(made), nil
	}
	if _, limited := rateLimit(err); !limited {
		if existing, _ := c.PullRequestFrom(ctx, branch); existing != nil { // the first error is the one to report
			return existing, nil
		}
	}
	return nil, c.explain(err, "open a pull request", "pull-requests: write")
}

func pullOf(pull *gh.PullRequest) *Issue {
	return &Issue{Number: pull.GetNumber(), URL: pull.GetHTMLURL(), Body: pull.GetBody(), Open: pull.GetState() == "open"}
}
