package locate

import (
	"slices"
	"strings"

	"sayso/internal/element"
	"sayso/internal/step"
)

// fit is how well an element's kind suits a target's role and a step's use for it.
type fit int

const (
	unfit      fit = iota
	lastResort     // a heading as something to click, or a link as something to choose from
	plain          // text that gives no sign of being a control
	tolerable
	suitable
	stated
)

// fitOf says how well an element suits both the role that the user stated and the use that the step has for it.
func fitOf(n *element.Node, role step.Role, use Use) fit {
	forUse := fitForUse(n, use)
	if role == step.AnyRole || forUse == unfit {
		return forUse
	}
	forRole := fitForRole(n, role)
	if forRole == plain && use == Read && role != step.Label {
		return unfit // a check that names a kind is not met by mere text
	}
	if forRole == stated && forUse == tolerable && use != Click {
		return suitable
	}
	return forRole
}

// rung is one of a ladder of tests, of which the first that holds gives the fit.
type rung struct {
	holds bool
	fit   fit
}

func firstOf(ladder ...rung) fit {
	for _, step := range ladder {
		if step.holds {
			return step.fit
		}
	}
	return unfit
}

func fitForUse(n *element.Node, use Use) fit {
	field, control := IsField(n), IsControl(n)
	switch use {
	case Fill:
		return firstOf(rung{field, suitable}, rung{isToggle(n) || n.Role == "radiogroup" || isDropdown(n) || n.Type == "file", tolerable})
	case Choose:
		return firstOf(rung{n.Tag == "select" || hasRole(n, "combobox", "radiogroup"), stated}, rung{isDropdown(n), suitable}, rung{onlyLeadsAway(n), lastResort},
			rung{control && !isToggle(n) && !labelsNothing(n), tolerable})
	case Pick:
		return firstOf(rung{hasRole(n, "option", "radio", "menuitem", "menuitemradio", "menuitemcheckbox", "treeitem"), stated},
			rung{field, unfit}, rung{control, suitable}, rung{n.Role != "heading" && n.Role != "columnheader" && !isLabelTag(n), plain})
	case Tick:
		return firstOf(rung{isToggle(n), suitable}, rung{isDrawnToggle(n) || n.Role == "option" || hasBoxIcon(n), tolerable})
	case Upload:
		return firstOf(rung{n.Type == "file", suitable}, rung{control && !field && !isToggle(n), tolerable}, rung{!control, plain})
	case Expand:
		return firstOf(rung{statesFold(n) || isDropdown(n), stated}, rung{control && !field && !isToggle(n), suitable},
			rung{!control, plain})
	case Click:
		title := n.Role == "heading" || n.Tag == "legend" || n.Tag == "caption"
		borrowsName := isToggle(n) && n.Label == "" && n.Text() == "" // often from a link beside it
		return firstOf(rung{field && n.Is(element.Editable) || borrowsName, tolerable}, rung{control, suitable}, rung{title, lastResort}, rung{true, plain})
	}
	return firstOf(rung{control, suitable}, rung{true, plain})
}

