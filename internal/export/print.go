package export

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"sayso/internal/typescript"
)

// expression is a piece that has already been printed: a parameter, or a column of the table.
const expression = oneTimeCode + 1

// printer prints code for one place: a test, a step definition or a method.
type printer struct {
	*planner
	test   *Test
	host   host
	bound  []binding         // values to take from an expression, which is the binding's name
	quoted map[string]string // what stands for each value that a step definition takes from its sentence
	// parameters are those of the member being printed. With none, a parameter is printed as its text.
	parameters *[]parameter
	inMethod   bool // that member acts, and does not only locate
}

// host is what code is printed in.
type host int

const (
	inTest host = iota
	inApp
	inAPI
	inPage
	inClient
)

func (p printer) handle(h handle) string {
	switch app := map[host]string{inTest: "app", inApp: "this"}[p.host]; {
	case h == theApp:
		return app
	case h == theVariables:
		return map[bool]string{false: "this.vars", true: "vars"}[p.host == inTest]
	case h == thePage && p.host == inTest:
		return map[bool]string{false: "page", true: "app.page"}[p.test.usesTabs]
	case h == thePage:
		return "this.page"
	case p.host == inTest && !p.test.usesPage:
		return "api"
	case p.host == inAPI:
		return "this"
	default:
		return cmp.Or(app, "this") + ".api"
	}
}

func (p printer) code(c code) string {
	var out strings.Builder
	for _, part := range c {
		switch part := part.(type) {
		case string:
			out.WriteString(part)
		case code:
			out.WriteString(p.code(part))
		case *code:
			out.WriteString(p.code(*part))
		case handle:
			out.WriteString(p.handle(part))
		case *member:
			out.WriteString(p.member(part))
		case indented:
			out.WriteString(braced(p.lines(part)))
		case text:
			out.WriteString(p.value(p.pieces(part)))
		case parameter:
			out.WriteString(p.parameter(part))
		case naming:
			out.WriteString(p.naming(part))
		case styled:
			out.WriteString(p.code(map[bool]code{false: part.without, true: part.withClasses}[p.architecture.hasClasses()]))
		case template:
			out.WriteString(p.string(p.pieces(part...)))
		case number:
			out.WriteString(p.number(text(part)))
		case key:
			out.WriteString(p.key(text(part)))
		default:
			panic(fmt.Sprintf("export: %T is not code", part))
		}
	}
	return out.String()
}

// naming prints a name in a locator as a plain string if that is how the page spells it.
func (p printer) naming(n naming) string {
	if n.spelt != "" && isFixed(p.resolve(n.text)) {
		n.text = plainText(n.spelt)
	}
	name := p.parameter(n.parameter)
	switch isPlain := n.spelt == n.String(); {
	case isPlain && n.keyed && name == "name":
		return "name, exact: true"
	case isPlain && n.keyed:
		return "name: " + name + ", exact: true"
	case isPlain:
		return name + ", { exact: true }"
	case n.keyed:
		return "name: " + n.pattern + "(" + name + ")"
	}
	return n.pattern + "(" + name + ")"
}

func (p printer) lines(lines []code) string {
	printed := make([]string, len(lines))
	for i, line := range lines {
		printed[i] = p.code(line)
	}
	return strings.Join(printed, "\n")
}

// braced is what stands between the braces of a block with this body.
func braced(body string) string {
	if body == "" {
		return ""
	}
	return "\n" + indent(body) + "\n"
}

func indent(body string) string {
	var out strings.Builder
	for line := range strings.Lines(body) {
		if line != "\n" {
			out.WriteString("  ")
		}
		out.WriteString(line)
	}
	return out.String()
}

