package model

import (
	"context"
	"fmt"
	"net/http"
	"os"
	"strings"
	"testing"
	"time"

	"sayso/internal/config"
	"sayso/internal/files"
	"sayso/internal/result"
)

type providerFunc func(context.Context, Request) (Reply, error)

func (f providerFunc) Complete(ctx context.Context, request Request) (Reply, error) {
	return f(ctx, request)
}

// project opens the model of a project with this sayso.yaml. Whatever its provider, complete answers.
func project(t *testing.T, yaml string, complete providerFunc, env ...string) (*Client, error) {
	t.Chdir(t.TempDir())
	for _, name := range []string{"AI_PROVIDER", "AI_MODEL", "SAYSO_MODEL", "OPENAI_API_KEY", "OPENAI_BASE_URL", "ANTHROPIC_API_KEY"} {
		t.Setenv(name, "")
	}
	for _, pair := range env {
		name, value, _ := strings.Cut(pair, "=")
		t.Setenv(name, value)
	}
	_ = os.WriteFile("sayso.yaml", []byte(yaml), 0o600)
	cfg, err := config.Load(config.Flags{})
	if err != nil {
		return nil, err
	}
	Connect = func(Profile, *http.Client) (Provider, error) { return complete, nil }
	return Open(cfg)
}

func agree(context.Context, Request) (Reply, error) {
	return Reply{Text: "```json\n{\"ok\": true}\n```", InputTokens: 1000, OutputTokens: 100}, nil
}

func TestWhichModelIsOn(t *testing.T) {
	const two = "model:\n  profiles:\n    a: {provider: ollama, model: one}\n    b: {provider: mock}\n"
	for _, c := range []struct{ yaml, env, want string }{
		{"", "OPENAI_API_KEY=k ANTHROPIC_API_KEY=k", "<nil>"},
		{"", "AI_PROVIDER=anthropic AI_MODEL=m", "set ANTHROPIC_API_KEY"},
		{"", "AI_PROVIDER=ollama", "name the model"},
		{"", "AI_PROVIDER=acme", "the providers are"},
		{"", "AI_PROVIDER=openai AI_MODEL=m OPENAI_BASE_URL=localhost:1", "starts with http://"},
		{two, "", "one of a, b"},
		{two, "SAYSO_MODEL=c", `no model profile is named "c"`},
		{two, "SAYSO_MODEL=a AI_PROVIDER=mock", "ollama model one"},
		{two + "  profile: a\n", "AI_PROVIDER=mock", "scripted mock"},
		{two + "  profile: c\n", "", `no profile is named "c"`},
	} {
		client, err := project(t, c.yaml, agree, strings.Fields(c.env)...)
		got := fmt.Sprint(err)
		if client != nil {
			got = client.Profile.String()
		}
		if !strings.Contains(got, c.want) {
			t.Errorf("%q with %s: %s, want %s", c.yaml, c.env, got, c.want)
		}
	}
}

func TestBudgetsAndCost(t *testing.T) {
	client, err := project(t, "model: {testBudget: {calls: 2}, runBudget: {usd: 0.01}}", agree, "AI_PROVIDER=openai", "AI_MODEL=gpt-4o", "OPENAI_API_KEY=key-1")
	if err != nil {
		t.Fatal(err)
	}
	var cost float64
	client = client.Logging(func(call result.ModelCall) { cost += *call.CostUSD })
	first, second := client.ForTest(), client.ForTest()
	for i, c := range []struct {
		client *Client
		want   string
	}{{first, "<nil>"}, {first, "<nil>"}, {first, "test's budget of 2 calls"}, {second, "<nil>"}, {second, "run's budget of $0.01"}} {
		if got := fmt.Sprint(c.client.Ping(t.Context())); !strings.Contains(got, c.want) {
			t.Errorf("call %d: %s, want %s", i, got, c.want)
		}
	}
	if fmt.Sprintf("%.4f", cost) != "0.0105" {
		t.Errorf("three calls cost %v", cost)
	}
}

func TestOwnPromptsAndNoSchemaAndNoPicture(t *testing.T) {
	var sent Request
	client, err := project(t, "model: {prompts: own, profiles: {a: {provider: ollama, model: m, capabilities: {structuredJson: false, vision: true}}}}",
		func(ctx context.Context, request Request) (Reply, error) { sent = request; return agree(ctx, request) })
	if err != nil {
		t.Fatal(err)
	}
	_ = files.Write("own/goal.md", []byte("House rules"), 0o600)
	var answer struct {
		OK bool `json:"ok"`
	}
	if err := client.Ask(t.Context(), Question{Purpose: "goal", Instructions: "Built in", Picture: []byte("x")}, &answer); err != nil {
		t.Fatal(err)
	}
	if !strings.HasPrefix(sent.System, "House rules") || !strings.Contains(sent.System, `"ok"`) || sent.Schema != nil || sent.Picture != nil {
		t.Errorf("sent %+v", sent)
	}
}

func TestASilentServerTimesOut(t *testing.T) {
	client, _ := project(t, "", func(ctx context.Context, _ Request) (Reply, error) { <-ctx.Done(); return Reply{}, ctx.Err() }, "AI_PROVIDER=ollama", "AI_MODEL=m")
	client.Profile.Timeout = time.Millisecond
	if err := client.Ping(t.Context()); !strings.Contains(fmt.Sprint(err), "no answer within 1ms") {
		t.Error(err)
	}
}
