package openapi

import (
	"fmt"
	"maps"
	"net/url"
	"slices"
	"strings"

	"sayso/internal/step"
)

// The variables that stand for credentials.
const (
	TokenVariable = "AUTH_TOKEN"
	KeyVariable   = "API_KEY"
	BasicVariable = "API_BASIC_AUTH"
)

const (
	formType      = "application/x-www-form-urlencoded"
	multipartType = "multipart/form-data"
)

// requestBodies gives the bodies that an operation takes by media type, in Swagger 2 as well.
func (d *Document) requestBodies(op *Operation) (object, error) {
	if op.node["requestBody"] != nil {
		body, err := d.resolve(op.node["requestBody"])
		return body.object("content"), err
	}
	parameters, err := d.parameters(op)
	consumes := d.mediaTypes(op, "consumes")
	content, fields, required, formKind := object{}, map[string]any{}, []any{}, formType
	for _, parameter := range parameters {
		switch parameter.text("in") {
		case "body":
			for _, mediaType := range consumes {
				content[mediaType] = map[string]any{"schema": parameter["schema"]}
			}
		case "formData":
			fields[parameter.text("name")] = map[string]any(parameter)
			if parameter.is("required") {
				required = append(required, parameter.text("name"))
			}
			if isFile(parameter) || slices.Contains(consumes, multipartType) && !slices.Contains(consumes, formType) {
				formKind = multipartType
			}
		}
	}
	if len(fields) > 0 {
		content[formKind] = map[string]any{"schema": map[string]any{"properties": fields, "required": required}}
	}
	return content, err
}

// draft is a request being written.
type draft struct {
	doc     *Document
	op      *Operation
	query   []string
	details []step.Detail
	lacks   string // what the user must add before it can run
}

func (r *draft) add(kind step.DetailKind, name string, value step.Value) {
	detail := step.Detail{Kind: kind, Value: value}
	if name = plain(name); name != "" {
		detail.Name = step.Text(name)
	}
	r.details = append(r.details, detail)
}

// authenticate uses the first way to sign in that the operation allows, or none if it needs none.
func (r *draft) authenticate() (variables []string) {
	ways := r.op.node.list("security")
	if r.op.node["security"] == nil {
		ways = r.doc.root.list("security")
	}
	if len(ways) == 0 || slices.ContainsFunc(ways, func(way any) bool { return len(asObject(way)) == 0 }) {
		return nil
	}
	for _, name := range asObject(ways[0]).keys() {
		scheme, _ := r.doc.resolve(r.doc.root.object("components").object("securitySchemes")[name])
		if scheme == nil {
			scheme = r.doc.root.object("securityDefinitions").object(name)
		}
		variable := TokenVariable
		switch strings.ToLower(scheme.text("type") + scheme.text("scheme")) {
		case "basic", "httpbasic":
			variable = BasicVariable
			r.add(step.BasicAuth, "", step.Var(variable))
		case "apikey":
			if variable = KeyVariable; slices.Contains(variables, variable) {
				variable += "_" + strings.ToUpper(squash(name))
			}
			r.add(detailFor(scheme.text("in")), scheme.text("name"), step.Var(variable))
		case "httpbearer", "oauth2", "openidconnect":
			r.add(step.BearerToken, "", step.Var(variable))
		default:
			r.lacks = fmt.Sprintf("it signs in by %q, which has to be written out", name)
			continue
		}
		variables = append(variables, variable)
	}
	return variables
}

func detailFor(place string) step.DetailKind {
	switch place {
	case "query":
		return step.QueryParameter
	case "cookie":
		return step.RequestCookie
	}
	return step.RequestHeader
}

// addParameters adds the required parameters that are not in the path.
func (r *draft) addParameters() error {
	parameters, err := r.doc.parameters(r.op)
	for _, parameter := range parameters {
		name, place := parameter.text("name"), parameter.text("in")
		if !parameter.is("required") || name == "" {
			continue
		}
		value := r.doc.sample(parameter, schemaOf(parameter), name, false)
		ownHeader := slices.Contains([]string{"accept", "contenttype", "authorization"}, squash(name))
		switch {
		case place == "query":
			r.addQuery(parameter, value)
		case place == "cookie", place == "header" && !ownHeader:
			r.add(detailFor(place), name, step.Text(joined(value, ",")))
		}
	}
	if _, content := r.doc.success(r.op); len(content) > 0 {
		if mediaType, _ := jsonMedia(content); mediaType == "" {
			r.add(step.RequestHeader, "Accept", asText(content.keys()[0]))
		} else if bareType(mediaType) != "application/json" && !strings.Contains(mediaType, "*") {
			r.add(step.RequestHeader, "Accept", asText(mediaType))
		}
	}
	return err
}

