package config

import (
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"go.yaml.in/yaml/v4"

	"sayso/internal/step"
	"sayso/internal/yamlfile"
)

// Conversion is the config of WebPilot, WebTest AI, the QA agent or TestDriver, as Sayso's.
type Conversion struct {
	From     []string // the files and folders that it was drawn from
	Dropped  []string // the settings that have no counterpart, each as "file: key"
	HasTests bool     // the folder has that tool's specs

	root     string
	settings *yaml.Node
}

// Convert reads whichever of those tools' configs a folder holds.
func Convert(root string) (*Conversion, error) {
	c := &Conversion{root: root, settings: &yaml.Node{Kind: yaml.MappingNode}}
	dotenv := &Config{Settings: Settings{Root: root}, dotenv: map[string]string{}}
	err := errors.Join(c.fromWebPilot(), c.fromWebTest(), dotenv.readDotenv(".env"))
	c.fromAgent(dotenv.dotenv)
	c.fromTestDriver(dotenv.dotenv)
	return c, err
}

// Set gives a setting, named by its path of keys, a value.
func (c *Conversion) Set(value string, keys ...string) {
	c.setNode(&yaml.Node{Kind: yaml.ScalarNode, Value: value}, keys...)
}

func (c *Conversion) setNode(value *yaml.Node, keys ...string) {
	node := c.settings
	for _, key := range keys {
		if yamlfile.Get(node, key) == nil {
			node.Content = append(node.Content, &yaml.Node{Kind: yaml.ScalarNode, Value: key}, &yaml.Node{Kind: yaml.MappingNode})
		}
		node = yamlfile.Get(node, key)
	}
	*node = *plain(value)
}

// plain copies a node without its comments, quotes and brackets.
func plain(node *yaml.Node) *yaml.Node {
	bare := &yaml.Node{Kind: node.Kind, Value: node.Value}
	if node.Style&(yaml.SingleQuotedStyle|yaml.DoubleQuotedStyle) != 0 {
		bare.Tag = "!!str"
	}
	for _, child := range node.Content {
		bare.Content = append(bare.Content, plain(child))
	}
	return bare
}

// YAML is the settings as lines of sayso.yaml.
func (c *Conversion) YAML() (string, error) {
	if len(c.settings.Content) == 0 {
		return "", nil
	}
	text, err := yaml.Dump(c.settings, yaml.WithIndent(2))
	return string(text), err
}

// seed is another tool's config file, and the nodes of it that were carried over.
type seed struct {
	*Conversion
	name  string
	top   *yaml.Node
	taken map[*yaml.Node]bool
}

// open reads the first of these files that exists. With none, it returns nil.
func (c *Conversion) open(names ...string) (*seed, error) {
	for _, name := range names {
		if path := filepath.Join(c.root, name); isFile(path) {
			file, err := yamlfile.Read(path)
			if err != nil || file.Root == nil {
				return nil, err
			}
			c.From = append(c.From, name)
			return &seed{c, name, file.Root, map[*yaml.Node]bool{}}, nil
		}
	}
	return nil, nil
}

func (s *seed) take(keys ...string) *yaml.Node {
	node := yamlfile.Get(s.top, keys...)
	s.taken[node] = true
	if yamlfile.IsNull(node) {
		return nil
	}
	return node
}

// carry copies settings: from a dotted path under one list of keys, to a dotted path under another.
func (s *seed) carry(from, to []string, pairs ...string) {
	for pair := range slices.Chunk(pairs, 2) {
		if node := s.take(slices.Concat(from, strings.Split(pair[0], "."))...); node != nil {
			s.setNode(node, slices.Concat(to, strings.Split(pair[1], "."))...)
		}
	}
}

func (s *seed) keysOf(keys ...string) (names []string) {
	if node := yamlfile.Get(s.top, keys...); node != nil && node.Kind == yaml.MappingNode {
		for pair := range slices.Chunk(node.Content, 2) {
			names = append(names, pair[0].Value)
		}
	}
	return names
}

