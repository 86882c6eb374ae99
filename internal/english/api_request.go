package english

import (
	"encoding/json"
	"net/url"
	"slices"
	"strings"

	secrets "sayso/internal/secret"
	"sayso/internal/step"
)

const (
	httpMethods = "get|post|put|patch|delete|head|options|trace"
	sendVerbs   = "send|sends|sent|make|makes|issue|issues|perform|performs|do|call|calls|execute|executes|fire|submit|submits"
	pairLinks   = ":|=|set to|equal to|with the value|with value|as|of|to|is"
)

// send reads "Send a POST request to /x with …", "POST /x" and their like.
func (r *apiReader) send() (send step.Send, ok bool) {
	verb := r.take(sendVerbs)
	r.skip("an|a|the|another", "http|rest")
	toAPI := r.take("api") && verb && r.sees("at|endpoint")
	start := len(r.text) - len(r.rest())
	send.Method = strings.ToUpper(r.which(httpMethods))
	shouted := send.Method != "" && r.text[start:r.at] == send.Method
	if send.Method == "" && verb && r.take("graphql") {
		send.Method, shouted = "POST", true
		r.skip("query|mutation")
	}
	r.skip("http|api")
	request := r.take("request|call|fetch") || toAPI
	if send.Method == "" && verb && !request && r.try(func() bool { _, named := r.name(); return named && r.take("request to") && r.seesAddress() }) {
		r.sure = true
		return send, r.refuse(start, "Send GET request to /path", "the method must be one of GET, POST, PUT, PATCH, DELETE, HEAD, OPTIONS and TRACE")
	}
	if !request && !shouted && (!verb || send.Method == "") {
		return send, false
	}
	r.sure = r.sure || verb && (shouted || send.Method != "" && request && r.sees("to"))
	if r.seesJSON() && !r.body(&send.Details, false) || r.sees("with|without") && !r.details(&send.Details, false) {
		return send, false
	}
	r.skip("to|on|at|for|against", "the", "api endpoint|endpoint|url|path")
	if !r.sure && !r.seesAddress() {
		return send, false
	}
	r.sure = true
	if send.URL, ok = r.address(); !ok {
		return send, false
	}
	if r.skip("endpoint"); send.Method == "" {
		send.Method = "GET"
	}
	if r.take(":") || r.seesJSON() {
		ok = r.body(&send.Details, false)
	}
	if ok && r.try(func() bool { return r.skip(",", "and") && r.sees("with|without|using") }) {
		ok = r.details(&send.Details, false)
	}
	return send, ok
}

func (r *apiReader) seesAddress() bool {
	rest := strings.ToLower(strings.TrimLeft(r.rest(), "\"'`“‘"))
	_, variable := step.LeadingVariable(rest)
	return variable > 0 || strings.HasPrefix(rest, "/") || strings.HasPrefix(rest, "http://") || strings.HasPrefix(rest, "https://")
}

// address reads a URL and marks the credentials written in it.
func (r *apiReader) address() (step.Value, bool) {
	text, ok := r.token()
	if !ok {
		return nil, r.needs("a URL")
	}
	if r.done() || strings.HasPrefix(r.text[r.at:], "\n") {
		text = strings.TrimSuffix(text, ":")
	}
	var value step.Value
	if parsed, err := url.Parse(text); err == nil && parsed.User != nil {
		user, rest, _ := strings.Cut(text, "@")
		colon := strings.LastIndex(user, ":") + 1
		if _, has := parsed.User.Password(); has {
			value, text = append(step.Text(user[:colon]), asSecret(user[colon:])...), "@"+rest
		}
	}
	written := 0
	for at := strings.IndexByte(text, '?') + 1; at > 0 && at < len(text); {
		pair, _, _ := strings.Cut(text[at:], "&")
		if name, _, found := strings.Cut(pair, "="); found && secrets.IsName(name) {
			value = slices.Concat(value, step.ParseValue(text[written:at+len(name)+1]), asSecret(pair[len(name)+1:]))
			written = at + len(pair)
		}
		at += len(pair) + 1
	}
	return append(value, step.ParseValue(text[written:])...), true
}

