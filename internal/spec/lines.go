package spec

import (
	"regexp"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"sayso/internal/step"
)

// pattern compiles a regular expression on first use. In it, a space stands for any run of blanks.
func pattern(expression string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(strings.ReplaceAll(expression, " ", `(?:[\s\p{Zs}]+)`))
	})
}

// isBlank also covers the invisible characters that pasted text brings along.
func isBlank(r rune) bool { return unicode.IsSpace(r) || r == '\u200b' || r == '\ufeff' }

func trim(text string) string { return strings.TrimFunc(text, isBlank) }

// splitLines cuts text at every kind of line ending. The lines are not trimmed.
func splitLines(path, text string) []line {
	lines := make([]line, 0, strings.Count(text, "\n")+1)
	for offset := 0; offset < len(text); {
		length := strings.IndexAny(text[offset:], "\r\n")
		if length < 0 {
			length = len(text) - offset
		}
		lines = append(lines, line{text: text[offset : offset+length], pos: step.Position{File: path, Line: len(lines) + 1, Offset: offset}})
		offset += length + 1
		if strings.HasPrefix(text[min(offset-1, len(text)):], "\r\n") {
			offset++
		}
	}
	return lines
}

// checkEncoding refuses text that was saved in a code page, as its letters would match nothing on a page.
func checkEncoding(path, text string) error {
	if utf8.ValidString(text) && !strings.Contains(text, "\x00") {
		return nil
	}
	for _, l := range splitLines(path, text) {
		if !utf8.ValidString(l.text) || strings.Contains(l.text, "\x00") {
			return l.pos.Errorf("this is not UTF-8 text; save the file as UTF-8")
		}
	}
	return nil
}

// from drops the first bytes of a line and the blanks around the rest, and keeps its position true.
func (l line) from(start int) line {
	rest := strings.TrimLeftFunc(l.text[start:], isBlank)
	if l.pos.Offset >= 0 {
		l.pos.Offset += len(l.text) - len(rest)
	}
	l.text = strings.TrimRightFunc(rest, isBlank)
	return l
}

// reworded is the line with other words, which no longer stand in the file as they are.
func (l line) reworded(text string) line {
	if text != l.text {
		l.text, l.pos.Offset = text, -1
	}
	return l
}

// listMarker matches a marker; the step starts where the group that matched ends. What may be part of the
// sentence stays in it: "3 items are shown", "1.5 GB is shown", "1 - 10 of 50 is shown".
var listMarker = pattern(`^(?:` + strings.Join([]string{
	`((?i:step) ?#?\d+(?:\.\d+)*(?: ?[-–—:.)]+| ))`,
	`(\d+(?:\.\d+)*\.?\)|[(\[]\d+[)\]]|\d+(?:\.\d+)*[.:] |\d+\t|\d+[．、）])`,
	`(\d+[.:]|\d+ ?[-–—] ?)[\pL"“]`,
	`(\d+(?:\.\d+)+ )(?:\p{Lu}\p{Ll}|I )`,
	`(\(?(?:[a-zA-Z]|[ivx]{2,5}|[IVX]{2,5})[.)] )`,
	`([-*+–—>→]+ |[•◦▪▫■□●○‣⁃·☐☑✓✔➤\x{f0b7}\x{f0a7}]|\[[\sxX]?\] )`,
	`([-*])\pL`,
}, "|") + `)`)

// withoutMarker strips the list markers, Given/When/Then and "Expected:" from the start of a step.
func (l line) withoutMarker() line {
	for range 3 { // as in "- [x] 1."
		// Most lines start with a word, and need no search.
		if len(l.text) > 5 && isPlainWord(l.text[:3]) && !strings.EqualFold(l.text[:4], "step") && !strings.ContainsAny(l.text[3:6], ".)") {
			break
		}
		match := listMarker().FindStringSubmatchIndex(l.text)
		if match == nil {
			break
		}
		end := 0
		for i := 3; i < len(match); i += 2 {
			end = max(end, match[i])
		}
		l = l.from(end)
	}
	if key, rest, ok := l.keyed(); ok && sectionNamed(key) == expectedSection && rest.text != "" {
		l, l.kind = rest, expectation
	}
	for range 2 { // as in "And then"
		end := strings.IndexFunc(l.text, isBlank)
		word := keywordOf(strings.TrimRight(l.text[:max(end, 0)], ",:"))
		if word == noKeyword || startsWithVerb(l.from(end).text) && word == givenOrWhen {
			break
		}
		l = l.from(end)
		l.keyword = word
	}
	return l
}

