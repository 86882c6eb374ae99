package triage

import (
	"cmp"
	"encoding/base64"
	"fmt"
	"path"
	"slices"
	"strings"

	"sayso/internal/playwright"
	"sayso/internal/result"
	"sayso/internal/step"
	"sayso/internal/words"
)

const outsideAnyTest = "(outside any test)"

func fromPlaywright(report *playwright.Report, sources, attachments *playwright.Files) *Results {
	results := &Results{
		source: "playwright", counts: result.Tally{}, passed: map[step.TestID]bool{}, files: sources,
		suite: playwrightSuite{config: sources.Source(report.Config.ConfigFile)},
	}
	for _, fault := range report.Errors {
		failure := &Failure{TestID: step.TestID{Title: outsideAnyTest}, facts: playwrightFacts(fault.Fault(), sources)}
		failure.symptom, failure.look = unready, func() scene { return scene{} }
		results.failures = append(results.failures, failure.placed())
	}
	for test := range report.All() {
		id := step.TestID{File: test.File, Title: test.Title, Target: test.Project}
		status := cmp.Or(playwrightStatuses[test.Status], result.Skipped)
		results.counts[status]++
		if len(test.Results) > 0 {
			results.id = max(results.id, test.Results[0].StartTime)
		}
		switch status {
		case result.Passed:
			results.passed[id] = true
		case result.Failed, result.Flaky:
			failure := playwrightFailure(test, sources, attachments)
			failure.TestID, failure.source = id, sources.Source(report.Config.RootDir+"/"+test.File)
			results.failures = append(results.failures, failure.placed())
		}
	}
	for _, failure := range results.failures {
		if results.passed[failure.TestID] {
			failure.passed = "it also passed in this run"
		}
	}
	return results
}

var playwrightStatuses = map[string]result.Status{playwright.Expected: result.Passed, playwright.Unexpected: result.Failed, playwright.Flaky: result.Flaky}

func playwrightFailure(test *playwright.Test, sources, attachments *playwright.Files) *Failure {
	attempt, fails := test.Failed()
	failure := &Failure{Line: test.Line, facts: playwrightFacts(attempt.Fault(), sources)}
	switch {
	case attempt.Status == "passed":
		fails = 1
		failure.symptom, failure.headline = miswritten, "the test is marked as failing, and it passed"
		failure.advice = "If the bug is fixed, take test.fail() out."
	case failure.headline == "":
		failure.symptom, failure.headline = thrown, "the test ended as "+cmp.Or(attempt.Status, "failed")+", with no error"
	}
	failure.subject = cmp.Or(failure.subject, failure.address, test.Title)
	isDistinctive := func(part playwright.Part) bool { return part.Words != "" || len(part.Attrs) > 0 }
	if !slices.ContainsFunc(failure.locator, isDistinctive) {
		failure.within = test.File
		if len(failure.stack) > 0 {
			failure.within = failure.stack[0].File
		}
	}
	if test.Status == playwright.Flaky {
		failure.passed = fmt.Sprintf("it passed on a retry, after %s", words.Counted(fails, "failed attempt"))
	}
	failure.fails, failure.trait = fails, digest(failure.signature(nil))
	kept := attempt.Attachments
	failure.look = func() scene { return playwrightScene(playwright.Result{Attachments: kept}, attachments) }
	return failure
}

// placed notes where the failure happened: the innermost frame that is the project's own, or else the test.
func (f *Failure) placed() *Failure {
	place := step.Position{File: cmp.Or(f.source, f.File), Line: f.Line}
	for _, frame := range slices.Backward(f.stack) {
		if f.source != "" || f.File == "" {
			place = step.Position{File: frame.File, Line: frame.Line}
		}
	}
	f.Place = place.String()
	return f
}

