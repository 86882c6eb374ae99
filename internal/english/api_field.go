package english

import (
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"sayso/internal/step"
)

const (
	responseWords = "api response|http response|json response|response|reply"
	fieldWords    = "field|property|attribute|key|node|path|value at|value|at"
	// predicateWords may follow a field, and so are never the name of one.
	predicateWords = "is|isn't|are|aren't|was|were|be|should|shouldn't|must|will|to|does|doesn't|do|has|have|contains|includes|matches|" +
		"equals|exists|sets|against|starts|begins|ends|conforms|takes|took|arrives|comes|returns|schema|within|into|as|not|never|succeeds|fails|in"
)

// field reads which part of the response is meant.
func (r *apiReader) field() (field step.ReplyField, ok bool) {
	r.skip("the")
	field.Length = r.try(func() bool {
		return r.take("length|size|number|count") && r.take("of") && r.skip("items in|entries in|elements in", "the")
	})
	if !r.try(func() bool { return r.fieldBeforeResponse(&field) }) {
		named := r.take(responseWords)
		if named {
			r.skip("'s")
		}
		if !r.try(func() bool { return r.replyPart(&field, named) }) && !r.bodyPart(&field, named) {
			return field, false
		}
	}
	field.Length = field.Length || r.take("length|size|count")
	return field, true
}

// fieldBeforeResponse reads `the "id" field of the response` and `the Location header from the response`.
func (r *apiReader) fieldBeforeResponse(field *step.ReplyField) bool {
	if !strings.Contains(strings.ToLower(r.rest()), " response") || r.sees(responseWords) {
		return false
	}
	inResponse := func() bool {
		return r.take("in|of|from") && r.skip("the") && r.take(responseWords) && r.skip("body|json")
	}
	sure := r.sure
	if r.try(func() bool { return r.replyPart(field, false) && inResponse() }) {
		return true
	}
	r.sure, field.Key = sure, nil
	r.skip("json", "field|property|value of")
	start := r.at
	path, ok := r.pathText()
	if r.skip("field|property|value"); !ok || !inResponse() {
		return false
	}
	return r.setPath(field, start, strings.TrimPrefix(path, "body."))
}

// replyPart reads any part but the body. named says that the word "response" came first.
func (r *apiReader) replyPart(field *step.ReplyField, named bool) bool {
	key := ""
	switch {
	case r.take("http status code|http status|status code"), named && r.take("code"):
		field.Kind, r.sure = step.ReplyStatus, true
	case r.take("status"):
		field.Kind = step.ReplyStatus
	case named && r.take("time in ms|time|duration"):
		field.Kind, r.sure = step.ReplyTime, r.sure || r.asserts()
	case r.take("final url"), named && r.take("url"):
		field.Kind = step.ReplyURL
	case r.take("content type"), r.take("content-type") && r.skip("header"):
		field.Kind, key = step.ReplyHeader, "Content-Type"
	case r.take("header"):
		field.Kind = step.ReplyHeader
	case named && r.take("cookie"):
		field.Kind = step.ReplyCookie
	case r.sees(predicateWords):
		return false
	default:
		key, _ = r.name()
		if r.take("response header|header") {
			field.Kind = step.ReplyHeader
		} else if field.Kind = step.ReplyCookie; !r.take("response cookie") && (!named || !r.take("cookie")) {
			return false
		}
	}
	if strings.IndexAny(r.text[r.at:], ".[") == 0 && !r.done() {
		return false // "status.code" is a path
	}
	if field.Kind != step.ReplyHeader && field.Kind != step.ReplyCookie {
		return true
	}
	if key == "" && !r.sees(predicateWords) {
		key, _ = r.name()
	}
	field.Key = step.ParseValue(key)
	r.sure = r.sure || named && key != ""
	// Without "response", a header is more often that of a page.
	return key != "" && (named || isHeaderName(key))
}

func isHeaderName(name string) bool {
	return strings.Contains(name, "-") && !strings.Contains(name, " ") ||
		(&apiReader{text: name}).which("location|etag|allow|vary|link|server|expires") == strings.ToLower(name)
}

// bodyPart reads the body, or a path into it.
func (r *apiReader) bodyPart(field *step.ReplyField, named bool) bool {
	field.Kind, field.Key = step.ReplyBody, nil
	if named && strings.HasPrefix(r.text[r.at:], ".") && !r.done() {
		r.at++ // response.body.id
	}
	word := r.which("json body|body|jsonpath|json")
	attached := word != "" && strings.IndexAny(r.text[r.at:], ".[") == 0 && r.text[r.at:] != "."
	rooted := strings.HasPrefix(strings.TrimLeft(r.rest(), "\"'`“"), "$.") || strings.HasPrefix(strings.TrimLeft(r.rest(), "\"'`“"), "$[")
	if !named && word == "" && !rooted {
		return false
	}
	r.sure = r.sure || attached || rooted || named && word != ""
	if !attached && !rooted {
		r.try(func() bool { return r.take(fieldWords) && startsWithSpace(r.text[r.at:]) && !r.sees(predicateWords) })
		if r.done() || r.sees(predicateWords+"|and|,|length|size|=|!|<|>") {
			return true
		} else if !named && r.sees("field") {
			return false // a form's field called Body
		}
	}
	start := r.at
	path, ok := r.pathText()
	r.skip("field|property")
	return ok && r.setPath(field, start, path)
}

