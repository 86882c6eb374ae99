package spec

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"go.yaml.in/yaml/v4"

	"sayso/internal/english"
	"sayso/internal/files"
	"sayso/internal/result"
	"sayso/internal/secret"
	"sayso/internal/step"
	"sayso/internal/yamlfile"
)

// WriteCommands adds, under each bare prompt of the YAML tests that passed, the commands that it came to.
// It changes nothing else in a file, and returns the files that it changed.
func WriteCommands(run *result.Run, secrets *secret.Redactor) (written []string, err error) {
	byFile := map[string][]result.Test{}
	for _, test := range run.Tests {
		if strings.HasSuffix(test.File, ".yaml") || strings.HasSuffix(test.File, ".yml") {
			byFile[test.File] = append(byFile[test.File], test)
		}
	}
	for _, path := range slices.Sorted(maps.Keys(byFile)) {
		changed, fault := writeFile(path, commandsByLine(byFile[path], secrets), secrets)
		if changed {
			written = append(written, path)
		}
		err = errors.Join(err, fault)
	}
	return written, err
}

// ranPrompt is a step's text, and the lines of YAML that say what it did.
type ranPrompt struct {
	text     string
	commands []string
}

// commandsByLine keeps the steps that did the same in every row and on every target. A heal is left to its review.
func commandsByLine(tests []result.Test, secrets *secret.Redactor) map[int]ranPrompt {
	ran := map[int]ranPrompt{}
	for _, test := range tests {
		if test.Status != result.Passed || test.Note != "" || len(test.Attempts) != 1 {
			return nil
		}
		for _, s := range test.Attempts[0].Steps {
			if len(s.Via) > 0 || s.File != test.File {
				continue
			}
			commands := spellCommands(s.Done, secrets)
			if earlier, ok := ran[s.Line]; ok && earlier.text == s.Text && !slices.Equal(earlier.commands, commands) {
				commands = nil
			}
			ran[s.Line] = ranPrompt{s.Text, commands}
		}
	}
	return ran
}

func writeFile(path string, ran map[int]ranPrompt, secrets *secret.Redactor) (changed bool, err error) {
	if len(ran) == 0 {
		return false, nil
	}
	file, err := yamlfile.Read(path)
	if err != nil {
		return false, err
	}
	steps := yamlfile.Get(file.Root, "steps")
	if steps == nil {
		return false, nil
	}
	text, ending := file.Text, "\n"
	if strings.Contains(text, "\r\n") {
		ending = "\r\n"
	}
	for _, item := range slices.Backward(steps.Content) {
		prompt := yamlfile.Get(item, "prompt")
		if prompt == nil || len(item.Content) != 2 || item.Style&yaml.FlowStyle != 0 || item.Anchor != "" {
			continue
		}
		sentence := sentenceLine(yamlfile.Sentence{Text: trim(prompt.Value)}).text
		did := ran[prompt.Line]
		if len(did.commands) == 0 || secrets.String(did.text) != secrets.String(sentence) || !isUnconditional(sentence) {
			continue
		}
		indent := strings.Repeat(" ", item.Content[0].Column-1)
		at := file.LineStart(lastLineOf(file, item) + 1)
		added := indent + "commands:" + ending + indent + "  " + strings.Join(did.commands, ending+indent+"  ") + ending
		if !strings.HasSuffix(text[:at], "\n") {
			added = ending + added
		}
		text = text[:at] + added + text[at:]
	}
	if text == file.Text {
		return false, nil
	}
	if _, err := parseYAML(path, text); err != nil {
		return false, fmt.Errorf("%s was left as it is, since its commands cannot be added safely: %w", path, err)
	}
	return true, files.Write(path, []byte(text), 0o644)
}

// isUnconditional reports whether what a sentence did once says all that it means.
func isUnconditional(sentence string) bool {
	readings, _ := english.Read(sentence)
	if len(readings) == 0 {
		return !mentions(" "+sentence+" ", " if ", " unless ", " when ", " until ")
	}
	return !slices.ContainsFunc(readings[0], func(c step.Clause) bool {
		_, branches := c.Options[0].(step.If)
		return branches || c.Within != 0
	})
}

