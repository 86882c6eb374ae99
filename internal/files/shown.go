package files

import (
	"os"
	"path/filepath"
)

// Shown is a path as results give it: from the working directory, with forward slashes.
func Shown(path string) string {
	if here, err := os.Getwd(); err == nil && filepath.IsAbs(path) {
		if relative, err := filepath.Rel(here, path); err == nil {
			path = relative
		}
	}
	return filepath.ToSlash(path)
}
