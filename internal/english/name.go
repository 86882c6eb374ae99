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
	case s.len() <= 0 || s.len() > maxLabelWords:
		return 0, false
	case p.isQuotation(s):
		return 0, p.written(s) != ""
	case p.hasQuotation(s) || !p.standsAlone(s):
		return 0, false
	case p.isStanding(s), s.len() == 3 && p.word(s, 1) == "per": // "rows per page"
		return 0, true
	case p.joinsElements(s), p.describesCount(s), p.saysShown(s):
		return 0, false
	case p.isLabel(s):
		return p.labelCost(s)
	case p.caseless && s.len() > 2 && !p.tokens[s.from].is(grammatical) && !p.has(s, vague|appearance) && s.len() <= 2*maxPlainWords-2:
		cost, possible = p.labelCost(s)
		return cost + lessLikely, possible && !p.has(s, copula|pronoun) || strings.HasSuffix(p.written(s), "?")
	}
	return p.plainCost(s)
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
	if last.plain(particle) {
		return s.to == len(p.tokens) || !slices.Contains([]string{"with", "to", "as", "for", "from"}, last.word) || p.followsName(s.to)
	}
	if slices.Contains([]string{"all", "now", "again", "both", "always"}, last.word) || strings.HasSuffix(last.word, "ly") && last.word != "fully" && last.word != "currently" || p.phrase(s) == "to do" {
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
		case p.startsClause(at, s.to), p.nouns[previous.word] != nil && p.saysItAppears(span{at, s.to}):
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
		case t.is(subordinator) && previous.word != "me" && previous.word != "us", t.is(modal), t.word == "then", t.word == "times",
			(t.word == "where" || t.word == "whose") && p.nouns[previous.word] != nil:
			return 0, false
		case t.is(vague|appearance) && previous.plain(determiner|preposition), t.is(vague) && t.is(determiner):
			return 0, false
		case t.is(pronoun) && !previous.is(verb) && at+1 < s.to && p.tokens[at+1].is(auxiliary) && t.word != "i":
			return 0, false
		case t.is(preposition) && !previous.marked && p.nouns[previous.word] != nil && t.word != "to":
			if cost += doubtful; !p.mayBeName(at - 1) {
				return 0, false // "Status column for Bob"
			}
		case t.is(article) && t.word != "the" && (previous.word == "on" || previous.word == "in" || previous.word == "of") && !previous.marked && !p.tokens[max(s.from, at-2)].is(verb):
			return 0, false // "Delete on a comment"
		case t.is(copula) && p.has(span{at, s.to}, conjunction), (t.word == "has" || t.word == "is") && p.has(span{at, s.to}, article):
			cost += lastResort // "Name is Ada and Role"
		case t.word == "into", t.is(article) && previous.plain(preposition) && p.endsInPlace(span{at - 1, s.to}):
			cost += lastResort
		case t.is(article) && previous.plain(preposition):
			cost += unlikely
		case t.is(separator):
			cost += unlikely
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
		return (t.word == "using" || t.word == "via") && p.tokens[at+1].plain(article) || t.word == "leaving" || t.word == "followed" && p.tokens[at+1].word == "by" ||
			t.word == "in" && at == s.to-2 && p.tokens[at+1].word == "it" || t.is(preposition) && p.sameElement(span{at + 1, s.to}) != nil && at+2 < s.to && p.tokens[at+1].word == "that"
	case t.word == "now" || t.word == "again":
		return !startsWithLetter(first.word) && s.len() == 2
	case t.word == "off" || t.word == "back" || t.word == "over" || t.word == "only" || t.word == "it":
		return s.to < len(p.tokens) && s.len() > 2 && !first.is(verb|reason)
	}
	return t.word == "instead"
}

// reports is true of the "says" in the middle of "Error says username".
func (p *parser) reports(at int, name span) bool {
	return at < name.to-1 && !p.tokens[at].marked && slices.Contains([]string{"says", "shows", "displays", "contains", "reads"}, p.tokens[at].word)
}

