package execute

import (
	"context"
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"sayso/internal/browser"
	"sayso/internal/element"
	"sayso/internal/locate"
	"sayso/internal/result"
	"sayso/internal/step"
	"sayso/internal/words"
)

// elementsListed is how many of a rule's elements a failure names.
const elementsListed = 3

func (s *Session) judgeAudit(ctx context.Context, v view, c step.Audit) verdict {
	if c.Kind != step.Accessibility {
		return s.judgeLog(c)
	}
	judged, within, complete := s.settledPart(v, c, c.In)
	if complete {
		return judged
	}
	violations, err := s.page.Audit(ctx, within)
	judged.err = waitIfStale(err)
	judged.holds, judged.final = err == nil && (len(violations) == 0) != c.Not, true
	judged.failure = func() *result.Failure { return violated(violations) }
	return judged
}

// settledPart finds the one element that a costly check is about, which is nil for the whole page.
// The verdict is complete if the check cannot be made on this look.
func (s *Session) settledPart(v view, check step.Check, target *step.Target) (judged verdict, part *element.Node, complete bool) {
	if !v.settled || v.dialog != nil {
		return verdict{err: errUnsettled}, nil, true
	}
	if target == nil {
		return judged, nil, false
	}
	found, use := v.Find(target, locate.Contain), locate.Contain
	if len(found.Best) == 0 {
		found, use = v.Find(target, locate.Read), locate.Read
	}
	if judged, complete = s.about(v, check, target, use, found, false); !complete {
		part = judged.nodes[0]
	}
	return judged, part, complete
}

func waitIfStale(err error) error {
	if errors.Is(err, browser.Stale) {
		return notYet(func() *result.Failure {
			return result.Fail(result.Blocked, "the page or one of its frames keeps being replaced")
		})
	}
	return err
}

func violated(violations []browser.Violation) *result.Failure {
	if len(violations) == 0 {
		return result.Fail(result.Mismatch, "there are no accessibility violations")
	}
	impacts := []string{"critical", "serious", "moderate", "minor"}
	slices.SortStableFunc(violations, func(a, b browser.Violation) int {
		return slices.Index(impacts, a.Impact) - slices.Index(impacts, b.Impact)
	})
	var rules, lines []string
	var boxes []element.Box
	for _, violation := range violations {
		rules = append(rules, violation.Rule)
		lines = append(lines, fmt.Sprintf("%s (%s): %s", violation.Rule, violation.Impact, violation.Help))
		for _, selector := range violation.Elements[:min(elementsListed, len(violation.Elements))] {
			lines = append(lines, "  "+selector)
		}
		if more := len(violation.Elements) - elementsListed; more > 0 {
			lines = append(lines, fmt.Sprintf("  and %d more", more))
		}
		help, _, _ := strings.Cut(violation.HelpURL, "?")
		lines = append(lines, "  "+help)
		if !slices.Equal(violation.Elements, []string{"html"}) {
			boxes = append(boxes, violation.Boxes...)
		}
	}
	failure := result.Fail(result.Mismatch, "accessibility violations: %s", words.Clip(strings.Join(rules, ", "), 120))
	failure.Sought, failure.Detail, failure.Boxes = "no violation of WCAG 2.2 A or AA", strings.Join(lines, "\n"), boxes
	failure.Next = "Fix the app: each rule's link says how."
	return failure
}

// expectVitals has pages measured from their start, if any of these steps will ask for a Web Vital.
func (s *Session) expectVitals(ctx context.Context, steps []step.Step) {
	isVital := func(source step.Source) bool { return source.Kind == step.Vital }
	if s.watchesVitals || !slices.ContainsFunc(within[step.Source](step.If{Then: steps}), isVital) {
		return
	}
	if s.watchesVitals = true; s.page != nil {
		_ = s.page.WatchVitals(ctx) // a page that does not answer fails the next step
	}
}

// readVital never says that a value is unset, since "not above the limit" must not pass on that.
func (s *Session) readVital(ctx context.Context, name string) (reading, error) {
	vitals, err := s.page.Vitals(ctx)
	if err != nil {
		return reading{}, waitIfStale(err)
	}
	value, measured := vitals[name]
	switch {
	case !measured && name == "INP":
		return reading{}, missing("this page has no INP yet", "INP measures input: click or type on this page first.")
	case !measured:
		return reading{}, missing("this page has no "+name, "A page has one only once it has loaded and painted something.")
	}
	scale := 10.0
	if name == "CLS" {
		scale = 10_000
	}
	return reading{text: strconv.FormatFloat(math.Round(value*scale)/scale, 'f', -1, 64)}, nil
}
