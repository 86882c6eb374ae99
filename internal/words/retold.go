package words

import (
	"regexp"
	"slices"
	"strings"
	"sync"
	"unicode"
)

// A tester who reports a message keeps its words and changes its grammar: "Your password didn't match" is told as
// "the password does not match". So one clause of the page must have the report's words of sense, in order, with its
// denial and its mood, and with no word among them that could make it about something else.

// Retold finds the stretch of text that a report retells, or returns "".
func Retold(text, report string) string {
	told := parseSaying(report)
	if len(told.sense) == 0 {
		return ""
	}
	told.asks = listed(Fold(told.written[0]), "whether if")
	for _, clause := range clauseEnd().Split(strings.ReplaceAll(text, "? ", "?\n"), -1) {
		if said := parseSaying(clause); said.agreesWith(told) {
			if stretch := said.stretchOf(told); stretch != "" {
				return stretch
			}
		}
	}
	return ""
}

var clauseEnd = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`\n|[.!;,:]\s| but `) })

// saying is a clause, taken apart.
type saying struct {
	written []string
	sense   []senseWord
	denials []int // their places in written
	mood    string
	asks    bool
}

type senseWord struct {
	word   string
	at     int // in written
	isName bool
}

const (
	pronouns     = "it they you i we this that"
	emptyWords   = pronouns + " a an the these those its your my me our their there whether is are am was were been be has have had do does did successfully"
	denyingWords = "not no never cannot nothing none"
	trailWords   = "and in on at to for from by with within because due"
)

var moods = []struct{ name, words string }{
	{"must", "must should shall ensure"}, {"will", "will"}, {"may", "can could may might would"},
	{"unreal", "being if when once until unless to failed unable error"},
}

func listed(word, list string) bool { return strings.Contains(" "+list+" ", " "+word+" ") }

func parseSaying(text string) saying {
	s := saying{written: strings.Fields(text), asks: strings.HasSuffix(strings.TrimSpace(text), "?")}
	inQuotes := false
	for at, written := range s.written {
		folded := Fold(written)
		inQuotes = inQuotes || strings.IndexAny(folded, `"'`) == 0
		word, _, _ := strings.Cut(strings.TrimFunc(folded, isSoundless), "'re")
		mood := slices.IndexFunc(moods, func(m struct{ name, words string }) bool { return listed(word, m.words) })
		switch {
		case word == "":
		case inQuotes, at > 0 && written == "A":
			s.sense = append(s.sense, senseWord{word, at, true})
		case strings.HasSuffix(word, "n't"), listed(word, denyingWords), at == 0 && word == "0":
			s.denials = append(s.denials, at)
		case listed(word, "to failed unable error") && len(s.sense) > 0, mood < 0 && !listed(word, emptyWords):
			s.sense = append(s.sense, senseWord{word, at, strings.ContainsAny(word, "-_@0123456789")})
		case mood >= 0 && s.mood != "unreal":
			s.mood = moods[mood].name
		}
		inQuotes = inQuotes && !strings.ContainsAny(folded[min(1, len(folded)):], `"'`)
	}
	return s
}

func isSoundless(r rune) bool { return unicode.IsPunct(r) && r != '-' && r != '%' }

// agreesWith lets the mood differ in one way: what "could not be saved" was not saved.
func (s saying) agreesWith(told saying) bool {
	wasNotPossible := s.denials != nil && s.mood == "may" && told.mood == ""
	return s.asks == told.asks && len(s.denials) == len(told.denials) && (s.mood == told.mood || s.asks || wasNotPossible)
}

func (s saying) stretchOf(told saying) string {
	want := told.sense
	last := len(want) - 1
	if len(s.sense) > 0 && s.sense[0].word == want[last].word && listed(want[last].word, "invalid incorrect wrong missing") {
		want = slices.Concat(want[last:], want[:last]) // "Invalid email", for "the email is invalid"
	}
	for from := range s.sense {
		to := s.endOfRun(from, want)
		if to < 0 || !s.mayStartAt(from, told) || !s.mayEndAt(to, told) {
			continue
		}
		start := slices.Min(append(slices.Clone(s.denials), s.sense[from].at))
		if s.denials == nil || slices.Max(s.denials) < s.sense[to].at {
			return strings.TrimRight(strings.Join(s.written[start:s.sense[to].at+1], " "), ".,:;!?")
		}
	}
	return ""
}

// mayStartAt allows words before the report's only where they are what it calls "it", or the kind of a thing that it names.
func (s saying) mayStartAt(from int, told saying) bool {
	return from == 0 || from == 1 && s.sense[1].isName || from <= 2 && (told.asks || listed(Fold(told.written[0]), pronouns))
}

// mayEndAt allows only words that say where, when or why. "Bob removed Ada" is not "Bob was removed".
func (s saying) mayEndAt(to int, told saying) bool {
	next := s.sense[to].at + 1
	return told.asks || next == len(s.written) || listed(strings.TrimFunc(Fold(s.written[next]), isSoundless), trailWords+" successfully address format")
}

// endOfRun returns where the wanted words end, or -1. Only a name or another verb may come between them:
// "Page 'Tea' was created and published".
func (s saying) endOfRun(at int, want []senseWord) int {
	for i, wanted := range want {
		for i > 0 && at < len(s.sense) && s.sense[at].word != wanted.word && s.isAside(at, want[i-1]) {
			at++
		}
		isVerb := i == len(want)-1 && i > 0
		if at == len(s.sense) || s.sense[at].word != wanted.word && (!isVerb || Singular(s.sense[at].word) != Singular(wanted.word)) {
			return -1
		}
		at++
	}
	return at - 1
}

func (s saying) isAside(at int, previous senseWord) bool {
	isJoinedVerb := func(at int) bool {
		return at >= 0 && at+1 < len(s.sense) && strings.HasSuffix(s.sense[at].word, "ed") && s.sense[at+1].word == "and"
	}
	return s.sense[at].isName && !previous.isName || isJoinedVerb(at) || isJoinedVerb(at-1)
}
