package english

import (
	"strings"
	"testing"

	"pgregory.net/rapid"
)

// Each line is a sentence, then its reading if that is not the sentence itself.
const apiReadings = `
Send GET request to {{apiBaseUrl}}/users/1
Send POST request to {{apiBaseUrl}}/pet/{petId}/uploadImage
I send a get request to "/users". => Send GET request to /users
Make an HTTP DELETE call to the endpoint /users/7 => Send DELETE request to /users/7
GET /users?page=2 => Send GET request to /users?page=2
Send a request to /health => Send GET request to /health
Send GET request to "/search?q=two words"
Send GET request to /login?user=ada&password=hunter22&x=1 => Send GET request to /login?user=ada&password=***&x=1
Send GET request to http://ada:hunter22@localhost/me => Send GET request to http://ada:***@localhost/me
POST {"a": 1} to /things => Send POST request to /things with body {"a": 1}
POST /things {"a": 1} => Send POST request to /things with body {"a": 1}
Send a PUT request with body {"a": {{n}}} to /x => Send PUT request to /x with body {"a": {{n}}}
Send POST request to /x with header "A" set to "b" and body [1, 2] and bearer token {{t}}
Send GET request to /slow within 60 seconds
Send GET request to /x and expect status 404 => Send GET request to /x, then assert response status is 404
Send GET request to /x with header A: b and verify the status is 200 => Send GET request to /x with header "A" set to "b", then assert response status is 200
Send a GraphQL query to /graphql with query { me { name } } => Send POST request to /graphql with GraphQL query "{ me { name } }"
With body payload {"username": "ada", "password": "hunter22"} => With body {"username": "ada", "password": "***"}
With body {“a”: “b”} => With body {"a": "b"}
With body:⏎{⏎  "a": [1,⏎ 2]⏎} => With body { "a": [1, 2] }
With body '{"a": 1}' => With body {"a": 1}
With body {{payload}}
With body hello and goodbye => With text body "hello and goodbye"
With XML body <a>1</a> => With text body "<a>1</a>"
With body from file "order.json"
With Headers {"Authorization": "Bearer {{token}}", "X-Id": {{id}}, "N": 5} => With header "Authorization" set to "Bearer {{token}}" and header "X-Id" set to {{id}} and header "N" set to "5"
With header Authorization: Bearer abcdef => With header "Authorization" set to "Bearer ***"
With header Accept: text/html, text/plain;q=0.5 => With header "Accept" set to "text/html, text/plain;q=0.5"
With headers:⏎A: 1⏎B: 2 => With header "A" set to "1" and header "B" set to "2"
With the "X-Id" header set to "7" => With header "X-Id" set to "7"
With query page=2&size=10 => With query parameter "page" set to "2" and query parameter "size" set to "10"
With query {"tag": ["a", "b"]} => With query parameter "tag" set to "a" and query parameter "tag" set to "b"
With form name=Ada Lovelace, age=36 => With form field "name" set to "Ada Lovelace" and form field "age" set to "36"
With multipart field "a" set to "b" and file "x.png" as "avatar"
With cookie "lang" set to "en"
With basic auth "ada" and "hunter22" => With basic auth "ada" and "***"
With basic auth ada:hunter22 => With basic auth "ada" and "***"
With basic auth {{user}} and {{password}}
With basic auth {{PAIR}} and no redirects
Use basic auth {{PAIR}} for every request
With basic auth ada and hunter22 => With basic auth "ada" and "***"
Without following redirects => With no redirects
Without authentication => With no credentials
With GraphQL query:⏎query Me($id: ID) { me(id: $id) { name } } => With GraphQL query "query Me($id: ID) { me(id: $id) { name } }"
With GraphQL mutation { add(x: "}") { id } } and variables {"a": 1} => With GraphQL query ` + "`mutation { add(x: \"}\") { id } }`" + ` and variables {"a": 1}
Use bearer token {{token}} for every request
For all requests, send header X-Tenant: acme => Use header "X-Tenant" set to "acme" for every request
Assert status is 200 => Assert response status is 200
Assert status in 200,201 => Assert response status is one of 200, 201
the response status code should be 404 Not Found => Assert response status is 404
Verify that the status code is 200 or 3xx => Assert response status is one of 200, 3xx
Check the response is successful => Assert response status is 2xx
Expect a 401 response => Assert response status is 401
The API responds with 201 => Assert response status is 201
The response should have status 204 => Assert response status is 204
Assert status is less than 500 => Assert response status is less than 500
Assert response status is not 500
Assert body contains "Ada" => Assert response body contains "Ada"
Assert response contains Ada Lovelace => Assert response body contains "Ada Lovelace"
Assert response contains "ok":true => Assert response body contains ` + "`\"ok\":true`" + `
Assert response body does not contain "error"
Assert response body contains {"id": 1}
Assert body.rows.0.first-name equals Ada => Assert response body.rows[0]["first-name"] is "Ada"
Assert $.items[?@.id == {{id}}].name is "x" => Assert response body.items[?@.id == {{id}}].name is "x"
Assert response.body.id == 12345678901234567890 => Assert response body.id is 12345678901234567890
the JSON node "user.name" should be equal to "Ada" => Assert response body.user.name is "Ada"
Verify the "id" field in the response is 5 => Assert response body.id is 5
Assert response body.status is "open"
Assert response body.ok is TRUE => Assert response body.ok is true
Assert response body.next is not null
Assert body.id is a number and is greater than 0 => Assert response body.id is a number, then assert response body.id is greater than 0
Assert body.n is between 1 and 5 => Assert response body.n is at least 1, then assert response body.n is at most 5
Assert body.state is "a" or "b" => Assert response body.state is one of ["a", "b"]
Assert body.items has at least 3 items => Assert response body.items length is at least 3
Assert the length of body.items is 2 => Assert response body.items length is 2
Assert response body is a list => Assert response body is an array
Assert response body.items is an empty list => Assert response body.items is an array, then assert response body.items is empty
Verify body.items is an array of 3 items => Assert response body.items is an array, then assert response body.items length is 3
Verify body.id is a UUID => Assert response body.id matches the schema {"type": "string", "format": "uuid"}
Verify each item in body.items has a field "id" => Assert every response body.items[*].id exists
Verify the response has fields id and "name" => Assert response body.id exists, then assert response body.name exists
Verify the response headers contain "ETag" => Assert response header "ETag" exists
Verify the response redirects to /login => Assert response status is 3xx, then assert response header "Location" is "/login"
Validate the response against the schema "a.json" => Assert response body matches the schema "a.json"
Extract the token from the response => Extract response body.token into token
Retry every 2 seconds until status is 200 => Repeat the request every 2 seconds until response status is 200
With API key {{key}} in the X-Key header => With header "X-Key" set to {{key}}
Assert response body.items is not empty
Assert every response body.items[*].done is true
Assert response has a field "user.id" => Assert response body.user.id exists
Assert response has no "password" field => Assert response body.password does not exist
Assert body.error is missing => Assert response body.error does not exist
Assert body.id matches /^\d+$/ => Assert response body.id matches "^\d+$"
Assert the Content-Type header contains json => Assert response header "Content-Type" contains "json"
Assert response has header "ETag" => Assert response header "ETag" exists
Assert response cookie "sid" exists
Assert response time is under 1.5 seconds => Assert response time is less than 1500 ms
The response arrives within 200 ms => Assert response time is at most 200 ms
Assert response schema schemas/order.json => Assert response body matches the schema "schemas/order.json"
Assert response body.user matches the schema {"type": "object"}
The response should conform to the OpenAPI spec => Assert response matches the API description
Assert response matches the API description "api.yaml"
Extract response body.accessToken into token
Extract response id into id => Extract response body.id into id
Extract response status into state => Extract response body.status into state
Extract response status code into code
Extract response final URL into where
Save the Location header as {{next}} => Extract response header "Location" into next
Remember the id from the response as taskId => Extract response body.id into taskId
Set id to response body[0].id => Extract response body[0].id into id
Repeat the request until response body.state is "done" and response status is 200 within 30 seconds
Assert body.state is "done" within 10 seconds => Wait until response body.state is "done" within 10 seconds
Poll /jobs/1 until body.done is true => Send GET request to /jobs/1, then repeat the request until response body.done is true
Send GET request to /jobs/1 until status is 200 => Send GET request to /jobs/1, then repeat the request until response status is 200
`

