package english

import (
	"net/http"
	"slices"
	"strconv"
	"strings"
	"time"

	secrets "sayso/internal/secret"
	"sayso/internal/step"
)

const checkVerbs = "assert|asserts|verify|verifies|check|checks|expect|expects|ensure|ensures|confirm|confirms|validate|validates|make sure"

// check reads one statement about the response, which may come to more than one command.
func (r *apiReader) check() (checks []step.API, ok bool) {
	verb := r.take(checkVerbs)
	r.skip("that")
	if r.try(func() bool { checks, ok = r.outcome(verb); return ok }) {
		return checks, true
	}
	var c step.Expect
	if r.skip("the"); r.take("response headers") {
		r.sure, c.Field.Kind, c.Op = true, step.ReplyHeader, step.Exists
		c.Not = r.skip("should|must|do") && r.take("not")
		name, named := r.after("contain|include|have", "a header's name")
		c.Field.Key = step.ParseValue(name)
		return []step.API{c}, named
	}
	c.All = r.take("every|each|all") && r.skip("item in|item of|items in|items of|of")
	if c.Field, ok = r.field(); !ok {
		return nil, r.needs("a part of the response: status, body.name, header \"Name\" or time")
	}
	if checks, ok = r.predicate(c); !ok {
		return nil, r.needs("a comparison, such as is, contains, exists or matches")
	}
	return checks, true
}

// asserts reports whether the sentence starts in the terse style of API specs.
func (r *apiReader) asserts() bool { return (&apiReader{text: r.text}).take("assert") }

// outcome reads what is said of the exchange as a whole: "expect a 404", "the request succeeds", "the API responds with 201".
func (r *apiReader) outcome(afterVerb bool) ([]step.API, bool) {
	c := step.Expect{Field: step.ReplyField{Kind: step.ReplyStatus}, Op: step.Equals}
	if r.skip("the"); !r.take("request|response|api|server|endpoint|call|it") {
		received := r.try(func() bool { return r.skip("should") && r.take("get|gets|receive|receives") })
		ok := (afterVerb || received) && r.skip("a|an", "http") && (received && r.take("status code|status") || !r.sees("{{|$")) && r.statuses(&c)
		r.skip("status code|status|response")
		return []step.API{c}, ok
	}
	r.skip("should|must")
	switch {
	case r.take("succeeds|succeed|succeeded|is successful|was successful"):
		c.Want = step.Text("2xx")
		return []step.API{c}, true
	case r.try(func() bool {
		return r.take("responds|respond|answers|answer|returns|return|takes|take|took|arrives|arrive|is received|be received") &&
			r.take("within|less than|under|at most|in under|in less than")
	}):
		return r.timeLimit()
	case r.take("redirects to|redirect to"):
		location := step.Expect{Field: step.ReplyField{Kind: step.ReplyHeader, Key: step.Text("Location")}, Op: step.Equals}
		c.Want = step.Text("3xx")
		ok := r.value(&location)
		return []step.API{c, location}, ok
	}
	ok := r.take("responds with|respond with|answers with|answers|returns|return|fails with|fail with") &&
		r.skip("a|an", "http", "status code|status") && r.statuses(&c)
	return []step.API{c}, ok
}

func (r *apiReader) timeLimit() ([]step.API, bool) {
	c := step.Expect{Field: step.ReplyField{Kind: step.ReplyTime}, Op: step.AtMost}
	ok := r.want(&c)
	return []step.API{c}, ok
}

// predicate reads what is said of a field.
func (r *apiReader) predicate(c step.Expect) ([]step.API, bool) {
	whole := c.Field.Kind == step.ReplyBody && c.Field.Key == nil && !c.Field.Length && !c.All
	c.Not = r.take("shouldn't|mustn't|doesn't|don't|not to")
	r.skip("should|must|shall|will|does|do|to")
	c.Not = c.Not || r.take("not|never")
	switch {
	case r.take("isn't|aren't|wasn't|!="):
		c.Not = !c.Not
		return r.complement(c, whole)
	case r.take("is|are|was|be"):
		c.Not = c.Not != r.take("not")
		return r.complement(c, whole)
	case r.take("equals|equal|==|="):
		c.Op = step.Equals
		r.skip("to")
	case r.take("exists|exist"):
		c.Op = step.Exists
		return []step.API{c}, true
	case r.take("starts with|start with|begins with|begin with"):
		c.Op = step.StartsWith
	case r.take("ends with|end with"):
		c.Op = step.EndsWith
	case r.take("matches|match|conforms to|conform to|follows|follow|validates against|against"), r.sees("schema"):
		return r.match(c, whole)
	case r.sees("has|have|sets|set|contains|contain|includes|include"):
		return r.holding(c, whole)
	case c.Field.Kind == step.ReplyStatus, c.Field.Kind == step.ReplyTime, r.sees("<|>"):
		return r.complement(c, whole)
	default:
		return nil, false
	}
	ok := r.want(&c)
	return []step.API{c}, ok
}

