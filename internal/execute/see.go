package execute

import (
	"fmt"
	"iter"
	"slices"
	"strconv"
	"strings"

	"sayso/internal/element"
	"sayso/internal/locate"
	"sayso/internal/result"
	"sayso/internal/step"
	"sayso/internal/words"
)

func (s *Session) judgeSee(v view, c step.See) verdict {
	judged, scopes := s.container(v, c, c.In)
	text := s.text(c.Text)
	if strings.TrimSpace(text) == "" {
		return verdict{err: result.Fail(result.Mismatch, "the text to look for is empty")}
	}
	flashed := s.flashCounts(v, c, text)
	if scopes == nil {
		judged.holds = flashed && !c.Not
		return judged
	}
	times, shown := 0, 0
	for _, scope := range scopes {
		found := timesIn(scope, c.In, text)
		times, shown = times+found, shown+min(found, 1)
	}
	switch {
	case c.Times != nil:
		judged.unsure, judged.actual = true, strconv.Itoa(times)
		judged.holds, judged.err = compareText(c.Times.Op, judged.actual, s.text(c.Times.N), false)
		judged.holds = judged.holds != c.Not
	case c.Not && times == 0 && isClosedTab(c.In, scopes):
		judged.failure = blocked(scopes[0].Node, "is not open, so what it holds cannot be seen")
		return judged
	case c.Not:
		judged.final = times == 0 && flashed
		judged.holds = times == 0 && !judged.final
	case shown > 0 && shown < len(scopes) && slices.Contains([]step.Role{step.Row, step.Item, step.Cell}, c.In.Role):
		judged.final, judged.failure = true, func() *result.Failure { return ambiguous(c.In, judged.subject.found) }
		return judged
	default:
		judged.holds = times > 0 || flashed
	}
	if holder := textHolder(scopes, text, times); holder != nil {
		judged.nodes = append([]*element.Node{holder}, judged.nodes...)
	}
	judged.failure = func() *result.Failure { return s.notSeen(v, c, scopes, times) }
	return judged
}

// isClosedTab relies on an open tab's being found together with its panel.
func isClosedTab(in *step.Target, scopes []locate.Match) bool {
	return in != nil && in.Role == step.Tab && len(scopes) == 1 && scopes[0].Node.Role == "tab"
}

// textIn is the text of the page or of a container. A field that is named as the container gives its value.
func textIn(scope locate.Match, in *step.Target) string {
	if in != nil && scope.Node.Tag != "select" || scope.Node.Role == "combobox" {
		return locate.Content(scope)
	}
	return scope.Text()
}

// textHolder returns the smallest element that holds the text's first showing.
func textHolder(scopes []locate.Match, text string, times int) *element.Node {
	if times == 0 {
		return nil
	}
	for holder := range holdersOf(scopes, text) {
		return holder
	}
	return scopes[0].Node
}

// holdersOf yields the smallest elements that hold a text.
func holdersOf(scopes []locate.Match, text string) iter.Seq[*element.Node] {
	return func(yield func(*element.Node) bool) {
		goesOn := true
		var search func(nodes []*element.Node) (found bool)
		search = func(nodes []*element.Node) (found bool) {
			for ; goesOn && len(nodes) > 0; nodes = nodes[nodes[0].End-nodes[0].Index:] {
				if n := nodes[0]; n.Tag != "" && len(n.Text()) >= len(text)/2 && words.Contains(n.Text(), text) {
					if found = true; !search(n.Subtree()[1:]) {
						goesOn = yield(n)
					}
				}
			}
			return found
		}
		for _, scope := range scopes {
			search(scope.Nodes())
		}
	}
}

func placeOf(in *step.Target) string {
	if in == nil {
		return "on the page"
	}
	return "in " + in.String()
}

func (s *Session) notSeen(v view, c step.See, scopes []locate.Match, times int) *result.Failure {
	text, place := s.text(c.Text), placeOf(c.In)
	failure := result.Fail(result.Mismatch, "%q is not %s", text, place)
	failure.Words, failure.Sought = c.Text.String(), fmt.Sprintf("the text %q %s", text, place)
	switch {
	case c.Times != nil:
		failure.Message = fmt.Sprintf("%q is %s %d times", text, place, times)
		failure.Expected, failure.Actual = c.Times.String(), strconv.Itoa(times)
	case c.Not && times == 0:
		failure.Message, failure.Sought = fmt.Sprintf("%q showed for a moment after the last action", text), "no such text"
		failure.Next = fmt.Sprintf("If it may show and then go, write: %s should disappear", c.Text.Quoted())
	case c.Not:
		holder := textHolder(scopes, text, times)
		failure.Message, failure.Sought = fmt.Sprintf("%q is %s", text, place), "no such text"
		failure.Found, failure.Boxes = locate.Describe(holder), []element.Box{holder.Box}
	default:
		failure.Expected, failure.Found = text, whereElse(v, text)
		if c.In != nil && failure.Found == "" {
			failure.Found = strconv.Quote(words.Clip(scopes[0].Text(), 200))
		}
		for i, line := range nearestLines(scopes[0].Text(), text) {
			if failure.Nearest = append(failure.Nearest, strconv.Quote(line)); i == 0 {
				failure.Actual = line
			}
		}
		failure.Next = "Fix the app or this line: expected values are never healed."
	}
	return failure
}

// whereElse says where the words are, if they are somewhere that does not count as page text.
func whereElse(v view, text string) string {
	for _, n := range v.Nodes {
		switch {
		case n.Is(element.Editable) && words.Contains(n.Value, text):
			return "those words only as the value of " + locate.Describe(n)
		case n.Tag == "" && !n.Visible() && words.Contains(n.Value, text):
			return "those words in the page, but where they cannot be seen"
		case n.Tag != "" && words.Contains(n.Placeholder+" "+n.AriaLabel+" "+n.Title+" "+n.Alt, text):
			return "those words only as the name of " + locate.Describe(n)
		}
	}
	return ""
}

const mostLinesCompared = 5000

func nearestLines(page, text string) (nearest []string) {
	lines := slices.Compact(strings.FieldsFunc(page, func(r rune) bool { return r == '\n' }))
	likeness := map[string]float32{}
	for _, line := range lines[:min(len(lines), mostLinesCompared)] {
		line = words.Clip(line, 160)
		if _, known := likeness[line]; !known {
			if likeness[line] = locate.Likeness(words.Fold(text), words.Fold(line)); likeness[line] > 0.45 {
				nearest = append(nearest, line)
			}
		}
	}
	slices.SortStableFunc(nearest, func(a, b string) int { return int(1000 * (likeness[b] - likeness[a])) })
	return nearest[:min(2, len(nearest))]
}
