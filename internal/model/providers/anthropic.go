package providers

import (
	"context"
	"encoding/base64"
	"net/http"

	"github.com/anthropics/anthropic-sdk-go/v2"
	"github.com/anthropics/anthropic-sdk-go/v2/option"

	"sayso/internal/model"
)

type messages struct {
	service anthropic.MessageService
	model   string
}

func newAnthropic(profile model.Profile, client *http.Client) model.Provider {
	return &messages{model: profile.Model, service: anthropic.NewMessageService(
		option.WithBaseURL(profile.Endpoint), option.WithAPIKey(profile.Key), option.WithHTTPClient(client),
		option.WithMaxRetries(0), option.WithRequestTimeout(profile.Timeout), option.WithoutOpenTelemetry(),
	)}
}

func (m *messages) Complete(ctx context.Context, request model.Request) (model.Reply, error) {
	var content []anthropic.ContentBlockParamUnion
	if request.Picture != nil {
		content = append(content, anthropic.NewImageBlockBase64("image/png", base64.StdEncoding.EncodeToString(request.Picture)))
	}
	params := anthropic.MessageNewParams{
		Model: m.model, MaxTokens: int64(request.MaxTokens),
		System:   []anthropic.TextBlockParam{{Text: request.System}},
		Messages: []anthropic.MessageParam{anthropic.NewUserMessage(append(content, anthropic.NewTextBlock(request.Prompt))...)},
	}
	var options []option.RequestOption
	if request.Schema != nil { // the typed field is a map, which would lose the order in which the model fills the answer in
		options = append(options, option.WithJSONSet("output_config.format", map[string]any{"type": "json_schema", "schema": request.Schema}))
	}
	message, err := m.service.New(ctx, params, options...)
	if err != nil || message == nil {
		return model.Reply{}, err
	}
	reply := model.Reply{
		InputTokens: int(message.Usage.InputTokens), OutputTokens: int(message.Usage.OutputTokens),
		CutOff: message.StopReason == anthropic.StopReasonMaxTokens || message.StopReason == anthropic.StopReasonModelContextWindowExceeded,
	}
	for _, block := range message.Content {
		reply.Text += block.Text
	}
	if message.StopReason == anthropic.StopReasonRefusal {
		reply.Refusal = "stopped by a safety check. " + reply.Text
	}
	return reply, nil
}