// startsWithVerb is true of what follows a field named When: "When should be 2031-04-30".
func startsWithVerb(text string) bool {
	return strings.HasPrefix(text, "should be ") || strings.HasPrefix(text, "should still be ") || strings.HasPrefix(text, "is ")
}

func isPlainWord(text string) bool {
	return !strings.ContainsFunc(text, func(r rune) bool { return r >= utf8.RuneSelf || !unicode.IsLetter(r) })
}

func keywordOf(word string) keyword {
	switch strings.ToLower(word) {
	case "given", "when":
		return givenOrWhen
	case "then":
		return then
	case "and", "but":
		return andOrBut
	}
	return noKeyword
}

// keyed cuts a line of the form "key: rest".
func (l line) keyed() (key string, rest line, ok bool) {
	const longestKey = 40
	end := strings.IndexByte(l.text, ':')
	if end <= 0 || end > longestKey || strings.HasPrefix(l.text[end:], "://") {
		return "", l, false
	}
	return trim(l.text[:end]), l.from(end + 1), true
}

// unquote strips one pair of quotes from around text.
func unquote(text string) string {
	for _, pair := range []string{`""`, `''`, "``", "“”", "‘’", "„“", "«»"} {
		_, size := utf8.DecodeRuneInString(pair)
		inner, opened := strings.CutPrefix(text, pair[:size])
		if inner, closed := strings.CutSuffix(inner, pair[size:]); opened && closed {
			return inner
		}
	}
	return text
}

// continuation returns the block of text that belongs to a step, and how many of the following lines it takes:
// the rest of a JSON value that the step opens, JSON that starts on the next line, or a fenced block.
func continuation(text string, following []line) (block string, used int) {
	if len(following) == 0 {
		return "", 0
	}
	next := trim(following[0].text)
	if strings.HasPrefix(next, `"""`) || strings.HasPrefix(next, "```") {
		for i := 1; i < len(following); i++ {
			if trim(following[i].text) == next[:3] {
				indent, _, _ := strings.Cut(following[0].text, next[:3])
				return joinLines(following[1:i], indent), i + 1
			}
			if strings.HasPrefix(trim(following[i].text), next[:3]) {
				break // another block opens, so this one was never closed
			}
		}
		return "", 0
	}
	depth := 0
	if start := jsonStart(text); start >= 0 {
		depth = nesting(text[start:])
	}
	if depth <= 0 && jsonStart(next) != 0 {
		return "", 0
	}
	const deepest = 64
	for i, l := range following {
		if key, _, _ := l.from(0).keyed(); depth > deepest || startsTest(key) {
			break // it is never closed, which the step's reader will say
		}
		if depth += nesting(l.text); depth <= 0 {
			return joinLines(following[:i+1], ""), i + 1
		}
	}
	return "", 0
}

var jsonOpening = pattern(`(?:^|[\s:=])(\{\s*(?:["“}]|$)|\[\s*(?:[{"“]|$))`)

// jsonStart is the offset at which an object or a list opens outside quotes, or -1.
func jsonStart(text string) int {
	if !strings.ContainsAny(text, "{[") {
		return -1
	}
	match := jsonOpening().FindStringSubmatchIndex(text)
	if match == nil || strings.Count(text[:match[2]], `"`)%2 == 1 {
		return -1
	}
	return match[2]
}

// nesting is how many more brackets a line of JSON opens than it closes.
func nesting(text string) (depth int) {
	quoted := false
	for i := 0; i < len(text); i++ {
		switch c := text[i]; {
		case c == '\\':
			i++
		case c == '"':
			quoted = !quoted
		case !quoted && (c == '{' || c == '['):
			depth++
		case !quoted && (c == '}' || c == ']'):
			depth--
		}
	}
	return depth
}

func joinLines(lines []line, indent string) string {
	texts := make([]string, len(lines))
	for i, l := range lines {
		texts[i] = strings.TrimPrefix(l.text, indent)
	}
	return strings.Join(texts, "\n")
}
