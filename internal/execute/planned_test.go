package execute_test

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"net/http"
	"strings"
	"testing"

	"sayso/internal/browser"
	"sayso/internal/config"
	"sayso/internal/execute"
	"sayso/internal/model"
	"sayso/internal/result"
	"sayso/internal/secret"
)

func TestTheOverlayIsDrawnButOutOfReach(t *testing.T) {
	var page execute.Browser
	session := start(t, serve(t, map[string]string{"index.html": `<button style="position:fixed;left:20px;bottom:20px" onclick="this.append('ne')">Do</button>`}),
		func(options *execute.Options) {
			open := options.Browser
			options.Settings.Browser.Headed = true
			options.Browser = func(ctx context.Context, o browser.Options) (_ execute.Browser, err error) {
				page, err = open(ctx, o)
				return page, err
			}
		})
	var pictures [][]byte
	for i, text := range []string{"Open /", `Click "Do"`, `Verify "Done" is shown`, `Verify "Verify" is not shown`} {
		if failure := session.Run(t.Context(), sentence(i+1, text)).Failure; failure != nil {
			t.Fatalf("%s: %v", text, failure)
		}
		if i >= 2 {
			picture, _ := session.Screenshot(t.Context())
			pictures = append(pictures, picture)
		}
	}
	var drawn string
	if err := page.Evaluate(t.Context(), &drawn, `getComputedStyle(document.documentElement, "::after").content`); !strings.Contains(drawn, "is not shown") {
		t.Errorf("the overlay says %s (%v)", drawn, err)
	}
	if len(pictures[0]) == 0 || !bytes.Equal(pictures[0], pictures[1]) {
		t.Error("the overlay is in the screenshots")
	}
}

// seer agrees with any claim, on the picture alone.
type seer struct{ pictures *[][]byte }

func (s seer) Complete(_ context.Context, request model.Request) (model.Reply, error) {
	*s.pictures = append(*s.pictures, request.Picture)
	text, err := json.Marshal(map[string]any{"reason": "", "evidence": []string{}, "gone": []string{}, "holds": true, "confidence": 1})
	return model.Reply{Text: string(text)}, err
}

func TestAPictureIsMaskedAndSettlesAClaimOnlyForATrustedModel(t *testing.T) {
	var pictures [][]byte
	model.Connect = func(model.Profile, *http.Client) (model.Provider, error) { return seer{&pictures}, nil }
	for i, want := range []result.Status{result.Failed, result.Passed} {
		key := []string{"canary-12", "canary-21"}[i]
		cfg := &config.Config{Secrets: &secret.Redactor{}}
		cfg.Secrets.Add(key)
		cfg.Model = config.Model{Screenshots: true, Profiles: map[string]config.ModelProfile{
			"eyes": {Provider: model.Ollama, Model: "m", Trusted: want == result.Passed, Capabilities: config.ModelCapabilities{Vision: true}},
		}}
		client, err := model.Open(cfg)
		if err != nil {
			t.Fatal(err)
		}
		session := start(t, serve(t, map[string]string{"index.html": fmt.Sprintf("<pre>Key %s</pre>", key)}), func(options *execute.Options) {
			options.Secrets, options.Model = cfg.Secrets, client
		})
		session.Run(t.Context(), sentence(1, "Open /"))
		if got := session.Run(t.Context(), sentence(2, `Assert outcome "the chart is red"`)); got.Status != want {
			t.Errorf("%s, want %s: %v", got.Status, want, got.Failure)
		}
	}
	if len(pictures[0]) == 0 || !bytes.Equal(pictures[0], pictures[1]) {
		t.Error("two pages that differ only by a secret gave different pictures")
	}
}
