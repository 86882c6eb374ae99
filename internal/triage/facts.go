package triage

import (
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"net/url"
	"strings"
	"unicode"

	"sayso/internal/playwright"
	"sayso/internal/result"
	"sayso/internal/step"
	"sayso/internal/words"
)

// symptom is how a failure showed itself, whichever runner reported it.
type symptom string

const (
	missing    symptom = "missing"
	ambiguous  symptom = "ambiguous"
	blocked    symptom = "blocked"
	mismatch   symptom = "mismatch"
	stalled    symptom = "stalled"    // time ran out, on no element
	unready    symptom = "unready"    // the run lacks something that it needs
	miswritten symptom = "miswritten" // the test cannot be carried out as it is written
	thrown     symptom = "thrown"
)

// facts are what the results say of a failure.
type facts struct {
	symptom          symptom
	headline, text   string
	subject          string // the locator or the step; for want of one, the line of code
	within           string // the file, where the subject is too common to tell two causes apart
	inEnglish        bool   // the subject is a step
	expected, actual string
	checks           bool   // the step is a check
	matcher          string // of a Playwright check
	obstacle         string
	matches          []string
	address          string // that was being opened
	advice           string // the runner's own next step
	trait            string // tells this way of failing from the test's others, in history

	locator  playwright.Locator
	stack    []playwright.Frame
	renamed  *result.Heal // what Sayso's recording makes of a missing element
	recorded bool         // the step has a recording, so a renaming would have been seen
	source   string       // the test's file in the repository, if it is there

	fails      int    // how many attempts and reruns failed
	passed     string // how the test was also seen to pass
	passedLate string // how it passed when it was run again
	outwaited  bool   // it failed with longer waits too

	look    func() scene
	change  *change  // to a Playwright locator, that would mend it
	secrets []string // that the scene gave away
	blind   bool     // there was no scene to look at
	server  bool     // the verdict rests on a server's error
}

// scene is the state of things when a test failed, as far as it was kept.
type scene struct {
	pages      []*playwright.Page
	url        string
	requests   []result.Request
	exceptions []string
	steps      []string
	typed      []string
	lastValue  string // that the failed action was to enter
	passwords  []string
	screenshot string
}

// signature is what the failure is about, without what differs from run to run.
func (f *Failure) signature(typed []string) string {
	text := f.subject
	if f.symptom == mismatch {
		text += " " + f.matcher + " " + f.expected
	}
	for _, value := range typed {
		if len(value) > 2 {
			text = strings.ReplaceAll(text, value, "…")
		}
	}
	return string(f.symptom) + " " + f.within + " " + steady(text)
}

// steady replaces each word that has a digit in it: numbers, ids, dates and ports.
func steady(text string) string {
	pieces := strings.FieldsFunc(words.Fold(text), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
	var kept []string
	for _, piece := range pieces {
		if strings.ContainsAny(piece, "0123456789") {
			piece = "#"
		}
		if piece != "#" || len(kept) == 0 || kept[len(kept)-1] != "#" {
			kept = append(kept, piece)
		}
	}
	return strings.Join(kept, " ")
}

func digest(parts ...string) string {
	sum := sha256.Sum256([]byte(strings.Join(parts, "\x00")))
	return hex.EncodeToString(sum[:6])
}

func testKey(id step.TestID) string { return digest(id.File, id.Title, id.Target, fmt.Sprint(id.Row)) }

func (f *Failure) name() string { return (&result.Test{TestID: f.TestID}).Name() }

// pathOf is an address without its host, which differs between deployments, and its query, which may hold a secret.
func pathOf(address string) string {
	parsed, err := url.Parse(address)
	if err != nil || parsed.Path == "" {
		return "/"
	}
	return parsed.Path
}

func hostOf(address string) string {
	parsed, err := url.Parse(address)
	if err != nil {
		return ""
	}
	return parsed.Host
}

// firstOf returns the first of the phrases that stands in text, or "".
func firstOf(text string, phrases ...string) string {
	for _, phrase := range phrases {
		if strings.Contains(text, phrase) {
			return phrase
		}
	}
	return ""
}
