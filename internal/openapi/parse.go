package openapi

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"

	"go.yaml.in/yaml/v4"
)

// maxAliased bounds what YAML aliases may expand to.
const maxAliased = 1_000_000

// DecodeJSON reads exactly one JSON value, with numbers as json.Number.
func DecodeJSON(data []byte) (any, error) {
	decoder := json.NewDecoder(bytes.NewReader(data))
	decoder.UseNumber()
	var value any
	if err := decoder.Decode(&value); err != nil {
		return nil, err
	}
	if len(bytes.TrimSpace(data[decoder.InputOffset():])) > 0 {
		return nil, errors.New("there is more after the JSON value")
	}
	return value, nil
}

func parse(name string, data []byte) (any, error) {
	switch start := bytes.TrimSpace(data); {
	case len(start) == 0:
		return nil, fmt.Errorf("%s: it is empty", name)
	case start[0] == '<':
		return nil, fmt.Errorf("%s: this is a web page or XML; name the JSON or YAML description itself", name)
	case start[0] == '{':
		tree, err := DecodeJSON(data)
		if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
			name = fmt.Sprintf("%s:%d", name, 1+bytes.Count(data[:syntax.Offset], []byte("\n")))
		}
		if err != nil {
			return nil, fmt.Errorf("%s: not valid JSON: %w", name, err)
		}
		return tree, nil
	}
	var root yaml.Node
	if err := yaml.Unmarshal(data, &root); err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	converter := yamlConverter{}
	tree := converter.convert(&root, 0)
	if converter.aliased > maxAliased {
		return nil, fmt.Errorf("%s: its aliases expand past the limit of %d values or %d levels", name, maxAliased, maxAliasDepth)
	}
	return tree, nil
}

const maxAliasDepth = 50

// yamlConverter turns YAML into the tree that the same JSON gives: keys are text, and dates stay as written.
type yamlConverter struct{ aliased int }

func (c *yamlConverter) convert(node *yaml.Node, aliasDepth int) any {
	switch {
	case aliasDepth > maxAliasDepth:
		c.aliased = maxAliased + 1
	case aliasDepth > 0:
		c.aliased++
	}
	if c.aliased > maxAliased {
		return nil
	}
	switch node.Kind {
	case yaml.DocumentNode:
		return c.convert(node.Content[0], aliasDepth)
	case yaml.AliasNode:
		return c.convert(node.Alias, aliasDepth+1)
	case yaml.MappingNode:
		return c.mapping(node, aliasDepth)
	case yaml.SequenceNode:
		items := make([]any, len(node.Content))
		for i, item := range node.Content {
			items[i] = c.convert(item, aliasDepth)
		}
		return items
	}
	return yamlScalar(node)
}

func (c *yamlConverter) mapping(node *yaml.Node, aliasDepth int) map[string]any {
	entries := make(map[string]any, len(node.Content)/2)
	for i := 0; i < len(node.Content); i += 2 {
		key, value := node.Content[i], c.convert(node.Content[i+1], aliasDepth)
		if key.ShortTag() != "!!merge" {
			entries[key.Value] = value
			continue
		}
		for _, merged := range append(asList(value), value) {
			for name, entry := range asObject(merged) {
				if _, set := entries[name]; !set {
					entries[name] = entry
				}
			}
		}
	}
	return entries
}

func yamlScalar(node *yaml.Node) any {
	switch node.ShortTag() {
	case "!!null":
		return nil
	case "!!bool":
		return node.Value[0] == 't' || node.Value[0] == 'T'
	case "!!int", "!!float":
		if json.Valid([]byte(node.Value)) {
			return json.Number(node.Value)
		}
		var number any // 0x1F, 1_000, .5
		if node.Decode(&number) == nil && json.Valid(fmt.Append(nil, number)) {
			return json.Number(fmt.Sprint(number))
		}
	}
	return node.Value
}
