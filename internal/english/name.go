package english

import (
	"slices"
	"strings"

	"sayso/internal/step"
	"sayso/internal/words"
)

// Unquoted words could be anything, so this file decides which of them can be a label, a text or a
// value, and which are a description that only a person or a model could follow.

const (
	maxLabelWords = 14
	maxPlainWords = 5
)

// isLabel reports whether s starts the way that text copied from a page does.
func (p *parser) isLabel(s span) bool {
	first := p.tokens[s.from]
	if first.word == "i" { // "Tick I agree", but not "the group I created"
		return s.from > 0 && s.len() > 1 && !p.tokens[s.from-1].is(thing) && p.nouns[p.tokens[s.from-1].word] == nil
	}
	return first.marked || (first.word != "no" && p.opensMessage(s))
}

// nameCost weighs s as an element's name.
func (p *parser) nameCost(s span) (cost int, possible bool) {
	switch {
	case s.len() <= 0 || s.len() > maxLabelWords || p.isRewritten(s):
		return 0, false
	case p.isQuotation(s):
		return 0, p.written(s) != ""
	case p.hasQuotation(s) || !p.standsAlone(s) || p.endsClause(s):
		return 0, false
	case p.isStanding(s), s.len() == 3 && p.word(s, 1) == "per": // "rows per page"
		return 0, true
	case strings.Contains(p.phrase(s), " a couple") && p.following(s).word == "of":
		return 0, false
	case p.joinsElements(s), p.describesCount(s), p.saysShown(s), p.has(s, separator|conjunction) && strings.Contains(p.phrase(s), " = "):
		return 0, false
	case p.isLabel(s):
		return p.labelCost(s)
	case p.caseless && s.len() > 2 && !p.tokens[s.from].is(grammatical) && !p.has(s, vague|appearance) && s.len() <= 2*maxPlainWords-2:
		cost, possible = p.labelCost(s)
		return cost + lessLikely, possible && !p.has(s, copula|pronoun) || strings.HasSuffix(p.written(s), "?")
	}
	return p.plainCost(s)
}

// tellsAct is true of words that open with a person who does something, and so name nothing: "User waits for".
func (p *parser) tellsAct(s span) bool {
	if s = p.withoutArticle(s); s.len() == 0 || s.from+1 == len(p.tokens) || !p.tokens[s.from].among("user admin visitor tester") {
		return false
	}
	if before := (span{0, s.from}); before.len() > 1 || before.len() == 1 && !p.tokens[0].is(article) {
		return false
	}
	act := p.tokens[s.from+1]
	return !act.marked && act.among("waits clicks sees verifies confirms enters selects navigates goes switches returns checks resets changes updates")
}

// standsAlone reports whether s begins and ends as a whole phrase does.
func (p *parser) standsAlone(s span) bool {
	first, last := p.tokens[s.from], p.tokens[s.to-1]
	if first.is(separator) || first.plain(conjunction) || last.is(separator) || strings.HasPrefix(p.raw(first.bytes), `"`) {
		return false
	}
	if text := p.phrase(s); strings.Count(text, "(") != strings.Count(text, ")") || first.word == "(" {
		return false
	}
	if endsInVerb := s.len() > 1 && !last.marked && last.among("goes went gone"); endsInVerb || p.tellsAct(s) {
		return false
	}
	if last.plain(particle) {
		return s.to == len(p.tokens) || !last.among("with to as for from") || p.followsName(s.to)
	}
	isAdverb := last.among("all now again both always") || strings.HasSuffix(last.word, "ly") && !last.among("fully currently")
	if isAdverb || strings.HasSuffix(p.phrase(s), "to do") {
		return true
	}
	asks := strings.HasSuffix(p.raw(last.bytes), "?")
	return asks || !last.plain(article|preposition|conjunction|subordinator|auxiliary) || (last.word == "no" && s.len() == 1)
}

