package triage

import (
	"cmp"
	"context"
	"fmt"
	"strings"

	"sayso/internal/github"
	"sayso/internal/report"
	"sayso/internal/slack"
	"sayso/internal/words"
)

// A body holds 65,536 characters.
const (
	mostListed   = 20
	mostSteps    = 60
	longestBlock = 6000
)

// origin is where a run took place.
type origin struct {
	repository, branch, commit, environment string
	runURL, artifactURL                     string
}

func (s *session) originOf(ctx context.Context, repo *github.Repo) origin {
	o := origin{repository: s.Getenv("GITHUB_REPOSITORY"), environment: s.results.environment}
	if repo.Root != "" {
		o.commit, o.branch = repo.Head(ctx)
	}
	o.commit, o.branch = cmp.Or(s.Getenv("GITHUB_SHA"), o.commit), cmp.Or(s.Getenv("GITHUB_HEAD_REF"), s.Getenv("GITHUB_REF_NAME"), o.branch)
	if server, run := s.Getenv("GITHUB_SERVER_URL"), s.Getenv("GITHUB_RUN_ID"); server != "" && run != "" {
		o.runURL = strings.TrimSuffix(server, "/") + "/" + o.repository + "/actions/runs/" + run
		o.artifactURL = o.runURL + "#artifacts"
	}
	o.artifactURL = cmp.Or(s.Getenv("SAYSO_ARTIFACT_URL"), o.artifactURL)
	return o
}

func (o origin) key() string { return digest(o.branch, o.environment) }

func (o origin) place() string {
	if place := strings.TrimSpace(o.repository + " " + o.branch); place != "" {
		return " in " + place
	}
	return ""
}

func (o origin) markdown() string {
	var parts []string
	if o.runURL != "" {
		parts = append(parts, "[The run](<"+o.runURL+">)")
	}
	for _, fact := range [][2]string{{"branch", o.branch}, {"commit", o.commit}, {"environment", o.environment}} {
		if fact[1] != "" {
			parts = append(parts, fact[0]+" "+github.Code(fact[1]))
		}
	}
	return strings.Join(parts, " · ")
}

func (o origin) links(issue *Filing) []slack.Link {
	var links []slack.Link
	if issue != nil && issue.URL != "" {
		links = append(links, slack.Link{Label: fmt.Sprint("Issue ", issue.Number), URL: issue.URL})
	}
	if o.runURL != "" {
		links = append(links, slack.Link{Label: "The run", URL: o.runURL})
	}
	return links
}

// body is Markdown in which all foreign text is masked and stands in code spans and blocks.
type body struct {
	strings.Builder
	masked func(string) string
}

func (b *body) line(format string, foreign ...string) {
	spans := make([]any, len(foreign))
	for i, text := range foreign {
		spans[i] = github.Code(b.masked(text))
	}
	fmt.Fprintf(b, format+"\n", spans...)
}

func (b *body) block(heading, language, text string) {
	if text = b.masked(text); len(text) > longestBlock {
		text = strings.ToValidUTF8(text[:longestBlock], "") + "…"
	}
	fmt.Fprintf(b, "\n### %s\n\n%s", heading, strings.Replace(report.Fenced(text), "text", language, 1))
}

func (b *body) verdict(verdict Verdict) {
	fmt.Fprintf(b, "**%s**, confidence %.2f: ", verdict.Category, verdict.Confidence)
	b.line("%s\n", verdict.Summary)
	for _, fact := range verdict.Evidence {
		b.line("- %s", fact)
	}
	if verdict.Model != "" {
		b.line("\nThis verdict is from the model %s, as the evidence alone did not settle it.", verdict.Model)
	}
}

func (b *body) tests(group *Group) {
	b.line("\n### Tests\n")
	for _, failure := range group.Failures[:min(mostListed, group.Tests)] {
		b.line("- %s at %s", failure.name(), failure.Place)
	}
	if group.Tests > mostListed {
		fmt.Fprintf(b, "- and %d more\n", group.Tests-mostListed)
	}
}

func (s *session) issueFor(ctx context.Context, group *Group, from origin) github.Draft {
	lead := group.lead()
	seen := lead.look()
	s.learn(seen.passwords...)
	steps := s.stepsOf(ctx, lead, seen)
	text := s.masked(lead.text)

	b := &body{masked: s.masked}
	b.WriteString(markerFor(group, from) + "\n")
	b.verdict(group.Verdict)
	b.line("\nNext: %s", group.Next)
	if len(steps) > 0 {
		var numbered strings.Builder
		for i := max(0, len(steps)-mostSteps); i < len(steps); i++ {
			fmt.Fprintf(&numbered, "%d. %s\n", i+1, report.Harmless(steps[i]))
		}
		b.block("Steps to repeat it", "text", numbered.String())
	}
	b.block("Error", "text", text)
	b.tests(group)
	if where := from.markdown(); where != "" {
		b.WriteString("\n### Where\n\n" + where + "\n")
	}
	if seen.screenshot != "" && from.artifactURL != "" {
		b.WriteString("\n[Screenshot](<" + from.artifactURL + ">): ")
		b.line("%s in the run's artifacts", seen.screenshot)
	} else if seen.screenshot != "" {
		b.line("\nScreenshot: %s", seen.screenshot)
	}
	b.line("\nFiled by `sayso triage`; check it before you act. It closes when its tests pass. Close it as not planned to hear no more of it.")
	prefix := map[Category]string{RealBug: "[BUG] ", BrokenLocator: "[AUTOMATION_BUG] "}[group.Category]
	return github.Draft{Title: github.Title(prefix + s.masked(group.Summary)), Body: b.String()}
}

func (s *session) pullRequestFor(group *Group, mended *patch, from origin) github.Draft {
	b := &body{masked: s.masked}
	b.verdict(mended.Verdict)
	if group.Issue != nil && group.Issue.Number > 0 {
		fmt.Fprintf(b, "\nCloses #%d\n", group.Issue.Number)
	}
	b.block("Change", "diff", mended.diff)
	b.tests(group)
	fmt.Fprintf(b, "\nWith this change, %s passed: these, and the others in their files that passed before. No expected value was touched.\n", words.Counted(mended.passed, "test"))
	b.WriteString("Please check that the new locator names the element that the test means.\n\n" + from.markdown() + "\n")
	return github.Draft{Title: github.Title("Mend a locator: " + s.masked(mended.Summary)), Body: b.String()}
}
