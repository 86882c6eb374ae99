package locate

import (
	"slices"
	"strings"
	"unicode"

	"sayso/internal/element"
	"sayso/internal/words"
)

// source is where a name comes from. An element's own words outweigh those that merely stand near it.
type source int

const (
	shared source = iota // the label of its line, which stands by another control
	nearby
	tooltip
	own
)

type name struct {
	text   string
	source source
}

// Name is what a person would call the element.
func Name(n *element.Node) string {
	for _, candidate := range names(n) {
		isBorrowed := candidate.source == shared && namesItself(n)
		if text := words.Tidy(candidate.text); bare(words.Fold(text)) != "" && !isBorrowed {
			return strings.TrimRight(text, ":* ")
		}
	}
	return words.Tidy(n.Text() + n.Glyph)
}

// names lists all that a control answers to, the most natural first.
func names(n *element.Node) nameList {
	list := make(nameList, 0, 4)
	list.add(own, tiedLabels(n)...)
	if !takesValue(n) || isToggle(n) {
		list.add(sourceOfText(n), wordsIn(n), withoutShortcut(n))
	}
	list.add(own, n.AriaLabel)
	if n.Placeholder != "" && isSearchBox(n) { // the words beside a search box are seldom about it
		list.add(own, n.Placeholder)
	}
	if goesByNearbyLabel(n) {
		list.add(nearby, nearbyLabels(n)...)
		if IsField(n) {
			list.add(shared, lineLabel(n), rowLabel(n), stackLabel(n))
			list.add(nearby, wordsAround(n))
		}
	}
	if n.Label != "" && (n.Type == "date" || n.Type == "time") { // "the Added date"
		list.add(nearby, n.Label+" "+n.Type)
	}
	if next := n.Next(); n.Label != "" && isToggle(n) && next != nil && next.Control == n { // ( ) resolve as [fixed]
		list.add(nearby, restOfLine(next).Text())
	}
	list.add(own, n.Placeholder, n.Alt)
	list.add(tooltip, promptOf(n))
	if !strings.Contains(n.Title, "://") && n.Title != n.Href { // an address is not a name
		list.add(tooltip, n.Title)
	}
	switch {
	case !takesValue(n):
		list.add(sourceOfText(n), n.Text())
		for _, inner := range n.Subtree()[1:min(16, size(n))] {
			if !inner.Is(element.Hidden) && !isPressable(inner) {
				list.add(tooltip, inner.AriaLabel, inner.Alt, inner.Title)
			}
		}
	case !n.Is(element.Editable) && !isToggle(n):
		list.add(tooltip, n.Text()) // a dropdown often shows its name, or "Choose one", in place of a label
	}
	return list
}

// tiedLabels is the words of an element's label, without what else that label may wrap: its value, its notes or its setting.
func tiedLabels(n *element.Node) []string {
	switch {
	case n.Label == "":
		return nil
	case n.Role == "switch":
		return []string{withoutSetting(n.Label, n), n.Label}
	case IsField(n) && n.AriaLabel != "" && strings.HasPrefix(n.Label, n.AriaLabel):
		return []string{n.AriaLabel, strings.TrimSuffix(n.Label, n.Error)}
	}
	return []string{n.Label}
}

// sourceOfText says how much the words on a control name it. On a labelled dropdown they are only its value.
func sourceOfText(n *element.Node) source {
	if isToggle(n) || !isDropdown(n) && n.Label == "" {
		return own
	}
	if title := groupTitle(n); n.Label != "" || title != nil && isCalledLabel(title) {
		return tooltip
	}
	return own
}

// goesByNearbyLabel reports whether the element is named by the text near it. A menu in the site's furniture
// says what it is itself, while the button of a dropdown shows its value.
func goesByNearbyLabel(n *element.Node) bool {
	switch {
	case n.Label != "" && !labelHasOnlyValue(n), n.Is(element.Editable) && n.Is(element.AriaHidden) && n.Is(element.Transparent), n.Role == "combobox" && n.Find(isLabelTag) != nil:
		return false
	case takesValue(n), isDrawnSlider(n):
		return true
	case isDrawnToggle(n):
		return !isWordedButton(n) || saysState(n.Text())
	}
	return isDropdown(n) && !(hasWords(n.Text()) && (InChrome(n) || n.Closest(isTopBar) != nil))
}

type nameList []name

func (list *nameList) add(from source, texts ...string) {
	for _, text := range texts {
		if candidate := (name{text, from}); text != "" && !slices.Contains(*list, candidate) {
			*list = append(*list, candidate)
		}
	}
}

