package locate

import (
	"cmp"
	"fmt"
	"math"
	"slices"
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

// Decide picks the renamed element, if there is one.
func (c *Comparison) Decide(weights Signals, threshold float64) Decision {
	contenders := c.contenders(weights)
	if len(contenders) == 0 || contenders[0].Confidence < min(plausible, threshold) {
		return Decision{Ranked: Ranked{Index: -1}}
	}
	best := contenders[0]
	decision := Decision{Ranked: best, Evidence: c.evidence(best.Index)}
	if decision.Doubt = c.objection(best.Index); decision.Doubt != "" {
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
		if other.Confidence >= plausible && c.objection(other.Index) == "" {
			decision.Undecided = append(decision.Undecided, other.Index)
		}
	}
	return decision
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
