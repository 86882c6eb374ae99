package triage

import (
	"strconv"
	"strings"

	"sayso/internal/playwright"
	"sayso/internal/step"
)

// ariaRoles are the ARIA names of those roles in Sayso's outlines that triage tells apart.
var ariaRoles = map[step.Role]string{
	step.Button: "button", step.Link: "link", step.Tab: "tab", step.MenuItem: "menuitem", step.Field: "textbox",
	step.Dropdown: "combobox", step.Checkbox: "checkbox", step.Heading: "heading", step.Message: "alert",
}

// parseOutline reads the structure that Sayso keeps of a failed page: `button "Save"` or bare text, a line each.
func parseOutline(outline string) *playwright.Page {
	root := &playwright.Element{}
	for line := range strings.Lines(outline) {
		element := &playwright.Element{Text: strings.TrimSpace(line), Parent: root}
		role, rest, _ := strings.Cut(element.Text, ` "`)
		if quoted, err := strconv.QuotedPrefix(`"` + rest); err == nil && ariaRoles[step.Role(role)] != "" {
			element.Role, element.Text = ariaRoles[step.Role(role)], ""
			element.Name, _ = strconv.Unquote(quoted)
		}
		root.Children = append(root.Children, element)
	}
	return &playwright.Page{Root: root}
}
