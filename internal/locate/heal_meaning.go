package locate

import (
	"fmt"
	"slices"
	"strings"
	"sync"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"sayso/internal/policy"
	"sayso/internal/words"
)

// term is a word or a set phrase of a name, with the meanings that the lexicon gives it.
type term struct {
	text            string
	actions, things []string
}

func (t term) means(meaning string) bool {
	return t.text == meaning || slices.Contains(t.actions, meaning) || slices.Contains(t.things, meaning)
}

func (t term) like(other term) bool {
	return t.text == other.text || slices.ContainsFunc(t.actions, other.means) || slices.ContainsFunc(t.things, other.means)
}

// phrasing is a name taken apart.
type phrasing struct {
	name    string
	all     []term
	content []term // without filler and numbers
}

type healLexicon struct {
	terms                     map[string]term
	filler, joining, negating []string
	narrowing, binding        []string
	broken, styling           []string
	manners, prepositions     []string
	idleAdverbs               []string
	contrasts, kindred        [][]string
}

const longestPhrase = 4

var meanings = sync.OnceValue(func() *healLexicon {
	lexicon := &healLexicon{
		terms:  map[string]term{},
		filler: strings.Fields(fillerWords), joining: strings.Fields(joiningWords), negating: append(strings.Fields(negatingWords), phraseLines(negatingActions)[0]...),
		narrowing: phraseLines(narrowingLines)[0], binding: phraseLines(bindingActions)[0],
		broken: phraseLines(brokenPhrases)[0], styling: strings.Fields(stylingWords),
		manners: strings.Fields(mannerWords), prepositions: strings.Fields(mannerWords + " to from into for"), idleAdverbs: strings.Fields(idleAdverbs),
		contrasts: phraseLines(contrastLines), kindred: phraseLines(kindredLines),
	}
	actions := phraseLines(actionLines)
	for i, line := range slices.Concat(actions, phraseLines(thingLines)) {
		for _, phrase := range line {
			known := lexicon.terms[phrase]
			if known.text = phrase; i < len(actions) {
				known.actions = append(known.actions, line[0])
			} else {
				known.things = append(known.things, line[0])
			}
			lexicon.terms[phrase] = known
		}
	}
	return lexicon
})

func phraseLines(table string) [][]string {
	var lines [][]string
	for line := range strings.SplitSeq(strings.TrimSpace(table), "\n") {
		lines = append(lines, strings.Split(line, ", "))
	}
	return lines
}

// plainWords splits a name into words without case or accents.
func plainWords(name string) []string {
	name = strings.ReplaceAll(strings.ReplaceAll(name, "&", " and "), "ß", "ss")
	return words.Split(strings.Map(func(r rune) rune {
		if r >= 0x300 && r <= 0x36f {
			return -1
		}
		return r
	}, norm.NFD.String(name)))
}

func parsePhrasing(name string) phrasing {
	lexicon, parsed := meanings(), phrasing{name: name}
	for rest := plainWords(name); len(rest) > 0; {
		next, size := lexicon.leadingTerm(rest)
		parsed.all, rest = append(parsed.all, next), rest[size:]
		if !slices.Contains(lexicon.filler, next.text) && next.text != "and" && strings.ContainsFunc(next.text, unicode.IsLetter) {
			parsed.content = append(parsed.content, next)
		}
	}
	return parsed
}

func (l *healLexicon) leadingTerm(text []string) (term, int) {
	for size := min(len(text), longestPhrase); size > 0; size-- {
		if known, ok := l.terms[strings.Join(text[:size], " ")]; ok {
			return known, size
		}
	}
	if slices.Contains(l.filler, text[0]) {
		return term{text: text[0]}, 1
	}
	singular := words.Singular(text[0])
	return term{text: americanSpelling(singular), things: l.terms[singular].things}, 1
}

func americanSpelling(word string) string {
	for _, ending := range [][2]string{{"ise", "ize"}, {"isation", "ization"}, {"yse", "yze"}, {"our", "or"}, {"tre", "ter"}, {"ogue", "og"}} {
		if stem, british := strings.CutSuffix(word, ending[0]); british && len(stem) > 2 {
			return stem + ending[1]
		}
	}
	return word
}

