package english

import (
	"slices"
	"strings"

	"sayso/internal/step"
)

// maxElementWords limits the description of one element.
const maxElementWords = 32

// element reads an element with its containers and neighbours.
func (p *parser) element(s span) []choice {
	if s.len() > maxElementWords {
		return nil
	}
	found := slices.Clone(p.as("simple", s))
	for at := s.from + 1; at < s.to-1; at++ {
		word, side, rest := p.relationAt(span{at, s.to})
		if p.tokens[at].word == "column" && p.phrase(span{max(s.from, at-2), at - 1}) == "row" && p.number(span{at - 1, at}) != nil {
			word, rest = ",", span{at, s.to} // row 1 column 2
		}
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
	endsCorner := p.before(s).among("top bottom upper lower") // "the bottom right of the panel"
	for size := min(5, s.len()-1); size > 0 && !endsCorner; size-- {
		if p.word(s, 0) == "on" && p.isWholePage(s.after(size)) {
			break // "on the right of the page" is a part of it
		}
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

func (p *parser) isWholePage(s span) bool {
	return slices.Contains([]string{"the page", "the screen", "the window"}, p.phrase(s))
}

// related gives head each place that a preposition and the words after it can mean.
func (p *parser) related(head *element, word string, side step.Side, s span) (found []candidate) {
	holdsPlace := head.named() && !head.Quoted && head.is(spansPlace)
	if holdsPlace || head.is(unsplit) && !slices.Contains([]string{"for", "of", "in"}, word) {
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
			if other.is(plural) && other.Role == step.Tab && other.Name == nil && side != "" {
				other = other.with(func(e *element) { e.Ordinal, e.traits = outermost(side), e.traits&^plural }) // to the right of the tabs
			}
			if !p.mayBeNeighbour(other, s) {
				return nil
			}
			if side != "" {
				return neighbouring(head, other, side, word)
			}
			return belonging(head, other, word)
		})
	}
	if word == "on" && (side == step.LeftOf || side == step.RightOf) && head.Zone == "" { // "on the right of the dialog" may be inside it
		inside := head.with(func(e *element) { e.Zone = step.Zone(strings.TrimSuffix(string(side), " of")) })
		add(p.as("container", s), func(container *element) []candidate {
			if !isContainer(container.Role) && !container.isMember() {
				return nil
			}
			return contained(inside, container, "in")
		})
	}
	if side == "" && word != "at" && word != "for" {
		add(p.as("container", s), func(container *element) []candidate { return contained(head, container, word) })
	}
	return found
}

// outermost is the ordinal of the member of a set that lies furthest to one side.
func outermost(side step.Side) int {
	if side == step.LeftOf || side == step.Above {
		return 1
	}
	return -1
}

// mayBeNeighbour reports whether the words of s pick out an element that another can lie next to.
func (p *parser) mayBeNeighbour(e *element, s span) bool {
	_, usable := checkable(e)
	isPhrase := e.is(plainName) && e.Noun == "" && !p.caseless && p.has(p.withoutArticle(s), grammatical&^conjunction)
	isAny := e.is(every|indefinite|onlyRead) || e.is(guessed) && e.Name == nil && e.Ordinal == 0
	isDescription := e.isPage() || e.depicted() || e.refersBack() || p.activity(s) != nil
	return usable && !isPhrase && !isAny && !isDescription
}

var zoneWords = synonyms[step.Zone]{
	{"top", "top, very top, upper"},
	{"bottom", "bottom, very bottom, lower"},
	{"left", "left, left-hand, left hand, left-side, left side, left-hand side, left hand side, lhs"},
	{"right", "right, right-hand, right hand, right-side, right side, right-hand side, right hand side, rhs"},
	{"top left", "top left, top-left, upper left, upper-left, top left hand, top left-hand, upper left-hand"},
	{"top right", "top right, top-right, upper right, upper-right, top right hand, top right-hand, upper right-hand"},
	{"bottom left", "bottom left, bottom-left, lower left, lower-left"},
	{"bottom right", "bottom right, bottom-right, lower right, lower-right"},
}

// zoned reads "in the top right corner" and "at the bottom of the dialog".
func (p *parser) zoned(head *element, word string, s span) []candidate {
	if end := p.withoutArticle(s); word == "at" && end.len() > 2 && p.word(end, 1) == "of" && p.tokens[end.from].among("end start beginning") {
		zone := map[bool]step.Zone{true: "right", false: "left"}[p.word(end, 0) == "end"]
		inRow := p.related(head.with(func(e *element) { e.Zone = zone }), "in", "", end.after(2))
		return slices.DeleteFunc(inRow, func(c candidate) bool { return c.value.In == nil || c.value.In.Role != step.Row })
	}
	if word == "from" && head.Ordinal > 0 && p.phrase(s) == "the top" {
		return []candidate{{value: head}}
	}
	if word == "from" && head.Ordinal > 0 && p.phrase(s) == "the bottom" {
		return []candidate{{value: head.with(func(e *element) { e.Ordinal = -e.Ordinal })}}
	}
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
			if in == nil || in.Noun == "" && !in.Quoted {
				return true
			}
			return slices.Contains(roles{step.List, step.Table, step.Column}, in.Role) && !isControl(head.Role)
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
	case word == "of" && head.Name == nil && owner.bare() && head.isA(step.List, step.Table):
		if owner.is(plainName) && slices.Contains([]string{"options", "items", "choices"}, owner.Name.String()) {
			return []candidate{{value: head}} // any list is one of those
		}
		return []candidate{{value: head.with(func(e *element) {
			e.Name, e.Span, e.Quoted, e.traits = owner.Name, owner.Span, owner.Quoted, e.traits|owner.traits&(plainName|generic)
		})}}
	case word == "of" && head.Noun != "" && !isControl(head.Role) && !head.isA(step.Row, step.Item, step.Column, step.Cell, step.Image, step.Heading):
		return nil
	case head.Near != nil || head.In != nil && (word == "of" || head.In.Role == step.Row || head.In.Role == step.Item):
		return nil
	case owner.bare() || (owner.is(guessed) && owner.Name != nil):
		row = owner.as(step.Row, "row")
	case word == "of":
		return nil // a container, which contained reads
	}
	isRow := row.isMember()
	switch {
	case head.In != nil && head.In.Role == step.Column && isRow:
		return []candidate{{value: head.with(func(e *element) { e.In = &cell(&element{Target: *head.In}, row).Target })}}
	case head.Role == step.Row || head.Role == step.Item || head.Role == step.Section && head.Name == nil:
		isThingFor := word == "for" && !owner.is(plainName) && classes()[head.Noun]&thing != 0 && !head.is(plural) // the invoice for Acme
		if head.Holding != nil || row == owner || head.is(guessed) && head.Ordinal == 0 && !isThingFor {
			return nil
		}
		return []candidate{{value: head.with(func(e *element) { e.Holding, e.Quoted = row.Holding, e.Quoted || e.Name == nil && row.Quoted })}}
	case head.Role == step.Column || head.Role == step.Cell:
		if !isRow {
			return nil
		}
		return contained(head, row, "in")
	}
	isAspect := head.is(plainName) && owner.is(plainName) && classes()[head.lastWord()]&abstraction != 0 // the state of the reader
	if isAspect && head.bare() {
		return nil
	}
	if isRow && head.bare() {
		found = append(found, candidate{value: cell(head, row)})
	}
	isName := owner.bare() && (!owner.is(plainName) || !strings.Contains(owner.Name.String(), " "))
	if head.Name == nil && word == "for" && isName && head.isA(step.MenuItem, step.Tab, step.Option, step.Link) {
		found = append(found, candidate{value: head.with(func(e *element) { e.Name, e.Span, e.Quoted = owner.Name, owner.Span, owner.Quoted })})
	}
	if head.Name == nil && head.Role == step.Link && owner.is(plainName) && strings.Count(owner.Name.String(), " ") > 1 {
		return nil // "a link for adding a section"
	}
	unquoted := head.Name != nil && !head.Quoted && !owner.Quoted
	if head.Noun == "" && (unquoted || head.is(plainName)) {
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
	case word == "on" && container.Same && container.Noun == "" && head.Quoted && head.Noun != "":
		return []candidate{{head.with(func(e *element) { e.In = &container.Target }), doubtful}} // more likely: the button with "Go" on it
	case word == "on" && container.is(plainName) && !container.is(definite) && container.Noun == "" && container.Ordinal == 0 && !isSlug(container.Name.String()):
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
