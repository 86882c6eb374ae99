package execute

import (
	"sayso/internal/locate"
	"sayso/internal/result"
	"sayso/internal/step"
	"sayso/internal/words"
)

// pastOtherLabels fails "shows the city Leeds" where the page has a value labelled City, and that is another.
func (s *Session) pastOtherLabels(v view, judged verdict) verdict {
	var label string
	var text step.Value
	switch c := judged.check.(type) {
	case step.See:
		label, text = c.Label, c.Text
	case step.Compare:
		label, text = c.Label, c.Want
	}
	if label == "" || !judged.holds || judged.check.Negated() {
		return judged
	}
	values := v.ValuesLabelled(scopesOf(v, judged), label)
	if len(values) != 1 || words.Contains(locate.Content(values[0]), s.text(text)) {
		return judged
	}
	judged.holds, judged.failure = false, func() *result.Failure {
		return s.differs(step.Compare{Source: step.Source{Kind: step.Content, Target: &step.Target{Name: step.Text(label)}}, Op: step.Shows, Want: text},
			reading{text: locate.Content(values[0]), node: values[0].Node}, s.text(text), nil)
	}
	return judged
}
