package english

import (
	"slices"
	"strings"

	"sayso/internal/step"
)

// The doubts about the name of an element or a page. The table in doubt.go gives an example of each.

func (m mention) isOpened() bool { return m.part == pressed && m.follows("open launch switch") }

func isProgram(m mention) bool {
	last := m.last()
	if m.len() > 1 && !last.marked && last.among("app application window browser website site portal homepage") {
		return m.isOpened() || m.part == sighted
	}
	usedIn := m.len() > 2 && m.p.tokens[m.to-2].word == "in" // "Send in Postman"
	return (last.is(software) || m.first().is(software)) && (m.isOpened() || usedIn)
}

// isElsewhere is true of another site or deployment, to which no link of the page need lead.
func isElsewhere(m mention) bool {
	isSite := m.len() == 1 && m.last().among("amazon google youtube wikipedia staging production")
	isEnd := m.phrase() == "end" && m.lead() == "the"
	return m.follows("go navigat visit") && (isSite || isEnd || m.last().word == "environment")
}

func isEquipment(m mention) bool {
	if m.lead() == "the" && m.phrase() == "desktop" {
		return true
	}
	return m.heads(surroundings) && m.isOpened() && (m.determined() || m.len() > 1)
}

func isAnyAddress(m mention) bool {
	return m.last().word == "url" && m.follows("open navigat go visit")
}

func isConnection(m mention) bool {
	if !m.common() {
		return strings.HasSuffix(m.phrase(), " in the browser")
	}
	return m.first().is(surroundings) && !m.first().among("desktop keyboard") && !m.follows("tick untick check uncheck")
}

func isBackstage(m mention) bool {
	switch {
	case !m.common() && !m.last().among("dom db sms"):
		return false
	case m.part == filled:
		return m.phrase() == "browser" && m.lead() == "the" || m.phrase() == "clock"
	case m.part == holder && m.last().among("mail email e-mail sms"):
		return m.determined() || m.len() > 1 || m.last().word == "sms"
	}
	isProgramState := slices.Contains([]string{"exit status", "exit code", "page source", "html source", "email subject", "email body", "today"}, m.phrase())
	return isProgramState || m.len() == 1 && m.last().among("database db dom clipboard backend terminal server disk filesystem stdout stderr")
}

// isDesignTerm is true of the words that designers use for a part of a page.
func isDesignTerm(m mention) bool {
	phrase := " " + strings.ReplaceAll(m.phrase(), "-", " ") + " "
	return strings.Contains(phrase, " call to action ") || m.common() && (phrase == " cta " || strings.HasSuffix(phrase, " cta "))
}

// isOnlyKind is true of "option", "the links" and "all settings", which say only what kind of element is meant.
func isOnlyKind(m mention) bool {
	n := m.p.noun(m.span)
	switch {
	case !m.common() || m.first().marked:
		return false
	case m.part == judged:
		return n != nil && n.plural
	case m.part == ticked:
		return m.first().word == "all" && m.len() > 1
	}
	return n != nil && slices.Contains(roles{step.Option, step.Item, step.Row}, n.roles[0]) || m.phrase() == "value"
}

func isAmount(m mention) bool {
	switch first := m.first(); {
	case first.word == "all":
		return !first.marked && m.part&(neighbour|judged) != 0
	case m.part == neighbour, m.len() < 2, m.p.number(m.span.first()) == nil, m.last().marked:
		return false
	}
	counts := m.plural() || m.p.nouns[m.last().word] != nil
	return m.p.tokens[m.from+1].word == "or" || counts && m.part&(filled|judged|holder) != 0
}

// adjectives are the words before the mention's noun, as far as they are written as ordinary words.
func (m mention) adjectives() []token {
	s := m.span
	if m.bare() {
		s = s.without(1)
	}
	if m.first().is(verb) && !m.first().qualifies() || m.part == sighted && m.isLazyCopy() {
		return nil
	}
	for at := s.from; at < s.to; at++ {
		if !m.ordinary(at) {
			s.to = at
		}
	}
	return m.p.in(s)
}

func (m mention) hasAdjective(class wordClass) bool {
	return slices.ContainsFunc(m.adjectives(), func(t token) bool { return t.plain(class) })
}

