// Package english reads a test step, written in plain English, as typed commands.
//
// One table of forms (forms*.go) is matched over tokens. The forms share their slots, of which the chief is the
// element: a name, a noun, an ordinal, a container and a neighbour. Where words are ambiguous, every sound
// meaning is returned, best first, and the page decides. A sentence that is not understood in full has no reading.
package english

import (
	"fmt"

	"sayso/internal/step"
)

// Read returns the readings of a sentence, best first, or why it has none.
func Read(sentence string) ([]step.Reading, *step.Unread) { return read(sentence, false) }

// ReadGiven is Read for a sentence that sets the scene, where "I am on /cart" opens that page and does not check it.
func ReadGiven(sentence string) ([]step.Reading, *step.Unread) { return read(sentence, true) }

// ReadCheck is Read for a sentence that may only check.
func ReadCheck(sentence string) ([]step.Reading, *step.Unread) {
	readings, unread := Read(sentence)
	if unread != nil {
		return nil, unread
	}
	for _, clause := range readings[0] {
		if moodOf(clause.Options[0]) == acts {
			return nil, &step.Unread{Span: clause.Span, Message: "this is an action, and a check is needed here", Hint: `"Saved" is shown`}
		}
	}
	return readings, nil
}

// ReadTarget returns the elements that a phrase may describe, best first.
func ReadTarget(phrase string) []*step.Target {
	p := newParser(phrase)
	if p.tooLong {
		return nil
	}
	var targets []*step.Target
	for _, c := range p.as("target", p.all()) {
		targets = append(targets, &c.value.(*element).Target)
	}
	return targets
}

func read(sentence string, given bool) ([]step.Reading, *step.Unread) {
	switch reading, unread, _ := readAPI(sentence); {
	case reading != nil:
		return []step.Reading{reading}, nil
	case unread != nil:
		if readings, _ := readPage(sentence, given); readings != nil && isAboutNetwork(readings[0]) {
			return readings, nil
		}
		return nil, unread
	}
	return readPage(sentence, given)
}

func readPage(sentence string, given bool) ([]step.Reading, *step.Unread) {
	whole := step.Span{End: len(sentence)}
	if len(sentence) > maxBytes {
		return nil, &step.Unread{Span: whole, Message: fmt.Sprintf("the step is longer than %d KiB", maxBytes>>10)}
	}
	p := newParser(sentence)
	p.given = p.given || given
	switch {
	case len(p.tokens) == 0:
		return nil, &step.Unread{Span: whole, Message: "the step is empty"}
	case p.tooLong:
		return nil, &step.Unread{Span: whole, Message: fmt.Sprintf("the step has more than %d words: put long text in quotes, or split the step", maxWords)}
	}
	found := p.as("steps", p.all())
	switch {
	case p.work >= maxWork:
		return nil, &step.Unread{Span: whole, Message: "the step can be read in too many ways: put its names and values in quotes, or split it"}
	case found == nil:
		return nil, p.explain()
	}
	return p.readings(found[0].value.([]meaning)), nil
}

// isAboutNetwork reports whether a reading checks the page's own requests, which are worded much like an API step.
func isAboutNetwork(reading step.Reading) bool {
	_, requested := reading[0].Options[0].(step.Requested)
	return requested
}