func fitForRole(n *element.Node, role step.Role) fit {
	clickable := looksPressable(n)
	text := !IsControl(n) && n.Role != "heading"
	switch role {
	case step.Button:
		return firstOf(rung{isFaceOfSelect(n), suitable}, rung{n.Role == "button", stated}, rung{clickable && marked(n, "button", "btn"), stated}, rung{clickable, suitable}, rung{isToggle(n), tolerable})
	case step.Link:
		return firstOf(rung{n.Role == "link" || n.Tag == "a", stated}, rung{clickable, suitable})
	case step.Icon:
		isDrawn, hasOnlyTooltip := isPicture(n) || isGlyph(n), !hasWords(n.Text()) && n.Title+n.AriaLabel != ""
		return firstOf(rung{clickable && showsOnlyIcon(n), stated}, rung{clickable || isDrawn, suitable}, rung{hasOnlyTooltip, tolerable})
	case step.Field:
		return firstOf(rung{IsField(n), stated}, rung{isToggle(n) || n.Type == "file" || n.Role == "radiogroup" || isDropdown(n), tolerable})
	case step.SearchBox:
		return firstOf(rung{isSearchBox(n), stated}, rung{n.Is(element.Editable), tolerable})
	case step.Checkbox:
		return firstOf(rung{isToggle(n) && n.Role != "radio", stated}, rung{isDrawnToggle(n) || hasBoxIcon(n), suitable}, rung{isToggle(n), tolerable})
	case step.Radio:
		return firstOf(rung{hasRole(n, "radio", "menuitemradio"), stated}, rung{isToggle(n), tolerable})
	case step.Dropdown:
		return firstOf(rung{n.Role == "listbox" && n.Tag != "select", suitable}, rung{isDropdown(n), stated},
			rung{statesFold(n), suitable}, rung{onlyLeadsAway(n), lastResort}, rung{IsControl(n) && !isToggle(n) && (!isLabelTag(n) || n.Find(isDropdown) != nil), tolerable})
	case step.Slider:
		return firstOf(rung{n.Role == "slider", stated}, rung{isDrawnSlider(n), stated})
	case step.Option:
		return firstOf(rung{hasRole(n, "option", "radio"), stated}, rung{IsField(n), unfit}, rung{IsControl(n), tolerable}, rung{text, plain})
	case step.Tab:
		submits := n.Type == "submit" && n.Tag == "input"
		return firstOf(rung{n.Role == "tab", stated}, rung{clickable && (inTabs(n) || isUnderlinedTab(n)), suitable}, rung{submits, unfit},
			rung{clickable || n.Role == "radio", tolerable}, rung{text, plain})
	case step.MenuItem:
		return firstOf(rung{hasRole(n, "menuitem", "menuitemradio", "menuitemcheckbox"), stated}, rung{clickable, suitable}, rung{text, plain})
	case step.Heading:
		return firstOf(rung{n.Role == "heading", stated}, rung{!IsField(n) && looksLikeTitle(n), tolerable})
	case step.ColumnHeader:
		isMarked := func(outer *element.Node) bool { return marked(outer, "header", "head", "sortable") }
		return firstOf(rung{inRole(n, "columnheader"), stated}, rung{n.Closest(isMarked) != nil, tolerable})
	case step.Image:
		return firstOf(rung{n.Role == "img" || n.Tag == "img" || n.Type == "image", stated}, rung{isPaintedPicture(n) || showsInitials(n), suitable},
			rung{n.Tag == "svg" || n.Tag == "canvas", tolerable})
	case step.Spinner:
		return firstOf(rung{isSpinner(n), stated})
	}
	return firstOf(rung{!IsField(n), suitable})
}

// labelsNothing is true of the label of a group, which style sheets give the hand cursor of all labels.
func labelsNothing(n *element.Node) bool { return isLabelTag(n) && n.Control == nil && size(n) <= 3 }

// inTabs reports whether the element is in a row of tabs, as opposed to the pane under them.
func inTabs(n *element.Node) bool {
	return orAbove(n, 3, func(outer *element.Node) bool {
		isPane := marked(outer, "pane", "panel", "content", "body") || outer.Box.Height > 100 && outer.Box.Width > 300
		return outer.Role == "tablist" || marked(outer, "tab", "tabs", "tabular") && !isPane
	})
}

// looksPressable reports whether a person would click the element, or would if it were not disabled.
func looksPressable(n *element.Node) bool {
	switch {
	case n.Is(element.Editable):
		return false
	case isPressable(n), n.Is(element.Pointer), isDropdown(n):
		return true
	}
	return n.Role == "" && (IsControl(n) || classed(n, "button", "btn"))
}

// onlyLeadsAway reports whether the element is a link that gives no sign of opening a list.
func onlyLeadsAway(n *element.Node) bool { return leadsSomewhere(n) && !statesFold(n) }

// isUnderlinedTab reports whether utility classes draw the element as a tab, on a line with others.
func isUnderlinedTab(n *element.Node) bool {
	return slices.Contains(strings.Fields(n.Class), "border-b-2") && hasNeighbourOnLine(n)
}
