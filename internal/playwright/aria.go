package playwright

import (
	"strings"
)

// ParseErrorContext reads the page out of an error-context attachment, or returns nil.
func ParseErrorContext(markdown string) *Page {
	_, snapshot, found := strings.Cut(strings.ReplaceAll(markdown, "\r\n", "\n"), "```yaml\n")
	if !found {
		return nil
	}
	snapshot, _, _ = strings.Cut(snapshot, "\n```")
	return ParseARIA(snapshot)
}

// ParseARIA reads an ARIA snapshot. It is YAML of one item a line, and is read by lines because a report can have
// thousands. What was typed into fields is left out, as it may be a password.
func ParseARIA(snapshot string) *Page {
	open := []*Element{{}}
	for line := range strings.SplitSeq(snapshot, "\n") {
		indent, item, ok := strings.Cut(line, "- ")
		if !ok {
			continue
		}
		open = open[:min(len(indent)/2+1, len(open))]
		parent := open[len(open)-1]
		key, value := splitItem(item)
		switch key {
		case "/url":
			parent.Attrs = map[string]string{"href": value}
		case "/placeholder":
			parent.Attrs = map[string]string{"placeholder": value}
		case "text":
			parent.addText(value)
		default:
			element := parseKey(key)
			element.addText(value)
			parent.add(element)
			open = append(open, element)
		}
	}
	return &Page{Root: open[0]}
}

func (e *Element) addText(text string) {
	if text != "" && !e.IsField() {
		e.add(&Element{Text: text})
	}
}

// splitItem cuts `key: value`. A key with a colon in it is in single quotes, and such a value in double ones.
func splitItem(item string) (key, value string) {
	if quoted, ok := strings.CutPrefix(item, "'"); ok {
		key, value, _ = strings.Cut(strings.ReplaceAll(quoted, "''", "\x00"), "'")
		key, value = strings.ReplaceAll(key, "\x00", "'"), strings.ReplaceAll(strings.TrimLeft(value, ": "), "\x00", "''")
	} else {
		key, value, _ = strings.Cut(strings.TrimSuffix(item, ":"), ": ")
	}
	if strings.HasPrefix(value, `"`) {
		value = unescape(unquoted(value))
	}
	return key, value
}

// parseKey reads `button "Save" [disabled] [ref=e8]`.
func parseKey(key string) *Element {
	role, rest, _ := strings.Cut(key, " ")
	element := &Element{Role: role}
	if strings.HasPrefix(rest, `"`) {
		element.Name = unescape((&scanner{rest: rest}).quoted())
	}
	return element
}