// without lists the terms that have no like among others.
func without(terms, others []term) []term {
	var left []term
	for _, t := range terms {
		if !slices.ContainsFunc(others, t.like) {
			left = append(left, t)
		}
	}
	return left
}

// likeness is the share of two names' meaning that they have in common.
func (w phrasing) likeness(other phrasing) float64 {
	total := len(w.content) + len(other.content)
	if total == 0 {
		return 0
	}
	return float64(w.shared(other)+other.shared(w)) / float64(total)
}

// shared counts the terms that have a like in other.
func (w phrasing) shared(other phrasing) (count int) {
	for _, t := range w.content {
		if slices.ContainsFunc(other.content, t.like) {
			count++
		}
	}
	return count
}

// action is what the name says that its control does: its first word, or as in German its last.
func (w phrasing) action() term {
	switch {
	case len(w.content) == 0, len(w.content) > 1 && w.content[0].text == "go": // "Go Pro" is no plain Go
		return term{}
	case len(w.content[0].actions) > 0:
		return w.content[0]
	}
	if last := w.content[len(w.content)-1]; len(last.actions) > 0 && strings.HasSuffix(last.text, "en") {
		return last
	}
	return term{}
}

// furtherActions lists the actions after the first, as in "Save and close".
func (w phrasing) furtherActions() []term {
	var further []term
	for i := 1; i < len(w.all)-1; i++ {
		joined := slices.Contains(meanings().joining, w.all[i].text)
		if next := w.all[i+1]; joined && (len(next.actions) > 0 || next.text != "and" && i == 1 && w.action().text != "") {
			further = append(further, next)
		}
	}
	return further
}

// objects are the terms that say what the action is done to.
func (w phrasing) objects() []term {
	return slices.DeleteFunc(slices.Clone(w.content), func(t term) bool { return t.text == w.action().text || t.text == "another" })
}

// swapsObject reports whether each name is about something that the other is not: "Add task", "Add project".
func (w phrasing) swapsObject(other phrasing) bool {
	return len(without(w.objects(), other.content)) > 0 && len(without(other.objects(), w.content)) > 0
}

func kindred(a, b term) bool {
	return slices.ContainsFunc(meanings().kindred, func(line []string) bool {
		return a.means(line[0]) && slices.ContainsFunc(line, b.means) || b.means(line[0]) && slices.ContainsFunc(line, a.means)
	})
}

// NotARenaming says why after cannot be a new name for the control that was called before, or returns "".
func NotARenaming(before, after string) string {
	old, now := parsePhrasing(before), parsePhrasing(after)
	if policy.OfWords(after) > policy.OfWords(before) {
		return moreDestructive
	}
	for _, objection := range []func(old, now phrasing) string{changedNumbers, changedState, changedMeaning, changedAction} {
		if reason := objection(old, now); reason != "" {
			return reason
		}
	}
	return ""
}

const moreDestructive = "it is more destructive"

// changedNumbers objects to any change of a number or its currency, except that a count in brackets may come or go.
func changedNumbers(old, now phrasing) string {
	before, after := amountsIn(old.name), amountsIn(now.name)
	if slices.Equal(before, after) || len(after) == 0 && len(amountsIn(withoutCount(old.name))) == 0 ||
		len(before) == 0 && len(amountsIn(withoutCount(now.name))) == 0 {
		return ""
	}
	return "its numbers changed"
}

func amountsIn(name string) []string {
	var amounts []string
	for _, piece := range strings.FieldsFunc(words.Fold(name), func(r rune) bool {
		return !unicode.IsDigit(r) && !unicode.Is(unicode.Sc, r) && !strings.ContainsRune(".,%-", r)
	}) {
		if piece = strings.TrimRight(piece, ".,-"); piece != "" {
			amounts = append(amounts, piece)
		}
	}
	return amounts
}

func withoutCount(name string) string {
	if rest, closed := strings.CutSuffix(name, ")"); closed {
		if rest, opened := strings.CutSuffix(strings.TrimRight(rest, "0123456789"), "("); opened {
			return rest
		}
	}
	return name
}