// labelCost weighs words that start like a label. The more grammar they hold, the likelier that the label ends sooner.
func (p *parser) labelCost(s span) (cost int, possible bool) {
	for at := s.from + 1; at < s.to; at++ {
		t, previous := p.tokens[at], p.tokens[at-1]
		switch {
		case p.startsClause(at, s.to), p.endsClause(span{s.from, at}), p.nouns[previous.word] != nil && (p.saysItAppears(span{at, s.to}) || t.among("where whose") && !t.marked):
			return 0, false
		case t.marked && at == s.from+1 && t.is(article) && previous.is(preposition|pronoun):
			cost += margin // "On The Save Button"
		case t.marked:
		case strings.HasSuffix(previous.word, "'s") && at == s.to-1 && (t.is(attribute) || t.word == "role" || p.nouns[t.word] != nil):
			cost += unlikely // "Bob's row"
		case p.reports(at, s), p.trails(at, s):
			cost += lastResort // "Error says username"
		case p.opensPlace(at, s):
			cost += doubtful + unlikely
		case t.word == "to" && p.purpose(span{at + 1, s.to}) != nil && (s.to-at > 2 || p.nouns[previous.word] != nil):
			cost += margin
		case t.is(subordinator) && previous.word != "me" && previous.word != "us", t.is(modal), t.word == "then", t.word == "times":
			return 0, false
		case t.is(appearance) && previous.word == "to" && at == len(p.tokens)-1:
			cost += lessLikely // "Back to top"
		case t.word == "different" && p.tokens[s.from].commands() && p.before(s).startsWith("tick check untick uncheck"):
			cost += lessLikely // "Ship to a different address"
		case t.is(vague|appearance) && previous.plain(determiner|preposition), t.is(vague) && t.is(determiner):
			return 0, false
		case t.is(preposition) && !previous.marked && p.nouns[previous.word] != nil && t.word != "to":
			if cost += doubtful; !p.mayBeName(at - 1) {
				return 0, false // "Status column for Bob"
			}
		case t.among("a an") && previous.among("on in of") && !previous.marked && !p.tokens[max(s.from, at-2)].is(verb):
			return 0, false // "Delete on a comment"
		case t.word == "and" && p.following(span{at, at + 1}).plain(article) && p.has(span{at, s.to}, copula):
			return 0, false // "Export and a file is downloaded"
		case p.opensOwner(at, s):
			cost += doubtful + unlikely
		case t.is(copula) && p.has(span{at, s.to}, conjunction):
			cost += lastResort // "Name is Ada and Role"
		case t.word == "into", t.is(article) && previous.plain(preposition) && p.endsInPlace(span{at - 1, s.to}):
			cost += lastResort
		case t.is(article) && previous.plain(preposition):
			cost += unlikely
		case t.is(separator):
			cost += unlikely
		case t.word == "again" && at == len(p.tokens)-1 && (s.len() == 2 || p.isProperName(s.without(1))) && !p.tokens[s.from].among("try play start buy order run send"):
			cost += doubtful // "Save again"
		case t.word == "and" && at+2 == len(p.tokens) && p.following(span{at, at + 1}).plain(verb) && !p.tokens[s.from].commands():
			cost += margin // "Carol and confirm"
		case t.word == "and" && at+1 < s.to && p.tokens[at+1].plain(preposition):
			cost += lastResort // "Password and in Confirm password"
		case t.is(preposition | conjunction | copula):
			cost += lessLikely
		}
	}
	return cost, true
}

// trails reports whether a word of the sentence has been taken into an unquoted name or value: "Grace instead",
// "Reports using the sidebar", "Next to Bob it".
func (p *parser) trails(at int, s span) bool {
	t, first := p.tokens[at], p.tokens[s.from]
	switch {
	case t.marked:
		return false
	case at < s.to-1:
		return p.opensManner(span{at, s.to})
	case t.word == "now" || t.word == "again":
		return !startsWithLetter(first.word) && s.len() == 2
	case t.word == "off" || t.word == "back" || t.word == "over" || t.word == "only" || t.word == "it":
		return s.to < len(p.tokens) && s.len() > 2 && !first.is(verb|reason)
	}
	return t.word == "instead"
}

