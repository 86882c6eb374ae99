package locate

import (
	"slices"
	"strings"

	"sayso/internal/element"
	"sayso/internal/words"
)

// choiceBox returns the box that is drawn for a scripted dropdown. Its input may be a mere cursor, or out of sight.
func choiceBox(control *element.Node) *element.Node {
	const narrowest, tallest = 100, 130
	box := widgetAround(control)
	for outer := range box.Ancestors() {
		isAmongTags := box == control && box.Tag == "input" && outer.Find(isRemover) != nil
		isDrawn := box.Visible() && box.Box.Width >= narrowest && !isAmongTags
		hugs := outer.Box.Height <= box.Box.Height+20 && outer.Box.Width <= box.Box.Width+120
		if isDrawn && !hugs || outer.Box.Height > tallest || isCell(outer) || holdsAnother(outer, box) {
			break
		}
		if isDrawn && !slices.Equal(words.Split(wordsIn(outer)), words.Split(wordsIn(box))) && !isCalledFrame(outer) && outer.Find(isRemover) == nil {
			break // those are words beside it
		}
		box = outer
	}
	return box
}

// choiceTexts returns the pieces of text by which a scripted dropdown shows what has been chosen.
func choiceTexts(control *element.Node) (texts []*element.Node) {
	box := choiceBox(control)
	isNoChoice := func(n *element.Node) bool {
		hangsOut := n.Is(element.Floating) && (n.Box.Bottom() > box.Box.Bottom()+8 || n.Box.Y < box.Box.Y-8)
		isOffered := hasRole(n, "option", "menuitem") && n.Find(isRemover) == nil
		isLabel := isLabelTag(n) || isCalledLabel(n) && n.Is(element.Floating) || control.Tag == "input" && words.Equal(n.Value, Name(control))
		return !n.Contains(control) && (hangsOut || isOffered || isLabel || isLigature(n))
	}
	for _, n := range box.Subtree() {
		if isText(n) && hasWords(n.Value) && n.Closest(func(outer *element.Node) bool { return box.Contains(outer) && isNoChoice(outer) }) == nil {
			texts = append(texts, n)
		}
	}
	return texts
}

// Choices returns what a scripted dropdown shows as chosen: one value, its tags, or a list with commas.
// What was only typed into it does not count, nor do the options of its open list.
func Choices(control *element.Node) (choices []string) {
	if showsPlaceholder(control) {
		return nil
	}
	for _, text := range choiceTexts(control) {
		choices = append(choices, words.Tidy(text.Value))
	}
	if len(choices) == 0 && control.Is(element.ReadOnly) && control.Value != "" {
		return []string{control.Value}
	}
	return choices
}

// ShowsChoice reports whether a scripted dropdown shows some words as a choice: alone, as a tag, or among commas.
func ShowsChoice(control *element.Node, choice string) bool {
	isIt := func(shown string) bool { return words.Equal(shown, choice) }
	return slices.ContainsFunc(Choices(control), func(shown string) bool {
		return isIt(shown) || slices.ContainsFunc(strings.Split(shown, ","), isIt)
	})
}

// TakesSeveral reports whether a scripted dropdown, which may be nil, is marked as allowing several choices.
func TakesSeveral(control *element.Node) bool {
	if control == nil {
		return false
	}
	box := choiceBox(control)
	return control.Closest(func(outer *element.Node) bool {
		return (box.Contains(outer) || outer == box.Parent) && marked(outer, "multiple", "multi", "multiselect")
	}) != nil
}

// TagRemover returns the × on the tag by which a dropdown shows a choice, or nil. With no choice, any tag will do.
func TagRemover(control *element.Node, choice string) *element.Node {
	box := choiceBox(control)
	for _, text := range choiceTexts(control) {
		if choice != "" && !words.Equal(text.Value, choice) {
			continue
		}
		for tag := text.Parent; tag != box && !tag.Contains(control) && wordsIn(tag) == wordsIn(text.Parent); tag = tag.Parent {
			if remover := tag.Find(isRemover); remover != nil && !remover.Contains(text) {
				return remover
			}
		}
	}
	return nil
}

func isRemover(n *element.Node) bool {
	return n.Tag != "" && n.Visible() && (says(n, "remove", "close", "delete") || n.Text() == "×") && !hasWords(n.Text())
}

// Clearer returns the × that empties a dropdown, or nil. It may show only under the pointer.
func Clearer(control *element.Node) *element.Node {
	return choiceBox(control).Find(func(n *element.Node) bool { return isFieldIcon(n, control) && says(n, "clear", "clearable") })
}

// FieldIcon returns the one icon in a field's box that may open its calendar, or nil.
func FieldIcon(field *element.Node) *element.Node {
	icons := withoutWrappers(collect(Match{Node: choiceBox(field)}, func(n *element.Node) bool {
		return isFieldIcon(n, field) && n.Visible() && IsControl(n) && !isRemover(n) && !says(n, "clear", "clearable")
	}))
	if len(icons) != 1 {
		return nil
	}
	return icons[0].Node
}

func isFieldIcon(n, field *element.Node) bool {
	return n.Tag != "" && n.Box.Width > 0 && n.Box.Width <= 60 && !n.Contains(field) && !IsField(n) && (!hasWords(n.Text()) || n.Find(isLigature) != nil)
}

// says reports whether an element's markup or hidden name has one of the words.
func says(n *element.Node, wanted ...string) bool {
	return marked(n, wanted...) || saysAny(splitIdentifier(n.AriaLabel+" "+n.Title), wanted...)
}

// Face returns what to point at for a dropdown: itself, or the box that draws it if its own element cannot be seen.
func Face(control *element.Node) *element.Node {
	if control.Visible() {
		return control
	}
	return choiceBox(control)
}