// opensPlace is true of the "in" of "Charlie in grid", and false of the one in "Show in menu".
func (p *parser) opensPlace(at int, name span) bool {
	t, rest := p.tokens[at], span{at + 1, name.to}
	if t.marked || t.word != "in" && t.word != "on" && t.word != "from" || p.tokens[at-1].is(verb|reason) && at == name.from+1 || rest.len() == 0 || p.tokens[name.to-1].marked {
		return false
	}
	n := p.noun(rest.last())
	return n != nil && isContainer(n.roles[0]) && !p.has(rest, grammatical)
}

// startsClause reports whether a new clause plainly starts at this word, as in "and click" or ", open the".
func (p *parser) startsClause(at, end int) bool {
	t, previous := p.tokens[at], p.tokens[at-1]
	if previous.word == ";" && t.plain(article|pronoun|command) || p.dashesOn(at-1) {
		return true
	}
	if !previous.is(conjunction|separator) || previous.word == "or" && !strings.HasSuffix(t.word, "ing") || previous.word == ":" || (t.marked && previous.word != ".") {
		return false
	}
	if t.word == "not" && previous.word == "but" {
		return true
	}
	return t.is(command) || (t.is(verb) && at+1 < end && (p.tokens[at+1].plain(article) || p.tokens[at+1].word == "sure" || t.word == "go" && p.tokens[at+1].word == "to" && at+2 < end && p.url(span{at + 2, at + 3}) != nil || p.tokens[at+1].plain(pronoun) && previous.is(conjunction)))
}