// opensManner is true of words that say how or where to act: "using the sidebar", "followed by", "in that row".
func (p *parser) opensManner(s span) bool {
	t, next := p.tokens[s.from], p.tokens[s.from+1]
	switch {
	case t.among("using via"):
		return next.plain(article)
	case t.word == "leaving", t.word == "followed" && next.word == "by":
		return true
	}
	return p.phrase(s) == "in it" || p.phrase(s) == "in place" && s.to < len(p.tokens) || t.is(preposition) && next.word == "that" && p.sameElement(s.after(1)) != nil
}

// describesLook is true of "the red" and "big green", and false of the names in "click blue mug" and "the blue tag".
func (p *parser) describesLook(s span) bool {
	remains := s.len() == 2 && p.word(s, 1) == "left" && strings.HasSuffix(p.word(s, 0), "s") // "items left"
	if !p.has(s, appearance) || p.pointsArrow(s) || remains {
		return false
	}
	endsInKind := p.noun(s.last()) != nil || p.tokens[s.to-1].names(anyKind|depiction|notNoun|appearance)
	if p.lowerCase && p.before(s).is(command) && s.to == len(p.tokens) && !endsInKind {
		return false
	}
	return s.len() > 1 || p.before(s).is(determiner) && p.following(s).word != "tag"
}

// reports is true of the "says" in the middle of "Error says username".
func (p *parser) reports(at int, name span) bool {
	return at < name.to-1 && !p.tokens[at].marked && p.tokens[at].among("says shows displays contains reads")
}

// opensPlace is true of the "in" of "Charlie in grid", and false of the one in "Show in menu".
func (p *parser) opensPlace(at int, name span) bool {
	t, rest := p.tokens[at], span{at + 1, name.to}
	endsCommand := at == name.from+1 && p.tokens[at-1].is(verb|reason)
	if t.marked || !t.among("in on from") || endsCommand || rest.len() == 0 || p.tokens[name.to-1].marked {
		return false
	}
	n := p.noun(rest.last())
	return n != nil && isContainer(n.roles[0]) && !p.has(rest, grammatical)
}

// opensOwner is true of the preposition in "Delete for order 1042" and "Users under Admin", after which another name starts.
func (p *parser) opensOwner(at int, name span) bool {
	t, rest := p.tokens[at], span{at + 1, name.to}
	if rest.len() == 0 || !p.tokens[name.to-1].marked {
		return false
	}
	if t.among("under beside below above beneath") {
		return p.isProperName(rest) && startsWithLetter(p.word(rest, 0))
	}
	kind := p.tokens[p.withoutArticle(rest).from]
	return t.among("for on of") && (kind.plain(thing) || !kind.marked && p.nouns[kind.word].isA(step.Row, step.Item))
}

// startsClause reports whether a new clause plainly starts at this word, as in "and click" or ", open the".
func (p *parser) startsClause(at, end int) bool {
	t, previous := p.tokens[at], p.tokens[at-1]
	if previous.word == ";" && t.plain(article|pronoun|command) || p.dashesOn(at-1) {
		return true
	}
	joins := previous.is(conjunction|separator) && previous.word != ":" && (previous.word != "or" || strings.HasSuffix(t.word, "ing"))
	if !joins || t.marked && previous.word != "." {
		return false
	}
	if previous.word == "but" && (t.word == "not" || t.is(reason)) || p.phrase(span{at, min(at+2, end)}) == "no longer" {
		return true
	}
	if t.is(command) || !t.is(verb) || at+1 >= end {
		return t.is(command)
	}
	next := p.tokens[at+1]
	goesToAddress := t.word == "go" && next.word == "to" && at+2 < end && p.url(span{at + 2, at + 3}) != nil
	hasObject := next.plain(article) || previous.word == "," && t.among("check open") && next.marked || next.plain(pronoun) && previous.is(conjunction)
	return hasObject || goesToAddress || next.word == "sure"
}

