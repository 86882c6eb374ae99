package export

import (
	"cmp"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"github.com/theory/jsonpath/spec"

	"sayso/internal/step"
)

func (t *translator) request(command step.API) {
	switch c := command.(type) {
	case step.Send:
		t.send(c)
	case step.Always:
		t.add("%v.always(%v);", theAPI, object(t.details(c.Details)...))
	case step.Expect:
		t.expectReply(c)
	case step.Extract:
		value, several := t.replyField(c.Field)
		if several {
			t.refuse("keeping a value from a path with a wildcard")
		}
		t.add("%v.set(%v, %v);", theVariables, constant(c.Name), value)
		t.stored[strings.ToLower(c.Name)] = true
	case step.Poll:
		t.poll(c)
	case step.With:
		if !c.Folded {
			t.refuse("a detail that belongs to no request")
		}
	default:
		t.refuse("a check against a schema or an API description; check the fields that matter, or add a validator to the exported project")
	}
}

func (t *translator) send(c step.Send) {
	t.settle()
	options := t.details(c.Details)
	if c.StatusChecked {
		options = append(options, code{"anyStatus: true"})
	}
	if !c.ErrorsChecked && slices.ContainsFunc(c.Details, func(d step.Detail) bool { return d.Kind == step.GraphQLQuery }) {
		options = append(options, code{"noErrors: true"})
	}
	address := t.value(c.URL)
	base := strings.TrimSuffix(cmp.Or(t.Settings.APIBaseURL, t.Settings.BaseURL), "/")
	if strings.TrimSuffix(address[0].value, "/") == base && len(address) > 1 {
		address = address[1:]
	}
	if own := cmp.Or(t.Project.APIBaseURL, t.Project.BaseURL); own != "" && base != strings.TrimSuffix(own, "/") && strings.HasPrefix(address.String(), "/") {
		address = slices.Concat(plainText(base), address)
	}
	if address[0].kind != literal || !strings.HasPrefix(address[0].value, "/") || strings.Contains(address.String(), "?") {
		for i := range address[1:] {
			if before := address[:i+1].String(); !strings.HasPrefix(address[i+1].value, "/") && strings.Contains(strings.TrimPrefix(before, "http"), "/") {
				address[i+1].wrap = "encodeURIComponent"
			}
		}
		t.add("await %v.send(%v);", theAPI, arguments(code{constant(c.Method)}, code{address}, object(options...)))
		return
	}
	t.add("await %v;", clientMethod(c.Method, address, object(options...)))
}

// clientMethod makes a request a method of its resource's client: GET /users/7/posts is UsersApi.getUsersByIdPosts(id).
func clientMethod(method string, address text, options code) *member {
	var path template
	var named []string
	for _, part := range address {
		if part.kind != literal {
			part.wrap = "encodeURIComponent"
			path, named = append(path, parameter{text: text{part}, name: "id", data: true}), append(named, "by id")
			continue
		}
		for i, segment := range strings.Split(part.value, "/") {
			if i > 0 {
				path = append(path, plainText("/"))
			}
			if unescaped, _ := url.PathUnescape(segment); segment != "" && isID(segment) && unescaped == segment {
				path, named = append(path, parameter{text: text{{value: segment, wrap: "encodeURIComponent"}}, name: "id", data: true}), append(named, "by id")
			} else if path = append(path, plainText(segment)); segment != "" && (len(named) > 0 || segment != "api" && strings.Trim(segment, "v0123456789") != "") {
				named = append(named, segment)
			}
		}
	}
	resource := cmp.Or(append(named, "root")...)
	return &member{
		class: class{name: typeName(resource + " api"), api: true}, verb: strings.ToLower(method), label: plainText(strings.Join(named, " ")),
		body: js("%v.send(%v, %v", theAPI, constant(method), path), options: options, isRequest: true,
	}
}

