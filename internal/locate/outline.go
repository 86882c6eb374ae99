package locate

import (
	"fmt"
	"strings"

	"sayso/internal/element"
	"sayso/internal/step"
	"sayso/internal/words"
)

// Outline is the page as compact text: its landmarks, headings, controls and text, indented by what holds them.
func Outline(tree *element.Tree) string {
	var out strings.Builder
	outline(&out, tree.Root(), 0)
	return out.String()
}

func outline(out *strings.Builder, n *element.Node, depth int) {
	write := func(line string) { fmt.Fprintf(out, "%s%s\n", strings.Repeat(" ", depth), line) }
	isInnerControl := func(inner *element.Node) bool { return inner != n && IsControl(inner) && usable(inner) }
	holdsControl := n.Find(isInnerControl) != nil
	switch role := RoleOf(n); {
	case n.Control != nil && !holdsControl, n.Is(element.Transparent|element.Clipped) && !holdsControl && !IsControl(n):
		return
	case IsControl(n) && n.Control == nil && usable(n) && (!holdsControl || role != ""):
		write(controlLine(n))
		if !holdsControl || n.Tag == "select" {
			return
		}
		depth++
	case n.Role == "row" && !holdsControl:
		write("row: " + strings.Join(strings.FieldsFunc(n.Text(), func(r rune) bool { return r == '\n' }), " | "))
		return
	case !holdsControl && n.Find(func(inner *element.Node) bool {
		return inner != n && (inner.Role == "heading" || inner.Role == "row" || inner.Role == "listitem")
	}) == nil:
		if text := words.Clip(n.Text(), 300); hasWords(text) && (role == step.Heading || role == step.Message) {
			write(fmt.Sprintf("%s %q", role, text))
		} else if hasWords(text) {
			write(text)
		}
		return
	case isDialog(n), containerTests[role] != nil && role != step.List, role == step.Row, role == step.Heading:
		if role == "" {
			role = step.Dialog
		}
		write(strings.TrimSuffix(fmt.Sprintf("%s %q", role, n.AriaLabel), ` ""`) + ":")
		depth++
	}
	for _, child := range n.Children {
		outline(out, child, depth)
	}
}

func controlLine(n *element.Node) string {
	line := string(RoleOf(n))
	if line == "" {
		line = "control"
	}
	if name := Name(n); name != "" {
		line += fmt.Sprintf(" %q", words.Clip(name, 80))
	} else if said := hints(n); len(said) > 0 {
		line += " (" + strings.Join(said[:min(4, len(said))], " ") + ")"
	}
	if value := Content(Match{Node: n}); IsField(n) && value != "" {
		line += fmt.Sprintf(" = %q", words.Clip(value, 80))
	}
	for _, state := range []step.State{step.Disabled, step.Required, step.Expanded} {
		if InState(n, state) {
			line += " " + string(state)
		}
	}
	if n.Is(element.Checked | element.Selected) {
		line += " selected"
	}
	return line
}
