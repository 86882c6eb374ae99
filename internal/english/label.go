package english

import (
	"slices"
	"strings"

	"sayso/internal/step"
)

// Unquoted words are a name only if a page could print them as they stand. Content words may follow each other freely.
// Every other word, a joint, must be one that labels of that style hold, and must stand where they hold it.

// style is the kind of wording that a page prints.
type style int

const (
	nounStyle    style = iota // Terms of use, Username or email
	commandStyle              // Save and continue editing, Add to my list, I agree to the terms
	proseStyle                // Your order is on its way
)

func (m mention) style() style {
	first := m.first()
	switch {
	case m.isProse():
		return proseStyle
	case first.word == "i", m.asks():
		return commandStyle
	case first.commands() && (first.marked || !m.determined() || m.titled()):
		return commandStyle
	}
	return nounStyle
}

// isProse reports whether the words are a value or a message, which may be a whole sentence.
func (m mention) isProse() bool {
	switch m.part { //nolint:exhaustive // the other parts are elements
	case expected:
		return true
	case entered:
		_, searches := m.command.(step.Search)
		return !searches || !m.first().names(entity) || m.first().marked // not "Search for products by category"
	case sighted:
		if m.bare() {
			return m.p.isLabel(m.span) || m.isLazyCopy() || m.p.before(m.span).quotes()
		}
	}
	return m.target.Holding != nil && m.p.isLabel(m.span) && !m.isMember()
}

func (m mention) asks() bool { return strings.HasSuffix(m.p.written(m.span), "?") }

func (m mention) isMember() bool { return m.target.Role == step.Row || m.target.Role == step.Item }

// isPrintable reports whether the words are a label in some style, and no more than that.
func (m mention) isPrintable() bool {
	if m.unnamed || m.p.isStanding(m.span) || m.phrase() == "table of contents" {
		return true
	}
	style := m.style()
	isCutShort := m.len() > 1 && m.last().plain(linking) && (strings.HasSuffix(m.last().word, "ing") || m.common())
	switch {
	case m.part == expected && m.offersDescription(), m.tellsOutcome(), m.holdsClause():
		return false
	case m.part&(entered|expected) != 0 && style == proseStyle:
		return true
	case m.len() > 1 && m.p.url(m.span.first()) != nil && strings.HasPrefix(m.first().word, "/"):
		return false
	case isCutShort && style != proseStyle, m.part == holder && strings.Contains(m.phrase(), "->"):
		return false
	}
	for at := m.from + 1; at < m.to; at++ {
		if j := (joint{m, m.p.tokens[at-1], m.p.tokens[at], span{at + 1, m.to}}); j.joins() && !j.fits(style) {
			return false
		}
	}
	return !m.startsWithGrammar()
}

// tellsOutcome is true of a value that runs on into a check, which typing it would skip: "Search for mugs returns 3 products".
func (m mention) tellsOutcome() bool {
	_, searches := m.command.(step.Search)
	endsSentence := m.to >= len(m.p.tokens) || m.p.tokens[m.to].is(separator)
	if m.part != entered || m.len() < 2 || !searches && !endsSentence {
		return false
	}
	isOutcome := func(t token) bool {
		return !t.marked && t.among("should returns shows displays contains matches gives finds yields lists brings produces opens updates removes hides enables disables")
	}
	return slices.ContainsFunc(m.p.tokens[m.from+1:m.to-1], isOutcome) || !m.last().marked && m.last().among("fails succeeds")
}

// holdsClause is true of words that take in a part of the tester's own sentence: an arrow to the next step, a second
// check, or the examples of a description.
func (m mention) holdsClause() bool {
	for at := m.from; at < m.to; at++ {
		t, next := m.p.tokens[at], m.p.following(span{at, at + 1})
		isSpoken := m.p.before(m.span).quotes() || m.part == entered
		switch {
		case t.among("→ -> => ⇒") && (at == m.from || next.is(command)), t.word == "/" && next.plain(command), t.word == "by" && next.plain(command) && strings.HasSuffix(next.word, "ing"):
			return true
		case isSpoken || at == m.from || at == m.to-1:
		case t.plain(copula) && !next.marked && next.among("displayed shown visible") && m.part&(judged|holder) != 0,
			t.word == "including" && next.marked,
			t.word == "but" && next.among("does do should") && m.p.has(span{at, m.to}, predicate),
			t.among("appears disappears reappears") && next.word == ",":
			return true
		}
	}
	return false
}

