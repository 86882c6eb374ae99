package config

import (
	"strings"
	"testing"
)

func TestTriageFilesNothingUnlessAsked(t *testing.T) {
	for _, c := range []struct {
		env            string
		written, flags Triage
		want           bool
	}{
		{env: "GITHUB_TOKEN=x"},
		{env: "AGENT_ENABLE_BUG_ISSUE=true", want: true},
		{env: "AGENT_ENABLE_BUG_ISSUE=true CI=true"},
		{env: "AGENT_ENABLE_BUG_ISSUE=true CI=true AGENT_ENABLE_IN_CI=true", want: true},
		{env: "CI=true", written: Triage{Issues: true}, want: true},
		{env: "CI=true AGENT_ENABLE_IN_CI=false", written: Triage{Issues: true}},
		{env: "AGENT_ENABLE_BUG_ISSUE=false", written: Triage{Issues: true}},
		{env: "CI=true", flags: Triage{Issues: true}, want: true},
	} {
		got, err := c.written.Resolve(c.flags, variablesIn(c.env))
		if err != nil || got.Issues != c.want {
			t.Errorf("%+v gave %+v, %v", c, got, err)
		}
	}
	for _, env := range []string{"AGENT_ENABLE_HEAL_PR=yes", "AGENT_CONFIDENCE_THRESHOLD=75", "AGENT_CONFIDENCE_THRESHOLD=NaN"} {
		if _, err := (Triage{}).Resolve(Triage{}, variablesIn(env)); err == nil {
			t.Errorf("%s was accepted", env)
		}
	}
}

func variablesIn(text string) func(string) string {
	return func(name string) string {
		_, rest, _ := strings.Cut(" "+text, " "+name+"=")
		value, _, _ := strings.Cut(rest, " ")
		return value
	}
}
