// Package plan puts bounded questions to a model and checks each answer against the page and the policy.
// The model only proposes: what comes out is English steps, which the runner carries out and judges.
package plan

import (
	"context"
	"embed"
	"fmt"
	"strings"

	"sayso/internal/config"
	"sayso/internal/element"
	"sayso/internal/model"
	"sayso/internal/result"
	"sayso/internal/words"
)

//go:embed prompts/*.md
var prompts embed.FS

// Asker is a model.
type Asker interface {
	Ask(ctx context.Context, question model.Question, answer any) error
	Redact(text string) string
}

// Planner asks about one step of one test.
type Planner struct {
	Model    Asker
	Least    float64 // the confidence below which an answer is refused
	Settings config.Settings
	Data     Data
}

// Page is a look at a settled page.
type Page struct {
	*element.Tree
	Picture []byte // masked; nil unless the model sees
}

// sureness is the part that every answer has.
type sureness struct {
	reason     string
	confidence float64
}

func (p Planner) ask(ctx context.Context, question model.Question, answer any) error {
	instructions, _ := prompts.ReadFile("prompts/" + question.Purpose + ".md")
	question.Instructions = string(instructions)
	err := p.Model.Ask(ctx, question, answer)
	if err == nil || ctx.Err() != nil {
		return err
	}
	failure := result.Fail(result.Model, "%v", err)
	failure.Next = "Run `sayso doctor` to check the model."
	return failure
}

// doubt refuses an answer that the model is not sure of.
func (p Planner) doubt(s sureness, about string) error {
	if s.confidence >= p.Least && s.confidence <= 1 {
		return nil
	}
	return s.refuse("the model is not sure %s: its confidence is %g, and from %g to 1 is needed", about, s.confidence, p.Least)
}

func (s sureness) refuse(format string, args ...any) *result.Failure {
	failure := result.Fail(result.Model, format, args...)
	if s.reason != "" {
		failure.Found = fmt.Sprintf("the model says %q", words.Clip(s.reason, 300))
	}
	failure.Next = "Write the steps or the check out in plain English, which needs no model."
	return failure
}

// shown is text as the model may see it: on one line, with names in place of data, and no secret.
func (p Planner) shown(text string, limit int) string {
	return words.Clip(p.Model.Redact(p.Data.mask(text)), limit)
}

// section is one titled part of a prompt, or nothing when it has no lines.
func section(title string, lines ...string) string {
	if text := strings.Join(lines, "\n"); text != "" {
		return title + ":\n" + text + "\n\n"
	}
	return ""
}
