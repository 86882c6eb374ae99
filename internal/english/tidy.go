package english

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"sayso/internal/step"
)

// dropStutter drops an article or a verb that was typed twice.
func (p *parser) dropStutter() {
	p.tokens = slices.CompactFunc(p.tokens, func(a, b token) bool {
		return a.word == b.word && a.among("the should is") && !a.marked && !b.marked
	})
}

// frontAll reads "the rows all show Paid" as "all the rows show Paid". After a list of names, "all" stays where it is.
func (p *parser) frontAll() {
	at := slices.IndexFunc(p.tokens, func(t token) bool { return t.word == "all" && !t.marked })
	if at < 2 || at == len(p.tokens)-1 || p.has(span{0, at}, conjunction|separator) {
		return
	}
	if before, next := p.tokens[at-1], p.tokens[at+1]; !before.is(copula|modal) && !next.is(copula|predicate) && !next.among("have has") {
		return
	}
	subject := slices.IndexFunc(p.tokens[:at], func(t token) bool { return t.word == "the" || !t.is(verb) && !t.among("that sure") })
	if subject < 0 || p.tokens[subject].is(pronoun) || p.has(span{subject, at}, command|negation) {
		return
	}
	all := p.tokens[at]
	all.bytes = step.Span{Start: p.tokens[subject].bytes.Start, End: p.tokens[subject].bytes.Start}
	all.inner = all.bytes
	p.tokens = slices.Insert(slices.Delete(p.tokens, at, at+1), subject, all)
}

// unquoteKinds takes the second of two quotations as a noun, where it is one: "Save" "button", "Ada" "table_row".
func (p *parser) unquoteKinds() {
	for i := 1; i < len(p.tokens); i++ {
		if t := &p.tokens[i]; t.quoted() && p.tokens[i-1].quoted() {
			kind := p.raw(t.inner)
			if kind = kind[strings.LastIndexByte(kind, '_')+1:]; p.nouns[kind] != nil {
				t.word, t.class, t.marked = kind, classes()[kind], false
			}
		}
	}
}

// unquoteSwitches takes the quotations in: I turn "off" X, the user "unchecks" X.
func (p *parser) unquoteSwitches() {
	for i := 1; i < len(p.tokens)-1; i++ {
		t := &p.tokens[i]
		if !t.quoted() {
			continue
		}
		word, lead := token{word: strings.ToLower(p.raw(t.inner))}, p.tokens[i-1]
		if word.among("on off") && lead.startsWith("turn") || word.among("check checks uncheck unchecks") && lead.among("i user") {
			t.word, t.class, t.marked = word.word, classes()[word.word], false
		}
	}
}

// unquoteSight takes the quotation in: the Road icon is "displayed".
func (p *parser) unquoteSight() {
	for i := 2; i < len(p.tokens); i++ {
		t := &p.tokens[i]
		if word := (token{word: p.raw(t.inner)}); t.quoted() && word.among("displayed visible shown") && p.tokens[i-1].is(copula|negation) && p.namesElementBefore(i-1) {
			t.word, t.class, t.marked = word.word, classes()[word.word], false
		}
	}
}

// namesElementBefore reports whether a noun for something that holds no value stands before a verb.
func (p *parser) namesElementBefore(verb int) bool {
	for verb > 0 && p.tokens[verb-1].is(auxiliary) {
		verb--
	}
	n := p.nouns[p.before(span{verb, verb}).word]
	return n != nil && n.isA(step.Button, step.Icon, step.Link, step.Option, step.Image, step.Dialog, step.Menu, step.Tab)
}

// quoteKnown makes a quotation of each run of words that spells one of these texts, and reports whether there was any.
func (p *parser) quoteKnown(texts []string) (found bool) {
	for _, text := range slices.Backward(texts) {
		s, ok := p.unquotedSpan(text)
		isGrammar := s.len() == 1 && p.tokens[s.from].is(grammatical|command)
		if !ok || s == p.all() || p.hasQuotation(s) || isGrammar {
			continue
		}
		p.quote(s)
		found = true
	}
	p.index()
	return found
}