// ordering takes "greater than" and its like.
func (r *apiReader) ordering() step.Op {
	switch {
	case r.take("at least|greater than or equal to|no less than|no fewer than|>="):
		return step.AtLeast
	case r.take("at most|less than or equal to|no more than|<="):
		return step.AtMost
	case r.take("greater than|more than|larger than|longer than|higher than|later than|above|over|after|>"):
		return step.Greater
	case r.take("less than|fewer than|smaller than|shorter than|lower than|earlier than|below|under|before|<"):
		return step.Less
	}
	return ""
}

// complement reads what follows "is".
func (r *apiReader) complement(c step.Expect, whole bool) ([]step.API, bool) {
	ok := true
	switch c.Op = r.ordering(); {
	case c.Op != "":
		ok = r.want(&c)
	case r.sees("visible|displayed|shown|hidden|enabled|disabled|selected") && !r.sure:
		return nil, false
	case r.take("between"):
		low, high := c, c
		low.Op, high.Op = step.AtLeast, step.AtMost
		ok = !c.Not && r.want(&low) && r.take("and") && r.want(&high)
		return []step.API{low, high}, ok
	case (whole || c.Field.Kind == step.ReplyStatus) && r.take("successful|a success|success|ok"):
		c.Field, c.Op, c.Want = step.ReplyField{Kind: step.ReplyStatus}, step.Equals, step.Text("2xx")
	case whole && !c.Not && r.take("valid json|json"):
		return []step.API{step.MatchSchema{Field: c.Field, Inline: "{}"}}, true
	case r.take("valid against|valid according to"):
		return r.match(c, whole)
	case r.take("empty|blank"):
		c.Op = step.IsEmpty
	case r.take("present|defined|set"):
		c.Op = step.Exists
	case r.take("missing|absent|undefined"):
		c.Op, c.Not = step.Exists, !c.Not
	case r.sees("an|a|of type"):
		return r.ofType(c)
	case c.Field.Key.String() == "Content-Type" && r.sees("json|html|xml"):
		c.Op, c.Want = step.Contains, step.Text(r.which("json|html|xml"))
	case r.take("one of|any of|either|in"):
		c.Op = step.OneOf
		ok = r.want(&c)
	default:
		c.Op = step.Equals
		r.skip("equal to|exactly")
		if !whole || r.sure || !r.try(func() bool { return r.statuses(&c) }) {
			ok = r.want(&c)
		}
	}
	return []step.API{c}, ok
}

// ofType reads "a number", "a non-empty string", "a UUID" or "an array of 3 items".
func (r *apiReader) ofType(c step.Expect) ([]step.API, bool) {
	r.skip("an|a|of type", "valid")
	size := r.which("empty|non-empty|nonempty")
	r.skip("json")
	formats := map[string]string{"uuid": "uuid", "email address": "email", "email": "email", "url": "uri", "timestamp": "date-time", "date": "date"}
	if format := formats[r.which("uuid|email address|email|url|timestamp|date")]; format != "" {
		schema := step.MatchSchema{Field: c.Field, Inline: `{"type": "string", "format": "` + format + `"}`}
		return []step.API{schema}, !c.Not && !c.All && size == "" && c.Field.Kind == step.ReplyBody
	}
	name := strings.Replace(r.which("string|number|integer|boolean|array|list|object"), "list", "array", 1)
	if name == "" {
		return nil, r.needs("a type (string, number, integer, boolean, list, object, UUID, email, URL, date or timestamp), or the text in quotes")
	}
	sized := c
	c.Op, c.Want = step.OfType, step.Text(name)
	if size != "" {
		sized.Op, sized.Not = step.IsEmpty, size != "empty"
	} else if !r.try(func() bool { return r.take("of|with") && r.size(&sized) }) {
		return []step.API{c}, true
	}
	return []step.API{c, sized}, !c.Not
}

