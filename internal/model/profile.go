package model

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"net/http"
	"net/url"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"time"

	"sayso/internal/config"
)

// Profile is a model's settings with the environment's variables and the defaults filled in.
type Profile struct {
	config.ModelProfile
	Key string
}

func (p Profile) String() string {
	if p.Provider == Mock {
		return "the scripted mock model"
	}
	address, _ := url.Parse(p.Endpoint)
	return fmt.Sprintf("%s model %s at %s", p.Provider, p.Model, address.Redacted())
}

// conventions are a provider's usual variables, and its address when none is set.
type conventions struct {
	keys             []string
	endpointVariable string
	endpoint         string
}

func conventionsOf(provider string) (conventions, bool) {
	usual, known := map[string]conventions{
		Anthropic: {[]string{"ANTHROPIC_API_KEY"}, "ANTHROPIC_BASE_URL", "https://api.anthropic.com"},
		OpenAI:    {[]string{"OPENAI_API_KEY"}, "OPENAI_BASE_URL", "https://api.openai.com/v1"},
		Azure:     {[]string{"AZURE_OPENAI_API_KEY"}, "AZURE_OPENAI_ENDPOINT", ""},
		Google:    {[]string{"GOOGLE_API_KEY", "GEMINI_API_KEY"}, "GOOGLE_BASE_URL", "https://generativelanguage.googleapis.com"},
		Ollama:    {[]string{"OLLAMA_API_KEY"}, "OLLAMA_BASE_URL", "http://127.0.0.1:11434"},
	}[provider]
	return usual, known
}

// Open returns the project's model, or nil when it has none or --no-model is given.
// It sends nothing. An API key alone turns no model on.
func Open(cfg *config.Config) (*Client, error) {
	if cfg.NoModel {
		return nil, nil
	}
	chosen, err := choose(cfg)
	if chosen == nil {
		return nil, err
	}
	client := &Client{
		Profile: Profile{ModelProfile: *chosen}, settings: cfg.Model, secrets: cfg.Secrets,
		prompts: inProject(cfg, cfg.Model.Prompts), budgets: []*budget{newBudget("run", cfg.Model.RunBudget, 500)},
	}
	profile := &client.Profile
	profile.Timeout = cmp.Or(profile.Timeout, 2*time.Minute)
	if profile.Capabilities.Reasoning {
		profile.MaxTokens = cmp.Or(profile.MaxTokens, 16000)
	}
	profile.MaxTokens = cmp.Or(profile.MaxTokens, 4096)
	if profile.Provider == Mock {
		profile.Model = "scripted"
		client.provider, err = loadScript(inProject(cfg, profile.Script))
	} else if err = profile.complete(cfg); err == nil {
		client.provider, err = Connect(*profile, &http.Client{Transport: retrying{next: http.DefaultTransport}})
	}
	if err != nil {
		return nil, fmt.Errorf("the %s model cannot be used: %w", profile.Provider, err)
	}
	return client, nil
}

// choose takes SAYSO_MODEL's profile, else AI_PROVIDER, else the profile that sayso.yaml names or its only one.
func choose(cfg *config.Config) (*config.ModelProfile, error) {
	name, names := cfg.Getenv("SAYSO_MODEL"), slices.Sorted(maps.Keys(cfg.Model.Profiles))
	if provider := cfg.Getenv("AI_PROVIDER"); name == "" && provider != "" {
		return &config.ModelProfile{Provider: strings.ToLower(provider), Model: cfg.Getenv("AI_MODEL"), Script: cfg.Getenv("AI_SCRIPT")}, nil
	}
	if name = cmp.Or(name, cfg.Model.Profile); name == "" && len(names) == 1 {
		name = names[0]
	}
	profile, found := cfg.Model.Profiles[name]
	switch {
	case found:
		return &profile, nil
	case name != "":
		return nil, fmt.Errorf("SAYSO_MODEL: no model profile is named %q (profiles: %s)", name, cmp.Or(strings.Join(names, ", "), "none"))
	case len(names) > 1:
		return nil, fmt.Errorf("set model.profile or SAYSO_MODEL to one of %s", strings.Join(names, ", "))
	}
	return nil, nil
}

func (p *Profile) complete(cfg *config.Config) (err error) {
	usual, known := conventionsOf(p.Provider)
	if !known {
		return errors.New("the providers are anthropic, openai, azure, google, ollama and mock")
	}
	p.Endpoint = cmp.Or(p.Endpoint, cfg.Getenv(usual.endpointVariable), usual.endpoint)
	if p.Key, err = cfg.Expand(p.APIKey); err != nil {
		return err
	}
	for _, name := range usual.keys {
		p.Key = strings.TrimSpace(cmp.Or(p.Key, cfg.Getenv(name)))
	}
	cfg.Secrets.Add(p.Key)
	switch p.Provider {
	case Azure:
		p.Model = cmp.Or(p.Model, cfg.Getenv("AZURE_OPENAI_DEPLOYMENT"))
		p.APIVersion = cmp.Or(p.APIVersion, cfg.Getenv("AZURE_OPENAI_API_VERSION"))
	case Ollama:
		if millis, _ := strconv.Atoi(cfg.Getenv("OLLAMA_REQUEST_TIMEOUT_MS")); millis > 0 {
			p.Timeout = time.Duration(millis) * time.Millisecond
		}
	}
	if p.Price == nil {
		p.Price = listPrice(p.Provider, p.Model)
	}
	return p.check(usual)
}

func (p *Profile) check(usual conventions) error {
	address, err := url.Parse(p.Endpoint)
	keyless := p.Provider == Ollama || p.Provider == OpenAI && p.Endpoint != usual.endpoint // a compatible server may need none
	switch {
	case err != nil || address.Host == "" || address.Scheme != "http" && address.Scheme != "https":
		return fmt.Errorf("set %s, or the profile's endpoint, to an address that starts with http:// or https://", usual.endpointVariable)
	case p.Model == "":
		return errors.New("name the model in AI_MODEL, or in the profile's model")
	case p.Key == "" && !keyless:
		return fmt.Errorf("set %s, or the profile's apiKey", usual.keys[0])
	}
	return nil
}

func inProject(cfg *config.Config, path string) string {
	if path == "" || filepath.IsAbs(path) {
		return path
	}
	return filepath.Join(cfg.Root, path)
}
