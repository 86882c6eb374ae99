package english

import (
	"strings"

	"sayso/internal/step"
)

// slot is a kind of gap in a pattern.
type slot struct {
	read     func(*parser, span) []choice
	most     int       // words; zero for no limit
	class    wordClass // of every word, if set
	first    wordClass // of its first word, if set
	signs    []string  // words of which it always holds one, if there are such
	optional bool      // it may hold no words
	marks    string    // characters of which it always holds one, if there are such
	closed   bool      // it takes few words, and is quick enough to read while matching
	written  bool      // its words must be as the sentence has them
	joins    bool      // it may reach across a seam
}

// mayHold rules words out while matching, where that is quick.
func (s *slot) mayHold(p *parser, words span) bool {
	if s.marks != "" {
		return strings.ContainsAny(p.raw(p.bytes(words)), s.marks)
	}
	return !s.closed || s.read(p, words) != nil
}

// ends gives the first and last places where the slot could end.
func (s *slot) ends(p *parser, at, end int) (first, last int) {
	first, last = at+1, end
	if s.first != 0 && (at == end || !p.tokens[at].is(s.first)) {
		return first, at
	}
	if s.optional {
		first = at
	}
	if s.most > 0 {
		last = min(end, at+s.most)
	}
	for i := at; s.class != 0 && i < last; i++ {
		if !p.tokens[i].is(s.class) {
			return first, i
		}
	}
	return first, last
}

func newSlots() map[string]*slot {
	return map[string]*slot{
		// Clauses.
		"steps":     {read: (*parser).steps, joins: true},
		"clause":    {read: (*parser).clause, joins: true},
		"action":    {read: clausesWhere(func(m meaning) bool { return m[0].mood() == acts })},
		"check":     {read: clausesWhere(meaning.onlyChecks)},
		"statement": {read: (*parser).statement, joins: true},
		"sighted":   {read: func(p *parser, s span) []choice { return choices(p.commands(p.sighted, s)) }},
		"be":        {read: (*parser).be, most: 5, joins: true, closed: true, class: auxiliary, signs: wordsOf(copula)},
		"does":      {read: (*parser).does, most: 5, joins: true, closed: true, class: auxiliary, optional: true},
		"purpose":   {read: (*parser).purpose, most: 10, closed: true},
		"activity":  {read: (*parser).activity, most: 10, closed: true},

		// Elements.
		"element":   {read: (*parser).element},
		"simple":    {read: (*parser).simple},
		"target":    {read: elementsWhere(actionable)},
		"clicked":   {read: (*parser).clicked},
		"field":     {read: elementsWhere(fillable)},
		"box":       {read: elementsWhere(tickable)},
		"option":    {read: (*parser).option},
		"container": {read: (*parser).holder},
		"subject":   {read: elementsWhere(checkable)},
		"counted":   {read: (*parser).counted},
		"shown":     {read: (*parser).shown},
		"quotation": {most: 1, signs: []string{quotation}, first: quote, read: func(p *parser, s span) []choice {
			if !p.isQuotation(s) {
				return nil
			}
			return p.as("shown", s)
		}},
		"label":   {read: (*parser).properName, most: 4, closed: true},
		"caption": {read: (*parser).caption, most: 4, closed: true},
		"place":   {read: (*parser).place, first: preposition | adjacent},
		"front":   {read: (*parser).place, first: preposition | adjacent},
		"sorted":  {read: elementsWhere(sortable)},
		"series":  {read: (*parser).series},
		"path":    {read: (*parser).path, marks: ">→»›/"},
		"source":  {read: (*parser).source},

		// Words taken as written.
		"name":       {read: (*parser).nameValue},
		"page":       {read: (*parser).pageName, most: 6},
		"text":       {read: (*parser).textValue},
		"value":      {read: (*parser).typed},
		"described":  {read: (*parser).describedValue, most: 7, signs: strings.Fields("today today's todays tomorrow tomorrow's yesterday yesterday's date now later ahead future ago past random fake unique generated remembered stored saved noted captured copied")},
		"wanted":     {read: (*parser).wanted},
		"prose":      {read: (*parser).prose, written: true, most: maxLabelWords},
		"verbatim":   {read: (*parser).verbatim, written: true, most: maxElementWords},
		"person":     {read: (*parser).person, most: 1, closed: true},
		"raw":        {read: func(p *parser, s span) []choice { return only(p.value(s), 0) }, written: true},
		"quoted":     {read: wordWhere(func(string) bool { return false }), most: 1, signs: []string{quotation}, first: quote},
		"aside":      {read: bracketed("quoted"), first: bracket},
		"gloss":      {read: bracketed("target"), first: bracket},
		"bracketed":  {read: bracketed("url"), first: bracket},
		"word":       {read: (*parser).oneWord, written: true, most: 1},
		"possessive": {read: wordWhere(func(string) bool { return true }), most: 1, marks: "'’"},
		"url":        {read: (*parser).url, most: 1},
		"file":       {read: wordWhere(isFileName), most: 1},
		"regexp":     {read: (*parser).regexp},
		"variable":   {read: (*parser).variable, written: true, most: 4},

		// The context of a paraphrase.
		"words": {read: anyWords, most: maxWords, joins: true},
		"mark":  position(func(*parser, int) bool { return true }),
		"start": position((*parser).mayStartClause),
		"end":   position((*parser).mayEndClause),
		"first": position(func(_ *parser, at int) bool { return at == 0 }),
		"last":  position(func(p *parser, at int) bool { return at == len(p.tokens) }),
		"noun": {most: 3, closed: true, read: func(p *parser, s span) []choice {
			if p.noun(s) == nil {
				return nil
			}
			return matched
		}},
		"lparen": oneOf(synonyms[bool]{{true, "("}}),
		"rparen": oneOf(synonyms[bool]{{true, ")"}}),
		"arrow":  oneOf(synonyms[bool]{{true, "-, --, ->, -->, =>, ==>, →, ⇒"}}),

		// Small closed sets.
		"keys":      {read: (*parser).keys, most: 9},
		"number":    {read: (*parser).number, most: 1, closed: true},
		"figure":    {read: (*parser).figure, most: 2},
		"amount":    {read: (*parser).amount, most: 5, closed: true},
		"times":     {read: (*parser).times, most: 6, signs: strings.Fields("times time once twice thrice")},
		"duration":  {read: (*parser).duration, most: 4},
		"pixels":    {read: (*parser).pixels, most: 2},
		"size":      {read: (*parser).size, most: 4},
		"ordinal":   {read: (*parser).ordinal, most: 3, closed: true},
		"status":    {read: (*parser).status, most: 3},
		"state":     oneOf(stateWords),
		"side":      oneOf(sideWords),
		"way":       oneOf(wayWords),
		"zone":      oneOf(zoneWords),
		"negation":  oneOf(synonyms[bool]{{true, "not"}}),
		"ordering":  oneOf(orderingWords),
		"direction": oneOf(directionWords),
		"edge":      oneOf(edgeWords),
		"sorting":   oneOf(sortingWords),
		"area":      oneOf(areaWords),
		"method":    oneOf(methodWords),
		"device":    {read: (*parser).device, most: 4},
		"vital":     oneOf(vitalWords),
		"audit":     oneOf(auditWords),
		"fake":      oneOf(fakeWords),
		"style":     oneOf(styleWords),
		"glyph":     oneOf(glyphWords),
		"locator":   oneOf(locatorWords),
		"standing":  oneOf(standingWords),
		"known":     oneOf(knownFields),
	}
}

