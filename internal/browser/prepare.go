package browser

import (
	"context"
	"encoding/json"
	"fmt"

	"github.com/chromedp/cdproto/page"

	"sayso/internal/cdp"
)

// preparations are what evidence and quality checks have asked of a session's pages.
type preparations struct {
	preparers  []func(link cdp.Session) *cdp.Pending
	veiled     bool                        // every document paints over the secrets
	screencast *page.StartScreencastParams // nil unless the session is filmed
}

// prepare sends commands to every tab and every frame in a process of its own, open now or later.
// It waits for the open ones, since a navigation would overtake the commands.
func (s *Session) prepare(ctx context.Context, preparer func(link cdp.Session) *cdp.Pending) error {
	sent := map[*cdp.Pending]*tab{}
	s.update(func() {
		s.preparers = append(s.preparers, preparer)
		for _, t := range s.tabs {
			for _, link := range t.links {
				sent[preparer(link)] = t
			}
		}
	})
	for pending, t := range sent {
		if err := exceptStale(staleIfRefused(t.wait(ctx, pending))); err != nil {
			return err
		}
	}
	return nil
}

// preload runs a script in the isolated world of every later document, before the document's own.
func (s *Session) preload(ctx context.Context, script string) error {
	return s.prepare(ctx, func(link cdp.Session) *cdp.Pending {
		return cdp.Send(link, page.AddScriptToEvaluateOnNewDocument, page.AddScriptToEvaluateOnNewDocumentParams{Source: script, WorldName: worldName})
	})
}

// worlds lists the documents that a tab has now, the top one first. It waits for no navigation.
func (t *tab) worlds() (worlds []world) {
	t.session.mu.Lock()
	defer t.session.mu.Unlock()
	for id, f := range t.frames {
		if f.world.id != 0 && id == t.id {
			worlds = append([]world{f.world}, worlds...)
		} else if f.world.id != 0 {
			worlds = append(worlds, f.world)
		}
	}
	return worlds
}

// lazyScript is a script that a document gets only when it is called for. It defines one global.
type lazyScript struct{ global, source string }

// call calls one of the script's functions. An argument of type code is passed as it is, and any other as JSON.
func (l lazyScript) call(ctx context.Context, w world, into any, function string, args ...any) error {
	var loaded bool
	if err := w.run(ctx, &loaded, fmt.Sprintf("%q in globalThis", l.global)); err != nil {
		return err
	}
	if !loaded {
		if err := w.run(ctx, nil, l.source+"\n;0"); err != nil {
			return err
		}
	}
	return w.run(ctx, into, l.invocation(function, args...))
}

// code is JavaScript of ours.
type code string

// frameIDOf is the in-page function that names the frame in an iframe, once introduceFrames has run.
const frameIDOf code = "frame => sayso.frameIds.get(frame)"

func (l lazyScript) invocation(function string, args ...any) string {
	list := ""
	for _, arg := range args {
		text, isCode := arg.(code)
		if !isCode {
			encoded, _ := json.Marshal(arg)
			text = code(encoded)
		}
		list += string(text) + ","
	}
	return fmt.Sprintf("%s.%s(%s)", l.global, function, list)
}
