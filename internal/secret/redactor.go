// Package secret keeps credentials out of everything that leaves the process.
package secret

import (
	"reflect"
	"slices"
	"strings"
	"sync"
)

// Mask stands in for a secret.
const Mask = "••••"

// Forms are indexed by their first bytes, so neither adding a secret nor masking a text costs more for there being many.
const (
	headSize    = 4
	clippedSize = 6 // the shortest start of a secret that is masked before an ellipsis
	longestClip = 512
	headSlots   = 1 << 18
)

// Redactor masks the secrets that it was told of, plain or encoded. It is safe for concurrent use,
// and its zero value is ready.
type Redactor struct {
	mu      sync.RWMutex
	added   map[string]bool
	forms   map[string]reach
	lengths map[string][]int       // of the forms with this head, longest first
	starts  map[string][]string    // the secrets with these first bytes
	heads   [headSlots / 64]uint64 // a bit for each head's slot, which rules out most offsets with no map lookup
	short   bool                   // some form is shorter than a head
}

// Add registers a secret.
func (r *Redactor) Add(value string) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if strings.Trim(value, " \t\r\n•*") == "" || r.added[value] {
		return
	}
	if r.added == nil {
		r.added, r.forms, r.lengths, r.starts = map[string]bool{}, map[string]reach{}, map[string][]int{}, map[string][]string{}
	}
	r.added[value] = true
	for _, form := range encodings(value) {
		r.forms[form] = reachOf(form)
		if len(form) < headSize {
			r.short = true
			continue
		}
		head := form[:headSize]
		r.heads[slotOf(head)/64] |= 1 << (slotOf(head) % 64)
		if i, known := slices.BinarySearchFunc(r.lengths[head], len(form), func(a, b int) int { return b - a }); !known {
			r.lengths[head] = slices.Insert(r.lengths[head], i, len(form))
		}
	}
	if len(value) > clippedSize && reachOf(value) == anywhere {
		r.starts[value[:clippedSize]] = append(r.starts[value[:clippedSize]], value)
	}
}

// String masks every secret in text. Secrets that overlap share one mask, so that no part of either is left.
func (r *Redactor) String(text string) string {
	r.mu.RLock()
	defer r.mu.RUnlock()
	if len(r.forms) == 0 {
		return text
	}
	var out strings.Builder
	done, clipped := 0, strings.Contains(text, "…")
	for i := range len(text) {
		end := 0
		if r.short || r.mayStart(text[i:]) {
			end = r.match(text, i)
		}
		if clipped {
			end = max(end, r.matchClipped(text, i))
		}
		if end > 0 && i >= done {
			out.WriteString(text[done:i])
			out.WriteString(Mask)
		}
		done = max(done, end)
	}
	if done == 0 {
		return text
	}
	return out.String() + text[done:]
}

// slotOf is a multiplicative hash of a head, in 18 bits.
func slotOf(head string) uint32 {
	return (uint32(head[0]) | uint32(head[1])<<8 | uint32(head[2])<<16 | uint32(head[3])<<24) * 2654435761 >> 14
}

func (r *Redactor) mayStart(text string) bool {
	return len(text) >= headSize && r.heads[slotOf(text)/64]&(1<<(slotOf(text)%64)) != 0
}

// match returns the end of the longest secret that starts at an offset, or 0.
func (r *Redactor) match(text string, start int) int {
	stands := func(length int) bool {
		end := start + length
		return end <= len(text) && r.forms[text[start:end]].covers(text, start, end)
	}
	if start+headSize <= len(text) {
		for _, length := range r.lengths[text[start:start+headSize]] {
			if stands(length) {
				return start + length
			}
		}
	}
	for length := headSize - 1; r.short && length > 0; length-- {
		if stands(length) {
			return start + length
		}
	}
	return 0
}

// matchClipped is match for a secret that a message has cut short.
func (r *Redactor) matchClipped(text string, start int) int {
	secrets := r.starts[text[start:min(len(text), start+clippedSize)]]
	if len(secrets) == 0 {
		return 0
	}
	shown, _, clipped := strings.Cut(text[start:min(len(text), start+longestClip)], "…")
	if clipped && slices.ContainsFunc(secrets, func(secret string) bool { return strings.HasPrefix(secret, shown) }) {
		return start + len(shown)
	}
	return 0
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
		if texts, ok := v.Interface().(map[string]string); ok {
			for key, text := range texts {
				texts[key] = r.String(text)
			}
			return
		}
		for _, key := range v.MapKeys() {
			entry := reflect.New(v.Type().Elem()).Elem()
			entry.Set(v.MapIndex(key))
			r.walk(entry)
			v.SetMapIndex(key, entry)
		}
	case reflect.Struct:
		for _, i := range maskable(v.Type()) {
			r.walk(v.Field(i))
		}
	}
}

var maskableFields sync.Map // by type, as reading tags costs more than masking

func maskable(t reflect.Type) []int {
	if known, ok := maskableFields.Load(t); ok {
		return known.([]int)
	}
	var indexes []int
	for field := range t.Fields() {
		if field.IsExported() && field.Tag.Get("secret") != "-" && field.Tag.Get("json") != "-" {
			indexes = append(indexes, field.Index[0])
		}
	}
	maskableFields.Store(t, indexes)
	return indexes
}
