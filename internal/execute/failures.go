package execute

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"sayso/internal/element"
	"sayso/internal/locate"
	"sayso/internal/result"
	"sayso/internal/step"
	"sayso/internal/words"
)

// fail marks a step as failed, and the attempt too if this is its first failure.
func (s *Session) fail(ctx context.Context, out *result.Step, err error) {
	failure, ok := errors.AsType[*result.Failure](err)
	if pending, waiting := errors.AsType[notYet](err); waiting {
		failure = pending()
	} else if !ok {
		failure = result.Fail(result.Environment, "%v", err)
	}
	if failure.Line == 0 {
		failure.Position, failure.Via, failure.Step = s.step.Pos, slices.Clone(s.step.Via), s.step.Text
	}
	if s.page != nil && !isRequest(s.step) {
		s.addContext(ctx, failure)
	}
	out.Status, out.Failure = result.Failed, failure
	if s.attempt.Failure == nil {
		s.keepEvidence(ctx, failure)
		s.attempt.Status, s.attempt.Failure = result.Failed, failure
	}
}

// mostWordsWhileLoading tells a page that has yet to load from one with a spinner in a corner.
const mostWordsWhileLoading = 60

// addContext says what about the page may be the real cause of a failure.
func (s *Session) addContext(ctx context.Context, failure *result.Failure) {
	failure.URL = s.page.URL()
	if failure.Kind != result.NotFound && failure.Kind != result.Mismatch {
		return
	}
	if document := s.page.Document(); s.unanswered() != nil {
		failure.Message = describeStatus(document) + "; " + failure.Message
		if failure.Next = "Check the address, and the app's log."; document.Status >= 500 {
			failure.Kind = result.Environment
		}
	}
	if s.seen != nil && s.reading(s.seen).Loading() && len(words.Split(s.seen.Root().Text())) < mostWordsWhileLoading {
		failure.Message += "; the page was still loading"
		failure.Next = `If the app is just slow, raise --timeout or end the step with "within 30 seconds".`
	}
	if failure.Kind == result.Mismatch && s.stillTyping() {
		failure.Next += "\nIf the page reacts only once the field is left, first say: Press Tab"
	}
	if windows := s.page.Windows(ctx); len(windows) > 1 && !windows[len(windows)-1].Current {
		failure.Next = `Another tab has opened. To go on there, first say: Switch to the new tab`
	}
}

// sought words a check as what a failure was looking for.
func sought(check step.Check) string { return "that " + strings.TrimPrefix(check.String(), "Verify ") }

// waited adds to a failure how long its step waited.
func waited(failure *result.Failure, limit time.Duration) *result.Failure {
	if failure.Sought != "" {
		failure.Sought += fmt.Sprintf(", for %s", limit)
	}
	return failure
}

// notFound reports the choice that came closest: the one whose container is there, and that has look-alikes.
func (s *Session) notFound(v view, choices []*choice) notYet {
	return func() *result.Failure {
		var best *result.Failure
		for _, c := range choices {
			if c.target == nil {
				continue
			}
			if failure := s.explainMissing(v, c); best == nil || len(best.Nearest) == 0 && len(failure.Nearest) > 0 && c.target.Role != step.AnyRole {
				best = failure
			}
		}
		return best
	}
}

func (s *Session) explainMissing(v view, c *choice) *result.Failure {
	lost, use := c.target, c.use
	if c.found.Missing != nil && c.found.Missing != c.target {
		lost, use = c.found.Missing, locate.Contain
	}
	wanted := describeSought(lost, use)
	failure := result.Fail(result.NotFound, "no %s", wanted)
	failure.Words, failure.Sought = s.wordsOf(lost), "a visible "+wanted
	nearest, ofKind := v.Nearest(lost, use)
	failure.Found = either(ofKind == 0, "nothing of that kind on the page", "others of that kind, but none with those words")
	for _, n := range nearest {
		failure.Nearest, failure.Boxes = append(failure.Nearest, locate.Describe(n)), append(failure.Boxes, n.Box)
	}
	failure.Next = "If it was renamed, write its new name. If it should still be there, the app has a bug."
	return failure
}

// describeSought words a target to follow "no": `button named "Save" in the dialog`.
func describeSought(target *step.Target, use locate.Use) string {
	if len(target.Name) == 0 || target.Ordinal != 0 || target.Role == step.Row || target.Role == step.Item {
		return strings.TrimPrefix(target.String(), "the ")
	}
	kind := string(target.Role)
	if kind == "" {
		kind = map[locate.Use]string{
			locate.Read: "element", locate.Click: "button or link", locate.Fill: "field", locate.Choose: "dropdown", locate.Pick: "option",
			locate.Tick: "checkbox", locate.Upload: "file field", locate.Expand: "menu or section", locate.Contain: "section",
		}[use]
	}
	text := fmt.Sprintf("%s named %s", kind, target.Name.Quoted())
	if target.Near != nil {
		text += fmt.Sprintf(" %s %s", target.Side, target.Near)
	}
	if target.In != nil {
		text += " in " + target.In.String()
	}
	return text
}

const mostListed = 6

func ambiguous(target *step.Target, found locate.Found) *result.Failure {
	if len(found.Best) == 0 {
		return result.Fail(result.Ambiguous, "%s", found.Doubt)
	}
	failure := result.Fail(result.Ambiguous, "%d elements fit %s equally well", len(found.Best), target)
	failure.Words = target.Name.String()
	var listed []*element.Node
	for _, m := range found.Best[:min(len(found.Best), mostListed)] {
		listed, failure.Boxes = append(listed, m.Node), append(failure.Boxes, m.Node.Box)
	}
	failure.Nearest = locate.DescribeEach(listed)
	failure.Next = "Say which, by its row, section or place."
	if example := locate.TargetFor(found.Best[0].Node); example != nil {
		failure.Next = fmt.Sprintf("Say which, as in: %s", example)
	}
	return failure
}

func blocked(n *element.Node, why string) notYet {
	return func() *result.Failure {
		failure := result.Fail(result.Blocked, "%s %s", locate.Describe(n), why)
		failure.Sought, failure.Boxes = "a moment when it can be used", []element.Box{n.Box}
		return failure
	}
}

// missing is for something that a step implies, and that may yet come.
func missing(message, next string) notYet {
	return func() *result.Failure {
		failure := result.Fail(result.NotFound, "%s", message)
		failure.Next = next
		return failure
	}
}

func (s *Session) mismatch(about *step.Target, format string, args ...any) *result.Failure {
	failure := result.Fail(result.Mismatch, format, args...)
	failure.Words = s.wordsOf(about)
	return failure
}

// wordsOf returns the words of the step that name a target.
func (s *Session) wordsOf(target *step.Target) string {
	if span := target.Span; span.Start < span.End && span.End <= len(s.step.Text) {
		return s.step.Text[span.Start:span.End]
	}
	return slices.Concat(target.Name, target.Holding).String()
}

func either[T any](condition bool, yes, no T) T {
	if condition {
		return yes
	}
	return no
}
