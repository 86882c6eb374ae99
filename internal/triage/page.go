package triage

import (
	"cmp"
	"slices"
	"strings"

	"sayso/internal/playwright"
	"sayso/internal/words"
)

const longestMessage = 200

var (
	// errorPhrases tell of a fault wherever they stand; errorWords only in an alert.
	errorPhrases = []string{
		"something went wrong", "internal server error", "unexpected error", "an error occurred", "an error has occurred", "application error",
		"invalid credentials", "incorrect password", "invalid username or password", "invalid email or password", "login failed", "session expired",
		"session has expired", "access denied", "page not found", "404 not found", "failed to load", "failed to fetch",
	}
	errorWords  = []string{"error", "invalid", "incorrect", "failed", "wrong", "denied", "unable", "could not", "cannot", "couldn't", "did not", "not allowed"}
	downPhrases = []string{"bad gateway", "service unavailable", "service temporarily unavailable", "gateway timeout", "gateway time-out", "down for maintenance", "too many requests"}
)

// shown returns the first short text on the page that fits, other than one that the test looks for or typed.
func (q *inquiry) shown(fits func(folded string, inAlert bool) bool) string {
	page := q.plainestPage()
	if page == nil {
		return ""
	}
	for e := range page.Root.Within() {
		text := cmp.Or(e.Text, e.Name)
		if text == "" || len(text) > longestMessage || e.IsField() || e.Role == "link" || e.Role == "button" {
			continue
		}
		inAlert := e.Role == "alert" || e.Parent.Role == "alert" || e.Parent.Parent != nil && e.Parent.Parent.Role == "alert"
		if fits(words.Fold(text), inAlert) && !slices.Contains(q.typed, text) && !strings.Contains(q.subject+q.expected, text) {
			return text
		}
	}
	return ""
}

// plainestPage is the snapshot that best knows what was on show: markup alone does not know what styles hide.
func (s *scene) plainestPage() *playwright.Page {
	if len(s.pages) == 0 {
		return nil
	}
	return s.pages[len(s.pages)-1]
}

func (q *inquiry) errorMessage() string {
	return q.shown(func(text string, inAlert bool) bool {
		return firstOf(text, errorPhrases...) != "" || firstOf(text, downPhrases...) != "" || inAlert && firstOf(text, errorWords...) != ""
	})
}

// errorOnPage takes a message on the page as the reason why the test did not get where it meant to.
func (q *inquiry) errorOnPage() *Verdict {
	if q.symptom != missing && q.symptom != mismatch && q.symptom != stalled {
		return nil
	}
	message := q.errorMessage()
	if message == "" {
		return nil
	}
	summary := `the page says "` + message + `"`
	if firstOf(words.Fold(message), downPhrases...) != "" {
		return q.lacking(strong, summary, "See whether the deployment is up, then run again.")
	}
	verdict := q.verdict(RealBug, likely, summary, "Follow the steps by hand. If the test's data and credentials are right, fix the app.", q.what())
	verdict.cause = steady(message)
	return verdict
}

// stillWaiting cannot tell slow from broken, unless a longer wait was tried.
func (q *inquiry) stillWaiting() *Verdict {
	if q.outwaited || q.symptom == ambiguous || q.symptom == thrown {
		return nil
	}
	sign := q.signOfWaiting()
	if sign == "" {
		return nil
	}
	return q.verdict(Unknown, 0, q.what(), rerunAdvice, sign, "that may be a slow app or a stuck one")
}

func (q *inquiry) signOfWaiting() string {
	for _, request := range slices.Backward(q.ownRequests()) {
		if request.Status == 0 && request.Error == "" {
			return request.Method + " " + pathOf(request.URL) + " had no answer yet"
		}
	}
	if text := q.shown(func(text string, _ bool) bool {
		return slices.Contains([]string{"loading", "please wait", "saving", "sending"}, strings.TrimRight(text, ". "))
	}); text != "" {
		return `the page still says "` + text + `"`
	}
	if q.cameLate() {
		return "it was on the page just after the test gave up"
	}
	return ""
}

// cameLate reports whether the ARIA snapshot, which is taken after the failure, has the very element that was missing.
func (q *inquiry) cameLate() bool {
	page := q.plainestPage()
	if page == nil || page.HasDOM || q.symptom != missing || q.inEnglish || !q.locator.ByWords() {
		return false
	}
	found, _ := page.Follow(q.locator)
	last := q.locator[len(q.locator)-1]
	return len(found) == 1 && found[0].Role == last.Role && found[0].Name == last.Words
}

// isDoubled reports whether the elements that a locator finds are twins side by side.
func (q *inquiry) isDoubled() bool {
	if q.inEnglish {
		return len(q.matches) > 1 && len(slices.Compact(slices.Clone(q.matches))) == 1
	}
	page := q.plainestPage()
	if page == nil {
		return false
	}
	found, _ := page.Follow(q.locator)
	return len(found) == 2 && found[0].Parent == found[1].Parent && found[0].Name != "" && found[0].Name == found[1].Name && found[0].Role == found[1].Role
}

// absence judges a missing element that nothing on the page stands in for.
func (q *inquiry) absence() *Verdict {
	const putBack = "If it was taken out on purpose, change the test. If not, fix the app."
	switch page := q.plainestPage(); {
	case q.recorded:
		return q.verdict(RealBug, likely, q.headline, putBack, "the recording knows the element, and nothing on the page is a safe match for it")
	case q.namesExpectedWords() && page != nil:
		return q.verdict(RealBug, likely, q.what(), "Fix the app or, if the change is meant, the expected words.", "the words are what the test expects, and the page does not show them")
	case q.namesExpectedWords():
		return q.verdict(RealBug, leaning, q.what(), keepEvidence, "the words are what the test expects; no page was kept")
	case page != nil && len(page.Root.Children) == 0:
		return q.verdict(RealBug, plausible, "the page is blank", "Open the page and read its console.", q.what())
	case page != nil && q.locator.ByWords():
		return q.verdict(RealBug, plausible, q.what(), putBack, "the page loaded, and nothing on it has that meaning", q.lookAlike())
	case page != nil && q.checks && q.asksOnlyForRoles():
		return q.verdict(RealBug, plausible, q.what(), putBack, "the page loaded, and has no element of that role")
	case page != nil:
		next := "Open the page and see whether the element is there under another selector."
		if !q.outwaited {
			next = "Run `sayso triage --rerun`, which keeps the page's markup at the failure."
		}
		return q.verdict(Unknown, 0, q.what(), next, "nothing on the page resembles it: it may be gone, or wholly rewritten")
	case q.checks || q.inEnglish:
		return q.verdict(Unknown, 0, q.what(), keepEvidence, "no page was kept, so a missing element cannot be told from a changed one")
	}
	return q.verdict(BrokenLocator, leaning, q.what(), keepEvidence, "a control that the test acts on is not found; no page was kept")
}

func (q *inquiry) asksOnlyForRoles() bool {
	return !slices.ContainsFunc(q.locator, func(part playwright.Part) bool { return part.Role == "" })
}

const keepEvidence = "Run triage where the run's attachments are, or with --rerun, so that it can see the page."
