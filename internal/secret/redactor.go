// Package secret keeps credentials out of everything that leaves the process.
package secret

import (
	"cmp"
	"encoding/base64"
	"encoding/hex"
	"encoding/json"
	"html"
	"maps"
	"net/url"
	"reflect"
	"slices"
	"strings"
	"sync"
)

// Mask stands in for a secret.
const Mask = "••••"

// Redactor masks the secrets that it was told of, plain or encoded. It is safe for concurrent use,
// and its zero value is ready.
type Redactor struct {
	mu       sync.Mutex
	forms    map[string]bool
	replacer *strings.Replacer
}

// Add registers a secret.
func (r *Redactor) Add(value string) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if strings.TrimSpace(value) == "" || r.forms[value] {
		return
	}
	if r.forms == nil {
		r.forms = map[string]bool{}
	}
	for _, form := range encodings(value) {
		r.forms[form] = true
	}
	r.replacer = nil
}

// String masks every secret in text.
func (r *Redactor) String(text string) string {
	r.mu.Lock()
	if r.replacer == nil {
		var pairs []string
		longestFirst := func(a, b string) int { return cmp.Compare(len(b), len(a)) }
		for _, form := range slices.SortedFunc(maps.Keys(r.forms), longestFirst) {
			pairs = append(pairs, form, Mask)
		}
		r.replacer = strings.NewReplacer(pairs...)
	}
	replacer := r.replacer
	r.mu.Unlock()
	return replacer.Replace(text)
}

// Deep masks, in place, every plain string that pointer leads to. It passes over named string types,
// which are enumerations, and fields tagged `secret:"-"` or `json:"-"`.
func (r *Redactor) Deep(pointer any) { r.walk(reflect.ValueOf(pointer)) }

func (r *Redactor) walk(v reflect.Value) {
	switch v.Kind() {
	case reflect.String:
		if v.Type() == reflect.TypeFor[string]() {
			v.SetString(r.String(v.String()))
		}
	case reflect.Pointer:
		r.walk(v.Elem())
	case reflect.Slice:
		for i := range v.Len() {
			r.walk(v.Index(i))
		}
	case reflect.Map:
		for _, key := range v.MapKeys() {
			entry := reflect.New(v.Type().Elem()).Elem()
			entry.Set(v.MapIndex(key))
			r.walk(entry)
			v.SetMapIndex(key, entry)
		}
	case reflect.Struct:
		for field, value := range v.Fields() {
			if field.IsExported() && field.Tag.Get("secret") != "-" && field.Tag.Get("json") != "-" {
				r.walk(value)
			}
		}
	}
}

func encodings(value string) []string {
	quoted, _ := json.Marshal(value)
	forms := []string{
		value, url.QueryEscape(value), url.PathEscape(value), html.EscapeString(value),
		string(quoted[1 : len(quoted)-1]), hex.EncodeToString([]byte(value)),
	}
	// Inside longer base64 a value has three spellings, by its offset; their edges depend on the neighbours.
	for shift := range 3 {
		for _, encoding := range []*base64.Encoding{base64.RawStdEncoding, base64.RawURLEncoding} {
			text := encoding.EncodeToString(append(make([]byte, shift), value...))
			if start, end := (shift*8+5)/6, (shift+len(value))*8/6; end-start >= 6 {
				forms = append(forms, text[start:end])
			}
		}
	}
	return forms
}
