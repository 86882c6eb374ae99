package english

import (
	"slices"
	"strings"

	"sayso/internal/step"
	"sayso/internal/words"
)

const repeatWords = "repeat|repeats|retry|retries|resend|resends|poll|polls|keep polling"

// maxAPIClauses bounds the clauses of a sentence. Its length has no bound of its own, as it may hold a body.
const maxAPIClauses = 40

// ReadOnPage gives what a sentence that Read takes for an API step would mean on a page, or nil if it cannot be about one.
func ReadOnPage(sentence string) []step.Reading {
	if _, _, sure := readAPI(sentence); sure {
		return nil
	}
	readings, _ := readPage(sentence, false)
	return readings
}

// NotAboutResponse says why a check that reads as one of a page does not read as one of a response.
func NotAboutResponse(sentence string) *step.Unread {
	r := &apiReader{text: sentence}
	r.sentence()
	unread := r.unread()
	unread.Message = "this @api test opens no page, and as a check of the response: " + unread.Message
	return unread
}

// readAPI reads a sentence about a request or its response. With neither result, the sentence is about something else.
// sure says that it could not be about a page as well.
func readAPI(sentence string) (reading step.Reading, unread *step.Unread, sure bool) {
	if actsOnPage(sentence) {
		return nil, nil, false
	}
	r := &apiReader{text: sentence}
	if reading = r.sentence(); reading != nil || !r.sure {
		return reading, nil, r.sure
	}
	return nil, r.unread(), true
}

// actsOnPage is a quick test for the commonest steps, which no request or field starts like.
func actsOnPage(sentence string) bool {
	first, rest, _ := strings.Cut(sentence, " ")
	hasObject := strings.HasPrefix(rest, `"`) || strings.HasPrefix(rest, "the ") || strings.HasPrefix(rest, "on ")
	return hasObject && slices.Contains([]string{"Click", "Type", "Enter", "Select", "Choose", "Tick", "Untick", "Press", "Hover"}, first)
}

func (r *apiReader) sentence() (reading step.Reading) {
	for r.clause(&reading) && r.problem == nil {
		if r.done() {
			return reading
		}
		if len(reading) >= maxAPIClauses {
			r.refuse(0, "", "the step has more than the limit of %d clauses", maxAPIClauses)
			break
		}
		joint := r.at
		if r.skip(",|;", "and|but", "then"); r.at == joint && !r.sees("until") {
			r.needs(`the end of the step (put a value with spaces or "and" in quotes)`)
			break
		}
	}
	return nil
}

// seesClause reports whether a verb that begins a clause comes next.
func (r *apiReader) seesClause() bool {
	return r.sees(checkVerbs + "|extract|save|store|remember|capture|send|wait|then|response|the response|body|status")
}

// clause adds the next clause to the reading.
func (r *apiReader) clause(reading *step.Reading) bool {
	start := len(r.text) - len(r.rest())
	r.skip("i|we|the user|the client|user|client")
	var commands []step.API
	for _, form := range []func(step.Reading) ([]step.API, bool){r.withClause, r.alwaysClause, r.pollClause, r.sendClause, r.extractClause, r.checkClause} {
		if r.try(func() (ok bool) { commands, ok = form(*reading); return ok }) {
			break
		}
		if commands = nil; r.problem != nil {
			return false
		}
	}
	for _, command := range commands {
		*reading = append(*reading, step.Clause{Span: step.Span{Start: start, End: r.at}, Options: []step.Command{command}})
	}
	return commands != nil && r.within(reading)
}

// within gives the last clause its time limit. Checks that have one repeat the request until they hold.
func (r *apiReader) within(reading *step.Reading) bool {
	if !r.try(func() bool {
		return r.skip(",") && r.take("within|for up to|for at most|with a timeout of|with timeout")
	}) {
		return true
	}
	limit, ok := r.duration()
	clauses := *reading
	last := clauses[len(clauses)-1]
	poll := step.Poll{SafeOnly: true}
	for len(clauses) > 0 {
		check, isCheck := clauses[len(clauses)-1].Options[0].(step.Check)
		if !isCheck {
			break
		}
		poll.Until = slices.Insert(poll.Until, 0, check.(step.API))
		last.Span.Start, clauses = clauses[len(clauses)-1].Span.Start, clauses[:len(clauses)-1]
	}
	switch last.Options[0].(type) {
	case step.Send, step.Poll:
		clauses = clauses[:len(clauses)-1]
	case step.Check:
		last.Options = []step.Command{poll}
	default:
		return r.refuse(last.Span.End, "Send GET request to /path within 60 seconds", "a time limit goes with a request or a check")
	}
	last.Within = limit
	*reading = slices.Concat(clauses, step.Reading{last})
	return ok
}

func (r *apiReader) withClause(before step.Reading) ([]step.API, bool) {
	if len(before) > 0 || !r.sees("with|without|do not follow|don't follow") {
		return nil, false
	}
	var with step.With
	r.sure = (&apiReader{text: r.rest()}).take("with headers|with header|with body|with payload")
	ok := r.details(&with.Details, true)
	r.sure = r.sure || r.problem != nil
	return []step.API{with}, ok
}