func playwrightFacts(fault playwright.Fault, sources *playwright.Files) facts {
	f := facts{
		symptom: playwrightSymptom(fault), headline: fault.Headline, text: fault.Text,
		subject: fault.Locator, expected: fault.Expected, actual: fault.Received, checks: fault.Checks,
		obstacle: fault.Obstacle, matches: fault.Matches, address: fault.URL,
	}
	if f.subject == "locator(':root')" { // how older versions name the page
		f.subject = ""
	}
	f.locator = playwright.ParseLocator(f.subject)
	if f.subject == "" && strings.Contains(fault.Code, "(") {
		f.subject = fault.Code
	}
	f.subject = cmp.Or(f.subject, fault.Function)
	if f.matcher = fault.Call; !fault.Checks {
		f.matcher = ""
	} else if fault.Negated {
		f.matcher = "not." + fault.Call
	}
	for _, frame := range fault.Stack {
		if frame.File = sources.Source(frame.File); frame.File != "" {
			f.stack = append(f.stack, frame)
		}
	}
	return f
}

func playwrightSymptom(fault playwright.Fault) symptom {
	timedOut := firstOf(fault.Headline, "Timeout ", "timeout of ", "Timed out ") != ""
	foundNothing := !fault.Found && !fault.Negated && (fault.Received == "" || fault.Received == "hidden" || fault.Received == "0" ||
		strings.Contains(fault.Received, "not found") || fault.Received == `""` || fault.Received == "[]")
	switch {
	case fault.Matches != nil:
		return ambiguous
	case fault.Obstacle != "" && !fault.Checks:
		return blocked
	case fault.Locator != "" && foundNothing && (fault.Checks || timedOut) && !isAboutPixels(fault):
		return missing
	case fault.Checks:
		return mismatch
	case timedOut:
		return stalled
	case firstOf(fault.Headline, "TypeError", "ReferenceError", "SyntaxError", "while parsing", "is not a valid selector") != "":
		return miswritten
	}
	return thrown
}

// isAboutPixels reports whether a screenshot was taken and differed, which some versions say with no word of the element.
func isAboutPixels(fault playwright.Fault) bool {
	return fault.Call == "toHaveScreenshot" && firstOf(fault.Text, "pixels (ratio", "Expected an image", "snapshot doesn't exist") != ""
}

func playwrightScene(attempt playwright.Result, files *playwright.Files) scene {
	seen := scene{screenshot: attempt.Attached("screenshot").Path}
	if seen.screenshot != "" {
		folder, name := path.Split(strings.ReplaceAll(seen.screenshot, `\`, "/"))
		seen.screenshot = path.Join(path.Base(folder), name)
	}
	if place := files.Attachment(attempt.Attached("trace").Path); place != "" {
		seen.addTrace(files, place)
	}
	for _, page := range []*playwright.Page{
		playwright.ParseHTML(textOf(attempt.Attached("dom-snapshot"), files)),
		playwright.ParseErrorContext(textOf(attempt.Attached("error-context"), files)),
	} {
		if page != nil {
			seen.pages = append(seen.pages, page)
		}
	}
	return seen
}

// addTrace adds nothing if the trace is damaged, as it is when a run is killed.
func (s *scene) addTrace(files *playwright.Files, place string) {
	file, err := files.Root.Open(place)
	if err != nil {
		return
	}
	defer file.Close()
	trace, err := playwright.ReadTrace(file)
	if err != nil {
		return
	}
	s.url, s.requests, s.exceptions, s.passwords = trace.URL, trace.Requests, trace.Exceptions, trace.Passwords
	if trace.Page != nil {
		s.pages = append(s.pages, trace.Page)
	}
	for _, action := range trace.Actions {
		s.steps, s.lastValue = append(s.steps, action.Sentence()), action.Value
		if action.Types() {
			s.typed = append(s.typed, action.Value)
		}
	}
}

func textOf(attachment playwright.Attachment, files *playwright.Files) string {
	if place := files.Attachment(attachment.Path); place != "" {
		return files.Read(place)
	}
	body, _ := base64.StdEncoding.DecodeString(attachment.Body) // what cannot be decoded is no evidence
	return string(body)
}
