package openapi

import (
	"encoding/json"
	"maps"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/brianvoe/gofakeit/v7"

	"sayso/internal/step"
)

// Bounds on one made-up value, which a schema with cycles or huge minimums would not have.
const (
	maxExampleDepth  = 8
	maxExampleValues = 2000
	maxExampleLength = 4096
	maxOptional      = 8 // properties sent when none is required
)

// flatten merges a schema with its $ref, its allOf, and the first of its alternatives.
func (d *Document) flatten(value any) object {
	flat, budget := object{}, 200
	d.merge(flat, value, &budget)
	return flat
}

func (d *Document) merge(flat object, value any, budget *int) {
	if *budget--; *budget < 0 {
		return
	}
	schema := asObject(value)
	for key, entry := range schema {
		switch {
		case flat[key] == nil:
			flat[key] = entry
		case key == "required":
			flat[key] = slices.Concat(flat.list(key), asList(entry))
		case key == "properties":
			properties := map[string]any{}
			maps.Copy(properties, asObject(entry))
			maps.Copy(properties, flat.object(key))
			flat[key] = properties
		}
	}
	parts := slices.Clone(schema.list("allOf"))
	if ref := schema.text("$ref"); ref != "" {
		target, _ := d.lookUp(ref)
		parts = append(parts, target)
	}
	choices := slices.Concat(schema.list("oneOf"), schema.list("anyOf"))
	if i := slices.IndexFunc(choices, func(choice any) bool { return asObject(choice).text("type") != "null" }); i >= 0 {
		parts = append(parts, choices[i])
	}
	for _, part := range parts {
		d.merge(flat, part, budget)
	}
}

// kind is a flat schema's type, stated or evident.
func kind(schema object) string {
	for _, entry := range append(slices.Clone(schema.list("type")), schema["type"]) {
		if name, _ := entry.(string); name != "" && name != "null" {
			return name
		}
	}
	switch {
	case schema["properties"] != nil, schema["additionalProperties"] != nil:
		return "object"
	case schema["items"] != nil:
		return "array"
	}
	return "string"
}

func isScalar(schema object) bool { return kind(schema) != "object" && kind(schema) != "array" }

// stated gives the example that a schema, a parameter or a media type carries.
func (d *Document) stated(holder object) any {
	candidates := slices.Concat([]any{holder["const"], holder["example"], holder["x-example"]}, holder.list("examples"))
	for _, name := range holder.object("examples").keys() {
		example, _ := d.resolve(holder.object("examples")[name])
		candidates = append(candidates, example["value"])
	}
	for _, candidate := range candidates {
		if candidate != nil {
			return candidate
		}
	}
	return nil
}

// sampler makes up values. What it makes is JSON, in which a step.Value is a string with variables.
type sampler struct {
	doc    *Document
	unique bool // names differ from run to run
	made   int
}

// sample gives the holder's example, or else a value that fits the schema.
func (d *Document) sample(holder object, schema any, name string, unique bool) any {
	if example := d.stated(holder); example != nil {
		return example
	}
	return (&sampler{doc: d, unique: unique}).value(schema, name, 0)
}

func (s *sampler) value(value any, name string, depth int) any {
	s.made++
	schema := s.doc.flatten(value)
	for _, given := range slices.Concat([]any{s.doc.stated(schema), schema["default"]}, schema.list("enum")) {
		if given != nil {
			return given
		}
	}
	switch kind(schema) {
	case "object":
		return s.object(schema, depth)
	case "array":
		return s.array(schema, name, depth)
	case "integer", "number":
		return sampleNumber(schema)
	case "boolean":
		return false
	}
	return s.text(schema, name)
}

func (s *sampler) spent(depth int) bool { return depth >= maxExampleDepth || s.made > maxExampleValues }

// object holds what is required. An empty body is rarely of use, so at the top it falls back on plain properties.
func (s *sampler) object(schema object, depth int) map[string]any {
	values, properties := map[string]any{}, schema.object("properties")
	for _, entry := range schema.list("required") {
		if name, _ := entry.(string); !s.spent(depth) && !s.doc.flatten(properties[name]).is("readOnly") {
			values[name] = s.value(properties[name], name, depth+1)
		}
	}
	if len(values) > 0 || depth > 1 {
		return values
	}
	for _, name := range properties.keys() {
		property := s.doc.flatten(properties[name])
		plain := isScalar(property) && !isFile(property) && !property.is("readOnly") && !property.is("deprecated")
		if plain && squash(name) != "id" && len(values) < maxOptional {
			values[name] = s.value(properties[name], name, depth+1)
		}
	}
	return values
}

