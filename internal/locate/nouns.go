package locate

import (
	"slices"
	"strings"

	"sayso/internal/element"
	"sayso/internal/step"
)

var (
	multilineNouns = []string{"textarea", "text area", "editor", "text editor", "rich text editor", "code editor"}
	textBoxNouns   = []string{"text box", "textbox", "text field", "textfield", "text input", "text input field"}
	arrowNouns     = []string{"arrow", "chevron", "caret"}
	arrowSigns     = []string{
		"arrow", "chevron", "caret", "angle", "expand", "toggle", "toggler", "dropdown", "up", "down", "left", "right", "next", "prev", "previous",
		"▾", "▼", "▸", "▶", "►", "▲", "›", "‹", "»", "«", ">", "<", "→", "←", "↑", "↓",
	}
	pictureNouns = []string{"logo", "avatar"}
)

// answersToNoun reports whether an element of the right role is also the narrower kind that the user's noun names.
func answersToNoun(n *element.Node, target *step.Target) bool {
	switch {
	case target.Role == step.Field && slices.Contains(multilineNouns, target.Noun):
		return n.Is(element.Editable) && n.Tag != "input"
	case target.Role == step.Field && slices.Contains(textBoxNouns, target.Noun):
		return n.Is(element.Editable)
	case target.Role == step.Spinner && n.Tag == "progress" && n.Value != "0": // it measures something
		return strings.HasPrefix(target.Noun, "progress")
	case target.Role == step.Icon && slices.Contains(arrowNouns, target.Noun):
		return isArrow(n)
	case target.Role == step.Icon:
		return showsOnlyIcon(n)
	case target.Role == step.Image && slices.Contains(pictureNouns, target.Noun):
		return covers(pictureWords(n), target.Noun)
	}
	return true
}

// pictureWords is all that a picture and its frame say about it.
func pictureWords(n *element.Node) []string {
	said := append(hints(n), splitIdentifier(n.Alt+" "+n.AriaLabel+" "+n.Title)...)
	for frame := range n.Ancestors() {
		if frame.Parent == nil || frame.Box.Height > 2*n.Box.Height+20 || frame.End-frame.Index > 12 {
			break
		}
		said = append(said, marks(frame)...)
	}
	return said
}

// isArrow reports whether the element is an arrow, or a dropdown that is opened by one.
func isArrow(n *element.Node) bool {
	if !showsOnlyIcon(n) {
		return isDropdown(n) && endsInArrow(n)
	}
	return statesFold(n) || n.Is(element.HasPopup) || anyIn(hints(n), arrowSigns)
}
