package english

import (
	"fmt"
	"slices"
	"strings"

	"sayso/internal/step"
	"sayso/internal/words"
)

// A sentence can fit a form and still not say what to look for: "I should see the updated details". Its best reading is
// held against these doubts. Refusing it here, and not while parsing, keeps a worse reading from taking its place.

// doubt is one way in which unquoted words describe something and do not name it.
type doubt struct {
	parts  part
	holds  func(mention) bool
	reason string
}

const (
	describes = "describes something and does not name it"
	pointsOut = "does not say which one is meant"
	anElement = pressed | chosen | ticked | sighted | judged | holder | neighbour
)

var doubts = []doubt{
	{pressed | ticked | sighted | holder | filled, isOutsideThePage, "is not part of the page"},
	{anElement | visited, hasQuality, describes},
	{anElement | listed | filled, hasRelation, describes},
	{sighted, isKindOfText, describes},
	{sighted, isAboutMessage, "tells what the message is about and not what it says"},
	{pressed | sighted | neighbour, isPropertyOfThing, describes},
	{pressed | chosen | neighbour, isUnnamedThing, pointsOut},
	{sighted | judged | neighbour, isAnyMember, pointsOut},
	{ticked | judged, isAbstract, describes},
	{entered, isKindOfValue, "describes a value and does not give it"},
	{expected, isKindOfContent, "describes a value and does not give it"},
}

// doubted says why a meaning should not be trusted, if it should not.
func (p *parser) doubted(best meaning) *step.Unread {
	for _, c := range best {
		for _, m := range p.mentions(c.options[0].value) {
			for _, d := range doubts {
				if d.parts&m.part != 0 && d.holds(m) {
					return p.refusal(m, d.reason)
				}
			}
		}
	}
	return nil
}

func (p *parser) refusal(m mention, reason string) *step.Unread {
	bytes := p.bytes(m.span)
	unread := &step.Unread{
		Span:    bytes,
		Message: fmt.Sprintf("“%s” %s: give the words that the page shows, in quotes", words.Clip(p.raw(bytes), 60), reason),
		Hint:    "if those are its words, write: " + p.text[:bytes.Start] + `"` + p.raw(bytes) + `"` + p.text[bytes.End:],
	}
	if m.unnamed {
		unread.Hint = "name it: " + p.text[:bytes.Start] + `"…" ` + p.text[bytes.Start:]
	}
	return unread
}

// titled reports whether the element is of a kind that carries a label or a title, which may be any words.
func (m mention) titled() bool {
	untitled := roles{step.AnyRole, step.Image, step.Message, step.Item, step.Row, step.Label, step.Spinner}
	return !slices.Contains(untitled, m.target.Role)
}

// verb is the word that starts the mention's action.
func (m mention) verb() string {
	for at := m.from - 1; at >= 0; at-- {
		if t := m.p.tokens[at]; t.is(verb) || strings.HasPrefix(t.word, "launch") || strings.HasSuffix(t.word, "able") {
			return t.word
		}
	}
	return ""
}

func (m mention) follows(verbs ...string) bool {
	verb := m.verb()
	return slices.ContainsFunc(verbs, func(stem string) bool { return strings.HasPrefix(verb, stem) })
}

// isOutsideThePage is true of "Open Chrome", "Turn off wifi" and "the Finder window".
func isOutsideThePage(m mention) bool {
	if !m.bare() {
		return false
	}
	opened := m.part == pressed && m.follows("open", "launch", "switch")
	switch last := m.last(); {
	case m.len() > 1 && !last.marked && slices.Contains([]string{"app", "application", "window", "browser"}, last.word):
		return opened || m.part == sighted
	case last.is(software):
		return opened
	case m.part == ticked:
		return m.common() && !m.follows("tick", "untick", "check", "uncheck") && m.first().is(surroundings) && m.first().word != "desktop" && m.first().word != "keyboard" && m.first().word != "phone"
	case m.part == filled:
		return m.p.phrase(m.span) == "browser"
	}
	return m.heads(surroundings) && m.last().word != "phone" && (opened && (m.determined() || m.len() > 1) || m.lead() == "the" && m.len() == 1 && m.last().word == "desktop")
}

