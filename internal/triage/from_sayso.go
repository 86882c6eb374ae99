package triage

import (
	"cmp"
	"path"
	"slices"
	"strings"

	"sayso/internal/playwright"
	"sayso/internal/recording"
	"sayso/internal/report"
	"sayso/internal/result"
	"sayso/internal/secret"
	"sayso/internal/step"
	"sayso/internal/words"
)

var saysoSymptoms = map[result.Kind]symptom{
	result.NotFound: missing, result.Ambiguous: ambiguous, result.Blocked: blocked, result.Mismatch: mismatch,
	result.Environment: unready, result.Model: unready, result.Unread: miswritten,
}

// Of takes in one of Sayso's own runs.
func (w *Workspace) Of(run *result.Run) *Results {
	results := fromSayso(run, w.files)
	results.suite = saysoSuite{Workspace: w, like: run}
	return results
}

func fromSayso(run *result.Run, files *playwright.Files) *Results {
	results := &Results{
		source: "sayso", id: run.ID, environment: run.Environment, counts: run.Tally(), files: files,
		passed: map[step.TestID]bool{}, noise: map[string]bool{},
	}
	recordings := recording.NewStore(recording.Home{}, recording.ReadOnly)
	for i := range run.Tests {
		test := &run.Tests[i]
		if failure := saysoFailure(test, files, recordings); failure != nil {
			results.failures = append(results.failures, failure)
		} else if test.Status == result.Passed {
			results.passed[test.TestID] = true
			results.addNoise(test.LastAttempt().Events)
		}
	}
	return results
}

func (r *Results) addNoise(events []result.Event) {
	for _, event := range events {
		if request := event.Request; request != nil && (request.Status == 0 || request.Status >= 400) {
			r.noise[requestKey(*request)] = true
		} else if event.Console != nil {
			r.noise[steady(event.Console.Text)] = true
		}
	}
}

// saysoFailure returns nil for a test that needs no triage. A healed test has a locator to mend.
func saysoFailure(test *result.Test, files *playwright.Files, recordings *recording.Store) *Failure {
	cause := test.Cause()
	if at := slices.IndexFunc(test.Proposals, func(p result.Proposal) bool { return p.Heal != nil }); test.Status == result.Healed && at >= 0 {
		healed := test.Proposals[at]
		cause = &result.Failure{Position: healed.Position, Kind: result.NotFound, Step: healed.Step, Message: "the test passed only by a heal", Renamed: healed.Heal}
	}
	if cause == nil || test.Status == result.Passed || test.Status == result.Skipped {
		return nil
	}
	failure := &Failure{TestID: test.TestID, Line: test.Line, Place: cause.String(), facts: facts{
		symptom: cmp.Or(saysoSymptoms[cause.Kind], thrown), headline: cause.Message, text: report.FailureText(cause),
		subject: cmp.Or(cause.Step, cause.Message), actual: cause.Actual, matches: cause.Nearest, address: cause.URL, advice: cause.Next,
		inEnglish: true, checks: cause.Kind == result.Mismatch, renamed: cause.Renamed, trait: saysoTrait(string(cause.Kind) + ": " + cause.Message),
	}}
	if cause.Kind == result.Blocked {
		failure.obstacle = cause.Message
	}
	if place := path.Join(files.Folders[0], test.File); exists(files, place) {
		failure.source = place
	}
	if cause.Kind == result.NotFound && failure.source != "" && exists(files, failure.source+recording.Suffix) {
		tape, _ := recordings.Tape(test.TestID, &secret.Redactor{}) // a damaged recording knows nothing
		failure.recorded = tape.Step(step.Step{Text: cause.Step}).Recorded()
	}
	if cause.Kind == result.NotFound && cause.Words != "" && !failure.recorded {
		failure.locator = playwright.Locator{{Method: "getByText", Words: strings.Trim(cause.Words, `"'`), Exact: true}}
	}
	failed := test.LastAttempt()
	for _, attempt := range test.Attempts {
		if attempt.Failure != nil {
			failed = attempt
			failure.fails++
		}
	}
	if test.Status == result.Flaky {
		failure.passed = "it passed on a retry, after " + words.Counted(failure.fails, "failed attempt")
	}
	failure.look = func() scene { return saysoScene(failed, cause, files) }
	return failure
}

func saysoTrait(cause string) string { return digest(steady(cause)) }

func exists(files *playwright.Files, place string) bool {
	_, err := files.Root.Stat(place)
	return err == nil
}

func saysoScene(attempt result.Attempt, cause *result.Failure, files *playwright.Files) scene {
	seen := scene{url: cause.URL, screenshot: cause.Screenshot}
	for _, done := range attempt.Steps {
		if seen.steps = append(seen.steps, done.Text); done.Failure != nil {
			break
		}
		seen.typed = append(seen.typed, quotedIn(done.Text)...)
	}
	var exchange *result.Request // earlier replies were checked, and may have been meant to fail
	for _, event := range attempt.Events {
		switch {
		case event.Request != nil:
			seen.requests = append(seen.requests, *event.Request)
		case event.Exchange != nil:
			exchange = &event.Exchange.Request
		case event.Console != nil && event.Console.Level == "exception":
			seen.exceptions = append(seen.exceptions, event.Console.Text)
		}
	}
	if exchange != nil {
		seen.requests, seen.url = append(seen.requests, *exchange), cmp.Or(seen.url, exchange.URL)
	}
	for _, artifact := range attempt.Artifacts {
		if artifact.Kind == result.Structure {
			if text := files.Read(files.Attachment(artifact.Path)); text != "" {
				seen.pages = append(seen.pages, parseOutline(text))
			}
		}
	}
	return seen
}

func quotedIn(text string) []string {
	var quoted []string
	for i, piece := range strings.Split(text, `"`) {
		if i%2 == 1 {
			quoted = append(quoted, piece)
		}
	}
	return quoted
}
