package api

import (
	"bytes"
	"encoding/json"
	"fmt"
	"strconv"
	"strings"

	"sayso/internal/result"
	"sayso/internal/secret"
	"sayso/internal/step"
)

// expectation is an Expect with its variables filled in.
type expectation struct {
	step.Expect
	want  any
	loose bool // 5 and "5" are alike, as a variable has no type and neither has a header
}

func (s *Session) expect(check step.Expect) (string, error) {
	found, err := s.read(check.Field)
	if err != nil {
		return "", err
	}
	if lacking := found.listed - len(found.values); check.All && lacking > 0 && (check.Op != step.Exists || !check.Not) {
		return "", result.Fail(result.Mismatch, "%s is missing from %d of the %d items", found.name, lacking, found.listed)
	}
	if check.Op == step.Exists && (!check.All || found.listed > 0) {
		return "", s.exists(check, found)
	}
	e := &expectation{Expect: check, loose: found.loose || len(check.Want) == 1 && check.Want[0].Kind == step.Variable}
	if check.JSON {
		_, e.want, err = s.fillJSON(check.Want)
	} else {
		e.want, err = s.fill(check.Want, nil)
	}
	if err != nil {
		return "", err
	}
	values, err := e.subjects(found)
	if err != nil {
		return "", err
	}
	for i, value := range values {
		holds, err := s.judge(e, value)
		if err != nil {
			return "", result.Fail(result.Mismatch, "%s: %v", found.name, err)
		}
		if holds == check.Not {
			if check.All {
				found.name = fmt.Sprintf("item %d of %d in %s", i+1, len(values), found.name)
			}
			return "", s.mismatch(e, found, value)
		}
	}
	return s.shown(found, values[0]), nil
}

func (s *Session) exists(check step.Expect, found *finding) error {
	switch {
	case len(found.values) == 0 && !check.Not:
		return found.missing
	case len(found.values) == 0 && found.missing.Kind == result.Mismatch: // the path does not fit the body's shape
		return found.missing
	case len(found.values) > 0 && check.Not:
		return result.Fail(result.Mismatch, "%s exists: it is %s", found.name, s.shown(found, found.values[0]))
	case len(found.values) > 0 && check.Field.Kind == step.ReplyBody && len(s.last.body) == 0:
		return result.Fail(result.Mismatch, "the response has no body")
	}
	return nil
}

// subjects gives the values of which the check must hold.
func (e *expectation) subjects(found *finding) ([]any, error) {
	asList := e.Op == step.IsEmpty || e.Op == step.Contains || e.Op == step.Equals && typeOf(e.want) == "array" && !oneList(found.values)
	switch {
	case found.several && e.All && len(found.values) > 0:
		return found.values, nil
	case found.several && !e.All && asList && (len(found.values) != 1 || e.Op == step.Equals || !e.suitsOne(found)):
		return []any{append([]any{}, found.values...)}, nil
	}
	value, err := found.one()
	if err != nil || !e.All {
		return []any{value}, err
	}
	items, isList := value.([]any)
	if !isList {
		return nil, result.Fail(result.Mismatch, "%s is %s, not an array", found.name, described(value))
	} else if len(items) == 0 {
		return nil, result.Fail(result.Mismatch, "%s has no items to check", found.name)
	}
	return items, nil
}

func oneList(values []any) bool { return len(values) == 1 && typeOf(values[0]) == "array" }

// suitsOne reports whether a path's only match is the subject, not the list of its matches.
// A filter picks a thing, while a wildcard lists things however few there are.
func (e *expectation) suitsOne(found *finding) bool {
	path := e.Field.Key.String()
	_, measurable := length(found.values[0])
	return measurable && strings.Contains(path, "?") && !strings.Contains(path, "*")
}