// plainCost weighs lower-case words as a name: "first name" and "add to cart" can be one, "newly created user" cannot.
func (p *parser) plainCost(s span) (cost int, possible bool) {
	first := p.tokens[s.from]
	opens := slices.Contains([]string{"my", "your", "all", "no", "to", "from"}, first.word) && (s.len() == 1 || first.is(determiner) && first.word != "no")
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
	clicked := p.lowerCase && s.from > 0 && p.tokens[s.from-1].is(command) && s.to == len(p.tokens) && p.noun(s.last()) == nil && !p.tokens[s.to-1].names(anyKind|depiction|notNoun|appearance)
	if p.has(s, appearance) && !clicked && !p.pointsArrow(s) && (s.len() > 1 || s.from > 0 && p.tokens[s.from-1].is(determiner) && p.word(span{s.to, len(p.tokens)}, 0) != "tag") {
		return 0, false
	}
	for at := s.from + 1; at < s.to; at++ {
		switch t := p.tokens[at]; {
		case !t.marked && p.ties[t.word] != 0 && t.word != "with" && at+1 < s.to:
			return 0, false
		case p.reports(at, s), t.word == "to" && at+2 < s.to && !p.tokens[s.from].is(verb) && p.purpose(span{at + 1, s.to}) != nil:
			cost += lastResort
		case p.opensPlace(at, s):
			cost += doubtful + unlikely
		case t.marked || !t.is(grammatical):
		case t.is(preposition) && p.nouns[p.tokens[at-1].word] != nil && !p.mayBeName(at-1), p.startsClause(min(at+1, s.to-1), s.to):
			return 0, false
		case t.is(preposition) && at+1 < s.to && p.tokens[at+1].marked && t.word != "with":
			cost += doubtful // "quantity of Blue Mug"
		case t.is(particle) || slices.Contains([]string{"of", "and", "or", "&", "a", "an", "all", "my", "your", "another", "now", "again"}, t.word):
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

// pageName reads the name in "the Settings page".
func (p *parser) pageName(s span) []choice {
	if isRelative(p.phrase(s)) || (!p.isLabel(s) && p.has(s, grammatical&^particle)) || strings.Contains(p.phrase(s), "'s") || p.url(s) != nil {
		return nil
	}
	if text, isPage := strings.CutSuffix(p.written(s), " page"); isPage && p.isQuotation(s) {
		return only(step.ParseValue(text), 0)
	}
	return p.nameValue(s)
}

// textCost weighs s as text on a page. It may be a whole sentence, so long as it starts like one.
func (p *parser) textCost(s span) (cost int, possible bool) {
	if p.isQuotation(s) {
		return 0, true
	}
	first := p.tokens[s.from]
	if first.quoted() || p.tokens[s.to-1].quoted() || !p.standsAlone(s) {
		return 0, false
	}
	if p.saysShown(s) || p.joinsElements(span{s.from, min(s.to, s.from+3)}) || p.describesCount(s) {
		return 0, false
	}
	if !p.isLabel(s) && !p.opensMessage(s) && (!p.caseless || first.is(grammatical) || p.has(s, vague|subordinator|appearance|copula) || p.hasQuotation(s)) {
		return p.nameCost(s)
	}
	for at := s.from + 1; at < s.to; at++ {
		t, previous := p.tokens[at], p.tokens[at-1]
		switch {
		case p.startsClause(at, s.to), t.plain(modal) && t.word != "must", t.quoted() && previous.plain(conjunction|separator|preposition|article):
			return 0, false
		case t.plain(vague|appearance) && previous.plain(determiner|preposition), t.plain(subordinator) && t.word == "if":
			return 0, false
		case !t.marked && slices.Contains([]string{"where", "which", "any", "whose"}, t.word), previous.plain(copula) && slices.Contains([]string{"visible", "displayed", "shown"}, t.word):
			return 0, false
		case p.trails(at, s), t.word == "=" && p.has(span{s.from, at}, conjunction|separator), t.word == "within" && p.duration(span{at + 1, s.to}) != nil, t.word == "times" && at == s.to-1:
			cost += lastResort
		case t.plain(copula | separator):
			cost += doubtful
		case t.plain(article) && previous.plain(preposition):
			cost += unlikely
		}
	}
	return cost, true
}

func (p *parser) textValue(s span) []choice {
	if cost, possible := p.textCost(s); possible {
		return only(p.value(s), cost)
	}
	return nil
}

// typedCost weighs unquoted words as a value to type.
func (p *parser) typedCost(s span) (cost int, possible bool) {
	first, last := p.tokens[s.from], p.tokens[s.to-1]
	if p.hasQuotation(s) || first.is(separator) || last.is(separator) || s.len() > 1 && last.plain(article|conjunction) || strings.HasPrefix(p.raw(first.bytes), `"`) {
		return 0, false
	}
	if !p.isLabel(s) && p.describesValue(s) || first.word == "down" && p.word(s, 1) == "the" || first.plain(copula) && first.word == "be" && s.from > 0 && p.tokens[s.from-1].word == "to" {
		return 0, false
	}
	located := false
	for at := s.from + 1; at < s.to; at++ {
		t := p.tokens[at]
		switch {
		case p.startsClause(at, s.to), t.plain(modal) && !p.isLabel(s), t.word == "e.g":
			return 0, false
		case at == len(p.tokens)-1 && !t.marked && p.tokens[at-1].is(conjunction) && slices.Contains([]string{"save", "saves", "submit", "submits", "confirm"}, t.word):
			cost += lastResort
		case (t.word == ":" || t.word == "-" && p.isKnownField(span{at - 1, at})) && p.has(span{s.from, at}, separator|conjunction): // "Ada, Email: ada@example.com"
			cost += lastResort
		case p.trails(at, s), t.word == "into", located && t.is(conjunction|separator), t.word == "if", t.plain(preposition) && p.endsInPlace(span{at, s.to}):
			cost += lastResort
		case t.plain(preposition):
			cost, located = cost+lessLikely, located || slices.Contains([]string{"in", "to", "with", "as"}, t.word) && at > s.from
		}
	}
	return cost, true
}

// describesValue is true of "a long name", "valid data" and "group name", which say what to type without giving it.
func (p *parser) describesValue(s span) bool {
	first, last := p.tokens[s.from], p.tokens[s.to-1]
	if s.len() == 1 {
		return first.is(placeholder|vague|preposition|article) && !first.is(article) || first.word == "the" || first.word == "it" || first.word == "nothing"
	}
	switch {
	case p.isStanding(s), slices.Contains([]string{"test", "hello", "good", "well", "just"}, first.word):
		return false
	case slices.Contains([]string{"my", "our", "no", "all", "every"}, first.word):
		return last.plain(placeholder)
	case first.is(determiner|vague|preposition|conjunction) && first.word != "this", first.is(placeholder):
		return true
	}
	return last.plain(placeholder) && !slices.Contains([]string{"comment", "message", "description", "title", "text", "content", "words"}, last.word)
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
	return isPathMark(t.word) || t.word != "be" && t.plain(grammatical&^determiner) || p.noun(span{at, at + 1}) != nil || !t.marked && strings.HasSuffix(t.word, "s")
}

// opensMessage is true of a sentence that starts with a page's own words: "Your cart is empty is shown".
func (p *parser) opensMessage(s span) bool {
	openers := []string{"Your", "No", "Please", "You", "We", "Nothing", "Something", "Invalid", "Incorrect"}
	return s.len() > 1 && p.startsSentence(s.from) && slices.Contains(openers, p.raw(p.tokens[s.from].bytes)) && !p.hasQuotation(s)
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

// describesCount is true of "20 events in descending order" and "3 seconds for the page", and false of "3 items left".
func (p *parser) describesCount(s span) bool {
	if s.len() < 4 || p.number(s.first()) == nil || p.tokens[s.from+1].marked || p.has(s, copula) {
		return false
	}
	return p.hasQuotation(s) || p.has(s, article) && !p.namesPlace(s) || s.len() > 6 || p.duration(span{s.from, s.from + 2}) != nil && p.has(s, article)
}

func (p *parser) isKnownField(s span) bool { return p.as("known", s) != nil }

func (p *parser) isStanding(s span) bool { return p.as("standing", s) != nil }

// pointsArrow is true of the first word of "left arrow", which names the icon and not its place.
func (p *parser) pointsArrow(s span) bool {
	next := p.word(span{s.to, len(p.tokens)}, 0)
	return (p.phrase(s) == "left" || p.phrase(s) == "right") && (next == "arrow" || next == "chevron")
}

// prose reads lower-case words that are to be taken as they stand: "says looks good to me".
func (p *parser) prose(s span) []choice {
	if p.isLabel(s) || p.hasQuotation(s) || p.has(s, modal) || p.tokens[s.from].is(separator|conjunction|preposition|subordinator) || p.describesValue(s) {
		return nil
	}
	for at := s.from + 1; at < s.to; at++ {
		if t := p.tokens[at]; p.startsClause(at, s.to) || t.plain(vague) && t.word != "good" && t.word != "there" || t.is(preposition) && p.endsInPlace(span{at, s.to}) {
			return nil
		}
	}
	return only(p.value(s), 0)
}

// verbatim reads words that the sentence gives as the page's own, whatever grammar they hold.
func (p *parser) verbatim(s span) []choice {
	if first := p.tokens[s.from]; p.hasQuotation(s) || first.plain(separator|subordinator|conjunction|article) || first.plain(vague) && !slices.Contains([]string{"invalid", "incorrect", "wrong"}, first.word) || first.word == "that" || strings.Contains(p.written(s), `"`) {
		return nil
	}
	for at := s.from + 1; at < s.to; at++ {
		if t := p.tokens[at]; p.startsClause(at, s.to) || t.plain(modal) && t.word != "must" || t.word == "not" && p.tokens[at-1].word == "but" || t.is(preposition) && p.endsInPlace(span{at, s.to}) {
			return nil
		}
	}
	return only(p.value(s), 0)
}

// person reads the name in "Alice clicks Reply" and "Alice should see".
func (p *parser) person(s span) []choice {
	name, next := p.tokens[s.from], s.to
	for next < len(p.tokens) && p.tokens[next].plain(auxiliary) {
		next++
	}
	if next == len(p.tokens) || !name.marked || name.class&^openClass != 0 || name.id != 0 || !startsWithLetter(name.word) {
		return nil
	}
	does := p.tokens[next]
	acts := next == s.to && does.plain(verb) && strings.HasSuffix(does.word, "s") && (!does.is(predicate) || does.word == "opens") || does.word == "goes"
	if !acts && does.word != "see" {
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
	verb := p.word(span{s.to, len(p.tokens)}, 0)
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
