package openapi

import (
	"cmp"
	"fmt"
	"net/url"
	"slices"
	"strings"

	"sayso/internal/step"
)

// scenario is one test being written: the requests that set its records up, its own, and those that clear them away.
type scenario struct {
	*writer
	title    string
	about    []*Operation
	creates  bool // records are made where that can be done, not looked for
	writes   bool
	skip     string
	lines    []string
	address  map[*resource]string // as a path with variables
	identity map[*resource]map[string]any
	made     []*resource
	names    map[string]bool
}

func (s *scenario) say(command step.Command) { s.lines = append(s.lines, command.String()) }

// send writes one operation, after whatever its path needs. One that only prepares a test has just its status
// checked, so that a flaw in its body fails its own test and no other.
func (s *scenario) send(op *Operation, fixed map[string]any) {
	s.request(op, fixed)
	s.conform(op)
}

func (s *scenario) conform(op *Operation) {
	if slices.Contains(s.about, op) {
		s.say(step.MatchDescription{})
	}
}

func (s *scenario) request(op *Operation, fixed map[string]any) {
	owner := s.owner(op)
	s.obtain(owner)
	r := &draft{doc: s.doc, op: op}
	if !s.options.NoSecurity {
		for _, variable := range r.authenticate() {
			s.credentials[variable] = true
		}
	}
	if err := cmp.Or(r.addParameters(), r.addBody(fixed)); err != nil {
		r.lacks = err.Error()
	}
	s.skip = cmp.Or(s.skip, r.lacks)
	s.writes = s.writes || !step.SafeMethod(op.Method)
	s.covered[op] = true
	if len(s.lines) > 0 && s.lines[len(s.lines)-1] != cleanup {
		s.lines = append(s.lines, "")
	}
	s.say(step.Send{Method: op.Method, URL: step.Text(s.target(op, owner, r.query))})
	for _, detail := range r.details {
		s.say(step.With{Details: []step.Detail{detail}})
	}
	s.say(statusCheck(s.doc, op))
}

// target is an operation's URL, with variables.
func (s *scenario) target(op *Operation, owner *resource, query []string) string {
	rest := strings.TrimPrefix(shapeOf(op.Path), owner.path())
	if strings.HasSuffix(op.Path, "/") {
		rest += "/"
	}
	rest, _, _ = strings.Cut(rest, "#")
	rest, ownQuery, _ := strings.Cut(rest, "?")
	if ownQuery != "" {
		query = slices.Insert(query, 0, escapePath(ownQuery))
	}
	address := s.address[owner] + escapePath(rest)
	if server := s.doc.server(op); !strings.HasPrefix(address, "{{") {
		if strings.HasPrefix(server+"/", s.origin+"/") {
			server = server[len(s.origin):]
		} else if IsURL(server) && !s.options.OtherHosts {
			s.skip = cmp.Or(s.skip, "it is on another host")
		}
		address = server + address
	}
	return strings.TrimSuffix(address+"?"+strings.Join(query, "&"), "?")
}

func escapePath(path string) string { return (&url.URL{Path: path}).EscapedPath() }

func statusCheck(doc *Document, op *Operation) step.Expect {
	check := step.Expect{Field: step.ReplyField{Kind: step.ReplyStatus}, Op: step.Equals, Want: step.Text("2xx")}
	switch statuses, _ := doc.success(op); {
	case len(statuses) == 0:
	case len(statuses) == 1, strings.ContainsAny(strings.Join(statuses, ""), "xX"):
		check.Want = step.Text(strings.ToLower(statuses[len(statuses)-1]))
	default:
		check.Op, check.Want = step.OneOf, step.Text(strings.Join(statuses, ", "))
	}
	return check
}

// obtain gives the resource an address: by making a record, by finding one, or else from variables for the user to set.
func (s *scenario) obtain(r *resource) {
	if r == nil || s.address[r] != "" {
		return
	}
	s.obtain(r.parent)
	var values []string
	switch {
	case s.creates && r.creator != nil:
		s.made = append(s.made, r)
		if values = s.create(r); values == nil {
			return
		}
	case !s.creates && r.finder != nil:
		s.send(r.finder.op, nil)
		values = s.extract(r, r.finder.fields, "")
	default:
		for _, parameter := range r.parameters {
			values = append(values, s.placeholder(r, parameter))
		}
	}
	s.address[r] = s.address[r.parent]
	for i, literal := range strings.Split(r.shape[len(r.parent.path()):], "{}") {
		if i > 0 {
			s.address[r] += values[i-1]
		}
		s.address[r] += escapePath(literal)
	}
}