func (r *apiReader) alwaysClause(step.Reading) ([]step.API, bool) {
	everyRequest := func() bool {
		return r.take("for|with|on|in") && r.take("every|all|each") && r.skip("later|following", "api") && r.take("requests|request")
	}
	var always step.Always
	first := r.try(everyRequest) && r.skip(",")
	start := r.at
	first = first || r.sees("set header|set the header|set request header|set the request header")
	if !r.take("use|uses|send|sends|set|sets|add|adds") || !r.details(&always.Details, false) || !r.try(everyRequest) && !first {
		r.problem = nil
		return nil, false
	}
	r.sure = r.sure || strings.Contains(strings.ToLower(r.text), "request")
	for _, detail := range always.Details {
		if detail.Kind.Body() != "" || detail.Kind == step.NoCredentials {
			return nil, r.refuse(start, "Use bearer token {{token}} for every request", "only headers, cookies, query parameters and credentials can be set for every request")
		}
	}
	return []step.API{always}, true
}

// pollClause reads "Repeat the request until …", "Poll /jobs/1 until …", "Wait until …", and "until …" after a request.
func (r *apiReader) pollClause(before step.Reading) ([]step.API, bool) {
	var commands []step.API
	var poll step.Poll
	switch {
	case r.take(repeatWords):
		if r.skip("the|this|that", "last", "request|it", "get"); r.seesAddress() {
			address, _ := r.address()
			commands = append(commands, step.Send{Method: "GET", URL: address})
		}
	case r.take("wait|waits"):
		poll.SafeOnly = true
	case len(before) == 0:
		return nil, false
	}
	if r.take("every") {
		r.sure = r.sure || len(commands) > 0
		var ok bool
		if poll.Every, ok = r.duration(); !ok {
			return nil, false
		}
	}
	if !r.take("until|till") {
		return nil, false
	}
	r.sure = r.sure || !poll.SafeOnly && (len(commands) > 0 || strings.Contains(strings.ToLower(r.text[:r.at]), "request"))
	more := func() bool {
		checks, ok := r.check()
		if ok {
			poll.Until = append(poll.Until, checks...)
		}
		return ok
	}
	if more() {
		r.repeat(func() bool { return r.take("and") && !r.sees(checkVerbs) && more() })
	}
	return append(commands, poll), poll.Until != nil
}

func (r *apiReader) sendClause(step.Reading) ([]step.API, bool) {
	send, ok := r.send()
	return []step.API{send}, ok
}

func (r *apiReader) extractClause(step.Reading) ([]step.API, bool) {
	extract, ok := r.extract()
	return []step.API{extract}, ok
}

// checkClause reads a check. After another, it may leave out the subject: "is a string and is not empty".
func (r *apiReader) checkClause(before step.Reading) (checks []step.API, ok bool) {
	if len(before) > 0 && r.sees(predicateWords) {
		if last, isExpect := before[len(before)-1].Options[0].(step.Expect); isExpect {
			last.Field.Length = last.Field.Length && !strings.Contains(r.text[before[len(before)-1].Span.Start:r.at], "has ")
			return r.predicate(step.Expect{Field: last.Field, All: last.All})
		}
	}
	return r.check()
}

// apiHelp lists the API forms. Each example is one step.
func apiHelp() []Form {
	form := func(help string, examples ...string) Form { return Form{Topic: "API", Help: help, Examples: examples} }
	return []Form{
		form("Send a request", `Send GET request to /users/{{id}}`, `POST /users with body {"name": "Ada"}`),
		form("Add to the request above", `With body {"name": "Ada"}`, `With headers {"X-Trace": "1"}`, `With bearer token {{token}}`,
			`With query parameter "page" set to "2"`, `With form {"name": "Ada"}`, `With file "photo.png" as "avatar"`),
		form("Add to every later request", `Use bearer token {{token}} for every request`),
		form("Check the response", `Assert status is 200`, `Assert response body.name is "Ada"`, `Assert response body contains "Ada"`,
			`Assert response body.items has 3 items`, `Assert response header "Content-Type" contains "json"`,
			`Assert response time is less than 500 ms`),
		form("Check it against a schema", `Assert response matches the schema "user.json"`, `Assert response matches the API description`),
		form("Keep a value from it", `Extract response body.id into id`),
		form("Wait for it to change", `Repeat the request until body.state is "done" within 30 seconds`),
	}
}

// apiHint is the example that shares the most words with a sentence.
func apiHint(sentence string) string {
	said, hint, most := words.Split(sentence), "", -1
	for _, form := range apiHelp() {
		for _, example := range form.Examples {
			shared := 0
			for i, word := range words.Split(example) {
				if slices.Contains(said, word) {
					shared += 1 + 2/(i+1) // the verb counts most
				}
			}
			if shared > most {
				hint, most = example, shared
			}
		}
	}
	return hint
}
