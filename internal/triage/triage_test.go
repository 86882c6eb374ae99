package triage

import (
	"cmp"
	"encoding/base64"
	"encoding/json"
	"fmt"
	"path/filepath"
	"strings"
	"testing"

	"sayso/internal/config"
	"sayso/internal/files"
	"sayso/internal/result"
	"sayso/internal/secret"
	"sayso/internal/step"
)

// shop is a project whose reports are triaged one after another.
type shop struct {
	*testing.T
	dir  string
	env  map[string]string
	opts Options
	runs int
}

func newShop(t *testing.T) *shop {
	s := &shop{T: t, dir: t.TempDir(), env: map[string]string{}}
	t.Chdir(s.dir)
	return s
}

// test is a Playwright test that passed, or failed with an error on a page.
type test struct{ title, error, aria, html, status string }

func (s *shop) write(name, text string) {
	if err := files.Write(filepath.Join(s.dir, name), []byte(text), 0o644); err != nil {
		s.Fatal(err)
	}
}

func (s *shop) report(tests ...test) string {
	type object = map[string]any
	s.runs++
	var specs []object
	for i, test := range tests {
		attempt, status := object{"status": "passed", "startTime": fmt.Sprintf("run %03d", s.runs)}, "expected"
		if test.error != "" {
			attachments := []object{{"name": "screenshot", "path": `C:\ci\out\t\failed.png`}, {"name": "dom-snapshot", "body": base64.StdEncoding.EncodeToString([]byte(test.html))}}
			if test.aria != "" {
				s.write(fmt.Sprintf("out/t%d/error-context.md", i), "```yaml\n"+test.aria+"\n```\n")
				attachments = append(attachments, object{"name": "error-context", "path": fmt.Sprintf(`C:\ci\out\t%d\error-context.md`, i)})
			}
			attempt["status"], attempt["errors"], attempt["attachments"], status = "failed", []object{{"message": test.error}}, attachments, cmp.Or(test.status, "unexpected")
		}
		specs = append(specs, object{"title": cmp.Or(test.title, fmt.Sprint("test ", i)), "file": `e2e\shop.spec.ts`, "line": 2, "tests": []object{{"status": status, "results": []object{attempt}}}})
	}
	text, _ := json.Marshal(object{"config": object{"rootDir": "C:/ci"}, "suites": []object{{"suites": []object{{"title": "shop", "specs": specs}}}}})
	return string(text)
}

func (s *shop) try(report string) (*Outcome, error) {
	s.write("results.json", report)
	workspace, err := OpenWorkspace(s.dir, "", nil)
	if err != nil {
		s.Fatal(err)
	}
	defer workspace.Close()
	results, err := workspace.Read("results.json")
	if err != nil {
		return nil, err
	}
	opts := s.opts
	opts.Getenv, opts.Secrets, opts.Note = func(name string) string { return s.env[name] }, &secret.Redactor{}, func(string) {}
	opts.Triage, _ = config.Triage{}.Resolve(opts.Triage, opts.Getenv)
	if opts.History, err = LoadHistory("history", nil); err != nil {
		s.Fatal(err)
	}
	return Run(s.Context(), results, opts)
}

func (s *shop) triage(tests ...test) *Outcome {
	s.Helper()
	outcome, err := s.try(s.report(tests...))
	if err != nil {
		s.Fatal(err)
	}
	return outcome
}

func clicking(locator string) string {
	return "TimeoutError: locator.click: Timeout 500ms exceeded.\nCall log:\n  - waiting for " + locator
}

func button(name string) string { return clicking("getByRole('button', { name: '" + name + "' })") }

func checking(locator, matcher, expected, received string) string {
	return fmt.Sprintf("Error: expect(locator).%s(expected) failed\n\nLocator: %s\nExpected: %s\nReceived: %s\n", matcher, locator, expected, received)
}

func expecting(locator string) string {
	return checking(locator, "toBeVisible", "visible", "<element(s) not found>")
}

var wrongTotal = test{title: "sums", error: checking("locator('#total')", "toHaveText", `"5"`, `"4"`)}

