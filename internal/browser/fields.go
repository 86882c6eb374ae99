package browser

import (
	"context"
	"strings"
	"unicode/utf8"

	"sayso/internal/element"
)

// Refused is the Obstacle of a value that a date, time, colour or range input does not take.
const Refused Obstacle = "refused"

// Fill replaces a field's text, or adds to it.
func (s *Session) Fill(ctx context.Context, n *element.Node, text string, add bool) error {
	s.mark(s.tab())
	w, how, err := s.callOn(ctx, n, "prepare", text, add)
	if err != nil || how.Entry == "done" {
		return err
	}
	t := w.tab
	if how.Entry == "editor" && !add { // an editor keeps a selection of its own
		if err := w.deliver(ctx, t.chord("Control", "a")); err != nil {
			return err
		}
	}
	if text == "" {
		return w.deliver(ctx, t.chord("Delete"))
	}
	if how.Entry == "keys" {
		return w.deliver(ctx, t.typeKeys(ctx, text))
	}
	// The last character is a real key, for the widgets that listen only to keys. The rest goes in at once.
	last, size := utf8.DecodeLastRuneInString(text)
	if how.Entry == "editor" || last >= utf8.RuneSelf || strings.ContainsRune("\n\t", last) {
		if err := t.wait(ctx, t.insert(text)); err != nil {
			return exceptDialog(err)
		}
		return w.deliver(ctx, t.key(false, keyEvent("End", 0))) // some editors copy their text only as a key comes up
	}
	if rest := text[:len(text)-size]; rest != "" {
		if err := t.wait(ctx, t.insert(rest)); err != nil {
			return exceptDialog(err)
		}
	}
	return w.deliver(ctx, t.chord(string(last)))
}

// Choose selects or deselects an option of a native select.
func (s *Session) Choose(ctx context.Context, n *element.Node, option int, selected bool) error {
	s.mark(s.tab())
	_, _, err := s.callOn(ctx, n, "choose", option, selected)
	return exceptDialog(err)
}

// Focus gives an element the keyboard's focus.
func (s *Session) Focus(ctx context.Context, n *element.Node) error {
	s.mark(s.tab())
	_, _, err := s.callOn(ctx, n, "focus")
	return exceptDialog(err)
}
