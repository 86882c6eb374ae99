package config

// Sections are the parts of sayso.yaml that hold for every environment and target alike.
type Sections struct {
	Start *Start `json:"start,omitempty" jsonschema:"Starts the app before the tests and stops it after them."`

	Reset string `json:"reset,omitempty" fill:"no" jsonschema:"A line for the shell that puts the app's data back. prove and generate run it before each rerun."`

	Login Login `json:"login,omitempty" jsonschema:"How to log in once for the tests that have a login: line."`

	Exec Exec `json:"exec,omitempty" jsonschema:"Whether specs may run programs."`

	Triage Triage `json:"triage,omitempty" jsonschema:"How failures are explained and filed."`

	Model Model `json:"model,omitzero" jsonschema:"The model for goals, vague claims and sentences that the grammar cannot read."`
}