func TestVerdicts(t *testing.T) {
	const acted, logged = true, false
	for name, c := range map[string]struct {
		test
		category Category
		acted    bool
		after    string
	}{
		"a synonym":              {test{error: button("Sign in"), aria: "- button \"Sign up\"\n- button \"Log in\""}, BrokenLocator, acted, "getByRole('button', { name: 'Log in' })"},
		"a button became a link": {test{error: button("Reports"), aria: `- link "Reports"`}, BrokenLocator, acted, "getByRole('link', { name: 'Reports' })"},
		"an id kept the name":    {test{error: clicking("getByLabel('Region')"), html: `<label>Zone <input id=region></label>`}, BrokenLocator, acted, "getByLabel('Zone')"},
		"a test id's version":    {test{error: clicking("getByTestId('pay-button')"), html: `<button data-testid=payBtn-v2>Go</button>`}, BrokenLocator, acted, "getByTestId('payBtn-v2')"},
		"a class's hash":         {test{error: clicking("locator('form .pay')"), html: `<form><button class="a pay_x1z">Go</button>`}, BrokenLocator, acted, "locator('form .pay_x1z')"},
		"an id spells a name":    {test{error: clicking("locator('#add-note-btn')"), aria: `- button "Add note"`}, BrokenLocator, acted, "getByRole('button', { name: 'Add note' })"},
		"two synonyms":           {test{error: button("Delete"), aria: "- button \"Remove\"\n- button \"Erase\""}, BrokenLocator, logged, "getByRole('button', { name: 'Remove' })"},
		"a synonym by an error":  {test{error: button("Delete"), aria: "- alert: Failed to sync\n- button \"Remove\""}, BrokenLocator, logged, "getByRole('button', { name: 'Remove' })"},
		"no page was kept":       {test{error: button("Save")}, BrokenLocator, logged, ""},
		"another row's id":       {test{error: clicking("getByTestId('row-3')"), html: `<button data-testid=row-4>Go</button>`}, Unknown, logged, ""},
		"an error's id":          {test{error: expecting("getByTestId('status')"), html: `<p data-testid=status-error>No</p>`}, Unknown, logged, ""},
		"an opposite":            {test{error: button("Approve"), html: `<button id=approve>Reject</button>`}, RealBug, logged, ""},
		"another amount":         {test{error: button("Pay $4.00"), aria: `- button "Pay $40.00"`}, RealBug, logged, ""},
		"a hidden synonym":       {test{error: button("Delete"), html: `<button class=off>Remove</button>`, aria: `- heading "Files"`}, RealBug, logged, ""},
		"in another row":         {test{error: clicking("getByRole('row', { name: 'Ann' }).getByText('Delete')"), aria: "- row \"Ann\"\n- row \"Bo\":\n  - button \"Remove\""}, RealBug, logged, ""},
		"expected words":         {test{error: expecting("getByRole('link', { name: 'Sign out' })"), aria: `- link "Log out"`}, RealBug, acted, ""},
		"an error on the page":   {test{error: button("Add"), aria: "- alert: Invalid credentials"}, RealBug, acted, ""},
		"a wrong value":          {wrongTotal, RealBug, acted, ""},
		"a disabled button":      {test{error: button("Go") + "\n - locator resolved to <button>\n - element is not enabled"}, RealBug, acted, ""},
		"still loading":          {test{error: button("Add"), aria: "- text: Loading…"}, Unknown, logged, ""},
		"it came late":           {test{error: button("Add"), aria: `- button "Add"`}, Unknown, logged, ""},
		"a gateway's page":       {test{error: button("Add"), aria: `- heading "502 Bad Gateway"`}, EnvIssue, acted, ""},
		"a refused connection":   {test{error: "Error: page.goto: NS_ERROR_CONNECTION_REFUSED"}, EnvIssue, acted, ""},
		"words of a refusal":     {test{error: checking("locator('#log')", "toHaveText", `"ok"`, `"ECONNREFUSED"`)}, RealBug, acted, ""},
		"a pass on a retry":      {test{error: button("Add"), status: "flaky"}, Flaky, acted, ""},
		"a fault in the test":    {test{error: "TypeError: cart.ad is not a function"}, Unknown, logged, ""},
	} {
		t.Run(name, func(t *testing.T) {
			got := newShop(t).triage(c.test).Failures[0]
			if got.Category != c.category || got.Confidence >= 0.75 != c.acted || got.After != c.after || got.Next == "" {
				t.Errorf("got %+v", got.Verdict)
			}
		})
	}
}

