package report

import (
	"encoding/json"
	"encoding/xml"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"sayso/internal/result"
	"sayso/internal/step"
)

const hostile = "<img src=x onerror=alert(1)>]]></script> \x1b[2J\x00\u202e\uffff ##[error] | `a` [b](c)\n::error::forged"

func renamedButton() *result.Failure {
	return &result.Failure{
		Position: step.Position{File: "specs/checkout.txt", Line: 12},
		Kind:     result.NotFound, Message: `no button named "Place order"`,
		Step: `Click the "Place order" button`, Words: `"Place order"`, URL: "http://127.0.0.1:4000/checkout",
		Sought: `a visible button named "Place order", for 5s`, Found: "4 buttons, none with that name",
		Nearest:    []string{`button "Submit order" in form "Payment"`, `link "Order history" in the header`},
		Next:       "If it was renamed, write: Click the \"Submit order\" button\nor run with --heal.",
		Screenshot: ".sayso/checkout/12.png",
	}
}

func mixedRun() *result.Run {
	return &result.Run{Duration: 5400, LeftOut: 1, Tests: []result.Test{
		{TestID: step.TestID{File: "specs/login.txt", Title: "Log in"}, Status: result.Passed, Duration: 85},
		{TestID: step.TestID{File: "specs/checkout.txt", Title: "Pay", Target: "de", Row: 2}, Status: result.Failed, Duration: 5200, Failure: renamedButton()},
		{TestID: step.TestID{File: "specs/checkout.txt", Title: "Refund"}, Status: result.Skipped, Note: "not built yet"},
	}}
}

func hostileRun() *result.Run {
	failure := &result.Failure{
		Position: step.Position{File: "a,b:c.txt", Line: 1}, Kind: result.Mismatch, Message: hostile, Step: hostile,
		Sought: hostile, Found: hostile, Nearest: []string{hostile}, Detail: hostile, Next: hostile,
	}
	return &result.Run{Tests: []result.Test{{
		TestID: step.TestID{File: "a,b:c.txt", Title: hostile}, Tags: []string{hostile}, Status: result.Failed, Failure: failure,
		Attempts: []result.Attempt{{
			Status: result.Failed, Failure: failure, Steps: []result.Step{{Text: hostile, Status: result.Failed, Failure: failure}},
			Events: []result.Event{{Console: &result.Console{Level: "error", Text: hostile}}, {Exchange: &result.Exchange{ResponseBody: hostile}}},
		}},
	}}}
}

func printed(run *result.Run) string {
	var out strings.Builder
	progress := NewProgress(&out, len(run.Tests))
	for i := range run.Tests {
		progress.Started(run.Tests[i].TestID)
		progress.Finished(&run.Tests[i])
	}
	progress.Stop()
	PrintSummary(&out, run)
	return out.String()
}

func written(t *testing.T, write func(string, *result.Run) error, run *result.Run) []byte {
	t.Helper()
	path := filepath.Join(t.TempDir(), "out")
	if err := write(path, run); err != nil {
		t.Fatal(err)
	}
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func TestPipedOutputIsPlainLines(t *testing.T) {
	t.Setenv("FORCE_COLOR", "")
	want := `passed  specs/login.txt: Log in (85ms)
FAILED  specs/checkout.txt: Pay (row 2) [de] (5.2s)
skipped specs/checkout.txt: Refund (not built yet)

── Pay (row 2) [de]
specs/checkout.txt:12: not-found: no button named "Place order"
  12 | Click the "Place order" button
     |           ^^^^^^^^^^^^^
  sought   a visible button named "Place order", for 5s, on /checkout
  found    4 buttons, none with that name
  nearest  button "Submit order" in form "Payment"
           link "Order history" in the header
  next     If it was renamed, write: Click the "Submit order" button
           or run with --heal.
           Screenshot: .sayso/checkout/12.png

1 failed, 1 passed, 1 skipped in 5.4s
Left out: 1 file with no test.
`
	if got := printed(mixedRun()); got != want {
		t.Errorf("got:\n%s\nwant:\n%s", got, want)
	}
}

func TestNoColorWinsOverForceColor(t *testing.T) {
	t.Setenv("FORCE_COLOR", "1")
	for noColor, want := range map[string]bool{"": true, "1": false} {
		t.Setenv("NO_COLOR", noColor)
		if got := strings.Contains(printed(mixedRun()), "\x1b["); got != want {
			t.Errorf("NO_COLOR=%q: coloured is %v", noColor, got)
		}
	}
}

func TestCaretsStandUnderWideCharacters(t *testing.T) {
	got := FailureText(&result.Failure{Step: "Type 東京 in City", Words: "City"})
	if want := "     |              ^^^^\n"; !strings.HasSuffix(got, want) {
		t.Errorf("got:\n%s", got)
	}
}

func TestPageTextCannotDriveTheTerminalOrCI(t *testing.T) {
	t.Setenv("NO_COLOR", "1")
	got := printed(hostileRun())
	if strings.ContainsAny(got, "\x1b\x00\u202e") || strings.Contains(got, "##[") {
		t.Errorf("a control sequence got through: %q", got)
	}
	for line := range strings.Lines(got) {
		if strings.HasPrefix(strings.TrimSpace(line), "::") {
			t.Errorf("a workflow command got through: %q", line)
		}
	}
}

func TestJSONKeepsTheContract(t *testing.T) {
	var got struct {
		Version int
		Tests   []map[string]any
	}
	if err := json.Unmarshal(written(t, WriteJSON, mixedRun()), &got); err != nil {
		t.Fatal(err)
	}
	test := got.Tests[1]
	failure := test["failure"].(map[string]any)
	if got.Version != 1 || test["file"] != "specs/checkout.txt" || test["status"] != "failed" || test["modelCalls"] != 0.0 ||
		failure["line"] != 12.0 || failure["kind"] != "not-found" {
		t.Errorf("got %v", got)
	}
	if empty := written(t, WriteJSON, &result.Run{}); !strings.Contains(string(empty), `"tests": []`) {
		t.Errorf("an empty run gave %s", empty)
	}
}

func TestJUnitCountsAndKeepsMarkupAsText(t *testing.T) {
	run := mixedRun()
	run.Tests = append(run.Tests, hostileRun().Tests...)
	var got struct {
		Tests    int `xml:"tests,attr"`
		Failures int `xml:"failures,attr"`
		Suites   []struct {
			Skipped int    `xml:"skipped,attr"`
			Failure string `xml:"testcase>failure"`
		} `xml:"testsuite"`
	}
	if err := xml.Unmarshal(written(t, WriteJUnit, run), &got); err != nil {
		t.Fatal(err)
	}
	if got.Tests != 4 || got.Failures != 2 || len(got.Suites) != 3 || got.Suites[1].Skipped != 1 ||
		!strings.Contains(got.Suites[2].Failure, "<img src=x onerror=alert(1)>]]></script>") {
		t.Errorf("got %+v", got)
	}
}
