package api

import (
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"math/big"
	"slices"
	"strings"
	"time"

	"github.com/dlclark/regexp2/v2"

	"sayso/internal/secret"
	"sayso/internal/step"
)

// holds judges a value. One of a type that the comparison does not apply to is an error, so that a denial fails too.
func (e *expectation) holds(value any) (bool, error) {
	switch e.Op {
	case step.Exists:
		return true, nil
	case step.Equals:
		return equal(value, e.want, e.loose), nil
	case step.OneOf:
		choices, _ := e.want.([]any)
		return slices.ContainsFunc(choices, func(choice any) bool { return equal(value, choice, e.loose) }), nil
	case step.OfType:
		amount, isNumber := decimal(value, false)
		return typeOf(value) == e.want || e.want == "integer" && isNumber && amount.IsInt(), nil
	case step.IsEmpty:
		size, measurable := length(value)
		return measurable && size == 0 || value == nil, nil
	case step.Contains:
		return e.contains(value)
	case step.StartsWith, step.EndsWith, step.Matches:
		return e.matchesText(value)
	}
	order, err := compare(value, e.want)
	switch e.Op {
	case step.Greater:
		return order > 0, err
	case step.AtLeast:
		return order >= 0, err
	case step.Less:
		return order < 0, err
	}
	return order <= 0, err
}

// decimal reads a number exactly. With loose, so it does a string of digits.
func decimal(value any, loose bool) (*big.Rat, bool) {
	digits, isNumber := value.(json.Number)
	if content, isText := value.(string); isText && loose {
		digits, isNumber = json.Number(content), json.Valid([]byte(content))
	}
	_, exponent, _ := strings.Cut(strings.ToLower(string(digits)), "e")
	if !isNumber || len(exponent) > 4 || len(digits) > 1000 { // the work grows with the number itself
		return nil, false
	}
	return new(big.Rat).SetString(string(digits))
}

func equal(a, b any, loose bool) bool {
	switch a := a.(type) {
	case []any:
		items, ok := b.([]any)
		return ok && slices.EqualFunc(a, items, func(x, y any) bool { return equal(x, y, false) })
	case map[string]any:
		entries, ok := b.(map[string]any)
		return ok && maps.EqualFunc(a, entries, func(x, y any) bool { return equal(x, y, false) })
	}
	if a == b || loose && text(a) == text(b) {
		return true
	}
	x, isNumber := decimal(a, false)
	y, alsoNumber := decimal(b, loose)
	return isNumber && alsoNumber && x.Cmp(y) == 0
}

// includes is equal, except that an object may have more fields and an array more items.
func includes(whole, part any) bool {
	switch part := part.(type) {
	case map[string]any:
		entries, ok := whole.(map[string]any)
		for key, wanted := range part {
			if value, found := entries[key]; !found || !includes(value, wanted) {
				return false
			}
		}
		return ok
	case []any:
		items, ok := whole.([]any)
		for _, wanted := range part {
			if !slices.ContainsFunc(items, func(item any) bool { return includes(item, wanted) }) {
				return false
			}
		}
		return ok && (len(part) > 0 || len(items) == 0)
	}
	return equal(whole, part, false)
}

func (e *expectation) contains(value any) (bool, error) {
	switch value := value.(type) {
	case string:
		return strings.Contains(value, text(e.want)), nil
	case []any:
		return includes(value, e.want) || slices.ContainsFunc(value, func(item any) bool {
			return includes(item, e.want) || equal(item, e.want, e.loose)
		}), nil
	case map[string]any:
		_, hasKey := value[text(e.want)]
		return hasKey || includes(value, e.want), nil
	}
	return false, fmt.Errorf("it is %s, which contains nothing", described(value))
}

func (e *expectation) matchesText(value any) (bool, error) {
	if kind := typeOf(value); kind != "string" && kind != "number" {
		return false, fmt.Errorf("it is %s, not text", described(value))
	}
	switch e.Op {
	case step.StartsWith:
		return strings.HasPrefix(text(value), text(e.want)), nil
	case step.EndsWith:
		return strings.HasSuffix(text(value), text(e.want)), nil
	}
	pattern, err := compilePattern(text(e.want))
	if err != nil {
		return false, err
	}
	matched, err := pattern.MatchString(text(value))
	if err != nil {
		return false, fmt.Errorf("the pattern took longer than the limit of %s", patternTimeout)
	}
	return matched, nil
}

