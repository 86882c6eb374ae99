package locate

import (
	"slices"
	"strings"

	"sayso/internal/element"
	"sayso/internal/step"
	"sayso/internal/words"
)

// opposites pairs each state with the one that is its absence.
var opposites = map[step.State]step.State{
	step.Enabled: step.Disabled, step.Unchecked: step.Checked, step.Collapsed: step.Expanded,
}

// InState reports whether an element is in a state.
func InState(n *element.Node, state step.State) bool {
	if opposite, ok := opposites[state]; ok {
		return CanBe(n, state) && !InState(n, opposite)
	}
	switch state {
	case step.Disabled:
		return isDisabled(n)
	case step.Checked:
		return isChecked(n)
	case step.Selected:
		return isSelected(n)
	case step.Focused:
		return n.Is(element.Focused) || IsField(n) && holdsFocus(n)
	case step.Empty:
		return isEmpty(n)
	case step.Expanded:
		return isExpanded(n)
	case step.Editable:
		return IsField(n) && !n.Is(element.ReadOnly) && !isDisabled(n)
	case step.ReadOnly:
		return n.Is(element.ReadOnly) || !takesInput(n)
	case step.Required:
		return n.Is(element.Required) || isStarred(n) || isGroupClassed(n, "required")
	case step.Invalid:
		return isInvalid(n)
	case step.InView:
		return isInView(n)
	case step.Struck:
		return n.Find(func(inner *element.Node) bool { return isText(inner) && inner.Is(element.Struck) }) != nil
	}
	return false
}

func isDisabled(n *element.Node) bool {
	switch {
	case n.Is(element.Disabled), n.Tag != "input" && classed(n, "disabled"):
		return true
	case n.Is(element.Inert): // what waits behind a dialog has not been disabled
		return (&Page{Tree: n.Tree}).Dialog() == nil
	case n.Tag == "fieldset":
		return n.Find(takesInput) != nil && n.Find(func(inner *element.Node) bool { return takesInput(inner) && !isDisabled(inner) }) == nil
	}
	return n.Parent != nil && n.Parent.Tag == "li" && classed(n.Parent, "disabled")
}

func isChecked(n *element.Node) bool {
	if toggle := n.Find(isToggle); toggle != nil {
		return toggle.Is(element.Checked)
	}
	if isTick, isMark := markIn(n); isMark {
		return isTick
	}
	if isTick, isBox := boxIconIn(n); isBox {
		return isTick
	}
	if row := n.Closest(isRow); row != nil && cellCount(row) > 0 && cellsOf(row)[0].Contains(n) && (row.Is(element.Selected) || classed(row, "selected")) {
		return true // the drawn box that selects a row
	}
	return n.Is(element.Checked|element.Selected) || classed(n, "checked", "on", "active", "selected", "completed", "done")
}

func isEmpty(n *element.Node) bool {
	switch {
	case isTable(n):
		return len(dataRows(n)) == 0
	case isDrawnTable(n):
		return saysEmpty(n.First().Next().Text())
	case isCell(n) && n.Find(func(inner *element.Node) bool {
		return isPicture(inner) && inner.Visible() && inner.Closest(IsControl) == nil
	}) != nil:
		return false
	}
	return strings.Trim(words.Tidy(Content(Match{Node: n})), " \u200b") == "" || showsPlaceholder(n) || !IsField(n) && saysEmpty(n.Text())
}

// markIn reports whether all that a cell shows is a tick or a cross, and which.
func markIn(cell *element.Node) (isTick, isMark bool) {
	if !isCell(cell) || hasWords(cell.Text()) || cell.Find(IsControl) != nil {
		return false, false
	}
	mark := cell.First()
	if mark == nil || !mark.Visible() {
		return false, true // a column of ticks leaves the others blank
	}
	said := hints(mark)
	if picture := mark.Find(isPicture); picture != nil {
		said = append(said, words.Split(picture.Alt+" "+picture.AriaLabel+" "+picture.Title)...)
	}
	yes := covers(said, "tick") || anyIn(said, []string{"yes", "true", "checked", "✅"})
	no := covers(said, "cross") || anyIn(said, []string{"no", "false", "unchecked", "blank", "❌"})
	return yes && !no, yes || no
}

func statesFold(n *element.Node) bool { return n.Is(element.Expanded | element.Collapsed) }

// isPopup reports whether the element is of a kind that is open whenever it is there.
func isPopup(n *element.Node) bool { return isDialog(n) || hasRole(n, "menu", "listbox") }

