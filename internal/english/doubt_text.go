package english

import (
	"slices"
	"strings"

	"sayso/internal/step"
	"sayso/internal/words"
)

// The doubts about a text to see and a value to type or expect. The table in doubt.go gives an example of each.

// isSubject reports whether only "verify that" or the like comes before the words.
func (m mention) isSubject() bool {
	return !slices.ContainsFunc(m.p.tokens[:m.from], func(t token) bool { return strings.HasPrefix(t.word, "see") || t.is(predicate) })
}

// isLazyCopy is true of "should see account settings", from a writer who uses no capitals even for the page's words.
func (m mention) isLazyCopy() bool {
	return m.p.lowerCase && !m.isSubject() && !m.denied() && !m.p.tokens[m.from-1].is(determiner)
}

func isNeverSaid(m mention) bool {
	if m.len() == 1 || m.isLazyCopy() {
		return false
	}
	return m.heads(unspoken) || m.denied() && m.heads(abstraction) && m.first().is(sorting)
}

// isReferredTo is true where "the" leads to a word for a part of an app. A text of the page has no article, or ends as a title does.
func isReferredTo(m mention) bool {
	endsAsTitle := m.last().is(titleNoun) || m.last().among("details information")
	return m.len() > 1 && m.lead() == "the" && m.heads(abstraction|depiction) && !endsAsTitle
}

// isKindInPlural is true of "shipping options" and "a list of products", whose members have other names.
func isKindInPlural(m mention) bool {
	if m.lead() == "of" {
		return m.target.Role == step.List && m.common() && m.from > 2 && m.p.tokens[m.from-3].word == "a"
	}
	kind := span{m.to, min(m.to+strings.Count(m.target.Noun, " ")+1, len(m.p.tokens))}
	if n := m.p.noun(kind); n == nil || !n.plural || m.p.tokens[kind.to-1].marked {
		return false
	}
	if m.denied() || m.p.has(m.p.all(), conjunction|separator) || m.p.before(m.span).startsWith("wait for") {
		return false
	}
	if m.target.Role == step.List {
		return m.lead() != "the"
	}
	sharesLabel := m.isMember() || m.target.Role == step.Button || m.target.Role == step.Link // the Edit links
	return m.common() || !sharesLabel
}

// isSaidOfKind is true where the subject of "is shown" has no capital but the sentence's, and ends in a word for a kind of thing.
func isSaidOfKind(m mention) bool {
	if !m.isSubject() || m.last().marked && m.len() > 1 || m.p.lowerCase {
		return false
	}
	first := m.first()
	switch {
	case m.next() == "are":
		return false // isSeveral judges these
	case m.p.following(span{m.to, m.to + 1}).word == "in" && m.next() == "is":
		return m.len() == 1 && m.heads(attribute|abstraction) || m.phrase() == "answer" // "Price is in USD"
	case m.len() == 2 && first.among("product item article service") && m.heads(attribute):
		return m.next() == "is" // "Product price is shown" asks for a price, and not for these words
	case first.is(verb|reason) && !first.qualifies():
		return false
	case m.len() > 1 && m.ordinary(m.from) && first.among("current previous next updated empty selected"):
		return m.heads(attribute|abstraction|depiction) && m.last().word != "password" || m.p.has(m.span, depiction)
	}
	return m.last().among("content player viewer feedback extension interface step progress") && (m.len() > 1 || m.common())
}

func isKindOfText(m mention) bool {
	saidOfSeveral := m.plural() && slices.Contains([]string{"are", "were", "aren't"}, m.next())
	startsLabel := m.len() > 1 && m.first().is(verb) && !m.first().names(entity)
	switch {
	case m.isLazyCopy():
		return false
	case m.lead() == "the":
		return !m.last().is(titleNoun)
	case m.denied() && m.heads(flaw), m.phrase() == "page":
		return true
	case !m.heads(anyKind) || startsLabel:
		return false
	case m.determined() || saidOfSeveral:
		return true
	case m.len() == 1:
		isAnyThing := m.last().among("comment data entry file information item post product record result task user")
		return m.isSubject() && (isAnyThing || m.last().plain(entity) && !m.p.lowerCase || m.last().is(referent) && m.last().word != "draft")
	}
	isHeading := m.first().marked && m.first().word != "user" && (!m.heads(abstraction) || m.next() == "is") // "Order details is shown"
	return m.first().names(anyKind) && !isHeading
}

