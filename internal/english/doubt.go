package english

import (
	"fmt"

	"sayso/internal/step"
	"sayso/internal/words"
)

// A sentence can fit a form and still not say what to look for: "I should see the updated details". Its best reading is
// held against these doubts. Refusing it here, and not while parsing, keeps a worse reading from taking its place.

// doubt is one way in which unquoted words describe something and do not name it.
type doubt struct {
	parts   part    // what the words must have been taken for
	needs   writing // how they must be written
	holds   func(mention) bool
	example string
}

// objection is the doubts that share a message.
type objection struct {
	reason string
	doubts []doubt
}

const anElement = pressed | chosen | ticked | sighted | judged | holder | neighbour

var objections = []objection{
	{"is not part of the page", []doubt{
		{pressed | sighted, bare, isProgram, "Open Chrome"},
		{pressed, bare | common, isEquipment, "Open the terminal"},
		{pressed, bare, isAnyAddress, "Navigate to the application URL"},
		{ticked, bare | common, isConnection, "Turn off wifi"},
		{judged | holder | filled, bare | common, isBackstage, "The database contains 3 users"},
	}},
	{"holds more than a name", []doubt{
		{anElement | filled | listed | entered, 0, holdsClause, "Click the user from step 1"},
		{anElement | filled | listed | visited, 0, runsOn, "Tick Newsletter and carry on with the form"},
		{anElement | filled | listed | entered, 0, holdsPath, "Set Country to Chile in Settings->Shop"},
		{anElement | filled | listed, bare, isGrammar, "I should see myself in the list"},
		{pressed | chosen | ticked | filled | judged | holder, bare, isAmount, "Select 1 or more teams"},
	}},
	{"describes something and does not name it", []doubt{
		{anElement, 0, isCompared, "Click the cheapest item"},
		{anElement | listed, common, isRelativeTo, "Click the primary button"},
		{anElement, 0, hasShape, "Click the round button"},
		{anElement, 0, isDesignTerm, "Click the call to action"},
		{anElement, 0, hasQuality, "I should see the updated quantity"},
		{pressed | visited, 0, isKindOfPage, "Go to the empty project page"},
		{anElement | listed | filled, 0, holdsSecondThing, "Click the thread with replies"},
		{sighted, bare, isNeverSaid, "Loading state is shown"},
		{sighted, bare | common, isKindOfText, "I should see the product details"},
		{sighted, common, isAboutMessage, "I should see a signed out message"},
		{pressed | sighted | neighbour, common, isPropertyOfThing, "Click the product name"},
		{holder | neighbour | filled, bare, isCircumstance, `I should see "Saved" in the redirect url`},
		{ticked, bare, isInspection, "Check Responsiveness"},
		{judged, bare | common, isAppearance, "The background is dark"},
	}},
	{"does not say which one is meant", []doubt{
		{pressed | neighbour | holder, common, isKnownThing, "Open the email"},
		{pressed | neighbour, 0, actsOnAnyThing, "Click Edit on a row"},
		{anElement, 0, belongsToKind, "click the author's list item"},
		{judged, bare, isActor, "user resets to factory default"},
		{chosen | listed, bare | common, isKindOfChoice, "Select category"},
		{chosen | listed | ticked | judged, bare, isOnlyKind, "Select option from the dropdown"},
		{sighted, bare, isSeveral, "March sales are included"},
		{sighted | judged | neighbour, unnamed, isAnyMember, "The item disappears"},
	}},
	{"describes a value and does not give it", []doubt{
		{entered, 0, repeatsField, "Enter Email in the Email field"},
		{entered, 0, isKindOfCharacters, "Enter 256 characters in Name"},
		{entered | filled, 0, isSomeDate, "Set Due date to next week"},
		{entered, common, isKindOfValue, "Enter long text in Notes"},
		{expected, 0, isKindOfContent, "The Preview tab displays rendered Markdown"},
	}},
}

// doubted says why a meaning should not be trusted, if it should not.
func (p *parser) doubted(best meaning) *step.Unread {
	for _, c := range best {
		for _, m := range p.mentions(c.options[0].value) {
			if reason := m.objection(); reason != "" {
				return p.refusal(m, reason)
			}
		}
	}
	return nil
}

func (m mention) objection() string {
	written := m.writing()
	for _, o := range objections {
		for _, d := range o.doubts {
			fits := d.parts&m.part != 0 && written&d.needs == d.needs && written&unnamed == d.needs&unnamed
			if fits && d.holds(m) {
				return o.reason
			}
		}
	}
	return ""
}

func (p *parser) refusal(m mention, reason string) *step.Unread {
	bytes := p.bytes(m.span)
	before, said, after := p.text[:bytes.Start], p.raw(bytes), p.text[bytes.End:]
	unread := &step.Unread{
		Span:    bytes,
		Message: fmt.Sprintf("“%s” %s: give the words that the page shows, in quotes", words.Clip(said, 60), reason),
		Hint:    fmt.Sprintf(`if those are its words, write: %s"%s"%s`, before, said, after),
	}
	if m.unnamed {
		unread.Hint = fmt.Sprintf(`name it: %s"…" %s%s`, before, said, after)
	}
	return unread
}
