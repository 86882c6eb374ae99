package playwright

import (
	"cmp"
	"slices"
	"strings"

	"golang.org/x/net/html"

	"sayso/internal/words"
)

var (
	testIDAttributes = []string{"data-testid", "data-test-id", "data-test", "data-cy", "data-qa", "data-pw"}
	unrenderedTags   = []string{"head", "script", "style", "noscript"}
	namedByContent   = []string{"button", "link", "heading", "tab", "option", "menuitem", "cell", "columnheader", "row", "treeitem", "switch", "checkbox", "radio"}
)

// ParseHTML reads the page out of its markup, or returns nil.
func ParseHTML(markup string) *Page {
	document, err := html.Parse(strings.NewReader(markup))
	if err != nil || markup == "" {
		return nil
	}
	return pageOf(fromHTML(document), "")
}

func fromHTML(node *html.Node) *Element {
	element := &Element{Tag: node.Data, Attrs: map[string]string{}}
	for _, attr := range node.Attr {
		element.Attrs[attr.Key] = attr.Val
	}
	for child := range node.ChildNodes() {
		switch child.Type {
		case html.ElementNode:
			element.add(fromHTML(child))
		case html.TextNode:
			element.addMarkupText(child.Data)
		}
	}
	return element
}

func (e *Element) addMarkupText(text string) {
	if e.Tag != "textarea" {
		e.addText(words.Tidy(text))
	}
}

// pageOf gives bare markup the roles and names that a browser would, as far as they can be told without styles.
func pageOf(root *Element, testIDAttribute string) *Page {
	labels := map[string]*Element{} // by the id that they name
	ids := map[string]*Element{}
	for e := range root.Within() {
		if e.Tag == "label" {
			labels[e.Attrs["for"]] = e
		}
		ids[e.Attrs["id"]] = e
		e.Role = roleOf(e)
		for _, name := range append([]string{testIDAttribute}, testIDAttributes...) {
			if value := e.Attrs[name]; value != "" {
				e.Attrs[TestID] = cmp.Or(e.Attrs[TestID], value)
			}
		}
		e.Hidden = isHidden(e)
	}
	delete(labels, "")
	delete(ids, "")
	for e := range root.Within() {
		if e.Role != "" {
			e.Name = words.Tidy(nameOf(e, cmp.Or(ids[e.Attrs["aria-labelledby"]], labels[e.Attrs["id"]])))
		}
	}
	return &Page{Root: root, HasDOM: true}
}

func isHidden(e *Element) bool {
	_, hidden := e.Attrs["hidden"]
	_, open := e.Attrs["open"]
	return hidden || slices.Contains(unrenderedTags, e.Tag) || e.Tag == "dialog" && !open || e.Attrs["type"] == "hidden" ||
		strings.Contains(strings.ReplaceAll(e.Attrs["style"], " ", ""), "display:none")
}

func roleOf(e *Element) string {
	if role := e.Attrs["role"]; role != "" {
		return role
	}
	switch e.Tag {
	case "input":
		return inputRole(e.Attrs["type"])
	case "button", "dialog", "form", "main", "table", "option", "img", "article":
		return e.Tag
	case "h1", "h2", "h3", "h4", "h5", "h6":
		return "heading"
	}
	return tagRoles[e.Tag]
}

var tagRoles = map[string]string{
	"a": "link", "select": "combobox", "textarea": "textbox", "tr": "row", "td": "cell", "th": "columnheader", "li": "listitem",
	"ul": "list", "ol": "list", "nav": "navigation", "header": "banner", "footer": "contentinfo", "aside": "complementary",
	"section": "region", "fieldset": "group", "p": "paragraph", "output": "status", "progress": "progressbar",
}

func inputRole(kind string) string {
	switch kind {
	case "submit", "button", "reset", "image":
		return "button"
	case "checkbox", "radio":
		return kind
	case "search":
		return "searchbox"
	case "number":
		return "spinbutton"
	case "range":
		return "slider"
	}
	return "textbox"
}

func nameOf(e, label *Element) string {
	for above := e.Parent; label == nil && above != nil && e.IsField(); above = above.Parent {
		if above.Tag == "label" {
			label = above
		}
	}
	switch {
	case e.Attrs["aria-label"] != "":
		return e.Attrs["aria-label"]
	case label != nil:
		return strings.Replace(label.Content(), e.Content(), "", 1)
	case e.Tag == "input" && e.Role == "button":
		return e.Attrs["value"]
	case slices.Contains(namedByContent, e.Role):
		return cmp.Or(e.Content(), e.Attrs["title"])
	}
	return cmp.Or(e.Attrs["alt"], e.Attrs["title"], e.Attrs["placeholder"])
}