// plainCost weighs lower-case words as a name: "first name" and "add to cart" can be one, "newly created user" cannot.
func (p *parser) plainCost(s span) (cost int, possible bool) {
	first := p.tokens[s.from]
	opens := first.among("my your all no to from") && (s.len() == 1 || first.is(determiner) && first.word != "no")
	if s.len() > maxPlainWords || (first.is(grammatical) && !opens && !first.is(copula)) || p.has(s, vague|bracket|separator|subordinator) {
		return 0, false
	}
	if s.len() > 1 && p.number(s.first()) != nil && strings.HasSuffix(p.phrase(s), "s") {
		return 0, false // a count
	}
	if strings.Contains(p.phrase(s), "'s ") {
		if cost += unlikely; !p.caseless {
			return 0, false // "the author's posts"
		}
	}
	if first.is(copula) && first.word != "get" && first.word != "stay" {
		return 0, false
	}
	if p.describesLook(s) {
		return 0, false
	}
	for at := s.from + 1; at < s.to; at++ {
		switch t := p.tokens[at]; {
		case !t.marked && p.ties[t.word] != 0 && t.word != "with" && at+1 < s.to:
			return 0, false
		case t.word == "times" && p.number(span{at - 1, at}) != nil:
			return 0, false
		case p.phrase(span{at, s.to}) == "in place", t.word == "to" && at+2 < s.to && !p.tokens[s.from].is(verb) && p.purpose(span{at + 1, s.to}) != nil:
			cost += lastResort
		case p.opensPlace(at, s):
			cost += doubtful + unlikely
		case t.marked || !t.is(grammatical):
		case t.is(preposition) && p.nouns[p.tokens[at-1].word] != nil && !p.mayBeName(at-1), p.startsClause(min(at+1, s.to-1), s.to):
			return 0, false
		case t.is(preposition) && at+1 < s.to && p.tokens[at+1].marked && t.word != "with":
			cost += doubtful // "quantity of Blue Mug"
		case t.is(particle) || t.among("of and or & a an all my your another now again"):
			cost += lessLikely
		default:
			return 0, false
		}
	}
	return cost, true
}

func (p *parser) nameValue(s span) []choice {
	if cost, possible := p.nameCost(s); possible {
		return only(p.value(s), cost)
	}
	return nil
}

func (p *parser) endsInPlace(s span) bool {
	places := p.as("place", s)
	return places != nil && places[0].value.(*element).definitePlace()
}

// holdsPlace reports whether s has "in the", "of the" or the like inside it.
func (p *parser) holdsPlace(s span) bool {
	for at := s.from + 1; at < s.to-1; at++ {
		if t := p.tokens[at]; t.plain(preposition) && t.word != "to" && p.tokens[at+1].plain(article) {
			return true
		}
	}
	return false
}

// followsName reports whether a word shows that the preposition before it ended a name, as in "Assigned to is Bob".
func (p *parser) followsName(at int) bool {
	t := p.tokens[at]
	isGrammar := isPathMark(t.word) || t.word != "be" && t.plain(grammatical&^determiner)
	isVerb := !t.marked && strings.HasSuffix(t.word, "s")
	return isGrammar || isVerb || p.noun(span{at, at + 1}) != nil
}

// isRelative reports whether a word picks a page or a tab by where it stands, and so is not its name.
func isRelative(word string) bool {
	return slices.Contains([]string{"next", "previous", "last", "first", "second", "current", "new", "other", "web", "whole", "entire"}, word)
}

// saysShown is true of "products displayed", whose last word is the sentence's own.
func (p *parser) saysShown(s span) bool {
	return s.len() == 2 && !p.isLabel(s) && slices.Contains([]string{"displayed", "visible", "shown", "present", "listed"}, p.word(s, 1))
}

