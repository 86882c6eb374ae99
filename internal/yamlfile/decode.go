package yamlfile

import (
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"time"

	"go.yaml.in/yaml/v4"

	"sayso/internal/step"
	"sayso/internal/words"
)

// Sentence is a step written as a YAML scalar.
type Sentence struct {
	Text string
	Pos  step.Position
}

// Decoder is a type that decodes itself.
type Decoder interface {
	DecodeYAML(file *File, node *yaml.Node) error
}

// Decode fills the value that out points to, by the fields' json tags, and leaves alone what the node does not set.
// Scalars are taken as written, so 007 stays 007. A lone value stands for a list of one. An `enum:"a,b"` tag limits
// a field's values, `fill:"no"` keeps Fill away from it, and a struct's Validate method is called.
func (f *File) Decode(node *yaml.Node, out any) error {
	return f.decode(node, reflect.ValueOf(out).Elem(), reflect.StructField{})
}

func (f *File) decode(node *yaml.Node, out reflect.Value, field reflect.StructField) error {
	if IsNull(node) {
		return nil
	}
	switch target := out.Addr().Interface().(type) {
	case Decoder:
		return target.DecodeYAML(f, node)
	case **yaml.Node:
		*target = node
		return nil
	case *Sentence:
		return f.decodeSentence(node, target)
	case *step.Value:
		*target = step.ParseValue(node.Value)
		return f.wantScalar(node, field)
	}
	switch out.Kind() {
	case reflect.Pointer:
		if out.IsNil() {
			out.Set(reflect.New(out.Type().Elem()))
		}
		return f.decode(node, out.Elem(), field)
	case reflect.Struct:
		return f.decodeStruct(node, out)
	case reflect.Map:
		return f.decodeMap(node, out, field)
	case reflect.Slice:
		return f.decodeSlice(node, out, field)
	default:
		return f.decodeScalar(node, out, field)
	}
}

// Key is the name that a field has in a file, or "".
func Key(field reflect.StructField) string {
	name, _, _ := strings.Cut(field.Tag.Get("json"), ",")
	return strings.TrimPrefix(name, "-")
}

func (f *File) decodeStruct(node *yaml.Node, out reflect.Value) error {
	entries, err := f.Entries(node)
	if err != nil {
		return err
	}
	fields := slices.DeleteFunc(reflect.VisibleFields(out.Type()), func(field reflect.StructField) bool { return Key(field) == "" })
	keys := make([]string, len(fields))
	for i, field := range fields {
		keys[i] = Key(field)
	}
	var faults []error
	for _, entry := range entries {
		if i := slices.Index(keys, entry.Key.Value); i >= 0 {
			faults = append(faults, f.decode(entry.Value, out.FieldByIndex(fields[i].Index), fields[i]))
		} else {
			faults = append(faults, f.Errorf(entry.Key, "%w", Unknown("key", entry.Key.Value, keys)))
		}
	}
	if err := errors.Join(faults...); err != nil {
		return err
	}
	if checked, ok := out.Addr().Interface().(interface{ Validate() error }); ok {
		if err := checked.Validate(); err != nil {
			return f.Errorf(node, "%w", err)
		}
	}
	return nil
}

// Unknown is the error for a name that is not among the known ones. It gives the likely spelling, or lists them.
func Unknown(kind, name string, known []string) error {
	name = words.Clip(name, 60)
	if nearest := words.Nearest(name, known); nearest != "" {
		return fmt.Errorf("unknown %s %q; did you mean %q?", kind, name, nearest)
	}
	if len(known) == 0 {
		return fmt.Errorf("unknown %s %q; none is defined", kind, name)
	}
	return fmt.Errorf("unknown %s %q; the known ones are %s", kind, name, words.Clip(strings.Join(known, ", "), 400))
}

func (f *File) decodeMap(node *yaml.Node, out reflect.Value, field reflect.StructField) error {
	entries, err := f.Entries(node)
	if err != nil {
		return err
	}
	if out.IsNil() {
		out.Set(reflect.MakeMap(out.Type()))
	}
	for _, entry := range entries {
		value := reflect.New(out.Type().Elem()).Elem()
		if err := f.decode(entry.Value, value, field); err != nil {
			return err
		}
		out.SetMapIndex(reflect.ValueOf(entry.Key.Value).Convert(out.Type().Key()), value)
	}
	return nil
}

