package execute

import (
	"slices"
	"strings"

	"sayso/internal/element"
	"sayso/internal/step"
	"sayso/internal/words"
)

// flashCounts reports whether the last action put a check's text on show, however briefly, in a way that decides it.
func (s *Session) flashCounts(v view, c step.See, text string) bool {
	anywhere := c.In == nil || c.In.Role == step.Message && len(c.In.Name) == 0
	switch {
	case v.past || !anywhere || c.Times != nil || !s.flashed(v, text):
		return false
	case !c.Not:
		isMeant := func(shown string) bool { return claim{text: text, in: c.In}.timesMeant(shown) > 0 }
		return !c.Listed && slices.ContainsFunc(v.Flashed, isMeant) && (s.before == nil || !wasTyped(s.before, text))
	}
	// A message that came and went did appear, unless it was expected, only said that work was going on,
	// or was no message at all: a list may draw its old items once more on the way to its new ones.
	expected := c.Gone || slices.Contains(s.sighted, text)
	return !expected && !s.typedEarly && !isProgress(text, v.Flashed) && !s.wasListed(text)
}

// flashed reports whether the last action put the text on show, however briefly.
func (s *Session) flashed(v view, text string) bool {
	return slices.ContainsFunc(v.Flashed, func(shown string) bool { return words.Contains(shown, text) }) &&
		(s.before == nil || !words.Contains(s.before.Root().Text(), text))
}

// wasTyped reports whether a field held the text. An entry that shows and is then taken back was not saved.
func wasTyped(tree *element.Tree, text string) bool {
	return tree.Root().Find(func(n *element.Node) bool { return n.Is(element.Editable) && words.Contains(n.Value, text) }) != nil
}

// isProgress reports whether the text showed only as a sign of work going on, such as "Saving…".
func isProgress(text string, flashed []string) bool {
	return !slices.ContainsFunc(flashed, func(shown string) bool {
		return words.Contains(shown, text) && !saysWorking(shown)
	})
}

func saysWorking(text string) bool {
	if parts := words.Split(text); len(parts) == 1 && strings.HasSuffix(parts[0], "ing") {
		return parts[0] != "warning"
	}
	return strings.HasSuffix(words.Fold(text), "...") || words.Contains(text, "please wait")
}
