package export

import (
	"strconv"
	"strings"
	"time"

	"sayso/internal/step"
)

// code is TypeScript in parts: source as a string, a text, a handle, a *member or more code.
type code []any

// handle is one of the objects that code works through. Each style and place has its own way to reach it.
type handle int

const (
	thePage handle = iota
	theApp
	theAPI
	theVariables
)

// text is a string that comes from the user or from the page, and so is always quoted.
type text []piece

// piece is a part of a text.
type piece struct {
	kind  pieceKind
	name  string // of a variable or a setting; for a secret, what to call it
	value string
	from  step.Position // where a secret was written
	wrap  string        // a function that the value goes through
}

type pieceKind int

const (
	literal pieceKind = iota
	variable
	setting      // from the environment, with its value as the default
	namedSecret  // from the environment, under the name that it has
	writtenValue // a secret that is written out in the spec, and needs a name
	oneTimeCode  // worked out from the secret of that name
)

func plainText(value string) text { return text{{value: value}} }

// String is the text as it was in the run.
func (t text) String() string {
	var out strings.Builder
	for _, part := range t {
		out.WriteString(part.value)
	}
	return out.String()
}

// member is code that belongs in a page or API class. A style without classes writes its body out in place.
type member struct {
	class      class
	label      text   // the part of its name that came from the user, used unless that is data
	verb, noun string // the words before and after the label
	within     text   // the name of its container, likewise
	suffix     string // the last word of its name
	unlike     text   // words that tell it from another of the same name
	body       code   // one expression, unless lines is set
	lines      []code
	options    code // what a caller passes on to a request
	isRequest  bool
}

// parameter is a text that a member takes from its caller. Unless it is data, it is one only if it can vary.
type parameter struct {
	text
	name     string
	data     bool
	isOption bool // a method calls it that, whatever the element's member does
}

// class is a page class or an API client.
type class struct {
	name string
	api  bool
}

// js fills each %v of a format with the next part.
func js(format string, parts ...any) (out code) {
	for i, source := range strings.Split(format, "%v") {
		if i > 0 {
			out = append(out, parts[i-1])
		}
		out = append(out, source)
	}
	return out
}

func joined(separator string, parts []code) (out code) {
	for i, part := range parts {
		if i > 0 {
			out = append(out, separator)
		}
		out = append(out, part)
	}
	return out
}

// object is an object literal of entries such as `timeout: 5000`, or nothing if there are none.
func object(entries ...code) code {
	if len(entries) == 0 {
		return nil
	}
	return js("{ %v }", joined(", ", entries))
}

// arguments lists those that are not empty.
func arguments(all ...code) code {
	var given []code
	for _, one := range all {
		if len(one) > 0 {
			given = append(given, one)
		}
	}
	return joined(", ", given)
}

// indented is lines in a block, each on a line of its own.
type indented []code

func callback(lines []code) code { return js("async () => {%v}", indented(lines)) }

func milliseconds(length time.Duration) string { return strconv.FormatInt(length.Milliseconds(), 10) }

// number is a text that code needs as a number.
type number text

// key is a text that names an object's property.
type key text

// template is one string made of texts and parameters.
type template []any

// styled is code that differs between the styles with classes and those without.
type styled struct{ withClasses, without code }

// naming is a name in a locator. It is a plain string if the page spells it so, and otherwise a pattern.
type naming struct {
	parameter
	pattern string // the helper that makes the pattern
	spelt   string
	keyed   bool // it is getByRole's option, and not a first argument
}
