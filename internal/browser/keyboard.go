package browser

import (
	"context"
	"runtime"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/chromedp/cdproto/input"

	"sayso/internal/cdp"
)

const shift = 8

var modifierBits = map[string]int64{"Alt": 1, "Control": 2, "Meta": 4, "Shift": shift}

var namedKeys = map[string]int64{
	"Backspace": 8, "Tab": 9, "Enter": 13, "Shift": 16, "Control": 17, "Alt": 18, "Pause": 19, "CapsLock": 20,
	"Escape": 27, "PageUp": 33, "PageDown": 34, "End": 35, "Home": 36, "ArrowLeft": 37, "ArrowUp": 38,
	"ArrowRight": 39, "ArrowDown": 40, "Insert": 45, "Delete": 46, "Meta": 91, "ContextMenu": 93,
}

// The keys of a US keyboard that are not letters: what each types, without Shift and with it.
var symbolKeys = []struct {
	types   string
	code    string
	keyCode int64
}{
	{"0)", "Digit0", 48}, {"1!", "Digit1", 49}, {"2@", "Digit2", 50}, {"3#", "Digit3", 51}, {"4$", "Digit4", 52},
	{"5%", "Digit5", 53}, {"6^", "Digit6", 54}, {"7&", "Digit7", 55}, {"8*", "Digit8", 56}, {"9(", "Digit9", 57},
	{"  ", "Space", 32}, {";:", "Semicolon", 186}, {"=+", "Equal", 187}, {",<", "Comma", 188}, {"-_", "Minus", 189},
	{".>", "Period", 190}, {"/?", "Slash", 191}, {"`~", "Backquote", 192}, {"[{", "BracketLeft", 219},
	{`\|`, "Backslash", 220}, {"]}", "BracketRight", 221}, {`'"`, "Quote", 222},
}

// On macOS the editing shortcuts belong to the system, so the browser must be told what they do.
var macCommands = map[string]string{"a": "selectAll", "c": "copy", "x": "cut", "v": "paste", "z": "undo"}

// keyEvent describes a key, named as in KeyboardEvent.key. A key that a US keyboard lacks has no Code.
func keyEvent(key string, held int64) input.DispatchKeyEventParams {
	event := input.DispatchKeyEventParams{Key: key, Modifiers: held}
	upper := strings.ToUpper(key)
	switch number, err := strconv.ParseInt(strings.TrimPrefix(key, "F"), 10, 64); {
	case modifierBits[key] != 0:
		event.Code, event.WindowsVirtualKeyCode, event.Location = key+"Left", namedKeys[key], 1
	case namedKeys[key] != 0:
		event.Code, event.WindowsVirtualKeyCode = key, namedKeys[key]
	case key[0] == 'F' && err == nil:
		event.Code, event.WindowsVirtualKeyCode = key, 111+number
	case len(key) == 1 && "A" <= upper && upper <= "Z":
		event.Code, event.WindowsVirtualKeyCode = "Key"+upper, int64(upper[0])
		if held&shift != 0 {
			event.Key = upper
		}
	}
	for _, symbol := range symbolKeys {
		if len(key) == 1 && strings.Contains(symbol.types, key) {
			event.Code, event.WindowsVirtualKeyCode = symbol.code, symbol.keyCode
			if held&shift != 0 {
				event.Key = symbol.types[1:]
			}
		}
	}
	switch {
	case held&^shift != 0:
		if command := macCommands[key]; command != "" && runtime.GOOS == "darwin" {
			event.Commands = []string{command}
		}
	case key == "Enter":
		event.Text = "\r"
	case utf8.RuneCountInString(key) == 1:
		event.Text = event.Key
	}
	return event
}

func (t *tab) key(down bool, event input.DispatchKeyEventParams) *cdp.Pending {
	switch {
	case !down:
		event.Type, event.Text, event.Commands = "keyUp", "", nil
	case event.Text == "":
		event.Type = "rawKeyDown"
	default:
		event.Type = "keyDown"
	}
	return cdp.Send(t.link, input.DispatchKeyEvent, event)
}

// hold presses modifier keys and returns their bits.
func (t *tab) hold(modifiers []string) (held int64) {
	for _, key := range modifiers {
		held |= modifierBits[key]
		t.key(true, keyEvent(key, held))
	}
	return held
}

func (t *tab) release(modifiers []string) (last *cdp.Pending) {
	for _, key := range modifiers {
		last = t.key(false, keyEvent(key, 0))
	}
	return last
}

// chord presses the last key while holding the others.
func (t *tab) chord(keys ...string) *cdp.Pending {
	modifiers := keys[:len(keys)-1]
	event := keyEvent(keys[len(keys)-1], t.hold(modifiers))
	t.key(true, event)
	last := t.key(false, event)
	if len(modifiers) > 0 {
		last = t.release(modifiers)
	}
	return last
}

// typeKeys types text key by key. What no key types is inserted.
func (t *tab) typeKeys(ctx context.Context, text string) (last *cdp.Pending) {
	for _, r := range text {
		key := strings.Replace(string(r), "\n", "Enter", 1)
		if keyEvent(key, 0).Code != "" {
			last = t.chord(key)
			continue
		}
		// Text and keys take different ways to the page, so each must arrive before the other is sent.
		if last != nil && t.wait(ctx, last) != nil {
			break
		}
		if last = t.insert(key); t.wait(ctx, last) != nil {
			break
		}
	}
	return last
}

func (t *tab) insert(text string) *cdp.Pending {
	return cdp.Send(t.link, input.InsertText, input.InsertTextParams{Text: text})
}

func (s *Session) markTop(ctx context.Context) (world, error) {
	w, err := s.top(ctx)
	if err != nil {
		return w, err
	}
	s.mark(w.tab)
	return w, w.run(ctx, nil, "")
}

// Press presses a chord, modifiers first, where the focus is.
func (s *Session) Press(ctx context.Context, keys []string) error {
	w, err := s.markTop(ctx)
	if err != nil {
		return err
	}
	return w.deliver(ctx, w.tab.chord(keys...))
}

// Type types text, which must not be empty, where the focus is.
func (s *Session) Type(ctx context.Context, text string) error {
	w, err := s.markTop(ctx)
	if err != nil {
		return err
	}
	return w.deliver(ctx, w.tab.typeKeys(ctx, text))
}
