package step

import "time"

// Open goes to a URL, or a path on the base URL. "/" is the home page.
type Open struct {
	URL    Value
	NewTab bool
}

// Travel moves through the tab's history.
type Travel struct{ By int } // -1 is back, 1 is forward, 0 reloads

// Click clicks an element.
type Click struct {
	Target    *Target
	Button    string // "right" or "middle"; empty is the left one
	Double    bool
	Modifiers []string // as in Press
}

// ClickOutside clicks a spot that is outside an element and on no control, as people do to close something.
type ClickOutside struct{ Target *Target } // none: the open dialog or menu, or else the focused field

// Repeat does an action again and again until a check holds on the settled page. If it holds already, nothing is done.
type Repeat struct{ Action, Until []Command } // the options of one action, and of one check

// Hover moves the pointer over an element.
type Hover struct{ Target *Target }

// Focus puts the keyboard's focus on an element.
type Focus struct{ Target *Target }

// Fill gives a control a value, in the way that the control takes one: text, date, slider or dropdown.
// An empty value clears it. With no Target, it types where the focus is and clears nothing.
type Fill struct {
	Target *Target
	Value  Value
	Append bool // keep what is there
	// Unquoted is set when there is no Target and the value had no quotes, and so may be a field's name.
	Unquoted bool
}

// Select chooses an option of a dropdown, list, menu or radio group, opening it if need be.
// With no From, it chooses the option, radio button or checkbox of that name wherever it is.
type Select struct {
	Option *Target // by Name or Ordinal
	From   *Target
	Remove bool // deselect
	OrNew  bool // an option that is not offered is to be created, as a tag is
}

// Tick sets a checkbox, switch or radio button.
type Tick struct {
	Target *Target
	Off    bool
}

// TickAll sets every checkbox that matches, of which there must be at least one.
type TickAll struct {
	Target *Target
	Off    bool
}

// Expand opens a section, menu, dropdown or tree node, unless it is open already.
type Expand struct {
	Target   *Target
	Collapse bool
}

// Dismiss closes a dialog, banner or message by its own close control, the browser's dialogs included.
type Dismiss struct{ Target *Target }

// Accept confirms the open dialog, the browser's or the page's. Text answers a prompt.
type Accept struct{ Text Value }

// Press presses one chord. Keys are KeyboardEvent.key values ("Enter", "ArrowDown", "a", " "),
// modifiers ("Control", "Shift", "Alt", "Meta") first.
type Press struct {
	Keys   []string
	Target *Target // focused first, if set
	Times  int     // zero is once
}

// Upload gives files to a file input, or to the button or drop zone that asks for them.
type Upload struct {
	Files  []Value
	Target *Target // none: the page's only file input
}

// Drag drags one element onto another, to a Side of it, or by some pixels.
type Drag struct {
	Target, To *Target
	Side       Side
	DX, DY     int
}

// Scroll moves the page or a scrolling element. To, Until, ToEnd and Pixels exclude each other;
// with none it moves by one screen.
type Scroll struct {
	In        *Target
	Direction string // "up", "down", "left" or "right"
	To        *Target
	Until     []Command // the options of one check
	ToEnd     bool
	Pixels    int
}

// LogIn fills in the page's login form and submits it. Some forms ask for no User.
type LogIn struct{ User, Password Value }

// LogOut clicks the page's log-out control.
type LogOut struct{}

// Search types into a search box and submits it.
type Search struct {
	Value  Value
	Target *Target // none: the page's search box
}

// Submit submits a form by its submit button.
type Submit struct{ Form *Target } // none: the form just filled, or the only one

// Window switches to a tab or window, or closes it.
type Window struct {
	Ordinal int   // 1 is the main one, -1 the newest; with no Name either, the current one
	Name    Value // part of its title or URL
	Close   bool
}

// Resize sets the viewport, by size or as a device: "phone", "tablet", "desktop", "iPhone 15" and so on.
type Resize struct {
	Width, Height int
	Device        string
}

// Pause waits for as long as the user asked. Zero waits for the page to settle.
type Pause struct{ For time.Duration }

// Remember stores a value in a variable.
type Remember struct {
	Source Source
	Name   string
}

// Store sets or removes a cookie or a storage entry. Clear with no Key removes them all.
type Store struct {
	Area       SourceKind // Cookie, LocalStorage or SessionStorage
	Key, Value Value
	Clear      bool
}

// Route answers or blocks the page's later requests to URL, a part of the address or a pattern with *.
type Route struct {
	Method string
	URL    Value
	Block  bool
	Status int
	Body   Value
}

// Screenshot saves a picture of the page with the test's results.
type Screenshot struct{ Name Value }

// If runs Then when Condition, which is only checks, holds on the settled page, and Else otherwise.
type If struct {
	Condition  []Reading
	Then, Else []Step
}

// Goal is an aim in prose, for a model to plan. It may type only the variables named in Data.
type Goal struct {
	Text Value
	Data []string
}
