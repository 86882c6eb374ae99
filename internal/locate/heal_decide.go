package locate

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	"sayso/internal/policy"
	"sayso/internal/words"
)

const (
	// leastMargin is how far, in log odds, a heal must lead every other name, whatever the threshold.
	leastMargin = 1.5
	// plausible is the confidence below which a candidate is not worth naming.
	plausible    = 0.02
	maxUndecided = 5
)

// Ranked is a candidate with its score.
type Ranked struct {
	Index int // among the candidates
	Score float64
	// Confidence is the chance that the element now goes by this candidate's name, and is neither another nor gone.
	Confidence float64
}

// Rank orders the candidates, best first.
func (c *Comparison) Rank(weights Signals) []Ranked {
	ranked := make([]Ranked, len(c.Signals))
	for i := range c.Signals {
		ranked[i] = Ranked{Index: i, Score: c.Signals[i].Score(&weights)}
	}
	slices.SortStableFunc(ranked, func(a, b Ranked) int { return cmp.Compare(b.Score, a.Score) })
	return ranked
}

// contenders are the best candidate of each name, leaving out what stood beside the recorded element.
func (c *Comparison) contenders(weights Signals) []Ranked {
	var best []Ranked
	named, odds := map[string]bool{}, 1.0
	for _, candidate := range c.Rank(weights) {
		now := c.candidates[candidate.Index]
		if !named[now.letters] && !c.wasThere[candidate.Index] {
			named[now.letters] = now.letters != ""
			best, odds = append(best, candidate), odds+math.Exp(candidate.Score)
		}
	}
	for i := range best {
		best[i].Confidence = math.Exp(best[i].Score) / odds
	}
	return best
}

// Decision is what a Comparison says of the recorded element.
type Decision struct {
	Ranked             // the likeliest candidate; Index is -1 when none is plausible
	Sure      bool     // it may be used
	Doubt     string   // why not
	Evidence  []string // why it is the likeliest
	Undecided []int    // when not Sure: the candidates that no guard forbids
}

// Decide picks the renamed element, if there is one. harm rates a candidate, and is asked about only a few.
func (c *Comparison) Decide(weights Signals, threshold float64, harm func(index int) policy.Harm) Decision {
	contenders := c.contenders(weights)
	if len(contenders) == 0 || contenders[0].Confidence < min(plausible, threshold) {
		return Decision{Ranked: Ranked{Index: -1}}
	}
	best := contenders[0]
	decision := Decision{Ranked: best, Evidence: c.evidence(best.Index)}
	if decision.Doubt = c.Objection(best.Index, harm(best.Index)); decision.Doubt != "" {
		return decision
	}
	switch {
	case len(contenders) > 1 && best.Score-contenders[1].Score < leastMargin:
		decision.Doubt = fmt.Sprintf("%q is about as likely", c.candidates[contenders[1].Index].Name)
	case !c.corroborated(best.Index):
		decision.Doubt = "neither its meaning nor its markup shows that it is the same one"
	case best.Confidence < threshold:
		decision.Doubt = fmt.Sprintf("the confidence is %.2f and a heal needs %.2f", best.Confidence, threshold)
	default:
		decision.Sure = true
		return decision
	}
	for _, other := range contenders[:min(len(contenders), maxUndecided)] {
		if other.Confidence >= plausible && c.Objection(other.Index, harm(other.Index)) == "" {
			decision.Undecided = append(decision.Undecided, other.Index)
		}
	}
	return decision
}

// findNeighbours marks the candidates that were on the page together with the recorded element.
func (c *Comparison) findNeighbours() {
	names, marks := map[string]bool{}, map[string]bool{}
	for _, neighbour := range slices.Concat(c.recorded.Before, c.recorded.After) {
		name, mark := splitNeighbour(neighbour)
		names[words.Fold(withoutCount(name))], marks[mark] = name != "", mark != "" && mark != markOf(c.recorded.Fingerprint)
	}
	for _, now := range c.candidates {
		c.wasThere = append(c.wasThere, names[words.Fold(withoutCount(now.Name))] || marks[markOf(now.Fingerprint)])
	}
}

