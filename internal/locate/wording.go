package locate

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"sayso/internal/step"
	"sayso/internal/words"
)

// longestName is the most bytes that a text may have beyond the wanted words and still be a name.
const longestName = 400

// phrase is a name as the user wrote it, with its aliases, ready to be held against many texts.
type phrase []spelling

type spelling struct {
	folded, bare, squashed string
}

func (p *Page) phrase(name step.Value) phrase {
	text := p.text(name)
	all := phrase{spell(text)}
	for word, others := range p.Aliases {
		if words.Equal(word, text) {
			for _, other := range others {
				all = append(all, spell(other))
			}
		}
	}
	return all
}

func spell(text string) spelling {
	folded := words.Fold(text)
	bare := bare(folded)
	return spelling{folded, bare, squash(bare)}
}

func (w phrase) String() string { return w[0].folded }

// grade says how well a text answers to the name.
func (w phrase) grade(text string) (best Grade) {
	for _, s := range w {
		if len(text) <= len(s.folded)+longestName && s.mayBeIn(text) {
			best = max(best, s.grade(words.Fold(text)))
		}
	}
	return best
}

// in reports whether the name stands in a text of any length, as whole words.
func (w phrase) in(text string) bool {
	return slices.ContainsFunc(w, func(s spelling) bool {
		return s.mayBeIn(text) && words.Index(words.Fold(text), s.folded, 0) >= 0
	})
}

func (w phrase) coveredBy(given []string) bool {
	return slices.ContainsFunc(w, func(s spelling) bool {
		return covers(given, s.folded) || slices.ContainsFunc(given, func(word string) bool { return synonymous(s.folded, word) })
	})
}

// mayBeIn rules out most texts without folding them: the name's letters must at least come in order.
func (s spelling) mayBeIn(text string) bool {
	rest := s.squashed
	for i := 0; i < len(text) && rest != ""; i++ {
		switch c := text[i]; {
		case c >= utf8.RuneSelf, c == '&': // it is spelled otherwise once folded
			return true
		case c == rest[0] || c+'a'-'A' == rest[0]:
			rest = rest[1:]
		}
	}
	return rest == "" && text != ""
}

func (s spelling) grade(text string) Grade {
	name := bare(text)
	switch {
	case s.folded == "":
		return None
	case text == s.folded, s.bare != "" && (squash(name) == s.squashed || squash(bare(withoutBadge(text))) == s.squashed):
		return Whole
	}
	at := words.Index(name, s.bare, 0)
	if at < 0 || changesMeaning(name[:at], name[at+len(s.bare):]) {
		return None
	}
	return Part
}

// bare strips a name of what decorates it: icons, arrows, a colon, a star, "(optional)".
func bare(folded string) string {
	for _, note := range []string{"(required)", "(optional)"} {
		folded = strings.Replace(folded, note, "", 1)
	}
	isText := func(r rune) bool { return unicode.In(r, unicode.L, unicode.N, unicode.M, unicode.Sc) }
	start, end := strings.IndexFunc(folded, isText), strings.LastIndexFunc(folded, isText)
	if start < 0 {
		return ""
	}
	_, size := utf8.DecodeRuneInString(folded[end:])
	for end += size; end < len(folded) && strings.ContainsRune("+#%", rune(folded[end])); { // C++, C#, 10%
		end++
	}
	if start > 0 && strings.ContainsRune("-+#", rune(folded[start-1])) && unicode.IsDigit(rune(folded[start])) {
		start--
	}
	return folded[start:end]
}

// squash drops the spacing and punctuation that people spell freely: "Log in", "log-in" and "Login" are one name.
func squash(name string) string {
	var out strings.Builder
	for i := range len(name) {
		amidDigits := i+1 < len(name) && unicode.IsDigit(rune(name[i+1])) && (i == 0 || unicode.IsDigit(rune(name[i-1])))
		if amidDigits || !strings.ContainsRune(" -_,'\"()", rune(name[i])) {
			out.WriteByte(name[i])
		}
	}
	return strings.ReplaceAll(out.String(), "&", "and")
}

// withoutBadge strips a count in brackets from the end of a name.
func withoutBadge(name string) string {
	rest, closed := strings.CutSuffix(name, ")")
	if before, opened := strings.CutSuffix(strings.TrimRight(rest, "0123456789,+"), "("); closed && opened {
		return before
	}
	return name
}

var (
	negations    = []string{"not", "no", "never", "don", "dont", "without", "un", "undo", "cancel", "stop", "disable", "except", "non", "de", "dis"}
	conjunctions = []string{"and", "then", "&", "+"}
	// Words that, put before a name, make it the name of something else: "Confirm password" is not "Password".
	otherActions = []string{"delete", "remove", "discard", "reset", "clear", "forgot", "confirm", "repeat", "retype", "reject", "revoke", "skip"}
)

// changesMeaning reports whether the words around a part of a name negate it or add another action.
func changesMeaning(before, after string) bool {
	earlier, later := words.Split(before), words.Split(after)
	isIn := func(list []string) func(string) bool {
		return func(word string) bool { return slices.Contains(list, word) }
	}
	around := strings.Fields(before + " " + after)
	return slices.ContainsFunc(earlier, isIn(negations)) || slices.ContainsFunc(earlier, isIn(otherActions)) ||
		len(later) > 0 && slices.Contains([]string{"not", "without", "as", "later", "nothing", "none", "off"}, later[0]) ||
		len(around) <= 6 && slices.ContainsFunc(around, isIn(conjunctions))
}
