package english

import (
	"slices"
	"strings"
)

// Some sentences leave out or move a part: "Save is shown and has the focus", "Is Save enabled?". They are read by
// putting their tokens in the usual order, so that every form takes these shapes without knowing of them.

// spliced reads pieces of the sentence, joined in this order, in a slot of clauses. The clauses stand for the words of at.
func (p *parser) spliced(kind string, at span, pieces ...span) []meaning {
	joined := p.joined(pieces)
	for _, piece := range pieces[:len(pieces)-1] {
		joined.seams = append(joined.seams, piece.len()+lastOr(joined.seams, 0))
	}
	return p.readOther(joined, kind, at)
}

// readOther reads all of another parser's tokens, as clauses that stand for the words of at.
func (p *parser) readOther(joined *parser, kind string, at span) []meaning {
	all := meanings(joined.as(kind, joined.all()))
	p.work = joined.work
	for i, m := range all {
		all[i] = slices.Clone(m)
		for j := range m {
			all[i][j].span = at
		}
	}
	return all
}

// joined is a parser of these pieces of the sentence, end to end.
func (p *parser) joined(pieces []span) *parser {
	var tokens []token
	for _, piece := range pieces {
		if piece.len() > 0 {
			tokens = append(tokens, p.in(piece)...)
		}
	}
	return p.of(tokens)
}

// of is a parser of other tokens of the same sentence.
func (p *parser) of(tokens []token) *parser {
	other := &parser{grammar: p.grammar, text: p.text, tokens: tokens, caseless: p.caseless, lowerCase: p.lowerCase, given: p.given, paraphrased: p.paraphrased, work: p.work}
	other.index()
	return other
}

// inside is a parser of the words of a quotation.
func (p *parser) inside(quotation span) *parser {
	bytes := p.inner(quotation)
	inner := &parser{grammar: p.grammar, text: p.text, tokens: tokenize(strings.Repeat(" ", bytes.Start) + p.raw(bytes))}
	inner.index()
	inner.weighCase()
	return inner
}

func lastOr(list []int, none int) int {
	if len(list) == 0 {
		return none
	}
	return list[len(list)-1]
}

// straddles reports whether s reaches across a place where pieces were joined, as no name or value may.
func (p *parser) straddles(s span) bool {
	return slices.ContainsFunc(p.seams, func(seam int) bool { return s.from < seam && seam < s.to })
}

// sharedSubject reads a statement that says two things of one subject: "the dialog opens and shows Welcome".
func (p *parser) sharedSubject(s span) (all []meaning) {
	verb := s.from + slices.IndexFunc(p.in(s), func(t token) bool { return t.plain(copula|modal|predicate) || t.word == "has" || t.word == "does" })
	if verb <= s.from {
		return nil
	}
	for at := verb + 1; at < s.to-1; at++ {
		next := p.afterJoint(at, s.to)
		if next == at || p.tokens[next].marked {
			continue
		}
		rest := span{next, s.to}
		for _, first := range meanings(p.as("statement", span{s.from, at})) {
			for _, second := range p.predicated(span{s.from, verb}, span{verb, at}, rest) {
				all = append(all, slices.Concat(first, second).plus(unlikely))
			}
			break
		}
		at = next - 1
	}
	return all
}

// predicated reads what is said second of a subject. It borrows the first verb's "should be" if it has none of its own.
func (p *parser) predicated(subject, first, second span) []meaning {
	start := p.tokens[second.from]
	isFinite := start.is(modal) || start.is(copula|predicate|auxiliary) && strings.HasSuffix(start.word, "s") || start.among("are doesn't isn't")
	if p.phrase(span{second.from, min(second.from+2, second.to)}) == "no longer" && second.len() > 3 && p.tokens[second.from+2].is(predicate|nounLike) {
		return p.spliced("statement", second, subject, span{first.from, first.from + 1}, second) // should list A and no longer list B
	}
	if isFinite {
		return p.spliced("statement", second, subject, second)
	}
	borrowed := span{first.from, first.from}
	for borrowed.to < first.to && p.tokens[borrowed.to].plain(auxiliary) {
		borrowed.to++
	}
	isVerb := start.is(copula) || start.word == "have" || start.is(predicate) && p.as("state", second.first()) == nil && !start.is(judgement)
	if isVerb && borrowed.len() > 0 && p.tokens[borrowed.to-1].is(copula) {
		borrowed.to--
	}
	isState := p.as("state", second) != nil || second.len() == 2 && start.word == "not" && p.as("state", second.last()) != nil
	if p.has(borrowed, negation) || !isVerb && !isState {
		return nil
	}
	return p.spliced("statement", second, subject, borrowed, second)
}

// question reads "Is the Save button enabled?" and "Does the page contain Welcome?" as checks that the answer is yes.
func (p *parser) question(s span) (all []meaning) {
	first := p.tokens[s.from]
	asks := s.from == 0 && (!first.marked || strings.HasSuffix(strings.TrimSpace(p.text), "?")) && first.among("is are does do has can")
	if !asks || p.seams != nil || p.has(s, negation) || p.word(s, 1) == "there" {
		return nil
	}
	for at := s.from + 2; at < s.to; at++ {
		all = append(all, p.spliced("statement", s, span{s.from + 1, at}, s.first(), span{at, s.to})...)
	}
	return all
}
