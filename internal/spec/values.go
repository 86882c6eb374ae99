package spec

import (
	"reflect"
	"slices"

	"sayso/internal/step"
)

// mapValues returns a deep copy of readings in which change has replaced every Value.
func mapValues(readings []step.Reading, change func(step.Value) step.Value) []step.Reading {
	var copyInto func(to, from reflect.Value)
	copyInto = func(to, from reflect.Value) {
		to.Set(from)
		switch kind := from.Kind(); {
		case from.IsZero():
		case from.Type() == reflect.TypeFor[step.Value]():
			to.Set(reflect.ValueOf(change(from.Interface().(step.Value))))
		case kind == reflect.Pointer:
			to.Set(reflect.New(from.Type().Elem()))
			copyInto(to.Elem(), from.Elem())
		case kind == reflect.Interface:
			inner := reflect.New(from.Elem().Type()).Elem()
			copyInto(inner, from.Elem())
			to.Set(inner)
		case kind == reflect.Slice:
			to.Set(reflect.MakeSlice(from.Type(), from.Len(), from.Len()))
			for i := range from.Len() {
				copyInto(to.Index(i), from.Index(i))
			}
		case kind == reflect.Struct:
			for i := range from.NumField() {
				if to.Field(i).CanSet() {
					copyInto(to.Field(i), from.Field(i))
				}
			}
		}
	}
	var changed []step.Reading
	copyInto(reflect.ValueOf(&changed).Elem(), reflect.ValueOf(readings))
	return changed
}

// eachValue visits every Value that v leads to.
func eachValue(v reflect.Value, visit func(step.Value)) {
	switch v.Kind() {
	case reflect.Pointer, reflect.Interface:
		eachValue(v.Elem(), visit)
	case reflect.Struct:
		for i := range v.NumField() {
			eachValue(v.Field(i), visit)
		}
	case reflect.Slice:
		if v.Len() > 0 && v.Type() == reflect.TypeFor[step.Value]() && v.CanInterface() {
			visit(v.Interface().(step.Value))
			return
		}
		for i := range v.Len() {
			eachValue(v.Index(i), visit)
		}
	}
}

// protect tells the redactor of the secrets written in a value.
func (r *reader) protect(value step.Value) {
	for _, part := range value {
		if part.Kind == step.Secret {
			r.config.Secrets.Add(part.Text)
		}
	}
}

// besidePassword finds what may be a password in words that were not understood.
var besidePassword = pattern(`(?i)\b(?:pass(?:word|code|phrase)|pwd|pin|secret|token|api.?key)\b["”']?(?: (?:field|box|input|is|as|with|to|of))*[\s:=]*(?:["“']([^"”]+?)["”'](?:$|[^\pL\d])|(\S*[\d!@#%&*_]\S*))` +
	`|(?:["“']([^"“”']+)["”']|(\S*[\d!@#%&*_]\S*)) (?:in|into|as|for|to)(?: \pL+){0,2} ["“']?(?:password|passcode|pin)\b`)

// protectStep registers a step's secrets before anything can print the step.
func (r *reader) protectStep(s step.Step) {
	if s.Unread == nil {
		eachValue(reflect.ValueOf(s.Readings), r.protect)
		return
	}
	for _, match := range besidePassword().FindAllStringSubmatch(s.Text, -1) {
		r.protect(asSecret(step.ParseValue(slices.Max(match[1:]))))
	}
}