// lastLineOf finds where a step's prompt ends: the lines that go on with it are indented deeper than its key.
func lastLineOf(file *yamlfile.File, item *yaml.Node) int {
	last := item.Content[1].Line
	for number := last + 1; file.LineStart(number) < len(file.Text); number++ {
		text := file.Line(number)
		if trim(text) == "" {
			continue
		}
		if len(text)-len(strings.TrimLeft(text, " ")) < item.Content[0].Column {
			break
		}
		last = number
	}
	return last
}

// spellCommands writes what a step did as YAML. It gives nothing when that would copy a secret.
func spellCommands(done []result.Done, secrets *secret.Redactor) []string {
	var lines []string
	holdsSecret := false
	for _, d := range done {
		if d.Command == nil {
			return nil
		}
		eachValue(reflect.ValueOf(d.Command), func(value step.Value) {
			holdsSecret = holdsSecret || slices.ContainsFunc(value, func(part step.Part) bool {
				return part.Kind == step.Secret || part.Kind == step.Literal && secrets.String(part.Text) != part.Text
			})
		})
		lines = append(lines, spellCommand(d.Command)...)
	}
	if holdsSecret {
		return nil
	}
	return lines
}

// spellCommand uses TestDriver's commands where they say exactly the same, and else Sayso's own "do".
func spellCommand(command step.Command) []string {
	switch c := command.(type) {
	case step.Click:
		if action := clickAction(c); action != "" && isPlainlyNamed(c.Target) {
			return hoverText(c.Target, action)
		}
	case step.Hover:
		if isPlainlyNamed(c.Target) {
			return hoverText(c.Target, "hover")
		}
	case step.Fill:
		typed := yamlCommand("type", "text", c.Value.String())
		if c.Target == nil && len(c.Value) > 0 {
			return typed
		}
		if isPlainlyNamed(c.Target) && !c.Append && len(c.Value) > 0 {
			return slices.Concat(hoverText(c.Target, "click"), []string{"- command: press-keys", "  keys: [ctrl, a]"}, typed)
		}
	case step.Claim:
		if !c.Not {
			return yamlCommand("assert", "expect", c.Text.String())
		}
	case step.See:
		if !c.Not && c.In == nil && c.Times == nil {
			return yamlCommand("wait-for-text", "text", c.Text.String())
		}
	}
	if _, isCheck := command.(step.Check); isCheck {
		return yamlCommand("assert", "expect", command.String())
	}
	return yamlCommand("do", "step", command.String())
}

func clickAction(c step.Click) string {
	switch {
	case len(c.Modifiers) > 0, c.Button == "middle", c.Button == "right" && c.Double:
		return ""
	case c.Double:
		return "double-click"
	case c.Button == "right":
		return "right-click"
	}
	return "click"
}

// isPlainlyNamed reports whether a target is no more than a name and a role.
func isPlainlyNamed(t *step.Target) bool {
	return t != nil && len(t.Name) > 0 && t.Ordinal == 0 && t.In == nil && t.Near == nil && t.Query == nil &&
		len(t.Holding)+len(t.Column) == 0 && t.State == "" && !t.Same
}

func hoverText(target *step.Target, action string) []string {
	name := target.Name.String()
	return yamlCommand("hover-text", "text", name, "description", name+" "+cmp.Or(string(target.Role), "element"), "action", action)
}

var braced = pattern(`\{\{([^{}]+)\}\}`)

// yamlCommand spells a command and its keys and values. Variables keep their names, as ${NAME}.
func yamlCommand(name string, fields ...string) []string {
	lines := []string{"- command: " + name}
	for pair := range slices.Chunk(fields, 2) {
		value := braced().ReplaceAllString(pair[1], `$${$1}`)
		scalar, err := yaml.Dump(value, yaml.WithLineWidth(-1))
		if spelt := strings.TrimSuffix(string(scalar), "\n"); err == nil && !strings.Contains(spelt, "\n") {
			value = spelt
		} else {
			value = strconv.Quote(value)
		}
		lines = append(lines, "  "+pair[0]+": "+value)
	}
	return lines
}
