package api

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"html"
	"mime"
	"mime/multipart"
	"net/textproto"
	"net/url"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"sayso/internal/openapi"
	"sayso/internal/secret"
	"sayso/internal/step"
)

const (
	jsonType = "application/json"
	formType = "application/x-www-form-urlencoded"
)

// field is an entry of a form. For a file, value is its path.
type field struct {
	kind        step.DetailKind
	name, value string
	content     []byte
}

func isBody(kind step.DetailKind) bool { return kind.Body() != "" }

func (s *Session) applyBody(r *request, detail step.Detail, name string) error {
	switch detail.Kind {
	case step.JSONBody:
		if stated := r.header.Get("Content-Type"); stated != "" && !openapi.IsJSON(stated) && isLoneText(detail.Value) {
			return s.applyText(r, step.ParseValue(strings.Trim(detail.Value.String(), `"`)))
		}
		filled, tree, err := s.fillJSON(detail.Value)
		s.guardSecretsIn(tree)
		r.setBody([]byte(filled), jsonType)
		return err
	case step.GraphQLVariables:
		filled, tree, err := s.fillJSON(detail.Value)
		s.guardSecretsIn(tree)
		r.addGraphQL("variables", json.RawMessage(filled))
		return err
	case step.GraphQLQuery:
		query, err := s.fill(detail.Value, s.inJSON())
		r.addGraphQL("query", query)
		return err
	case step.TextBody:
		return s.applyText(r, detail.Value)
	}
	value, err := s.fill(detail.Value, nil)
	if err != nil {
		return err
	}
	entry := field{kind: detail.Kind, name: name, value: value}
	if detail.Kind == step.FileBody || detail.Kind == step.AttachedFile {
		if entry.value, entry.content, err = s.readFile(value); err != nil {
			return err
		}
	} else if secret.IsName(name) {
		s.guard(value)
	}
	if detail.Kind == step.FileBody {
		r.file = entry.value
		r.setBody(entry.content, typeOfFile(value))
	} else {
		r.fields = append(r.fields, entry)
	}
	return nil
}

// isLoneText reports whether JSON is only a plain string or a variable, which under another Content-Type is meant as text.
func isLoneText(value step.Value) bool {
	written := value.String()
	return len(value) == 1 && value[0].Kind == step.Variable || written[0] == '"' && !strings.Contains(written, `\`)
}

// guardSecretsIn tells the redactor of the passwords and tokens in a body, which a server may echo.
func (s *Session) guardSecretsIn(tree any) {
	switch node := tree.(type) {
	case []any:
		for _, item := range node {
			s.guardSecretsIn(item)
		}
	case map[string]any:
		for key, value := range node {
			if password, isText := value.(string); isText && secret.IsName(key) {
				s.guard(password)
			}
			s.guardSecretsIn(value)
		}
	}
}

// applyText escapes variables for the language that the Content-Type, or else the text itself, shows.
func (s *Session) applyText(r *request, value step.Value) error {
	contentType := "text/plain; charset=utf-8"
	if strings.HasPrefix(value.String(), "<") {
		contentType = "application/xml"
	}
	var escape escaper
	switch stated := strings.ToLower(cmp.Or(r.header.Get("Content-Type"), contentType)); {
	case len(value) == 1: // a variable that is the whole body
	case strings.Contains(stated, "xml"), strings.Contains(stated, "html"):
		escape = always(html.EscapeString)
	case strings.HasPrefix(stated, formType):
		escape = always(url.QueryEscape)
	case openapi.IsJSON(stated):
		escape = s.inJSON()
	}
	filled, err := s.fill(value, escape)
	r.setBody([]byte(filled), contentType)
	return err
}

func (s *Session) readFile(name string) (path string, content []byte, err error) {
	if path, err = s.Find(name); err != nil {
		return "", nil, err
	}
	if info, err := os.Stat(path); err == nil && (!info.Mode().IsRegular() || info.Size() > maxUpload) {
		return "", nil, fmt.Errorf("%s is not a file within the limit of %d MiB", name, maxUpload>>20)
	}
	content, err = os.ReadFile(path)
	return path, content, err
}

func typeOfFile(name string) string {
	return cmp.Or(mime.TypeByExtension(filepath.Ext(name)), "application/octet-stream")
}

func (r *request) setBody(body []byte, contentType string) {
	if r.body = body; r.header["Content-Type"] == nil {
		r.header.Set("Content-Type", contentType)
	}
}

func (r *request) addGraphQL(key string, value any) {
	if r.graphQL == nil {
		r.graphQL = map[string]any{}
	}
	r.graphQL[key] = value
}

func (r *request) isMultipart() bool {
	return slices.ContainsFunc(r.fields, func(f field) bool { return f.kind != step.FormField }) ||
		len(r.fields) > 0 && strings.HasPrefix(r.header.Get("Content-Type"), "multipart/")
}

// finishBody encodes a body that was given in several parts.
func (r *request) finishBody() error {
	switch {
	case r.graphQL != nil && r.graphQL["query"] == nil:
		return errors.New("the request has GraphQL variables but no query")
	case r.graphQL != nil:
		body, err := json.Marshal(r.graphQL)
		r.setBody(body, jsonType)
		return err
	case r.isMultipart():
		return r.encodeMultipart()
	case len(r.fields) > 0:
		pairs := make([]string, len(r.fields))
		for i, f := range r.fields {
			pairs[i] = url.QueryEscape(f.name) + "=" + url.QueryEscape(f.value)
		}
		r.setBody([]byte(strings.Join(pairs, "&")), formType)
	}
	return nil
}

func (r *request) encodeMultipart() error {
	var body bytes.Buffer
	writer := multipart.NewWriter(&body)
	for _, f := range r.fields {
		if f.kind != step.AttachedFile {
			if err := writer.WriteField(f.name, f.value); err != nil {
				return err
			}
			continue
		}
		part, err := writer.CreatePart(textproto.MIMEHeader{
			"Content-Disposition": {multipart.FileContentDisposition(f.name, filepath.Base(f.value))},
			"Content-Type":        {typeOfFile(f.value)},
		})
		if err == nil {
			_, err = part.Write(f.content)
		}
		if err != nil {
			return err
		}
	}
	err := writer.Close()
	r.body = body.Bytes()
	r.header.Set("Content-Type", writer.FormDataContentType()) // one that the user wrote would lack the boundary
	return err
}
