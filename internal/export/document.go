package export

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"sayso/internal/typescript"
)

// document is one file of the project, as it is and as it will be.
type document struct {
	*written
	path         string // in the project, with forward slashes
	before, text string
	outline      *typescript.File // of a file that has been edited by hand
	edited       bool
	imported     map[string]bool // the names that this export has had it import
}

// nameMark stands for a member's name in its source until that is chosen.
const nameMark = "\x00"

// classFile is a document that holds one class.
type classFile struct {
	*document
	accessor string // the getter by which the app or the API reaches it
	names    map[string]bool
	bySource map[string]string // members' names, by the digest of their source
	end      int               // where the class's closing brace stands in the text as it was
	added    []string
}

func newClassFile(doc *document, name, empty string) (*classFile, error) {
	c := &classFile{document: doc, accessor: camel(wordsOf(name)), names: map[string]bool{}, bySource: map[string]string{}}
	if doc.Members == nil || doc.text == "" {
		doc.Members = map[string]string{}
	}
	if doc.text == "" {
		doc.text = empty
	}
	c.end = strings.LastIndex(doc.text, "}")
	for member := range doc.Members {
		c.names[member] = !doc.edited
	}
	if doc.edited {
		at := slices.IndexFunc(doc.outline.Classes, func(one typescript.Class) bool { return one.Name == name })
		if at < 0 {
			return nil, fmt.Errorf("%s: it has no class %s to add to", doc.outline.Path, name)
		}
		c.end = doc.outline.Classes[at].Body.End - 1
		for _, member := range doc.outline.Classes[at].Members { // one that was only renamed is still the same member
			c.names[member.Name] = true
			c.bySource[shapeOf(strings.Replace(doc.outline.Slice(member.Span), member.Name, nameMark, 1))] = member.Name
		}
	}
	for _, member := range slices.Sorted(maps.Keys(doc.Members)) {
		if c.names[member] {
			c.bySource[doc.Members[member]] = member
		}
	}
	return c, nil
}

// shapeOf is a digest of source that a formatter's spaces, quotes and commas do not change.
func shapeOf(source string) string {
	return digest(strings.NewReplacer(`"`, `'`, ",)", ")", ",}", "}", ";", "").Replace(strings.Join(strings.Fields(source), "")))
}

// add returns the name of the member with this source. If the class has never had it, it is added under the first name that is free.
func (c *classFile) add(source string, names ...string) string {
	shape := shapeOf(source)
	if known, ok := c.bySource[shape]; ok {
		return known
	}
	taken := func(name string) bool {
		return c.names[name] || name == "page" || name == "open" || name == "constructor"
	}
	name := free(names[max(0, slices.IndexFunc(names, func(name string) bool { return !taken(name) }))], "", taken)
	c.names[name], c.bySource[shape], c.Members[name] = true, name, shape
	c.added = append(c.added, indent(strings.Replace(source, nameMark, name, 1))+"\n")
	return name
}

func (c *classFile) finish() {
	if len(c.added) == 0 {
		return
	}
	gap := "\n"
	if head := c.text[:c.end]; !strings.HasSuffix(head, "\n") && !strings.HasSuffix(head, "{") {
		gap = "\n\n"
	}
	c.text = c.text[:c.end] + c.inItsLineEnds(gap+strings.Join(c.added, "\n")) + c.text[c.end:]
}

func (d *document) inItsLineEnds(source string) string {
	if strings.Contains(d.before, "\r\n") {
		return strings.ReplaceAll(source, "\n", "\r\n")
	}
	return source
}

// unit is a part of a file that is written, kept or dropped as a whole: a test, a scenario or a step definition.
type unit struct{ key, text string }

func (u unit) record() string { return fmt.Sprint(len(u.text), ":", digest(u.text)) }

// find returns where a unit stands just as it was written.
func (d *document) find(record string) (start, end int, ok bool) {
	size, sum, _ := strings.Cut(record, ":")
	length, _ := strconv.Atoi(size)
	for start < len(d.text) && length > 0 {
		end = start
		for left := length; left > 0 && end < len(d.text); end++ {
			if d.text[end] != '\r' {
				left--
			}
		}
		if d.text[end-1] == '\n' && digest(strings.ReplaceAll(d.text[start:end], "\r", "")) == sum {
			return start, end, true
		}
		start += strings.IndexByte(d.text[start:]+"\n", '\n') + 1
	}
	return 0, 0, false
}

// merge adds new units and renews those that nobody has edited. It drops those that keeps rejects, unless they
// have been edited, and returns the keys of the edited ones that are now out of date.
func (d *document) merge(head string, units []unit, keeps func(key string) bool) (outdated []string) {
	if d.text == "" || d.Units == nil {
		d.Units = map[string]string{}
	}
	if d.text == "" {
		d.text = head
	}
	fresh := map[string]bool{}
	for _, u := range units {
		old, known := d.Units[u.key]
		if fresh[u.key] = true; old == u.record() {
			continue
		}
		if !known {
			d.text += d.inItsLineEnds("\n" + u.text)
		} else if start, end, ok := d.find(old); ok {
			d.text = d.text[:start] + d.inItsLineEnds(u.text) + d.text[end:]
		} else {
			outdated = append(outdated, u.key)
			continue
		}
		d.Units[u.key] = u.record()
	}
	for key, record := range d.Units {
		if fresh[key] || keeps(key) {
			continue
		}
		if start, end, ok := d.find(record); ok {
			d.text = strings.TrimSuffix(strings.TrimSuffix(d.text[:start], "\n"), "\r") + d.text[end:]
			delete(d.Units, key)
		}
	}
	return outdated
}
