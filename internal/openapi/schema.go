package openapi

import (
	"maps"
	"slices"
	"strconv"
	"strings"
)

// converter rewrites the schema dialects of Swagger 2 and OpenAPI 3 as JSON Schema 2020-12.
type converter struct {
	doc   *Document
	reply bool              // writeOnly properties are not required
	names map[string]string // a $ref, and its entry in defs
	defs  map[string]any
	err   error
}

// standalone copies a schema with all that it refers to, and no more, so that it compiles quickly.
func (d *Document) standalone(schema any, reply bool) (map[string]any, error) {
	c := &converter{doc: d, reply: reply, names: map[string]string{}, defs: map[string]any{}}
	return map[string]any{"allOf": []any{c.convert(schema)}, "$defs": c.defs}, c.err
}

func (c *converter) convert(value any) any {
	schema := asObject(value)
	if schema == nil {
		return value != false
	}
	out := map[string]any{}
	// Before OpenAPI 3.1, whatever stands beside a $ref has no effect.
	ref, version := schema.text("$ref"), c.doc.version()
	if ref == "" || version == "" || version >= "3.1" {
		for key, entry := range schema {
			c.keyword(out, key, entry)
		}
		c.bounds(out, schema)
		c.required(out, schema)
	}
	if ref != "" {
		out["$ref"] = "#/$defs/" + c.define(ref)
	}
	if schema.is("nullable") || schema.is("x-nullable") {
		return map[string]any{"if": map[string]any{"type": "null"}, "else": out}
	}
	return out
}

func (c *converter) define(ref string) string {
	name, known := c.names[ref]
	if !known {
		name = strconv.Itoa(len(c.names))
		c.names[ref] = name
		target, err := c.doc.lookUp(ref)
		if err != nil {
			c.err = err
		}
		c.defs[name] = c.convert(target)
	}
	return name
}

// keyword copies the keywords that constrain a value. The others only describe it.
func (c *converter) keyword(out map[string]any, key string, entry any) {
	switch key {
	case "properties", "patternProperties", "dependentSchemas":
		schemas := map[string]any{}
		for name, schema := range asObject(entry) {
			schemas[name] = c.convert(schema)
		}
		out[key] = schemas
	case "allOf", "anyOf", "oneOf", "prefixItems":
		if schemas := c.each(entry); len(schemas) > 0 {
			out[key] = schemas
		}
	case "items":
		if tuple := c.each(entry); len(tuple) > 0 {
			out["prefixItems"] = tuple
		} else {
			out[key] = c.convert(entry)
		}
	case "additionalProperties", "unevaluatedProperties", "unevaluatedItems", "propertyNames", "contains", "not", "if", "then", "else":
		out[key] = c.convert(entry)
	case "type":
		if entry != "file" {
			out[key] = entry
		}
	case "enum", "const", "format", "pattern", "multipleOf", "minimum", "maximum", "exclusiveMinimum", "exclusiveMaximum",
		"minLength", "maxLength", "minItems", "maxItems", "uniqueItems", "minContains", "maxContains",
		"minProperties", "maxProperties", "dependentRequired":
		out[key] = entry
	}
}

func (c *converter) each(entry any) []any {
	var schemas []any
	for _, schema := range asList(entry) {
		schemas = append(schemas, c.convert(schema))
	}
	return schemas
}

// bounds turns "minimum: 1, exclusiveMinimum: true" into "exclusiveMinimum: 1".
func (c *converter) bounds(out map[string]any, schema object) {
	for _, side := range []string{"Minimum", "Maximum"} {
		if exclusive, flag := schema["exclusive"+side].(bool); flag {
			delete(out, "exclusive"+side)
			if bound := schema[strings.ToLower(side)]; exclusive && bound != nil {
				out["exclusive"+side] = bound
			}
		}
	}
}

func (c *converter) required(out map[string]any, schema object) {
	names := map[string]bool{}
	for _, entry := range schema.list("required") {
		name, _ := entry.(string)
		if property, _ := c.doc.resolve(schema.object("properties")[name]); !c.reply || !property.is("writeOnly") {
			names[name] = true
		}
	}
	for _, name := range slices.Sorted(maps.Keys(names)) {
		out["required"] = append(asList(out["required"]), name)
	}
}
