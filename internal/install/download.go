package install

import (
	"archive/zip"
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"net/http"
	"os"
	"path/filepath"
	"time"
)

const (
	chromeForTesting = "https://googlechromelabs.github.io/chrome-for-testing/last-known-good-versions-with-downloads.json"
	product          = "chrome-headless-shell"
	maxDownload      = 1 << 30
	downloadTimeout  = 20 * time.Minute
)

var platforms = map[string]string{
	"linux/amd64": "linux64", "linux/arm64": "linux-arm64",
	"darwin/amd64": "mac-x64", "darwin/arm64": "mac-arm64",
	"windows/amd64": "win64", "windows/arm64": "win64",
}

// Download is the stable headless shell of Chrome for Testing.
type Download struct {
	Index    string // the URL of the list of versions
	Platform string // as that list names it
	Dir      string // gets the executable and its files
}

// Install downloads and unpacks the browser. Dir is replaced only once the new one is whole.
func (d Download) Install(ctx context.Context, out io.Writer) error {
	url, err := d.address(ctx)
	if err != nil {
		return err
	}
	fmt.Fprintln(out, "Downloading", url)
	archive, err := fetch(ctx, url)
	if err != nil {
		return err
	}
	if err := d.unpack(archive); err != nil {
		return fmt.Errorf("unpack %s: %w", url, err)
	}
	return nil
}

func (d Download) address(ctx context.Context) (string, error) {
	body, err := fetch(ctx, d.Index)
	if err != nil {
		return "", err
	}
	var index struct {
		Channels map[string]struct {
			Downloads map[string][]struct{ Platform, URL string }
		}
	}
	if err := json.Unmarshal(body, &index); err != nil {
		return "", fmt.Errorf("%s: %w", d.Index, err)
	}
	for _, build := range index.Channels["Stable"].Downloads[product] {
		if build.Platform == d.Platform {
			return build.URL, nil
		}
	}
	return "", errors.New("there is no Chrome for Testing for this system")
}

func (d Download) unpack(archive []byte) error {
	zipped, err := zip.NewReader(bytes.NewReader(archive), int64(len(archive)))
	if err != nil {
		return err
	}
	folder, err := fs.Sub(zipped, product+"-"+d.Platform)
	if err != nil {
		return err
	}
	draft := filepath.Clean(d.Dir) + ".part"
	defer os.RemoveAll(draft)
	if err := errors.Join(os.RemoveAll(draft), os.CopyFS(draft, folder)); err != nil {
		return err
	}
	return errors.Join(os.RemoveAll(d.Dir), os.Rename(draft, d.Dir))
}

func fetch(ctx context.Context, url string) ([]byte, error) {
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, url, nil)
	if err != nil {
		return nil, err
	}
	reply, err := (&http.Client{Timeout: downloadTimeout}).Do(request)
	if err != nil {
		return nil, err
	}
	defer reply.Body.Close()
	if reply.StatusCode != http.StatusOK {
		return nil, fmt.Errorf("%s: %s", url, reply.Status)
	}
	return io.ReadAll(http.MaxBytesReader(nil, reply.Body, maxDownload))
}