// details reads "with A and B". On a line of its own, a body that is not JSON may be the rest of it.
func (r *apiReader) details(details *[]step.Detail, ownLine bool) bool {
	if !r.detail(details, ownLine) {
		return false
	}
	r.repeat(func() bool { return !r.done() && r.skip(",", "and") && r.detail(details, ownLine) })
	return r.problem == nil
}

func (r *apiReader) detail(details *[]step.Detail, ownLine bool) bool {
	add := func(kind step.DetailKind, name, value step.Value) bool {
		*details = append(*details, step.Detail{Kind: kind, Name: name, Value: value})
		return true
	}
	r.skip("with|using", "the|an|a|this|these", "following", "request|http")
	switch {
	case r.take("no redirects|do not follow redirects|don't follow redirects|without following redirects|without redirects|redirects off"):
		return add(step.NoRedirects, nil, nil)
	case r.take("no credentials|no authentication|no auth|without credentials|without authentication|without auth"):
		return add(step.NoCredentials, nil, nil)
	case r.take("bearer token|bearer auth|bearer|access token|auth token|token"):
		token, ok := r.after(":", "a token")
		return ok && add(step.BearerToken, nil, asSecret(token))
	case r.take("basic authentication|basic auth"):
		user, password, ok := r.basicAuth()
		return ok && add(step.BasicAuth, user, password)
	case r.take("api key"):
		key, ok := r.after(":", "a key")
		header := "X-API-Key"
		if ok && r.take("in|as") && r.skip("the", "header") {
			header, ok = r.after(":", "the name of a header")
			r.skip("header")
		}
		return ok && add(step.RequestHeader, step.ParseValue(header), asSecret(key))
	case r.take("content type"):
		value, ok := r.after(pairLinks, "a media type")
		return ok && add(step.RequestHeader, step.Text("Content-Type"), step.ParseValue(value))
	case r.take("body from the file|body from file|body from|body file|payload from file|payload from|json from file|json from"):
		file, ok := r.after(":", "a file's name")
		return ok && add(step.FileBody, nil, step.ParseValue(file))
	case r.take("file|attachment|upload"):
		file, ok := r.after(":", "a file's name")
		field := "file"
		if ok && r.take("as|in") && r.skip("the", "form", "field") {
			field, ok = r.after(":", "the name of the form's field")
			r.skip("field")
		}
		return ok && add(step.AttachedFile, step.ParseValue(field), step.ParseValue(file))
	case r.take("graphql variables|variables"):
		variables, ok := r.jsonValue()
		return ok && add(step.GraphQLVariables, nil, variables)
	case r.take("graphql"), r.seesGraphQL():
		query, ok := r.graphQL()
		return ok && add(step.GraphQLQuery, nil, step.ParseValue(query))
	case r.take("text body|raw body|xml body|plain text body|plain text|text|xml"):
		return r.textBody(details, ownLine)
	case r.take("json body|json payload|json|body payload|body|payload|data"), r.seesJSON():
		return r.body(details, ownLine)
	}
	return r.pairDetail(details)
}

// after takes a token that a linking word may precede.
func (r *apiReader) after(links, what string) (string, bool) {
	r.skip(links)
	text, ok := r.token()
	return text, ok || r.needs(what)
}

// basicAuth reads a user and a password, or one token that holds both.
func (r *apiReader) basicAuth() (user, password step.Value, ok bool) {
	r.skip("as|for|of|:", "username|user")
	first, ok := r.after(":", "a user and a password")
	var second string
	if ok && r.try(func() (found bool) {
		if r.skip(",", "and|with|/"); r.take("password") || !r.seesDetail() && !r.seesClause() && !r.sees("within|until|for") {
			second, found = r.token()
		}
		return found
	}) {
		return step.ParseValue(first), asSecret(second), true
	}
	if name, password, found := strings.Cut(first, ":"); found && !strings.ContainsAny(name, "{") {
		return step.ParseValue(name), asSecret(password), true
	}
	return nil, asSecret(first), ok
}