// joinsElements is true of "logo and search", "image of a cart" and "link to reset", which are more than one name.
func (p *parser) joinsElements(s span) bool {
	for at := s.from; at < s.to-2; at++ {
		if t, next := p.tokens[at], p.tokens[at+1]; !p.capitalised(at) && p.nouns[t.word] != nil && !t.is(placeholder) {
			if next.plain(conjunction) || (at == s.from && next.plain(preposition) && !t.is(verb)) {
				return true
			}
		}
	}
	return false
}

func isDash(word string) bool { return word == "-" || word == "--" }

func (p *parser) isKnownField(s span) bool { return p.as("known", s) != nil }

func (p *parser) isStanding(s span) bool { return p.as("standing", s) != nil }

// pointsArrow is true of the first word of "left arrow", which names the icon and not its place.
func (p *parser) pointsArrow(s span) bool {
	next := p.following(s).word
	return (p.phrase(s) == "left" || p.phrase(s) == "right") && (next == "arrow" || next == "chevron")
}

// person reads the name in "Alice clicks Reply" and "Alice should see".
func (p *parser) person(s span) []choice {
	name, next := p.tokens[s.from], s.to
	for next < len(p.tokens) && p.tokens[next].plain(auxiliary) {
		next++
	}
	isName := name.marked && name.isFree() && name.id == 0 && startsWithLetter(name.word)
	if next == len(p.tokens) || !isName && !name.quoted() {
		return nil
	}
	does := p.tokens[next]
	isAction := does.plain(verb) && strings.HasSuffix(does.word, "s") && (!does.is(predicate) || does.word == "opens")
	acts := next == s.to && isAction || does.word == "goes"
	if name.quoted() && !does.startsWith("click see") || !acts && does.word != "see" {
		return nil
	}
	return only(true, 0)
}

// namesKind is true of "private posts", "Bob's posts" and "my email": a kind of thing, whose own words the step does not give.
func (p *parser) namesKind(s span) bool {
	first, last := p.tokens[s.from], p.tokens[s.to-1]
	for at := s.from + 1; at < s.to-2; at++ {
		if p.tokens[at].plain(depiction|placeholder) && p.tokens[at+1].plain(preposition) && p.tokens[at+2].plain(article) {
			return true // "Billing details on the invoice"
		}
	}
	if last.marked && s.len() > 1 || first.quoted() || first.is(verb) {
		return false
	}
	one := words.Singular(last.word)
	common := classes()[one]&(thing|depiction|placeholder) != 0 || p.nouns[one] != nil
	verb := p.following(s).word
	several := one != last.word && slices.Contains([]string{"are", "aren't", "were", "do", "don't"}, verb) && !p.has(s, conjunction)
	switch {
	case s.len() > 1 && (strings.HasSuffix(first.word, "'s") || first.plain(determiner) && !first.is(article)):
		return common
	case p.capitalised(s.from), first.marked && s.len() == 1, !startsWithLetter(first.word), one != last.word && verb == "is":
		return false
	case first.marked: // its capital may only start the sentence: "Meeting notes" is a name, and "Archived notes" is not
		return several || common && (first.is(sorting) || strings.HasSuffix(first.word, "ed") && one != last.word)
	case classes()[one]&flaw != 0, s.len() > 1 && (first.is(sorting) || last.is(depiction)):
		return true
	}
	return several || one != last.word && common
}

// isOwnWord is true of one word that means nothing to the grammar, and so can only be a name.
func (p *parser) isOwnWord(s span) bool {
	return s.len() == 1 && p.tokens[s.from].class == 0 && p.tokens[s.from].id == 0
}

// caption reads a short name that starts with a capital, and may go on without: "Order history".
func (p *parser) caption(s span) []choice {
	if s.len() == 0 || !p.tokens[s.from].marked || s.len() > 1 && p.hasQuotation(s) || p.has(s, grammatical|bracket|predicate) {
		return nil
	}
	return matched
}
