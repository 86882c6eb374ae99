package spec

import (
	"errors"
	"maps"
	"slices"
	"strings"
	"time"

	"go.yaml.in/yaml/v4"

	"sayso/internal/step"
	"sayso/internal/yamlfile"
)

// tdCommand is a command of TestDriver's YAML, with the fields of all its kinds.
type tdCommand struct {
	Command     string            `json:"command"`
	Text        yamlfile.Sentence `json:"text"`
	Description yamlfile.Sentence `json:"description"`
	Action      string            `json:"action" enum:"click,right-click,double-click,hover,drag-start,drag-end"`
	Method      string            `json:"method" enum:"turbo,ai,mouse,keyboard"`
	Timeout     int               `json:"timeout"` // in milliseconds
	Path        string            `json:"path"`
	Invert      bool              `json:"invert"`
	Delay       int               `json:"delay"`
	Keys        []string          `json:"keys"`
	Direction   string            `json:"direction" enum:"up,down,left,right"`
	Amount      int               `json:"amount"`
	Distance    int               `json:"distance"`
	Expect      yamlfile.Sentence `json:"expect"`
	Async       bool              `json:"async"`
	Output      string            `json:"output"`
	Condition   yamlfile.Sentence `json:"condition"`
	Then        []*yaml.Node      `json:"then"`
	Else        []*yaml.Node      `json:"else"`
	File        string            `json:"file"`
	With        map[string]string `json:"with"`
	Lang        string            `json:"lang" enum:"js,pwsh"`
	Code        string            `json:"code"`
	Silent      bool              `json:"silent"`
	Name        string            `json:"name"`
	X           string            `json:"x"`
	Y           string            `json:"y"`
	Step        yamlfile.Sentence `json:"step"`

	pos              step.Position
	typed            string // Text as it is written, blanks and all
	prompt           string
	alone            bool // the only command of its prompt
	whenTrue, orElse []line
}

// tdFields lists each command's fields: the required ones, a semicolon, and the optional ones.
// "do" and the "with" of "run" are Sayso's own.
func tdFields() map[string]string {
	return map[string]string{
		"hover-text":         "text action; description method timeout",
		"hover-image":        "description action;",
		"match-image":        "path action; invert",
		"type":               "text; delay",
		"press-keys":         "keys;",
		"scroll":             "direction; amount method",
		"scroll-until-text":  "text direction; distance method invert",
		"scroll-until-image": "direction; description path distance method invert",
		"wait":               "timeout;",
		"wait-for-text":      "text; timeout method invert",
		"wait-for-image":     "description; timeout invert",
		"assert":             "expect; async invert",
		"remember":           "description output;",
		"if":                 "condition then; else",
		"run":                "file; with",
		"exec":               "lang code; output timeout silent",
		"focus-application":  "name;",
		"click":              "; x y action",
		"hover":              "; x y",
		"drag":               "; x y",
		"do":                 "step;",
	}
}

func (c *tdCommand) within() time.Duration { return time.Duration(c.Timeout) * time.Millisecond }

// line is the command as a failure shows it when it has become no step.
func (c *tdCommand) line() line {
	text := c.Command + " " + strings.Join(c.Keys, "+") + c.Name + c.File + c.Path + c.Lang + c.Description.Text
	return line{text: trim(text), pos: c.pos}
}

func readCommands(file *yamlfile.File, nodes []*yaml.Node) ([]tdCommand, error) {
	commands := make([]tdCommand, len(nodes))
	var faults []error
	for i, node := range nodes {
		c := &commands[i]
		if err := checkFields(file, node); err != nil {
			faults = append(faults, err)
			continue
		}
		faults = append(faults, file.Decode(node, c))
		c.pos = step.Position{File: file.Path, Line: node.Line, Offset: -1}
		if text := yamlfile.Get(node, "text"); text != nil {
			c.typed = text.Value
		}
		whenTrue, thenErr := readCommands(file, c.Then)
		orElse, elseErr := readCommands(file, c.Else)
		c.whenTrue, c.orElse, faults = commandLines(whenTrue), commandLines(orElse), append(faults, thenErr, elseErr)
	}
	return commands, errors.Join(faults...)
}

func checkFields(file *yamlfile.File, node *yaml.Node) error {
	entries, err := file.Entries(node)
	name := yamlfile.Get(node, "command")
	if err != nil {
		return err
	}
	if name == nil {
		return file.Errorf(node, "an item of \"commands\" starts with `command:`")
	}
	all := tdFields()
	fields, known := all[name.Value]
	if !known {
		return file.Errorf(name, "%w", yamlfile.Unknown("command", name.Value, slices.Sorted(maps.Keys(all))))
	}
	required, optional, _ := strings.Cut(fields, ";")
	allowed := strings.Fields("command " + required + optional)
	for _, entry := range entries {
		if !slices.Contains(allowed, entry.Key.Value) {
			return file.Errorf(entry.Key, "%s: %w", name.Value, yamlfile.Unknown("key", entry.Key.Value, allowed))
		}
	}
	for _, field := range strings.Fields(required) {
		if !slices.ContainsFunc(entries, func(e yamlfile.Entry) bool { return e.Key.Value == field && !yamlfile.IsNull(e.Value) }) {
			return file.Errorf(node, "%s needs %q", name.Value, field)
		}
	}
	return nil
}

// commandLines makes a line of each command, or of each run of commands that does one thing in a browser.
func commandLines(commands []tdCommand) []line {
	commands = slices.DeleteFunc(commands, func(c tdCommand) bool {
		return c.Command == "focus-application" && mentions(c.Name, "chrom", "edge", "firefox", "browser")
	})
	var lines []line
	for i := 0; i < len(commands); {
		var previous tdCommand
		if i > 0 {
			previous = commands[i-1]
		}
		compile, used := idiom(commands[i:])
		if c := &commands[i]; used == 0 {
			compile, used = func(f *frame) []step.Step { return f.compileCommand(c, &previous) }, 1
		}
		lines = append(lines, line{pos: commands[i].pos, compile: compile})
		i += used
	}
	return lines
}