func isCompared(m mention) bool {
	oneThing := m.heads(entity) && !m.plural()
	return m.hasAdjective(superlative) && !m.titled() && (m.determined() || oneThing)
}

// isRelativeTo is true of "the next column" and "the primary button", which go by the others around them.
func isRelativeTo(m mention) bool {
	switch {
	case m.len() > 1 || m.lead() != "the":
		return false
	case m.target.Role == step.Button:
		return m.first().among("primary secondary")
	case m.target.Role == step.Option:
		return m.first().is(superlative) || m.first().among("default other") && m.part != listed
	}
	return m.first().among("next previous other") && slices.Contains(roles{step.Column, step.Row, step.Item, step.Cell}, m.target.Role)
}

func hasShape(m mention) bool {
	return m.hasAdjective(shape) && (m.determined() || m.part == sighted && !m.bare())
}

func hasQuality(m mention) bool {
	adjectives := m.adjectives()
	at := slices.IndexFunc(adjectives, token.qualifies)
	switch {
	case at < 0, m.part == judged && m.p.isKnownField(m.span):
		return false
	case m.titled():
		return m.part == sighted && m.lead() == "the" && adjectives[at].word == "updated"
	case m.target.Role == step.Message:
		return m.part == pressed && !adjectives[at].marked
	case !m.bare():
		return (m.part != judged || m.target.Holding != nil && adjectives[at].is(quality)) && !adjectives[at].marked
	case !m.heads(anyKind) || m.part == holder:
		return false
	}
	return m.determined() || m.part == sighted && !m.isHeading(adjectives[at])
}

// isHeading is true of "Recent activity is shown", which is worded as one text and not as several things.
func (m mention) isHeading(adjective token) bool {
	if !adjective.marked {
		return false
	}
	tellsHistory := adjective.is(sorting) || strings.HasSuffix(adjective.word, "ed")
	isOne := m.next() == "is" || m.next() == "should" && !m.plural() && !tellsHistory
	return isOne || !m.heads(entity) || m.last().word == "message"
}

func isKindOfPage(m mention) bool {
	isPage := m.part == visited || m.next() == "page"
	return isPage && m.len() > 1 && !m.first().marked && m.first().among("empty static blank original other")
}

func isPropertyOfThing(m mention) bool {
	switch {
	case !m.determined(), m.part == neighbour && m.last().among("name title"): // which heads that thing's page
		return false
	case m.target.Noun == "title":
		return m.part == pressed && m.heads(entity)
	}
	return m.bare() && m.len() > 1 && m.heads(attribute) && m.p.tokens[m.to-2].names(entity)
}

// isCircumstance is true of the end of "in high contrast", "my preferences", "an image of a house" and "flights from Rio".
func isCircumstance(m mention) bool {
	_, searches := m.command.(step.Search)
	switch {
	case m.part == filled && searches:
		return m.lead() == "from" || m.lead() == "with" || m.p.has(m.span, preposition)
	case !m.common():
		return false
	case m.part == filled:
		return m.determined() && m.last().among("preferences settings")
	case m.part == neighbour && m.lead() == "for":
		return m.len() > 1 && (m.first().qualifies() || m.first().is(vague)) && m.heads(anyKind|placeholder) // the error for missing email
	case m.part == neighbour:
		return m.lead() == "of" && m.from > 1 && m.p.isRole(m.from-2, step.Image)
	}
	isAspect := m.heads(abstraction) && !m.heads(placeholder) && m.last().word != "results"
	isRelative := m.first().among("previous next other") && m.heads(entity)
	return m.len() > 1 && (isAspect || isRelative || m.last().among("url place position"))
}

// isInspection is true where "check" asks for a look, and not for a tick.
func isInspection(m mention) bool {
	last, opensLabel := m.last(), m.first().is(verb|reason|predicate|pronoun)
	switch {
	case !m.follows("check"):
		return false
	case strings.HasSuffix(m.phrase(), " for errors"), strings.Contains(m.phrase(), " page from "):
		return true
	case last.names(abstraction):
		isQuality := strings.HasSuffix(last.word, "ness") || strings.HasSuffix(last.word, "ility")
		isAspect := m.len() > 1 && !last.marked && last.word != "contrast"
		return isQuality || isAspect && !opensLabel
	}
	isPlaced := m.target.In != nil || m.target.Near != nil
	return !opensLabel && !isPlaced && m.namesReading()
}

