package words

import (
	"regexp"
	"slices"
	"strings"
	"sync"
	"unicode"
)

// A tester who reports a message keeps its words and changes its grammar: "Your password didn't match" is told as
// "the password does not match". The words that carry the sense must all be there, in order, in one sentence.

// widestGap is how many other words of sense a message may have between two of a report's.
const widestGap = 2

// Retold finds the stretch of text that a report retells, or returns "".
func Retold(text, report string) string {
	told := parseSaying(report)
	if len(told.sense) == 0 {
		return ""
	}
	told.asks = strings.HasPrefix(Fold(report), "whether ") || strings.HasPrefix(Fold(report), "if ")
	for _, sentence := range sentenceEnd().Split(strings.ReplaceAll(text, "? ", "?\n"), -1) {
		if stretch := parseSaying(sentence).stretchOf(told); stretch != "" {
			return stretch
		}
	}
	return ""
}

var sentenceEnd = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`\n|[.!;]\s|,? but `) })

// saying is a sentence, taken apart.
type saying struct {
	written []string
	sense   []senseWord
	denials []int // their places in written
	unreal  bool  // it speaks of what must, may or will be
	asks    bool
}

type senseWord struct {
	word string
	at   int // in written
}

const (
	emptyWords = " a an the this that these those it its you your i my me we our they their there whether " +
		"is are am was were been has have had do does did get got gets and successfully "
	denyingWords = " not no never cannot unable failed fail nothing none without "
	unrealWords  = " must should shall need needs ensure please will would can could may might be being if to "
)

func parseSaying(text string) saying {
	s := saying{written: strings.Fields(text), asks: strings.HasSuffix(strings.TrimSpace(text), "?")}
	for at, written := range s.written {
		word := strings.TrimFunc(Fold(written), func(r rune) bool { return unicode.IsPunct(r) && r != '-' && r != '%' })
		word, _, _ = strings.Cut(word, "'re")
		switch spaced := " " + word + " "; {
		case strings.HasSuffix(word, "n't"), strings.Contains(denyingWords, spaced):
			s.denials = append(s.denials, at)
		case word == "to" && !s.leadsToVerb(at):
			s.sense = append(s.sense, senseWord{word, at})
		case strings.Contains(unrealWords, spaced):
			s.unreal = true
		case word != "" && !strings.Contains(emptyWords, spaced):
			s.sense = append(s.sense, senseWord{Singular(word), at})
		}
	}
	return s
}

// leadsToVerb tells "has to" and "failed to" from "moved to".
func (s saying) leadsToVerb(at int) bool {
	return at > 0 && slices.Contains([]string{"has", "have", "need", "needs", "unable", "failed", "about", "going", "want", "wish", "like"}, Fold(s.written[at-1]))
}

// stretchOf returns the words of s from the first of a report's to the last. A denial may be real in one and not
// in the other: what "could not be saved" was not saved.
func (s saying) stretchOf(told saying) string {
	if s.asks != told.asks || told.denials == nil && (s.denials != nil || s.unreal != told.unreal && !s.asks) {
		return ""
	}
	last := len(told.sense) - 1
	fronted := append([]senseWord{told.sense[last]}, told.sense[:last]...) // "Invalid email", for "the email is invalid"
	for i, order := range [][]senseWord{told.sense, fronted} {
		gap := widestGap
		if i > 0 {
			gap = 0
		}
		for from := range s.sense {
			to := endOfRun(s.sense[from:], order, gap)
			if start, denials := s.denialsOf(from, to); to >= 0 && denials == len(told.denials) {
				return strings.TrimRight(strings.Join(s.written[start:to+1], " "), ".,:;!?")
			}
		}
	}
	return ""
}

// denialsOf counts the denials in a stretch, which starts with any that stand just before its first word of sense.
func (s saying) denialsOf(first, end int) (start, count int) {
	start, previous := s.sense[first].at, -1
	if first > 0 {
		previous = s.sense[first-1].at
	}
	for _, at := range s.denials {
		if previous < at && at < end {
			start, count = min(start, at), count+1
		}
	}
	return start, count
}

// endOfRun returns where the wanted words end, if have starts with the first and holds the rest closely after it, or -1.
func endOfRun(have, want []senseWord, gap int) int {
	switch {
	case have[0].word != want[0].word:
		return -1
	case len(want) == 1:
		return have[0].at
	}
	for next := 1; next < len(have) && next <= gap+1; next++ {
		if end := endOfRun(have[next:], want[1:], gap); end >= 0 {
			return end
		}
	}
	return -1
}
