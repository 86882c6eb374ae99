package config

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"sayso/internal/step"
)

// Model says which model works out goals and vague claims, and within what bounds.
type Model struct {
	Profile     string                  `json:"profile,omitempty" jsonschema:"the profile to use; needed when there are several"`
	Profiles    map[string]ModelProfile `json:"profiles,omitempty" jsonschema:"the models that this project may use, by name"`
	Threshold   float64                 `json:"threshold,omitempty" jsonschema:"the least confidence, from 0 to 1, at which a model's answer or plan is used (0.9)"`
	Screenshots bool                    `json:"screenshots,omitempty" jsonschema:"send masked screenshots to a profile that has vision"`
	Origins     []string                `json:"origins,omitempty" jsonschema:"origins that a goal may visit besides those of the base URLs"`
	Prompts     string                  `json:"prompts,omitempty" jsonschema:"a folder whose PURPOSE.md files replace the built-in instructions"`
	TestBudget  ModelBudget             `json:"testBudget,omitzero" jsonschema:"the most that one test may use (40 calls)"`
	RunBudget   ModelBudget             `json:"runBudget,omitzero" jsonschema:"the most that one run may use (500 calls)"`
}

// ModelProfile is one model at one provider.
type ModelProfile struct {
	Provider     string            `json:"provider" enum:"anthropic,openai,azure,google,ollama,mock" jsonschema:"who serves the model; openai stands for compatible servers too"`
	Model        string            `json:"model,omitempty" jsonschema:"the model's name; for azure, the deployment's"`
	Endpoint     string            `json:"endpoint,omitempty" jsonschema:"the server's base URL"`
	APIKey       step.Value        `json:"apiKey,omitempty" jsonschema:"a variable such as ${MY_KEY}, in place of the provider's usual one"`
	APIVersion   string            `json:"apiVersion,omitempty" jsonschema:"for azure, a dated API version in place of v1"`
	Script       string            `json:"script,omitempty" jsonschema:"for mock, the JSON file of replies"`
	Timeout      time.Duration     `json:"timeout,omitempty" jsonschema:"the wait for one answer, retries included (2m)"`
	MaxTokens    int               `json:"maxTokens,omitempty" jsonschema:"the longest reply (4096, or 16000 with reasoning)"`
	Trusted      bool              `json:"trusted,omitempty" jsonschema:"let this model's reading of a claim or check pass without review"`
	Capabilities ModelCapabilities `json:"capabilities,omitzero" jsonschema:"what the model can do"`
	Price        *ModelPrice       `json:"price,omitempty" jsonschema:"in place of the built-in price"`
}

// ModelCapabilities is what a model can do.
type ModelCapabilities struct {
	StructuredJSON *bool `json:"structuredJson,omitempty" jsonschema:"the server holds replies to a JSON Schema (true)"`
	Reasoning      bool  `json:"reasoning,omitempty" jsonschema:"the model thinks before it answers"`
	Vision         bool  `json:"vision,omitempty" jsonschema:"the model reads pictures"`
}

// ModelPrice is in US dollars for a million tokens.
type ModelPrice struct {
	Input  float64 `json:"input" jsonschema:"US dollars for a million tokens of prompt"`
	Output float64 `json:"output" jsonschema:"US dollars for a million tokens of reply"`
}

// ModelBudget is a set of limits. Zero is the default one for calls, and none for the others.
type ModelBudget struct {
	Calls  int     `json:"calls,omitempty" jsonschema:"questions to the model"`
	Tokens int     `json:"tokens,omitempty" jsonschema:"tokens of prompts and replies"`
	USD    float64 `json:"usd,omitempty" jsonschema:"US dollars"`
}

// Validate refuses settings that contradict each other.
func (m Model) Validate() error {
	names := slices.Sorted(maps.Keys(m.Profiles))
	switch {
	case m.Threshold < 0 || m.Threshold > 1:
		return errors.New("threshold must be from 0 to 1")
	case min(m.TestBudget.Calls, m.TestBudget.Tokens, m.RunBudget.Calls, m.RunBudget.Tokens) < 0 || min(m.TestBudget.USD, m.RunBudget.USD) < 0:
		return errors.New("a budget cannot be negative")
	case m.Profile != "" && !slices.Contains(names, m.Profile):
		return fmt.Errorf("no profile is named %q (profiles: %s)", m.Profile, strings.Join(names, ", "))
	}
	return nil
}

// LeastConfidence is Threshold, or its default.
func (m Model) LeastConfidence() float64 {
	if m.Threshold == 0 {
		return 0.9
	}
	return m.Threshold
}