// details are the entries of a request's options.
func (t *translator) details(details []step.Detail) (entries []code) {
	groups := map[step.DetailKind]string{
		step.RequestHeader: "headers", step.QueryParameter: "query", step.RequestCookie: "cookies",
		step.FormField: "form", step.MultipartField: "multipart", step.AttachedFile: "files",
	}
	var order []string
	pairs := map[string][]code{}
	pair := func(group string, name text, value code) {
		if pairs[group] == nil {
			order = append(order, group)
		}
		if slices.ContainsFunc(pairs[group], func(other code) bool { return text(other[1].(key)).String() == name.String() }) {
			t.refuse("a request that gives %q twice", name)
		}
		pairs[group] = append(pairs[group], js("%v: %v", key(name), value))
	}
	for _, d := range details {
		value := code{t.text(d.Value, cmp.Or(d.Name.String(), string(d.Kind)))}
		switch d.Kind {
		case step.AttachedFile:
			pair(groups[d.Kind], t.value(d.Name), t.file(d.Value))
		case step.GraphQLQuery:
			pair("json", plainText("query"), value)
		case step.GraphQLVariables:
			pair("json", plainText("variables"), t.json(d.Value))
		case step.BasicAuth:
			if len(d.Name) > 0 {
				value = code{slices.Concat(t.value(d.Name), plainText(":"), t.text(d.Value, d.Name.String()+" password"))}
			}
			entries = append(entries, js("basic: %v", value))
		case step.BearerToken:
			entries = append(entries, js("bearer: %v", value))
		case step.JSONBody:
			entries = append(entries, js("json: %v", t.json(d.Value)))
		case step.TextBody:
			entries = append(entries, js("text: %v", value))
		case step.FileBody:
			entries = append(entries, js("bodyFile: %v", t.file(d.Value)))
		case step.NoRedirects:
			entries = append(entries, code{"redirects: false"})
		case step.NoCredentials:
			entries = append(entries, code{"anonymous: true"})
		default:
			pair(groups[d.Kind], t.value(d.Name), value)
		}
	}
	for _, group := range order {
		entries = append(entries, js("%v: %v", group, object(pairs[group]...)))
	}
	return entries
}

// replyField is an expression for a part of the reply, and whether its path has a wildcard.
func (t *translator) replyField(field step.ReplyField) (value code, several bool) {
	reply := js("%v.reply", theAPI)
	switch field.Kind {
	case step.ReplyBody:
	case step.ReplyHeader, step.ReplyCookie:
		return js("%v.%v(%v)%v", reply, string(field.Kind), t.value(field.Key), map[bool]string{true: "?.length"}[field.Length]), false
	default:
		return js("%v.%v", reply, map[step.ReplyPart]string{step.ReplyStatus: "status", step.ReplyTime: "milliseconds", step.ReplyURL: "url"}[field.Kind]), false
	}
	var keys []code
	if len(field.Key) > 0 {
		parsed, err := step.ParsePath(field.Key.String())
		if err != nil {
			t.refuse("the path %s, which has a variable in it", field.Key)
			return nil, false
		}
		for _, segment := range parsed.Query().Segments() {
			switch selector := segment.Selectors()[0].(type) {
			case spec.Name:
				keys = append(keys, code{plainText(string(selector))})
			case spec.Index:
				keys = append(keys, code{selector.String()})
			case spec.WildcardSelector:
				keys, several = append(keys, code{"'*'"}), true
			default:
				t.refuse("the path %s, which has a filter or a slice", field.Key)
			}
			if segment.IsDescendant() || len(segment.Selectors()) > 1 {
				t.refuse("the path %s, which looks in several places", field.Key)
			}
		}
	}
	if len(keys) == 0 && !field.Length {
		return js("%v.body", reply), false
	}
	return js("%v.%v(%v)", reply, map[bool]string{false: "field", true: "lengthOf"}[field.Length], joined(", ", keys)), several
}

