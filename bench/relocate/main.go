// Command relocate measures healing's score on the Similo benchmark of Nass, Alégroth, Feldt, Leotta and Ricca.
// Each site is scored with weights that were fitted without it.
package main

import (
	"fmt"
	"log"
	"os"

	"sayso/internal/locate"
	"sayso/internal/words"
)

const folds = 5

// trial is one old element, set against the new page with and without its counterpart.
type trial struct {
	fold             int
	want             int
	renamed, similo  bool
	present, removed *locate.Comparison
	examples         []example
	weights          locate.Signals
}

func main() {
	if len(os.Args) != 2 {
		log.Fatal("usage: relocate similo.jsonl.gz")
	}
	sites, err := readSites(os.Args[1])
	if err != nil {
		log.Fatal(err)
	}
	trials := trialsOf(sites)
	for fold := range folds {
		weights := fit(examplesOutside(trials, fold))
		for _, t := range trials {
			if t.fold == fold {
				t.weights = weights
			}
		}
	}
	fitted := fit(examplesOutside(trials, -1))
	fmt.Printf("weights fitted on all %d sites: %v\nthe product has these weights: %t\n\n", len(sites), fitted, fitted == locate.Weights())
	report(trials)
}

func trialsOf(sites []site) []*trial {
	var trials []*trial
	for i, s := range sites {
		cache := traitsCache{}
		page := cache.of(s.Candidates, s.NewURL)
		for _, c := range s.Cases {
			old, right := locate.TraitsOf(c.Old.fingerprint(s.OldURL)), s.Candidates[c.Want]
			t := &trial{
				fold: i % folds, want: c.Want, renamed: !words.Equal(c.Old.Text, right.Text), similo: c.Recorded.Similo,
				present: locate.Compare(old, page),
				removed: locate.Compare(old, cache.of(without(s.Candidates, right), s.NewURL)),
			}
			t.examples = []example{exampleOf(t.present, c.Want), exampleOf(t.removed, -1)}
			trials = append(trials, t)
		}
	}
	return trials
}

func examplesOutside(trials []*trial, fold int) []example {
	var examples []example
	for _, t := range trials {
		if t.fold != fold {
			examples = append(examples, t.examples...)
		}
	}
	return examples
}

// tally counts the trials that pass a test.
func tally(trials []*trial, test func(*trial) bool) (count int, percent float64) {
	for _, t := range trials {
		if test(t) {
			count++
		}
	}
	return count, 100 * float64(count) / float64(len(trials))
}

func (t *trial) first() bool { return t.present.Rank(t.weights)[0].Index == t.want }

// heal is the candidate that would be offered on a page, or -1.
func (t *trial) heal(page *locate.Comparison, threshold float64) int {
	if decision := page.Decide(t.weights, threshold); decision.Sure {
		return decision.Index
	}
	return -1
}

func report(trials []*trial) {
	var renamed []*trial
	for _, t := range trials {
		if t.renamed {
			renamed = append(renamed, t)
		}
	}
	for _, set := range [][]*trial{trials, renamed} {
		ours, _ := tally(set, (*trial).first)
		theirs, _ := tally(set, func(t *trial) bool { return t.similo })
		fmt.Printf("ranked first, of %d: Sayso %d, Similo %d\n", len(set), ours, theirs)
	}
	fmt.Printf("(the second line is the elements whose text changed)\n\n")
	fmt.Println("threshold  right heals  of them renamed  wrong heals  offered when removed")
	var wrongWhenRemoved float64
	for _, threshold := range []float64{0.3, 0.5, 0.6, 0.7, 0.8, 0.9, 0.95} {
		isRight := func(t *trial) bool { return t.heal(t.present, threshold) == t.want }
		right, _ := tally(trials, isRight)
		rightRenamed, _ := tally(renamed, isRight)
		offered, _ := tally(trials, func(t *trial) bool { return t.heal(t.present, threshold) >= 0 })
		removed, percent := tally(trials, func(t *trial) bool { return t.heal(t.removed, threshold) >= 0 })
		note := ""
		if threshold == locate.DefaultThreshold {
			wrongWhenRemoved, note = percent, "  the default"
		}
		fmt.Printf("%9.2f  %11d  %15d  %11d  %20d%s\n", threshold, right, rightRenamed, offered-right, removed, note)
	}
	_, top := tally(trials, (*trial).first)
	fmt.Printf("\ntop1 %.1f wrong-when-removed %.1f\n", top, wrongWhenRemoved)
}