func TestAPISentencesRead(t *testing.T) {
	for line := range strings.SplitSeq(strings.TrimSpace(apiReadings), "\n") {
		sentence, want, differs := strings.Cut(strings.ReplaceAll(line, "⏎", "\n"), " => ")
		if !differs {
			want = sentence
		}
		for _, text := range []string{sentence, want} { // a reading reads back as itself
			if reading, unread, _ := readAPI(text); reading.String() != want {
				t.Errorf("%s\n got %s %v\nwant %s", text, reading, unread, want)
			}
		}
	}
}

func TestAPISentencesAreRefusedWhole(t *testing.T) {
	for sentence, cause := range map[string]string{
		`Send GETT request to /x`:                            "the method must be",
		`Send GET request to`:                                "needs a URL",
		`Send GET request to /x twice`:                       "expected the end of the step",
		`Send GET request to /x and click Save`:              "expected",
		`With Headers {"A": }`:                               "not valid JSON",
		`With body {'a': 1}`:                                 "not valid JSON",
		`With body {"a": 1`:                                  "not valid JSON",
		`With body {"a": 1} please`:                          "expected a header",
		`Assert response status code is fine`:                "a status such as 200",
		`Assert response body.name is not valid`:             "put the value in quotes",
		`Assert body.name is Ada unless it is Sunday`:        "expected the end of the step",
		`Assert body.items[?@.id = ].name is "x"`:            "not a valid path",
		`Assert response time is less than 500`:              "a time with its unit",
		`Assert response body contains ""`:                   "everything contains",
		`Extract response body.id`:                           `"into"`,
		`Assert response does not match the schema "a.json"`: "needs",
	} {
		if reading, unread, _ := readAPI(sentence); unread == nil || !strings.Contains(unread.Message, cause) {
			t.Errorf("%s: got %q, %+v; want %q", sentence, reading, unread, cause)
		}
	}
}

