package openapi

import (
	"encoding/json"
	"fmt"
	"maps"
	"net/url"
	"slices"
	"strconv"
	"strings"
)

// object is a JSON object. Its accessors give a zero value for what is missing or of another type.
type object map[string]any

func asObject(value any) object {
	entries, _ := value.(map[string]any)
	return entries
}

func asList(value any) []any {
	items, _ := value.([]any)
	return items
}

func (o object) object(key string) object { return asObject(o[key]) }
func (o object) list(key string) []any    { return asList(o[key]) }
func (o object) is(key string) bool       { return o[key] == true }
func (o object) keys() []string           { return slices.Sorted(maps.Keys(o)) }

func (o object) text(key string) string {
	switch value := o[key].(type) {
	case string:
		return value
	case json.Number:
		return value.String()
	}
	return ""
}

func (o object) number(key string) (float64, bool) {
	number, _ := o[key].(json.Number)
	value, err := number.Float64()
	return value, err == nil
}

func (d *Document) version() string { return d.root.text("openapi") + d.root.text("swagger") }

// Title is the API's name.
func (d *Document) Title() string { return d.root.object("info").text("title") }

// lookUp gives what one $ref points to.
func (d *Document) lookUp(ref string) (any, error) {
	if err := d.broken[ref]; err != nil {
		return nil, fmt.Errorf("$ref %q: %w", ref, err)
	}
	pointer, found := strings.CutPrefix(ref, "#")
	found = found && (pointer == "" || pointer[0] == '/')
	var node any = map[string]any(d.root)
	for _, token := range strings.Split(pointer, "/")[1:] {
		if plain, err := url.PathUnescape(token); err == nil {
			token = plain
		}
		token = strings.ReplaceAll(strings.ReplaceAll(token, "~1", "/"), "~0", "~")
		if index, err := strconv.Atoi(token); err == nil && index >= 0 && index < len(asList(node)) {
			node = asList(node)[index]
		} else {
			node = asObject(node)[token]
		}
	}
	if !found || node == nil {
		return nil, fmt.Errorf("$ref %q points to nothing", ref)
	}
	return node, nil
}

// resolve follows references until it comes to an object that is not one.
func (d *Document) resolve(value any) (object, error) {
	for range 64 {
		ref := asObject(value).text("$ref")
		if ref == "" {
			return asObject(value), nil
		}
		var err error
		if value, err = d.lookUp(ref); err != nil {
			return nil, err
		}
	}
	return nil, fmt.Errorf("$ref %q leads only to itself", asObject(value).text("$ref"))
}
