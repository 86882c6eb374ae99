package githubtest

import (
	"encoding/json"
	"fmt"
	"net/http"
	"os"
	"strconv"
	"strings"
	"sync"

	"github.com/getkin/kin-openapi/openapi3"
)

var description = sync.OnceValues(func() (*openapi3.T, error) {
	if path := os.Getenv("GITHUB_OPENAPI"); path != "" {
		return openapi3.NewLoader().LoadFromFile(path)
	}
	return nil, nil
})

// conform checks an exchange against GitHub's description: the request in full, and of the answer its status
// and each field that it has. The stand-in leaves out the fields that triage does not read.
func conform(r *http.Request, sent []byte, status int, answer []byte) error {
	doc, err := description()
	if doc == nil || status == http.StatusUnauthorized { // no operation lists that status
		return err
	}
	_, route, _ := strings.Cut(r.Pattern, " ")
	operation := doc.Paths.Find(strings.Replace(route, Repository, "{owner}/{repo}", 1)).GetOperation(r.Method)
	for name, values := range r.URL.Query() {
		parameter := operation.Parameters.GetByInAndName("query", name)
		if parameter == nil {
			return fmt.Errorf("it has no parameter %s", name)
		}
		var value any = values[0]
		if parameter.Schema.Value.Type.Is("integer") {
			value, _ = strconv.ParseFloat(values[0], 64)
		}
		if err := parameter.Schema.Value.VisitJSON(value); err != nil {
			return err
		}
	}
	if operation.RequestBody != nil {
		schema, body := operation.RequestBody.Value.Content.Get("application/json").Schema.Value, decoded(sent)
		if err := schema.VisitJSON(body); err != nil {
			return err
		}
		if err := fieldsFit(schema, body); err != nil {
			return err
		}
	}
	response := operation.Responses.Status(status)
	if response == nil {
		return fmt.Errorf("it never answers %d", status)
	}
	return fieldsFit(response.Value.Content.Get("application/json").Schema.Value, decoded(answer))
}

func fieldsFit(schema *openapi3.Schema, value any) error {
	switch value := value.(type) {
	case []any:
		for _, item := range value {
			if err := fieldsFit(schema.Items.Value, item); err != nil {
				return err
			}
		}
	case map[string]any:
		for name, field := range value {
			if schema.Properties[name] == nil {
				return fmt.Errorf("it has no field %s", name)
			}
			if err := fieldsFit(schema.Properties[name].Value, field); err != nil {
				return fmt.Errorf("%s: %w", name, err)
			}
		}
	default:
		return schema.VisitJSON(value)
	}
	return nil
}

func decoded(data []byte) (value any) {
	_ = json.Unmarshal(data, &value) // nil fits no schema
	return value
}
