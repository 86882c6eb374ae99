package providers

import (
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"sayso/internal/config"
	"sayso/internal/model"
	"sayso/internal/result"
)

const key = "canary-key-123"

// wire is one maker's documented format. want maps a dotted path in the request's body to its JSON.
type wire struct {
	env                  map[string]string // URL stands for the stand-in's address
	address              string
	headers              map[string]string
	want                 map[string]string
	schema, picture      string
	reply                func(text, finish string) string
	stop, length, filter string
}

func chatWire(env map[string]string, address string, headers map[string]string, limit, other string) wire {
	return wire{
		env: env, address: address, headers: headers,
		want: map[string]string{
			"model": `"m1"`, limit: "4096", other: "null", "messages.0.role": `"system"`, "messages.0.content": `"Rules"`, "messages.1.role": `"user"`,
			"messages.1.content.1.text": `"key ••••"`, "response_format.type": `"json_schema"`,
			"response_format.json_schema.strict": "true", "response_format.json_schema.name": `"answer"`,
		},
		schema: "response_format.json_schema.schema", picture: "messages.1.content.0.image_url.url",
		reply: func(text, finish string) string {
			return fmt.Sprintf(`{"id":"c","object":"chat.completion","model":"m1","choices":[{"index":0,"finish_reason":%q,
				"message":{"role":"assistant","content":%q,"refusal":null}}],"usage":{"prompt_tokens":11,"completion_tokens":7}}`, finish, text)
		},
		stop: "stop", length: "length", filter: "content_filter",
	}
}

func wires() map[string]wire {
	bearer, azureKey := map[string]string{"Authorization": "Bearer " + key}, map[string]string{"Api-Key": key, "Authorization": ""}
	return map[string]wire{
		"openai": chatWire(map[string]string{"OPENAI_BASE_URL": "URL/v1", "OPENAI_API_KEY": key}, "/v1/chat/completions", bearer, "max_tokens", "max_completion_tokens"),
		"ollama": chatWire(map[string]string{"OLLAMA_BASE_URL": "URL", "OLLAMA_API_KEY": key}, "/v1/chat/completions", bearer, "max_tokens", "max_completion_tokens"),
		"azure": chatWire(map[string]string{"AZURE_OPENAI_ENDPOINT": "URL/", "AZURE_OPENAI_API_KEY": key, "OPENAI_API_KEY": "another"},
			"/openai/v1/chat/completions", azureKey, "max_completion_tokens", "temperature"),
		"azure dated": chatWire(map[string]string{"AZURE_OPENAI_ENDPOINT": "URL", "AZURE_OPENAI_API_KEY": key, "AZURE_OPENAI_API_VERSION": "2024-10-21"},
			"/openai/deployments/m1/chat/completions?api-version=2024-10-21", azureKey, "max_completion_tokens", "max_tokens"),
		"anthropic": {
			env: map[string]string{"ANTHROPIC_BASE_URL": "URL", "ANTHROPIC_API_KEY": key}, address: "/v1/messages",
			headers: map[string]string{"Authorization": "Bearer " + key, "Anthropic-Version": "2026-10-21"},
			want: map[string]string{
				"model": `"m1"`, "max_tokens": "4096", "system.0.text": `"Rules"`, "messages.0.role": `"user"`, "messages.0.content.1.text": `"key ••••"`,
				"messages.0.content.0.source.media_type": `"image/png"`, "output_config.format.type": `"json_schema"`,
			},
			schema: "output_config.format.schema", picture: "messages.0.content.0.source.data",
			reply: func(text, finish string) string {
				return fmt.Sprintf(`{"id":"m","type":"message","role":"assistant","content":[{"type":"thinking","thinking":"Hm"},{"type":"text","text":%q}],
					"stop_reason":%q,"usage":{"input_tokens":11,"output_tokens":7}}`, text, finish)
			},
			stop: "end_turn", length: "max_tokens", filter: "refusal",
		},
		"google": {
			env: map[string]string{"GOOGLE_BASE_URL": "URL", "GOOGLE_API_KEY": key}, address: "/v1/models/m1:generateContent",
			headers: map[string]string{"X-Goog-Api-Key": key},
			want: map[string]string{
				"generationConfig.maxOutputTokens": "4096", "systemInstruction.parts.0.text": `"Rules"`, "contents.0.role": `"user"`,
				"contents.0.parts.1.text": `"key ••••"`, "generationConfig.responseMimeType": `"application/json"`,
			},
			schema: "generationConfig.responseJsonSchema", picture: "contents.0.parts.0.inlineData.data",
			reply: func(text, finish string) string {
				return fmt.Sprintf(`{"candidates":[{"content":{"role":"model","parts":[{"text":%q}]},"finishReason":%q}],
					"usageMetadata":{"promptTokenCount":11,"candidatesTokenCount":4,"thoughtsTokenCount":3}}`, text, finish)
			},
			stop: "STOP", length: "MAX_TOKENS", filter: "SAFETY",
		},
	}
}

func at(value any, path string) string {
	for part := range strings.SplitSeq(path, ".") {
		switch inner := value.(type) {
		case map[string]any:
			value = inner[part]
		case []any:
			value = inner[part[0]-'0']
		}
	}
	text, _ := json.Marshal(value)
	return string(text)
}