// pieces resolves texts and parameters into what is spelt out and what is taken from elsewhere.
func (p printer) pieces(parts ...any) (out text) {
	for _, part := range parts {
		given, isParameter := part.(parameter)
		if !isParameter {
			out = append(out, p.resolve(part.(text))...)
			continue
		}
		resolved := p.resolve(given.text)
		if p.parameters == nil || !given.data && isFixed(resolved) {
			out = append(out, resolved...)
			continue
		}
		wrap := ""
		if len(given.text) == 1 {
			wrap, given.text = given.text[0].wrap, slices.Clone(given.text)
			given.text[0].wrap = ""
		}
		out = append(out, piece{kind: expression, name: p.declare(given), wrap: wrap})
	}
	return out
}

// declare adds a parameter to the member being printed, and returns its name. An option that is typed and then picked is one.
func (p printer) declare(given parameter) string {
	if given.isOption && p.inMethod {
		given.name = "option"
	}
	if given.name == "option" && slices.ContainsFunc(*p.parameters, func(other parameter) bool { return other.name == given.name && other.String() == given.String() }) {
		return given.name
	}
	given.name = free(given.name, "", func(name string) bool {
		return slices.ContainsFunc(*p.parameters, func(other parameter) bool { return other.name == name })
	})
	*p.parameters = append(*p.parameters, given)
	return given.name
}

func isFixed(t text) bool {
	return !slices.ContainsFunc(t, func(part piece) bool { return part.kind != literal })
}

// resolve takes bound values from their names, and makes a secret of whatever holds one.
func (p printer) resolve(t text) text {
	t = slices.Clone(t)
	for _, b := range p.bound {
		for i, part := range t {
			if part.kind == writtenValue && part.value == b.value.value {
				t[i].kind = literal
			}
		}
		t = t.replace(b.value.value, text{{kind: expression, name: b.name}})
	}
	for i, part := range t {
		if (part.kind == literal || part.kind == setting) && p.Redact(part.value) != part.value {
			t[i].kind = map[pieceKind]pieceKind{literal: writtenValue, setting: namedSecret}[part.kind]
		}
	}
	return t
}

// value prints a text that a step definition may take from its sentence.
func (p printer) value(t text) string {
	if mark, ok := p.quoted[t.String()]; ok && isFixed(t) && p.host == inTest {
		return mark
	}
	return p.string(t)
}

func (p printer) parameter(given parameter) string {
	if given.data {
		return p.value(p.pieces(given))
	}
	return p.string(p.pieces(given))
}

func (p printer) string(t text) string {
	if isFixed(t) {
		return constant(t.String())
	}
	t = slices.DeleteFunc(t, func(part piece) bool { return part.kind == literal && part.value == "" })
	if len(t) == 1 {
		return p.expression(t[0])
	}
	var out strings.Builder
	for _, part := range t {
		if quoted := typescript.Quote(part.value, '`'); part.kind == literal {
			out.WriteString(quoted[1 : len(quoted)-1])
		} else {
			out.WriteString("${" + p.expression(part) + "}")
		}
	}
	return "`" + out.String() + "`"
}

func (p printer) expression(part piece) string {
	value := part.name
	switch part.kind {
	case variable:
		value = p.handle(theVariables) + ".get(" + constant(part.name) + ")"
	case setting:
		value = "env(" + constant(part.name) + ", " + constant(part.value) + ")"
	case namedSecret, writtenValue, oneTimeCode:
		if value = "env(" + constant(p.secrets.nameOf(part, p.test)) + ")"; part.kind == oneTimeCode {
			value = p.handle(theVariables) + ".oneTimeCode(" + value + ")"
		}
	}
	if part.wrap != "" {
		return part.wrap + "(" + value + ")"
	}
	return value
}

func (p printer) number(t text) string {
	if t = p.resolve(t); !isFixed(t) {
		return "Number(" + p.string(t) + ")"
	}
	if whole, err := strconv.Atoi(t.String()); err == nil {
		return strconv.Itoa(whole)
	}
	return t.String()
}

func (p printer) key(t text) string {
	name := t.String()
	switch t = p.resolve(t); {
	case !isFixed(t) || name == "__proto__":
		return "[" + p.string(t) + "]"
	case strings.IndexFunc(name, unicode.IsLetter) == 0 && !strings.ContainsFunc(name, func(r rune) bool {
		return r > unicode.MaxASCII || r != '_' && !unicode.IsLetter(r) && !unicode.IsDigit(r)
	}):
		return name
	}
	return constant(name)
}

