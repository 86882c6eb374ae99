package github

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/yuin/goldmark"
	"pgregory.net/rapid"

	"sayso/internal/github/githubtest"
)

var draft = Draft{Title: "A bug", Body: "<!-- one -->\nIt broke."}

func clientOf(t *testing.T, server *githubtest.Server, token string) *Client {
	t.Helper()
	client, err := New(Options{APIURL: server.URL, Token: token, Repository: githubtest.Repository, Timeout: time.Minute})
	if err != nil {
		t.Fatal(err)
	}
	return client
}

// refusing answers the first few writes with a status, and headers in pairs.
func refusing(times int32, status int, headers ...string) func(http.ResponseWriter, *http.Request, http.Handler) {
	var writes atomic.Int32
	return func(w http.ResponseWriter, r *http.Request, serve http.Handler) {
		if r.Method == http.MethodGet || writes.Add(1) > times {
			serve.ServeHTTP(w, r)
			return
		}
		for i := 0; i < len(headers); i += 2 {
			w.Header().Set(headers[i], headers[i+1])
		}
		w.WriteHeader(status)
		fmt.Fprint(w, `{"message": "No"}`)
	}
}

// losingAnswers carries writes out, and hangs up without a word.
func losingAnswers(w http.ResponseWriter, r *http.Request, serve http.Handler) {
	if r.Method == http.MethodGet {
		serve.ServeHTTP(w, r)
		return
	}
	serve.ServeHTTP(httptest.NewRecorder(), r)
	panic(http.ErrAbortHandler)
}

func TestAnIssueIsCreatedOnceOrNotAtAll(t *testing.T) {
	inAnHour := fmt.Sprint(time.Now().Add(time.Hour).Unix())
	for name, c := range map[string]struct {
		meddle func(http.ResponseWriter, *http.Request, http.Handler)
		says   string
	}{
		"a lost answer":      {losingAnswers, ""},
		"a short rate limit": {refusing(2, 403, "Retry-After", "0"), ""},
		"a 429":              {refusing(1, 429, "Retry-After", "0"), ""},
		"a long rate limit":  {refusing(1, 403, "X-RateLimit-Remaining", "0", "X-RateLimit-Reset", inAnHour), "rate limit is used up"},
		"no permission":      {refusing(1, 403), `needs "issues: write" on acme/shop`},
		"issues are off":     {refusing(1, 410), "issues are switched off"},
		"a server error":     {refusing(1, 502), "safe to run triage again"},
		"a move":             {refusing(1, 301, "Location", "/repos/acme/shop/issues"), "301"},
	} {
		t.Run(name, func(t *testing.T) {
			server := githubtest.New(t)
			server.Meddle = c.meddle
			issue, err := clientOf(t, server, githubtest.Token).CreateIssue(t.Context(), draft, []string{"qa"})
			issues, _ := server.Items()
			if c.says == "" && (err != nil || issue.Number != 1 || len(issues) != 1) {
				t.Errorf("got #%d, %v, and there are %d", issue.Number, err, len(issues))
			}
			if c.says != "" && (err == nil || !strings.Contains(err.Error(), c.says) || len(issues) != 0) {
				t.Errorf("got %v, and there are %d", err, len(issues))
			}
		})
	}
}

func TestAnIssueWhoseAnswerTimesOutIsFound(t *testing.T) {
	server := githubtest.New(t)
	server.Meddle = func(w http.ResponseWriter, r *http.Request, serve http.Handler) {
		if r.Method == http.MethodPost {
			serve.ServeHTTP(httptest.NewRecorder(), r)
			<-r.Context().Done()
			return
		}
		serve.ServeHTTP(w, r)
	}
	client, _ := New(Options{APIURL: server.URL, Token: githubtest.Token, Repository: githubtest.Repository, Timeout: 2 * time.Second})
	issue, err := client.CreateIssue(t.Context(), draft, nil)
	if issues, _ := server.Items(); err != nil || issue.Number != 1 || len(issues) != 1 {
		t.Errorf("got #%d, %v, and there are %d", issue.Number, err, len(issues))
	}
}

func TestIssuesAreListedThroughEveryPageAndWithoutTheirLabel(t *testing.T) {
	server := githubtest.New(t)
	for range 650 {
		server.Add(githubtest.Item{Labels: []string{"qa"}, State: "closed"})
	}
	server.Add(githubtest.Item{Body: "unlabelled"})
	server.Add(githubtest.Item{Head: "fix", Labels: []string{"qa"}})
	issues, err := clientOf(t, server, githubtest.Token).Issues(t.Context(), "qa")
	if err != nil || len(issues) != 651 || issues[650].Body != "unlabelled" {
		t.Errorf("got %d issues, %v", len(issues), err)
	}
	if _, err := clientOf(t, server, "stale").Issues(t.Context(), "qa"); err == nil || !strings.Contains(err.Error(), "401 Bad credentials: GITHUB_TOKEN is wrong") {
		t.Errorf("a wrong token gave %v", err)
	}
}

func TestAPullRequestIsCreatedOnce(t *testing.T) {
	server := githubtest.New(t)
	server.Meddle = losingAnswers
	client := clientOf(t, server, githubtest.Token)
	for range 2 {
		if pull, err := client.CreatePullRequest(t.Context(), draft, "heal", "main"); err != nil || pull.Number != 1 {
			t.Fatalf("got %+v, %v", pull, err)
		}
	}
}

func TestThereIsNoDefaultAddress(t *testing.T) {
	if _, err := New(Options{Token: "t", Repository: "a/b"}); err == nil || !strings.Contains(err.Error(), "GITHUB_API_URL") {
		t.Errorf("got %v", err)
	}
}

func TestNoTextLeavesItsCodeSpan(t *testing.T) {
	pieces := rapid.SampledFrom([]string{"`", "``", "@team", " ", "\n", "\r", `\`, "<b>", "*", "[a](b)", "#1"})
	rapid.Check(t, func(t *rapid.T) {
		var page strings.Builder
		text := strings.Join(rapid.SliceOf(pieces).Draw(t, "pieces"), "")
		if err := goldmark.Convert([]byte("- "+Code(text)), &page); err != nil {
			t.Fatal(err)
		}
		if html := page.String(); !strings.HasPrefix(html, "<ul>\n<li><code>") || !strings.HasSuffix(html, "</code></li>\n</ul>\n") || strings.Count(html, "<") != 6 {
			t.Fatalf("%q became %s", text, html)
		}
	})
	if title := Title("fixes #12 for @team\nnow, in #cart"); title != "fixes #\u206012 for @\u2060team now, in #cart" {
		t.Errorf("the title is %q", title)
	}
}
