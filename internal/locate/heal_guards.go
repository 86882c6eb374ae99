package locate

import (
	"cmp"
	"fmt"
	"slices"

	"sayso/internal/policy"
	"sayso/internal/words"
)

const (
	wasAlreadyThere = "it was already there when the step was recorded"
	inAnotherArea   = "it is in another part of the page"
)

// findNeighbours marks the candidates that were on the page together with the recorded element.
func (c *Comparison) findNeighbours() {
	names, marks := map[string]bool{}, map[string]bool{}
	for _, label := range slices.Concat(c.recorded.Before, c.recorded.After, c.recorded.Alike) {
		name, mark := splitNeighbour(label)
		names[words.Fold(withoutCount(name))], marks[mark] = name != "", mark != "" && mark != markOf(c.recorded.Fingerprint)
	}
	for _, now := range c.candidates {
		isTwin := len(c.recorded.Twins) > 0 && now.letters == c.recorded.letters
		c.wasThere = append(c.wasThere, isTwin || names[words.Fold(withoutCount(now.Name))] || marks[markOf(now.Fingerprint)])
	}
}

// objection says why a candidate can never be the recorded element under a new name, or returns "".
func (c *Comparison) objection(index int) string {
	old, now, s := c.recorded, c.candidates[index], &c.Signals[index]
	switch harm := harmNamed(now.Risk); {
	case c.wasThere[index]:
		return wasAlreadyThere
	case harm > harmNamed(old.Risk):
		return moreDestructive
	case policy.OfWords(old.Name) > max(harm, policy.OfWords(now.Name)) && now.letters != "":
		return "it does something else"
	case old.namesItsRow() && old.inTable() && old.action().text == "" && old.Role != "textbox" && old.Role != "combobox":
		return "the name of a row is data"
	case old.Row != "" && now.Row != "" && !old.namesItsRow() && !words.Equal(old.Row, now.Row):
		return fmt.Sprintf("it is in the row for %q, not %q", now.Row, old.Row)
	case s[otherArea] > 0 && max(s[sameID], s[sameTestID], s[sameField]) < 1:
		return inAnotherArea
	case s[otherWithin] > 0 && !s.anchored() && (c.titleRemains || old.lostCompany(now)):
		return fmt.Sprintf("it is under %q, not %q", now.Within, old.Within)
	case old.Type == "submit" && !s.anchored() && s[inNamedScope] == 0 && old.lostCompany(now):
		return "it submits another form"
	case s[bothUnnamed] == 1 && parsePhrasing(old.Hint).differsFrom(parsePhrasing(now.Hint)) && !s.anchored():
		return "it shows another icon"
	case (old.Type == "password") != (now.Type == "password"):
		return "only one of the two is a password field"
	}
	reason := cmp.Or(changedNumbers(old.phrasing, now.phrasing), changedState(old.phrasing, now.phrasing),
		changedMeaning(old.phrasing, now.phrasing))
	// What a link, a tab or a field is called need not be a verb at all, so where it leads counts for more.
	leadsToSame := s[sameHref] == 1 || s[sameControls] == 1 || s[sameField] == 1 && old.Role != "button"
	if !leadsToSame && !old.savesAs(now) && !now.savesAs(old) {
		reason = cmp.Or(reason, changedAction(old.phrasing, now.phrasing))
	}
	return reason
}

// lostCompany reports whether none of the fields and other named things around an element are around the candidate.
func (t *Traits) lostCompany(now *Traits) bool {
	lost := false
	for _, label := range slices.Concat(t.Before, t.After) {
		if thing := neighbourOf(label); thing.action().text == "" {
			if slices.ContainsFunc(slices.Concat(now.Before, now.After), func(other string) bool { return thing.same(neighbourOf(other)) == 1 }) {
				return false
			}
			lost = true
		}
	}
	return lost
}

// savesAs reports whether a form's plain Save has become one that says what it changes, such as "Change password".
func (t *Traits) savesAs(other *Traits) bool {
	return t.Type == "submit" && other.Type == "submit" && (t.action().means("save") || t.action().means("submit")) &&
		(other.action().means("edit") || other.action().means("reset")) && len(other.objects()) > 0
}

func (t *Traits) namesItsRow() bool { return t.Row != "" && t.Row == t.Name }

func (t *Traits) inTable() bool { return slices.Contains(t.tags, "tr") }

// anchored reports whether the candidate has a piece of the recorded markup that no other has.
func (s *Signals) anchored() bool {
	return max(s[sameID], s[sameTestID], s[sameField], s[sameHref], s[sameControls], s[sameHint]) == 1
}

