package main

import (
	"math"

	"sayso/internal/locate"
)

const (
	shortlist    = 30  // candidates of a page that take part in fitting
	pull         = 10  // of the prior weights
	removedShare = 0.3 // how much a page without the element counts, beside one with it
	rounds       = 100
)

// example is a choice between some candidates and "it is gone".
type example struct {
	candidates []locate.Signals
	share      float64
	right      int // -1 when the element is gone
}

func exampleOf(comparison *locate.Comparison, right int) example {
	e := example{right: -1, share: 1}
	if right < 0 {
		e.share = removedShare
	}
	for place, candidate := range comparison.Rank(locate.PriorWeights()) {
		if candidate.Index == right {
			e.right = len(e.candidates)
		}
		if candidate.Index == right || place < shortlist {
			e.candidates = append(e.candidates, comparison.Signals[candidate.Index])
		}
	}
	return e
}

// fit finds the weights of a conditional logit model with a Gaussian prior, by resilient backpropagation.
func fit(examples []example) locate.Signals {
	prior := locate.PriorWeights()
	weights := prior
	var steps, previous locate.Signals
	for range rounds {
		var slope locate.Signals
		for _, e := range examples {
			e.addSlope(&slope, &weights)
		}
		for i := range weights {
			slope[i] -= pull * (weights[i] - prior[i])
			switch agree := slope[i] * previous[i]; {
			case agree > 0:
				steps[i] *= 1.2
			case agree < 0:
				steps[i] /= 2
			default:
				steps[i] = 0.05 * math.Min(1, math.Abs(slope[i]))
			}
			// A likeness never counts against a candidate, nor a difference for it.
			if weights[i] += math.Copysign(steps[i], slope[i]); weights[i]*prior[i] < 0 {
				weights[i], steps[i] = 0, 0.05
			}
		}
		previous = slope
	}
	for i := range weights {
		weights[i] = math.Round(weights[i]*10) / 10
	}
	return weights
}

// addSlope adds the gradient of the example's log likelihood.
func (e example) addSlope(slope, weights *locate.Signals) {
	odds, total := make([]float64, len(e.candidates)), 1.0
	for i := range e.candidates {
		odds[i] = math.Exp(e.candidates[i].Score(weights))
		total += odds[i]
	}
	for i := range e.candidates {
		miss := -odds[i] / total
		if i == e.right {
			miss++
		}
		for signal, value := range &e.candidates[i] {
			slope[signal] += miss * value * e.share
		}
	}
}
