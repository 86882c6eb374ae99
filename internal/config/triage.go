package config

// Triage is the triage section of sayso.yaml. Nothing leaves the machine unless it is switched on.
type Triage struct {
	Threshold    float64  `yaml:"threshold"` // the least confidence that is acted on
	Issues       bool     `yaml:"issues"`
	PullRequests bool     `yaml:"pullRequests"`
	Slack        bool     `yaml:"slack"`
	Labels       []string `yaml:"labels"`
	BaseBranch   string   `yaml:"baseBranch"`
	MaxPerRun    int      `yaml:"maxPerRun"` // new issues, new pull requests and questions to a model, each
}