// changedState objects to a name that reports a state or a fault: "Following" for "Follow", "Sold out", "form.save_label".
func changedState(old, now phrasing) string {
	for _, phrase := range meanings().broken {
		if words.Contains(now.name, phrase) && !words.Contains(old.name, phrase) {
			return fmt.Sprintf("it says %q", phrase)
		}
	}
	if looksLikeKey(now.name) && !looksLikeKey(old.name) {
		return "its text looks like a missing translation"
	}
	for _, word := range without(now.content, old.content) {
		for _, verb := range without(old.content, now.content) {
			if len(verb.actions) > 0 && isFormOf(word.text, verb.text) || len(word.actions) > 0 && isFormOf(verb.text, word.text) {
				return fmt.Sprintf("%q is another state than %q", word.text, verb.text)
			}
		}
	}
	return ""
}

func looksLikeKey(name string) bool {
	inner := strings.Trim(name, ".")
	return strings.Contains(name, "{") || !strings.Contains(name, " ") && len(inner) > 5 && strings.ContainsAny(inner, "._")
}

// isFormOf reports whether word is a verb's form in -ed or -ing.
func isFormOf(word, verb string) bool {
	ending, found := strings.CutPrefix(word, strings.TrimRight(verb, "ey"))
	return found && len(ending) <= 4 && (strings.HasSuffix(ending, "ed") || strings.HasSuffix(ending, "ing"))
}

// changedMeaning objects to opposites, and to words that make a control do more, less or something else.
func changedMeaning(old, now phrasing) string {
	lexicon, gone, come := meanings(), without(old.all, now.all), without(now.all, old.all)
	for _, a := range gone {
		for _, b := range come {
			if opposite(a, b) {
				return fmt.Sprintf("%q is not another word for %q", b.text, a.text)
			}
		}
	}
	if old.negated() != now.negated() && old.likeness(now) > 0 && !old.action().means("cancel") {
		return "it says the opposite"
	}
	if len(without(now.furtherActions(), old.all))+len(without(old.furtherActions(), now.all)) > 0 {
		return "it does not do the same things"
	}
	for _, changed := range slices.Concat(gone, come) {
		if slices.ContainsFunc(lexicon.narrowing, changed.means) && old.likeness(now) > 0 && !old.mayLose(changed, now) {
			return fmt.Sprintf("%q changes what it does", changed.text)
		}
	}
	if old.repeats(now) || now.repeats(old) {
		return "only one of the two asks for something a second time"
	}
	return changedManner(old, now)
}

// repeats reports whether the name is other's with a word such as "confirm" before it.
func (w phrasing) repeats(other phrasing) bool {
	again := func(t term) bool { return slices.Contains(t.things, "confirm") }
	return other.action().text == "" && w.likeness(other) > 0 && slices.ContainsFunc(without(w.content, other.content), again)
}

// mayLose reports whether a narrowing word says nothing new, as in "Add another line" and "Add line".
func (w phrasing) mayLose(word term, other phrasing) bool {
	return word.text == "another" && w.action().means("add") && other.action().means("add")
}

func (w phrasing) negated() bool {
	return slices.ContainsFunc(w.all, func(t term) bool { return slices.ContainsFunc(meanings().negating, t.means) })
}

func opposite(a, b term) bool {
	prefixes := []string{"", "un", "de", "dis", "in", "non", "des", "re", "pro", "ex", "en", "at", "up", "down", "over", "under"}
	for _, prefix := range prefixes {
		stem, found := strings.CutPrefix(a.text, prefix)
		if other, shared := strings.CutSuffix(b.text, stem); found && shared && len(stem) > 2 && slices.Contains(prefixes, other) {
			return true
		}
	}
	return slices.ContainsFunc(meanings().contrasts, func(set []string) bool {
		return slices.ContainsFunc(set, a.means) && slices.ContainsFunc(set, b.means)
	})
}

// changedAction objects when the names say different things are done, or a weighty thing is done to something else.
func changedAction(old, now phrasing) string {
	before, after := old.action(), now.action()
	if before.text != "" && after.text != "" && !kindred(before, after) && !before.like(after) {
		return fmt.Sprintf("%q is not another word for %q", after.text, before.text)
	}
	if before.text == "" && after.means("pay") && old.likeness(now) == 0 {
		return "it spends money"
	}
	weighty := policy.OfWords(old.name) > policy.Harmless || slices.ContainsFunc(meanings().binding, before.means)
	if weighty && before.text != "" && before.text == after.text && old.swapsObject(now) {
		return "it acts on something else"
	}
	return changedComplement(old, now)
}
