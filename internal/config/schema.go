package config

import (
	"encoding/json"
	"reflect"
	"strings"
	"time"

	"github.com/google/jsonschema-go/jsonschema"

	"sayso/internal/step"
	"sayso/internal/yamlfile"
)

// SchemaName is the name under which a project keeps the JSON Schema of its sayso.yaml.
const SchemaName = "sayso.schema.json"

// Schema returns the JSON Schema of sayso.yaml, for editors.
func Schema() ([]byte, error) {
	scalar := []string{"string", "number", "boolean"}
	schema, err := jsonschema.For[document](&jsonschema.ForOptions{TypeSchemas: map[reflect.Type]*jsonschema.Schema{
		reflect.TypeFor[step.Value]():        {Types: scalar},
		reflect.TypeFor[yamlfile.Sentence](): {Type: "string"},
		reflect.TypeFor[Table]():             {Type: "object"},
		reflect.TypeFor[time.Duration]():     {Type: "string", Pattern: `^(([0-9.]+ ?(ms|s|m|h) ?)+|\$\{.+\})$`},
	}})
	if err != nil {
		return nil, err
	}
	refine(schema, reflect.TypeFor[document]())
	schema.Schema, schema.Title = "http://json-schema.org/draft-07/schema#", FileName
	text, err := json.MarshalIndent(schema, "", "  ")
	return append(text, '\n'), err
}

// refine adds what the decoder knows and the generator does not: choices, and that one item may stand for a list.
func refine(schema *jsonschema.Schema, t reflect.Type) {
	switch {
	case t.Kind() == reflect.Pointer:
		refine(schema, t.Elem())
	case schema.Items != nil && schema.Items.Type == "string":
		schema.Type, schema.Types = "", []string{"array", "string"}
	case t.Kind() == reflect.Map && schema.AdditionalProperties != nil:
		refine(schema.AdditionalProperties, t.Elem())
	case t.Kind() == reflect.Struct:
		for _, field := range reflect.VisibleFields(t) {
			property := schema.Properties[yamlfile.Key(field)]
			if property == nil {
				continue
			}
			for choice := range strings.FieldsFuncSeq(field.Tag.Get("enum"), func(r rune) bool { return r == ',' }) {
				property.Enum = append(property.Enum, choice)
			}
			refine(property, field.Type)
		}
	}
}
