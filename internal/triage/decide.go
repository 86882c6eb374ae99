package triage

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"sayso/internal/words"
)

// How sure a verdict is. The default threshold for acting lies between likely and plausible.
const (
	certain   = 0.95
	sure      = 0.9
	strong    = 0.85
	likely    = 0.8
	plausible = 0.65
	leaning   = 0.55
)

const rerunAdvice = "Run `sayso triage --rerun` to see whether it fails again, and with longer waits."

// inquiry weighs the evidence about one failure.
type inquiry struct {
	*Failure
	scene
	past  past
	noise map[string]bool
	names names
}

// decide asks the rules in order. Each names a cause that would also explain what the later ones look for:
// an element is missing when the server is down, too.
func (q *inquiry) decide() Verdict {
	verdict := firstVerdict(q.seenToPass, q.environment, q.passedAgain)
	if verdict == nil {
		q.scene = q.look()
		q.secrets, q.blind = q.passwords, len(q.pages) == 0 && len(q.requests) == 0
		verdict = firstVerdict(q.testAtFault, q.serverFault, q.renaming, q.comesAndGoes, q.errorOnPage, q.stillWaiting, q.crash, q.bySymptom)
		verdict.Evidence = append(verdict.Evidence, q.persistence()...)
	}
	verdict.cause = cmp.Or(verdict.cause, q.signature(q.typed))
	return *verdict
}

func firstVerdict(rules ...func() *Verdict) *Verdict {
	for _, rule := range rules {
		if verdict := rule(); verdict != nil {
			return verdict
		}
	}
	return nil
}

// verdict starts a Verdict whose evidence opens with the error itself.
func (q *inquiry) verdict(category Category, confidence float64, summary, next string, evidence ...string) *Verdict {
	evidence = slices.DeleteFunc(append([]string{q.headline}, evidence...), func(line string) bool { return line == "" || line == summary })
	return &Verdict{Category: category, Confidence: confidence, Summary: summary, Next: next, Evidence: slices.Compact(evidence)}
}

func (q *inquiry) persistence() []string {
	switch {
	case q.outwaited:
		return []string{fmt.Sprintf("it failed all %d times, once with %d times the wait", q.fails, patience)}
	case q.fails > 1:
		return []string{fmt.Sprintf("it failed all %d times", q.fails)}
	}
	return nil
}

// what says in a few words what went wrong.
func (q *inquiry) what() string {
	switch {
	case q.inEnglish:
	case q.symptom == missing:
		return q.subject + " finds nothing"
	case q.symptom == mismatch && q.expected != "" && q.actual != "":
		matcher := q.matcher
		if q.locator != nil {
			matcher = q.subject + " " + matcher
		}
		return fmt.Sprintf("%s: expected %s, got %s", matcher, q.expected, q.actual)
	}
	return q.headline
}

const flakyAdvice = "Make the test wait for what it needs, or find the race in the app."

func (q *inquiry) seenToPass() *Verdict {
	if q.passed == "" {
		return nil
	}
	return q.verdict(Flaky, certain, q.what(), flakyAdvice, q.passed, q.past.describe())
}

func (q *inquiry) passedAgain() *Verdict {
	switch q.passedLate {
	case "":
		return nil
	case passedPatiently:
		return q.verdict(Flaky, likely, q.what(), "The app is slower than the test's wait. Find out why, or lengthen the wait.", q.passedLate, q.past.describe())
	}
	return q.verdict(Flaky, certain, q.what(), flakyAdvice, q.passedLate, q.past.describe())
}

// comesAndGoes trusts history only for a single failure: one that repeats is no longer a flake.
func (q *inquiry) comesAndGoes() *Verdict {
	if q.fails > 1 || q.past.failedLast || q.past.flakes == 0 && q.past.recoveries < 2 {
		return nil
	}
	return q.verdict(Flaky, plausible, q.what(), rerunAdvice, q.past.describe())
}

