package config

import (
	"errors"
	"fmt"
	"strconv"
	"time"

	"go.yaml.in/yaml/v4"

	"sayso/internal/step"
	"sayso/internal/yamlfile"
)

// FileName is the name of a project's config file, which marks its root.
const FileName = "sayso.yaml"

// Version is the format of that file.
const Version = 1

// document is sayso.yaml. Its tags drive both the decoder and the JSON Schema.
type document struct {
	Version     int      `json:"version,omitempty" jsonschema:"The format of this file: 1."`
	Tests       []string `json:"tests,omitempty" jsonschema:"The files and folders to run when none is named."`
	Environment string   `json:"environment,omitempty" jsonschema:"The file in environments/ to use when --env is not given."`
	deployment
	Targets  map[string]target `json:"targets,omitempty" jsonschema:"Brands and locales. A spec runs once for each of its targets."`
	Timeout  time.Duration     `json:"timeout,omitempty" jsonschema:"How long one step may wait. The default is 5s."`
	Parallel int               `json:"parallel,omitempty" jsonschema:"How many tests run at once. The default follows the number of cores."`
	Retries  int               `json:"retries,omitempty" jsonschema:"How often a failed test is tried again. The default is 0."`
	Browser  browserSection    `json:"browser,omitempty" jsonschema:"Which browser to use and how it presents itself."`
	Evidence evidenceSection   `json:"evidence,omitempty" jsonschema:"What each attempt keeps."`
	Heal     healSection       `json:"heal,omitempty" jsonschema:"What to do when a step's words no longer match."`
	Sections
}

// deployment is what sayso.yaml and an environment file both may set.
type deployment struct {
	BaseURL     step.Value     `json:"baseUrl,omitempty" jsonschema:"The address that paths in steps start from."`
	APIBaseURL  step.Value     `json:"apiBaseUrl,omitempty" jsonschema:"The address that paths in API steps start from."`
	Credentials Table          `json:"credentials,omitempty" jsonschema:"username, password and totp, and the same under the name of each role. All are secret."`
	Variables   Table          `json:"variables,omitempty" jsonschema:"Values for {{name}} in steps."`
	Network     networkSection `json:"network,omitempty" jsonschema:"Headers, HTTP authentication, proxy and certificates, for pages and API steps."`
}

type target struct {
	BaseURL       step.Value          `json:"baseUrl,omitempty" jsonschema:"This target's address, or a path on the environment's."`
	APIBaseURL    step.Value          `json:"apiBaseUrl,omitempty" jsonschema:"The same for API steps."`
	Locale        string              `json:"locale,omitempty" jsonschema:"The browser's language, such as fr or en-GB."`
	TimeZone      string              `json:"timeZone,omitempty" jsonschema:"The browser's time zone, such as Europe/Paris."`
	Brand         string              `json:"brand,omitempty" jsonschema:"The brand's name, for {{brand}} and for reports."`
	Aliases       map[string][]string `json:"aliases,omitempty" fill:"no" jsonschema:"A spec's name for a control, and this target's names for it."`
	IntentAliases map[string][]string `json:"intentAliases,omitempty" fill:"no" jsonschema:"Another name for aliases."`
	Variables     Table               `json:"variables,omitempty" jsonschema:"Values for {{name}} on this target, such as its expected texts."`
}

type browserSection struct {
	Path        string        `json:"path,omitempty" jsonschema:"The browser's executable."`
	URL         step.Value    `json:"url,omitempty" jsonschema:"The DevTools address of a browser that is already running."`
	Headed      bool          `json:"headed,omitempty" jsonschema:"Show the browser's window."`
	SlowMo      time.Duration `json:"slowMo,omitempty" jsonschema:"A pause before each action."`
	Viewport    viewport      `json:"viewport,omitempty" jsonschema:"The page's size in CSS pixels. The default is 1280 by 720."`
	Locale      string        `json:"locale,omitempty" jsonschema:"The browser's language, such as fr or en-GB."`
	TimeZone    string        `json:"timeZone,omitempty" jsonschema:"The browser's time zone, such as Europe/Paris."`
	Permissions []string      `json:"permissions,omitempty" jsonschema:"What pages may use without asking, such as geolocation."`
}

type viewport struct {
	Width  int `json:"width,omitempty"`
	Height int `json:"height,omitempty"`
}

