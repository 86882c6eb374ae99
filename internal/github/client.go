// Package github files issues and pull requests without ever filing one twice, writes Markdown in which
// foreign text stays text, and builds commits away from the user's working tree.
package github

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"strconv"
	"strings"
	"time"

	gh "github.com/google/go-github/v93/github"
)

const (
	pageSize    = 100
	longestWait = 90 * time.Second // for a rate limit to lift
	tries       = 3
)

// Options say which repository to reach, and how.
type Options struct {
	APIURL     string // has no default, so that a token goes only where it was sent
	Token      string
	Repository string        // owner/name
	Pause      time.Duration // between writes, and before a read is tried again
	Timeout    time.Duration // of one request
}

// Client talks to one repository, a request at a time.
type Client struct {
	api         *gh.Client
	owner, name string
	pause       time.Duration
	lastWrite   time.Time
}

// New checks the options. It sends nothing.
func New(opts Options) (*Client, error) {
	owner, name, _ := strings.Cut(opts.Repository, "/")
	address, err := url.Parse(opts.APIURL)
	switch {
	case opts.Token == "":
		return nil, errors.New("GITHUB_TOKEN is not set; --dry-run needs none")
	case owner == "" || name == "" || strings.ContainsAny(owner+name, "/?#: "):
		return nil, fmt.Errorf("GITHUB_REPOSITORY must be owner/name, not %q", opts.Repository)
	case err != nil || address.Host == "":
		return nil, errors.New("GITHUB_API_URL must be the address of GitHub's API; for github.com it is https://api.github.com")
	}
	api, err := gh.NewClient(gh.WithAuthToken(opts.Token), gh.WithURLs(&opts.APIURL, &opts.APIURL), gh.WithDisableRateLimitCheck(),
		gh.WithHTTPClient(&http.Client{Timeout: opts.Timeout, CheckRedirect: stayOnHost}))
	if err != nil {
		return nil, fmt.Errorf("GITHUB_API_URL: %w", err)
	}
	return &Client{api: api, owner: owner, name: name, pause: opts.Pause}, nil
}

// stayOnHost follows a renamed repository, but takes the token to no other host and turns no write into a read.
func stayOnHost(next *http.Request, via []*http.Request) error {
	if next.URL.Host != via[0].URL.Host || next.Method != via[0].Method || len(via) > tries {
		return http.ErrUseLastResponse
	}
	return nil
}

// read sends a request that is safe to repeat.
func (c *Client) read(ctx context.Context, send func() error) error {
	return c.persist(ctx, send, true)
}

// write sends a request again only if GitHub said that it refused it.
func (c *Client) write(ctx context.Context, send func() error) error {
	if err := sleep(ctx, c.pause-time.Since(c.lastWrite)); err != nil {
		return err
	}
	defer func() { c.lastWrite = time.Now() }()
	return c.persist(ctx, send, false)
}

func (c *Client) persist(ctx context.Context, send func() error, repeatable bool) error {
	for try := 1; ; try++ {
		err := send()
		wait, again := rateLimit(err)
		if !again && repeatable && isUnanswered(err) {
			wait, again = c.pause, true
		}
		if !again || wait > longestWait || try == tries {
			return err
		}
		if err := sleep(ctx, wait); err != nil {
			return err
		}
	}
}

// rateLimit returns how long GitHub asks a client to wait, if that is why it refused.
func rateLimit(err error) (time.Duration, bool) {
	if limit, ok := errors.AsType[*gh.RateLimitError](err); ok {
		return time.Until(limit.Rate.Reset.Add(time.Second)), true
	}
	if limit, ok := errors.AsType[*gh.AbuseRateLimitError](err); ok {
		if limit.RetryAfter != nil {
			return *limit.RetryAfter, true
		}
		return time.Minute, true
	}
	if refusal, ok := errors.AsType[*gh.ErrorResponse](err); ok {
		code := refusal.Response.StatusCode
		if seconds, err := strconv.Atoi(refusal.Response.Header.Get("Retry-After")); err == nil && code < http.StatusInternalServerError {
			return time.Duration(seconds) * time.Second, true
		}
		return time.Minute, code == http.StatusTooManyRequests
	}
	return 0, false
}

// isUnanswered reports whether a request may or may not have been carried out.
func isUnanswered(err error) bool {
	if _, limited := rateLimit(err); err == nil || limited {
		return false
	}
	refusal, ok := errors.AsType[*gh.ErrorResponse](err)
	return !ok || refusal.Response.StatusCode >= http.StatusInternalServerError
}

// explain words a failed request. permission is the one that it needs in a workflow.
func (c *Client) explain(err error, doing, permission string) error {
	if err == nil {
		return nil
	}
	repository := c.owner + "/" + c.name
	if wait, limited := rateLimit(err); limited {
		return fmt.Errorf("cannot %s: GitHub's rate limit is used up; run triage again in %s", doing, max(wait, time.Second).Round(time.Second))
	}
	if isUnanswered(err) {
		return fmt.Errorf("cannot %s: GitHub gave no usable answer (%w); it is safe to run triage again", doing, err)
	}
	refusal, _ := errors.AsType[*gh.ErrorResponse](err)
	advice := map[int]string{
		http.StatusUnauthorized: "GITHUB_TOKEN is wrong or has expired",
		http.StatusForbidden:    fmt.Sprintf("GITHUB_TOKEN needs %q on %s, which a fork's pull request never has", permission, repository),
		http.StatusNotFound:     repository + " does not exist, or GITHUB_TOKEN cannot see it",
		http.StatusGone:         "issues are switched off in " + repository,
	}[refusal.Response.StatusCode]
	for _, detail := range refusal.Errors {
		advice = strings.Join(strings.Fields(advice+" "+detail.Field+" "+detail.Code+" "+detail.Message), " ")
	}
	return fmt.Errorf("cannot %s: GitHub answered %d %s: %s", doing, refusal.Response.StatusCode, refusal.Message, advice)
}

func sleep(ctx context.Context, wait time.Duration) error {
	select {
	case <-ctx.Done():
		return ctx.Err()
	case <-time.After(wait):
		return nil
	}
}
