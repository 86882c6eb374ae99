package internal

import (
	"go/build"
	"io/fs"
	"os"
	"slices"
	"strings"
	"testing"
)

// layers lists the packages from the top down. A package imports only from later rows, and from its own subfolders.
var layers = [][]string{
	{"cli"},
	{"mcp"},
	{"project"},
	{"explore", "prove", "triage"},
	{"run", "report", "export", "github", "slack"},
	{"execute"},
	{"plan", "spec"},
	{"locate"},
	{"browser", "api", "model", "recording"},
	{"cdp", "english", "openapi", "policy", "playwright", "install", "evidence", "script", "picture"},
	{"result", "config"},
	{"yamlfile"},
	{"step", "element", "secret"},
	{"words", "files", "typescript"},
}

func TestImportsPointDown(t *testing.T) {
	top := func(path string) string { return strings.Split(path, "/")[0] }
	layer := func(path string) int {
		return slices.IndexFunc(layers, func(row []string) bool { return slices.Contains(row, top(path)) })
	}
	err := fs.WalkDir(os.DirFS("."), ".", func(path string, entry fs.DirEntry, err error) error {
		if err != nil || !entry.IsDir() || path == "." {
			return err
		}
		if layer(path) < 0 {
			t.Errorf("%s is in no layer", path)
		}
		found, _ := build.ImportDir(path, 0) // a folder may hold no Go
		for _, imported := range found.Imports {
			if other, ours := strings.CutPrefix(imported, "sayso/internal/"); ours && top(other) != top(path) && layer(other) <= layer(path) {
				t.Errorf("%s imports %s, which is not below it", path, other)
			}
		}
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
}