type networkSection struct {
	Headers  map[string]step.Value `json:"headers,omitempty" jsonschema:"Sent with each request to a base URL's origin."`
	Username step.Value            `json:"username,omitempty" jsonschema:"For HTTP authentication at a base URL's origin."`
	Password step.Value            `json:"password,omitempty" jsonschema:"For HTTP authentication at a base URL's origin."`
	Proxy    step.Value            `json:"proxy,omitempty" jsonschema:"The address of a proxy."`
	CAFile   string                `json:"caFile,omitempty" jsonschema:"A PEM file of certificate authorities to trust as well as the system's."`
}

type evidenceSection struct {
	Screenshots Keep `json:"screenshots,omitempty" enum:"on,off,retain-on-failure" jsonschema:"The default is retain-on-failure."`
	Video       Keep `json:"video,omitempty" enum:"on,off,retain-on-failure" jsonschema:"The default is off."`
	Trace       Keep `json:"trace,omitempty" enum:"on,off,retain-on-failure" jsonschema:"The default is off."`
}

type healSection struct {
	Enabled   bool    `json:"enabled,omitempty" jsonschema:"Always run as with --heal."`
	Threshold float64 `json:"threshold,omitempty" jsonschema:"The least confidence, from 0 to 1, at which a heal is tried."`
}

// Validate checks the threshold's range.
func (h healSection) Validate() error {
	if h.Threshold > 1 {
		return errors.New(`"threshold" must be between 0 and 1`)
	}
	return nil
}

// Start is the command that starts the app under test.
type Start struct {
	Command string            `json:"command" fill:"no" jsonschema:"A line for the shell, which fills in its variables."`
	URL     string            `json:"url,omitempty" jsonschema:"The app is ready when this address answers. The default is the base URL."`
	Dir     string            `json:"dir,omitempty" jsonschema:"The folder to start it in. The default is the project's."`
	Timeout time.Duration     `json:"timeout,omitempty" jsonschema:"How long to wait for it."`
	Env     map[string]string `json:"env,omitempty" jsonschema:"Environment variables for it, over those of .env."`
}

// Validate checks that there is a command.
func (s Start) Validate() error {
	if s.Command == "" {
		return errors.New(`"start" needs a "command"`)
	}
	return nil
}

// Login holds the steps that log a role in.
type Login struct {
	Steps    []yamlfile.Sentence            `json:"steps,omitempty" jsonschema:"The steps that log in. {{username}} and {{password}} are the role's."`
	Roles    map[string][]yamlfile.Sentence `json:"roles,omitempty" jsonschema:"The steps for each role that logs in another way."`
	ReuseFor time.Duration                  `json:"reuseFor,omitempty" jsonschema:"How long later runs may reuse a saved login. By default each run logs in once."`
}

// Exec governs the exec command of YAML specs.
type Exec struct {
	Allow bool `json:"allow,omitempty" jsonschema:"Let the exec command run its code on this machine."`
}

// Table holds variables by name. Nested keys and list items are joined with dots: admin.password, sizes.0.
type Table map[string]step.Value

// DecodeYAML implements yamlfile.Decoder.
func (t *Table) DecodeYAML(file *yamlfile.File, node *yaml.Node) error {
	if *t == nil {
		*t = Table{}
	}
	entries, err := file.Entries(node)
	for _, entry := range entries {
		err = errors.Join(err, t.add(file, entry.Key.Value, entry.Value))
	}
	return err
}

func (t Table) add(file *yamlfile.File, name string, node *yaml.Node) error {
	var err error
	switch node.Kind {
	case yaml.MappingNode:
		var inner Table
		err = inner.DecodeYAML(file, node)
		for key, value := range inner {
			t[name+"."+key] = value
		}
	case yaml.SequenceNode:
		for i, item := range node.Content {
			err = errors.Join(err, t.add(file, name+"."+strconv.Itoa(i), item))
		}
	default:
		if !yamlfile.IsNull(node) {
			t[name] = step.ParseValue(node.Value)
		}
	}
	return err
}

func (c *Config) readDocument() error {
	file, err := yamlfile.Read(c.Path)
	if err != nil {
		return err
	}
	if version := yamlfile.Get(file.Root, "version"); version != nil && version.Value != strconv.Itoa(Version) {
		return file.Errorf(version, "this Sayso reads version %d of %s, not %q", Version, FileName, version.Value)
	}
	file.Fill = c.fillSetting
	if err := file.Decode(file.Root, &c.document); err != nil {
		return err
	}
	if c.document.Timeout == 0 {
		return fmt.Errorf(`%s: "timeout" must be more than 0`, c.Path)
	}
	return nil
}