func isExpanded(n *element.Node) bool {
	if holder := n.Find(statesFold); holder != nil {
		return holder.Is(element.Expanded)
	}
	return isPopup(n) || classed(n, "open", "expanded", "show")
}

func isInView(n *element.Node) bool {
	window := element.Box{Width: n.Tree.Viewport.Width, Height: n.Tree.Viewport.Height}
	inWindow := n.Box.Bottom() > 0 && n.Box.Y < window.Height && n.Box.Right() > 0 && n.Box.X < window.Width
	return inWindow && n.Closest(func(outer *element.Node) bool { return outer.Is(element.Scrolls) && !overlaps(outer.Box, n.Box) }) == nil
}

// CanBe reports whether a state, or its absence, says anything about an element. Text is neither ticked nor unticked.
func CanBe(n *element.Node, state step.State) bool {
	switch state {
	case step.Checked, step.Unchecked:
		_, isMark := markIn(n)
		return isMark || n.Find(isToggle) != nil || isDrawnToggle(n) || hasBoxIcon(n) || hasRole(n, "button", "option")
	case step.Enabled, step.Disabled:
		isMarked := orAbove(n, 1, func(outer *element.Node) bool { return classed(outer, "disabled") })
		isOfSuchKind := IsControl(n) || looksPressable(n) || n.Tag == "a" || n.Tag == "fieldset"
		return isOfSuchKind || isMarked || n.Is(element.Disabled)
	case step.Expanded, step.Collapsed:
		return isPopup(n) || isDropdown(n) || n.Find(statesFold) != nil
	}
	return true
}

// Words that deny a state, make it a condition, or make a class such as "fill-current" a matter of colour.
var notOfState = []string{"not", "no", "fill", "stroke", "when", "if", "unless", "while", "until"}

// classed reports whether a class names one of the states, as "active", "is-active" and "tab--active" do.
func classed(n *element.Node, states ...string) bool {
	for class := range strings.FieldsSeq(n.Class) {
		if hasWord(lastWord(class), states) && !hasWord(class, notOfState) {
			return true
		}
	}
	return false
}

// isStarred reports whether a field's label has the star that forms put on what must be filled in, or a class that draws it.
func isStarred(n *element.Node) bool {
	if !takesValue(n) {
		return false
	}
	hasStar := func(text string) bool {
		return strings.HasPrefix(text, "*") || strings.HasSuffix(strings.TrimRight(text, ": "), "*")
	}
	drawsStar := func(label *element.Node) bool {
		return isLabelTag(label) && classed(label, "required") && !labelsAnother(label, n)
	}
	list := names(n)
	return len(list) > 0 && hasStar(list[0].text) || slices.ContainsFunc(fieldPart(n).Nodes(), drawsStar)
}

// IsBare reports whether a section has nothing under its title but buttons, or a notice that it has nothing.
func IsBare(section Match) bool {
	return !slices.ContainsFunc(section.Nodes(), func(n *element.Node) bool {
		if !isText(n) {
			return IsField(n) && n.Value != "" || n.Role == "img" && n.Visible() && n.Box.Height > 60 && !strings.Contains(n.Href+n.Class, "empty")
		}
		inTitleBar := section.title.Contains(n) || isCount(n.Text()) && sameLine(n.Box, section.title.Box)
		button := n.Closest(isPressable)
		return !inTitleBar && !saysEmpty(lineOf(n).Text()) && (button == nil || !offersToAdd(button.Text()))
	})
}

// saysEmpty reports whether some words are a notice that there is nothing to show. "No sound on login" is not.
func saysEmpty(text string) bool {
	said := words.Split(text)
	if len(said) == 0 || len(said) > 8 {
		return false
	}
	switch first, last := said[0], said[len(said)-1]; first {
	case "no", "nothing":
		isPlural := len(said) == 2 && words.Singular(last) != last
		return isPlural || slices.Contains([]string{"yet", "here", "found", "available", "data", "show", "display"}, last)
	case "drop", "drag":
		return last == "here"
	default:
		return last == "empty" && (len(said) == 1 || said[len(said)-2] == "is")
	}
}

// offersToAdd reports whether a control's words are those of one that adds something. "Add dark mode" is the name of a thing.
func offersToAdd(text string) bool {
	said := words.Split(text)
	isShort := len(said) <= 2 || len(said) == 3 && slices.Contains([]string{"a", "an", "another", "new"}, said[1])
	return len(said) > 0 && isShort && slices.Contains([]string{"add", "new", "create"}, said[0])
}