func (w wire) enforce(t *testing.T, r *http.Request, first bool) {
	raw, _ := io.ReadAll(r.Body)
	var body any
	if err := json.Unmarshal(raw, &body); err != nil || r.Method != http.MethodPost || r.URL.String() != w.address {
		t.Errorf("%s %s: %v", r.Method, r.URL, err)
	}
	for name, want := range w.headers {
		if got := r.Header.Get(name); got != want {
			t.Errorf("header %s is %q, want %q", name, got, want)
		}
	}
	for path, want := range w.want {
		if got := at(body, path); got != want && first {
			t.Errorf("%s is %s, want %s", path, got, want)
		}
	}
	const strict = `{"additionalProperties":false,"properties":{"confidence":{"type":"number"},"notes":{"items":{"type":"string"},"type":"array"},` +
		`"verdict":{"enum":["yes","no"],"type":"string"}},"required":["verdict","notes","confidence"],"type":"object"}`
	if got := at(body, w.schema); got != strict {
		t.Errorf("the schema is %s", got)
	}
	if !strings.HasSuffix(at(body, w.picture), `UE5H"`) || strings.Contains(string(raw), key) {
		t.Errorf("no picture, or a secret, in %s", raw)
	}
}

type response struct {
	status      int
	after, body string
}

func TestEachProviderAgainstAStandIn(t *testing.T) {
	model.Connect = Connect
	const good, limited = `{"verdict":"yes","notes":[],"confidence":0.95}`, `{"error":{"message":"Slow down"}}`
	for name, w := range wires() {
		ok := response{200, "", w.reply(good, w.stop)}
		for outcome, c := range map[string]struct {
			responses []response
			err       string
		}{
			"success":            {[]response{ok}, ""},
			"429":                {[]response{{429, "0", limited}, ok}, ""},
			"429 for too long":   {[]response{{429, "3600", limited}}, "429 Too Many Requests: Slow down"},
			"429 with RetryInfo": {[]response{{429, "", `{"error":{"code":429,"message":"Quota","details":[{"retryDelay":"3600s"}]}}`}}, "Quota"},
			"5xx":                {[]response{{529, "0", ""}, {500, "0", ""}, ok}, ""},
			"5xx throughout":     {[]response{{503, "0", ""}, {503, "0", ""}, {503, "0", ""}, {502, "0", "<h1>Down</h1>"}}, "502 Bad Gateway: <h1>Down"},
			"401":                {[]response{{401, "", `{"error":{"message":"Bad key ` + key + `"}}`}}, "Bad key ••••"},
			"refusal":            {[]response{{200, "", w.reply("", w.filter)}}, "refused to answer"},
			"cut off":            {[]response{{200, "", w.reply(good, w.length)}}, "cut off"},
			"repaired":           {[]response{{200, "", w.reply(`{"verdict":"yes"}`, w.stop)}, ok}, ""},
			"malformed":          {[]response{{200, "", w.reply("", w.stop)}, {200, "", w.reply(strings.Replace(good, "yes", "eh", 1), w.stop)}}, "malformed reply"},
			"not JSON":           {[]response{{200, "", "<html>"}}, "model m1 at http://127.0.0.1"},
		} {
			t.Run(name+"/"+outcome, func(t *testing.T) {
				served := 0
				server := httptest.NewServer(http.HandlerFunc(func(out http.ResponseWriter, r *http.Request) {
					w.enforce(t, r, served == 0)
					next := c.responses[min(served, len(c.responses)-1)]
					served++
					out.Header().Set("Content-Type", "application/json")
					out.Header().Set("Retry-After", next.after)
					out.WriteHeader(next.status)
					_, _ = io.WriteString(out, next.body)
				}))
				defer server.Close()
				var last result.ModelCall
				client := open(t, strings.Fields(name)[0], w.env, server.URL).Logging(func(call result.ModelCall) { last = call })
				var answer struct {
					Verdict    string   `json:"verdict"`
					Notes      []string `json:"notes,omitempty"`
					Confidence float64  `json:"confidence"`
				}
				err := client.Ask(t.Context(), model.Question{
					Purpose: "test", Instructions: "Rules", Evidence: "key " + key, Picture: []byte("PNG"), Choices: map[string][]any{"verdict": {"yes", "no"}},
				}, &answer)
				if served != len(c.responses) || (err == nil) != (c.err == "") || !strings.Contains(fmt.Sprint(err), c.err) {
					t.Fatalf("%d requests, want %d; error %v, want %q", served, len(c.responses), err, c.err)
				}
				if err == nil && (answer.Verdict != "yes" || last.InputTokens != 11 || last.OutputTokens != 7 || last.Confidence != 0.95) {
					t.Errorf("answer %+v, call %+v", answer, last)
				}
			})
		}
	}
}

func open(t *testing.T, provider string, env map[string]string, address string) *model.Client {
	t.Setenv("AI_PROVIDER", "")
	for name, value := range env {
		t.Setenv(name, strings.Replace(value, "URL", address, 1))
	}
	cfg, err := config.Load(config.Flags{})
	if err != nil {
		t.Fatal(err)
	}
	cfg.Model = config.Model{Screenshots: true, Profiles: map[string]config.ModelProfile{
		"only": {Provider: provider, Model: "m1", Capabilities: config.ModelCapabilities{Vision: true}},
	}}
	client, err := model.Open(cfg)
	if err != nil {
		t.Fatal(err)
	}
	if !strings.HasPrefix(client.Profile.Endpoint, address) {
		t.Fatalf("the endpoint %s is not the stand-in", client.Profile.Endpoint)
	}
	return client
}
