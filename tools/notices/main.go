// Notices prints the licence of everything that a sayso binary holds: Go, the modules that it links,
// and the npm packages that it embeds. Run it from the repository's root, after npm ci.
package main

import (
	"encoding/json"
	"fmt"
	"log"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

var licenceFile = regexp.MustCompile(`(?i)^(licen[cs]e|copying|notice|patents)`)

func main() {
	log.SetFlags(0)
	folders := goModules()
	maps.Copy(folders, embeddedPackages())
	folders["Go (https://go.dev)"] = strings.TrimSpace(output(nil, "env", "GOROOT"))
	fmt.Println("Sayso includes the following software. The source of each part is at the address that follows its name.")
	for _, name := range slices.Sorted(maps.Keys(folders)) {
		fmt.Printf("\n%s\n%s\n%[1]s\n", strings.Repeat("=", 80), name)
		printLicences(name, folders[name])
	}
}

// goModules maps each module that any release links to its folder.
func goModules() map[string]string {
	const format = `{{with .Module}}{{if not .Main}}{{.Path}} {{.Version}} (https://pkg.go.dev/{{.Path}}@{{.Version}})|{{.Dir}}{{end}}{{end}}`
	folders := map[string]string{}
	for _, system := range []string{"linux", "darwin", "windows"} {
		for line := range strings.Lines(output([]string{"GOOS=" + system}, "list", "-deps", "-f", format, "./cmd/sayso")) {
			if name, folder, ok := strings.Cut(strings.TrimSpace(line), "|"); ok {
				folders[name] = folder
			}
		}
	}
	return folders
}

// embeddedPackages maps each npm package to its folder, but for those that only check and test.
func embeddedPackages() map[string]string {
	var manifest struct{ DevDependencies map[string]string }
	if err := json.Unmarshal(must(os.ReadFile("package.json")), &manifest); err != nil {
		log.Fatal(err)
	}
	folders := map[string]string{}
	for name, version := range manifest.DevDependencies {
		if name != "typescript" && !strings.HasPrefix(name, "@types/") && !strings.Contains(name, "playwright") {
			folders[fmt.Sprintf("%s %s (https://www.npmjs.com/package/%[1]s/v/%[2]s)", name, version)] = filepath.Join("node_modules", name)
		}
	}
	return folders
}

func printLicences(name, folder string) {
	found := false
	for _, entry := range must(os.ReadDir(folder)) {
		if !entry.IsDir() && licenceFile.MatchString(entry.Name()) {
			found = true
			fmt.Printf("\n%s\n", must(os.ReadFile(filepath.Join(folder, entry.Name()))))
		}
	}
	if !found {
		log.Fatalf("%s has no licence file in %s", name, folder)
	}
}

func output(environment []string, arguments ...string) string {
	command := exec.Command("go", arguments...)
	command.Env, command.Stderr = append(os.Environ(), environment...), os.Stderr
	return string(must(command.Output()))
}

func must[T any](value T, err error) T {
	if err != nil {
		log.Fatal(err)
	}
	return value
}
