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
	anyKind   = entity | attribute | abstraction
	anElement = pressed | chosen | ticked | sighted | judged | holder | neighbour
)

var doubts = []doubt{
	{pressed | ticked | sighted | judged | holder | filled, isOutsideThePage, "is not part of the page"},
	{anElement | filled | listed | entered, holdsClause, "holds more than a name"},
	{pressed | chosen | ticked | filled | judged | holder, isAmount, "is an amount and not a name"},
	{holder | neighbour | filled, isCircumstance, describes},
	{anElement | visited, hasQuality, describes},
	{anElement | listed | filled, hasRelation, describes},
	{sighted, isKindOfText, describes},
	{sighted, isAboutMessage, "tells what the message is about and not what it says"},
	{pressed | sighted | neighbour, isPropertyOfThing, describes},
	{pressed | chosen | listed | neighbour, isUnnamedThing, pointsOut},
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
	if m.part&(judged|holder) != 0 {
		return m.common() && slices.Contains([]string{"database", "db", "clipboard", "backend", "terminal"}, m.p.phrase(m.span))
	}
	if m.part == pressed && m.last().word == "url" && m.follows("open", "navigat", "go", "visit") {
		return true
	}
	return m.heads(surroundings) && m.last().word != "phone" && (m.common() || m.last().word != "tools") && (opened && (m.determined() || m.len() > 1) || m.lead() == "the" && m.len() == 1 && m.last().word == "desktop")
}

// holdsClause is true of "products whose title" and "Cart shows the product": the grammar found no way to cut them.
func holdsClause(m mention) bool {
	_, searches := m.command.(step.Search)
	if m.part == entered && !searches || m.part == sighted && m.bare() && !m.common() {
		return false // any words can be typed, or be a message
	}
	for at := m.from + 1; at < m.to; at++ {
		switch t := m.p.tokens[at]; {
		case t.marked:
		case t.word == "whose", t.word == "that" && (at == m.to-1 || m.p.tokens[at-1].names(entity|attribute)), m.p.reports(at, m.span) && m.part != sighted:
			return true
		case t.word == "step" && m.p.tokens[at-1].plain(preposition) && at < m.to-1 && m.p.tokens[at-1].word != "to":
			return true
		case slices.Contains([]string{"returns", "matches", "containing", "matching"}, t.word) && at < m.to-1 && m.common():
			return true
		}
	}
	return slices.Contains([]string{"myself", "himself", "herself", "themselves", "yourself"}, m.last().word) && m.len() == 1 || m.first().plain(manner) && m.len() == 1
}

// isAmount is true of "2 builds" in "Set 2 builds to keep", and of "1 or more teams".
func isAmount(m mention) bool {
	if !m.bare() || m.len() < 2 || m.p.number(m.span.first()) == nil || m.last().marked {
		return false
	}
	return m.p.tokens[m.from+1].word == "or" || m.part&(filled|judged|holder) != 0 && (m.plural() || m.p.nouns[m.last().word] != nil)
}

// isCircumstance is true of the end of "in high contrast", "in the redirect url" and "for flights from Rio to Oslo".
func isCircumstance(m mention) bool {
	if _, searches := m.command.(step.Search); searches && m.part == filled {
		return m.bare() && (m.lead() == "from" || m.lead() == "with")
	}
	switch {
	case m.part == filled:
		return m.bare() && m.common() && (m.last().word == "preferences" || m.last().word == "settings") && m.determined()
	case m.part == neighbour && m.common() && m.lead() == "of" && m.from > 1 && m.p.nouns[m.p.tokens[m.from-2].word] != nil:
		return m.p.nouns[m.p.tokens[m.from-2].word].roles[0] == step.Image // "an image of a house"
	}
	return m.part == holder && m.bare() && m.common() && m.len() > 1 && (m.heads(abstraction) && !m.heads(placeholder) && m.last().word != "results" || m.last().word == "url")
}

// hasQuality is true of "the updated quantity", "a large image" and "the round button".
func hasQuality(m mention) bool {
	adjectives := m.span
	if m.bare() && m.part != visited {
		adjectives = m.without(1)
	}
	if m.isLazyCopy() && m.part == sighted {
		return false
	}
	for at := adjectives.from; at < adjectives.to && !m.unnamed; at++ {
		switch t := m.p.tokens[at]; {
		case t.plain(superlative) && !m.titled() && (m.determined() || m.heads(entity) && !m.plural()):
			return true
		case !m.ordinary(at), t.is(verb) && at == m.from:
			return false
		case t.is(shape) && !t.marked && (m.determined() || m.part == sighted && !m.bare()):
			return true
		case m.part == visited || m.target.Role == step.Link && m.next() == "page":
			return slices.Contains([]string{"empty", "static", "blank", "original", "other"}, t.word) && m.len() > 1
		case m.part == sighted && t.word == "updated" && m.lead() == "the" && m.target.Role == step.List:
			return true
		case m.titled() || !t.qualifies():
		case !m.bare():
			return !t.marked && (m.target.Role != step.Message || m.part == pressed) && m.part != judged
		case m.heads(anyKind):
			return m.determined() && m.part != holder || m.part == sighted && (!t.marked || m.heads(entity) && m.next() != "is" && m.last().word != "message")
		}
	}
	return false
}

