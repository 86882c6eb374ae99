package step

import (
	"cmp"
	"fmt"
	"strings"
)

func (c Open) String() string {
	return phrase("Open", c.URL.Quoted(), when(c.NewTab, "in a new tab"))
}

func (c Travel) String() string {
	if c.By == 0 {
		return "Reload the page"
	}
	pages := max(c.By, -c.By)
	return phrase("Go", either(c.By < 0, "back", "forward"), when(pages > 1, fmt.Sprint(pages, " pages")))
}

func (c Click) String() string {
	verb := "Click"
	switch {
	case c.Double:
		verb = "Double-click"
	case c.Button == "right":
		verb = "Right-click"
	case c.Button == "middle":
		verb = "Middle-click"
	}
	return phrase(verb, c.Target.String(), when(len(c.Modifiers) > 0, "while holding "+chord(c.Modifiers)))
}

func (c ClickOutside) String() string { return phrase("Click outside", c.Target.after("")) }

func (c Repeat) String() string {
	return phrase(c.Action[0].String(), "until", statement(c.Until[0].String()))
}

func (c TickAll) String() string {
	return phrase(either(c.Off, "Untick", "Tick"), c.Target.describe("every", false))
}

func (c Hover) String() string { return phrase("Hover over", c.Target.String()) }

func (c Focus) String() string { return phrase("Focus", c.Target.String()) }

func (c Fill) String() string {
	switch {
	case c.Target == nil:
		return phrase("Type", c.Value.Quoted())
	case c.Append:
		return phrase("Append", c.Value.Quoted(), c.Target.after("to"))
	case c.Value.String() == "":
		return c.Target.after("Clear")
	}
	return phrase("Enter", c.Value.Quoted(), c.Target.after("into"))
}

func (c Select) String() string {
	return phrase(either(c.Remove, "Deselect", "Select"), c.Option.String(), c.From.after("from"))
}

func (c Tick) String() string { return c.Target.after(either(c.Off, "Untick", "Tick")) }

func (c Expand) String() string { return c.Target.after(either(c.Collapse, "Collapse", "Expand")) }

func (c Dismiss) String() string { return cmp.Or(c.Target.after("Dismiss"), "Dismiss the dialog") }

func (c Accept) String() string { return phrase("Accept the dialog", c.Text.after("with")) }

func (c Press) String() string {
	return phrase("Press", chord(c.Keys), when(c.Times > 1, fmt.Sprint(c.Times, " times")), c.Target.after("in"))
}

func (c Upload) String() string {
	files := make([]string, len(c.Files))
	for i, file := range c.Files {
		files[i] = file.Quoted()
	}
	return phrase("Upload", strings.Join(files, " and "), c.Target.after("to"))
}

func (c Drag) String() string {
	if c.To != nil {
		return phrase("Drag", c.Target.String(), cmp.Or(c.Side.preposition(), "onto"), c.To.String())
	}
	across, down := pixels(c.DX, "left", "right"), pixels(c.DY, "up", "down")
	return phrase("Drag", c.Target.String(), across, when(across != "" && down != "", "and"), down)
}

func (c Scroll) String() string {
	var way string
	switch {
	case c.To != nil:
		return phrase("Scroll", c.To.after("to"), c.In.after("in"))
	case c.ToEnd:
		way = "to the " + map[string]string{"up": "top", "down": "bottom", "": "bottom", "left": "far left", "right": "far right"}[c.Direction]
	case len(c.Until) > 0:
		way = phrase(c.Direction, "until", statement(c.Until[0].String()))
	default:
		way = phrase(cmp.Or(c.Direction, "down"), when(c.Pixels != 0, fmt.Sprint(c.Pixels, " pixels")))
	}
	return phrase("Scroll", c.In.after(""), way)
}

func (c LogIn) String() string {
	if c.User == nil {
		return phrase("Log in with password", c.Password.Quoted())
	}
	return phrase("Log in as", c.User.Quoted(), "with password", c.Password.Quoted())
}

func (LogOut) String() string { return "Log out" }

func (c Search) String() string { return phrase("Search for", c.Value.Quoted(), c.Target.after("in")) }

func (c Submit) String() string { return cmp.Or(c.Form.after("Submit"), "Submit the form") }

func (c Window) String() string {
	current := when(c.Ordinal == 0 && len(c.Name) == 0, "current")
	return phrase(either(c.Close, "Close the", "Switch to the"), current, ordinal(c.Ordinal), c.Name.after(""), "browser tab")
}

func (c Resize) String() string {
	if c.Device != "" {
		return phrase("Emulate", Text(c.Device).Quoted())
	}
	return fmt.Sprintf("Resize the window to %dx%d", c.Width, c.Height)
}

func (c Pause) String() string {
	if c.For == 0 {
		return "Wait for the page to settle"
	}
	return "Wait " + seconds(c.For)
}

func (c Remember) String() string {
	return phrase("Remember", c.Source.String(), "as", Text(c.Name).Quoted())
}

func (c Store) String() string {
	entry := Source{Kind: c.Area, Key: c.Key}.String()
	switch {
	case !c.Clear:
		return phrase("Set", entry, "to", c.Value.Quoted())
	case len(c.Key) > 0:
		return phrase("Delete", entry)
	}
	return phrase("Clear", either(c.Area == Cookie, "the cookies", entry))
}

func (c Route) String() string {
	requests := phrase(c.Method, "requests to", c.URL.Quoted())
	if c.Block {
		return phrase("Block", requests)
	}
	status := when(c.Status != 0, fmt.Sprint("with status ", c.Status))
	return phrase("Stub", requests, status, c.Body.after(either(status == "", "with body", "and body")))
}

func (c Screenshot) String() string { return phrase("Take a screenshot", c.Name.after("named")) }

func (c If) String() string {
	var checks []string
	if len(c.Condition) > 0 {
		for _, clause := range c.Condition[0] {
			checks = append(checks, statement(clause.String()))
		}
	}
	if len(c.Then) == 0 {
		return fmt.Sprintf("Unless %s, %s", strings.Join(checks, " and "), branch(c.Else))
	}
	text := fmt.Sprintf("If %s, %s", strings.Join(checks, " and "), branch(c.Then))
	return text + when(len(c.Else) > 0, ", otherwise "+branch(c.Else))
}

func (c Goal) String() string { return phrase("Goal:", c.Text.Quoted()) }

func branch(steps []Step) string {
	texts := make([]string, len(steps))
	for i, step := range steps {
		if texts[i] = step.Text; len(step.Readings) > 0 {
			texts[i] = lowerFirst(step.Readings[0].String())
		}
	}
	return strings.Join(texts, ", then ")
}

func chord(keys []string) string {
	names := make([]string, len(keys))
	for i, key := range keys {
		names[i] = cmp.Or(map[string]string{" ": "Space", "+": "Plus", ",": "Comma", ".": "Period"}[key], key)
	}
	return strings.Join(names, "+")
}

func pixels(n int, negative, positive string) string {
	return when(n != 0, fmt.Sprint(max(n, -n), " pixels ", either(n < 0, negative, positive)))
}
