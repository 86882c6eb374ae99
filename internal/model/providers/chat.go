package providers

import (
	"context"
	"encoding/base64"
	"net/http"
	"net/url"
	"strings"

	"github.com/openai/openai-go/v3"
	"github.com/openai/openai-go/v3/option"
	"github.com/openai/openai-go/v3/shared"

	"sayso/internal/model"
)

// chat is OpenAI's Chat Completions API, which Azure, Ollama and many other servers speak too.
type chat struct {
	service openai.ChatCompletionService
	profile model.Profile
}

func newChat(profile model.Profile, client *http.Client) model.Provider {
	base := strings.TrimRight(profile.Endpoint, "/")
	options := []option.RequestOption{option.WithHTTPClient(client), option.WithMaxRetries(0)}
	switch {
	case profile.Provider == model.Azure:
		base = strings.TrimSuffix(strings.TrimSuffix(base, "/v1"), "/openai")
		options = append(options, option.WithHeader("Api-Key", profile.Key))
		if profile.APIVersion == "" {
			base += "/openai/v1"
		} else {
			base += "/openai/deployments/" + url.PathEscape(profile.Model)
			options = append(options, option.WithQuery("api-version", profile.APIVersion))
		}
	case profile.Key != "":
		options = append(options, option.WithAPIKey(profile.Key))
	}
	if profile.Provider == model.Ollama {
		base = strings.TrimSuffix(base, "/v1") + "/v1"
	}
	return &chat{profile: profile, service: openai.NewChatCompletionService(append(options, option.WithBaseURL(base+"/"))...)}
}

func (c *chat) Complete(ctx context.Context, request model.Request) (model.Reply, error) {
	completion, err := c.service.New(ctx, c.params(request))
	if err != nil || completion == nil {
		return model.Reply{}, err
	}
	reply := model.Reply{InputTokens: int(completion.Usage.PromptTokens), OutputTokens: int(completion.Usage.CompletionTokens)}
	if len(completion.Choices) > 0 {
		choice := completion.Choices[0]
		reply.Text, reply.Refusal, reply.CutOff = choice.Message.Content, choice.Message.Refusal, choice.FinishReason == "length"
		if choice.FinishReason == "content_filter" {
			reply.Refusal = "stopped by the content filter"
		}
	}
	return reply, nil
}

func (c *chat) params(request model.Request) openai.ChatCompletionNewParams {
	user := openai.UserMessage(request.Prompt)
	if request.Picture != nil {
		picture := openai.ChatCompletionContentPartImageImageURLParam{URL: "data:image/png;base64," + base64.StdEncoding.EncodeToString(request.Picture)}
		user = openai.UserMessage([]openai.ChatCompletionContentPartUnionParam{openai.ImageContentPart(picture), openai.TextContentPart(request.Prompt)})
	}
	params := openai.ChatCompletionNewParams{
		Model: c.profile.Model, Messages: []openai.ChatCompletionMessageParamUnion{openai.SystemMessage(request.System), user},
	}
	// OpenAI's reasoning models refuse max_tokens and a temperature; other servers know only max_tokens.
	hosted := c.profile.Provider == model.Azure || strings.Contains(c.profile.Endpoint, "api.openai.com")
	if hosted || c.profile.Provider == model.OpenAI && c.profile.Capabilities.Reasoning {
		params.MaxCompletionTokens = openai.Int(int64(request.MaxTokens))
	} else {
		params.MaxTokens, params.Temperature = openai.Int(int64(request.MaxTokens)), openai.Float(0)
	}
	if request.Schema != nil {
		params.ResponseFormat.OfJSONSchema = &shared.ResponseFormatJSONSchemaParam{
			JSONSchema: shared.ResponseFormatJSONSchemaJSONSchemaParam{Name: "answer", Strict: openai.Bool(true), Schema: request.Schema},
		}
	}
	return params
}
