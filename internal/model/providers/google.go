package providers

import (
	"context"
	"net/http"
	"strings"

	"google.golang.org/genai"

	"sayso/internal/model"
)

type gemini struct {
	models *genai.Models
	model  string
}

func newGoogle(profile model.Profile, client *http.Client) (model.Provider, error) {
	connected, err := genai.NewClient(context.Background(), &genai.ClientConfig{
		APIKey: profile.Key, Backend: genai.BackendGeminiAPI, HTTPClient: client,
		HTTPOptions: genai.HTTPOptions{BaseURL: strings.TrimSuffix(strings.TrimSuffix(strings.TrimRight(profile.Endpoint, "/"), "/v1beta"), "/v1")},
	})
	if err != nil {
		return nil, err
	}
	return &gemini{models: connected.Models, model: profile.Model}, nil
}

func (g *gemini) Complete(ctx context.Context, request model.Request) (model.Reply, error) {
	var parts []*genai.Part
	if request.Picture != nil {
		parts = append(parts, genai.NewPartFromBytes(request.Picture, "image/png"))
	}
	settings := &genai.GenerateContentConfig{
		SystemInstruction: genai.NewContentFromText(request.System, genai.RoleUser), MaxOutputTokens: int32(request.MaxTokens),
	}
	if request.Schema != nil {
		settings.ResponseMIMEType, settings.ResponseJsonSchema = "application/json", request.Schema
	}
	content := genai.NewContentFromParts(append(parts, genai.NewPartFromText(request.Prompt)), genai.RoleUser)
	response, err := g.models.GenerateContent(ctx, g.model, []*genai.Content{content}, settings)
	if err != nil {
		return model.Reply{}, err
	}
	var reply model.Reply
	if usage := response.UsageMetadata; usage != nil {
		reply.InputTokens, reply.OutputTokens = int(usage.PromptTokenCount), int(usage.CandidatesTokenCount+usage.ThoughtsTokenCount)
	}
	if feedback := response.PromptFeedback; feedback != nil {
		reply.Refusal = string(feedback.BlockReason)
	}
	if len(response.Candidates) == 0 {
		return reply, nil
	}
	switch reason := response.Candidates[0].FinishReason; reason {
	case genai.FinishReasonStop:
		reply.Text = response.Text()
	case genai.FinishReasonMaxTokens:
		reply.CutOff = true
	default:
		reply.Refusal = string(reason)
	}
	return reply, nil
}
