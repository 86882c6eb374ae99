package browser

import (
	"cmp"
	"context"
	"errors"
	"strings"
	"unicode/utf8"

	"sayso/internal/cdp"
	"sayso/internal/element"
)

// Refused is the Obstacle of a value that a date, time, colour or range input does not take.
const Refused Obstacle = "refused"

// ErrAltered says that a value was put in, and that the page at once made something else of it.
var ErrAltered = errors.New("the page changed the value")

// garbled is the Obstacle of text that a field's script made something else of.
const garbled Obstacle = "garbled"

// Fill replaces a field's text, or adds to it.
func (s *Session) Fill(ctx context.Context, n *element.Node, text string, add bool) error {
	if at := strings.LastIndex(" "+text, " @"); at >= 0 && n.Tag != "input" && !strings.Contains(text[at:], "\n") {
		return s.fillMention(ctx, n, text[:at], text[at:], add)
	}
	s.mark(s.tab())
	w, how, err := s.callOn(ctx, n, "prepare", text, add)
	switch {
	case err != nil || how.Entry == "done":
		return err
	case how.Entry == "editor":
		return w.write(ctx, text, add)
	case text == "":
		return w.deliver(ctx, w.tab.chord("Delete"))
	case how.Entry == "keys":
		return w.typeSlowly(ctx, nil, text)
	case how.Entry == "masked":
		return w.retype(ctx, text)
	}
	if err = w.paste(ctx, text); errors.Is(err, garbled) {
		return cmp.Or(w.retype(ctx, text), ErrAltered)
	}
	return err
}

// fillMention types an @ and what follows it key by key, as that key is what brings up a list of people.
func (s *Session) fillMention(ctx context.Context, n *element.Node, before, mention string, add bool) error {
	if err := s.Fill(ctx, n, before, add); err != nil {
		return err
	}
	return s.Type(ctx, mention)
}

// write puts text into a rich-text or code editor, which keeps a selection of its own.
func (w world) write(ctx context.Context, text string, add bool) error {
	if !add {
		if err := w.deliver(ctx, w.tab.chord("Control", "a")); err != nil {
			return err
		}
	}
	if text == "" {
		return w.deliver(ctx, w.tab.chord("Delete"))
	}
	return w.insertWhole(ctx, text)
}

func (w world) insertWhole(ctx context.Context, text string) error {
	if err := w.tab.wait(ctx, w.tab.insert(text)); err != nil {
		return exceptDialog(err)
	}
	return w.deliver(ctx, w.tab.key(false, keyEvent("End", 0))) // some editors copy their text only as a key comes up
}

// paste puts text in at once, but for its last character: that is a real key, for the widgets that listen only to keys.
func (w world) paste(ctx context.Context, text string) error {
	last, size := utf8.DecodeLastRuneInString(text)
	if last >= utf8.RuneSelf || strings.ContainsRune("\n\t", last) {
		return w.insertWhole(ctx, text)
	}
	if rest := text[:len(text)-size]; rest != "" {
		if err := w.tab.wait(ctx, w.tab.insert(rest)); err != nil {
			return exceptDialog(err)
		}
	}
	return w.deliver(ctx, w.tab.chord(string(last)))
}

// retype empties the focused field and types key by key.
func (w world) retype(ctx context.Context, text string) error {
	return w.typeSlowly(ctx, [][]string{{"End"}, {"Control", "a"}, {"Delete"}}, text)
}

// typeSlowly presses some chords and then types, a frame apart. Masks move the caret or the focus just after each key.
func (w world) typeSlowly(ctx context.Context, chords [][]string, text string) (err error) {
	t := w.tab
	take := func(key *cdp.Pending) error {
		return errors.Join(t.wait(ctx, key), w.run(ctx, nil, invocation("nextFrame")))
	}
	for _, keys := range chords {
		if err == nil {
			err = take(t.chord(keys...))
		}
	}
	for _, r := range text {
		if err == nil {
			err = take(t.typeKeys(ctx, string(r)))
		}
	}
	return exceptStale(exceptDialog(err))
}

// Choose selects or deselects an option of a native select.
func (s *Session) Choose(ctx context.Context, n *element.Node, option int, selected bool) error {
	s.mark(s.tab())
	_, how, err := s.callOn(ctx, n, "choose", option, selected)
	if how.Entry == "altered" {
		return ErrAltered
	}
	return exceptDialog(err)
}

// Focus gives an element the keyboard's focus.
func (s *Session) Focus(ctx context.Context, n *element.Node) error {
	s.mark(s.tab())
	_, _, err := s.callOn(ctx, n, "focus")
	return exceptDialog(err)
}

// Blur takes the keyboard's focus from an element.
func (s *Session) Blur(ctx context.Context, n *element.Node) error {
	s.mark(s.tab())
	_, _, err := s.callOn(ctx, n, "blur")
	return exceptDialog(err)
}
