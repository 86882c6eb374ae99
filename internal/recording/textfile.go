package recording

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"go.yaml.in/yaml/v4"
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"

	"sayso/internal/files"
)

// textFile is a user's file under edit. One that cannot be read is empty, and so matches no proposal.
type textFile struct {
	path, text string
	sum        string
	changed    bool
}

func readTextFile(path string) *textFile {
	text, _ := files.ReadText(path)
	return &textFile{path: path, text: text}
}

func (f *textFile) digest() string {
	if f.sum == "" {
		f.sum = digest(f.text)
	}
	return f.sum
}

func (f *textFile) set(text string) { f.text, f.sum, f.changed = text, "", true }

func (f *textFile) has(at int, words string) bool {
	return at >= 0 && at <= len(f.text) && strings.HasPrefix(f.text[at:], words)
}

// findOnLine gives the offset of words if they stand once on that line, or else -1.
func (f *textFile) findOnLine(number int, words string) int {
	offset := 0
	for line := range strings.Lines(f.text) {
		if number--; number == 0 {
			if found := occurrences(line, words); len(found) == 1 {
				return offset + found[0]
			}
			break
		}
		offset += len(line)
	}
	return -1
}

// replaceWords swaps the words at an offset, and returns the new ones as it spelled them.
func (f *textFile) replaceWords(at int, before, after string, quote bool) (string, error) {
	byHand := fmt.Sprintf("change %q to %q yourself", before, after)
	if !f.has(at, before) {
		return "", errors.New("the words come from a table, a parameter or an escaped string; " + byHand)
	}
	head, tail := f.text[:at], f.text[at+len(before):]
	for _, spelling := range spellings(head, after, quote) {
		if text := head + spelling + tail; !f.isYAML() || sameButFor(f.text, text, spelling) {
			f.set(text)
			return spelling, nil
		}
	}
	return "", errors.New("the new words cannot be quoted there; " + byHand)
}

// spellings lists the ways to write a name after head. None lets the page's text end a quote or name a variable.
func spellings(head, name string, quote bool) []string {
	if strings.Contains(name, "{{") || strings.Contains(name, "${") {
		return nil
	}
	var all []string
	for _, marks := range [][2]string{{`"`, `"`}, {"'", "'"}, {"“", "”"}} {
		closes := strings.Contains(name, marks[1])
		if closes && strings.HasSuffix(head, marks[0]) {
			return nil
		}
		if !closes {
			all = append(all, marks[0]+name+marks[1])
		}
	}
	if !quote {
		return []string{name}
	}
	return all
}

func (f *textFile) isYAML() bool {
	return slices.Contains([]string{".yaml", ".yml"}, strings.ToLower(filepath.Ext(f.path)))
}

// sameButFor reports whether two YAML texts differ in one value only, which now holds words.
func sameButFor(before, after, words string) bool {
	old, oldErr := yamlValues(before)
	now, err := yamlValues(after)
	if oldErr != nil || err != nil || len(old) != len(now) {
		return false
	}
	changes := 0
	for i := range old {
		if old[i] != now[i] {
			if changes++; !strings.Contains(now[i], words) {
				return false
			}
		}
	}
	return changes == 1
}

func yamlValues(text string) ([]string, error) {
	var root yaml.Node
	err := yaml.Unmarshal([]byte(text), &root)
	var values []string
	for queue := []*yaml.Node{&root}; len(queue) > 0; queue = append(queue[1:], queue[0].Content...) {
		values = append(values, queue[0].Value)
	}
	return values, err
}

// save writes a changed file in the encoding that it had.
func (f *textFile) save() error {
	if !f.changed {
		return nil
	}
	raw, err := os.ReadFile(f.path)
	if err != nil {
		return err
	}
	data, err := encodingOf(raw).NewEncoder().Bytes([]byte(f.text))
	if err != nil {
		return fmt.Errorf("%s: %w", f.path, err)
	}
	return files.Write(f.path, data, 0o644)
}

func encodingOf(raw []byte) encoding.Encoding {
	switch {
	case bytes.HasPrefix(raw, []byte("\xef\xbb\xbf")):
		return unicode.UTF8BOM
	case bytes.HasPrefix(raw, []byte("\xff\xfe")):
		return unicode.UTF16(unicode.LittleEndian, unicode.UseBOM)
	case bytes.HasPrefix(raw, []byte("\xfe\xff")):
		return unicode.UTF16(unicode.BigEndian, unicode.UseBOM)
	}
	return encoding.Nop
}
