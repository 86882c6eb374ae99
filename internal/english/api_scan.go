package english

import (
	"cmp"
	"encoding/json"
	"fmt"
	"strconv"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"

	secrets "sayso/internal/secret"
	"sayso/internal/step"
)

// apiReader reads API sentences by the character, since URLs, paths and JSON do not survive being cut into words.
type apiReader struct {
	text    string
	at      int
	sure    bool // the words can only be about an API, so no other grammar need try them
	probing bool // only the start of a detail matters
	problem *step.Unread
	// furthest is how far any attempt got, and wanted what would have let it go on.
	furthest int
	wanted   string
}

func (r *apiReader) rest() string {
	if r.at < len(r.text) && r.text[r.at] > ' ' && r.text[r.at] < utf8.RuneSelf {
		return r.text[r.at:]
	}
	r.at = len(r.text) - len(strings.TrimLeftFunc(r.text[r.at:], unicode.IsSpace))
	return r.text[r.at:]
}

func (r *apiReader) done() bool { return r.rest() == "" || r.rest() == "." }

// try runs one attempt, and goes back if it fails.
func (r *apiReader) try(attempt func() bool) bool {
	start := r.at
	if attempt() {
		return true
	}
	r.at = start
	return false
}

// repeat tries an attempt for as long as it succeeds.
func (r *apiReader) repeat(attempt func() bool) {
	for more := true; more; {
		more = r.try(attempt)
	}
}

// sees reports whether one of the phrases comes next, without taking it.
func (r *apiReader) sees(phrases string) bool {
	start := r.at
	found := r.take(phrases)
	r.at = start
	return found
}

func (r *apiReader) take(phrases string) bool { return r.which(phrases) != "" }

// skip takes each of these in turn if it is there.
func (r *apiReader) skip(optional ...string) bool {
	for _, phrases := range optional {
		r.take(phrases)
	}
	return true
}

// which takes the first of the lower-case phrases "a|b c" that comes next, and gives it.
func (r *apiReader) which(phrases string) string {
	rest := r.rest()
	if rest == "" {
		return ""
	}
	first := rest[0]
	if 'A' <= first && first <= 'Z' {
		first += 'a' - 'A'
	}
	if first >= utf8.RuneSelf {
		first = '\'' // the only character of a phrase that has another spelling
	}
	for at := strings.IndexByte(phrases, first); at >= 0; at = strings.IndexByte(phrases, first) {
		starts := at == 0 || phrases[at-1] == '|'
		phrase, others, _ := strings.Cut(phrases[at:], "|")
		if phrases = others; !starts {
			continue
		}
		if size := phraseLength(rest, phrase); size > 0 {
			r.at += size
			return phrase
		}
	}
	return ""
}

func phraseLength(text, phrase string) int {
	rest := text
	for _, wanted := range phrase {
		got, size := utf8.DecodeRuneInString(rest)
		switch {
		case wanted == ' ' && unicode.IsSpace(got):
			rest = strings.TrimLeftFunc(rest, unicode.IsSpace)
		case unicode.ToLower(got) == wanted, wanted == '\'' && got == '’':
			rest = rest[size:]
		default:
			return 0
		}
	}
	if next, _ := utf8.DecodeRuneInString(rest); isNameRune(rune(phrase[len(phrase)-1])) && isNameRune(next) {
		return 0
	}
	return len(text) - len(rest)
}

func isNameRune(r rune) bool {
	return unicode.IsLetter(r) || unicode.IsDigit(r) || r == '_' || r == '-'
}

// needs notes what was wanted here, and is false.
func (r *apiReader) needs(what string) bool {
	if r.rest(); r.at > r.furthest || r.wanted == "" {
		r.furthest, r.wanted = r.at, what
	}
	return false
}

// refuse ends the reading with a definite fault in the words from start, and is false.
func (r *apiReader) refuse(start int, hint, format string, args ...any) bool {
	if r.problem == nil {
		r.problem = &step.Unread{Span: step.Span{Start: start, End: max(start, r.at)}, Message: fmt.Sprintf(format, args...), Hint: hint}
	}
	return false
}

