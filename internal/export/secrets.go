package export

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"sayso/internal/step"
)

// secrets gives each secret the name of an environment variable, and keeps that name from one export to the next.
type secrets struct {
	known  map[string]string // the manifest's names, by place
	values map[string]string // by name
	origin map[string]string // by name: where the value is to be found
	placed map[string]string // this export's names, by test and value
	counts map[step.TestID]int
	locate func(step.Position) string
	redact func(string) string
}

func (p *planner) newSecrets(known map[string]string) *secrets {
	return &secrets{
		known: known, values: map[string]string{}, origin: map[string]string{}, placed: map[string]string{}, counts: map[step.TestID]int{},
		locate: p.place, redact: p.Redact,
	}
}

func (s *secrets) nameOf(part piece, test *Test) string {
	if part.kind != writtenValue {
		s.values[part.name], s.origin[part.name] = part.value, "as in Sayso's settings or environment"
		return part.name
	}
	key := fmt.Sprint(test.TestID, "\x00", part.value)
	if name, ok := s.placed[key]; ok {
		return name
	}
	s.counts[test.TestID]++
	place := s.redact(fmt.Sprintf("%s: %s #%d", s.locate(step.Position{File: test.File}), strings.TrimSpace(fmt.Sprint(test.Title, " ", test.Target, " ", rowMark(test.Row))), s.counts[test.TestID]))
	name := s.known[place]
	if value, given := s.values[name]; name == "" || given && value != part.value {
		name = s.choose(part)
	}
	s.known[place], s.placed[key], s.values[name] = name, name, part.value
	if s.origin[name] == "" {
		s.origin[name] = "as written at " + s.locate(cmp.Or(part.from, step.Position{File: test.File, Line: test.Line}))
	}
	return name
}

func rowMark(row int) string {
	if row == 0 {
		return ""
	}
	return fmt.Sprintf("(%d)", row)
}

// choose prefers a name that already has the value, and otherwise takes one that no test uses.
func (s *secrets) choose(part piece) string {
	taken := slices.Collect(maps.Values(s.known))
	return free(constantName(s.redact(cmp.Or(part.name, "secret"))), "_", func(name string) bool {
		value, given := s.values[name]
		return given && value != part.value || !given && slices.Contains(taken, name)
	})
}

// example adds to .env.example the names that it lacks.
func (s *secrets) example(source string) string {
	if source == "" {
		source = "# Copy this file to .env, or to .env.NAME for ENV=NAME, and fill it in.\n# BASE_URL=\n# API_BASE_URL=\n"
	}
	for _, name := range slices.Sorted(maps.Keys(s.values)) {
		if !strings.Contains("\n"+source, "\n"+name+"=") {
			source += fmt.Sprintf("\n# %s\n%s=\n", strings.Join(strings.Fields(s.origin[name]), " "), name)
		}
	}
	return source
}
