package english

import (
	"encoding/json"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"sayso/internal/step"
	"sayso/internal/words"
)

// token is a word, a punctuation mark or a whole quotation.
type token struct {
	bytes step.Span // with any quotes
	inner step.Span // without them
	word  string    // folded; a quotation's is quotation, which no pattern holds
	class wordClass
	id    wordID
	// marked words look like part of a label: they have a capital, a digit or a symbol.
	marked bool
	// A paraphrase adds words that were not written, and moves others away from the word that they followed.
	added, moved bool
}

const quotation = `"`

func (t token) quoted() bool        { return t.word == quotation }
func (t token) is(c wordClass) bool { return t.class&c != 0 }

// plain reports whether t is of that class and is not written as part of a label.
func (t token) plain(c wordClass) bool { return t.is(c) && !t.marked }

// among reports whether t is one of these words, which have spaces between them.
func (t token) among(list string) bool {
	for from := 0; t.word != ""; from++ {
		at := strings.Index(list[from:], t.word)
		if at < 0 {
			return false
		}
		from += at
		if to := from + len(t.word); (from == 0 || list[from-1] == ' ') && (to == len(list) || list[to] == ' ') {
			return true
		}
	}
	return false
}

// startsWith reports whether t starts with one of these stems, as each form of a verb does.
func (t token) startsWith(stems string) bool {
	for stem := range strings.SplitSeq(stems, " ") {
		if strings.HasPrefix(t.word, stem) {
			return true
		}
	}
	return false
}

// names reports whether t is a noun of that class, in the singular or the plural.
func (t token) names(c wordClass) bool { return t.is(c) || classes()[words.Singular(t.word)]&c != 0 }

// qualifies reports whether t is an adjective or a participle.
func (t token) qualifies() bool {
	return t.is(quality) || len(t.word) > 4 && strings.HasSuffix(t.word, "ed") && !strings.HasSuffix(t.word, "eed")
}

// quotes reports whether t is a verb after which a page's own words follow.
func (t token) quotes() bool {
	return t.startsWith("say read")
}

// closers gives the marks that can close each opening quote. Editors curl quotes unevenly.
func closers(open rune) string {
	switch open {
	case '"', '“', '”', '„':
		return `"”“`
	case '\'', '‘', '’', '‚':
		return `'’‘`
	case '`':
		return "`"
	case '«':
		return "»"
	case '「':
		return "」"
	}
	return ""
}

// tokenize cuts a sentence into tokens, without its final full stop.
func tokenize(text string) []token {
	tokens := make([]token, 0, len(text)/4+1)
	for at := 0; at < len(text) && len(tokens) <= maxWords; {
		r, size := utf8.DecodeRuneInString(text[at:])
		if isBlank(r) {
			at += size
			continue
		}
		if inner, end := closeQuote(text, at+size, closers(r)); end > 0 {
			tokens = append(tokens, token{
				bytes: step.Span{Start: at, End: end}, inner: step.Span{Start: at + size, End: inner},
				word: quotation, class: quote, marked: true,
			})
			at = end
			continue
		}
		if end := objectEnd(text, at); end > 0 {
			bytes := step.Span{Start: at, End: end}
			tokens, at = append(tokens, token{bytes: bytes, inner: bytes, word: quotation, class: quote, marked: true}), end
			continue
		}
		if name := attributeAt(text[at:]); name != "" {
			tokens = append(tokens, newWord(text, at, at+len(name)))
			at += len(name) + len("=")
			continue
		}
		end := wordEnd(text, at)
		tokens = append(tokens, newWord(text, at, end))
		at = end
	}
	for len(tokens) > 0 && len(tokens) <= maxWords && (tokens[len(tokens)-1].is(separator) || tokens[len(tokens)-1].word == "") {
		tokens = tokens[:len(tokens)-1]
	}
	return tokens
}

// objectEnd finds the end of a JSON object that starts at a place, or returns 0. Its own quotes cannot stand in others.
func objectEnd(text string, at int) int {
	if !strings.HasPrefix(text[at:], `{"`) {
		return 0
	}
	decoder := json.NewDecoder(strings.NewReader(text[at:]))
	if decoder.Decode(new(json.RawMessage)) != nil {
		return 0
	}
	return at + int(decoder.InputOffset())
}

// attributeAt finds the name in placeholder="Search", which says no more than: placeholder "Search".
func attributeAt(text string) string {
	for _, name := range []string{"aria-label", "placeholder"} {
		rest, found := strings.CutPrefix(text, name+"=")
		if opener, _ := utf8.DecodeRuneInString(rest); found && closers(opener) != "" {
			return name
		}
	}
	return ""
}