// isSeveral is true where "are" shows that the words stand for several things, and not for one text.
func isSeveral(m mention) bool {
	if m.len() == 1 || m.last().marked || m.next() != "are" || m.p.number(m.span.first()) != nil {
		return false
	}
	if at := slices.IndexFunc(m.p.in(m.span), func(t token) bool { return t.plain(conjunction) }); at >= 0 {
		if m.first().marked && m.from+at+1 < m.to && m.p.capitalised(m.from+at+1) {
			return false // "Price list and Cleaning rota"
		}
		return m.heads(anyKind) || m.p.noun(m.span.after(1).first()) != nil // "name, price and description"
	}
	return m.plural() && !m.p.has(m.p.all(), conjunction|separator)
}

// isAboutMessage is true where the words tell what a message is about, and not what it says.
func isAboutMessage(m mention) bool {
	isNamed := m.target.Role == step.Message && m.target.Noun != "banner" && m.target.Holding == nil
	isSort := m.len() == 1 && m.last().among("cookie success error warning info validation welcome confirmation toast alert flash status")
	isKind := m.lead() == "the" && m.first().plain(sorting)
	return isNamed && !isSort && (m.lead() == "a" || m.lead() == "an" || isKind)
}

// repeatsField is true where the value only says again what the field is for.
func repeatsField(m mention) bool {
	field := targetOf(m.command)
	if field == nil || m.lead() == "as" || m.next() == "as" {
		return false // "Enter Password as password"
	}
	if m.first().among("invalid valid wrong incorrect correct existing") && (m.len() == 2 && words.Contains(field.Name.String(), m.last().word) || m.last().word == "fields") {
		return true
	}
	if words.Equal(field.Name.String(), m.p.written(m.span)) {
		return m.last().names(anyKind | placeholder)
	}
	return m.len() == 1 && m.heads(entity|attribute) && words.Contains(field.Name.String(), words.Singular(m.last().word))
}

func isKindOfCharacters(m mention) bool {
	first := m.first()
	if m.len() > 1 && m.p.number(m.span.first()) != nil {
		return m.last().plain(filler) || m.p.tokens[m.from+1].among("digit character")
	}
	isOnlyKind := m.len() == 1 || !first.marked && (first.qualifies() || first.is(vague))
	return m.last().plain(filler) && (isOnlyKind || m.last().word == "injection")
}

func isSomeDate(m mention) bool {
	isPeriod := m.last().among("week weekend month year") || strings.HasSuffix(m.last().word, "day")
	return m.len() == 2 && !m.first().marked && isRelative(m.first().word) && isPeriod
}

func isKindOfValue(m mention) bool {
	if m.len() == 1 {
		return false
	}
	if m.first().among("new sample short simple old other updated edited changed final basic") { // testers do type "new title"
		return m.heads(abstraction) || m.last().among("value password email")
	}
	return m.first().qualifies() && m.heads(anyKind|placeholder)
}

func isKindOfContent(m mention) bool {
	compare, _ := m.command.(step.Compare)
	subject, first := compare.Source.Target, m.first()
	if first.word == "about" && !first.marked && m.len() > 1 {
		return true
	}
	if subject != nil && compare.Op == step.Contains && m.common() && strings.HasSuffix(strings.ToLower(subject.Name.String()), "total") {
		return true // "the total includes tax" is about a sum
	}
	if m.common() && m.p.has(m.span, separator) && m.p.has(m.span, conjunction) && m.last().names(anyKind|titleNoun) {
		return true // "name, price and description"
	}
	if subject == nil || m.len() == 1 || first.marked || m.p.before(m.span).quotes() {
		return false
	}
	holdsOneValue := isField(subject.Role) || subject.Role == step.Cell || subject.Role == step.Heading
	if holdsOneValue || first.word == "new" && m.p.lowerCase {
		return false
	}
	return first.qualifies() && (m.last().marked || m.heads(anyKind)) || first.names(entity|attribute) && m.heads(abstraction)
}
