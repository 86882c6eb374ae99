package execute

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"time"
	"unicode"

	"sayso/internal/browser"
	"sayso/internal/element"
	"sayso/internal/locate"
	"sayso/internal/result"
	"sayso/internal/step"
	"sayso/internal/words"
)

// vetDenial is asked of a denial that holds. Most things are absent from most pages, so it says why this proves nothing, if so.
func (s *Session) vetDenial(v view, check step.Check) error {
	if v.dialog != nil || !v.settled {
		return errUnsettled
	}
	if err := s.unanswered(); err != nil {
		return err
	}
	if !looksAtContent(check) {
		return nil
	}
	if s.stillLoading(v) {
		return missing("the page is still loading", "")
	}
	if state := s.brokenState(v.Tree); state != "" {
		return notYet(func() *result.Failure {
			failure := result.Fail(result.Mismatch, "the page %s, so it proves nothing that something is not on it", state)
			failure.Next = "The app may have crashed: look at its console errors."
			return failure
		})
	}
	text := s.unquotedWords(check)
	if mayDescribe := isProse(text) && !s.namesLikeOthers(text) || s.addsKindToNumber(check, text); mayDescribe && !s.past.knows(text) && !s.sawSinceAction(v, text) {
		failure := result.Fail(result.Unread, "%q may be a description, and no page has shown those very words, so their absence proves nothing", text)
		failure.Words, failure.Next = text, fmt.Sprintf("If you mean those words, put them in quotes: %q. Otherwise quote what the page would show.", text)
		return failure
	}
	return nil
}

// noteUndenied sees each verdict that does not hold yet. What a denial has found on the page is no mere description.
func (s *Session) noteUndenied(ctx context.Context, v view, judged verdict) {
	if judged.check.Negated() && judged.isFalse() {
		if text := s.unquotedWords(judged.check); text != "" && !slices.Contains(s.contradicted, text) {
			s.contradicted = append(s.contradicted, text)
		}
		s.letGo(ctx, v, judged)
	}
}

func (s *Session) sawSinceAction(v view, text string) bool {
	return slices.ContainsFunc(slices.Concat(s.sighted, s.contradicted, v.Flashed), func(seen string) bool { return words.Contains(seen, text) })
}

// namesLikeOthers is true of "old-build" in a step that also speaks of "new-build": on this page, such words are names.
func (s *Session) namesLikeOthers(text string) bool {
	isHyphenated := func(word string) bool {
		return strings.Contains(strings.Trim(word, "-"), "-") && !strings.Contains(word, " ")
	}
	return isHyphenated(text) && slices.ContainsFunc(strings.Fields(strings.Replace(s.step.Text, text, "", 1)), isHyphenated)
}

// addsKindToNumber is true of "Version 2.0 disappears" where the page only ever said "2.0".
func (s *Session) addsKindToNumber(check step.Check, text string) bool {
	_, number, _ := strings.Cut(text, " ")
	return awaitsGoing(check) && len(number) > 2 && strings.Trim(number, "0123456789.") == "" && s.past.knows(number)
}

func looksAtContent(check step.Check) bool {
	switch check.(type) {
	case step.See, step.Visible:
		return true
	}
	return false
}

// stillLoading reports whether a sign of loading that the last action brought up deserves more time.
// One may stay for good, so it gets half the wait. A test that has checked for it is looking at the wait itself.
func (s *Session) stillLoading(v view) bool {
	if s.sawWork || time.Since(s.actedAt) > s.Settings.Timeout/2 || !v.Loading() {
		return false
	}
	return s.onAnotherPage() || !s.reading(s.before).Loading()
}

// longestCrashNotice is how many characters an app has to say once all that it drew has gone.
const longestCrashNotice = 300

// brokenState says how a page has lost its content, if it has and no check has seen to that.
func (s *Session) brokenState(tree *element.Tree) string {
	if isBlank(tree) && s.wentBlank() {
		return "is blank"
	}
	text := tree.Root().Text()
	tellsOfCrash := func(phrase string) bool { return words.Contains(text, phrase) }
	if s.borneOut || len(text) > longestCrashNotice || !slices.ContainsFunc([]string{"went wrong", "application error", "unexpected error", "exception"}, tellsOfCrash) {
		return ""
	}
	isScriptFault := func(entry browser.Entry) bool {
		return entry.Console != nil && entry.Faulty() && !entry.At.Before(s.actedAt)
	}
	return either(slices.ContainsFunc(s.page.Log(), isScriptFault), "shows only that its script has failed", "")
}

func isBlank(tree *element.Tree) bool {
	return tree.Root().Text() == "" && tree.Root().Find(func(n *element.Node) bool {
		return n.Visible() && (locate.IsControl(n) || slices.Contains([]string{"img", "canvas", "video", "embed", "iframe"}, n.Tag))
	}) == nil
}

// wentBlank reports whether more has gone than the one message that a small page may have been.
func (s *Session) wentBlank() bool {
	if s.onAnotherPage() {
		return true
	}
	return len(strings.FieldsFunc(s.before.Root().Text(), func(r rune) bool { return r == '\n' })) > 2
}

// unquotedWords returns what a check looks for, if the user wrote that as plain words.
func (s *Session) unquotedWords(check step.Check) string {
	var name step.Value
	switch c := check.(type) {
	case step.See:
		if c.Unquoted {
			name = c.Text
		}
	case step.Visible:
		if c.Target.Role == step.AnyRole && !c.Target.Quoted {
			name = c.Target.Name
		}
	}
	if len(name) != 1 || name[0].Kind != step.Literal {
		return ""
	}
	return name[0].Text
}

// isProse reports whether a text has nothing to mark it as a name or a message: no capital, digit or sign.
func isProse(text string) bool {
	return text != "" && !strings.ContainsFunc(text, func(r rune) bool { return !unicode.IsLower(r) && !strings.ContainsRune(" -'", r) })
}
