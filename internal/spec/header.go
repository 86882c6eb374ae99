package spec

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"sayso/internal/config"
	"sayso/internal/secret"
	"sayso/internal/step"
	"sayso/internal/yamlfile"
)

// header is what a file or a test says about itself, besides its steps.
type header struct {
	tags, targets       []string
	baseURL, apiBaseURL step.Value
	variables           map[string]step.Value
	role                string
	skip, knownFailing  string
	serial              string
	dataFile            line
	report, export      bool
	api                 apiHeader
}

// noRole is the role of a test that opts out of its file's login.
const noRole = "none"

func headerNames() []string {
	return []string{"tags", "targets", "baseUrl", "apiBaseUrl", "login", "skip", "knownFailing", "serial", "data", "report", "codegen", "description"}
}

var errUnknownHeader = errors.New("unknown header")

// set reads one header. Its keys are the same in every format.
func (h *header) set(key string, value line) error {
	text := unquote(value.text)
	var err error
	switch squeeze(key) {
	case "tags", "tag", "labels":
		for _, tag := range config.SplitList(value.text) {
			err = cmp.Or(err, h.addTag(tag, value))
		}
	case "target", "targets":
		// WebPilot's kinds of test are no targets: the steps show which kind it is.
		if !slices.Contains([]string{"web", "api", "webapi"}, squeeze(text)) || squeeze(key) == "targets" {
			h.targets = append(h.targets, config.SplitList(value.text)...)
		}
	case "baseurl":
		h.baseURL = step.ParseValue(text)
	case "apibaseurl":
		h.apiBaseURL = step.ParseValue(text)
	case "login", "loggedinas", "role":
		h.role = cmp.Or(switched(text, config.DefaultRole), noRole)
	case "skip", "skipped", "ignore", "disabled":
		h.skip = switched(text, "marked as skipped")
	case "knownfailing", "knownfailure", "xfail":
		h.knownFailing = switched(text, "marked as known to fail")
	case "serial":
		h.serial = switched(text, Alone)
	case "data", "examples":
		h.dataFile = value.reworded(text)
	case "report":
		err = setSwitch(&h.report, key, value)
	case "codegen":
		err = setSwitch(&h.export, key, value)
	case "description", "summary", "author", "owner", "priority", "id", "issue", "suite", "modelmode", "fixture", "sitepack":
	default:
		return errUnknownHeader
	}
	return err
}

// switched reads a header that is a yes, a no or some words: it gives yes, "" or the words.
func switched(text, yes string) string {
	switch on, isSwitch := yamlfile.ParseBool(text); {
	case on || text == "":
		return yes
	case isSwitch:
		return ""
	}
	return text
}

func setSwitch(to *bool, key string, value line) error {
	if err := yamlfile.SetScalar(to, value.text); err != nil {
		return value.pos.Errorf("%q %w", key, err)
	}
	return nil
}

// mustSet reads a line that can be nothing but a header.
func (h *header) mustSet(key string, value line) error {
	err := h.set(key, value)
	if errors.Is(err, errUnknownHeader) {
		return value.pos.Errorf("%w", yamlfile.Unknown("key", key, headerNames()))
	}
	return err
}

// addTag adds a tag. @skip, @known-failing and @serial are headers too, and so is @key:value for any header's key.
func (h *header) addTag(tag string, at line) error {
	tag = strings.TrimPrefix(tag, "@")
	h.tags = append(h.tags, tag)
	key, value, hasValue := strings.Cut(tag, ":")
	if !hasValue && !slices.Contains([]string{"skip", "ignore", "knownfailing", "xfail", "serial"}, squeeze(key)) {
		return nil
	}
	if err := h.set(key, at.reworded(value)); !errors.Is(err, errUnknownHeader) {
		return err
	}
	return nil
}

