package config

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/rogpeppe/go-internal/txtar"
	"github.com/santhosh-tekuri/jsonschema/v6"
	"go.yaml.in/yaml/v4"

	"sayso/internal/step"
)

// inProject makes the working directory a folder with an archive's files.
func inProject(t *testing.T, archive string) {
	t.Helper()
	dir := t.TempDir()
	if err := txtar.Write(txtar.Parse([]byte(archive)), dir); err != nil {
		t.Fatal(err)
	}
	t.Chdir(dir)
}

func load(t *testing.T, flags Flags) *Config {
	t.Helper()
	c, err := Load(flags)
	if err != nil {
		t.Fatal(err)
	}
	return c
}

const wholeConfig = `
version: 1
tests: specs
environment: staging
baseUrl: http://config.test
timeout: 2s
retries: 1
parallel: 3
variables: {code: 007, price: 1.10, greeting: "Hi {{who}}", who: config, loop: "{{loop}}"}
credentials:
  username: ann@example.com
  password: ${APP_PASSWORD}
  totp: JBSWY3DPEHPK3PXP
  admin: {username: root@example.com, password: "${ADMIN_PASSWORD:-fallback-99}"}
  viewer: {username: vic@example.com}
network:
  headers: {X-Api-Key: literal-key-1, X-Team: blue}
browser: {viewport: {width: 800}, timeZone: Europe/Oslo}
evidence: {video: "on"}
start: {command: "serve --port ${PORT}", timeout: 1m}
login: {steps: [Open /login]}
targets:
  en: {locale: en}
  fr: {baseUrl: /fr, locale: fr, brand: Marque, aliases: {checkout: [paiement]}, variables: {who: cible}}
`

const wholeProject = "-- sayso.yaml --" + wholeConfig + `-- environments/staging.json --
{
	"environment": "staging",
	"baseUrl": "https:\/\/staging.test",
	"variables": {"timeout": 30000, "who": "staging \ud83d\ude00"}
}
-- .env --
APP_PASSWORD=pa$SWORD#1
-- specs/a.txt --
`

func TestFlagsBeatTheEnvironmentWhichBeatsTheFile(t *testing.T) {
	inProject(t, wholeProject)
	summary := func(flags Flags) string {
		c := load(t, flags)
		return fmt.Sprintln(c.BaseURL, c.Timeout, c.Retries, c.Parallel, c.Browser.Width, c.Browser.Height, c.Evidence)
	}
	if got := summary(Flags{}); got != "https://staging.test 2s 1 3 800 720 {retain-on-failure on off}\n" {
		t.Error(got)
	}
	t.Setenv("SAYSO_BASE_URL", "localhost:9")
	t.Setenv("SAYSO_TIMEOUT", "3s")
	if got := summary(Flags{}); !strings.HasPrefix(got, "http://localhost:9 3s 1 3") {
		t.Error(got)
	}
	if got := summary(Flags{BaseURL: "flag.test", Timeout: time.Second, Retries: new(0)}); !strings.HasPrefix(got, "https://flag.test 1s 0 3") {
		t.Error(got)
	}
}

func TestTheProjectIsFoundAboveTheSpec(t *testing.T) {
	inProject(t, "-- app/sayso.yaml --\ntests: specs\n-- app/specs/a.txt --\n")
	if c := load(t, Flags{Paths: []string{"app/specs/a.txt:3"}}); c.Root != "app" || c.Tests[0] != filepath.Join("app", "specs") {
		t.Errorf("%q %q", c.Root, c.Tests)
	}
	t.Chdir("app/specs")
	if c := load(t, Flags{}); c.Root != ".." {
		t.Error(c.Root)
	}
}

func TestTargets(t *testing.T) {
	inProject(t, wholeProject)
	c := load(t, Flags{BaseURL: "http://flag.test/"})
	s, _, err := c.For("fr", Scope{BaseURL: step.Text("http://file.test")})
	if got := fmt.Sprintln(s.BaseURL, s.Browser.Locale, s.Browser.TimeZone, s.Brand, s.Aliases, err); got != "http://flag.test/fr fr Europe/Oslo Marque map[checkout:[paiement]] <nil>\n" {
		t.Error(got)
	}
	if all, _ := c.TargetsOf(nil); fmt.Sprint(all) != "[en fr]" {
		t.Error(all)
	}
	if none, _ := load(t, Flags{Targets: []string{"fr"}}).TargetsOf([]string{"en"}); none != nil {
		t.Error(none)
	}
}

