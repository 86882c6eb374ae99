package execute

import (
	"cmp"
	"slices"
	"strings"

	"sayso/internal/element"
	"sayso/internal/locate"
	"sayso/internal/step"
	"sayso/internal/words"
)

// timesIn counts the showings of a text in the page or a container.
func timesIn(scope locate.Match, in *step.Target, text string) int {
	whole := textIn(scope, in)
	times := words.Count(whole, text)
	if times == 0 || times == timesOnOneLine(whole, text) || whole != scope.Text() || len(words.Split(text)) >= longPhrase {
		return times
	}
	times = 0
	for nodes := scope.Nodes(); len(nodes) > 0; nodes = nodes[nodes[0].End-nodes[0].Index:] {
		times += timesTogether(nodes[0], text)
	}
	return times
}

// longPhrase is so many words that they do not follow each other by chance.
const longPhrase = 6

func timesOnOneLine(whole, text string) (times int) {
	for line := range strings.SplitSeq(whole, "\n") {
		if len(line) > 0 {
			times += words.Count(line, text)
		}
	}
	return times
}

// timesTogether counts a text that runs from one block into the next only where the eye reads them as one:
// side by side, or in a box with little else. A cart's "2" over the heading "Products" is not "2 products".
func timesTogether(n *element.Node, text string) int {
	times := words.Count(n.Text(), text)
	hasLittleElse := len(words.Split(n.Text())) < len(words.Split(text))+longPhrase && !holdsItems(n)
	if times == 0 || hasLittleElse || isOneLine(n) {
		return times
	}
	inChildren, onOneLineInChildren := 0, 0
	for _, child := range n.Children {
		inChildren, onOneLineInChildren = inChildren+timesTogether(child, text), onOneLineInChildren+timesOnOneLine(child.Text(), text)
	}
	return inChildren + timesOnOneLine(n.Text(), text) - onOneLineInChildren
}

// holdsItems reports whether an element has two items of a list in it, whose words do not run on.
func holdsItems(n *element.Node) bool {
	return n.Find(func(inner *element.Node) bool {
		return inner.Role == "listitem" && slices.ContainsFunc(inner.Parent.Children, func(other *element.Node) bool {
			return other != inner && other.Role == "listitem" && n.Contains(other)
		})
	}) != nil
}

// isOneLine reports whether all the text in an element stands side by side.
func isOneLine(n *element.Node) bool {
	var line *element.Box
	return n.Find(func(inner *element.Node) bool {
		if inner.Tag != "" || inner.Text() == "" {
			return false
		}
		line = cmp.Or(line, &inner.Box)
		return inner.Box.Y >= line.Bottom() || inner.Box.Bottom() <= line.Y
	}) == nil
}
