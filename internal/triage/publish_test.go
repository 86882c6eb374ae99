package triage

import (
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/text"

	"sayso/internal/github/githubtest"
)

func (s *shop) filingIssues() *githubtest.Server {
	server := githubtest.New(s)
	for _, variable := range server.Env() {
		name, value, _ := strings.Cut(variable, "=")
		s.env[name] = value
	}
	s.opts.Issues, s.env["GITHUB_REF_NAME"] = true, "main"
	return server
}

func TestOneCauseHasOneIssueThroughItsLife(t *testing.T) {
	s := newShop(t)
	server := s.filingIssues()
	server.DropLabels = true
	passes, again := test{title: "sums"}, test{title: "sums", error: checking("locator('#total')", "toHaveText", `"5"`, `"9"`)}
	state := func(want string, run test) {
		t.Helper()
		s.env["GITHUB_SHA"] = fmt.Sprint("commit", s.runs)
		s.triage(run, test{error: "Error: page.goto: net::ERR_CONNECTION_REFUSED"}, test{error: button("Go"), status: "flaky"})
		if issues, _ := server.Items(); len(issues) != 1 || issues[0].State != want {
			t.Fatalf("run %d left %d issues, the first %+v", s.runs, len(issues), issues[0])
		}
	}
	state("open", wrongTotal)
	state("open", again)
	s.env["GITHUB_REF_NAME"] = "fix"
	state("open", passes)
	s.env["GITHUB_REF_NAME"] = "main"
	state("closed", passes)
	state("open", wrongTotal)
	issues, _ := server.Items()
	issues[0].State, issues[0].StateReason = "closed", "not_planned"
	state("closed", wrongTotal)
}

func TestAnIssueHasStepsAndLinksAndNoSecretOrMention(t *testing.T) {
	s := newShop(t)
	server := s.filingIssues()
	t.Setenv("SHOP_API_TOKEN", "from-the-shell")
	s.write("e2e/shop.spec.ts", "\ntest('sums', async ({ page }) => {\n  await page.goto('/in?token=in-a-link');\n  await page.getByLabel('Password').fill('typed-in');\n});\n")
	hostile := "@team fixes #1 `` from-the-shell typed-in"
	s.triage(test{error: checking("locator('#total')", "toHaveText", `"5"`, hostile) + "\n```\n@team\n  - authorization: Bearer in-a-header"})
	issues, _ := server.Items()
	issue := issues[0]
	for _, want := range []string{"2. Type \"••••\" into the \"Password\" field", "/actions/runs/7>", "#artifacts>): `t/failed.png`"} {
		if !strings.Contains(issue.Body, want) {
			t.Errorf("no %q in\n%s", want, issue.Body)
		}
	}
	if leak := firstOf(issue.Title+issue.Body, "from-the-shell", "typed-in", "in-a-link", "in-a-header"); leak != "" || strings.Contains(issue.Title, "@team") {
		t.Errorf("%q leaks: %s\n%s", leak, issue.Title, issue.Body)
	}
	_ = ast.Walk(goldmark.DefaultParser().Parse(text.NewReader([]byte(issue.Body))), func(node ast.Node, _ bool) (ast.WalkStatus, error) {
		if prose, ok := node.(*ast.Text); ok && node.Parent().Kind() != ast.KindCodeSpan && strings.ContainsAny(string(prose.Value([]byte(issue.Body))), "@#") {
			t.Errorf("page text stands outside code in\n%s", issue.Body)
		}
		return ast.WalkContinue, nil
	})
}

func TestIssuesOverTheLimitWaitAndADryRunSendsNothing(t *testing.T) {
	s := newShop(t)
	server := s.filingIssues()
	var tests []test
	for _, name := range []string{"a", "b", "c", "d"} {
		tests = append(tests, test{error: checking("locator('#"+name+"')", "toHaveText", `"5"`, `"4"`)})
	}
	s.opts.DryRun = true
	server.Meddle = func(http.ResponseWriter, *http.Request, http.Handler) { t.Error("a dry run sent a request") }
	if first := s.triage(tests...).Groups[0]; first.Issue.Status != Drafted || !strings.HasPrefix(first.Issue.Title, "[BUG] ") {
		t.Errorf("the dry run gave %+v", first.Issue)
	}
	s.opts.DryRun, server.Meddle = false, nil
	for _, want := range []Status{Withheld, Opened, Existing} {
		if last := s.triage(tests...).Groups[3]; last.Issue.Status != want {
			t.Errorf("the fourth cause is %+v, want %s", last.Issue, want)
		}
	}
}

func TestVerdictsOutliveAFailedIssue(t *testing.T) {
	s := newShop(t)
	s.filingIssues()
	s.env["GITHUB_TOKEN"] = "stale-token"
	if outcome, err := s.try(s.report(wrongTotal)); err == nil || len(outcome.Groups) != 1 || outcome.Groups[0].Issue != nil {
		t.Errorf("got %+v, %v", outcome, err)
	}
}

func TestSlackHearsOnceOfABugAndOfATestThatKeepsFlaking(t *testing.T) {
	s := newShop(t)
	heard := map[int]string{}
	server := httptest.NewServer(http.HandlerFunc(func(_ http.ResponseWriter, r *http.Request) {
		body, _ := io.ReadAll(r.Body)
		heard[s.runs] = string(body)
	}))
	defer server.Close()
	s.opts.Slack, s.env["SLACK_WEBHOOK_URL"] = true, server.URL
	for range 4 {
		s.triage(wrongTotal, test{error: button("Go"), status: "flaky"})
	}
	if len(heard) != 2 || !strings.Contains(heard[1], "Bug: ") || !strings.Contains(heard[3], "Keeps flaking") || strings.Contains(heard[3], "Bug: ") {
		t.Errorf("Slack heard %v", heard)
	}
}
