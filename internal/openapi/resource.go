package openapi

import (
	"cmp"
	"slices"
	"strings"

	"sayso/internal/words"
)

// resource is a kind of record that paths address, such as /pets/{id}, and the ways to get hold of one.
type resource struct {
	shape      string // its path with the parameters' names left out
	collection string // the shape of what comes before its own parameters
	parent     *resource
	parameters []object // its own
	creator    *supply
	finder     *supply
}

// supply is an operation that gives the values of a resource's parameters.
type supply struct {
	op *Operation
	// fields has a JSONPath into the reply for each parameter. With none, sent names the property
	// of the request that holds the one parameter; with neither, the Location header holds the address.
	fields []string
	sent   string
}

// catalogue knows how the chosen operations relate.
type catalogue struct {
	doc       *Document
	byShape   map[string]*Operation   // "GET /pets/{}"
	byRecord  map[string][]*Operation // by the $ref of the records that they answer with
	described map[string]*Operation   // as byShape, chosen or not
	resources map[string]*resource
}

func newCatalogue(doc *Document, chosen []*Operation) *catalogue {
	c := &catalogue{doc, map[string]*Operation{}, map[string][]*Operation{}, map[string]*Operation{}, map[string]*resource{}}
	for _, op := range doc.Operations {
		c.described[op.Method+" "+shapeOf(op.Path)] = op
	}
	for _, op := range chosen {
		c.byShape[op.Method+" "+shapeOf(op.Path)] = op
		if _, record := c.record(op); record.text("$ref") != "" {
			c.byRecord[record.text("$ref")] = append(c.byRecord[record.text("$ref")], op)
		}
	}
	return c
}

func shapeOf(path string) string {
	literals, _ := splitTemplate(strings.TrimSuffix(path, "/"))
	return strings.Join(literals, "{}")
}

// owner gives the innermost resource on an operation's path, or nil.
func (c *catalogue) owner(op *Operation) *resource {
	var owner *resource
	_, names := splitTemplate(op.Path)
	for _, shape := range c.resourceShapes(op) {
		count := strings.Count(shape, "{}") - strings.Count(owner.path(), "{}")
		if c.resources[shape] == nil {
			c.add(shape, owner, c.pathParameters(op, names[:count]))
		}
		owner, names = c.resources[shape], names[count:]
	}
	return owner
}

func (r *resource) path() string {
	if r == nil {
		return ""
	}
	return r.shape
}

// resourceShapes cuts a path after each run of parameters, and within one where the description has a record.
func (c *catalogue) resourceShapes(op *Operation) []string {
	var shapes []string
	segments := strings.Split(shapeOf(op.Path), "/")
	for i, segment := range segments {
		shape := strings.Join(segments[:i+1], "/")
		runEnds := i+1 == len(segments) || !strings.Contains(segments[i+1], "{}")
		if strings.Contains(segment, "{}") && (runEnds || c.described["GET "+shape] != nil) {
			shapes = append(shapes, shape)
		}
	}
	return shapes
}

func (c *catalogue) pathParameters(op *Operation, names []string) []object {
	declared, _ := c.doc.parameters(op)
	parameters := make([]object, len(names))
	for i, name := range names {
		parameters[i] = object{"name": name}
		for _, parameter := range declared {
			if parameter.text("in") == "path" && parameter.text("name") == name {
				parameters[i] = parameter
			}
		}
	}
	return parameters
}

func (c *catalogue) add(shape string, parent *resource, parameters []object) {
	own := strings.Index(shape[len(parent.path()):], "{}") + len(parent.path())
	r := &resource{shape: shape, collection: shape[:strings.LastIndex(shape[:own], "/")], parent: parent, parameters: parameters}
	c.resources[shape] = r
	for _, op := range c.suppliers(r, "POST") {
		if r.creator == nil && lastSegment(shapeOf(op.Path)) == lastSegment(r.collection) {
			r.creator = c.created(r, op)
		}
	}
	for _, op := range c.suppliers(r, "GET") {
		if fields := c.fields(r, op); r.finder == nil && fields != nil {
			r.finder = &supply{op: op, fields: fields}
		}
	}
}

