package openapi

import (
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"net/http"
	"net/url"
	"slices"
	"strings"

	"sayso/internal/step"
	"sayso/internal/words"
)

// Options says which tests to write.
type Options struct {
	Source     string   // how the spec refers to the description
	Operations []string // "METHOD /path", a path or an operationId; none is all that are not deprecated
	ReadOnly   bool     // only GET, HEAD and OPTIONS
	Limit      int      // on the number of operations, if not zero; those with the fewest parameters go first
	NoSecurity bool     // the description's ways to sign in are left out
	OtherHosts bool     // an operation with a server of its own is run, not skipped
}

// Spec is a file of tests.
type Spec struct {
	Text           string
	Origin         string   // of the API, if the description names one
	Credentials    []string // the variables that the user must set
	Operations     int
	Tests, Skipped int
}

// writer holds what the tests of one file share.
type writer struct {
	*catalogue
	options     Options
	origin      string
	variables   map[string]string
	credentials map[string]bool
	covered     map[*Operation]bool
	titles      map[string]bool
	tests       []*scenario
}

// Write turns the description into tests.
func (d *Document) Write(options Options) (*Spec, error) {
	ops, err := d.selected(options)
	if err != nil {
		return nil, err
	}
	w := &writer{
		catalogue: newCatalogue(d, ops), options: options, variables: map[string]string{},
		credentials: map[string]bool{}, covered: map[*Operation]bool{}, titles: map[string]bool{},
	}
	if server, err := url.Parse(d.server(append(ops, &Operation{})[0])); err == nil && server.Host != "" {
		w.origin = server.Scheme + "://" + server.Host
	}
	lives := map[*Operation]*resource{}
	for _, op := range ops {
		if r := w.owner(op); r != nil && r.creator != nil {
			for _, member := range w.life(r) {
				lives[member] = cmp.Or(lives[member], r)
			}
		}
	}
	for _, op := range ops {
		if r := lives[op]; r == nil {
			w.single(op)
		} else if r.creator.op == op || lives[r.creator.op] != r && !w.covered[op] {
			w.lifecycle(r)
		}
	}
	return w.spec(len(ops)), nil
}

func (d *Document) selected(options Options) ([]*Operation, error) {
	ops := slices.DeleteFunc(slices.Clone(d.Operations), func(op *Operation) bool { return op.node.is("deprecated") })
	if len(options.Operations) > 0 {
		var err error
		if ops, err = d.choose(options.Operations); err != nil {
			return nil, err
		}
	}
	if options.ReadOnly {
		ops = slices.DeleteFunc(ops, func(op *Operation) bool { return !step.SafeMethod(op.Method) })
	}
	if options.Limit > 0 && len(ops) > options.Limit {
		slices.SortStableFunc(ops, func(a, b *Operation) int { return strings.Count(a.Path, "{") - strings.Count(b.Path, "{") })
		ops = ops[:options.Limit]
	}
	return ops, nil
}

// life lists the operations that create, read, update and delete one record, in that order.
func (w *writer) life(r *resource) []*Operation {
	ops := []*Operation{r.creator.op, w.byShape["GET "+r.shape], w.byShape["PUT "+r.shape], w.byShape["PATCH "+r.shape]}
	if update := w.byShape["PUT "+r.collection]; update != nil && w.takesRecord(r, update) {
		ops = append(ops, update)
	}
	ops = append(ops, w.byShape["DELETE "+r.shape])
	return slices.DeleteFunc(ops, func(op *Operation) bool { return op == nil })
}

// takesRecord reports whether an operation on a collection names one record in its body.
func (w *writer) takesRecord(r *resource, op *Operation) bool {
	bodies, _ := w.doc.requestBodies(op)
	_, media := jsonMedia(bodies)
	return w.property(r, len(r.parameters)-1, w.doc.flatten(media["schema"])) != ""
}

func (w *writer) begin(title string, op *Operation) *scenario {
	if title = words.Clip(plain(title), 100); title == "" {
		title = plain(op.String())
	} else if w.titles[title] {
		title += " (" + plain(op.String()) + ")"
	}
	w.titles[title] = true
	s := &scenario{
		writer: w, title: title, names: map[string]bool{},
		address: map[*resource]string{}, identity: map[*resource]map[string]any{},
	}
	w.tests = append(w.tests, s)
	return s
}

func (w *writer) lifecycle(r *resource) {
	ops := w.life(r)
	var verbs []string
	for _, op := range ops {
		verbs = append(verbs, cmp.Or(map[string]string{"POST": "Create", "GET": "read", "DELETE": "delete"}[op.Method], "update"))
	}
	verbs = slices.Compact(verbs)
	title := verbs[len(verbs)-1] + " one " + cmp.Or(r.noun(), "record")
	if len(verbs) > 1 {
		title = strings.Join(verbs[:len(verbs)-1], ", ") + " and " + title
	}
	s := w.begin(title, ops[0])
	s.about, s.creates = ops, true
	s.obtain(r)
	for _, op := range ops[1:] {
		if op.Method != http.MethodDelete {
			s.send(op, s.identity[r])
		}
	}
	s.clear()
}

// single writes the test of one operation. It changes only records of its own making, unless the user named it.
func (w *writer) single(op *Operation) {
	s := w.begin(op.node.text("summary"), op)
	owner := w.owner(op)
	own := owner != nil && owner.creator != nil
	s.about, s.creates = []*Operation{op}, own || !step.SafeMethod(op.Method)
	statuses, _ := w.doc.success(op)
	adds := op.Method == http.MethodPost && (owner == nil || slices.Contains(statuses, "201"))
	if s.creates && !own && !adds && len(w.options.Operations) == 0 {
		s.skip = "it would change data that the test did not create"
	}
	s.send(op, nil)
	s.clear()
}

func (w *writer) spec(operations int) *Spec {
	spec := &Spec{Origin: w.origin, Operations: operations, Credentials: slices.Sorted(maps.Keys(w.credentials))}
	var text strings.Builder
	fmt.Fprintf(&text, "# %s\n", cmp.Or(plain(w.doc.Title()), "API"))
	if len(spec.Credentials) > 0 {
		fmt.Fprintf(&text, "# Set in the environment or in .env: %s\n", strings.Join(spec.Credentials, ", "))
	}
	fmt.Fprintf(&text, "@api @openapi\n@source %s\n", w.options.Source)
	if w.origin != "" {
		fmt.Fprintf(&text, "@baseUrl %s\n", plain(w.origin))
	}
	if len(w.variables) > 0 {
		text.WriteString("\n# Examples for the records that no test can create or find. Change them here or with --var.\n")
	}
	for _, name := range slices.Sorted(maps.Keys(w.variables)) {
		value := w.variables[name]
		if value == "" || strings.Trim(value, "0123456789") != "" || !json.Valid([]byte(value)) {
			value = printJSON(value, "")
		}
		fmt.Fprintf(&text, "@var %s=%s\n", name, value)
	}
	if operations == 0 {
		s := w.begin("The server answers", nil)
		s.say(step.Send{Method: "GET", URL: step.Text("/")})
		s.say(step.Expect{Field: step.ReplyField{Kind: step.ReplyStatus}, Op: step.Less, Want: step.Text("500")})
	}
	for _, s := range w.tests {
		text.WriteString(s.text())
		if spec.Tests++; s.skip != "" {
			spec.Skipped++
		}
	}
	spec.Text = text.String()
	return spec
}