// listDropped names what was not taken, a section at a time.
func (s *seed) listDropped(node *yaml.Node, path string) {
	var dropped []string
	var partly []yamlfile.Entry
	for pair := range slices.Chunk(node.Content, 2) {
		switch {
		case node.Kind != yaml.MappingNode || s.taken[pair[1]]:
		case s.holdsTaken(pair[1]):
			partly = append(partly, yamlfile.Entry{Key: pair[0], Value: pair[1]})
		default:
			dropped = append(dropped, path+pair[0].Value)
		}
	}
	if len(dropped) > 0 {
		s.Dropped = append(s.Dropped, s.name+": "+strings.Join(dropped, ", "))
	}
	for _, entry := range partly {
		s.listDropped(entry.Value, path+entry.Key.Value+".")
	}
}

func (s *seed) holdsTaken(node *yaml.Node) bool {
	return s.taken[node] || slices.ContainsFunc(node.Content, s.holdsTaken)
}

func (c *Conversion) useTests(folders ...string) {
	for _, folder := range folders {
		if info, err := os.Stat(filepath.Join(c.root, folder)); err == nil && info.IsDir() {
			c.HasTests = true
			c.Set(folder, "tests")
			return
		}
	}
}

func isProvider(name string) bool {
	return slices.Contains([]string{"anthropic", "openai", "azure", "google", "ollama"}, name)
}

func (c *Conversion) fromWebPilot() error {
	s, err := c.open("resources/config/webpilot.yaml", "config/webpilot.yaml", "webpilot.yaml")
	if s == nil {
		return err
	}
	c.useTests("tests")
	if name := yamlfile.Get(s.top, "framework", "defaultEnvironment"); name != nil && environmentsIn(c.root)[name.Value] != "" {
		s.carry(nil, nil, "framework.defaultEnvironment", "environment")
	}
	s.carry(nil, nil, "execution.parallelWorkers", "parallel", "execution.retries", "retries", "execution.selfHealing.enabled", "heal.enabled",
		"browser.viewport.width", "browser.viewport.width", "browser.viewport.height", "browser.viewport.height", "browser.permissions", "browser.permissions")
	for _, kind := range []string{"screenshots", "video", "trace"} {
		if node := yamlfile.Get(s.top, "browser", kind); node != nil {
			if keep := Keep(strings.Replace(node.Value, "only-on", "retain-on", 1)); keep == On || keep == Off || keep == OnFailure {
				s.taken[node] = true
				c.Set(string(keep), "evidence", kind)
			}
		}
	}
	models, err := c.open(filepath.ToSlash(filepath.Join(filepath.Dir(s.name), "llm.json")))
	if active := yamlfile.Get(s.top, "framework", "activeProvider"); models != nil && active != nil && isProvider(active.Value) {
		s.taken[active] = true
		c.Set(active.Value, "model", "profile")
		models.carryProfile([]string{active.Value}, active.Value, active.Value)
	}
	s.listDropped(s.top, "")
	if models != nil {
		models.listDropped(models.top, "")
	}
	return err
}

func (s *seed) carryProfile(from []string, name, provider string) {
	to := []string{"model", "profiles", name}
	s.Set(provider, append(to, "provider")...)
	s.carry(from, to, "model", "model", "deploymentId", "model", "endpoint", "endpoint", "apiVersion", "apiVersion",
		"capabilities.structuredJson", "capabilities.structuredJson", "capabilities.reasoning", "capabilities.reasoning", "capabilities.vision", "capabilities.vision")
	// A key that is written out stays behind, since sayso.yaml is meant to be committed.
	if key := yamlfile.Get(s.top, append(from, "apiKey")...); key != nil {
		if _, size := step.LeadingVariable(key.Value); size > 0 && size == len(key.Value) {
			s.carry(from, to, "apiKey", "apiKey")
		}
	}
}

