package execute

import (
	"context"
	"net/http"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"sayso/internal/result"
	"sayso/internal/step"
	"sayso/internal/words"
)

// earlyCheck is a check that held while the page was still at work. Apps show what they expect to happen and take
// it back if the server refuses, send a visitor on from a page that they have just opened, and count a thing twice.
type earlyCheck struct {
	verdict
	step    step.Step
	awaited bool // the last action had a request under way
	lasting bool // it says where the test ends up, or with what number
}

// echoesInput reports whether a check only reads back the field that the last action set. That is true at once,
// before the app has had its say.
func (s *Session) echoesInput(judged verdict) bool {
	switch judged.check.(type) {
	case step.Compare, step.Is:
		return s.last == s.filled && s.filled.ID != 0 && len(judged.nodes) == 1 && judged.nodes[0].Handle == s.filled
	}
	return false
}

// noteEarly sees each check that passed. One on a settled page has the last word on what the action did.
func (s *Session) noteEarly(v view, judged verdict) {
	check := judged.check
	s.sawWork = s.sawWork || !check.Negated() && isPassingState(check)
	if v.settled {
		s.early = nil
		return
	}
	for i := range s.early { // a test that goes on to check something else may be following a change
		s.early[i].lasting = s.early[i].lasting && s.early[i].step.Pos == s.step.Pos
	}
	early := earlyCheck{step: s.step, verdict: judged, awaited: s.awaitsAnswer(), lasting: s.isMeantToLast(check)}
	if !isPassingState(check) && (early.awaited || early.lasting) {
		s.early = append(s.early, early)
	}
}

// isPassingState reports whether a check is about a sign of work going on, which ends however the work does.
func isPassingState(check step.Check) bool {
	switch c := check.(type) {
	case step.See:
		return saysWorking(c.Text.String())
	case step.Visible:
		return c.Target.Role == step.Spinner
	case step.Is:
		return c.State == step.Disabled
	}
	return false
}

// isMeantToLast reports whether a check is about the page's address or about a number. Unlike a message, these
// are not true for having been passed on the way.
func (s *Session) isMeantToLast(check step.Check) bool {
	switch c := check.(type) {
	case step.At:
		return true
	case step.See:
		return beginsWithAmount(s.text(c.Text))
	case step.Compare:
		return c.Source.Kind == step.URL || c.Source.Kind == step.Content && beginsWithAmount(s.text(c.Want))
	}
	return false
}

// beginsWithAmount leaves out a percentage, which may be that of work going on.
func beginsWithAmount(text string) bool {
	first, _ := utf8.DecodeRuneInString(strings.TrimLeft(text, "$€£¥"))
	return unicode.IsDigit(first) && !strings.Contains(text, "%")
}

// confirmEarly judges the early checks again once the page has finished the work that it was in the middle of.
func (s *Session) confirmEarly(ctx context.Context) error {
	early := s.early
	if s.early = nil; !s.mayBeTakenBack(ctx, early) {
		return nil
	}
	_ = s.settle(ctx) // a request that is never answered takes nothing back
	refused := s.sentByAction(isRefused)
	if early = slices.DeleteFunc(early, func(e earlyCheck) bool { return !e.lasting && (refused == nil || !e.awaited) }); len(early) == 0 {
		return nil
	}
	return s.watch(ctx, wait{}, func(v view) error {
		v.Flashed = nil
		for _, e := range early {
			switch now := s.judge(ctx, v, e.check); {
			case now.holds || now.err != nil:
			case e.awaited && refused != nil:
				return e.takenBack(now, "until a request failed ("+describeRequest(refused)+")")
			case e.isOverwritten(v, now):
				return e.takenBack(now, "for a moment")
			}
		}
		return nil
	})
}

func (s *Session) mayBeTakenBack(ctx context.Context, early []earlyCheck) bool {
	if slices.ContainsFunc(early, func(e earlyCheck) bool { return e.awaited }) {
		return true
	}
	if !slices.ContainsFunc(early, func(e earlyCheck) bool { return e.lasting }) {
		return false
	}
	work := s.page.Work()
	return s.settled || work.Asking || work.Starting || s.page.TimersPending(ctx)
}

// isOverwritten reports whether the page now says otherwise. A number that has gone may have been in a message.
func (e earlyCheck) isOverwritten(v view, now verdict) bool {
	if _, seesText := e.check.(step.See); !seesText {
		return now.isFalse()
	}
	if len(e.nodes) == 0 {
		return false
	}
	holder := v.Node(e.nodes[0].Handle)
	return holder != nil && holder.Text() != "" && wording(holder.Text()) == wording(e.nodes[0].Text())
}

// wording is a text without its numbers and plurals.
func wording(text string) string {
	var kept strings.Builder
	for _, word := range words.Split(text) {
		kept.WriteString(words.Singular(strings.Trim(word, "0123456789")))
	}
	return kept.String()
}

func (e earlyCheck) takenBack(now verdict, howLong string) *result.Failure {
	failure := now.failure()
	failure.Kind, failure.Message = result.Mismatch, "this held only "+howLong+"; now "+failure.Message
	failure.Position, failure.Via, failure.Step = e.step.Pos, slices.Clone(e.step.Via), e.step.Text
	return failure
}

// awaitsAnswer reports whether the last action has a request under way, and none that has failed.
func (s *Session) awaitsAnswer() bool {
	if s.page.Document().Serial != s.actedOn {
		return false
	}
	return s.sentByAction(isUnanswered) != nil && s.sentByAction(isRefused) == nil
}

func isUnanswered(r *result.Request) bool { return r.Status == 0 && r.Error == "" }

func isRefused(r *result.Request) bool { return r.Status >= http.StatusBadRequest || r.Error != "" }

// sentByAction returns a request that passes the test, of those that scripts have sent since the last action.
func (s *Session) sentByAction(test func(*result.Request) bool) *result.Request {
	for _, entry := range s.page.Log() {
		if r := entry.Request; r != nil && !entry.At.Before(s.actedAt) && (r.Type == "XHR" || r.Type == "Fetch") && test(r) {
			return r
		}
	}
	return nil
}
