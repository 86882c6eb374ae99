package recording

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"go.yaml.in/yaml/v4"

	"sayso/internal/words"
)

// addAlias gives a target another name for a spec's word, keeping the rest of sayso.yaml as it is.
func (r *review) addAlias(target, word, alias string) error {
	file := r.text(r.home.Config)
	path := []string{"targets", target, "aliases", word}
	if slices.Contains(listAt(file.text, path), alias) {
		return nil
	}
	text := withListItem(file.text, path, alias)
	if !slices.Contains(listAt(text, path), alias) {
		return fmt.Errorf("%s cannot be edited safely; add %q under %s yourself", file.path, alias, strings.Join(path, "."))
	}
	file.set(text)
	return nil
}

// descend follows path as far as it goes, and returns the last key, its value and the rest of the path.
func descend(text string, path []string) (key, value *yaml.Node, rest []string) {
	var root yaml.Node
	if yaml.Unmarshal([]byte(text), &root) != nil || len(root.Content) == 0 {
		return nil, nil, path
	}
	value, rest = root.Content[0], path
	for i := 0; len(rest) > 0 && value.Kind == yaml.MappingNode && i < len(value.Content); i += 2 {
		if words.Equal(value.Content[i].Value, rest[0]) {
			key, value, rest, i = value.Content[i], value.Content[i+1], rest[1:], -2
		}
	}
	return key, value, rest
}

func listAt(text string, path []string) []string {
	_, value, rest := descend(text, path)
	var list []string
	if len(rest) == 0 && value.Decode(&list) != nil {
		return []string{value.Value}
	}
	return list
}

// withListItem splices item into the list at path, making what is missing. The caller checks the result.
func withListItem(text string, path []string, item string) string {
	key, value, rest := descend(text, path)
	if key == nil || value.Anchor != "" {
		return text
	}
	item = strconv.Quote(item)
	switch {
	case value.Style&yaml.FlowStyle != 0:
		if len(value.Content) > 0 {
			return splice(text, offsetOf(text, value)+1, flowEntry(rest, item)+", ")
		}
		return splice(text, offsetOf(text, value)+1, flowEntry(rest, item))
	case value.Kind == yaml.MappingNode:
		return insertLines(text, key.Line, value.Content[0].Column-1, blockEntry(rest, item))
	case value.Kind == yaml.SequenceNode:
		return insertLines(text, key.Line, value.Column-1, []string{"- " + item})
	case value.Value == "":
		return insertLines(text, key.Line, key.Column+1, blockEntry(rest, item))
	}
	start := offsetOf(text, value)
	end := start + len(value.Value)
	if value.Style != 0 {
		end += len(`""`)
	}
	return text[:start] + "[" + item + ", " + strconv.Quote(value.Value) + "]" + text[min(end, len(text)):]
}

func flowEntry(path []string, item string) string {
	switch len(path) {
	case 0:
		return item
	case 1:
		return strconv.Quote(path[0]) + ": [" + item + "]"
	}
	return path[0] + ": {" + flowEntry(path[1:], item) + "}"
}

func blockEntry(path []string, item string) []string {
	if len(path) == 0 {
		return []string{"- " + item}
	}
	var lines []string
	for depth, name := range path[:len(path)-1] {
		lines = append(lines, strings.Repeat("  ", depth)+name+":")
	}
	return append(lines, strings.Repeat("  ", len(lines))+flowEntry(path[len(path)-1:], item))
}

// insertLines adds indented lines below a line, with the file's own line ending.
func insertLines(text string, below, indent int, added []string) string {
	ending := "\n"
	if strings.Contains(text, "\r\n") {
		ending = "\r\n"
	}
	lines := strings.Split(text, ending)
	for i := range added {
		added[i] = strings.Repeat(" ", indent) + added[i]
	}
	return strings.Join(slices.Insert(lines, min(below, len(lines)), added...), ending)
}

func offsetOf(text string, node *yaml.Node) int {
	lines := strings.SplitAfter(text, "\n")
	row := min(node.Line, len(lines)) - 1
	line := []rune(lines[row])
	return len(strings.Join(lines[:row], "")) + len(string(line[:min(node.Column-1, len(line))]))
}

func splice(text string, at int, added string) string {
	at = min(at, len(text))
	return text[:at] + added + text[at:]
}
