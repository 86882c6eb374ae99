package playwright

import (
	"cmp"
	"strconv"
	"strings"
)

// Fault is an error's text, taken apart. Wording differs between versions, so any field but the first two may be empty.
type Fault struct {
	Text     string // without colour codes
	Headline string
	Call     string // the method that failed: "click", "goto", "toHaveText"
	Checks   bool   // Call is a matcher
	Negated  bool
	Locator  string
	Found    bool     // the locator matched an element
	Matches  []string // the elements, when it matched several
	Obstacle string   // what kept an action from the element
	Expected string
	Received string
	URL      string // that was being opened
	Code     string // the line of source that failed
	Function string // in which it failed, if that has a name
	Stack    []Frame
}

// Frame is a place in a stack.
type Frame struct {
	File string
	Line int
}

// Fault takes the error apart.
func (e Error) Fault() Fault {
	fault := Fault{Text: strings.TrimSpace(WithoutColour(cmp.Or(e.Message, e.Value)))}
	for line := range strings.Lines(fault.Text) {
		line = strings.TrimSpace(line)
		if fault.Headline == "" {
			fault.Headline = strings.TrimPrefix(line, "Error: ")
		}
		if !fault.readPlace(line) {
			fault.readCall(line)
			fault.readField(line)
			fault.readLog(strings.TrimLeft(line, "- 0123456789×"))
		}
	}
	return fault
}

// readPlace takes in a line of the stack or of the code frame.
func (f *Fault) readPlace(line string) bool {
	if place, ok := strings.CutPrefix(line, "at "); ok {
		if function, inner, ok := strings.Cut(place, " ("); ok && strings.HasSuffix(inner, ")") {
			if f.Stack == nil {
				f.Function = function
			}
			place = inner
		}
		place, _ = cutNumber(strings.TrimSuffix(place, ")")) // the column
		if file, number := cutNumber(place); number > 0 {
			f.Stack = append(f.Stack, Frame{File: strings.TrimPrefix(slashed(file), "file://"), Line: number})
		}
		return true
	}
	margin, code, ok := strings.Cut(line, "|")
	if !ok || strings.Trim(margin, "> 0123456789") != "" {
		return false
	}
	if strings.HasPrefix(margin, ">") {
		f.Code = strings.TrimSpace(code)
	}
	return true
}

func cutNumber(place string) (string, int) {
	at := strings.LastIndexByte(place, ':')
	number, err := strconv.Atoi(place[at+1:])
	if at < 0 || err != nil {
		return place, 0
	}
	return place[:at], number
}

// readCall finds "expect(locator).not.toBeVisible()", which a custom message may precede, or "locator.click:".
func (f *Fault) readCall(line string) {
	if f.Call != "" {
		return
	}
	if _, rest, ok := strings.Cut(line, "expect("); ok {
		_, rest, _ = strings.Cut(rest, ").")
		rest, f.Negated = strings.CutPrefix(rest, "not.")
		f.Call, _, _ = strings.Cut(rest, "(")
		f.Checks = true
		return
	}
	for field := range strings.SplitSeq(line, ": ") {
		object, method, _ := strings.Cut(field, ".")
		if isWord(object) && isWord(method) {
			f.Call, f.Checks = method, object == "expect"
		}
		if !strings.HasSuffix(field, "Error") {
			break
		}
	}
}

func (f *Fault) readField(line string) {
	if _, rest, ok := strings.Cut(line, "strict mode violation: "); ok {
		f.Locator, _, _ = strings.Cut(rest, " resolved to ")
		f.Matches = []string{}
	}
	if number, match, ok := strings.Cut(line, ") <"); ok && f.Matches != nil && strings.Trim(number, "0123456789") == "" {
		f.Matches = append(f.Matches, "<"+match)
	}
	label, value, _ := strings.Cut(line, ":")
	switch value = strings.TrimSpace(value); {
	case label == "Locator":
		f.Locator = value
	case strings.HasPrefix(label, "Expected") && f.Expected == "":
		f.Expected = value
	case strings.HasPrefix(label, "Received") && f.Received == "":
		f.Received = value
	}
}

var obstacles = []string{
	"element is not enabled", "element is not visible", "element is not editable", "element is not stable",
	"element is outside of the viewport", "intercepts pointer events", "did not find some options",
}

func (f *Fault) readLog(line string) {
	if rest, ok := strings.CutPrefix(line, "waiting for "); ok && f.Locator == "" {
		if selector, ok := strings.CutPrefix(rest, "selector "); ok { // before version 1.27
			f.Locator = "locator(" + selector[:strings.LastIndexByte(selector, '"')+1] + ")"
		} else if name, _, ok := strings.Cut(rest, "("); ok && isWord(name) {
			f.Locator = rest[:strings.LastIndexByte(rest, ')')+1]
		}
	}
	if rest, ok := strings.CutPrefix(line, `navigating to "`); ok {
		f.URL, _, _ = strings.Cut(rest, `"`)
	} else if rest, ok := strings.CutPrefix(line, "→ "); ok {
		_, f.URL, _ = strings.Cut(rest, " ")
	}
	if strings.HasPrefix(line, "locator resolved to") || strings.HasPrefix(line, "selector resolved to") {
		f.Found = !strings.Contains(line, "resolved to 0 elements")
	}
	for _, obstacle := range obstacles {
		if strings.HasPrefix(line, obstacle) || strings.HasSuffix(line, obstacle) {
			f.Obstacle = line
		}
	}
}

// WithoutColour removes the terminal codes from one of Playwright's messages.
func WithoutColour(text string) string {
	var plain strings.Builder
	plain.Grow(len(text))
	for {
		before, after, found := strings.Cut(text, "\x1b[")
		plain.WriteString(before)
		if !found {
			return plain.String()
		}
		after = strings.TrimLeft(after, "0123456789;")
		text = after[min(1, len(after)):]
	}
}

func isWord(text string) bool {
	return text != "" && !strings.ContainsFunc(text, func(r rune) bool { return !isNameRune(r) })
}

func isNameRune(r rune) bool {
	return r == '_' || r == '$' || 'a' <= r|0x20 && r|0x20 <= 'z' || '0' <= r && r <= '9'
}
