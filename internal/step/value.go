package step

import "strings"

// Value is text whose variables and secrets are filled in only when it is used.
type Value []Part

// Part is a piece of a Value.
type Part struct {
	Kind PartKind
	Text string // the text itself, or the variable's name
}

// PartKind says how a Part gets its text.
type PartKind int

// The kinds of Part.
const (
	Literal PartKind = iota
	// Variable is {{name}} or ${name}. Unless the project defines them, these names are built in:
	// "unique"; "random.KIND" (email, name, firstName, lastName, username, password, phone, company,
	// address, city, zip, word, sentence, number, uuid); "today", "tomorrow", "yesterday" and "today+3d"
	// (or -; d, w, m, y), with an optional ":DD/MM/YYYY". Each keeps its value for the whole attempt.
	// "username" and "password" are the environment's credentials, "totp" is its current one-time code.
	Variable
	// Secret is a password written in the spec.
	Secret
)

// Text makes a literal Value.
func Text(text string) Value { return Value{{Text: text}} }

// Var makes a Value that is one variable.
func Var(name string) Value { return Value{{Kind: Variable, Text: name}} }

// Lookup gives a variable's value, or an error that says where it was looked for.
type Lookup func(name string) (string, error)

// Expand fills in the variables.
func (v Value) Expand(lookup Lookup) (string, error) {
	var out strings.Builder
	for _, part := range v {
		text := part.Text
		if part.Kind == Variable {
			var err error
			if text, err = lookup(part.Text); err != nil {
				return "", err
			}
		}
		out.WriteString(text)
	}
	return out.String(), nil
}

// String is the value as written, with variables as {{name}}.
func (v Value) String() string {
	text, _ := v.Expand(func(name string) (string, error) { return "{{" + name + "}}", nil })
	return text
}