func (r *apiReader) seesGraphQL() bool {
	start := r.at
	defer func() { r.at = start }()
	if r.take("mutation") {
		return true
	}
	if !r.take("query") || r.sees("parameters|parameter|params|param|string") {
		return false
	}
	r.skip(":", "query|mutation")
	r.name()
	inside := strings.TrimSpace(strings.TrimPrefix(r.rest(), "{"))
	return r.sees("(") || r.seesJSON() && !strings.HasPrefix(inside, `"`) && !strings.HasPrefix(inside, "“")
}

// graphQL takes a quoted document, a block, or text up to the brace that closes its last definition.
func (r *apiReader) graphQL() (string, bool) {
	start := len(r.text) - len(r.rest())
	keyword := r.which("query|mutation")
	labelled := r.take(":") || r.sees("query|mutation|fragment") || keyword == "query" && r.sees("{")
	if query, ok := r.quoted(); ok {
		return query, true
	}
	if labelled && (keyword != "mutation" || r.sees("mutation")) || keyword == "" {
		start = len(r.text) - len(r.rest())
	}
	for depth := 0; r.at < len(r.text); r.at++ {
		switch r.text[r.at] {
		case '"':
			r.at = step.StringEnd(r.text, r.at) - 1
		case '{', '(':
			depth++
		case ')':
			depth--
		case '}':
			if depth--; depth == 0 && !(&apiReader{text: r.text[r.at+1:]}).take("fragment|query|mutation") {
				r.at++
				return strings.Replace(r.text[start:r.at], "mutation:", "mutation", 1), true
			}
		}
	}
	return "", r.refuse(start, `With GraphQL query { user { name } }`, "the GraphQL query has no closing brace")
}

// jsonValue takes JSON, or a variable that holds some.
func (r *apiReader) jsonValue() (step.Value, bool) {
	if r.skip(":"); r.seesJSON() {
		return r.json(false)
	}
	name, size := step.LeadingVariable(r.rest())
	r.at += size
	return step.Var(name), size > 0 || r.needs("JSON")
}

// body reads JSON if that is what it is, and otherwise text.
func (r *apiReader) body(details *[]step.Detail, ownLine bool) bool {
	r.skip("of|as", ":")
	var value step.Value
	isJSON := r.seesJSON()
	if isJSON {
		value, _ = r.json(false)
	} else {
		isJSON = r.try(func() bool {
			start := r.at
			text, ok := r.token()
			inner := &apiReader{text: text}
			if value = step.ParseValue(strings.TrimSpace(r.text[start:r.at])); inner.seesJSON() {
				if quoted, valid := inner.json(false); valid && inner.done() {
					value = quoted
				}
			}
			return ok && jsonFault(value) == nil && (r.done() || r.sees("and|,|with|within|until|to"))
		})
	}
	if !isJSON {
		return r.textBody(details, ownLine)
	}
	*details = append(*details, step.Detail{Kind: step.JSONBody, Value: value})
	return value != nil
}

func (r *apiReader) textBody(details *[]step.Detail, ownLine bool) bool {
	r.skip(":")
	start := len(r.text) - len(r.rest())
	ownLine = ownLine || strings.Contains(r.text[:start], "\n")
	text, quoted := r.quoted()
	if !quoted || ownLine && !r.done() && !r.sees("and|,|with") {
		if r.at = start; !ownLine || r.rest() == "" {
			return r.needs("JSON, or text in quotes")
		}
		text, r.at = r.text[start:], len(r.text)
	}
	*details = append(*details, step.Detail{Kind: step.TextBody, Value: step.ParseValue(text)})
	return true
}

func (r *apiReader) pairKind() step.DetailKind {
	switch {
	case r.take("headers|header"):
		return step.RequestHeader
	case r.take("cookies|cookie"):
		return step.RequestCookie
	case r.take("multipart") && r.skip("form", "fields|field|data|body"):
		return step.MultipartField
	case r.take("form") && r.skip("fields|field|data|body|parameters|params"):
		return step.FormField
	case r.take("query") && r.skip("parameters|parameter|params|param|string"), r.take("parameters|parameter|params|param"):
		return step.QueryParameter
	}
	return ""
}

