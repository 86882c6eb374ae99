package config

import (
	"cmp"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"sayso/internal/step"
	"sayso/internal/yamlfile"
)

// environmentFile is environments/<name>.json.
type environmentFile struct {
	Environment string `json:"environment,omitempty"`
	deployment
	APIAuth Table `json:"apiAuth,omitempty"`
}

// environmentsIn maps the name of each environment of a project to its file.
func environmentsIn(root string) map[string]string {
	paths := map[string]string{}
	for _, folder := range []string{"resources/config/environments", "config/environments", "environments"} {
		entries, _ := os.ReadDir(filepath.Join(root, folder))
		for _, entry := range entries {
			if extension := filepath.Ext(entry.Name()); slices.Contains([]string{".json", ".yaml", ".yml"}, extension) {
				paths[strings.TrimSuffix(entry.Name(), extension)] = filepath.Join(root, folder, entry.Name())
			}
		}
	}
	return paths
}

// defaultEnvironment is WebPilot's default, where it exists. No other is picked unasked: it may be production.
func (c *Config) defaultEnvironment() string {
	if environmentsIn(c.Root)["qa"] != "" {
		return "qa"
	}
	return ""
}

func (c *Config) readEnvironmentDotenv() error {
	if c.Environment == "" {
		return nil
	}
	return c.readDotenv(".env." + c.Environment)
}

// readEnvironment lays the environment's file over sayso.yaml.
func (c *Config) readEnvironment() error {
	environment := environmentFile{deployment: c.document.deployment}
	c.deployedIn = cmp.Or(c.Path, FileName)
	if c.Environment != "" {
		known := environmentsIn(c.Root)
		if path := known[c.Environment]; path != "" {
			file, err := yamlfile.Read(path)
			if err != nil {
				return err
			}
			file.Fill = c.fillSetting
			if err := file.Decode(file.Root, &environment); err != nil {
				return err
			}
			c.deployedIn = path + ", " + c.deployedIn
		} else if !isFile(c.inRoot(".env." + c.Environment)) {
			return fmt.Errorf("%w (looked for %s)", yamlfile.Unknown("environment", c.Environment, slices.Sorted(maps.Keys(known))),
				filepath.Join(c.inRoot("environments"), c.Environment+".json"))
		}
	}
	c.deployed = environment.deployment
	c.variables = canonicalNames(environment.Variables)
	c.credentials = map[string]step.Value{}
	for _, table := range []Table{environment.Credentials, environment.APIAuth} {
		for name, value := range canonicalNames(table) {
			if name == "totp" || strings.HasSuffix(name, ".totp") { // {{totp}} is the current code, made from this
				name += "secret"
			}
			c.credentials[name] = value
		}
	}
	return nil
}

// DefaultRole is the role whose credentials stand at the top of "credentials".
const DefaultRole = "default"

// Roles lists the roles that have credentials or login steps of their own.
func (c *Config) Roles() []string {
	roles := slices.Collect(maps.Keys(c.Login.Roles))
	for name := range c.deployed.Credentials {
		if role, _, nested := strings.Cut(name, "."); nested {
			roles = append(roles, role)
		}
	}
	slices.Sort(roles)
	return slices.Compact(roles)
}
