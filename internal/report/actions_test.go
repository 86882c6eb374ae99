package report

import (
	"bytes"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/extension"
	"github.com/yuin/goldmark/renderer/html"

	"sayso/internal/result"
)

func onActions(t *testing.T, run *result.Run) (log, summary string) {
	workspace := t.TempDir()
	must(t, os.Mkdir(filepath.Join(workspace, "web"), 0o755))
	t.Chdir(filepath.Join(workspace, "web"))
	t.Setenv("GITHUB_ACTIONS", "true")
	t.Setenv("GITHUB_WORKSPACE", workspace)
	t.Setenv("GITHUB_STEP_SUMMARY", filepath.Join(workspace, "summary.md"))
	var out strings.Builder
	must(t, TellActions(&out, run))
	text, err := os.ReadFile(filepath.Join(workspace, "summary.md"))
	must(t, err)
	return out.String(), string(text)
}

func TestAnnotationsPointAtTheSpecFromTheRepositoryRoot(t *testing.T) {
	log, summary := onActions(t, mixedRun())
	if want := "::error file=web/specs/checkout.txt,line=12,title=Pay (row 2) [de] (failed)::specs/checkout.txt:12: not-found"; !strings.HasPrefix(log, want) || strings.Count(log, "\n") != 1 {
		t.Errorf("got %s", log)
	}
	if !strings.Contains(summary, "## Sayso: 1 failed, 1 passed, 1 skipped in 5.4s") || !strings.Contains(summary, "  12 | Click") {
		t.Errorf("got %s", summary)
	}
}

func TestManyFailuresStayWithinGitHubsLimits(t *testing.T) {
	log, summary := onActions(t, runOf(0, strings.Repeat("f", 5000)))
	if strings.Count(log, "\n") != annotationsPerLevel || len(summary) > 1<<20 || !strings.Contains(summary, "The HTML report has") {
		t.Errorf("%d annotations and a summary of %d bytes", strings.Count(log, "\n"), len(summary))
	}
}

func TestMarkupStaysTextOnGitHub(t *testing.T) {
	run := hostileRun()
	run.Tests[0].Failure.Detail = "```\n<img src=x>\n````"
	log, summary := onActions(t, run)
	if !strings.HasPrefix(log, "::error file=web/a%2Cb%3Ac.txt,line=1,") || strings.Count(log, "\n") != 1 {
		t.Errorf("got %s", log)
	}
	analysis := &result.Analysis{Summary: hostile, Findings: []result.Finding{{Title: hostile, Text: hostile}}}
	renderer := goldmark.New(goldmark.WithExtensions(extension.Table), goldmark.WithRendererOptions(html.WithUnsafe()))
	for _, markdown := range []string{summary, History{}.UpTo(run).Markdown(analysis)} {
		var page bytes.Buffer
		must(t, renderer.Convert([]byte(markdown), &page))
		if got := page.String(); strings.Contains(got, "<img") || strings.Contains(got, "<a ") || !strings.Contains(got, "| `a` [b](c)") {
			t.Errorf("got %s", got)
		}
	}
}
