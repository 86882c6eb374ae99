package slack

import (
	"encoding/json"
	"fmt"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"testing"
)

func TestAMessageFitsSlacksLimitsAndMentionsNobody(t *testing.T) {
	var posts int
	var got struct {
		Text   string
		Blocks []struct{ Text struct{ Type, Text string } }
	}
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if posts++; posts == 1 {
			w.Header().Set("Retry-After", "0")
			w.WriteHeader(http.StatusTooManyRequests)
		} else if err := json.NewDecoder(r.Body).Decode(&got); err != nil {
			t.Error(err)
		}
	}))
	defer server.Close()
	webhook, _ := NewWebhook(server.URL)
	item := Item{Text: "<!channel> " + strings.Repeat("&", 5000), Links: []Link{{"Run", server.URL}}}
	if err := webhook.Post(t.Context(), Message{Headline: "<@U1>", Items: slices.Repeat([]Item{item}, 100)}); err != nil {
		t.Fatal(err)
	}
	if posts != 2 || len(got.Blocks) > 50 || len(got.Blocks) < 40 || strings.Contains(fmt.Sprint(got), "<") {
		t.Errorf("%d posts of %d blocks: %.200v", posts, len(got.Blocks), got)
	}
	if text := got.Blocks[1].Text; text.Type != "plain_text" || len(text.Text) > 3000 {
		t.Errorf("a %s block of %d characters", text.Type, len(text.Text))
	}
}

func TestNoErrorGivesTheWebhookAway(t *testing.T) {
	server := httptest.NewServer(http.NotFoundHandler())
	webhook, _ := NewWebhook(server.URL + "/services/hidden")
	refused := webhook.Post(t.Context(), Message{})
	server.Close()
	for _, err := range []error{refused, webhook.Post(t.Context(), Message{})} {
		if err == nil || strings.Contains(err.Error(), "hidden") {
			t.Errorf("got %v", err)
		}
	}
}
