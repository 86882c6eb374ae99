package english

import (
	"slices"
	"strings"
)

// inflect gives the spellings of a pattern's word: itself, or every form of a verb that ends in ~.
func inflect(word string) []string {
	base, isVerb := strings.CutSuffix(word, "~")
	if !isVerb {
		return []string{word}
	}
	third, stem := base+"s", strings.TrimSuffix(base, "e")
	switch last := base[len(base)-1:]; {
	case slices.Contains([]string{"tap", "drag", "drop", "log", "submit", "set", "put", "hit", "get", "stub", "begin", "input", "pop", "sit", "flip", "star"}, base):
		stem = base + last
	case base == "see":
		stem = base
	case last == "y" && !strings.HasSuffix(base, "ay") && !strings.HasSuffix(base, "ey"):
		root := base[:len(base)-1]
		return []string{base, root + "ies", root + "ied", base + "ing"}
	case last == "s" || last == "o" || strings.HasSuffix(base, "sh") || strings.HasSuffix(base, "ch"):
		third = base + "es"
	}
	past, irregular := irregularPast(base)
	if !irregular {
		past = stem + "ed"
	}
	return append([]string{base, third, stem + "ing"}, strings.Fields(past)...)
}

func irregularPast(base string) (string, bool) {
	const list = `|go:went gone|see:saw seen|choose:chose chosen|write:wrote written|take:took taken|make:made|get:got|become:became` +
		`|say:said|show:showed shown|find:found|hold:held|keep:kept|come:came|begin:began|send:sent|leave:left|give:gave|bring:brought|sit:sat|set:|put:|hit:|read:|`
	_, rest, found := strings.Cut(list, "|"+base+":")
	past, _, _ := strings.Cut(rest, "|")
	return past, found
}
