// Package english reads a test step, written in plain English, as typed commands.
//
// One table of forms (forms*.go) is matched over tokens. The forms share their slots, of which the chief is the
// element: a name, a noun, an ordinal, a container and a neighbour. Where words are ambiguous, every sound
// meaning is returned, best first, and the page decides. A sentence that is not understood in full has no reading,
// nor has one whose best reading takes a description for a name (doubt*.go).
package english

import (
	"fmt"
	"strings"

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
			return nil, &step.Unread{Span: clause.Span, Message: "this is an action, and a check is needed here", Hint: `for example: "Saved" is shown`}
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
	if len(sentence) > maxBytes {
		return nil, &step.Unread{Span: step.Span{End: len(sentence)}, Message: fmt.Sprintf("the step is longer than %d KiB", maxBytes>>10)}
	}
	p := newParser(sentence)
	p.given = p.given || given
	return p.sentence()
}

// ReadKnowing is a second try at a page step that is unread. Any of the texts that the test has used before is taken
// as though it stood in quotes, so "I should not see old notes" is read once "old notes" has been typed.
func ReadKnowing(sentence string, texts []string) []step.Reading {
	if _, aboutAPI, _ := readAPI(sentence); aboutAPI != nil || len(sentence) > maxBytes {
		return nil
	}
	p := newParser(sentence)
	if !p.quoteKnown(texts) {
		return nil
	}
	readings, _ := p.sentence()
	return readings
}

// GivenTexts returns the texts that a step types or sees in quotes, for ReadKnowing.
func GivenTexts(sentence string, reading step.Reading) (texts []string) {
	for _, clause := range reading {
		switch c := clause.Options[0].(type) {
		case step.Fill:
			texts = append(texts, c.Value.String())
		case step.See:
			if text := c.Text.String(); strings.Contains(sentence, `"`+text+`"`) {
				texts = append(texts, text)
			}
		}
	}
	return texts
}

func (p *parser) sentence() ([]step.Reading, *step.Unread) {
	whole := step.Span{End: len(p.text)}
	switch {
	case len(p.tokens) == 0:
		return nil, &step.Unread{Span: whole, Message: "the step is empty"}
	case p.tooLong:
		return nil, &step.Unread{Span: whole, Message: fmt.Sprintf("the step has more than %d words: put long text in quotes, or split the step", maxWords)}
	}
	readings, unread := p.understand()
	switch {
	case readings != nil:
		return readings, nil
	case p.work >= maxWork:
		return nil, &step.Unread{Span: whole, Message: "the step can be read in too many ways: put its names and values in quotes, or split it"}
	case unread == nil:
		return nil, p.explain()
	}
	if _, sentence, rewords := strings.Cut(unread.Hint, "write: "); rewords && p.reworded(whole, sentence) == "" {
		unread.Hint = ""
	}
	return nil, unread
}

// understand gives the readings of a sentence. If it has none because of some name, it says so.
func (p *parser) understand() ([]step.Reading, *step.Unread) {
	if readings := p.readPlainly(); readings != nil {
		return readings, nil
	}
	return p.readLoosely()
}

// readLoosely reads a sentence as it stands, or else a paraphrase of it.
func (p *parser) readLoosely() ([]step.Reading, *step.Unread) {
	readings, unread := p.readAsItStands()
	if readings != nil || p.work >= maxWork {
		return readings, nil
	}
	if readings = p.readParaphrased(); readings != nil {
		return readings, nil
	}
	return nil, unread
}

func (p *parser) readAsItStands() (readings []step.Reading, unread *step.Unread) {
	found := p.as("steps", p.all())
	if p.work >= maxWork {
		return nil, nil
	}
	if found != nil {
		var meanings []meaning
		if meanings, unread = p.vetted(found[0].value.([]meaning)); unread == nil {
			return p.readings(meanings), nil
		}
	}
	for _, again := range []func() []step.Reading{p.readExample, p.readAround, p.readWithoutPraise, p.readWithoutReferent} {
		if readings = again(); readings != nil {
			return readings, nil
		}
	}
	return nil, unread
}

// isAboutNetwork reports whether a reading checks the page's own requests, which are worded much like an API step.
func isAboutNetwork(reading step.Reading) bool {
	_, requested := reading[0].Options[0].(step.Requested)
	return requested
}
