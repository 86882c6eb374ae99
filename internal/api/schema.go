package api

import (
	"context"
	"errors"
	"fmt"
	"net/url"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/dlclark/regexp2/v2"
	"github.com/santhosh-tekuri/jsonschema/v6"
	"github.com/santhosh-tekuri/jsonschema/v6/kind"
	"golang.org/x/text/language"
	"golang.org/x/text/message"

	"sayso/internal/openapi"
	"sayso/internal/result"
	"sayso/internal/secret"
	"sayso/internal/step"
	"sayso/internal/words"
)

func (s *Session) matchSchema(ctx context.Context, check step.MatchSchema) error {
	schema, err := s.schemaOf(ctx, check)
	if err != nil {
		return err
	}
	if _, err := s.last.json(); err != nil {
		return err
	}
	found, err := s.read(check.Field)
	if err != nil {
		return err
	}
	value, err := found.one()
	if err != nil {
		return err
	}
	return s.validate(schema, value, found.name, "the schema")
}

func (s *Session) schemaOf(ctx context.Context, check step.MatchSchema) (*jsonschema.Schema, error) {
	if check.Inline != "" {
		return once(&s.client.schemas, check.Inline, func() (*jsonschema.Schema, error) {
			tree, err := openapi.DecodeJSON([]byte(check.Inline))
			if err != nil {
				return nil, err
			}
			return compileSchema(tree)
		})
	}
	name, err := s.fill(check.File, nil)
	if err != nil {
		return nil, err
	}
	path, err := s.Find(name)
	for _, other := range []string{filepath.Join("schemas", filepath.Base(name)), filepath.Join("tests", "api", name)} {
		if found, missing := s.Find(other); err != nil && missing == nil {
			path, err = found, nil
		}
	}
	if err != nil {
		return nil, err
	}
	return once(&s.client.schemas, path, func() (*jsonschema.Schema, error) {
		doc, err := openapi.LoadSchema(ctx, path, nil)
		if err != nil {
			return nil, err
		}
		tree, err := doc.Schema()
		if err != nil {
			return nil, fmt.Errorf("%s: %w", name, err)
		}
		return compileSchema(tree)
	})
}

func compileSchema(tree any) (*jsonschema.Schema, error) {
	compiler := jsonschema.NewCompiler()
	compiler.AssertFormat()
	compiler.UseLoader(jsonschema.SchemeURLLoader{}) // a $ref reads nothing
	compiler.UseRegexpEngine(func(source string) (jsonschema.Regexp, error) {
		pattern, err := compilePattern(source)
		return schemaPattern{pattern}, err
	})
	const place = "sayso:///schema"
	if err := compiler.AddResource(place, tree); err != nil {
		return nil, err
	}
	schema, err := compiler.Compile(place)
	if err != nil {
		return nil, fmt.Errorf("the schema cannot be used: %s", words.Clip(strings.ReplaceAll(err.Error(), place, ""), 400))
	}
	return schema, nil
}

type schemaPattern struct{ *regexp2.Regexp }

func (p schemaPattern) MatchString(text string) bool {
	matched, _ := p.Regexp.MatchString(text) // one that runs out of time has not matched
	return matched
}

// promised is a described reply with its schema compiled.
type promised struct {
	headers []string
	schema  *jsonschema.Schema
}

type replyKind struct {
	op        *openapi.Operation
	status    int
	mediaType string
}

func (s *Session) matchDescription(ctx context.Context, check step.MatchDescription) error {
	doc, err := s.description(ctx, check.Source)
	if err != nil {
		return err
	}
	prefix := ""
	if base, err := url.Parse(s.base()); err == nil {
		prefix = strings.TrimRight(base.EscapedPath(), "/")
	}
	op, err := doc.Find(s.last.first.method, s.last.first.url.EscapedPath(), prefix)
	if err != nil {
		return result.Fail(result.NotFound, "%v", err)
	}
	mediaType, _, _ := strings.Cut(s.last.header.Get("Content-Type"), ";")
	promise, err := once(&s.client.schemas, replyKind{op, s.last.status, mediaType}, func() (promised, error) {
		promise, err := doc.Promise(op, s.last.status, mediaType)
		if err != nil {
			return promised{}, result.Fail(result.Mismatch, "by the API description, %v", err)
		} else if promise.Schema == nil {
			return promised{headers: promise.Headers}, nil
		}
		schema, err := compileSchema(promise.Schema)
		return promised{promise.Headers, schema}, err
	})
	if err != nil {
		failure := *asFailure(err) // the cached one is shared between tests
		return &failure
	}
	for _, name := range promise.headers {
		if s.last.header.Values(name) == nil {
			return result.Fail(result.Mismatch, "the response lacks the %s header, which the description of %s requires", name, op)
		}
	}
	if promise.schema == nil {
		return nil
	}
	tree, err := s.last.json()
	if err != nil {
		return err
	}
	return s.validate(promise.schema, tree, "body", "the description of "+op.String())
}

func (s *Session) description(ctx context.Context, value step.Value) (*openapi.Document, error) {
	source, err := s.fill(value, nil)
	if err != nil {
		return nil, err
	}
	if source == "" {
		return nil, errors.New(`no API description is named: add a line "@source FILE", or the file's name to this step`)
	}
	if !openapi.IsURL(source) {
		if source, err = s.Find(source); err != nil {
			return nil, err
		}
	}
	return s.client.Description(ctx, source, s.Settings)
}

func (s *Session) validate(schema *jsonschema.Schema, value any, name, against string) error {
	err := schema.Validate(value)
	invalid, ok := errors.AsType[*jsonschema.ValidationError](err)
	if !ok {
		return err
	}
	lines := s.faults(invalid, name, message.NewPrinter(language.English))
	slices.Sort(lines)
	lines = slices.Compact(lines)
	failure := result.Fail(result.Mismatch, "the response does not match %s: %s", against, lines[0])
	if len(lines) > 1 {
		failure.Message += fmt.Sprintf(" (and %d more)", len(lines)-1)
		failure.Detail = listed(lines)
	}
	return failure
}

// faults gives the innermost causes, each with its place in the body.
func (s *Session) faults(invalid *jsonschema.ValidationError, name string, printer *message.Printer) []string {
	var lines []string
	for _, cause := range invalid.Causes {
		lines = append(lines, s.faults(cause, name, printer)...)
	}
	if lines != nil {
		return lines
	}
	key := ""
	for _, key = range invalid.InstanceLocation {
		if _, err := strconv.Atoi(key); err == nil {
			name += "[" + key + "]"
		} else {
			name += "." + key
		}
	}
	fault := invalid.ErrorKind.LocalizedString(printer)
	switch cause := invalid.ErrorKind.(type) {
	case *kind.Type:
		return []string{fmt.Sprintf("%s is of type %s, not %s", name, cause.Got, strings.Join(cause.Want, " or "))}
	case *kind.Pattern, *kind.Format:
		if secret.IsName(key) { // these faults quote the value
			fault = "it does not fit its " + cause.KeywordPath()[0]
		}
	}
	return []string{name + ": " + words.Clip(s.Secrets.String(fault), 200)}
}
