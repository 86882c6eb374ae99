package locate

import (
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
		return n.Text() != ""
	case n.Parent == nil || IsControl(n) || !marked(n, messageMarks...) && !isRedNote(n):
		return false
	case n.Box.Height < 40 && marked(n, "badge", "label", "chip", "pill", "tag") && inRole(n, "row", "listitem"): // a record's status
		return false
	}
	// A field in error, and its label, are styled as the message is.
	return hasWords(n.Text()) && n.Find(takesInput) == nil && !isLabelOfField(n)
}

// isRedNote reports whether words that are only coloured as an error is are one: they follow a field, or tell of a fault.
func isRedNote(n *element.Node) bool {
	if !marked(n, redMarks...) || n.Box.Height > 100 || !strings.Contains(n.Text(), " ") && !anyIn(words.Split(n.Text()), badWords) {
		return false
	}
	followsField := n.Previous() != nil && n.Previous().Find(takesInput) != nil
	return followsField || !inRole(n, "row") && n.Closest(IsControl) == nil && anyIn(words.Split(n.Text()), badWords)
}

var redMarks = []string{"danger", "destructive", "red", "negative"}

// isLabelOfField reports whether the element is the words that name a field.
func isLabelOfField(n *element.Node) bool {
	label := n.Closest(isLabelTag)
	return label != nil && label.Text() == n.Text() && (label.Control == nil || label.Index < label.Control.Index)
}

// tone is whether a message is good or bad news.
type tone int

const (
	neutral tone = iota
	good
	bad
)

var (
	badMarks  = []string{"error", "errors", "errorlist", "errornote", "danger", "negative", "invalid", "warning", "fail", "failure", "destructive", "red"}
	goodMarks = []string{"success", "positive"}
	badWords  = []string{"error", "failed", "invalid", "incorrect", "wrong", "required", "cannot", "unable", "denied", "must", "not", "sorry"}
	goodWords = []string{
		"success", "successful", "successfully", "saved", "created", "updated", "added", "deleted", "removed", "changed", "sent",
		"published", "uploaded", "thank", "thanks",
	}
)

// hasTone reports whether a message is bad or good news, if a word such as "error" or "success" asks that.
func hasTone(n *element.Node, asked string) bool {
	wanted := toneAsked(asked)
	return wanted == neutral || wanted == toneOf(n)
}

func toneAsked(asked string) tone {
	for _, word := range words.Split(asked) {
		switch {
		case word == "warning" || synonymous("error", words.Singular(word)):
			return bad
		case word == "confirmation" || strings.HasPrefix(word, "success"):
			return good
		}
	}
	return neutral
}

// toneOf goes by a message's markup first, then by its words, then by its role.
func toneOf(n *element.Node) tone {
	styled := func(marks ...string) bool {
		isStyled := func(part *element.Node) bool { return marked(part, marks...) }
		return n.Find(isStyled) != nil || orAbove(n, 1, isStyled)
	}
	switch said := words.Split(n.Text()); {
	case styled(badMarks...):
		return bad
	case styled(goodMarks...):
		return good
	case anyIn(said, badWords):
		return bad
	case anyIn(said, goodWords):
		return good
	case styled("info"):
		return neutral
	case n.Role == "alert":
		return bad
	case n.Role == "status":
		return good
	}
	return neutral
}

// ErrorOf returns the message that the page shows about a field's value, or else the browser's own.
func ErrorOf(field *element.Node) string {
	for outer := range field.Ancestors() {
		if outer.Role == "form" || holdsAnother(outer, lineOfFields(field)) {
			break
		}
		if message := outer.Find(func(n *element.Node) bool { return n.Visible() && isMessage(n) }); message != nil {
			return message.Text()
		}
	}
	switch invalid := InState(field, step.Invalid); {
	case invalid && field.Error == "":
		return textAfter(field)
	case invalid || anyIn(words.Split(field.Error), badWords):
		return field.Error
	}
	return "" // what describes a valid field is help
}

// lineOfFields returns a field together with the dropdown that is joined to it, such as a prefix, or else the field.
func lineOfFields(field *element.Node) *element.Node {
	if joined := field.Previous(); joined != nil && joined.Tag == "select" && joined.Label == "" && field.Parent.Text() == joined.Text() {
		return field.Parent
	}
	return field
}

// textAfter is the words under a field, in the part of the form that holds only it.
func textAfter(field *element.Node) string {
	for group := range fieldGroup(field) {
		text := group.Find(func(n *element.Node) bool {
			return isText(n) && n.Box.Y >= field.Box.Bottom()-2 && n.Closest(IsControl) == nil
		})
		if text != nil {
			return lineOf(text).Text()
		}
	}
	return ""
}

// IsPost reports whether a target may mean what people wrote, as in a chat or an inbox, and not what the app has to say.
func IsPost(target *step.Target) bool {
	isInList := target.In != nil && slices.Contains([]step.Role{step.List, step.Section, step.AnyRole}, target.In.Role)
	return target.Role == step.Message && target.Noun == "message" && len(target.Name) == 0 && isInList
}
