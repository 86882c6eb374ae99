package model

import (
	"context"
	"encoding/json"
	"net/http"
)

// The providers.
const (
	Anthropic = "anthropic"
	OpenAI    = "openai"
	Azure     = "azure"
	Google    = "google"
	Ollama    = "ollama"
	Mock      = "mock"
)

// Provider speaks one maker's protocol.
type Provider interface {
	Complete(ctx context.Context, request Request) (Reply, error)
}

// Request is a prompt, with its secrets masked.
type Request struct {
	Purpose        string
	System, Prompt string
	Picture        []byte          // PNG
	Schema         json.RawMessage // nil when the server cannot enforce one
	MaxTokens      int
}

// Reply is what a provider answered.
type Reply struct {
	Text                      string
	Refusal                   string // why there is no answer
	CutOff                    bool
	InputTokens, OutputTokens int
}

// Connect makes the Provider of a profile, which sends through client. The command sets it to providers.Connect:
// that way only the binary links the makers' SDKs, and not each package's tests.
var Connect func(profile Profile, client *http.Client) (Provider, error)
