package cdp

import (
	"context"
	"encoding/json"
	"fmt"
	"net/http"
	"net/url"

	"github.com/coder/websocket"
)

type socket struct{ conn *websocket.Conn }

// Dial connects to a running browser, by its ws:// endpoint or the http:// address of its debugging port.
func Dial(ctx context.Context, address string) (*Conn, error) {
	endpoint, err := url.Parse(address)
	if err != nil {
		return nil, fmt.Errorf("the browser's URL is not valid: %w", err)
	}
	if endpoint.Scheme == "http" || endpoint.Scheme == "https" {
		if address, err = discover(ctx, endpoint); err != nil {
			return nil, fmt.Errorf("no browser answers at %s: %w", endpoint.Host, err)
		}
	}
	conn, _, err := websocket.Dial(ctx, address, nil) //nolint:bodyclose // Dial closes it
	if err != nil {
		return nil, fmt.Errorf("no browser answers at %s: %w", endpoint.Host, err)
	}
	conn.SetReadLimit(-1)
	return newConn(socket{conn}), nil
}

func discover(ctx context.Context, endpoint *url.URL) (string, error) {
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, endpoint.JoinPath("json", "version").String(), nil)
	if err != nil {
		return "", err
	}
	reply, err := http.DefaultClient.Do(request)
	if err != nil {
		return "", err
	}
	defer reply.Body.Close()
	var version struct{ WebSocketDebuggerURL string }
	err = json.NewDecoder(reply.Body).Decode(&version)
	return version.WebSocketDebuggerURL, err
}

func (s socket) read() ([]byte, error) {
	_, message, err := s.conn.Read(context.Background())
	return message, err
}

func (s socket) write(message []byte) error {
	return s.conn.Write(context.Background(), websocket.MessageText, message)
}

func (s socket) close() string {
	_ = s.conn.CloseNow()
	return ""
}
