package execute

import (
	"cmp"
	"context"
	"fmt"
	"net/http"
	"regexp"
	"strings"

	"sayso/internal/browser"
	"sayso/internal/result"
	"sayso/internal/step"
	"sayso/internal/words"
)

// requestTest makes a test for requests to a part of an address, or to a pattern with *.
// "/api/user" is not a part of "/api/users".
func requestTest(method, written string) func(method, address string) bool {
	pattern := strings.ReplaceAll(regexp.QuoteMeta(written), `\*`, ".*")
	if written != "" && !strings.HasSuffix(written, "*") && !strings.HasSuffix(written, "/") {
		pattern += `($|[^\w-])`
	}
	compiled := regexp.MustCompile(pattern)
	return func(sent, address string) bool {
		return (method == "" || strings.EqualFold(method, sent)) && compiled.MatchString(address)
	}
}

func (s *Session) route(ctx context.Context, c step.Route) error {
	s.done(c)
	return s.page.Route(ctx, browser.Route{
		Matches: requestTest(c.Method, s.text(c.URL)), Block: c.Block, Status: cmp.Or(c.Status, http.StatusOK), Body: s.text(c.Body),
	})
}

func (s *Session) judgeRequested(c step.Requested) verdict {
	matches := requestTest(c.Method, s.text(c.URL))
	var sent []string
	holds := false
	for _, entry := range s.page.Log() {
		r := entry.Request
		if r == nil || entry.At.Before(s.actedAt) {
			continue
		}
		if matches(r.Method, r.URL) {
			holds = holds || c.Status == r.Status || c.Status == 0 && (c.Not || r.Status != 0 || r.Error != "")
		}
		if r.Type == "XHR" || r.Type == "Fetch" || r.Type == "Document" || matches(r.Method, r.URL) {
			sent = append(sent, describeRequest(r))
		}
	}
	return plainVerdict(holds != c.Not, func() *result.Failure {
		failure := result.Fail(result.Mismatch, "no such request was sent since the last action")
		if c.Not {
			failure.Message = "such a request was sent"
		}
		failure.Sought, failure.Nearest = sought(c), sent[max(0, len(sent)-5):]
		return failure
	})
}

func describeRequest(r *result.Request) string {
	outcome := cmp.Or(r.Error, "no answer")
	if r.Status != 0 {
		outcome = fmt.Sprint(r.Status)
	}
	return fmt.Sprintf("%s %s: %s", r.Method, r.URL, outcome)
}

// judgeLog checks that nothing in the attempt so far was a console error, or a failed request.
func (s *Session) judgeLog(c step.Audit) verdict {
	var faults []string
	for _, entry := range s.page.Log() {
		switch {
		case !entry.Faulty():
		case entry.Console != nil && c.Kind == step.ConsoleErrors:
			faults = append(faults, words.Clip(entry.Console.Text, 200))
		case entry.Request != nil && c.Kind == step.FailedRequests && !strings.HasSuffix(entry.Request.URL, "/favicon.ico"):
			faults = append(faults, describeRequest(entry.Request))
		}
	}
	judged := plainVerdict((len(faults) == 0) != c.Not, func() *result.Failure {
		failure := result.Fail(result.Mismatch, "%s: %d", c.Kind, len(faults))
		failure.Detail = strings.Join(faults[:min(10, len(faults))], "\n")
		return failure
	})
	judged.unsure, judged.final = true, len(faults) > 0
	return judged
}
