package english

import (
	"slices"
	"strings"

	"sayso/internal/step"
)

// An element can be told by more than its name and noun: by what it says or holds, or by whose it is.

// tie is how the words after a noun tell which element is meant.
type tie int

const (
	called   tie = iota + 1 // the button labelled X
	saying                  // the button that says X, the dialog that says X
	holding                 // the row containing X
	having                  // the row with X
	ending                  // the link ending in X
	leading                 // the link pointing to X
	matching                // the element with css X
)

var tieWords = synonyms[tie]{
	{called, "named, called, labelled, labeled, titled, entitled, captioned, with label, with the label, with name, with the name, with title, with the title, " +
		"with placeholder, with the placeholder, with placeholder text, with the placeholder text, with alt, with alt text, with the alt text, with tooltip, with the tooltip, " +
		"with heading, with the heading, with header, with aria-label, with the aria-label, labelled as, labeled as, having name, having label, having title, having placeholder, whose label is, whose name is, whose title is, that is labelled, that is labeled, that is named, that is called, with the caption, with caption, with the accessible name, with accessible name, by name, by label, by the name"},
	{saying, "saying, asking, that asks, reading, stating, explaining, that explains, that states, that says, which says, that reads, which reads, with text, with the text, having text, having the text, with message, with the message, with content, with the content, with the text as, with text as, that has the text, that has text, which has the text, whose text is, by text, by its text, with the wording, with visible text, with exact text, with the exact text, having message, with the words, that displays, which displays, displaying"},
	{holding, "containing, that contains, which contains, containing text, containing the text, that contains the text, showing, that shows, which shows, " +
		"holding, with subject, with the subject, with value, with the value, that has, which has, mentioning, that mentions, that includes, including, having partial text, with partial text, with text containing, whose text contains, containing the word, containing the words, containing the term, with the word, with the term"},
	{having, "with, having"},
	{ending, "ending in, ending with, that ends in, that ends with"},
	{leading, "pointing to, linking to, that points to, that links to, that leads to, that goes to, with url, with the url"},
	{matching, "matching, located by, identified by, found by"},
}

// simple reads an element with no place: the row for Bob, a link that says "Help".
func (p *parser) simple(s span) []choice {
	if p.word(s, 0) == "(" && p.tokens[s.to-1].word == ")" && s.len() > 2 {
		return p.as("element", span{s.from + 1, s.to - 1})
	}
	if named := p.withoutIdleEnd(s); named != s {
		return p.as("simple", named)
	}
	found := slices.Concat(p.core(s), p.authored(s), p.possessed(s), p.withRole(s), p.withLevel(s), p.rowWhere(s))
	for at := s.from + 1; at < min(s.to-2, s.from+3); at++ {
		if phrase := p.phrase(span{at, at + 2}); phrase == "instance of" || phrase == "occurrence of" {
			found = append(found, p.occurrence(p.withoutArticle(span{s.from, at}), span{at + 2, s.to})...)
		}
	}
	if s.len() > 4 && p.phrase(span{s.from, s.from + 4}) == "the same row as" {
		if e, cost := p.namedElement(s.after(4), 0); e != nil {
			found = append(found, candidate{e.as(step.Row, "row"), cost})
		}
	}
	for at := s.from + 1; at < s.to-1; at++ {
		for size := min(4, s.to-at-1); size > 0; size-- {
			kind, extra := p.ties[p.phrase(span{at, at + size})], 0
			if word := p.tokens[at].word; size == 1 && p.tokens[at-1].word == "and" && (word == "content" || word == "value") && p.tokens[at+1].quoted() {
				kind, extra = holding, -lastResort
			}
			if p.phrase(span{s.from, at + size}) == "a link to" && size == 1 {
				kind = leading
			}
			if size == 1 && p.tokens[at].word == "about" && p.isQuotation(span{at + 1, s.to}) {
				kind = holding // unquoted, it gives a topic and not the page's words
			}
			if size == 1 && p.namesSender(s, at) {
				kind, extra = holding, unlikely // "the email from Ada"
			}
			if kind == 0 {
				continue
			}
			before, after := span{s.from, at}, span{at + size, s.to}
			if p.tokens[at-1].word == "and" {
				before = before.without(1)
			}
			if p.word(after, 0) == ":" && after.len() > 1 {
				after = after.after(1)
			}
			for _, head := range p.as("simple", before) {
				if e, cost := p.tied(head.value.(*element), kind, after); e != nil {
					if e.Noun == "message" && p.tokens[at+size-1].among("from by subject") {
						e.Role = step.Item // one of a mailbox
					}
					found = append(found, candidate{e, head.cost + cost + extra})
				}
			}
			break
		}
	}
	return offer(found)
}

// namesSender is true of the "from" in "the email from Ada".
func (p *parser) namesSender(s span, at int) bool {
	noun := span{s.from, at}
	isThing := p.tokens[at-1].plain(thing) && p.tokens[s.from].is(article) && noun.len() <= 3 && !p.hasQuotation(noun)
	return isThing && p.tokens[at].among("from by") && p.tokens[at+1].marked
}

