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
	return hasWord(n.Class, wanted) || hasWord(n.ID, wanted) || hasWord(n.TestID, wanted)
}

// hasWord reports whether an identifier has one of the words, which are in lower case.
func hasWord(identifier string, wanted []string) bool {
	for start, end := nextWord(identifier, 0); start < end; start, end = nextWord(identifier, end) {
		for _, word := range wanted {
			if len(word) == end-start && strings.EqualFold(word, identifier[start:end]) {
				return true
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
	isUpper := func(at int) bool { return 'A' <= identifier[at] && identifier[at] <= 'Z' }
	isLower := func(at int) bool { return 'a' <= identifier[at] && identifier[at] <= 'z' }
	isLetter := func(at int) bool { return isLower(at) || isUpper(at) || identifier[at] > unicode.MaxASCII }
	for start = from; start < len(identifier) && !isLetter(start); {
		start++
	}
	for end = start; end < len(identifier) && isLetter(end); end++ {
		if end > start && isUpper(end) && isLower(end-1) {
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
			singular := words.Singular(other)
			return singular == word || synonymous(word, singular) || singular != other && synonymous(word, other)
		})
	}
	return len(wanted) > 0 && (has(strings.Join(wanted, "")) || !slices.ContainsFunc(wanted, func(word string) bool { return !has(word) }))
}

// isMarkOf reports whether an element's id, classes and test id have all the words of the name.
func (w phrase) isMarkOf(n *element.Node) bool {
	return (n.ID != "" || n.Class != "" || n.TestID != "") && w.coveredBy(marks(n))
}

func lastWord(identifier string) (last string) {
	for start, end := nextWord(identifier, 0); start < end; start, end = nextWord(identifier, end) {
		last = identifier[start:end]
	}
	return last
}
