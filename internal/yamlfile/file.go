// Package yamlfile reads the YAML and JSON that people write: strictly, as written, and with a line for every fault.
package yamlfile

import (
	"encoding/json"
	"errors"
	"io"
	"regexp"
	"strings"
	"unicode/utf8"

	"go.yaml.in/yaml/v4"

	"sayso/internal/files"
	"sayso/internal/step"
)

// Limits on a document once its aliases are written out.
const (
	MaxNodes = 1_000_000
	MaxDepth = 64
)

// File is a parsed document.
type File struct {
	Path string
	Text string
	Root *yaml.Node // nil when the document is empty
	// Fill, if set, fills in the variables of each scalar that is not decoded as a step.Value.
	Fill func(step.Value) (string, error)

	lineStarts []int
}

// Read reads and parses the file at path.
func Read(path string) (*File, error) {
	text, err := files.ReadText(path)
	if err != nil {
		return nil, err
	}
	return Parse(path, text)
}

// Parse parses text, which must hold at most one document.
func Parse(path, text string) (*File, error) {
	if strings.HasSuffix(path, ".json") {
		text = jsonAsYAML(text)
	}
	file := &File{Path: path, Text: text, lineStarts: lineStarts(text)}
	decoder := yaml.NewDecoder(strings.NewReader(text))
	for {
		var document yaml.Node
		if err := decoder.Decode(&document); errors.Is(err, io.EOF) {
			return file, nil
		} else if err != nil {
			return nil, file.syntaxError(err)
		}
		if len(document.Content) == 0 || IsNull(document.Content[0]) {
			continue
		}
		if file.Root != nil {
			return nil, file.Errorf(document.Content[0], "a second YAML document starts here; give it a file of its own")
		}
		file.Root = document.Content[0]
		budget := MaxNodes
		if err := file.resolve(&file.Root, 0, &budget); err != nil {
			return nil, err
		}
	}
}

// jsonAsYAML rewrites what YAML lacks: the comment lines that editors allow in JSON, and escaped surrogate pairs.
func jsonAsYAML(text string) string {
	text = regexp.MustCompile(`(?m)^[ \t]*//.*`).ReplaceAllString(text, "")
	if !strings.Contains(text, `\u`) {
		return text
	}
	return regexp.MustCompile(`(?i)\\\\|\\ud[89ab][0-9a-f]{2}\\ud[c-f][0-9a-f]{2}`).ReplaceAllStringFunc(text, func(escape string) string {
		if escape != `\\` {
			_ = json.Unmarshal([]byte(`"`+escape+`"`), &escape) // the pattern admits only valid ones
		}
		return escape
	})
}

// resolve replaces each alias by the node that it names, within the limits.
func (f *File) resolve(slot **yaml.Node, depth int, budget *int) error {
	if (*slot).Kind == yaml.AliasNode {
		*slot = (*slot).Alias
	}
	node := *slot
	*budget--
	switch {
	case *budget < 0:
		return f.Errorf(node, "more than the limit of %d values, once aliases are written out", MaxNodes)
	case depth > MaxDepth:
		return f.Errorf(node, "nested deeper than the limit of %d levels", MaxDepth)
	case node.Style&yaml.TaggedStyle != 0 && !strings.HasPrefix(node.Tag, "!!"), node.Anchor != "" && IsNull(node):
		return f.Errorf(node, "YAML gives a leading ! or & a meaning of its own; put the value in single quotes")
	}
	for i := range node.Content {
		if err := f.resolve(&node.Content[i], depth+1, budget); err != nil {
			return err
		}
	}
	return nil
}

func (f *File) syntaxError(err error) error {
	var fault *yaml.LoadError
	if !errors.As(err, &fault) {
		return step.Position{File: f.Path}.Errorf("%w", err)
	}
	at := step.Position{File: f.Path, Line: fault.Mark.Line}
	line := f.Line(at.Line)
	indent := line[:len(line)-len(strings.TrimLeft(line, " \t\u00a0"))]
	switch key := strings.Index(f.Text, ":\u00a0"); {
	case strings.HasPrefix(line, "```"):
		return at.Errorf("this fence belongs to Markdown; remove it")
	case key >= 0:
		at.Line = len(lineStarts(f.Text[:key]))
		return at.Errorf("a non-breaking space follows the colon; only a plain space may")
	case strings.HasSuffix(f.Path, ".json"):
		return at.Errorf("not valid JSON: %s", fault.Message)
	case strings.ContainsAny(indent, "\t\u00a0"):
		return at.Errorf("indented with a tab or a non-breaking space; YAML takes only plain spaces")
	case strings.Contains(fault.Message, "anchor"): // the message would quote what may be a password
		return at.Errorf("no anchor has this name; put a value that starts with * in single quotes")
	}
	return at.Errorf("not valid YAML: %s. A value that starts with a quote or a bracket, or that holds \": \", needs single quotes around the whole of it", fault.Message)
}

