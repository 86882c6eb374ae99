package playwright

import (
	"cmp"
	"slices"
	"strings"

	"sayso/internal/typescript"
)

// TestID is the name of an Attr that stands for whichever attribute holds test ids.
const TestID = "test id"

// Locator is a chain of parts, each of which looks inside what the one before it found.
type Locator []Part

// Part is one step of a Locator. A CSS selector gives one for each of its compounds.
type Part struct {
	Method   string // getByRole, locator, filter and so on
	Selector string // the whole argument of locator()
	Role     string
	Tag      string
	Words    string // the name or text that it asks for
	Pattern  bool   // Words is a regular expression
	Exact    bool
	Attrs    []Attr
	Narrows  bool // it keeps some of what was found, and does not look inside it
	Opaque   bool // its meaning is not known
}

// Attr is an attribute that a Part asks for.
type Attr struct{ Name, Value string }

// ParseLocator reads a locator as Playwright prints it.
func ParseLocator(text string) Locator { return locatorOf(parseChain(text)) }

func locatorOf(chain []link) Locator {
	var locator Locator
	for _, call := range chain {
		if !call.called {
			continue
		}
		first, options := call.arg(0), call.arg(1).options
		part := Part{Method: call.name, Exact: len(options["exact"].chain) > 0 && options["exact"].chain[0].name == "true"}
		switch call.name {
		case "getByRole":
			part.Role, part.Words, part.Pattern = first.text, options["name"].text, options["name"].isPattern
		case "getByText", "getByLabel", "getByPlaceholder", "getByAltText", "getByTitle":
			part.Words, part.Pattern = first.text, first.isPattern
		case "getByTestId":
			part.Attrs, part.Opaque = []Attr{{TestID, first.text}}, first.isPattern
		case "locator":
			locator = append(locator, parseSelector(first.text)...)
			if len(options) == 0 {
				continue
			}
			part = filter(options)
		case "filter":
			part = filter(first.options)
		case "first", "last", "nth", "describe":
			continue
		default:
			part.Opaque = true
		}
		locator = append(locator, part)
	}
	return locator
}

func filter(options map[string]argument) Part {
	text := options["hasText"]
	if inner := locatorOf(options["has"].chain); len(inner) > 0 {
		text = argument{text: inner[len(inner)-1].Words, isPattern: inner[len(inner)-1].Pattern}
	}
	return Part{Method: "filter", Narrows: true, Words: text.text, Pattern: text.isPattern, Opaque: text.text == ""}
}

// ByWords reports whether the locator names its element by what people see of it.
func (l Locator) ByWords() bool {
	return slices.ContainsFunc(l, func(part Part) bool { return part.Words != "" })
}

// String is the part as code.
func (p Part) String() string {
	quote := func(text string) string { return typescript.Quote(text, '\'') }
	text := quote(p.Words)
	if p.Pattern {
		text = "/" + strings.TrimPrefix(p.Words, "(?i)") + "/"
	}
	switch {
	case p.Method == "locator":
		return "locator(" + quote(p.Selector) + ")"
	case p.Method == "filter":
		return "filter({ hasText: " + text + " })"
	case p.Method == "getByTestId":
		return "getByTestId(" + quote(p.Attrs[0].Value) + ")"
	case p.Method == "getByRole" && p.Words == "":
		return "getByRole(" + quote(p.Role) + ")"
	case p.Method == "getByRole":
		return "getByRole(" + quote(p.Role) + ", { name: " + text + " })"
	}
	return p.Method + "(" + text + ")"
}

// WithWords returns the part asking for other words.
func (p Part) WithWords(words string) Part {
	p.Selector = replaceLast(p.Selector, p.Words, strings.NewReplacer(`\`, `\\`, `"`, `\"`, `'`, `\'`).Replace(words))
	p.Words = words
	return p
}

// WithAttr returns the part asking for another value of one of its attributes.
func (p Part) WithAttr(old Attr, value string) Part {
	p.Selector = replaceLast(p.Selector, old.Value, value)
	p.Attrs = slices.Clone(p.Attrs)
	p.Attrs[slices.Index(p.Attrs, old)].Value = value
	return p
}

func replaceLast(text, old, replacement string) string {
	at := strings.LastIndex(text, old)
	if at < 0 {
		return text
	}
	return text[:at] + replacement + text[at+len(old):]
}

// describe names the element in English, innermost part first.
func (l Locator) describe() string {
	var phrases []string
	for _, part := range l {
		if part.Narrows && len(phrases) > 0 {
			if part.Words != "" {
				phrases[0] += ` with "` + part.Words + `"`
			}
			continue
		}
		phrases = slices.Insert(phrases, 0, part.describe())
	}
	return strings.Join(phrases, " in ")
}

func (p Part) describe() string {
	noun := cmp.Or(p.Role, p.Tag, "element")
	switch {
	case p.Method == "getByLabel", p.Method == "getByPlaceholder", noun == "textbox", noun == "input":
		noun = "field"
	case p.Words != "" && noun == "element":
		return `"` + p.Words + `"`
	}
	name := strings.TrimPrefix(p.Words, "(?i)")
	if name == "" && len(p.Attrs) > 0 {
		name = p.Attrs[0].Value
	}
	if name == "" {
		return "the " + noun
	}
	return `the "` + name + `" ` + noun
}