// hasRelation is true of "thread with mention" and "Remove on one item", where a second thing is part of the supposed name.
func hasRelation(m mention) bool {
	for at := m.from + 1; at < m.to-1; at++ {
		owner, next := m.p.tokens[at-1], m.p.tokens[at+1]
		endsInNoun := m.heads(anyKind) || !m.last().marked && m.p.noun(m.span.last()) != nil
		if !m.p.tokens[at].plain(preposition) || !endsInNoun && (m.part != sighted || !m.common()) {
			continue
		}
		if !next.marked && (next.word == "one" || next.word == "all" && m.part == neighbour) {
			return true
		}
		if at == m.from+1 && at == m.to-3 && owner.is(verb|reason) && next.plain(article) && (m.p.tokens[at].word == "on" || m.p.tokens[at].word == "for") && m.part == pressed && m.bare() && !m.heads(abstraction) {
			return true // "Edit on a row"
		}
		isThing := owner.names(entity|abstraction) || m.part == sighted && owner.names(attribute) && m.p.tokens[at].word != "of" || m.p.nouns[owner.word] != nil || next.is(article) && m.p.tokens[at].word != "to"
		labels := m.p.phrase(m.span) == "table of contents" || m.first().is(verb|reason) || m.first().marked || m.titled() || m.part&(filled|listed) != 0 && !owner.names(abstraction)
		if isThing && !labels {
			return true
		}
	}
	return false
}

// isKindOfText is true of "the product details", "Changes are visible" and "Task appears", which no page says in those words.
func isKindOfText(m mention) bool {
	switch {
	case m.unnamed:
		return m.lead() == "my" && m.target.Role != step.Image
	case !m.bare() || m.isLazyCopy():
		return false
	case m.len() > 1 && m.heads(unspoken), m.denied() && m.heads(abstraction) && m.first().is(sorting):
		return true
	case !m.common():
		return false
	case m.lead() == "the":
		return !m.last().is(titleNoun)
	case m.denied() && m.heads(flaw), m.p.phrase(m.span) == "page", m.first().word == "all" && m.next() == "are":
		return true
	case !m.heads(anyKind), m.first().is(verb) && m.len() > 1 && !m.first().names(entity):
		return false
	case m.determined(), m.plural() && slices.Contains([]string{"are", "were", "aren't"}, m.next()):
		return true
	case m.len() == 1:
		return m.isSubject() && slices.Contains(strings.Fields("comment data entry file information item post product record result task user"), m.last().word)
	}
	return m.first().names(anyKind) && (!m.first().marked || m.first().word == "user" || m.heads(abstraction) && m.next() != "is")
}

// isLazyCopy is true of "should see account settings", from a writer who uses no capitals even for the page's words.
func (m mention) isLazyCopy() bool {
	return m.p.lowerCase && !m.isSubject() && !m.denied() && !m.p.tokens[m.from-1].is(determiner)
}

// isSubject reports whether only "verify that" or the like comes before the words.
func (m mention) isSubject() bool {
	return !slices.ContainsFunc(m.p.tokens[:m.from], func(t token) bool { return strings.HasPrefix(t.word, "see") || t.is(predicate) })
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
	if !m.bare() || !m.common() || m.plural() && m.part != neighbour && !m.first().qualifies() {
		return false
	}
	if m.part == listed {
		choice, _ := m.command.(step.Select)
		return choice.From.Name.String() == "filter" && m.heads(attribute) || choice.From.Name.String() == "filter" && m.last().word == "category"
	}
	if m.part == chosen {
		return m.first().word == "required" || !m.p.caseless && m.heads(entity|attribute) && (m.len() == 1 || m.first().qualifies() || m.last().word == "value") || m.heads(abstraction) && m.len() > 1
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
		inspects := m.last().names(abstraction) && (m.len() > 1 && !m.last().marked && !m.first().is(verb|reason|predicate) && m.last().word != "contrast" || strings.HasSuffix(m.last().word, "ness") || strings.HasSuffix(m.last().word, "ility"))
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
	field := targetOf(m.command)
	switch {
	case field != nil && words.Equal(field.Name.String(), m.p.written(m.span)) && m.last().names(anyKind|placeholder) && m.lead() != "as" && m.next() != "as":
		return true // "Enter Email in the Email field"
	case m.len() > 1 && m.p.number(m.span.first()) != nil:
		return m.last().plain(filler) || m.p.tokens[m.from+1].word == "digit" || m.p.tokens[m.from+1].word == "character"
	case m.len() > 1 && m.last().plain(filler) && strings.HasPrefix(m.last().word, "inject"):
		return true
	case !m.common() && (first.marked || !isRelative(first.word)):
		return false
	case m.len() == 1 && m.heads(entity|attribute) && m.lead() != "as" && m.next() != "as":
		return field != nil && words.Contains(field.Name.String(), words.Singular(first.word)) // "Type comments into Comment"
	case m.last().is(filler):
		return m.len() == 1 || first.qualifies() || first.is(vague)
	case m.len() == 2 && isRelative(first.word) && (slices.Contains([]string{"week", "month", "year"}, m.last().word) || strings.HasSuffix(m.last().word, "day")):
		return true
	case slices.Contains([]string{"new", "sample", "short", "simple", "old", "other", "updated", "edited", "changed", "final", "basic"}, first.word):
		return m.len() > 1 && (m.heads(abstraction) || slices.Contains([]string{"value", "password", "email"}, m.last().word))
	}
	return m.len() > 1 && first.qualifies() && m.heads(anyKind|placeholder)
}

// isKindOfContent is true of the end of "the tab displays rendered Markdown" and "the summary shows order details".
func isKindOfContent(m mention) bool {
	compare, _ := m.command.(step.Compare)
	subject := compare.Source.Target
	if subject == nil || isField(subject.Role) || subject.Role == step.Cell || subject.Role == step.Heading || m.len() == 1 || m.first().word == "new" && m.p.lowerCase || m.first().marked || m.p.tokens[m.from-1].quotes() {
		return false
	}
	return m.first().qualifies() && (m.last().marked || m.heads(anyKind)) || m.heads(abstraction) && m.first().names(entity|attribute)
}