// hasQuality is true of "the updated quantity", "a large image" and "the round button".
func hasQuality(m mention) bool {
	adjectives := m.span
	if m.bare() && m.part != visited {
		adjectives = m.without(1)
	}
	for at := adjectives.from; at < adjectives.to && !m.unnamed; at++ {
		switch t := m.p.tokens[at]; {
		case !m.ordinary(at), t.is(verb) && at == m.from:
			return false
		case t.is(shape) && !t.marked && (m.determined() || m.part == sighted && !m.bare()):
			return true
		case m.part == visited || m.target.Role == step.Link && m.next() == "page":
			return slices.Contains([]string{"empty", "static", "blank", "original", "other"}, t.word) && m.len() > 1
		case m.titled() || !t.qualifies():
		case !m.bare():
			return !t.marked && (m.target.Role != step.Message || m.part == pressed) && m.part != judged
		case m.heads(entity | attribute | abstraction):
			return m.determined() && m.part != holder || m.part == sighted && (!t.marked || m.heads(entity) && m.next() != "is")
		}
	}
	return false
}

// hasRelation is true of "thread with mention" and "Remove on one item", where a second thing is part of the supposed name.
func hasRelation(m mention) bool {
	for at := m.from + 1; at < m.to-1; at++ {
		owner, next := m.p.tokens[at-1], m.p.tokens[at+1]
		if !m.p.tokens[at].plain(preposition) || !m.heads(entity|attribute|abstraction) && (m.last().marked || m.p.noun(m.span.last()) == nil) {
			continue
		}
		if !next.marked && (next.word == "one" || next.word == "all" && m.part == neighbour) {
			return true
		}
		isThing := owner.names(entity|abstraction) || m.p.nouns[owner.word] != nil || next.is(article) && m.p.tokens[at].word != "to"
		labels := m.p.phrase(m.span) == "table of contents" || m.first().is(verb|reason) || m.first().marked || m.titled() || m.part&(filled|listed) != 0 && !owner.names(abstraction)
		if isThing && !labels {
			return true
		}
	}
	return false
}

// isKindOfText is true of "the product details", "Changes are visible" and "Task appears", which no page says in those words.
func isKindOfText(m mention) bool {
	const kinds = entity | attribute | abstraction
	if !m.bare() || !m.heads(kinds) {
		return m.bare() && m.common() && (m.denied() && m.heads(flaw) || m.first().word == "all" && m.len() > 1 && m.next() == "are" || m.p.phrase(m.span) == "page")
	}
	neverShown := slices.Contains([]string{"functionality", "state", "indicator", "animation", "behavior", "behaviour", "modifier"}, m.last().word)
	several := m.plural() && slices.Contains([]string{"are", "were", "aren't"}, m.next())
	switch {
	case neverShown && m.len() > 1, m.denied() && m.heads(abstraction) && m.first().is(sorting):
		return true
	case !m.common() || m.first().is(verb) && m.len() > 1 && !m.first().names(entity):
		return false
	case m.determined(), several:
		return true
	case m.len() == 1:
		return m.first().marked && m.heads(entity|abstraction) && !m.plural() && !m.heads(attribute|placeholder) || m.p.leadsSentence(m.span) && m.heads(entity) && !m.plural() && !m.heads(placeholder)
	}
	return m.first().names(kinds) && (!m.first().marked || m.first().word == "user" || m.heads(abstraction) && m.next() != "is")
}

// leadsSentence reports whether only "verify that" or the like comes before s.
func (p *parser) leadsSentence(s span) bool {
	return !slices.ContainsFunc(p.tokens[:s.from], func(t token) bool { return t.word == "see" || t.word == "sees" || t.is(predicate) })
}

// isAboutMessage is true of "a signed out message" and "a pinning error".
func isAboutMessage(m mention) bool {
	if m.target.Role != step.Message || m.unnamed || m.target.Name == nil || m.target.Holding != nil || !m.common() || m.target.Noun == "banner" {
		return false
	}
	sorts := []string{"cookie", "success", "error", "warning", "info", "validation", "welcome", "confirmation", "toast", "alert", "flash", "status"}
	return !slices.Contains(sorts, m.p.phrase(m.span)) && slices.Contains([]string{"a", "an"}, m.lead())
}