// holding reads what follows "has" or "contains": a size, a part of the response, a field, or a value.
func (r *apiReader) holding(c step.Expect, whole bool) ([]step.API, bool) {
	has := r.take("has|have|sets|set")
	r.skip("contains|contain|includes|include")
	if r.try(func() bool { return r.size(&c) }) {
		return []step.API{c}, true
	}
	start, part := r.at, c
	part.Not = c.Not != r.take("no")
	r.skip("an|a|the")
	switch {
	case whole && r.try(func() bool {
		return !r.sees("time|url|duration|code") && r.replyPart(&part.Field, true) && (has || part.Field.Key != nil)
	}):
		if part.Field.Kind == step.ReplyStatus {
			ok := r.skip("of") && r.statuses(&part)
			return []step.API{part}, ok
		}
	case c.Field.Kind == step.ReplyBody && !c.Field.Length && r.take("fields|properties|keys"):
		return r.members(part)
	case c.Field.Kind == step.ReplyBody && !c.Field.Length && r.try(func() bool { return r.member(&part, false) }):
	default:
		r.at, c.Op = start, step.Contains
		ok := !has && r.skip("the text|the string|the value") && r.want(&c)
		return []step.API{c}, ok
	}
	ok := true
	if part.Op = step.Exists; r.take("set to|equal to|with the value|with value|of|=") || r.sees(`"`) {
		part.Op = step.Equals
		ok = r.want(&part)
	} else if r.take("containing") {
		part.Op = step.Contains
		ok = r.want(&part)
	}
	return []step.API{part}, ok
}

// member reads `field "id"` or `"id" field`, as a step further along the path.
func (r *apiReader) member(c *step.Expect, listed bool) bool {
	before := listed || r.take("field|property|key|attribute")
	start := r.at
	name, ok := r.pathText()
	if !ok || !before && !r.take("field|property|key|attribute") {
		return false
	}
	path := c.Field.Key.String()
	if c.All && !strings.ContainsAny(path, "*?") {
		path += "[*]"
	}
	return r.setPath(&c.Field, start, path+"."+name)
}

// members reads the names of several fields that must all exist.
func (r *apiReader) members(c step.Expect) (checks []step.API, ok bool) {
	c.Op = step.Exists
	next := func() bool {
		each := c
		if r.seesClause() || !r.member(&each, true) {
			return false
		}
		checks = append(checks, each)
		return true
	}
	if next() {
		r.repeat(func() bool { return r.sees(",|and") && r.skip(",", "and") && next() })
	}
	return checks, checks != nil
}

// size reads "3 items", "at least 1 item" and "a length of 3".
func (r *apiReader) size(c *step.Expect) bool {
	sized := *c
	named := r.try(func() bool { return r.skip("a") && r.take("length|size") && r.skip("of") })
	if sized.Op = r.ordering(); sized.Op == "" {
		sized.Op = step.Equals
		r.skip("exactly")
	}
	count, _ := r.name()
	if i := slices.Index(strings.Fields("no one two three four five six seven eight nine ten"), strings.ToLower(count)); i >= 0 {
		count = strconv.Itoa(i)
	}
	sized.Want, sized.JSON, sized.Field.Length = step.ParseValue(count), true, true
	if count == "" || count[0] > '9' && count[0] != '{' || jsonFault(sized.Want) != nil ||
		!r.take("items|item|entries|entry|elements|element|results|result|records|record|characters|keys|fields") && !named {
		return false
	}
	*c = sized
	return true
}

// match reads what follows "matches": the API description, a schema, a pattern, or JSON.
func (r *apiReader) match(c step.Expect, whole bool) ([]step.API, bool) {
	r.skip("the|its|this|a")
	switch {
	case r.try(func() bool {
		return r.take("openapi|swagger|api") && r.skip("response") && r.skip("description|specification|spec|definition|document|contract|schema")
	}):
		var check step.MatchDescription
		if r.sure = true; !r.done() && !r.sees("and|,|within") {
			source, _ := r.after("in|at", "a file")
			check.Source = step.ParseValue(source)
		}
		return []step.API{check}, whole && !c.Not
	case r.take("json schema|schema"):
		r.sure = true
		check := step.MatchSchema{Field: c.Field}
		var ok bool
		if r.skip("in|from|at|:", "file"); r.seesJSON() {
			var inline step.Value
			inline, ok = r.json(false)
			check.Inline = inline.String()
		} else {
			var file string
			file, ok = r.after(":", "a schema, or its file")
			check.File = step.ParseValue(file)
		}
		return []step.API{check}, ok && !c.Not && !c.All && c.Field.Kind == step.ReplyBody
	case r.seesJSON():
		c.Op = step.Equals
		ok := r.want(&c)
		return []step.API{c}, ok
	}
	r.skip("regular expression|pattern|regexp|regex")
	pattern, ok := r.quoted()
	if rest := r.rest(); !ok && strings.HasPrefix(rest, "/") {
		r.at++
		escaped := false
		pattern = r.run(func(rest string) bool {
			ends := rest[0] == '/' && !escaped
			escaped = rest[0] == '\\' && !escaped
			return ends
		})
		if ok = r.take("/"); ok && strings.HasPrefix(r.text[r.at:], "i") && r.take("i") {
			pattern = "(?i)" + pattern
		}
	}
	c.Op, c.Want = step.Matches, step.ParseValue(pattern)
	return []step.API{c}, ok || r.needs("a pattern in quotes or between slashes, a schema, or the API description")
}

