package model

import (
	"encoding/json"
	"errors"
	"reflect"
	"slices"
	"strings"

	"github.com/google/jsonschema-go/jsonschema"
)

// shape is the schema of an answer.
type shape struct {
	text     json.RawMessage
	resolved *jsonschema.Resolved
}

func shapeOf(answer any, choices map[string][]any) (*shape, error) {
	schema, err := jsonschema.ForType(reflect.TypeOf(answer).Elem(), nil)
	if err != nil {
		return nil, err
	}
	for field, values := range choices {
		schema.Properties[field].Enum = values
	}
	tighten(schema)
	text, err := json.Marshal(schema)
	if err != nil {
		return nil, err
	}
	resolved, err := schema.Resolve(nil)
	return &shape{text: text, resolved: resolved}, err
}

// tighten keeps a schema to what every provider can enforce: all fields required, and no bounds on numbers.
func tighten(schema *jsonschema.Schema) {
	schema.Minimum, schema.Maximum = nil, nil
	if slices.Contains(schema.Types, "array") {
		schema.Type, schema.Types = "array", nil
	}
	if schema.Items != nil {
		tighten(schema.Items)
	}
	schema.Required = schema.PropertyOrder
	for _, property := range schema.Properties {
		tighten(property)
	}
}

func (s *shape) decode(reply string, answer any) error {
	text := []byte(jsonIn(reply))
	if len(text) == 0 {
		return errors.New("it is empty")
	}
	var value any
	if err := json.Unmarshal(text, &value); err != nil {
		return err
	}
	if err := s.resolved.Validate(value); err != nil {
		return err
	}
	return json.Unmarshal(text, answer)
}

// jsonIn drops the thoughts and the code fence that a model with no schema puts around its reply.
func jsonIn(reply string) string {
	reply = strings.TrimSpace(reply)
	if strings.HasPrefix(reply, "<think>") {
		_, reply, _ = strings.Cut(reply, "</think>")
	}
	reply = strings.TrimPrefix(strings.TrimPrefix(strings.TrimSpace(reply), "```json"), "```")
	return strings.TrimSpace(strings.TrimSuffix(reply, "```"))
}
