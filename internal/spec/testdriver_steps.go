package spec

import (
	"cmp"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"time"

	"sayso/internal/config"
	"sayso/internal/english"
	"sayso/internal/secret"
	"sayso/internal/step"
	"sayso/internal/words"
	"sayso/internal/yamlfile"
)

// compileCommand turns one TestDriver command into steps.
func (f *frame) compileCommand(c, previous *tdCommand) []step.Step {
	switch c.Command {
	case "hover-text", "hover-image", "match-image":
		return f.point(c)
	case "type":
		return f.generated(c.pos, step.Fill{Value: c.typedValue(previous), Append: true})
	case "press-keys":
		return f.pressKeys(c)
	case "scroll":
		scroll := step.Scroll{Direction: c.Direction, Pixels: cmp.Or(c.Amount, 300)}
		if c.Method == "keyboard" {
			scroll.Pixels = 0
		}
		return f.generated(c.pos, scroll)
	case "scroll-until-text", "scroll-until-image", "wait-for-text", "wait-for-image":
		return f.waitFor(c)
	case "wait":
		return f.generated(c.pos, step.Pause{For: c.within()})
	case "assert":
		readings := assertion(c.Expect.Text, c.Invert)
		if claim, ok := readings[0][0].Options[0].(step.Claim); ok && c.Invert { // a plan is kept by its step's text, which must show the "not"
			return f.generated(c.Expect.Pos, claim)
		}
		return f.step(line{text: c.Expect.Text, pos: c.Expect.Pos}, readings, nil)
	case "remember":
		return f.compileLine(line{text: "Remember " + c.Description.Text + ` as "` + c.Output + `"`, pos: c.pos})
	case "if":
		branches := step.If{Condition: assertion(c.Condition.Text, false), Then: f.compileAll(c.whenTrue, noKeyword), Else: f.compileAll(c.orElse, noKeyword)}
		if all := slices.Concat(branches.Then, branches.Else); slices.ContainsFunc(all, isUnread) {
			return slices.DeleteFunc(all, func(s step.Step) bool { return !isUnread(s) })
		}
		return f.command(line{text: "If " + c.Condition.Text, pos: c.pos}, branches)
	case "run":
		return f.include(c.line(), c.File, c.With)
	case "do":
		return f.compileLine(sentenceLine(c.Step))
	case "exec":
		return f.exec(c)
	case "focus-application":
		return f.desktopOnly(c, "focus-application "+quoted(c.Name))
	}
	return f.desktopOnly(c, c.Command+" at a point of the screen")
}

// typedValue is what a type command types. It is a secret when the command before it clicked a password field.
func (c *tdCommand) typedValue(previous *tdCommand) step.Value {
	value := step.ParseValue(c.typed)
	if previous.points() && (secret.IsName(previous.Text.Text) || previous.Command == "hover-image" && mentions(previous.Description.Text, "password")) ||
		!previous.points() && mentions(c.prompt, "password") && (c.alone || previous.chord() == "tab") {
		return asSecret(value)
	}
	return value
}

func pointer(action string, target *step.Target) step.Command {
	switch action {
	case "hover":
		return step.Hover{Target: target}
	case "right-click":
		return step.Click{Target: target, Button: "right"}
	}
	return step.Click{Target: target, Double: action == "double-click"}
}

func (f *frame) point(c *tdCommand) []step.Step {
	switch {
	case c.focusesAddress():
		return f.desktopOnly(c, "clicking the address bar, unless to type an address and press enter,")
	case strings.HasPrefix(c.Action, "drag"):
		return f.refuse(c.line(), "drag-start must be followed at once by drag-end, both with hover-text or hover-image")
	case c.Command == "match-image":
		return f.matchImage(c)
	case c.Command == "hover-image": // what the grammar cannot read is left to a model
		verb := map[string]string{"hover": "Hover over"}[c.Action]
		return f.compileLine(line{text: cmp.Or(verb, strings.ToUpper(c.Action[:1])+c.Action[1:]) + " " + c.described(), pos: c.lineOf(c.Description)})
	}
	return f.pointAt(c, func(target *step.Target) step.Command { return pointer(c.Action, target) })
}

var screenPlace = pattern(`(?i),? (?:located )?(?:in|at|on|near) the (?:(?:very|far) )?(?:(?:top|bottom|upper|lower|left|right|center|centre|middle)(?: |-)?)+` +
	`(?:hand )?(?:corner|side)?(?: ?of the (?:page|screen|window))?$`)

