package model

import (
	"context"
	"encoding/json"
	"fmt"
	"strconv"
	"strings"

	"sayso/internal/files"
)

// script is the mock provider: the first rule that fits a prompt gives the reply.
// It keeps no state, so parallel tests and retries get the same replies.
type script struct {
	Version int `json:"version"`
	Replies []struct {
		Purpose string         `json:"purpose"`
		When    string         `json:"when"`
		Unless  string         `json:"unless"`
		Reply   map[string]any `json:"reply"`
	} `json:"replies"`
}

func loadScript(path string) (Provider, error) {
	var loaded script
	if path == "" {
		return loaded, nil
	}
	text, err := files.ReadText(path)
	if err != nil {
		return nil, err
	}
	decoder := json.NewDecoder(strings.NewReader(text))
	decoder.DisallowUnknownFields()
	if err := decoder.Decode(&loaded); err != nil {
		return nil, fmt.Errorf("%s:%d: %w", path, 1+strings.Count(text[:decoder.InputOffset()], "\n"), err)
	}
	if loaded.Version != 1 {
		return nil, fmt.Errorf(`%s: a script needs "version": 1`, path)
	}
	return loaded, nil
}

func (s script) Complete(_ context.Context, request Request) (Reply, error) {
	for _, rule := range s.Replies {
		if rule.Purpose != "" && rule.Purpose != request.Purpose || !strings.Contains(request.Prompt, rule.When) ||
			rule.Unless != "" && strings.Contains(request.Prompt, rule.Unless) {
			continue
		}
		reply := map[string]any{}
		for field, value := range rule.Reply {
			if text, ok := value.(string); ok && field == "element" {
				value = numberOf(text, request.Prompt)
			}
			reply[field] = value
		}
		text, err := json.Marshal(reply)
		return Reply{Text: string(text)}, err
	}
	return Reply{}, fmt.Errorf("the script has no reply for this %s prompt", request.Purpose)
}

// numberOf finds the first line such as `[3] button "Save"` that holds text, and returns its number, or 0.
func numberOf(text, prompt string) int {
	for line := range strings.Lines(prompt) {
		label, rest, _ := strings.Cut(line, "] ")
		if number, err := strconv.Atoi(strings.TrimPrefix(label, "[")); err == nil && strings.Contains(rest, text) {
			return number
		}
	}
	return 0
}
