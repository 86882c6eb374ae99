// Package words compares text the way a reader does: by whole words and numbers,
// whatever the letter case, spacing, quote style or Unicode form.
package words

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// Fold returns the form in which two texts are compared.
func Fold(text string) string { return strings.ToLower(Plain(text)) }

// Plain is Fold for where letter case counts.
func Plain(text string) string {
	if !isASCII(text) {
		text = strings.Map(plainRune, norm.NFKC.String(text))
	}
	return Tidy(text)
}

// Tidy trims text and makes each run of white space one space.
func Tidy(text string) string {
	previous := ' '
	for _, r := range text {
		if unicode.IsSpace(r) && (r != ' ' || previous == ' ') {
			return strings.Join(strings.Fields(text), " ")
		}
		previous = r
	}
	return strings.TrimSuffix(text, " ")
}

// Split returns the folded words and numbers of text, without its punctuation and icons.
func Split(text string) []string {
	return strings.FieldsFunc(Fold(text), func(r rune) bool { return !isWordRune(r) })
}

// Clip shortens text to at most limit characters, on one line.
func Clip(text string, limit int) string {
	runes := []rune(Tidy(text))
	if len(runes) <= limit {
		return string(runes)
	}
	return string(runes[:limit-1]) + "…"
}

func isASCII(text string) bool {
	for i := range len(text) {
		if text[i] >= utf8.RuneSelf {
			return false
		}
	}
	return true
}

func plainRune(r rune) rune {
	switch {
	case strings.ContainsRune("‘’‚‛′ʼ", r):
		return '\''
	case strings.ContainsRune("“”„‟", r):
		return '"'
	case strings.ContainsRune("‐‑‒–—−", r):
		return '-'
	case unicode.In(r, unicode.Cf, unicode.Variation_Selector):
		return -1
	case unicode.Is(unicode.Co, r): // icon fonts draw in the private use area
		return ' '
	}
	return r
}

func isWordRune(r rune) bool {
	return unicode.IsLetter(r) || unicode.IsNumber(r) || unicode.IsMark(r)
}
