package playwright

import (
	"io"
	"os"
	"path"
	"strings"
	"sync"

	"sayso/internal/files"
)

// Files finds, inside one repository, the files that a report names. A report may come from another machine,
// so a path is known by its longest ending that exists. Neither a path nor a link leads outside.
type Files struct {
	Root    *os.Root
	Folders []string // in Root, where an ending may start
	found   sync.Map // a reported folder → the local ones that it may be
}

// Source returns the place in the repository of a source file, or "".
func (f *Files) Source(reported string) string {
	if !isScript(reported) || strings.Contains(reported, "/node_modules/") {
		return ""
	}
	return f.find(path.Split(slashed(reported)))
}

// Attachment returns the place in the repository of an attachment, or "". It must be in a folder of the same name.
func (f *Files) Attachment(reported string) string {
	folder, name := path.Split(slashed(reported))
	above, folder := path.Split(path.Clean(folder))
	return f.find(above, path.Join(folder, name))
}

func (f *Files) find(folder, name string) string {
	for _, local := range f.localFolders(folder) {
		if info, err := f.Root.Stat(path.Join(local, name)); err == nil && info.Mode().IsRegular() {
			return path.Join(local, name)
		}
	}
	return ""
}

func (f *Files) localFolders(reported string) []string {
	if known, ok := f.found.Load(reported); ok {
		return known.([]string)
	}
	var locals []string
	for ending, more := reported, true; more; {
		for _, start := range f.Folders {
			if info, err := f.Root.Stat(path.Join(start, ending)); err == nil && info.IsDir() {
				locals = append(locals, path.Join(start, ending))
			}
		}
		_, ending, more = strings.Cut(ending, "/")
	}
	f.found.Store(reported, locals)
	return locals
}

// Read returns the text of a file that was found, or "" if it has gone since.
func (f *Files) Read(place string) string {
	file, err := f.Root.Open(place)
	if err != nil {
		return ""
	}
	defer file.Close()
	text, _ := io.ReadAll(io.LimitReader(file, files.MaxText))
	return string(text)
}

func isScript(name string) bool {
	switch path.Ext(name) {
	case ".ts", ".tsx", ".mts", ".cts", ".js", ".jsx", ".mjs", ".cjs":
		return true
	}
	return false
}
