package spec

import (
	"cmp"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"sayso/internal/config"
)

// folders lists a file's folder and those above it, up to the project's. Outside a project it goes two up.
func (r *reader) folders(file string) []string {
	folders, _ := r.places.get(filepath.Dir(file), func() (folders []string, _ error) {
		root, _ := filepath.Abs(r.config.Root)
		for folder := range config.Upward(filepath.Dir(file)) {
			folders = append(folders, folder)
			if absolute, _ := filepath.Abs(folder); absolute == root {
				return folders, nil
			}
		}
		return append(folders[:min(len(folders), 3)], r.config.Root), nil
	})
	return folders
}

// findFile looks for a file that another names: beside it, then in each folder above it and their snippets folders.
// "Use the login snippet" in login.txt means that file itself only when there is no other.
func (r *reader) findFile(from, name string, optionalExtensions ...string) (string, error) {
	name = filepath.FromSlash(strings.ReplaceAll(name, `\`, "/"))
	paths, _ := r.found.get(fmt.Sprint(filepath.Dir(from), "\x00", name, optionalExtensions), func() (paths []string, _ error) {
		for _, place := range r.placesFor(from, name) {
			for _, extension := range append([]string{""}, optionalExtensions...) {
				if isFile(place + extension) {
					paths = append(paths, filepath.ToSlash(place+extension))
				}
			}
		}
		return paths, nil
	})
	if len(paths) > 0 {
		return paths[max(0, slices.IndexFunc(paths, func(path string) bool { return path != from }))], nil
	}
	hint := ""
	for _, place := range r.placesFor(from, name) {
		hint = cmp.Or(hint, nearestFile(place))
	}
	return "", fmt.Errorf("no file %q beside %s, in a folder above it or in a %s folder there%s", filepath.ToSlash(name), from, snippetFolder, hint)
}

func (r *reader) placesFor(from, name string) []string {
	if filepath.IsAbs(name) {
		return []string{name}
	}
	var places []string
	for _, folder := range r.folders(from) {
		places = append(places, filepath.Join(folder, name), filepath.Join(folder, snippetFolder, name))
	}
	return places
}