// quoted takes text in quotes of any style. The closing quote must end a word.
func (r *apiReader) quoted() (string, bool) {
	rest := r.rest()
	opener, size := utf8.DecodeRuneInString(rest)
	var closers string
	switch opener {
	case '"', '\'', '`':
		closers = string(opener)
	case '“', '”', '„':
		closers = `”“"`
	case '‘', '’':
		closers = "’'"
	default:
		return "", false
	}
	for i, c := range rest[size:] {
		content, after := rest[size:size+i], rest[size+i+utf8.RuneLen(c):]
		if !strings.ContainsRune(closers, c) || c == '"' && strings.HasSuffix(content, `\`) {
			continue
		}
		if next, _ := utf8.DecodeRuneInString(after); isNameRune(next) && opener != '"' {
			continue // an apostrophe
		}
		r.at = len(r.text) - len(after)
		if opener == '"' {
			content = strings.ReplaceAll(content, `\"`, `"`)
		}
		return content, true
	}
	return "", false
}

// run takes characters up to the first at which stop holds. A variable is taken whole.
func (r *apiReader) run(stop func(rest string) bool) string {
	rest, end := r.rest(), 0
	for end < len(rest) {
		_, size := step.LeadingVariable(rest[end:])
		if size == 0 && stop(rest[end:]) {
			break
		} else if size == 0 {
			_, size = utf8.DecodeRuneInString(rest[end:])
		}
		end += size
	}
	r.at += end
	return rest[:end]
}

func startsWithSpace(text string) bool {
	first, _ := utf8.DecodeRuneInString(text)
	return unicode.IsSpace(first)
}

// atPunctuation reports whether text starts with the comma or full stop of a sentence, not that of a value.
func atPunctuation(text string) bool {
	return text == "." || strings.IndexByte(",;", text[0]) >= 0 && (len(text) == 1 || startsWithSpace(text[1:]))
}

// token takes quoted text, or else what comes before the next space.
func (r *apiReader) token() (string, bool) {
	if text, ok := r.quoted(); ok {
		return text, true
	}
	text := r.run(func(rest string) bool { return startsWithSpace(rest) || atPunctuation(rest) })
	return text, text != ""
}

// name takes the name of a header, a field or a variable.
func (r *apiReader) name() (string, bool) {
	if text, ok := r.quoted(); ok {
		return text, text != ""
	}
	text := r.run(func(rest string) bool {
		first, _ := utf8.DecodeRuneInString(rest)
		return !isNameRune(first) && !strings.ContainsRune(".[]", first) || rest == "."
	})
	return text, text != ""
}

// phrase takes quoted text, or else words up to where another clause could begin, so that it swallows none.
func (r *apiReader) phrase(ends func(rest string) bool) (text string, quoted, ok bool) {
	if r.try(func() bool {
		text, ok = r.quoted()
		return ok && (r.at == len(r.text) || startsWithSpace(r.text[r.at:]) || strings.IndexByte(",;.&", r.text[r.at]) >= 0)
	}) {
		return text, true, true
	}
	text = r.run(func(rest string) bool {
		return rest == "." || rest[0] == '\n' || ends(rest) ||
			startsWithSpace(rest) && (&apiReader{text: rest}).take("and|or|but|then|with|without|within|until|unless|if|when|for every|for all|for each|for up to|for at most")
	})
	text = strings.TrimSpace(text)
	return text, false, text != ""
}

// duration takes a length of time with its unit.
func (r *apiReader) duration() (length time.Duration, ok bool) {
	ok = r.try(func() bool {
		amount, err := strconv.ParseFloat(r.run(func(rest string) bool { return strings.IndexByte("0123456789.", rest[0]) < 0 }), 64)
		if err != nil && r.take("a|one") {
			amount, err = 1, nil
		}
		unit := time.Second
		switch {
		case r.take("ms|milliseconds|millisecond"):
			unit = time.Millisecond
		case r.take("minutes|minute|mins|min"):
			unit = time.Minute
		case !r.take("seconds|second|secs|sec|s"):
			return r.needs("a time with its unit, such as 500 ms or 2 seconds")
		}
		length = time.Duration(amount * float64(unit))
		return err == nil && length > 0
	})
	return length, ok
}

func (r *apiReader) seesJSON() bool {
	_, variable := step.LeadingVariable(r.rest())
	return variable == 0 && (strings.HasPrefix(r.rest(), "{") || strings.HasPrefix(r.rest(), "["))
}

// json takes an object or an array with variables in it, puts it on one line, and marks its passwords.
// With quoteVariables, one that stands for a whole value becomes a string.
func (r *apiReader) json(quoteVariables bool) (step.Value, bool) {
	r.rest()
	start, depth, key := r.at, 0, ""
	var value step.Value
	var plain strings.Builder
	for r.at < len(r.text) && (depth > 0 || r.at == start) {
		rest := r.text[r.at:]
		c, size := utf8.DecodeRuneInString(rest)
		piece := rest[:size]
		switch _, variable := step.LeadingVariable(rest); {
		case variable > 0 && quoteVariables:
			size, piece = variable, `"`+rest[:variable]+`"`
		case variable > 0:
			size, piece = variable, rest[:variable]
		case strings.ContainsRune(`"“”`, c):
			piece, size = jsonString(rest)
			content := strings.TrimSuffix(piece[1:], `"`)
			if strings.HasPrefix(strings.TrimSpace(rest[size:]), ":") {
				key = content
			} else if hidden := asSecret(content); secrets.IsName(key) && len(hidden) > 0 && hidden[len(hidden)-1].Kind == step.Secret {
				value = append(append(value, step.ParseValue(plain.String()+`"`)...), hidden...)
				plain.Reset()
				piece = `"`
			}
		case unicode.IsSpace(c):
			size, piece = len(rest)-len(strings.TrimLeftFunc(rest, unicode.IsSpace)), " "
		case c == '{' || c == '[':
			depth++
		case c == '}' || c == ']':
			depth, key = depth-1, ""
		}
		plain.WriteString(piece)
		r.at += size
	}
	value = append(value, step.ParseValue(plain.String())...)
	if err := jsonFault(value); err != nil {
		return nil, r.refuse(start, `To send it as it is, write: With text body …`, "this is not valid JSON: %v", err)
	}
	return value, true
}