// Objection says why a candidate can never be the recorded element under a new name, or returns "".
func (c *Comparison) Objection(index int, harm policy.Harm) string {
	old, now, s := c.recorded, c.candidates[index], &c.Signals[index]
	switch {
	case c.wasThere[index]:
		return "it was already there when the step was recorded"
	case harm > harmNamed(old.Risk):
		return moreDestructive
	case policy.OfWords(old.Name) > harm && now.letters != "":
		return "it does something else"
	case old.Row != "" && now.Row != "" && !words.Equal(old.Row, now.Row):
		return fmt.Sprintf("it is in the row for %q, not %q", now.Row, old.Row)
	case s[otherArea] > 0 && max(s[sameID], s[sameTestID], s[sameField]) < 1:
		return "it is in another part of the page"
	case old.Type == "password" != (now.Type == "password"):
		return "only one of the two is a password field"
	}
	reason := cmp.Or(changedNumbers(old.wording, now.wording), changedState(old.wording, now.wording),
		changedMeaning(old.wording, now.wording))
	// What a link, a tab or a field is called need not be a verb at all, so where it leads counts for more.
	if leadsToSame := s[sameHref] == 1 || s[sameControls] == 1 || s[sameField] == 1 && old.Role != "button"; !leadsToSame {
		reason = cmp.Or(reason, changedAction(old.wording, now.wording))
	}
	return reason
}

// corroborated reports whether more than its place and looks speak for a candidate: a new control in the place
// of one that is gone has those too.
func (c *Comparison) corroborated(index int) bool {
	old, now, s := c.recorded, c.candidates[index], &c.Signals[index]
	if max(s[likeMeaning], s[sameID], s[sameTestID], s[sameField], s[sameHref], s[sameControls], s[sameHint]) == 1 {
		return true
	}
	if s[likeHolds] >= 0.6 && len(old.Holds) > 1 && !c.another(index, func(s *Signals) bool { return s[likeHolds] >= 0.6 }) {
		return true
	}
	if max(s[otherID], s[otherTestID], s[otherField], s[otherHref]) > 0 && s[likeID] < 0.5 && s[nameInMarkup] < 1 {
		return false
	}
	swapped := old.swapsObject(now.wording)
	before, after := old.action(), now.action()
	switch {
	case s[likeMeaning] > 0 && swapped:
		return false
	case s[likeMeaning] > 0, s[nameInMarkup] == 1, kindred(before, after) && !swapped:
		return true
	case old.Type == "submit" && now.Type == "submit":
		return s[likeNeighbours] >= 0.5 && !c.another(index, func(other *Signals) bool {
			return other[sameType] > 0 && other[samePathEnd] >= s[samePathEnd]
		})
	}
	return s[ownClass] == 1 && s[samePathEnd] == 1 && slices.ContainsFunc(old.classes, func(class string) bool {
		return slices.Contains(now.classes, class) && namesSomething(class)
	})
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

func namesSomething(class string) bool {
	return slices.ContainsFunc(markupWords(class), func(word string) bool {
		return len(word) > 2 && !slices.Contains(meanings().styling, word)
	})
}

func (c *Comparison) evidence(index int) []string {
	s, now := &c.Signals[index], c.candidates[index]
	var found []string
	for _, sign := range []struct {
		shown bool
		text  string
	}{
		{s[likeMeaning] == 1, "same meaning"},
		{s[likeMeaning] >= 0.5 && s[likeMeaning] < 1, "like wording"},
		{s[sameTestID] == 1, fmt.Sprintf("same test id %q", now.TestID)},
		{s[sameID] == 1, fmt.Sprintf("same id %q", now.ID)},
		{s[sameField] == 1, fmt.Sprintf("same field name %q", now.Field)},
		{s[sameHref] == 1, "same address " + now.Href},
		{s[sameControls] == 1, "controls the same panel"},
		{s[sameHint] == 1, fmt.Sprintf("same hint %q", now.Hint)},
		{s[likeHolds] >= 0.6, "same contents"},
		{s[ownClass] == 1, "same class"},
		{s[sameType] == 1 && now.Type == "submit", "submits the form"},
		{s[samePlace] == 1, "same place"},
		{s[likeNeighbours] >= 0.7, "same neighbours"},
	} {
		if sign.shown {
			found = append(found, sign.text)
		}
	}
	return found
}

var harmNames = [...]string{policy.Harmless: "", policy.Withdraws: "withdraws", policy.Destroys: "destroys"}

func harmNamed(name string) policy.Harm {
	return policy.Harm(max(0, slices.Index(harmNames[:], strings.ToLower(name))))
}
