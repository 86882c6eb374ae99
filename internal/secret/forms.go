package secret

import (
	"maps"
	"slices"
)

// Forms lists every spelling that is masked, for a page to cover in its pictures. The list only ever grows.
func (r *Redactor) Forms() []string {
	r.mu.Lock()
	defer r.mu.Unlock()
	return slices.Sorted(maps.Keys(r.forms))
}
