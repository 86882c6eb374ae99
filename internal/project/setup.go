package project

import (
	"context"
	"errors"
	"fmt"

	"sayso/internal/browser"
	"sayso/internal/cdp"
	"sayso/internal/config"
	"sayso/internal/install"
)

// Setup gets a browser, unless there is one that works.
func (p *Project) Setup(ctx context.Context) error {
	found, err := tryBrowser(ctx, p.Config.Settings)
	// Another browser is no help to someone who has named the one to use.
	if named := p.Config.Browser; err != nil && named.Path == "" && named.URL == "" {
		found, err = p.installBrowser(ctx)
	}
	if err != nil {
		return &MissingError{err}
	}
	fmt.Fprintln(p.Out, "The browser is ready:", p.Config.Secrets.String(found))
	return nil
}

// installBrowser tries each way to get a browser until one of them starts.
func (p *Project) installBrowser(ctx context.Context) (found string, err error) {
	faults := []error{errors.New("could not get a browser. Install Chrome, Chromium or Edge, or set SAYSO_BROWSER")}
	for _, way := range install.Ways(cdp.CacheDir()) {
		if err = way(ctx, p.Out); err == nil {
			found, err = tryBrowser(ctx, p.Config.Settings)
		}
		if err == nil || ctx.Err() != nil {
			return found, err
		}
		faults = append(faults, err)
	}
	return "", errors.Join(faults...)
}

// tryBrowser starts the browser and ends it again, and says which one it is.
func tryBrowser(ctx context.Context, settings config.Settings) (string, error) {
	place, err := locateBrowser(settings.Browser)
	if err != nil {
		return "", err
	}
	started, err := browser.Launch(ctx, settings)
	if err != nil {
		return "", err
	}
	defer started.Close()
	return started.Version() + " at " + place, nil
}

// locateBrowser is the browser's executable, or the remote one's address.
func locateBrowser(wanted config.Browser) (string, error) {
	if wanted.URL != "" {
		return wanted.URL, nil
	}
	return cdp.Find(wanted.Path, wanted.Headed)
}
