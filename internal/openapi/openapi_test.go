package openapi

import (
	"encoding/json"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"sayso/internal/step"
)

func load(t *testing.T, text string) (*Document, error) {
	t.Helper()
	path := filepath.Join(t.TempDir(), "api")
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	return Load(t.Context(), path, nil)
}

func written(t *testing.T, text string) string {
	t.Helper()
	doc, err := load(t, text)
	if err != nil {
		t.Fatal(err)
	}
	spec, err := doc.Write(Options{Source: "api"})
	if err != nil {
		t.Fatal(err)
	}
	return spec.Text
}

func wantInOrder(t *testing.T, text string, parts ...string) {
	t.Helper()
	rest := text
	for _, part := range parts {
		var found bool
		if _, rest, found = strings.Cut(rest, part); !found {
			t.Fatalf("no %q in its place in:\n%s", part, text)
		}
	}
}

func TestSwaggerChainsNestedRecords(t *testing.T) {
	wantInOrder(t, written(t, `
swagger: "2.0"
host: shop.example
basePath: /api
securityDefinitions: {key: {type: apiKey, in: query, name: key}}
security: [{key: []}]
paths:
  /shelves:
    post:
      parameters: [{in: body, name: body, schema: {required: [size], properties: {size: {type: integer, example: 12345678901234567890}}}}]
      responses: {201: {headers: {Location: {type: string}}}}
  /shelves/{shelf}:
    delete: {responses: {204: {}}}
  /shelves/{shelf}/books:
    post:
      parameters: [{in: formData, name: due, required: true, type: string, format: date}]
      responses: {201: {schema: {properties: {data: {properties: {book_id: {type: integer}}}}}}}
  /shelves/{shelf}/books/{id}:
    get:
      parameters: [{in: query, name: tags, required: true, type: array, default: [a b, c]}]
      responses: {200: {}, 206: {}}
    delete: {responses: {204: {}}}
`), "@baseUrl https://shop.example", "Test: Create, read and delete one book",
		"POST request to /api/shelves\n", `With query parameter "key" set to {{API_KEY}}`, `{"size": 12345678901234567890}`,
		`Extract response header "Location" into newShelveUrl`,
		"POST request to {{newShelveUrl}}/books\n", `With form field "due" set to "2030-01-15"`, "Extract response body.data.book_id into newBookId",
		"GET request to {{newShelveUrl}}/books/{{newBookId}}?tags=a+b%2Cc", "status is one of 200, 206",
		"DELETE request to {{newShelveUrl}}/books/{{newBookId}}\n", "Cleanup:\nSend DELETE request to {{newShelveUrl}}\n")
}

