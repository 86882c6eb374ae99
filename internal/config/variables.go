package config

import (
	"errors"
	"fmt"
	"maps"
	"net/url"
	"slices"
	"strings"

	"sayso/internal/secret"
	"sayso/internal/step"
	"sayso/internal/words"
)

// Variables are the names that one test may use. From the strongest: --var, the test's own, the target's,
// the role's credentials, the environment's credentials and variables, settings such as baseUrl, the process
// and .env, and the built-in ones. The zero value holds none.
type Variables struct {
	config      *Config
	role        string
	own, target map[string]step.Value
	settings    map[string]string
	builtin     func(name string) (string, bool)
	public      bool     // what the process gives is not secret for that alone
	filling     []string // the definitions being filled in, to step over one that names itself
}

// Variable is a value that was looked up. A secret one has been given to the project's redactor.
type Variable struct {
	Text   string
	Secret bool
}

// Undefined is the error for a variable that has no value.
type Undefined struct {
	Name    string
	Looked  string // the places, as a list in words
	Nearest string // a defined name that is spelt nearly alike
}

func (u *Undefined) Error() string {
	message := fmt.Sprintf("the variable %q is not defined; looked in %s", u.Name, u.Looked)
	if u.Nearest != "" {
		message += fmt.Sprintf("; did you mean %q?", u.Nearest)
	}
	return message
}

// WithBuiltins adds the names that have a value when the project gives them none.
func (v Variables) WithBuiltins(builtin func(name string) (string, bool)) Variables {
	v.builtin = builtin
	return v
}

// Dotenv returns what .env adds to the process's variables.
func (v Variables) Dotenv() map[string]string {
	if v.config == nil {
		return nil
	}
	return v.config.Dotenv()
}

// Expand fills in a value's variables.
func (v Variables) Expand(value step.Value) (string, error) {
	filled, err := v.fill(value)
	return filled.Text, err
}

func (v Variables) fill(value step.Value) (Variable, error) {
	isSecret := slices.ContainsFunc(value, func(part step.Part) bool { return part.Kind == step.Secret })
	text, err := value.Expand(func(name string) (string, error) {
		found, err := v.Lookup(name)
		isSecret = isSecret || found.Secret
		return found.Text, err
	})
	if len(text) > maxValue {
		return Variable{}, fmt.Errorf("a variable's value is longer than the limit of %d MiB", maxValue>>20)
	}
	return Variable{text, isSecret}, err
}

// Limits that stop definitions which multiply each other.
const (
	maxValue   = 1 << 20
	maxFilling = 8
)

// Lookup returns a variable's value. The project's own names match whatever their case and underscores;
// those of the process match exactly. NAME:-text gives text when NAME is unset or empty.
func (v Variables) Lookup(name string) (Variable, error) {
	name, fallback, hasFallback := strings.Cut(name, ":-")
	found, err := v.find(name)
	if hasFallback && found.Text == "" {
		found, err = Variable{Text: fallback}, nil
	}
	if err == nil && v.config != nil && secret.IsName(name) {
		found.Secret = true
		v.config.Secrets.Add(found.Text)
	}
	return found, err
}

type definition struct {
	place, key string
	table      map[string]step.Value
	secret     bool
}

func (v Variables) definitions(name string) []definition {
	key := canonical(name)
	credential := strings.TrimPrefix(key, "credentials.")
	if v.role != "" && v.role != DefaultRole {
		// A role never borrows the default user's name or password.
		own := canonical(v.role) + "." + credential
		if _, ok := v.config.credentials[own]; ok || slices.Contains([]string{"username", "password", "totpsecret"}, credential) {
			credential = own
		}
	}
	return []definition{
		{"flag", key, v.config.given, false},
		{"test", key, v.own, false},
		{"target", key, v.target, false},
		{"credentials", credential, v.config.credentials, true},
		{"variables", strings.TrimPrefix(key, "variables."), v.config.variables, false},
	}
}

func (v Variables) find(name string) (Variable, error) {
	if v.config != nil {
		for _, d := range v.definitions(name) {
			if value, ok := d.table[d.key]; ok && !slices.Contains(v.filling, d.place+" "+d.key) {
				return v.fillDefinition(name, d, value)
			}
		}
		if text, ok := v.settings[canonical(name)]; ok {
			return Variable{Text: text}, nil
		}
		if text, ok := v.fromProcess(name); ok {
			found := Variable{Text: text, Secret: !v.public && !isOrigin(text)}
			if found.Secret {
				v.config.Secrets.Add(text)
			}
			return found, nil
		}
	}
	if v.builtin != nil {
		if text, ok := v.builtin(name); ok {
			return Variable{Text: text}, nil
		}
	}
	return Variable{}, v.undefined(name)
}

