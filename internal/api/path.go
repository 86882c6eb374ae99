package api

import (
	"encoding/json"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/theory/jsonpath/spec"

	"sayso/internal/result"
	"sayso/internal/secret"
	"sayso/internal/step"
	"sayso/internal/words"
)

// query follows a JSONPath. It fails when a step before the last leads nowhere, so that a check
// for absence cannot pass on a misspelt container.
func query(tree any, path string) (*finding, error) {
	exact := path
	if strings.Contains(path, "?") {
		exact = longNumbers().ReplaceAllString(path, `$1"`+longMark+`$2"`)
	}
	parsed, err := step.ParsePath(exact)
	if err != nil {
		return nil, fmt.Errorf("%s is not a valid path: %w", path, err)
	}
	found, node, at := &finding{}, tree, "body"
	segments := parsed.Query().Segments()
	for i, segment := range segments {
		selector := segment.Selectors()[0]
		if !picksOne(segment) {
			if _, isList := node.([]any); !isList && typeOf(node) != "object" {
				return nil, result.Fail(result.Mismatch, "%s is %s, which has no items", at, described(node))
			}
			return several(tree, node, segments[i:], exact != path, path), nil
		}
		child, missing := descend(node, selector, at)
		if _, container := length(node); missing != nil && (i < len(segments)-1 || !container || typeOf(node) == "string") {
			return nil, missing
		} else if missing != nil {
			return &finding{missing: missing}, nil
		}
		name, _ := selector.(spec.Name)
		if node, at = child, at+pathStep(selector); name != "length" {
			found.secret = secret.IsName(string(name))
		}
	}
	found.values = []any{node}
	return found, nil
}

func pathStep(selector spec.Selector) string {
	if name, ok := selector.(spec.Name); ok {
		return "." + string(name)
	}
	return "[" + selector.String() + "]"
}

func descend(node any, selector spec.Selector, at string) (any, *result.Failure) {
	name, byName := selector.(spec.Name)
	if !byName {
		name = spec.Name(selector.String())
	}
	if entries, ok := node.(map[string]any); ok {
		if child, found := entries[string(name)]; found {
			return child, nil
		}
		return nil, lacks(at, "field", string(name), slices.Sorted(maps.Keys(entries)))
	}
	if size, measurable := length(node); measurable && name == "length" {
		return number(size), nil
	}
	items, isList := node.([]any)
	index, err := strconv.Atoi(string(name))
	switch {
	case isList && err != nil:
		failure := result.Fail(result.Mismatch, "%s is an array, which has no field %q", at, string(name))
		return nil, withNext(failure, "Name an item, as in %s[0].%s, or all of them: %[1]s[*].%[2]s", at, string(name))
	case !isList:
		return nil, result.Fail(result.Mismatch, "%s is %s, which has no %s", at, described(node), strings.TrimPrefix(pathStep(selector), "."))
	case len(items) == 0:
		return nil, result.Fail(result.NotFound, "%s is an empty list, so it has no item [%d]", at, index)
	case index >= len(items) || index < -len(items):
		return nil, result.Fail(result.NotFound, "%s has no item [%d]: its length is %d", at, index, len(items))
	}
	return items[(index+len(items))%len(items)], nil
}

// lacks says that something has no part of that name, and which it does have.
func lacks(whole, noun, name string, names []string) *result.Failure {
	failure := result.Fail(result.NotFound, "%s has no %s %q", whole, noun, name)
	failure.Found = "no " + noun + "s at all"
	if len(names) > 0 {
		failure.Found = words.Clip(strings.Join(names, ", "), 200)
	}
	if nearest := words.Nearest(name, names[:min(len(names), 1000)]); nearest != "" {
		failure.Nearest = []string{strconv.Quote(nearest)}
	}
	return failure
}

func several(tree, node any, segments []*spec.Segment, marked bool, path string) *finding {
	if marked {
		tree, node = mapScalars(tree, markLong), mapScalars(node, markLong)
	}
	values := spec.Query(false, segments...).Select(node, tree)
	if marked {
		values = mapScalars(values, unmarkLong).([]any)
	}
	listing := len(segments)
	for picksOne(segments[listing-1]) {
		listing--
	}
	last, _ := segments[len(segments)-1].Selectors()[0].(spec.Name)
	return &finding{
		values: values, several: true, secret: secret.IsName(string(last)),
		listed:  len(spec.Query(false, segments[:listing]...).Select(node, tree)),
		missing: result.Fail(result.NotFound, "nothing matches body%s", path[1:]),
	}
}

func picksOne(segment *spec.Segment) bool {
	switch segment.Selectors()[0].(type) {
	case spec.Name, spec.Index:
		return !segment.IsDescendant() && len(segment.Selectors()) == 1
	}
	return false
}

// Filters compare numbers as floats, which cannot tell long ids apart. So where one is compared
// for equality, it is turned into marked text on both sides.
const longMark = "\uFDD0"

var longNumbers = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`([=!]=\s*)(-?\d{16,})\b`) })

func markLong(value any) any {
	if n, ok := value.(json.Number); ok && len(strings.TrimPrefix(string(n), "-")) >= 16 && !strings.ContainsAny(string(n), ".eE") {
		return longMark + string(n)
	}
	return value
}

func unmarkLong(value any) any {
	if marked, ok := value.(string); ok && strings.HasPrefix(marked, longMark) {
		return json.Number(marked[len(longMark):])
	}
	return value
}

func mapScalars(tree any, change func(any) any) any {
	switch node := tree.(type) {
	case []any:
		items := make([]any, len(node))
		for i, item := range node {
			items[i] = mapScalars(item, change)
		}
		return items
	case map[string]any:
		entries := make(map[string]any, len(node))
		for key, value := range node {
			entries[key] = mapScalars(value, change)
		}
		return entries
	}
	return change(tree)
}
