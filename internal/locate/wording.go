package locate

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"sayso/internal/element"
	"sayso/internal/step"
	"sayso/internal/words"
)

// longestName is the most bytes that a text may have beyond the wanted words and still be a name.
const longestName = 400

// longestTrimming is the most bytes of icons, spacing and badges that a whole name may have around it.
const longestTrimming = 60

// phrase is a name as the user wrote it, with its aliases, ready to be held against many texts.
type phrase []spelling

type spelling struct {
	folded, bare, squashed string
}

// abbreviations are the names that pages and people shorten alike.
var abbreviations = [][2]string{{"quantity", "qty"}, {"minimum", "min"}, {"maximum", "max"}, {"date of birth", "dob"}}

func (p *Page) phrase(name step.Value) phrase {
	text := p.text(name)
	all := phrase{spell(text)}
	if spaced := strings.TrimSuffix(strings.ReplaceAll(all[0].folded, "-", " "), " menu"); slices.Contains(shapeWords, spaced) { // "three-dot menu"
		all[0] = spell(spaced)
	}
	for _, pair := range abbreviations {
		if at := slices.Index(pair[:], all[0].bare); at >= 0 {
			all = append(all, spell(pair[1-at]))
		}
	}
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
			best = max(best, s.gradeRaw(text))
		}
	}
	return best
}

// is reports whether a text is the whole of the name.
func (w phrase) is(text string) bool {
	return slices.ContainsFunc(w, func(s spelling) bool {
		return len(text) <= 2*len(s.folded)+longestTrimming && s.mayBeIn(text) && s.gradeRaw(text) == Whole
	})
}

// labels reports whether a text is the name, with or without a note in brackets: "Tax (10%)".
func (w phrase) labels(text string) bool {
	name, note, noted := strings.Cut(text, "(")
	return w.is(text) || noted && w.is(name) && strings.HasSuffix(strings.TrimRight(note, ":* "), ")")
}

// Words that a label may have around its gist: "Enter your email address".
var labelFillers = []string{"please", "enter", "type", "select", "choose", "your", "the", "a", "an", "address", "number", "here"}

// isGistOf reports whether the name is what a longer label comes down to, or one of the things that it allows.
func (w phrase) isGistOf(label string) bool {
	label, _, _ = strings.Cut(firstLine(label), "(")
	for choice := range strings.SplitSeq(strings.NewReplacer(" or ", "/", ",", "/").Replace(words.Fold(label)), "/") {
		gist := slices.DeleteFunc(words.Split(choice), func(word string) bool { return slices.Contains(labelFillers, word) && !w.in(word) })
		if w.is(strings.Join(gist, " ")) || w.is(choice) {
			return true
		}
	}
	return false
}

// isCompoundIn reports whether a short label has the halves of the name apart: "postcode" in "Post/Zip code".
func (w phrase) isCompoundIn(label string) bool {
	said := words.Split(label)
	return len(said) == 3 && strings.Contains(label, "/") && said[0]+said[2] == w[0].squashed
}

// mayBeWithin rules out most controls without working out their names: some text or attribute must have the name's letters.
func (w phrase) mayBeWithin(n *element.Node) bool {
	return w.mayBeIn(n.Text()) || n.Find(func(inner *element.Node) bool {
		if inner.Tag == "" {
			return !inner.Visible()
		}
		return slices.ContainsFunc([]string{inner.Label, inner.AriaLabel, inner.Placeholder, inner.Alt, inner.Title}, w.mayBeIn)
	}) != nil
}

func (w phrase) mayBeIn(text string) bool {
	return text != "" && slices.ContainsFunc(w, func(s spelling) bool { return s.mayBeIn(text) })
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

// gradeRaw spares the folding of a text that is plainly the name, as thousands in a table may be.
func (s spelling) gradeRaw(text string) Grade {
	if text != "" && strings.EqualFold(text, s.folded) {
		return Whole
	}
	return s.grade(words.Fold(text))
}

func (s spelling) grade(text string) Grade {
	name := bare(text)
	switch {
	case s.folded == "":
		return None
	case text == s.folded, s.bare != "" && (squash(name) == s.squashed || squash(bare(withoutBadge(text))) == s.squashed):
		return Whole
	case s.bare != "" && (strings.TrimPrefix(name, "#") == s.bare || withoutNumber(name) == s.bare): // "1042" is "#1042"
		return Whole
	}
	at := words.Index(name, s.bare, 0)
	if at < 0 || changesMeaning(name[:at], name[at+len(s.bare):]) || widensAction(s.bare, name[at+len(s.bare):]) {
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
	if start > 0 && strings.ContainsRune("-+#", rune(folded[start-1])) && unicode.IsDigit(rune(folded[start])) || folded[:start] == "/" { // a sign, or a path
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

// withoutNumber strips a name of its number in a series: "2. Guests".
func withoutNumber(name string) string {
	if number, rest, cut := strings.Cut(name, ". "); cut && len(number) <= 2 && isNumeral(number) {
		return rest
	}
	return name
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

// Words that, put after a name, make it the name of something else: "Save as" is not "Save".
var turningWords = []string{"not", "without", "as", "later", "nothing", "none", "off"}

// changesMeaning reports whether the words around a part of a name negate it or add another action.
func changesMeaning(before, after string) bool {
	earlier, later, around := words.Split(before), words.Split(after), strings.Fields(before+" "+after)
	isTurned := anyIn(later[:min(1, len(later))], turningWords)
	isJoined := len(around) <= 6 && anyIn(around, conjunctions)
	return anyIn(earlier, negations) || anyIn(earlier, otherActions) || isTurned || isJoined
}

// widensAction reports whether "all" turns an action on one thing into another: "Resume all" is not "Resume".
// To look at all, or to answer for all cookies, is much the same.
func widensAction(action, after string) bool {
	return strings.HasPrefix(after+" ", " all ") && !slices.Contains([]string{"accept", "allow", "reject", "decline", "view", "see", "show"}, action)
}