func (c *Conversion) fromWebTest() error {
	s, err := c.open("webtest-ai.config.json")
	if s == nil {
		return err
	}
	c.useTests("specs", "tests")
	s.carry(nil, nil, "baseUrl", "baseUrl", "intent.memoryConfidenceThreshold", "model.threshold", "intent.visionEvidence", "model.screenshots")
	for _, name := range s.keysOf("targets") {
		at := []string{"targets", name}
		s.carry(at, at, "baseUrl", "baseUrl", "locale", "locale", "brand", "brand", "intentAliases", "aliases")
	}
	for _, name := range s.keysOf("models", "profiles") {
		if provider := yamlfile.Get(s.top, "models", "profiles", name, "provider"); provider != nil && isProvider(provider.Value) {
			if active := yamlfile.Get(s.top, "models", "activeProfile"); active != nil && active.Value == name {
				s.carry(nil, nil, "models.activeProfile", "model.profile")
			}
			s.taken[provider] = true
			s.carryProfile([]string{"models", "profiles", name}, name, provider.Value)
		}
	}
	s.listDropped(s.top, "")
	return nil
}

// fromAgent reads the QA agent's settings, which are all variables.
func (c *Conversion) fromAgent(dotenv map[string]string) {
	keys := map[string]string{
		"AGENT_CONFIDENCE_THRESHOLD": "threshold", "AGENT_MAX_FAILURES_PER_RUN": "maxPerRun", "AGENT_ENABLE_BUG_ISSUE": "issues",
		"AGENT_ENABLE_HEAL_PR": "pullRequests", "AGENT_GITHUB_BASE_BRANCH": "baseBranch",
	}
	var dropped []string
	found := false
	for _, name := range slices.Sorted(maps.Keys(dotenv)) {
		switch value := dotenv[name]; {
		case !strings.HasPrefix(name, "AGENT_") || value == "":
		case keys[name] != "":
			found = true
			c.Set(value, "triage", keys[name])
		case name == "AGENT_ISSUE_LABELS":
			found = true
			labels := &yaml.Node{Kind: yaml.SequenceNode}
			for label := range strings.SplitSeq(value, ",") {
				labels.Content = append(labels.Content, &yaml.Node{Kind: yaml.ScalarNode, Value: strings.TrimSpace(label)})
			}
			c.setNode(labels, "triage", "labels")
		default:
			dropped = append(dropped, name)
		}
	}
	if !found {
		return
	}
	c.From = append(c.From, ".env")
	if provider := dotenv["AI_PROVIDER"]; isProvider(provider) && dotenv["AI_MODEL"] != "" {
		c.Set(provider, "model", "profiles", provider, "provider")
		c.Set(dotenv["AI_MODEL"], "model", "profiles", provider, "model")
	}
	if dotenv["BASE_URL"] != "" {
		c.Set("${BASE_URL}", "baseUrl")
	}
	if len(dropped) > 0 {
		c.Dropped = append(c.Dropped, ".env: "+strings.Join(dropped, ", "))
	}
}

func (c *Conversion) fromTestDriver(dotenv map[string]string) {
	if info, err := os.Stat(filepath.Join(c.root, "testdriver")); err != nil || !info.IsDir() {
		return
	}
	c.From = append(c.From, "testdriver/")
	c.useTests("testdriver")
	var width, height int
	if _, err := fmt.Sscanf(dotenv["TD_RESOLUTION"], "%dx%d", &width, &height); err != nil {
		width, height = 1366, 768 // the screen that its pictures were taken on
	}
	c.Set(fmt.Sprint(width), "browser", "viewport", "width")
	c.Set(fmt.Sprint(height), "browser", "viewport", "height")
	if dotenv["TD_API_KEY"] != "" {
		c.Dropped = append(c.Dropped, ".env: TD_API_KEY")
	}
}