func lastSegment(path string) string { return path[strings.LastIndex(path, "/")+1:] }

// noun is what one record is called.
func (r *resource) noun() string {
	return words.Singular(strings.Join(words.Split(lastSegment(r.collection)), " "))
}

// suppliers lists, likeliest first, the operations under the same parent that answer with the resource's records.
func (c *catalogue) suppliers(r *resource, method string) []*Operation {
	var ops []*Operation
	if op := c.byShape[method+" "+r.collection]; op != nil {
		ops = append(ops, op)
	}
	if read := c.described["GET "+r.shape]; read != nil {
		_, record := c.record(read)
		ops = append(ops, c.byRecord[record.text("$ref")]...)
	}
	ops = slices.DeleteFunc(ops, func(op *Operation) bool {
		shapes := append([]string{""}, c.resourceShapes(op)...)
		return op.Method != method || shapes[len(shapes)-1] != r.parent.path()
	})
	distance := func(op *Operation) int {
		shape := shapeOf(op.Path)
		return slices.Index([]bool{
			shape == r.collection, c.needsQuery(op), strings.HasPrefix(shape, r.collection+"/"),
			lastSegment(shape) == lastSegment(r.collection), true,
		}, true)
	}
	rank := []int{0, 4, 1, 2, 3}
	slices.SortStableFunc(ops, func(a, b *Operation) int {
		return cmp.Or(rank[distance(a)]-rank[distance(b)], len(a.Path)-len(b.Path))
	})
	return ops
}

func (c *catalogue) needsQuery(op *Operation) bool {
	parameters, _ := c.doc.parameters(op)
	return slices.ContainsFunc(parameters, func(p object) bool { return p.text("in") == "query" && p.is("required") })
}

// record finds the first record in an operation's reply: the reply itself, an item of it, or what it wraps.
func (c *catalogue) record(op *Operation) (path string, record object) {
	_, content := c.doc.success(op)
	_, media := jsonMedia(content)
	path, record = "$", c.doc.flatten(media["schema"])
	if wrapped := c.wrapped(record); wrapped != "" {
		path, record = path+member(wrapped), c.doc.flatten(record.object("properties")[wrapped])
	}
	if kind(record) == "array" {
		path, record = path+"[0]", c.doc.flatten(record["items"])
	}
	return path, record
}

// wrapped names the property in which an envelope, which has no identity of its own, holds its records.
func (c *catalogue) wrapped(schema object) string {
	properties := schema.object("properties")
	var lists []string
	for _, name := range properties.keys() {
		if slices.Contains(identifiers(), squash(name)) {
			return ""
		}
		if property := c.doc.flatten(properties[name]); kind(property) == "array" && !isScalar(c.doc.flatten(property["items"])) {
			lists = append(lists, name)
		}
	}
	for _, name := range []string{"data", "items", "results", "result", "value", "content"} {
		if !isScalar(c.doc.flatten(properties[name])) {
			return name
		}
	}
	if len(lists) == 1 {
		return lists[0]
	}
	return ""
}

// identifiers are the usual names of the property that addresses a record, those that are text first.
func identifiers() []string {
	return []string{"slug", "login", "username", "name", "key", "id", "uuid", "sha"}
}

// member is the JSONPath step to a property.
func member(name string) string {
	if name != "" && name[0] > '9' && squash(name) == strings.ToLower(strings.ReplaceAll(name, "_", "")) {
		return "." + name
	}
	return "[" + printJSON(name, "") + "]"
}