func (s *Session) judge(e *expectation, value any) (bool, error) {
	whole := len(e.Field.Key) == 0 && !e.Field.Length && !e.All
	switch {
	case e.Field.Kind == step.ReplyStatus && (e.Op == step.Equals || e.Op == step.OneOf):
		return statusIn(s.last.status, text(e.want))
	case e.Field.Kind == step.ReplyURL && e.Op == step.Equals && strings.HasPrefix(text(e.want), "/"):
		return s.last.request.url.RequestURI() == text(e.want), nil
	case e.Field.Kind == step.ReplyHeader && e.Op == step.Equals && strings.EqualFold(e.Field.Key.String(), "Content-Type"):
		bare, _, _ := strings.Cut(text(value), ";")
		return strings.EqualFold(text(value), text(e.want)) || strings.EqualFold(strings.TrimSpace(bare), text(e.want)), nil
	case e.Field.Kind != step.ReplyBody || !whole:
	case e.Op == step.Contains:
		return e.inBody(s.last.utf8(), value), nil
	case e.Op == step.Equals && typeOf(e.want) == "string":
		return text(value) == e.want || string(bytes.TrimSpace(s.last.utf8())) == e.want, nil
	case e.Op == step.StartsWith, e.Op == step.EndsWith, e.Op == step.Matches:
		value = string(bytes.TrimSpace(s.last.utf8()))
	}
	return e.holds(value)
}

// statusIn matches a status against codes and classes such as "200, 3xx".
func statusIn(status int, wanted string) (bool, error) {
	code, found := strconv.Itoa(status), false
	for entry := range strings.SplitSeq(strings.ToLower(wanted), ",") {
		entry = strings.TrimSpace(entry)
		if len(entry) != 3 || strings.Trim(entry, "0123456789x") != "" {
			return false, fmt.Errorf("%q is not a status", entry)
		}
		found = found || strings.HasPrefix(code, strings.TrimRight(entry, "x"))
	}
	return found, nil
}

// inBody looks for text in the body as it was sent or with its escapes decoded, and for an object at any depth.
func (e *expectation) inBody(raw []byte, tree any) bool {
	wanted := text(e.want)
	switch e.want.(type) {
	case map[string]any, []any:
		return anywhere(tree, func(node any) bool { return includes(node, e.want) })
	case json.Number:
		if typeOf(tree) != "string" { // 5 is not in 15
			return anywhere(tree, func(node any) bool { return equal(node, e.want, true) })
		}
	}
	return bytes.Contains(raw, []byte(wanted)) || anywhere(tree, func(node any) bool {
		content, isText := node.(string)
		return isText && strings.Contains(content, wanted)
	})
}

func anywhere(tree any, holds func(any) bool) bool {
	switch node := tree.(type) {
	case []any:
		for _, item := range node {
			if anywhere(item, holds) {
				return true
			}
		}
	case map[string]any:
		for _, value := range node {
			if anywhere(value, holds) {
				return true
			}
		}
	}
	return holds(tree)
}

func (s *Session) mismatch(e *expectation, found *finding, value any) *result.Failure {
	actual, filled := s.shown(found, value), e.Expect
	filled.Want, filled.JSON = step.Text(s.shown(found, e.want)), true
	if found.secret && e.Op != step.Equals && e.Op != step.OneOf { // only these give the secret away
		filled.Want = step.Text(s.brief(e.want))
	}
	if e.Op == step.OfType || e.Field.Kind == step.ReplyStatus {
		filled.Want = step.Text(text(e.want))
	}
	failure := result.Fail(result.Mismatch, "%s is %s", found.name, actual)
	failure.Expected, failure.Actual = found.name+" "+filled.Predicate(), actual
	_, container := length(value)
	switch {
	case e.Op == step.Equals && !e.Not && container && typeOf(value) != "string" && typeOf(value) == typeOf(e.want):
		failure.Message = found.name + " differs from what is expected"
		failure.Detail = s.diff(found.name, value, e.want)
	case e.Op == step.Equals && !e.Not:
		failure.Message += ", not " + filled.Want.String()
		failure.Expected = filled.Want.String()
		if text(value) == text(e.want) {
			failure.Next = "The types differ: it is " + described(value) + ". A value in quotes is a string, and a number has none."
		}
	case e.Op == step.Contains:
		filled.Not = !filled.Not
		failure.Message = found.name + " " + filled.Predicate()
	default:
		failure.Message += "; expected that it " + filled.Predicate()
	}
	return failure
}

// shown is a finding's value as a message may give it.
func (s *Session) shown(found *finding, value any) string {
	switch {
	case found.secret && typeOf(value) == "string" && value != "":
		return secret.Mask
	case found.name == string(step.ReplyStatus) && typeOf(value) == "number":
		return s.last.statusText()
	case found.name == string(step.ReplyTime) && value == found.values[0]:
		return text(value) + " ms"
	}
	return s.brief(value)
}