// described is the description without the part of the screen that it ends with. That helps a model
// that looks at a screenshot; here the words must single the element out, or the step fails as ambiguous.
func (c *tdCommand) described() string { return screenPlace().ReplaceAllString(c.Description.Text, "") }

// lineOf is the line of a field, which is where a heal looks for the words to change.
func (c *tdCommand) lineOf(field yamlfile.Sentence) step.Position {
	return step.Position{File: c.pos.File, Line: field.Pos.Line, Offset: -1}
}

// pointAt makes the step of a hover-text command, with an option for each of its targets.
func (f *frame) pointAt(c *tdCommand, act func(*step.Target) step.Command) []step.Step {
	clause := step.Clause{Within: c.within()}
	for _, target := range c.targets() {
		clause.Options = append(clause.Options, act(target))
	}
	text := act(&step.Target{Name: step.ParseValue(c.Text.Text), Quoted: true}).String()
	return f.step(line{text: text, pos: c.lineOf(c.Text)}, []step.Reading{{clause}}, nil)
}

// targets ranks what a command may point at: its text where its description places it, its text anywhere,
// what the description names, and what the prompt names.
func (c *tdCommand) targets() []*step.Target {
	described := english.ReadTarget(c.described())
	if c.Command == "hover-image" {
		return described
	}
	name := step.ParseValue(c.Text.Text)
	var placed, renamed []*step.Target
	for _, target := range described {
		withText := *target
		withText.Name, withText.Quoted, withText.Span = name, true, step.Span{}
		if target.Role != step.AnyRole || target.In != nil || target.Near != nil || target.Ordinal != 0 {
			placed = append(placed, &withText)
		}
		if len(target.Name) > 0 && target.Role != step.AnyRole && !words.Equal(target.Name.String(), name.String()) {
			renamed = append(renamed, target)
		}
	}
	// A row or a neighbour that is named exactly must be there: the only "Delete" left is not Bob's.
	if len(placed) > 0 && (isExact(placed[0].In) || isExact(placed[0].Near)) {
		return placed
	}
	targets := slices.Concat(placed, []*step.Target{{Name: name, Quoted: true}}, renamed)
	if readings, _ := english.Read(c.prompt); c.alone && len(readings) > 0 && len(readings[0]) == 1 {
		if click, ok := readings[0][0].Options[0].(step.Click); ok && len(click.Target.Name) > 0 && !words.Equal(click.Target.Name.String(), name.String()) {
			targets = append(targets, click.Target)
		}
	}
	for _, target := range targets {
		target.Span = step.Span{} // they point into the description or the prompt, not into the step's text
	}
	return targets
}

func isExact(place *step.Target) bool {
	return place != nil && (place.Quoted || len(place.Holding) > 0 || isExact(place.In))
}

func (f *frame) drag(from, to *tdCommand) []step.Step {
	var clause step.Clause
	for _, source := range from.targets() {
		for _, destination := range to.targets() {
			clause.Options = append(clause.Options, step.Drag{Target: source, To: destination})
		}
	}
	text := "Drag " + cmp.Or(from.Text.Text, from.Description.Text) + " to " + cmp.Or(to.Text.Text, to.Description.Text)
	if len(clause.Options) == 0 {
		return f.compileLine(line{text: text, pos: from.pos})
	}
	return f.step(line{text: text, pos: from.pos}, []step.Reading{{clause}}, nil)
}

// waitFor compiles the commands that wait, or scroll, until a text or a picture shows.
func (f *frame) waitFor(c *tdCommand) []step.Step {
	polarity := step.Polarity{Not: c.Invert, Gone: c.Invert}
	var checks []step.Command
	switch {
	case c.Text.Text != "":
		checks = []step.Command{step.See{Polarity: polarity, Text: step.ParseValue(c.Text.Text)}}
	case (c.Path == "") == (c.Description.Text == ""):
		return f.refuse(c.line(), `%s needs either "description" or "path"`, c.Command)
	case c.Path != "":
		path, err := f.picture(c)
		if err != nil {
			return f.refuse(c.line(), "%v", err)
		}
		checks = []step.Command{step.SeePicture{Polarity: polarity, Path: path}}
	case !c.Invert: // that no element has such a name would not show that the picture is gone
		for _, target := range english.ReadTarget(c.described()) {
			checks = append(checks, step.Visible{Target: target})
		}
	}
	if len(checks) == 0 {
		checks = []step.Command{step.Claim{Polarity: polarity, Text: step.ParseValue(c.Description.Text + " is visible")}}
	}
	if c.Direction != "" {
		return f.generated(c.pos, step.Scroll{Direction: c.Direction, Until: checks})
	}
	return f.step(line{text: checks[0].String(), pos: c.pos}, []step.Reading{{{Options: checks, Within: c.within()}}}, nil)
}

