package locate

import (
	"fmt"
	"slices"
	"strings"
)

// A page's alternatives are worded alike, and differ in one place: "Pay by card" and "Pay by invoice". No list of
// opposites can hold them all, so these rules go by where the difference is.

// changedManner objects to a name that has gained or lost a way of doing the thing, or has another unit.
func changedManner(old, now phrasing) string {
	if before, after := bracketed(old.name), bracketed(now.name); before.differsFrom(after) {
		return fmt.Sprintf("%q is not another word for %q", after.name, before.name)
	}
	for _, pair := range [][2]phrasing{{old, now}, {now, old}} {
		if manner := pair[0].mannerAddedTo(pair[1]); manner != "" {
			return fmt.Sprintf("%q changes what it does", manner)
		}
	}
	return ""
}

// bracketed is the part of a name in brackets, such as a unit.
func bracketed(name string) phrasing {
	_, rest, _ := strings.Cut(name, "(")
	inner, _, _ := strings.Cut(rest, ")")
	if slices.Contains([]string{"optional", "required"}, strings.ToLower(inner)) {
		inner = ""
	}
	return parsePhrasing(inner)
}

func (w phrasing) differsFrom(other phrasing) bool {
	return len(w.content) > 0 && len(other.content) > 0 && w.likeness(other) == 0
}

// mannerAddedTo returns the word by which an action's name is a plainer one's, done in a certain way:
// "with" in "Approve with comments", "annually" in "Subscribe annually".
func (w phrasing) mannerAddedTo(plain phrasing) string {
	if w.action().text == "" || w.action().text != plain.action().text || len(without(plain.content, w.content)) > 0 {
		return ""
	}
	for _, added := range without(w.all[1:], plain.all) {
		isAdverb := strings.HasSuffix(added.text, "ly") && len(added.actions) == 0 && !slices.Contains(meanings().idleAdverbs, added.text)
		if isAdverb || slices.Contains(meanings().manners, added.text) && !plain.hasAny(meanings().manners) {
			return added.text
		}
	}
	return ""
}

func (w phrasing) hasAny(texts []string) bool {
	return slices.ContainsFunc(w.all, func(t term) bool { return slices.Contains(texts, t.text) })
}

// changedComplement objects to names that are the same up to a preposition, and go on differently: "Mark as paid", "Mark as void".
func changedComplement(old, now phrasing) string {
	for i := 1; i < min(len(old.all), len(now.all))-1 && old.all[i-1].like(now.all[i-1]); i++ {
		if old.all[i].text != now.all[i].text || !slices.Contains(meanings().prepositions, old.all[i].text) {
			continue
		}
		before, after := complement(old.all[i+1:]), complement(now.all[i+1:])
		if len(before) > 0 && len(after) > 0 && len(without(before, after)) == len(before) && !old.action().means("next") {
			return fmt.Sprintf("%q is not another word for %q", after[0].text, before[0].text)
		}
	}
	return ""
}

// complement drops the filler of the words after a preposition, where "me" is no filler.
func complement(terms []term) []term {
	return slices.DeleteFunc(slices.Clone(terms), func(t term) bool { return t.text != "me" && slices.Contains(meanings().filler, t.text) })
}

// swapsWord reports whether two names have a word in common, and each a word that the other has nothing like.
func (w phrasing) swapsWord(other phrasing) bool {
	if kindred(w.action(), other.action()) {
		return w.likeness(other) > 0 && w.swapsObject(other)
	}
	return w.likeness(other) > 0 && len(without(w.content, other.content)) > 0 && len(without(other.content, w.content)) > 0
}
