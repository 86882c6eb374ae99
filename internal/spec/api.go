package spec

import (
	"cmp"
	"context"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"sayso/internal/config"
	"sayso/internal/openapi"
	"sayso/internal/step"
)

// apiHeader is what the directives of an API spec say.
type apiHeader struct {
	description line // of @source
	operations  []string
	mode        string
	auth        line // a step that stands for @auth, with no text for "none"
}

// smokeOperations is how many operations "@importMode smoke" takes.
const smokeOperations = 5

// read takes the directive "@name rest", if it is one of an API spec's.
func (h *apiHeader) read(name, rest string, pos step.Position) (handled bool, err error) {
	pos.Offset = -1
	switch squeeze(name) {
	case "source", "swagger", "openapi":
		h.description = line{text: unquote(rest), pos: pos}
	case "operations":
		h.operations = append(h.operations, SplitOperations(unquote(rest))...)
	case "importmode":
		if h.mode = strings.ToLower(rest); h.mode != "full" && h.mode != "smoke" {
			return true, pos.Errorf("@importMode is full or smoke, not %q", rest)
		}
	case "auth":
		h.auth.pos = pos
		if h.auth.text, err = authSentence(strings.Fields(rest)); err != nil {
			return true, pos.Errorf("%w", err)
		}
	default:
		return false, nil
	}
	return true, nil
}

// SplitOperations cuts a list of operations at its commas.
func SplitOperations(list string) []string {
	var operations []string
	for operation := range strings.SplitSeq(list, ",") {
		if operation = trim(operation); operation != "" {
			operations = append(operations, operation)
		}
	}
	return operations
}

// authSentence spells out "@auth KIND [VARIABLE [HEADER]]".
func authSentence(words []string) (string, error) {
	word := func(i int, otherwise string) string {
		if i < len(words) {
			return strings.Trim(words[i], "${}")
		}
		return otherwise
	}
	var detail step.Detail
	switch kind := squeeze(words[0]); {
	case kind == "none" && len(words) == 1:
		return "", nil
	case kind == "bearer" && len(words) <= 2:
		detail = step.Detail{Kind: step.BearerToken, Value: step.Var(word(1, openapi.TokenVariable))}
	case kind == "basic" && len(words) <= 2:
		detail = step.Detail{Kind: step.BasicAuth, Value: step.Var(word(1, openapi.BasicVariable))}
	case kind == "apikey" && len(words) <= 3:
		detail = step.Detail{Kind: step.RequestHeader, Name: step.Text(word(2, "X-API-Key")), Value: step.Var(word(1, openapi.KeyVariable))}
	default:
		return "", fmt.Errorf("expected @auth bearer, basic, apiKey or none, then the name of the variable that holds the secret")
	}
	return step.Always{Details: []step.Detail{detail}}.String(), nil
}

// over lays a test's directives over its file's.
func (h apiHeader) over(file apiHeader) apiHeader {
	if !h.source() {
		h.description = file.description
	}
	if h.operations == nil {
		h.operations = file.operations
	}
	if h.auth.pos.Line == 0 {
		h.auth = file.auth
	}
	h.mode = cmp.Or(h.mode, file.mode)
	return h
}

// source reports whether the steps may come from an OpenAPI document.
func (h apiHeader) source() bool { return h.description.text != "" }

// finishAPI completes a test whose includes are written out.
func (r *reader) finishAPI(h header, test Test) ([]Test, error) {
	source := step.ParseValue(h.api.description.text)
	if h.api.auth.text != "" {
		test.Setup = slices.Concat((&frame{reader: r}).compileLine(h.api.auth), test.Setup)
	}
	survey := len(test.Steps) == 0 && h.api.source()
	if survey {
		command := step.Survey{Source: source, Operations: h.api.operations, OwnAuth: h.api.auth.pos.Line > 0}
		if h.api.mode == "smoke" {
			command.Limit = smokeOperations
		}
		test.Steps = (&frame{reader: r}).command(line{text: "@source " + source.String(), pos: h.api.description.pos}, command)
	}
	linkRequests(&test, source)
	if !survey || openapi.IsURL(source.String()) || len(source) > 1 || source[0].Kind != step.Literal {
		return []Test{test}, nil // only a run may fetch a description
	}
	pos := h.api.description.pos
	path, err := r.findFile(pos.File, source.String())
	if err != nil {
		return nil, pos.Errorf("%w", err)
	}
	doc, err := openapi.Load(context.Background(), path, nil)
	if err != nil {
		return nil, pos.Errorf("%w", err)
	}
	return Surveyed(r.config, test, doc)
}

