package export

import (
	"cmp"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"

	"sayso/internal/execute"
	"sayso/internal/files"
	"sayso/internal/step"
)

// sources are the lines of spec files, which alone say how a snippet or a phrase was called.
type sources struct{ byPath sync.Map }

var (
	listMarker = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`^\s*(?:(?:\d+[.)]|[-*+]|Given|When|Then|And|But)\s+)*`)
	})
	phraseTitle = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`(?i)^[#\s]*(?:phrase|scenario):\s*(.+)|^\s*"?([^"]*\{.*?)"?:\s*$`)
	})
	placeholder = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`\{\{?\s*([\pL_][\pL\d_.-]*)\s*\}\}?`) })
)

func (s *sources) lines(path string) []string {
	known, ok := s.byPath.Load(path)
	if !ok {
		source, _ := files.ReadText(path) // the run has just read it
		known, _ = s.byPath.LoadOrStore(path, strings.Split(source, "\n"))
	}
	return known.([]string)
}

// sentence is the words on a line.
func (s *sources) sentence(at step.Position) string {
	lines := s.lines(at.File)
	if at.Line < 1 || at.Line > len(lines) {
		return ""
	}
	return strings.TrimSpace(listMarker().ReplaceAllString(lines[at.Line-1], ""))
}

// nameOf is the name of the phrase that a line belongs to, or else of its file.
func (s *sources) nameOf(at step.Position) string {
	lines := s.lines(at.File)
	for _, line := range slices.Backward(lines[:min(len(lines), at.Line)]) {
		if match := phraseTitle().FindStringSubmatch(line); match != nil {
			return placeholder().ReplaceAllString(match[1]+match[2], "")
		}
	}
	return strings.TrimSuffix(filepath.Base(at.File), filepath.Ext(at.File))
}

// gather makes the blocks that one line included a call of a shared method.
func (t *translator) gather(steps []step.Step, blocks []block) (gathered []block) {
	var end int
	for start := 0; start < len(steps); start = end {
		via := steps[start].Via
		for end = start + 1; len(via) > 0 && end < len(steps) && len(steps[end].Via) > 0 && steps[end].Via[0] == via[0] && steps[end].Pos != steps[start].Pos; {
			end++
		}
		if len(via) == 0 {
			gathered = append(gathered, blocks[start])
			continue
		}
		name := t.sources.nameOf(append(via[1:len(via):len(via)], steps[start].Pos)[0])
		call := block{title: cmp.Or(t.sources.sentence(via[0]), name), keyword: "When", shared: name, inner: blocks[start:end]}
		for i, st := range steps[start:end] {
			for _, argument := range t.argumentsOf(st) {
				if argument.value.value != "" && !slices.ContainsFunc(call.arguments, func(other binding) bool {
					return other.name == argument.name || other.value.value == argument.value.value
				}) {
					call.arguments = append(call.arguments, argument)
				}
			}
			if written := t.sources.sentence(st.Pos); placeholder().MatchString(written) {
				call.inner[i].title = written
			}
		}
		gathered = append(gathered, call)
	}
	return gathered
}

// argumentsOf finds what a call put into one of its steps. A wrong guess costs only a name or a parameter:
// the method is always given the values that the step had.
func (t *translator) argumentsOf(st step.Step) (found []binding) {
	written := t.sources.sentence(st.Pos)
	var names []string
	pattern := "^"
	for rest := written; ; {
		at := placeholder().FindStringSubmatchIndex(rest)
		if at == nil {
			pattern += regexp.QuoteMeta(rest) + "$"
			break
		}
		pattern, names, rest = pattern+regexp.QuoteMeta(rest[:at[0]])+"(.+?)", append(names, rest[at[2]:at[3]]), rest[at[1]:]
	}
	if len(names) == 0 {
		return nil
	}
	var match []string
	if compiled, err := regexp.Compile(pattern); err == nil {
		match = compiled.FindStringSubmatch(st.Text)
	}
	// A snippet's values are in its commands but not in its words.
	bound := slices.DeleteFunc(partsOf(likeliest(st)), func(part step.Part) bool { return part.Kind == step.Variable || strings.Contains(st.Text, part.Text) })
	for i, name := range names {
		switch {
		case match != nil && !placeholder().MatchString(match[i+1]):
			found = append(found, binding{name, piece{value: match[i+1], name: name, from: st.Via[0]}})
		case len(bound) > 0:
			found, bound = append(found, binding{name, piece{value: bound[0].Text, name: name, from: st.Via[0]}}), bound[1:]
		}
	}
	return found
}

// partsOf lists the parts of some commands' values, those that are typed or chosen first, as sentences have them.
func partsOf(commands []step.Command) (parts []step.Part) {
	for _, command := range commands {
		if fill, ok := command.(step.Fill); ok {
			parts = append(parts, fill.Value...)
		}
		parts = append(parts, execute.PartsOf(command)...)
	}
	return slices.Compact(parts)
}
