package step

import (
	"encoding/json"
	"sync"
	"time"

	"github.com/theory/jsonpath"
)

// API is a command that sends an HTTP request or looks at its reply. It needs no browser.
type API interface {
	Command
	api()
}

// Send sends a request. A URL with no host is relative to the API's base URL.
type Send struct {
	Method  string
	URL     Value
	Details []Detail // its own, then those of the With lines that follow it
	// StatusChecked says that a later line judges the status. Without one, 400 or above fails here.
	StatusChecked bool
	// ErrorsChecked says the same of the errors that a GraphQL reply lists, which come with a status of 200.
	ErrorsChecked bool
}

// With is a line that adds to the request above it.
type With struct {
	Details []Detail
	Folded  bool // the Send holds Details too, so there is nothing left to do
}

// Always adds headers, query parameters or credentials to every later request for the API's own origin.
type Always struct{ Details []Detail }

// Detail is one thing that a request carries.
type Detail struct {
	Kind        DetailKind
	Name, Value Value
	Pos         Position // of its With line, if it has one
	Line        string   // that line's text
}

// DetailKind says what a Detail is.
type DetailKind string

// The kinds of Detail that have a Name and a Value.
const (
	RequestHeader  DetailKind = "header"
	QueryParameter DetailKind = "query parameter"
	RequestCookie  DetailKind = "cookie"
	FormField      DetailKind = "form field" // sent as multipart if the request also has one of the next two
	MultipartField DetailKind = "multipart field"
	AttachedFile   DetailKind = "file"       // Name is the field, Value the file's path
	BasicAuth      DetailKind = "basic auth" // Name is the user; with none, Value is user:password or its base64
)

// The kinds of Detail that have only a Value, or nothing.
const (
	BearerToken      DetailKind = "bearer token"
	JSONBody         DetailKind = "body" // a variable between quotes is text, and any other is a JSON value
	TextBody         DetailKind = "text body"
	FileBody         DetailKind = "body from file"
	GraphQLQuery     DetailKind = "GraphQL query"
	GraphQLVariables DetailKind = "variables" // as JSONBody
	NoRedirects      DetailKind = "no redirects"
	NoCredentials    DetailKind = "no credentials" // nothing from Always, the settings or the cookie jar
)

// ReplyField is a part of the last reply.
type ReplyField struct {
	Kind ReplyPart
	// Key is a header's or a cookie's name, or a JSONPath from "$" with variables as in JSONBody.
	// In a path with no wildcard, an index also names an object's key, and "length" a size.
	Key    Value
	Length bool // the number of its items, keys or characters
}

var pathParser = sync.OnceValue(func() *jsonpath.Parser { return jsonpath.NewParser() })

// ParsePath reads a body's Key whose variables are filled in.
func ParsePath(path string) (*jsonpath.Path, error) { return pathParser().Parse(path) }

// ReplyPart is a kind of ReplyField.
type ReplyPart string

// The parts of a reply.
const (
	ReplyStatus ReplyPart = "status"
	ReplyBody   ReplyPart = "body" // with no Key, all of it
	ReplyHeader ReplyPart = "header"
	ReplyCookie ReplyPart = "cookie"
	ReplyTime   ReplyPart = "time" // in milliseconds
	ReplyURL    ReplyPart = "URL"  // after redirects
)

// The comparisons that only replies have.
const (
	OneOf   Op = "is one of" // Want is a JSON array; for a status, a list with commas
	OfType  Op = "is a"      // Want is string, number, integer, boolean, array or object
	IsEmpty Op = "is empty"
)

// Expect checks a part of the last reply. A status may be wanted as a class, such as "2xx".
type Expect struct {
	Polarity
	Field ReplyField
	Op    Op
	Want  Value
	JSON  bool // Want is written as in JSONBody; otherwise it is a string
	All   bool // every item of the list, and at least one
}

// AsJSON is Want written as in JSONBody.
func (c Expect) AsJSON() Value {
	if c.JSON {
		return c.Want
	}
	quoted := Text(`"`)
	for _, part := range c.Want {
		if part.Kind != Variable {
			escaped, _ := json.Marshal(part.Text) // a string always encodes
			part.Text = string(escaped[1 : len(escaped)-1])
		}
		quoted = append(quoted, part)
	}
	return append(quoted, Part{Text: `"`})
}

// MatchSchema checks the body, or a part of it, against a JSON Schema in a File or written Inline.
type MatchSchema struct {
	Polarity
	Field  ReplyField
	File   Value
	Inline string
}

// MatchDescription checks the last reply against what an OpenAPI description says of its operation.
type MatchDescription struct {
	Polarity
	Source Value // a file or a URL
}

// Extract stores a part of the last reply in a variable.
type Extract struct {
	Field ReplyField
	Name  string
}

// Poll sends the last request again until every check holds.
type Poll struct {
	Until         []API
	Every         time.Duration // the pause between requests; zero starts short and grows
	StatusChecked bool          // as in Send, for the reply that ends the wait
	// SafeOnly refuses to repeat a request that may change data, as the words did not ask for a repeat.
	SafeOnly bool
}

// Survey stands for the tests of an API description that has yet to be read. They replace its test before that runs.
type Survey struct {
	Source     Value
	Operations []string // none: all that only read
	Limit      int      // on their number, if not zero
	OwnAuth    bool     // the test sets its own credentials
}

func (Survey) api()           {}
func (Send) api()             {}
func (With) api()             {}
func (Always) api()           {}
func (Expect) api()           {}
func (MatchSchema) api()      {}
func (MatchDescription) api() {}
func (Extract) api()          {}
func (Poll) api()             {}

// SafeMethod reports whether an HTTP method only reads.
func SafeMethod(method string) bool {
	return method == "GET" || method == "HEAD" || method == "OPTIONS"
}

// Body names the sort of body that a detail is part of, or is empty. A request has one sort at most.
func (k DetailKind) Body() string {
	switch k {
	case FormField, MultipartField, AttachedFile:
		return "form"
	case GraphQLQuery, GraphQLVariables:
		return string(GraphQLQuery)
	case JSONBody, TextBody, FileBody:
		return "body"
	}
	return ""
}

// StringEnd gives the index just past the quoted string that opens at start, or the text's length if it never closes.
func StringEnd(text string, start int) int {
	for i := start + 1; i < len(text); i++ {
		switch text[i] {
		case '\\':
			i++
		case text[start]:
			return i + 1
		}
	}
	return len(text)
}