func isFile(schema object) bool {
	return schema.text("type") == "file" || schema.text("format") == "binary" || schema["contentMediaType"] != nil
}

func (s *sampler) array(schema object, name string, depth int) []any {
	items := []any{}
	for _, item := range schema.list("prefixItems") {
		if !s.spent(depth) {
			items = append(items, s.value(item, name, depth+1))
		}
	}
	least, _ := schema.number("minItems")
	for float64(len(items)) < max(1, least) && !s.spent(depth) {
		items = append(items, s.value(schema["items"], name+strings.Repeat("x", len(items)), depth+1))
	}
	return items
}

func sampleNumber(schema object) json.Number {
	low, high := bound(schema, "Minimum", math.Inf(-1)), bound(schema, "Maximum", math.Inf(1))
	stride, stepped := schema.number("multipleOf")
	if !stepped || stride <= 0 {
		stride = 1
	}
	number := max(1, low)
	if number = math.Ceil(number/stride) * stride; number > high {
		number = math.Floor(high/stride) * stride
	}
	if number < low && kind(schema) == "number" {
		number = (low + high) / 2
	}
	return json.Number(strconv.FormatFloat(number, 'g', 15, 64))
}

// bound is the lowest or highest number allowed.
func bound(schema object, side string, none float64) float64 {
	limit, exclusive := schema.number("exclusive" + side)
	if !exclusive {
		var set bool
		if limit, set = schema.number(strings.ToLower(side)); !set {
			return none
		}
	}
	if exclusive || schema.is("exclusive"+side) {
		return limit - math.Copysign(1e-6*max(1, math.Abs(limit)/1e6), none)
	}
	return limit
}

func (s *sampler) text(schema object, name string) any {
	format := schema.text("format")
	if format == "" && strings.HasSuffix(squash(name), "email") {
		format = "email"
	} else if format == "" && (strings.HasSuffix(squash(name), "url") || squash(name) == "website") {
		format = "uri"
	}
	switch example := formatExample(format); {
	case s.unique && format == "email":
		return step.Var("random.email")
	case s.unique && format == "uuid":
		return step.Var("random.uuid")
	case example != "":
		return example
	case refuses(schema.text("pattern"), squash(name)+"-a1b2c3d4"):
		return gofakeit.New(1).Regex(schema.text("pattern"))
	case s.unique && strings.Contains(squash(name), "password"):
		return step.Var("random.password")
	}
	word := squash(name)
	if word == "" {
		word = "example"
	}
	least, _ := schema.number("minLength")
	word += strings.Repeat("x", int(max(0, min(least, maxExampleLength)-float64(len(word)))))
	if most, limited := schema.number("maxLength"); limited && most < float64(len(word)+uniqueLength) {
		return word[:int(max(0, min(most, float64(len(word)))))]
	}
	if s.unique {
		return append(step.Text(word+"-"), step.Var("unique")...)
	}
	return word
}

// refuses reports whether a pattern rules text out. One that Go cannot read is given the benefit of the doubt.
func refuses(pattern, text string) bool {
	matched, err := regexp.MatchString(pattern, text)
	return err == nil && !matched
}

// uniqueLength is room enough for a hyphen and {{unique}}.
const uniqueLength = 9

func formatExample(format string) string {
	return map[string]string{
		"date": "2030-01-15", "date-time": "2030-01-15T10:30:00Z", "time": "10:30:00Z", "duration": "P1D",
		"email": "user@example.com", "uuid": "3f2b8c1e-7a54-4d09-9b6e-2c1d5e8f0a47", "byte": "ZXhhbXBsZQ==",
		"uri": "https://example.com/", "url": "https://example.com/", "hostname": "example.com",
		"ipv4": "192.0.2.1", "ipv6": "2001:db8::1",
	}[format]
}

// squash makes petId, pet_id and PetID the same.
func squash(name string) string {
	return strings.Map(func(r rune) rune {
		if r >= 'a' && r <= 'z' || r >= '0' && r <= '9' {
			return r
		}
		return -1
	}, strings.ToLower(name))
}
