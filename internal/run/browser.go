package run

import (
	"context"
	"errors"
	"sync"
	"sync/atomic"

	"sayso/internal/browser"
	"sayso/internal/config"
	"sayso/internal/execute"
)

// Browser is the one browser of a process. It starts when it is first wanted, and again if it has died.
type Browser struct {
	Clocks browser.Clocks

	settings config.Settings
	unusable atomic.Pointer[error]

	mu      sync.Mutex
	running *browser.Browser
	closed  bool
}

// NewBrowser starts nothing yet.
func NewBrowser(settings config.Settings) *Browser { return &Browser{settings: settings} }

// Get returns the running browser. It outlives ctx, so that clean-up steps can use it after Ctrl-C.
func (b *Browser) Get(ctx context.Context) (*browser.Browser, error) {
	b.mu.Lock()
	defer b.mu.Unlock()
	switch {
	case b.closed:
		return nil, errors.New("the browser was closed")
	case b.Unusable() != nil:
		return nil, b.Unusable()
	case b.running != nil && b.running.Alive():
		return b.running, nil
	case b.running != nil:
		b.running.Close()
	}
	started, err := browser.Launch(context.WithoutCancel(ctx), b.settings)
	if err != nil {
		if b.running == nil {
			b.unusable.Store(&err)
		}
		return nil, err
	}
	b.running = started
	return started, nil
}

// open gives an attempt a tab in a context of its own.
func (b *Browser) open(ctx context.Context, options browser.Options) (execute.Browser, error) {
	running, err := b.Get(ctx)
	if err != nil {
		return nil, err
	}
	options.Clocks = &b.Clocks
	return running.NewSession(ctx, options)
}

// Unusable is why the browser failed to start the first time, if it did.
func (b *Browser) Unusable() error {
	if err := b.unusable.Load(); err != nil {
		return *err
	}
	return nil
}

// Version names the browser, if it was ever started.
func (b *Browser) Version() string {
	b.mu.Lock()
	defer b.mu.Unlock()
	if b.running == nil {
		return ""
	}
	return b.running.Version()
}

// Close ends the browser for good.
func (b *Browser) Close() {
	b.mu.Lock()
	defer b.mu.Unlock()
	if b.running != nil && !b.closed {
		b.running.Close()
	}
	b.closed = true
}

// Warm starts the browser ahead of need. An error is left for the test that needs it.
func (b *Browser) Warm(ctx context.Context) { _, _ = b.Get(ctx) }