// Survey gives the command of a test whose steps are still to come from an API description.
func (t *Test) Survey() (survey step.Survey, ok bool) {
	if len(t.Steps) == 1 {
		survey, ok = firstCommand(t.Steps[0]).(step.Survey)
	}
	return survey, ok
}

// Surveyed gives the tests that a test with a Survey stands for.
func Surveyed(cfg *config.Config, test Test, doc *openapi.Document) ([]Test, error) {
	survey, _ := test.Survey()
	pos := test.Steps[0].Pos
	written, err := doc.Write(openapi.Options{
		Source: survey.Source.String(), Operations: survey.Operations, Limit: survey.Limit,
		ReadOnly: len(survey.Operations) == 0, NoSecurity: survey.OwnAuth,
	})
	if err != nil {
		return nil, pos.Errorf("%w", err)
	} else if written.Operations == 0 {
		return nil, pos.Errorf("%s has no operation that only reads; name the ones to send with @operations", doc.Source)
	}
	if err := aim(cfg, &test, doc, written.Origin); err != nil {
		return nil, pos.Errorf("%w", err)
	}
	parsed, err := parseText(pos.File, written.Text)
	if err != nil {
		return nil, err
	}
	for _, d := range parsed.tests {
		for _, lines := range [][]line{d.steps, d.cleanup} {
			for i := range lines {
				lines[i].pos = pos
			}
		}
	}
	tests, err := (&reader{config: cfg}).tests(parsed)
	for i, made := range tests {
		tests[i] = test
		tests[i].Title, tests[i].Steps, tests[i].Skip = test.Title+": "+made.Title, made.Steps, cmp.Or(test.Skip, made.Skip)
		tests[i].Cleanup = slices.Concat(made.Cleanup, test.Cleanup)
		tests[i].Variables = merged(made.Variables, test.Variables)
		tests[i].Tags = slices.Concat(test.Tags, slices.DeleteFunc(made.Tags, func(tag string) bool { return slices.Contains(test.Tags, tag) }))
	}
	return tests, err
}

// aim points a test at the server that the description names, unless the user has named one.
// A fetched description is believed only about its own origin, as credentials go where it says.
func aim(cfg *config.Config, test *Test, doc *openapi.Document, origin string) error {
	atHome := strings.HasPrefix(doc.Source, origin+"/") && origin != ""
	switch {
	case origin == "", test.APIBaseURL != nil, test.BaseURL != nil, cfg.APIBaseURL != "", cfg.BaseURL != "" && !atHome:
	case openapi.IsURL(doc.Source) && !atHome:
		return fmt.Errorf("the description puts the API on another host; to send requests there, add the line: @baseUrl %s", origin)
	default:
		test.BaseURL = step.Text(origin)
	}
	return nil
}

var (
	versionEntry   = pattern(`(?m)(?:^|[{,]\s*|^\s+)["']?(?:openapi|swagger)["']?\s*:\s*["']?\d`)
	descriptionURL = pattern(`(?i)^https?://\S*(?:swagger|openapi|api-docs|\.json|\.ya?ml)\S*$`)
)

// openAPIFile reads a file that the user named, if it is an OpenAPI document or only the address of one.
func (r *reader) openAPIFile(path, text string) (tests []Test, ok bool, err error) {
	source, text := filepath.Base(path), trim(text)
	extension := strings.ToLower(filepath.Ext(path))
	switch {
	case strings.HasPrefix(text, "http") && descriptionURL().MatchString(text):
		source = text
	case extension != ".yaml" && extension != ".yml" && !strings.HasPrefix(text, "{"), !versionEntry().MatchString(text):
		return nil, false, nil
	}
	doc, err := parseText(path, "@source "+source)
	if err == nil {
		tests, err = r.tests(doc)
	}
	return tests, true, err
}