// assertion reads an expectation, which may be a check, a text that should be shown, or prose for a model to judge.
func assertion(text string, invert bool) []step.Reading {
	value := step.ParseValue(text)
	readings, _ := english.ReadCheck(text)
	switch {
	case invert && (len(readings) == 0 || slices.ContainsFunc(readings, func(r step.Reading) bool { return len(r) > 1 })):
		return step.Only(step.Claim{Polarity: step.Polarity{Not: true}, Text: value})
	case invert:
		return negated(readings)
	case len(readings) == 0:
		return append(step.Only(step.See{Text: value}), step.Only(step.Claim{Text: value})...)
	case slices.ContainsFunc(readings[0], func(c step.Clause) bool { check, ok := c.Options[0].(step.Check); return !ok || check.Negated() }):
		return readings
	}
	return append(slices.Clip(readings), step.Only(step.See{Text: value})...)
}

// negated turns around readings of one check each.
func negated(readings []step.Reading) []step.Reading {
	readings = mapValues(readings, func(value step.Value) step.Value { return value })
	for _, reading := range readings {
		for i, option := range reading[0].Options {
			check := reflect.New(reflect.TypeOf(option)).Elem()
			check.Set(reflect.ValueOf(option))
			check.FieldByName("Polarity").Set(reflect.ValueOf(step.Polarity{Not: !option.(step.Check).Negated()}))
			reading[0].Options[i] = check.Interface().(step.Command)
		}
	}
	return readings
}

func (f *frame) picture(c *tdCommand) (string, error) {
	return f.reader.findFile(c.pos.File, c.Path, ".png")
}

func (f *frame) matchImage(c *tdCommand) []step.Step {
	path, err := f.picture(c)
	switch {
	case err != nil:
		return f.refuse(c.line(), "%v", err)
	case c.Invert:
		return f.generated(c.pos, step.SeePicture{Polarity: step.Polarity{Not: true}, Path: path})
	}
	return f.generated(c.pos, step.PointAtPicture{Path: path, Action: c.Action})
}

var launchedAddress = pattern(`(?is)Start-Process\b.*?(?:chrom|msedge).*?(\$\{\w*(?:WEBSITE|URL)\w*\}[^\s"']*|https?://[^\s"']+)`)

// exec runs JavaScript when the config allows it. Of PowerShell, only starting the browser means anything here.
func (f *frame) exec(c *tdCommand) []step.Step {
	if c.Lang == "js" {
		if !f.reader.config.Exec.Allow {
			return f.refuse(c.line(), "exec would run this code on your machine; to let it, put `exec: {allow: true}` in %s", config.FileName)
		}
		return f.generated(c.pos, step.Exec{Code: scriptValue(c.Code), Output: c.Output, Timeout: cmp.Or(c.within(), 3*time.Minute)})
	}
	if match := launchedAddress().FindStringSubmatch(c.Code); match != nil {
		return f.generated(c.pos, step.Open{URL: step.ParseValue(match[1])})
	}
	// What sets up TestDriver's desktop or its screen recorder has nothing to do here.
	if inLifecycle(c.pos.File) && (mentions(c.Code, "dashcam") || strings.HasPrefix(filepath.Base(c.pos.File), "provision.")) {
		return nil
	}
	return f.desktopOnly(c, "exec with pwsh")
}

var scriptVariable = pattern(`\\?\$\{(?:OUTPUT\.[^{}]+|[A-Z][A-Z0-9_]*)\}`)

// scriptValue finds a script's variables: ${OUTPUT.name} and ${UPPER_CASE}. Any other ${…} is JavaScript's own.
func scriptValue(code string) step.Value {
	var value step.Value
	end := 0
	for _, at := range scriptVariable().FindAllStringIndex(code, -1) {
		value = append(append(value, step.Part{Text: code[end:at[0]]}), step.ParseValue(code[at[0]:at[1]])...)
		end = at[1]
	}
	return append(value, step.Part{Text: code[end:]})
}
