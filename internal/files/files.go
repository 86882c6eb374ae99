// Package files reads the text files that people save, and writes files so that a crash loses nothing.
package files

import (
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// MaxText is the size in bytes of the largest spec, config or data file.
const MaxText = 16 << 20

// ReadText returns a file's text as UTF-8. A byte-order mark picks the encoding and is dropped.
func ReadText(path string) (string, error) {
	file, err := os.Open(path)
	if err != nil {
		return "", err
	}
	defer file.Close()
	raw, err := io.ReadAll(io.LimitReader(file, MaxText+1))
	if err != nil {
		return "", err
	}
	if len(raw) > MaxText {
		return "", fmt.Errorf("%s: larger than the limit of %d MiB", path, MaxText>>20)
	}
	text, _, err := transform.Bytes(unicode.BOMOverride(transform.Nop), raw)
	return string(text), err
}

// Write replaces a file in one step, making its folder if need be.
// A file that exists keeps its mode; a new one gets mode.
func Write(path string, data []byte, mode fs.FileMode) error {
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target
	}
	if info, err := os.Stat(path); err == nil {
		if !info.Mode().IsRegular() { // a pipe or /dev/stdout cannot be replaced
			return os.WriteFile(path, data, mode)
		}
		mode = info.Mode().Perm()
	}
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		return err
	}
	draft := filepath.Join(filepath.Dir(path), ".sayso-"+rand.Text()[:10]+".tmp")
	err := os.WriteFile(draft, data, mode)
	if err == nil {
		err = os.Rename(draft, path)
	}
	if err != nil {
		_ = os.Remove(draft)
		return fmt.Errorf("write %s: %w", path, errors.Unwrap(err))
	}
	return nil
}