// synonyms lists the phrases that mean one value, with commas between them.
type synonyms[T any] []struct {
	value   T
	phrases string
}

func (list synonyms[T]) index() map[string]T {
	index := map[string]T{}
	for _, entry := range list {
		for phrase := range strings.SplitSeq(entry.phrases, ",") {
			index[strings.TrimSpace(phrase)] = entry.value
		}
	}
	return index
}

func oneOf[T any](list synonyms[T]) *slot {
	index, most := map[string][]choice{}, 0
	var signs []string
	for phrase, value := range list.index() {
		index[phrase] = only(value, 0)
		most = max(most, strings.Count(phrase, " ")+1)
		signs = append(signs, phrase[strings.LastIndexByte(phrase, ' ')+1:])
	}
	return &slot{most: most, closed: true, signs: signs, read: func(p *parser, s span) []choice { return index[p.phrase(s)] }}
}

// args is one combination of what a form's slots can mean.
type args struct {
	p *parser
	layout
	values []any
}

// arg returns the value in the slot of that name, or zero if the words left the slot out.
func arg[T any](a args, name string) (value T) {
	for i, c := range a.captures {
		if c.name == name {
			return a.values[i].(T) //nolint:forcetypeassert // the examples exercise every form
		}
	}
	return value
}

func (a args) span(name string) span {
	for _, c := range a.captures {
		if c.name == name {
			return c.span
		}
	}
	return span{}
}

func (a args) has(name string) bool         { return a.span(name).len() > 0 }
func (a args) value(name string) step.Value { return arg[step.Value](a, name) }
func (a args) element(name string) *element { return arg[*element](a, name) }

func (a args) phrase(name string) string               { return a.p.phrase(a.span(name)) }
func (a args) isLabel(name string) bool                { return a.p.isLabel(a.span(name)) }
func (a args) quoted(name string) bool                 { return a.p.isQuotation(a.span(name)) }
func (a args) holds(name string, class wordClass) bool { return a.p.has(a.span(name), class) }
func (a args) negated() bool                           { return a.polarity().Not }

func (a args) target(name string) *step.Target {
	if e := a.element(name); e != nil {
		return &e.Target
	}
	return nil
}

// polarity is that of the form's verb, turned round for an item after "neither" or "but not".
func (a args) polarity() step.Polarity {
	polarity := arg[step.Polarity](a, "be")
	if a.has("does") {
		polarity = arg[step.Polarity](a, "does")
	}
	if a.denied {
		return opposite(polarity)
	}
	return polarity
}

func opposite(polarity step.Polarity) step.Polarity { return step.Polarity{Not: !polarity.Not} }

// vanished is the polarity of "is gone" and "disappears", given that of its verb.
func vanished(polarity step.Polarity) step.Polarity {
	return step.Polarity{Not: !polarity.Not, Gone: !polarity.Not}
}
