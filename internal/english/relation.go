package english

import (
	"slices"
	"strings"

	"sayso/internal/step"
)

// maxElementWords limits the description of one element.
const maxElementWords = 32

// tie is how the words after a noun tell which element is meant.
type tie int

const (
	called   tie = iota + 1 // the button labelled X
	saying                  // the button that says X, the dialog that says X
	holding                 // the row containing X
	having                  // the row with X
	matching                // the element with css X
)

var tieWords = synonyms[tie]{
	{called, "named, called, labelled, labeled, titled, entitled, captioned, with label, with the label, with name, with the name, with title, with the title, " +
		"with placeholder, with the placeholder, with placeholder text, with the placeholder text, with alt, with alt text, with the alt text, with tooltip, with the tooltip, " +
		"with heading, with the heading, with header, with aria-label, with the aria-label, labelled as, labeled as, having name, having label, having title, having placeholder, whose label is, whose name is, whose title is, that is labelled, that is labeled, that is named, that is called, with the caption, with caption, with the accessible name, with accessible name, by name, by label, by the name"},
	{saying, "saying, reading, stating, explaining, that explains, that states, that says, which says, that reads, which reads, with text, with the text, having text, having the text, with message, with the message, with content, with the content, with the text as, with text as, that has the text, that has text, which has the text, whose text is, by text, by its text, with the wording, with visible text, with exact text, with the exact text, having message, with the words, that displays, which displays, displaying"},
	{holding, "containing, that contains, which contains, containing text, containing the text, that contains the text, showing, that shows, which shows, " +
		"holding, with subject, with the subject, with value, with the value, that has, which has, mentioning, that mentions, that includes, including, having partial text, with partial text, with text containing, whose text contains, containing the word, containing the words, containing the term, with the word, with the term"},
	{having, "with, having"},
	{matching, "matching, located by, identified by, found by"},
}

