package execute

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"sayso/internal/english"
	"sayso/internal/locate"
	"sayso/internal/result"
	"sayso/internal/step"
)

// withLikelyRename adds to a failure what the recording says became of the missing element.
func (s *Session) withLikelyRename(v view, choices []*choice, plain notYet) notYet {
	return func() *result.Failure {
		for _, c := range choices {
			if lost, found := s.relocate(v, c); lost != nil {
				failure := s.explainMissing(v, c)
				s.describeRename(failure, rename{lost, found}, deniesPresence(c.command))
				return failure
			}
		}
		failure := plain()
		for _, c := range choices {
			if veto := s.vetoes[c.found.Missing]; veto != "" {
				failure.Found = veto
			}
		}
		if s.Settings.Heal.Enabled && s.Tape != nil && !s.take().Recorded() {
			failure.Next += " Nothing is recorded for this step, so it cannot be healed."
		}
		return failure
	}
}

func (s *Session) describeRename(failure *result.Failure, r rename, denial bool) {
	if veto := s.vetoes[r.target]; veto != "" {
		failure.Found = veto
	}
	if r.Node == nil {
		failure.Next = "Nothing on the page is like the element that was recorded. If it should still be there, the app has a bug."
		return
	}
	if denial && r.Doubt == "" {
		r.Doubt = "a check of absence is never healed"
	}
	likely := locate.Describe(r.Node)
	if at := slices.Index(failure.Nearest, likely); at >= 0 {
		failure.Nearest, failure.Boxes = slices.Delete(failure.Nearest, at, at+1), slices.Delete(failure.Boxes, at, at+1)
	}
	failure.Boxes = slices.Insert(failure.Boxes, 0, r.Node.Box)
	if r.Doubt != "" {
		failure.Nearest = slices.Insert(failure.Nearest, 0, fmt.Sprintf("%s (not a heal: %s)", likely, r.Doubt))
		return
	}
	failure.Nearest = slices.Insert(failure.Nearest, 0, fmt.Sprintf("%s (%s)", likely, strings.Join(r.Evidence, ", ")))
	failure.Message += fmt.Sprintf("; it seems to be called %q now", r.Words)
	if s.Settings.Heal.Enabled {
		return // the new name was not all that stood in the way
	}
	failure.Renamed = r.heal()
	failure.Next = fmt.Sprintf("If it was renamed, write %q, or run with --heal and then `sayso review`. If it should still be there, the app has a bug.", r.Words)
}

// needsQuotes reports whether new words would be read as anything but the target's whole name if they stood bare.
func (s *Session) needsQuotes(r rename) bool {
	span, text := r.target.Span, s.step.Text
	if r.target.Quoted || span.End == 0 || span.End > len(text) {
		return false
	}
	if strings.ContainsFunc(r.Words, func(c rune) bool { return !unicode.In(c, unicode.L, unicode.M, unicode.N) && c != ' ' && c != '-' }) {
		return true
	}
	readings, _ := english.Read(text[:span.Start] + r.Words + text[span.End:])
	return len(readings) == 0 || !slices.ContainsFunc(readings[0], func(clause step.Clause) bool {
		return slices.Contains(within[step.Span](clause.Options[0]), step.Span{Start: span.Start, End: span.Start + len(r.Words)})
	})
}
