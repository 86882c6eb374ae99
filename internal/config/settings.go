// Package config gathers a run's settings: flags, then the environment, then sayso.yaml.
package config

import "time"

// Settings is everything that a test runs under, for one environment and one target.
type Settings struct {
	Root        string // the project's folder
	Environment string
	Target      string
	BaseURL     string
	APIBaseURL  string
	Brand       string
	Aliases     map[string][]string // a spec's word for a control, and this target's words for it

	Timeout  time.Duration // the wait for one step
	Parallel int
	Retries  int

	Browser  Browser
	Network  Network
	Evidence Evidence
	Heal     Heal
}

// Browser says which browser to use and how it presents itself.
type Browser struct {
	Path          string
	URL           string // of a remote browser's DevTools endpoint
	Headed        bool
	SlowMo        time.Duration
	Width, Height int
	Locale        string
	TimeZone      string
	Permissions   []string
}

// Network applies to pages and API steps alike. Headers and credentials go only to the base URLs' origins.
type Network struct {
	Headers            map[string]string
	Username, Password string // HTTP authentication
	Proxy              string
	CAFile             string
}

// Evidence says what an attempt keeps: each is On, Off or OnFailure.
type Evidence struct{ Screenshots, Video, Trace Keep }

// Keep says when a kind of evidence is kept.
type Keep string

// The values of Keep.
const (
	On        Keep = "on"
	Off       Keep = "off"
	OnFailure Keep = "retain-on-failure"
)

// Heal governs healing.
type Heal struct {
	Enabled   bool
	Threshold float64 // zero is the built-in one
}

// Defaults are the settings of a project with no config.
func Defaults() Settings {
	return Settings{
		Root:     ".",
		Timeout:  5 * time.Second,
		Browser:  Browser{Width: 1280, Height: 720},
		Evidence: Evidence{Screenshots: OnFailure, Video: Off, Trace: Off},
	}
}