// fields gives the place in an operation's reply of each of the resource's parameters, or nil.
func (c *catalogue) fields(r *resource, op *Operation) []string {
	path, record := c.record(op)
	if len(r.parameters) == 1 && isScalar(record) && strings.HasSuffix(path, "[0]") {
		return []string{path}
	}
	var fields []string
	for i := range r.parameters {
		name := c.property(r, i, record)
		if name == "" {
			return nil
		}
		field := path + member(name)
		if inner := c.doc.flatten(record.object("properties")[name]); !isScalar(inner) {
			if name = c.firstOf(inner, identifiers()); name == "" {
				return nil
			}
			field += member(name)
		}
		fields = append(fields, field)
	}
	return fields
}

// property names the record's property that one of the resource's parameters stands for.
func (c *catalogue) property(r *resource, index int, record object) string {
	parameter := r.parameters[index]
	wanted, noun := squash(parameter.text("name")), squash(r.noun())
	names := []string{wanted, noun + wanted, wanted + "name"}
	if index < len(r.parameters)-1 {
		return c.firstOf(record, names)
	}
	if wanted == "username" {
		names = append(names, "login")
	}
	for i := 1; i < len(wanted)-1; i++ {
		names = append(names, wanted[i:]) // petId is id, filepath is path
	}
	switch {
	case strings.HasSuffix(wanted, "id"):
		names = append(names, "uuid")
	case kind(c.doc.flatten(schemaOf(parameter))) != "string":
		names = append(names, "number", "id")
	default:
		names = append(names, identifiers()...)
	}
	return c.firstOf(record, names)
}

func (c *catalogue) firstOf(record object, names []string) string {
	keys := record.object("properties").keys()
	squashed := make([]string, len(keys))
	for i, key := range keys {
		squashed[i] = squash(key)
	}
	for _, name := range names {
		if i := slices.Index(squashed, name); i >= 0 {
			return keys[i]
		}
	}
	return ""
}

// created works out how the address of a record that op makes comes to be known.
func (c *catalogue) created(r *resource, op *Operation) *supply {
	if fields := c.fields(r, op); fields != nil {
		return &supply{op: op, fields: fields}
	}
	statuses, content := c.doc.success(op)
	for _, status := range statuses {
		response, _ := c.doc.resolve(op.node.object("responses")[status])
		if slices.ContainsFunc(response.object("headers").keys(), func(name string) bool { return squash(name) == "location" }) {
			return &supply{op: op}
		}
	}
	if len(r.parameters) > 1 {
		return nil
	}
	bodies, _ := c.doc.requestBodies(op)
	_, media := jsonMedia(bodies)
	body := c.doc.flatten(media["schema"])
	byID := strings.HasSuffix(squash(r.parameters[0].text("name")), "id")
	if name := c.property(r, 0, body); name != "" && (!byID || slices.Contains(body.list("required"), any(name))) {
		return &supply{op: op, sent: name}
	}
	if _, record := c.record(op); byID && record["properties"] == nil && (len(content) > 0 || slices.Contains(statuses, "201")) {
		return &supply{op: op, fields: []string{"$.id"}} // the reply is not described, so go by custom
	}
	return nil
}

// schemaOf gives a parameter's schema, which in Swagger 2 is the parameter itself.
func schemaOf(parameter object) any {
	if _, media := jsonMedia(parameter.object("content")); media != nil {
		return media["schema"]
	}
	if parameter["schema"] != nil {
		return parameter["schema"]
	}
	return map[string]any(parameter)
}

// jsonMedia picks the JSON body from those of a request or a reply.
func jsonMedia(content object) (string, object) {
	keys := content.keys()
	for _, suits := range []func(string) bool{
		func(key string) bool { return bareType(key) == "application/json" },
		func(key string) bool { return IsJSON(key) && !strings.Contains(key, "*") },
		func(key string) bool { return IsJSON(key) || key == "*/*" },
	} {
		if i := slices.IndexFunc(keys, suits); i >= 0 {
			return keys[i], content.object(keys[i])
		}
	}
	return "", nil
}
