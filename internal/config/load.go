package config

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"sayso/internal/secret"
	"sayso/internal/step"
	"sayso/internal/yamlfile"
)

// Flags are the settings given on the command line. A zero value is one that was not given.
type Flags struct {
	Paths       []string // the specs to run; the project is the nearest one at or above the first
	Environment string
	BaseURL     string
	Targets     []string
	Vars        []string // NAME=value
	Timeout     time.Duration
	SlowMo      time.Duration
	Parallel    int
	Retries     *int
	Headed      bool
	Heal        bool
	NoModel     bool
	BrowserURL  string
	Evidence    Evidence
}

// Config is a project's settings. The embedded ones are those of a test with no target and no headers.
type Config struct {
	Settings
	Sections
	Path    string   // of sayso.yaml, or "" when there is none
	Tests   []string // the files and folders to run when none is named
	NoModel bool
	Secrets *secret.Redactor

	document    document
	deployed    deployment // the environment's file, over the document
	deployedIn  string     // the files that it came from
	forced      deployment // the base URLs from flags and SAYSO_ variables
	chosen      []string   // the targets from flags
	given       Table      // --var
	process     map[string]string
	dotenv      map[string]string
	credentials map[string]step.Value // by canonical name
	variables   map[string]step.Value // by canonical name
}

// Load finds the project and gathers its settings.
func Load(flags Flags) (*Config, error) {
	c := &Config{Settings: Defaults(), Secrets: new(secret.Redactor), process: processEnvironment(), dotenv: map[string]string{}}
	c.Root, c.Path = findProject(flags.Paths)
	c.document = document{
		Timeout:  c.Timeout,
		Browser:  browserSection{Viewport: viewport{c.Browser.Width, c.Browser.Height}},
		Evidence: evidenceSection(c.Evidence),
	}
	if err := c.readFiles(flags); err != nil {
		return nil, err
	}
	c.applyDocument()
	if err := errors.Join(c.applyProcess(), c.applyFlags(flags)); err != nil {
		return nil, err
	}
	c.registerSecrets()
	// A base URL or header may need a variable that only some runs have, so For reports those faults.
	c.Settings, _, _ = c.For("", Scope{})
	return c, nil
}

func (c *Config) readFiles(flags Flags) error {
	if err := c.readDotenv(".env"); err != nil {
		return err
	}
	// An environment's own .env is read as soon as its name is known, as sayso.yaml may need its values.
	c.Environment = cmp.Or(flags.Environment, c.Getenv("SAYSO_ENV"))
	if err := c.readEnvironmentDotenv(); err != nil {
		return err
	}
	if c.Path != "" {
		if err := c.readDocument(); err != nil {
			return err
		}
	}
	if c.Environment == "" {
		c.Environment = cmp.Or(c.document.Environment, c.defaultEnvironment())
		if err := c.readEnvironmentDotenv(); err != nil {
			return err
		}
	}
	return c.readEnvironment()
}

// findProject returns the project's folder and its config file, relative to the working directory.
func findProject(paths []string) (root, path string) {
	starts := []string{"."}
	if len(paths) > 0 {
		starts = []string{paths[0], "."}
	}
	for _, start := range starts {
		for dir := range Upward(start) {
			for _, name := range []string{FileName, "sayso.yml"} {
				if path := filepath.Join(dir, name); isFile(path) {
					return dir, path
				}
			}
		}
	}
	// A WebPilot project that has not been converted is known by its environments.
	if len(paths) > 0 && len(environmentsIn(".")) == 0 {
		for dir := range Upward(paths[0]) {
			if len(environmentsIn(dir)) > 0 && filepath.IsLocal(dir) {
				return dir, ""
			}
		}
	}
	return ".", ""
}

// Upward yields path and each folder above it, relative to the working directory where path is.
func Upward(path string) func(yield func(string) bool) {
	return func(yield func(string) bool) {
		absolute, _ := filepath.Abs(path)
		for dir := filepath.Clean(path); yield(dir) && absolute != filepath.Dir(absolute); {
			dir, absolute = filepath.Join(dir, ".."), filepath.Dir(absolute)
		}
	}
}

func isFile(path string) bool {
	info, err := os.Stat(path)
	return err == nil && !info.IsDir()
}

// inRoot resolves a path that a config file names.
func (c *Config) inRoot(path string) string {
	if path == "" || filepath.IsAbs(path) {
		return path
	}
	return filepath.Join(c.Root, path)
}