func isBlank(r rune) bool { return unicode.IsSpace(r) || r == '\u200b' || r == '\ufeff' }

func newWord(text string, start, end int) token {
	raw := text[start:end]
	bytes := step.Span{Start: start, End: end}
	word := strings.TrimRight(words.Fold(raw), "!?")
	marked := strings.ContainsFunc(strings.TrimRight(raw, "!?"), func(r rune) bool {
		return !unicode.IsLower(r) && !strings.ContainsRune("-'’", r)
	})
	class := classes()[word]
	return token{bytes: bytes, inner: bytes, word: word, class: class, marked: marked && word != "i" && class&(separator|bracket) == 0}
}

// wordEnd finds the end of the word at start. Brackets and the punctuation after a word stand alone.
func wordEnd(text string, start int) int {
	if strings.IndexByte("(),;", text[start]) >= 0 {
		return start + 1
	}
	end := start
	for end < len(text) {
		if strings.HasPrefix(text[end:], "{{") { // a variable may have spaces inside its braces
			end += max(0, strings.Index(text[end:min(len(text), end+100)], "}}"))
		}
		r, size := utf8.DecodeRuneInString(text[end:])
		if isBlank(r) || (end > start && r == '"' && text[end-1] == ':' && !strings.Contains(text[start:end], `"`)) {
			break
		}
		end += size
	}
	for end > start+1 {
		word := text[start:end]
		last := word[len(word)-1]
		ellipsis, paired := strings.HasSuffix(word, ".."), last == ')' && strings.Contains(word, "(")
		if strings.IndexByte(".,;:)", last) < 0 || ellipsis || paired || isAbbreviation(word, text[end:]) {
			break
		}
		end--
	}
	return end
}

// isAbbreviation is true of "no." in "Order no. of the first row", where the sentence plainly goes on.
func isAbbreviation(word, rest string) bool {
	next, _ := utf8.DecodeRuneInString(strings.TrimLeftFunc(rest, isBlank))
	return (unicode.IsLower(next) || unicode.IsDigit(next)) && slices.Contains([]string{"no.", "nr.", "qty.", "ref.", "tel.", "inc.", "ltd.", "co.", "incl.", "excl."}, strings.ToLower(word))
}

// closeQuote finds where a quotation's text and its closing mark end, or returns zeros. A mark closes
// only at the end of a word, so apostrophes are safe, and quotations may nest.
func closeQuote(text string, from int, marks string) (inner, end int) {
	if marks == "" || strings.HasPrefix(text[from-1:], "'s ") {
		return 0, 0
	}
	depth, previous := 0, rune(0)
	for offset, r := range text[from:] {
		at := from + offset
		after := at + utf8.RuneLen(r)
		switch escaped := previous == '\\' && r == '"'; {
		case !strings.ContainsRune(marks, r):
		case escaped && strings.ContainsAny(text[after:], marks) && !endsPath(text[from:at]):
		case strings.ContainsRune(" {[(:=,", previous) && !endsWord(text[after:]):
			depth++
		case depth > 0 && !startsWithLetter(text[after:]):
			depth--
			if end == 0 && endsWord(text[after:]) {
				inner, end = at, after // stands if the quotes turn out not to nest
			}
		case endsWord(text[after:]):
			return at, after
		}
		previous = r
	}
	return inner, end
}

// endsPath reports whether the backslash that ends text belongs to a Windows path.
func endsPath(text string) bool { return len(text) > 2 && text[1] == ':' && text[2] == '\\' }

func endsWord(rest string) bool {
	rest = strings.TrimLeft(rest, ".,;:!?)")
	r, _ := utf8.DecodeRuneInString(rest)
	return rest == "" || isBlank(r) || strings.HasPrefix(rest, "'s ") || strings.HasPrefix(rest, "’s ")
}

func startsWithLetter(text string) bool {
	r, _ := utf8.DecodeRuneInString(text)
	return unicode.IsLetter(r)
}

// isFree reports whether t is a word with no part in the grammar.
func (t token) isFree() bool { return t.class&^openClass == 0 }

// commands reports whether t is a verb with which a label can start.
func (t token) commands() bool { return t.is(verb|reason) && !t.qualifies() }

// verifies reports whether t is a verb that starts a check.
func (t token) verifies() bool {
	return t.startsWith("verif assert ensur expect validat observ") || t.among("check checks confirm confirms")
}

// tellsChange reports whether t is a verb that says what something does: "appears", "collapses".
func (t token) tellsChange() bool {
	isVerb := t.is(predicate) && !t.is(nounLike) || t.among("collapses expands clears empties resets refreshes reappears")
	return isVerb && !t.marked && strings.HasSuffix(t.word, "s")
}
