package locate

import (
	"cmp"
	"slices"
	"strings"

	"sayso/internal/element"
	"sayso/internal/words"
)

// tone is whether a message is good or bad news.
type tone int

const (
	neutral tone = iota
	good
	wary
	bad
)

var (
	redMarks  = []string{"danger", "destructive", "red", "negative"}
	badMarks  = append([]string{"error", "errors", "errorlist", "errornote", "invalid", "fail", "failure"}, redMarks...)
	waryMarks = []string{"warning", "warn", "yellow", "amber"}
	goodMarks = []string{"success", "positive", "green", "emerald"}
	badWords  = []string{"error", "failed", "invalid", "incorrect", "wrong", "required", "cannot", "unable", "denied", "must", "not", "sorry"}
	goodWords = []string{
		"success", "successful", "successfully", "saved", "created", "updated", "added", "deleted", "removed", "changed", "sent",
		"published", "uploaded", "thank", "thanks",
	}
)

// inTone keeps the messages of the tone that a word such as "error" or "success" asks for.
// People call a warning an error and an error a warning, unless the page has both.
func inTone(messages []Match, asked string) []Match {
	wanted := toneAsked(asked)
	messages = slices.DeleteFunc(messages, func(m Match) bool { return !hasTone(m.Node, asked) })
	if wanted < wary {
		return messages
	}
	return preferring(messages, func(m Match) bool { return toneOf(m.Node) == wanted })
}

func hasTone(n *element.Node, asked string) bool {
	wanted := toneAsked(asked)
	return wanted == neutral || min(wanted, wary) == min(toneOf(n), wary)
}

// ContraryMessage returns the message around an element, if it is plainly styled as the opposite of a success or an error.
func ContraryMessage(n *element.Node, asked string) *element.Node {
	if asked == "" {
		return nil
	}
	message, isGood := n.Closest(isMessage), toneAsked(asked) == good
	if message == nil || isStyled(message, goodMarks...) == isStyled(message, badMarks...) || isStyled(message, goodMarks...) == isGood {
		return nil
	}
	return message
}

func toneAsked(asked string) tone {
	for _, word := range words.Split(asked) {
		switch {
		case word == "warning":
			return wary
		case synonymous("error", words.Singular(word)):
			return bad
		case word == "confirmation" || strings.HasPrefix(word, "success"):
			return good
		}
	}
	return neutral
}

// toneOf goes by a message's style first, then by its words, then by its role.
func toneOf(n *element.Node) tone {
	if styled := styledTone(n); styled != neutral {
		return styled
	}
	switch said, field := words.Split(n.Text()), fieldBy(n); {
	case anyIn(said, badWords), field != nil && saysInvalid(field):
		return bad
	case anyIn(said, goodWords):
		return good
	case isStyled(n, "info"), field != nil && isHelp(n, field):
		return neutral
	case n.Role == "alert":
		return bad
	case n.Role == "status":
		return good
	}
	return neutral
}

// styledTone is what a message's markup says of it, or else the colour of its words.
func styledTone(n *element.Node) tone {
	switch text := cmp.Or(n.Find(isText), n); {
	case isStyled(n, badMarks...):
		return bad
	case isStyled(n, waryMarks...):
		return wary
	case isStyled(n, goodMarks...), text.Is(element.Green):
		return good
	case text.Is(element.Red):
		return bad
	}
	return neutral
}

// isStyled reports whether a message, its frame or a part of it is marked so. Its buttons have colours of their own.
func isStyled(n *element.Node, marks ...string) bool {
	isMarked := func(part *element.Node) bool { return marked(part, marks...) && !isWordedButton(part) }
	return n.Find(isMarked) != nil || orAbove(n, 1, isMarked)
}
