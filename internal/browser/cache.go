package browser

import (
	"context"
	"errors"
	"io"
	"maps"
	"net/http"
	"strings"
	"sync"
	"time"

	"golang.org/x/sync/errgroup"

	"sayso/internal/config"
)

const (
	mostCached   = 300 // files, past which confirming them all would cost more than it saves
	checksAtOnce = 4
)

// cacheRecord is what a context's HTTP cache may serve without asking the server. The next session may keep
// the cache only if all of that is public files which predate the run, and the server confirms that none has changed.
type cacheRecord struct {
	mu      sync.Mutex
	files   map[string]cachedFile // by URL
	unsound bool                  // it holds something else too
}

type cachedFile struct{ modified, tag string }

func (c *cacheRecord) note(method string, r *response, runBegan time.Time) {
	control, modified := strings.ToLower(r.header("Cache-Control")), r.header("Last-Modified")
	says := func(directive string) bool { return strings.Contains(control, directive) }
	asksEachTime := says("no-store") || says("no-cache") || says("max-age=0") && !says("stale-while-revalidate")
	permanent := r.Status == http.StatusMovedPermanently || r.Status == http.StatusPermanentRedirect || r.Status == http.StatusGone || r.Status == http.StatusMultipleChoices
	if method != http.MethodGet || !strings.HasPrefix(r.URL, "http") || asksEachTime || !says("max-age") && r.header("Expires") == "" && modified == "" && !permanent {
		return
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	when, err := http.ParseTime(modified)
	if err != nil || !when.Before(runBegan) || says("private") || r.Status != http.StatusOK && r.Status != http.StatusNotModified || len(c.files) >= mostCached {
		c.unsound = true
		return
	}
	c.files[r.URL] = cachedFile{modified, r.header("ETag")}
}

func (c *cacheRecord) sound() bool {
	c.mu.Lock()
	defer c.mu.Unlock()
	return !c.unsound
}

// current asks the server, as a visitor with no cookies, whether every file is still what the cache holds.
func (c *cacheRecord) current(ctx context.Context, client *http.Client, settings config.Settings) bool {
	c.mu.Lock()
	files, unsound := maps.Clone(c.files), c.unsound
	c.mu.Unlock()
	// From here the server might not be reached, or not answer as it answers the browser.
	if network := settings.Network; unsound || settings.Browser.URL != "" || network.Proxy != "" || len(network.Headers) > 0 {
		return len(files) == 0 && !unsound
	}
	checks, ctx := errgroup.WithContext(ctx)
	checks.SetLimit(checksAtOnce)
	for address, file := range files {
		checks.Go(func() error { return file.confirm(ctx, client, address) })
	}
	return checks.Wait() == nil
}

func (f cachedFile) confirm(ctx context.Context, client *http.Client, address string) error {
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, address, nil)
	if err != nil {
		return err
	}
	request.Header.Set("If-Modified-Since", f.modified)
	if f.tag != "" {
		request.Header.Set("If-None-Match", f.tag)
	}
	reply, err := client.Do(request)
	if err != nil {
		return err
	}
	defer reply.Body.Close()
	_, _ = io.CopyN(io.Discard, reply.Body, 1<<10) // a short body that is read lets the connection be used again
	if reply.StatusCode != http.StatusNotModified || reply.Header.Get("Set-Cookie") != "" {
		return errors.New("changed")
	}
	return nil
}

func newChecker() *http.Client {
	return &http.Client{
		Transport:     &http.Transport{MaxIdleConnsPerHost: 2 * checksAtOnce, IdleConnTimeout: time.Minute},
		CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
	}
}
