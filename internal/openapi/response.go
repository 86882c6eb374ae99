package openapi

import (
	"fmt"
	"maps"
	"net/http"
	"slices"
	"strconv"
	"strings"
)

// Promise is what a description says of one reply.
type Promise struct {
	Headers []string       // the required ones
	Schema  map[string]any // of the body, as a JSON Schema 2020-12 that refers to nothing outside; nil for any body
}

// Promise finds the described reply for a status and a media type, which is empty when there is no body.
// The error says in what way the reply is not described.
func (d *Document) Promise(op *Operation, status int, mediaType string) (*Promise, error) {
	responses, code := op.node.object("responses"), strconv.Itoa(status)
	var entry any
	for _, key := range []string{"default", code[:1] + "xx", code[:1] + "XX", code} {
		if responses[key] != nil {
			entry = responses[key]
		}
	}
	if entry == nil && len(responses) > 0 {
		return nil, fmt.Errorf("%s may answer %s, but not %d", op, strings.Join(responses.keys(), ", "), status)
	}
	response, err := d.resolve(entry)
	if err != nil {
		return nil, err
	}
	promise := &Promise{}
	for _, name := range response.object("headers").keys() {
		if header, _ := d.resolve(response.object("headers")[name]); header.is("required") {
			promise.Headers = append(promise.Headers, name)
		}
	}
	content := d.content(op, response)
	if len(content) == 0 || op.Method == http.MethodHead || status == 204 || status == 304 {
		return promise, nil
	}
	described, found := matchMediaType(content, mediaType)
	if !found {
		return nil, fmt.Errorf("%s answers %d with %s, not %s", op, status, strings.Join(content.keys(), " or "), orNoBody(mediaType))
	}
	if schema := content.object(described)["schema"]; schema != nil && (IsJSON(mediaType) || IsJSON(described)) {
		promise.Schema, err = d.standalone(schema, true)
	}
	return promise, err
}

func orNoBody(mediaType string) string {
	if mediaType == "" {
		return "an empty or untyped body"
	}
	return mediaType
}

// IsJSON reports whether a media type is JSON.
func IsJSON(mediaType string) bool {
	mediaType = bareType(mediaType)
	return strings.HasSuffix(mediaType, "/json") || strings.HasSuffix(mediaType, "+json")
}

func bareType(mediaType string) string {
	bare, _, _ := strings.Cut(mediaType, ";")
	return strings.ToLower(strings.TrimSpace(bare))
}

// content gives a reply's bodies by media type, in Swagger 2 as well.
func (d *Document) content(op *Operation, response object) object {
	if response["schema"] == nil {
		return response.object("content")
	}
	content := object{}
	for _, mediaType := range d.mediaTypes(op, "produces") {
		content[mediaType] = map[string]any{"schema": response["schema"]}
	}
	return content
}

// mediaTypes gives what a Swagger 2 operation "produces" or "consumes".
func (d *Document) mediaTypes(op *Operation, key string) []string {
	listed := op.node.list(key)
	if len(listed) == 0 {
		listed = d.root.list(key)
	}
	if len(listed) == 0 {
		return []string{"application/json", "*/*"}
	}
	types := make([]string, len(listed))
	for i, mediaType := range listed {
		types[i] = fmt.Sprint(mediaType)
	}
	return types
}

func matchMediaType(content object, mediaType string) (string, bool) {
	family, _, _ := strings.Cut(mediaType, "/")
	keys := content.keys()
	for _, wanted := range []string{bareType(mediaType), family + "/*", "*/*"} {
		if i := slices.IndexFunc(keys, func(key string) bool { return bareType(key) == wanted }); i >= 0 {
			return keys[i], true
		}
	}
	return "", false
}

// success gives the statuses below 400 that the operation declares, and the bodies of the first one.
func (d *Document) success(op *Operation) (statuses []string, content object) {
	responses := op.node.object("responses")
	for _, class := range "23" {
		for _, code := range responses.keys() {
			if len(code) == 3 && rune(code[0]) == class && code != "304" && strings.Trim(code[1:], "0123456789xX") == "" {
				statuses = append(statuses, code)
			}
		}
		if len(statuses) > 0 {
			break
		}
	}
	response, _ := d.resolve(responses[append(statuses, "default")[0]])
	return statuses, d.content(op, response)
}

// Schema is the whole document as a JSON Schema that refers to nothing outside.
func (d *Document) Schema() (map[string]any, error) {
	for _, ref := range slices.Sorted(maps.Keys(d.broken)) {
		if _, err := d.lookUp(ref); d.root.text("$id") == "" { // with $id, a $ref may name a part of the same file
			return nil, err
		}
	}
	if d.root["$schema"] != nil {
		return d.root, nil
	}
	return d.standalone(map[string]any(d.root), false) // most likely cut from a description, "nullable" and all
}
