// Package recording keeps what runs learn: lock files beside the specs, with element fingerprints and
// accepted plans, and the proposals that wait for review.
package recording

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"slices"
	"strings"

	"go.yaml.in/yaml/v4"

	"sayso/internal/element"
	"sayso/internal/files"
	"sayso/internal/result"
)

// Version is the format of lock files and of the proposals file.
const Version = 1

// Suffix makes a lock file's name from its spec's.
const Suffix = ".lock"

const lockHeader = "# Sayso's recording of the spec beside it. Commit it, and change it with `sayso review`.\n"

// Key identifies a step's entry in a lock file.
type Key struct {
	Test   string `json:"test"             yaml:"test"`
	Target string `json:"target,omitempty" yaml:"target,omitempty"`
	Step   string `json:"step"             yaml:"step"`             // secrets are masked
	Repeat int    `json:"repeat,omitempty" yaml:"repeat,omitempty"` // how many steps before it have the same text
}

func (k Key) compare(other Key) int {
	return cmp.Or(cmp.Compare(k.Test, other.Test), cmp.Compare(k.Target, other.Target),
		cmp.Compare(k.Step, other.Step), cmp.Compare(k.Repeat, other.Repeat))
}

// entry is what is known of one step.
type entry struct {
	Key      `yaml:",inline"`
	Accepted string                         `yaml:"accepted"`           // a date
	Elements map[string]element.Fingerprint `yaml:"elements,omitempty"` // by slot
	Plan     *result.Plan                   `yaml:"plan,omitempty"`
}

// lock is the entries of one lock file.
type lock map[Key]entry

type lockFile struct {
	Version int     `yaml:"version"`
	Steps   []entry `yaml:"steps"`
}

// readLock reads a lock file. One that does not exist is empty.
func readLock(path string) (lock, error) {
	text, err := files.ReadText(path)
	if errors.Is(err, fs.ErrNotExist) {
		return lock{}, nil
	}
	if err != nil {
		return nil, err
	}
	return parseLock(path, text)
}

func parseLock(path, text string) (lock, error) {
	spec := strings.TrimSuffix(path, Suffix)
	if line := conflictLine(text); line > 0 {
		return nil, fmt.Errorf("%s:%d: the recording has an unresolved merge conflict; keep either side or both, "+
			"or run `sayso review clear %s` and record it again", path, line, spec)
	}
	var file lockFile
	err := yaml.Load([]byte(text), &file, yaml.WithKnownFields())
	switch {
	case file.Version > Version:
		return nil, fmt.Errorf("%s: the recording has format %d and this Sayso reads format %d; upgrade Sayso",
			path, file.Version, Version)
	case err == nil && file.Version < 1:
		err = errors.New("it has no version")
	}
	if err != nil {
		return nil, fmt.Errorf("%s: the recording is damaged (%s); restore it from version control, "+
			"or run `sayso review clear %s` and record it again", path, strings.Join(strings.Fields(err.Error()), " "), spec)
	}
	entries := make(lock, len(file.Steps))
	for _, e := range file.Steps {
		entries[e.Key] = e // a merge that kept both sides may list a step twice
	}
	return entries, nil
}

// conflictLine is the line of the first merge marker in text, or zero.
func conflictLine(text string) int {
	for i, line := range strings.Split(text, "\n") {
		if strings.HasPrefix(line, "<<<<<<<") || strings.HasPrefix(line, "=======") || strings.HasPrefix(line, ">>>>>>>") {
			return i + 1
		}
	}
	return 0
}

func (l lock) sorted() []entry {
	return slices.SortedFunc(maps.Values(l), func(a, b entry) int { return a.compare(b.Key) })
}

// format sets the entries apart with blank lines, so that merges line up on whole entries.
func (l lock) format() ([]byte, error) {
	out := bytes.NewBufferString(fmt.Sprintf("%sversion: %d\nsteps:\n", lockHeader, Version))
	for _, e := range l.sorted() {
		text, err := yaml.Dump([]entry{e}, yaml.WithIndent(2), yaml.WithLineWidth(-1))
		if err != nil {
			return nil, err
		}
		out.WriteByte('\n')
		out.Write(text)
	}
	return out.Bytes(), nil
}

// write saves the lock, or removes its file when no entry is left.
func (l lock) write(path string) error {
	if len(l) == 0 {
		return remove(path)
	}
	data, err := l.format()
	if err != nil {
		return err
	}
	if len(data) > files.MaxText {
		return fmt.Errorf("%s: the recording would pass the limit of %d MiB; split the spec", path, files.MaxText>>20)
	}
	return files.Write(path, data, 0o644)
}