func TestVariables(t *testing.T) {
	inProject(t, wholeProject)
	t.Setenv("FROM_SHELL", "shell-value")
	t.Setenv("SITE", "https://site.test")
	c := load(t, Flags{Vars: []string{"first_name=flag"}})
	own := map[string]step.Value{"firstName": step.Text("test"), "mail": step.ParseValue("{{unique}}@x.test"), "FROM_SHELL": step.Var("FROM_SHELL")}
	for _, want := range []struct{ target, role, name, outcome string }{
		{"", "", "code", "{007 false}"},
		{"", "", "price", "{1.10 false}"},
		{"", "", "greeting", "{Hi staging 😀 false}"},
		{"fr", "", "greeting", "{Hi cible false}"},
		{"", "", "FIRST_NAME", "{flag false}"},
		{"", "", "mail", "{u1@x.test false}"},
		{"", "", "BASE_URL", "{https://staging.test false}"},
		{"", "", "apiBaseUrl", "{https://staging.test false}"},
		{"", "", "SITE", "{https://site.test false}"},
		{"", "", "FROM_SHELL", "{shell-value true}"},
		{"", "", "password", "{pa$SWORD#1 true}"},
		{"", "", "totpSecret", "{JBSWY3DPEHPK3PXP true}"},
		{"", "", "admin.password", "{fallback-99 true}"},
		{"", "admin", "username", "{root@example.com true}"},
		{"", "viewer", "password", `"viewer.password" is not defined`},
		{"", "", "from_shel", "is not defined"},
		{"", "", "loop", `"loop" needs another variable`},
		{"", "", "greting", `the variable "greting" is not defined; looked in --var, the test's data, ` +
			filepath.Join("environments", "staging.json") + `, sayso.yaml, the process's environment and .env; did you mean "greeting"?`},
	} {
		_, vars, _ := c.For(want.target, Scope{Variables: own, Role: want.role})
		found, err := vars.WithBuiltins(func(name string) (string, bool) { return "u1", name == "unique" }).Lookup(want.name)
		if got := fmt.Sprint(found, err); !strings.Contains(got, want.outcome) {
			t.Errorf("%s:\n got %s\nwant %s", want.name, got, want.outcome)
		}
	}
	if got := c.Secrets.String("shell-value pa$SWORD#1 vic@example.com literal-key-1 blue 007"); got != "•••• •••• •••• •••• blue 007" {
		t.Error(got)
	}
}

func TestDotenv(t *testing.T) {
	inProject(t, "-- .env --\n\ufeff# comment\r\nexport A = one # note\r\nB='${A} $x'\nC=\"${A}\\n${UNSET_NAME}\"\nD= # empty\n"+
		"E=\"two\nlines\"\nF=a\\$b\nG=file\nH=\"say \\\"hi\\\"\"\nI=a b # one # two\n-- .env.ci --\nA=ci\n")
	t.Setenv("G", "shell")
	c := load(t, Flags{Environment: "ci"})
	for name, want := range map[string]string{
		"A": "ci", "B": "${A} $x", "C": "one\n${UNSET_NAME}", "D": "", "E": "two\nlines", "F": "a$b", "G": "shell", "H": `say "hi"`, "I": "a b",
	} {
		if got := c.Getenv(name); got != want {
			t.Errorf("%s is %q, want %q", name, got, want)
		}
	}
}

func TestBadInputNamesItsPlaceAndNoSecret(t *testing.T) {
	bomb := "variables:\n  a0: &a0 [x, x, x, x, x, x, x, x, x, x]\n"
	for i := 1; i < 12; i++ {
		bomb += fmt.Sprintf("  a%d: &a%d [%s]\n", i, i, strings.Repeat(fmt.Sprintf("*a%d,", i-1), 10))
	}
	for archive, want := range map[string]string{
		"-- sayso.yaml --\n\nbaseURL: x":                                           `sayso.yaml:2: unknown key "baseURL"; did you mean "baseUrl"?`,
		"-- sayso.yaml --\nbrowser:\n  timezone: x":                                `sayso.yaml:2: unknown key "timezone"; did you mean "timeZone"?`,
		"-- sayso.yaml --\ntimeout: 5000":                                          `sayso.yaml:1: "timeout" must be a length of time`,
		"-- sayso.yaml --\nretries: -1":                                            `"retries" must be a whole number`,
		"-- sayso.yaml --\nretries: 1\nretries: 2":                                 `sayso.yaml:2: "retries" is already set on line 1`,
		"-- sayso.yaml --\nevidence: {video: of}":                                  `did you mean "o`,
		"-- sayso.yaml --\nversion: 2\nnew: x":                                     `reads version 1 of sayso.yaml, not "2"`,
		"-- sayso.yaml --\nheal:\n\tenabled: true":                                 "sayso.yaml:2: indented with a tab",
		"-- sayso.yaml --\nheal: {threshold: 70}":                                  "between 0 and 1",
		"-- sayso.yaml --\nbrowser: {path: '${NOT_SET}'}":                          `sayso.yaml:1: the variable "NOT_SET" is not defined`,
		"-- sayso.yaml --\ncredentials:\n  password: *canary":                      "sayso.yaml:2: no anchor",
		"-- sayso.yaml --\ncredentials:\n  password: !canary":                      "sayso.yaml:2: YAML gives a leading !",
		"-- sayso.yaml --\nvariables:\n  a: {{b}}":                                 "single quotes",
		"-- sayso.yaml --\nlogin:\n  steps:\n  - Open order #12":                   "sayso.yaml:3: YAML drops the words",
		"-- sayso.yaml --\nenvironment: stagin\n-- environments/staging.json --\n": `unknown environment "stagin"; did you mean "staging"?`,
		"-- environments/qa.json --\n{\"credentails\": {}}":                        `qa.json:1: unknown key "credentails"; did you mean "credentials"?`,
		"-- .env --\nA=1\nB=\"canary\nC=3":                                         ".env:2: the value's quote is never closed",
		"-- .env --\nA=1\ncanary\n":                                                ".env:2: expected NAME=value",
		"-- .env --\nA B=canary\n":                                                 ".env:1: expected NAME=value",
		"-- sayso.yaml --\n" + bomb:                                                "more than the limit of 1000000 values",
		"-- sayso.yaml --\nvariables: &a {b: *a}":                                  "nested deeper than the limit",
	} {
		t.Run(want, func(t *testing.T) {
			inProject(t, archive)
			_, err := Load(Flags{})
			if err == nil || !strings.Contains(err.Error(), want) || strings.Contains(err.Error(), "canary") {
				t.Error(err)
			}
		})
	}
}