// create makes a record and gives its parameters' values, or nil if the reply gave its whole address.
func (s *scenario) create(r *resource) []string {
	op, sent := r.creator.op, r.creator.sent
	bodies, _ := s.doc.requestBodies(op)
	_, media := jsonMedia(bodies)
	properties := s.doc.flatten(media["schema"]).object("properties")
	key := sent
	if fields := r.creator.fields; fields != nil {
		key = fields[len(fields)-1][strings.LastIndex(fields[len(fields)-1], ".")+1:]
	}
	// A name that addresses the record must not be an example's, which another test or run would use too.
	own, schema := map[string]any{}, s.doc.flatten(properties[key])
	if key == sent && key != "" || kind(schema) == "string" && schema["enum"] == nil && squash(key) != "id" {
		own[key] = s.doc.sample(nil, properties[key], key, true)
		if kind(schema) == "string" && schema["enum"] == nil && schema["pattern"] == nil {
			own[key] = (&sampler{doc: s.doc, unique: true}).text(schema, key)
		}
	}
	s.request(op, own)
	defer s.conform(op) // after the address is known, so that the clean-up has it
	switch {
	case sent != "":
		s.identity[r] = own
		if text, ok := own[key].(step.Value); ok {
			return []string{text.String()}
		}
		return []string{url.PathEscape(asText(own[key]).String())}
	case r.creator.fields == nil:
		name := s.name("new " + r.noun() + " url")
		s.say(step.Extract{Field: step.ReplyField{Kind: step.ReplyHeader, Key: step.Text("Location")}, Name: name})
		s.address[r] = step.Var(name).String()
		return nil
	}
	values := s.extract(r, r.creator.fields, "new ") // never a placeholder's name, which a clean-up would fall back on
	s.identity[r] = map[string]any{key: carried(strings.Trim(values[len(values)-1], "{}"))}
	return values
}

func (s *scenario) extract(r *resource, fields []string, prefix string) []string {
	values := make([]string, len(fields))
	for i, field := range fields {
		name := s.name(prefix + r.label(r.parameters[i]))
		s.say(step.Extract{Field: step.ReplyField{Kind: step.ReplyBody, Key: step.Text(field)}, Name: name})
		values[i] = step.Var(name).String()
	}
	return values
}

// label says what a parameter is in a way that holds across the file: "pet id" for /pets/{id}.
// It also keeps clear of the variables that Sayso defines.
func (r *resource) label(parameter object) string {
	name := parameter.text("name")
	vague := append(identifiers(), "index", "number", "type", "password", "unique", "today", "tomorrow", "yesterday", "totp")
	if slices.Contains(vague, squash(name)) {
		return cmp.Or(r.noun(), "the") + " " + name
	}
	return name
}

// name gives a variable that this test has not used yet.
func (s *scenario) name(label string) string {
	name := camel(label)
	for n := 2; s.names[name]; n++ {
		name = fmt.Sprint(camel(label), n)
	}
	s.names[name] = true
	return name
}

// placeholder declares a variable of the file that holds a parameter's example.
func (s *scenario) placeholder(r *resource, parameter object) string {
	value := plain(joined(s.doc.sample(parameter, schemaOf(parameter), parameter.text("name"), false), ","))
	for {
		name := s.name(r.label(parameter))
		if known, taken := s.variables[name]; !taken || known == value {
			s.variables[name] = value
			return step.Var(name).String()
		}
	}
}

const cleanup = "Cleanup:"

// clear deletes the records that the test made, innermost first. The last deletion happens even after a failure,
// if its address can only be that of a record of the test's own.
func (s *scenario) clear() {
	made := slices.DeleteFunc(s.made, func(r *resource) bool { return s.byShape["DELETE "+r.shape] == nil })
	for i, r := range slices.Backward(made) {
		if i == 0 && (r.creator.sent == "" || strings.Contains(s.address[r], "{{unique}}")) {
			s.lines = append(s.lines, "", cleanup)
		}
		s.send(s.byShape["DELETE "+r.shape], nil)
	}
}

func (s *scenario) text() string {
	head := "@read-only"
	if s.writes {
		head = "@writes"
	}
	if s.skip != "" {
		head += "\nskip: " + plain(s.skip)
	}
	return fmt.Sprintf("\n%s\nTest: %s\n%s\n", head, s.title, strings.Join(s.lines, "\n"))
}
