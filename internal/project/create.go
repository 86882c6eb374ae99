package project

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"unicode"

	"sayso/internal/words"
)

// Create writes a spec to start from: a "test" for the browser or an "api" test. A bare name goes in the
// project's folder of tests, and a path where it says.
func (p *Project) Create(kind, name, baseURL string) error {
	if kind != "test" && kind != "api" {
		return fmt.Errorf("create makes a test or an api test, not %q: sayso create test NAME", kind)
	}
	name = strings.TrimSuffix(name, ".txt")
	title := []rune(words.Tidy(strings.NewReplacer("_", " ", "-", " ").Replace(filepath.Base(name))))
	if len(words.Split(string(title))) == 0 || strings.HasSuffix(name, "/") {
		return fmt.Errorf("%q is no name for a test; try: sayso create %s checkout", name, kind)
	}
	title[0] = unicode.ToUpper(title[0])
	text := strings.Replace(starter(kind+".txt"), "TITLE", string(title), 1)
	if baseURL != "" {
		text = "baseUrl: " + words.Tidy(baseURL) + "\n" + text
	}
	path := name + ".txt"
	if filepath.Base(name) == name {
		path = filepath.Join(p.folderFor(kind), strings.Join(strings.Fields(name), "-")+".txt")
	}
	if err := create(path, text); err != nil {
		return err
	}
	fmt.Fprintf(p.Out, "created  %s\n\nEdit its steps, then: sayso run %s\n", path, path)
	return nil
}

// folderFor follows WebPilot's tests/web and tests/api where a project has them.
func (p *Project) folderFor(kind string) string {
	isFolder := func(path string) bool {
		info, err := os.Stat(path)
		return err == nil && info.IsDir()
	}
	folder := filepath.Join(p.Config.Root, "tests")
	if len(p.Config.Tests) > 0 && isFolder(p.Config.Tests[0]) {
		folder = p.Config.Tests[0]
	}
	if inner := filepath.Join(folder, strings.Replace(kind, "test", "web", 1)); isFolder(inner) {
		return inner
	}
	return folder
}