func (t *translator) expectReply(c step.Expect) {
	actual, several := t.replyField(c.Field)
	assert := func(subject, assertion code) { t.add("expect(%v)%v.%v;", subject, denial(c.Not), assertion) }
	written, wanted := t.value(c.Want), code{t.value(c.Want)}
	if c.JSON {
		wanted = t.json(c.Want)
	}
	isBody := c.Field.Kind == step.ReplyBody
	loose := !isBody && c.Field.Kind != step.ReplyTime || len(c.Want) == 1 && c.Want[0].Kind == step.Variable
	whole := isBody && len(c.Field.Key) <= 1 && strings.Trim(c.Field.Key.String(), "$") == "" && !c.Field.Length && !c.All
	isStructure := c.JSON && strings.IndexAny(written.String(), "{[") == 0
	switch {
	case c.Op == step.Exists && (c.All || several):
		t.add("expect(%v).toMeet('exists', %v%v);", actual, strconv.FormatBool(!c.Not), map[bool]string{true: ", { each: true }"}[!c.Not])
	case c.Op == step.Exists:
		t.add("expect(%v).%v();", actual, map[bool]string{false: "toBeDefined", true: "toBeUndefined"}[c.Not])
	case c.Field.Kind == step.ReplyStatus && (c.Op == step.Equals || c.Op == step.OneOf):
		t.expectStatus(c, actual, written)
	case c.Field.Kind == step.ReplyURL && c.Op == step.Equals && strings.HasPrefix(written.String(), "/"):
		assert(js("%v.replace(/^\\w+:\\/\\/[^/]+/, '')", actual), js("toBe(%v)", wanted))
	case c.Field.Kind == step.ReplyHeader && c.Op == step.Equals && strings.EqualFold(c.Field.Key.String(), "Content-Type") && !strings.Contains(written.String(), ";"):
		assert(js("%v?.split(';')[0]", actual), js("toBe(%v)", wanted))
	case whole && c.Op == step.Contains && isStructure:
		assert(js("%v.reply.includes(%v)", theAPI, wanted), code{"toBe(true)"})
	case whole && c.Op == step.Contains:
		assert(js("%v.reply.text", theAPI), js("toContain(%v)", t.unquoted(c)))
	case c.Op == step.Equals && !c.All && !c.Not && !loose && !(several && !isStructure):
		assert(actual, js("%v(%v)", map[bool]string{false: "toBe", true: "toEqual"}[isStructure], wanted))
	default:
		var options []code
		if c.All || several && c.Op != step.IsEmpty && c.Op != step.Contains && !isStructure {
			options = append(options, code{"each: true"})
		}
		if loose {
			options = append(options, code{"loose: true"})
		}
		if c.Op == step.IsEmpty {
			wanted = map[bool]code{true: {"true"}}[len(options) > 0]
		}
		assert(actual, js("toMeet(%v)", arguments(code{constant(string(c.Op))}, wanted, object(options...))))
	}
}

// unquoted is the text that a body must hold.
func (t *translator) unquoted(c step.Expect) code {
	if c.JSON && strings.HasPrefix(c.Want.String(), `"`) {
		return t.json(c.Want)
	}
	return code{t.value(c.Want)}
}

func (t *translator) expectStatus(c step.Expect, actual code, written text) {
	if _, err := strconv.ParseUint(written.String(), 10, 31); err == nil {
		t.add("expect(%v)%v.toBe(%v);", actual, denial(c.Not), number(written))
		return
	}
	pattern := strings.Map(func(r rune) rune {
		if strings.ContainsRune("0123456789", r) {
			return r
		}
		return cmp.Or(map[rune]rune{'x': '.', 'X': '.', ',': '|'}[r], -1)
	}, written.String())
	t.add("expect(String(%v))%v.toMatch(/^(%v)$/);", actual, denial(c.Not), pattern)
}

func (t *translator) poll(c step.Poll) {
	var lines []code
	outer := t.lines
	t.lines = &lines
	for _, check := range c.Until {
		t.request(check)
	}
	t.lines = outer
	options := t.timeout(t.Settings.Timeout)
	if c.Every > 0 {
		options = append(options, js("intervals: [%v]", milliseconds(c.Every)))
	}
	t.add("await %v.repeatUntil(() => {%v}, %v);", theAPI, indented(lines), object(options...))
}
