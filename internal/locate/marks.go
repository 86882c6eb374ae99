package locate

import (
	"slices"
	"strings"
	"unicode"

	"sayso/internal/element"
	"sayso/internal/words"
)

// marks returns the words in an element's id, classes and test id.
func marks(n *element.Node) []string { return splitIdentifier(n.ID + " " + n.Class + " " + n.TestID) }

// marked reports whether one of the words is among the element's marks.
func marked(n *element.Node, wanted ...string) bool {
	for _, identifier := range [...]string{n.Class, n.ID, n.TestID} {
		for start, end := nextWord(identifier, 0); start < end; start, end = nextWord(identifier, end) {
			for _, word := range wanted {
				if len(word) == end-start && strings.EqualFold(word, identifier[start:end]) {
					return true
				}
			}
		}
	}
	return false
}

// splitIdentifier cuts "btn-primary saveButton" into its lower-case words.
func splitIdentifier(identifier string) (parts []string) {
	for start, end := nextWord(identifier, 0); start < end; start, end = nextWord(identifier, end) {
		parts = append(parts, strings.ToLower(identifier[start:end]))
	}
	return parts
}

func nextWord(identifier string, from int) (start, end int) {
	isLetter := func(at int) bool { return identifier[at] > unicode.MaxASCII || unicode.IsLetter(rune(identifier[at])) }
	for start = from; start < len(identifier) && !isLetter(start); {
		start++
	}
	for end = start; end < len(identifier) && isLetter(end); end++ {
		if end > start && unicode.IsUpper(rune(identifier[end])) && unicode.IsLower(rune(identifier[end-1])) {
			break
		}
	}
	return start, end
}

// covers reports whether every word of a name, singular or plural, is among the given words.
func covers(given []string, name string) bool {
	wanted := words.Split(name)
	has := func(word string) bool {
		word = words.Singular(word)
		return slices.ContainsFunc(given, func(other string) bool {
			other = words.Singular(other)
			return other == word || synonymous(word, other)
		})
	}
	return len(wanted) > 0 && (has(strings.Join(wanted, "")) || !slices.ContainsFunc(wanted, func(word string) bool { return !has(word) }))
}

// What icons are called in markup, and what testers call them. A glyph stands for its meaning too.
var iconWords = [][]string{
	{"delete", "remove", "trash", "trashcan", "trash can", "bin", "destroy", "garbage", "🗑"},
	{"close", "dismiss", "x", "times", "xmark", "cross", "×", "✕", "✖", "✗", "✘", "❌", "⨯"},
	{"edit", "pencil", "pen", "✎", "✏"},
	{"search", "magnifier", "magnifying", "magnifying glass", "magnify", "🔍"},
	{"setting", "gear", "cog", "preference", "option", "options", "⚙"},
	{"add", "plus", "+", "➕"},
	{"plus", "+", "new", "create"},
	{"tick", "check", "checkmark", "check mark", "done", "✓", "✔"},
	{"filter", "funnel"},
	{"minus", "-", "➖"},
	{"menu", "hamburger", "burger", "bar", "☰"},
	{"more", "ellipsis", "kebab", "dot", "three dots", "overflow", "⋮", "⋯", "..."},
	{"cart", "basket", "trolley", "🛒"},
	{"notification", "bell", "🔔"},
	{"profile", "avatar", "account", "user", "person"},
	{"favorite", "favourite", "star", "★", "☆", "⭐"},
	{"like", "heart", "♥", "♡", "❤"},
	{"refresh", "reload", "↻", "⟳"},
	{"copy", "clipboard"},
	{"help", "question", "?"},
	{"info", "information", "ⓘ"},
	{"error", "danger", "negative", "errorlist", "errornote", "invalid", "validation"},
	{"success", "positive"},
	{"warning", "warn"},
	{"cookie", "consent", "gdpr"},
	{"login", "signin"},
	{"logout", "signout"},
	{"register", "registration", "signup"},
	{"nav", "navigation", "navbar"},
	{"logo", "brand"},
}

func synonymous(a, b string) bool {
	return slices.ContainsFunc(iconWords, func(group []string) bool { return slices.Contains(group, a) && slices.Contains(group, b) })
}

// hints returns what the markup says of an element that has no words of its own.
func hints(n *element.Node) []string {
	said := splitIdentifier(n.FieldName + " " + n.Type)
	for _, inner := range n.Subtree()[:min(12, n.End-n.Index)] {
		said = append(said, marks(inner)...)
		if inner.Tag == "use" || inner.Tag == "img" {
			said = append(said, splitIdentifier(inner.Href[strings.LastIndexAny(inner.Href, "/#")+1:])...)
		}
		if drawn := words.Fold(inner.Glyph + inner.Value); drawn != "" && !IsField(inner) && inner.Type != "file" {
			said = append(said, splitIdentifier(drawn)...)
			said = append(said, drawn)
		}
	}
	return said
}