// quoteSquareBrackets takes [Save] and [ Save changes ] for quotations, where they are clicked or have a noun after them.
func (p *parser) quoteSquareBrackets() {
	for from := 1; from < len(p.tokens); from++ {
		if !strings.HasPrefix(p.tokens[from].word, "[") {
			continue
		}
		s := span{from, from + 1 + slices.IndexFunc(p.tokens[from:], func(t token) bool { return strings.HasSuffix(t.word, "]") })}
		if s.len() == 0 || !p.before(s).startsWith("click press tap on") && p.nouns[p.following(s).word] == nil {
			continue
		}
		bytes := p.bytes(s)
		label := strings.TrimFunc(strings.Trim(p.raw(bytes), "[]"), isBlank)
		if first, _ := utf8.DecodeRuneInString(label); unicode.IsUpper(first) && !strings.ContainsAny(label, "=[]") {
			start := bytes.Start + strings.Index(p.raw(bytes), label)
			p.quote(s)
			p.tokens[from].inner = step.Span{Start: start, End: start + len(label)}
		}
	}
}

// quoteWholeSentence takes a page's sentence, with its full stop, for the subject of "2 users deleted. should be shown".
func (p *parser) quoteWholeSentence() {
	stop := slices.IndexFunc(p.tokens, func(t token) bool { return t.word == "." })
	if stop < 2 || stop+2 >= len(p.tokens) || !p.tokens[stop+1].plain(modal|copula|predicate) {
		return
	}
	if said := (span{0, stop}); p.tokens[0].marked && !p.tokens[0].verifies() && !p.hasQuotation(said) {
		p.quote(said)
		p.tokens = slices.Delete(p.tokens, 1, 2)
	}
}

// quotePhrasalPages makes one name of "sign in" before "page", where "in" does not say where.
func (p *parser) quotePhrasalPages() {
	for i := 1; i+2 < len(p.tokens); i++ {
		if p.tokens[i].among("sign log check opt") && p.tokens[i+1].among("in on") && p.tokens[i+2].among("page screen") {
			p.quote(span{i, i + 2})
		}
	}
}

func (p *parser) quote(s span) {
	p.tokens = slices.Replace(p.tokens, s.from, s.to, p.quotationOf(s))
}

func (p *parser) quotationOf(s span) token {
	bytes := p.bytes(s)
	return token{bytes: bytes, inner: bytes, word: quotation, class: quote, marked: true}
}

// dropListMarker drops "3.", "Step 3:", "-" and Gherkin's keywords, in case the caller has not.
func (p *parser) dropListMarker() {
	word := func(i int) string {
		if i+1 >= len(p.tokens) {
			return ""
		}
		return p.tokens[i].word
	}
	at := 0
	if word(0) == "step" || word(0) == "(" {
		at = 1
	}
	_, numbered := wholeNumber(strings.TrimLeft(word(at), "tcs#-_")) // TC-01
	numbered = numbered || len(word(at)) == 1 && startsWithLetter(word(at)) && word(at+1) != ":" && word(at+1) != "-"
	switch {
	case numbered && slices.Contains([]string{".", ")", ":", "-"}, word(at+1)):
		p.tokens = p.tokens[at+2:]
	case numbered && strings.HasPrefix(word(0), "#") && p.tokens[1].is(command), slices.Contains([]string{"-", "*", "•", "+", "✅", "✔", "✓", "☑", "☐"}, word(0)):
		p.tokens = p.tokens[1:]
	}
	if word(0) == "[" && word(1) == "]" {
		p.tokens = p.tokens[2:]
	} else if word(0) == "[x]" {
		p.tokens = p.tokens[1:]
	}
	if last := len(p.tokens) - 1; last > 1 && p.tokens[last].among("✅ ✔ ✓") && p.tokens[last-1].is(quote|predicate|judgement) {
		p.tokens = p.tokens[:last]
	}
	if len(p.tokens) > 2 && word(0) == "when" && (word(1) == "is" || word(1) == "should" && word(2) == "be") {
		p.tokens[0].class = 0 // a field named When
		return
	}
	if len(p.tokens) == 0 || p.isSubject(0) {
		return
	}
	switch word(0) {
	case "given", "when":
		p.given, p.tokens = true, p.tokens[1:]
	case "then", "and", "but":
		if p.tokens = p.tokens[1:]; word(0) == "," {
			p.tokens = p.tokens[1:]
		}
	}
}