func (p *parser) tied(head *element, kind tie, s span) (*element, int) {
	if head.bare() && head.is(plainName) && classes()[head.lastWord()]&attribute != 0 && kind == holding && p.isQuotation(s) {
		head = head.with(func(e *element) { e.Noun = "element" }) // the description containing "x"
	}
	isKind := (head.Noun != "" || head.Query != nil && kind == holding) && !head.Same && !head.is(unsplit)
	if !isKind || head.Holding != nil || head.is(guessed) && !p.isLabel(s) {
		return nil, 0
	}
	if kind == ending || kind == leading {
		return p.linkTo(head, kind, s), 0
	}
	selector := p.labelledSelector(s)
	if selector == nil && p.word(s, 0) == "the" {
		selector = p.labelledSelector(s.after(1))
	}
	if tail := (span{s.to - 2, s.to}); s.len() > 2 && (p.phrase(tail) == "in it" || p.phrase(tail) == "on it") {
		s = s.without(2)
	}
	if icon := p.withoutArticle(s); kind == having && head.Role == step.Button && head.Name == nil && icon.len() == 2 && p.word(icon, 1) == "icon" {
		return head.with(func(e *element) { e.Name, e.Role, e.Noun = p.value(icon.first()), step.Icon, "icon" }), 0
	}
	if selector == nil && kind == matching {
		selector = guessSelector(p.written(s))
	}
	if selector != nil && (kind == having || kind == matching) {
		return head.with(func(e *element) {
			if e.Query = selector; e.Noun == "element" {
				e.Noun = ""
			}
		}), 0
	}
	cost, possible := p.textCost(s)
	if !possible && kind == saying && p.isLabel(s) && s.to == len(p.tokens) && p.verbatim(s) != nil {
		cost, possible = margin, true
	}
	if !possible || p.written(s) == "" || (kind >= having && !p.isLabel(s)) {
		return nil, 0
	}
	names := kind == called || (kind != holding && !isField(head.Role) && (isControl(head.Role) || head.Role == step.Heading))
	switch {
	case !names:
		return head.with(func(e *element) {
			if e.Holding = p.value(s); e.Name == nil {
				e.traits, e.Quoted = e.traits&^plainName, p.isQuotation(s)
			}
		}), cost
	case head.Name != nil || head.Column != nil:
		return nil, 0
	}
	named := head.with(func(e *element) { e.Name, e.Span, e.Quoted = p.value(s), p.inner(s), p.isQuotation(s) })
	return named.as(head.Role, head.Noun), cost
}

// linkTo tells a link by its address.
func (p *parser) linkTo(link *element, kind tie, s span) *element {
	if link.Role != step.Link || p.url(s) == nil {
		return nil
	}
	attribute := map[tie]string{ending: "href$", leading: "href"}[kind]
	return link.with(func(e *element) { e.Query = attributeSelector(attribute, p.written(s)) })
}

// possessed reads "Bob's row" and "Bob's Status" as "the row of Bob" and "the Status of Bob".
func (p *parser) possessed(s span) (found []candidate) {
	for at := s.from; at < s.to-1; at++ {
		owner := span{s.from, at + 1}
		word := p.tokens[at].word
		if word == "'s" {
			owner = owner.without(1)
		}
		if !strings.HasSuffix(word, "'s") || owner.len() == 0 {
			continue
		}
		if found = append(found, p.partOfContainer(owner, span{at + 1, s.to})...); !p.isLabel(owner) && !((p.lowerCase || p.isLabel(span{at + 1, s.to})) && owner.len() == 1 && classes()[strings.TrimSuffix(word, "'s")] == 0) || p.has(owner, grammatical) {
			continue
		}
		e, cost := p.namedElement(owner, 0)
		if e == nil {
			continue
		}
		if !e.Quoted {
			text := p.raw(p.bytes(owner))
			e.Span.End = e.Span.Start + strings.LastIndexAny(text, "'’")
			if e.Span.End <= e.Span.Start {
				continue
			}
			e.Name = step.ParseValue(p.raw(e.Span))
		}
		e.traits &^= plainName
		if p.isOwnersPart(span{at + 1, s.to}) {
			cost -= doubtful
		}
		for _, head := range p.modified(span{at + 1, s.to}, definite) {
			for _, c := range belonging(head.value, e, "for") {
				found = append(found, candidate{c.value, c.cost + cost + head.cost + lessLikely})
			}
		}
	}
	return found
}

// isOwnersPart is true of the end of "Ada's Edit button" and "Teapot's quantity", and false of that of "Men's Clothing".
func (p *parser) isOwnersPart(s span) bool {
	first := p.tokens[s.from]
	return first.commands() && s.len() > 1 || first.among("actions checkbox quantity")
}