// markedAsAnother reports whether the candidate's markup gives it an identity of its own.
func (s *Signals) markedAsAnother() bool {
	return max(s[otherID], s[otherTestID], s[otherField], s[otherHref]) > 0 && !s.anchored() && s[likeID] < 0.5 && s[nameInMarkup] < 1
}

// corroborated reports whether more than its place and looks speak for a candidate: a new control in the place
// of one that is gone has those too.
func (c *Comparison) corroborated(index int) bool {
	old, now, s := c.recorded, c.candidates[index], &c.Signals[index]
	holdsTheSame := func(s *Signals) bool { return s[likeHolds] >= 0.6 }
	swapped := old.swapsObject(now.phrasing)
	switch {
	case old.Role == containerRole:
		// A title may be data, such as the name of a product, over markup and buttons that every record has.
		fields := slices.DeleteFunc(slices.Clone(old.Holds), func(name string) bool { return parsePhrasing(name).action().text != "" })
		return s[likeMeaning] > 0 && !swapped || s.anchored() && old.shareIn(old.markup) > 0 ||
			holdsTheSame(s) && len(fields) > 1 && !c.another(index, holdsTheSame)
	case s[likeMeaning] == 1, s.anchored() && !c.mayBeASlot(index):
		return true
	case holdsTheSame(s) && len(old.Holds) > 1 && slices.ContainsFunc(old.Holds, isDistinctive) && !c.another(index, holdsTheSame):
		return true
	case old.Risk != "" && s[likeMeaning] > 0 && len(without(now.objects(), old.content)) > 0:
		return s[likeClass] == 1 // "Remove from team" may be "Delete", and "Remove owner rights" is not
	case s.markedAsAnother(), old.swapsWord(now.phrasing), old.namesItsRow():
		return false
	case s[likeMeaning] > 0, s[nameInMarkup] == 1, kindred(old.action(), now.action()) && !swapped:
		return true
	case s[tellingType] == 1:
		return max(s[likeNeighbours], s[sameGap], s[inNamedScope]) >= 0.5 && !c.another(index, func(other *Signals) bool {
			return other[sameType] > 0 && other[samePathEnd] >= s[samePathEnd]
		})
	}
	return s[ownClass] == 1 && s[samePathEnd] == 1 && slices.ContainsFunc(old.classes, func(class string) bool {
		return slices.Contains(now.classes, class) && namesSomething(class)
	})
}

// mayBeASlot reports whether a kept id may only name a place, which now holds another control. It does not if it
// spells out the words that changed, or if the words around the control changed too, as in a translation.
func (c *Comparison) mayBeASlot(index int) bool {
	old, now := c.recorded, c.candidates[index]
	if c.Signals[index][otherHref] > 0 && c.Signals[index][likeMeaning] == 0 {
		return true // it has other words, and leads elsewhere
	}
	isPlainButton := old.Role == "button" && old.Type != "submit"
	if !isPlainButton && !old.swapsWord(now.phrasing) || now.letters == "" || max(c.Signals[index][sameHref], c.Signals[index][sameControls]) == 1 {
		return false
	}
	for _, changed := range [][]term{without(old.content, now.content), without(now.content, old.content)} {
		if len(without(changed, now.markup.content)) < len(changed) {
			return false
		}
	}
	kept := func(a, b neighbour) bool { return a.name != "" && a.name == b.name }
	lone := old.previous.none && old.next.none
	return kept(old.previous, now.previous) || kept(old.next, now.next) || lone && old.Within == now.Within
}

// another reports whether a candidate of another name passes the test.
func (c *Comparison) another(index int, test func(*Signals) bool) bool {
	for i, other := range c.candidates {
		if other.letters != c.candidates[index].letters && test(&c.Signals[i]) {
			return true
		}
	}
	return false
}

// isDistinctive reports whether a name says more than "Yes", "3" or "Edit" do.
func isDistinctive(name string) bool { return len(parsePhrasing(name).objects()) > 0 }

func namesSomething(class string) bool {
	return slices.ContainsFunc(markupWords(class), func(word string) bool {
		return len(word) > 2 && !slices.Contains(meanings().styling, word)
	})
}

var harmNames = [...]string{policy.Harmless: "", policy.Withdraws: "withdraws", policy.Destroys: "destroys"}

func harmNamed(name string) policy.Harm {
	return policy.Harm(max(0, slices.Index(harmNames[:], name)))
}