func TestADescriptionCannotWriteStepsOrReadVariables(t *testing.T) {
	rapid.Check(t, func(r *rapid.T) {
		pieces := rapid.SampledFrom([]string{"{{HOME}}", "${HOME}", "{", "$", "\nSend DELETE request to /", `"`, `\`, "\r", "\u2028"})
		hostile, _ := json.Marshal(strings.Join(rapid.SliceOfN(pieces, 1, 4).Draw(r, "pieces"), ""))
		text := written(t, strings.ReplaceAll(`{"openapi": "3.1.0", "info": {"title": X}, "servers": [{"url": X}], "paths": {"/a/{id}": {"post": {
			"summary": X,
			"parameters": [{"in": "path", "name": "id", "example": X}, {"in": "header", "name": X, "required": true, "example": X},
				{"in": "query", "name": X, "required": true, "example": X}],
			"requestBody": {"content": {"application/json": {"example": {X: X}}}}}}}}`, "X", string(hostile)))
		for _, part := range step.ParseValue(text) {
			if part.Kind == step.Variable && part.Text != "aId" {
				r.Fatalf("the variable %q in:\n%s", part.Text, text)
			}
		}
		if strings.Contains(text, "\nSend DELETE") {
			r.Fatalf("a step was added:\n%s", text)
		}
	})
}

func TestRequiredCyclesEnd(t *testing.T) {
	wantInOrder(t, written(t, `
openapi: 3.0.0
paths: {/nodes: {post: {requestBody: {content: {application/json: {schema: {$ref: '#/components/schemas/Node'}}}}}}}
components:
  schemas:
    Node: {allOf: [{$ref: '#/components/schemas/Node'}], required: [next], properties: {next: {$ref: '#/components/schemas/Node'}}}
`), `With body {"next": {"next":`)
}

func TestFetchedReferencesStayOnTheirOrigin(t *testing.T) {
	elsewhere := httptest.NewServer(http.HandlerFunc(func(http.ResponseWriter, *http.Request) { t.Error("another host was reached") }))
	defer elsewhere.Close()
	local := filepath.Join(t.TempDir(), "local.json")
	if err := os.WriteFile(local, []byte(`{"type": "string"}`), 0o600); err != nil {
		t.Fatal(err)
	}
	home := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		switch r.URL.Path {
		case "/api.json":
			fmt.Fprintf(w, `{"swagger": "2.0", "paths": {"/a": {"get": {"responses": {"200": {"schema": {"$ref": %q}}}}}}}`, r.FormValue("ref"))
		case "/own.json":
			fmt.Fprint(w, `{"type": "string"}`)
		case "/away":
			http.Redirect(w, r, elsewhere.URL, http.StatusFound)
		default:
			http.NotFound(w, r)
		}
	}))
	defer home.Close()
	for ref, fault := range map[string]string{
		"own.json": "<nil>", "file://" + filepath.ToSlash(local): "own origin", elsewhere.URL + "/a.json": "own origin", "away": "own origin",
		filepath.ToSlash(local): "404",
	} {
		doc, err := Load(t.Context(), home.URL+"/api.json?ref="+ref, nil)
		if err != nil {
			t.Fatal(err)
		}
		if _, err := doc.Promise(doc.Operations[0], 200, "application/json"); !strings.Contains(fmt.Sprint(err), fault) {
			t.Errorf("$ref %s: got %v, want %s", ref, err, fault)
		}
	}
}

func TestBadDescriptionsSayWhy(t *testing.T) {
	bomb := "openapi: 3.0.0\na0: &a0 [x]\n"
	for i := range 12 {
		bomb += fmt.Sprintf("a%d: &a%[1]d [%s]\n", i+1, strings.Repeat(fmt.Sprintf("*a%d,", i), 9))
	}
	for text, cause := range map[string]string{
		"":                         "it is empty",
		"<!doctype html>":          "a web page",
		"{\n\"openapi\": 3,\n}":    "api:3: not valid JSON",
		"name: not an API":         `no "openapi" or "swagger" entry`,
		"swagger: '1.2'":           "version 1.2 is not supported",
		"openapi: 3\na: &a [*a]\n": "aliases expand past the limit",
		bomb:                       "aliases expand past the limit",
		"openapi: 3\npaths: {/a: {$ref: '#/paths/~1a'}}": "leads only to itself",
	} {
		if _, err := load(t, text); !strings.Contains(fmt.Sprint(err), cause) {
			t.Errorf("%.40q: got %v, want %s", text, err, cause)
		}
	}
}

func TestFindPrefersTheMostLiteralPath(t *testing.T) {
	doc, err := load(t, `{"openapi": "3.0.0", "servers": [{"url": "https://shop.example/v2"}], "paths": {
		"/{any}": {"get": {}}, "/pets/{id}": {"get": {}}, "/pets/mine": {"get": {}}, "/pets/{id}.{format}": {"get": {}}}}`)
	if err != nil {
		t.Fatal(err)
	}
	for path, want := range map[string]string{
		"/v2/pets/1": "GET /pets/{id}", "/pets/mine/": "GET /pets/mine", "/staging/pets/1.json": "GET /pets/{id}.{format}",
		"/v2/pets/a%2Fb": "GET /pets/{id}", "/v2/owners/1/pets/2": "<nil>",
	} {
		if op, _ := doc.Find("GET", path, "/staging"); fmt.Sprint(op) != want {
			t.Errorf("%s: got %v, want %s", path, op, want)
		}
	}
}