// member prints a member where it is used, and adds it to its class if the style has those.
func (p printer) member(m *member) string {
	if !p.architecture.hasClasses() {
		switch {
		case m.lines != nil:
			return p.lines(m.lines)
		case m.isRequest:
			return p.code(js("%v)", arguments(m.body, m.options)))
		}
		return p.code(m.body)
	}
	var parameters []parameter
	inner := p
	inner.inMethod = m.lines != nil
	inner.host, inner.parameters = map[bool]host{false: inPage, true: inClient}[m.class.api], &parameters
	owner := p.classOf(m.class)
	name := owner.add(inner.definition(m), p.namesOf(m)...)
	var given []code
	for _, one := range parameters {
		given = append(given, code{one})
	}
	if call := "(" + p.code(arguments(append(given, m.options)...)) + ")"; len(parameters) > 0 || m.isRequest || m.lines != nil {
		name += call
	}
	receiver := "this"
	if p.host != inPage {
		receiver = p.handle(map[bool]handle{false: theApp, true: theAPI}[m.class.api]) + "." + owner.accessor
	}
	if m.lines != nil {
		return "await " + receiver + "." + name + ";"
	}
	return receiver + "." + name
}

// definition is a member's source, with a mark for its name.
func (p printer) definition(m *member) string {
	body := p.lines(m.lines) + p.code(m.body)
	var declared []string
	for _, one := range *p.parameters {
		declared = append(declared, one.name+": string")
	}
	switch list := strings.Join(declared, ", "); {
	case m.lines != nil:
		return "async " + nameMark + "(" + list + ") {" + braced(body) + "}"
	case m.isRequest:
		return nameMark + "(" + strings.Join(append(declared, "options?: RequestOptions"), ", ") + ") {" + braced("return "+body+", options);") + "}"
	case list == "":
		return "get " + nameMark + "() {" + braced("return "+body+";") + "}"
	default:
		return nameMark + "(" + list + ") {" + braced("return "+body+";") + "}"
	}
}

// blocks prints steps, each as a test.step.
func (p printer) blocks(blocks []block) string {
	var printed []string
	for _, b := range blocks {
		printed = append(printed, "await test.step("+constant(p.title(b.title))+", async () => {"+braced(p.body(b))+"});")
	}
	return strings.Join(printed, "\n\n")
}

func (p printer) body(b block) string {
	if b.shared == "" {
		return cmp.Or(p.lines(b.lines), "// This sentence is carried out by a step beside it.")
	}
	method := printer{planner: p.planner, test: p.test, host: map[bool]host{false: inAPI, true: inApp}[p.test.usesPage]}
	var declared, given []string
	for _, argument := range b.arguments {
		name := free(localName(argument.name), "", func(name string) bool { return slices.Contains(declared, name+": string") })
		method.bound, declared = append(method.bound, binding{name, argument.value}), append(declared, name+": string")
		given = append(given, p.code(code{text{argument.value}}))
	}
	owner, receiver := p.app, theApp
	if !p.test.usesPage {
		owner, receiver = p.api, theAPI
	}
	name := owner.add("async "+nameMark+"("+strings.Join(declared, ", ")+") {"+braced(method.blocks(b.inner))+"}", localName(p.Redact(b.shared)))
	return "await " + p.handle(receiver) + "." + name + "(" + strings.Join(given, ", ") + ");"
}

// title is a sentence on one line, with no secret in it and the table's columns in the place of their values.
func (p printer) title(sentence string) string {
	t := plainText(strings.Join(strings.Fields(p.Redact(sentence)), " "))
	for _, b := range p.bound {
		if p.host == inTest {
			t = t.replace(b.value.value, text{{kind: expression, value: "{{" + b.value.name + "}}"}})
		}
	}
	return t.String()
}