// simple reads an element with no place: the row for Bob, a link that says "Help".
func (p *parser) simple(s span) []choice {
	if p.word(s, 0) == "(" && p.tokens[s.to-1].word == ")" && s.len() > 2 {
		return p.as("element", span{s.from + 1, s.to - 1})
	}
	for size := 2; size < min(s.len(), 4); size++ {
		if last := s.without(size).last(); p.saysItAppears(span{s.to - size, s.to}) && p.noun(last) != nil {
			return p.as("simple", s.without(size))
		}
	}
	found := append(p.core(s), p.possessed(s)...)
	found = slices.Concat(found, p.withRole(s), p.rowWhere(s))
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
			if word := p.tokens[at].word; size == 1 && (word == "from" || word == "by") && p.tokens[at-1].plain(thing) && p.tokens[at+1].marked && p.withoutArticle(s).from > s.from && at-s.from <= 3 && !p.hasQuotation(span{s.from, at}) {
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
					if e.Noun == "message" && slices.Contains([]string{"from", "by", "subject"}, p.tokens[at+size-1].word) {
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

func (p *parser) tied(head *element, kind tie, s span) (*element, int) {
	if head.bare() && head.is(plainName) && classes()[head.lastWord()]&attribute != 0 && kind == holding && p.isQuotation(s) {
		head = head.with(func(e *element) { e.Noun = "element" }) // the description containing "x"
	}
	if head.Noun == "" || head.Same || head.Holding != nil || head.is(unsplit) || head.is(guessed) && !p.isLabel(s) {
		return nil, 0
	}
	selector := p.labelledSelector(s)
	if selector == nil && p.word(s, 0) == "the" {
		selector = p.labelledSelector(s.after(1))
	}
	if tail := (span{s.to - 2, s.to}); s.len() > 2 && p.phrase(tail) == "in it" {
		s = s.without(2)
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
		if found = append(found, p.partOfContainer(owner, span{at + 1, s.to})...); !p.isLabel(owner) && !(p.lowerCase && owner.len() == 1 && classes()[strings.TrimSuffix(word, "'s")] == 0) || p.has(owner, grammatical) {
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
		for _, head := range p.modified(span{at + 1, s.to}, definite) {
			for _, c := range belonging(head.value, e, "for") {
				found = append(found, candidate{c.value, c.cost + cost + head.cost + lessLikely})
			}
		}
	}
	return found
}

// partOfContainer reads "the dialog's Save button" and "the first row's checkbox".
func (p *parser) partOfContainer(owner, part span) (found []candidate) {
	n := p.nouns[strings.TrimSuffix(p.word(owner.last(), 0), "'s")]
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

// element reads an element with its containers and neighbours.
func (p *parser) element(s span) []choice {
	if s.len() > maxElementWords {
		return nil
	}
	found := slices.Clone(p.as("simple", s))
	for at := s.from + 1; at < s.to-1; at++ {
		word, side, rest := p.relationAt(span{at, s.to})
		if word == "" {
			continue
		}
		heads := p.as("element", span{s.from, at})
		if heads == nil {
			continue
		}
		for _, head := range heads {
			for _, c := range p.related(head.value.(*element), word, side, rest) {
				found = append(found, choice{c.value, head.cost + c.cost + p.keywordCost(at)})
			}
		}
	}
	return found
}

// relationAt reads the preposition that starts s.
func (p *parser) relationAt(s span) (word string, side step.Side, rest span) {
	for size := min(5, s.len()-1); size > 0; size-- {
		for _, c := range p.as("side", span{s.from, s.from + size}) {
			return p.word(s, 0), c.value.(step.Side), s.after(size)
		}
	}
	switch word = p.word(s, 0); word {
	case "inside":
		if p.word(s, 1) == "of" && s.len() > 2 {
			return "in", "", s.after(2)
		}
		return "in", "", s.after(1)
	case "in", "within":
		return "in", "", s.after(1)
	case "on", "from", "of", "for", "at", ",":
		return word, "", s.after(1)
	}
	return "", "", s
}

// related gives head each place that a preposition and the words after it can mean.
func (p *parser) related(head *element, word string, side step.Side, s span) (found []candidate) {
	if head.named() && !head.Quoted && head.is(spansPlace) || head.is(unsplit) && word != "for" && word != "of" && word != "in" {
		return nil
	}
	if zoned := p.zoned(head, word, s); zoned != nil {
		return zoned
	}
	add := func(others []choice, relate func(other *element) []candidate) {
		for _, other := range others {
			for _, c := range relate(other.value.(*element)) {
				found = append(found, candidate{c.value, c.cost + other.cost})
			}
		}
	}
	if (side != "" || word == "for" || word == "of") && p.duration(s) == nil {
		add(p.as("simple", s), func(other *element) []candidate {
			if head.is(plural) && p.has(s, conjunction) {
				return nil // a list
			}
			if _, usable := checkable(other); !usable || other.is(every|indefinite|onlyRead) || other.isPage() || other.depicted() || other.refersBack() || other.is(plainName) && other.Noun == "" && p.has(p.withoutArticle(s), grammatical&^conjunction) && !p.caseless || other.is(guessed) && other.Name == nil && other.Ordinal == 0 {
				return nil
			}
			if side != "" {
				return neighbouring(head, other, side, word)
			}
			return belonging(head, other, word)
		})
	}
	if side == "" && word != "at" && word != "for" {
		add(p.as("container", s), func(container *element) []candidate { return contained(head, container, word) })
	}
	return found
}

var zoneWords = synonyms[step.Zone]{
	{"top", "top, very top"},
	{"bottom", "bottom, very bottom"},
	{"left", "left, left side, left-hand side, left hand side, lhs"},
	{"right", "right, right side, right-hand side, right hand side, rhs"},
	{"top left", "top left, top-left, upper left, upper-left, top left hand, top left-hand, upper left-hand"},
	{"top right", "top right, top-right, upper right, upper-right, top right hand, top right-hand, upper right-hand"},
	{"bottom left", "bottom left, bottom-left, lower left, lower-left"},
	{"bottom right", "bottom right, bottom-right, lower right, lower-right"},
}

// zoned reads "in the top right corner" and "at the bottom of the dialog".
func (p *parser) zoned(head *element, word string, s span) []candidate {
	if (word != "at" && word != "on" && word != "in") || head.Zone != "" || head.In != nil {
		return nil
	}
	if s = p.withoutArticle(s); p.tokens[s.from-1].word != "the" && p.isLabel(s) && !strings.HasSuffix(p.phrase(s), "hs") {
		return nil
	}
	for size := min(3, s.len()); size > 0; size-- {
		zone := p.as("zone", span{s.from, s.from + size})
		if zone == nil {
			continue
		}
		placed, rest := head.with(func(e *element) { e.Zone = zone[0].value.(step.Zone) }), s.after(size)
		if word := p.word(rest, 0); word == "corner" || word == "side" {
			rest = rest.after(1)
		}
		switch phrase := p.phrase(rest); {
		case slices.Contains([]string{"", "of the page", "of the screen", "of page", "of screen", "of the window"}, phrase):
			return []candidate{{value: placed}}
		case rest.len() < 2 || (p.word(rest, 0) != "of" && p.word(rest, 0) != "in"):
			return nil
		}
		// "At the top of the list" means first, which is more than a zone says.
		return slices.DeleteFunc(p.related(placed, "in", "", rest.after(1)), func(c candidate) bool {
			in := c.value.In
			return in == nil || in.Noun == "" && !in.Quoted || (in.Role == step.List || in.Role == step.Table || in.Role == step.Column) && !isControl(head.Role)
		})
	}
	return nil
}

func neighbouring(head, other *element, side step.Side, word string) (found []candidate) {
	if word == "under" && head.In == nil && !isControl(other.Role) {
		section := other.Target
		if section.Role == step.Heading || section.Role == step.Label {
			section.Role, section.Noun = step.AnyRole, ""
		}
		if section.Name != nil || other.Role != step.Heading {
			found = contained(head, &element{section, other.traits}, "in")
		}
	}
	if head.Near != nil {
		return found
	}
	cost := 2 * len(found)
	if head.In != nil {
		cost += lessLikely
	}
	return append(found, candidate{head.with(func(e *element) { e.Near, e.Side = &other.Target, side }), cost})
}

// belonging reads "for Bob" and "of Bob": a row's content, a cell's row, or a control's neighbour.
func belonging(head, owner *element, word string) (found []candidate) {
	row := owner
	switch {
	case word == "of" && head.is(plainName) && head.Name.String() == "number":
		return nil
	case word == "of" && head.Name == nil && owner.bare() && slices.Contains(roles{step.List, step.Table}, head.Role):
		return []candidate{{value: head.with(func(e *element) {
			e.Name, e.Span, e.Quoted, e.traits = owner.Name, owner.Span, owner.Quoted, e.traits|owner.traits&(plainName|generic)
		})}}
	case word == "of" && head.Noun != "" && !isControl(head.Role) && !slices.Contains(roles{step.Row, step.Item, step.Column, step.Cell, step.Image, step.Heading}, head.Role):
		return nil
	case head.Near != nil || head.In != nil && (word == "of" || head.In.Role == step.Row || head.In.Role == step.Item):
		return nil
	case owner.bare() || (owner.is(guessed) && owner.Name != nil):
		row = owner.as(step.Row, "row")
	case word == "of":
		return nil // a container, which contained reads
	}
	isRow := row.Role == step.Row || row.Role == step.Item
	switch {
	case head.In != nil && head.In.Role == step.Column && isRow:
		return []candidate{{value: head.with(func(e *element) { e.In = &cell(&element{Target: *head.In}, row).Target })}}
	case head.Role == step.Row || head.Role == step.Item || head.Role == step.Section && head.Name == nil:
		if head.Holding != nil || row == owner || (head.is(guessed) && head.Ordinal == 0 && (word != "for" || owner.is(plainName) || classes()[head.Noun]&thing == 0 || head.is(plural))) {
			return nil
		}
		return []candidate{{value: head.with(func(e *element) { e.Holding, e.Quoted = row.Holding, e.Quoted || e.Name == nil && row.Quoted })}}
	case head.Role == step.Column || head.Role == step.Cell:
		if !isRow {
			return nil
		}
		return contained(head, row, "in")
	}
	if isRow && head.bare() {
		found = append(found, candidate{value: cell(head, row)})
	}
	if head.Name == nil && owner.bare() && word == "for" && !(owner.is(plainName) && strings.Contains(owner.Name.String(), " ")) && slices.Contains(roles{step.MenuItem, step.Tab, step.Option, step.Link}, head.Role) {
		found = append(found, candidate{value: head.with(func(e *element) { e.Name, e.Span, e.Quoted = owner.Name, owner.Span, owner.Quoted })})
	}
	if head.Name == nil && head.Role == step.Link && owner.is(plainName) && strings.Count(owner.Name.String(), " ") > 1 {
		return nil // "a link for adding a section"
	}
	if head.Noun == "" && head.Name != nil && !head.Quoted && !owner.Quoted || head.Noun == "" && head.is(plainName) {
		head = head.with(func(e *element) { e.traits |= belongs })
	}
	found = append(found, candidate{head.with(func(e *element) { e.Near, e.Side = &owner.Target, step.Beside }), lessLikely})
	if isRow && head.In == nil {
		item := row.with(func(e *element) { e.Role, e.Noun = step.Item, "item" })
		found = append(found, candidate{head.with(func(e *element) { e.In = &row.Target }), unlikely},
			candidate{head.with(func(e *element) { e.In = &item.Target }), unlikely + lessLikely})
	}
	return found
}

// cell is where a column, or a name taken as its header, meets a row.
func cell(column, row *element) *element {
	met := &element{step.Target{Role: step.Cell, Noun: "cell", Column: column.Column, Ordinal: column.Ordinal, In: &row.Target}, column.traits &^ (unsplit | plainName)}
	if column.Column == nil {
		met.Column = column.Name
	}
	if column.Role == step.AnyRole {
		met.traits |= onlyRead
	}
	return met
}

func contained(head, container *element, word string) (found []candidate) {
	isRow := container.Role == step.Row
	switch {
	case head.In != nil:
		return nil
	case head.Role == step.Column && isRow, head.Role == step.Cell && isRow && head.Holding == nil:
		return []candidate{{value: cell(head, container)}}
	case head.Role == step.Row && container.Role == step.Column && container.In == nil:
		return []candidate{{value: cell(container, head)}} // row 2, column 3
	case word == ",":
		return nil
	case head.Role == step.Cell && head.Name == nil && container.Role == step.Cell:
		return []candidate{{container, -lessLikely}}
	case head.Role == step.Cell && head.Column == nil && container.Column != nil && container.Ordinal == 0:
		return []candidate{{head.with(func(e *element) { e.Column, e.In = container.Column, container.In }), -lessLikely}}
	case word == "on" && container.is(plainName) && !container.is(definite) && container.Noun == "" && container.Ordinal == 0:
		return nil // "on refresh"
	case word == "of" && (container.Noun == "" && container.Query == nil || container.is(plural)):
		return nil
	case head.bare() && isRow:
		found = append(found, candidate{value: cell(head, container)})
	}
	cost := lessLikely
	if word != "in" && container.bare() && !container.Quoted {
		cost = unlikely
	}
	return append(found, candidate{head.with(func(e *element) {
		if word == "of" && e.Noun == "" && e.is(plainName) {
			e.traits |= belongs
		}
		e.In = &container.Target
	}), cost})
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
			if row := c.value; named && given && !p.tokens[value.from].plain(negation) && (row.Role == step.Row || row.Role == step.Item) && row.Holding == nil {
				row.Role, row.Noun, row.Column, row.Holding = step.Row, "row", p.value(column), p.value(value)
				found = append(found, candidate{row, c.cost + cost})
			}
		}
	}
	return found
}

// saysItAppears is true of the end of "the dialog that opens", which adds nothing: only what is on show is found.
func (p *parser) saysItAppears(s span) bool {
	first := p.word(s, 0)
	return (first == "that" || first == "which") &&
		slices.Contains([]string{"appears", "appeared", "opens", "opened", "pops up", "shows up", "comes up", "is shown", "is displayed"}, p.phrase(s.after(1)))
}