func (c *Config) applyDocument() {
	d := c.document
	c.Sections, c.Timeout, c.Parallel, c.Retries = d.Sections, d.Timeout, d.Parallel, d.Retries
	c.Evidence = Evidence(d.Evidence)
	c.Heal.Enabled, c.Heal.Threshold = d.Heal.Enabled, d.Heal.Threshold
	c.Browser = Browser{
		Path: d.Browser.Path, Headed: d.Browser.Headed, SlowMo: d.Browser.SlowMo,
		Width: d.Browser.Viewport.Width, Height: d.Browser.Viewport.Height,
		Locale: d.Browser.Locale, TimeZone: d.Browser.TimeZone, Permissions: d.Browser.Permissions,
	}
	if strings.ContainsAny(c.Browser.Path, `/\`) { // a bare name is looked for on the PATH
		c.Browser.Path, _ = filepath.Abs(c.inRoot(c.Browser.Path))
	}
	for _, path := range d.Tests {
		c.Tests = append(c.Tests, c.inRoot(path))
	}
	if c.Start != nil {
		c.Start.Dir = cmp.Or(c.inRoot(c.Start.Dir), c.Root)
		env := c.Dotenv()
		maps.Copy(env, c.Start.Env)
		c.Start.Env = env
	}
}

func (c *Config) applyProcess() error {
	var faults []error
	for _, setting := range []struct {
		name string
		to   any
	}{
		{"SAYSO_TIMEOUT", &c.Timeout}, {"SAYSO_PARALLEL", &c.Parallel}, {"SAYSO_RETRIES", &c.Retries},
		{"SAYSO_BROWSER", &c.Browser.Path}, {"SAYSO_HEADED", &c.Browser.Headed}, {"SAYSO_SLOW_MO", &c.Browser.SlowMo},
	} {
		if text := c.Getenv(setting.name); text != "" {
			if err := yamlfile.SetScalar(setting.to, text); err != nil {
				faults = append(faults, fmt.Errorf("%s %w", setting.name, err))
			}
		}
	}
	c.forced.APIBaseURL = step.ParseValue(c.Getenv("SAYSO_API_BASE_URL"))
	return errors.Join(faults...)
}

func (c *Config) applyFlags(flags Flags) error {
	c.forced.BaseURL = step.ParseValue(cmp.Or(flags.BaseURL, c.Getenv("SAYSO_BASE_URL")))
	c.Timeout = cmp.Or(flags.Timeout, c.Timeout)
	c.Parallel = cmp.Or(flags.Parallel, c.Parallel)
	c.Retries = *cmp.Or(flags.Retries, &c.Retries)
	c.Browser.SlowMo = cmp.Or(flags.SlowMo, c.Browser.SlowMo)
	c.Browser.Headed = c.Browser.Headed || flags.Headed
	c.Heal.Enabled = c.Heal.Enabled || flags.Heal
	c.NoModel = flags.NoModel
	c.Evidence = Evidence{
		Screenshots: cmp.Or(flags.Evidence.Screenshots, c.Evidence.Screenshots),
		Video:       cmp.Or(flags.Evidence.Video, c.Evidence.Video),
		Trace:       cmp.Or(flags.Evidence.Trace, c.Evidence.Trace),
	}
	if address := cmp.Or(flags.BrowserURL, c.Getenv("SAYSO_BROWSER_URL")); address != "" {
		c.document.Browser.URL = step.Text(address)
	}

	c.given = Table{}
	for i, pair := range flags.Vars {
		name, value, ok := strings.Cut(pair, "=")
		if !ok || name == "" {
			return fmt.Errorf("--var number %d is not of the form NAME=value", i+1)
		}
		c.given[canonical(name)] = step.Text(value)
	}
	c.chosen = SplitList(cmp.Or(strings.Join(flags.Targets, ","), c.Getenv("SAYSO_TARGET")))
	return c.CheckTargets(c.chosen)
}

// SplitList cuts "a, b" into its items.
func SplitList(text string) []string {
	return strings.FieldsFunc(text, func(r rune) bool { return strings.ContainsRune(", \t\u00a0[]\"'", r) })
}

// CheckTargets reports the first name that is not one of the project's targets.
func (c *Config) CheckTargets(names []string) error {
	for _, name := range names {
		if _, ok := c.document.Targets[name]; !ok {
			return fmt.Errorf("%w (see \"targets\" in %s)", yamlfile.Unknown("target", name, c.targetNames()), FileName)
		}
	}
	return nil
}

func (c *Config) targetNames() []string { return slices.Sorted(maps.Keys(c.document.Targets)) }

// TargetsOf lists the targets that a spec runs on: those that it names, or else all, less those that --target
// leaves out. A project with no targets has the one target "".
func (c *Config) TargetsOf(named []string) ([]string, error) {
	if err := c.CheckTargets(named); err != nil {
		return nil, err
	}
	if len(c.document.Targets) == 0 {
		return []string{""}, nil
	}
	if len(named) == 0 {
		named = c.targetNames()
	}
	var targets []string
	for _, name := range named {
		if (len(c.chosen) == 0 || slices.Contains(c.chosen, name)) && !slices.Contains(targets, name) {
			targets = append(targets, name)
		}
	}
	return targets, nil
}
