package secret

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// reach says where a text counts as the secret that it spells. Masking "1" or "test" wherever it stands
// would shred the output, and the holes would give the secret away.
type reach int

const (
	nowhere  reach = iota
	asValue        // alone, in quotes, or after a word that introduces a value
	asWord         // wherever it is not part of a longer word or number
	anywhere       // inside other text too
)

// everydayWords are the secrets that test output is full of in their ordinary sense.
const everydayWords = " admin administrator password passwords pass user username test tests testing secret token login demo guest root default " +
	"true false null none local localhost http https page home email name check click open passed failed skipped error example value text " +
	"button field link step spec sayso main production staging welcome hello "

func reachOf(form string) reach {
	letters, digits, length := 0, 0, 0
	for _, r := range form {
		length++
		switch {
		case r > unicode.MaxLatin1 && !unicode.In(r, unicode.Latin, unicode.Cyrillic, unicode.Greek): // no spaces mark its words
		case unicode.IsLetter(r):
			letters++
		case unicode.IsDigit(r):
			digits++
		}
	}
	plain := letters == length || digits == length
	switch {
	case length < 3, plain && length == 3, letters == length && strings.Contains(everydayWords, " "+strings.ToLower(form)+" "):
		return asValue
	case len(form) < 6, digits == length && length < 8, letters == length && length < 12 && isWordCased(form):
		return asWord
	}
	return anywhere
}

// isWordCased tells "Summer" and "summer" from "sUmmEr", and from base64.
func isWordCased(form string) bool {
	_, first := utf8.DecodeRuneInString(form)
	return form[first:] == strings.ToLower(form[first:]) || form == strings.ToUpper(form)
}

func (r reach) covers(text string, start, end int) bool {
	switch r {
	case anywhere:
		return true
	case asWord:
		return isWord(text[:start], text[end:])
	case asValue:
		return isWord(text[:start], text[end:]) && isValue(text[:start], text[start:end], text[end:])
	}
	return false
}

func isAlphanumeric(r rune) bool {
	return r < utf8.RuneSelf && (unicode.IsLetter(r) || unicode.IsDigit(r))
}

func isWord(before, after string) bool {
	inWord := func(r rune) bool { return unicode.In(r, unicode.Latin, unicode.Cyrillic, unicode.Greek, unicode.Digit) }
	previous, _ := utf8.DecodeLastRuneInString(before)
	next, _ := utf8.DecodeRuneInString(after)
	return !inWord(next) && (!inWord(previous) || endsInEscape(before))
}

// endsInEscape knows the escapes that end in a letter or a digit: \n, %20, \u0022 and a terminal's colours.
func endsInEscape(text string) bool {
	at := func(back int) byte {
		if back > len(text) {
			return 0
		}
		return text[len(text)-back]
	}
	return at(2) == '\\' || at(3) == '%' || at(6) == '\\' && at(5) == 'u' ||
		at(1) == 'm' && strings.HasSuffix(strings.TrimRight(text[:len(text)-1], "0123456789;"), "\x1b[")
}

func isValue(before, value, after string) bool {
	if before == "" && after == "" {
		return true
	}
	for _, quotes := range [][2]string{{`"`, `"`}, {`"`, `\"`}, {"'", "'"}, {"`", "`"}, {"“", "”"}, {"&quot;", "&quot;"}, {"&#34;", "&#34;"}, {"%22", "%22"}} {
		if rest, closed := strings.CutPrefix(after, quotes[1]); closed && strings.HasSuffix(before, quotes[0]) {
			return !strings.HasPrefix(rest, ":") // a key of JSON
		}
	}
	if strings.HasSuffix(before, ":") && strings.HasPrefix(after, "@") || strings.HasSuffix(before, "://") && strings.HasPrefix(after, ":") && value != "localhost" {
		return true
	}
	const lookBack = 48
	before = before[max(0, len(before)-lookBack):]
	lead := strings.TrimRight(before, ` :="`)
	separator := before[len(lead):]
	lead = strings.TrimSuffix(lead, " is")
	word := strings.ToLower(lead[strings.LastIndexFunc(lead, func(r rune) bool { return !isAlphanumeric(r) && r != '_' })+1:])
	introduces := IsName(word) || slices.Contains([]string{"user", "username", "login", "email"}, word)
	switch separator {
	case "":
		return false
	case " ":
		// In "with password admin" the word names the value that follows it.
		if word == "with" && (IsName(value) || value == "username" || value == "user") && strings.HasPrefix(after, " ") {
			return false
		}
		return (introduces || slices.Contains([]string{"type", "types", "enter", "enters", "with", "as"}, word)) &&
			!slices.Contains([]string{"a", "an", "the", "in", "is", "it", "to", "of", "on", "no", "and", "for", "field", "button", "link", "page"}, value)
	}
	return introduces
}