func saysoRun(passing []result.Event, failure result.Failure, events ...result.Event) string {
	failure.URL, failure.Step = "https://shop.example.com/cart", "Click Pay"
	text, _ := json.Marshal(result.Run{Version: 1, Tests: []result.Test{
		{TestID: step.TestID{Title: "browses"}, Status: result.Passed, Attempts: []result.Attempt{{Events: passing}}},
		{TestID: step.TestID{Title: "pays"}, Status: result.Failed, Failure: &failure, Attempts: []result.Attempt{{Failure: &failure, Events: events}}},
	}})
	return string(text)
}

func TestAMissingElementAfterAServerErrorIsNoBrokenLocator(t *testing.T) {
	answered := func(address string, status int) result.Event {
		return result.Event{Request: &result.Request{Method: "GET", URL: address, Type: "Fetch", Status: status}}
	}
	renamed := result.Failure{Kind: result.NotFound, Renamed: &result.Heal{Before: "Pay", After: "Buy", Confidence: 0.9}}
	const own = "https://api.example.com/prices/7"
	for want, reports := range map[Category][]string{
		RealBug:  {saysoRun(nil, renamed, answered(own, 500))},
		EnvIssue: {saysoRun(nil, renamed, answered(own, 503))},
		BrokenLocator: {
			saysoRun(nil, renamed, answered("https://ads.example.net/", 500)),
			saysoRun(nil, renamed, answered(own, 500), answered(own, 200)),
			saysoRun([]result.Event{answered("https://api.example.com/prices/8", 500)}, renamed, answered(own, 500)),
		},
	} {
		for i, report := range reports {
			if outcome, err := newShop(t).try(report); err != nil || outcome.Failures[0].Category != want {
				t.Errorf("%s %d: got %+v, %v", want, i, outcome.Failures[0].Verdict, err)
			}
		}
	}
}

func TestSaysosOwnOutlineIsEvidence(t *testing.T) {
	for outline, want := range map[string]Category{
		"form:\n field \"Card\" = \"4\"\n button \"Buy\" disabled\n": BrokenLocator,
		"message \"Your card failed\"\nbutton \"Back\"\n":            RealBug,
		"Loading…\n": Unknown,
	} {
		s := newShop(t)
		s.write("runs/1/structure.txt", outline)
		report := strings.Replace(saysoRun(nil, result.Failure{Kind: result.NotFound, Words: "Pay"}), `"failure":`, `"artifacts":[{"kind":"structure","path":"runs/1/structure.txt"}],"failure":`, 2)
		if outcome, err := s.try(report); err != nil || outcome.Failures[0].Category != want {
			t.Errorf("%q gave %+v, %v", outline, outcome.Failures[0].Verdict, err)
		}
	}
}

func TestFailuresWithOneCauseFormOneGroup(t *testing.T) {
	const refused = "- alert: Invalid credentials"
	outcome := newShop(t).triage(
		test{error: button("Add"), aria: refused}, test{error: expecting("getByText('Hello')"), aria: refused},
		test{error: expecting("getByText('Order 123')"), aria: "- main"}, test{error: expecting("getByText('Order 456')"), aria: "- main"}, wrongTotal,
	)
	if got := fmt.Sprint(len(outcome.Groups), outcome.Groups[1].Tests, outcome.Groups[2].Tests); got != "3 2 2" {
		t.Errorf("groups and sizes: %s", got)
	}
}

func TestHistoryCallsFlakyOnlyWhatComesAndGoes(t *testing.T) {
	s, passes := newShop(t), test{title: wrongTotal.title}
	var got []Category
	for _, run := range []test{passes, wrongTotal, passes, wrongTotal, passes, wrongTotal, wrongTotal} {
		for _, failure := range s.triage(run).Failures {
			got = append(got, failure.Category)
		}
	}
	if fmt.Sprint(got) != "[REAL_BUG REAL_BUG FLAKY REAL_BUG]" {
		t.Errorf("got %v", got)
	}
}

func TestBadReportsAreRefusedWithTheirCause(t *testing.T) {
	for report, want := range map[string]string{
		"":                            "results.json: is empty",
		"{\n\"suites\": [":            "results.json:2: is cut short",
		"> npm test\n{}":              "results.json:1: not JSON",
		`{"name": "shop"}`:            "results.json: not the results of a run",
		"{\n\"suites\": 3}":           "results.json:2: not the results of a run",
		`{"version": 2, "tests": []}`: "upgrade Sayso",
	} {
		if _, err := newShop(t).try(report); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q gave %v", report, err)
		}
	}
}