func lineStarts(text string) []int {
	starts := []int{0}
	for i := range len(text) {
		if text[i] == '\n' || text[i] == '\r' && !strings.HasPrefix(text[i+1:], "\n") {
			starts = append(starts, i+1)
		}
	}
	return starts
}

// LineStart is the offset of a line, counted from 1. Past the last line it is the length of the text.
func (f *File) LineStart(number int) int {
	if number > len(f.lineStarts) {
		return len(f.Text)
	}
	return f.lineStarts[max(number, 1)-1]
}

// Line is the text of a line, counted from 1, without its ending.
func (f *File) Line(number int) string {
	return strings.TrimRight(f.Text[f.LineStart(number):f.LineStart(number+1)], "\r\n")
}

// Position says where a node's value stands. Its offset is -1 when the value is escaped, folded or not a scalar.
func (f *File) Position(node *yaml.Node) step.Position {
	offset := f.LineStart(node.Line)
	for range node.Column - 1 {
		_, size := utf8.DecodeRuneInString(f.Text[offset:])
		offset += size
	}
	if node.Style&(yaml.SingleQuotedStyle|yaml.DoubleQuotedStyle) != 0 {
		offset = min(offset+1, len(f.Text))
	}
	if node.Kind != yaml.ScalarNode || !strings.HasPrefix(f.Text[offset:], node.Value) {
		offset = -1
	}
	return step.Position{File: f.Path, Line: node.Line, Offset: offset}
}

// Errorf reports bad input at a node.
func (f *File) Errorf(node *yaml.Node, format string, args ...any) error {
	return step.Position{File: f.Path, Line: node.Line}.Errorf(format, args...)
}

// IsNull reports whether a node is missing, empty or null.
func IsNull(node *yaml.Node) bool {
	return node == nil || node.Kind == yaml.ScalarNode && node.ShortTag() == "!!null"
}

// Get returns the node that a path of keys leads to, or nil.
func Get(node *yaml.Node, keys ...string) *yaml.Node {
	if node == nil || len(keys) == 0 {
		return node
	}
	for i := 0; node.Kind == yaml.MappingNode && i < len(node.Content); i += 2 {
		if node.Content[i].Value == keys[0] {
			return Get(node.Content[i+1], keys[1:]...)
		}
	}
	return nil
}

// Entry is a key of a mapping with its value.
type Entry struct{ Key, Value *yaml.Node }

// Entries lists a mapping's keys, with those of any merged (<<) mapping. It refuses a repeated key.
func (f *File) Entries(node *yaml.Node) ([]Entry, error) {
	if node.Kind != yaml.MappingNode {
		return nil, f.Errorf(node, "expected lines of the form `key: value` here")
	}
	var entries []Entry
	var merged []*yaml.Node
	lines := map[string]int{}
	for i := 0; i < len(node.Content); i += 2 {
		key, value := node.Content[i], node.Content[i+1]
		switch {
		case key.Kind != yaml.ScalarNode:
			return nil, f.Errorf(key, "YAML reads {{…}} as a mapping; put the value in single quotes")
		case key.Value == "<<" && value.Kind == yaml.SequenceNode:
			merged = append(merged, value.Content...)
		case key.Value == "<<":
			merged = append(merged, value)
		case lines[key.Value] != 0:
			return nil, f.Errorf(key, "%q is already set on line %d", key.Value, lines[key.Value])
		default:
			lines[key.Value] = key.Line
			entries = append(entries, Entry{key, value})
		}
	}
	for _, mapping := range merged {
		inherited, err := f.Entries(mapping)
		if err != nil {
			return nil, err
		}
		for _, entry := range inherited {
			if lines[entry.Key.Value] == 0 {
				lines[entry.Key.Value] = entry.Key.Line
				entries = append(entries, entry)
			}
		}
	}
	return entries, nil
}
