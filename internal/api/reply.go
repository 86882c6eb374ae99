package api

import (
	"bytes"
	"encoding/json"
	"fmt"
	"maps"
	"mime"
	"net/http"
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode/utf8"

	"golang.org/x/text/encoding/htmlindex"

	"sayso/internal/openapi"
	"sayso/internal/result"
	"sayso/internal/secret"
	"sayso/internal/step"
)

type reply struct {
	request *request // the one that it answers
	first   *request // before any redirect
	status  int
	header  http.Header
	cookies []*http.Cookie // set by it, or on the way to it
	body    []byte
	took    time.Duration

	parsed  bool
	tree    any
	notJSON error
}

func (r *reply) statusText() string {
	return strings.TrimSpace(strconv.Itoa(r.status) + " " + http.StatusText(r.status))
}

// utf8 is the body in UTF-8, whichever character set the reply names.
func (r *reply) utf8() []byte {
	if contentType := r.header.Get("Content-Type"); strings.Contains(contentType, "=") {
		_, parameters, _ := mime.ParseMediaType(contentType)
		if name := parameters["charset"]; !strings.EqualFold(name, "utf-8") {
			if encoding, err := htmlindex.Get(name); err == nil {
				decoded, _ := encoding.NewDecoder().Bytes(r.body) // what cannot be decoded becomes U+FFFD
				return decoded
			}
		}
	}
	return bytes.TrimPrefix(r.body, []byte("\uFEFF"))
}

func (r *reply) json() (any, error) {
	if !r.parsed {
		r.parsed = true
		r.tree, r.notJSON = openapi.DecodeJSON(r.utf8())
	}
	switch {
	case r.notJSON == nil:
		return r.tree, nil
	case len(r.body) == 0:
		return nil, result.Fail(result.Mismatch, "the response (%s) has no body", r.statusText())
	}
	return nil, result.Fail(result.Mismatch, "the response (%s) is not JSON: %v", r.statusText(), r.notJSON)
}

// finding is what a field of the reply came to.
type finding struct {
	name    string
	values  []any
	several bool            // the path has a wildcard or a filter, so any number of values is an answer
	listed  int             // the items that its last wildcard or filter gave, of which some may lack the value
	loose   bool            // the value is text that may stand for a number: a header, a cookie, a plain body
	secret  bool            // the value is not to be shown
	missing *result.Failure // why there is no value, when only the last step of the path is at fault
}

// one gives the finding's only value.
func (f *finding) one() (any, error) {
	switch len(f.values) {
	case 0:
		return nil, f.missing
	case 1:
		return f.values[0], nil
	}
	return nil, withNext(result.Fail(result.Ambiguous, "%s matches %d values", f.name, len(f.values)),
		`Narrow the path to one, or say "every" or "contains".`)
}

func (s *Session) read(field step.ReplyField) (*finding, error) {
	var escape escaper
	if field.Kind == step.ReplyBody {
		escape = s.inJSON()
	}
	key, err := s.fill(field.Key, escape)
	if err != nil {
		return nil, err
	}
	found, err := s.last.find(field.Kind, key)
	if err != nil {
		return nil, err
	}
	found.name = field.String()
	if field.Length {
		err = found.measure()
	}
	return found, err
}

func (r *reply) find(kind step.ReplyPart, key string) (*finding, error) {
	switch kind {
	case step.ReplyStatus:
		return &finding{values: []any{number(r.status)}}, nil
	case step.ReplyTime:
		return &finding{values: []any{json.Number(strconv.FormatFloat(r.took.Seconds()*1000, 'f', 2, 64))}}, nil
	case step.ReplyURL:
		return &finding{values: []any{r.request.url.String()}}, nil
	case step.ReplyHeader:
		if values := r.header.Values(key); len(values) > 0 {
			return &finding{values: []any{strings.Join(values, ", ")}, loose: true, secret: secret.IsName(key)}, nil
		}
		return &finding{missing: lacks("the response", "header", key, slices.Sorted(maps.Keys(r.header)))}, nil
	case step.ReplyCookie:
		var names []string
		for _, cookie := range slices.Backward(r.cookies) {
			if names = append(names, cookie.Name); cookie.Name == key {
				return &finding{values: []any{cookie.Value}, loose: true, secret: true}, nil
			}
		}
		return &finding{missing: lacks("the response", "cookie", key, names)}, nil
	}
	tree, err := r.json()
	switch {
	case key == "" && err != nil:
		return &finding{values: []any{string(r.utf8())}, loose: true}, nil
	case key == "":
		return &finding{values: []any{tree}}, nil
	case err != nil:
		return nil, err
	}
	return query(tree, key)
}

// measure replaces the value with its length. That of several matches is their number.
func (f *finding) measure() error {
	var value any = f.values
	if !f.several {
		var err error
		if value, err = f.one(); err != nil {
			return err
		}
	}
	size, measurable := length(value)
	if !measurable {
		return result.Fail(result.Mismatch, "%s is %s, which has no length", strings.TrimSuffix(f.name, " length"), described(value))
	}
	*f = finding{name: f.name, values: []any{number(size)}}
	return nil
}

func length(value any) (int, bool) {
	switch value := value.(type) {
	case []any:
		return len(value), true
	case map[string]any:
		return len(value), true
	case string:
		return utf8.RuneCountInString(value), true
	}
	return 0, false
}

func number(n int) json.Number { return json.Number(strconv.Itoa(n)) }

func typeOf(value any) string {
	switch value.(type) {
	case string:
		return "string"
	case json.Number:
		return "number"
	case bool:
		return "boolean"
	case []any:
		return "array"
	case map[string]any:
		return "object"
	}
	return "null"
}

// described is a value's type with its article.
func described(value any) string {
	switch name := typeOf(value); name {
	case "null":
		return name
	case "array", "object":
		return "an " + name
	default:
		return "a " + name
	}
}

// text is a string as it is, and any other value as JSON.
func text(value any) string {
	switch value.(type) {
	case string, json.Number:
		return fmt.Sprint(value)
	}
	return encode(value)
}

func encode(value any) string {
	var out strings.Builder
	encoder := json.NewEncoder(&out)
	encoder.SetEscapeHTML(false)
	_ = encoder.Encode(value) // what came from JSON always encodes
	return strings.TrimSuffix(out.String(), "\n")
}