// wordsIn is a control's text without its icons and count badges, or else the text that it keeps for screen readers.
func wordsIn(n *element.Node) string {
	if n.End-n.Index <= 2 && n.Text() != "" || n.End-n.Index > 40 {
		return n.Text()
	}
	var shown, spoken strings.Builder
	nodes := n.Subtree()
	for i := 1; i < len(nodes); i++ {
		switch inner := nodes[i]; {
		case isLigature(inner), isBadge(inner, n), inner.Is(element.Floating) && hasRole(inner, "menu", "listbox", "tooltip"):
			i += inner.End - inner.Index - 1
			shown.WriteByte(' ')
		case inner.Tag != "" && inner.Is(element.Block|element.Spaced):
			shown.WriteByte(' ')
		case inner.Tag == "" && inner.Visible():
			if before := inner.Previous(); before != nil && before.Is(element.Block|element.Spaced) {
				shown.WriteByte(' ')
			}
			shown.WriteString(inner.Value)
		case inner.Tag == "" && !inner.Is(element.Hidden):
			spoken.WriteString(inner.Value)
		}
	}
	if bare(words.Fold(shown.String())) == "" && spoken.Len() > 0 {
		return spoken.String()
	}
	return strings.TrimSpace(shown.String())
}

// isLigature reports whether the element's text is the name of an icon, which a font draws as a picture.
func isLigature(n *element.Node) bool {
	return n.Class != "" && (strings.Contains(n.Class, "material-icons") || strings.Contains(n.Class, "material-symbols"))
}

// isBadge reports whether the element is a count that is set apart at the end of a control.
func isBadge(n, control *element.Node) bool {
	text := n.Text()
	endsControl := text != control.Text() && strings.HasSuffix(control.Text(), text)
	return isApart(n) && isCount(text) && endsControl
}

// isCount reports whether a text is a short number, such as a badge shows: 3, (12), 99+, 1.2k.
func isCount(text string) bool {
	return len(text) < 7 && hasDigit(text) && strings.TrimLeft(text, "0123456789+,.k()") == ""
}

func hasWords(text string) bool {
	return strings.ContainsFunc(text, func(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) })
}

// withoutShortcut is the words of a menu's item before the keys that it shows for itself, or "" if it shows none.
func withoutShortcut(item *element.Node) string {
	text := item.Text()
	at := strings.LastIndexAny(text, " \n")
	if at < 0 || !strings.HasPrefix(item.Role, "menuitem") && item.Role != "option" {
		return ""
	}
	keys := text[at+1:]
	isFunctionKey := len(keys) > 1 && len(keys) <= 3 && keys[0] == 'F' && isNumeral(keys[1:]) && item.Role != "option"
	isChord := strings.ContainsAny(keys, "⌘⌥⇧⌃") || slices.ContainsFunc([]string{"Ctrl+", "Alt+", "Shift+", "Cmd+"}, func(key string) bool { return strings.HasPrefix(keys, key) })
	if !isFunctionKey && !isChord {
		return ""
	}
	return text[:at]
}

// promptOf is what a select with no label says that it is for in its first option: "All statuses", "Choose a size".
func promptOf(list *element.Node) string {
	if list.Tag != "select" || list.Label != "" || len(list.Options) == 0 {
		return ""
	}
	said := words.Split(list.Options[0].Text)
	if len(said) < 2 || !slices.Contains([]string{"all", "any", "select", "choose", "filter", "please"}, said[0]) {
		return ""
	}
	said = slices.DeleteFunc(said[1:], func(word string) bool { return word == "by" || slices.Contains(labelFillers, word) })
	return words.Singular(strings.Join(said, " "))
}

// saysState reports whether a switch's words only tell how it is set.
func saysState(text string) bool {
	return all(words.Split(text), func(word string) bool {
		return slices.Contains([]string{"on", "off", "yes", "no", "enabled", "disabled"}, word)
	})
}

// withoutSetting is a switch's label less the word for how it is set, where that is drawn apart at its end: "Alerts [Off]".
func withoutSetting(label string, toggle *element.Node) string {
	at := strings.LastIndex(label, " ")
	isSetting := func(n *element.Node) bool { return isText(n) && n.Text() == label[at+1:] }
	if at < 0 || !saysState(label[at+1:]) || toggle.Parent.Find(isSetting) == nil {
		return ""
	}
	return label[:at]
}

// labelHasOnlyValue reports whether the label around a dropdown says nothing but what is chosen.
func labelHasOnlyValue(n *element.Node) bool {
	return n.Role == "combobox" && n.Label == n.Value && n.Tag == "input"
}