// want reads the expected value, or a choice of them.
func (r *apiReader) want(c *step.Expect) bool {
	choice := c.Op == step.Equals || c.Op == step.OneOf
	switch {
	case c.Field.Kind == step.ReplyStatus && choice:
		return r.statuses(c)
	case c.Field.Kind == step.ReplyTime:
		limit, ok := r.duration()
		c.Want, c.JSON = step.Text(strconv.FormatFloat(float64(limit)/float64(time.Millisecond), 'f', -1, 64)), true
		return ok
	case c.Op == step.OneOf && r.seesJSON():
		return r.value(c)
	}
	if !r.value(c) {
		return false
	}
	choices, more := c.AsJSON(), false
	for choice && r.try(func() bool {
		return (r.take("or") || c.Op == step.OneOf && r.take(",") && r.skip("or")) && !r.seesClause() && r.value(c)
	}) {
		choices, more = slices.Concat(choices, step.Text(", "), c.AsJSON()), true
	}
	if more || c.Op == step.OneOf {
		c.Op, c.JSON, c.Want = step.OneOf, true, slices.Concat(step.Text("["), choices, step.Text("]"))
	}
	return true
}

func (r *apiReader) value(c *step.Expect) (ok bool) {
	if r.skip(":"); r.seesJSON() {
		c.Want, c.JSON = r.json(false)
		return c.JSON
	}
	start := r.at
	text, quoted, ok := r.phrase(atPunctuation)
	if !ok {
		return r.needs("a value")
	}
	if c.Want = step.ParseValue(text); !quoted && (&apiReader{text: text}).which("true|false|null") == strings.ToLower(text) {
		c.Want = step.Text(strings.ToLower(text))
	}
	c.JSON = !quoted && len(c.Want) == 1 && text[0] != '"' && jsonFault(c.Want) == nil
	switch vague := !quoted && !c.JSON; {
	case vague && !r.sure && !r.asserts() && c.Field.Kind == step.ReplyBody:
		return false // "the response contains only active users" is a claim, not a quotation
	case vague && c.Not:
		return r.refuse(start, `Assert response body.name is not "text"`, "put the value in quotes: a denial of loose words would pass whatever they mean")
	case c.Op == step.Contains && text == "":
		return r.refuse(start, "", "everything contains empty text")
	case !c.JSON && c.Op == step.Equals && secrets.IsName(c.Field.Key.String()):
		c.Want = asSecret(text)
	}
	return true
}

// statuses reads "200", "404 Not Found", "2xx" or a list of them, and makes c a check of the status.
func (r *apiReader) statuses(c *step.Expect) bool {
	var codes []string
	status := func() bool {
		code, _ := r.name()
		_, variable := step.LeadingVariable(code)
		if code = strings.Trim(code, "[]"); variable == 0 {
			if code = strings.ToLower(code); len(code) != 3 || code[0] < '1' || code[0] > '5' || strings.Trim(code, "0123456789x") != "" {
				return false
			}
		}
		if number, _ := strconv.Atoi(code); http.StatusText(number) != "" {
			reason := strings.ToLower(http.StatusText(number))
			r.skip(reason + "|(" + reason + ")")
		}
		codes = append(codes, code)
		return true
	}
	if !r.try(status) {
		return r.needs(`a status such as 200 or 2xx (for a field of the body, write body.status)`)
	}
	r.repeat(func() bool { return r.take(",|or") && r.skip("or") && status() })
	c.Field, c.Op, c.Want = step.ReplyField{Kind: step.ReplyStatus}, step.Equals, step.ParseValue(strings.Join(codes, ", "))
	if len(codes) > 1 {
		c.Op = step.OneOf
	}
	return true
}