// addQuery spells a list or an object in the parameter's style.
func (r *draft) addQuery(parameter object, value any) {
	name, style := parameter.text("name"), parameter.text("style")+parameter.text("collectionFormat")
	add := func(name, text string) { r.query = append(r.query, url.QueryEscape(name)+"="+url.QueryEscape(text)) }
	explode := parameter.is("explode") || style == "multi" ||
		parameter["explode"] == nil && parameter["schema"] != nil && (style == "" || style == "form")
	switch entries := asObject(value); {
	case parameter["content"] != nil:
		add(name, printJSON(value, ""))
	case entries != nil && style == "deepObject":
		for _, key := range entries.keys() {
			add(name+"["+key+"]", joined(entries[key], ","))
		}
	case entries != nil && explode:
		for _, key := range entries.keys() {
			add(key, joined(entries[key], ","))
		}
	case asList(value) != nil && explode:
		for _, item := range asList(value) {
			add(name, joined(item, ","))
		}
	case style == "spaceDelimited", style == "ssv":
		add(name, joined(value, " "))
	case style == "pipeDelimited", style == "pipes":
		add(name, joined(value, "|"))
	default:
		add(name, joined(value, ","))
	}
}

// joined is a list's items, or an object's keys and values, with a separator between them.
func joined(value any, separator string) string {
	var texts []string
	for _, item := range asList(value) {
		texts = append(texts, asText(item).String())
	}
	for _, key := range asObject(value).keys() {
		texts = append(texts, plain(key), asText(asObject(value)[key]).String())
	}
	if texts == nil {
		return asText(value).String()
	}
	return strings.Join(texts, separator)
}

// addBody adds a body in the handiest form that the operation takes. fixed overrides the properties that it has.
func (r *draft) addBody(fixed map[string]any) error {
	content, err := r.doc.requestBodies(r.op)
	if err != nil || len(content) == 0 || step.SafeMethod(r.op.Method) {
		return err
	}
	if mediaType, media := jsonMedia(content); mediaType != "" {
		if bareType(mediaType) != "application/json" && !strings.Contains(mediaType, "*") {
			r.add(step.RequestHeader, "Content-Type", asText(mediaType))
		}
		r.addJSON(media, fixed)
		return nil
	}
	for _, mediaType := range []string{formType, multipartType} {
		if key, found := matchMediaType(content, mediaType); found {
			r.addForm(mediaType, content.object(key))
			return nil
		}
	}
	mediaType := content.keys()[0]
	media := content.object(mediaType)
	text, isText := r.doc.sample(media, media["schema"], "example", false).(string)
	if !isText {
		r.lacks = "the description has no example of its " + mediaType + " body"
	}
	r.add(step.RequestHeader, "Content-Type", asText(mediaType))
	r.add(step.TextBody, "", asText(text))
	return nil
}

func (r *draft) addJSON(media object, fixed map[string]any) {
	body := r.doc.sample(media, media["schema"], "example", true)
	if media["schema"] == nil && r.doc.stated(media) == nil {
		body = map[string]any{}
	}
	if entries := maps.Clone(asObject(body)); entries != nil {
		properties := r.doc.flatten(media["schema"]).object("properties")
		for name, value := range fixed {
			if properties[name] != nil && !r.doc.flatten(properties[name]).is("readOnly") {
				entries[name] = value
			}
		}
		body = map[string]any(entries)
	}
	r.add(step.JSONBody, "", step.Text(printJSON(body, "\n")))
}

func (r *draft) addForm(mediaType string, media object) {
	kind := step.FormField
	if mediaType == multipartType {
		kind = step.MultipartField
	}
	values := asObject(r.doc.sample(media, media["schema"], "example", true))
	properties := r.doc.flatten(media["schema"]).object("properties")
	for _, name := range values.keys() {
		property, items := r.doc.flatten(properties[name]), asList(values[name])
		if kind == step.MultipartField && (isFile(property) || isFile(r.doc.flatten(property["items"]))) {
			r.add(step.AttachedFile, name, step.Text("upload.txt"))
			r.lacks = "it needs a file to upload"
			continue
		}
		if items == nil {
			items = []any{values[name]}
		}
		for _, item := range items {
			r.add(kind, name, asText(item))
		}
	}
}
