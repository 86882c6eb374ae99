package words

import (
	"fmt"
	"strings"

	"github.com/hbollon/go-edlib"
)

// Nearest returns the known word that word is likely a misspelling of, or "".
func Nearest(word string, known []string) string {
	nearest, least := "", max(2, len(word)/3+1)
	for _, candidate := range known {
		if edits := edlib.OSADamerauLevenshteinDistance(Fold(word), Fold(candidate)); edits < least {
			nearest, least = candidate, edits
		}
	}
	return nearest
}

// Singular strips a regular English plural ending from a folded word.
func Singular(word string) string {
	switch {
	case len(word) < 4 || strings.HasSuffix(word, "ss") || strings.HasSuffix(word, "us") || word == "canvas" || word == "alias":
		return word
	case strings.HasSuffix(word, "ies"):
		return word[:len(word)-3] + "y"
	case strings.HasSuffix(word, "xes"), strings.HasSuffix(word, "ches"), strings.HasSuffix(word, "shes"), strings.HasSuffix(word, "sses"), word == "statuses":
		return word[:len(word)-2]
	}
	return strings.TrimSuffix(word, "s")
}

// Counted is "1 test" or "2 tests".
func Counted(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", n, noun)
}