// offersDescription is true of "Acme or official attribution": one name, and then a kind of thing in its place.
func (m mention) offersDescription() bool {
	rest := m.after(2)
	if m.len() < 4 || !m.first().marked || m.p.word(m.span, 1) != "or" || m.p.before(m.span).quotes() {
		return false
	}
	goesOnAsMessage := func(t token) bool { return t.marked || t.is(grammatical|verb|judgement|vague) || t.word == "required" }
	return !slices.ContainsFunc(m.p.in(rest), goesOnAsMessage)
}

// startsWithGrammar is true of words that belong to the sentence: "myself", "rapidly", "I click", "after resizing".
func (m mention) startsWithGrammar() bool {
	first := m.first()
	if m.len() > 1 {
		isAction := m.lead() == "after" && !first.marked && strings.HasSuffix(first.word, "ing") || first.word == "i" && m.p.tokens[m.from+1].is(command)
		return isAction || first.plain(manner) || m.last().word == "by" && m.next() == "using"
	}
	isReflexive := strings.HasSuffix(first.word, "self") && first.word != "self"
	isAction := (m.lead() == "after" || first.is(command)) && strings.HasSuffix(first.word, "ing")
	return !first.marked && m.bare() && (first.is(manner) || isReflexive || isAction)
}

// joint is a word in the middle of a mention, with the word before it and the words after it.
type joint struct {
	mention
	before, word token
	rest         span
}

func (j joint) after() token { return j.p.following(span{j.rest.from, j.rest.from}) }

func (j joint) joins() bool {
	return j.word.plain(grammatical|bracket|linking|manner) || !j.word.marked && j.p.reports(j.rest.from-1, j.span)
}

// followsKind reports whether the word before the joint says what kind of element the name before it belongs to.
func (j joint) followsKind() bool {
	at := j.rest.from - 2
	isPage := j.before.among("page screen bar")
	return !j.before.marked && at > j.from && (isPage || j.p.noun(span{at, at + 1}) != nil)
}

// followsThing reports whether a common noun stands before the joint, and so has what follows said of it.
func (j joint) followsThing() bool {
	return j.before.names(entity|abstraction) || j.p.nouns[j.before.word] != nil
}

func (j joint) fits(s style) bool {
	switch {
	case j.word.is(bracket):
		return j.word.word == ")" || !j.followsKind() && (j.p.number(j.rest.first()) != nil && j.rest.len() == 3 || !j.p.has(j.rest, separator|conjunction|vague|linking|command|article) && !j.after().plain(preposition))
	case j.word.is(manner):
		return j.word.word == "around" || s == proseStyle
	case j.word.word == "that" && j.from == 0 && j.rest.from == 2 && j.after().plain(article):
		return false // "Control that the total is 5" starts with a verb that we do not know
	case s == proseStyle:
		return j.fitsProse()
	case j.word.word == "per":
		return true
	case j.rest.len() == 0:
		return j.word.word != "that" && !j.word.is(conjunction) // Sign in, Remember me, Select all
	case j.word.is(linking):
		return !j.followsThing() && (s == commandStyle || j.first().marked && !j.word.among("containing matching depending whose"))
	case j.word.among("that these those each every"):
		return !j.before.plain(preposition) && !j.before.names(entity|attribute) && !j.after().is(predicate|pronoun)
	case j.word.is(predicate) && !j.word.is(grammatical):
		return j.part == sighted
	case j.after().word == "step" && j.word.word != "to" && j.rest.len() > 1:
		return false // "from step 1"
	case s == commandStyle:
		return j.fitsCommand()
	}
	return j.fitsNoun()
}

