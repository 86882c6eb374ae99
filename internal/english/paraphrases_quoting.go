package english

import (
	"slices"
	"strings"
)

// A page's own sentence may hold any grammar. Where a cue shows that one follows, it is taken as though it stood in quotes.
// That can only fail if the words were a description, so long as nothing is denied.

const (
	speechCue = "(say~|saying|read~|ask~|asking|stating|containing|mentioning)"
	textCue   = "(the|a|an) [error|success|warning|validation|confirmation|status] (message|error|notice|warning|alert|toast|notification|text|banner)"
	cuedText  = "(" + speechCue + "|" + textCue + ") {<words>} [<be> (shown|displayed|visible)|<does> appear~] <last>"
)

func leadingQuotations() []paraphrase {
	return []paraphrase{
		{cuedText, `"<words>"`, func(a args) bool {
			s := a.span("words")
			return givesOwnWords(a) && a.p.isLabel(s) && a.p.isSentence(s) && !a.p.has(s, conjunction|separator) && !a.p.endsInNamedPlace(s)
		}, `I see the notice 1 post moved to the Trash`},
		{`$see {<words>} <end>`, `"<words>"`, func(a args) bool {
			return a.isLabel("words") && !a.p.hasQuotation(a.whole) && strings.HasSuffix(a.phrase("words"), " is a required field")
		}, `I should see Summary is a required field`},
	}
}

func quotingParaphrases() []paraphrase {
	return []paraphrase{
		{cuedText, `"<words>"`, func(a args) bool {
			s := a.span("words")
			return givesOwnWords(a) && (a.p.isLabel(s) || a.p.before(s).startsWith("say containing") && a.p.isSentence(s) && !a.p.tokens[s.from].is(article))
		}, `A dialog should ask Are you sure you would like to remove this item?`},
		{`(check~|wait~|look~) for {<words>} <last>`, `"<words>"`, func(a args) bool { return strings.HasSuffix(a.p.written(a.span("words")), "!") && a.isLabel("words") }, `Check for Changes saved!`},
		{`the <kind:word> [named|called|titled] {<words>} (<end>|(in|from|on|under) (the|<label>))`, `"<words>"`, namesItsKind, `Open the album Lake weekend`},
		{`(open~|$click [on]|$pick|$go to) the {<words>} <kind:word> (<end>|(in|from) (the|<label>))`, `"<words>"`, func(a args) bool {
			kind := a.p.tokens[a.span("kind").from]
			return !kind.marked && kind.among("app view table list source") && a.p.isProperName(a.span("words")) && !a.p.has(a.span("words"), quote) && !a.p.tokens[a.span("words").from].is(software)
		}, `Open the Sales app`},
		{`($type|$pick|use~) <value:words> (as|for) the {<words>} <end>`, `"<words>"`, namesFieldInWords, `Enter 8 as the number of days worked per week`},
		{`(set~|change~) {<words>} to <figure> [<unit:word>] <end>`, `"<words>"`, func(a args) bool {
			s := a.span("words")
			return s.len() < 6 && a.p.capitalised(s.from) && !a.p.hasQuotation(s) && !a.holds("words", conjunction|separator|article)
		}, `Set Expire after to 7 days`},
		{`the (word|term) {<word>} (<be>|<does> appear~)`, `"<word>"`, func(a args) bool { return !a.quoted("word") }, `The word heron no longer appears in the editor`},
	}
}

func givesOwnWords(a args) bool {
	p, s := a.p, a.span("words")
	lead := span{0, s.from}
	if s.len() < 3 || p.tokens[s.from].quoted() || p.word(s, 0) == "that" || p.has(lead, negation) || p.isActedOn(s.from) || p.hasQuotation(lead) {
		return false
	}
	for at := s.from + 1; at < s.to; at++ {
		t := p.tokens[at]
		saysShown := !t.marked && t.among("shown displayed visible appear appears disappear disappears gone hidden")
		if saysShown || p.startsClause(at, s.to) || t.quoted() && p.tokens[at-1].plain(conjunction) {
			return false
		}
	}
	return true
}

// isSentence reports whether the words have a verb of their own.
func (p *parser) isSentence(s span) bool {
	isVerb := func(t token) bool {
		return t.plain(copula|modal) || !t.marked && (t.qualifies() && !t.is(quality) || t.among("can cannot exists"))
	}
	return strings.HasSuffix(p.written(s), "?") || slices.ContainsFunc(p.in(s), isVerb)
}

// endsInNamedPlace is true of "Order was saved in the dialog" and "Name is taken under Account".
func (p *parser) endsInNamedPlace(s span) bool {
	for at := s.from + 1; at < s.to-1; at++ {
		if _, side, _ := p.relationAt(span{at, s.to}); side != "" || p.endsText(at, s) {
			return true
		}
	}
	return false
}

// namesItsKind is true of "the album Lake weekend": one word for a kind of thing, and then a name that starts with a capital.
func namesItsKind(a args) bool {
	p, s, kind := a.p, a.span("words"), a.p.tokens[a.span("kind").from]
	isKind := !kind.marked && (kind.is(entity) || kind.isFree() && !kind.qualifies())
	isOneName := s.len() <= 5 && !p.hasQuotation(s) && !p.has(s, preposition|conjunction|separator|auxiliary|predicate|vague) && p.noun(s.last()) == nil
	return isKind && p.capitalised(s.from) && p.word(s, 0) != "url" && isOneName && !p.has(a.whole, negation)
}

// namesFieldInWords is true after "as the", where a value is given and lower-case words can only be its field's label.
func namesFieldInWords(a args) bool {
	p, s := a.p, a.span("words")
	isLabel := s.len() < 9 && !p.hasQuotation(s) && !p.has(s, conjunction|separator|article|vague|degree) && p.noun(s.last()) == nil
	return isLabel && a.isLabel("value") && !a.holds("value", conjunction|separator)
}
