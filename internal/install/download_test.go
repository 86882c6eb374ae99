package install

import (
	"archive/zip"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func standIn(t *testing.T) string {
	mux := http.NewServeMux()
	mux.HandleFunc("/index.json", func(w http.ResponseWriter, r *http.Request) {
		fmt.Fprintf(w, `{"channels": {"Stable": {"version": "1", "downloads": {"chrome-headless-shell": [
			{"platform": "linux64", "url": "http://%[1]s/good.zip"}, {"platform": "win64", "url": "http://%[1]s/index.json"}]}}}}`, r.Host)
	})
	mux.HandleFunc("/good.zip", func(w http.ResponseWriter, _ *http.Request) {
		archive := zip.NewWriter(w)
		defer archive.Close()
		header := &zip.FileHeader{Name: "chrome-headless-shell-linux64/chrome-headless-shell"}
		header.SetMode(0o755)
		file, _ := archive.CreateHeader(header)
		fmt.Fprint(file, "the browser")
	})
	server := httptest.NewServer(mux)
	t.Cleanup(server.Close)
	return server.URL + "/index.json"
}

func TestDownloadUnpacksAnExecutableThatABadDownloadLeavesAlone(t *testing.T) {
	download := Download{Index: standIn(t), Platform: "linux64", Dir: filepath.Join(t.TempDir(), "sayso", "browser")}
	if err := download.Install(t.Context(), io.Discard); err != nil {
		t.Fatal(err)
	}
	for platform, want := range map[string]string{"win64": "not a valid zip", "mac-x64": "no Chrome for Testing"} {
		download.Platform = platform
		if err := download.Install(t.Context(), io.Discard); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", platform, err, want)
		}
	}
	info, err := os.Stat(filepath.Join(download.Dir, "chrome-headless-shell"))
	if err != nil || info.Mode()&0o100 == 0 {
		t.Errorf("got %v, %v; want an executable", info, err)
	}
}
