package evidence

import (
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"unicode"
)

// ApprovedSuffix ends the name of the folder, beside a spec, that holds its approved pictures.
const ApprovedSuffix = ".screenshots"

// ApprovedPath is where a spec's approved picture is kept. The names that tell it from the spec's others
// become one safe file name. Each system has its own picture, because each draws text in its own way.
func ApprovedPath(spec string, names ...string) string {
	words := strings.FieldsFunc(strings.ToLower(strings.Join(names, " ")), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsNumber(r) })
	return filepath.Join(spec+ApprovedSuffix, strings.Join(slices.Concat(words, []string{runtime.GOOS}), "-")+".png")
}