// isPropertyOfThing is true of "the product name" and "the post title", which stand for words that the step does not give.
func isPropertyOfThing(m mention) bool {
	if !m.common() || !m.determined() || m.unnamed {
		return false
	}
	if m.target.Noun == "title" {
		return m.part == pressed && m.heads(entity)
	}
	return m.bare() && m.len() > 1 && m.heads(attribute) && m.p.tokens[m.to-2].names(entity)
}

// isUnnamedThing is true of "Open the email" and "Select category".
func isUnnamedThing(m mention) bool {
	if !m.bare() || !m.common() || m.plural() && m.part != neighbour {
		return false
	}
	if m.part == chosen {
		return !m.p.caseless && m.heads(entity|attribute) && (m.len() == 1 || m.first().qualifies() || m.last().word == "value") || m.heads(abstraction) && m.len() > 1
	}
	return m.len() == 1 && m.lead() == "the" && m.heads(entity) && !slices.Contains([]string{"account", "blog", "board", "chat"}, m.last().word) || m.first().word == "all" && m.part == neighbour
}

// isAnyMember is true of "the item disappears", which is about one of many, and does not say which.
func isAnyMember(m mention) bool {
	isMember := m.target.Role == step.Item || m.target.Role == step.Row
	counted := slices.Contains([]string{"a", "an", "any", "no", "one", "every", "each"}, m.lead()) || m.from > 0 && m.p.number(span{m.from - 1, m.from}) != nil
	if _, compares := m.command.(step.Compare); compares && m.part == judged || m.p.tokens[len(m.p.tokens)-1].word == "visible" {
		return false // "the result is 12"; and "the row is not visible" is how a check for no rows prints
	}
	return m.unnamed && isMember && !counted && (m.last().word != "result" || m.p.tokens[0].is(command))
}

// isAbstract is true of "Check responsiveness" and "the layout is ...".
func isAbstract(m mention) bool {
	if !m.bare() {
		return false
	}
	if m.part == ticked {
		inspects := m.last().names(abstraction) && (m.len() > 1 && !m.last().marked || strings.HasSuffix(m.last().word, "ness") || strings.HasSuffix(m.last().word, "ility"))
		return m.follows("check") && (inspects || strings.HasSuffix(m.p.phrase(m.span), "for errors"))
	}
	compare, compares := m.command.(step.Compare)
	if !compares {
		return m.common() && m.len() == 1 && (m.heads(abstraction) && m.last().word != "content" || m.last().word == "session")
	}
	want, unquoted := m.p.unquotedSpan(compare.Want.String())
	looks := slices.Contains([]string{"background", "text", "ui", "layout", "font", "image", "video", "app", "screen"}, m.p.phrase(m.span))
	return looks && m.common() && unquoted && !m.p.isLabel(want) && compare.Op == step.Equals
}

// isKindOfValue is true of "long text", "spaces" and "next week".
func isKindOfValue(m mention) bool {
	first := m.first()
	switch {
	case !m.common() && (first.marked || !isRelative(first.word)):
		return false
	case m.last().is(filler):
		return m.len() == 1 || first.qualifies() || first.is(vague)
	case m.len() == 2 && isRelative(first.word) && (slices.Contains([]string{"week", "month", "year"}, m.last().word) || strings.HasSuffix(m.last().word, "day")):
		return true
	case slices.Contains([]string{"new", "sample", "short", "simple", "old", "other", "updated", "edited", "changed", "final", "basic"}, first.word):
		return m.len() > 1 && (m.heads(abstraction) || slices.Contains([]string{"value", "password", "email"}, m.last().word))
	}
	return m.len() > 1 && first.qualifies() && m.heads(entity|attribute|abstraction|placeholder)
}

// isKindOfContent is true of the end of "the tab displays rendered Markdown" and "the summary shows order details".
func isKindOfContent(m mention) bool {
	compare, _ := m.command.(step.Compare)
	subject := compare.Source.Target
	if subject == nil || isField(subject.Role) || subject.Role == step.Cell || m.len() == 1 || m.first().marked || m.p.tokens[m.from-1].quotes() {
		return false
	}
	return m.first().qualifies() && (m.last().marked || m.heads(entity|attribute|abstraction)) || m.heads(abstraction) && m.first().names(entity|attribute)
}
