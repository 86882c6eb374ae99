package locate

import (
	"cmp"
	"slices"
	"strings"

	"sayso/internal/element"
	"sayso/internal/step"
	"sayso/internal/words"
)

var messageMarks = []string{
	"alert", "toast", "snackbar", "notification", "notice", "message", "messages", "msg", "flash", "banner", "callout",
	"error", "errors", "errorlist", "errornote", "messagelist", "warning", "success", "feedback", "consent",
}

func isMessage(n *element.Node) bool {
	switch {
	case hasRole(n, "alert", "status", "alertdialog"):
		return n.Text() != "" && !isStatusPill(n)
	case n.Parent == nil || IsControl(n) || !marked(n, messageMarks...) && !isTintedNote(n), isStatusPill(n):
		return false
	}
	// A field in error, and its label, are styled as the message is.
	return hasWords(n.Text()) && n.Find(isWorkableOrToggle) == nil && !isLabelOfField(n)
}

func isWorkableOrToggle(n *element.Node) bool { return takesInput(n) || isWorkableField(n) }

// isStatusPill reports whether the element is a record's status or a control's count, whatever its colour or role.
func isStatusPill(n *element.Node) bool {
	return orAbove(n, 1, isPill) && (isCount(n.Text()) || inRole(n, "row", "listitem") || n.Closest(isPressable) != nil)
}

// isTintedNote reports whether words that only have a message's colour are one: they follow a field, or they tell news.
func isTintedNote(n *element.Node) bool {
	text := cmp.Or(n.First(), n)
	isRed, isGreen := text.Is(element.Red) || marked(n, redMarks...), text.Is(element.Green) || marked(n, "green", "emerald")
	if !isRed && !isGreen && !marked(n, "yellow", "amber") || n.Tag == "" || n.Box.Height > 100 {
		return false
	}
	said := words.Split(n.Text())
	if isRed && n.Previous() != nil && n.Previous().Find(takesInput) != nil && (len(said) > 1 || anyIn(said, badWords)) {
		return true
	}
	isSentence := strings.HasSuffix(n.Text(), ".") || strings.HasSuffix(n.Text(), "!") || words.Contains(n.Text(), "successfully")
	switch {
	case inRole(n, "row") || n.Closest(IsControl) != nil || !standsAlone(n):
		return false
	case isRed:
		return anyIn(said, badWords) || isSentence && isTintedBox(n)
	case isGreen:
		return isSentence && anyIn(said, goodWords)
	}
	return isSentence && isTintedBox(n)
}

var errorOpenings = []string{"wrong ", "invalid ", "incorrect ", "error: ", "failed to ", "unable to ", "could not ", "something went wrong"}

// isUnmarkedError reports whether a line of plain text can only be an error: "Wrong password".
func isUnmarkedError(n *element.Node) bool {
	if !isText(n) || len(n.Value) > 200 {
		return false
	}
	text := words.Fold(n.Text())
	isRecordOrName := func(outer *element.Node) bool {
		return IsControl(outer) || isLabelTag(outer) || isTitle(outer) || hasRole(outer, "row", "listitem", "article") || outer.Tag == "pre"
	}
	return slices.ContainsFunc(errorOpenings, func(opening string) bool { return strings.HasPrefix(text, opening) }) &&
		!strings.HasSuffix(text, "?") && n.Closest(isRecordOrName) == nil && repeatedRowOf(n) == nil && standsAlone(n)
}

// isTintedBox reports whether a utility class gives a wide element of a few lines a background.
func isTintedBox(n *element.Node) bool {
	isTint := func(class string) bool {
		return strings.HasPrefix(class, "bg-") && !hasWord(class, []string{"white", "gray"})
	}
	return n.Box.Width > 250 && slices.ContainsFunc(strings.Fields(n.Class), isTint) && n.Find(isWordedButton) == nil
}

// isLabelOfField reports whether the element is the words that name a field.
func isLabelOfField(n *element.Node) bool {
	label := n.Closest(isLabelTag)
	return label != nil && label.Text() == n.Text() && (label.Control == nil || label.Index < label.Control.Index)
}

// IsPost reports whether a target may mean what people wrote, as in a chat or an inbox, and not what the app has to say.
func IsPost(target *step.Target) bool {
	isInList := target.In != nil && slices.Contains([]step.Role{step.List, step.Section, step.AnyRole}, target.In.Role)
	return target.Role == step.Message && target.Noun == "message" && len(target.Name) == 0 && isInList
}
