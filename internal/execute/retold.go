package execute

import (
	"context"
	"slices"

	"sayso/internal/locate"
	"sayso/internal/result"
	"sayso/internal/step"
	"sayso/internal/words"
)

// inPageWords puts the page's own words into a check that only reports them, so that it is judged, shown and exported
// as any other. If the page says no such thing, the report stands as written, and fails.
func (s *Session) inPageWords(ctx context.Context, v view, check step.Check) step.Check {
	switch c := check.(type) {
	case step.See:
		if c.Reported {
			c.Text, c.Reported = s.retold(c.Text, s.textsIn(v, c.In))
		}
		return c
	case step.Compare:
		if c.Reported {
			_, values, _ := s.read(ctx, v, c, c.Source, looksInFurniture(c))
			var texts []string
			for _, value := range values {
				texts = append(texts, value.text)
			}
			c.Want, c.Reported = s.retold(c.Want, texts)
		}
		return c
	}
	return check
}

// textsIn gives what a container or the page says, and what the last action showed for a moment.
func (s *Session) textsIn(v view, in *step.Target) []string {
	texts := slices.Clone(v.Flashed)
	if in == nil {
		return append(texts, v.Root().Text())
	}
	for _, scope := range v.Find(in, locate.Contain).All {
		texts = append(texts, textIn(scope, in))
	}
	return texts
}

func (s *Session) retold(report step.Value, texts []string) (said step.Value, unsaid bool) {
	for _, text := range slices.Backward(texts) {
		if stretch := words.Retold(text, s.text(report)); stretch != "" {
			return step.Text(stretch), false
		}
	}
	return report, true
}

// failUntold fails a report that is on the page only as a part of another saying: "Copy of Teapot was deleted".
func failUntold(judged verdict) verdict {
	see, sees := judged.check.(step.See)
	compare, _ := judged.check.(step.Compare)
	if !judged.holds || !see.Reported && !compare.Reported {
		return judged
	}
	report := either(sees, see.Text, compare.Want)
	judged.holds, judged.failure = false, func() *result.Failure {
		failure := result.Fail(result.Mismatch, "%s is only a part of a sentence that may say something else", report.Quoted())
		failure.Words, failure.Next = report.String(), "If those very words will do, put them in quotes."
		return failure
	}
	return judged
}