func (v Variables) fillDefinition(name string, d definition, value step.Value) (Variable, error) {
	if len(v.filling) == maxFilling {
		return Variable{}, fmt.Errorf("variables are defined by each other more than the limit of %d deep, at %q", maxFilling, name)
	}
	v.filling = append(slices.Clip(v.filling), d.place+" "+d.key)
	found, err := v.fill(value)
	if undefined := (*Undefined)(nil); errors.As(err, &undefined) {
		// Not an Undefined any more: this name is defined, and a built-in one must not stand in for it.
		return Variable{}, fmt.Errorf("%q needs another variable: %s", name, undefined.Error())
	}
	if d.secret {
		found.Secret = true
		v.config.Secrets.Add(found.Text)
	}
	return found, err
}

// fromProcess also finds the credentials of an environment that names none: QA_PASSWORD, QA_ADMIN_PASSWORD.
func (v Variables) fromProcess(name string) (string, bool) {
	if text, ok := v.config.lookupEnv(name); ok {
		return text, true
	}
	if name != "username" && name != "password" {
		return "", false
	}
	if v.role != "" && v.role != DefaultRole {
		name = v.role + "_" + name
	}
	for _, prefix := range []string{v.config.Environment, "sayso"} {
		if text := v.config.Getenv(strings.ToUpper(strings.ReplaceAll(prefix+"_"+name, "-", "_"))); text != "" {
			return text, true
		}
	}
	return "", false
}

func (v Variables) undefined(name string) error {
	if v.config == nil {
		return &Undefined{Name: name, Looked: "the built-in names"}
	}
	var known []string
	for _, d := range v.definitions(name) {
		if d.secret && strings.HasPrefix(d.key, canonical(v.role)+".") {
			name = d.key
		}
		known = append(known, slices.Sorted(maps.Keys(d.table))...)
	}
	known = append(known, slices.Sorted(maps.Keys(v.config.dotenv))...)
	known = slices.DeleteFunc(known, func(other string) bool { return other == name || other == canonical(name) })
	looked := fmt.Sprintf("--var, the test's data, %s, the process's environment and %s", v.config.deployedIn, v.config.inRoot(".env"))
	return &Undefined{Name: name, Looked: looked, Nearest: words.Nearest(name, known)}
}

// Expand fills in the variables of a setting that is needed only now.
func (c *Config) Expand(value step.Value) (string, error) {
	return Variables{config: c}.Expand(value)
}

// fillSetting fills in a setting while its file is read. A port or a locale is no secret for coming from the process.
func (c *Config) fillSetting(value step.Value) (string, error) {
	return Variables{config: c, public: true}.Expand(value)
}

// registerSecrets tells the redactor of what the app may show even though no step uses it.
func (c *Config) registerSecrets() {
	vars := Variables{config: c}
	for name := range c.credentials {
		_, _ = vars.Lookup(name) // one that is missing matters only to the step that uses it
	}
	for _, table := range []map[string]step.Value{c.given, c.variables} {
		for name := range table {
			if secret.IsName(name) {
				_, _ = vars.Lookup(name)
			}
		}
	}
	for name, value := range c.dotenv {
		if secret.IsName(name) {
			c.Secrets.Add(value)
		}
	}
}

// isOrigin reports whether text is a site's bare address, which is a base URL by any name.
func isOrigin(text string) bool {
	parsed, err := url.Parse(text)
	return err == nil && parsed.Host != "" && strings.TrimSuffix(text, "/") == parsed.Scheme+"://"+parsed.Host
}

// canonical makes baseUrl, base_url, BASE_URL and "base url" one name.
func canonical(name string) string {
	return strings.Map(func(r rune) rune {
		if r == '_' || r == '-' || r == ' ' {
			return -1
		}
		return r
	}, words.Fold(name))
}

func canonicalNames(table map[string]step.Value) map[string]step.Value {
	named := make(map[string]step.Value, len(table))
	for _, name := range slices.Sorted(maps.Keys(table)) {
		named[canonical(name)] = table[name]
	}
	return named
}
