// Package browser drives pages: it looks at them, gives them real input, and knows when they have settled.
package browser

import (
	"context"
	"crypto/sha256"
	"crypto/x509"
	"encoding/base64"
	"encoding/pem"
	"fmt"
	"os"
	"strings"
	"sync"
	"time"

	protobrowser "github.com/chromedp/cdproto/browser"
	proto "github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/cdp/jsonv2"
	"github.com/chromedp/cdproto/runtime"
	"github.com/chromedp/cdproto/target"

	"sayso/internal/cdp"
	"sayso/internal/config"
)

// longWait bounds a launch or a navigation, whatever the step's timeout.
const longWait = 30 * time.Second

// Browser is one running browser, shared by the sessions of a run.
type Browser struct {
	conn      *cdp.Conn
	product   string
	userAgent string

	mu       sync.Mutex
	retired  []*Session
	sessions map[proto.BrowserContextID]*Session
}

// Launch starts the browser that the settings name, or connects to the remote one.
func Launch(ctx context.Context, settings config.Settings) (*Browser, error) {
	ctx, cancel := context.WithTimeoutCause(ctx, longWait, fmt.Errorf("the browser did not answer within %s", longWait))
	defer cancel()
	conn, err := connect(ctx, settings)
	if err != nil {
		return nil, err
	}
	b := &Browser{conn: conn, sessions: map[proto.BrowserContextID]*Session{}}
	conn.Root().Listen(b.onEvent)
	autoAttach(conn.Root())
	version, err := cdp.Call(ctx, conn.Root(), protobrowser.GetVersion, proto.Empty{})
	if err != nil {
		conn.Close()
		return nil, err
	}
	b.product, b.userAgent = version.Product, version.UserAgent
	return b, nil
}

// Version names the browser and its version.
func (b *Browser) Version() string { return b.product }

// Alive reports whether the browser still answers.
func (b *Browser) Alive() bool { return b.conn.Err() == nil }

// Close ends the browser and removes its files.
func (b *Browser) Close() { b.conn.Close() }

func connect(ctx context.Context, settings config.Settings) (*cdp.Conn, error) {
	if settings.Browser.URL != "" {
		return cdp.Dial(ctx, settings.Browser.URL)
	}
	path, err := cdp.Find(settings.Browser.Path, settings.Browser.Headed)
	if err != nil {
		return nil, err
	}
	var flags []string
	if settings.Network.CAFile != "" {
		keys, err := publicKeyHashes(settings.Network.CAFile)
		if err != nil {
			return nil, err
		}
		flags = append(flags, "--ignore-certificate-errors-spki-list="+strings.Join(keys, ","))
	}
	return cdp.Start(path, settings.Browser.Headed, flags...)
}

// publicKeyHashes lists the keys of a PEM file. Chromium takes no CA file, but trusts a chain that holds a listed key.
func publicKeyHashes(path string) (hashes []string, err error) {
	rest, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	for block, rest := pem.Decode(rest); block != nil; block, rest = pem.Decode(rest) {
		if certificate, err := x509.ParseCertificate(block.Bytes); err == nil {
			sum := sha256.Sum256(certificate.RawSubjectPublicKeyInfo)
			hashes = append(hashes, base64.StdEncoding.EncodeToString(sum[:]))
		}
	}
	if len(hashes) == 0 {
		return nil, fmt.Errorf("%s holds no PEM certificate", path)
	}
	return hashes, nil
}

// autoAttach makes new tabs and frames wait until they are set up.
func autoAttach(to cdp.Session) {
	cdp.Send(to, target.SetAutoAttach, target.SetAutoAttachParams{
		AutoAttach: true, WaitForDebuggerOnStart: true, Flatten: new(true),
		Filter: target.Filter{{Type: "page"}, {Type: "iframe"}, {Type: "worker"}, {Type: "shared_worker"}, {Type: "service_worker"}},
	})
}

func (b *Browser) onEvent(method string, params jsonv2.Value) {
	b.mu.Lock()
	defer b.mu.Unlock()
	if method != target.AttachedToTarget.Method {
		for _, session := range b.sessions {
			session.update(func() { session.onBrowserEvent(method, params) })
		}
		return
	}
	attached := decode[target.EventAttachedToTarget](params)
	link := cdp.Session{Conn: b.conn, ID: string(attached.SessionID)}
	if session := b.sessions[attached.TargetInfo.BrowserContextID]; session != nil {
		session.update(func() {
			if attached.TargetInfo.Type == "page" {
				session.addTab(link, attached.TargetInfo)
			} else {
				session.watchWorker(link, attached.TargetInfo)
			}
		})
		return
	}
	// Someone else's tab, in a remote browser.
	cdp.Send(link, runtime.RunIfWaitingForDebugger, proto.Empty{})
	cdp.Send(b.conn.Root(), target.DetachFromTarget, target.DetachFromTargetParams{SessionID: attached.SessionID})
}

// decode reads an event. One that does not fit its type comes out as far as it was read.
func decode[E any](params jsonv2.Value) (event E) {
	_ = cdp.Decode(params, &event)
	return event
}
