package cdp

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
)

// ErrNoBrowser means that no browser is installed where Find looks.
var ErrNoBrowser = errors.New("no browser found: run `sayso setup`, or set SAYSO_BROWSER to Chrome, Chromium or Edge")

// CacheDir is where a downloaded Chrome for Testing is unpacked.
func CacheDir() string {
	dir, _ := os.UserCacheDir()
	return filepath.Join(dir, "sayso", "browser")
}

// Find returns the browser to run: the one named, or else the best that is installed.
// The headless shell comes first, being about twice as fast as a full browser.
func Find(path string, headed bool) (string, error) {
	candidates, named := fullBrowsers()[path]
	switch {
	case path == "":
		if !headed {
			candidates = []string{"chromium-headless-shell", "chrome-headless-shell", filepath.Join(CacheDir(), "chrome-headless-shell")}
		}
		for _, brand := range []string{"chrome", "chromium", "msedge"} {
			candidates = append(candidates, fullBrowsers()[brand]...)
		}
	case !named:
		candidates = []string{path}
	}
	for _, candidate := range candidates {
		if found, err := exec.LookPath(candidate); err == nil {
			return found, nil
		}
	}
	if path != "" {
		return "", fmt.Errorf("%s is not a program here; %w", path, ErrNoBrowser)
	}
	return "", ErrNoBrowser
}

func fullBrowsers() map[string][]string {
	switch runtime.GOOS {
	case "darwin":
		home, _ := os.UserHomeDir()
		app := func(name string) []string {
			path := filepath.Join("Applications", name+".app", "Contents", "MacOS", name)
			return []string{"/" + path, filepath.Join(home, path)}
		}
		return map[string][]string{"chrome": app("Google Chrome"), "chromium": app("Chromium"), "msedge": app("Microsoft Edge")}
	case "windows":
		installed := func(path string) (paths []string) {
			for _, root := range []string{"ProgramFiles", "ProgramFiles(x86)", "LocalAppData"} {
				paths = append(paths, filepath.Join(os.Getenv(root), path))
			}
			return paths
		}
		return map[string][]string{
			"chrome":   installed(`Google\Chrome\Application\chrome.exe`),
			"chromium": installed(`Chromium\Application\chrome.exe`),
			"msedge":   installed(`Microsoft\Edge\Application\msedge.exe`),
		}
	}
	return map[string][]string{
		"chrome":   {"google-chrome", "google-chrome-stable", "/opt/google/chrome/chrome"},
		"chromium": {"chromium", "chromium-browser", "/snap/bin/chromium"},
		"msedge":   {"microsoft-edge", "microsoft-edge-stable", "/opt/microsoft/msedge/msedge"},
	}
}
