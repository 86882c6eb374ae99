package project

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"os/exec"

	"sayso/internal/report"
	"sayso/internal/run"
)

// examination looks at one thing that tests need, and says what it found.
type examination struct {
	name     string
	optional bool // tests run without it
	examine  func(*Project, context.Context) (string, error)
}

func examinations() []examination {
	return []examination{
		{"settings", false, (*Project).examineSettings},
		{"browser", false, (*Project).examineBrowser},
		{"output", false, (*Project).examineOutput},
		{"model", false, (*Project).examineModel},
		{"specs", true, (*Project).examineSpecs},
		{"app", true, (*Project).examineApp},
		{"node", true, program("node", "checking and running exported tests")},
		{"ffmpeg", true, program("ffmpeg", "--video")},
		{"git", true, program("git", "triage's pull requests")},
	}
}

type finding struct {
	Name   string `json:"name" secret:"-"`
	Status string `json:"status" secret:"-"` // "ok", "note" or "failed"
	Detail string `json:"detail"`
}

// Doctor examines this machine and project, and fails if tests could not run.
func (p *Project) Doctor(ctx context.Context, asJSON bool) error {
	var findings []finding
	var verdict error
	for _, each := range examinations() {
		detail, err := each.examine(p, ctx)
		found := finding{each.name, "ok", detail}
		switch {
		case err != nil && each.optional:
			found.Status, found.Detail = "note", err.Error()
		case err != nil:
			found.Status, found.Detail = "failed", err.Error()
			verdict = cmp.Or(verdict, error(&MissingError{fmt.Errorf("tests cannot run until the %s is mended", each.name)}))
		}
		p.Config.Secrets.Deep(&found)
		if findings = append(findings, found); !asJSON {
			fmt.Fprintf(p.Out, "%-7s %-9s %s\n", found.Status, found.Name, report.Harmless(found.Detail))
		}
	}
	if asJSON {
		return cmp.Or(json.NewEncoder(p.Out).Encode(map[string]any{"version": 1, "checks": findings}), verdict)
	}
	return verdict
}

func (p *Project) examineSettings(context.Context) (string, error) {
	if p.Config.Path == "" {
		return "the defaults, as there is no sayso.yaml", nil
	}
	if p.Config.Environment == "" {
		return relative(".", p.Config.Path), nil
	}
	return relative(".", p.Config.Path) + ", environment " + p.Config.Environment, nil
}

func (p *Project) examineBrowser(ctx context.Context) (string, error) {
	return tryBrowser(ctx, p.Config.Settings)
}

func (p *Project) examineOutput(context.Context) (string, error) {
	folder := p.output
	if _, err := os.Stat(folder); err != nil {
		folder = p.Config.Root // where it will be made
	}
	probe, err := os.MkdirTemp(folder, ".sayso-")
	if err != nil {
		return "", err
	}
	return relative(".", p.output) + " can be written", os.Remove(probe)
}

func (p *Project) examineSpecs(context.Context) (string, error) {
	suite, err := p.Select(Selection{})
	if err != nil {
		return "", err
	}
	for _, job := range suite.Jobs {
		if unread := p.runner("", nil).Unread(job); len(unread) > 0 && job.Skip == "" {
			return "", unread[0].Errorf("a step cannot be read; `sayso check` lists them all")
		}
	}
	return fmt.Sprintf("every step can be read (tests: %d)", len(suite.Jobs)), nil
}

func (p *Project) examineApp(ctx context.Context) (string, error) {
	switch url := p.Config.BaseURL; {
	case url != "" && run.Answers(ctx, url, p.Config.Timeout):
		return url + " answers", nil
	case p.Config.Start != nil:
		return "a run starts it with `" + p.Config.Start.Command + "`", nil
	case url == "":
		return "", errors.New("no base URL: pass --base-url, or set baseUrl in sayso.yaml")
	default:
		return "", fmt.Errorf("%s does not answer", url)
	}
}

func program(name, use string) func(*Project, context.Context) (string, error) {
	return func(*Project, context.Context) (string, error) {
		path, err := exec.LookPath(name)
		if err != nil {
			return "", fmt.Errorf("not found; it is needed only for %s", use)
		}
		return path, nil
	}
}
