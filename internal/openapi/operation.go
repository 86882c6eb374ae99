package openapi

import (
	"cmp"
	"fmt"
	"net/url"
	"slices"
	"strings"

	"sayso/internal/words"
)

// Operation is one method on one path.
type Operation struct {
	Method, Path string
	node, item   object
}

func (op *Operation) String() string { return op.Method + " " + op.Path }

func (d *Document) findOperations() error {
	paths := d.root.object("paths")
	for _, path := range paths.keys() {
		if !strings.HasPrefix(path, "/") {
			continue
		}
		item, err := d.resolve(paths[path])
		if err != nil {
			return fmt.Errorf("%s: %w", path, err)
		}
		for _, method := range []string{"post", "get", "head", "options", "put", "patch", "trace", "delete"} {
			node, err := d.resolve(item[method])
			if err != nil {
				return fmt.Errorf("%s: %w", path, err)
			}
			if node != nil {
				d.Operations = append(d.Operations, &Operation{strings.ToUpper(method), path, node, item})
			}
		}
	}
	return nil
}

// choose gives the operations that selectors name, each as "METHOD /path", a path or an operationId.
func (d *Document) choose(selectors []string) ([]*Operation, error) {
	chosen := map[*Operation]bool{}
	for _, selector := range selectors {
		selector = words.Tidy(selector)
		var known []string
		found := false
		for _, op := range d.Operations {
			method, path, _ := strings.Cut(selector, " ")
			id := op.node.text("operationId")
			known = append(known, op.String(), id)
			if selector == op.Path || strings.EqualFold(selector, id) || path == op.Path && strings.EqualFold(method, op.Method) {
				chosen[op], found = true, true
			}
		}
		if found {
			continue
		}
		if nearest := words.Nearest(selector, known); nearest != "" {
			return nil, fmt.Errorf("%s has no operation %q; did you mean %q?", d.Source, selector, nearest)
		}
		return nil, fmt.Errorf(`%s has no operation %q; name one as "GET /path", by its path or by its operationId`, d.Source, selector)
	}
	return slices.DeleteFunc(slices.Clone(d.Operations), func(op *Operation) bool { return !chosen[op] }), nil
}

// parameters gives the operation's own parameters, and those of its path that it does not override.
func (d *Document) parameters(op *Operation) ([]object, error) {
	var all []object
	for _, entry := range slices.Concat(op.node.list("parameters"), op.item.list("parameters")) {
		parameter, err := d.resolve(entry)
		if err != nil {
			return nil, err
		}
		same := func(other object) bool {
			return other.text("name") == parameter.text("name") && other.text("in") == parameter.text("in")
		}
		if !slices.ContainsFunc(all, same) {
			all = append(all, parameter)
		}
	}
	return all, nil
}

// server is the address that the operation's path follows. It may be only a path, or empty.
func (d *Document) server(op *Operation) string {
	address := d.root.text("basePath")
	if host := d.root.text("host"); host != "" {
		scheme, schemes := "https", d.root.list("schemes")
		if len(schemes) == 0 && d.url != nil {
			scheme = d.url.Scheme
		} else if slices.Contains(schemes, "http") && !slices.Contains(schemes, "https") {
			scheme = "http"
		}
		address = scheme + "://" + host + address
	}
	for _, level := range []object{d.root, op.item, op.node} {
		if servers := level.list("servers"); len(servers) > 0 {
			server := asObject(servers[0])
			address = server.text("url")
			for name, variable := range server.object("variables") {
				address = strings.ReplaceAll(address, "{"+name+"}", asObject(variable).text("default"))
			}
		}
	}
	place, err := url.Parse(address)
	switch {
	case err != nil:
		return ""
	case d.url != nil:
		place = d.url.ResolveReference(&url.URL{Scheme: place.Scheme, Host: place.Host, Path: cmp.Or(place.Path, "/")})
	case place.Host == "":
		place = (&url.URL{Path: "/"}).ResolveReference(&url.URL{Path: place.Path})
	}
	scheme := cmp.Or(place.Scheme, "https")
	if place.Host == "" {
		return strings.TrimRight(place.EscapedPath(), "/")
	}
	return scheme + "://" + place.Host + strings.TrimRight(place.EscapedPath(), "/")
}

// Find gives the operation that a request's escaped path belongs to: the one that leaves least to its parameters.
// prefix is the path of the API's base URL.
func (d *Document) Find(method, path, prefix string) (*Operation, error) {
	var best *Operation
	bestLength := -1
	for _, op := range d.Operations {
		template, _, _ := strings.Cut(op.Path, "#")
		template, _, _ = strings.Cut(template, "?")
		if op.Method != method {
			continue
		}
		before, literal := matchEnd(template, path)
		if literal <= bestLength {
			continue
		}
		if server, _ := url.Parse(d.server(op)); before == "" || before == prefix || server != nil && before == server.EscapedPath() {
			best, bestLength = op, literal
		}
	}
	if best == nil {
		return nil, fmt.Errorf("%s describes no operation for %s %s", d.Source, method, path)
	}
	return best, nil
}

// matchEnd matches a template against the end of a path. It gives what comes before,
// and how many of the template's characters are literal, or -1 for no match.
func matchEnd(template, path string) (before string, literal int) {
	wanted := strings.Split(strings.TrimSuffix(template, "/"), "/")[1:]
	segments := strings.Split(strings.TrimSuffix(path, "/"), "/")
	start := len(segments) - len(wanted)
	if start < 1 {
		return "", -1
	}
	for i, pattern := range wanted {
		segment, _ := url.PathUnescape(segments[start+i])
		literals, _ := splitTemplate(pattern)
		if !fits(literals, segment) {
			return "", -1
		}
		literal += 1 + len(strings.Join(literals, ""))
	}
	return strings.Join(segments[:start], "/"), literal
}

// fits reports whether text is the literals with something between each two.
func fits(literals []string, text string) bool {
	rest, ok := strings.CutPrefix(text, literals[0])
	if !ok || len(literals) == 1 {
		return ok && rest == ""
	}
	for _, literal := range literals[1 : len(literals)-1] {
		if rest == "" {
			return false
		}
		if _, rest, ok = strings.Cut(rest[1:], literal); !ok {
			return false
		}
	}
	rest, ok = strings.CutSuffix(rest, literals[len(literals)-1])
	return ok && rest != ""
}

// splitTemplate cuts /a/{x}.json into its parameters' names and the literals around them, of which there is one more.
func splitTemplate(template string) (literals, names []string) {
	for {
		before, rest, _ := strings.Cut(template, "{")
		name, after, closed := strings.Cut(rest, "}")
		if !closed {
			return append(literals, template), names
		}
		literals, names, template = append(literals, before), append(names, name), after
	}
}