// readAtLine reads a line that starts with @: tags, or one of the directives of API specs.
func (h *header) readAtLine(l line) error {
	name, rest := l.text[1:], l.from(len(l.text))
	if end := strings.IndexFunc(l.text, isBlank); end > 0 {
		name, rest = l.text[1:end], l.from(end)
	}
	if rest.text != "" && rest.text[0] != '@' && rest.text[0] != '#' {
		if handled, err := h.readDirective(strings.TrimSuffix(name, ":"), rest); handled {
			return err
		}
	}
	tags, _, _ := strings.Cut(l.text, " #")
	for _, tag := range strings.FieldsFunc(tags, func(r rune) bool { return r == ',' || isBlank(r) }) {
		if !strings.HasPrefix(tag, "@") {
			return l.pos.Errorf("%q stands on a line of tags but has no @", tag)
		}
		if err := h.addTag(tag, l); err != nil {
			return err
		}
	}
	return nil
}

func (h *header) readDirective(name string, rest line) (handled bool, err error) {
	switch squeeze(name) {
	case "var":
		variable, text, ok := strings.Cut(rest.text, "=")
		if !ok {
			return true, rest.pos.Errorf("expected @var name=value")
		}
		text = trim(text)
		_ = json.Unmarshal([]byte(text), &text) // a JSON string loses its quotes; anything else stays as written
		h.define(trim(variable), step.ParseValue(text))
		return true, nil
	case "baseurl":
		name = "apiBaseUrl"
	}
	if handled, err := h.api.read(name, rest.text, rest.pos); handled {
		return true, err
	}
	err = h.set(name, rest)
	return !errors.Is(err, errUnknownHeader), err
}

// readDatum reads "name: value" or "name: env NAME".
func (h *header) readDatum(l line) error {
	end := strings.IndexAny(l.text, ":=")
	if end <= 0 || strings.Contains(trim(l.text[:end]), " ") && (strings.HasPrefix(l.text[end:], "://") || strings.ContainsAny(l.text[:end], `"“/`)) {
		return l.pos.Errorf("expected `name: value`, a table or the name of a CSV file; steps go under Steps")
	}
	name, text := unquote(trim(l.text[:end])), trim(l.text[end+1:])
	if _, repeated := h.variables[name]; repeated {
		return l.pos.Errorf("%q is given twice", name)
	}
	if fields := strings.Fields(text); len(fields) == 2 && strings.EqualFold(fields[0], "env") {
		h.define(name, step.Var(fields[1]))
	} else {
		h.define(name, step.ParseValue(unquote(text)))
	}
	return nil
}

func (h *header) define(name string, value step.Value) {
	if h.variables == nil {
		h.variables = map[string]step.Value{}
	}
	h.variables[name] = asNamed(name, value)
}

// asNamed marks a value as a secret when its name says that it is one.
func asNamed(name string, value step.Value) step.Value {
	if !secret.IsName(name) {
		return value
	}
	return asSecret(value)
}

func asSecret(value step.Value) step.Value {
	value = slices.Clone(value)
	for i := range value {
		if value[i].Kind == step.Literal {
			value[i].Kind = step.Secret
		}
	}
	return value
}

// over lays a test's header over its file's.
func (h header) over(file header) header {
	h.tags = slices.Concat(file.tags, h.tags)
	if h.targets == nil {
		h.targets = file.targets
	}
	if h.baseURL == nil {
		h.baseURL = file.baseURL
	}
	if h.apiBaseURL == nil {
		h.apiBaseURL = file.apiBaseURL
	}
	if h.dataFile.text == "" {
		h.dataFile = file.dataFile
	}
	h.variables = merged(file.variables, h.variables)
	h.role = cmp.Or(h.role, file.role)
	h.skip, h.knownFailing = cmp.Or(h.skip, file.skip), cmp.Or(h.knownFailing, file.knownFailing)
	h.serial = cmp.Or(h.serial, file.serial)
	h.report, h.export = h.report || file.report, h.export || file.export
	h.api = h.api.over(file.api)
	return h
}

func merged(under, over map[string]step.Value) map[string]step.Value {
	if len(under) == 0 {
		return over
	}
	if len(over) == 0 {
		return under
	}
	both := maps.Clone(under)
	maps.Copy(both, over)
	return both
}

func quoted(name string) string { return fmt.Sprintf("%q", name) }
