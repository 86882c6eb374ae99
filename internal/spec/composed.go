package spec

import (
	"fmt"
	"path/filepath"
	"strings"

	"go.yaml.in/yaml/v4"

	"sayso/internal/config"
	"sayso/internal/words"
)

// Composed is a test that a command has put together, and that is not in a file yet.
type Composed struct {
	Title   string   `yaml:"title"`
	Tags    []string `yaml:"tags,omitempty,flow"`
	Targets []string `yaml:"targets,omitempty,flow"`
	Role    string   `yaml:"login,omitempty"`
	Steps   []string `yaml:"-"`
}

// Formats are the extensions, without their dots, that a Composed can be written in.
func Formats() []string { return []string{"txt", "yaml", "md"} }

// Text is the test in the format of a file's extension.
func (c Composed) Text(path string) (string, error) {
	if c.Title = words.Tidy(c.Title); c.Role == config.DefaultRole {
		c.Role = "true"
	}
	var headers, steps strings.Builder
	if len(c.Tags) > 0 {
		fmt.Fprintf(&headers, "tags: %s\n", strings.Join(c.Tags, ", "))
	}
	if len(c.Targets) > 0 {
		fmt.Fprintf(&headers, "targets: %s\n", strings.Join(c.Targets, ", "))
	}
	if c.Role != "" {
		fmt.Fprintf(&headers, "login: %s\n", c.Role)
	}
	for i, text := range c.Steps {
		fmt.Fprintf(&steps, "%d. %s\n", i+1, text)
	}
	switch filepath.Ext(path) {
	case ".txt":
		return fmt.Sprintf("%sTest: %s\n\n%s", &headers, c.Title, &steps), nil
	case ".md":
		return fmt.Sprintf("---\n%s---\n\n# %s\n\n## Steps\n\n%s", &headers, c.Title, &steps), nil
	case ".yaml":
		return c.asYAML()
	}
	return "", fmt.Errorf("%s: the name must end in one of .%s", path, strings.Join(Formats(), ", ."))
}

func (c Composed) asYAML() (string, error) {
	type prompt struct {
		Prompt string `yaml:"prompt"`
	}
	file := struct {
		Version  string `yaml:"version"`
		Composed `yaml:",inline"`
		Prompts  []prompt `yaml:"steps"`
	}{Version: "6.0.0", Composed: c}
	for _, text := range c.Steps {
		file.Prompts = append(file.Prompts, prompt{text})
	}
	text, err := yaml.Dump(file, yaml.WithIndent(2), yaml.WithLineWidth(-1))
	return string(text), err
}

// Read returns the test as a run would read it from a file at path.
func (c Composed) Read(cfg *config.Config, path string) (Test, error) {
	text, err := c.Text(path)
	if err != nil {
		return Test{}, err
	}
	doc, err := parse(path, text)
	if err != nil {
		return Test{}, err
	}
	tests, err := (&reader{config: cfg}).tests(doc)
	if err != nil {
		return Test{}, err
	}
	if len(tests) != 1 {
		return Test{}, fmt.Errorf("%s: these steps would be read as %d tests", path, len(tests))
	}
	return tests[0], nil
}
