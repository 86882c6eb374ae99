package english

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"sayso/internal/step"
)

// path reads a way through menus: File > Export > PDF.
func (p *parser) path(s span) []choice {
	var stops []span
	from := s.from
	for at := s.from; at <= s.to; at++ {
		if at == s.to || isPathMark(p.tokens[at].word) {
			stops, from = append(stops, span{from, at}), at+1
		}
	}
	var way meaning
	for _, stop := range stops {
		if len(stops) == 1 {
			return p.tightPath(s)
		}
		if stop.from > s.from && p.isStep(stop) {
			return nil
		}
		c := clause{span: stop}
		for _, target := range p.as("target", stop) {
			c.options = append(c.options, option{pathStep(&target.value.(*element).Target, stop.to == s.to), target.cost})
		}
		if way = append(way, c); c.options == nil {
			return nil
		}
	}
	return only(way, 0)
}

// isStep is true of words after an arrow that ask for an action or tell an outcome, and so are no entry of a menu.
func (p *parser) isStep(s span) bool {
	if s.len() < 2 {
		return false
	}
	first := p.tokens[s.from]
	asks := first.plain(command) || first.verifies() || first.is(command) && !first.among("select choose type") && !p.tokens[s.from+1].marked
	return asks || p.has(s, copula|modal) || !first.marked && slices.ContainsFunc(p.in(s.after(1)), token.tellsChange)
}

func isPathMark(word string) bool {
	return slices.Contains([]string{">", "->", "→", ">>", "»", "›", "=>", "/"}, word)
}

// tightPath reads a path that stands in one pair of quotes, or has no spaces around its marks.
func (p *parser) tightPath(s span) []choice {
	whole := p.inner(s)
	text, mark, cost := p.raw(whole), ">", 0
	if !strings.Contains(text, mark) {
		mark, cost = "/", unlikely
	}
	if !strings.Contains(text, mark) || (!p.isQuotation(s) && (p.hasQuotation(s) || p.has(s, preposition))) {
		return nil
	}
	var way meaning
	at := whole.Start
	for part := range strings.SplitSeq(text, mark) {
		name := strings.TrimSpace(strings.TrimSuffix(part, "-"))
		if first, _ := utf8.DecodeRuneInString(name); !unicode.IsUpper(first) {
			return nil
		}
		start := at + strings.Index(part, name)
		at += len(part) + len(mark)
		target := &step.Target{Name: step.ParseValue(name), Span: step.Span{Start: start, End: start + len(name)}, Quoted: p.isQuotation(s)}
		way = append(way, newClause(s, pathStep(target, at > whole.End)))
	}
	if p.isQuotation(s) && (!strings.Contains(p.written(s), " > ") || strings.HasPrefix(p.tokens[max(0, s.from-1)].word, "click") || strings.HasPrefix(p.tokens[max(0, s.from-1)].word, "select")) {
		cost += doubtful
	}
	return only(way, cost)
}

func pathStep(target *step.Target, last bool) step.Command {
	if last {
		return step.Click{Target: target}
	}
	return step.Expand{Target: target}
}