// jsonString gives the string that text starts with in straight quotes, and its length in text.
func jsonString(text string) (string, int) {
	if text[0] == '"' {
		end := step.StringEnd(text, 0)
		return text[:end], end
	}
	content := text[len("“"):]
	end := strings.IndexAny(content, `“”"`)
	if end < 0 {
		return `"` + content, len(text)
	}
	_, size := utf8.DecodeRuneInString(content[end:])
	return `"` + content[:end] + `"`, len("“") + end + size
}

func jsonFault(value step.Value) error {
	filled, _ := value.Expand(func(string) (string, error) { return "0", nil })
	if json.Valid([]byte(filled)) {
		return nil
	}
	var anything json.RawMessage
	return json.Unmarshal([]byte(filled), &anything)
}

// asSecret reads a credential. Written out, it is a Secret, all but a scheme such as "Bearer".
// One of a few characters is not, as masking it everywhere would garble every message.
func asSecret(text string) step.Value {
	value := step.ParseValue(text)
	if len(value) != 1 || value[0].Kind != step.Literal {
		return value
	}
	scheme, credential, _ := strings.Cut(value[0].Text, " ")
	if !(&apiReader{text: scheme}).take("bearer|basic|token") || credential == "" {
		scheme, credential = "", value[0].Text
	}
	switch hidden := (step.Part{Kind: step.Secret, Text: credential}); {
	case len(credential) < 4:
		return value
	case scheme == "":
		return step.Value{hidden}
	default:
		return step.Value{{Text: scheme + " "}, hidden}
	}
}

// unread says why the sentence has no reading.
func (r *apiReader) unread() *step.Unread {
	if r.problem != nil {
		return r.problem
	}
	line, _, _ := strings.Cut(r.text[r.furthest:], "\n")
	unread := &step.Unread{Span: step.Span{Start: r.furthest, End: r.furthest + len(line)}, Hint: apiHint(r.text)}
	if unread.Message = "expected " + cmp.Or(r.wanted, "something else") + " here"; line == "" {
		unread.Span.Start, unread.Message = 0, "the step ends where it needs "+cmp.Or(r.wanted, "more")
	}
	return unread
}