const patternTimeout = 2 * time.Second

// compilePattern reads JavaScript's dialect, which JSON Schema and exported tests use.
func compilePattern(source string) (*regexp2.Regexp, error) {
	pattern, err := regexp2.Compile(source, regexp2.ECMAScript|regexp2.Unicode)
	if err != nil {
		pattern, err = regexp2.Compile(source, regexp2.ECMAScript)
	}
	if err == nil {
		pattern.MatchTimeout = patternTimeout
	}
	return pattern, err
}

// compare orders two numbers or two ISO dates.
func compare(a, b any) (int, error) {
	x, isNumber := decimal(a, true)
	y, alsoNumber := decimal(b, true)
	if isNumber && alsoNumber {
		return x.Cmp(y), nil
	}
	first, isDate := date(a)
	second, alsoDate := date(b)
	if isDate && alsoDate {
		return first.Compare(second), nil
	}
	return 0, fmt.Errorf("it is %s, and only two numbers or two ISO dates can be put in order", described(a))
}

func date(value any) (time.Time, bool) {
	for _, layout := range []string{time.RFC3339, "2006-01-02T15:04:05", time.DateTime, time.DateOnly} {
		if moment, err := time.Parse(layout, text(value)); err == nil {
			return moment, true
		}
	}
	return time.Time{}, false
}

// maxDifferences is how many lines of a diff, or faults against a schema, are shown.
const maxDifferences = 10

// diff lists only the places at which two values differ.
func (s *Session) diff(name string, actual, want any) string {
	var lines []string
	s.differences(&lines, name, "", actual, want)
	return listed(lines)
}

func listed(lines []string) string {
	if len(lines) > maxDifferences {
		lines = append(lines[:maxDifferences], "… and more")
	}
	return strings.Join(lines, "\n") + "\n\n"
}

// absent stands for the side of a difference that has no such field or item.
type absent struct{}

func (s *Session) differences(lines *[]string, at, key string, actual, want any) {
	if len(*lines) > maxDifferences {
		return
	}
	actualParts, wantParts := parts(actual), parts(want)
	if actualParts == nil || wantParts == nil || typeOf(actual) != typeOf(want) {
		found := &finding{secret: secret.IsName(key)}
		switch {
		case actual == absent{}:
			*lines = append(*lines, fmt.Sprintf("%s is missing; expected %s", at, s.shown(found, want)))
		case want == absent{}:
			*lines = append(*lines, fmt.Sprintf("%s is %s; it was not expected", at, s.shown(found, actual)))
		case !equal(actual, want, false):
			*lines = append(*lines, fmt.Sprintf("%s is %s, not %s", at, s.shown(found, actual), s.shown(found, want)))
		}
		return
	}
	places := slices.AppendSeq(slices.Collect(maps.Keys(actualParts)), maps.Keys(wantParts))
	slices.SortFunc(places, func(a, b string) int {
		if a[0] == '[' {
			return cmp.Or(len(a)-len(b), strings.Compare(a, b))
		}
		return strings.Compare(a, b)
	})
	for _, place := range slices.Compact(places) {
		s.differences(lines, at+place, place, part(actualParts, place), part(wantParts, place))
	}
}

// parts gives a container's values by their step in a path, or nil for any other value.
func parts(value any) map[string]any {
	byStep := map[string]any{}
	switch value := value.(type) {
	case []any:
		for i, item := range value {
			byStep[fmt.Sprintf("[%d]", i)] = item
		}
	case map[string]any:
		for key, entry := range value {
			byStep["."+key] = entry
		}
	default:
		return nil
	}
	return byStep
}

func part(byStep map[string]any, place string) any {
	if value, found := byStep[place]; found {
		return value
	}
	return absent{}
}
