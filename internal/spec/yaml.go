package spec

import (
	"errors"
	"slices"
	"strings"

	"go.yaml.in/yaml/v4"

	"sayso/internal/step"
	"sayso/internal/words"
	"sayso/internal/yamlfile"
)

// yamlStep is an entry of a TestDriver file's steps.
type yamlStep struct {
	Prompt   yamlfile.Sentence `json:"prompt"`
	Commands []*yaml.Node      `json:"commands"`
}

var looksLikeYAMLSpec = pattern(`(?m)^["']?steps["']?\s*:[\s\S]*?^\s*-\s*["']?prompt["']?\s*:`)

func parseYAML(path, text string) (*document, error) {
	doc := &document{path: path, hasLifecycle: true, declared: looksLikeYAMLSpec().MatchString(text)}
	if !strings.Contains(text, "steps") && !strings.Contains(text, "phrases") {
		return doc, nil
	}
	file, err := yamlfile.Parse(path, text)
	if err != nil || file.Root == nil {
		return doc, err
	}
	test := doc.startTest("", step.Position{File: path, Line: file.Root.Line, Offset: -1}, 1)
	var faults []error
	for _, key := range []string{"setup", "steps", "cleanup"} {
		*test.section(sectionNamed(key)), err = readYAMLSteps(file, yamlfile.Get(file.Root, key))
		faults = append(faults, err)
	}
	faults = append(faults, readYAMLPhrases(file, doc), readYAMLHeaders(file, test, []string{"steps", "setup", "cleanup", "phrases", "version", "session"}))
	if steps := yamlfile.Get(file.Root, "steps"); steps != nil && len(steps.Content) > 0 && !doc.declared {
		// The steps of a CI pipeline are mappings too, with other keys.
		doc.declared = yamlfile.Get(steps.Content[0], "prompt") != nil
		if !doc.declared && steps.Content[0].Kind == yaml.MappingNode {
			test.steps = nil
		}
	}
	return doc, errors.Join(faults...)
}

// readYAMLHeaders reads the keys of a YAML spec, or of Markdown's front matter, other than those listed.
func readYAMLHeaders(file *yamlfile.File, d *draft, others []string) error {
	entries, err := file.Entries(file.Root)
	faults := []error{err}
	for _, entry := range entries {
		key, node := entry.Key.Value, entry.Value
		value := line{text: node.Value, pos: step.Position{File: file.Path, Line: node.Line, Offset: -1}}
		switch {
		case slices.Contains(others, key):
		case key == "title" || key == "name":
			d.title = node.Value
		case sectionNamed(key) == dataSection && node.Kind != yaml.ScalarNode:
			faults = append(faults, readYAMLData(file, node, d))
		default:
			var items []string
			err := file.Decode(node, &items)
			value.text = strings.Join(items, ", ")
			if err = errors.Join(err, d.set(key, value)); errors.Is(err, errUnknownHeader) {
				err = file.Errorf(entry.Key, "%w", yamlfile.Unknown("key", key, slices.Concat(others, headerNames(), []string{"title", "examples", "suite", "modelMode"})))
			}
			faults = append(faults, err)
		}
	}
	return errors.Join(faults...)
}

// readYAMLData takes a mapping as variables, and a list of mappings as examples.
func readYAMLData(file *yamlfile.File, node *yaml.Node, d *draft) error {
	if node.Kind == yaml.MappingNode {
		var values map[string]step.Value
		err := file.Decode(node, &values)
		for name, value := range values {
			d.define(name, value)
		}
		return err
	}
	for _, item := range node.Content {
		row := example{pos: file.Position(item)}
		if err := file.Decode(item, &row.values); err != nil {
			return err
		}
		d.examples = append(d.examples, row)
	}
	return nil
}

func readYAMLPhrases(file *yamlfile.File, doc *document) error {
	node := yamlfile.Get(file.Root, "phrases")
	if yamlfile.IsNull(node) {
		return nil
	}
	entries, err := file.Entries(node)
	for _, entry := range entries {
		steps, stepsErr := readYAMLSteps(file, entry.Value)
		doc.startPhrase(line{text: entry.Key.Value, pos: file.Position(entry.Key)}).steps = steps
		err = errors.Join(err, stepsErr)
	}
	return err
}

// readYAMLSteps reads a list whose items are sentences, or prompts with or without commands.
func readYAMLSteps(file *yamlfile.File, node *yaml.Node) ([]line, error) {
	var items []*yaml.Node
	if err := file.Decode(node, &items); err != nil {
		return nil, err
	}
	var lines []line
	var run []tdCommand // since the last sentence; an address may be typed under one prompt and entered under the next
	var faults []error
	for _, item := range items {
		written, err := readYAMLStep(file, item)
		faults = append(faults, err)
		if len(written.Commands) == 0 {
			lines, run = append(append(lines, commandLines(run)...), sentenceLine(written.Prompt)), nil
			continue
		}
		commands, err := readCommands(file, written.Commands)
		for i := range commands {
			commands[i].prompt, commands[i].alone = written.Prompt.Text, len(written.Commands) == 1
		}
		run, faults = append(run, commands...), append(faults, err)
	}
	return append(lines, commandLines(run)...), errors.Join(faults...)
}

func readYAMLStep(file *yamlfile.File, item *yaml.Node) (written yamlStep, err error) {
	if item.Kind != yaml.MappingNode || len(item.Content) == 2 && strings.Contains(item.Content[0].Value, " ") {
		return written, file.Decode(item, &written.Prompt)
	}
	if err := file.Decode(item, &written); err != nil {
		return written, err
	}
	if written.Prompt.Text == "" {
		return written, file.Errorf(item, `a step needs a "prompt"`)
	}
	return written, nil
}

func sentenceLine(written yamlfile.Sentence) line {
	l := line{text: written.Text, pos: written.Pos}
	if !strings.ContainsAny(l.text, "{[") { // the lines of a request's body stay as they are
		l = l.reworded(strings.Join(strings.FieldsFunc(l.text, func(r rune) bool { return r == '\n' }), " "))
	}
	return l.withoutMarker()
}

func mentions(text string, phrases ...string) bool {
	folded := words.Fold(text)
	return slices.ContainsFunc(phrases, func(phrase string) bool { return strings.Contains(folded, phrase) })
}
