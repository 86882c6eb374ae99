// Package model asks a language model questions that have typed answers, within a budget and without secrets.
package model

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"time"

	"sayso/internal/config"
	"sayso/internal/files"
	"sayso/internal/result"
	"sayso/internal/secret"
	"sayso/internal/words"
)

// MaxPrompt is the size in bytes of the largest prompt.
const MaxPrompt = 200_000

// Question is one thing to ask.
type Question struct {
	Purpose      string // one word, shown in reports; PURPOSE.md in the project's prompts replaces Instructions
	Instructions string // fixed text
	Evidence     string // all that comes from a page, a spec or a run
	Picture      []byte // a masked PNG; only for a client that Sees
	// Choices narrows top-level fields of the answer, by their JSON names, to these values.
	Choices map[string][]any
}

// Client asks one model. It is safe for concurrent use.
type Client struct {
	Profile Profile

	provider Provider
	settings config.Model
	prompts  string
	secrets  *secret.Redactor
	budgets  []*budget
	log      func(result.ModelCall)
}

// Logging returns a client that also tells log of each call, and shares this one's budget.
func (c *Client) Logging(log func(result.ModelCall)) *Client {
	logging := *c
	logging.log = log
	return &logging
}

// ForTest returns a client that is held to one test's budget as well as the run's.
func (c *Client) ForTest() *Client {
	bounded := *c
	bounded.budgets = []*budget{newBudget("test", c.settings.TestBudget, 40), c.budgets[len(c.budgets)-1]}
	return &bounded
}

// Sees reports whether the project sends screenshots and the model reads them.
func (c *Client) Sees() bool { return c.settings.Screenshots && c.Profile.Capabilities.Vision }

// Redact masks the secrets in text. Ask masks whole secrets itself; call this before cutting text short.
func (c *Client) Redact(text string) string { return c.secrets.String(text) }

// Ask puts the reply into answer, a pointer to a struct whose JSON fields give the reply's schema.
// A reply that does not fit the schema is sent back once for repair.
func (c *Client) Ask(ctx context.Context, question Question, answer any) error {
	shape, err := shapeOf(answer, question.Choices)
	if err != nil {
		return err
	}
	request, err := c.request(question, shape)
	if err != nil {
		return err
	}
	for repaired := false; ; repaired = true {
		text, err := c.call(ctx, request)
		if err != nil {
			return fmt.Errorf("%s: %w", c.Profile, err)
		}
		if err = shape.decode(text, answer); err == nil {
			return nil
		}
		problem := words.Clip(c.Redact(err.Error()), 200)
		if repaired {
			return fmt.Errorf("%s: malformed reply (%s): %s", c.Profile, problem, words.Clip(c.Redact(text), 300))
		}
		request.Prompt += "\n\nYour last reply was refused: " + problem + "\nReply with one JSON object that fits the schema."
	}
}

func (c *Client) request(question Question, shape *shape) (Request, error) {
	instructions := question.Instructions
	if c.prompts != "" {
		own, err := files.ReadText(filepath.Join(c.prompts, question.Purpose+".md"))
		if err != nil && !errors.Is(err, fs.ErrNotExist) {
			return Request{}, err
		}
		instructions = cmp.Or(own, instructions)
	}
	request := Request{Purpose: question.Purpose, Schema: shape.text, MaxTokens: c.Profile.MaxTokens}
	if structured := c.Profile.Capabilities.StructuredJSON; structured != nil && !*structured {
		instructions += "\n\nReply with only a JSON object that fits this JSON Schema:\n" + string(shape.text)
		request.Schema = nil
	}
	request.System, request.Prompt = c.Redact(instructions), c.Redact(question.Evidence)
	if size := len(request.System) + len(request.Prompt); size > MaxPrompt {
		return Request{}, fmt.Errorf("the %s prompt has %d bytes, over the limit of %d", question.Purpose, size, MaxPrompt)
	}
	if c.Sees() {
		request.Picture = question.Picture
	}
	return request, nil
}

func (c *Client) call(ctx context.Context, request Request) (string, error) {
	for _, b := range c.budgets {
		if err := b.take(); err != nil {
			return "", err
		}
	}
	limited, cancel := context.WithTimeout(ctx, c.Profile.Timeout)
	defer cancel()
	start := time.Now()
	reply, err := c.provider.Complete(limited, request)
	c.account(request, reply, start)
	var refused *statusError
	switch {
	case errors.As(err, &refused):
		return "", errors.New(words.Clip(c.Redact(refused.Error()), 400))
	case err != nil && ctx.Err() == nil && limited.Err() != nil:
		return "", fmt.Errorf("no answer within %s", c.Profile.Timeout)
	case err != nil:
		return "", err
	case reply.Refusal != "":
		return "", fmt.Errorf("refused to answer: %s", words.Clip(c.Redact(reply.Refusal), 300))
	case reply.CutOff:
		return "", fmt.Errorf("the reply was cut off at its limit of %d tokens; raise the profile's maxTokens", request.MaxTokens)
	}
	return reply.Text, nil
}

func (c *Client) account(request Request, reply Reply, start time.Time) {
	call := result.ModelCall{
		Purpose: request.Purpose, Provider: c.Profile.Provider, Model: c.Profile.Model, Duration: result.Since(start),
		InputTokens: reply.InputTokens, OutputTokens: reply.OutputTokens, Answer: words.Clip(c.Redact(reply.Text), 1000),
	}
	if price := c.Profile.Price; price != nil {
		call.CostUSD = new((float64(reply.InputTokens)*price.Input + float64(reply.OutputTokens)*price.Output) / 1e6)
	}
	var common struct {
		Confidence float64
		Evidence   []string
	}
	_ = json.Unmarshal([]byte(jsonIn(reply.Text)), &common) // only some answers have these fields
	call.Confidence, call.Evidence = common.Confidence, common.Evidence
	for _, b := range c.budgets {
		b.spend(call)
	}
	if c.log != nil {
		c.log(call)
	}
}

// Ping asks the smallest question that shows the endpoint, the credentials, the model and typed replies to work.
func (c *Client) Ping(ctx context.Context) error {
	if c.Profile.Provider == Mock {
		return nil
	}
	var answer struct {
		OK bool `json:"ok"`
	}
	return c.Ask(ctx, Question{Purpose: "doctor", Instructions: "You reply in JSON.", Evidence: `Reply {"ok": true}`}, &answer)
}
