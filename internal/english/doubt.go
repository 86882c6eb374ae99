package english

import (
	"cmp"
	"fmt"
	"slices"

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

const holdsMore = "holds more than a name"

const anElement = pressed | chosen | ticked | sighted | judged | holder | neighbour

var objections = []objection{
	{"is not part of the page", []doubt{
		{pressed | sighted, bare, isProgram, "Open Chrome"},
		{pressed, bare | common, isEquipment, "Open the terminal"},
		{pressed, bare, isElsewhere, "Go to the staging environment"},
		{pressed, bare, isAnyAddress, "Navigate to the application URL"},
		{ticked, bare, isConnection, "Turn off wifi"},
		{judged | holder | filled, bare, isBackstage, "The database contains 3 users"},
	}},
	{"describes something and does not name it", []doubt{
		{anElement, 0, isCompared, "Click the cheapest item"},
		{anElement | listed, common, isRelativeTo, "Click the primary button"},
		{anElement, 0, hasShape, "Click the round button"},
		{anElement, 0, isDesignTerm, "Click the call to action"},
		{anElement, 0, hasQuality, "I should see the updated quantity"},
		{pressed | visited, 0, isKindOfPage, "Go to the empty project page"},
		{sighted, bare, isNeverSaid, "Loading state is shown"},
		{sighted, bare, isReferredTo, "The Kanban board view is displayed"},
		{sighted, bare, isSaidOfKind, "Video player is visible"},
		{sighted, 0, isKindInPlural, "Social media icons are visible"},
		{sighted, bare | common, isKindOfText, "I should see the product details"},
		{sighted, common, isAboutMessage, "I should see a logged off message"},
		{pressed | sighted | neighbour, common, isPropertyOfThing, "Click the product name"},
		{holder | neighbour | filled, bare, isCircumstance, `I should see "Saved" in the redirect url`},
		{ticked, bare, isInspection, "Check Responsiveness"},
		{judged, bare | common, isAppearance, "The background is dark"},
	}},
	{"does not say which one is meant", []doubt{
		{pressed | neighbour | holder, common, isKnownThing, "Open the email"},
		{pressed | chosen | ticked | filled | judged | holder | neighbour, bare, isAmount, "Select 1 or more teams"},
		{anElement, 0, belongsToKind, "click the author's list item"},
		{chosen | listed, bare, isNameOfField, "Select Payment method"},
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

// vetted gives the meanings with a sound one first, or says why there is none.
func (p *parser) vetted(meanings []meaning) ([]meaning, *step.Unread) {
	var first *step.Unread
	for i, m := range meanings {
		sound, unread, final := p.vet(m)
		if sound != nil {
			return slices.Concat([]meaning{sound}, meanings[i+1:]), nil
		}
		if first = cmp.Or(first, unread); final {
			break
		}
	}
	return nil, first
}

// vet puts first the best option of each clause whose names a page could print. Words that hold more than a name
// give way to a reading that parts them. A description is final: any other reading of it is worse.
func (p *parser) vet(m meaning) (sound meaning, unread *step.Unread, final bool) {
	sound = m
	for i, c := range m {
		at, unread, final := p.soundOption(c)
		if at < 0 {
			return nil, unread, final
		}
		if at > 0 {
			sound = slices.Clone(sound)
			sound[i].options = slices.Concat(c.options[at:], c.options[:at])
		}
	}
	return sound, nil, false
}

func (p *parser) soundOption(c clause) (at int, unread *step.Unread, final bool) {
	var refused []span
	for at, o := range c.options {
		mentions := p.mentions(o.value)
		if i := slices.IndexFunc(mentions, func(m mention) bool { return slices.Contains(refused, m.span) || !m.isPrintable() }); i >= 0 {
			unread, refused = cmp.Or(unread, p.refusal(mentions[i], holdsMore)), append(refused, mentions[i].span)
			continue
		}
		for _, m := range mentions {
			if reason := m.objection(); reason != "" {
				return -1, cmp.Or(unread, p.refusal(m, reason)), true
			}
		}
		return at, nil, false
	}
	return -1, unread, false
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
