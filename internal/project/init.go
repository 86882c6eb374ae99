package project

import (
	"embed"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"sayso/internal/config"
	"sayso/internal/files"
)

//go:embed starter
var starterFiles embed.FS

func starter(name string) string {
	text, _ := starterFiles.ReadFile("starter/" + name) // embedded, so it is there
	return string(text)
}

// InitOptions says what a new project gets.
type InitOptions struct {
	Dir     string
	BaseURL string
	CI      string // one of Engines, or none
}

type newFile struct{ path, text string }

// Init makes a folder a project. It converts another tool's config if it finds one, and overwrites nothing.
func Init(options InitOptions, out io.Writer) error {
	var wanted []newFile
	if options.CI != "" {
		path, text, err := pipeline(options.CI)
		if err != nil {
			return err
		}
		wanted = append(wanted, newFile{path, string(text)})
	}
	converted := &config.Conversion{}
	if !exists(filepath.Join(options.Dir, config.FileName)) {
		var first []newFile
		var err error
		if converted, first, err = firstFiles(options); err != nil {
			return err
		}
		wanted = append(first, wanted...)
	} else {
		fmt.Fprintf(out, "kept     %s\n", filepath.Join(options.Dir, config.FileName))
	}
	schema, err := config.Schema()
	if err != nil {
		return err
	}
	for _, file := range append(wanted, newFile{config.SchemaName, string(schema)}, newFile{".env.example", starter("env.example")}) {
		path := filepath.Join(options.Dir, file.path)
		switch err := create(path, file.text); {
		case errors.Is(err, fs.ErrExist):
			fmt.Fprintf(out, "kept     %s\n", path)
		case err != nil:
			return err
		default:
			fmt.Fprintf(out, "created  %s\n", path)
		}
	}
	if err := ignoreInGit(options.Dir, out); err != nil {
		return err
	}
	describeConversion(converted, out)
	return nil
}

// firstFiles returns sayso.yaml and, unless the folder has another tool's specs, a first test.
func firstFiles(options InitOptions) (*config.Conversion, []newFile, error) {
	converted, err := config.Convert(options.Dir)
	if err != nil {
		return nil, nil, err
	}
	var first []newFile
	if !converted.HasTests {
		converted.Set("tests", "tests")
		first = []newFile{{"tests/first.txt", starter("first.txt")}, {"tests/first.html", starter("first.html")}}
	}
	if options.BaseURL != "" {
		converted.Set(options.BaseURL, "baseUrl")
	}
	settings, err := converted.YAML()
	hints := starter(config.FileName)
	if strings.Contains("\n"+settings, "\nbaseUrl:") {
		_, hints, _ = strings.Cut(hints, "\n\n")
	}
	text := fmt.Sprintf("# yaml-language-server: $schema=%s\nversion: %d\n%s\n%s", config.SchemaName, config.Version, settings, hints)
	return converted, append([]newFile{{config.FileName, text}}, first...), err
}

func exists(path string) bool {
	_, err := os.Lstat(path)
	return err == nil
}

// create writes a file that must not exist yet.
func create(path, text string) error {
	if exists(path) {
		return fmt.Errorf("%s: %w", path, fs.ErrExist)
	}
	return files.Write(path, []byte(text), 0o644)
}

// ignoreInGit adds the lines that .gitignore lacks, and leaves those that it has.
func ignoreInGit(dir string, out io.Writer) error {
	path := filepath.Join(dir, ".gitignore")
	raw, err := os.ReadFile(path)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	text, done := string(raw), "extended"
	if err != nil {
		done = "created "
	}
	missing := slices.DeleteFunc([]string{".sayso/", ".env", ".env.*", "!.env.example"}, func(rule string) bool {
		return slices.Contains(strings.Fields(text), rule)
	})
	if len(missing) == 0 {
		return nil
	}
	if text != "" {
		text = strings.TrimSuffix(text, "\n") + "\n\n"
	}
	text += "# Sayso's results, saved logins and secrets\n" + strings.Join(missing, "\n") + "\n"
	if err := files.Write(path, []byte(text), 0o644); err != nil {
		return err
	}
	fmt.Fprintf(out, "%s %s\n", done, path)
	return nil
}

func describeConversion(converted *config.Conversion, out io.Writer) {
	if len(converted.From) > 0 {
		fmt.Fprintf(out, "\nConverted the settings of %s.\n", strings.Join(converted.From, ", "))
	}
	if len(converted.Dropped) > 0 {
		fmt.Fprintf(out, "Not carried over:\n  %s\n", strings.Join(converted.Dropped, "\n  "))
	}
	if converted.HasTests {
		fmt.Fprintln(out, "\nNext: sayso check")
	} else {
		fmt.Fprintln(out, "\nNext: sayso run")
	}
}
