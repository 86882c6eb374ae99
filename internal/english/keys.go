package english

import (
	"slices"
	"strings"
	"sync"
	"unicode/utf8"
)

var keyNames = sync.OnceValue(synonyms[string]{
	{"Control", "control, ctrl, ctl, ctrlleft, ctrlright, ctrl/cmd, cmd/ctrl, controlormeta"},
	{"Shift", "shift, shiftleft, shiftright, ⇧"},
	{"Alt", "alt, option, opt, altleft, altright, optionleft, optionright, ⌥"},
	{"Meta", "meta, cmd, command, ⌘"},
	{"Enter", "enter, return, ↵"},
	{"Tab", "tab"},
	{"Escape", "escape, esc"},
	{" ", "space, spacebar, space bar"},
	{"Backspace", "backspace, back space"},
	{"Delete", "delete, del"},
	{"Insert", "insert, ins"},
	{"Home", "home"},
	{"End", "end"},
	{"PageUp", "pageup, page up, pgup"},
	{"PageDown", "pagedown, page down, pgdn, pgdown"},
	{"ArrowUp", "arrowup, arrow up, up arrow, up, uparrow, ↑"},
	{"ArrowDown", "arrowdown, arrow down, down arrow, down, downarrow, ↓"},
	{"ArrowLeft", "arrowleft, arrow left, left arrow, left, leftarrow, ←"},
	{"ArrowRight", "arrowright, arrow right, right arrow, right, rightarrow, →"},
	{"+", "plus"},
	{"-", "minus"},
	{",", "comma"},
	{".", "period"},
	{"/", "slash"},
}.index)

func isModifier(key string) bool {
	return slices.Contains([]string{"Control", "Shift", "Alt", "Meta"}, key)
}

// ReadKeys reads one chord, such as "ctrl+shift+p" or "Page Down", as the keys of a step.Press.
func ReadKeys(chord string) ([]string, bool) {
	rest := strings.TrimSpace(chord)
	var keys []string
	for {
		at := strings.IndexAny(rest, "+- ")
		if at <= 0 {
			break
		}
		modifier := keyNames()[strings.ToLower(rest[:at])]
		if !isModifier(modifier) {
			break
		}
		keys = append(keys, modifier)
		if rest = strings.TrimSpace(rest[at+1:]); len(rest) > 1 {
			rest = strings.TrimLeft(rest, "+- ")
		}
	}
	key := keyName(rest)
	if key == "" {
		return nil, false
	}
	return append(keys, key), true
}

func keyName(text string) string {
	folded := strings.ToLower(text)
	if name, known := keyNames()[strings.ReplaceAll(strings.ReplaceAll(folded, "_", " "), "-", " ")]; known {
		return name
	}
	if n, ok := wholeNumber(strings.TrimPrefix(folded, "f")); ok && folded[0] == 'f' && n >= 1 && n <= 24 {
		return strings.ToUpper(text)
	}
	if digit := strings.TrimPrefix(folded, "num"); utf8.RuneCountInString(digit) == 1 {
		return digit // testers write Ctrl+A and "the K key" for the unshifted letter
	}
	return ""
}

func (p *parser) keys(s span) []choice {
	text := p.written(s)
	if s.len() > 1 {
		text = strings.Join(strings.FieldsFunc(text, func(r rune) bool { return closers(r) != "" }), "")
	}
	if keys, ok := ReadKeys(text); ok {
		return only(keys, 0)
	}
	return nil
}
