package words

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// Equal reports whether two texts read the same.
func Equal(a, b string) bool { return Fold(a) == Fold(b) }

// Contains reports whether phrase stands in text as whole words and numbers.
func Contains(text, phrase string) bool { return Index(Fold(text), Fold(phrase), 0) >= 0 }

// Count returns how often phrase stands in text as whole words and numbers.
func Count(text, phrase string) int {
	text, phrase = Fold(text), Fold(phrase)
	count := 0
	for at := Index(text, phrase, 0); at >= 0; at = Index(text, phrase, at+len(phrase)) {
		count++
	}
	return count
}

// Index finds phrase in text at or after from, or returns -1. Both must be folded.
// "1 item" is not in "11 items", nor "44" in "44.99", nor "5" in "-5".
func Index(text, phrase string, from int) int {
	for phrase != "" {
		at := strings.Index(text[from:], phrase)
		if at < 0 {
			break
		}
		at += from
		ends := isBoundary(text, at+len(phrase)) || strings.Count(phrase, ".") == 3 && text[at+len(phrase)] == ':' // a port follows
		if isBoundary(text, at) && ends && !dropsSign(text, at) && !cutsShort(text, at, phrase) {
			return at
		}
		from = at + 1
	}
	return -1
}

func isBoundary(text string, at int) bool {
	before, beforeSize := utf8.DecodeLastRuneInString(text[:at])
	after, afterSize := utf8.DecodeRuneInString(text[at:])
	if isWordRune(before) && isWordRune(after) {
		return isUnspaced(before) || isUnspaced(after)
	}
	earlier, _ := utf8.DecodeLastRuneInString(text[:at-beforeSize])
	later, _ := utf8.DecodeRuneInString(text[at+afterSize:])
	return !joins(earlier, before, after) && !joins(before, after, later)
}

// joins reports whether mark makes one word of its neighbours, as in "1,200.50" and "can't".
func joins(left, mark, right rune) bool {
	if mark == '\'' {
		return left == 'n' && right == 't'
	}
	return (mark == '.' || mark == ',' || mark == ':') && unicode.IsDigit(left) && unicode.IsDigit(right)
}

// dropsSign reports whether a match at this place would leave out the minus of its amount.
func dropsSign(text string, at int) bool {
	isCurrency := func(r rune) bool { return unicode.Is(unicode.Sc, r) }
	first, _ := utf8.DecodeRuneInString(strings.TrimLeftFunc(text[at:], isCurrency))
	rest, signed := strings.CutSuffix(strings.TrimRightFunc(text[:at], isCurrency), "-")
	before, _ := utf8.DecodeLastRuneInString(rest)
	return signed && unicode.IsDigit(first) && !isWordRune(before)
}

// cutsShort reports whether a match is a part of an e-mail address, a code, a range, or of a word such as "non-refundable".
func cutsShort(text string, at int, phrase string) bool {
	before, after := text[:at], text[at+len(phrase):]
	if rest, hyphenated := strings.CutSuffix(before, "-"); hyphenated {
		prefix := rest[strings.LastIndexFunc(rest, func(r rune) bool { return r > unicode.MaxASCII || !isWordRune(r) })+1:]
		if prefix == "non" || prefix == "un" || prefix == "de" || prefix == "re" {
			return true
		}
	}
	if strings.Contains(phrase, "@") {
		return len(before) > 1 && goesOn(".-_+", before[at-1], before[at-2]) || len(after) > 1 && goesOn(".-_+", after[0], after[1])
	}
	if first, _, _ := strings.Cut(phrase, " "); marksOfCode(first) == "-_" && len(before) > 1 && goesOn("-_", before[at-1], before[at-2]) {
		return true
	}
	return endsRange(before, phrase) || len(after) > 1 && goesOn(marksOfCode(phrase[strings.LastIndexByte(phrase, ' ')+1:]), after[0], after[1])
}

func goesOn(marks string, mark, next byte) bool {
	return strings.IndexByte(marks, mark) >= 0 && next < utf8.RuneSelf && isWordRune(rune(next))
}

// marksOfCode returns the marks by which a file's name or a code such as "INV-10" or "nightly-build" would go on to be another.
func marksOfCode(word string) string {
	stem, ending, dotted := strings.Cut(word, ".")
	switch {
	case dotted && len(stem) > 1 && len(ending) > 1 && !strings.ContainsFunc(ending, isNoLetter):
		return "."
	case strings.ContainsAny(strings.Trim(word, "-_"), "-_"):
		return "-_"
	}
	return ""
}

// endsRange reports whether an amount such as "3 days" is only the upper end of "2-3 days".
func endsRange(before, phrase string) bool {
	low, ranges := strings.CutSuffix(before, "-")
	if !ranges || low == "" || !isDigit(low[len(low)-1]) {
		return false
	}
	unit := strings.TrimLeft(phrase, "0123456789")
	return unit != phrase && strings.HasPrefix(unit, " ") && !strings.HasPrefix(unit, " of ")
}

func isDigit(b byte) bool { return '0' <= b && b <= '9' }

func isNoLetter(r rune) bool { return !unicode.IsLetter(r) }

// isUnspaced reports whether r belongs to a script that puts no spaces between words.
func isUnspaced(r rune) bool {
	return r > unicode.MaxLatin1 &&
		unicode.In(r, unicode.Han, unicode.Hiragana, unicode.Katakana, unicode.Thai, unicode.Lao, unicode.Khmer)
}