func (f *File) decodeSlice(node *yaml.Node, out reflect.Value, field reflect.StructField) error {
	items := node.Content
	if node.Kind != yaml.SequenceNode {
		items = []*yaml.Node{node}
	}
	out.Set(reflect.MakeSlice(out.Type(), len(items), len(items)))
	for i, item := range items {
		if IsNull(item) {
			return f.Errorf(item, "an empty item in %s", subject(field))
		}
		if err := f.decode(item, out.Index(i), field); err != nil {
			return err
		}
	}
	return nil
}

func (f *File) decodeSentence(node *yaml.Node, out *Sentence) error {
	if node.Kind != yaml.ScalarNode {
		return f.Errorf(node, "YAML reads this step as a mapping or a list, as it holds \": \" or starts with a bracket; put all of it in single quotes")
	}
	out.Text, out.Pos = strings.TrimSpace(node.Value), f.Position(node)
	if !strings.HasPrefix(node.Value, out.Text) {
		out.Pos.Offset = -1
	}
	// A comment starts with "# ". Anything else after the sign was meant as words: order #12.
	if comment := strings.TrimLeft(node.LineComment, "#"); node.Style == 0 && comment != "" && comment[0] != ' ' {
		return f.Errorf(node, "YAML drops the words from the # on; put the whole text in single quotes, or a space after the # of a comment")
	}
	return nil
}

func (f *File) wantScalar(node *yaml.Node, field reflect.StructField) error {
	if node.Kind == yaml.ScalarNode {
		return nil
	}
	return f.Errorf(node, "%s takes one value; put it in single quotes if it starts with a bracket or holds \": \"", subject(field))
}

func subject(field reflect.StructField) string {
	if key := Key(field); key != "" {
		return strconv.Quote(key)
	}
	return "this key"
}

func (f *File) decodeScalar(node *yaml.Node, out reflect.Value, field reflect.StructField) error {
	if err := f.wantScalar(node, field); err != nil {
		return err
	}
	text := node.Value
	if f.Fill != nil && field.Tag.Get("fill") != "no" {
		var err error
		if text, err = f.Fill(step.ParseValue(text)); err != nil {
			return f.Errorf(node, "%w", err)
		}
	}
	if choices := field.Tag.Get("enum"); choices != "" && !slices.Contains(strings.Split(choices, ","), text) {
		return f.Errorf(node, "%s: %w", subject(field), Unknown("value", node.Value, strings.Split(choices, ",")))
	}
	if err := SetScalar(out.Addr().Interface(), text); err != nil {
		return f.Errorf(node, "%s %w", subject(field), err)
	}
	return nil
}

// SetScalar parses text into the string, bool, number or duration that pointer leads to. Numbers may not be negative.
func SetScalar(pointer any, text string) error {
	out := reflect.ValueOf(pointer).Elem()
	switch {
	case out.Kind() == reflect.String:
		out.SetString(text)
	case out.Kind() == reflect.Bool:
		value, ok := ParseBool(text)
		if !ok {
			return errors.New("must be true or false")
		}
		out.SetBool(value)
	case out.Type() == reflect.TypeFor[time.Duration]():
		value, err := time.ParseDuration(strings.ReplaceAll(text, " ", ""))
		if err != nil || value < 0 {
			return errors.New("must be a length of time with its unit, such as 500ms, 5s or 2m")
		}
		out.SetInt(int64(value))
	case out.CanInt():
		value, err := strconv.ParseUint(text, 10, out.Type().Bits()-1)
		if err != nil {
			return errors.New("must be a whole number, 0 or more")
		}
		out.SetInt(int64(value))
	default:
		value, err := strconv.ParseFloat(text, 64)
		if err != nil || !(value >= 0) {
			return errors.New("must be a number, 0 or more")
		}
		out.SetFloat(value)
	}
	return nil
}

// ParseBool reads the usual spellings of yes and no.
func ParseBool(text string) (value, ok bool) {
	switch words.Fold(text) {
	case "true", "yes", "on", "1":
		return true, true
	case "false", "no", "off", "0":
		return false, true
	}
	return false, false
}
