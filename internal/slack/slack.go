// Package slack posts to a Slack incoming webhook. Foreign text goes as plain text, so it mentions nobody.
package slack

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"strconv"
	"strings"
	"time"

	"sayso/internal/words"
)

const (
	mostItems   = 20  // of two blocks each; a message holds 50 blocks
	longestText = 500 // a block holds 3,000 characters, and escaping can make one into five
	longestWait = 30  // seconds, for a rate limit to lift
	timeout     = 15 * time.Second
)

// Message is a headline over some items.
type Message struct {
	Headline string `json:"headline"`
	Items    []Item `json:"items"`
}

// Item is a paragraph and its links.
type Item struct {
	Text  string `json:"text"`
	Links []Link `json:"links,omitempty"`
}

// Link is a labelled address.
type Link struct {
	Label string `json:"label"`
	URL   string `json:"url"`
}

// Webhook is the address of a channel. It is a secret, and no error holds it.
type Webhook struct{ address string }

// NewWebhook checks an address. It sends nothing.
func NewWebhook(address string) (*Webhook, error) {
	if parsed, err := url.Parse(address); err != nil || parsed.Host == "" {
		return nil, errors.New("SLACK_WEBHOOK_URL must be the address of an incoming webhook")
	}
	return &Webhook{address}, nil
}

// Post sends a message. It sends it again only when Slack turned it away for a moment.
func (w *Webhook) Post(ctx context.Context, message Message) error {
	body, err := json.Marshal(message.payload())
	if err != nil {
		return err
	}
	wait, err := w.send(ctx, body)
	if wait >= 0 {
		select {
		case <-ctx.Done():
		case <-time.After(wait):
			_, err = w.send(ctx, body)
		}
	}
	if err != nil {
		return fmt.Errorf("cannot post to Slack: %w", err)
	}
	return nil
}

// send returns how long to wait before another try, or -1 for none.
func (w *Webhook) send(ctx context.Context, body []byte) (time.Duration, error) {
	request, err := http.NewRequestWithContext(ctx, http.MethodPost, w.address, bytes.NewReader(body))
	if err != nil {
		return -1, errors.Unwrap(err)
	}
	request.Header.Set("Content-Type", "application/json")
	client := http.Client{Timeout: timeout, CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }}
	reply, err := client.Do(request)
	if err != nil {
		return -1, errors.Unwrap(err)
	}
	defer reply.Body.Close()
	if reply.StatusCode/100 == 2 {
		return -1, nil
	}
	reason, _ := io.ReadAll(io.LimitReader(reply.Body, 100)) // the status is the error either way
	refusal := fmt.Errorf("it answered %d %s", reply.StatusCode, words.Tidy(string(reason)))
	if reply.StatusCode != http.StatusTooManyRequests {
		return -1, fmt.Errorf("%w; check SLACK_WEBHOOK_URL", refusal)
	}
	if seconds, err := strconv.Atoi(reply.Header.Get("Retry-After")); err == nil && seconds <= longestWait {
		return time.Duration(seconds) * time.Second, refusal
	}
	return -1, refusal
}

type object = map[string]any

func (m Message) payload() object {
	blocks := []object{paragraph(m.Headline)}
	for i, item := range m.Items {
		if i == mostItems {
			blocks = append(blocks, paragraph(fmt.Sprintf("… and %d more.", len(m.Items)-i)))
			break
		}
		blocks = append(blocks, paragraph(item.Text))
		var links []object
		for _, link := range item.Links {
			links = append(links, object{"type": "mrkdwn", "verbatim": true, "text": "<" + escape(link.URL) + "|" + escape(link.Label) + ">"})
		}
		if links != nil {
			blocks = append(blocks, object{"type": "context", "elements": links})
		}
	}
	return object{"text": escape(m.Headline), "blocks": blocks, "unfurl_links": false}
}

func paragraph(text string) object {
	return object{"type": "section", "text": object{"type": "plain_text", "emoji": false, "text": escape(words.Clip(text, longestText))}}
}

func escape(text string) string {
	return strings.NewReplacer("&", "&amp;", "<", "&lt;", ">", "&gt;").Replace(text)
}
