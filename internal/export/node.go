package export

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"

	"sayso/internal/files"
)

// ErrUnchecked says that the code could not be type-checked, which does not stop it from being written.
var ErrUnchecked = errors.New("the code was not type-checked")

// ErrNoNode is the error of whatever needs Node.js where there is none.
var ErrNoNode = errors.New("Node.js is not installed") //nolint:staticcheck // a name

// tool is the command that runs a script of a package that a folder can import, or an error that says what is missing.
func tool(ctx context.Context, dir, script string, args ...string) (*exec.Cmd, error) {
	if _, err := exec.LookPath("node"); err != nil {
		return nil, ErrNoNode
	}
	folder, _ := filepath.Abs(dir)
	for above := ""; folder != above; above, folder = folder, filepath.Dir(folder) {
		path := filepath.Join(folder, "node_modules", script)
		if _, err := os.Stat(path); err == nil {
			command := exec.CommandContext(ctx, "node", append([]string{path}, args...)...)
			command.Dir = dir
			return command, nil
		}
	}
	return nil, fmt.Errorf("its packages are not installed; run npm install in %s", dir)
}

const (
	compiler = "typescript/bin/tsc"
	runner   = "@playwright/test/cli.js"
	bddgen   = "playwright-bdd/dist/cli/index.js"
)

// TypeCheck compiles a copy of the folder's code with the changes made.
func (c *Changes) TypeCheck(ctx context.Context) error {
	needed := []string{runner, compiler}
	if c.Architecture.hasFeatures() {
		needed = append(needed, bddgen)
	}
	for _, script := range needed {
		if _, err := tool(ctx, c.Dir, script); err != nil {
			return fmt.Errorf("%w: %w", ErrUnchecked, err)
		}
	}
	// Beside the folder, the copy finds the same packages and the same files outside it.
	stage, err := c.stage()
	if stage != "" {
		defer os.RemoveAll(stage)
	}
	if err != nil {
		return err
	}
	tsc, err := tool(ctx, stage, compiler, "--noEmit", "--pretty", "false")
	if err != nil {
		return err
	}
	if output, err := tsc.CombinedOutput(); err != nil {
		return fmt.Errorf("nothing was exported, as the code in %s would not compile:\n%s", c.Dir, strings.TrimSpace(string(output)))
	}
	return nil
}

func (c *Changes) stage() (stage string, err error) {
	dir, _ := filepath.Abs(c.Dir)
	if err := os.MkdirAll(filepath.Dir(dir), 0o755); err != nil {
		return "", err
	}
	if stage, err = os.MkdirTemp(filepath.Dir(dir), ".sayso-export-"); err != nil {
		return "", err
	}
	entries, _ := os.ReadDir(dir)
	for _, entry := range entries {
		name := entry.Name()
		changes := slices.ContainsFunc(slices.Collect(maps.Keys(c.Files)), func(path string) bool { return strings.HasPrefix(path+"/", name+"/") })
		if name == "node_modules" {
			err = errors.Join(err, os.Symlink(filepath.Join(dir, name), filepath.Join(stage, name)))
		} else if changes || !strings.HasPrefix(name, ".") {
			err = errors.Join(err, copyCode(dir, name, stage))
		}
	}
	return stage, errors.Join(err, (&Changes{Dir: stage, Files: c.Files}).Apply())
}

func copyCode(dir, name, stage string) error {
	return fs.WalkDir(os.DirFS(dir), name, func(path string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() || !slices.Contains([]string{".ts", ".mts", ".cts", ".js", ".json"}, filepath.Ext(path)) {
			return err
		}
		data, err := os.ReadFile(filepath.Join(dir, path))
		return errors.Join(err, files.Write(filepath.Join(stage, path), data, 0o644))
	})
}

// Apply writes the files. The manifest goes last, so that it never claims what a crash left unwritten.
func (c *Changes) Apply() error {
	names := slices.SortedFunc(maps.Keys(c.Files), func(a, b string) int {
		return strings.Compare(strings.Replace(a, manifestName, "\xff", 1), strings.Replace(b, manifestName, "\xff", 1))
	})
	for _, name := range names {
		if err := files.Write(filepath.Join(c.Dir, name), []byte(c.Files[name]), 0o644); err != nil {
			return err
		}
	}
	return nil
}

// Install runs npm install in the folder, unless Playwright is already within its reach.
func (c *Changes) Install(ctx context.Context, out io.Writer) error {
	_, err := tool(ctx, c.Dir, map[bool]string{false: runner, true: bddgen}[c.Architecture.hasFeatures()])
	if err == nil || errors.Is(err, ErrNoNode) {
		return err
	}
	if source, isNew := c.Files["package.json"]; isNew {
		if err := files.Write(filepath.Join(c.Dir, "package.json"), []byte(source), 0o644); err != nil {
			return err
		}
	}
	npm := exec.CommandContext(ctx, "npm", "install", "--no-audit", "--no-fund")
	npm.Dir, npm.Stdout, npm.Stderr = c.Dir, out, out
	if err := npm.Run(); err != nil {
		return fmt.Errorf("npm install in %s: %w", c.Dir, err)
	}
	return nil
}

// ProjectOf returns the folder of the Playwright project that a file lies in.
func ProjectOf(file string) (string, error) {
	if _, err := os.Stat(file); err != nil {
		return "", err
	}
	folder, _ := filepath.Abs(file)
	for above := ""; folder != above; above, folder = folder, filepath.Dir(folder) {
		if _, err := os.Stat(filepath.Join(folder, ConfigName)); err == nil {
			return folder, nil
		}
	}
	return "", fmt.Errorf("%s: there is no %s in a folder above it", file, ConfigName)
}

// ConfigName is the file that makes a folder a Playwright project.
const ConfigName = "playwright.config.ts"

// Prepare readies a project to run some of its tests or features, and returns the files that Playwright knows them by.
func Prepare(ctx context.Context, dir string, tests, env []string) ([]string, error) {
	if _, err := tool(ctx, dir, runner); err != nil {
		return nil, err
	}
	if !slices.ContainsFunc(tests, func(test string) bool { return strings.HasSuffix(test, ".feature") }) {
		return tests, nil
	}
	generate, err := tool(ctx, dir, bddgen)
	if err != nil {
		return nil, err
	}
	generate.Env = env
	if output, err := generate.CombinedOutput(); err != nil {
		return nil, fmt.Errorf("bddgen: %w\n%s", err, output)
	}
	generated := slices.Clone(tests)
	for i, test := range tests {
		generated[i] = test + ".spec.js"
	}
	return generated, nil
}