func (q *inquiry) testAtFault() *Verdict {
	if q.symptom != miswritten {
		return nil
	}
	return q.verdict(Unknown, 0, q.headline, cmp.Or(q.advice, "Look at the test's code first."), "the error comes from the test itself, and says nothing of the app")
}

func (q *inquiry) crash() *Verdict {
	at := slices.IndexFunc(q.exceptions, func(text string) bool { return !q.noise[steady(text)] })
	if at < 0 || q.symptom != missing {
		return nil
	}
	exception, _, _ := strings.Cut(q.exceptions[at], "\n")
	verdict := q.verdict(RealBug, likely, "the page threw "+exception, "Fix the exception; what the test looks for was probably never drawn.", q.what())
	verdict.cause = steady(exception)
	return verdict
}

func (q *inquiry) bySymptom() *Verdict {
	switch q.symptom {
	case missing:
		return q.absence()
	case ambiguous:
		return q.ambiguity()
	case blocked:
		return q.obstruction()
	case mismatch:
		return q.difference()
	case unready:
		return q.lacking(likely, q.headline, cmp.Or(q.advice, "Give the run what it lacks."))
	case stalled:
		return q.verdict(Unknown, 0, q.headline, rerunAdvice, "time ran out, and nothing shows what the test was waiting for")
	}
	return q.verdict(Unknown, 0, q.headline, "Read the error and the test.", "the error is of no kind that points to a cause")
}

func (q *inquiry) difference() *Verdict {
	confidence, doubt := strong, ""
	switch {
	case q.inEnglish:
	case q.expected == "" && !strings.Contains(q.text, "Expected"), q.expected == "true", q.expected == "false":
		confidence, doubt = plausible, "the check gives only true or false, so what differed is not known"
	case q.locator == nil && q.matcher != "toHaveURL" && q.matcher != "toHaveTitle":
		confidence = likely
	}
	return q.verdict(RealBug, confidence, q.what(), "Fix the app or, if the change is meant, the expected value.", doubt)
}

func (q *inquiry) obstruction() *Verdict {
	summary := q.headline
	if !q.inEnglish {
		summary = q.subject + ": " + q.obstacle
	}
	if firstOf(q.obstacle, "not visible", "not stable", "outside of the viewport") != "" {
		return q.verdict(RealBug, leaning, summary, "See whether the element should be on show, or the locator picks a hidden twin.", "the element is in the page, out of reach")
	}
	return q.verdict(RealBug, likely, summary, "Try the step by hand: a user would be stopped too.", "the element was found, and stayed unusable for the whole wait")
}

func (q *inquiry) ambiguity() *Verdict {
	const next = "Name the row, section or exact words that single the element out."
	summary := q.headline
	if !q.inEnglish {
		summary = q.subject + " finds " + words.Counted(len(q.matches), "element")
	}
	shown := q.matches[:min(3, len(q.matches))]
	if q.isDoubled() {
		return q.verdict(RealBug, plausible, summary, "See whether the app should draw it once. If not: "+next, append([]string{"the same control stands twice, side by side"}, shown...)...)
	}
	looks := map[string]bool{}
	for _, match := range q.matches {
		look, _, _ := strings.Cut(match, " aka ")
		looks[look] = true
	}
	if len(looks) < len(q.matches) || q.inEnglish {
		return q.verdict(BrokenLocator, plausible, summary, next, shown...)
	}
	return q.verdict(BrokenLocator, likely, summary, next, shown...)
}

// blameTheServer takes a server error that one test met as the cause of what others, with no evidence of their own, found missing.
func blameTheServer(failures []*Failure) {
	at := slices.IndexFunc(failures, func(f *Failure) bool { return f.server })
	if at < 0 {
		return
	}
	for _, failure := range failures {
		if failure.blind && !failure.server && failure.renamed == nil && (failure.symptom == missing || failure.actual == `""`) {
			own := failure.Summary
			failure.Verdict = failures[at].Verdict
			failure.Confidence, failure.Evidence = leaning, []string{own, "no page was kept, and another test of this run met that error"}
		}
	}
}