// namesReading is true of "Balance", "Order status" and "Error message", which are read. "Staff status" is a checkbox.
func (m mention) namesReading() bool {
	switch last := m.last(); {
	case last.word == "status":
		return m.first().is(entity)
	case last.among("logs spelling"):
		return true
	case last.names(attribute | titleNoun):
		return !last.among("name phone text number")
	}
	return m.len() > 1 && !m.last().marked && m.p.noun(m.span.last()) != nil
}

func isAppearance(m mention) bool {
	compare, compares := m.command.(step.Compare)
	switch {
	case m.len() > 1:
		return false
	case !compares:
		return m.heads(abstraction) && m.last().word != "content" || m.last().word == "session"
	}
	want, unquoted := m.p.unquotedSpan(compare.Want.String())
	isAdjective := unquoted && !m.p.isLabel(want) && compare.Op == step.Equals
	return isAdjective && m.last().among("background text ui layout font image video app screen")
}

// isKnownThing is true of "the email" and "the reaction", which only the story so far can tell from the others.
func isKnownThing(m mention) bool {
	isPlace := m.last().among("account blog board chat profile")
	isThing := m.len() == 1 && m.lead() == "the" && m.heads(entity)
	if m.part == holder {
		return isThing && m.target.Role == step.Row && !m.p.following(m.span).among("row line record") // "the status of the order"
	}
	if !m.bare() {
		return false
	}
	return isThing && !isPlace && (!m.plural() || m.part == neighbour)
}

// belongsToKind is true of "the author's avatar", which does not say whose, and of "Bob's posts", which does not say what.
func belongsToKind(m mention) bool {
	owner, owns := strings.CutSuffix(m.first().word, "'s")
	switch {
	case !owns:
		return false
	case m.bare() && m.len() == 2 && m.last().plain(entity) && m.part&(sighted|ticked) != 0:
		return true
	}
	return !m.first().marked && m.determined() && classes()[owner]&entity != 0
}

// isNameOfField is true where "Select Country" names what to choose from, and not what to choose.
func isNameOfField(m mention) bool {
	if m.part == listed {
		choice, _ := m.command.(step.Select)
		return m.len() == 1 && isAnonymous(choice.From) && m.last().among("product user item date option value category")
	}
	if first := m.first(); first.among("country gender quantity size") && (m.len() == 1 || m.p.tokens[m.from+1].is(conjunction)) {
		return true
	}
	endsAsField := m.last().among("method date address") || m.common() && m.last().among("country language city")
	return m.len() == 2 && endsAsField && !m.first().is(verb)
}

func isKindOfChoice(m mention) bool {
	if choice, _ := m.command.(step.Select); m.part == listed {
		return choice.From.Name.String() == "filter" && (m.last().is(attribute) || m.last().word == "category")
	}
	switch {
	case m.first().word == "required", m.len() > 1 && m.last().is(abstraction), m.len() > 2 && m.last().among("type value"):
		return true
	case m.p.caseless || !m.last().is(entity|attribute):
		return false
	}
	return m.len() == 1 || m.first().qualifies() || m.last().word == "value"
}

func isAnyMember(m mention) bool {
	if m.lead() == "my" {
		return m.part == sighted && m.target.Role != step.Image
	}
	_, compares := m.command.(step.Compare)
	isMember := m.target.Role == step.Item || m.target.Role == step.Row
	isCounted := m.from > 0 && (m.p.tokens[m.from-1].among("a an any no one every each") || m.p.number(span{m.from - 1, m.from}) != nil)
	isValue := compares && m.part == judged || m.last().word == "result" && !m.p.tokens[0].is(command) // "the result is 12"
	isPrinted := m.p.tokens[len(m.p.tokens)-1].word == "visible"                                       // as a check for no rows is: "the row is not visible"
	return isMember && !isCounted && !isValue && !isPrinted
}
