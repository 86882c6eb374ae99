package execute

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"time"
	"unicode"

	"sayso/internal/browser"
	"sayso/internal/element"
	"sayso/internal/locate"
	"sayso/internal/result"
	"sayso/internal/step"
	"sayso/internal/words"
)

// fill gives a control a value in the way that the control takes one.
func (s *Session) fill(ctx context.Context, v view, c step.Fill, n *element.Node, limit time.Duration) error {
	text := s.text(c.Value)
	switch {
	case v.dialog != nil && v.dialog.Kind == "prompt":
		v.dialog.Type(text)
		s.done(c)
		return nil
	case n == nil && c.Unquoted && namesField(v, text):
		failure := result.Fail(result.Unread, "%q is the name of a field, so this step gives no value", text)
		failure.Words, failure.Next = text, fmt.Sprintf(`Write: Enter "…" into %s. To type those very words, quote them.`, text)
		return failure
	case n == nil:
		return s.typeAtFocus(ctx, v, c, text)
	case isSplitDate(n, text):
		return s.fillDateParts(ctx, n, text, limit)
	case n.Type == "file":
		return s.upload(ctx, v, step.Upload{Files: []step.Value{c.Value}, Target: c.Target}, n)
	case n.Role == "slider" && n.Tag != "input":
		return s.slide(ctx, v, c, n, text)
	case isSwitch(n) && switchWords[words.Fold(text)] != "":
		return s.tick(ctx, v, step.Tick{Target: c.Target, Off: switchWords[words.Fold(text)] == step.Unchecked}, n, limit)
	case text == "" && holdsChoices(n):
		return s.clearChoices(ctx, c, n, limit)
	case !n.Is(element.Editable), n.Is(element.ReadOnly) && (n.Role == "combobox" || n.Is(element.HasPopup)):
		if field := n.Find(takesText); field != nil && field != n && n.Role != "listbox" {
			return s.fill(ctx, v, c, field, limit)
		}
		if field := n.Find(isFoldedAway); field != nil && v.dialog == nil && !n.Is(element.Disabled) {
			return s.fillOnceFocused(ctx, v, c, n, field, limit)
		}
		option := &step.Target{Name: c.Value, Quoted: true}
		return s.choose(ctx, v, step.Select{Option: option, From: c.Target}, locate.Match{Node: n}, limit)
	case n.Is(element.ReadOnly) && daysIn(text) != nil:
		return s.choose(ctx, v, step.Select{Option: &step.Target{Name: c.Value, Quoted: true}, From: c.Target}, locate.Match{Node: n}, limit)
	case n.Is(element.ReadOnly):
		if v.settled && !n.Is(element.Focused) && s.page.Focus(ctx, n) == nil { // some are so only until then, to keep autofill out
			s.settled = false
		}
		return blocked(n, "is read-only")
	}
	return s.enter(ctx, v, c, n, text)
}

func namesField(v view, text string) bool {
	return v.Root().Find(func(n *element.Node) bool { return locate.IsField(n) && words.Equal(locate.Name(n), text) }) != nil
}

// isFoldedAway reports whether the element is a widget's text box that has no height until the widget is in use.
func isFoldedAway(n *element.Node) bool {
	return n.Is(element.Editable) && n.Is(element.Hidden) && n.Box.Width > 0 && !n.Is(element.ReadOnly|element.Transparent)
}

func (s *Session) fillOnceFocused(ctx context.Context, v view, c step.Fill, widget, field *element.Node, limit time.Duration) error {
	if err := s.click(ctx, v, step.Click{Target: c.Target}, widget); err != nil || s.before != v.Tree {
		return err
	}
	return s.watch(ctx, wait{within: limit}, func(v view) error {
		if now := v.Node(field.Handle); now != nil && now.Visible() {
			return s.enter(ctx, v, c, now, s.text(c.Value))
		}
		return blocked(widget, "does not take text")
	})
}

func takesText(n *element.Node) bool { return n.Is(element.Editable) && n.Visible() }

func isSwitch(n *element.Node) bool {
	return locate.CanBe(n, step.Checked) && !n.Is(element.HasPopup) && n.Role != "radiogroup"
}

var switchWords = map[string]step.State{
	"on": step.Checked, "yes": step.Checked, "true": step.Checked, "checked": step.Checked, "enabled": step.Checked,
	"off": step.Unchecked, "no": step.Unchecked, "false": step.Unchecked, "unchecked": step.Unchecked, "disabled": step.Unchecked,
}

