package policy

import (
	"fmt"
	"net/url"
	"slices"
	"strings"
	"unicode"

	"sayso/internal/element"
	"sayso/internal/words"
)

// OfElement rates a click on a node by what would really be hit: the control around it or under its centre,
// that control's words, icon and address, and the dialog or form that it confirms.
func OfElement(n *element.Node) Risk {
	var found Risk
	for _, control := range reached(n) {
		found = worst(found, ofControl(control), ofSurroundings(control))
	}
	return found
}

// reached lists the elements that a click on n sets off.
func reached(n *element.Node) []*element.Node {
	hit := []*element.Node{n}
	if around := n.Parent.Closest(isControl); around != nil && (!isControl(n) || around.Role != "") {
		hit = append(hit, around)
	}
	if label := n.Closest(func(at *element.Node) bool { return at.Control != nil }); label != nil {
		hit = append(hit, label.Control)
	}
	x, y := n.Box.X+n.Box.Width/2, n.Box.Y+n.Box.Height/2
	for _, inner := range n.Subtree()[1:] {
		box := inner.Box
		if isControl(inner) && !inner.Is(element.Hidden) && box.X <= x && x < box.Right() && box.Y <= y && y < box.Bottom() {
			hit = append(hit, inner)
		}
	}
	return hit
}

func isControl(n *element.Node) bool {
	switch n.Role {
	case "button", "link", "menuitem", "menuitemcheckbox", "menuitemradio", "option", "tab", "checkbox", "radio", "switch":
		return true
	}
	return n.Is(element.Pointer)
}

func ofControl(n *element.Node) Risk {
	if n.Is(element.Editable) || n.Tag == "select" {
		return Risk{} // a click only focuses it
	}
	found := ofText("says", label(n))
	if address, err := url.Parse(n.Href); err == nil && n.Role == "link" {
		found = worst(found, ofMarkup("leads to", address.Path+" "+address.RawQuery+" "+address.Fragment+" "+address.Opaque))
	}
	for _, part := range ownParts(n) {
		found = worst(found, ofMarkup("is marked", part.TestID), ofMarkup("is marked", part.ID), ofMarkup("is marked", part.FieldName))
		if part.Text() == "" { // a class names the action only where it draws an icon
			found = worst(found, ofMarkup("has the icon", part.Class))
		}
	}
	return found
}

// ownParts is n and what lies in it, apart from other controls: a row is not its Delete button.
func ownParts(n *element.Node) []*element.Node {
	parts := []*element.Node{n}
	for _, child := range n.Children {
		if !isControl(child) || child.Role == "" && n.Role != "" {
			parts = append(parts, ownParts(child)...)
		}
	}
	return parts
}

// label is every word that a control shows or announces.
func label(n *element.Node) string {
	var text strings.Builder
	for _, part := range ownParts(n) {
		if part.Tag == "" || part.Tag == "input" && part.Role == "button" {
			text.WriteString(part.Value)
		}
		if part.Is(element.Block | element.Spaced) {
			text.WriteByte(' ')
		}
		if names := part.AriaLabel + " " + part.Label + " " + part.Title + " " + part.Alt + " " + part.Glyph; strings.TrimSpace(names) != "" {
			text.WriteString(" " + names + " ")
		}
	}
	return words.Tidy(text.String())
}

func ofText(verb, text string) Risk {
	harm := OfWords(text)
	if harm == Harmless {
		return Risk{}
	}
	return Risk{Harm: harm, Sign: sign(verb, text)}
}

// sign quotes text whole or not at all, as half of a secret would get past the redactor.
func sign(verb, text string) string {
	if len(text) > 200 {
		return verb + " something destructive"
	}
	return fmt.Sprintf("%s %q", verb, text)
}

// ofMarkup rates a name such as deleteUser or btn-trash. Only destruction counts: markup says
// "disable" and "archive" about much that is harmless.
func ofMarkup(verb, name string) Risk {
	var spaced strings.Builder
	previous := ' '
	for _, r := range name {
		if unicode.IsUpper(r) && unicode.IsLower(previous) {
			spaced.WriteByte(' ')
		}
		spaced.WriteRune(r)
		previous = r
	}
	if OfWords(spaced.String()) < Destroys {
		return Risk{}
	}
	return Risk{Harm: Destroys, Sign: sign(verb, name)}
}

// ofSurroundings rates what a button agrees to.
func ofSurroundings(n *element.Node) Risk {
	name, known := normalise(label(n)), vocabulary()
	pressable := n.Role == "button" || n.Role == "link" || n.Role == "" && n.Is(element.Pointer)
	if !pressable || known.declines.begin(name) {
		return Risk{}
	}
	var found Risk
	if dialog := n.Closest(isDialog); dialog != nil && strings.TrimSpace(name) != "" {
		found = ofText("confirms a dialog that says", question(dialog))
	}
	form := n.Closest(func(at *element.Node) bool { return at.Tag == "form" })
	if form != nil && n.Role == "button" {
		found = worst(found, ofChoices(form), ofMarkup("submits to", form.Href))
	}
	if onlyAgrees(label(n)) {
		found = worst(found, ofText("agrees to", nearestQuestion(n)))
	}
	return found
}

// onlyAgrees is true of "OK" and "Yes, really", and not of "Continue shopping", which says for itself what it does.
func onlyAgrees(label string) bool {
	first, _, _ := strings.Cut(label, ",")
	rest := normalise(first)
	for _, term := range vocabulary().agrees {
		rest = strings.ReplaceAll(rest, term, " ")
	}
	return strings.TrimSpace(rest) == "" && rest != normalise(first)
}

func isDialog(n *element.Node) bool { return n.Role == "dialog" || n.Role == "alertdialog" }

// question is what a container says apart from its controls. Where it has fields of its own to fill in,
// that is its title alone, because help text often mentions deleting.
func question(container *element.Node) string {
	fields := 0
	for _, inner := range container.Subtree() {
		if inner.Is(element.Editable) && inner.Visible() {
			fields++
		}
	}
	text := []string{container.AriaLabel}
	for _, part := range ownParts(container) {
		if part.Visible() && (fields <= 1 && part.Tag == "" || fields > 1 && part.Role == "heading") {
			text = append(text, part.Text())
		}
	}
	return words.Tidy(strings.Join(text, " "))
}

// nearestQuestion is the closest prose around a button, for confirmations that are a page or a plain box.
func nearestQuestion(n *element.Node) string {
	for around := range n.Ancestors() {
		if text := question(around); text != "" || isDialog(around) {
			return text
		}
	}
	return ""
}

// ofChoices rates what is chosen in a form, such as the bulk action "Delete selected".
func ofChoices(form *element.Node) Risk {
	var found Risk
	for _, field := range form.Subtree() {
		if at := slices.IndexFunc(field.Options, func(o element.Option) bool { return o.Selected }); at >= 0 {
			found = worst(found, ofText("submits the choice", field.Options[at].Text))
		}
		if field.Is(element.Checked) {
			found = worst(found, ofText("submits the choice", label(field)))
		}
	}
	return found
}