// authored reads "bob's comment" and "Ada Byron's row" as the comment or the row that holds that name.
func (p *parser) authored(s span) []candidate {
	owner := s.without(1)
	author, owns := strings.CutSuffix(p.phrase(owner), "'s")
	if !owns || p.hasQuotation(owner) || s.from > 0 && !p.before(s).among("on in") {
		return nil
	}
	if owner.len() > 1 && !p.isProperName(owner) {
		return nil
	}
	role := step.Item
	if n := p.noun(s.last()); n.isA(step.Row, step.Item) {
		role = n.roles[0]
	} else if !p.tokens[s.to-1].plain(thing) {
		return nil
	}
	if author == "" || classes()[author]&^openClass != 0 {
		return nil
	}
	name := p.written(owner)
	item := step.Target{Role: role, Noun: p.phrase(s.last()), Holding: step.ParseValue(name[:max(0, strings.LastIndexAny(name, "'’"))])}
	return []candidate{{&element{item, definite}, -unlikely}}
}

// partOfContainer reads "the dialog's Save button" and "the first row's checkbox".
func (p *parser) partOfContainer(owner, part span) (found []candidate) {
	word := strings.TrimSuffix(p.word(owner.last(), 0), "'s")
	n := p.nouns[word]
	if n == nil && owner.len() > 1 && p.ordinal(span{owner.to - 2, owner.to - 1}) != nil && classes()[word]&entity != 0 {
		n = &noun{singular: "row", roles: roles{step.Row}} // the first order's total
	}
	if n == nil || p.capitalised(owner.to-1) || !isContainer(n.roles[0]) && n.roles[0] != step.Row && n.roles[0] != step.Item {
		return nil
	}
	whole, name := &element{traits: definite}, p.withoutArticle(owner).without(1)
	if ordinal := p.as("ordinal", name); ordinal != nil {
		whole.Ordinal = ordinal[0].value.(int)
	} else if name.len() > 0 {
		if whole, _ = p.namedElement(name, definite); whole == nil {
			return nil
		}
	}
	for _, head := range p.modified(part, definite) {
		for _, c := range contained(head.value, whole.as(n.roles[0], n.singular), "in") {
			found = append(found, candidate{c.value, c.cost + head.cost - unlikely})
		}
	}
	return found
}

// withRole reads an element in the terms of ARIA: an element with role "tab" and name "Billing".
func (p *parser) withRole(s span) []candidate {
	s = p.withoutArticle(s)
	if (s.len() != 4 && s.len() != 7) || p.phrase(span{s.from, s.from + 3}) != "element with role" {
		return nil
	}
	n, e := p.nouns[p.unquoted(span{s.from + 3, s.from + 4})], &element{}
	if s.len() == 7 {
		if e, _ = p.namedElement(s.after(6), 0); p.phrase(span{s.from + 4, s.from + 6}) != "and name" {
			return nil
		}
	}
	if n == nil || e == nil {
		return nil
	}
	return kinds(e, n, 0)
}

// withLevel reads "the Help heading (level 2)" and "the Help heading with level 2".
func (p *parser) withLevel(s span) (found []candidate) {
	if s.len() > 4 && p.word(s.last(), 0) == ")" {
		s = s.without(1)
	}
	if s.len() < 4 || p.tokens[s.to-2].word != "level" || !p.tokens[s.to-3].among("( with of at") || !p.tokens[s.to-1].among("1 2 3 4 5 6") {
		return nil
	}
	level := p.phrase(s.last())
	for _, c := range p.as("simple", s.without(3)) {
		if heading := c.value.(*element); heading.Role == step.Heading && heading.Query == nil {
			found = append(found, candidate{heading.with(func(e *element) { e.Query = headingOfLevel(level) }), c.cost - doubtful})
		}
	}
	return found
}

// occurrence reads "the second instance of Bob".
func (p *parser) occurrence(ordinal, s span) (found []candidate) {
	for _, n := range p.ordinal(ordinal) {
		for _, c := range p.core(s) {
			c.value.Ordinal = n.value.(int)
			found = append(found, candidate{c.value, c.cost - lastResort})
		}
	}
	return found
}

// rowWhere reads "the row where Name is Ada" as the row that has that text in that column.
func (p *parser) rowWhere(s span) (found []candidate) {
	at := s.from + slices.IndexFunc(p.in(s), func(t token) bool { return t.word == "where" || t.word == "whose" })
	if at <= s.from {
		return nil
	}
	for verb := at + 2; verb < s.to-1; verb++ {
		if word := p.tokens[verb].word; word != "is" && word != "equals" && word != "=" {
			continue
		}
		column, value := p.withoutArticle(span{at + 1, verb}), span{verb + 1, s.to}
		if column.len() > 1 && p.word(column.last(), 0) == "column" {
			column = column.without(1)
		}
		_, named := p.nameCost(column)
		cost, given := p.nameCost(value)
		for _, c := range p.core(span{s.from, at}) {
			if row := c.value; named && given && !p.tokens[value.from].plain(negation) && row.isMember() && row.Holding == nil {
				row.Role, row.Noun, row.Column, row.Holding = step.Row, "row", p.value(column), p.value(value)
				found = append(found, candidate{row, c.cost + cost})
			}
		}
	}
	return found
}