func TestSchemaAcceptsWhatLoadDoes(t *testing.T) {
	text, err := Schema()
	if err != nil {
		t.Fatal(err)
	}
	compiler := jsonschema.NewCompiler()
	parsed, _ := jsonschema.UnmarshalJSON(bytes.NewReader(text))
	if err := compiler.AddResource(SchemaName, parsed); err != nil {
		t.Fatal(err)
	}
	for config, valid := range map[string]bool{wholeConfig: true, "baseURL: x": false, "evidence: {video: of}": false, "timeout: 5": false} {
		var value any
		if err := yaml.Unmarshal([]byte(config), &value); err != nil {
			t.Fatal(err)
		}
		if err := compiler.MustCompile(SchemaName).Validate(value); (err == nil) != valid {
			t.Errorf("%s: %v", config, err)
		}
	}
}

func TestConvertedConfigsLoad(t *testing.T) {
	for archive, want := range map[string]string{
		`-- resources/config/webpilot.yaml --
framework: {activeProvider: "azure", defaultEnvironment: qa, useBrowserUse: true}
browser: {screenshots: only-on-failure, video: "on", viewport: {width: 1000, height: 600}}
execution: {parallelWorkers: 4, timeout: 60000}
-- resources/config/llm.json --
{"azure": {"model": "m", "deploymentId": "d", "apiKey": "written-out"}, "aws": {}}
-- resources/config/environments/qa.json --
{"baseUrl": "https://qa.test"}`: "https://qa.test 4 1000 on [] map[azure:d] 0 [resources/config/webpilot.yaml: framework.useBrowserUse " +
			"resources/config/webpilot.yaml: execution.timeout resources/config/llm.json: aws resources/config/llm.json: azure.apiKey]",
		`-- webtest-ai.config.json --
{"driver": {"name": "cdp"}, "targets": {"b.fr": {"baseUrl": "https://b.test", "intentAliases": {"checkout": ["paiement"]}}},
 "models": {"activeProfile": "local", "profiles": {"local": {"provider": "ollama", "model": "q:1", "capabilities": {"vision": true}}}}}`: " 0 1280 off [b.fr] map[local:q:1] 0 [webtest-ai.config.json: driver]",
		"-- .env --\nAGENT_CONFIDENCE_THRESHOLD=0.8\nAGENT_LOG_LEVEL=info\nAGENT_ISSUE_LABELS=a,b": " 0 1280 off [] map[] 0.8 [.env: AGENT_LOG_LEVEL]",
		"-- testdriver/a.yaml --\n-- .env --\nTD_WEBSITE=https://td.test\nTD_RESOLUTION=1920x1080": "https://td.test 0 1920 off [] map[] 0 []",
	} {
		inProject(t, archive)
		converted, err := Convert(".")
		if err != nil {
			t.Fatal(err)
		}
		text, _ := converted.YAML()
		if err := os.WriteFile(FileName, []byte(text), 0o600); err != nil || strings.Contains(text, "written-out") {
			t.Fatal(text, err)
		}
		c, models := load(t, Flags{}), map[string]string{}
		for name, profile := range c.Model.Profiles {
			models[name] = profile.Model
		}
		if got := fmt.Sprintln(c.BaseURL, c.Parallel, c.Browser.Width, c.Evidence.Video, c.targetNames(), models, c.Triage.Threshold, converted.Dropped); got != want+"\n" {
			t.Errorf(" got %swant %s", got, want)
		}
	}
}
