package script

import (
	"os/exec"
	"strings"
	"testing"
	"time"

	"sayso/internal/step"
)

func TestRun(t *testing.T) {
	if _, err := exec.LookPath("node"); err != nil {
		t.Skip("needs Node.js")
	}
	const awkward = "a\"'`);process.exit(7)//"
	lookup := func(name string) (string, error) { return map[string]string{"TEXT": awkward, "N": "41"}[name], nil }
	for code, want := range map[string]string{
		"// it's fine\nconsole.log('noise'); result = \"<${TEXT}${N}>\".length + '${TEXT}' + `${N}`": "27" + awkward + "41",
		"result = {n: await Promise.resolve(${N} + 1), more: process.env.MORE}":                      `{"n":42,"more":"yes"}`,
		"throw new Error('no mail')": "the script failed (exit status 1): Error: no mail",
		"let unused = 1":             `the script assigned nothing to result, so "out" has no value`,
	} {
		command := step.Exec{Code: step.ParseValue(code), Output: "out", Timeout: time.Minute}
		got, err := Run(t.Context(), command, lookup, t.TempDir(), map[string]string{"MORE": "yes"})
		if err != nil {
			got = err.Error()
		}
		if got != want {
			t.Errorf("%s\n got %s\nwant %s", code, got, want)
		}
	}
	_, err := Run(t.Context(), step.Exec{Code: step.Text("for (;;);"), Timeout: 100 * time.Millisecond}, lookup, ".", nil)
	if err == nil || !strings.Contains(err.Error(), "did not end within 100ms") {
		t.Errorf("an endless script: %v", err)
	}
}
