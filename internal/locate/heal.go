package locate

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"sayso/internal/element"
	"sayso/internal/step"
	"sayso/internal/words"
)

// maxTitles is the most titled parts that a page may have for one of them to be healed. More are a list of data.
const maxTitles = 300

// Renaming is new words for a target.
type Renaming struct {
	Words   string
	Node    *element.Node
	Element element.Fingerprint
}

// Relocation is what became of a recorded element whose words no longer match.
type Relocation struct {
	Renaming   // the likeliest; Node is nil when nothing is plausible
	Confidence float64
	Evidence   []string
	Doubt      string     // why it may not be used; empty when it may
	Undecided  []Renaming // when there is doubt: those that no guard forbids, for a model to choose among
}

// Relocate looks for a recorded element under another name, inside the container that the target names.
// A heal is only new words: the page must settle them on the same element, as it would any others.
func (p *Page) Relocate(target *step.Target, use Use, recorded element.Fingerprint, threshold float64) Relocation {
	if use == Contain && recorded.Role != containerRole {
		use = Read
	}
	nodes, candidates := p.healCandidates(target, use, recorded)
	placed := target.In != nil || target.Near != nil
	sought := recorded
	if placed || target.Ordinal != 0 { // the step itself says which row or section
		sought.Row, sought.Within = keptIf(recorded.Row == recorded.Name, recorded.Row), ""
	}
	comparison := Compare(TraitsOf(sought), candidates)
	comparison.titleRemains = slices.ContainsFunc(p.Nodes, func(n *element.Node) bool {
		return isTitle(n) && n.Visible() && words.Equal(n.Text(), sought.Within) && n.Tag != "h1"
	})
	for i := range comparison.Signals {
		comparison.Signals[i][inNamedScope] = truth(placed)
	}
	contenders := comparison.contenders(Weights())
	for _, contender := range contenders[:min(len(contenders), maxUndecided)] {
		addCostly(&candidates[contender.Index].Fingerprint, nodes[contender.Index])
	}
	decision := comparison.Decide(Weights(), cmp.Or(threshold, DefaultThreshold))
	if decision.Index < 0 {
		return Relocation{}
	}
	found := Relocation{Confidence: decision.Confidence, Evidence: decision.Evidence}
	renaming, doubt := p.settle(target, use, recorded, comparison, nodes, decision.Index)
	found.Renaming, found.Doubt = renaming, cmp.Or(decision.Doubt, doubt)
	for _, index := range decision.Undecided {
		if other, doubt := p.settle(target, use, recorded, comparison, nodes, index); doubt == "" {
			found.Undecided = append(found.Undecided, other)
		}
	}
	return found
}

func keptIf(condition bool, text string) string {
	if condition {
		return text
	}
	return ""
}

func (p *Page) healCandidates(target *step.Target, use Use, recorded element.Fingerprint) (nodes []*element.Node, all []*Traits) {
	s, dialog := newSurvey(p.Tree), p.Dialog()
	scopes, _ := p.Scopes(target)
	for _, scope := range scopes {
		if recorded.Role == containerRole {
			parts := titledParts(scope)
			for _, part := range parts[:len(parts)*count(len(parts) <= maxTitles)] {
				nodes, all = append(nodes, part.title), append(all, TraitsOf(s.containerFingerprint(part)))
			}
			continue
		}
		for _, n := range scope.Nodes() {
			reachable := dialog == nil || recorded.Area != "dialog" || dialog.Contains(n)
			if isShownControl(n) && reachable && familyOfRole(roleForHealing(n)) == familyOfRole(recorded.Role) &&
				(isContainer(target) && target.Role != step.AnyRole || fitOf(n, target.Role, use) != unfit) {
				nodes, all = append(nodes, n), append(all, TraitsOf(s.fingerprint(n)))
			}
		}
	}
	return nodes, all
}

// settle finds the words for a candidate, and checks that they lead to it, or to a twin that is as likely.
func (p *Page) settle(target *step.Target, use Use, recorded element.Fingerprint, comparison *Comparison, nodes []*element.Node, index int) (Renaming, string) {
	candidate, weights := comparison.candidates[index], Weights()
	renaming, renamed := Renaming{Node: nodes[index]}, *target
	var best []Match
	for _, renaming.Words = range wordsFor(nodes[index], candidate) {
		renamed.Name = step.Text(renaming.Words)
		if best = p.Find(&renamed, use).Best; len(best) == 1 {
			break
		}
	}
	if len(best) != 1 {
		return renaming, "it has no name that singles it out"
	}
	renaming.Element, _ = p.Fingerprint(best[0])
	if doubt := p.rowObjection(best[0], recorded); doubt != "" {
		return renaming, doubt
	}
	if candidate.Role == containerRole {
		return renaming, keptIf(!best[0].holds(nodes[index]), "its name means another part of the page")
	}
	reached := slices.Index(nodes, best[0].Node.Closest(isShownControl))
	if reached < 0 || comparison.candidates[reached].letters != candidate.letters ||
		comparison.Signals[index].Score(&weights)-comparison.Signals[reached].Score(&weights) > leastMargin {
		return renaming, "its name means another element"
	}
	renaming.Node = nodes[reached]
	addCostly(&comparison.candidates[reached].Fingerprint, renaming.Node)
	return renaming, comparison.objection(reached)
}

// rowObjection says why a row's control is not the recorded one under a new name. A renaming reaches every row,
// so where the others still have the old name, this row is in another state: "Pre-order" among "Buy".
func (p *Page) rowObjection(m Match, recorded element.Fingerprint) string {
	row := repeatedRowOf(m.Node)
	if recorded.Row == "" || recorded.Row == recorded.Name || row == nil || row.Parent == nil {
		return ""
	}
	if p.inAnotherRow(m, recorded) {
		return fmt.Sprintf("its row only mentions %q", recorded.Row)
	}
	hasOldName := func(n *element.Node) bool {
		return isShownControl(n) && !row.Contains(n) && words.Equal(Name(n), recorded.Name)
	}
	return keptIf(recorded.Name != "" && row.Parent.Find(hasOldName) != nil, fmt.Sprintf("other rows still have %q", recorded.Name))
}

// wordsFor lists what a step could call a candidate: its name, or if it has none, what its markup says.
func wordsFor(n *element.Node, candidate *Traits) (all []string) {
	if hasWords(candidate.Name) {
		return []string{candidate.Name}
	}
	for _, mark := range slices.Concat(iconWordsOf(n), []string{candidate.ID, candidate.TestID, candidate.Field}, candidate.classes) {
		if namesSomething(mark) {
			all = append(all, strings.Join(markupWords(mark), " "))
		}
	}
	if candidate.Name != "" {
		all = append(all, candidate.Name)
	}
	return all
}

// Loading reports whether the page shows that more is on its way.
func (p *Page) Loading() bool {
	return slices.ContainsFunc(p.Nodes, func(n *element.Node) bool { return n.Tag != "" && n.Visible() && n.Value == "" && isSpinner(n) })
}