// pairDetail reads headers, cookies, parameters or fields: as JSON, as "A: 1, B: 2", or as `the "A" header set to 1`.
func (r *apiReader) pairDetail(details *[]step.Detail) bool {
	kind := r.pairKind()
	if kind == "" {
		return r.try(func() bool {
			name, ok := r.name()
			if kind = r.pairKind(); kind == "" && r.sees(":") && (strings.Contains(name, "-") || strings.EqualFold(name, "authorization")) {
				kind = step.RequestHeader
			}
			return ok && kind != "" && r.skip(pairLinks) && r.pairValue(details, kind, name)
		}) || r.needs("a header, a body, a form, a query parameter, a cookie, a file or credentials")
	}
	if r.skip(":"); r.seesJSON() {
		return r.jsonPairs(details, kind)
	}
	pair := func() bool {
		name, ok := r.name()
		return ok && (r.take(pairLinks) || r.sees(`"|{{`)) && r.pairValue(details, kind, name)
	}
	if !r.try(pair) {
		return r.needs(`a name and its value, as in "Name" set to "value"`)
	}
	r.repeat(func() bool {
		return !r.probing && r.skip(",|&|;", "and") && !r.seesDetail() && !r.seesClause() && pair()
	})
	return true
}

func (r *apiReader) seesDetail() bool {
	probe := &apiReader{text: r.rest()}
	if probe.name(); probe.sees("=") || probe.sees(":") && !r.sees("body|json|payload") {
		return false
	}
	return (&apiReader{text: r.rest(), probing: true}).detail(new([]step.Detail), false)
}

func (r *apiReader) pairValue(details *[]step.Detail, kind step.DetailKind, name string) bool {
	text, _, ok := r.phrase(func(rest string) bool {
		if strings.IndexByte(",;&", rest[0]) < 0 || rest[0] == ';' && kind == step.RequestHeader {
			return false
		}
		next := &apiReader{text: rest[1:]}
		if next.sees("and|with") || next.seesClause() {
			return true
		}
		_, named := next.name()
		return named && (next.take("=|set to") || next.take(":") && !next.sees("/"))
	})
	*details = append(*details, pairDetail(kind, name, text))
	return ok || r.needs("a value")
}

func pairDetail(kind step.DetailKind, name, text string) step.Detail {
	detail := step.Detail{Kind: kind, Name: step.ParseValue(name), Value: step.ParseValue(text)}
	if secrets.IsName(name) || kind == step.RequestCookie && len(text) >= 8 {
		detail.Value = asSecret(text)
	}
	return detail
}

// jsonPairs keeps the object's order. An array repeats its name, or for a header is one list.
func (r *apiReader) jsonPairs(details *[]step.Detail, kind step.DetailKind) bool {
	start := r.at
	value, ok := r.json(true)
	if !ok {
		r.problem.Hint = `With headers {"Name": "value"}`
		return false
	}
	decoder := json.NewDecoder(strings.NewReader(value.String()))
	if opener, _ := decoder.Token(); opener != json.Delim('{') {
		return r.refuse(start, `With headers {"Name": "value"}`, "expected a JSON object of names and values")
	}
	for decoder.More() {
		key, _ := decoder.Token() // the JSON is known to be valid
		name, _ := key.(string)
		var entry json.RawMessage
		_ = decoder.Decode(&entry)
		var items []json.RawMessage
		if json.Unmarshal(entry, &items) != nil || items == nil {
			items = []json.RawMessage{entry}
		}
		texts := make([]string, len(items))
		for i, item := range items {
			texts[i] = string(item)
			_ = json.Unmarshal(item, &texts[i]) // anything but a string stays as it was written
		}
		if kind == step.RequestHeader {
			texts = []string{strings.Join(texts, ", ")}
		}
		for _, text := range texts {
			*details = append(*details, pairDetail(kind, name, text))
		}
	}
	return true
}
