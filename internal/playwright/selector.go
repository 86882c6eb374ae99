package playwright

import (
	"regexp"
	"strings"
	"sync"
)

// simpleSelector matches one piece of CSS: a combinator, a tag, an id or class, an attribute or a pseudo-class.
var simpleSelector = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`^(?:(\s*>\s*|\s+)|([a-zA-Z][\w-]*|\*)|([#.])([\pL\w-]+)|` +
		`\[([\w-]+)(?:=("[^"]*"|'[^']*'|[\w-]+))?\]|:([\w-]+)(?:\(("[^"]*"|'[^']*'|[^()]*)\))?)`)
})

// parseSelector reads the argument of locator(): CSS or text=, chained with >>. What else it meets is opaque.
func parseSelector(selector string) Locator {
	var locator Locator
	for piece := range strings.SplitSeq(selector, ">>") {
		piece = strings.TrimSpace(piece)
		if text, ok := strings.CutPrefix(piece, "text="); ok && !strings.HasPrefix(text, "/") {
			locator = append(locator, Part{Words: unquoted(text), Exact: unquoted(text) != text})
		} else if !strings.HasPrefix(piece, "nth=") {
			locator = append(locator, parseCSS(strings.TrimPrefix(piece, "css="))...)
		}
	}
	for i := range locator {
		locator[i].Method, locator[i].Selector = "locator", selector
	}
	return locator
}

func parseCSS(css string) Locator {
	parts := Locator{{}}
	for css != "" {
		match := simpleSelector().FindStringSubmatch(css)
		if match == nil {
			return Locator{{Opaque: true}}
		}
		css = css[len(match[0]):]
		combinator, tag, sigil, name, attribute, value, pseudo, argument := match[1], match[2], match[3], match[4], match[5], match[6], match[7], match[8]
		switch part := &parts[len(parts)-1]; {
		case combinator != "":
			parts = append(parts, Part{})
		case tag != "":
			part.Tag = strings.ToLower(strings.TrimPrefix(tag, "*"))
		case sigil == "#":
			part.Attrs = append(part.Attrs, Attr{"id", name})
		case sigil == ".":
			part.Attrs = append(part.Attrs, Attr{"class", name})
		case attribute != "":
			part.Attrs = append(part.Attrs, Attr{attribute, unquoted(value)})
		case strings.Contains(pseudo, "text"):
			part.Words = unquoted(argument)
		}
	}
	return parts
}

// engine matches a step of a selector as traces hold it: internal:role=button[name="Save"i], internal:label="Name"s.
var engine = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`^internal:([\w-]+)=(\w*)(?:.*?(?:\[([\w-]+)=)?("(?:[^"\\]|\\.)*"))?`)
})

func parseTraced(selector string) Locator {
	var locator Locator
	for piece := range strings.SplitSeq(selector, " >> ") {
		match := engine().FindStringSubmatch(piece)
		if match == nil {
			locator = append(locator, parseSelector(piece)...)
			continue
		}
		text := unescape(unquoted(match[4]))
		switch match[1] {
		case "testid":
			locator = append(locator, Part{Attrs: []Attr{{TestID, text}}})
		case "role":
			locator = append(locator, Part{Role: match[2], Words: text})
		case "label", "attr":
			locator = append(locator, Part{Method: "getByLabel", Words: text})
		case "text", "has-text":
			locator = append(locator, Part{Words: text, Narrows: match[1] == "has-text"})
		}
	}
	return locator
}

func unquoted(text string) string {
	if last := len(text) - 1; last > 0 && text[0] == text[last] && strings.ContainsAny(text[:1], `"'`) {
		return text[1:last]
	}
	return text
}