// pathText takes a quoted path, or one that runs to the first space outside its brackets.
func (r *apiReader) pathText() (string, bool) {
	if text, ok := r.quoted(); ok {
		return text, text != ""
	}
	depth, quote := 0, byte(0)
	text := r.run(func(rest string) bool {
		switch c := rest[0]; {
		case quote != 0:
			if c == quote {
				quote = 0
			}
		case depth > 0 && (c == '"' || c == '\''):
			quote = c
		case c == '[':
			depth++
		case c == ']':
			depth--
		case depth == 0:
			return startsWithSpace(rest) || atPunctuation(rest)
		}
		return false
	})
	return text, text != ""
}

func (r *apiReader) setPath(field *step.ReplyField, start int, written string) bool {
	field.Kind, field.Key = step.ReplyBody, step.ParseValue(asJSONPath(written))
	sample, _ := field.Key.Expand(func(string) (string, error) { return "0", nil })
	if sample == "$" {
		field.Key = nil
	} else if _, err := step.ParsePath(sample); err != nil {
		return r.refuse(start, `body.items[0].name, or body.items[?@.id == 7].name`, "this is not a valid path: %s", strings.TrimPrefix(err.Error(), "jsonpath: "))
	}
	return true
}

// asJSONPath turns rows.0.first-name into $.rows[0]["first-name"], and leaves what is in brackets as it is.
func asJSONPath(written string) string {
	rest := written
	if rest == "$" || strings.HasPrefix(rest, "$.") || strings.HasPrefix(rest, "$[") {
		rest = rest[1:]
	}
	path := "$"
	for rest != "" {
		switch {
		case rest[0] == '[':
			end := bracketEnd(rest)
			path, rest = path+strings.NewReplacer("“", `"`, "”", `"`, "‘", "'", "’", "'").Replace(rest[:end]), rest[end:]
		case strings.HasPrefix(rest, ".."):
			path, rest = path+"..", rest[2:]
		case rest[0] == '.':
			rest = rest[1:]
		default:
			name := (&apiReader{text: rest}).run(func(tail string) bool { return tail[0] == '.' || tail[0] == '[' })
			path, rest = path+pathSegment(name, strings.HasSuffix(path, "..")), strings.TrimLeftFunc(rest, unicode.IsSpace)[len(name):]
		}
	}
	return path
}

func bracketEnd(text string) int {
	for i, depth := 0, 0; i < len(text); i++ {
		switch text[i] {
		case '"', '\'':
			i = step.StringEnd(text, i) - 1
		case '[':
			depth++
		case ']':
			if depth--; depth == 0 {
				return i + 1
			}
		}
	}
	return len(text)
}

func pathSegment(name string, afterDots bool) string {
	first, _ := utf8.DecodeRuneInString(name)
	plain := name != "" && !unicode.IsDigit(first) && !strings.ContainsFunc(name, func(r rune) bool { return !isNameRune(r) || r == '-' })
	switch index, err := strconv.Atoi(name); {
	case err == nil && strconv.Itoa(index) == name && len(name) < 10, name == "*":
		return "[" + name + "]"
	case plain && afterDots:
		return name
	case plain:
		return "." + name
	}
	return `["` + strings.NewReplacer(`\`, `\\`, `"`, `\"`).Replace(name) + `"]`
}

// extract reads "Extract response body.id into id" and "Set id to the response body.id".
func (r *apiReader) extract() (command step.Extract, ok bool) {
	variable := func() bool {
		r.skip("the|a", "variable", "named|called")
		name, named := r.name()
		if inner, size := step.LeadingVariable(name); size > 0 {
			name = inner
		}
		_, size := step.LeadingVariable("{{" + name + "}}")
		command.Name = name
		return named && size > 0 || r.needs("a name for the variable")
	}
	field := func() bool {
		r.skip("the", "value of")
		start := len(r.text) - len(r.rest())
		if command.Field, ok = r.field(); !ok {
			return false
		}
		// In "Extract response status into x", as with any other lone word, a field of the body is meant.
		written := strings.Fields(r.text[start:r.at])
		if last := written[len(written)-1]; len(written) == 2 && command.Field.Key == nil && command.Field.Kind != step.ReplyBody &&
			strings.EqualFold(written[0], "response") {
			return r.setPath(&command.Field, start, last)
		}
		return r.sure || len(written) > 1 || strings.EqualFold(written[0], "response")
	}
	if r.take("set") {
		ok = variable() && r.take("to|from") && field()
		return command, ok
	}
	verb := r.which("extract|extracts|save|saves|store|stores|remember|remembers|capture|captures|keep|note|read|get")
	r.sure = r.sure || verb == "extract" && r.sees("response")
	if ok = verb != "" && field(); ok && verb == "extract" && r.done() { // "Extract the token from the response"
		path := command.Field.Key.String()
		command.Name = path[strings.LastIndex(path, ".")+1:]
		if strings.Count(path, ".") == 1 && !strings.Contains(path, "[") && strings.Contains(strings.ToLower(r.text), " from ") {
			return command, true
		}
	}
	ok = ok && (r.take("into|as|in|to") || r.needs(`"into" and a name for the variable`)) && variable()
	return command, ok
}