func (s *Session) enter(ctx context.Context, v view, c step.Fill, n *element.Node, text string) error {
	if n.Type == "password" {
		s.Secrets.Add(text)
	}
	text, err := nativeValue(n.Type, withoutUnit(n, text))
	if err != nil {
		return result.Fail(result.Blocked, "%s: %v", locate.Describe(n), err)
	}
	arriving := s.onAnotherPage()
	err = s.input(ctx, v, c, n, func(ctx context.Context, n *element.Node) error {
		err := s.page.Fill(ctx, n, text, c.Append)
		if errors.Is(err, browser.Refused) {
			return result.Fail(result.Blocked, "%s does not take the value %q", locate.Describe(n), text)
		}
		return err
	})
	if err == nil {
		s.filled, s.typing = n.Handle, typing{field: n, value: c.Value, before: v.Tree, unpicked: text != "" && n.Type != "password"}
		s.typedEarly = arriving && !v.settled
		s.past.typed = append(s.past.typed, text)
	}
	return err
}

// withoutUnit takes off a number the unit that is printed beside its field: "14 days", "$20".
func withoutUnit(n *element.Node, text string) string {
	if n.Type != "number" {
		return text
	}
	number := strings.TrimFunc(text, func(r rune) bool { return !unicode.IsDigit(r) && r != '-' && r != '.' })
	unit := words.Fold(strings.Replace(text, number, "", 1))
	printed := func(other *element.Node) bool {
		return other.Tag == "" && other.Visible() && touches(other.Box, n.Box) && strings.Contains(words.Fold(other.Value), words.Singular(unit))
	}
	return either(number != "" && number != text && n.Tree.Root().Find(printed) != nil, number, text)
}

// typeAtFocus types where the focus is, which must be somewhere that takes text.
func (s *Session) typeAtFocus(ctx context.Context, v view, c step.Fill, text string) error {
	field := focused(v)
	switch {
	case field == nil || !takesKeys(field):
		return notYet(func() *result.Failure {
			failure := result.Fail(result.NotFound, "no field has the focus")
			failure.Next = fmt.Sprintf("Name the field, as in: Type %s into Search", c.Value.Quoted())
			return failure
		})
	case text == "", field.Is(element.Editable) && field.Value == "":
		return s.enter(ctx, v, c, field, text)
	case field.Type == "password":
		s.Secrets.Add(text)
	}
	s.filled = field.Handle
	return s.input(ctx, v, c, field, func(ctx context.Context, _ *element.Node) error { return s.page.Type(ctx, text) })
}

func takesKeys(n *element.Node) bool {
	return locate.IsField(n) || n.Tag == "canvas" || n.Role == "application" || n.Role == "listbox"
}

// focused returns the innermost element with the focus: a frame has it too when something in the frame does.
func focused(v view) *element.Node {
	var found *element.Node
	for _, n := range v.Nodes {
		if n.Is(element.Focused) && (found == nil || found.Contains(n)) {
			found = n
		}
	}
	return found
}

func (s *Session) press(ctx context.Context, v view, c step.Press, n *element.Node) error {
	if key := c.Keys[len(c.Keys)-1]; v.dialog != nil && (key == "Enter" || key == "Escape") {
		return s.answer(ctx, v, key == "Enter")
	}
	// Keys that move through a list need the list, which may still be on its way.
	if strings.HasPrefix(c.Keys[0], "Arrow") && !v.settled {
		return errUnsettled
	}
	return s.input(ctx, v, c, n, func(ctx context.Context, n *element.Node) (err error) {
		if n != nil && !n.Is(element.Focused) {
			err = s.page.Focus(ctx, n)
		}
		for i := 0; err == nil && i < max(1, c.Times); i++ {
			err = s.page.Press(ctx, c.Keys)
		}
		return err
	})
}

func (s *Session) pressKey(ctx context.Context, key string) error {
	return s.perform(ctx, step.Press{Keys: []string{key}}, 0)
}

func (s *Session) search(ctx context.Context, v view, c step.Search, n *element.Node) error {
	target, _ := targetOf(c)
	if err := s.enter(ctx, v, step.Fill{Target: target, Value: c.Value}, n, s.text(c.Value)); err != nil {
		return err
	}
	return s.pressKey(ctx, "Enter")
}