func TestPageSentencesAreNotAPISentences(t *testing.T) {
	for _, sentence := range []string{
		`Click Send`, `Delete the first row`, `DELETE the user`, `Post a comment`, `Send a message to Bob`, `Submit the request`,
		`Verify the status is Open`, `Verify the header "Welcome" is visible`, `Verify the response message is displayed`,
		`Verify a POST request to /api/tasks is sent`, `Remember the total as amount`, `Save the status as state`,
		`Set Name to Bob`, `Wait until the spinner disappears`, `Check the Terms box`, `Verify the URL is /home`,
		`Submit a delete request`, `Verify the cookie "a" exists`, `Verify the Body field is "x"`, `Make a call to Bob`,
		`Ensure the response contains only active users`, `Ensure reply thread is open in the sidebar`,
	} {
		if reading, unread, _ := readAPI(sentence); reading != nil || unread != nil {
			t.Errorf("%s: got %q, %+v", sentence, reading, unread)
		}
	}
}

func TestAPIReaderSurvivesAnySplice(t *testing.T) {
	pieces := append(strings.Fields(apiReadings), `"`, `\`, "“", "{{", "\n", "\u00a0", "[", ".", "..")
	rapid.Check(t, func(t *rapid.T) {
		lines := strings.Split(strings.TrimSpace(apiReadings), "\n")
		for range 50 {
			line := rapid.SampledFrom(lines).Draw(t, "line")
			sentence := line[:rapid.IntRange(0, len(line)).Draw(t, "cut")] +
				strings.Join(rapid.SliceOfN(rapid.SampledFrom(pieces), 0, 3).Draw(t, "pieces"), rapid.SampledFrom([]string{"", " "}).Draw(t, "joint"))
			_, unread, _ := readAPI(sentence)
			if unread != nil && (unread.Span.Start > unread.Span.End || unread.Span.End > len(sentence)) {
				t.Fatalf("%q: span %v", sentence, unread.Span)
			}
		}
	})
}

func TestAPIHelpExamplesRead(t *testing.T) {
	for _, form := range apiHelp() {
		for _, example := range form.Examples {
			if reading, unread, _ := readAPI(example); reading == nil {
				t.Errorf("%s: %+v", example, unread)
			}
		}
	}
}
