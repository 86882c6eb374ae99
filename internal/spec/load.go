package spec

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/sync/errgroup"

	"sayso/internal/config"
	"sayso/internal/words"
)

// Load reads the tests in the given files and folders, in order; PATH:LINE picks the test at that line.
// With no paths it reads the project's. Each of seen is told of each test as it is read, on any goroutine.
// The faults of all the files come back as one error, together with the tests of the sound ones.
func Load(cfg *config.Config, paths []string, seen ...func(*Test)) (*Suite, error) {
	if len(paths) == 0 {
		paths = cfg.Tests
	}
	if len(paths) == 0 {
		paths = []string{cfg.Root}
	}
	sources, err := findSources(paths)
	r := &reader{config: cfg}
	var group errgroup.Group
	group.SetLimit(runtime.GOMAXPROCS(0))
	for _, source := range sources {
		group.Go(func() error {
			source.tests, source.err = r.readSource(source)
			for i := range source.tests {
				for _, tell := range seen {
					tell(&source.tests[i])
				}
			}
			return nil
		})
	}
	_ = group.Wait()

	suite, faults, told := &Suite{}, []error{err}, map[string]bool{}
	for _, source := range sources {
		suite.Tests = append(suite.Tests, source.tests...)
		switch {
		case source.err == nil && len(source.tests) == 0:
			suite.LeftOut++
		case source.err != nil && !told[source.err.Error()]: // many files may share a broken snippet
			told[source.err.Error()] = true
			faults = append(faults, source.err)
		}
	}
	return suite, errors.Join(faults...)
}

// source is a file to read, and what came of it.
type source struct {
	path  string
	named bool  // by the user, not found in a folder
	whole bool  // all of its tests are wanted
	lines []int // or those at these lines
	tests []Test
	err   error
}

func findSources(paths []string) ([]*source, error) {
	var sources []*source
	var faults []error
	byPath := map[string]*source{}
	here, _ := os.Getwd()
	add := func(path string) *source {
		path = relativeTo(here, path)
		if byPath[path] == nil {
			byPath[path] = &source{path: path}
			sources = append(sources, byPath[path])
		}
		return byPath[path]
	}
	for _, argument := range paths {
		path, line, info, err := locate(argument)
		switch {
		case err != nil:
			faults = append(faults, err)
		case filepath.Ext(path) == ".lock" && slices.Contains(paths, strings.TrimSuffix(argument, ".lock")): // a shell's * took in both
		case info.IsDir():
			faults = append(faults, walk(path, func(path string) { add(path).whole = true }))
		case line > 0:
			source := add(path)
			source.named, source.lines = true, append(source.lines, line)
		default:
			source := add(path)
			source.named, source.whole = true, true
		}
	}
	return sources, errors.Join(faults...)
}

// relativeTo writes a path as results show it: from the working directory, with forward slashes.
func relativeTo(here, path string) string {
	if !filepath.IsAbs(path) {
		path = filepath.Join(here, path)
	}
	if relative, err := filepath.Rel(here, path); err == nil {
		path = relative
	}
	return filepath.ToSlash(path)
}

// locate finds the file or folder that an argument names. A file's extension may be left out.
func locate(argument string) (path string, line int, info fs.FileInfo, err error) {
	if info, err := os.Stat(argument); err == nil {
		return argument, 0, info, nil
	}
	path = argument
	if colon := strings.LastIndexByte(argument, ':'); colon > 0 {
		if number, err := strconv.Atoi(argument[colon+1:]); err == nil && number > 0 {
			path, line = argument[:colon], number
		}
	}
	for _, extension := range append([]string{""}, extensions()...) {
		if info, err := os.Stat(path + extension); err == nil && (line == 0 || !info.IsDir()) {
			return path + extension, line, info, nil
		} else if errors.Is(err, fs.ErrPermission) {
			return "", 0, nil, err
		}
	}
	return "", 0, nil, fmt.Errorf("%s: no such file or folder%s", path, nearestFile(path))
}

// nearestFile suggests the file that a path is likely a misspelling of.
func nearestFile(path string) string {
	entries, _ := os.ReadDir(filepath.Dir(path))
	names := make([]string, len(entries))
	for i, entry := range entries {
		names[i] = entry.Name()
	}
	if nearest := words.Nearest(filepath.Base(path), names); nearest != "" {
		return fmt.Sprintf("; did you mean %s?", filepath.Join(filepath.Dir(path), nearest))
	}
	return ""
}

// walk visits the files in a folder that may be specs.
func walk(folder string, visit func(path string)) error {
	// The trailing separator makes a link to a folder count as that folder.
	folder += string(filepath.Separator)
	return filepath.WalkDir(folder, func(path string, entry fs.DirEntry, err error) error {
		if err != nil || path == folder {
			return err
		}
		name := strings.ToLower(entry.Name())
		hidden := strings.HasPrefix(name, ".") || strings.HasPrefix(name, "~$")
		switch {
		case entry.IsDir() && (hidden || slices.Contains([]string{snippetFolder, lifecycleFolder, "node_modules", "environments"}, name)):
			return fs.SkipDir
		case entry.IsDir(), hidden, name == config.FileName, !slices.Contains(extensions(), filepath.Ext(name)):
		case entry.Type().IsRegular() || isFile(path):
			visit(path)
		}
		return nil
	})
}

func isFile(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.Mode().IsRegular()
}