func (j joint) fitsProse() bool {
	switch {
	case j.word.among("until till while"):
		return j.from > 0 || !j.first().is(verb|reason) && j.first().word != "keep" // "Load more until Zoe is listed" is an action
	case j.word.word == "that" && j.rest.len() == 0:
		return !j.isSubject()
	case j.word.is(linking):
		return !j.isSubject() || !j.followsKind() && (!j.followsThing() || !j.after().plain(determiner))
	case j.word.among("each every"):
		return !j.before.plain(preposition) || j.first().marked && startsWithLetter(j.first().word)
	case j.word.among("with or"):
		eitherProperty := j.word.word == "or" && j.before.plain(attribute) && j.after().plain(attribute) // "name or title is shown"
		return !j.followsKind() && (!eitherProperty || !j.isSubject())
	}
	return true
}

func (j joint) fitsCommand() bool {
	switch {
	case j.word.word == "through", j.word.word == "to" && j.after().among("check verify"):
		return j.titled() // "Continue through the other steps"
	case j.word.word == "or":
		return !j.followsKind() && !(j.after().marked && j.after().is(verb|reason) && j.rest.from > j.from+2) // "Create Draft or Save Changes"
	case j.actsOnAnyThing():
		return false
	}
	isObject := j.rest.from == j.from+3 && j.first().marked && !j.determined() // Add field to form
	return !j.followsKind() || j.before.is(labelNoun) || j.titled() || isObject
}

// actsOnAnyThing is true of "Edit on a row" and "Remove on one item".
func (j joint) actsOnAnyThing() bool {
	endsInThing := j.rest.len() == 2 && j.endsInNoun() && !j.heads(abstraction)
	if j.word.is(preposition) && j.after().word == "one" && j.p.word(j.rest, 1) == "of" {
		return true
	}
	isAny := j.after().word == "one" || j.after().is(article) && j.word.among("on for") && j.len() == 4
	return j.word.is(preposition) && j.bare() && endsInThing && isAny
}

// opensClause is true of "and carry on with" and "to check your details", in a name that started as a noun.
func (j joint) opensClause() bool {
	next := j.after()
	if j.word.word == "to" {
		return j.rest.len() > 1 && (next.plain(command) || next.among("see check review compare"))
	}
	hasVerb := next.plain(verb|reason) && j.rest.len() > 1 && !next.names(anyKind)
	return hasVerb || j.p.holdsPlace(span{j.rest.from - 1, j.to}) || j.p.has(j.rest, vague)
}

func (j joint) fitsNoun() bool {
	next := j.after()
	switch {
	case j.word.among("and & or"):
		return !j.opensClause() && !j.followsKind()
	case !j.word.is(preposition):
		return true
	case j.word.word == "via", j.word.word == "as" && next.plain(determiner), strings.Contains(j.last().word, "->"):
		return false
	case j.word.word == "to" && j.opensClause(), j.word.word == "from" && next.among("now today"):
		return false
	case j.word.word == "with" && !j.before.marked && j.p.nouns[j.before.word] != nil:
		return false
	case j.word.word == "for" && next.plain(article) && j.heads(entity) && j.part&(chosen|ticked|filled) != 0:
		return false // "Admin role for the user"
	case j.first().marked:
		return !j.followsKind() || j.word.word == "to" && j.before.is(labelNoun)
	case j.titled():
		return true
	}
	return !j.tiesThings()
}

// tiesThings is true where a preposition ties a second thing into lower-case words: "the thread with replies".
func (j joint) tiesThings() bool {
	next := j.after()
	switch {
	case j.part == entered, j.followsKind():
		return j.followsThing() || j.followsKind()
	case j.part&(filled|listed) != 0:
		return j.before.names(abstraction) && j.endsInNoun()
	case j.part == sighted && j.common():
		return j.followsThing() || j.before.names(attribute) && j.word.word != "of" || next.is(article) && j.word.word != "to"
	case j.word.word == "to":
		return j.followsThing() && (j.endsInNoun() || next.is(reason))
	}
	return j.endsInNoun() && (j.followsThing() || next.is(article))
}
